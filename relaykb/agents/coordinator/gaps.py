"""Compares the roster with what was recorded. A flag's ID holds the start of its gap, so a later gap is a new flag."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from itertools import takewhile

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.schemas.changes import Patch
from relaykb.schemas.flags import Flag, Severity
from relaykb.schemas.settings import Settings, Topic
from relaykb.schemas.shifts import Arrival, Run
from relaykb.schemas.sources import Health
from relaykb.schemas.timetable import Era, due_over

DAY = timedelta(days=1)
GRACE = timedelta(hours=2)
SILENT_AFTER = UNCOVERED_AFTER = OVERDUE_AFTER = 3 * DAY
STALE_AFTER = 14 * DAY
NO_CARDS_AFTER = 4 * DAY
"""Longer than arXiv's weekend."""
MOST_OF_THE_LOAD, NOTES_TO_TELL = 0.6, 10


@dataclass(frozen=True)
class Attendance:
    """When a topic's shifts were due, and when they ran."""

    name: str
    topic: Topic
    due_from: datetime
    timetables: Sequence[Era]
    runs: Sequence[Run]
    """Newest first."""
    is_running: bool


@dataclass(frozen=True)
class TopicRecord(Attendance):
    last_fed: datetime | None
    """The date of the latest note that had something for it."""
    last_version: datetime | None
    patch: Patch | None


@dataclass(frozen=True)
class Record:
    """What the relay has done up to `now`."""

    settings: Settings
    now: datetime
    topics: Sequence[TopicRecord]
    last_notes: dict[str, datetime]
    arrivals: Sequence[Arrival]
    """Of the last seven days."""
    health: Sequence[Health]
    """Of each source, in the order of the settings."""
    last_card: datetime | None

    def day(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.settings.timezone):%Y-%m-%d}"


def collectors(settings: Settings, with_notes: Collection[str]) -> list[str]:
    """The agents that notes are expected of. A base's only topic needs an agent for its shifts, and none for notes."""
    expected = {*with_notes, *(source.agent for source in settings.sources)}
    expected |= {topic.agent for topic in settings.topics.values() if len(settings.topics) > 1}
    return [name for name, agent in settings.agents.items() if name in expected or agent.every]


def missed_shifts(record: Record) -> Iterator[Flag]:
    return missed_in(record.topics, record.now, record.settings.timezone)


def missed_in(topics: Sequence[Attendance], now: datetime, zone: tzinfo) -> Iterator[Flag]:
    for kept in topics:
        last_start = max([kept.due_from - timedelta.resolution, *(run.at for run in kept.runs[:1])])
        missed = [due for due in due_over(kept.timetables, last_start, now - GRACE) if due > last_start]
        if missed and not kept.is_running:
            yield raise_flag(
                "missed_shift" if len(missed) == 1 else "missed_shifts",
                (kept.name, missed[0]),
                _severity(len(missed)),
                agent=kept.topic.agent,
                topic=kept.name,
                streak=len(missed),
                due=f"{missed[0].astimezone(zone):%Y-%m-%d %H:%M}",
            )


def failed_shifts(record: Record) -> Iterator[Flag]:
    for kept in record.topics:
        if failed := list(takewhile(lambda run: run.status == "failed", kept.runs)):
            yield raise_flag(
                "failed_shift",
                (kept.name, failed[-1].id),
                _severity(len(failed)),
                agent=failed[0].agent,
                topic=kept.name,
                streak=len(failed),
                error=failed[0].error or "",
            )


def silent_agents(record: Record) -> Iterator[Flag]:
    started = min(kept.due_from for kept in record.topics)
    for name in collectors(record.settings, record.last_notes):
        agent, last = record.settings.agents[name], record.last_notes.get(name)
        since = max(started, _at_the_latest(last, record.settings.timezone)) if last else started
        day = record.day(last or started)
        if agent.every and (streak := (record.now - since - GRACE) // agent.every) > 0:
            yield raise_flag("broken_rhythm", (name, last), _severity(streak), agent=name, streak=streak, since=day)
        # While no inbox has ever had a note, the relay is not set up yet, and no one agent is at fault.
        elif not agent.every and record.last_notes and record.now - since >= SILENT_AFTER:
            cause, days = "silent_agent" if last else "unused_agent", (record.now - since).days
            yield raise_flag(cause, (name, last), "medium" if last else "low", agent=name, streak=days, since=day)


def uncovered_topics(record: Record) -> Iterator[Flag]:
    """Notes came and the topic's shifts read them, but none had anything for it."""
    for kept in record.topics:
        fed = _at_the_latest(kept.last_fed, record.settings.timezone) if kept.last_fed else kept.due_from
        since = max(kept.due_from, fed)
        read = sum(run.notes for run in kept.runs if run.at > since + DAY)
        if read and record.now - since >= UNCOVERED_AFTER:
            yield raise_flag(
                "uncovered_topic",
                (kept.name, kept.last_fed),
                "low",
                agent=kept.topic.agent,
                topic=kept.name,
                streak=(record.now - since).days,
                since=record.day(kept.last_fed or since),
            )


def overloaded_agents(record: Record) -> Iterator[Flag]:
    """With fewer than three collectors, someone always brings most of the notes. One fetch counts as one note."""
    loads = [*(note for note in record.arrivals if not note.is_fetched), *{n for n in record.arrivals if n.is_fetched}]
    total, agents = len(loads), collectors(record.settings, record.last_notes)
    for name, count in Counter(note.agent for note in loads).most_common(1):
        if len(agents) > 2 and total >= NOTES_TO_TELL and count > MOST_OF_THE_LOAD * total:
            yield raise_flag("overloaded_agent", (name,), "low", agent=name, notes=count, total=total)


def stale_topics(record: Record) -> Iterator[Flag]:
    """Where a patch waits, the cause is the review, which has a flag of its own."""
    for kept in record.topics:
        since = kept.last_version or kept.due_from
        if not kept.patch and record.now - since >= STALE_AFTER:
            yield raise_flag(
                "stale_topic",
                (kept.name, since),
                "low",
                agent=kept.topic.agent,
                topic=kept.name,
                streak=(record.now - since).days,
                since=record.day(since),
            )


def overdue_reviews(record: Record) -> Iterator[Flag]:
    for patch in (kept.patch for kept in record.topics if kept.patch):
        waited = record.now - min(change.action.found_at for change in patch.changes)
        if waited >= OVERDUE_AFTER:
            severity = _severity(waited // OVERDUE_AFTER)
            yield raise_flag(
                "review_overdue", (patch.id,), severity, topic=patch.topic, patch=patch.id, streak=waited.days
            )


def failing_sources(record: Record) -> Iterator[Flag]:
    for source, health in zip(record.settings.sources, record.health, strict=True):
        if since := health.failing_since:
            is_long = record.now - since >= SILENT_AFTER
            yield raise_flag(
                "source_failing",
                (source.url, since),
                "low" if health.failures == 1 else "high" if is_long else "medium",
                agent=source.agent,
                source=source.label,
                streak=health.failures,
                since=record.day(since),
                error=health.error or "",
            )


def idle_cards(record: Record) -> Iterator[Flag]:
    """A base that has never had a card is at fault only if it is set up to look papers up."""
    is_expected = record.last_card or (record.settings.sources and record.settings.cards.backfill)
    since = record.last_card or min(kept.due_from for kept in record.topics)
    if is_expected and record.now - since >= NO_CARDS_AFTER:
        yield raise_flag("no_new_cards", (since,), "low", streak=(record.now - since).days, since=record.day(since))


DETECTORS = (
    missed_shifts,
    failed_shifts,
    silent_agents,
    uncovered_topics,
    overloaded_agents,
    stale_topics,
    overdue_reviews,
    failing_sources,
    idle_cards,
)


def _at_the_latest(date: datetime, zone: tzinfo) -> datetime:
    """A note that is dated by its day alone may have come at any time of that day."""
    return date + DAY if date.astimezone(zone).time() == time() else date


def _severity(streak: int) -> Severity:
    return "medium" if streak == 1 else "high"
