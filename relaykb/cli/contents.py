"""How `--help` lists the commands: by what they are for, each with its whole first sentence and an example."""

import re
from typing import Any

from typer.core import TyperGroup

CONTENTS = {
    "Every day": {
        "serve": "serve",
        "today": "today",
        "week": "week llm-infra --since 2026-09-01",
        "ask": 'ask "What is new this week?"',
        "search": 'search Marlin throughput --since "last week"',
        "show": "show llm-infra",
        "status": "status",
        "add": "add https://example.org/post --agent jay",
    },
    "Review": {
        "review": "review",
        "patches": "patches",
        "diff": "diff 12",
        "approve": "approve 12",
        "reject": 'reject 12 --reason "an advertisement"',
        "flags": "flags",
        "resolve": "resolve 3f9a1c --keep 1",
        "dismiss": 'dismiss 3f9a1c --reason "two different tests"',
        "promote": "promote llm-infra 57",
        "mute": "mute Marlin",
        "unmute": "unmute Marlin",
        "story": "story list --days 3",
        "entity": "entity alias NVIDIA 英伟达",
        "question": 'question add llm-infra "Has Marlin 1.0 shipped?"',
        "card": "card show 2605.04321",
        "queue": "queue",
    },
    "History": {
        "log": "log llm-infra",
        "blame": "blame llm-infra --line 20",
        "revert": 'revert llm-infra 11 --reason "approved by mistake"',
        "forget": "forget inbox/jay/private.md",
        "verify": "verify",
        "backup": "backup",
        "restore": "restore",
        "regenerate": "regenerate",
    },
    "Set-up": {
        "demo": "demo",
        "init": "init my-kb --bare",
        "source": "source add https://example.org/feed.xml --agent jay",
        "topic": 'topic add oncology --agent tom --about "Cancer drugs and their trials"',
        "agent": "agent add mei",
        "engine": "engine install",
        "adopt": "adopt old-notes",
        "doctor": "doctor",
        "eval": "eval",
    },
    "What serve does on schedule, by hand": {
        "fetch": "fetch",
        "run": "run",
        "shift": "shift llm-infra",
        "check": "check",
        "notify": "notify",
    },
    "Other files and programs": {
        "lint": "lint brief.md --against notes",
        "extract": "extract note.md",
        "claims": "claims --json",
        "export": "export --format csv --output claims.csv",
        "publish": "publish site",
        "token": "token",
        "mcp": "mcp --agent jay",
    },
}
"""By its heading, each command with an example."""


class Group(TyperGroup):
    """Click would cut each sentence to the width of the terminal."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, _summary(command.help)) for name, command in self.commands.items()])


class Contents(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for heading, examples in CONTENTS.items():
            rows = []
            for name, example in examples.items():
                rows.append((name.ljust(width), _summary(self.commands[name].help)))
                # A command that needs no argument is its own example.
                rows += [("", f"$ relaykb {example}")] * (example != name)
            with formatter.section(heading):
                formatter.write_dl(rows)


def _summary(text: str | None) -> str:
    return re.split(r"(?<=\.)\s", text or "", maxsplit=1)[0]
