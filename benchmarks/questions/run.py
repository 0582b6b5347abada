"""Puts a set of questions to a base, and scores the answers. Run: uv run benchmarks/questions/run.py KB SET.toml"""

import re
import sys
import time
import tomllib
from collections import Counter
from datetime import datetime
from pathlib import Path
from statistics import median

from relaykb.engines.base import Progress
from relaykb.engines.opening import open_engine
from relaykb.operations.asking import searcher
from relaykb.recall.ask import ask
from relaykb.render.answer import render_answer
from relaykb.store.base import KnowledgeBase


def verdict(answer, patterns):
    quotes = [one.quote for fact in answer.facts for claim in fact.claims for one in claim.quotes]
    quotes += [f"{hit.title} {hit.evidence.quote}" for one in answer.unreviewed for hit in one.hits]
    prose = " ".join([*(s.text for s in answer.sentences), *(one.sentence or "" for one in answer.unreviewed)]).strip()
    if not patterns:
        return "answered, and should have declined" if quotes else "rightly declined"
    if not quotes:
        return "wrongly declined"
    is_quoted = all(re.search(pattern, " ".join(quotes)) for pattern in patterns)
    is_said = not prose or answer.timeline or any(re.search(pattern, prose) for pattern in patterns)
    if not (is_quoted and is_said):
        return "wrong"
    return "right, from approved facts" if answer.is_known else "right, from unreviewed notes"


if __name__ == "__main__":
    kb, asked = KnowledgeBase(Path(sys.argv[1])), tomllib.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))
    verdicts, seconds, finding = Counter(), [], searcher(kb, Progress())
    with open_engine(kb.settings.engine, kb.scratch / "answers.db", Progress()) as engine:
        for one in asked["questions"]:
            started = time.perf_counter()
            answer = ask(finding, engine, one["q"], datetime.fromisoformat(asked["at"]))
            seconds.append(time.perf_counter() - started)
            verdicts[found := verdict(answer, one.get("has"))] += 1
            if "--show" in sys.argv:
                print(f"## {one['q']} ({found})\n{render_answer(answer, kb.settings)}\n", flush=True)
        print(f"{engine.model}: a median of {median(seconds):.0f} s a question")
    for name, count in sorted(verdicts.items()):
        print(f"{count:3} {name}")
