"""Scores extraction on labelled passages, and prints totals only. Run: uv run benchmarks/extraction.py FILE

`meaning/fill.py` makes such a file. A figure is right when its value, its quote and its subject are.
"""

import json
import sys
from pathlib import Path

from relaykb.cli.progress import show_progress
from relaykb.engines.launch import cache_folder
from relaykb.engines.opening import open_engine
from relaykb.evaluation import Label, evaluate
from relaykb.schemas.settings import EngineSettings

rows = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").split("\n") if line]
with show_progress() as progress, open_engine(EngineSettings(), cache_folder() / "answers.db", progress) as engine:
    for languages in (("en", "zh"), ("en",), ("zh",)):
        labelled = {
            row["text"]: [Label(one["span"], one["value"], one["subjects"]) for one in row["measurements"]]
            for row in rows
            if row["lang"] in languages
        }
        score = evaluate(engine, labelled)
        print(
            f"{score.model}, {' and '.join(languages)}: F1 {score.f1:.2f}",
            f"(precision {score.precision:.2f}, recall {score.recall:.2f}), {score.unanswered} unanswered",
        )
