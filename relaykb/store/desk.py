"""What the desk looks up by a name from its visitor."""

from collections.abc import Iterator
from datetime import datetime

from sqlmodel import Session, col, select

from relaykb.schemas.claims import Note
from relaykb.store.tables import MoveRow, NoteRow, ReportRow, RunRow


def note(session: Session, path: str, revision: str | None = None) -> Note | None:
    """By default the latest revision, even of a note that was since removed or moved. A revision's start will do."""
    query = select(NoteRow).where(col(NoteRow.revision).startswith(revision or "", autoescape=True))
    latest = query.order_by(col(NoteRow.id).desc()).limit(1)
    row = session.exec(latest.where(NoteRow.path == path)).first()
    if not row and (move := session.get(MoveRow, path)):
        row = session.exec(latest.where(NoteRow.path == move.new)).first()
    return Note.model_validate(row, from_attributes=True) if row else None


def latest_notes(session: Session, limit: int) -> list[tuple[str, datetime, bool]]:
    """The path and the date of each, and whether a shift has taken it in."""
    query = select(NoteRow.path, NoteRow.date, NoteRow.tries).where(NoteRow.is_current, ~col(NoteRow.is_archived))
    rows = session.exec(query.order_by(col(NoteRow.id).desc()).limit(limit))
    return [(path, date, tries > 0) for path, date, tries in rows]


def brief_or_report(session: Session, path: str) -> str | None:
    report = session.get(ReportRow, path)
    return report.markdown if report else session.exec(select(RunRow.brief).where(RunRow.brief_path == path)).first()


def latest_reports(session: Session, limit: int) -> Iterator[tuple[str, datetime]]:
    yield from session.exec(select(ReportRow.path, ReportRow.at).order_by(col(ReportRow.at).desc()).limit(limit))
