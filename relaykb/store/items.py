"""Items, and how far each has been read."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnExpressionArgument
from sqlalchemy.orm import class_mapper
from sqlmodel import Session, col, select, update

from relaykb.schemas.claims import HEADLINE, Claim
from relaykb.schemas.stories import Item, ListedClaim, Refusal, Worth
from relaykb.store import claims, routes
from relaykb.store.tables import ClaimRow, ItemRow, NoteRow, RouteRow, StoryRow

_COLUMNS = [*class_mapper(ItemRow).columns, *map(col, (NoteRow.path, NoteRow.agent, NoteRow.date))]
IS_READ = (col(ClaimRow.model) != HEADLINE) & (col(ClaimRow.kind) != "identifier")
_READ_ITEMS = select(ClaimRow.item_id).where(IS_READ).correlate(None)
IS_LISTED = ((col(ClaimRow.model) == HEADLINE) & col(ClaimRow.item_id).in_(_READ_ITEMS)).is_not(True)
"""A headline is listed and exported only while its item has no other claim."""


class Route(NamedTuple):
    topic: str | None
    state: str
    read_at: datetime | None


def add(session: Session, item: Item) -> Item:
    """Returns it with its ID."""
    session.add(row := ItemRow(**item.model_dump(mode="json", exclude={"id"})))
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


def read_before(session: Session, stories: Iterable[int], note_id: int) -> list[Item]:
    """Those of these stories that have been read, in the notes that were stored before this one."""
    return where(session, col(ItemRow.story).in_(list(stories)), col(ItemRow.is_read), col(ItemRow.note_id) < note_id)


def save_claims(session: Session, item: Item, found: Sequence[Claim], now: datetime) -> None:
    if found:
        topic = session.get_one(StoryRow, session.get_one(ItemRow, item.id).story).topic
        routes.save(session, claims.save(session, item.note_id, found, item.id), topic, now)


def save_in_their_items(session: Session, note_id: int, found: Sequence[Claim], now: datetime) -> None:
    """Each with the item in which it ends, or the nearest. It may begin in a heading above."""
    own = where(session, col(ItemRow.note_id) == note_id) if found else []
    for claim in found if own else []:
        save_claims(session, next((item for item in own if claim.evidence.end <= item.end), own[-1]), [claim], now)


def notes_with_loose_claims(session: Session, note_ids: Iterable[int]) -> set[int]:
    """Those that were read before there were items."""
    is_loose = col(ClaimRow.note_id).in_(list(note_ids)) & col(ClaimRow.item_id).is_(None)
    return set(session.exec(select(ClaimRow.note_id).where(is_loose).distinct()))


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


def update_reading(session: Session, item: Item) -> None:
    """With all that reading and triage say of it."""
    fields = {"read_to", "is_read", "about", "worth", "title", "doubts", "refused"}
    session.get_one(ItemRow, item.id).sqlmodel_update(item.model_dump(mode="json", include=fields))


def add_refusals(session: Session, claim_id: str, refused: Sequence[Refusal]) -> None:
    """To the item of this claim."""
    if refused and (item_id := session.get_one(ClaimRow, claim_id).item_id):
        row = session.get_one(ItemRow, item_id)
        row.refused = [*row.refused, *(new for one in refused if (new := one.model_dump()) not in row.refused)]


def set_worth(session: Session, item_ids: Iterable[int], worth: Worth) -> None:
    session.exec(update(ItemRow).where(col(ItemRow.id).in_(list(item_ids))).values(worth=worth))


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


def to_propose(session: Session, item_ids: Iterable[int]) -> list[Claim]:
    """What has been read in these and waits, in the order in which the model wrote it."""
    waiting = (col(ClaimRow.item_id).in_(list(item_ids)), col(RouteRow.state).in_(routes.OPEN), IS_READ)
    return claims.where(session, *waiting, as_written=True)


def read_in(session: Session, story: int) -> list[Claim]:
    """All that has been read in a story, in any revision of its notes."""
    return claims.where(session, col(ClaimRow.item_id).in_(select(ItemRow.id).where(ItemRow.story == story)), IS_READ)


def claims_told_in(session: Session, story: int | None) -> set[str]:
    """Their IDs."""
    told = select(ItemRow.id).where(ItemRow.story == story)
    return set(session.exec(select(ClaimRow.id).where(col(ClaimRow.item_id).in_(told))))


def waiting_among(session: Session, claim_ids: Iterable[str]) -> dict[str, int]:
    """The story of each of these claims that waits to be proposed."""
    return stories_of(session, routes.among(session, claim_ids, *routes.OPEN))


def stories_of(session: Session, claim_ids: Iterable[str] | None = None) -> dict[str, int]:
    """The story of each of these claims that has one, or of all."""
    query = select(ClaimRow.id, ItemRow.story).join(ItemRow, col(ItemRow.id) == ClaimRow.item_id)
    return dict(session.exec(query if claim_ids is None else query.where(col(ClaimRow.id).in_(list(claim_ids)))).all())


def listed_claims(session: Session) -> list[ListedClaim]:
    """Those of each note's current revision, figure by figure."""
    stories = stories_of(session)
    found = claims.where(session, claims.IS_CURRENT, IS_LISTED)
    return [ListedClaim(**dict(one), story=stories.get(claim.id)) for claim in found for one in claim.by_figure()]
