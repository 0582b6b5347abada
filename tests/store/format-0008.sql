BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "change" VALUES(1,1,1,'Loam: Loam has a latency of 12 ms on A100.
- latency 12 ms (A100)','{"subject": "Loam", "key": "loam", "story": 1, "about": "Loam", "headline": "Loam has a latency of 12 ms on A100.", "tellings": [{"origin": "https://site1.example", "agents": ["jay"]}], "facts": [{"claim": {"id": "13ff35250255b822", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": "A100", "release": null, "origin": "https://site1.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "70d605e67fd17bed205d02ce99211e312085da92e5bc2b30c80b17a1feb03adf", "start": 36, "end": 72, "quote": "Loam has a latency of 12 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-01T18:40:00Z", "section": "Systems and tools", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(2,2,1,'Tarn: Tarn has 9B parameters.
- 9B parameters','{"subject": "Tarn", "key": "tarn", "story": 2, "about": "Tarn", "headline": "Tarn has 9B parameters.", "tellings": [{"origin": "https://site2.example", "agents": ["jay"]}], "facts": [{"claim": {"id": "6dcc2c72423fddd3", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 9000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "9B parameters", "conditions": null, "release": null, "origin": "https://site2.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-02-note.md", "revision": "651d9956064bdb7eed6673bb9cf6c324a9a2cce92d2f39bd2d23d443e285eb6e", "start": 36, "end": 59, "quote": "Tarn has 9B parameters.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-02T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,2,NULL);
INSERT INTO "change" VALUES(3,3,3,'Loam: Loam has a latency of 95 ms on A100.
A retest.
- latency 95 ms (A100)
(edited by bo) (moved by cy)','{"subject": "Loam", "key": "loam", "story": 1, "about": "Loam", "headline": "Loam has a latency of 95 ms on A100.", "tellings": [{"origin": "https://site1.example", "agents": ["jay"]}, {"origin": "https://site3.example", "agents": ["jay"]}], "facts": [{"claim": {"id": "28708b055f2ef80c", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "95 ms", "conditions": "A100", "release": null, "origin": "https://site3.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-03-note.md", "revision": "ccd94f136c591dd69728f7bad9f2751b44fead6469429698ccd2e2dbad090a95", "start": 36, "end": 72, "quote": "Loam has a latency of 95 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": {"claim": {"id": "28708b055f2ef80c", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "95 ms", "conditions": "A100", "release": null, "origin": "https://site3.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-03-note.md", "revision": "ccd94f136c591dd69728f7bad9f2751b44fead6469429698ccd2e2dbad090a95", "start": 36, "end": 72, "quote": "Loam has a latency of 95 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "rules"}, "relation": "contradicts", "target": {"id": "13ff35250255b822", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": "A100", "release": null, "origin": "https://site1.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "70d605e67fd17bed205d02ce99211e312085da92e5bc2b30c80b17a1feb03adf", "start": 36, "end": 72, "quote": "Loam has a latency of 12 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "reason": null, "is_agreed": false, "dismissed": null}}], "spare": [], "confidence": {"level": "medium", "basis": "retold", "agreed": 0, "origins": 2}, "score": 4.287, "found_at": "2026-05-03T18:40:00Z", "section": "Kernels", "moves_entry": true, "prose": {"summary": {"text": "A retest.", "cites": ["28708b055f2ef80c"], "by": "bo"}, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": "bo", "editors": ["bo"], "movers": ["cy"], "copy_of": null}',NULL,3,NULL);
INSERT INTO "change" VALUES(4,4,1,'','{"subject": "", "key": "", "story": null, "about": null, "headline": null, "tellings": [], "facts": [], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 0.0, "found_at": "2026-05-05T18:40:00Z", "section": null, "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": {"kind": "revert", "edit": null, "saved": null, "state": {"topic": "general", "version": 3, "cutoff": "2026-05-03T18:40:00Z", "sections": ["Systems and tools", "Kernels"], "overview": [], "headings": {"loam": "Loam"}, "lines": [{"section": "Kernels", "entry": "loam", "subject": "Loam", "date": "2026-05-01T00:00:00Z", "score": 2.144, "sentences": [], "claims": ["13ff35250255b822"]}, {"section": "Kernels", "entry": "loam", "subject": "Loam", "date": "2026-05-03T00:00:00Z", "score": 4.287, "sentences": [{"text": "A retest.", "cites": ["28708b055f2ef80c"], "by": "bo"}], "claims": ["28708b055f2ef80c"]}], "items": [{"section": "Kernels", "entry": "loam", "claims": [{"id": "13ff35250255b822", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": "A100", "release": null, "origin": "https://site1.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "70d605e67fd17bed205d02ce99211e312085da92e5bc2b30c80b17a1feb03adf", "start": 36, "end": 72, "quote": "Loam has a latency of 12 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}], "earlier": [], "holds": null, "is_adopted": false}, {"section": "Kernels", "entry": "loam", "claims": [{"id": "28708b055f2ef80c", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "95 ms", "conditions": "A100", "release": null, "origin": "https://site3.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-03-note.md", "revision": "ccd94f136c591dd69728f7bad9f2751b44fead6469429698ccd2e2dbad090a95", "start": 36, "end": 72, "quote": "Loam has a latency of 95 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "rules"}], "earlier": [], "holds": null, "is_adopted": false}], "set_aside": [], "summaries": [], "leads": {}, "remarks": [], "editions": [], "approved_in": {"13ff35250255b822": 1, "28708b055f2ef80c": 3}, "adopted": null, "section_numbers": {}, "hand_edits": [], "last_labels": {"C": 0, "D": 0, "O": 0, "T": 0}}, "undoes": 2}, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,4,NULL);
INSERT INTO "change" VALUES(5,5,1,'Tarn: Tarn has 9B parameters.
- 9B parameters','{"subject": "Tarn", "key": "tarn", "story": 2, "about": "Tarn", "headline": "Tarn has 9B parameters.", "tellings": [{"origin": "https://site2.example", "agents": ["jay"]}], "facts": [{"claim": {"id": "6dcc2c72423fddd3", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 9000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "9B parameters", "conditions": null, "release": null, "origin": "https://site2.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-02-note.md", "revision": "651d9956064bdb7eed6673bb9cf6c324a9a2cce92d2f39bd2d23d443e285eb6e", "start": 36, "end": 59, "quote": "Tarn has 9B parameters.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-02T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": 2}',NULL,NULL,NULL);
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
INSERT INTO "claim" VALUES('13ff35250255b822',1,'measurement','Loam','loam','latency',12.0,NULL,'ms',NULL,1.0,'12 ms','A100',NULL,'https://site1.example',36,72,'Loam has a latency of 12 ms on A100.',4,NULL,0,'rules',NULL,'stated',1,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('6dcc2c72423fddd3',2,'measurement','Tarn','tarn','parameters',9000000000.0,NULL,'parameters',NULL,1000000000.0,'9B parameters',NULL,NULL,'https://site2.example',36,59,'Tarn has 9B parameters.',4,NULL,0,'rules',NULL,'stated',2,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('28708b055f2ef80c',3,'measurement','Loam','loam','latency',95.0,NULL,'ms',NULL,1.0,'95 ms','A100',NULL,'https://site3.example',36,72,'Loam has a latency of 95 ms on A100.',4,NULL,0,'rules',NULL,'stated',3,NULL,NULL,NULL);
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
INSERT INTO "decision" VALUES(1,1,1,'approved','[1]','ana','2026-05-01 20:40:00.000000',NULL);
INSERT INTO "decision" VALUES(2,2,1,'approved','[2]','ana','2026-05-02 20:40:00.000000',NULL);
INSERT INTO "decision" VALUES(3,3,3,'approved','[3]','ana','2026-05-04 18:40:00.000000',NULL);
INSERT INTO "decision" VALUES(4,4,1,'approved','[4]','bo','2026-05-05 18:40:00.000000',NULL);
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
INSERT INTO "flag" VALUES('dd1e4537','contradiction','dismissed','2026-05-03 18:40:00.000000','2026-05-03 18:40:00.000000','{"id": "dd1e4537", "kind": "contradiction", "severity": "high", "message": "Loam, latency, A100: 12 ms vs 95 ms?", "advice": "Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one.", "cause": "two_values", "details": {"values": "12 ms vs 95 ms", "about": "Loam, latency, A100", "about_zh": "Loam, \u5ef6\u8fdf, A100"}, "sides": [[{"id": "13ff35250255b822", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": "A100", "release": null, "origin": "https://site1.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "70d605e67fd17bed205d02ce99211e312085da92e5bc2b30c80b17a1feb03adf", "start": 36, "end": 72, "quote": "Loam has a latency of 12 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}], [{"id": "28708b055f2ef80c", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "95 ms", "conditions": "A100", "release": null, "origin": "https://site3.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-03-note.md", "revision": "ccd94f136c591dd69728f7bad9f2751b44fead6469429698ccd2e2dbad090a95", "start": 36, "end": 72, "quote": "Loam has a latency of 95 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "rules"}]], "passages": [], "agent": "spark", "topic": "general", "streak": null, "deadline": "2026-05-06T18:40:00Z", "replaced_by": null}','ana','looked at it');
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
INSERT INTO "note_item" VALUES(1,1,1,36,72,'Loam has a latency of 12 ms on A100.','Loam has a latency of 12 ms on A100.','https://site1.example',NULL,NULL,'Loam',72,1,0,0);
INSERT INTO "note_item" VALUES(2,2,2,36,59,'Tarn has 9B parameters.','Tarn has 9B parameters.','https://site2.example',NULL,NULL,'Tarn',59,1,0,0);
INSERT INTO "note_item" VALUES(3,1,3,36,72,'Loam has a latency of 95 ms on A100.','Loam has a latency of 95 ms on A100.','https://site3.example',NULL,NULL,'Loam',72,1,0,0);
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
INSERT INTO "note_revision" VALUES(1,'inbox/jay/2026-05-01-note.md','70d605e67fd17bed205d02ce99211e312085da92e5bc2b30c80b17a1feb03adf','jay','2026-05-01 00:00:00.000000','---
url: https://site1.example/
---
Loam has a latency of 12 ms on A100.
',1,0,1,1,1,0,0,1,'2 73 1798559872247995742 1798559872247995742',1);
INSERT INTO "note_revision" VALUES(2,'inbox/jay/2026-05-02-note.md','651d9956064bdb7eed6673bb9cf6c324a9a2cce92d2f39bd2d23d443e285eb6e','jay','2026-05-02 00:00:00.000000','---
url: https://site2.example/
---
Tarn has 9B parameters.
',1,0,1,1,1,0,0,1,NULL,1);
INSERT INTO "note_revision" VALUES(3,'inbox/jay/2026-05-03-note.md','ccd94f136c591dd69728f7bad9f2751b44fead6469429698ccd2e2dbad090a95','jay','2026-05-03 00:00:00.000000','---
url: https://site3.example/
---
Loam has a latency of 95 ms on A100.
',1,0,1,1,1,0,0,1,NULL,1);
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
INSERT INTO "patch" VALUES(3,'general',3,2,0,'2026-05-03 18:40:00.000000');
INSERT INTO "patch" VALUES(4,'general',1,3,0,'2026-05-05 18:40:00.000000');
INSERT INTO "patch" VALUES(5,'general',1,4,1,'2026-05-05 18:40:00.000000');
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
INSERT INTO "report" VALUES('organized/coordination/2026-05-03-2240.md','2026-05-03 22:40:00.000000','# Coordination · 2026-05-03 22:40

**1 flag is open: 1 at P0, 0 at P1.**

## P0: today

**Risk high · settle by 2026-05-06.** Loam, latency, A100: 12 ms vs 95 ms?

1. 12 ms[^1] · 2026-05-01 · [site1.example](https://site1.example)
2. 95 ms[^2] · 2026-05-03 · [site3.example](https://site3.example)

Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one. (Flag `dd1e4537`)

## P1: this week

None.

## When there is time

None.

## Agents by day

| Agent | 05-01 | 05-02 | 05-03 |
| --- | --- | --- | --- |
| spark | 1 shift | 1 shift | 1 shift |
| jay | 1 note | 1 note | 1 note |
| tom | – | – | – |
| flyp | – | – | – |
| stephen | – | – | – |

## Proposed by the coordinator

None.

## Closed since the last report

None.

## Not read or checked

None.

[^1]: “Loam has a latency of 12 ms on A100.” · [site1.example](https://site1.example) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=70d605e67fd1:36-72), line 4
[^2]: “Loam has a latency of 95 ms on A100.” · [site3.example](https://site3.example) · [jay, 2026-05-03](../../inbox/jay/2026-05-03-note.md#quote=ccd94f136c59:36-72), line 4

<!-- written by relaykb; not evidence -->
');
CREATE TABLE route (
	claim_id VARCHAR NOT NULL, 
	topic VARCHAR, 
	linked JSON NOT NULL, 
	state VARCHAR NOT NULL, 
	read_at DATETIME, 
	PRIMARY KEY (claim_id), 
	FOREIGN KEY(claim_id) REFERENCES claim (id)
);
INSERT INTO "route" VALUES('13ff35250255b822','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('6dcc2c72423fddd3','general','[]','proposed','2026-05-02 18:40:00.000000');
INSERT INTO "route" VALUES('28708b055f2ef80c','general','[]','proposed','2026-05-03 18:40:00.000000');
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
INSERT INTO "shift_run" VALUES(1,'general','spark','2026-05-01 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-01-general.md','# general · 2026-05-01

spark · first shift, to 2026-05-01 18:40 · against an empty file · 1 note · 1 story

*Extracted by rules, with no model: a subject is only the nearest name.*

**1 increment proposed, 0 conflicts.**

## 1. Loam has a latency of 12 ms on A100.

New · Loam · section 2, Systems and tools · confidence low (hearsay alone) · change `#1`

- latency 12 ms (A100)[^1]

Story 1, from site1.example (jay).

## Sources checked

- spark: no new notes
- jay: [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 1: `relaykb review 1`

[^1]: “Loam has a latency of 12 ms on A100.” · [site1.example](https://site1.example) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=70d605e67fd1:36-72), line 4

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(2,'general','spark','2026-05-02 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-02-general.md','# general · 2026-05-02

spark · 2026-05-01 18:40 to 2026-05-02 18:40 · against version 1 · 1 note · 1 story

*Extracted by rules, with no model: a subject is only the nearest name.*

**1 increment proposed, 0 conflicts.**

## 1. Tarn has 9B parameters.

New · Tarn · section 1, Models · confidence low (hearsay alone) · change `#2`

- 9B parameters[^1]

Story 2, from site2.example (jay).

## Sources checked

- spark: no new notes
- jay: [2026-05-02-note.md](../../inbox/jay/2026-05-02-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 2: `relaykb review 2`

[^1]: “Tarn has 9B parameters.” · [site2.example](https://site2.example) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-note.md#quote=651d9956064b:36-59), line 4

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(3,'general','spark','2026-05-03 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-03-general.md','# general · 2026-05-03

spark · 2026-05-02 18:40 to 2026-05-03 18:40 · against version 2 · 1 note · 1 story

*Extracted by rules, with no model: a subject is only the nearest name.*

**1 increment proposed, 1 conflict.**

## 1. Loam has a latency of 95 ms on A100.

Contradicts · Loam · section 2, Systems and tools · confidence low (under an open flag) · change `#3`

- latency 95 ms (A100)[^1]

In the file: contradicts latency 12 ms (A100)[^2], 2026-05-01.

Rests on a disputed or faulty passage: flag `dd1e4537`.

Story 1, from [site1.example](https://site1.example) (jay), site3.example (jay).

## Conflicts

**Risk high · settle by 2026-05-06.** Loam, latency, A100: 12 ms vs 95 ms?

1. 12 ms[^2] · 2026-05-01 · [site1.example](https://site1.example)
2. 95 ms[^1] · 2026-05-03 · [site3.example](https://site3.example)

Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one. (Flag `dd1e4537`)

## Sources checked

- spark: no new notes
- jay: [2026-05-03-note.md](../../inbox/jay/2026-05-03-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 3: `relaykb review 3`
- Settle the conflict on Loam by 2026-05-06: `relaykb resolve dd1e4537`

[^1]: “Loam has a latency of 95 ms on A100.” · [site3.example](https://site3.example) · [jay, 2026-05-03](../../inbox/jay/2026-05-03-note.md#quote=ccd94f136c59:36-72), line 4
[^2]: “Loam has a latency of 12 ms on A100.” · [site1.example](https://site1.example) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=70d605e67fd1:36-72), line 4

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
INSERT INTO "story" VALUES(1,'Loam has a latency of 12 ms on A100.','Loam has a latency of 12 ms on A100.','https://site1.example','2026-05-03 00:00:00.000000','2026-05-03 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',4.287,'2026-05-03 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(2,'Tarn has 9B parameters.','Tarn has 9B parameters.','https://site2.example','2026-05-02 00:00:00.000000','2026-05-02 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.144,'2026-05-02 18:40:00.000000',NULL);
CREATE TABLE topic (
	name VARCHAR NOT NULL, 
	due_from DATETIME NOT NULL, 
	document JSON, timetables JSON, 
	PRIMARY KEY (name)
);
INSERT INTO "topic" VALUES('general','2026-05-01 00:00:00.000000','{"topic": "general", "version": 4, "cutoff": "2026-05-03T18:40:00Z", "sections": ["Models", "Systems and tools", "Research", "Industry", "Security", "Other", "Kernels"], "overview": [], "headings": {"loam": "Loam"}, "lines": [{"section": "Kernels", "entry": "loam", "subject": "Loam", "date": "2026-05-01T00:00:00Z", "score": 2.144, "sentences": [], "claims": ["13ff35250255b822"]}, {"section": "Kernels", "entry": "loam", "subject": "Loam", "date": "2026-05-03T00:00:00Z", "score": 4.287, "sentences": [{"text": "A retest.", "cites": ["28708b055f2ef80c"], "by": "bo"}], "claims": ["28708b055f2ef80c"]}], "items": [{"section": "Kernels", "entry": "loam", "claims": [{"id": "13ff35250255b822", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": "A100", "release": null, "origin": "https://site1.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "70d605e67fd17bed205d02ce99211e312085da92e5bc2b30c80b17a1feb03adf", "start": 36, "end": 72, "quote": "Loam has a latency of 12 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}], "earlier": [], "holds": null, "is_adopted": false}, {"section": "Kernels", "entry": "loam", "claims": [{"id": "28708b055f2ef80c", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "95 ms", "conditions": "A100", "release": null, "origin": "https://site3.example", "credit": null, "evidence": {"path": "inbox/jay/2026-05-03-note.md", "revision": "ccd94f136c591dd69728f7bad9f2751b44fead6469429698ccd2e2dbad090a95", "start": 36, "end": 72, "quote": "Loam has a latency of 95 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "rules"}], "earlier": [], "holds": null, "is_adopted": false}], "set_aside": [], "summaries": [], "leads": {}, "remarks": [], "editions": [{"version": 1, "at": "2026-05-01T20:40:00Z", "who": "ana", "reason": null, "subjects": ["Loam"], "kind": "patch", "restores": null, "undoes": null, "edited_by": [], "moved_by": [], "archived": 0}, {"version": 2, "at": "2026-05-02T20:40:00Z", "who": "ana", "reason": null, "subjects": ["Tarn"], "kind": "patch", "restores": null, "undoes": null, "edited_by": [], "moved_by": [], "archived": 0}, {"version": 3, "at": "2026-05-04T18:40:00Z", "who": "ana", "reason": null, "subjects": ["Loam"], "kind": "patch", "restores": null, "undoes": null, "edited_by": ["bo"], "moved_by": ["cy"], "archived": 0}, {"version": 4, "at": "2026-05-05T18:40:00Z", "who": "bo", "reason": null, "subjects": [], "kind": "revert", "restores": null, "undoes": 2, "edited_by": [], "moved_by": [], "archived": 0}], "approved_in": {"13ff35250255b822": 1, "28708b055f2ef80c": 3}, "adopted": null, "section_numbers": {}, "hand_edits": [], "last_labels": {"C": 0, "D": 0, "O": 0, "T": 0}}','[{"since": "2026-05-01T00:00:00Z", "at": ["18:40:00"], "zone": "UTC"}]');
CREATE TABLE undoing (
	decision_id INTEGER NOT NULL, 
	who VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (decision_id), 
	FOREIGN KEY(decision_id) REFERENCES decision (id)
);
INSERT INTO "undoing" VALUES(2,'bo','2026-05-05 18:40:00.000000');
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

*Extracted by rules, with no model: a subject is only the nearest name.*

*Nothing yet in 1. Models.*

## 2. Systems and tools

### Loam

| Metric | Value | Conditions | As of |
| --- | --- | --- | --- |
| latency | 12 ms[^1] | A100 | 2026-05-01 |

*Nothing yet in 3. Research, 4. Industry, 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 1, 2026-05-01 20:40, approved by ana: Loam

[^1]: “Loam has a latency of 12 ms on A100.” · [site1.example](https://site1.example) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1

<!-- written by relaykb; not evidence -->
','e6788d3d98c01fd3f6cb94383faabcf1b702bc3ef974a4ce21474dac6648816e',NULL,NULL,3);
INSERT INTO "version" VALUES('general',2,2,'# General

Version 2 · cutoff 2026-05-02 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 2 URLs · 0 open disputes

*Extracted by rules, with no model: a subject is only the nearest name.*

## 1. Models

### Tarn

| Metric | Value | As of |
| --- | --- | --- |
| parameters | 9B parameters[^1] | 2026-05-02 |

## 2. Systems and tools

### Loam

| Metric | Value | Conditions | As of |
| --- | --- | --- | --- |
| latency | 12 ms[^2] | A100 | 2026-05-01 |

*Nothing yet in 3. Research, 4. Industry, 5. Security, 6. Other.*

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
- Version 1, 2026-05-01 20:40, approved by ana: Loam

[^1]: “Tarn has 9B parameters.” · [site2.example](https://site2.example) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-note.md), line 4 · approved in version 2
[^2]: “Loam has a latency of 12 ms on A100.” · [site1.example](https://site1.example) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1

<!-- written by relaykb; not evidence -->
','ed7f36f5cc7e5625f2774d1bfd8a01401561d3ea95067924719334ba48ff223c',NULL,NULL,3);
INSERT INTO "version" VALUES('general',3,3,'# General

Version 3 · cutoff 2026-05-03 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 3 URLs · 0 open disputes

*Extracted by rules, with no model: a subject is only the nearest name.*

## 1. Models

### Tarn

| Metric | Value | As of |
| --- | --- | --- |
| parameters | 9B parameters[^1] | 2026-05-02 |

*Nothing yet in 2. Systems and tools, 3. Research, 4. Industry, 5. Security, 6. Other.*

## 7. Kernels

### Loam

- 2026-05-03 · A retest.[^2] *— bo*

| Metric | Value | Conditions | As of |
| --- | --- | --- | --- |
| latency | 12 ms[^3] | A100 | 2026-05-01 |
| latency | 95 ms[^2] | A100 | 2026-05-03 |

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 3, 2026-05-04 18:40, approved by ana: Loam (edited by bo) (moved by cy)
- Version 2, 2026-05-02 20:40, approved by ana: Tarn
- Version 1, 2026-05-01 20:40, approved by ana: Loam

[^1]: “Tarn has 9B parameters.” · [site2.example](https://site2.example) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-note.md), line 4 · approved in version 2
[^2]: “Loam has a latency of 95 ms on A100.” · [site3.example](https://site3.example) · [jay, 2026-05-03](../../inbox/jay/2026-05-03-note.md), line 4 · approved in version 3
[^3]: “Loam has a latency of 12 ms on A100.” · [site1.example](https://site1.example) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1

<!-- written by relaykb; not evidence -->
','f42a4d16078bf40ea4e01b497478c994ab9d0a8498560313dcc21314d68f390b',NULL,NULL,3);
INSERT INTO "version" VALUES('general',4,4,'# General

Version 4 · cutoff 2026-05-03 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 2 URLs · 0 open disputes

*Extracted by rules, with no model: a subject is only the nearest name.*

*Nothing yet in 1. Models, 2. Systems and tools, 3. Research, 4. Industry, 5. Security, 6. Other.*

## 7. Kernels

### Loam

- 2026-05-03 · A retest.[^1] *— bo*

| Metric | Value | Conditions | As of |
| --- | --- | --- | --- |
| latency | 12 ms[^2] | A100 | 2026-05-01 |
| latency | 95 ms[^1] | A100 | 2026-05-03 |

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 4, 2026-05-05 18:40, version 2 undone by bo
- Version 3, 2026-05-04 18:40, approved by ana: Loam (edited by bo) (moved by cy)
- Version 2, 2026-05-02 20:40, approved by ana: Tarn
- Version 1, 2026-05-01 20:40, approved by ana: Loam

[^1]: “Loam has a latency of 95 ms on A100.” · [site3.example](https://site3.example) · [jay, 2026-05-03](../../inbox/jay/2026-05-03-note.md), line 4 · approved in version 3
[^2]: “Loam has a latency of 12 ms on A100.” · [site1.example](https://site1.example) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1

<!-- written by relaykb; not evidence -->
','b04af4e9ddc1c38e6b3e84619d4463cce6247540f9bad511f14ac1ead6cb44e6',NULL,NULL,3);
CREATE TABLE viewing (
	patch_id INTEGER NOT NULL, 
	who VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (patch_id, who), 
	FOREIGN KEY(patch_id) REFERENCES patch (id)
);
INSERT INTO "viewing" VALUES(1,'ana',1);
INSERT INTO "viewing" VALUES(2,'ana',1);
INSERT INTO "viewing" VALUES(3,'ana',3);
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
CREATE INDEX ix_mention_is_wrong ON mention (is_wrong);
CREATE INDEX ix_mention_paper ON mention (paper);
CREATE INDEX ix_note_revision_date ON note_revision (date);
CREATE INDEX ix_route_topic_state_read_at ON route (topic, state, read_at);
CREATE INDEX ix_story_news_at ON story (news_at);
CREATE INDEX ix_story_rejected_at ON story (rejected_at);
CREATE INDEX ix_story_told_at ON story (told_at);
CREATE INDEX ix_story_is_fresh ON story (is_fresh);
CREATE INDEX ix_story_ranked_at ON story (ranked_at);
CREATE INDEX ix_note_item_note_id ON note_item (note_id);
CREATE INDEX ix_note_item_story ON note_item (story);
CREATE INDEX ix_note_item_origin ON note_item (origin);
CREATE INDEX ix_claim_item_id ON claim (item_id);
COMMIT;
