"""Builds of llama.cpp side by side, each started with relaykb's flags, on one short prompt and answer.

Run: uv run benchmarks/llama_builds.py MODEL.gguf SERVER...

A server is the path of a `llama-server`, with any flags after it and any variables before it, in one argument:
"MKL_NUM_THREADS=1 env/bin/llama-server --no-op-offload". Speeds are in tokens for each second of the server's
processor time, which other work on the machine changes little, and then by the clock.
"""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path

import httpx
import psutil

from relaykb.engines.base import Progress
from relaykb.engines.bundled import is_ready
from relaykb.engines.launch import Launch
from relaykb.engines.llama import Llama

PROMPT = (
    "Summarise this note in one sentence. The harbour will close for dredging in March, and ferries will leave from "
    "the north pier until the work ends in June. The port expects to remove 40,000 tonnes of silt, at a cost of nine "
    "million euros, so that larger ships can dock at low tide.\nSummary:"
)
ANSWER_TOKENS = 12


@contextmanager
def serving(model: str, server: str) -> Iterator[tuple[Launch, psutil.Process]]:
    words = shlex.split(server)
    variables = dict(word.split("=", 1) for word in takewhile(lambda word: "=" in word, words))
    path, *flags = words[len(variables) :]
    with tempfile.TemporaryDirectory() as state, tempfile.TemporaryFile("w+") as log:
        launch = Llama(Path(state), Progress()).launch(model, Path(path), Path(state))
        environment = os.environ | launch.environment | variables
        with psutil.Popen([*launch.command, *flags], env=environment, stdout=log, stderr=subprocess.STDOUT) as process:
            try:
                while not is_ready(launch):
                    if process.poll() is not None:
                        log.seek(0)
                        sys.exit(f"{server} did not start:\n{log.read()[-500:]}")
                    time.sleep(1)
                yield launch, process
            finally:
                if process.poll() is None:
                    process.terminate()


def complete(launch: Launch, process: psutil.Process, tokens: int) -> tuple[dict, float]:
    """The reply, and the processor seconds that it took."""
    before = sum(process.cpu_times()[:2])
    request = {"prompt": PROMPT, "n_predict": tokens, "temperature": 0, "ignore_eos": True}
    headers = {"Authorization": f"Bearer {launch.key}"}
    reply = httpx.post(f"{launch.url}/completion", json=request, headers=headers, timeout=900, trust_env=False)
    return reply.raise_for_status().json(), sum(process.cpu_times()[:2]) - before


if __name__ == "__main__":
    model, *servers = sys.argv[1:]
    for server in servers:
        with serving(model, server) as running:
            # The second request finds the prompt in the cache, so its time is all for the answer.
            (read, reading), (written, writing) = complete(*running, 1), complete(*running, ANSWER_TOKENS)
        print(
            f"{server}\n  reads {read['timings']['prompt_n'] / reading:.1f} and writes {ANSWER_TOKENS / writing:.1f}; "
            f"by the clock {read['timings']['prompt_per_second']:.1f} and "
            f"{written['timings']['predicted_per_second']:.1f}\n  {written['content']!r}",
            flush=True,
        )
