"""Scores the coordinator on labelled pairs of notes, as in `pairs/`. Run: uv run benchmarks/contradictions.py FILE

All pairs go into one knowledge base. A flag is right if it joins the two notes of a pair that is labelled `conflict`.
"""

import json
import sys
import tempfile
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from relaykb.cli.progress import report_usage, show_progress
from relaykb.engines.launch import cache_folder
from relaykb.engines.opening import open_relay_engine
from relaykb.graphs.check import coordinate
from relaykb.graphs.shift import run_shift
from relaykb.store.base import KnowledgeBase, default_settings

NOW = datetime(2026, 9, 20, 12, tzinfo=UTC)
pairs = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").split("\n") if line]

with tempfile.TemporaryDirectory() as folder, show_progress() as progress:
    kb = KnowledgeBase.create(Path(folder), default_settings(bare=True, language="en", timezone="UTC"), NOW)
    for pair in pairs:
        (kb.root / f"inbox/jay/2026-09-01_{pair['id']}.md").write_text(pair["a"], encoding="utf-8")
        (kb.root / f"inbox/tom/2026-09-20_{pair['id']}.md").write_text(pair["b"], encoding="utf-8")
    with open_relay_engine(kb, cache_folder() / "answers.db", progress) as engine:
        run_shift(kb, engine, "general", NOW)
        flags, model = coordinate(kb, engine, NOW).flags, engine.model
        report_usage(engine, progress)

notes = {
    frozenset(Path(evidence.path).stem for evidence in flag.evidence)
    for flag in flags
    if flag.kind in ("contradiction", "id_collision")
}
flagged = [pair for pair in pairs if frozenset(f"2026-09-{day}_{pair['id']}" for day in ("01", "20")) in notes]
totals, hits = (Counter((pair["label"], pair["kind"]) for pair in some) for some in (pairs, flagged))
for (label, kind), total in sorted(totals.items()):
    print(f"{label:12}{kind:18}flagged {hits[label, kind]}/{total}")
right, wanted = (sum(pair["label"] == "conflict" for pair in some) for some in (flagged, pairs))
print(f"{model}: precision {right}/{len(notes)}, recall {right}/{wanted}")
