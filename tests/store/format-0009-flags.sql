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
INSERT INTO "change" VALUES(1,1,1,'Basalt: Basalt has a price of $10.
- price $10','{"subject": "Basalt", "key": "basalt", "story": 1, "about": "Basalt", "headline": "Basalt has a price of $10.", "tellings": [{"origin": "https://a.example/basalt", "agents": ["jay"]}], "facts": [{"claim": {"id": "73e56c0f0c61c546", "kind": "measurement", "subject": "Basalt", "metric": "price", "value": 10.0, "high": null, "unit": "$", "bound": null, "step": 1.0, "written": "$10", "conditions": null, "release": null, "origin": "https://a.example/basalt", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-basalt.md", "revision": "39a8c7f8bbcf7a5ba9d974d06cba4bae125c468acf60ac8998ec6cf533beb4d4", "start": 38, "end": 64, "quote": "Basalt has a price of $10.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-01T18:40:00Z", "section": "Industry", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(2,1,1,'Loam: Loam has a latency of 12 ms on A100.
- latency 12 ms (A100)','{"subject": "Loam", "key": "loam", "story": 2, "about": "Loam", "headline": "Loam has a latency of 12 ms on A100.", "tellings": [{"origin": "https://a.example/loam", "agents": ["jay"]}], "facts": [{"claim": {"id": "716f9b6cf65cdbbe", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": "A100", "release": null, "origin": "https://a.example/loam", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "ad8d3aa774864de17dbdecc2f8d533448a6320581fed6bd4ace80f34252da302", "start": 36, "end": 72, "quote": "Loam has a latency of 12 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-01T18:40:00Z", "section": "Systems and tools", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(3,1,1,'Osprey: Osprey has 4,100 stars.
- 4,100 stars
- “Osprey is written in Go.”','{"subject": "Osprey", "key": "osprey", "story": 3, "about": "Osprey", "headline": "Osprey has 4,100 stars.", "tellings": [{"origin": "https://a.example/osprey", "agents": ["jay"]}], "facts": [{"claim": {"id": "9724699acba5df5b", "kind": "measurement", "subject": "Osprey", "metric": "stars", "value": 4100.0, "high": null, "unit": "stars", "bound": null, "step": 1.0, "written": "4,100 stars", "conditions": null, "release": null, "origin": "https://a.example/osprey", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-osprey.md", "revision": "fdb9e297f2521bae69310cc74f82b97cad4bd2043b5490313aca43309ef5444b", "start": 38, "end": 61, "quote": "Osprey has 4,100 stars.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "3d2d9c2e3fc5c3ff", "kind": "statement", "subject": "Osprey", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://a.example/osprey", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-osprey.md", "revision": "fdb9e297f2521bae69310cc74f82b97cad4bd2043b5490313aca43309ef5444b", "start": 62, "end": 86, "quote": "Osprey is written in Go.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-01T18:40:00Z", "section": "Systems and tools", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(4,1,1,'Tarn: Tarn has 9B parameters.
- 9B parameters','{"subject": "Tarn", "key": "tarn", "story": 4, "about": "Tarn", "headline": "Tarn has 9B parameters.", "tellings": [{"origin": "https://a.example/tarn", "agents": ["jay"]}], "facts": [{"claim": {"id": "f34be3c31e025cac", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 9000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "9B parameters", "conditions": null, "release": null, "origin": "https://a.example/tarn", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-tarn.md", "revision": "afb0e3a137cc145a7b6ddf8d7ce9f4129f3d1ebc424182efe41b3a18acc9f66b", "start": 36, "end": 59, "quote": "Tarn has 9B parameters.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 2.144, "found_at": "2026-05-01T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(5,2,1,'Tarn: Tarn has 30B parameters.
- 30B parameters','{"subject": "Tarn", "key": "tarn", "story": 4, "about": "Tarn", "headline": "Tarn has 30B parameters.", "tellings": [{"origin": "https://a.example/tarn", "agents": ["jay"]}, {"origin": "https://b.example/tarn", "agents": ["jay"]}], "facts": [{"claim": {"id": "a682ad3f44897b0d", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 30000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "30B parameters", "conditions": null, "release": null, "origin": "https://b.example/tarn", "credit": null, "evidence": {"path": "inbox/jay/2026-05-02-tarn.md", "revision": "23d92f2c5527135cf0a7a9d874213b185b7a93c80599e15a6cf46adc63361f33", "start": 36, "end": 60, "quote": "Tarn has 30B parameters.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}, "relation": "new", "target": null, "reason": null, "is_agreed": false, "dismissed": {"claim": {"id": "a682ad3f44897b0d", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 30000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "30B parameters", "conditions": null, "release": null, "origin": "https://b.example/tarn", "credit": null, "evidence": {"path": "inbox/jay/2026-05-02-tarn.md", "revision": "23d92f2c5527135cf0a7a9d874213b185b7a93c80599e15a6cf46adc63361f33", "start": 36, "end": 60, "quote": "Tarn has 30B parameters.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}, "relation": "contradicts", "target": {"id": "f34be3c31e025cac", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 9000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "9B parameters", "conditions": null, "release": null, "origin": "https://a.example/tarn", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-tarn.md", "revision": "afb0e3a137cc145a7b6ddf8d7ce9f4129f3d1ebc424182efe41b3a18acc9f66b", "start": 36, "end": 59, "quote": "Tarn has 9B parameters.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "reason": null, "is_agreed": false, "dismissed": null}}], "spare": [], "confidence": {"level": "medium", "basis": "retold", "agreed": 0, "origins": 2}, "score": 4.287, "found_at": "2026-05-02T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,2,NULL);
INSERT INTO "change" VALUES(6,2,1,'Osprey: Osprey has 5,200 stars.
- 5,200 stars · Revises 4,100 stars, 2026-05-01','{"subject": "Osprey", "key": "osprey", "story": 5, "about": "Osprey", "headline": "Osprey has 5,200 stars.", "tellings": [{"origin": "https://b.example/osprey", "agents": ["jay"]}], "facts": [{"claim": {"id": "f3b5e84416b7575b", "kind": "measurement", "subject": "Osprey", "metric": "stars", "value": 5200.0, "high": null, "unit": "stars", "bound": null, "step": 1.0, "written": "5,200 stars", "conditions": null, "release": null, "origin": "https://b.example/osprey", "credit": null, "evidence": {"path": "inbox/jay/2026-05-02-osprey.md", "revision": "08e5866fface7851173774db12ef1b91b0d5826d9d3a4f68fe900e00f83534bb", "start": 38, "end": 61, "quote": "Osprey has 5,200 stars.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}, "relation": "revises", "target": {"id": "9724699acba5df5b", "kind": "measurement", "subject": "Osprey", "metric": "stars", "value": 4100.0, "high": null, "unit": "stars", "bound": null, "step": 1.0, "written": "4,100 stars", "conditions": null, "release": null, "origin": "https://a.example/osprey", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-osprey.md", "revision": "fdb9e297f2521bae69310cc74f82b97cad4bd2043b5490313aca43309ef5444b", "start": 38, "end": 61, "quote": "Osprey has 4,100 stars.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 0.758, "found_at": "2026-05-02T18:40:00Z", "section": "Systems and tools", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,2,NULL);
INSERT INTO "change" VALUES(7,3,1,'Basalt: Basalt has a price of $8.
- price $8 · Revises $10, 2026-05-01','{"subject": "Basalt", "key": "basalt", "story": 1, "about": "Basalt", "headline": "Basalt has a price of $8.", "tellings": [{"origin": "https://a.example/basalt", "agents": ["jay"]}, {"origin": "https://c.example/basalt", "agents": ["jay"]}], "facts": [{"claim": {"id": "de5df572ef98aa29", "kind": "measurement", "subject": "Basalt", "metric": "price", "value": 8.0, "high": null, "unit": "$", "bound": null, "step": 1.0, "written": "$8", "conditions": null, "release": null, "origin": "https://c.example/basalt", "credit": null, "evidence": {"path": "inbox/jay/2026-05-04-basalt.md", "revision": "1d279404b1872e892c528853deaed3a460c2ab6b93854773cb72e7cc902761a5", "start": 38, "end": 63, "quote": "Basalt has a price of $8.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-04T00:00:00Z", "model": "rules"}, "relation": "revises", "target": {"id": "73e56c0f0c61c546", "kind": "measurement", "subject": "Basalt", "metric": "price", "value": 10.0, "high": null, "unit": "$", "bound": null, "step": 1.0, "written": "$10", "conditions": null, "release": null, "origin": "https://a.example/basalt", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-basalt.md", "revision": "39a8c7f8bbcf7a5ba9d974d06cba4bae125c468acf60ac8998ec6cf533beb4d4", "start": 38, "end": 64, "quote": "Basalt has a price of $10.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "medium", "basis": "retold", "agreed": 0, "origins": 2}, "score": 4.287, "found_at": "2026-05-04T18:40:00Z", "section": "Industry", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,NULL,NULL);
INSERT INTO "change" VALUES(8,3,1,'Loam: Loam has a latency of 95 ms on A100.
- latency 95 ms (A100) · Contradicts 12 ms, 2026-05-01
Rests on a disputed or faulty passage: flag dd1e4537.','{"subject": "Loam", "key": "loam", "story": 2, "about": "Loam", "headline": "Loam has a latency of 95 ms on A100.", "tellings": [{"origin": "https://a.example/loam", "agents": ["jay"]}, {"origin": "https://c.example/loam", "agents": ["jay"]}], "facts": [{"claim": {"id": "75f32e6cdb102d7a", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "95 ms", "conditions": "A100", "release": null, "origin": "https://c.example/loam", "credit": null, "evidence": {"path": "inbox/jay/2026-05-04-loam.md", "revision": "fee32cffff4f3417e5801c6d9d13580ed27d9c6c235ee837024ec3292db28841", "start": 36, "end": 72, "quote": "Loam has a latency of 95 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-04T00:00:00Z", "model": "rules"}, "relation": "contradicts", "target": {"id": "716f9b6cf65cdbbe", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": "A100", "release": null, "origin": "https://a.example/loam", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "ad8d3aa774864de17dbdecc2f8d533448a6320581fed6bd4ace80f34252da302", "start": 36, "end": 72, "quote": "Loam has a latency of 12 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}, "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "flagged", "agreed": 0, "origins": 0}, "score": 4.287, "found_at": "2026-05-04T18:40:00Z", "section": "Systems and tools", "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "is_spent": false, "is_prose_only": false, "flags": ["dd1e4537"], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,NULL,NULL);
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
INSERT INTO "claim" VALUES('73e56c0f0c61c546',1,'measurement','Basalt','basalt','price',10.0,NULL,'$',NULL,1.0,'$10',NULL,NULL,'https://a.example/basalt',38,64,'Basalt has a price of $10.',4,NULL,0,'rules',NULL,'stated',1,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('716f9b6cf65cdbbe',2,'measurement','Loam','loam','latency',12.0,NULL,'ms',NULL,1.0,'12 ms','A100',NULL,'https://a.example/loam',36,72,'Loam has a latency of 12 ms on A100.',4,NULL,0,'rules',NULL,'stated',2,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('9724699acba5df5b',3,'measurement','Osprey','osprey','stars',4100.0,NULL,'stars',NULL,1.0,'4,100 stars',NULL,NULL,'https://a.example/osprey',38,61,'Osprey has 4,100 stars.',4,NULL,0,'rules',NULL,'stated',3,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('3d2d9c2e3fc5c3ff',3,'statement','Osprey','osprey',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://a.example/osprey',62,86,'Osprey is written in Go.',4,NULL,0,'rules',NULL,'stated',3,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('f34be3c31e025cac',4,'measurement','Tarn','tarn','parameters',9000000000.0,NULL,'parameters',NULL,1000000000.0,'9B parameters',NULL,NULL,'https://a.example/tarn',36,59,'Tarn has 9B parameters.',4,NULL,0,'rules',NULL,'stated',4,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('f3b5e84416b7575b',5,'measurement','Osprey','osprey','stars',5200.0,NULL,'stars',NULL,1.0,'5,200 stars',NULL,NULL,'https://b.example/osprey',38,61,'Osprey has 5,200 stars.',4,NULL,0,'rules',NULL,'stated',5,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('a682ad3f44897b0d',6,'measurement','Tarn','tarn','parameters',30000000000.0,NULL,'parameters',NULL,1000000000.0,'30B parameters',NULL,NULL,'https://b.example/tarn',36,60,'Tarn has 30B parameters.',4,NULL,0,'rules',NULL,'stated',6,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('de5df572ef98aa29',7,'measurement','Basalt','basalt','price',8.0,NULL,'$',NULL,1.0,'$8',NULL,NULL,'https://c.example/basalt',38,63,'Basalt has a price of $8.',4,NULL,0,'rules',NULL,'stated',7,NULL,NULL,NULL);
INSERT INTO "claim" VALUES('75f32e6cdb102d7a',8,'measurement','Loam','loam','latency',95.0,NULL,'ms',NULL,1.0,'95 ms','A100',NULL,'https://c.example/loam',36,72,'Loam has a latency of 95 ms on A100.',4,NULL,0,'rules',NULL,'stated',8,NULL,NULL,NULL);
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
INSERT INTO "decision" VALUES(1,1,1,'approved','[1, 2, 3, 4]','ana','2026-05-01 20:40:00.000000',NULL);
INSERT INTO "decision" VALUES(2,2,1,'approved','[5, 6]','ana','2026-05-03 18:40:00.000000',NULL);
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
INSERT INTO "flag" VALUES('fc4c670a','contradiction','dismissed','2026-05-02 18:40:00.000000','2026-05-03 18:40:00.000000','{"id": "fc4c670a", "kind": "contradiction", "severity": "high", "message": "Tarn, parameters: 9B parameters vs 30B parameters?", "advice": "Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one.", "cause": "two_values", "details": {"values": "9B parameters vs 30B parameters", "about": "Tarn, parameters", "about_zh": "Tarn, \u53c2\u6570\u91cf"}, "sides": [[{"id": "f34be3c31e025cac", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 9000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "9B parameters", "conditions": null, "release": null, "origin": "https://a.example/tarn", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-tarn.md", "revision": "afb0e3a137cc145a7b6ddf8d7ce9f4129f3d1ebc424182efe41b3a18acc9f66b", "start": 36, "end": 59, "quote": "Tarn has 9B parameters.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}], [{"id": "a682ad3f44897b0d", "kind": "measurement", "subject": "Tarn", "metric": "parameters", "value": 30000000000.0, "high": null, "unit": "parameters", "bound": null, "step": 1000000000.0, "written": "30B parameters", "conditions": null, "release": null, "origin": "https://b.example/tarn", "credit": null, "evidence": {"path": "inbox/jay/2026-05-02-tarn.md", "revision": "23d92f2c5527135cf0a7a9d874213b185b7a93c80599e15a6cf46adc63361f33", "start": 36, "end": 60, "quote": "Tarn has 30B parameters.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-02T00:00:00Z", "model": "rules"}]], "passages": [], "agent": "spark", "topic": "general", "streak": null, "deadline": "2026-05-05T18:40:00Z", "replaced_by": null}','ana','looked at it');
INSERT INTO "flag" VALUES('dd1e4537','contradiction','open','2026-05-04 18:40:00.000000',NULL,'{"id": "dd1e4537", "kind": "contradiction", "severity": "high", "message": "Loam, latency, A100: 12 ms vs 95 ms?", "advice": "Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one.", "cause": "two_values", "details": {"values": "12 ms vs 95 ms", "about": "Loam, latency, A100", "about_zh": "Loam, \u5ef6\u8fdf, A100"}, "sides": [[{"id": "716f9b6cf65cdbbe", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "12 ms", "conditions": "A100", "release": null, "origin": "https://a.example/loam", "credit": null, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "ad8d3aa774864de17dbdecc2f8d533448a6320581fed6bd4ace80f34252da302", "start": 36, "end": 72, "quote": "Loam has a latency of 12 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "rules"}], [{"id": "75f32e6cdb102d7a", "kind": "measurement", "subject": "Loam", "metric": "latency", "value": 95.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "written": "95 ms", "conditions": "A100", "release": null, "origin": "https://c.example/loam", "credit": null, "evidence": {"path": "inbox/jay/2026-05-04-loam.md", "revision": "fee32cffff4f3417e5801c6d9d13580ed27d9c6c235ee837024ec3292db28841", "start": 36, "end": 72, "quote": "Loam has a latency of 95 ms on A100.", "line": 4}, "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-04T00:00:00Z", "model": "rules"}]], "passages": [], "agent": "spark", "topic": "general", "streak": null, "deadline": "2026-05-07T18:40:00Z", "replaced_by": null}',NULL,NULL);
INSERT INTO "flag" VALUES('fc6734f3','silent_agent','open','2026-05-04 22:40:00.000000',NULL,'{"id": "fc6734f3", "kind": "silent_agent", "severity": "low", "message": "spark has left no note at all, in 3 days.", "advice": "Give it something to collect, or dismiss this flag.", "cause": "unused_agent", "details": {"agent": "spark", "streak": 3, "since": "2026-05-01"}, "sides": [], "passages": [], "agent": "spark", "topic": null, "streak": 3, "deadline": null, "replaced_by": null}',NULL,NULL);
INSERT INTO "flag" VALUES('609faa7b','silent_agent','open','2026-05-04 22:40:00.000000',NULL,'{"id": "609faa7b", "kind": "silent_agent", "severity": "low", "message": "tom has left no note at all, in 3 days.", "advice": "Give it something to collect, or dismiss this flag.", "cause": "unused_agent", "details": {"agent": "tom", "streak": 3, "since": "2026-05-01"}, "sides": [], "passages": [], "agent": "tom", "topic": null, "streak": 3, "deadline": null, "replaced_by": null}',NULL,NULL);
INSERT INTO "flag" VALUES('bce30d97','silent_agent','open','2026-05-04 22:40:00.000000',NULL,'{"id": "bce30d97", "kind": "silent_agent", "severity": "low", "message": "flyp has left no note at all, in 3 days.", "advice": "Give it something to collect, or dismiss this flag.", "cause": "unused_agent", "details": {"agent": "flyp", "streak": 3, "since": "2026-05-01"}, "sides": [], "passages": [], "agent": "flyp", "topic": null, "streak": 3, "deadline": null, "replaced_by": null}',NULL,NULL);
INSERT INTO "flag" VALUES('8a351179','silent_agent','open','2026-05-04 22:40:00.000000',NULL,'{"id": "8a351179", "kind": "silent_agent", "severity": "low", "message": "stephen has left no note at all, in 3 days.", "advice": "Give it something to collect, or dismiss this flag.", "cause": "unused_agent", "details": {"agent": "stephen", "streak": 3, "since": "2026-05-01"}, "sides": [], "passages": [], "agent": "stephen", "topic": null, "streak": 3, "deadline": null, "replaced_by": null}',NULL,NULL);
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
INSERT INTO "note_item" VALUES(1,1,1,38,64,'Basalt has a price of $10.','Basalt has a price of $10.','https://a.example/basalt',NULL,NULL,'Basalt',64,1,0,0);
INSERT INTO "note_item" VALUES(2,2,2,36,72,'Loam has a latency of 12 ms on A100.','Loam has a latency of 12 ms on A100.','https://a.example/loam',NULL,NULL,'Loam',72,1,0,0);
INSERT INTO "note_item" VALUES(3,3,3,38,86,'Osprey has 4,100 stars.','Osprey has 4,100 stars. Osprey is written in Go.','https://a.example/osprey',NULL,NULL,'Osprey',86,1,0,0);
INSERT INTO "note_item" VALUES(4,4,4,36,59,'Tarn has 9B parameters.','Tarn has 9B parameters.','https://a.example/tarn',NULL,NULL,'Tarn',59,1,0,0);
INSERT INTO "note_item" VALUES(5,5,5,38,61,'Osprey has 5,200 stars.','Osprey has 5,200 stars.','https://b.example/osprey',NULL,NULL,'Osprey',61,1,0,0);
INSERT INTO "note_item" VALUES(6,4,6,36,60,'Tarn has 30B parameters.','Tarn has 30B parameters.','https://b.example/tarn',NULL,NULL,'Tarn',60,1,0,0);
INSERT INTO "note_item" VALUES(7,1,7,38,63,'Basalt has a price of $8.','Basalt has a price of $8.','https://c.example/basalt',NULL,NULL,'Basalt',63,1,0,0);
INSERT INTO "note_item" VALUES(8,2,8,36,72,'Loam has a latency of 95 ms on A100.','Loam has a latency of 95 ms on A100.','https://c.example/loam',NULL,NULL,'Loam',72,1,0,0);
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
INSERT INTO "note_revision" VALUES(1,'inbox/jay/2026-05-01-basalt.md','39a8c7f8bbcf7a5ba9d974d06cba4bae125c468acf60ac8998ec6cf533beb4d4','jay','2026-05-01 00:00:00.000000','---
url: https://a.example/basalt
---
Basalt has a price of $10.
',1,0,1,1,1,0,0,1,'2 65 1798762275578333181 1798762275578333181',1);
INSERT INTO "note_revision" VALUES(2,'inbox/jay/2026-05-01-loam.md','ad8d3aa774864de17dbdecc2f8d533448a6320581fed6bd4ace80f34252da302','jay','2026-05-01 00:00:00.000000','---
url: https://a.example/loam
---
Loam has a latency of 12 ms on A100.
',1,0,1,1,1,0,0,1,'2 73 1798762275578238570 1798762275578238570',1);
INSERT INTO "note_revision" VALUES(3,'inbox/jay/2026-05-01-osprey.md','fdb9e297f2521bae69310cc74f82b97cad4bd2043b5490313aca43309ef5444b','jay','2026-05-01 00:00:00.000000','---
url: https://a.example/osprey
---
Osprey has 4,100 stars. Osprey is written in Go.
',1,0,1,1,1,0,0,1,'2 87 1798762275578373712 1798762275578373712',1);
INSERT INTO "note_revision" VALUES(4,'inbox/jay/2026-05-01-tarn.md','afb0e3a137cc145a7b6ddf8d7ce9f4129f3d1ebc424182efe41b3a18acc9f66b','jay','2026-05-01 00:00:00.000000','---
url: https://a.example/tarn
---
Tarn has 9B parameters.
',1,0,1,1,1,0,0,1,'2 60 1798762275578302115 1798762275578302115',1);
INSERT INTO "note_revision" VALUES(5,'inbox/jay/2026-05-02-osprey.md','08e5866fface7851173774db12ef1b91b0d5826d9d3a4f68fe900e00f83534bb','jay','2026-05-02 00:00:00.000000','---
url: https://b.example/osprey
---
Osprey has 5,200 stars.
',1,0,1,1,1,0,0,1,NULL,1);
INSERT INTO "note_revision" VALUES(6,'inbox/jay/2026-05-02-tarn.md','23d92f2c5527135cf0a7a9d874213b185b7a93c80599e15a6cf46adc63361f33','jay','2026-05-02 00:00:00.000000','---
url: https://b.example/tarn
---
Tarn has 30B parameters.
',1,0,1,1,1,0,0,1,NULL,1);
INSERT INTO "note_revision" VALUES(7,'inbox/jay/2026-05-04-basalt.md','1d279404b1872e892c528853deaed3a460c2ab6b93854773cb72e7cc902761a5','jay','2026-05-04 00:00:00.000000','---
url: https://c.example/basalt
---
Basalt has a price of $8.
',1,0,1,1,1,0,0,1,NULL,1);
INSERT INTO "note_revision" VALUES(8,'inbox/jay/2026-05-04-loam.md','fee32cffff4f3417e5801c6d9d13580ed27d9c6c235ee837024ec3292db28841','jay','2026-05-04 00:00:00.000000','---
url: https://c.example/loam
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
INSERT INTO "patch" VALUES(3,'general',1,2,1,'2026-05-04 18:40:00.000000');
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
INSERT INTO "reading" VALUES('general',4,1);
INSERT INTO "reading" VALUES('general',5,2);
INSERT INTO "reading" VALUES('general',6,2);
INSERT INTO "reading" VALUES('general',7,3);
INSERT INTO "reading" VALUES('general',8,3);
CREATE TABLE report (
	path VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	markdown VARCHAR NOT NULL, 
	PRIMARY KEY (path)
);
INSERT INTO "report" VALUES('organized/coordination/2026-05-02-2240.md','2026-05-02 22:40:00.000000','# Coordination · 2026-05-02 22:40

**1 flag is open: 1 at P0, 0 at P1.**

## P0: today

**Risk high · settle by 2026-05-05.** Tarn, parameters: 9B parameters vs 30B parameters?

1. 9B parameters[^1] · 2026-05-01 · [a.example](https://a.example/tarn)
2. 30B parameters[^2] · 2026-05-02 · [b.example](https://b.example/tarn)

Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one. (Flag `fc4c670a`)

## P1: this week

None.

## When there is time

None.

## Agents by day

| Agent | 05-01 | 05-02 |
| --- | --- | --- |
| spark | 1 shift | 1 shift |
| jay | 4 notes | 2 notes |
| tom | – | – |
| flyp | – | – |
| stephen | – | – |

## Proposed by the coordinator

None.

## Closed since the last report

None.

## Not read or checked

None.

[^1]: “Tarn has 9B parameters.” · [a.example](https://a.example/tarn) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-tarn.md#quote=afb0e3a137cc:36-59), line 4
[^2]: “Tarn has 30B parameters.” · [b.example](https://b.example/tarn) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-tarn.md#quote=23d92f2c5527:36-60), line 4

<!-- written by relaykb; not evidence -->
');
INSERT INTO "report" VALUES('organized/coordination/2026-05-04-2240.md','2026-05-04 22:40:00.000000','# Coordination · 2026-05-04 22:40

**5 flags are open: 1 at P0, 0 at P1.**

## P0: today

**Risk high · settle by 2026-05-07.** Loam, latency, A100: 12 ms vs 95 ms?

1. 12 ms[^1] · 2026-05-01 · [a.example](https://a.example/loam)
2. 95 ms[^2] · 2026-05-04 · [c.example](https://c.example/loam)

Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one. (Flag `dd1e4537`)

## P1: this week

None.

## When there is time

- tom has left no note at all, in 3 days. Give it something to collect, or dismiss this flag. (Flag `609faa7b`)
- stephen has left no note at all, in 3 days. Give it something to collect, or dismiss this flag. (Flag `8a351179`)
- flyp has left no note at all, in 3 days. Give it something to collect, or dismiss this flag. (Flag `bce30d97`)
- spark has left no note at all, in 3 days. Give it something to collect, or dismiss this flag. (Flag `fc6734f3`)

## Agents by day

| Agent | 05-01 | 05-02 | 05-03 | 05-04 |
| --- | --- | --- | --- | --- |
| spark | 1 shift | 1 shift | **1 missed** | 1 shift |
| jay | 4 notes | 2 notes | – | 2 notes |
| tom | – | – | – | – |
| flyp | – | – | – | – |
| stephen | – | – | – | – |

## Proposed by the coordinator

None.

## Closed since the last report

- Tarn, parameters: 9B parameters vs 30B parameters? Dismissed by ana. looked at it (Flag `fc4c670a`)

## Not read or checked

None.

[^1]: “Loam has a latency of 12 ms on A100.” · [a.example](https://a.example/loam) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=ad8d3aa77486:36-72), line 4
[^2]: “Loam has a latency of 95 ms on A100.” · [c.example](https://c.example/loam) · [jay, 2026-05-04](../../inbox/jay/2026-05-04-loam.md#quote=fee32cffff4f:36-72), line 4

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
INSERT INTO "route" VALUES('73e56c0f0c61c546','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('716f9b6cf65cdbbe','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('9724699acba5df5b','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('3d2d9c2e3fc5c3ff','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('f34be3c31e025cac','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('f3b5e84416b7575b','general','[]','proposed','2026-05-02 18:40:00.000000');
INSERT INTO "route" VALUES('a682ad3f44897b0d','general','[]','proposed','2026-05-02 18:40:00.000000');
INSERT INTO "route" VALUES('de5df572ef98aa29','general','[]','proposed','2026-05-04 18:40:00.000000');
INSERT INTO "route" VALUES('75f32e6cdb102d7a','general','[]','proposed','2026-05-04 18:40:00.000000');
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
INSERT INTO "shift_run" VALUES(1,'general','spark','2026-05-01 18:40:00.000000','done',4,4,NULL,'organized/briefs/2026-05-01-general.md','# general · 2026-05-01

spark · first shift, to 2026-05-01 18:40 · against an empty file · 4 notes · 4 stories

*Extracted by rules, with no model: a subject is only the nearest name.*

**4 increments proposed, 0 conflicts.**

## 1. Basalt has a price of \$10.

New · Basalt · section 4, Industry · confidence low (hearsay alone) · change `#1`

- price \$10[^1]

Story 1, from a.example (jay).

## 2. Loam has a latency of 12 ms on A100.

New · Loam · section 2, Systems and tools · confidence low (hearsay alone) · change `#2`

- latency 12 ms (A100)[^2]

Story 2, from a.example (jay).

## 3. Osprey has 4,100 stars.

New · Osprey · section 2, Systems and tools · confidence low (hearsay alone) · change `#3`

- 4,100 stars[^3]
- “Osprey is written in Go.”[^4]

Story 3, from a.example (jay).

## 4. Tarn has 9B parameters.

New · Tarn · section 1, Models · confidence low (hearsay alone) · change `#4`

- 9B parameters[^5]

Story 4, from a.example (jay).

## Sources checked

- spark: no new notes
- jay: [2026-05-01-basalt.md](../../inbox/jay/2026-05-01-basalt.md), [2026-05-01-loam.md](../../inbox/jay/2026-05-01-loam.md), [2026-05-01-osprey.md](../../inbox/jay/2026-05-01-osprey.md), [2026-05-01-tarn.md](../../inbox/jay/2026-05-01-tarn.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 1: `relaykb review 1`

[^1]: “Basalt has a price of \$10.” · [a.example](https://a.example/basalt) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-basalt.md#quote=39a8c7f8bbcf:38-64), line 4
[^2]: “Loam has a latency of 12 ms on A100.” · [a.example](https://a.example/loam) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=ad8d3aa77486:36-72), line 4
[^3]: “Osprey has 4,100 stars.” · [a.example](https://a.example/osprey) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-osprey.md#quote=fdb9e297f252:38-61), line 4
[^4]: “Osprey is written in Go.” · [a.example](https://a.example/osprey) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-osprey.md#quote=fdb9e297f252:62-86), line 4
[^5]: “Tarn has 9B parameters.” · [a.example](https://a.example/tarn) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-tarn.md#quote=afb0e3a137cc:36-59), line 4

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(2,'general','spark','2026-05-02 18:40:00.000000','done',2,2,NULL,'organized/briefs/2026-05-02-general.md','# general · 2026-05-02

spark · 2026-05-01 18:40 to 2026-05-02 18:40 · against version 1 · 2 notes · 2 stories

*Extracted by rules, with no model: a subject is only the nearest name.*

**2 increments proposed, 1 conflict.**

## 1. Tarn has 30B parameters.

Contradicts · Tarn · section 1, Models · confidence low (under an open flag) · change `#5`

- 30B parameters[^1]

In the file: contradicts 9B parameters[^2], 2026-05-01.

Rests on a disputed or faulty passage: flag `fc4c670a`.

Story 4, from [a.example](https://a.example/tarn) (jay), b.example (jay).

## 2. Osprey has 5,200 stars.

Revises · Osprey · section 2, Systems and tools · confidence low (hearsay alone) · change `#6`

- 5,200 stars[^3]

In the file: replaces 4,100 stars[^4], 2026-05-01.

Story 5, from b.example (jay).

## Conflicts

**Risk high · settle by 2026-05-05.** Tarn, parameters: 9B parameters vs 30B parameters?

1. 9B parameters[^2] · 2026-05-01 · [a.example](https://a.example/tarn)
2. 30B parameters[^1] · 2026-05-02 · [b.example](https://b.example/tarn)

Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one. (Flag `fc4c670a`)

## Sources checked

- spark: no new notes
- jay: [2026-05-02-osprey.md](../../inbox/jay/2026-05-02-osprey.md), [2026-05-02-tarn.md](../../inbox/jay/2026-05-02-tarn.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 2: `relaykb review 2`
- Settle the conflict on Tarn by 2026-05-05: `relaykb resolve fc4c670a`

[^1]: “Tarn has 30B parameters.” · [b.example](https://b.example/tarn) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-tarn.md#quote=23d92f2c5527:36-60), line 4
[^2]: “Tarn has 9B parameters.” · [a.example](https://a.example/tarn) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-tarn.md#quote=afb0e3a137cc:36-59), line 4
[^3]: “Osprey has 5,200 stars.” · [b.example](https://b.example/osprey) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-osprey.md#quote=08e5866fface:38-61), line 4
[^4]: “Osprey has 4,100 stars.” · [a.example](https://a.example/osprey) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-osprey.md#quote=fdb9e297f252:38-61), line 4

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(3,'general','spark','2026-05-04 18:40:00.000000','done',2,2,NULL,'organized/briefs/2026-05-04-general.md','# general · 2026-05-04

spark · 2026-05-02 18:40 to 2026-05-04 18:40 · against version 2 · 2 notes · 2 stories

*Extracted by rules, with no model: a subject is only the nearest name.*

**2 increments proposed, 1 conflict.**

## 1. Basalt has a price of \$8.

Revises · Basalt · section 4, Industry · confidence medium (2 origins tell it) · change `#7`

- price \$8[^1]

In the file: replaces price \$10[^2], 2026-05-01.

Story 1, from [a.example](https://a.example/basalt) (jay), c.example (jay).

## 2. Loam has a latency of 95 ms on A100.

Contradicts · Loam · section 2, Systems and tools · confidence low (under an open flag) · change `#8`

- latency 95 ms (A100)[^3]

In the file: contradicts latency 12 ms (A100)[^4], 2026-05-01.

Rests on a disputed or faulty passage: flag `dd1e4537`.

Story 2, from [a.example](https://a.example/loam) (jay), c.example (jay).

## Conflicts

**Risk high · settle by 2026-05-07.** Loam, latency, A100: 12 ms vs 95 ms?

1. 12 ms[^4] · 2026-05-01 · [a.example](https://a.example/loam)
2. 95 ms[^3] · 2026-05-04 · [c.example](https://c.example/loam)

Open both origins. Check that they measure the same thing on the same set-up, and prefer the first-hand one. (Flag `dd1e4537`)

## Sources checked

- spark: no new notes
- jay: [2026-05-04-basalt.md](../../inbox/jay/2026-05-04-basalt.md), [2026-05-04-loam.md](../../inbox/jay/2026-05-04-loam.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 3: `relaykb review 3`
- Settle the conflict on Loam by 2026-05-07: `relaykb resolve dd1e4537`

[^1]: “Basalt has a price of \$8.” · [c.example](https://c.example/basalt) · [jay, 2026-05-04](../../inbox/jay/2026-05-04-basalt.md#quote=1d279404b187:38-63), line 4
[^2]: “Basalt has a price of \$10.” · [a.example](https://a.example/basalt) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-basalt.md#quote=39a8c7f8bbcf:38-64), line 4
[^3]: “Loam has a latency of 95 ms on A100.” · [c.example](https://c.example/loam) · [jay, 2026-05-04](../../inbox/jay/2026-05-04-loam.md#quote=fee32cffff4f:36-72), line 4
[^4]: “Loam has a latency of 12 ms on A100.” · [a.example](https://a.example/loam) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=ad8d3aa77486:36-72), line 4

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
INSERT INTO "story" VALUES(1,'Basalt has a price of $10.','Basalt has a price of $10.','https://a.example/basalt','2026-05-04 00:00:00.000000','2026-05-04 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',4.287,'2026-05-04 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(2,'Loam has a latency of 12 ms on A100.','Loam has a latency of 12 ms on A100.','https://a.example/loam','2026-05-04 00:00:00.000000','2026-05-04 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',4.287,'2026-05-04 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(3,'Osprey has 4,100 stars.','Osprey has 4,100 stars. Osprey is written in Go.','https://a.example/osprey','2026-05-01 00:00:00.000000','2026-05-01 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',2.144,'2026-05-01 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(4,'Tarn has 9B parameters.','Tarn has 9B parameters.','https://a.example/tarn','2026-05-02 00:00:00.000000','2026-05-02 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',4.287,'2026-05-02 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(5,'Osprey has 5,200 stars.','Osprey has 5,200 stars.','https://b.example/osprey','2026-05-02 00:00:00.000000','2026-05-02 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',0.758,'2026-05-02 18:40:00.000000',NULL);
CREATE TABLE topic (
	name VARCHAR NOT NULL, 
	due_from DATETIME NOT NULL, 
	document JSON, timetables JSON, 
	PRIMARY KEY (name)
);
INSERT INTO "topic" VALUES('general','2026-05-01 00:00:00.000000','{"topic":"general","version":2,"cutoff":"2026-05-02T18:40:00Z","sections":["Models","Systems and tools","Research","Industry","Security","Other"],"headings":{"basalt":"Basalt","loam":"Loam","osprey":"Osprey","tarn":"Tarn"},"lines":[{"section":"Industry","entry":"basalt","subject":"Basalt","date":"2026-05-01T00:00:00Z","score":2.144,"sentences":[],"claims":["73e56c0f0c61c546"]},{"section":"Systems and tools","entry":"loam","subject":"Loam","date":"2026-05-01T00:00:00Z","score":2.144,"sentences":[],"claims":["716f9b6cf65cdbbe"]},{"section":"Systems and tools","entry":"osprey","subject":"Osprey","date":"2026-05-01T00:00:00Z","score":2.144,"sentences":[],"claims":["9724699acba5df5b","3d2d9c2e3fc5c3ff"]},{"section":"Models","entry":"tarn","subject":"Tarn","date":"2026-05-01T00:00:00Z","score":2.144,"sentences":[],"claims":["f34be3c31e025cac"]},{"section":"Models","entry":"tarn","subject":"Tarn","date":"2026-05-02T00:00:00Z","score":4.287,"sentences":[],"claims":["a682ad3f44897b0d"]},{"section":"Systems and tools","entry":"osprey","subject":"Osprey","date":"2026-05-02T00:00:00Z","score":0.758,"sentences":[],"claims":["f3b5e84416b7575b"]}],"items":[{"section":"Industry","entry":"basalt","claims":[{"id":"73e56c0f0c61c546","kind":"measurement","subject":"Basalt","metric":"price","value":10.0,"unit":"$","step":1.0,"written":"$10","origin":"https://a.example/basalt","evidence":{"path":"inbox/jay/2026-05-01-basalt.md","revision":"39a8c7f8bbcf7a5ba9d974d06cba4bae125c468acf60ac8998ec6cf533beb4d4","start":38,"end":64,"quote":"Basalt has a price of $10.","line":4},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"rules"}]},{"section":"Systems and tools","entry":"loam","claims":[{"id":"716f9b6cf65cdbbe","kind":"measurement","subject":"Loam","metric":"latency","value":12.0,"unit":"ms","step":1.0,"written":"12 ms","conditions":"A100","origin":"https://a.example/loam","evidence":{"path":"inbox/jay/2026-05-01-loam.md","revision":"ad8d3aa774864de17dbdecc2f8d533448a6320581fed6bd4ace80f34252da302","start":36,"end":72,"quote":"Loam has a latency of 12 ms on A100.","line":4},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"rules"}]},{"section":"Systems and tools","entry":"osprey","claims":[{"id":"f3b5e84416b7575b","kind":"measurement","subject":"Osprey","metric":"stars","value":5200.0,"unit":"stars","step":1.0,"written":"5,200 stars","origin":"https://b.example/osprey","evidence":{"path":"inbox/jay/2026-05-02-osprey.md","revision":"08e5866fface7851173774db12ef1b91b0d5826d9d3a4f68fe900e00f83534bb","start":38,"end":61,"quote":"Osprey has 5,200 stars.","line":4},"agent":"jay","date":"2026-05-02T00:00:00Z","model":"rules"}],"earlier":[{"id":"9724699acba5df5b","kind":"measurement","subject":"Osprey","metric":"stars","value":4100.0,"unit":"stars","step":1.0,"written":"4,100 stars","origin":"https://a.example/osprey","evidence":{"path":"inbox/jay/2026-05-01-osprey.md","revision":"fdb9e297f2521bae69310cc74f82b97cad4bd2043b5490313aca43309ef5444b","start":38,"end":61,"quote":"Osprey has 4,100 stars.","line":4},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"rules"}]},{"section":"Systems and tools","entry":"osprey","claims":[{"id":"3d2d9c2e3fc5c3ff","kind":"statement","subject":"Osprey","origin":"https://a.example/osprey","evidence":{"path":"inbox/jay/2026-05-01-osprey.md","revision":"fdb9e297f2521bae69310cc74f82b97cad4bd2043b5490313aca43309ef5444b","start":62,"end":86,"quote":"Osprey is written in Go.","line":4},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"rules"}]},{"section":"Models","entry":"tarn","claims":[{"id":"f34be3c31e025cac","kind":"measurement","subject":"Tarn","metric":"parameters","value":9000000000.0,"unit":"parameters","step":1000000000.0,"written":"9B parameters","origin":"https://a.example/tarn","evidence":{"path":"inbox/jay/2026-05-01-tarn.md","revision":"afb0e3a137cc145a7b6ddf8d7ce9f4129f3d1ebc424182efe41b3a18acc9f66b","start":36,"end":59,"quote":"Tarn has 9B parameters.","line":4},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"rules"}]},{"section":"Models","entry":"tarn","claims":[{"id":"a682ad3f44897b0d","kind":"measurement","subject":"Tarn","metric":"parameters","value":30000000000.0,"unit":"parameters","step":1000000000.0,"written":"30B parameters","origin":"https://b.example/tarn","evidence":{"path":"inbox/jay/2026-05-02-tarn.md","revision":"23d92f2c5527135cf0a7a9d874213b185b7a93c80599e15a6cf46adc63361f33","start":36,"end":60,"quote":"Tarn has 30B parameters.","line":4},"agent":"jay","date":"2026-05-02T00:00:00Z","model":"rules"}]}],"editions":[{"version":1,"at":"2026-05-01T20:40:00Z","who":"ana","reason":null,"subjects":["Basalt","Loam","Osprey","Tarn"]},{"version":2,"at":"2026-05-03T18:40:00Z","who":"ana","reason":null,"subjects":["Tarn","Osprey"]}],"approved_in":{"73e56c0f0c61c546":1,"716f9b6cf65cdbbe":1,"9724699acba5df5b":1,"3d2d9c2e3fc5c3ff":1,"f34be3c31e025cac":1,"a682ad3f44897b0d":2,"f3b5e84416b7575b":2}}','[{"since": "2026-05-01T00:00:00Z", "at": ["18:40:00"], "zone": "UTC"}]');
CREATE TABLE touch (
	id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	token INTEGER DEFAULT (random()) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "touch" VALUES(1,'','',7366989327912750322);
INSERT INTO "touch" VALUES(2,'note','1',2434698687048183655);
INSERT INTO "touch" VALUES(3,'note','2',-3541848483987911000);
INSERT INTO "touch" VALUES(4,'note','3',-4719557266902965463);
INSERT INTO "touch" VALUES(5,'note','4',-6068404994028424609);
INSERT INTO "touch" VALUES(6,'story','1',-6239791956320281986);
INSERT INTO "touch" VALUES(7,'story','2',-5723278391926797426);
INSERT INTO "touch" VALUES(8,'story','3',-7649457539974798675);
INSERT INTO "touch" VALUES(9,'story','4',-3954482907700400624);
INSERT INTO "touch" VALUES(10,'story','1',-5280144793608527988);
INSERT INTO "touch" VALUES(11,'story','2',7660631689079019484);
INSERT INTO "touch" VALUES(12,'story','3',-818698140198399276);
INSERT INTO "touch" VALUES(13,'story','4',-5905432322082293223);
INSERT INTO "touch" VALUES(14,'file','general',-5556420097171457893);
INSERT INTO "touch" VALUES(15,'note','5',-7059957843560128921);
INSERT INTO "touch" VALUES(16,'note','6',-5404935334333127347);
INSERT INTO "touch" VALUES(17,'story','5',-96446793061053951);
INSERT INTO "touch" VALUES(18,'story','4',-6120301618144712279);
INSERT INTO "touch" VALUES(19,'story','5',2351278202189758100);
INSERT INTO "touch" VALUES(20,'file','general',7377287781843636370);
INSERT INTO "touch" VALUES(21,'note','7',2876997631753895912);
INSERT INTO "touch" VALUES(22,'note','8',-901719246823468629);
INSERT INTO "touch" VALUES(23,'story','1',-4195763081351623816);
INSERT INTO "touch" VALUES(24,'story','2',5935182039756521724);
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

Version 1 · cutoff 2026-05-01 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 4 URLs · 0 open disputes

*Extracted by rules, with no model: a subject is only the nearest name.*

## 1. Models

### Tarn

| Metric | Value | As of |
| --- | --- | --- |
| parameters | 9B parameters[^1] | 2026-05-01 |

## 2. Systems and tools

### Loam

| Metric | Value | Conditions | As of |
| --- | --- | --- | --- |
| latency | 12 ms[^2] | A100 | 2026-05-01 |

### Osprey

- 2026-05-01 · “Osprey is written in Go.”[^3]

| Metric | Value | As of |
| --- | --- | --- |
| stars | 4,100 stars[^4] | 2026-05-01 |

*Nothing yet in 3. Research.*

## 4. Industry

### Basalt

| Metric | Value | As of |
| --- | --- | --- |
| price | \$10[^5] | 2026-05-01 |

*Nothing yet in 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 1, 2026-05-01 20:40, approved by ana: Basalt, Loam, Osprey, Tarn

[^1]: “Tarn has 9B parameters.” · [a.example](https://a.example/tarn) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-tarn.md), line 4 · approved in version 1
[^2]: “Loam has a latency of 12 ms on A100.” · [a.example](https://a.example/loam) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 4 · approved in version 1
[^3]: “Osprey is written in Go.” · [a.example](https://a.example/osprey) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-osprey.md), line 4 · approved in version 1
[^4]: “Osprey has 4,100 stars.” · [a.example](https://a.example/osprey) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-osprey.md), line 4 · approved in version 1
[^5]: “Basalt has a price of \$10.” · [a.example](https://a.example/basalt) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-basalt.md), line 4 · approved in version 1

<!-- written by relaykb; not evidence -->
','449b73c6d6ebf2ab9476182ee5870ec172e5b7dd1258c335d18a7568a7873aa4',NULL,NULL,3);
INSERT INTO "version" VALUES('general',2,2,'# General

Version 2 · cutoff 2026-05-02 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 6 URLs · 0 open disputes

*Extracted by rules, with no model: a subject is only the nearest name.*

## 1. Models

### Tarn

| Metric | Value | As of |
| --- | --- | --- |
| parameters | 9B parameters[^1] | 2026-05-01 |
| parameters | 30B parameters[^2] | 2026-05-02 |

## 2. Systems and tools

### Loam

| Metric | Value | Conditions | As of |
| --- | --- | --- | --- |
| latency | 12 ms[^3] | A100 | 2026-05-01 |

### Osprey

- 2026-05-01 · “Osprey is written in Go.”[^4]

| Metric | Value | As of |
| --- | --- | --- |
| stars | 5,200 stars[^5] (was 4,100 stars[^6] until 2026-05-02) | 2026-05-02 |

*Nothing yet in 3. Research.*

## 4. Industry

### Basalt

| Metric | Value | As of |
| --- | --- | --- |
| price | \$10[^7] | 2026-05-01 |

*Nothing yet in 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

Nothing yet.

## Trends

Nothing yet.

## Versions

- Version 2, 2026-05-03 18:40, approved by ana: Tarn, Osprey
- Version 1, 2026-05-01 20:40, approved by ana: Basalt, Loam, Osprey, Tarn

[^1]: “Tarn has 9B parameters.” · [a.example](https://a.example/tarn) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-tarn.md), line 4 · approved in version 1
[^2]: “Tarn has 30B parameters.” · [b.example](https://b.example/tarn) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-tarn.md), line 4 · approved in version 2
[^3]: “Loam has a latency of 12 ms on A100.” · [a.example](https://a.example/loam) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 4 · approved in version 1
[^4]: “Osprey is written in Go.” · [a.example](https://a.example/osprey) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-osprey.md), line 4 · approved in version 1
[^5]: “Osprey has 5,200 stars.” · [b.example](https://b.example/osprey) · [jay, 2026-05-02](../../inbox/jay/2026-05-02-osprey.md), line 4 · approved in version 2
[^6]: “Osprey has 4,100 stars.” · [a.example](https://a.example/osprey) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-osprey.md), line 4 · approved in version 1
[^7]: “Basalt has a price of \$10.” · [a.example](https://a.example/basalt) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-basalt.md), line 4 · approved in version 1

<!-- written by relaykb; not evidence -->
','abf8d694f6203071a0d76190fcde56bbe310c636182bec7ac8fb24c634930517',NULL,NULL,3);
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
CREATE INDEX ix_note_item_origin ON note_item (origin);
CREATE INDEX ix_note_item_note_id ON note_item (note_id);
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
COMMIT;
