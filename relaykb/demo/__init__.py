"""A sample knowledge base, and the three days that the demo plays on it."""

import shutil
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from itertools import chain, count
from pathlib import Path

from relaykb.engines.base import Engine
from relaykb.graphs.approval import submit
from relaykb.graphs.check import run_check
from relaykb.graphs.shift import run_shift
from relaykb.ledger.decide import show
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Request
from relaykb.schemas.shifts import Run
from relaykb.schemas.timetable import next_due
from relaykb.store.base import SETTINGS_FILE, KnowledgeBase

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Day:
    date: date
    story: str
    topics: tuple[str, ...]
    approves: bool = False

    @property
    def midnight(self) -> datetime:
        return datetime.combine(self.date, time.min, UTC)


DAYS = (
    Day(
        date(2026, 3, 2),
        "Day 1: both shifts run, and the demo approves their patches",
        ("rag", "llm-infra"),
        approves=True,
    ),
    Day(date(2026, 3, 3), "Day 2: both shifts run, and nobody reviews", ("rag", "llm-infra")),
    Day(date(2026, 3, 4), "Day 3: tom's shift on rag never runs", ("llm-infra",)),
)


def unused_folder(parent: Path) -> Path:
    names = chain(["relaykb-demo"], (f"relaykb-demo-{number}" for number in count(2)))
    return next(parent / name for name in names if not (parent / name).exists())


def create(folder: Path) -> KnowledgeBase:
    if folder.exists() and any(folder.iterdir()):
        raise UsageError(f"{folder} is not empty. Give the demo a new folder.")
    settings = (_HERE / SETTINGS_FILE).read_text(encoding="utf-8")
    return KnowledgeBase.create(folder, settings, DAYS[0].midnight)


def play(kb: KnowledgeBase, engine: Engine, day: Day) -> list[Run]:
    for note in _HERE.glob(f"inbox/*/{day.date}-*"):
        shutil.copy(note, kb.root / note.relative_to(_HERE))
    due = {topic: next_due(kb.settings.topics[topic].at, day.midnight, UTC) for topic in day.topics}
    runs = [run_shift(kb, engine, topic, at) for topic, at in due.items()]
    evening = max(due.values()).replace(hour=22, minute=45)
    run_check(kb, evening, engine)
    for patch in show(kb, "demo") if day.approves else []:
        submit(kb, Request(patch=patch.id, verdict="approved", who="demo", at=evening, revision=patch.revision))
    return runs
