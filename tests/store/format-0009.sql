BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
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
INSERT INTO "change" VALUES(1,1,1,'Loam: Loam has a latency of 12 ms on one H100.
- latency 12 ms','{"subject": "Loam", "key": "loam", "story": 1, "about": "Loam", "headline": "Loam has a latency of 12 ms on one H100.", "tellings": [{"origin": "https://a.example/loam", "agents": ["jay"]}], "facts": [{"claim": {"id": "c407713df5fa926c", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example/loam", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "eae54be6b931189827532b0d009a2db75bb56e37cd4ef22b35367f56816753ce", "start": 77, "end": 87, "quote": "\u5ef6\u8fdf\u4e3a 12 ms\u3002", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}], "spare": ["c55dc525b1aa459f"], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.297, "found_at": "2026-05-01T18:40:00Z", "section": "Systems and tools", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(2,2,1,'Tarn: Tarn has 9B parameters.
- 9B parameters','{"subject": "Tarn", "key": "tarn", "story": 2, "about": "Tarn", "headline": "Tarn has 9B parameters.", "tellings": [{"origin": "note:jay", "agents": ["jay"]}], "facts": [{"claim": {"id": "b9724be72aaa5348", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 9000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "9B parameters", "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-02-note.md", "credit": null, "evidence": {"path": "inbox/jay/2026-05-02-note.md", "revision": "dcff1422ab97b6fd4cde421643e0d28e8722ebc6a3d09940502268b718dba10a", "start": 0, "end": 23, "quote": "Tarn has 9B parameters.", "line": 1}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-02T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,NULL,NULL);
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
INSERT INTO "claim" VALUES('c55dc525b1aa459f',1,'measurement','Loam','loam','latency',12.0,NULL,'ms',NULL,1.0,'12 ms','H100',NULL,'https://a.example/loam',36,76,'Loam has a latency of 12 ms on one H100.',4,NULL,0,'rules',NULL,'stated',1,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('c407713df5fa926c',1,'measurement','Loam','loam','latency',12.0,NULL,'ms',NULL,1.0,'12 ms',NULL,NULL,'https://a.example/loam',77,87,'延迟为 12 ms。',4,NULL,0,'rules',NULL,'stated',1,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('b9724be72aaa5348',2,'measurement','Tarn','tarn','parameters',9000000000.0,NULL,'parameters',NULL,1000000000.0,'9B parameters',NULL,NULL,'note:inbox/jay/2026-05-02-note.md',0,23,'Tarn has 9B parameters.',1,NULL,0,'rules',NULL,'stated',2,NULL,NULL,NULL);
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
INSERT INTO "decision" VALUES(1,1,1,'approved','[1]','ana','2026-05-01 18:40:00.000000',NULL);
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
INSERT INTO "flag" VALUES('33eae49f','unverified','open','2026-05-01 18:40:00.000000',NULL,'{"id": "33eae49f", "kind": "unverified", "severity": "low", "message": "Loam, 12 ms: a benchmark result with no conditions.", "advice": "Find the test, the hardware and the baseline before comparing it with anything.", "cause": "bare_benchmark", "details": {"about": "Loam, 12 ms", "topic": "general"}, "sides": [[{"id": "c407713df5fa926c", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": null, "release": null, "origin": "https://a.example/loam", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "eae54be6b931189827532b0d009a2db75bb56e37cd4ef22b35367f56816753ce", "start": 77, "end": 87, "quote": "\u5ef6\u8fdf\u4e3a 12 ms\u3002", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}]], "passages": [], "agent": "spark", "topic": "general", "streak": null, "deadline": "2026-05-15T18:40:00Z", "replaced_by": null}',NULL,NULL);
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
INSERT INTO "note_item" VALUES(1,1,1,36,87,'Loam has a latency of 12 ms on one H100.','Loam has a latency of 12 ms on one H100. 延迟为 12 ms。','https://a.example/loam',NULL,NULL,'Loam',87,1,0,0);
INSERT INTO "note_item" VALUES(2,2,2,0,23,'Tarn has 9B parameters.','Tarn has 9B parameters.','note:inbox/jay/2026-05-02-note.md',NULL,NULL,'Tarn',23,1,0,0);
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
INSERT INTO "note_revision" VALUES(1,'inbox/jay/2026-05-01-note.md','eae54be6b931189827532b0d009a2db75bb56e37cd4ef22b35367f56816753ce','jay','2026-05-01 00:00:00.000000','---
url: https://a.example/loam
---
Loam has a latency of 12 ms on one H100. 延迟为 12 ms。
',1,0,1,0,0,0,0,0,NULL,1);
INSERT INTO "note_revision" VALUES(2,'inbox/jay/2026-05-02-note.md','dcff1422ab97b6fd4cde421643e0d28e8722ebc6a3d09940502268b718dba10a','jay','2026-05-02 00:00:00.000000','Tarn has 9B parameters.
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
INSERT INTO "route" VALUES('c55dc525b1aa459f','general','[]','spare','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('c407713df5fa926c','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('b9724be72aaa5348','general','[]','proposed','2026-05-02 18:40:00.000000');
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

## 1. Loam has a latency of 12 ms on one H100.

New · Loam · section 2, Systems and tools · confidence low (hearsay alone) · change `#1`

- latency 12 ms[^1]

Story 1, from a.example (jay).

## Unverified

- Loam, 12 ms: a benchmark result with no conditions.[^1] Find the test, the hardware and the baseline before comparing it with anything. (Flag `33eae49f`)

## Sources checked

- spark: no new notes
- jay: [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 1: `relaykb review 1`

[^1]: “延迟为 12 ms。” · [a.example](https://a.example/loam) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=eae54be6b931:77-87), line 4

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(2,'general','spark','2026-05-02 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-02-general.md','# general · 2026-05-02

spark · 2026-05-01 18:40 to 2026-05-02 18:40 · against version 1 · 1 note · 1 story

*Extracted by rules, with no model: a subject is only the nearest name.*

**1 increment proposed, 0 conflicts.**

## 1. Tarn has 9B parameters.

New · Tarn · section 1, Models · confidence low (hearsay alone) · change `#2`

- 9B parameters[^1]

Story 2, from the note itself (jay).

## Unverified

- 1 earlier flag is still open: `33eae49f`.

## Sources checked

- spark: no new notes
- jay: [2026-05-02-note.md](../../inbox/jay/2026-05-02-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 2: `relaykb review 2`

[^1]: “Tarn has 9B parameters.” · [jay, 2026-05-02](../../inbox/jay/2026-05-02-note.md#quote=dcff1422ab97:0-23), line 1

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
INSERT INTO "story" VALUES(1,'Loam has a latency of 12 ms on one H100.','Loam has a latency of 12 ms on one H100. 延迟为 12 ms。','https://a.example/loam','2026-05-01 00:00:00.000000','2026-05-01 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.297,'2026-05-01 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(2,'Tarn has 9B parameters.','Tarn has 9B parameters.','note:inbox/jay/2026-05-02-note.md','2026-05-02 00:00:00.000000','2026-05-02 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.144,'2026-05-02 18:40:00.000000',NULL);
CREATE TABLE topic (
	name VARCHAR NOT NULL, 
	due_from DATETIME NOT NULL, 
	document JSON, timetables JSON, 
	PRIMARY KEY (name)
);
INSERT INTO "topic" VALUES('general','2026-05-01 00:40:00.000000','{"topic":"general","version":1,"cutoff":"2026-05-01T18:40:00Z","sections":["Models","Systems and tools","Research","Industry","Security","Other"],"overview":[],"headings":{"loam":"Loam"},"lines":[{"section":"Systems and tools","entry":"loam","subject":"Loam","date":"2026-05-01T00:00:00Z","score":2.297,"sentences":[],"claims":["c407713df5fa926c"]}],"items":[{"section":"Systems and tools","entry":"loam","claims":[{"id":"c407713df5fa926c","kind":"measurement","subject":"Loam","metric":"latency","value":12.0,"high":null,"unit":"ms","bound":null,"step":1.0,"written":"12 ms","conditions":null,"release":null,"origin":"https://a.example/loam","credit":null,"evidence":{"path":"inbox/jay/2026-05-01-note.md","revision":"eae54be6b931189827532b0d009a2db75bb56e37cd4ef22b35367f56816753ce","start":77,"end":87,"quote":"延迟为 12 ms。","line":4},"heading":null,"is_cell":false,"retraction":null,"stance":"stated","speaker":null,"period":null,"agent":"jay","date":"2026-05-01T00:00:00Z","model":"rules"}],"earlier":[],"holds":null,"is_adopted":false}],"set_aside":[],"summaries":[],"leads":{},"remarks":[],"editions":[{"version":1,"at":"2026-05-01T18:40:00Z","who":"ana","reason":null,"subjects":["Loam"],"kind":"patch","restores":null,"undoes":null,"edited_by":[],"moved_by":[],"archived":0}],"approved_in":{"c407713df5fa926c":1},"adopted":null,"section_numbers":{},"hand_edits":[],"last_labels":{}}','[{"since": "2026-05-01T00:40:00Z", "at": ["18:40:00"], "zone": "UTC"}]');
CREATE TABLE touch (
	id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	token INTEGER DEFAULT (random()) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "touch" VALUES(1,'','',6578878384919867782);
INSERT INTO "touch" VALUES(2,'note','1',-8728179787516353737);
INSERT INTO "touch" VALUES(3,'story','1',7015499677613466023);
INSERT INTO "touch" VALUES(4,'story','1',-2451685905209618872);
INSERT INTO "touch" VALUES(5,'file','general',-1855373417371131105);
INSERT INTO "touch" VALUES(6,'note','2',7337600100573935346);
INSERT INTO "touch" VALUES(7,'story','2',-2779606528761633347);
INSERT INTO "touch" VALUES(8,'story','2',-4587915109842040652);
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

*Extracted by rules, with no model: a subject is only the nearest name.*

*Nothing yet in 1. Models.*

## 2. Systems and tools

### Loam

| Metric | Value | As of |
| --- | --- | --- |
| latency | 12 ms[^1] | 2026-05-01 |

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

- Version 1, 2026-05-01 18:40, approved by ana: Loam

[^1]: “延迟为 12 ms。” · [a.example](https://a.example/loam) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 4 · approved in version 1

<!-- written by relaykb; not evidence -->
','c73481c42e2caa30414c1469f7ed35c981c9723578ea075490556c04154abb48',NULL,NULL,3);
CREATE TABLE viewing (
	patch_id INTEGER NOT NULL, 
	who VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (patch_id, who), 
	FOREIGN KEY(patch_id) REFERENCES patch (id)
);
INSERT INTO "viewing" VALUES(1,'ana',1);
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
CREATE INDEX ix_story_told_at ON story (told_at);
CREATE INDEX ix_story_news_at ON story (news_at);
CREATE INDEX ix_story_ranked_at ON story (ranked_at);
CREATE INDEX ix_story_is_fresh ON story (is_fresh);
CREATE INDEX ix_story_rejected_at ON story (rejected_at);
CREATE INDEX ix_note_item_note_id ON note_item (note_id);
CREATE INDEX ix_note_item_story ON note_item (story);
CREATE INDEX ix_note_item_origin ON note_item (origin);
CREATE INDEX ix_claim_item_id ON claim (item_id);
CREATE TRIGGER note_added AFTER INSERT ON note_revision BEGIN INSERT INTO touch (kind, key) VALUES ('note', new.id); END;
CREATE TRIGGER note_changed AFTER UPDATE OF is_current, path, date ON note_revision BEGIN INSERT INTO touch (kind, key) SELECT 'note', new.id UNION SELECT 'story', story FROM note_item WHERE note_id = new.id; END;
CREATE TRIGGER item_added AFTER INSERT ON note_item BEGIN INSERT INTO touch (kind, key) VALUES ('story', new.story); END;
CREATE TRIGGER item_moved AFTER UPDATE OF story ON note_item BEGIN INSERT INTO touch (kind, key) VALUES ('story', old.story), ('story', new.story); END;
CREATE TRIGGER story_routed AFTER UPDATE OF topic ON story BEGIN INSERT INTO touch (kind, key) VALUES ('story', new.id); END;
CREATE TRIGGER card_added AFTER INSERT ON card WHEN new.number IS NOT NULL BEGIN INSERT INTO touch (kind, key) VALUES ('card', new.number); END;
CREATE TRIGGER card_changed AFTER UPDATE OF number, body ON card WHEN new.number IS NOT NULL BEGIN INSERT INTO touch (kind, key) VALUES ('card', new.number); END;
CREATE TRIGGER version_added AFTER INSERT ON version BEGIN INSERT INTO touch (kind, key) VALUES ('file', new.topic); END;
COMMIT;
