"""Shift runs, with their briefs."""

from datetime import datetime
from itertools import chain, count
from pathlib import Path

from sqlmodel import Session, col, select

from relaykb.schemas.shifts import Run, Status
from relaykb.store.tables import RunRow, TopicRow


def due_from(session: Session, topic: str, now: datetime) -> datetime:
    """When the topic was first seen. No shift of it was due before."""
    if not (seen := session.exec(select(TopicRow.due_from).where(TopicRow.name == topic)).first()):
        session.add(TopicRow(name=topic, due_from=now))
    return seen or now


def start(session: Session, topic: str, agent: str, now: datetime) -> Run:
    due_from(session, topic, now)
    row = RunRow(topic=topic, agent=agent, at=now)
    session.add(row)
    session.flush()
    return _run(row)


def get(session: Session, run_id: int) -> Run:
    return _run(session.get_one(RunRow, run_id))


def latest(session: Session, topic: str, *, before: datetime | None = None, limit: int = 100) -> list[Run]:
    """Newest first."""
    query = select(RunRow).where(RunRow.topic == topic, *([RunRow.at <= before] if before else []))
    return [
        _run(row) for row in session.exec(query.order_by(col(RunRow.at).desc(), col(RunRow.id).desc()).limit(limit))
    ]


def last_begun(session: Session, topic: str) -> Run | None:
    row = session.exec(select(RunRow).where(RunRow.topic == topic).order_by(col(RunRow.id).desc()).limit(1)).first()
    return _run(row) if row else None


def unfinished(session: Session, topic: str) -> Run | None:
    row = session.exec(select(RunRow).where(RunRow.topic == topic, RunRow.status == "running")).first()
    return _run(row) if row else None


def fail(session: Session, run_id: int, error: str) -> None:
    session.get_one(RunRow, run_id).sqlmodel_update({"status": "failed", "error": error})


def fall_short(session: Session, run_id: int, error: str) -> None:
    """Of a shift whose work is recorded, and that met an error afterwards."""
    session.get_one(RunRow, run_id).sqlmodel_update({"status": "partial", "error": error})


def finish(
    session: Session, run_id: int, status: Status, *, notes: int, proposed: int, error: str | None = None
) -> None:
    outcome = {"status": status, "notes": notes, "proposed": proposed, "error": error}
    session.get_one(RunRow, run_id).sqlmodel_update(outcome)


def between(session: Session, start: datetime, end: datetime) -> list[Run]:
    return [
        _run(row)
        for row in session.exec(select(RunRow).where(RunRow.at >= start, RunRow.at < end).order_by(col(RunRow.id)))
    ]


def last_time(session: Session, before: datetime) -> datetime | None:
    return session.exec(select(RunRow.at).where(RunRow.at < before).order_by(col(RunRow.at).desc()).limit(1)).first()


def next_time(session: Session, start: datetime) -> datetime | None:
    return session.exec(select(RunRow.at).where(RunRow.at >= start).order_by(col(RunRow.at)).limit(1)).first()


def save_brief(session: Session, run_id: int, local_time: datetime, markdown: str, root: Path) -> None:
    """Under a name that no other brief has, even one that was adopted."""
    row = session.get_one(RunRow, run_id)
    day = f"organized/briefs/{local_time:%Y-%m-%d}-{row.topic}"
    stems = chain([day, f"{day}-{local_time:%H%M}"], (f"{day}-{local_time:%H%M}-{n}" for n in count(2)))
    taken = set(session.exec(select(RunRow.brief_path).where(col(RunRow.brief_path).startswith(day))))

    def is_free(path: str) -> bool:
        return path not in taken and not (root / path).exists()

    row.brief_path, row.brief = next(f"{stem}.md" for stem in stems if is_free(f"{stem}.md")), markdown


def briefs(session: Session, run_id: int | None = None) -> dict[str, str]:
    """Each brief's Markdown by its path: of one run, or of all."""
    query = select(RunRow.brief_path, RunRow.brief).where(*([RunRow.id == run_id] if run_id else []))
    return {path: brief for path, brief in session.exec(query) if path and brief}


def _run(row: RunRow) -> Run:
    return Run.model_validate(row, from_attributes=True)
