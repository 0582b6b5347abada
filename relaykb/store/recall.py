"""What search and questions read of the database."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from sqlalchemy import ColumnElement, String, true, type_coerce
from sqlmodel import Session, col, func, select

from relaykb.schemas.claims import HEADLINE, Claim, Evidence, digest
from relaykb.store import claims, items
from relaykb.store.base import KnowledgeBase
from relaykb.store.tables import (
    CardRow,
    ClaimRow,
    ItemRow,
    NoteRow,
    RouteRow,
    StoryRow,
    TopicRow,
    TouchRow,
    VersionRow,
)

Keys = Collection[str] | None
"""None stands for all."""
_NOTES_AT_ONCE = 200


class Told(NamedTuple):
    """The story that a quote is part of."""

    story: int
    topic: str | None
    fate: str | None


def last_touch(session: Session) -> str:
    last = session.exec(select(TouchRow).order_by(col(TouchRow.id).desc()).limit(1)).one()
    return f"{last.id} {last.token}"


def touched_since(session: Session, touch: str) -> dict[str, set[str]] | None:
    """The keys of each kind. None if this database has had no such touch, and so anything may differ."""
    number, _, token = touch.partition(" ")
    if not number.isdigit() or not (row := session.get(TouchRow, int(number))) or str(row.token) != token:
        return None
    touched = defaultdict(set)
    for kind, key in session.exec(select(TouchRow.kind, TouchRow.key).where(TouchRow.id > row.id)):
        touched[kind].add(key)
    return touched


def note_states(session: Session, keys: Keys) -> dict[str, str]:
    """By its key, something that changes whenever the thing does. So for files, stories and cards."""
    state = col(NoteRow.revision) + col(NoteRow.path) + type_coerce(NoteRow.date, String)
    found = select(NoteRow.id, state).where(claims.IS_CURRENT, _among(NoteRow.id, keys))
    return {str(key): value for key, value in session.exec(found)}


def file_states(session: Session, keys: Keys) -> dict[str, str]:
    of_topic = select(VersionRow.seal).where(VersionRow.topic == TopicRow.name)
    latest = of_topic.order_by(col(VersionRow.number).desc()).limit(1).scalar_subquery()
    found = select(TopicRow.name, latest).where(_among(TopicRow.name, keys))
    return {topic: seal for topic, seal in session.exec(found) if seal}


def story_states(session: Session, keys: Keys) -> dict[str, str]:
    """Only of those that are told more than once. Any other is found as its one passage."""
    current = select(StoryRow.id, StoryRow.topic, func.group_concat(ItemRow.id)).select_from(StoryRow).join(ItemRow)
    rows = current.join(NoteRow).where(claims.IS_CURRENT, _among(StoryRow.id, keys)).group_by(col(StoryRow.id))
    return {str(story): f"{topic} {items}" for story, topic, items in session.exec(rows.having(func.count() > 1))}


def card_states(session: Session, keys: Keys) -> dict[str, str]:
    bodies = select(CardRow.number, type_coerce(CardRow.body, String)).where(col(CardRow.number).is_not(None))
    return {str(number): digest(body) for number, body in session.exec(bodies.where(_among(CardRow.number, keys)))}


def _among(column: object, keys: Keys) -> ColumnElement[bool]:
    """As one JSON value, since there may be more than a statement has room for."""
    if keys is None:
        return true()
    return col(column).in_(select(func.json_each(json.dumps(list(keys))).table_valued("value").c.value))


def items_of(session: Session, topic: str) -> list[tuple[int, int, int]]:
    """The note and the offsets of each item that tells one of the topic's stories."""
    found = select(ItemRow.note_id, ItemRow.start, ItemRow.end).join(StoryRow).where(StoryRow.topic == topic)
    return list(session.exec(found))


def last_note_date(session: Session, now: datetime) -> datetime | None:
    return session.exec(select(func.max(NoteRow.date)).where(col(NoteRow.date) <= now)).one()


def stories_at(session: Session, quotes: Iterable[Evidence]) -> dict[Evidence, Told]:
    """For each quote that lies in an item."""
    query = select(NoteRow.path, NoteRow.revision, ItemRow.start, ItemRow.end).select_from(NoteRow).join(ItemRow)
    told = query.join(StoryRow).add_columns(col(StoryRow.id), col(StoryRow.topic), col(StoryRow.fate))
    quotes = list(quotes)
    rows = session.execute(told.where(col(NoteRow.path).in_({quote.path for quote in quotes}))).all()
    return {
        quote: Told(*story)
        for path, revision, start, end, *story in rows
        for quote in quotes
        if start < quote.end and quote.start < end and (path, revision) == (quote.path, quote.revision)
    }


def claims_at(session: Session, quotes: Iterable[Evidence]) -> dict[Evidence, Claim]:
    """For each quote that shares its words with a claim, the first such."""
    query = select(ClaimRow.id, NoteRow.path, ClaimRow.start, ClaimRow.end).join(NoteRow)
    quotes, first = list(quotes), dict[Evidence, str]()
    in_notes = query.where(claims.IS_CURRENT, col(NoteRow.path).in_({quote.path for quote in quotes}))
    by_path = defaultdict(list)
    for claim_id, path, start, end in session.exec(in_notes.order_by(col(ClaimRow.model) == HEADLINE)):
        by_path[path].append((claim_id, start, end))
    for quote in quotes:
        for claim_id, start, end in by_path[quote.path]:
            if 2 * (min(end, quote.end) - max(start, quote.start)) > quote.end - quote.start:
                first.setdefault(quote, claim_id)
    found = {claim.id: claim for claim in claims.with_ids(session, first.values())}
    return {quote: found[claim_id] for quote, claim_id in first.items()}


def has_more_to_propose(session: Session, story: int) -> bool:
    """Whether promoting it would bring anything."""
    told = select(ItemRow.id).where(ItemRow.story == story)
    left = select(ClaimRow.id).join(RouteRow).where(col(RouteRow.state).not_in(("proposed", "known")), items.IS_READ)
    return bool(
        session.exec(told.where(~col(ItemRow.is_read))).first()
        or session.exec(left.where(col(ClaimRow.item_id).in_(told))).first()
    )


def current_claims(kb: KnowledgeBase, topic: str | None) -> Iterator[Claim]:
    """A few notes at a time, so that neither all the claims nor a transaction is held while the caller works."""
    with kb.db.read() as session:
        notes = iter(session.exec(select(NoteRow.id).where(claims.IS_CURRENT).order_by(col(NoteRow.date))).all())
    routed = [col(RouteRow.topic) == topic] if topic else []
    while batch := list(islice(notes, _NOTES_AT_ONCE)):
        with kb.db.read() as session:
            found = claims.where(session, col(ClaimRow.note_id).in_(batch), items.IS_LISTED, *routed)
        yield from (one for claim in found for one in claim.by_figure())
