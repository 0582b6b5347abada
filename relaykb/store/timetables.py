"""The timetables that each topic has had, so that a past day is judged by what was due then."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlmodel import Session, col, select, update

from relaykb.schemas.settings import Settings
from relaykb.schemas.timetable import Era
from relaykb.store import runs
from relaykb.store.settings_file import SETTINGS_FILE
from relaykb.store.tables import TopicRow


def of(session: Session, root: Path, settings: Settings, topic: str, now: datetime) -> list[Era]:
    """Oldest first. One that is not on record yet has held since the settings were saved."""
    row = session.execute(select(TopicRow.due_from, TopicRow.timetables).where(TopicRow.name == topic)).first()
    known = [Era.model_validate(one) for one in (row.timetables if row else None) or []]
    at, zone = settings.topics[topic].at if topic in settings.topics else None, settings.timezone
    if not known:
        return [Era(since=row.due_from if row else now, at=at, zone=zone)]
    if (known[-1].at, known[-1].zone.key) == (at, zone.key):
        return known
    return [*known, Era(since=max(known[-1].since, _saved_at(root, now)), at=at, zone=zone)]


def record(session: Session, root: Path, settings: Settings, now: datetime) -> None:
    """Of every topic, and that those which have been removed have none."""
    former = session.exec(select(TopicRow.name).where(col(TopicRow.name).not_in(settings.topics))).all()
    for topic in [*settings.topics, *former]:
        runs.due_from(session, topic, now)
        eras = [one.model_dump(mode="json") for one in of(session, root, settings, topic, now)]
        # Rewriting the row would rewrite its knowledge file.
        is_outdated = col(TopicRow.timetables).is_distinct_from(eras)
        session.exec(update(TopicRow).where(col(TopicRow.name) == topic, is_outdated).values(timetables=eras))


def _saved_at(root: Path, now: datetime) -> datetime:
    with suppress(OSError):
        return min(now, datetime.fromtimestamp((root / SETTINGS_FILE).stat().st_mtime, UTC))
    return now
