"""Note revisions, and which topics have read them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from sqlmodel import Session, col, func, select, update

from relaykb.schemas.claims import Evidence, Note
from relaykb.schemas.settings import Source
from relaykb.schemas.shifts import Arrival
from relaykb.store.files import ARCHIVE
from relaykb.store.tables import NoteRow, ReadingRow
from relaykb.text.dates import front_matter
from relaykb.text.origins import is_fetched

_IS_LIVE = col(NoteRow.is_current) & ~col(NoteRow.is_archived)


def save(session: Session, note: Note, stamp: str | None = None) -> int:
    """Makes this the path's current revision. Earlier ones stay, since approved quotes point into them.

    A text that comes back, as when an edit is undone, is news again, so it gets a row of its own.
    """
    row = session.exec(select(NoteRow).where(NoteRow.path == note.path, NoteRow.is_current)).first()
    if not row or row.revision != note.revision:
        retire(session, [note.path])
        fetched = is_fetched(front_matter(note.text)[0])
        row = NoteRow(**note.model_dump(), is_fetched=fetched, is_archived=fetched and _is_in_archive(note.path))
    row.stamp = stamp
    session.add(row)
    session.flush()
    return row.id


def save_as_known(session: Session, note: Note) -> int:
    """No shift will read it, unless it is edited."""
    retire(session, [note.path])
    session.add(row := NoteRow(**note.model_dump(), is_archived=True))
    session.flush()
    return row.id


def refile(session: Session, path: str) -> None:
    """Of a fetched note that was moved into its inbox's archive, or out of it."""
    fetched = update(NoteRow).where(col(NoteRow.path) == path, col(NoteRow.is_current), col(NoteRow.is_fetched))
    session.exec(fetched.values(is_archived=_is_in_archive(path)))


def unarchive(session: Session, source: Source) -> None:
    """Has shifts read the old items that it has brought."""
    archived = select(NoteRow).where(NoteRow.is_current, NoteRow.is_fetched, NoteRow.is_archived)
    via = col(NoteRow.text).contains(f"\nvia: {json.dumps(source.label, ensure_ascii=False)}\n", autoescape=True)
    for row in session.exec(archived.where(NoteRow.agent == source.agent, via)):
        row.is_archived = False


def retire(session: Session, paths: Iterable[str]) -> None:
    session.exec(update(NoteRow).where(col(NoteRow.path).in_(paths)).values(is_current=False))


def current_revisions(session: Session) -> dict[str, str]:
    return dict(session.exec(select(NoteRow.path, NoteRow.revision).where(NoteRow.is_current)).all())


def last_revisions(session: Session) -> dict[str, str]:
    """Of every path, even where its note has been removed."""
    return dict(session.exec(select(NoteRow.path, NoteRow.revision).order_by(col(NoteRow.id))).all())


def stamps(session: Session) -> dict[str, str | None]:
    return dict(session.exec(select(NoteRow.path, NoteRow.stamp).where(NoteRow.is_current)).all())


def unread(session: Session, topic: str, now: datetime) -> list[int]:
    """Those that the topic has not taken in, oldest first."""
    read = select(ReadingRow.note_id).where(ReadingRow.topic == topic)
    query = select(NoteRow.id).where(_IS_LIVE, NoteRow.date <= now, col(NoteRow.id).not_in(read))
    return list(session.exec(query.order_by(col(NoteRow.date), col(NoteRow.path))))


def get(session: Session, note_id: int) -> Note:
    return _note(session.get_one(NoteRow, note_id))


def uncut(session: Session, note_ids: Iterable[int], limit: int) -> dict[int, Note]:
    """The oldest of these that have not been cut into items."""
    query = select(NoteRow).where(col(NoteRow.id).in_(list(note_ids)), _IS_LIVE, ~col(NoteRow.is_cut))
    return {
        row.id: _note(row) for row in session.exec(query.order_by(col(NoteRow.date), col(NoteRow.path)).limit(limit))
    }


def mark_cut(session: Session, note_id: int) -> bool:
    """Returns whether the note was read whole before there were items."""
    row = session.get_one(NoteRow, note_id)
    row.tries, row.is_cut = row.tries + 1, True
    return row.is_extracted


def mark_read(session: Session, topic: str, run_id: int, note_ids: Sequence[int]) -> None:
    session.add_all(ReadingRow(topic=topic, note_id=note_id, run_id=run_id) for note_id in note_ids)


def unaudited(session: Session, now: datetime, paths: Iterable[str] | None = None) -> dict[int, Note]:
    query = select(NoteRow).where(_IS_LIVE, NoteRow.date <= now, ~col(NoteRow.is_audited))
    rows = session.exec(query if paths is None else query.where(col(NoteRow.path).in_(list(paths))))
    return {row.id: _note(row) for row in rows}


def mark_audited(session: Session, note_ids: Iterable[int]) -> None:
    session.exec(update(NoteRow).where(col(NoteRow.id).in_(list(note_ids))).values(is_audited=True))


def count_untried(session: Session, now: datetime) -> int:
    return session.exec(select(func.count()).where(_IS_LIVE, NoteRow.date <= now, NoteRow.tries == 0)).one()


def uncarded(session: Session, now: datetime) -> dict[int, Note]:
    query = select(NoteRow).where(_IS_LIVE, NoteRow.date <= now, ~col(NoteRow.is_carded))
    return {row.id: _note(row) for row in session.exec(query.order_by(col(NoteRow.date), col(NoteRow.path)))}


def mark_carded(session: Session, note_id: int) -> None:
    session.get_one(NoteRow, note_id).is_carded = True


def fetched_before(session: Session, paths: Iterable[str], moment: datetime) -> set[str]:
    query = select(NoteRow.path).where(NoteRow.is_fetched, NoteRow.date < moment, col(NoteRow.path).in_(list(paths)))
    return set(session.exec(query))


def dated_between(session: Session, start: datetime, end: datetime) -> list[Note]:
    query = select(NoteRow).where(_IS_LIVE, NoteRow.date > start, NoteRow.date <= end)
    return [_note(row) for row in session.exec(query.order_by(col(NoteRow.date), col(NoteRow.path)))]


def at_paths(session: Session, paths: Iterable[str]) -> list[Note]:
    return [_note(row) for row in session.exec(select(NoteRow).where(NoteRow.is_current, col(NoteRow.path).in_(paths)))]


def arrivals(session: Session, start: datetime, end: datetime) -> list[Arrival]:
    query = select(NoteRow.agent, NoteRow.date, NoteRow.is_fetched)
    rows = session.exec(query.where(_IS_LIVE, NoteRow.date >= start, NoteRow.date <= end))
    return [Arrival(agent or "", date, fetched) for agent, date, fetched in rows]


def last_dates(session: Session, now: datetime) -> dict[str, datetime]:
    """Of each agent's latest note, even one that has since been removed."""
    query = (
        select(NoteRow.agent, func.max(NoteRow.date))
        .where(NoteRow.date <= now, col(NoteRow.agent).is_not(None))
        .group_by(col(NoteRow.agent))
    )
    return {agent or "": date for agent, date in session.exec(query)}


def text_of(session: Session, evidence: Evidence) -> str:
    query = select(NoteRow.text).where(NoteRow.path == evidence.path, NoteRow.revision == evidence.revision)
    return session.exec(query.limit(1)).one()


def paths_by_agent(session: Session, note_ids: Iterable[int]) -> dict[str, list[str]]:
    paths: dict[str, list[str]] = {}
    for agent, path in session.exec(select(NoteRow.agent, NoteRow.path).where(col(NoteRow.id).in_(note_ids))):
        paths.setdefault(agent or "", []).append(path)
    return paths


def every_revision(session: Session) -> Iterator[tuple[int, Note]]:
    for note_id in session.exec(select(NoteRow.id)).all():
        yield note_id, _note(session.get_one(NoteRow, note_id))


def _is_in_archive(path: str) -> bool:
    return f"/{ARCHIVE}/" in path


def _note(row: NoteRow) -> Note:
    return Note.model_validate(row, from_attributes=True)
