"""How soon commands answer, beside importing their two libraries. Run: uv run benchmarks/startup.py KB TOPIC

Each figure is the least processor time of several runs, which take turns.
"""

import resource
import subprocess
import sys

RUNS = 9


def seconds(arguments):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main(kb, topic):
    commands = ("--help", "status", "today", f"show {topic}", "patches")
    timed = {"import sqlmodel, typer": ["-c", "import sqlmodel, typer"]}
    timed |= {command: ["-m", "relaykb", "--kb", kb, *command.split()] for command in commands}
    rounds = [[seconds(arguments) for arguments in timed.values()] for _ in range(RUNS)]
    least = [min(times) for times in zip(*rounds, strict=True)]
    for name, taken in zip(timed, least, strict=True):
        print(f"{name:24} {taken:5.2f} s {taken / least[0]:5.2f}×")


if __name__ == "__main__":
    main(*sys.argv[1:])
