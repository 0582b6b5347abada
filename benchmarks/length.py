"""How much longer a note of ten times the length takes to extract and audit. Run: uv run benchmarks/length.py"""

import gc
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice

from relaykb.agents.coordinator.audits import audit
from relaykb.engines.base import RulesEngine
from relaykb.schemas.claims import Note
from relaykb.stories.extract import extract

SHORT, RUNS = 200, 5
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


def seconds(shape: str, count: int, numbers: Iterator[int]) -> float:
    text = "".join(shape.format(n=n) for n in islice(numbers, count))
    note = Note.of("a.md", text, datetime.now(UTC))
    gc.collect()
    started = time.process_time()
    extract([note], RulesEngine())
    audit(note)
    return time.process_time() - started


if __name__ == "__main__":
    for name, shape in SHAPES.items():
        # None is used twice, so no run is helped by a cache, and all have five digits, so the lengths are as 1 to 10.
        numbers = iter(range(10_000, 100_000))
        short, long = (min(seconds(shape, count, numbers) for _ in range(RUNS)) for count in (SHORT, 10 * SHORT))
        print(f"{name:24}{short:7.3f} s{long:7.3f} s{long / short:6.1f}×", flush=True)
