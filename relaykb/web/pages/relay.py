"""What ran, what did not, and what is running."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Query
from fastapi.responses import Response

from relaykb.agents.coordinator import roster
from relaykb.agents.coordinator.gaps import DAY
from relaykb.engines.base import Progress
from relaykb.operations.activity import Step, engine_for, last_speed, under_way
from relaykb.operations.by_hand import shift_now
from relaykb.operations.status import read_status
from relaykb.schemas.history import Stale
from relaykb.schemas.shifts import Slot
from relaykb.store import jobs
from relaykb.web.desk import Desk, Toast
from relaykb.web.errands import FETCH, shift_on
from relaykb.web.visit import Visit, Visiting

router = APIRouter()
WEEK = roster.DAYS_SHOWN * DAY


@dataclass(frozen=True)
class Activity:
    topics: list[str]
    is_fetching: bool
    steps: list[Step]
    failures: list[str]


@dataclass(frozen=True)
class Trouble:
    """The shifts of one topic that went wrong for one reason."""

    topic: str
    state: str
    reason: str
    slots: list[Slot]


def activity_of(visit: Visit) -> Activity:
    """A page asks this before it reads anything, so that it never shows a job as over without its results."""
    errands = visit.desk.errands
    running = [topic for topic in visit.kb.settings.topics if errands.is_running(shift_on(topic))]
    return Activity(running, errands.is_running(FETCH), under_way(visit.kb), list(errands.failures.values()))


@router.get("/relay")
def relay(visit: Visiting, until: Annotated[date | None, Query(ge=date(1970, 1, 1))] = None) -> Response:
    kb, zone, activity = visit.kb, visit.kb.settings.timezone, activity_of(visit)
    today = visit.now.astimezone(zone).date()
    last = min(until or today, today)
    end = datetime.combine(last + DAY, time(), zone)
    with kb.db.read() as session:
        # The record holds only the latest runs, so it is read as of the week shown, and judged as of now.
        record = replace(roster.read(kb, session, min(end, visit.now)), now=visit.now)
        last_job = max((run.at for run in jobs.last_runs(session).values()), default=None)
    slots, cells = roster.slots(record, end - WEEK, end), defaultdict(list)
    for slot in slots:
        cells[slot.topic, slot.at.astimezone(zone).date()].append(slot)
    last_run = max((kept.runs[0].at for kept in record.topics if kept.runs), default=None)
    return visit.page(
        "relay",
        days=[last - back * DAY for back in reversed(range(roster.DAYS_SHOWN))],
        today=today,
        earlier=last - WEEK,
        later=last + WEEK if last < today else None,
        last_run=last_run if last_run and last_run < end - WEEK else None,
        cells=cells,
        troubles=_troubles(visit, slots, last_job),
        sources=sorted(zip(kb.settings.sources, record.health, strict=True), key=lambda s: s[1].status != "failed"),
        status=read_status(kb, visit.now),
        speed=last_speed(kb),
        activity=activity,
    )


@router.get("/relay/live")
def live(visit: Visiting) -> Response:
    return visit.plain_page("live", activity=activity_of(visit))


@router.post("/relay/run")
def run_now(visit: Visiting, topic: Annotated[list[str], Form()], back: Annotated[str, Form()] = "/relay") -> Response:
    visit.on_error(back)
    desk, chosen = visit.desk, list(map(visit.topic, topic))
    if not (started := [name for name in chosen if desk.errands.start(shift_on(name), partial(_shift, desk, name))]):
        raise Stale(visit.say("runs_already", topic=visit.words.list(chosen)))
    return visit.go(back, Toast(visit.say("started", topic=visit.words.list(started))))


def _shift(desk: Desk, topic: str) -> None:
    with desk.errands.model:
        shift_now(desk.kb, lambda kb: engine_for(kb, Progress()), topic, desk.clock())


def _troubles(visit: Visit, slots: Iterable[Slot], last_job: datetime | None) -> list[Trouble]:
    """The latest first."""
    alike = defaultdict(list)
    for slot in slots:
        if reason := _reason(visit, slot, last_job):
            alike[slot.topic, slot.state, reason].append(slot)
    return sorted((Trouble(*key, some) for key, some in alike.items()), key=lambda t: t.slots[-1].at, reverse=True)


def _reason(visit: Visit, slot: Slot, last_job: datetime | None) -> str:
    """Only each job's last run is on record, so the scheduler's absence is certain only after the last of those."""
    if slot.state != "missed":
        return visit.words.message(slot.run.error or "") if slot.run else ""
    if last_job is None:
        return visit.say("missed_unscheduled")
    return (
        visit.say("missed_since", time=visit.words.time(last_job)) if last_job < slot.at else visit.say("missed_late")
    )
