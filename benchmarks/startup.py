"""How long `relaykb --help` takes, beside an interpreter that does nothing. Run: uv run benchmarks/startup.py"""

import subprocess
import sys
import time
from statistics import median

RUNS = 9


def seconds(*arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


if __name__ == "__main__":
    pairs = [(seconds("-m", "relaykb", "--help"), seconds("-c", "pass")) for _ in range(RUNS)]
    ours, bare = (median(times) for times in zip(*pairs, strict=True))
    print(f"relaykb --help {ours:.2f} s, bare Python {bare:.2f} s, ratio {ours / bare:.1f}")
