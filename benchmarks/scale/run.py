"""Times a day's work on a base of five weeks and on one of 50, whose reviewer never decides an archiving.

Run: uv run benchmarks/scale/run.py FOLDER [--rounds N] [--weeks 5 50]

The bases are made in FOLDER once, and kept. Each round puts them back as they were, and gives each a fresh process. The
times are processor time. Two costs that are the same for every base are left out, since they would hide a difference:
importing relaykb, and the models. So `rules` answers the questions, and hashed words stand in for the bundled
embedder's vectors, which are cached, indexed and compared as its own are.
"""

import argparse
import os
import resource
import shutil
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import numpy as np
from fastapi.testclient import TestClient
from invent import END, TOPICS, drop_notes, invent, word
from sqlmodel import select

from relaykb.cli import collect_garbage_seldom, share_one_heap
from relaykb.engines import embedders
from relaykb.engines.base import Progress
from relaykb.engines.embedding import WordEmbedder
from relaykb.engines.rules import RulesEngine
from relaykb.graphs.approval import submit
from relaykb.graphs.check import run_check
from relaykb.graphs.shift import run_shift
from relaykb.ledger import decide
from relaykb.recall.index import catch_up
from relaykb.schemas.changes import Request
from relaykb.store.base import KnowledgeBase
from relaykb.store.tables import ItemRow
from relaykb.store.token import token_of
from relaykb.web.app import create_app

NEW_NOTES, WIDTH = 60, 384
KEPT = ("relaykb.db", ".relaykb/search.db", ".relaykb/search.vectors", ".relaykb/vectors.db")


def hashed_words(texts):
    words = WordEmbedder().embed(texts)
    return np.pad(words, [(0, 0), (0, -words.shape[1] % WIDTH)]).reshape(len(texts), -1, WIDTH).sum(1)


def engine_with_vectors(kb):
    """The desk of this process gets the same embedder."""
    os.environ["RELAYKB_EMBEDDER"], embedders._local = "local", lambda model, progress: hashed_words
    engine = RulesEngine()
    engine.embedder = embedders.embedder_at_hand(kb, Progress())
    return engine


def approval(patch, now):
    chosen = [change.id for change in patch.changes if not change.action.is_archiving]
    return Request(patch=patch.id, revision=patch.revision, changes=chosen, verdict="approved", who="benchmark", at=now)


def day_of_work(root, day):
    """The seconds of each step, and the megabytes at the peak."""
    collect_garbage_seldom()
    share_one_heap()
    kb, now, taken = KnowledgeBase(root), END + timedelta(days=day), {}
    engine = engine_with_vectors(kb)

    @contextmanager
    def timed(step):
        started = time.process_time()
        yield
        taken[step] = time.process_time() - started

    drop_notes(root, day, NEW_NOTES)
    with timed("five shifts, s"):
        shifts = [run_shift(kb, engine, topic, now) for topic in TOPICS]
    assert all(run.notes == NEW_NOTES and run.proposed for run in shifts), shifts
    with timed("check, s"):
        run_check(kb, now, engine)
    bearer = {"Authorization": f"Bearer {token_of(KnowledgeBase(root))}"}
    desk = TestClient(create_app(root, "benchmark", clock=lambda: now), headers=bearer)
    with timed("review page, s"):
        desk.get("/review").raise_for_status()
    requests = [approval(patch, now) for patch in decide.show(kb, "benchmark")]
    with timed("five approvals, s"):
        outcomes = [submit(kb, request) for request in requests]
    assert all(outcome.version for outcome in outcomes), outcomes
    with timed("first search after them, s"):
        assert desk.get("/api/search?q=latency").json()
    with timed("ten more searches, s"):
        queries = (f"{word(topic, 0)} {words}" for topic in TOPICS for words in ("latency", "准确率"))
        assert all(desk.get("/api/search", params={"q": query}).json() for query in queries)
    return taken | {"the day, s": sum(taken.values()), "peak memory, MB": peak_memory()}


def peak_memory():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def in_a_fresh_process(work, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def make(root):
    invent(root, int(root.name))
    bring_into_use(root)


def bring_into_use(root):
    """Gives every item and every entry of the search index a vector. The last day is a real one."""
    kb = KnowledgeBase(root)
    embedder = engine_with_vectors(kb).embedder
    with kb.db.read() as session:
        for gists in session.exec(select(ItemRow.gist)).partitions(1000):
            embedder.embed(gists)
    catch_up(kb, embedder, most=10**6)
    day_of_work(root, 0)
    catch_up(kb, embedder, most=10**6)
    for name in KEPT:
        shutil.copy(root / name, root / f"{name}.kept")
    shutil.copytree(root / "organized/knowledge", root / "knowledge.kept")


def put_back(root):
    for name in KEPT:
        shutil.copy(root / f"{name}.kept", root / name)
    shutil.copytree(root / "knowledge.kept", root / "organized/knowledge", dirs_exist_ok=True)
    for stale in [*root.glob(".relaykb/exported-*"), *root.glob(".relaykb/checkpoints.db*")]:
        stale.unlink()


def compare(work, *arguments):
    """Prints each figure that `work` gives for each base, with its ratio to the first base's."""
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--weeks", nargs="+", default=["5", "50"])
    options = parser.parse_args()
    rounds = {options.folder / name: [] for name in options.weeks}
    for root in (root for root in rounds if not root.exists()):
        in_a_fresh_process(make, root)
    for _, root in product(range(options.rounds), rounds):
        put_back(root)
        rounds[root].append(in_a_fresh_process(work, root, *arguments))
    print(f"{f'Medians of {options.rounds}':42}" + "".join(f"{name:>12} weeks" for name in options.weeks))
    for step in rounds[root][0]:
        medians = [median(taken[step] for taken in some) for some in rounds.values()]
        print(f"{step:42}" + "".join(f"{one:10.2f}{one / medians[0]:7.2f}×" for one in medians))


if __name__ == "__main__":
    compare(day_of_work, 1)
