"""Times the desk's search by words and meaning on both bases of run.py. Run: uv run benchmarks/scale/search.py FOLDER

The bundled embedder reads each query. The entries get seeded random vectors of its width, since embedding a year's
notes would take an hour, and the time of a search does not depend on their values.
"""

import os
import resource
import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
from fastapi.testclient import TestClient
from invent import TOPICS, word
from run import WEEKS, in_a_fresh_process, make

from relaykb.engines.base import Progress
from relaykb.engines.embedders import embedder_at_hand
from relaykb.engines.embedding import unit
from relaykb.recall.index import current_index
from relaykb.store.base import KnowledgeBase
from relaykb.web.app import create_app

ROUNDS = 3
QUERIES = {
    "a name and a common word, ms": [
        f"{word(topic, 0)} {words}" for topic in TOPICS for words in ("latency", "准确率")
    ],
    "a question, ms": [f"How fast is {word(topic, n)} on long jobs?" for topic in TOPICS for n in (1, 2)],
    "a word that every note has, ms": ["latency", "scores", "tokens", "supports", "准确率"],
}


def fill_vectors(root):
    kb = KnowledgeBase(root)
    embedder, chance = embedder_at_hand(kb, Progress()), np.random.default_rng(0)
    width = embedder.embed(["a"]).shape[1]
    with current_index(kb) as index:
        index.use_embedder(embedder.name)
        if missing := index.without_vectors(index.size):
            index.set_vectors(missing, unit(chance.standard_normal((len(missing), width))))
        return index.size


def searches(root):
    desk = TestClient(create_app(root, "benchmark"), base_url="http://127.0.0.1")

    def timed(query):
        started = time.perf_counter()
        assert "data-stop" in desk.get("/search", params={"q": query}).raise_for_status().text or "?" in query
        return 1000 * (time.perf_counter() - started)

    taken = {"the first, which starts the embedder, ms": timed("latency")}
    taken |= {name: median(map(timed, queries)) for name, queries in QUERIES.items()}
    (root / "relaykb.db").touch()
    taken["the first after a write, ms"] = timed("latency")
    return taken | {"peak memory, MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


if __name__ == "__main__":
    roots = {size: Path(sys.argv[1], size) for size in WEEKS}
    for size, root in roots.items():
        if not root.exists():
            in_a_fresh_process(make, root, WEEKS[size])
    os.environ["RELAYKB_EMBEDDER"] = "local"
    print("Entries:", [in_a_fresh_process(fill_vectors, root) for root in roots.values()])
    rounds = [{size: in_a_fresh_process(searches, root) for size, root in roots.items()} for _ in range(ROUNDS)]
    print(f"{f'Medians of {ROUNDS}':42}{'small':>9}{'large':>9}")
    for step in rounds[0]["small"]:
        small, large = (median(taken[size][step] for taken in rounds) for size in WEEKS)
        print(f"{step:42}{small:9.0f}{large:9.0f}{large / small:7.2f}×")
