"""Scores the check of sentences on a file of the Fool Me Twice data set. Run: uv run benchmarks/judge.py FILE

Each claim is set against its gold evidence. The check is right if it refuses just those that people refuted.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from relaykb.cli.progress import show_progress
from relaykb.engines.base import Failure
from relaykb.engines.launch import cache_folder
from relaykb.engines.opening import open_engine
from relaykb.schemas.settings import EngineSettings
from relaykb.stories.check import Check, Statement, judge, numbered


def check(row, profile):
    passages = [row["wikipedia_page"], *(evidence["text"] for evidence in row["gold_evidence"])]
    return Check(numbered(passages), [Statement(row["text"], [], " ".join(passages))], "en", profile)


rows = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").split("\n") if line]
with show_progress() as progress, open_engine(EngineSettings(), cache_folder() / "answers.db", progress) as engine:
    answers, model = judge(engine, [check(row, engine.profile) for row in rows]), engine.model

verdicts = Counter(
    (row["label"], "no answer" if isinstance(answer, Failure) else "refused" if answer[0] else "passed")
    for row, answer in zip(rows, answers, strict=True)
)
for (label, verdict), count in sorted(verdicts.items()):
    print(f"{label:10}{verdict:11}{count}")
right = verdicts["REFUTES", "refused"] + verdicts["SUPPORTS", "passed"]
print(f"{model}: accuracy {right / len(rows):.2f} on {len(rows)}")
