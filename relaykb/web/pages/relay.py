"""What ran, what did not, and what is running."""

from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime, time
from typing import Annotated, Any

from fastapi import APIRouter, Form, Query
from fastapi.responses import Response

from relaykb.agents.coordinator import roster
from relaykb.agents.coordinator.gaps import DAY
from relaykb.operations.activity import last_speed, under_way
from relaykb.operations.status import read_status
from relaykb.schemas.history import Stale
from relaykb.web.desk import Toast
from relaykb.web.visit import Visit, Visiting

router = APIRouter()
WEEK = roster.DAYS_SHOWN * DAY


@router.get("/relay")
def relay(visit: Visiting, until: Annotated[date | None, Query(ge=date(1970, 1, 1))] = None) -> Response:
    kb, zone = visit.kb, visit.kb.settings.timezone
    today = visit.now.astimezone(zone).date()
    last = min(until or today, today)
    end = datetime.combine(last + DAY, time(), zone)
    with kb.db.read() as session:
        # The record holds only the latest runs, so it is read as of the week shown, and judged as of now.
        record = replace(roster.read(kb, session, min(end, visit.now)), now=visit.now)
    cells = defaultdict(list)
    for slot in roster.slots(record, end - WEEK, end):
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
        sources=sorted(zip(kb.settings.sources, record.health, strict=True), key=lambda s: s[1].status != "failed"),
        status=read_status(kb, visit.now),
        speed=last_speed(kb),
        **_activity(visit),
    )


@router.get("/relay/live")
def live(visit: Visiting) -> Response:
    return visit.plain_page("live", **_activity(visit))


@router.post("/relay/run")
def run_now(visit: Visiting, topic: Annotated[str, Form()]) -> Response:
    visit.on_error("/relay")
    if not visit.desk.start_shift(visit.topic(topic)):
        raise Stale(visit.say("runs_already", topic=topic))
    return visit.go("/relay", Toast(visit.say("started", topic=topic)))


def _activity(visit: Visit) -> dict[str, Any]:
    running = [topic for topic in visit.kb.settings.topics if visit.desk.is_running(topic)]
    return {"running": running, "steps": under_way(visit.kb), "failures": dict(visit.desk.failures)}
