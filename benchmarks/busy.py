"""How busy a day's shifts keep a server with 32 slots. Run: uv run benchmarks/busy.py INBOX DAY [SECONDS]

INBOX holds `<agent>/<date>-*.md`. The notes of DAY go through the default roster's shifts, with the `large` profile,
against the server of no_model.py, which answers after SECONDS. Embedding counts as relaykb's time, unless
RELAYKB_EMBEDDER=words.

A request is ready from the moment that the server has sent the last answer that it rests on. So all that relaykb does
between the two counts against it.
"""

import os
import sys
import tempfile
import time
from collections import Counter
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import no_model

from relaykb.cli import collect_garbage_seldom
from relaykb.engines.base import Progress
from relaykb.engines.model import ModelEngine
from relaykb.graphs import relay
from relaykb.operations.activity import engine_for
from relaykb.schemas.claims import digest

SLOTS, PHASES = 32, 10
SHARED = ("Outline", "Triage")
"""What one shift asks for all."""
STEPS = {"Outline": 0, "Triage": 1, "Reading": 2, "Relating": 3}
SUMMING, LAST_CHECK = 4, 5
topics = {}
"""By the digest of a request, whose shift asked it."""


def labelled(run_shift):
    def run(kb, engine, topic, *others, **options):
        class OfOneShift(ModelEngine):
            def __init__(self):
                self.__dict__ = engine.__dict__

            def ask(self, task, questions):
                topics.update({digest(question.messages()): topic for question in questions})
                return engine.ask(task, questions)

        return run_shift(kb, OfOneShift(), topic, *others, **options)

    return run


def ready_times(served, start):
    """A window's later requests rest on its earlier ones. Any other rests on the earlier steps of its shift."""
    read = {one.story for one in served if one.title == "Reading"}

    def step(one):
        return STEPS.get("Reading" if one.story in read else one.title, LAST_CHECK if one.title == "Check" else SUMMING)

    def rests_on(one, other):
        is_of_its_shift = other.title in SHARED or topics[other.request] == topics[one.request]
        return (one.story and one.story == other.story) or (is_of_its_shift and step(other) < step(one))

    return [max((o.end for o in served if o.end < one.start and rests_on(one, o)), default=start) for one in served]


def filled(spans, start, end):
    """The seconds of all slots between two moments that these spans could fill."""
    moments = sorted({start, end, *(moment for span in spans for moment in span if start < moment < end)})
    return sum(min(SLOTS, sum(a <= low < b for a, b in spans)) * (high - low) for low, high in pairwise(moments))


def report(served, start, end):
    running = [(one.start, one.end) for one in served]
    ready = list(zip(ready_times(served, start), (one.end for one in served), strict=True))
    used = filled(running, start, end)
    print(f"{len(served)} requests in {end - start:.0f} s: {dict(Counter(one.title for one in served))}.")
    print(f"Occupied: {used / SLOTS / (end - start):.0%} of all slots.")
    print(f"Of those for which a request was ready: {used / filled(ready, start, end):.0%}.")
    print("  From    busy   ready")
    for low, high in pairwise(start + (end - start) * n / PHASES for n in range(PHASES + 1)):
        shares = (f"{filled(spans, low, high) / SLOTS / (high - low):7.0%}" for spans in (running, ready))
        kinds = Counter(one.title for one in served if low <= one.start < high).most_common(4)
        print(f"{low - start:4.0f} s ", *shares, " ", ", ".join(f"{kind} {count}" for kind, count in kinds))


def main(inbox, day, seconds="3"):
    collect_garbage_seldom()
    day = datetime.fromisoformat(day).replace(tzinfo=UTC)
    with tempfile.TemporaryDirectory() as root, no_model.server(Path(root, "log"), SLOTS, float(seconds)) as server:
        settings = {"base_url": server.url, "model": "none", "concurrency": SLOTS}
        kb = no_model.knowledge_base(Path(root, "kb"), Path(inbox), day, **settings)
        with engine_for(kb, Progress()) as engine, patch.object(relay, "run_shift", labelled(relay.run_shift)):
            engine.connect()
            start, processor = time.time(), time.process_time()
            runs = no_model.run_day(kb, engine, day)
            end, processor = time.time(), time.process_time() - processor
        served = server.served()
    print(f"Shifts: {dict(Counter(run.status for run in runs))}. Proposed: {sum(run.proposed for run in runs)}.")
    print(f"relaykb's processor time: {processor:.1f} s, {processor / (end - start):.0%} of the run.")
    print(f"Load: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    report(served, start, end)
    return next((run.error for run in runs if run.error), None)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
