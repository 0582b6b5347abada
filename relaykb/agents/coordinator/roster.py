"""What the agents were to do, and what they did."""

from collections import Counter
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Literal

from relaykb.agents.coordinator.gaps import DAY, GRACE, Attendance, Record, TopicRecord
from relaykb.schemas.shifts import Run, Slot, Workday
from relaykb.schemas.timetable import due_over
from relaykb.store import cards, notes, patches, routes, runs, sources, timetables, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session

DAYS_SHOWN, RUNS_READ = 7, 100
INTERRUPTED = "it was interrupted before it finished"


def read(kb: KnowledgeBase, session: Session, now: datetime) -> Record:
    topics = [_topic(kb, session, name, now) for name in kb.settings.topics]
    arrivals = notes.arrivals(session, _first_midnight(now, kb.settings.timezone), now)
    health = [health for _, health in sources.fared(session, kb.settings)]
    last_notes, last_card = notes.last_dates(session, now), cards.last_created(session, now)
    return Record(kb.settings, now, topics, last_notes, arrivals, health, last_card)


def slots(record: Record, start: datetime, end: datetime) -> list[Slot]:
    """The runs of a period, and the due times that no run has met."""
    found = []
    for kept in record.topics:
        found += [Slot(at=r.at, topic=r.topic, agent=r.agent, state=r.status, run=r) for r in kept.runs]
        for due in due_over(kept.timetables, start, end):
            if not any(due <= run.at < due + GRACE for run in kept.runs):
                late = record.now - due
                state: Literal["planned", "due", "missed"] = "due" if late < GRACE else "missed"
                found.append(
                    Slot(
                        at=due, topic=kept.name, agent=kept.topic.agent, state="planned" if due > record.now else state
                    )
                )
    return sorted((slot for slot in found if start <= slot.at < end), key=lambda slot: slot.at)


def work_by_day(record: Record) -> dict[str, dict[date, Workday]]:
    zone = record.settings.timezone
    start = _first_midnight(record.now, zone)
    events = [(agent, moment, "notes") for agent, moment, _ in record.arrivals]
    for slot in slots(record, start, record.now + timedelta.resolution):
        events.append((slot.agent, slot.at, "ran" if slot.run and slot.state != "failed" else slot.state))
    counts = Counter((agent, moment.astimezone(zone).date(), what) for agent, moment, what in events)
    first = min([record.now, *(kept.due_from for kept in record.topics), *(note.date for note in record.arrivals)])
    days = [day for n in range(DAYS_SHOWN) if (day := start.date() + n * DAY) >= first.astimezone(zone).date()]
    return {
        agent: {day: Workday(**{what: counts[agent, day, what] for what in Workday.model_fields}) for day in days}
        for agent in dict.fromkeys([*record.settings.agents, *(note.agent for note in record.arrivals)])
    }


def is_on_shift(kb: KnowledgeBase, topic: str) -> bool:
    return kb.is_locked(f"shift-{topic}")


def as_it_stands(run: Run, is_alive: bool) -> Run:
    """A shift that is killed, or that meets a full disk, cannot record its own end."""
    has_died = run.status == "running" and not is_alive
    return run.model_copy(update={"status": "failed", "error": INTERRUPTED}) if has_died else run


def missed_between(kb: KnowledgeBase, session: Session, start: datetime, end: datetime, now: datetime) -> list[str]:
    """The topics that had a shift due in this period, and had none."""
    ran, last = {run.topic for run in runs.between(session, start, end)}, min(end - timedelta.resolution, now - GRACE)
    idle = (name for name in kb.settings.topics if name not in ran)
    return [name for name in idle if due_over(timetables.of(session, kb.root, kb.settings, name, now), start, last)]


def attendance(kb: KnowledgeBase, session: Session, name: str, now: datetime, last_runs: int) -> Attendance:
    is_running = is_on_shift(kb, name)
    history = [as_it_stands(run, is_running) for run in runs.latest(session, name, before=now, limit=last_runs)]
    return Attendance(
        name=name,
        topic=kb.settings.topics[name],
        due_from=runs.due_from(session, name, now),
        timetables=timetables.of(session, kb.root, kb.settings, name, now),
        runs=history,
        is_running=is_running,
    )


def _topic(kb: KnowledgeBase, session: Session, name: str, now: datetime) -> TopicRecord:
    return TopicRecord(
        **vars(attendance(kb, session, name, now, RUNS_READ)),
        last_fed=routes.last_fed(session, name, now),
        last_version=versions.last_made(session, name),
        patch=patches.pending_for(session, name),
    )


def _first_midnight(now: datetime, zone: tzinfo) -> datetime:
    return datetime.combine(now.astimezone(zone).date() - (DAYS_SHOWN - 1) * DAY, time(), zone)
