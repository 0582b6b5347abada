"""The relay at a glance."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time

from relaykb.agents.coordinator import roster
from relaykb.agents.coordinator.gaps import DAY
from relaykb.engines.choosing import EngineStatus, engine_status
from relaykb.operations.schedule import timetables
from relaykb.schemas.claims import Problem
from relaykb.schemas.shifts import JobRun, Slot
from relaykb.schemas.timetable import next_due
from relaykb.store import flags, jobs, notes, patches
from relaykb.store.base import KnowledgeBase
from relaykb.store.written import kept_copies
from relaykb.stories.arrivals import in_short, not_read

SCHEDULER_LOCK = "scheduler"


@dataclass(frozen=True)
class Status:
    is_serving: bool
    engine: EngineStatus
    today: list[Slot]
    next: dict[str, datetime]
    """Of each job, the soonest first."""
    failed_jobs: list[JobRun]
    review: dict[str, int]
    """The number of changes that wait, by topic."""
    flags: dict[str, int]
    sources: dict[str, int]
    unread: int
    """Notes that no shift has read."""
    not_read: list[Problem]
    """The files of the inboxes that cannot be read, or wait for their date."""
    kept: list[Problem]
    """The copies of knowledge files that were written again."""


def read_status(kb: KnowledgeBase, now: datetime) -> Status:
    zone, planned = kb.settings.timezone, timetables(kb.settings)
    midnight = datetime.combine(now.astimezone(zone).date(), time(), zone)
    coming = {job: next_due(timetable, now, zone) for job, timetable in planned.items()}
    with kb.db.read() as session:
        record = roster.read(kb, session, now)
        return Status(
            is_serving=kb.is_locked(SCHEDULER_LOCK),
            engine=engine_status(kb.settings.engine),
            today=roster.slots(record, midnight, midnight + DAY),
            next=dict(sorted(coming.items(), key=lambda pair: pair[1])),
            failed_jobs=[run for run in jobs.last_runs(session).values() if run.error and run.at > now - 7 * DAY],
            review={patch.topic: len(patch.changes) for patch in patches.pending(session)},
            flags=dict(Counter(flag.severity for flag in flags.open_flags(session))),
            sources=dict(Counter(health.status for health in record.health)),
            unread=notes.count_untried(session, now),
            not_read=in_short(not_read(kb, now)),
            kept=kept_copies(kb),
        )
