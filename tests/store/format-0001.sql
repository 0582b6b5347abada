BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE change (
	id INTEGER NOT NULL, 
	patch_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	increment JSON NOT NULL, 
	"conflict" VARCHAR, 
	decision_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(decision_id) REFERENCES decision (id), 
	FOREIGN KEY(patch_id) REFERENCES patch (id)
);
INSERT INTO "change" VALUES(1,1,1,'Loam
- latency 12 ms
- price $3','{"subject": "Loam", "key": "loam", "facts": [{"claim": {"id": "35d544dc604ae19e", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "b64e066523a8ab0a36393f5ed6bad7fa019231013861c2fbcedb03f85ca4d243", "start": 31, "end": 77, "quote": "Loam has a latency of 12 ms and a price of $3.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null}, {"claim": {"id": "90428fc79c84a1eb", "kind": "measurement", "subject": "Loam", "metric": "price", "value": 3.0, "high": null, "unit": "$", "bound": null, "step": 1.0, "written": "$3", "conditions": null, "release": null, "origin": "https://a.example", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "b64e066523a8ab0a36393f5ed6bad7fa019231013861c2fbcedb03f85ca4d243", "start": 31, "end": 77, "quote": "Loam has a latency of 12 ms and a price of $3.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0}, "score": 2.119, "found_at": "2026-05-01T18:40:00Z", "section": "Systems and tools", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "is_spent": false}',NULL,2);
INSERT INTO "change" VALUES(2,1,1,'Tarn
- memory 4 GB','{"subject": "Tarn", "key": "tarn", "facts": [{"claim": {"id": "e032feac590abb44", "kind": "measurement", "subject": "Tarn", "metric": "memory", "value": 4.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "written": "4 GB", "conditions": null, "release": null, "origin": "https://a.example", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "b64e066523a8ab0a36393f5ed6bad7fa019231013861c2fbcedb03f85ca4d243", "start": 79, "end": 94, "quote": "Tarn \u7684\u663e\u5b58\u4e3a 4 GB\u3002", "line": 6}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0}, "score": 1.138, "found_at": "2026-05-01T18:40:00Z", "section": "Other", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "is_spent": false}',NULL,1);
INSERT INTO "change" VALUES(3,2,1,'Loam
- latency 30 ms · Contradicts 12 ms, 2026-05-01
- price $2 · Revises $3, 2026-05-01','{"subject": "Loam", "key": "loam", "facts": [{"claim": {"id": "54ab0d54653028e5", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 30.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "30 ms", "conditions": null, "release": null, "origin": "https://b.example", "evidence": {"path": "inbox/jay/2026-05-02-note.md", "revision": "4dbeebc5b7bfc3dd51b23849aa43ef08eced2a2dd7b15d04041d53194adb6c06", "start": 31, "end": 77, "quote": "Loam has a latency of 30 ms and a price of $2.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}, "relation": "contradicts", "target": {"id": "35d544dc604ae19e", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "b64e066523a8ab0a36393f5ed6bad7fa019231013861c2fbcedb03f85ca4d243", "start": 31, "end": 77, "quote": "Loam has a latency of 12 ms and a price of $3.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "reason": null}, {"claim": {"id": "6dea97d50898fc4f", "kind": "measurement", "subject": "Loam", "metric": "price", "value": 2.0, "high": null, "unit": "$", "bound": null, "step": 1.0, "written": "$2", "conditions": null, "release": null, "origin": "https://b.example", "evidence": {"path": "inbox/jay/2026-05-02-note.md", "revision": "4dbeebc5b7bfc3dd51b23849aa43ef08eced2a2dd7b15d04041d53194adb6c06", "start": 31, "end": 77, "quote": "Loam has a latency of 30 ms and a price of $2.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}, "relation": "revises", "target": {"id": "90428fc79c84a1eb", "kind": "measurement", "subject": "Loam", "metric": "price", "value": 3.0, "high": null, "unit": "$", "bound": null, "step": 1.0, "written": "$3", "conditions": null, "release": null, "origin": "https://a.example", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "b64e066523a8ab0a36393f5ed6bad7fa019231013861c2fbcedb03f85ca4d243", "start": 31, "end": 77, "quote": "Loam has a latency of 12 ms and a price of $3.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "reason": null}], "spare": [], "confidence": {"level": "low", "basis": "flagged", "agreed": 0}, "score": 2.854, "found_at": "2026-05-02T18:40:00Z", "section": "Systems and tools", "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "is_spent": false}',NULL,NULL);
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
	model VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id)
);
INSERT INTO "claim" VALUES('35d544dc604ae19e',1,'measurement','Loam','loam','latency',12.0,NULL,'ms',NULL,1.0,'12 ms',NULL,NULL,'https://a.example',31,77,'Loam has a latency of 12 ms and a price of $3.',4,NULL,0,'rules');
INSERT INTO "claim" VALUES('90428fc79c84a1eb',1,'measurement','Loam','loam','price',3.0,NULL,'$',NULL,1.0,'$3',NULL,NULL,'https://a.example',31,77,'Loam has a latency of 12 ms and a price of $3.',4,NULL,0,'rules');
INSERT INTO "claim" VALUES('e032feac590abb44',1,'measurement','Tarn','tarn','memory',4.0,NULL,'GB',NULL,1.0,'4 GB',NULL,NULL,'https://a.example',79,94,'Tarn 的显存为 4 GB。',6,NULL,0,'rules');
INSERT INTO "claim" VALUES('54ab0d54653028e5',2,'measurement','Loam','loam','latency',30.0,NULL,'ms',NULL,1.0,'30 ms',NULL,NULL,'https://b.example',31,77,'Loam has a latency of 30 ms and a price of $2.',4,NULL,0,'rules');
INSERT INTO "claim" VALUES('6dea97d50898fc4f',2,'measurement','Loam','loam','price',2.0,NULL,'$',NULL,1.0,'$2',NULL,NULL,'https://b.example',31,77,'Loam has a latency of 30 ms and a price of $2.',4,NULL,0,'rules');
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
INSERT INTO "decision" VALUES(1,1,1,'rejected','[2]','ana','2026-05-28 18:40:00.000000','unverified');
INSERT INTO "decision" VALUES(2,1,1,'approved','[1]','ana','2026-05-28 18:40:00.000000','checked');
CREATE TABLE flag (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	subject_key VARCHAR, 
	state VARCHAR NOT NULL, 
	opened_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	body JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "flag" VALUES('d697fb9a','contradiction','loam','open','2026-05-02 18:40:00.000000',NULL,'{"id": "d697fb9a", "kind": "contradiction", "severity": "high", "message": "Loam, latency: 12 ms or 30 ms?", "sides": [[{"id": "35d544dc604ae19e", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "b64e066523a8ab0a36393f5ed6bad7fa019231013861c2fbcedb03f85ca4d243", "start": 31, "end": 77, "quote": "Loam has a latency of 12 ms and a price of $3.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}], [{"id": "54ab0d54653028e5", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 30.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "30 ms", "conditions": null, "release": null, "origin": "https://b.example", "evidence": {"path": "inbox/jay/2026-05-02-note.md", "revision": "4dbeebc5b7bfc3dd51b23849aa43ef08eced2a2dd7b15d04041d53194adb6c06", "start": 31, "end": 77, "quote": "Loam has a latency of 30 ms and a price of $2.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}]], "agent": "spark", "topic": "general", "streak": null, "deadline": "2026-05-05T18:40:00Z"}');
CREATE TABLE increment (
	run_id INTEGER NOT NULL, 
	rank INTEGER NOT NULL, 
	subject VARCHAR NOT NULL, 
	relation VARCHAR NOT NULL, 
	score FLOAT NOT NULL, 
	claim_ids JSON NOT NULL, 
	change_id INTEGER, 
	PRIMARY KEY (run_id, rank), 
	FOREIGN KEY(change_id) REFERENCES change (id), 
	FOREIGN KEY(run_id) REFERENCES shift_run (id)
);
INSERT INTO "increment" VALUES(1,1,'Loam','new',2.119,'["35d544dc604ae19e", "90428fc79c84a1eb"]',1);
INSERT INTO "increment" VALUES(1,2,'Tarn','new',1.138,'["e032feac590abb44"]',2);
INSERT INTO "increment" VALUES(2,1,'Loam','contradicts',2.854,'["54ab0d54653028e5", "6dea97d50898fc4f"]',3);
CREATE TABLE note_revision (
	id INTEGER NOT NULL, 
	path VARCHAR NOT NULL, 
	revision VARCHAR NOT NULL, 
	agent VARCHAR, 
	date DATETIME NOT NULL, 
	text VARCHAR NOT NULL, 
	is_current BOOLEAN NOT NULL, 
	is_extracted BOOLEAN NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "note_revision" VALUES(1,'inbox/jay/2026-05-01-note.md','b64e066523a8ab0a36393f5ed6bad7fa019231013861c2fbcedb03f85ca4d243','jay','2026-05-01 00:00:00.000000','---
url: https://a.example
---
Loam has a latency of 12 ms and a price of $3.

Tarn 的显存为 4 GB。
',1,1,1);
INSERT INTO "note_revision" VALUES(2,'inbox/jay/2026-05-02-note.md','4dbeebc5b7bfc3dd51b23849aa43ef08eced2a2dd7b15d04041d53194adb6c06','jay','2026-05-02 00:00:00.000000','---
url: https://b.example
---
Loam has a latency of 30 ms and a price of $2.
',1,1,1);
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
INSERT INTO "patch" VALUES(2,'general',1,1,1,'2026-05-02 18:40:00.000000');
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
CREATE TABLE route (
	claim_id VARCHAR NOT NULL, 
	topic VARCHAR, 
	linked JSON NOT NULL, 
	state VARCHAR NOT NULL, 
	read_at DATETIME, 
	PRIMARY KEY (claim_id), 
	FOREIGN KEY(claim_id) REFERENCES claim (id)
);
INSERT INTO "route" VALUES('35d544dc604ae19e','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('90428fc79c84a1eb','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('e032feac590abb44','general','[]','rejected','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('54ab0d54653028e5','general','[]','proposed','2026-05-02 18:40:00.000000');
INSERT INTO "route" VALUES('6dea97d50898fc4f','general','[]','proposed','2026-05-02 18:40:00.000000');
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

spark · first shift, to 2026-05-01 18:40 · against an empty file · 1 note read

*Extracted by rules, with no model: a subject is only the nearest name.*

**2 increments proposed, 0 conflicts.** Start with Loam.

## 1. Loam

New · section 2, Systems and tools · confidence low (hearsay alone)

- latency 12 ms; price \$3[^1]

To verify: find a first-hand source.

Origins: [a.example](https://a.example) (noted by jay).

## 2. Tarn

New · section 6, Other · confidence low (hearsay alone)

- memory 4 GB[^2]

To verify: find a first-hand source.

Origins: [a.example](https://a.example) (noted by jay).

## Conflicts

None.

## arXiv IDs

None.

## Left out

None.

## Sources checked

| Inbox | Notes | New claims for this topic | Files |
| --- | --- | --- | --- |
| spark | 0 | 0 | no new notes |
| jay | 1 | 3 | [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md) |
| tom | 0 | 0 | no new notes |
| flyp | 0 | 0 | no new notes |
| stephen | 0 | 0 | no new notes |

## Not read or checked

None.

## Next actions

- Review patch 1: `relaykb review 1`

[^1]: “Loam has a latency of 12 ms and a price of \$3.” · [a.example](https://a.example) · [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md), line 4 · jay, 2026-05-01
[^2]: “Tarn 的显存为 4 GB。” · [a.example](https://a.example) · [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md), line 6 · jay, 2026-05-01

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(2,'general','spark','2026-05-02 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-02-general.md','# general · 2026-05-02

spark · 2026-05-01 18:40 to 2026-05-02 18:40 · against version 1 · 1 note read

*Extracted by rules, with no model: a subject is only the nearest name.*

**1 increment proposed, 1 conflict.**

## 1. Loam

Contradicts · section 2, Systems and tools · confidence low (under an open conflict)

- latency 30 ms; price \$2[^1] · Contradicts 12 ms[^2], 2026-05-01 · Revises \$3[^2], 2026-05-01

To verify: settle the conflict before citing either side.

Origins: [b.example](https://b.example) (noted by jay).

## Conflicts

**Risk high · settle by 2026-05-05.** Loam, latency: 12 ms[^2] or 30 ms[^1]? Check in both origins that the set-up is the same before citing either.

## arXiv IDs

None.

## Left out

None.

## Sources checked

| Inbox | Notes | New claims for this topic | Files |
| --- | --- | --- | --- |
| spark | 0 | 0 | no new notes |
| jay | 1 | 2 | [2026-05-02-note.md](../../inbox/jay/2026-05-02-note.md) |
| tom | 0 | 0 | no new notes |
| flyp | 0 | 0 | no new notes |
| stephen | 0 | 0 | no new notes |

## Not read or checked

None.

## Next actions

- Review patch 2: `relaykb review 2`
- Settle the conflict on Loam by 2026-05-05.

[^1]: “Loam has a latency of 30 ms and a price of \$2.” · [b.example](https://b.example) · [2026-05-02-note.md](../../inbox/jay/2026-05-02-note.md), line 4 · jay, 2026-05-02
[^2]: “Loam has a latency of 12 ms and a price of \$3.” · [a.example](https://a.example) · [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md), line 4 · jay, 2026-05-01

<!-- written by relaykb; not evidence -->
');
CREATE TABLE topic (
	name VARCHAR NOT NULL, 
	due_from DATETIME NOT NULL, 
	document JSON, 
	PRIMARY KEY (name)
);
INSERT INTO "topic" VALUES('general','2026-05-01 00:00:00.000000','{"topic": "general", "version": 1, "cutoff": "2026-05-01T18:40:00Z", "sections": ["Models", "Systems and tools", "Research", "Industry", "Security", "Other"], "items": [{"section": "Systems and tools", "claims": [{"id": "35d544dc604ae19e", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "b64e066523a8ab0a36393f5ed6bad7fa019231013861c2fbcedb03f85ca4d243", "start": 31, "end": 77, "quote": "Loam has a latency of 12 ms and a price of $3.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}], "earlier": []}, {"section": "Systems and tools", "claims": [{"id": "90428fc79c84a1eb", "kind": "measurement", "subject": "Loam", "metric": "price", "value": 3.0, "high": null, "unit": "$", "bound": null, "step": 1.0, "written": "$3", "conditions": null, "release": null, "origin": "https://a.example", "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "b64e066523a8ab0a36393f5ed6bad7fa019231013861c2fbcedb03f85ca4d243", "start": 31, "end": 77, "quote": "Loam has a latency of 12 ms and a price of $3.", "line": 4}, "heading": null, "is_cell": false, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}], "earlier": []}], "summaries": [], "leads": {}, "remarks": [], "editions": [{"version": 1, "at": "2026-05-28T18:40:00Z", "who": "ana", "reason": "checked", "subjects": ["Loam"]}], "approved_in": {"35d544dc604ae19e": 1, "90428fc79c84a1eb": 1}}');
CREATE TABLE version (
	topic VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	decision_id INTEGER NOT NULL, 
	markdown VARCHAR NOT NULL, 
	seal VARCHAR NOT NULL, 
	PRIMARY KEY (topic, number), 
	FOREIGN KEY(decision_id) REFERENCES decision (id)
);
INSERT INTO "version" VALUES('general',1,2,'# General

Version 1 · cutoff 2026-05-01 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 1 URL · 0 open disputes

*Extracted by rules, with no model: a subject is only the nearest name.*

## 2. Systems and tools

### Loam

| Metric | Value | As of |
| --- | --- | --- |
| latency | 12 ms[^1] | 2026-05-01 |
| price | \$3[^1] | 2026-05-01 |

*Nothing yet in 1. Models, 3. Research, 4. Industry, 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 1, 2026-05-28 18:40, approved by ana: Loam

[^1]: “Loam has a latency of 12 ms and a price of \$3.” · [a.example](https://a.example) · [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md), line 4 · jay, 2026-05-01 · approved in version 1

<!-- written by relaykb; not evidence -->
','4aa446a9664e090ec7ed767927e4c78ff104d5baf5ef9ec2d2213dcd9516b364');
CREATE TABLE viewing (
	patch_id INTEGER NOT NULL, 
	who VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (patch_id, who), 
	FOREIGN KEY(patch_id) REFERENCES patch (id)
);
INSERT INTO "viewing" VALUES(1,'ana',1);
CREATE INDEX ix_flag_state ON flag (state);
CREATE INDEX ix_flag_subject_key ON flag (subject_key);
CREATE INDEX ix_note_revision_path ON note_revision (path);
CREATE INDEX ix_patch_is_pending ON patch (is_pending);
CREATE INDEX ix_shift_run_topic ON shift_run (topic);
CREATE INDEX ix_claim_note_id ON claim (note_id);
CREATE INDEX ix_claim_subject_key ON claim (subject_key);
CREATE INDEX ix_change_patch_id ON change (patch_id);
CREATE INDEX ix_route_topic_state ON route (topic, state);
CREATE UNIQUE INDEX one_pending_patch ON patch (topic) WHERE is_pending;
CREATE TRIGGER version_no_update BEFORE UPDATE ON version BEGIN SELECT RAISE(ABORT, 'a version is immutable'); END;
CREATE TRIGGER version_no_delete BEFORE DELETE ON version BEGIN SELECT RAISE(ABORT, 'a version is immutable'); END;
CREATE TRIGGER decision_no_update BEFORE UPDATE ON decision BEGIN SELECT RAISE(ABORT, 'a decision is immutable'); END;
CREATE TRIGGER decision_no_delete BEFORE DELETE ON decision BEGIN SELECT RAISE(ABORT, 'a decision is immutable'); END;
COMMIT;
