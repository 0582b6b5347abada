"""A day through sglang-router, over two workers. Run: uv run benchmarks/router.py INBOX DAY [POLICY]

The router is the real one, and the workers are those of no_model.py. INBOX and DAY are as for busy.py. The day runs
twice, and the second time a worker is killed in the middle of the reading. It exits with 1 unless each window's
requests stayed on one worker in the first run, and the second stored the same claims and proposed the same stories.
"""

import operator
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import httpx
import no_model

from relaykb.engines.base import Progress
from relaykb.engines.installing import python_environment
from relaykb.engines.launch import Launch, cache_folder
from relaykb.operations.activity import engine_for
from relaykb.store import claims, patches

ROUTER = "sglang-router==0.3.2"
SLOTS, SECONDS = 16, 1
KILLED_AFTER = 5
"""Windows that the worker has read."""


@contextmanager
def router(workers, policy, log):
    tools = python_environment(cache_folder() / "router", "Installing", [[ROUTER]], Progress())
    own, metrics = Launch("router", "/readiness"), Launch("metrics", "")
    command = [
        *(tools / "python", "-m", "sglang_router.launch_router", "--policy", policy, "--assignment-mode", "min_load"),
        *("--host", "127.0.0.1", "--port", str(own.port), "--worker-urls", *(worker.url for worker in workers)),
        *("--prometheus-host", "127.0.0.1", "--prometheus-port", str(metrics.port)),
    ]
    with subprocess.Popen(command, env={"HF_HUB_OFFLINE": "1"}, stdout=log, stderr=log) as process:
        try:
            while healthy_workers(own) < len(workers):
                if process.poll() is not None:
                    sys.exit(Path(log.name).read_text()[-3000:])
                time.sleep(0.2)
            yield own.url
        finally:
            process.kill()


def healthy_workers(launch):
    with suppress(httpx.HTTPError):
        return httpx.get(launch.url + launch.ready_path, trust_env=False).json().get("healthy_workers", 0)
    return 0


def run(inbox, day, policy, *, kills):
    """Returns what each worker answered, and what came of the day."""
    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        workers = [stack.enter_context(no_model.server(root / name, SLOTS, SECONDS)) for name in "ab"]
        url = stack.enter_context(router(workers, policy, stack.enter_context((root / "router.log").open("w"))))
        kb = no_model.knowledge_base(root / "kb", inbox, day, base_url=url, model="none", concurrency=2 * SLOTS)
        engine = stack.enter_context(engine_for(kb, Progress()))
        shifts = stack.enter_context(ThreadPoolExecutor(1)).submit(no_model.run_day, kb, engine, day)
        while kills and not shifts.done():
            if victim := next((one for one in workers if windows_read(one) >= KILLED_AFTER), None):
                victim.process.kill()
                print(f"Killed a worker after {sum(len(one.served()) for one in workers)} answers.")
                break
            time.sleep(0.05)
        runs, served = shifts.result(), [worker.served() for worker in workers]
        with kb.db.read() as session:
            stored = {(claim.text, claim.evidence) for claim in claims.current(session) if claim.text}
            proposed = {change.story for patch in patches.pending(session) for change in patch.changes}
    print(f"Shifts: {dict(Counter(run.status for run in runs))}. Answers by worker: {list(map(len, served))}.", end=" ")
    print(f"{len(stored)} sentences stored, and {len(proposed)} stories proposed.", flush=True)
    return served, (stored, proposed, {run.topic: run.status for run in runs})


def windows_read(worker):
    return sum(one.title == "Reading" for one in worker.served())


def main(inbox, day, policy="manual"):
    inbox, day = Path(inbox), datetime.fromisoformat(day).replace(tzinfo=UTC)
    served, whole = run(inbox, day, policy, kills=False)
    read_by = {one.story: worker for worker, some in enumerate(served) for one in some if one.title == "Reading"}
    later = [(worker, one) for worker, some in enumerate(served) for one in some if one.title != "Reading"]
    stayed = [read_by[one.story] == worker for worker, one in later if one.story in read_by]
    print(f"Windows read by each worker: {[*Counter(read_by.values()).values()]}.", end=" ")
    print(f"Of their {len(stayed)} later requests, {sum(stayed)} went to the same worker.")
    _, after_the_kill = run(inbox, day, policy, kills=True)
    same = dict(zip(("sentences", "stories", "states of shifts"), map(operator.eq, whole, after_the_kill), strict=True))
    print(f"The same as without the kill: {same}.")
    return not (stayed and all(stayed) and all(same.values()))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
