"""Items, and how far each has been read."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnExpressionArgument
from sqlalchemy.orm import class_mapper
from sqlmodel import Session, col, select, update

from relaykb.schemas.claims import Claim
from relaykb.schemas.stories import Item, ListedClaim
from relaykb.store import claims, routes
from relaykb.store.tables import ClaimRow, ItemRow, NoteRow, RouteRow, StoryRow

_COLUMNS = [*class_mapper(ItemRow).columns, *map(col, (NoteRow.path, NoteRow.agent, NoteRow.date))]


class Route(NamedTuple):
    topic: str | None
    state: str
    read_at: datetime | None


def add(session: Session, item: Item) -> Item:
    """Returns it with its ID."""
    session.add(row := ItemRow(**item.model_dump(exclude={"id"})))
    session.flush()
    return item.model_copy(update={"id": row.id})


def where(session: Session, *conditions: ColumnExpressionArgument[Any]) -> list[Item]:
    """In the order in which they were taken in. The conditions may name the item and its note."""
    query = select(*_COLUMNS).select_from(ItemRow).join(NoteRow).where(*conditions).order_by(col(ItemRow.id))
    return [Item(**row) for row in session.execute(query).mappings()]


def with_ids(session: Session, ids: Iterable[int]) -> list[Item]:
    return where(session, col(ItemRow.id).in_(list(ids)))


def sharing(session: Session, origins: Iterable[str], paths: Iterable[str]) -> list[Item]:
    """Those that have one of these origins, or stand in any revision of one of these notes."""
    in_notes = select(NoteRow.id).where(col(NoteRow.path).in_(list(paths))).correlate(None)
    return where(session, col(ItemRow.origin).in_(list(origins)) | col(ItemRow.note_id).in_(in_notes))


def save_claims(session: Session, item: Item, found: Sequence[Claim], now: datetime) -> None:
    if found:
        topic = session.get_one(StoryRow, session.get_one(ItemRow, item.id).story).topic
        routes.save(session, claims.save(session, item.note_id, found, item.id), topic, now)


def adopt_claims(session: Session, item: Item, now: datetime) -> list[Route]:
    """Gives it the claims that were found in it before there were items. Returns their routes."""
    inside = (col(ClaimRow.note_id) == item.note_id) & col(ClaimRow.start).between(item.start, item.end)
    ids = list(session.exec(select(ClaimRow.id).where(inside, col(ClaimRow.item_id).is_(None))))
    if not ids:
        return []
    session.exec(update(ClaimRow).where(col(ClaimRow.id).in_(ids)).values(item_id=item.id))
    found = select(RouteRow).where(col(RouteRow.claim_id).in_(ids))
    routes.save(session, set(ids) - {route.claim_id for route in session.exec(found)}, None, now)
    return [Route(row.topic, row.state, row.read_at) for row in session.exec(found)]


def mark_read(session: Session, item_id: int, read_to: int, about: str | None, *, is_whole: bool) -> None:
    row = session.get_one(ItemRow, item_id)
    row.read_to, row.is_read, row.about = max(row.read_to, read_to), is_whole, row.about or about


def mark_failed(session: Session, item_id: int) -> bool:
    """Returns whether this is its first failure."""
    row = session.get_one(ItemRow, item_id)
    is_first, row.has_failed = not row.has_failed, True
    return is_first


def mark_news(session: Session, item_ids: Iterable[int], *, is_news: bool) -> None:
    session.exec(update(ItemRow).where(col(ItemRow.id).in_(list(item_ids))).values(is_news=is_news))


def claims_of(session: Session, item_ids: Iterable[int], *states: routes.State) -> list[Claim]:
    """Those in one of these states, or all."""
    in_state = [col(RouteRow.state).in_(states)] if states else []
    return claims.where(session, col(ClaimRow.item_id).in_(list(item_ids)), *in_state)


def without_claims(session: Session, item_ids: Iterable[int]) -> list[Item]:
    has_claim = select(ClaimRow.id).where(ClaimRow.item_id == ItemRow.id).exists()
    return where(session, col(ItemRow.id).in_(list(item_ids)), ~has_claim)


def stories_of(session: Session, claim_ids: Iterable[str] | None = None) -> dict[str, int]:
    """The story of each of these claims that has one, or of all."""
    query = select(ClaimRow.id, ItemRow.story).join(ItemRow, col(ItemRow.id) == ClaimRow.item_id)
    return dict(session.exec(query if claim_ids is None else query.where(col(ClaimRow.id).in_(list(claim_ids)))).all())


def listed_claims(session: Session) -> list[ListedClaim]:
    """The claims of each note's current revision. A headline that has been read is listed once."""
    stories, found = stories_of(session), claims.current(session)
    read = {(c.evidence.path, c.evidence.start) for c in found if c.kind == "statement" and not c.is_headline}
    listed = (c for c in found if not (c.is_headline and (c.evidence.path, c.evidence.start) in read))
    return [ListedClaim(**dict(claim), story=stories.get(claim.id)) for claim in listed]
