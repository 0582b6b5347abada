BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE alias (
	"key" VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	entity VARCHAR NOT NULL, 
	given_by VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE card (
	paper VARCHAR NOT NULL, 
	number INTEGER, 
	created_at DATETIME, 
	seen_at DATETIME NOT NULL, 
	is_exported BOOLEAN NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (paper), 
	UNIQUE (number)
);
CREATE TABLE change (
	id INTEGER NOT NULL, 
	patch_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	increment JSON NOT NULL, 
	"conflict" VARCHAR, 
	decision_id INTEGER, motion_key VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(decision_id) REFERENCES decision (id), 
	FOREIGN KEY(patch_id) REFERENCES patch (id)
);
INSERT INTO "change" VALUES(1,1,1,'Loam: (Wirepress)
- latency 12 ms (according to Ida Voss)','{"subject": "Loam", "key": "loam", "story": 1, "about": "Loam", "headline": "(Wirepress)", "tellings": [{"origin": "https://example.org/a", "agents": ["jay"]}], "facts": [{"claim": {"id": "6c41ff0f62652682", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://example.org/a", "credit": "Wirepress", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "c07b4915b152c290ad1556c7890b60d37c3615b77daa8e3fb8df5adbfb430dc4", "start": 49, "end": 92, "quote": "Loam has a latency of 12 ms, Ida Voss said.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": "Ida Voss", "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "reason": null, "is_agreed": false}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-01T18:40:00Z", "section": "Systems and tools", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "flags": [], "motion": null, "own": null, "edited_by": null, "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(2,1,1,'Tarn: Last year Tarn had 20,000 users.
- users 20,000 (as of 2025)','{"subject": "Tarn", "key": "tarn", "story": 2, "about": "Tarn", "headline": "Last year Tarn had 20,000 users.", "tellings": [{"origin": "https://example.org/a", "agents": ["jay"]}], "facts": [{"claim": {"id": "496b56da574752bf", "kind": "measurement", "subject": "Tarn", "metric": "users", "value": 20000.0, "high": null, "unit": null, "bound": null, "step": 1.0, "written": "20,000", "conditions": null, "release": null, "origin": "https://example.org/a", "credit": "Wirepress", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "c07b4915b152c290ad1556c7890b60d37c3615b77daa8e3fb8df5adbfb430dc4", "start": 94, "end": 126, "quote": "Last year Tarn had 20,000 users.", "line": 6}, "heading": null, "is_cell": false, "retraction": null, "stance": "past", "speaker": null, "period": "2025", "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "reason": null, "is_agreed": false}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-01T18:40:00Z", "section": "Other", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "flags": [], "motion": null, "own": null, "edited_by": null, "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(3,2,1,'Tarn: Tarn does not have 70B parameters.
- 70B parameters (denied)','{"subject": "Tarn", "key": "tarn", "story": 3, "about": "Tarn", "headline": "Tarn does not have 70B parameters.", "tellings": [{"origin": "note:tom", "agents": ["tom"]}], "facts": [{"claim": {"id": "c93de14749612bf5", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 70000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "70B parameters", "conditions": null, "release": null, "origin": "note:inbox/tom/2026-05-02-note.md", "credit": null, "evidence": {"path": "inbox/tom/2026-05-02-note.md", "revision": "dc7d4e05d2606f345fed9202e013c7b3b46ce84116032e8ec59f055167c1182b", "start": 0, "end": 34, "quote": "Tarn does not have 70B parameters.", "line": 1}, "heading": null, "is_cell": false, "retraction": null, "stance": "denied", "speaker": null, "period": null, "agent": "tom", "date": "2026-05-02T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "reason": null, "is_agreed": false}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-02T18:40:00Z", "section": "Other", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "flags": [], "motion": null, "own": null, "edited_by": null, "copy_of": null}',NULL,2,NULL);
INSERT INTO "change" VALUES(4,3,1,'Basalt: Basalt aims for 5 million users by 2028.
- users 5 million (planned for 2028)','{"subject": "Basalt", "key": "basalt", "story": 4, "about": "Basalt", "headline": "Basalt aims for 5 million users by 2028.", "tellings": [{"origin": "note:jay", "agents": ["jay"]}], "facts": [{"claim": {"id": "9de4c09fca20095b", "kind": "measurement", "subject": "Basalt", "metric": "users", "value": 5000000.0, "high": null, "unit": null, "bound": null, "step": 1000000.0, "written": "5 million", "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-03-note.md", "credit": null, "evidence": {"path": "inbox/jay/2026-05-03-note.md", "revision": "71512f6ae2fe974345996cbcb52c85dc22d67325fc70032290d404e5daf7d51e", "start": 0, "end": 40, "quote": "Basalt aims for 5 million users by 2028.", "line": 1}, "heading": null, "is_cell": false, "retraction": null, "stance": "planned", "speaker": null, "period": "2028", "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "reason": null, "is_agreed": false}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-03T18:40:00Z", "section": "Other", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "flags": [], "motion": null, "own": null, "edited_by": null, "copy_of": null}',NULL,NULL,NULL);
CREATE TABLE claim (
	id VARCHAR NOT NULL, 
	note_id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	subject_key VARCHAR NOT NULL, 
	metric VARCHAR, 
	value FLOAT, 
	high FLOAT, 
	unit VARCHAR, 
	bound VARCHAR, 
	step FLOAT, 
	written VARCHAR, 
	conditions VARCHAR, 
	release VARCHAR, 
	origin VARCHAR, 
	start INTEGER NOT NULL, 
	"end" INTEGER NOT NULL, 
	quote VARCHAR NOT NULL, 
	line INTEGER NOT NULL, 
	heading VARCHAR, 
	is_cell BOOLEAN NOT NULL, 
	model VARCHAR NOT NULL, retraction VARCHAR, stance VARCHAR DEFAULT 'stated' NOT NULL, item_id INTEGER, speaker VARCHAR, period VARCHAR, credit VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id)
);
INSERT INTO "claim" VALUES('6c41ff0f62652682',1,'measurement','Loam','loam','latency',12.0,NULL,'ms',NULL,1.0,'12 ms',NULL,NULL,'https://example.org/a',49,92,'Loam has a latency of 12 ms, Ida Voss said.',4,NULL,0,'scripted',NULL,'stated',1,'Ida Voss',NULL,'Wirepress');
INSERT INTO "claim" VALUES('496b56da574752bf',1,'measurement','Tarn','tarn','users',20000.0,NULL,NULL,NULL,1.0,'20,000',NULL,NULL,'https://example.org/a',94,126,'Last year Tarn had 20,000 users.',6,NULL,0,'scripted',NULL,'past',2,NULL,'2025','Wirepress');
INSERT INTO "claim" VALUES('c93de14749612bf5',2,'measurement','Tarn','tarn','parameters',70000000000.0,NULL,'parameters',NULL,1000000000.0,'70B parameters',NULL,NULL,'note:inbox/tom/2026-05-02-note.md',0,34,'Tarn does not have 70B parameters.',1,NULL,0,'scripted',NULL,'denied',3,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('9de4c09fca20095b',3,'measurement','Basalt','basalt','users',5000000.0,NULL,NULL,NULL,1000000.0,'5 million',NULL,NULL,'note:inbox/jay/2026-05-03-note.md',0,40,'Basalt aims for 5 million users by 2028.',1,NULL,0,'scripted',NULL,'planned',4,NULL,'2028',NULL);
CREATE TABLE decision (
	id INTEGER NOT NULL, 
	patch INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	verdict VARCHAR NOT NULL, 
	changes JSON NOT NULL, 
	who VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	reason VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(patch) REFERENCES patch (id)
);
INSERT INTO "decision" VALUES(1,1,1,'approved','[1, 2]','ana','2026-05-01 20:40:00.000000',NULL);
INSERT INTO "decision" VALUES(2,2,1,'approved','[3]','ana','2026-05-02 20:40:00.000000',NULL);
CREATE TABLE "flag" (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	opened_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	body JSON NOT NULL, 
	closed_by VARCHAR, 
	reason VARCHAR, 
	PRIMARY KEY (id)
);
CREATE TABLE item (
	id INTEGER NOT NULL, 
	source VARCHAR NOT NULL, 
	label VARCHAR NOT NULL, 
	traits JSON NOT NULL, 
	signals JSON NOT NULL, 
	noted_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE item_trait (
	trait VARCHAR NOT NULL, 
	item_id INTEGER NOT NULL, 
	PRIMARY KEY (trait, item_id), 
	FOREIGN KEY(item_id) REFERENCES item (id)
);
CREATE TABLE job (
	name VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	error VARCHAR, 
	PRIMARY KEY (name)
);
CREATE TABLE judgement (
	later VARCHAR NOT NULL, 
	earlier VARCHAR NOT NULL, 
	verdict VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	model VARCHAR NOT NULL, 
	PRIMARY KEY (later, earlier), 
	FOREIGN KEY(later) REFERENCES claim (id), 
	FOREIGN KEY(earlier) REFERENCES claim (id)
);
CREATE TABLE lease (
	work VARCHAR NOT NULL, 
	agent VARCHAR NOT NULL, 
	until DATETIME NOT NULL, 
	is_done BOOLEAN NOT NULL, 
	PRIMARY KEY (work)
);
CREATE TABLE mention (
	id INTEGER NOT NULL, 
	paper VARCHAR NOT NULL, 
	note_id INTEGER NOT NULL, 
	title VARCHAR, 
	evidence JSON NOT NULL, 
	is_wrong BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(paper) REFERENCES card (paper), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id)
);
CREATE TABLE note_item (
	id INTEGER NOT NULL, 
	story INTEGER NOT NULL, 
	note_id INTEGER NOT NULL, 
	start INTEGER NOT NULL, 
	"end" INTEGER NOT NULL, 
	headline VARCHAR NOT NULL, 
	gist VARCHAR NOT NULL, 
	origin VARCHAR, 
	source VARCHAR, 
	rating FLOAT, 
	about VARCHAR, 
	read_to INTEGER NOT NULL, 
	is_read BOOLEAN NOT NULL, 
	is_news BOOLEAN NOT NULL, 
	has_failed BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(story) REFERENCES story (id), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id)
);
INSERT INTO "note_item" VALUES(1,1,1,35,92,'(Wirepress)','(Wirepress) - Loam has a latency of 12 ms, Ida Voss said.','https://example.org/a',NULL,NULL,'Loam',92,1,0,0);
INSERT INTO "note_item" VALUES(2,2,1,94,126,'Last year Tarn had 20,000 users.','Last year Tarn had 20,000 users.','https://example.org/a',NULL,NULL,'Tarn',126,1,0,0);
INSERT INTO "note_item" VALUES(3,3,2,0,34,'Tarn does not have 70B parameters.','Tarn does not have 70B parameters.','note:inbox/tom/2026-05-02-note.md',NULL,NULL,'Tarn',34,1,0,0);
INSERT INTO "note_item" VALUES(4,4,3,0,40,'Basalt aims for 5 million users by 2028.','Basalt aims for 5 million users by 2028.','note:inbox/jay/2026-05-03-note.md',NULL,NULL,'Basalt',40,1,0,0);
CREATE TABLE note_revision (
	id INTEGER NOT NULL, 
	path VARCHAR NOT NULL, 
	revision VARCHAR NOT NULL, 
	agent VARCHAR, 
	date DATETIME NOT NULL, 
	text VARCHAR NOT NULL, 
	is_current BOOLEAN NOT NULL, 
	is_extracted BOOLEAN NOT NULL, 
	tries INTEGER NOT NULL, is_audited BOOLEAN DEFAULT 0 NOT NULL, is_compared BOOLEAN DEFAULT 0 NOT NULL, is_fetched BOOLEAN DEFAULT 0 NOT NULL, is_archived BOOLEAN DEFAULT 0 NOT NULL, is_carded BOOLEAN DEFAULT 0 NOT NULL, stamp VARCHAR, is_cut BOOLEAN DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "note_revision" VALUES(1,'inbox/jay/2026-05-01-note.md','c07b4915b152c290ad1556c7890b60d37c3615b77daa8e3fb8df5adbfb430dc4','jay','2026-05-01 00:00:00.000000','---
url: https://example.org/a
---
(Wirepress) - Loam has a latency of 12 ms, Ida Voss said.

Last year Tarn had 20,000 users.
',1,0,1,0,0,0,0,0,NULL,1);
INSERT INTO "note_revision" VALUES(2,'inbox/tom/2026-05-02-note.md','dc7d4e05d2606f345fed9202e013c7b3b46ce84116032e8ec59f055167c1182b','tom','2026-05-02 00:00:00.000000','Tarn does not have 70B parameters.
',1,0,1,0,0,0,0,0,NULL,1);
INSERT INTO "note_revision" VALUES(3,'inbox/jay/2026-05-03-note.md','71512f6ae2fe974345996cbcb52c85dc22d67325fc70032290d404e5daf7d51e','jay','2026-05-03 00:00:00.000000','Basalt aims for 5 million users by 2028.
',1,0,1,0,0,0,0,0,NULL,1);
CREATE TABLE notice (
	"key" VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE outbox (
	path VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (path)
);
CREATE TABLE patch (
	id INTEGER NOT NULL, 
	topic VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	base_version INTEGER NOT NULL, 
	is_pending BOOLEAN NOT NULL, 
	opened_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "patch" VALUES(1,'general',1,0,0,'2026-05-01 18:40:00.000000');
INSERT INTO "patch" VALUES(2,'general',1,1,0,'2026-05-02 18:40:00.000000');
INSERT INTO "patch" VALUES(3,'general',1,2,1,'2026-05-03 18:40:00.000000');
CREATE TABLE reading (
	topic VARCHAR NOT NULL, 
	note_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	PRIMARY KEY (topic, note_id), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id), 
	FOREIGN KEY(run_id) REFERENCES shift_run (id)
);
INSERT INTO "reading" VALUES('general',1,1);
INSERT INTO "reading" VALUES('general',2,2);
INSERT INTO "reading" VALUES('general',3,3);
CREATE TABLE report (
	path VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	markdown VARCHAR NOT NULL, 
	PRIMARY KEY (path)
);
CREATE TABLE route (
	claim_id VARCHAR NOT NULL, 
	topic VARCHAR, 
	linked JSON NOT NULL, 
	state VARCHAR NOT NULL, 
	read_at DATETIME, 
	PRIMARY KEY (claim_id), 
	FOREIGN KEY(claim_id) REFERENCES claim (id)
);
INSERT INTO "route" VALUES('6c41ff0f62652682','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('496b56da574752bf','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('c93de14749612bf5','general','[]','proposed','2026-05-02 18:40:00.000000');
INSERT INTO "route" VALUES('9de4c09fca20095b','general','[]','proposed','2026-05-03 18:40:00.000000');
CREATE TABLE shift_run (
	id INTEGER NOT NULL, 
	topic VARCHAR NOT NULL, 
	agent VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	status VARCHAR NOT NULL, 
	notes INTEGER NOT NULL, 
	proposed INTEGER NOT NULL, 
	error VARCHAR, 
	brief_path VARCHAR, 
	brief VARCHAR, 
	PRIMARY KEY (id), 
	UNIQUE (brief_path)
);
INSERT INTO "shift_run" VALUES(1,'general','spark','2026-05-01 18:40:00.000000','done',1,2,NULL,'organized/briefs/2026-05-01-general.md','# general · 2026-05-01

spark · first shift, to 2026-05-01 18:40 · against an empty file · 1 note · 2 stories

**2 increments proposed, 0 conflicts.**

## 1. (Wirepress)

New · Loam · section 2, Systems and tools · confidence low (hearsay alone)

- latency 12 ms (according to Ida Voss)[^1]

Story 1, from example.org (jay).

## 2. Last year Tarn had 20,000 users.

New · Tarn · section 6, Other · confidence low (hearsay alone)

- users 20,000 (as of 2025)[^2]

Story 2, from example.org (jay).

## Sources checked

- spark: no new notes
- jay: [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 1: `relaykb review 1`

Model: scripted.

[^1]: “Loam has a latency of 12 ms, Ida Voss said.” · [example.org](https://example.org/a) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4
[^2]: “Last year Tarn had 20,000 users.” · [example.org](https://example.org/a) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 6

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(2,'general','spark','2026-05-02 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-02-general.md','# general · 2026-05-02

spark · 2026-05-01 18:40 to 2026-05-02 18:40 · against version 1 · 1 note · 1 story

**1 increment proposed, 0 conflicts.**

## 1. Tarn does not have 70B parameters.

New · Tarn · section 6, Other · confidence low (hearsay alone)

- 70B parameters (denied)[^1]

Story 3, from the note itself (tom).

## Sources checked

- spark: no new notes
- jay: no new notes
- tom: [2026-05-02-note.md](../../inbox/tom/2026-05-02-note.md)
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 2: `relaykb review 2`

Model: scripted.

[^1]: “Tarn does not have 70B parameters.” · [tom, 2026-05-02](../../inbox/tom/2026-05-02-note.md), line 1

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(3,'general','spark','2026-05-03 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-03-general.md','# general · 2026-05-03

spark · 2026-05-02 18:40 to 2026-05-03 18:40 · against version 2 · 1 note · 1 story

**1 increment proposed, 0 conflicts.**

## 1. Basalt aims for 5 million users by 2028.

New · Basalt · section 6, Other · confidence low (hearsay alone)

- users 5 million (planned for 2028)[^1]

Story 4, from the note itself (jay).

## Sources checked

- spark: no new notes
- jay: [2026-05-03-note.md](../../inbox/jay/2026-05-03-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 3: `relaykb review 3`

Model: scripted.

[^1]: “Basalt aims for 5 million users by 2028.” · [jay, 2026-05-03](../../inbox/jay/2026-05-03-note.md), line 1

<!-- written by relaykb; not evidence -->
');
CREATE TABLE signal (
	paper VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (paper, name, day), 
	FOREIGN KEY(paper) REFERENCES card (paper)
);
CREATE TABLE source (
	url VARCHAR NOT NULL, 
	health JSON NOT NULL, 
	validators JSON NOT NULL, 
	PRIMARY KEY (url)
);
CREATE TABLE story (
	id INTEGER NOT NULL, 
	headline VARCHAR NOT NULL, 
	gist VARCHAR NOT NULL, 
	origin VARCHAR, 
	told_at DATETIME NOT NULL, 
	news_at DATETIME NOT NULL, 
	merged_into INTEGER, 
	topic VARCHAR, 
	routed_for VARCHAR, 
	is_fresh BOOLEAN NOT NULL, 
	is_promoted BOOLEAN NOT NULL, 
	fate VARCHAR, 
	score FLOAT NOT NULL, 
	ranked_at DATETIME, 
	rejected_at DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "story" VALUES(1,'(Wirepress)','(Wirepress) - Loam has a latency of 12 ms, Ida Voss said.','https://example.org/a','2026-05-01 00:00:00.000000','2026-05-01 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.144,'2026-05-01 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(2,'Last year Tarn had 20,000 users.','Last year Tarn had 20,000 users.','https://example.org/a','2026-05-01 00:00:00.000000','2026-05-01 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.144,'2026-05-01 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(3,'Tarn does not have 70B parameters.','Tarn does not have 70B parameters.','note:inbox/tom/2026-05-02-note.md','2026-05-02 00:00:00.000000','2026-05-02 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.144,'2026-05-02 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(4,'Basalt aims for 5 million users by 2028.','Basalt aims for 5 million users by 2028.','note:inbox/jay/2026-05-03-note.md','2026-05-03 00:00:00.000000','2026-05-03 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.144,'2026-05-03 18:40:00.000000',NULL);
CREATE TABLE topic (
	name VARCHAR NOT NULL, 
	due_from DATETIME NOT NULL, 
	document JSON, 
	PRIMARY KEY (name)
);
INSERT INTO "topic" VALUES('general','2026-05-01 00:00:00.000000','{"topic": "general", "version": 2, "cutoff": "2026-05-02T18:40:00Z", "sections": ["Models", "Systems and tools", "Research", "Industry", "Security", "Other"], "overview": [], "headings": {"loam": "Loam", "tarn": "Tarn"}, "lines": [{"section": "Systems and tools", "entry": "loam", "subject": "Loam", "date": "2026-05-01T00:00:00Z", "score": 2.144, "sentences": [], "claims": ["6c41ff0f62652682"]}, {"section": "Other", "entry": "tarn", "subject": "Tarn", "date": "2026-05-01T00:00:00Z", "score": 2.144, "sentences": [], "claims": ["496b56da574752bf"]}, {"section": "Other", "entry": "tarn", "subject": "Tarn", "date": "2026-05-02T00:00:00Z", "score": 2.144, "sentences": [], "claims": ["c93de14749612bf5"]}], "items": [{"section": "Systems and tools", "entry": "loam", "claims": [{"id": "6c41ff0f62652682", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://example.org/a", "credit": "Wirepress", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "c07b4915b152c290ad1556c7890b60d37c3615b77daa8e3fb8df5adbfb430dc4", "start": 49, "end": 92, "quote": "Loam has a latency of 12 ms, Ida Voss said.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": "Ida Voss", "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "holds": null, "is_adopted": false}, {"section": "Other", "entry": "tarn", "claims": [{"id": "496b56da574752bf", "kind": "measurement", "subject": "Tarn", "metric": "users", "value": 20000.0, "high": null, "unit": null, "bound": null, "step": 1.0, "written": "20,000", "conditions": null, "release": null, "origin": "https://example.org/a", "credit": "Wirepress", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "c07b4915b152c290ad1556c7890b60d37c3615b77daa8e3fb8df5adbfb430dc4", "start": 94, "end": 126, "quote": "Last year Tarn had 20,000 users.", "line": 6}, "heading": null, "is_cell": false, "retraction": null, "stance": "past", "speaker": null, "period": "2025", "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "holds": null, "is_adopted": false}, {"section": "Other", "entry": "tarn", "claims": [{"id": "c93de14749612bf5", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 70000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "70B parameters", "conditions": null, "release": null, "origin": "note:inbox/tom/2026-05-02-note.md", "credit": null, "evidence": {"path": "inbox/tom/2026-05-02-note.md", "revision": "dc7d4e05d2606f345fed9202e013c7b3b46ce84116032e8ec59f055167c1182b", "start": 0, "end": 34, "quote": "Tarn does not have 70B parameters.", "line": 1}, "heading": null, "is_cell": false, "retraction": null, "stance": "denied", "speaker": null, "period": null, "agent": "tom", "date": "2026-05-02T00:00:00Z", "model": "scripted"}], "earlier": [], "holds": null, "is_adopted": false}], "set_aside": [], "summaries": [], "leads": {}, "remarks": [], "editions": [{"version": 1, "at": "2026-05-01T20:40:00Z", "who": "ana", "reason": null, "subjects": ["Loam", "Tarn"], "kind": "patch", "restores": null, "edited_by": [], "archived": 0}, {"version": 2, "at": "2026-05-02T20:40:00Z", "who": "ana", "reason": null, "subjects": ["Tarn"], "kind": "patch", "restores": null, "edited_by": [], "archived": 0}], "approved_in": {"6c41ff0f62652682": 1, "496b56da574752bf": 1, "c93de14749612bf5": 2}, "adopted": null, "section_numbers": {}, "hand_edits": [], "last_labels": {}}');
CREATE TABLE undoing (
	decision_id INTEGER NOT NULL, 
	who VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (decision_id), 
	FOREIGN KEY(decision_id) REFERENCES decision (id)
);
CREATE TABLE version (
	topic VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	decision_id INTEGER NOT NULL, 
	markdown VARCHAR NOT NULL, 
	seal VARCHAR NOT NULL, base INTEGER, delta BLOB, seal_format INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (topic, number), 
	FOREIGN KEY(decision_id) REFERENCES decision (id)
);
INSERT INTO "version" VALUES('general',1,1,'# General

Version 1 · cutoff 2026-05-01 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 1 URL · 0 open disputes

*Nothing yet in 1. Models.*

## 2. Systems and tools

### Loam

| Metric | Value | As of |
| --- | --- | --- |
| latency | 12 ms (according to Ida Voss)[^1] | 2026-05-01 |

*Nothing yet in 3. Research, 4. Industry, 5. Security.*

## 6. Other

### Tarn

| Metric | Value | As of |
| --- | --- | --- |
| users | 20,000 (as of 2025)[^2] | 2026-05-01 |

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 1, 2026-05-01 20:40, approved by ana: Loam, Tarn

[^1]: “Loam has a latency of 12 ms, Ida Voss said.” · [example.org](https://example.org/a) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1
[^2]: “Last year Tarn had 20,000 users.” · [example.org](https://example.org/a) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 6 · approved in version 1

<!-- written by relaykb; not evidence -->
','ff573649c96bd54690cf08affa4f4758d69e128f6f875c5ace6efeb69c421ed5',NULL,NULL,3);
INSERT INTO "version" VALUES('general',2,2,'# General

Version 2 · cutoff 2026-05-02 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 1 URL · 0 open disputes

*Nothing yet in 1. Models.*

## 2. Systems and tools

### Loam

| Metric | Value | As of |
| --- | --- | --- |
| latency | 12 ms (according to Ida Voss)[^1] | 2026-05-01 |

*Nothing yet in 3. Research, 4. Industry, 5. Security.*

## 6. Other

### Tarn

| Metric | Value | As of |
| --- | --- | --- |
| users | 20,000 (as of 2025)[^2] | 2026-05-01 |
| parameters | 70B parameters (denied)[^3] | 2026-05-02 |

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 2, 2026-05-02 20:40, approved by ana: Tarn
- Version 1, 2026-05-01 20:40, approved by ana: Loam, Tarn

[^1]: “Loam has a latency of 12 ms, Ida Voss said.” · [example.org](https://example.org/a) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1
[^2]: “Last year Tarn had 20,000 users.” · [example.org](https://example.org/a) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 6 · approved in version 1
[^3]: “Tarn does not have 70B parameters.” · [tom, 2026-05-02](../../inbox/tom/2026-05-02-note.md), line 1 · approved in version 2

<!-- written by relaykb; not evidence -->
','f8fea92297de7fc5535afca96b1e1c372368ea495d8940af4576718f51fc425f',NULL,NULL,3);
CREATE TABLE viewing (
	patch_id INTEGER NOT NULL, 
	who VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (patch_id, who), 
	FOREIGN KEY(patch_id) REFERENCES patch (id)
);
INSERT INTO "viewing" VALUES(1,'ana',1);
INSERT INTO "viewing" VALUES(2,'ana',1);
CREATE INDEX ix_note_revision_path ON note_revision (path);
CREATE INDEX ix_patch_is_pending ON patch (is_pending);
CREATE INDEX ix_shift_run_topic ON shift_run (topic);
CREATE INDEX ix_claim_note_id ON claim (note_id);
CREATE INDEX ix_change_patch_id ON change (patch_id);
CREATE UNIQUE INDEX one_pending_patch ON patch (topic) WHERE is_pending;
CREATE TRIGGER version_no_update BEFORE UPDATE ON version BEGIN SELECT RAISE(ABORT, 'a version is immutable'); END;
CREATE TRIGGER version_no_delete BEFORE DELETE ON version BEGIN SELECT RAISE(ABORT, 'a version is immutable'); END;
CREATE TRIGGER decision_no_update BEFORE UPDATE ON decision BEGIN SELECT RAISE(ABORT, 'a decision is immutable'); END;
CREATE TRIGGER decision_no_delete BEFORE DELETE ON decision BEGIN SELECT RAISE(ABORT, 'a decision is immutable'); END;
CREATE INDEX ix_claim_subject_metric ON claim (subject_key, metric);
CREATE INDEX ix_claim_written ON claim (written);
CREATE INDEX ix_claim_origin ON claim (origin);
CREATE INDEX ix_change_motion_key ON change (motion_key);
CREATE INDEX ix_flag_state ON flag (state);
CREATE INDEX ix_card_seen_at ON card (seen_at);
CREATE TRIGGER card_no_delete BEFORE DELETE ON card WHEN OLD.number IS NOT NULL BEGIN SELECT RAISE(ABORT, 'a card keeps its number'); END;
CREATE TRIGGER card_no_renumbering BEFORE UPDATE OF number ON card WHEN OLD.number IS NOT NULL BEGIN SELECT RAISE(ABORT, 'a card keeps its number'); END;
CREATE INDEX ix_mention_paper ON mention (paper);
CREATE INDEX ix_mention_is_wrong ON mention (is_wrong);
CREATE INDEX ix_note_revision_date ON note_revision (date);
CREATE INDEX ix_route_topic_state_read_at ON route (topic, state, read_at);
CREATE INDEX ix_story_is_fresh ON story (is_fresh);
CREATE INDEX ix_story_ranked_at ON story (ranked_at);
CREATE INDEX ix_story_rejected_at ON story (rejected_at);
CREATE INDEX ix_story_told_at ON story (told_at);
CREATE INDEX ix_story_news_at ON story (news_at);
CREATE INDEX ix_note_item_origin ON note_item (origin);
CREATE INDEX ix_note_item_story ON note_item (story);
CREATE INDEX ix_note_item_note_id ON note_item (note_id);
CREATE INDEX ix_claim_item_id ON claim (item_id);
COMMIT;
