"""A day of the relay as commands, each in a process that can be killed at a chosen write."""

import itertools
import multiprocessing
import os
import re
import resource
import signal
import sqlite3
import sys
from pathlib import Path

from relaykb.cli import main
from relaykb.store import flags, patches, runs, stories, versions
from relaykb.store.base import KnowledgeBase
from tests.sources.support import rss

DAY = {
    "fetch": ["fetch", "--at", "2026-05-02T08:00"],
    "shift": ["shift", "general", "--at", "2026-05-02T18:40"],
    "check": ["check", "--at", "2026-05-02T18:50"],
    "approve": ["approve", "--all", "--at", "2026-05-02T19:00"],
    "export": ["export", "--output", "claims.jsonl"],
}
FEED = rss(
    *(
        f"<title>{text.split()[0]}</title><guid>{text}</guid><description>{text}</description>"
        for text in ("Loam now has a latency of 9 ms.", "Tarn has a price of $4.", "Basalt 的吞吐为 900 tok/s。")
    )
)
_WRITES = re.compile(r"\s*(?:INSERT|REPLACE|UPDATE|DELETE|CREATE|DROP|COMMIT)\b", re.IGNORECASE)

_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload([__name__, "tests.faults.preloaded"])


def prepare(relay, site):
    """So that the day revises a file that is there, adds to a story that is known, and links two new tellings."""
    relay.drop(1, "Loam has a latency of 12 ms.")
    relay.shift(1)
    relay.approve()
    relay.subscribe(site.serve(FEED), follow=False)
    for agent, price in (("tom", 4), ("flyp", 7)):
        text = f"## Flint 2 is out\n\nFlint 2 has {price}B parameters. It keeps its index on disk."
        relay.drop(2, text, agent=agent, url=f"https://{agent}.example/flint")


class Command:
    """Starts at once. `dies_at` counts its moments: one before each write to a database or a file, and its end."""

    def __init__(self, root, arguments, *, dies_at=None, largest_file=None):
        self._output, output = _processes.Pipe(duplex=False)
        options = root, arguments, dict(os.environ), output, dies_at, largest_file
        self._process = _processes.Process(target=_run, args=options)
        self._process.start()
        output.close()

    def wait(self):
        with self._output, open(self._output.fileno(), encoding="utf-8", closefd=False) as output:
            parts = output.read().split("\0")
        self._process.join()
        self.status, self.said, self.moments = self._process.exitcode, "".join(parts[::2]), parts[1::2]
        return self


def _run(root, arguments, environment, output, dies_at, largest_file):
    os.chdir(root)
    os.environ.update(environment)
    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    if largest_file is not None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    counter = itertools.count(1)

    def moment(what):
        os.write(1, f"\0{what}\0".encode())
        # Threads make the count of moments vary a little.
        if next(counter) == dies_at or (dies_at and what == "the end"):
            os.kill(os.getpid(), signal.SIGKILL)

    _watch_writes(moment)
    sys.argv = ["relaykb", *arguments]
    try:
        main()
    finally:
        moment("the end")


def _watch_writes(moment):
    """Between two writes the disk does not change, so a kill at any other time leaves what one of these does."""
    connect, fsync = sqlite3.connect, os.fsync

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda sql: _WRITES.match(sql) and moment(" ".join(sql[:80].split()[:5])))
        return connection

    def audit(event, details):
        if event in ("os.rename", "os.remove") or (event == "open" and details[1] and "w" in details[1]):
            moment(f"{event} {details[0]}")

    sqlite3.connect = sqlite3.dbapi2.connect = traced
    os.fsync = lambda file: moment("fsync") or fsync(file)
    sys.addaudithook(audit)


def state(root: Path):
    """All that a person sees, but for the shifts that found nothing: a rerun after the work was done is one."""
    with KnowledgeBase(root).db.read() as session:
        shifts = runs.latest(session, "general")
        stored = {
            "shifts": [(run.at, run.status, run.proposed) for run in shifts if run.status != "quiet"],
            "flags": flags.open_flags(session),
            "stories": [(story.headline, [item.path for item in story.items]) for story in stories.where(session)],
            "patches": patches.pending(session),
            "document": versions.document(session, "general"),
        }
    quiet = {run.brief_path for run in shifts if run.status == "quiet"}
    files = {path.relative_to(root).as_posix(): path for kind in ("md", "jsonl") for path in root.rglob(f"*.{kind}")}
    texts = {name: path.read_text(encoding="utf-8") for name, path in files.items() if name not in quiet}
    # Below its flags, a report counts every shift, and lists only what its own check has proposed.
    return stored | {
        name: text.partition("\n| ")[0] if "/coordination/" in name else text for name, text in texts.items()
    }
