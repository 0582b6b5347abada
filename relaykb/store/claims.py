"""Claims."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnExpressionArgument, literal_column
from sqlalchemy.orm import aliased, class_mapper
from sqlmodel import Session, col, select, update

from relaykb.schemas.claims import HEADLINE, Claim, digest
from relaykb.store.tables import ClaimRow, ItemRow, NoteRow, RouteRow
from relaykb.text.names import name_key

IS_CURRENT = col(NoteRow.is_current).is_(True)
_IS_LIVE = IS_CURRENT & ~col(NoteRow.is_archived)
_COLUMNS = [*class_mapper(ClaimRow).columns, *map(col, (NoteRow.path, NoteRow.revision, NoteRow.agent, NoteRow.date))]
"""As plain values, since making a `ClaimRow` of each takes three times as long as making the claim."""


def save(session: Session, note_id: int, claims: Iterable[Claim], item_id: int | None = None) -> list[str]:
    """Returns the IDs of those that it has added. A text that returns after an edit makes new claims."""
    found = {stored_id(note_id, claim): claim for claim in claims}
    taken = set(session.exec(select(ClaimRow.id).where(col(ClaimRow.id).in_(found))))
    rows = [_row(claim, claim_id, note_id, item_id) for claim_id, claim in found.items() if claim_id not in taken]
    session.add_all(rows)
    session.flush()
    return [row.id for row in rows]


def stored_id(note_id: int, claim: Claim) -> str:
    return digest(note_id, claim.id)[:16]


def save_correction(session: Session, original: str, claim: Claim) -> None:
    beside = session.get_one(ClaimRow, original)
    session.add(_row(claim, claim.id, beside.note_id, beside.item_id))
    session.flush()


def current(session: Session) -> list[Claim]:
    """The claims of each note's current revision."""
    return where(session, IS_CURRENT)


def about(session: Session, keys: Iterable[str]) -> list[Claim]:
    return where(session, IS_CURRENT, col(ClaimRow.subject_key).in_(list(keys)))


def notes_about(session: Session, keys: Iterable[str]) -> list[int]:
    return list(session.exec(select(ClaimRow.note_id).where(col(ClaimRow.subject_key).in_(list(keys))).distinct()))


def unrelated(session: Session, now: datetime) -> list[Claim]:
    """Those that have not been set against the claims before them."""
    return where(session, col(ClaimRow.is_related).is_(False), _IS_LIVE, col(NoteRow.date) <= now)


def mark_related(session: Session, ids: Iterable[str]) -> None:
    session.exec(update(ClaimRow).where(col(ClaimRow.id).in_(list(ids))).values(is_related=True))


def relate_again(session: Session, keys: Iterable[str]) -> None:
    """Has the next check relate the claims on these subjects afresh."""
    on_subjects = update(ClaimRow).where(col(ClaimRow.subject_key).in_(list(keys)), col(ClaimRow.model) != HEADLINE)
    session.exec(on_subjects.values(is_related=False))


def of_note(session: Session, note_id: int) -> list[Claim]:
    return where(session, col(ClaimRow.note_id) == note_id)


def withdrawn(session: Session, ids: Iterable[str], *, or_removed: bool = True) -> set[str]:
    """Those whose quote is no longer in their note, because it was edited, or else because it was removed."""
    stale = where(session, col(ClaimRow.id).in_(ids), ~IS_CURRENT)
    paths = {quote.path for claim in stale for quote in claim.quotes}
    texts = dict(session.exec(select(NoteRow.path, NoteRow.text).where(IS_CURRENT, col(NoteRow.path).in_(paths))).all())
    stale = [claim for claim in stale if or_removed or claim.evidence.path in texts]
    return {claim.id for claim in stale if any(at.quote not in texts.get(at.path, "") for at in claim.quotes)}


def later_notes(session: Session, ids: Iterable[str]) -> list[tuple[int, int]]:
    """Each of their notes with each current one that has its path, or is newer and shares an origin. Oldest first."""
    later, own, other = aliased(NoteRow), aliased(ItemRow), aliased(ItemRow)
    pairs = select(NoteRow.id, later.id, later.date).select_from(ClaimRow).join(NoteRow).distinct()
    pairs = pairs.where(col(ClaimRow.id).in_(list(ids)), later.is_current, later.id != NoteRow.id)
    edited = pairs.join(later, col(later.path) == NoteRow.path)
    retold = (
        pairs.join(own, col(own.id) == ClaimRow.item_id)
        .join(other, col(other.origin) == own.origin)
        .join(later, (col(later.id) == other.note_id) & (col(later.date) > NoteRow.date))
    )
    found = {*session.exec(edited), *session.exec(retold)}
    return [(old, new) for old, new, _ in sorted(found, key=lambda row: (row[2], row[1], row[0]))]


def with_ids(session: Session, ids: Iterable[str]) -> list[Claim]:
    return where(session, col(ClaimRow.id).in_(ids))


def latest_on(session: Session, key_prefix: str, aliases: Collection[str], now: datetime, most: int) -> list[Claim]:
    """The latest that have been read on the subjects whose keys start so, or are listed."""
    key = col(ClaimRow.subject_key)
    latest = (
        select(ClaimRow.id)
        .join(NoteRow)
        .where(key.between(key_prefix, f"{key_prefix}\U0010ffff") | key.in_(aliases))
        .where(ClaimRow.kind != "identifier", ClaimRow.model != HEADLINE, IS_CURRENT, NoteRow.date <= now)
        .order_by(col(NoteRow.date).desc(), col(NoteRow.path), col(ClaimRow.start))
    )
    return where(session, col(ClaimRow.id).in_(latest.limit(most).correlate(None)))


def bindings_like(session: Session, bindings: Collection[Claim], now: datetime) -> list[Claim]:
    """The current identifier claims that share an identifier or a work with one of these."""
    shares = col(ClaimRow.written).in_({claim.written for claim in bindings}) | col(ClaimRow.subject_key).in_(
        {name_key(claim.subject) for claim in bindings}
    )
    return where(session, IS_CURRENT, col(NoteRow.date) <= now, col(ClaimRow.kind) == "identifier", shares)


def where(session: Session, *conditions: ColumnExpressionArgument[Any], as_written: bool = False) -> list[Claim]:
    """Oldest first, or in the order of storing. The conditions may name the claim, its note and its route."""
    by_place = [] if as_written else [col(NoteRow.date), col(NoteRow.path), col(ClaimRow.start)]
    query = (
        select(*_COLUMNS)
        .select_from(ClaimRow)
        .join(NoteRow)
        .outerjoin(RouteRow, col(RouteRow.claim_id) == ClaimRow.id)
        .where(*conditions)
        .order_by(*by_place, literal_column("claim.rowid"))
    )
    rows = (dict(row) for row in session.execute(query).mappings())
    return [Claim.model_validate(fields | {"evidence": fields}) for fields in rows]


def _row(claim: Claim, claim_id: str, note_id: int, item_id: int | None) -> ClaimRow:
    fields: dict[str, Any] = claim.model_dump(mode="json") | claim.evidence.model_dump()
    fields |= {"id": claim_id, "is_related": claim.is_headline}
    return ClaimRow(**fields, note_id=note_id, item_id=item_id, subject_key=name_key(claim.subject))
