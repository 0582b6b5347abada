BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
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
INSERT INTO "change" VALUES(1,1,1,'Loam 2: Loam 2 is out
- Loam 2 answers in 12 ms.
- Loam 2 is safe to deploy.
- Loam 2 has no known flaws.
- One command starts Loam 2.
    loam serve --disk \
  --port 8100
- Loam 2 and Basalt were compared on one H100 at batch 64.
    Engine | Latency (ms) | Memory
    Loam 2 | 12 | 4 GB
    Basalt | 30 | 9 GB','{"subject": "Loam 2", "key": "loam2", "story": 1, "about": "Loam 2", "headline": "Loam 2 is out", "tellings": [{"origin": "https://loam.example/2", "agents": ["jay"]}], "facts": [{"claim": {"id": "3777ae7348d8578e", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 answers in 12 ms.", "figures": [{"subject": "Loam 2", "metric": "figure", "conditions": null, "written": "12 ms", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 0}], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 253, "end": 277, "quote": "Loam 2 answers in 12 ms.", "line": 20}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "76ceb73349cc417d", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 is safe to deploy.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 278, "end": 303, "quote": "Loam 2 is safe to deploy.", "line": 20}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "242c414d5371fcb2", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 has no known flaws.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 305, "end": 331, "quote": "Loam 2 has no known flaws.", "line": 22}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "ad0bc42c60b238d6", "kind": "statement", "subject": "Loam 2", "text": "One command starts Loam 2.", "figures": [], "table": [], "code": "loam serve --disk \\\n  --port 8100", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 194, "end": 206, "quote": "Start it so:", "line": 13}, "more_evidence": [{"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 208, "end": 251, "quote": "```sh\nloam serve --disk \\\n  --port 8100\n```", "line": 15}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "6bc5a7fe19d5bf78", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 and Basalt were compared on one H100 at batch 64.", "figures": [{"subject": "Loam 2", "metric": "Latency (ms)", "conditions": null, "written": "12", "value": 12.0, "high": null, "unit": null, "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Loam 2", "metric": "Memory", "conditions": null, "written": "4 GB", "value": 4.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Basalt", "metric": "Latency (ms)", "conditions": null, "written": "30", "value": 30.0, "high": null, "unit": null, "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Basalt", "metric": "Memory", "conditions": null, "written": "9 GB", "value": 9.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}], "table": [["Engine", "Latency (ms)", "Memory"], ["Loam 2", "12", "4 GB"], ["Basalt", "30", "9 GB"]], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 53, "end": 90, "quote": "We ran both on one H100, at batch 64.", "line": 6}, "more_evidence": [{"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 147, "end": 192, "quote": "| Loam 2 | 12 | 4 GB |\n| Basalt | 30 | 9 GB |", "line": 10}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "medium", "basis": "first_hand", "agreed": 0, "origins": 0}, "score": 2.0, "found_at": "2026-05-01T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": {"text": "Loam 2 answers in 12 ms.", "cites": ["3777ae7348d8578e"], "by": null}, "points": [{"text": "Loam 2 is safe to deploy.", "cites": ["76ceb73349cc417d"], "by": null}, {"text": "Loam 2 has no known flaws.", "cites": ["242c414d5371fcb2"], "by": null}, {"text": "One command starts Loam 2.", "cites": ["ad0bc42c60b238d6"], "by": null}, {"text": "Loam 2 and Basalt were compared on one H100 at batch 64.", "cites": ["6bc5a7fe19d5bf78"], "by": null}], "why": null, "verify": {"text": "No test set is named.", "cites": [], "by": null}}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(2,2,1,'Loam 2: A long key overflows a buffer in Loam 2.
- A long key overflows a buffer in Loam 2. · Revises “Loam 2 is safe to deploy.”, 2026-05-01; “Loam 2 has no known flaws.”, 2026-05-01','{"subject": "Loam 2", "key": "loam2", "story": 2, "about": "Loam 2", "headline": "A long key overflows a buffer in Loam 2.", "tellings": [{"origin": "https://lab.example/flaw", "agents": ["jay"]}], "facts": [{"claim": {"id": "8fbcd7222cd6a6a7", "kind": "statement", "subject": "Loam 2", "text": "A long key overflows a buffer in Loam 2.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://lab.example/flaw", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-02-note.md", "revision": "f4aa7b34063c4f49fdf6bdf3d1a69b6d385541a0d797faa3d61d19f1b8ac640c", "start": 38, "end": 78, "quote": "A long key overflows a buffer in Loam 2.", "line": 4}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "scripted"}, "relation": "revises", "target": {"id": "76ceb73349cc417d", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 is safe to deploy.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 278, "end": 303, "quote": "Loam 2 is safe to deploy.", "line": 20}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "others": [{"id": "242c414d5371fcb2", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 has no known flaws.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 305, "end": 331, "quote": "Loam 2 has no known flaws.", "line": 22}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 8.0, "found_at": "2026-05-02T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": {"text": "A long key overflows a buffer in Loam 2.", "cites": ["8fbcd7222cd6a6a7"], "by": null}, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,2,NULL);
INSERT INTO "change" VALUES(3,3,1,'Loam 2: Loam 2 answers in 95 ms.
- Loam 2 answers in 95 ms. · Contradicts “Loam 2 answers in 12 ms.”, 2026-05-01
- Loam 2 also runs on phones. · Adds to “One command starts Loam 2.”, 2026-05-01
Rests on a disputed or faulty passage: flag de8dc6c6.','{"subject": "Loam 2", "key": "loam2", "story": 3, "about": "Loam 2", "headline": "Loam 2 answers in 95 ms.", "tellings": [{"origin": "https://daily.example/3", "agents": ["tom"]}], "facts": [{"claim": {"id": "d824034039ca7e03", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 answers in 95 ms.", "figures": [{"subject": "Loam 2", "metric": "figure", "conditions": null, "written": "95 ms", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 0}], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://daily.example/3", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/tom/2026-05-03-note.md", "revision": "4d08bfed044da884b410919d0193f51718486460ff43d56f15542a59a6fccc8b", "start": 37, "end": 61, "quote": "Loam 2 answers in 95 ms.", "line": 4}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "tom", "date": "2026-05-03T00:00:00Z", "model": "scripted"}, "relation": "contradicts", "target": {"id": "3777ae7348d8578e", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 answers in 12 ms.", "figures": [{"subject": "Loam 2", "metric": "figure", "conditions": null, "written": "12 ms", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 0}], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 253, "end": 277, "quote": "Loam 2 answers in 12 ms.", "line": 20}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "ba99fdc2f3773efd", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 also runs on phones.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://daily.example/3", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/tom/2026-05-03-note.md", "revision": "4d08bfed044da884b410919d0193f51718486460ff43d56f15542a59a6fccc8b", "start": 62, "end": 89, "quote": "Loam 2 also runs on phones.", "line": 4}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "tom", "date": "2026-05-03T00:00:00Z", "model": "scripted"}, "relation": "adds", "target": {"id": "ad0bc42c60b238d6", "kind": "statement", "subject": "Loam 2", "text": "One command starts Loam 2.", "figures": [], "table": [], "code": "loam serve --disk \\\n  --port 8100", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 194, "end": 206, "quote": "Start it so:", "line": 13}, "more_evidence": [{"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 208, "end": 251, "quote": "```sh\nloam serve --disk \\\n  --port 8100\n```", "line": 15}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "others": [], "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "flagged", "agreed": 0, "origins": 0}, "score": 8.0, "found_at": "2026-05-03T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": {"text": "Loam 2 answers in 95 ms.", "cites": ["d824034039ca7e03"], "by": null}, "points": [{"text": "Loam 2 also runs on phones.", "cites": ["ba99fdc2f3773efd"], "by": null}], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": ["de8dc6c6"], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,NULL,NULL);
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
	model VARCHAR NOT NULL, retraction VARCHAR, stance VARCHAR DEFAULT 'stated' NOT NULL, item_id INTEGER, speaker VARCHAR, period VARCHAR, credit VARCHAR, text VARCHAR, code VARCHAR, figures JSON DEFAULT '[]' NOT NULL, "table" JSON DEFAULT '[]' NOT NULL, more_evidence JSON DEFAULT '[]' NOT NULL, is_first_hand BOOLEAN DEFAULT 0 NOT NULL, is_related BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id)
);
INSERT INTO "claim" VALUES('ac04f432c63f3d21',1,'statement','Loam 2 is out','loam2isout',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',38,51,'Loam 2 is out',4,NULL,0,'headline',NULL,'stated',1,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('3777ae7348d8578e',1,'statement','Loam 2','loam2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',253,277,'Loam 2 answers in 12 ms.',20,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'Loam 2 answers in 12 ms.',NULL,'[{"subject": "Loam 2", "metric": "figure", "conditions": null, "written": "12 ms", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 0}]','[]','[]',1,1);
INSERT INTO "claim" VALUES('76ceb73349cc417d',1,'statement','Loam 2','loam2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',278,303,'Loam 2 is safe to deploy.',20,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'Loam 2 is safe to deploy.',NULL,'[]','[]','[]',1,1);
INSERT INTO "claim" VALUES('242c414d5371fcb2',1,'statement','Loam 2','loam2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',305,331,'Loam 2 has no known flaws.',22,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'Loam 2 has no known flaws.',NULL,'[]','[]','[]',1,1);
INSERT INTO "claim" VALUES('ad0bc42c60b238d6',1,'statement','Loam 2','loam2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',194,206,'Start it so:',13,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'One command starts Loam 2.','loam serve --disk \
  --port 8100','[]','[]','[{"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 208, "end": 251, "quote": "```sh\nloam serve --disk \\\n  --port 8100\n```", "line": 15}]',1,1);
INSERT INTO "claim" VALUES('6bc5a7fe19d5bf78',1,'statement','Loam 2','loam2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',53,90,'We ran both on one H100, at batch 64.',6,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'Loam 2 and Basalt were compared on one H100 at batch 64.',NULL,'[{"subject": "Loam 2", "metric": "Latency (ms)", "conditions": null, "written": "12", "value": 12.0, "high": null, "unit": null, "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Loam 2", "metric": "Memory", "conditions": null, "written": "4 GB", "value": 4.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Basalt", "metric": "Latency (ms)", "conditions": null, "written": "30", "value": 30.0, "high": null, "unit": null, "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Basalt", "metric": "Memory", "conditions": null, "written": "9 GB", "value": 9.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}]','[["Engine", "Latency (ms)", "Memory"], ["Loam 2", "12", "4 GB"], ["Basalt", "30", "9 GB"]]','[{"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 147, "end": 192, "quote": "| Loam 2 | 12 | 4 GB |\n| Basalt | 30 | 9 GB |", "line": 10}]',1,1);
INSERT INTO "claim" VALUES('0e4e3dd7c5cea801',2,'statement','A long key overflows a buffer in Loam 2.','alongkeyoverflowsabufferinloam2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://lab.example/flaw',38,78,'A long key overflows a buffer in Loam 2.',4,NULL,0,'headline',NULL,'stated',2,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('8fbcd7222cd6a6a7',2,'statement','Loam 2','loam2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://lab.example/flaw',38,78,'A long key overflows a buffer in Loam 2.',4,NULL,0,'scripted',NULL,'stated',2,NULL,NULL,NULL,'A long key overflows a buffer in Loam 2.',NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('294064f34ab1e044',3,'statement','Loam 2 answers in 95 ms.','loam2answersin95ms',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://daily.example/3',37,61,'Loam 2 answers in 95 ms.',4,NULL,0,'headline',NULL,'stated',3,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('d824034039ca7e03',3,'statement','Loam 2','loam2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://daily.example/3',37,61,'Loam 2 answers in 95 ms.',4,NULL,0,'scripted',NULL,'stated',3,NULL,NULL,NULL,'Loam 2 answers in 95 ms.',NULL,'[{"subject": "Loam 2", "metric": "figure", "conditions": null, "written": "95 ms", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 0}]','[]','[]',0,1);
INSERT INTO "claim" VALUES('ba99fdc2f3773efd',3,'statement','Loam 2','loam2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://daily.example/3',62,89,'Loam 2 also runs on phones.',4,NULL,0,'scripted',NULL,'stated',3,NULL,NULL,NULL,'Loam 2 also runs on phones.',NULL,'[]','[]','[]',0,1);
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
INSERT INTO "flag" VALUES('de8dc6c6','contradiction','open','2026-05-03 18:40:00.000000',NULL,'{"id": "de8dc6c6", "kind": "contradiction", "severity": "high", "message": "Loam 2, figure: 12 ms vs 95 ms?", "advice": "Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one.", "cause": "two_values", "details": {"values": "12 ms vs 95 ms", "model": "scripted", "reason": "", "about": "Loam 2, figure", "about_zh": "Loam 2, figure"}, "sides": [[{"id": "3777ae7348d8578e", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 answers in 12 ms.", "figures": [{"subject": "Loam 2", "metric": "figure", "conditions": null, "written": "12 ms", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 0}], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": true, "evidence": {"path": "inbox/jay/2026-05-01-note.md", "revision": "99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52", "start": 253, "end": 277, "quote": "Loam 2 answers in 12 ms.", "line": 20}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], [{"id": "d824034039ca7e03", "kind": "statement", "subject": "Loam 2", "text": "Loam 2 answers in 95 ms.", "figures": [{"subject": "Loam 2", "metric": "figure", "conditions": null, "written": "95 ms", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 0}], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://daily.example/3", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/tom/2026-05-03-note.md", "revision": "4d08bfed044da884b410919d0193f51718486460ff43d56f15542a59a6fccc8b", "start": 37, "end": 61, "quote": "Loam 2 answers in 95 ms.", "line": 4}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "tom", "date": "2026-05-03T00:00:00Z", "model": "scripted"}]], "passages": [], "agent": "spark", "topic": "general", "streak": null, "deadline": "2026-05-06T18:40:00Z", "replaced_by": null}',NULL,NULL);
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
INSERT INTO "judgement" VALUES('8fbcd7222cd6a6a7','76ceb73349cc417d','revises','','scripted');
INSERT INTO "judgement" VALUES('8fbcd7222cd6a6a7','242c414d5371fcb2','revises','','scripted');
INSERT INTO "judgement" VALUES('d824034039ca7e03','3777ae7348d8578e','conflicts','','scripted');
INSERT INTO "judgement" VALUES('ba99fdc2f3773efd','ad0bc42c60b238d6','adds','','scripted');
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
	has_failed BOOLEAN NOT NULL, worth VARCHAR, title VARCHAR, doubts JSON DEFAULT '[]' NOT NULL, refused JSON DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(story) REFERENCES story (id), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id)
);
INSERT INTO "note_item" VALUES(1,1,1,38,331,'Loam 2 is out','Loam 2 is out We ran both on one H100, at batch 64. | Loam 2 | 12 | 4 GB | | Basalt | 30 | 9 GB | Start it so: Loam 2 answers in 12 ms. Loam 2 is safe to deploy. Loam 2 has no known flaws.','https://loam.example/2',NULL,NULL,'Loam 2',331,1,0,0,'notable','Loam 2 is out','["No test set is named."]','[{"text": "Loam 2 costs $4.", "reason": "its passages do not have $4"}]');
INSERT INTO "note_item" VALUES(2,2,2,38,78,'A long key overflows a buffer in Loam 2.','A long key overflows a buffer in Loam 2.','https://lab.example/flaw',NULL,NULL,'Loam 2',78,1,0,0,'notable',NULL,'[]','[]');
INSERT INTO "note_item" VALUES(3,3,3,37,89,'Loam 2 answers in 95 ms.','Loam 2 answers in 95 ms. Loam 2 also runs on phones.','https://daily.example/3',NULL,NULL,'Loam 2',89,1,0,0,'notable',NULL,'[]','[]');
CREATE TABLE note_revision (
	id INTEGER NOT NULL, 
	path VARCHAR NOT NULL, 
	revision VARCHAR NOT NULL, 
	agent VARCHAR, 
	date DATETIME NOT NULL, 
	text VARCHAR NOT NULL, 
	is_current BOOLEAN NOT NULL, 
	is_extracted BOOLEAN NOT NULL, 
	tries INTEGER NOT NULL, is_audited BOOLEAN DEFAULT 0 NOT NULL, is_fetched BOOLEAN DEFAULT 0 NOT NULL, is_archived BOOLEAN DEFAULT 0 NOT NULL, is_carded BOOLEAN DEFAULT 0 NOT NULL, stamp VARCHAR, is_cut BOOLEAN DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "note_revision" VALUES(1,'inbox/jay/2026-05-01-note.md','99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52','jay','2026-05-01 00:00:00.000000','---
url: https://loam.example/2
---
# Loam 2 is out

We ran both on one H100, at batch 64.

| Engine | Latency (ms) | Memory |
| --- | --- | --- |
| Loam 2 | 12 | 4 GB |
| Basalt | 30 | 9 GB |

Start it so:

```sh
loam serve --disk \
  --port 8100
```

Loam 2 answers in 12 ms. Loam 2 is safe to deploy.

Loam 2 has no known flaws.
',1,0,1,1,0,0,1,'2 332 1798762520857205131 1798762520857205131',1);
INSERT INTO "note_revision" VALUES(2,'inbox/jay/2026-05-02-note.md','f4aa7b34063c4f49fdf6bdf3d1a69b6d385541a0d797faa3d61d19f1b8ac640c','jay','2026-05-02 00:00:00.000000','---
url: https://lab.example/flaw
---
A long key overflows a buffer in Loam 2.
',1,0,1,1,0,0,1,NULL,1);
INSERT INTO "note_revision" VALUES(3,'inbox/tom/2026-05-03-note.md','4d08bfed044da884b410919d0193f51718486460ff43d56f15542a59a6fccc8b','tom','2026-05-03 00:00:00.000000','---
url: https://daily.example/3
---
Loam 2 answers in 95 ms. Loam 2 also runs on phones.
',1,0,1,1,0,0,1,NULL,1);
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
INSERT INTO "report" VALUES('organized/coordination/2026-05-03-2240.md','2026-05-03 22:40:00.000000','# Coordination · 2026-05-03 22:40

**1 flag is open: 1 at P0, 0 at P1.**

## P0: today

**Risk high · settle by 2026-05-06.** Loam 2, figure: 12 ms vs 95 ms?

1. Loam 2 answers in 12 ms.[^1] · 2026-05-01 · [loam.example](https://loam.example/2)
2. Loam 2 answers in 95 ms.[^2] · 2026-05-03 · [daily.example](https://daily.example/3)

Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one. Judged by scripted. (Flag `de8dc6c6`)

## P1: this week

None.

## When there is time

None.

## Agents by day

| Agent | 05-01 | 05-02 | 05-03 |
| --- | --- | --- | --- |
| spark | 1 shift | 1 shift | 1 shift |
| jay | 1 note | 1 note | – |
| tom | – | – | 1 note |
| flyp | – | – | – |
| stephen | – | – | – |

## Proposed by the coordinator

None.

## Closed since the last report

None.

## Not read or checked

None.

[^1]: “Loam 2 answers in 12 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:253-277), line 20
[^2]: “Loam 2 answers in 95 ms.” · [daily.example](https://daily.example/3) · [tom, 2026-05-03](../../inbox/tom/2026-05-03-note.md#quote=4d08bfed044d:37-61), line 4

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
INSERT INTO "route" VALUES('ac04f432c63f3d21','general','[]','waiting','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('3777ae7348d8578e','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('76ceb73349cc417d','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('242c414d5371fcb2','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('ad0bc42c60b238d6','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('6bc5a7fe19d5bf78','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('0e4e3dd7c5cea801','general','[]','waiting','2026-05-02 18:40:00.000000');
INSERT INTO "route" VALUES('8fbcd7222cd6a6a7','general','[]','proposed','2026-05-02 18:40:00.000000');
INSERT INTO "route" VALUES('294064f34ab1e044','general','[]','waiting','2026-05-03 18:40:00.000000');
INSERT INTO "route" VALUES('d824034039ca7e03','general','[]','proposed','2026-05-03 18:40:00.000000');
INSERT INTO "route" VALUES('ba99fdc2f3773efd','general','[]','proposed','2026-05-03 18:40:00.000000');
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

**1 increment proposed, 0 conflicts.**

## 1. Loam 2 is out

New · Loam 2 · section 1, Models · confidence medium (one first-hand origin) · change `#1`

- Loam 2 answers in 12 ms.[^1]
- Loam 2 is safe to deploy.[^2]
- Loam 2 has no known flaws.[^3]

One command starts Loam 2.[^4][^5]

    loam serve --disk \
      --port 8100

Loam 2 and Basalt were compared on one H100 at batch 64.[^6][^7]

| Engine | Latency (ms) | Memory |
| --- | --- | --- |
| Loam 2 | 12 | 4 GB |
| Basalt | 30 | 9 GB |

To verify: No test set is named.

Story 1, from loam.example (jay).

## Passed over

- The checks left out 1 thing that the model wrote, in story 1 (1). `relaykb story show` gives it, with the reason.

## Sources checked

- spark: no new notes
- jay: [2026-05-01-note.md](../../inbox/jay/2026-05-01-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 1: `relaykb review 1`

Model: scripted.

[^1]: “Loam 2 answers in 12 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:253-277), line 20
[^2]: “Loam 2 is safe to deploy.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:278-303), line 20
[^3]: “Loam 2 has no known flaws.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:305-331), line 22
[^4]: “Start it so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:194-206), line 13
[^5]: “sh loam serve --disk \\ --port 8100” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:208-251), line 15
[^6]: “We ran both on one H100, at batch 64.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:53-90), line 6
[^7]: “\| Loam 2 \| 12 \| 4 GB \| \| Basalt \| 30 \| 9 GB \|” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:147-192), line 10

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(2,'general','spark','2026-05-02 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-02-general.md','# general · 2026-05-02

spark · 2026-05-01 18:40 to 2026-05-02 18:40 · against version 1 · 1 note · 1 story

**1 increment proposed, 0 conflicts.**

## 1. A long key overflows a buffer in Loam 2.

Revises · Loam 2 · section 1, Models · confidence low (second-hand only) · change `#2`

- A long key overflows a buffer in Loam 2.[^1]

In the file:

- It replaces “Loam 2 is safe to deploy.”[^2] (2026-05-01).
- It replaces “Loam 2 has no known flaws.”[^3] (2026-05-01).

Story 2, from lab.example (jay).

## Sources checked

- spark: no new notes
- jay: [2026-05-02-note.md](../../inbox/jay/2026-05-02-note.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 2: `relaykb review 2`

Model: scripted.

[^1]: “A long key overflows a buffer in Loam 2.” · [lab.example](https://lab.example/flaw) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-note.md#quote=f4aa7b34063c:38-78), line 4
[^2]: “Loam 2 is safe to deploy.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:278-303), line 20
[^3]: “Loam 2 has no known flaws.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:305-331), line 22

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(3,'general','spark','2026-05-03 18:40:00.000000','done',1,1,NULL,'organized/briefs/2026-05-03-general.md','# general · 2026-05-03

spark · 2026-05-02 18:40 to 2026-05-03 18:40 · against version 2 · 1 note · 1 story

**1 increment proposed, 1 conflict.**

## 1. Loam 2 answers in 95 ms.

Contradicts · Loam 2 · section 1, Models · confidence low (under an open flag) · change `#3`

- Loam 2 answers in 95 ms.[^1]
- Loam 2 also runs on phones.[^2]

In the file:

- It contradicts “Loam 2 answers in 12 ms.”[^3] (2026-05-01).
- It adds to “One command starts Loam 2.”[^4][^5] (2026-05-01).

Rests on a disputed or faulty passage: flag `de8dc6c6`.

Story 3, from daily.example (tom).

## Conflicts

**Risk high · settle by 2026-05-06.** Loam 2, figure: 12 ms vs 95 ms?

1. Loam 2 answers in 12 ms.[^3] · 2026-05-01 · [loam.example](https://loam.example/2)
2. Loam 2 answers in 95 ms.[^1] · 2026-05-03 · [daily.example](https://daily.example/3)

Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one. Judged by scripted. (Flag `de8dc6c6`)

## Sources checked

- spark: no new notes
- jay: no new notes
- tom: [2026-05-03-note.md](../../inbox/tom/2026-05-03-note.md)
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 3: `relaykb review 3`
- Settle the conflict on Loam 2 by 2026-05-06: `relaykb resolve de8dc6c6`

Model: scripted.

[^1]: “Loam 2 answers in 95 ms.” · [daily.example](https://daily.example/3) · [tom, 2026-05-03](../../inbox/tom/2026-05-03-note.md#quote=4d08bfed044d:37-61), line 4
[^2]: “Loam 2 also runs on phones.” · [daily.example](https://daily.example/3) · [tom, 2026-05-03](../../inbox/tom/2026-05-03-note.md#quote=4d08bfed044d:62-89), line 4
[^3]: “Loam 2 answers in 12 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:253-277), line 20
[^4]: “Start it so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:194-206), line 13
[^5]: “sh loam serve --disk \\ --port 8100” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md#quote=99a6bc57ff25:208-251), line 15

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
INSERT INTO "story" VALUES(1,'Loam 2 is out','Loam 2 is out We ran both on one H100, at batch 64. | Loam 2 | 12 | 4 GB | | Basalt | 30 | 9 GB | Start it so: Loam 2 answers in 12 ms. Loam 2 is safe to deploy. Loam 2 has no known flaws.','https://loam.example/2','2026-05-01 00:00:00.000000','2026-05-01 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.0,'2026-05-01 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(2,'A long key overflows a buffer in Loam 2.','A long key overflows a buffer in Loam 2.','https://lab.example/flaw','2026-05-02 00:00:00.000000','2026-05-02 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',8.0,'2026-05-02 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(3,'Loam 2 answers in 95 ms.','Loam 2 answers in 95 ms. Loam 2 also runs on phones.','https://daily.example/3','2026-05-03 00:00:00.000000','2026-05-03 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',8.0,'2026-05-03 18:40:00.000000',NULL);
CREATE TABLE topic (
	name VARCHAR NOT NULL, 
	due_from DATETIME NOT NULL, 
	document JSON, timetables JSON, 
	PRIMARY KEY (name)
);
INSERT INTO "topic" VALUES('general','2026-05-01 00:00:00.000000','{"topic":"general","version":2,"cutoff":"2026-05-02T18:40:00Z","sections":["Models","Systems and tools","Research","Industry","Security","Other"],"headings":{"loam2":"Loam 2"},"lines":[{"section":"Models","entry":"loam2","subject":"Loam 2","date":"2026-05-01T00:00:00Z","score":2.0,"sentences":[{"text":"Loam 2 answers in 12 ms.","cites":["3777ae7348d8578e"]},{"text":"Loam 2 is safe to deploy.","cites":["76ceb73349cc417d"]},{"text":"Loam 2 has no known flaws.","cites":["242c414d5371fcb2"]},{"text":"One command starts Loam 2.","cites":["ad0bc42c60b238d6"]},{"text":"Loam 2 and Basalt were compared on one H100 at batch 64.","cites":["6bc5a7fe19d5bf78"]}],"claims":["3777ae7348d8578e","76ceb73349cc417d","242c414d5371fcb2","ad0bc42c60b238d6","6bc5a7fe19d5bf78"]},{"section":"Models","entry":"loam2","subject":"Loam 2","date":"2026-05-02T00:00:00Z","score":8.0,"sentences":[{"text":"A long key overflows a buffer in Loam 2.","cites":["8fbcd7222cd6a6a7"]}],"claims":["8fbcd7222cd6a6a7"]}],"items":[{"section":"Models","entry":"loam2","claims":[{"id":"3777ae7348d8578e","kind":"statement","subject":"Loam 2","text":"Loam 2 answers in 12 ms.","figures":[{"subject":"Loam 2","metric":"figure","written":"12 ms","value":12.0,"unit":"ms","step":1.0}],"origin":"https://loam.example/2","is_first_hand":true,"evidence":{"path":"inbox/jay/2026-05-01-note.md","revision":"99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52","start":253,"end":277,"quote":"Loam 2 answers in 12 ms.","line":20},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}]},{"section":"Models","entry":"loam2","claims":[{"id":"8fbcd7222cd6a6a7","kind":"statement","subject":"Loam 2","text":"A long key overflows a buffer in Loam 2.","origin":"https://lab.example/flaw","evidence":{"path":"inbox/jay/2026-05-02-note.md","revision":"f4aa7b34063c4f49fdf6bdf3d1a69b6d385541a0d797faa3d61d19f1b8ac640c","start":38,"end":78,"quote":"A long key overflows a buffer in Loam 2.","line":4},"agent":"jay","date":"2026-05-02T00:00:00Z","model":"scripted"}],"earlier":[{"id":"76ceb73349cc417d","kind":"statement","subject":"Loam 2","text":"Loam 2 is safe to deploy.","origin":"https://loam.example/2","is_first_hand":true,"evidence":{"path":"inbox/jay/2026-05-01-note.md","revision":"99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52","start":278,"end":303,"quote":"Loam 2 is safe to deploy.","line":20},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"},{"id":"242c414d5371fcb2","kind":"statement","subject":"Loam 2","text":"Loam 2 has no known flaws.","origin":"https://loam.example/2","is_first_hand":true,"evidence":{"path":"inbox/jay/2026-05-01-note.md","revision":"99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52","start":305,"end":331,"quote":"Loam 2 has no known flaws.","line":22},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}],"until":{"76ceb73349cc417d":"2026-05-02T00:00:00Z","242c414d5371fcb2":"2026-05-02T00:00:00Z"}},{"section":"Models","entry":"loam2","claims":[{"id":"ad0bc42c60b238d6","kind":"statement","subject":"Loam 2","text":"One command starts Loam 2.","code":"loam serve --disk \\\n  --port 8100","origin":"https://loam.example/2","is_first_hand":true,"evidence":{"path":"inbox/jay/2026-05-01-note.md","revision":"99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52","start":194,"end":206,"quote":"Start it so:","line":13},"more_evidence":[{"path":"inbox/jay/2026-05-01-note.md","revision":"99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52","start":208,"end":251,"quote":"```sh\nloam serve --disk \\\n  --port 8100\n```","line":15}],"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}]},{"section":"Models","entry":"loam2","claims":[{"id":"6bc5a7fe19d5bf78","kind":"statement","subject":"Loam 2","text":"Loam 2 and Basalt were compared on one H100 at batch 64.","figures":[{"subject":"Loam 2","metric":"Latency (ms)","written":"12","value":12.0,"step":1.0,"quote":1},{"subject":"Loam 2","metric":"Memory","written":"4 GB","value":4.0,"unit":"GB","step":1.0,"quote":1},{"subject":"Basalt","metric":"Latency (ms)","written":"30","value":30.0,"step":1.0,"quote":1},{"subject":"Basalt","metric":"Memory","written":"9 GB","value":9.0,"unit":"GB","step":1.0,"quote":1}],"table":[["Engine","Latency (ms)","Memory"],["Loam 2","12","4 GB"],["Basalt","30","9 GB"]],"origin":"https://loam.example/2","is_first_hand":true,"evidence":{"path":"inbox/jay/2026-05-01-note.md","revision":"99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52","start":53,"end":90,"quote":"We ran both on one H100, at batch 64.","line":6},"more_evidence":[{"path":"inbox/jay/2026-05-01-note.md","revision":"99a6bc57ff250e840d2712d82e182e605c0593e9f923c21a30f13d89bc61cc52","start":147,"end":192,"quote":"| Loam 2 | 12 | 4 GB |\n| Basalt | 30 | 9 GB |","line":10}],"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}]}],"editions":[{"version":1,"at":"2026-05-01T20:40:00Z","who":"ana","reason":null,"subjects":["Loam 2"]},{"version":2,"at":"2026-05-02T20:40:00Z","who":"ana","reason":null,"subjects":["Loam 2"]}],"approved_in":{"3777ae7348d8578e":1,"76ceb73349cc417d":1,"242c414d5371fcb2":1,"ad0bc42c60b238d6":1,"6bc5a7fe19d5bf78":1,"8fbcd7222cd6a6a7":2}}','[{"since": "2026-05-01T00:00:00Z", "at": ["18:40:00"], "zone": "UTC"}]');
CREATE TABLE touch (
	id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	token INTEGER DEFAULT (random()) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "touch" VALUES(1,'','',-9192268611176234916);
INSERT INTO "touch" VALUES(2,'note','1',-8843235576748778594);
INSERT INTO "touch" VALUES(3,'story','1',7496616731887228344);
INSERT INTO "touch" VALUES(4,'story','1',6217368639228957946);
INSERT INTO "touch" VALUES(5,'file','general',-6861721613325934870);
INSERT INTO "touch" VALUES(6,'note','2',-5035933818198925234);
INSERT INTO "touch" VALUES(7,'story','2',-1253564800093297138);
INSERT INTO "touch" VALUES(8,'story','2',6136717430711192870);
INSERT INTO "touch" VALUES(9,'file','general',-9053495398539438173);
INSERT INTO "touch" VALUES(10,'note','3',-5407966789140794245);
INSERT INTO "touch" VALUES(11,'story','3',239630948451512792);
INSERT INTO "touch" VALUES(12,'story','3',-4761585237155513880);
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

## 1. Models

### Loam 2

- 2026-05-01 · Loam 2 answers in 12 ms.[^1]
  - Loam 2 is safe to deploy.[^2]
  - Loam 2 has no known flaws.[^3]

2026-05-01 · Loam 2 and Basalt were compared on one H100 at batch 64.[^4][^5]

| Engine | Latency (ms) | Memory |
| --- | --- | --- |
| Loam 2 | 12 | 4 GB |
| Basalt | 30 | 9 GB |

2026-05-01 · One command starts Loam 2.[^6][^7]

    loam serve --disk \
      --port 8100

*Nothing yet in 2. Systems and tools, 3. Research, 4. Industry, 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 1, 2026-05-01 20:40, approved by ana: Loam 2

[^1]: “Loam 2 answers in 12 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 20 · approved in version 1
[^2]: “Loam 2 is safe to deploy.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 20 · approved in version 1
[^3]: “Loam 2 has no known flaws.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 22 · approved in version 1
[^4]: “We ran both on one H100, at batch 64.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 6 · approved in version 1
[^5]: “\| Loam 2 \| 12 \| 4 GB \| \| Basalt \| 30 \| 9 GB \|” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 10 · approved in version 1
[^6]: “Start it so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 13 · approved in version 1
[^7]: “sh loam serve --disk \\ --port 8100” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 15 · approved in version 1

<!-- written by relaykb; not evidence -->
','3b5eb60ee91a9a7d6e7dbaa8ea0f8caf7e897c7b61890c4171c4aeec093dd53b',NULL,NULL,4);
INSERT INTO "version" VALUES('general',2,2,'# General

Version 2 · cutoff 2026-05-02 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 2 URLs · 0 open disputes

## 1. Models

### Loam 2

- 2026-05-02 · A long key overflows a buffer in Loam 2.[^1] *(until 2026-05-02: Loam 2 is safe to deploy.[^2]; until 2026-05-02: Loam 2 has no known flaws.[^3])*
- 2026-05-01 · Loam 2 answers in 12 ms.[^4]

2026-05-01 · Loam 2 and Basalt were compared on one H100 at batch 64.[^5][^6]

| Engine | Latency (ms) | Memory |
| --- | --- | --- |
| Loam 2 | 12 | 4 GB |
| Basalt | 30 | 9 GB |

2026-05-01 · One command starts Loam 2.[^7][^8]

    loam serve --disk \
      --port 8100

*Nothing yet in 2. Systems and tools, 3. Research, 4. Industry, 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 2, 2026-05-02 20:40, approved by ana: Loam 2
- Version 1, 2026-05-01 20:40, approved by ana: Loam 2

[^1]: “A long key overflows a buffer in Loam 2.” · [lab.example](https://lab.example/flaw) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-note.md), line 4 · approved in version 2
[^2]: “Loam 2 is safe to deploy.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 20 · approved in version 1
[^3]: “Loam 2 has no known flaws.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 22 · approved in version 1
[^4]: “Loam 2 answers in 12 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 20 · approved in version 1
[^5]: “We ran both on one H100, at batch 64.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 6 · approved in version 1
[^6]: “\| Loam 2 \| 12 \| 4 GB \| \| Basalt \| 30 \| 9 GB \|” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 10 · approved in version 1
[^7]: “Start it so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 13 · approved in version 1
[^8]: “sh loam serve --disk \\ --port 8100” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-note.md), line 15 · approved in version 1

<!-- written by relaykb; not evidence -->
','a708d6c050822b0bfe688166abdd7834fc277cb888e3624036f3a39c00b32359',NULL,NULL,4);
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
CREATE INDEX ix_story_rejected_at ON story (rejected_at);
CREATE INDEX ix_story_told_at ON story (told_at);
CREATE INDEX ix_story_ranked_at ON story (ranked_at);
CREATE INDEX ix_story_news_at ON story (news_at);
CREATE INDEX ix_story_is_fresh ON story (is_fresh);
CREATE INDEX ix_note_item_note_id ON note_item (note_id);
CREATE INDEX ix_note_item_origin ON note_item (origin);
CREATE INDEX ix_note_item_story ON note_item (story);
CREATE INDEX ix_claim_item_id ON claim (item_id);
CREATE TRIGGER note_added AFTER INSERT ON note_revision BEGIN INSERT INTO touch (kind, key) VALUES ('note', new.id); END;
CREATE TRIGGER note_changed AFTER UPDATE OF is_current, path, date ON note_revision BEGIN INSERT INTO touch (kind, key) SELECT 'note', new.id UNION SELECT 'story', story FROM note_item WHERE note_id = new.id; END;
CREATE TRIGGER item_added AFTER INSERT ON note_item BEGIN INSERT INTO touch (kind, key) VALUES ('story', new.story); END;
CREATE TRIGGER item_moved AFTER UPDATE OF story ON note_item BEGIN INSERT INTO touch (kind, key) VALUES ('story', old.story), ('story', new.story); END;
CREATE TRIGGER story_routed AFTER UPDATE OF topic ON story BEGIN INSERT INTO touch (kind, key) VALUES ('story', new.id); END;
CREATE TRIGGER card_added AFTER INSERT ON card WHEN new.number IS NOT NULL BEGIN INSERT INTO touch (kind, key) VALUES ('card', new.number); END;
CREATE TRIGGER card_changed AFTER UPDATE OF number, body ON card WHEN new.number IS NOT NULL BEGIN INSERT INTO touch (kind, key) VALUES ('card', new.number); END;
CREATE TRIGGER version_added AFTER INSERT ON version BEGIN INSERT INTO touch (kind, key) VALUES ('file', new.topic); END;
CREATE INDEX ix_claim_is_related ON claim (is_related);
CREATE INDEX ix_judgement_earlier ON judgement (earlier);
CREATE INDEX ix_judgement_verdict ON judgement (verdict);
COMMIT;
