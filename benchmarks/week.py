"""Times some days of notes with each of several commits. Run: uv run benchmarks/week.py INBOX FOLDER 961f945 HEAD

INBOX holds `<agent>/<date>-*.md`. Each commit is installed in FOLDER, and gets a knowledge base with one topic. On each
day it starts the `cpu` engine, does `run`, and approves everything. Finished days are kept, so a second run goes on.

The time is the processor time of the command and the server. Under `taskset -c 0`, other work hardly changes it.
"""

import argparse
import json
import os
import re
import resource
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import httpx

from relaykb.engines.launch import cache_folder
from relaykb.engines.supervisor import Folder

COUNTERS = {"tokens read": "prompt_tokens_total", "tokens written": "tokens_predicted_total"}
TASK = re.compile(r"(?m)^  (.+): (\d+) s, (\d+) requests, (\d+) tokens read, (\d+) written$")


class Release:
    def __init__(self, commit, folder):
        self.commit, self.home = commit, folder.resolve() / commit
        self.kb, self._record = self.home / "kb", self.home / "days.json"
        self.days = json.loads(self._record.read_text()) if self._record.exists() else {}

    def install(self, inbox, first_day, about):
        (source := self.home / "source").mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", self.commit])
        subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
        subprocess.run([sys.executable, "-m", "uv", "sync", "-q", "--frozen", "--no-dev"], cwd=source, check=True)
        # It shares the installed model, and has a server of its own.
        (self.home / "cache").mkdir(exist_ok=True)
        for name in ("models", "llama.cpp"):
            (self.home / "cache" / name).symlink_to(cache_folder() / name)
        self.run("init", self.kb, "--bare", "--at", f"{first_day}T00:00Z")
        settings, topic = self.kb / "relaykb.toml", "[topics.general]\n"
        settings.write_text(settings.read_text().replace(topic, f"{topic}about = {json.dumps(about)}\n"))
        shutil.copytree(inbox, self.kb / "inbox", dirs_exist_ok=True, copy_function=shutil.copyfile)

    def run(self, *arguments):
        own = {"RELAYKB_ENGINE": "cpu", "RELAYKB_CACHE": str(self.home / "cache"), "PYTHONPATH": ""}
        command = [self.home / "source/.venv/bin/relaykb", "--kb", self.kb, *arguments]
        with (self.home / "log").open("a") as log:
            subprocess.run(command, env=os.environ | own, stdout=log, stderr=log, check=True)

    def play(self, day):
        self.run("engine", "start")
        try:
            folder, before = Folder(self.home / "cache/running/cpu"), seconds_of_commands()
            self.run("run", "--at", f"{day}T23:00Z")
            self.days[day] = {"command, s": seconds_of_commands() - before, **work_of_server(folder)}
        finally:
            self.run("engine", "stop")
        self.run("approve", "--all")
        self._record.write_text(json.dumps(self.days))

    def tasks(self):
        """As the command itself has reported them, in a release that does. These seconds are the clock's."""
        spent = defaultdict(Counter)
        for task, *counts in TASK.findall((self.home / "log").read_text()):
            spent[task].update(dict(zip(("s", "requests", "read", "written"), map(int, counts), strict=True)))
        return spent


def seconds_of_commands():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def work_of_server(folder):
    launch = folder.launch()
    metrics = httpx.get(f"{launch.url}/metrics", headers={"Authorization": f"Bearer {launch.key}"}, trust_env=False)
    counts = {name: float(re.search(rf"(?m)^llamacpp:{key} (\S+)", metrics.text)[1]) for name, key in COUNTERS.items()}
    return {"server, s": sum(folder.server().cpu_times()[:2]), **counts}


def report(releases, days):
    totals = [sum((Counter(release.days[day]) for day in days), Counter()) for release in releases]
    for total in totals:
        total["both, s"] = total["command, s"] + total["server, s"]
    print(f"{days[0]} to {days[-1]:12}", *(f"{release.commit:>18}" for release in releases))
    for row in totals[0]:
        print(
            f"{row:26}", *(f"{total[row]:11,.0f} {total[row] / totals[0][row]:5.2f}×" for total in totals), flush=True
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inbox", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("commits", nargs="+")
    parser.add_argument("--days", type=int, help="only so many")
    parser.add_argument("--about", default="the news", help="what the topic is about")
    options = parser.parse_args()
    days = sorted({file.name[:10] for file in options.inbox.glob("*/*.md")})[: options.days]
    releases = [Release(commit, options.folder) for commit in options.commits]
    for number, day in enumerate(days, 1):
        for release in releases:
            if not release.kb.exists():
                release.install(options.inbox, days[0], options.about)
            if day not in release.days:
                release.play(day)
        report(releases, days[:number])
    for release in releases:
        for task, spent in release.tasks().items():
            print(f"{release.commit} {task:22}", *(f"{count:7,} {name}" for name, count in spent.items()))
