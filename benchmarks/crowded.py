"""Times a shift with the `cpu` engine alone, and beside one busy process. Run: uv run benchmarks/crowded.py NOTE...

Each run has a new base, and starts a server of its own. A first run, which is not counted, saves the instructions'
prefixes. These are the clock's seconds, so nothing else should be running.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def shift(notes):
    with tempfile.TemporaryDirectory() as folder:
        relaykb, env = [sys.executable, "-m", "relaykb", "--kb", folder], os.environ | {"RELAYKB_ENGINE": "cpu"}
        subprocess.run([*relaykb, "init", folder, "--bare"], env=env, check=True, capture_output=True)
        for note in notes:
            shutil.copyfile(note, Path(folder, "inbox/jay", Path(note).name))
        started = time.monotonic()
        subprocess.run([*relaykb, "run"], env=env, check=True, capture_output=True)
        return time.monotonic() - started


def crowded(notes):
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
        try:
            return shift(notes)
        finally:
            busy.kill()


if __name__ == "__main__":
    shift(sys.argv[1:])
    alone, beside, cores = shift(sys.argv[1:]), crowded(sys.argv[1:]), len(os.sched_getaffinity(0))
    print(f"alone {alone:.0f} s, beside a busy process {beside:.0f} s, {beside / alone:.2f}×")
    print(f"With one of {cores} cores lost to it, a slowing in proportion is {cores / max(cores - 1, 0.5):.2f}×.")
