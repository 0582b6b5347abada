"""The jobs that the scheduler runs. Each also has a command of its own."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import takewhile

from relaykb.agents.cards import critical, upkeep
from relaykb.agents.cards.index import index_notes
from relaykb.agents.collect import fetch
from relaykb.agents.collect.links import Following
from relaykb.agents.coordinator.check import note_missed_shifts
from relaykb.engines.base import Engine
from relaykb.graphs.check import coordinate
from relaykb.graphs.shift import run_shift
from relaykb.operations import notify
from relaykb.operations.asking import weeks_of
from relaykb.operations.schedule import SHIFT
from relaykb.render.card import card_path
from relaykb.render.today import render_today
from relaykb.render.week import render_week
from relaykb.schemas.cards import Card
from relaykb.schemas.claims import Problem
from relaykb.schemas.errors import RelayError
from relaykb.schemas.shifts import Run
from relaykb.schemas.timetable import day_around, due_times
from relaykb.sources.web import Web
from relaykb.store import runs
from relaykb.store.base import KnowledgeBase
from relaykb.stories.arrivals import store_notes
from relaykb.views.export import export_briefs, export_cards, today, with_hand_edits
from relaykb.views.weeks import export_weeks, last_whole_week

OpenEngine = Callable[[KnowledgeBase], AbstractContextManager[Engine]]


@contextmanager
def one_engine(open_engine: OpenEngine) -> Iterator[OpenEngine]:
    """For jobs that run together, and must keep within one limit on requests. The first to ask opens it."""
    opened, lock = list[Engine](), threading.Lock()
    with ExitStack() as stack:

        def shared(kb: KnowledgeBase) -> AbstractContextManager[Engine]:
            with lock:
                if not opened:
                    opened.append(stack.enter_context(open_engine(kb)))
            return nullcontext(opened[0])

        yield shared


def work_shift(
    kb: KnowledgeBase, open_engine: OpenEngine, topic: str, now: datetime, open_web: Callable[[], Web] = Web
) -> Run:
    """Whatever stops it goes on its record: an engine that does not start, or a brief that cannot be written."""
    agent = kb.settings.topic(topic).agent
    note_missed_shifts(kb, now)
    with kb.db.read() as session:
        before, earlier = runs.last_begun(session, topic), runs.latest(session, topic)
    try:
        for troubled in takewhile(lambda run: run.error, earlier):
            export_briefs(kb, troubled.id)
        with open_engine(kb) as engine, open_web() as web:
            return run_shift(kb, engine, topic, now, following=Following(web))
    except (RelayError, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)
        with kb.db.write() as session:
            run = runs.last_begun(session, topic)
            if not run or (before and run.id == before.id):
                run = runs.start(session, topic, agent, now)
            if run.status == "running":
                runs.fail(session, run.id, cause)
            elif not run.error:
                runs.fall_short(session, run.id, f"Its work is saved, but a file could not be written: {cause}")
            return runs.get(session, run.id)


def update_cards(kb: KnowledgeBase, engine: Engine, web: Web, now: datetime) -> list[Problem]:
    deadline = time.monotonic() + kb.settings.cards.budget.total_seconds()
    with _on_cards(kb, now):
        return upkeep.backfill(kb, web, now) + upkeep.describe(kb, engine, now, lambda: time.monotonic() < deadline)


def read_paper(
    kb: KnowledgeBase, engine: Engine, web: Web, agent: str, now: datetime, name: str | None = None
) -> Card | None:
    with _on_cards(kb, now):
        return critical.read_in_depth(kb, engine, web, agent, now, name)


@contextmanager
def _on_cards(kb: KnowledgeBase, now: datetime) -> Iterator[None]:
    store_notes(kb, now)
    index_notes(kb, now)
    try:
        yield
    finally:
        export_cards(kb, now)


@dataclass(frozen=True)
class Worker:
    kb: KnowledgeBase
    open_engine: OpenEngine
    open_web: Callable[[], Web]

    def do(self, job: str, now: datetime) -> Iterator[str]:
        """Yields a line for each step, and raises `RelayError` for what went wrong."""
        steps = (self._fetch, self._check, self._cards, self._read, self._week)
        notices = (self._digest, self._send_today, self._send_week, self._alerts)
        with self.kb.db.kept_open():
            if job.startswith(SHIFT):
                yield from self._shift(job.removeprefix(SHIFT), now)
            else:
                yield from {step.__name__: step for step in steps + notices}[f"_{job}"](now)

    def _fetch(self, now: datetime) -> Iterator[str]:
        labels = {source.url: source.label for source in self.kb.settings.sources}
        with self.open_web() as web:
            for health in fetch.fetch(self.kb, web, None, now):
                yield f"{labels[health.url]}: {health.summary}"

    def _shift(self, topic: str, now: datetime) -> Iterator[str]:
        run = work_shift(self.kb, self.open_engine, topic, now, self.open_web)
        if run.error:
            raise RelayError(run.error)
        yield run.summary

    def _check(self, now: datetime) -> Iterator[str]:
        with self.open_engine(self.kb) as engine:
            report = coordinate(self.kb, engine, now)
        yield f"{len(report.flags)} open; {report.path}"

    def _cards(self, now: datetime) -> Iterator[str]:
        with self.open_engine(self.kb) as engine, self.open_web() as web:
            _raise_for(update_cards(self.kb, engine, web, now))
        yield "up to date"

    def _read(self, now: datetime) -> Iterator[str]:
        with self.open_engine(self.kb) as engine, self.open_web() as web:
            card = read_paper(self.kb, engine, web, self.kb.settings.cards.reader or "", now)
        yield card_path(card) if card else "nothing to read"

    def _week(self, now: datetime) -> Iterator[str]:
        yield from export_weeks(with_hand_edits(self.kb), now) or ["up to date"]

    def _digest(self, now: datetime) -> Iterator[str]:
        _raise_for(notify.send_digest(self.kb, now))
        yield "sent"

    def _send_today(self, now: datetime) -> Iterator[str]:
        """Until the day's first shift is due, yesterday has the news."""
        settings = self.kb.settings
        midnight, _ = day_around(now, settings.timezone)
        has_begun = any(due_times(topic.at, midnight, now, settings.timezone) for topic in settings.topics.values())
        page = today(with_hand_edits(self.kb), now if has_begun else midnight - timedelta.resolution)
        _raise_for(notify.send_page(self.kb, render_today(page, settings, is_sent=True)))
        yield "sent"

    def _send_week(self, now: datetime) -> Iterator[str]:
        weeks = weeks_of(with_hand_edits(self.kb), now, None, *last_whole_week(self.kb, now))
        _raise_for(notify.send_page(self.kb, render_week(weeks, self.kb.settings, is_sent=True)))
        yield "sent"

    def _alerts(self, now: datetime) -> Iterator[str]:
        _raise_for(notify.send_flags(self.kb))
        yield from ()


def _raise_for(problems: Sequence[Problem]) -> None:
    if problems:
        raise RelayError("; ".join(map(str, problems[:3])))
