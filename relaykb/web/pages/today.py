"""The home page: one day across topics, and for a new base the steps to its first version."""

from datetime import date, datetime, time
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import Response

from relaykb.render.today import status_of, why_unfinished
from relaykb.schemas.timetable import day_around
from relaykb.store import notes, patches, runs, versions
from relaykb.store.database import Session
from relaykb.views import export
from relaykb.web.pages.relay import activity_of
from relaykb.web.visit import Visit, Visiting

router = APIRouter()
Day = Annotated[date | None, Query(ge=date(1970, 1, 1), le=date(9000, 1, 1))]


@router.get("/")
def today(visit: Visiting, day: Day = None) -> Response:
    """Until the day's first shift, it shows the last day that had one."""
    kb, zone, activity = visit.kb, visit.kb.settings.timezone, activity_of(visit)
    with kb.db.read() as session:
        latest = runs.last_time(session, day_around(visit.now, zone)[1]) or visit.now
        start, end = day_around(datetime.combine(day, time(12), zone) if day else latest, zone)
        earlier, later = runs.last_time(session, start), runs.next_time(session, end)
        unread, steps = notes.count_untried(session, visit.now), _first_steps(visit, session)
    shown = export.today(kb, start, visit.now)
    return visit.page(
        "today",
        today=shown,
        is_today=start <= visit.now < end,
        is_chosen=day is not None,
        earlier=earlier,
        later=later,
        status=status_of(shown, visit.words),
        troubled={run: why_unfinished(run, visit.words) for run in shown.unfinished if run.status != "running"},
        unread=unread,
        steps=steps,
        activity=activity,
    )


def _first_steps(visit: Visit, session: Session) -> dict[str, bool]:
    """Whether each has been taken. There are none once a file has a version."""
    settings = visit.kb.settings
    if any(versions.markdown(session, topic) for topic in settings.topics):
        return {}
    return {
        "topic": any(topic.about or topic.keywords for topic in settings.topics.values()),
        "feed": bool(notes.last_dates(session, visit.now)),
        "shift": bool(patches.pending(session)),
        "review": False,
    }
