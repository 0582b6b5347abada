"""How much longer a note of ten times the length takes: to strip of marks, to extract and audit, and in a shift.

Run: uv run benchmarks/length.py
"""

import gc
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from random import Random
from string import ascii_lowercase

from relaykb.agents.coordinator.audits import audit
from relaykb.engines.rules import RulesEngine
from relaykb.graphs.relay import run_all
from relaykb.schemas.claims import Note
from relaykb.store.base import KnowledgeBase, default_settings
from relaykb.stories.extract import extract
from relaykb.text.markup import strip_marks

MARKS = ["**", "*", "__", "_", "~~", "`", "<br>", "<sup>", "</sup>", "<sub>", "</sub>", "<b>", "</b>", "<del>"]
MARKS += ["</del>", "<s>", "</s>", "<!-- -->", "[^a]", "[", "](u)", "![](u)", "\u200b", "\x07", "&#x200b;", "\\\n"]
MARKS += ["1**", "~~1", "<a ", "<!--", "](", "http://a**", "1~~2 ", "&a", "1 "]
SHAPES = {
    "paragraphs of figures": "Loam{n} has a latency of {n} ms on A100.\n\n",
    "headed sections": "## Loam{n}\n\n吞吐为 {n} tok/s，显存 24 GB。\n\n",
    "papers in one sentence": "Loam{n} (2501.{n}) and ",
    "papers in a list": "- Loam{n}\n  - Source: 2501.{n}\n",
    "one paper, many names": "A{n} arXiv:2501.01234 ",
    "a sum without end": "1 + ",
    "unclosed quotes": "“a ",
    "counted lists": "Five papers:\n- a\n",
    "empty sections": "## Top 3\n",
    "circled numbers": "3 篇①②",
    "claims of support": "2 independent sources confirm\n\n",
    "skipped numbers": "1. a\n3. b\n",
}
IMAGE = "![](data:image/png;base64," + "iVBO+55GW/" * 50 + ")\n\n"
RELAYED = {
    "figures on one subject": "Loam has a latency of {n} ms.\n\n",
    "one figure, many tests": "Loam has a latency of 12 ms on Suite-{n}.\n\n",
    "a table of subjects": "| Loam{n} | {n} ms |\n",
    "a table of one family": "| Loam-{n}B | {n} ms |\n",
    "a table of one subject": "| batch {n} | {n} ms |\n",
    "a few long stories": IMAGE + "Loam{n} has 9B parameters.\n\n",
    "stories with images": IMAGE + "{words[0]} has {words[1]}, {words[2]}, {words[3]} and {n} parameters.\n\n",
}
TABLE_HEAD = "# Loam\n\n| Run | Latency |\n| --- | --- |\n"


def timed(work: Callable[[], object]) -> float:
    gc.collect()
    started = time.process_time()
    work()
    return time.process_time() - started


def stripped(text: str) -> float:
    return timed(lambda: strip_marks(text + ">"))


def alone(text: str) -> float:
    note = Note.of("a.md", text, datetime.now(UTC))
    return timed(lambda: (extract([note], RulesEngine()), audit(note)))


def relayed(text: str) -> float:
    now = datetime.now(UTC)
    with tempfile.TemporaryDirectory() as folder:
        kb = KnowledgeBase.create(Path(folder), default_settings(bare=True, language="en", timezone="UTC"), now)
        Path(folder, f"inbox/jay/{now:%F}.md").write_text(TABLE_HEAD * text.startswith("|") + text, encoding="utf-8")
        return timed(lambda: run_all(kb, RulesEngine(), now))


def compare(shapes: dict[str, str], seconds: Callable[[str], float], count: int, runs: int) -> None:
    print(f"{seconds.__name__:24}{count:9}{10 * count:9}")
    for name, shape in shapes.items():
        # None is used twice, so no run is helped by a cache, and all have five digits, so the lengths are as 1 to 10.
        numbers = iter(range(10_000, 100_000))
        short, long = (min(seconds(filled(shape, n, numbers)) for _ in range(runs)) for n in (count, 10 * count))
        print(f"{name:24}{short:7.3f} s{long:7.3f} s{long / short:6.1f}×", flush=True)


def filled(shape: str, count: int, numbers: Iterator[int]) -> str:
    return "".join(shape.format(n=n, words=invented(n)) for n in islice(numbers, count))


def invented(seed: int) -> list[str]:
    """Names that differ only in a number are taken for one story, and these are not."""
    random = Random(seed)
    return ["".join(random.choices(ascii_lowercase, k=8)).title() for _ in range(4)]


if __name__ == "__main__":
    compare({ascii(mark): mark for mark in MARKS}, stripped, count=1000, runs=3)
    compare(SHAPES, alone, count=200, runs=5)
    compare(RELAYED, relayed, count=500, runs=1)
