"""Stories: which items tell them, their topics, and what shifts and people have done with them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnExpressionArgument
from sqlmodel import Session, col, func, select, union, update

from relaykb.schemas.errors import UsageError
from relaykb.schemas.stories import PASSED_OVER, Fate, Item, PassedOver, Story
from relaykb.store import items, routes
from relaykb.store.claims import IS_CURRENT
from relaykb.store.tables import ClaimRow, ItemRow, NoteRow, RouteRow, StoryRow

BY_A_PERSON = "person"
"""Takes the place of the topics' hash on a story that was promoted, so that it stays where it was put."""
_ID, _FATE = col(StoryRow.id), col(StoryRow.fate)


class Founder(NamedTuple):
    """A story's founding item."""

    story: int
    headline: str
    gist: str
    origin: str | None
    told_at: datetime
    """The date of the story's latest item."""


def founders(session: Session, start: datetime, end: datetime) -> list[Founder]:
    """Of the stories told in this period. One that was merged goes on drawing items, for the story that it joined."""
    rows = session.exec(select(StoryRow).where(col(StoryRow.told_at).between(start, end)).order_by(_ID))
    return [Founder(_joined(session, row), row.headline, row.gist, row.origin, row.told_at) for row in rows]


def _joined(session: Session, row: StoryRow) -> int:
    """The ID of the story that it is part of, after any merges."""
    return _joined(session, session.get_one(StoryRow, row.merged_into)) if row.merged_into else row.id


def found(session: Session, item: Item, now: datetime) -> int:
    fields = item.model_dump(include={"headline", "gist", "origin"})
    session.add(row := StoryRow(**fields, told_at=item.date, news_at=now, is_fresh=False))
    session.flush()
    return row.id


def tell(session: Session, item: Item, now: datetime) -> None:
    """Records that its story has new evidence."""
    row = session.get_one(StoryRow, item.story)
    row.told_at, row.news_at, row.is_fresh = max(row.told_at, item.date), now, True


def where(session: Session, *conditions: ColumnExpressionArgument[Any]) -> list[Story]:
    """With the items of the notes as they now are. A story that has none left is not among them."""
    rows = session.exec(select(StoryRow).where(*conditions).order_by(_ID)).all()
    told = defaultdict(list)
    for item in items.where(session, IS_CURRENT, col(ItemRow.story).in_([row.id for row in rows])):
        told[item.story].append(item)
    return [Story(**row.model_dump(), items=told[row.id]) for row in rows if told[row.id]]


def get(session: Session, story_id: int) -> Story:
    """The ID of a story that was merged stands for the one that it joined."""
    row = session.get(StoryRow, story_id)
    if not row or not (found := where(session, _ID.in_([_joined(session, row)]))):
        raise UsageError(f"There is no story {story_id}. `relaykb story list` lists them.")
    return found[0]


def with_ids(session: Session, ids: Iterable[int]) -> list[Story]:
    return where(session, _ID.in_(set(ids)))


def last_news(session: Session) -> datetime | None:
    return session.exec(select(func.max(StoryRow.news_at))).one()


def since(session: Session, moment: datetime) -> list[Story]:
    return where(session, col(StoryRow.news_at) >= moment)


def about(session: Session, keys: Collection[str]) -> list[Story]:
    """Those with a claim on one of these subjects."""
    claimed = select(ClaimRow.item_id).where(col(ClaimRow.subject_key).in_(keys))
    return where(session, _ID.in_(select(ItemRow.story).where(col(ItemRow.id).in_(claimed))))


def unrouted(session: Session, topics: str, names: Collection[str], start: datetime) -> list[Story]:
    """Recent ones that have no topic yet, whose topic is gone, or that were sorted among other topics."""
    is_open = _FATE.is_(None) | _FATE.not_in(("proposed", "rejected"))
    is_outdated = col(StoryRow.routed_for).not_in((topics, BY_A_PERSON)) & is_open
    is_lost = col(StoryRow.routed_for).is_(None) | (col(StoryRow.topic).not_in(names) & col(StoryRow.is_fresh))
    return where(session, col(StoryRow.news_at) >= start, is_lost | is_outdated)


def route(session: Session, story_id: int, topic: str | None, routed_for: str) -> None:
    row = session.get_one(StoryRow, story_id)
    row.is_fresh |= row.routed_for is not None and row.topic != topic
    row.fate = None if row.fate == "failed" else row.fate
    row.topic, row.routed_for = topic, routed_for
    unsettled = col(RouteRow.state).in_((*routes.OPEN, "spare"))
    session.exec(update(RouteRow).where(_claims_of(story_id), unsettled).values(topic=topic))


def route_if_unrouted(
    session: Session, story_id: int, topic: str | None, routed_for: str, names: Collection[str]
) -> None:
    """A story keeps the topic of the first of its items that has one, as long as there is a topic of that name."""
    row = session.get_one(StoryRow, story_id)
    if row.routed_for is None or (row.topic not in names and (topic or row.topic)):
        route(session, story_id, topic, routed_for)


def mark_unsorted(session: Session, story_id: int, now: datetime) -> None:
    """Triage has failed on it, so it is not known to fit no topic."""
    unsorted = update(StoryRow).where(_ID.in_([story_id]), col(StoryRow.routed_for).is_(None))
    session.exec(unsorted.values(fate="failed", ranked_at=now))


def competing(session: Session, topic: str | None, start: datetime, today: datetime, *, unread: bool) -> list[Story]:
    """Those with new evidence, and those passed over since `start` that have not been ranked today.

    With `unread`, also those since `start` that have an item which the model has not read to its end.
    """
    recent = select(StoryRow.id).where(StoryRow.news_at >= start)
    has_unread = select(ItemRow.id).where(ItemRow.story == StoryRow.id, ~col(ItemRow.is_read)).exists()
    again = recent.where(_FATE.in_(PASSED_OVER), col(StoryRow.ranked_at) < today)
    ids = union(select(StoryRow.id).where(StoryRow.is_fresh), again, *[recent.where(has_unread)] * unread)
    # One that triage has failed on is not yet known to belong to no topic.
    return where(session, col(StoryRow.topic) == topic, col(StoryRow.routed_for).is_not(None), _ID.in_(ids))


def settle(session: Session, story: Story, fate: Fate | None, score: float, now: datetime, *, is_done: bool) -> None:
    """It stays fresh unless its shift is done with it, or if it has had news or a promotion meanwhile."""
    row = session.get_one(StoryRow, story.id)
    if fate != "known" or row.fate not in ("proposed", "rejected"):
        row.fate, row.score, row.ranked_at = fate, score, now
    told = select(ItemRow.id).join(NoteRow).where(IS_CURRENT, ItemRow.story == story.id)
    later = session.exec(told.where(ItemRow.id > story.items[-1].id)).first()
    if is_done and not later and (row.news_at, row.is_promoted) == (story.news_at, story.is_promoted):
        row.is_fresh = row.is_promoted = False


def mark_rejected(session: Session, claim_ids: Iterable[str], at: datetime | None) -> None:
    """Of the stories of these claims. Without a time, the rejection is undone."""
    chosen = update(StoryRow).where(_ID.in_(set(items.stories_of(session, claim_ids).values())))
    session.exec(chosen.values(rejected_at=at, fate="rejected" if at else "proposed"))


def rejected(session: Session, topic: str, start: datetime) -> list[str]:
    """The gists of what the topic's reviewer has turned down."""
    return list(session.exec(select(StoryRow.gist).where(col(StoryRow.rejected_at) >= start, StoryRow.topic == topic)))


def reopen(session: Session, claim_ids: Collection[str], now: datetime) -> None:
    """These claims are news again."""
    routes.reopen(session, claim_ids, now)
    holding = list(session.exec(select(ClaimRow.item_id).where(col(ClaimRow.id).in_(claim_ids))))
    items.mark_news(session, filter(None, holding), is_news=True)
    chosen = update(StoryRow).where(_ID.in_(set(items.stories_of(session, claim_ids).values())))
    session.exec(chosen.values(is_fresh=True, news_at=now))


def promote(session: Session, story_id: int, topic: str, now: datetime) -> bool:
    """Has the topic's next shift propose it. False if all that it says has been proposed, or is in a file."""
    proposable = select(ClaimRow.id).where(ClaimRow.id == RouteRow.claim_id, items.IS_READ).exists()
    left = col(RouteRow.state).not_in(("proposed", "known")) & proposable
    reopened = session.exec(update(RouteRow).where(_claims_of(story_id), left).values(state="waiting", read_at=now))
    if not reopened.rowcount and not items.where(session, col(ItemRow.story) == story_id, ~col(ItemRow.is_read)):
        return False
    route(session, story_id, topic, BY_A_PERSON)
    fields = {"is_fresh": True, "is_promoted": True, "rejected_at": None, "news_at": now}
    session.get_one(StoryRow, story_id).sqlmodel_update(fields)
    return True


def muted(session: Session, since: datetime | None) -> list[Story]:
    return where(session, _FATE == "muted", *[col(StoryRow.news_at) >= since] if since else [])


def refresh(session: Session, ids: Collection[int]) -> None:
    """The next shift ranks them as if none had."""
    session.exec(update(StoryRow).where(_ID.in_(ids)).values(is_fresh=True, fate=None))


def topics_told(session: Session, note_ids: Iterable[int]) -> Counter[str | None]:
    """How many stories of each topic these notes tell, of those that have been sorted."""
    told = select(ItemRow.story).where(col(ItemRow.note_id).in_(list(note_ids)))
    return Counter(session.exec(select(StoryRow.topic).where(_ID.in_(told), col(StoryRow.routed_for).is_not(None))))


def passed_over(session: Session, start: datetime, end: datetime) -> list[PassedOver]:
    """What shifts ranked in this period and did not propose, the best first."""
    ranked = where(session, col(StoryRow.ranked_at) >= start, col(StoryRow.ranked_at) < end, _FATE != "proposed")
    found = (
        PassedOver(story=s.id, headline=s.headline, topic=s.topic, fate=s.fate, score=s.score) for s in ranked if s.fate
    )
    return sorted(found, key=lambda story: -story.score)


def _claims_of(story_id: int) -> Any:
    told = select(ItemRow.id).where(ItemRow.story == story_id)
    return col(RouteRow.claim_id).in_(select(ClaimRow.id).where(col(ClaimRow.item_id).in_(told)))
