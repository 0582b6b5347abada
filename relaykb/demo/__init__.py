"""A sample knowledge base, and the three days that the demo plays on it."""

import shutil
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from itertools import chain, count
from pathlib import Path

from relaykb.engines.base import Engine
from relaykb.engines.launch import cache_folder
from relaykb.graphs.approval import submit
from relaykb.graphs.check import run_check
from relaykb.graphs.shift import run_shift
from relaykb.ledger.decide import show
from relaykb.schemas.changes import Request
from relaykb.schemas.errors import UsageError
from relaykb.schemas.shifts import Run
from relaykb.schemas.timetable import next_due
from relaykb.store import runs
from relaykb.store.base import SCRATCH, SETTINGS_FILE, KnowledgeBase
from relaykb.store.files import write_atomically

_HERE = Path(__file__).parent
RUNNING = "demo"
"""The lock that a demo holds."""
_DAYS_PLAYED = Path(SCRATCH, "demo-days-played")
"""It is there only while the demo is unfinished."""


@dataclass(frozen=True)
class Day:
    date: date
    story: str
    topics: tuple[str, ...]
    approves: bool = False

    @property
    def midnight(self) -> datetime:
        return datetime.combine(self.date, time.min, UTC)

    def due(self, kb: KnowledgeBase, topic: str) -> datetime:
        return next_due(kb.settings.topics[topic].at, self.midnight, UTC)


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


def answers_file() -> Path:
    return cache_folder() / "demo-answers.db"


def default_folder(parent: Path) -> Path:
    """That of an unfinished demo, or else a new one."""
    names = chain(["relaykb-demo"], (f"relaykb-demo-{number}" for number in count(2)))
    return next(parent / name for name in names if is_unfinished(parent / name) or not (parent / name).exists())


def is_unfinished(folder: Path) -> bool:
    """And not running now."""
    return (folder / _DAYS_PLAYED).exists() and not KnowledgeBase(folder).is_locked(RUNNING)


def open_or_create(folder: Path) -> KnowledgeBase:
    if is_unfinished(folder):
        return KnowledgeBase(folder)
    if folder.exists() and any(folder.iterdir()):
        raise UsageError(f"{folder} is not empty. Give the demo a new folder.")
    settings = (_HERE / SETTINGS_FILE).read_text(encoding="utf-8")
    kb = KnowledgeBase.create(folder, settings, DAYS[0].midnight)
    write_atomically(folder / _DAYS_PLAYED, "0")
    return kb


def days_left(kb: KnowledgeBase) -> tuple[Day, ...]:
    return DAYS[int((kb.root / _DAYS_PLAYED).read_text(encoding="utf-8")) :]


def deliver(kb: KnowledgeBase, day: Day, *, with_articles: bool) -> None:
    """The articles are for a capable model. A small one on a CPU would take too long over them."""
    for folder in ["inbox", *["articles"] * with_articles]:
        for note in _HERE.glob(f"{folder}/*/{day.date}-*"):
            shutil.copy(note, kb.root / "inbox" / note.parent.name / note.name)


def play(kb: KnowledgeBase, engine: Engine, day: Day) -> list[Run]:
    """A day on which a shift fails is left unfinished."""
    deliver(kb, day, with_articles=engine.profile.in_full)
    shifts = [_shift(kb, engine, topic, day.due(kb, topic)) for topic in day.topics]
    if any(run.status == "failed" for run in shifts):
        return shifts
    evening = day.midnight.replace(hour=22, minute=45)
    run_check(kb, evening, engine)
    for patch in show(kb, "demo") if day.approves else []:
        submit(kb, Request(patch=patch.id, verdict="approved", who="demo", at=evening, revision=patch.revision))
    if day == DAYS[-1]:
        (kb.root / _DAYS_PLAYED).unlink()
    else:
        write_atomically(kb.root / _DAYS_PLAYED, str(sum(one.date <= day.date for one in DAYS)))
    return shifts


def _shift(kb: KnowledgeBase, engine: Engine, topic: str, at: datetime) -> Run:
    """One that ended before the demo was interrupted does not run again."""
    with kb.db.read() as session:
        last = runs.last_begun(session, topic)
    return last if last and last.at == at and last.brief_path else run_shift(kb, engine, topic, at)
