BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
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
INSERT INTO "change" VALUES(1,1,1,'Loam: Loam 2 is out
- Loam 2 has been released.
- Loam keeps its index on disk.
- Loam has a latency of 12 ms on one A100.
- This starts a small Loam.
    loam serve small \
  --cache ''*[disk](https://a.example)*'' \
  --port 80
- This starts a large Loam.
    loam serve large \
  --cache ''*[disk](https://a.example)*'' \
  --port 80
- Loam and Tarn on one A100.
    Engine | Throughput | Memory
    Loam | 900 tok/s | 4 GB
    Tarn | 700 tok/s | 9 GB
Opens a question: The post gives no batch size.','{"subject": "Loam", "key": "loam", "story": 1, "about": "Loam", "headline": "Loam 2 is out", "tellings": [{"origin": "https://loam.example/2", "agents": ["jay"]}], "facts": [{"claim": {"id": "3277f61975939082", "kind": "statement", "subject": "Loam", "text": "Loam 2 has been released.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 53, "end": 79, "quote": "Loam 2 was released today.", "line": 6}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "e1ec994446a531a3", "kind": "statement", "subject": "Loam", "text": "Loam keeps its index on disk.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 80, "end": 107, "quote": "It keeps its index on disk.", "line": 6}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "1dfb4eba2fd5c810", "kind": "statement", "subject": "Loam", "text": "Loam has a latency of 12 ms on one A100.", "figures": [{"subject": "Loam", "metric": "latency", "conditions": null, "written": "12 ms", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 109, "end": 131, "quote": "We tested on one A100.", "line": 8}, "more_evidence": [{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 388, "end": 430, "quote": "The latency is **12** ms, down from 30 ms.", "line": 13}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "45ae1e6c8aa724a3", "kind": "statement", "subject": "Loam", "text": "This starts a small Loam.", "figures": [], "table": [], "code": "loam serve small \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 563, "end": 645, "quote": "```sh\nloam serve small \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80\n```", "line": 22}, "more_evidence": [{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 536, "end": 561, "quote": "Start the small model so:", "line": 20}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "5cc96b325e958462", "kind": "statement", "subject": "Loam", "text": "This starts a large Loam.", "figures": [], "table": [], "code": "loam serve large \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 674, "end": 756, "quote": "```sh\nloam serve large \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80\n```", "line": 30}, "more_evidence": [{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 647, "end": 672, "quote": "Start the large model so:", "line": 28}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}, {"claim": {"id": "73000bed57b1d1d6", "kind": "statement", "subject": "Loam", "text": "Loam and Tarn on one A100.", "figures": [{"subject": "Loam", "metric": "Throughput", "conditions": null, "written": "900 tok/s", "value": 900.0, "high": null, "unit": "tok/s", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Loam", "metric": "Memory", "conditions": null, "written": "4 GB", "value": 4.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Tarn", "metric": "Throughput", "conditions": null, "written": "700 tok/s", "value": 700.0, "high": null, "unit": "tok/s", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Tarn", "metric": "Memory", "conditions": null, "written": "9 GB", "value": 9.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}], "table": [["Engine", "Throughput", "Memory"], ["Loam", "900 tok/s", "4 GB"], ["Tarn", "700 tok/s", "9 GB"]], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 109, "end": 131, "quote": "We tested on one A100.", "line": 8}, "more_evidence": [{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 479, "end": 534, "quote": "| Loam | 900 tok/s | 4 GB |\n| Tarn | 700 tok/s | 9 GB |", "line": 17}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "medium", "basis": "first_hand", "agreed": 0, "origins": 0}, "score": 3.364, "found_at": "2026-05-01T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": {"text": "Loam 2 has been released.", "cites": ["3277f61975939082"], "by": null}, "points": [{"text": "Loam keeps its index on disk.", "cites": ["e1ec994446a531a3"], "by": null}, {"text": "Loam has a latency of 12 ms on one A100.", "cites": ["1dfb4eba2fd5c810"], "by": null}, {"text": "This starts a small Loam.", "cites": ["45ae1e6c8aa724a3"], "by": null}, {"text": "This starts a large Loam.", "cites": ["5cc96b325e958462"], "by": null}, {"text": "Loam and Tarn on one A100.", "cites": ["73000bed57b1d1d6"], "by": null}], "why": null, "verify": null}, "lead": null, "overview": [], "overview_at": null, "present": {}, "columns": [], "event": null, "corrected": [], "questions": [{"key": "672850c85dbd4510", "text": "The post gives no batch size.", "by": null}], "replies": [], "is_thin": false, "is_spent": false, "overtaken": {"facts": {}, "sentences": {}}, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,1,NULL);
INSERT INTO "change" VALUES(2,2,1,'Osprey: Osprey is a tool for birds.
- Osprey is a tool for birds.','{"subject": "Osprey", "key": "osprey", "story": 2, "about": "Osprey", "headline": "Osprey is a tool for birds.", "tellings": [{"origin": "note:jay", "agents": ["jay"]}], "facts": [{"claim": {"id": "3b29c5a56b030249", "kind": "statement", "subject": "Osprey", "text": "Osprey is a tool for birds.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-03-birds-moved.md", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-03-birds-moved.md", "revision": "5082eb061af528263e16e19cba4334de52454e13653a44d667f21c1b44596360", "start": 0, "end": 27, "quote": "Osprey is a tool for birds.", "line": 1}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 3.364, "found_at": "2026-05-03T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": {"text": "Osprey is a tool for birds.", "cites": ["3b29c5a56b030249"], "by": null}, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "overview_at": null, "present": {}, "columns": [], "event": null, "corrected": [], "questions": [], "replies": [], "is_thin": false, "is_spent": false, "overtaken": {"facts": {}, "sentences": {}}, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,2,NULL);
INSERT INTO "change" VALUES(3,2,1,'Tarn: Tarn is free software.
- Tarn is free software.','{"subject": "Tarn", "key": "tarn", "story": 3, "about": "Tarn", "headline": "Tarn is free software.", "tellings": [{"origin": "note:jay", "agents": ["jay"]}], "facts": [{"claim": {"id": "f8d2fe09bce36817", "kind": "statement", "subject": "Tarn", "text": "Tarn is free software.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-03-free-moved.md", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-03-free-moved.md", "revision": "93115ddabedba95a86f3a8a18c530ac8a0d44606c275d848d71622ca25b7f721", "start": 0, "end": 22, "quote": "Tarn is free software.", "line": 1}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 3.364, "found_at": "2026-05-03T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": {"text": "Tarn is free software.", "cites": ["f8d2fe09bce36817"], "by": null}, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "overview_at": null, "present": {}, "columns": [], "event": null, "corrected": [], "questions": [], "replies": [], "is_thin": false, "is_spent": false, "overtaken": {"facts": {}, "sentences": {}}, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,2,NULL);
INSERT INTO "change" VALUES(4,3,1,'','{"subject": "", "key": "", "story": null, "about": null, "headline": null, "tellings": [], "facts": [], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 0.0, "found_at": "2026-05-03T21:40:00Z", "section": null, "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "overview_at": null, "present": {}, "columns": [], "event": null, "corrected": [], "questions": [], "replies": [], "is_thin": false, "is_spent": false, "overtaken": {"facts": {}, "sentences": {}}, "is_prose_only": false, "flags": [], "motion": null, "own": {"kind": "revert", "edit": null, "saved": null, "state": {"topic": "general", "version": 2, "cutoff": "2026-05-03T18:40:00Z", "sections": ["Models"], "overview": [], "overview_at": null, "headings": {"loam": "Loam", "osprey": "Osprey"}, "present": {}, "columns": [], "events": [], "corrected": [], "is_thin": false, "lines": [{"section": "Models", "entry": "loam", "subject": "Loam", "date": "2026-05-01T00:00:00Z", "score": 3.364, "sentences": [{"text": "Loam 2 has been released.", "cites": ["3277f61975939082"], "by": null}, {"text": "Loam keeps its index on disk.", "cites": ["e1ec994446a531a3"], "by": null}, {"text": "Loam has a latency of 12 ms on one A100.", "cites": ["1dfb4eba2fd5c810"], "by": null}, {"text": "This starts a small Loam.", "cites": ["45ae1e6c8aa724a3"], "by": null}, {"text": "This starts a large Loam.", "cites": ["5cc96b325e958462"], "by": null}, {"text": "Loam and Tarn on one A100.", "cites": ["73000bed57b1d1d6"], "by": null}], "claims": ["3277f61975939082", "e1ec994446a531a3", "1dfb4eba2fd5c810", "45ae1e6c8aa724a3", "5cc96b325e958462", "73000bed57b1d1d6"]}, {"section": "Models", "entry": "osprey", "subject": "Osprey", "date": "2026-05-03T00:00:00Z", "score": 3.364, "sentences": [{"text": "Osprey is a tool for birds.", "cites": ["3b29c5a56b030249"], "by": null}], "claims": ["3b29c5a56b030249"]}], "items": [{"section": "Models", "entry": "loam", "claims": [{"id": "3277f61975939082", "kind": "statement", "subject": "Loam", "text": "Loam 2 has been released.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 53, "end": 79, "quote": "Loam 2 was released today.", "line": 6}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "until": {}, "holds": null, "is_adopted": false}, {"section": "Models", "entry": "loam", "claims": [{"id": "e1ec994446a531a3", "kind": "statement", "subject": "Loam", "text": "Loam keeps its index on disk.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 80, "end": 107, "quote": "It keeps its index on disk.", "line": 6}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "until": {}, "holds": null, "is_adopted": false}, {"section": "Models", "entry": "loam", "claims": [{"id": "1dfb4eba2fd5c810", "kind": "statement", "subject": "Loam", "text": "Loam has a latency of 12 ms on one A100.", "figures": [{"subject": "Loam", "metric": "latency", "conditions": null, "written": "12 ms", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 109, "end": 131, "quote": "We tested on one A100.", "line": 8}, "more_evidence": [{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 388, "end": 430, "quote": "The latency is **12** ms, down from 30 ms.", "line": 13}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "until": {}, "holds": null, "is_adopted": false}, {"section": "Models", "entry": "loam", "claims": [{"id": "45ae1e6c8aa724a3", "kind": "statement", "subject": "Loam", "text": "This starts a small Loam.", "figures": [], "table": [], "code": "loam serve small \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 563, "end": 645, "quote": "```sh\nloam serve small \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80\n```", "line": 22}, "more_evidence": [{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 536, "end": 561, "quote": "Start the small model so:", "line": 20}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "until": {}, "holds": null, "is_adopted": false}, {"section": "Models", "entry": "loam", "claims": [{"id": "5cc96b325e958462", "kind": "statement", "subject": "Loam", "text": "This starts a large Loam.", "figures": [], "table": [], "code": "loam serve large \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80", "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 674, "end": 756, "quote": "```sh\nloam serve large \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80\n```", "line": 30}, "more_evidence": [{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 647, "end": 672, "quote": "Start the large model so:", "line": 28}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "until": {}, "holds": null, "is_adopted": false}, {"section": "Models", "entry": "loam", "claims": [{"id": "73000bed57b1d1d6", "kind": "statement", "subject": "Loam", "text": "Loam and Tarn on one A100.", "figures": [{"subject": "Loam", "metric": "Throughput", "conditions": null, "written": "900 tok/s", "value": 900.0, "high": null, "unit": "tok/s", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Loam", "metric": "Memory", "conditions": null, "written": "4 GB", "value": 4.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Tarn", "metric": "Throughput", "conditions": null, "written": "700 tok/s", "value": 700.0, "high": null, "unit": "tok/s", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Tarn", "metric": "Memory", "conditions": null, "written": "9 GB", "value": 9.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}], "table": [["Engine", "Throughput", "Memory"], ["Loam", "900 tok/s", "4 GB"], ["Tarn", "700 tok/s", "9 GB"]], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "https://loam.example/2", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 109, "end": 131, "quote": "We tested on one A100.", "line": 8}, "more_evidence": [{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 479, "end": 534, "quote": "| Loam | 900 tok/s | 4 GB |\n| Tarn | 700 tok/s | 9 GB |", "line": 17}], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-01T00:00:00Z", "model": "scripted"}], "earlier": [], "until": {}, "holds": null, "is_adopted": false}, {"section": "Models", "entry": "osprey", "claims": [{"id": "3b29c5a56b030249", "kind": "statement", "subject": "Osprey", "text": "Osprey is a tool for birds.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-03-birds-moved.md", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-03-birds-moved.md", "revision": "5082eb061af528263e16e19cba4334de52454e13653a44d667f21c1b44596360", "start": 0, "end": 27, "quote": "Osprey is a tool for birds.", "line": 1}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "scripted"}], "earlier": [], "until": {}, "holds": null, "is_adopted": false}], "set_aside": [], "summaries": [], "leads": {}, "remarks": [{"label": "O1", "sides": [["3277f61975939082"]], "since": "2026-05-01T20:40:00Z", "motion": null, "closed_at": null, "closing": null, "question": {"key": "672850c85dbd4510", "text": "The post gives no batch size.", "by": null}, "reply": null}], "editions": [], "approved_in": {"3277f61975939082": 1, "e1ec994446a531a3": 1, "1dfb4eba2fd5c810": 1, "45ae1e6c8aa724a3": 1, "5cc96b325e958462": 1, "73000bed57b1d1d6": 1, "3b29c5a56b030249": 2}, "adopted": null, "section_numbers": {}, "hand_edits": [], "last_labels": {"C": 0, "D": 0, "O": 1, "T": 0}}, "undoes": 2, "taken": {"3": "Tarn"}}, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,3,NULL);
INSERT INTO "change" VALUES(5,4,1,'Tarn: Tarn is free software.
- Tarn is free software.','{"subject": "Tarn", "key": "tarn", "story": 3, "about": "Tarn", "headline": "Tarn is free software.", "tellings": [{"origin": "note:jay", "agents": ["jay"]}], "facts": [{"claim": {"id": "f8d2fe09bce36817", "kind": "statement", "subject": "Tarn", "text": "Tarn is free software.", "figures": [], "table": [], "code": null, "metric": null, "value": null, "high": null, "unit": null, "bound": null, "step": null, "written": null, "conditions": null, "release": null, "origin": "note:inbox/jay/2026-05-03-free-moved.md", "credit": null, "is_first_hand": false, "evidence": {"path": "inbox/jay/2026-05-03-free-moved.md", "revision": "93115ddabedba95a86f3a8a18c530ac8a0d44606c275d848d71622ca25b7f721", "start": 0, "end": 22, "quote": "Tarn is free software.", "line": 1}, "more_evidence": [], "heading": null, "is_cell": false, "retraction": null, "stance": "stated", "speaker": null, "period": null, "agent": "jay", "date": "2026-05-03T00:00:00Z", "model": "scripted"}, "relation": "new", "target": null, "others": [], "reason": null, "is_agreed": false, "dismissed": null}], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 3.364, "found_at": "2026-05-03T18:40:00Z", "section": "Models", "moves_entry": false, "prose": {"summary": {"text": "Tarn is free software.", "cites": ["f8d2fe09bce36817"], "by": null}, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "overview_at": null, "present": {}, "columns": [], "event": null, "corrected": [], "questions": [], "replies": [], "is_thin": false, "is_spent": false, "overtaken": {"facts": {}, "sentences": {}}, "is_prose_only": false, "flags": [], "motion": null, "own": null, "edited_by": null, "editors": [], "movers": [], "copy_of": 3}',NULL,NULL,NULL);
INSERT INTO "change" VALUES(6,5,1,'','{"subject": "", "key": "", "story": null, "about": null, "headline": null, "tellings": [], "facts": [], "spare": [], "confidence": {"level": "low", "basis": "hearsay", "agreed": 0, "origins": 0}, "score": 0.0, "found_at": "2026-05-04T18:40:00Z", "section": null, "moves_entry": false, "prose": {"summary": null, "points": [], "why": null, "verify": null}, "lead": null, "overview": [], "overview_at": null, "present": {}, "columns": [], "event": null, "corrected": [], "questions": [], "replies": [], "is_thin": false, "is_spent": false, "overtaken": {"facts": {}, "sentences": {}}, "is_prose_only": false, "flags": [], "motion": null, "own": {"kind": "relink", "edit": null, "saved": null, "state": null, "undoes": null, "taken": {}}, "edited_by": null, "editors": [], "movers": [], "copy_of": null}',NULL,4,NULL);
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
INSERT INTO "claim" VALUES('003675d045e9600a',1,'statement','Loam 2 is out','loam2isout',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',38,51,'Loam 2 is out',4,NULL,0,'headline',NULL,'stated',1,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('3277f61975939082',1,'statement','Loam','loam',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',53,79,'Loam 2 was released today.',6,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'Loam 2 has been released.',NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('e1ec994446a531a3',1,'statement','Loam','loam',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',80,107,'It keeps its index on disk.',6,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'Loam keeps its index on disk.',NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('1dfb4eba2fd5c810',1,'statement','Loam','loam',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',109,131,'We tested on one A100.',8,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'Loam has a latency of 12 ms on one A100.',NULL,'[{"subject": "Loam", "metric": "latency", "conditions": null, "written": "12 ms", "value": 12.0, "high": null, "unit": "ms", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}]','[]','[{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 388, "end": 430, "quote": "The latency is **12** ms, down from 30 ms.", "line": 13}]',0,1);
INSERT INTO "claim" VALUES('45ae1e6c8aa724a3',1,'statement','Loam','loam',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',563,645,'```sh
loam serve small \
  --cache ''*[disk](https://a.example)*'' \
  --port 80
```',22,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'This starts a small Loam.','loam serve small \
  --cache ''*[disk](https://a.example)*'' \
  --port 80','[]','[]','[{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 536, "end": 561, "quote": "Start the small model so:", "line": 20}]',0,1);
INSERT INTO "claim" VALUES('5cc96b325e958462',1,'statement','Loam','loam',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',674,756,'```sh
loam serve large \
  --cache ''*[disk](https://a.example)*'' \
  --port 80
```',30,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'This starts a large Loam.','loam serve large \
  --cache ''*[disk](https://a.example)*'' \
  --port 80','[]','[]','[{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 647, "end": 672, "quote": "Start the large model so:", "line": 28}]',0,1);
INSERT INTO "claim" VALUES('73000bed57b1d1d6',1,'statement','Loam','loam',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'https://loam.example/2',109,131,'We tested on one A100.',8,NULL,0,'scripted',NULL,'stated',1,NULL,NULL,NULL,'Loam and Tarn on one A100.',NULL,'[{"subject": "Loam", "metric": "Throughput", "conditions": null, "written": "900 tok/s", "value": 900.0, "high": null, "unit": "tok/s", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Loam", "metric": "Memory", "conditions": null, "written": "4 GB", "value": 4.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Tarn", "metric": "Throughput", "conditions": null, "written": "700 tok/s", "value": 700.0, "high": null, "unit": "tok/s", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}, {"subject": "Tarn", "metric": "Memory", "conditions": null, "written": "9 GB", "value": 9.0, "high": null, "unit": "GB", "bound": null, "step": 1.0, "stance": "stated", "quote": 1}]','[["Engine", "Throughput", "Memory"], ["Loam", "900 tok/s", "4 GB"], ["Tarn", "700 tok/s", "9 GB"]]','[{"path": "inbox/jay/2026-05-01-loam.md", "revision": "1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77", "start": 479, "end": 534, "quote": "| Loam | 900 tok/s | 4 GB |\n| Tarn | 700 tok/s | 9 GB |", "line": 17}]',0,1);
INSERT INTO "claim" VALUES('f31eddb3188ed0ea',2,'statement','Osprey','osprey',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'note:inbox/jay/2026-05-03-birds-moved.md',0,27,'Osprey is a tool for birds.',1,NULL,0,'headline',NULL,'stated',2,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('202653351d00de6c',3,'statement','Tarn','tarn',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'note:inbox/jay/2026-05-03-free-moved.md',0,22,'Tarn is free software.',1,NULL,0,'headline',NULL,'stated',3,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('f8d2fe09bce36817',3,'statement','Tarn','tarn',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'note:inbox/jay/2026-05-03-free-moved.md',0,22,'Tarn is free software.',1,NULL,0,'scripted',NULL,'stated',3,NULL,NULL,NULL,'Tarn is free software.',NULL,'[]','[]','[]',0,1);
INSERT INTO "claim" VALUES('3b29c5a56b030249',2,'statement','Osprey','osprey',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'note:inbox/jay/2026-05-03-birds-moved.md',0,27,'Osprey is a tool for birds.',1,NULL,0,'scripted',NULL,'stated',2,NULL,NULL,NULL,'Osprey is a tool for birds.',NULL,'[]','[]','[]',0,1);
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
INSERT INTO "decision" VALUES(2,2,1,'approved','[2, 3]','ana','2026-05-03 20:40:00.000000',NULL);
INSERT INTO "decision" VALUES(3,3,1,'approved','[4]','ana','2026-05-03 21:40:00.000000',NULL);
INSERT INTO "decision" VALUES(4,5,1,'approved','[6]','ana','2026-05-04 18:40:00.000000',NULL);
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
	has_failed BOOLEAN NOT NULL, worth VARCHAR, title VARCHAR, doubts JSON DEFAULT '[]' NOT NULL, refused JSON DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(story) REFERENCES story (id), 
	FOREIGN KEY(note_id) REFERENCES note_revision (id)
);
INSERT INTO "note_item" VALUES(1,1,1,38,756,'Loam 2 is out','Loam 2 is out Loam 2 was released today. It keeps its index on disk. We tested on one A100. Nothing else ran there. A long paragraph follows, which says who the authors are, whom they thank, and where they will speak next. It goes on for long enough that the quotes above it and the quotes below it stand well apart. Non','https://loam.example/2',NULL,NULL,'Loam',756,1,0,0,'notable',NULL,'["The post gives no batch size."]','[{"text": "Loam costs $99.", "reason": "its passages do not have $99"}]');
INSERT INTO "note_item" VALUES(2,2,2,0,27,'Osprey is a tool for birds.','Osprey is a tool for birds.','note:inbox/jay/2026-05-03-birds-moved.md',NULL,NULL,'Osprey',27,1,0,0,'notable',NULL,'[]','[]');
INSERT INTO "note_item" VALUES(3,3,3,0,22,'Tarn is free software.','Tarn is free software.','note:inbox/jay/2026-05-03-free-moved.md',NULL,NULL,'Tarn',22,1,0,0,'notable',NULL,'[]','[]');
CREATE TABLE note_move (
	old VARCHAR NOT NULL, 
	new VARCHAR NOT NULL, 
	is_relinked BOOLEAN NOT NULL, 
	PRIMARY KEY (old)
);
INSERT INTO "note_move" VALUES('inbox/jay/2026-05-03-birds.md','inbox/jay/2026-05-03-birds-moved.md',1);
INSERT INTO "note_move" VALUES('inbox/jay/2026-05-03-free.md','inbox/jay/2026-05-03-free-moved.md',1);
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
INSERT INTO "note_revision" VALUES(1,'inbox/jay/2026-05-01-loam.md','1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77','jay','2026-05-01 00:00:00.000000','---
url: https://loam.example/2
---
# Loam 2 is out

Loam 2 was released today. It keeps its index on disk.

We tested on one A100. Nothing else ran there.

A long paragraph follows, which says who the authors are, whom they thank, and where they will speak next. It goes on
for long enough that the quotes above it and the quotes below it stand well apart. None of it is worth keeping.

The latency is **12** ms, down from 30 ms.

| Engine | Throughput | Memory |
|---|---|---|
| Loam | 900 tok/s | 4 GB |
| Tarn | 700 tok/s | 9 GB |

Start the small model so:

```sh
loam serve small \
  --cache ''*[disk](https://a.example)*'' \
  --port 80
```

Start the large model so:

```sh
loam serve large \
  --cache ''*[disk](https://a.example)*'' \
  --port 80
```
',1,0,1,0,0,0,0,'3 757 1798789988109642812 1798789988109642812',1);
INSERT INTO "note_revision" VALUES(2,'inbox/jay/2026-05-03-birds-moved.md','5082eb061af528263e16e19cba4334de52454e13653a44d667f21c1b44596360','jay','2026-05-03 00:00:00.000000','Osprey is a tool for birds.
',1,0,1,0,0,0,0,NULL,1);
INSERT INTO "note_revision" VALUES(3,'inbox/jay/2026-05-03-free-moved.md','93115ddabedba95a86f3a8a18c530ac8a0d44606c275d848d71622ca25b7f721','jay','2026-05-03 00:00:00.000000','Tarn is free software.
',1,0,1,0,0,0,0,NULL,1);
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
INSERT INTO "patch" VALUES(3,'general',1,2,0,'2026-05-03 21:40:00.000000');
INSERT INTO "patch" VALUES(4,'general',1,4,1,'2026-05-03 21:40:00.000000');
INSERT INTO "patch" VALUES(5,'general',1,3,0,'2026-05-04 18:40:00.000000');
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
INSERT INTO "reading" VALUES('general',3,2);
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
INSERT INTO "route" VALUES('003675d045e9600a','general','[]','waiting','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('3277f61975939082','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('e1ec994446a531a3','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('1dfb4eba2fd5c810','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('45ae1e6c8aa724a3','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('5cc96b325e958462','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('73000bed57b1d1d6','general','[]','proposed','2026-05-01 18:40:00.000000');
INSERT INTO "route" VALUES('f31eddb3188ed0ea','general','[]','waiting','2026-05-03 18:40:00.000000');
INSERT INTO "route" VALUES('202653351d00de6c','general','[]','waiting','2026-05-03 18:40:00.000000');
INSERT INTO "route" VALUES('f8d2fe09bce36817','general','[]','proposed','2026-05-03 18:40:00.000000');
INSERT INTO "route" VALUES('3b29c5a56b030249','general','[]','proposed','2026-05-03 18:40:00.000000');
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

New · Loam · section 1, Models · confidence medium (one first-hand origin) · change `#1`

- Loam 2 has been released.[^1]
- Loam keeps its index on disk.[^2]
- Loam has a latency of 12 ms on one A100.[^3][^4]

This starts a small Loam.[^5][^6]

    loam serve small \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

This starts a large Loam.[^7][^8]

    loam serve large \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

Loam and Tarn on one A100.[^3][^9]

| Engine | Throughput | Memory |
| --- | --- | --- |
| Loam | 900 tok/s | 4 GB |
| Tarn | 700 tok/s | 9 GB |

To verify: The post gives no batch size.

Story 1, from loam.example (jay).

## Passed over

- The checks left out 1 thing that the model wrote, in story 1 (1). `relaykb story show` gives it, with the reason.

## Sources checked

- spark: no new notes
- jay: [2026-05-01-loam.md](../../inbox/jay/2026-05-01-loam.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 1: `relaykb review 1`

Model: scripted.

[^1]: “Loam 2 was released today.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=1d3a09b5419a:53-79), line 6
[^2]: “It keeps its index on disk.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=1d3a09b5419a:80-107), line 6
[^3]: “We tested on one A100.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=1d3a09b5419a:109-131), line 8
[^4]: “The latency is 12 ms, down from 30 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=1d3a09b5419a:388-430), line 13
[^5]: “sh loam serve small \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=1d3a09b5419a:563-645), line 22
[^6]: “Start the small model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=1d3a09b5419a:536-561), line 20
[^7]: “sh loam serve large \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=1d3a09b5419a:674-756), line 30
[^8]: “Start the large model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=1d3a09b5419a:647-672), line 28
[^9]: “\| Loam \| 900 tok/s \| 4 GB \| \| Tarn \| 700 tok/s \| 9 GB \|” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md#quote=1d3a09b5419a:479-534), line 17

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(2,'general','spark','2026-05-03 18:40:00.000000','done',2,2,NULL,'organized/briefs/2026-05-03-general.md','# general · 2026-05-03

spark · 2026-05-01 18:40 to 2026-05-03 18:40 · against version 1 · 2 notes · 2 stories

**2 increments proposed, 0 conflicts.**

## 1. Osprey is a tool for birds.

New · Osprey · section 1, Models · confidence low (second-hand only) · change `#2`

- Osprey is a tool for birds.[^1]

Story 2, from the note itself (jay).

## 2. Tarn is free software.

New · Tarn · section 1, Models · confidence low (second-hand only) · change `#3`

- Tarn is free software.[^2]

Story 3, from the note itself (jay).

## Sources checked

- spark: no new notes
- jay: [2026-05-03-birds.md](../../inbox/jay/2026-05-03-birds-moved.md), [2026-05-03-free.md](../../inbox/jay/2026-05-03-free-moved.md)
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 2: `relaykb review 2`

Model: scripted.

[^1]: “Osprey is a tool for birds.” · [jay, 2026-05-03](../../inbox/jay/2026-05-03-birds-moved.md#quote=5082eb061af5:0-27), line 1
[^2]: “Tarn is free software.” · [jay, 2026-05-03](../../inbox/jay/2026-05-03-free-moved.md#quote=93115ddabedb:0-22), line 1

<!-- written by relaykb; not evidence -->
');
INSERT INTO "shift_run" VALUES(3,'general','spark','2026-05-04 18:40:00.000000','quiet',0,0,NULL,'organized/briefs/2026-05-04-general.md','# general · 2026-05-04

spark · 2026-05-03 18:40 to 2026-05-04 18:40 · against version 3 · 0 notes

**A quiet shift: nothing new for this topic.**

## Sources checked

- spark: no new notes
- jay: no new notes
- tom: no new notes
- flyp: no new notes
- stephen: no new notes

## Next actions

- Review patch 4: `relaykb review 4`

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
INSERT INTO "story" VALUES(1,'Loam 2 is out','Loam 2 is out Loam 2 was released today. It keeps its index on disk. We tested on one A100. Nothing else ran there. A long paragraph follows, which says who the authors are, whom they thank, and where they will speak next. It goes on for long enough that the quotes above it and the quotes below it stand well apart. Non','https://loam.example/2','2026-05-01 00:00:00.000000','2026-05-01 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',3.364,'2026-05-01 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(2,'Osprey is a tool for birds.','Osprey is a tool for birds.','note:inbox/jay/2026-05-03-birds-moved.md','2026-05-03 00:00:00.000000','2026-05-03 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',3.364,'2026-05-03 18:40:00.000000',NULL);
INSERT INTO "story" VALUES(3,'Tarn is free software.','Tarn is free software.','note:inbox/jay/2026-05-03-free-moved.md','2026-05-03 00:00:00.000000','2026-05-03 18:40:00.000000',NULL,'general','713ded28c4e291a8',0,0,'proposed',3.364,'2026-05-03 18:40:00.000000',NULL);
CREATE TABLE topic (
	name VARCHAR NOT NULL, 
	due_from DATETIME NOT NULL, 
	document JSON, timetables JSON, 
	PRIMARY KEY (name)
);
INSERT INTO "topic" VALUES('general','2026-05-01 00:00:00.000000','{"topic":"general","version":4,"cutoff":"2026-05-03T18:40:00Z","sections":["Models","Systems and tools","Research","Industry","Security","Other"],"headings":{"loam":"Loam","osprey":"Osprey"},"lines":[{"section":"Models","entry":"loam","subject":"Loam","date":"2026-05-01T00:00:00Z","score":3.364,"sentences":[{"text":"Loam 2 has been released.","cites":["3277f61975939082"]},{"text":"Loam keeps its index on disk.","cites":["e1ec994446a531a3"]},{"text":"Loam has a latency of 12 ms on one A100.","cites":["1dfb4eba2fd5c810"]},{"text":"This starts a small Loam.","cites":["45ae1e6c8aa724a3"]},{"text":"This starts a large Loam.","cites":["5cc96b325e958462"]},{"text":"Loam and Tarn on one A100.","cites":["73000bed57b1d1d6"]}],"claims":["3277f61975939082","e1ec994446a531a3","1dfb4eba2fd5c810","45ae1e6c8aa724a3","5cc96b325e958462","73000bed57b1d1d6"]},{"section":"Models","entry":"osprey","subject":"Osprey","date":"2026-05-03T00:00:00Z","score":3.364,"sentences":[{"text":"Osprey is a tool for birds.","cites":["3b29c5a56b030249"]}],"claims":["3b29c5a56b030249"]}],"items":[{"section":"Models","entry":"loam","claims":[{"id":"3277f61975939082","kind":"statement","subject":"Loam","text":"Loam 2 has been released.","origin":"https://loam.example/2","evidence":{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":53,"end":79,"quote":"Loam 2 was released today.","line":6},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}]},{"section":"Models","entry":"loam","claims":[{"id":"e1ec994446a531a3","kind":"statement","subject":"Loam","text":"Loam keeps its index on disk.","origin":"https://loam.example/2","evidence":{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":80,"end":107,"quote":"It keeps its index on disk.","line":6},"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}]},{"section":"Models","entry":"loam","claims":[{"id":"1dfb4eba2fd5c810","kind":"statement","subject":"Loam","text":"Loam has a latency of 12 ms on one A100.","figures":[{"subject":"Loam","metric":"latency","written":"12 ms","value":12.0,"unit":"ms","step":1.0,"quote":1}],"origin":"https://loam.example/2","evidence":{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":109,"end":131,"quote":"We tested on one A100.","line":8},"more_evidence":[{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":388,"end":430,"quote":"The latency is **12** ms, down from 30 ms.","line":13}],"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}]},{"section":"Models","entry":"loam","claims":[{"id":"45ae1e6c8aa724a3","kind":"statement","subject":"Loam","text":"This starts a small Loam.","code":"loam serve small \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80","origin":"https://loam.example/2","evidence":{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":563,"end":645,"quote":"```sh\nloam serve small \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80\n```","line":22},"more_evidence":[{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":536,"end":561,"quote":"Start the small model so:","line":20}],"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}]},{"section":"Models","entry":"loam","claims":[{"id":"5cc96b325e958462","kind":"statement","subject":"Loam","text":"This starts a large Loam.","code":"loam serve large \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80","origin":"https://loam.example/2","evidence":{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":674,"end":756,"quote":"```sh\nloam serve large \\\n  --cache ''*[disk](https://a.example)*'' \\\n  --port 80\n```","line":30},"more_evidence":[{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":647,"end":672,"quote":"Start the large model so:","line":28}],"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}]},{"section":"Models","entry":"loam","claims":[{"id":"73000bed57b1d1d6","kind":"statement","subject":"Loam","text":"Loam and Tarn on one A100.","figures":[{"subject":"Loam","metric":"Throughput","written":"900 tok/s","value":900.0,"unit":"tok/s","step":1.0,"quote":1},{"subject":"Loam","metric":"Memory","written":"4 GB","value":4.0,"unit":"GB","step":1.0,"quote":1},{"subject":"Tarn","metric":"Throughput","written":"700 tok/s","value":700.0,"unit":"tok/s","step":1.0,"quote":1},{"subject":"Tarn","metric":"Memory","written":"9 GB","value":9.0,"unit":"GB","step":1.0,"quote":1}],"table":[["Engine","Throughput","Memory"],["Loam","900 tok/s","4 GB"],["Tarn","700 tok/s","9 GB"]],"origin":"https://loam.example/2","evidence":{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":109,"end":131,"quote":"We tested on one A100.","line":8},"more_evidence":[{"path":"inbox/jay/2026-05-01-loam.md","revision":"1d3a09b5419a1af8c469dfa718102c37db6c8b6e77cfd620efee151828904b77","start":479,"end":534,"quote":"| Loam | 900 tok/s | 4 GB |\n| Tarn | 700 tok/s | 9 GB |","line":17}],"agent":"jay","date":"2026-05-01T00:00:00Z","model":"scripted"}]},{"section":"Models","entry":"osprey","claims":[{"id":"3b29c5a56b030249","kind":"statement","subject":"Osprey","text":"Osprey is a tool for birds.","origin":"note:inbox/jay/2026-05-03-birds-moved.md","evidence":{"path":"inbox/jay/2026-05-03-birds-moved.md","revision":"5082eb061af528263e16e19cba4334de52454e13653a44d667f21c1b44596360","start":0,"end":27,"quote":"Osprey is a tool for birds.","line":1},"agent":"jay","date":"2026-05-03T00:00:00Z","model":"scripted"}]}],"remarks":[{"label":"O1","sides":[["3277f61975939082"]],"since":"2026-05-01T20:40:00Z","question":{"key":"672850c85dbd4510","text":"The post gives no batch size."}}],"editions":[{"version":1,"at":"2026-05-01T20:40:00Z","who":"ana","reason":null,"subjects":["Loam"]},{"version":2,"at":"2026-05-03T20:40:00Z","who":"ana","reason":null,"subjects":["Osprey","Tarn"]},{"version":3,"at":"2026-05-03T21:40:00Z","who":"ana","reason":null,"subjects":[],"kind":"revert","undoes":2,"taken":{"3":"Tarn"}},{"version":4,"at":"2026-05-04T18:40:00Z","who":"ana","reason":null,"subjects":[],"kind":"relink"}],"approved_in":{"3277f61975939082":1,"e1ec994446a531a3":1,"1dfb4eba2fd5c810":1,"45ae1e6c8aa724a3":1,"5cc96b325e958462":1,"73000bed57b1d1d6":1,"3b29c5a56b030249":2},"last_labels":{"C":0,"D":0,"O":1,"T":0}}','[{"since": "2026-05-01T00:00:00Z", "at": ["18:40:00"], "zone": "UTC"}]');
CREATE TABLE touch (
	id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	token INTEGER DEFAULT (random()) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "touch" VALUES(1,'','',-1522604959094233609);
INSERT INTO "touch" VALUES(2,'note','1',-4073692332650706340);
INSERT INTO "touch" VALUES(3,'story','1',8378010593463577232);
INSERT INTO "touch" VALUES(4,'story','1',4143659841372764141);
INSERT INTO "touch" VALUES(5,'file','general',-7064551695205743169);
INSERT INTO "touch" VALUES(6,'note','2',-3359572234519221298);
INSERT INTO "touch" VALUES(7,'note','3',8498570609483766779);
INSERT INTO "touch" VALUES(8,'story','2',-4763700539370704588);
INSERT INTO "touch" VALUES(9,'story','2',-7234415081459373180);
INSERT INTO "touch" VALUES(10,'story','3',-3095688308462024879);
INSERT INTO "touch" VALUES(11,'story','3',-8145274460570106200);
INSERT INTO "touch" VALUES(12,'file','general',-1248368061285708757);
INSERT INTO "touch" VALUES(13,'file','general',7925562790765012870);
INSERT INTO "touch" VALUES(14,'note','2',4895316895035541537);
INSERT INTO "touch" VALUES(15,'story','2',-155166176287285904);
INSERT INTO "touch" VALUES(16,'note','3',-6750687441291789229);
INSERT INTO "touch" VALUES(17,'story','3',-877519044351148712);
INSERT INTO "touch" VALUES(18,'file','general',3041107374096517535);
CREATE TABLE undoing (
	change_id INTEGER NOT NULL, 
	who VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (change_id), 
	FOREIGN KEY(change_id) REFERENCES change (id)
);
INSERT INTO "undoing" VALUES(3,'ana','2026-05-03 21:40:00.000000');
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

## 1. Models

### Loam

- 2026-05-01 · Loam 2 has been released.[^1] *(see O1)*
  - Loam keeps its index on disk.[^2]
  - Loam has a latency of 12 ms on one A100.[^3][^4]

2026-05-01 · Loam and Tarn on one A100.[^3][^5]

| Engine | Throughput | Memory |
| --- | --- | --- |
| Loam | 900 tok/s | 4 GB |
| Tarn | 700 tok/s | 9 GB |

2026-05-01 · This starts a large Loam.[^6][^7]

    loam serve large \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

2026-05-01 · This starts a small Loam.[^8][^9]

    loam serve small \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

*Nothing yet in 2. Systems and tools, 3. Research, 4. Industry, 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

**O1. The post gives no batch size.** Raised by the model on 2026-05-01.

## Trends

Nothing yet.

## Versions

- Version 1, 2026-05-01 20:40, approved by ana: Loam

[^1]: “Loam 2 was released today.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 6 · approved in version 1
[^2]: “It keeps its index on disk.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 6 · approved in version 1
[^3]: “We tested on one A100.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 8 · approved in version 1
[^4]: “The latency is 12 ms, down from 30 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 13 · approved in version 1
[^5]: “\| Loam \| 900 tok/s \| 4 GB \| \| Tarn \| 700 tok/s \| 9 GB \|” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 17 · approved in version 1
[^6]: “sh loam serve large \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 30 · approved in version 1
[^7]: “Start the large model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 28 · approved in version 1
[^8]: “sh loam serve small \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 22 · approved in version 1
[^9]: “Start the small model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 20 · approved in version 1

<!-- written by relaykb; not evidence -->
','e29c0fe3f63748abc5dec020d05d91c42c112a81450d62e1335ab9a472e4ec60',NULL,NULL,4);
INSERT INTO "version" VALUES('general',2,2,'# General

Version 2 · cutoff 2026-05-03 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 2 URLs · 0 open disputes

## 1. Models

### Loam

- 2026-05-01 · Loam 2 has been released.[^1] *(see O1)*
  - Loam keeps its index on disk.[^2]
  - Loam has a latency of 12 ms on one A100.[^3][^4]

2026-05-01 · Loam and Tarn on one A100.[^3][^5]

| Engine | Throughput | Memory |
| --- | --- | --- |
| Loam | 900 tok/s | 4 GB |
| Tarn | 700 tok/s | 9 GB |

2026-05-01 · This starts a large Loam.[^6][^7]

    loam serve large \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

2026-05-01 · This starts a small Loam.[^8][^9]

    loam serve small \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

### Osprey

- 2026-05-03 · Osprey is a tool for birds.[^10]

### Tarn

- 2026-05-03 · Tarn is free software.[^11]

*Nothing yet in 2. Systems and tools, 3. Research, 4. Industry, 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

**O1. The post gives no batch size.** Raised by the model on 2026-05-01.

## Trends

Nothing yet.

## Versions

- Version 2, 2026-05-03 20:40, approved by ana: Osprey, Tarn
- Version 1, 2026-05-01 20:40, approved by ana: Loam

[^1]: “Loam 2 was released today.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 6 · approved in version 1
[^2]: “It keeps its index on disk.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 6 · approved in version 1
[^3]: “We tested on one A100.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 8 · approved in version 1
[^4]: “The latency is 12 ms, down from 30 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 13 · approved in version 1
[^5]: “\| Loam \| 900 tok/s \| 4 GB \| \| Tarn \| 700 tok/s \| 9 GB \|” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 17 · approved in version 1
[^6]: “sh loam serve large \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 30 · approved in version 1
[^7]: “Start the large model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 28 · approved in version 1
[^8]: “sh loam serve small \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 22 · approved in version 1
[^9]: “Start the small model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 20 · approved in version 1
[^10]: “Osprey is a tool for birds.” · [jay, 2026-05-03](../../inbox/jay/2026-05-03-birds.md), line 1 · approved in version 2
[^11]: “Tarn is free software.” · [jay, 2026-05-03](../../inbox/jay/2026-05-03-free.md), line 1 · approved in version 2

<!-- written by relaykb; not evidence -->
','f4efbadebdc366bea9fb2bcba326d91039349276fa90d07214ec84de32369e82',NULL,NULL,4);
INSERT INTO "version" VALUES('general',3,3,'# General

Version 3 · cutoff 2026-05-03 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 2 URLs · 0 open disputes

## 1. Models

### Loam

- 2026-05-01 · Loam 2 has been released.[^1] *(see O1)*
  - Loam keeps its index on disk.[^2]
  - Loam has a latency of 12 ms on one A100.[^3][^4]

2026-05-01 · Loam and Tarn on one A100.[^3][^5]

| Engine | Throughput | Memory |
| --- | --- | --- |
| Loam | 900 tok/s | 4 GB |
| Tarn | 700 tok/s | 9 GB |

2026-05-01 · This starts a large Loam.[^6][^7]

    loam serve large \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

2026-05-01 · This starts a small Loam.[^8][^9]

    loam serve small \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

### Osprey

- 2026-05-03 · Osprey is a tool for birds.[^10]

*Nothing yet in 2. Systems and tools, 3. Research, 4. Industry, 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

**O1. The post gives no batch size.** Raised by the model on 2026-05-01.

## Trends

Nothing yet.

## Versions

- Version 3, 2026-05-03 21:40, Tarn undone by ana
- Version 2, 2026-05-03 20:40, approved by ana: Osprey, Tarn
- Version 1, 2026-05-01 20:40, approved by ana: Loam

[^1]: “Loam 2 was released today.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 6 · approved in version 1
[^2]: “It keeps its index on disk.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 6 · approved in version 1
[^3]: “We tested on one A100.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 8 · approved in version 1
[^4]: “The latency is 12 ms, down from 30 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 13 · approved in version 1
[^5]: “\| Loam \| 900 tok/s \| 4 GB \| \| Tarn \| 700 tok/s \| 9 GB \|” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 17 · approved in version 1
[^6]: “sh loam serve large \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 30 · approved in version 1
[^7]: “Start the large model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 28 · approved in version 1
[^8]: “sh loam serve small \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 22 · approved in version 1
[^9]: “Start the small model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 20 · approved in version 1
[^10]: “Osprey is a tool for birds.” · [jay, 2026-05-03](../../inbox/jay/2026-05-03-birds.md), line 1 · approved in version 2

<!-- written by relaykb; not evidence -->
','dc2726eae32ec66b37ef3ced7f09e8225bf62c30693ac7a016b382a58e0bd1e0',NULL,NULL,4);
INSERT INTO "version" VALUES('general',4,4,'# General

Version 4 · cutoff 2026-05-03 18:40 · 0 arXiv IDs, 0 CVEs, 0 DOIs, 2 URLs · 0 open disputes

## 1. Models

### Loam

- 2026-05-01 · Loam 2 has been released.[^1] *(see O1)*
  - Loam keeps its index on disk.[^2]
  - Loam has a latency of 12 ms on one A100.[^3][^4]

2026-05-01 · Loam and Tarn on one A100.[^3][^5]

| Engine | Throughput | Memory |
| --- | --- | --- |
| Loam | 900 tok/s | 4 GB |
| Tarn | 700 tok/s | 9 GB |

2026-05-01 · This starts a large Loam.[^6][^7]

    loam serve large \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

2026-05-01 · This starts a small Loam.[^8][^9]

    loam serve small \
      --cache ''*[disk](https://a.example)*'' \
      --port 80

### Osprey

- 2026-05-03 · Osprey is a tool for birds.[^10]

*Nothing yet in 2. Systems and tools, 3. Research, 4. Industry, 5. Security, 6. Other.*

## Consensus

Nothing yet.

## Disputes

Nothing yet.

## Open questions

**O1. The post gives no batch size.** Raised by the model on 2026-05-01.

## Trends

Nothing yet.

## Versions

- Version 4, 2026-05-04 18:40, links now lead to the notes that were moved
- Version 3, 2026-05-03 21:40, Tarn undone by ana
- Version 2, 2026-05-03 20:40, approved by ana: Osprey, Tarn
- Version 1, 2026-05-01 20:40, approved by ana: Loam

[^1]: “Loam 2 was released today.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 6 · approved in version 1
[^2]: “It keeps its index on disk.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 6 · approved in version 1
[^3]: “We tested on one A100.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 8 · approved in version 1
[^4]: “The latency is 12 ms, down from 30 ms.” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 13 · approved in version 1
[^5]: “\| Loam \| 900 tok/s \| 4 GB \| \| Tarn \| 700 tok/s \| 9 GB \|” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 17 · approved in version 1
[^6]: “sh loam serve large \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 30 · approved in version 1
[^7]: “Start the large model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 28 · approved in version 1
[^8]: “sh loam serve small \\ --cache ''\*\[disk\](https\://a.example)\*'' \\ --port 80” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 22 · approved in version 1
[^9]: “Start the small model so:” · [loam.example](https://loam.example/2) · [jay, 2026-05-01](../../inbox/jay/2026-05-01-loam.md), line 20 · approved in version 1
[^10]: “Osprey is a tool for birds.” · [jay, 2026-05-03](../../inbox/jay/2026-05-03-birds-moved.md), line 1 · approved in version 2

<!-- written by relaykb; not evidence -->
','f9d8e1e4a24762a5c6afb4d3bc3275382c251c04dc94cb5bd5ab92e80e8dd167',NULL,NULL,4);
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
CREATE INDEX ix_story_news_at ON story (news_at);
CREATE INDEX ix_story_told_at ON story (told_at);
CREATE INDEX ix_story_ranked_at ON story (ranked_at);
CREATE INDEX ix_story_is_fresh ON story (is_fresh);
CREATE INDEX ix_story_rejected_at ON story (rejected_at);
CREATE INDEX ix_note_item_origin ON note_item (origin);
CREATE INDEX ix_note_item_story ON note_item (story);
CREATE INDEX ix_note_item_note_id ON note_item (note_id);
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
CREATE TRIGGER touch_added AFTER INSERT ON touch BEGIN DELETE FROM touch WHERE id <= new.id - 10000; END;
COMMIT;
