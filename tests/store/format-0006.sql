BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE alias (
	"key" VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	entity VARCHAR NOT NULL, 
	given_by VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "alias" VALUES('tarn','Tarn','Loam','ana');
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
INSERT INTO "change" VALUES(1,1,1,'Loam: Loam now has a latency of 12 ms.
Loam answers in 12 ms.
- latency 12 ms
- latency 12 ms · Corroborates 12 ms, 2026-05-01','{"subject": "Loam", "key": "loam", "story": 1, "about": "Loam", "headline": "Loam now has a latency of 12 ms.", "tellings": [{"origin": "https://a.example/1", "agents": ["jay"]}, {"origin": "https://b.example/2", "agents": ["tom"]}], "facts": [{"claim": {"id": "72ec735013c93685", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example/1", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "40742edf28f51f8409f10bdf34184a76661dce9dc13d63c17e36c2b5707a5cfb", "start": 33, "end": 61, "quote": "Loam has a latency of 12 ms.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "reason": null, "is_agreed": false}, {"claim": {"id": "8ba6230d1908ef75", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://b.example/2", "evidence": {"path": "inbox/tom/2026-05-01-note.md", "revision": "d86073bd42d22c44eeccb84a4abc509b89dc564164265037941e433d58ccc1e9", "start": 33, "end": 65, "quote": "Loam now has a latency of 12 ms.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "tom", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "corroborates", "target": {"id": "72ec735013c93685", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example/1", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "40742edf28f51f8409f10bdf34184a76661dce9dc13d63c17e36c2b5707a5cfb", "start": 33, "end": 61, "quote": "Loam has a latency of 12 ms.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "reason": null, "is_agreed": true}], "spare": [], "confidence": {"level": "high", "basis": "agreement", "agreed": 1, "origins": 0}, "score": 8.574, "found_at": "2026-05-01T18:40:00Z", "section": "Systems and tools", "prose": {"summary": {"text": "Loam answers in 12 ms.", "cites": ["72ec735013c93685"], "by": null}, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "flags": [], "motion": null, "own": null, "edited_by": null, "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(2,1,1,'Tarn: Tarn is written in Go.
- “Tarn is written in Go.”','{"subject": "Tarn", "key": "tarn", "story": 2, "about": "Tarn", "headline": "Tarn is written in Go.", "tellings": [{"origin": "note:jay", "agents": ["jay"]}], "facts": [{"claim": {"id": "22968be4a208f29e", "kind": "statement", "subject": "Tarn", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-01-tarn.md", "evidence": {"path": "inbox/jay/2026-05-01-tarn.md", "revision": "da429b07afa05478b33d43343f4938e9660227cbc2677ed24456c91027fdeb4b", "start": 0, "end": 22, "quote": "Tarn is written in Go.", "line": 1}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "reason": null, "is_agreed": false}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.0, "found_at": "2026-05-01T18:40:00Z", "section": "Other", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "flags": [], "motion": null, "own": null, "edited_by": null, "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(3,2,1,'','{"subject": "", "key": "", "story": null, "about": null, "headline": null, "tellings": [], "facts": [], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 0.0, "found_at": "2026-05-03T18:40:00Z", "section": null, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "flags": [], "motion": null, "own": {"kind": "edit", "edit": {"removed": [], "inserted": [{"lines": ["Mine."], "after": {"under": ["## 2. Systems and tools", "### Loam"], "text": "### Loam", "repeat": 0}, "instead_of": null, "opens_block": true, "ends_block": true}], "outline": null, "struck": [], "restored": [], "held": 1}, "saved": null, "state": null}, "edited_by": null, "copy_of": null}',NULL,2,NULL);
INSERT INTO "change" VALUES(4,3,1,'Loam
Moves 1 fact into this entry.
- Tarn: “Tarn is written in Go.”, 2026-05-01','{"subject": "Loam", "key": "loam", "story": null, "about": null, "headline": null, "tellings": [], "facts": [], "spare": [], "confidence": {"level": "low", "basis": "flagged", "agreed": 0, "origins": 0}, "score": 1.0, "found_at": "2026-05-04T18:40:00Z", "section": "Systems and tools", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "flags": [], "motion": {"kind": "regroup", "key": "3f1b1503ec98ecd3751cd68bda9918d6ae7879b5776b8fd38a1347c121e49b31", "sides": [[{"id": "22968be4a208f29e", "kind": "statement", "subject": "Tarn", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-01-tarn.md", "evidence": {"path": "inbox/jay/2026-05-01-tarn.md", "revision": "da429b07afa05478b33d43343f4938e9660227cbc2677ed24456c91027fdeb4b", "start": 0, "end": 22, "quote": "Tarn is written in Go.", "line": 1}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}]], "flag": null, "cause": null, "who": null, "reason": null, "kept": 0, "conditions": [], "counts": [], "entry": "loam"}, "own": null, "edited_by": null, "copy_of": null}',NULL,3,'3f1b1503ec98ecd3751cd68bda9918d6ae7879b5776b8fd38a1347c121e49b31');
INSERT INTO "change" VALUES(5,4,1,'Basalt: Basalt has a price of $3.
- price $3','{"subject": "Basalt", "key": "basalt", "story": 3, "about": "Basalt", "headline": "Basalt has a price of $3.", "tellings": [{"origin": "note:jay", "agents": ["jay"]}], "facts": [{"claim": {"id": "39c5e9e57c5401a1", "kind": "measurement", "subject": "Basalt", "metric": "price", "value": 3.0, "high": null, "unit": "$", "bound": null, "step": 1.0, "written": "$3", "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-05-note.md", "evidence": {"path": "inbox/jay/2026-05-05-note.md", "revision": "1506c4f9d45807e8a57f6919118dd0bc2c87c39e26f048f2f7ad437305a2ac84", "start": 0, "end": 25, "quote": "Basalt has a price of $3.", "line": 1}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "jay", "date": "2026-05-05T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-05T18:40:00Z", "section": "Industry", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "flags": [], "motion": null, "own": null, "edited_by": null, "copy_of": null}',NULL,NULL,NULL);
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
	model VARCHAR NOT NULL, retraction VARCHAR, stance VARCHAR DEFAULT 'stated' NOT NULL, item_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id)
);
INSERT INTO "claim" VALUES('72ec735013c93685',1,'measurement','Loam','loam','latency',12.0,NULL,'ms',NULL,1.0,'12 ms',NULL,NULL,'https://a.example/1',33,61,'Loam has a latency of 12 ms.',4,NULL,0,'scripted',NULL,'stated',1);
INSERT INTO "claim" VALUES('8ba6230d1908ef75',3,'measurement','Loam','loam','latency',12.0,NULL,'ms',NULL,1.0,'12 ms',NULL,NULL,'https://b.example/2',33,65,'Loam now has a latency of 12 ms.',4,NULL,0,'scripted',NULL,'stated',3);
INSERT INTO "claim" VALUES('22968be4a208f29e',2,'statement','Tarn','tarn',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'note:inbox/jay/2026-05-01-tarn.md',0,22,'Tarn is written in Go.',1,NULL,0,'scripted',NULL,'stated',2);
INSERT INTO "claim" VALUES('39c5e9e57c5401a1',4,'measurement','Basalt','basalt','price',3.0,NULL,'$',NULL,1.0,'$3',NULL,NULL,'note:inbox/jay/2026-05-05-note.md',0,25,'Basalt has a price of $3.',1,NULL,0,'rules',NULL,'stated',4);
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
INSERT INTO "decision" VALUES(1,1,1,'approved','[1, 2]','ana','2026-05-02 18:40:00.000000',NULL);
INSERT INTO "decision" VALUES(2,2,1,'approved','[3]','ana','2026-05-03 18:40:00.000000',NULL);
INSERT INTO "decision" VALUES(3,3,1,'approved','[4]','ana','2026-05-04 18:40:00.000000',NULL);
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
INSERT INTO "flag" VALUES('8c1a8154','unverified','open','2026-05-01 18:40:00.000000',NULL,'{"id": "8c1a8154", "kind": "unverified", "severity": "low", "message": "Loam, 12 ms: a benchmark result with no conditions.", "advice": "Find the test, the hardware and the baseline before comparing it with anything.", "cause": "bare_benchmark", "details": {"about": "Loam, 12 ms", "topic": "general"}, "sides": [[{"id": "72ec735013c93685", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example/1", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "40742edf28f51f8409f10bdf34184a76661dce9dc13d63c17e36c2b5707a5cfb", "start": 33, "end": 61, "quote": "Loam has a latency of 12 ms.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}]], "passages": [], "agent": "spark", "topic": "general", "streak": null, "deadline": "2026-05-15T18:40:00Z", "replaced_by": null}',NULL,NULL);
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
INSERT INTO "note_item" VALUES(1,1,1,33,61,'Loam has a latency of 12 ms.','Loam has a latency of 12 ms.','https://a.example/1',NULL,NULL,'Loam',61,1,0,0);
INSERT INTO "note_item" VALUES(2,2,2,0,22,'Tarn is written in Go.','Tarn is written in Go.','note:inbox/jay/2026-05-01-tarn.md',NULL,NULL,'Tarn',22,1,0,0);
INSERT INTO "note_item" VALUES(3,1,3,33,65,'Loam now has a latency of 12 ms.','Loam now has a latency of 12 ms.','https://b.example/2',NULL,NULL,'Loam',65,1,0,0);
INSERT INTO "note_item" VALUES(4,3,4,0,25,'Basalt has a price of $3.','Basalt has a price of $3.','note:inbox/jay/2026-05-05-note.md',NULL,NULL,'Basalt',25,1,0,0);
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
INSERT INTO "note_revision" VALUES(1,'inbox/jay/2026-05-01-note.md','40742edf28f51f8409f10bdf34184a76661dce9dc13d63c17e36c2b5707a5cfb','jay','2026-05-01 00:00:00.000000','---
url: https://a.example/1
---
Loam has a latency of 12 ms.
',1,0,1,0,0,0,0,0,NULL,1);
INSERT INTO "note_revision" VALUES(2,'inbox/jay/2026-05-01-tarn.md','da429b07afa05478b33d43343f4938e9660227cbc2677ed24456c91027fdeb4b','jay','2026-05-01 00:00:00.000000','Tarn is written in Go.
',1,0,1,0,0,0,0,0,NULL,1);
INSERT INTO "note_revision" VALUES(3,'inbox/tom/2026-05-01-note.md','d86073bd42d22c44eeccb84a4abc509b89dc564164265037941e433d58ccc1e9','tom','2026-05-01 00:00:00.000000','---
url: https://b.example/2
---
Loam now has a latency of 12 ms.
',1,0,1,0,0,0,0,0,NULL,1);
INSERT INTO "note_revision" VALUES(4,'inbox/jay/2026-05-05-note.md','1506c4f9d45807e8a57f6919118dd0bc2c87c39e26f048f2f7ad437305a2ac84','jay','2026-05-05 00:00:00.000000','Basalt has a price of $3.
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
INSERT INTO "patch" VALUES(2,'general',1,1,0,'2026-05-03 18:40:00.000000');
INSERT INTO "patch" VALUES(3,'general',1,2,0,'2026-05-04 18:40:00.000000');
INSERT INTO "patch" VALUES(4,'general',1,3,1,'2026-05-05 18:40:00.000000');
CREATE TABLE reading (
	topic VARCHAR NOT NULL, 
	note_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	PRIMARY KEY (topic, note_id), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id), 
	FOREIGN KEY(run_id) REFERENCES shift_run (id)
);
INSERT INTO "reading" VALUES('general',1,1);
INSERT INTO "reading" VALUES('general',2,1);
INSERT INTO "reading" VALUES('general',3,1);
INSERT INTO "reading" VALUES('general',4,2);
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
INSERT INTO "route" VALUES('72ec735013c93685','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('8ba6230d1908ef75','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('22968be4a208f29e','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('39c5e9e57c5401a1','general','[]','proposed','2026-05-05 18:40:00.000000');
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
INSERT INTO "shift_run" VALUES(1,'general','spark','2026-05-01 18:40:00.000000','done',3,2,NULL,'organized/briefs/2026-05-01-general.md','# general · 2026-05-01

spark · first shift, to 2026-05-01 18:40 · against an empty file · 3 notes · 2 stories

**2 increments proposed, 0 conflicts.**

## 1. Loam now has a latency of 12 ms.

New · Loam · section 2, Systems and tools · confidence high (two independent origins agree on 1 fact)

- Loam answers in 12 ms.[^1]

Story 1, from a.example (jay), b.example (tom).

## 2. Tarn is written in Go.

New · Tarn · section 6, Other · confidence low (hearsay alone)

- “Tarn is written in Go.”[^2]

Story 2, from the note itself (jay).

## Unverified

- Loam, 12 ms: a benchmark result with no conditions.[^1] Find the test, the hardware and the baseline before comparing it with anything. (Flag `8c1a8154`)

## Sources checked

- spark: no new notes
- jay: [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md), [2026-05-01-tarn.md](../../inbox/jay/2026-05-01-tarn.md)
- tom: [2026-05-01-note.md](../../inbox/tom/2026-05-01-note.md)
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 1: `relaykb review 1`

Model: scripted.

[^1]: “Loam has a latency of 12 ms.” · [a.example](https://a.example/1) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4
[^2]: “Tarn is written in Go.” · [jay, 2026-05-01](../../inbox/jay/2026-05-01-tarn.md), line 1

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(2,'general','spark','2026-05-05 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-05-general.md','# general · 2026-05-05

spark · 2026-05-01 18:40 to 2026-05-05 18:40 · against version 3 · 1 note · 1 story

*Extracted by rules, with no model: a subject is only the nearest name.*

**1 increment proposed, 0 conflicts.**

## 1. Basalt has a price of \$3.

New · Basalt · section 4, Industry · confidence low (hearsay alone)

- price \$3[^1]

Story 3, from the note itself (jay).

## Unverified

- 1 earlier flag is still open: `8c1a8154`.

## Sources checked

- spark: no new notes
- jay: [2026-05-05-note.md](../../inbox/jay/2026-05-05-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 4: `relaykb review 4`

[^1]: “Basalt has a price of \$3.” · [jay, 2026-05-05](../../inbox/jay/2026-05-05-note.md), line 1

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
INSERT INTO "story" VALUES(1,'Loam has a latency of 12 ms.','Loam has a latency of 12 ms.','https://a.example/1','2026-05-01 00:00:00.000000','2026-05-01 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',8.574,'2026-05-01 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(2,'Tarn is written in Go.','Tarn is written in Go.','note:inbox/jay/2026-05-01-tarn.md','2026-05-01 00:00:00.000000','2026-05-01 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.0,'2026-05-01 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(3,'Basalt has a price of $3.','Basalt has a price of $3.','note:inbox/jay/2026-05-05-note.md','2026-05-05 00:00:00.000000','2026-05-05 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.144,'2026-05-05 18:40:00.000000',NULL);
CREATE TABLE topic (
	name VARCHAR NOT NULL, 
	due_from DATETIME NOT NULL, 
	document JSON, 
	PRIMARY KEY (name)
);
INSERT INTO "topic" VALUES('general','2026-05-01 00:00:00.000000','{"topic": "general", "version": 3, "cutoff": "2026-05-01T18:40:00Z", "sections": ["Models", "Systems and tools", "Research", "Industry", "Security", "Other"], "overview": [], "headings": {"loam": "Loam", "tarn": "Tarn"}, "lines": [{"section": "Systems and tools", "entry": "loam", "subject": "Loam", "date": "2026-05-01T00:00:00Z", "score": 8.574, "sentences": [{"text": "Loam answers in 12 ms.", "cites": ["72ec735013c93685"], "by": null}], "claims": ["72ec735013c93685", "8ba6230d1908ef75"]}, {"section": "Systems and tools", "entry": "loam", "subject": "Tarn", "date": "2026-05-01T00:00:00Z", "score": 2.0, "sentences": [], "claims": ["22968be4a208f29e"]}], "items": [{"section": "Systems and tools", "entry": "loam", "claims": [{"id": "72ec735013c93685", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example/1", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "40742edf28f51f8409f10bdf34184a76661dce9dc13d63c17e36c2b5707a5cfb", "start": 33, "end": 61, "quote": "Loam has a latency of 12 ms.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, {"id": "8ba6230d1908ef75", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://b.example/2", "evidence": {"path": "inbox/tom/2026-05-01-note.md", "revision": "d86073bd42d22c44eeccb84a4abc509b89dc564164265037941e433d58ccc1e9", "start": 33, "end": 65, "quote": "Loam now has a latency of 12 ms.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "tom", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "holds": null, "is_adopted": false}, {"section": "Systems and tools", "entry": "loam", "claims": [{"id": "22968be4a208f29e", "kind": "statement", "subject": "Tarn", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-01-tarn.md", "evidence": {"path": "inbox/jay/2026-05-01-tarn.md", "revision": "da429b07afa05478b33d43343f4938e9660227cbc2677ed24456c91027fdeb4b", "start": 0, "end": 22, "quote": "Tarn is written in Go.", "line": 1}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "holds": null, "is_adopted": false}], "set_aside": [], "summaries": [], "leads": {}, "remarks": [{"label": "C1", "sides": [["72ec735013c93685"]], "since": "2026-05-02T18:40:00Z", "motion": null, "closed_at": null, "closing": null}], "editions": [{"version": 1, "at": "2026-05-02T18:40:00Z", "who": "ana", "reason": null, "subjects": ["Loam", "Tarn"], "kind": "patch", "restores": null, "edited_by": [], "archived": 0}, {"version": 2, "at": "2026-05-03T18:40:00Z", "who": "ana", "reason": null, "subjects": [], "kind": "edit", "restores": null, "edited_by": [], "archived": 0}, {"version": 3, "at": "2026-05-04T18:40:00Z", "who": "ana", "reason": null, "subjects": ["Loam"], "kind": "patch", "restores": null, "edited_by": [], "archived": 0}], "approved_in": {"72ec735013c93685": 1, "8ba6230d1908ef75": 1, "22968be4a208f29e": 1}, "adopted": null, "section_numbers": {}, "hand_edits": [{"removed": [], "inserted": [{"lines": ["Mine."], "after": {"under": ["## 2. Systems and tools", "### Loam"], "text": "### Loam", "repeat": 0}, "instead_of": null, "opens_block": true, "ends_block": true}], "outline": null, "struck": [], "restored": [], "held": 1}], "last_labels": {"C": 1, "D": 0, "O": 0, "T": 0}}');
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

Version 1 · cutoff 2026-05-01 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 2 URLs · 0 open disputes

*Nothing yet in 1. Models.*

## 2. Systems and tools

### Loam

- 2026-05-01 · Loam answers in 12 ms.[^1][^2] *(see C1)*

*Nothing yet in 3. Research, 4. Industry, 5. Security.*

## 6. Other

### Tarn

- 2026-05-01 · “Tarn is written in Go.”[^3]

## Consensus

**C1. Loam, latency:** 12 ms[^1][^2] · 2 independent origins. Since 2026-05-02.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 1, 2026-05-02 18:40, approved by ana: Loam, Tarn

[^1]: “Loam has a latency of 12 ms.” · [a.example](https://a.example/1) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1
[^2]: “Loam now has a latency of 12 ms.” · [b.example](https://b.example/2) · [tom, 2026-05-01](../../inbox/tom/2026-05-01-note.md), line 4 · approved in version 1
[^3]: “Tarn is written in Go.” · [jay, 2026-05-01](../../inbox/jay/2026-05-01-tarn.md), line 1 · approved in version 1

<!-- written by relaykb; not evidence -->
','1c5564361d503a79918234218d92b6cff863afc367097efab2dfc97f4446e314',NULL,NULL,2);
INSERT INTO "version" VALUES('general',2,2,'# General

Version 1 · cutoff 2026-05-01 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 2 URLs · 0 open disputes

*Nothing yet in 1. Models.*

## 2. Systems and tools

### Loam

Mine.

- 2026-05-01 · Loam answers in 12 ms.[^1][^2] *(see C1)*

*Nothing yet in 3. Research, 4. Industry, 5. Security.*

## 6. Other

### Tarn

- 2026-05-01 · “Tarn is written in Go.”[^3]

## Consensus

**C1. Loam, latency:** 12 ms[^1][^2] · 2 independent origins. Since 2026-05-02.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 1, 2026-05-02 18:40, approved by ana: Loam, Tarn

[^1]: “Loam has a latency of 12 ms.” · [a.example](https://a.example/1) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1
[^2]: “Loam now has a latency of 12 ms.” · [b.example](https://b.example/2) · [tom, 2026-05-01](../../inbox/tom/2026-05-01-note.md), line 4 · approved in version 1
[^3]: “Tarn is written in Go.” · [jay, 2026-05-01](../../inbox/jay/2026-05-01-tarn.md), line 1 · approved in version 1

<!-- written by relaykb; not evidence -->
','0e7ec70d133280d2961c3a0643946933ade85b8ac84d27fc6037f7cb2e083d0f',NULL,NULL,2);
INSERT INTO "version" VALUES('general',3,3,'# General

Version 3 · cutoff 2026-05-01 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 2 URLs · 0 open disputes

*Nothing yet in 1. Models.*

## 2. Systems and tools

### Loam

Mine.

- 2026-05-01 · “Tarn is written in Go.”[^1]
- 2026-05-01 · Loam answers in 12 ms.[^2][^3] *(see C1)*

*Nothing yet in 3. Research, 4. Industry, 5. Security, 6. Other.*

## Consensus

**C1. Loam, latency:** 12 ms[^2][^3] · 2 independent origins. Since 2026-05-02.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 3, 2026-05-04 18:40, approved by ana: Loam
- Version 2, 2026-05-03 18:40, edited by hand by ana
- Version 1, 2026-05-02 18:40, approved by ana: Loam, Tarn

[^1]: “Tarn is written in Go.” · [jay, 2026-05-01](../../inbox/jay/2026-05-01-tarn.md), line 1 · approved in version 1
[^2]: “Loam has a latency of 12 ms.” · [a.example](https://a.example/1) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1
[^3]: “Loam now has a latency of 12 ms.” · [b.example](https://b.example/2) · [tom, 2026-05-01](../../inbox/tom/2026-05-01-note.md), line 4 · approved in version 1

<!-- written by relaykb; not evidence -->
','265438450b6a0f39ef761e22083fa802983a364a8cae0dbcc636a34032acbaac',NULL,NULL,2);
CREATE TABLE viewing (
	patch_id INTEGER NOT NULL, 
	who VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (patch_id, who), 
	FOREIGN KEY(patch_id) REFERENCES patch (id)
);
INSERT INTO "viewing" VALUES(1,'ana',1);
INSERT INTO "viewing" VALUES(3,'ana',1);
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
CREATE INDEX ix_story_told_at ON story (told_at);
CREATE INDEX ix_story_ranked_at ON story (ranked_at);
CREATE INDEX ix_story_is_fresh ON story (is_fresh);
CREATE INDEX ix_story_news_at ON story (news_at);
CREATE INDEX ix_story_rejected_at ON story (rejected_at);
CREATE INDEX ix_note_item_story ON note_item (story);
CREATE INDEX ix_note_item_note_id ON note_item (note_id);
CREATE INDEX ix_note_item_origin ON note_item (origin);
CREATE INDEX ix_claim_item_id ON claim (item_id);
COMMIT;
