"""Times the desk's search by words and meaning on the bases of run.py, in processor time. It takes the same options.

Run: uv run benchmarks/scale/search.py FOLDER

The bundled embedder reads each query. The stored vectors are stand-ins, since embedding a year's notes would take an
hour, and the time of a search does not depend on their values.
"""

import os
import time
from statistics import median

from fastapi.testclient import TestClient
from invent import END, TOPICS, word
from run import compare, peak_memory

from relaykb.schemas.claims import Note
from relaykb.store import notes
from relaykb.store.base import KnowledgeBase
from relaykb.store.token import token_of
from relaykb.web.app import create_app

QUERIES = {
    "a name and a common word, ms": [
        f"{word(topic, 0)} {words}" for topic in TOPICS for words in ("latency", "准确率")
    ],
    "a question, ms": [f"How fast is {word(topic, n)} on long jobs?" for topic in TOPICS for n in (1, 2)],
    "a word that every note has, ms": ["latency", "scores", "tokens", "supports", "准确率"],
}


def searches(root):
    os.environ["RELAYKB_EMBEDDER"] = "local"
    bearer = {"Authorization": f"Bearer {token_of(KnowledgeBase(root))}"}
    desk = TestClient(create_app(root, "benchmark"), headers=bearer)

    def timed(query):
        started = time.process_time()
        assert "data-stop" in desk.get("/search", params={"q": query}).raise_for_status().text or "?" in query
        return 1000 * (time.process_time() - started)

    taken = {"the first, which starts the embedder, ms": timed("latency")}
    taken |= {name: median(map(timed, queries)) for name, queries in QUERIES.items()}
    with KnowledgeBase(root).db.write() as session:
        notes.save(session, Note.of("inbox/jay/new.md", "Loam has a latency of 12 ms.", END, "jay"))
    taken["the first after a write, ms"] = timed("latency")
    return taken | {"peak memory, MB": peak_memory()}


if __name__ == "__main__":
    compare(searches)
