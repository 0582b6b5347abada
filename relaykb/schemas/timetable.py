"""When something is due. The scheduler and the coordinator both go by this, so they cannot disagree."""

import heapq
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time, timedelta, tzinfo
from itertools import count, groupby, takewhile
from typing import Annotated
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError
from pydantic import BeforeValidator, Field

from relaykb.schemas.claims import Frozen


def _entry(entry: object) -> time | str:
    if isinstance(entry, time):
        return entry
    written = entry.strip().replace("：", ":") if isinstance(entry, str) else ""
    try:
        if len(written.split()) != 5:
            return time.fromisoformat(re.sub(r"^\d:", r"0\g<0>", written))
        next(CronSim(written, datetime.now(UTC)))
    except (ValueError, CronSimError, StopIteration) as error:
        raise ValueError('write a time as "18:40", or as a cron line such as "40 18 * * 1-5"') from error
    return written


def _entries(value: object) -> list[time | str]:
    return [_entry(entry) for entry in (value if isinstance(value, list) else [value])]


Timetable = Annotated[list[time | str], BeforeValidator(_entries), Field(min_length=1)]
"""Times of day, and cron lines, in which weekday 0 is Sunday."""


class Era(Frozen):
    """A timetable, which holds until the next era begins. A topic that has been removed has none."""

    since: datetime
    at: Timetable | None
    zone: ZoneInfo


def next_due(timetable: Timetable, after: datetime, zone: tzinfo) -> datetime:
    return next(_after(timetable, after, zone))


def due_times(timetable: Timetable, start: datetime, end: datetime, zone: tzinfo) -> list[datetime]:
    """From `start` to `end`, both included."""
    return list(takewhile(lambda due: due <= end, _after(timetable, start - timedelta.resolution, zone)))


def due_over(eras: Sequence[Era], start: datetime, end: datetime) -> list[datetime]:
    """Like `due_times`, each by the timetable that held then."""
    ends = [*(following.since - timedelta.resolution for following in eras[1:]), end]
    return [
        due
        for era, until in zip(eras, ends, strict=True)
        if era.at
        for due in due_times(era.at, max(start, era.since), min(end, until), era.zone)
    ]


def _after(timetable: Timetable, moment: datetime, zone: tzinfo) -> Iterator[datetime]:
    """A time that daylight saving skips is due once the clock has jumped, and one that it repeats is due once."""
    local = moment.astimezone(zone)
    series = [CronSim(entry, local) if isinstance(entry, str) else _daily(entry, local) for entry in timetable]
    merged = heapq.merge(*((due.astimezone(UTC) for due in one) for one in series))
    return (due for due, _ in groupby(merged) if due > moment)


def _daily(at: time, local: datetime) -> Iterator[datetime]:
    return (datetime.combine(local.date() + timedelta(days=n), at, local.tzinfo) for n in count(-1))


def day_around(moment: datetime, zone: tzinfo) -> tuple[datetime, datetime]:
    """Its midnight in that zone, and the next."""
    start = datetime.combine(moment.astimezone(zone).date(), time.min, zone)
    return start.astimezone(UTC), (start + timedelta(days=1)).astimezone(UTC)
