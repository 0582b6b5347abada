"""What every topic shares: cutting each note once into items that join stories."""

from collections.abc import Sequence
from datetime import datetime

from relaykb.engines.base import Engine
from relaykb.schemas.claims import Problem
from relaykb.schemas.stories import Item
from relaykb.store import items, notes, routes, stories
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.stories.arrivals import NOTES_PER_TRANSACTION, store_notes
from relaykb.stories.extract import NoteReader
from relaykb.stories.link import Linker
from relaykb.stories.rank import COMPETES_FOR
from relaykb.stories.route import route_stories
from relaykb.text.dates import front_matter
from relaykb.text.items import Cut, is_rubric


def gather(kb: KnowledgeBase, topic: str, now: datetime) -> tuple[list[int], list[Problem]]:
    """Returns the topic's unread notes, and the files that could not be read."""
    problems = store_notes(kb, now)
    with kb.db.read() as session:
        return notes.unread(session, topic, now), problems


def link_once(kb: KnowledgeBase, engine: Engine, note_ids: Sequence[int], now: datetime) -> list[Problem]:
    """Gives every item of these notes a story, and every story a topic. No item is read for it."""
    problems = []
    with kb.lock("intake"):
        with kb.db.read() as session:
            wanted = [*note_ids, *routes.notes_awaiting(session, now - COMPETES_FOR)]
        while readers := _next_readers(kb, wanted):
            cuts = [(note_id, cut) for note_id, reader in readers.items() for cut in reader.cuts]
            new = [_item(note_id, readers[note_id], cut) for note_id, cut in cuts]
            with kb.db.read() as session:
                linker = Linker(session, engine, new)
            joins = linker.link()
            problems += linker.problems
            with kb.db.write() as session:
                _save(session, readers, [cut for _, cut in cuts], new, joins, engine.model, now)
        return problems + route_stories(kb, engine, now - COMPETES_FOR)


def _next_readers(kb: KnowledgeBase, note_ids: Sequence[int]) -> dict[int, NoteReader]:
    with kb.db.read() as session:
        return {key: NoteReader(note) for key, note in notes.uncut(session, note_ids, NOTES_PER_TRANSACTION).items()}


def _item(note_id: int, reader: NoteReader, cut: Cut) -> Item:
    return Item(
        id=0,
        story=0,
        note_id=note_id,
        **reader.note.model_dump(include={"path", "agent", "date"}),
        start=cut.start,
        end=cut.end,
        headline=cut.headline,
        gist=cut.gist,
        origin=reader.origin(cut),
        source=front_matter(reader.note.text)[0].get("via"),
        rating=cut.rating,
    )


def _save(
    session: Session,
    readers: dict[int, NoteReader],
    cuts: Sequence[Cut],
    new: Sequence[Item],
    joins: Sequence[int],
    model: str,
    now: datetime,
) -> None:
    was_read = {note_id: notes.mark_cut(session, note_id) for note_id in readers}
    identifiers = {key: [] if was_read[key] else list(reader.identifiers(model)) for key, reader in readers.items()}
    dealt_with = {key: _dealt_with(session, reader.note.path) for key, reader in readers.items()}
    founded: dict[int, int] = {}
    for cut, item, story in zip(cuts, new, joins, strict=True):
        if story < 0 and story not in founded:
            founded[story] = stories.found(session, item, now)
        is_read = was_read[item.note_id]
        item = item.model_copy(update={"story": founded.get(story, story), "is_read": is_read})
        if (item.story, readers[item.note_id].note.text[item.start : item.end]) in dealt_with[item.note_id]:
            item = item.model_copy(update={"is_news": False})
        item = items.add(session, item)
        if (older := items.adopt_claims(session, item, now)) or is_read:
            _carry_over(session, item, older, now)
            continue
        stories.tell(session, item, now)
        # The title that an identifier is bound to may stand in a heading above its item.
        bound = [
            claim
            for claim in identifiers[item.note_id]
            if claim.evidence.end <= cut.end or cut is readers[item.note_id].cuts[-1]
        ]
        identifiers[item.note_id] = [claim for claim in identifiers[item.note_id] if claim not in bound]
        items.save_claims(session, item, bound + readers[item.note_id].headline(cut) * _has_news(cut), now)


def _dealt_with(session: Session, path: str) -> set[tuple[int, str]]:
    """The story and the text of each such item in the note's last revision. An edit elsewhere makes it no news."""
    if not (earlier := items.sharing(session, [], [path])):
        return set()
    text = notes.get(session, last := earlier[-1].note_id).text
    settled = (item for item in earlier if item.note_id == last and not item.is_news)
    return {(i.story, text[i.start : i.end]) for i in settled if stories.fate(session, i.story) != "rejected"}


def _has_news(cut: Cut) -> bool:
    """Whether its headline is a claim in itself."""
    return cut.is_titled and not is_rubric(cut.headline)


def _carry_over(session: Session, item: Item, older: Sequence[items.Route], now: datetime) -> None:
    """An item of a note from before format 0006 is news as far as its claims were still waiting."""
    waiting = [route for route in older if route.state in routes.OPEN]
    if not item.is_read or any(not route.read_at or route.read_at >= now - COMPETES_FOR for route in waiting):
        stories.tell(session, item, now)
    else:
        items.mark_news(session, [item.id], is_news=False)
    if topic := next((route.topic for route in waiting if route.state == "promoted"), None):
        stories.promote(session, item.story, topic, now)
