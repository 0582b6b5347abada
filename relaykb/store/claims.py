"""Claims."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnExpressionArgument, func, literal_column
from sqlalchemy.orm import class_mapper
from sqlmodel import Session, col, select, update

from relaykb.schemas.claims import HEADLINE, Claim, digest
from relaykb.store.tables import ClaimRow, NoteRow, RouteRow
from relaykb.text.names import name_key

IS_CURRENT = col(NoteRow.is_current).is_(True)
_COLUMNS = [*class_mapper(ClaimRow).columns, *map(col, (NoteRow.path, NoteRow.revision, NoteRow.agent, NoteRow.date))]
"""As plain values, since making a `ClaimRow` of each takes three times as long as making the claim."""


def save(session: Session, note_id: int, claims: Iterable[Claim], item_id: int | None = None) -> list[str]:
    """Returns the IDs of those that it has added.

    A passage that already has claims keeps them, so a retry with another model adds no second reading.
    """
    claims = list(claims)
    starts = [claim.evidence.start for claim in claims]
    stored = select(ClaimRow.start, ClaimRow.kind, ClaimRow.written, ClaimRow.model).where(ClaimRow.note_id == note_id)
    stored = stored.where(col(ClaimRow.start).between(min(starts, default=0), max(starts, default=0)))
    taken = {(start, kind, written, model == HEADLINE) for start, kind, written, model in session.exec(stored)}
    # A text that returns after an edit makes new claims.
    rows = [
        _row(claim, digest(note_id, claim.id)[:16], note_id, item_id)
        for claim in claims
        if (claim.evidence.start, claim.kind, claim.written, claim.is_headline) not in taken
    ]
    session.add_all(rows)
    session.get_one(NoteRow, note_id).is_compared = False
    session.flush()
    return [row.id for row in rows]


def save_corrections(session: Session, corrected: Mapping[str, Claim]) -> None:
    """Each beside the claim whose ID it is listed under. The next check compares it."""
    for original, claim in corrected.items():
        beside = session.get_one(ClaimRow, original)
        session.add(_row(claim, claim.id, beside.note_id, beside.item_id))
        session.get_one(NoteRow, beside.note_id).is_compared = False
    session.flush()


def current(session: Session) -> list[Claim]:
    """The claims of each note's current revision."""
    return where(session, IS_CURRENT)


def about(session: Session, keys: Iterable[str]) -> list[Claim]:
    return where(session, IS_CURRENT, col(ClaimRow.subject_key).in_(list(keys)))


def notes_about(session: Session, keys: Iterable[str]) -> list[int]:
    return list(session.exec(select(ClaimRow.note_id).where(col(ClaimRow.subject_key).in_(list(keys))).distinct()))


def compare_again(session: Session, keys: Iterable[str]) -> None:
    """Has the next check compare the claims on these subjects afresh."""
    session.exec(update(NoteRow).where(col(NoteRow.id).in_(notes_about(session, keys))).values(is_compared=False))


def of_note(session: Session, note_id: int) -> list[Claim]:
    return where(session, col(ClaimRow.note_id) == note_id)


def withdrawn(session: Session, ids: Iterable[str]) -> set[str]:
    """Those whose quote is no longer in their note, because it was edited or removed."""
    stale = where(session, col(ClaimRow.id).in_(ids), ~IS_CURRENT)
    texts = select(NoteRow.path, NoteRow.text).where(
        IS_CURRENT, col(NoteRow.path).in_({c.evidence.path for c in stale})
    )
    current_text = dict(session.exec(texts).all())
    return {claim.id for claim in stale if claim.evidence.quote not in current_text.get(claim.evidence.path, "")}


def with_ids(session: Session, ids: Iterable[str]) -> list[Claim]:
    return where(session, col(ClaimRow.id).in_(ids))


def still_current(session: Session, ids: Iterable[str]) -> list[Claim]:
    return where(session, IS_CURRENT, col(ClaimRow.id).in_(ids))


def of_notes(session: Session, note_ids: Iterable[int]) -> list[Claim]:
    return where(session, col(ClaimRow.note_id).in_(list(note_ids)))


def latest_on(session: Session, key_prefix: str, aliases: Collection[str], now: datetime, each: int) -> list[Claim]:
    """Of each subject whose key starts so or is listed, the latest statements and the latest figures by metric."""
    key = col(ClaimRow.subject_key)
    place = func.row_number().over(partition_by=(key, col(ClaimRow.metric)), order_by=col(NoteRow.date).desc())
    ranked = (
        select(ClaimRow.id, place.label("place"))
        .join(NoteRow)
        .where(key.between(key_prefix, f"{key_prefix}\U0010ffff") | key.in_(aliases))
        .where(ClaimRow.kind != "identifier", ClaimRow.model != HEADLINE)
        .where(IS_CURRENT, NoteRow.date <= now)
        .subquery()
    )
    return where(session, col(ClaimRow.id).in_(select(ranked.c.id).where(ranked.c.place <= each)))


def bindings_like(session: Session, bindings: Collection[Claim], now: datetime) -> list[Claim]:
    """The current identifier claims that share an identifier or a work with one of these."""
    shares = col(ClaimRow.written).in_({claim.written for claim in bindings}) | col(ClaimRow.subject_key).in_(
        {name_key(claim.subject) for claim in bindings}
    )
    return where(session, IS_CURRENT, col(NoteRow.date) <= now, col(ClaimRow.kind) == "identifier", shares)


def where(session: Session, *conditions: ColumnExpressionArgument[Any]) -> list[Claim]:
    """Oldest first. The conditions may name the claim, its note and its route."""
    query = (
        select(*_COLUMNS)
        .select_from(ClaimRow)
        .join(NoteRow)
        .outerjoin(RouteRow, col(RouteRow.claim_id) == ClaimRow.id)
        .where(*conditions)
        .order_by(col(NoteRow.date), col(NoteRow.path), col(ClaimRow.start), literal_column("claim.rowid"))
    )
    rows = (dict(row) for row in session.execute(query).mappings())
    return [Claim.model_validate(fields | {"evidence": fields}) for fields in rows]


def _row(claim: Claim, claim_id: str, note_id: int, item_id: int | None) -> ClaimRow:
    fields: dict[str, Any] = claim.model_dump() | claim.evidence.model_dump() | {"id": claim_id}
    return ClaimRow(**fields, note_id=note_id, item_id=item_id, subject_key=name_key(claim.subject))
