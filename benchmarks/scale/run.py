"""Times a day's work on a year's base and on one a tenth of its size. Run: uv run benchmarks/scale/run.py FOLDER

The bases are made in FOLDER once, and kept. Each round puts them back as they were, and gives each a fresh process.
Importing relaykb is left out of the times, since it would hide a difference.
"""

import resource
import shutil
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from fastapi.testclient import TestClient
from invent import END, TOPICS, approval, drop_notes, invent, word

from relaykb.engines.base import RulesEngine
from relaykb.graphs.approval import submit
from relaykb.graphs.check import run_check
from relaykb.graphs.shift import run_shift
from relaykb.ledger import decide
from relaykb.store.base import KnowledgeBase
from relaykb.web.app import create_app

WEEKS, NEW_NOTES, ROUNDS = {"small": 5, "large": 50}, 60, 3
KEPT = ("relaykb.db", ".relaykb/search.db")


def day_of_work(root, day):
    """The seconds of each step, and the megabytes at the peak."""
    kb, now, taken = KnowledgeBase(root), END + timedelta(days=day), {}

    @contextmanager
    def timed(step):
        started = time.perf_counter()
        yield
        taken[step] = time.perf_counter() - started

    drop_notes(root, day, NEW_NOTES)
    with timed("five shifts, s"):
        shifts = [run_shift(kb, RulesEngine(), topic, now) for topic in TOPICS]
    assert all(run.notes == NEW_NOTES and run.proposed for run in shifts), shifts
    with timed("check, s"):
        run_check(kb, now)
    desk = TestClient(create_app(root, "benchmark", clock=lambda: now), base_url="http://127.0.0.1")
    with timed("review page, s"):
        desk.get("/review").raise_for_status()
    patches = decide.show(kb, "benchmark")
    with timed("five approvals, s"):
        outcomes = [submit(kb, approval(patch, now)) for patch in patches]
    assert all(outcome.version for outcome in outcomes), outcomes
    with timed("first search after them, s"):
        assert desk.get("/api/search?q=latency").json()
    with timed("ten more searches, s"):
        queries = (f"{word(topic, 0)} {words}" for topic in TOPICS for words in ("latency", "准确率"))
        assert all(desk.get("/api/search", params={"q": query}).json() for query in queries)
    return taken | {"peak memory, MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


def in_a_fresh_process(work, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def make(root, weeks):
    """Its last day is a real one, which raises the flags and builds the search index."""
    invent(root, weeks)
    day_of_work(root, 0)
    for name in KEPT:
        shutil.copy(root / name, root / f"{name}.kept")
    shutil.copytree(root / "organized/knowledge", root / "knowledge.kept")


def put_back(root):
    for name in KEPT:
        shutil.copy(root / f"{name}.kept", root / name)
    shutil.copytree(root / "knowledge.kept", root / "organized/knowledge", dirs_exist_ok=True)
    for stale in [*root.glob(".relaykb/exported-*"), *root.glob(".relaykb/checkpoints.db*")]:
        stale.unlink()


if __name__ == "__main__":
    roots, rounds = {size: Path(sys.argv[1], size) for size in WEEKS}, {size: [] for size in WEEKS}
    for size, root in roots.items():
        if not root.exists():
            in_a_fresh_process(make, root, WEEKS[size])
    for _ in range(ROUNDS):
        for size, root in roots.items():
            put_back(root)
            rounds[size].append(in_a_fresh_process(day_of_work, root, 1))
    print(f"{f'Medians of {ROUNDS}':30}{'small':>9}{'large':>9}")
    for step in rounds["small"][0]:
        small, large = (median(taken[step] for taken in rounds[size]) for size in WEEKS)
        print(f"{step:30}{small:9.2f}{large:9.2f}{large / small:7.2f}×")
