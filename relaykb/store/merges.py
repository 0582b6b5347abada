"""Merging and splitting stories. One that has joined another keeps its row, so that a split can give it back."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlmodel import Session, col, select, update

from relaykb.schemas.stories import PASSED_OVER, Item, Story
from relaykb.store import items, routes, stories
from relaykb.store.tables import ItemRow, StoryRow

_FOUNDING = {"headline", "gist", "origin"}


def merge(session: Session, story_id: int, into: int) -> None:
    row, kept = session.get_one(StoryRow, story_id), session.get_one(StoryRow, into)
    session.exec(update(ItemRow).where(col(ItemRow.story) == story_id).values(story=into))
    kept.told_at, kept.news_at = max(kept.told_at, row.told_at), max(kept.news_at, row.news_at)
    kept.is_fresh |= row.is_fresh or row.fate in (*PASSED_OVER, "muted")
    kept.is_promoted |= row.is_promoted
    row.merged_into, row.is_fresh = into, False
    stories.route(session, into, kept.topic or row.topic, kept.routed_for or stories.BY_A_PERSON)


def split(session: Session, story: Story, item_ids: Collection[int], now: datetime) -> int:
    """Returns the story of these items. A number goes with the item that founded it, where both parts have one."""
    told, rows = items.where(session, col(ItemRow.story) == story.id), _with_joined(session, story.id)
    leaving = [item for item in told if _latest(item, story.items).id in item_ids]
    staying = [item for item in told if item not in leaving]
    going = [row for row in rows if _founder(row, told) in leaving]
    if len(going) == len(rows):
        rows[0].sqlmodel_update(staying[0].model_dump(include=_FOUNDING))
        going = going[1:]
    left = [row for row in rows if row not in going]
    going = going or [session.get_one(StoryRow, stories.found(session, leaving[0], now))]
    for part, own in ((leaving, going), (staying, left)):
        for row in own:
            if row.merged_into not in {other.id for other in own}:
                row.merged_into = own[0].id
        own[0].merged_into = None
        _stand_alone(session, own[0], part, story, now)
    return going[0].id


def _with_joined(session: Session, story_id: int) -> list[StoryRow]:
    """Each comes before those that have joined it."""
    joined = session.exec(select(StoryRow.id).where(StoryRow.merged_into == story_id).order_by(col(StoryRow.id))).all()
    return [session.get_one(StoryRow, story_id), *(row for one in joined for row in _with_joined(session, one))]


def _latest(item: Item, current: Sequence[Item]) -> Item:
    """What an item has become, if its note has been edited since."""
    in_note = (other for other in current if other.path == item.path)
    return max(in_note, key=lambda o: (o == item, o.headline == item.headline, o.origin == item.origin), default=item)


def _founder(row: StoryRow, told: Sequence[Item]) -> Item | None:
    return next(
        (item for item in told if item.model_dump(include=_FOUNDING) == row.model_dump(include=_FOUNDING)), None
    )


def _stand_alone(session: Session, row: StoryRow, told: Sequence[Item], was: Story, now: datetime) -> None:
    """A part takes the fate of its own claims. One that no change has told competes afresh."""
    ids = [item.id for item in told]
    session.exec(update(ItemRow).where(col(ItemRow.id).in_(ids)).values(story=row.id))
    if row.routed_for:
        stories.route(session, row.id, row.topic, row.routed_for)
    states = routes.states(session, (claim.id for claim in items.claims_of(session, ids)))
    row.told_at = max(item.date for item in told)
    if fate := next((one for one in ("proposed", "rejected") if one in states.values()), None):
        row.fate, row.is_fresh = fate, any(item.is_news for item in told if item in was.items)
    else:
        routes.reopen(session, [claim for claim, state in states.items() if state == "spare"], now)
        items.mark_news(session, ids, is_news=True)
        row.fate, row.is_fresh, row.news_at = None if row.fate in ("proposed", "rejected") else row.fate, True, now
    row.rejected_at = row.rejected_at if fate == "rejected" else None
