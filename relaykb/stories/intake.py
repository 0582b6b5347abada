"""What every topic shares: each note is cut once into items, and triage gives each item a story and a topic."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from urllib.parse import urlsplit

import numpy as np

from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import Note, Problem
from relaykb.schemas.errors import EngineError
from relaykb.schemas.sources import SourceError
from relaykb.schemas.stories import Item, Ranked
from relaykb.sources.saved import read_inbox_file
from relaykb.store import items, notes, routes, stories
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.store.files import write_atomically
from relaykb.stories import extract
from relaykb.stories.arrivals import store_notes
from relaykb.stories.cut import cut_notes
from relaykb.stories.rank import COMPETES_FOR
from relaykb.stories.revisions import carry_over, earlier_items
from relaykb.stories.topics import Topics, asked_in
from relaykb.stories.triage import Near, Sorted, Unsorted, triage
from relaykb.text.identifiers import PAPER_PREFIXES
from relaykb.text.items import Cut, Layout
from relaykb.text.origins import own_origin

STAYS_OPEN = timedelta(days=14)
"""A story that nobody has told for so long draws no further item, except by its own link."""
NOTES_AT_ONCE = 200
NEAREST = 3


def gather(kb: KnowledgeBase, topic: str, now: datetime) -> tuple[list[int], list[Problem]]:
    """Returns the topic's unread notes, and the files that could not be read."""
    problems = store_notes(kb, now)
    with kb.db.read() as session:
        return notes.unread(session, topic, now), problems


def sort_once(kb: KnowledgeBase, engine: Engine, note_ids: Sequence[int], now: datetime) -> list[Problem]:
    """Gives every item of these notes a story, and every story a topic. No item is read for it."""
    topics = Topics(
        kb.settings.topics, {name: asked_in(kb, name) for name in kb.settings.topics if engine.profile.in_full}
    )
    with kb.lock("intake"):
        problems = _sort_again(kb, engine, topics, now)
        with kb.db.read() as session:
            wanted = [*note_ids, *routes.notes_awaiting(session, now - COMPETES_FOR)]
        while True:
            with kb.db.read() as session:
                if not (uncut := notes.uncut(session, wanted, NOTES_AT_ONCE)):
                    return problems
            problems += _take_in(kb, engine, topics, uncut, now)


def join(kb: KnowledgeBase, path: str, text: str, plan: Ranked, model: str, now: datetime) -> Item:
    """Writes a note that is known to be one telling of a story, and so is neither cut nor sorted.

    The file comes first, so that a kill leaves at worst a note which the next shift takes in like any other.
    """
    with kb.lock("intake"):
        write_atomically(kb.root / path, text)
        note = read_inbox_file(kb.root, path, kb.settings.timezone)
        if isinstance(note, Problem) or not (cuts := Layout.of(note.text).cuts([])):
            (kb.root / path).unlink()
            raise SourceError("It holds nothing that can be read.")
        with kb.db.write() as session:
            notes.mark_cut(session, note_id := notes.save(session, note))
            told = {"story": plan.story.id, "worth": plan.worth}
            item = items.add(session, next(_items(note_id, note, cuts))[0].model_copy(update=told))
            headline = extract.headline(note, cuts[0], plan.story.about or item.headline[:60], item.origin)
            items.save_claims(session, item, [*headline, *extract.identifiers(note, model)], now)
    return item


def _take_in(
    kb: KnowledgeBase, engine: Engine, topics: Topics, uncut: Mapping[int, Note], now: datetime
) -> list[Problem]:
    cuts, problems = cut_notes(engine, list(uncut.values()))
    found = [one for (key, note), some in zip(uncut.items(), cuts, strict=True) for one in _items(key, note, some)]
    new = [item for item, _ in found]
    with kb.db.read() as session:
        linked, near = _by_link(session, new), _nearest(session, engine, new)
    unsorted = [
        Unsorted(item, -1 - place, [] if place in linked else near[place], fit)
        for place, (item, fit) in enumerate(zip(new, topics.fits(new, engine.embedder), strict=True))
    ]
    # A lone item with one topic and nothing near it leaves nothing to sort, and is read whatever its worth.
    is_alone = len(new) == 1 and topics.only and not (unsorted[0].near or kb.settings.muted.entities)
    answers = [Sorted("", None, topics.only, "notable")] if is_alone else triage(engine, unsorted, topics)
    same = {-1 - place: linked.get(place) or getattr(answer, "same", None) for place, answer in enumerate(answers)}
    with kb.db.write() as session:
        was_read = {note_id: notes.mark_cut(session, note_id) for note_id in uncut}
        founded, with_claims = dict[int, int](), items.notes_with_loose_claims(session, uncut)
        earlier = cache(lambda note_id: earlier_items(session, uncut[note_id], note_id))
        for place, ((item, cut), answer) in enumerate(zip(found, answers, strict=True)):
            if (story := _followed(-1 - place, same)) < 0 and story not in founded:
                founded[story] = stories.found(session, item, now)
            item = item.model_copy(update={"story": founded.get(story, story), "is_read": was_read[item.note_id]})
            if isinstance(answer, Sorted):
                item = item.model_copy(update={"about": answer.about or None, "worth": answer.worth})
                stories.route_if_unrouted(session, item.story, answer.topic, topics.hash, topics.names)
            else:
                stories.mark_unsorted(session, item.story, now)
            item = items.add(session, item)
            older = items.adopt_claims(session, item, now) if item.note_id in with_claims else []
            if older or item.is_read:
                _from_before_items(session, item, older, now)
            else:
                _save(session, uncut[item.note_id], cut, item, earlier(item.note_id)[item.story], now)
        for note_id in (note_id for note_id in uncut if not was_read[note_id]):
            items.save_in_their_items(session, note_id, list(extract.identifiers(uncut[note_id], engine.model)), now)
    failed = [
        Problem(where=i.headline, reason=f"not sorted: {a.reason}")
        for i, a in zip(new, answers, strict=True)
        if isinstance(a, Failure)
    ]
    if failed and len(failed) == len(new):
        raise EngineError(f"The model gave no usable answer ({failed[0]}).")
    return problems + failed


def _items(note_id: int, note: Note, cuts: Sequence[Cut]) -> Iterator[tuple[Item, Cut]]:
    origin, source = own_origin(note), Layout.of(note.text).fields.get("via")
    shared = note.model_dump(include={"path", "agent", "date"})
    for cut in cuts:
        own = {name: getattr(cut, name) for name in ("start", "end", "headline", "gist", "rating")}
        yield Item(id=0, story=0, note_id=note_id, origin=cut.link or origin, source=source, **shared, **own), cut


def _by_link(session: Session, new: Sequence[Item]) -> dict[int, int]:
    """By place, the key of each item's story where that is beyond doubt: an edited item, or one story's link."""
    told = items.sharing(session, {item.origin for item in new if item.origin}, {item.path for item in new})
    by_headline = {(item.path, item.headline, item.origin): item.story for item in told}
    by_origin: dict[str | None, set[int]] = defaultdict(set)
    for item in told:
        by_origin[item.origin].add(item.story)
    shared, linked = Counter((item.note_id, item.origin) for item in new), {}
    for place, item in enumerate(new):
        earlier, origin = by_origin[item.origin], item.origin or "note:"
        is_one_work = not origin.startswith("note:") and urlsplit(origin).path.strip("/")
        if story := by_headline.get((item.path, item.headline, item.origin)):
            linked[place] = story
        elif is_one_work and len(earlier) == 1 and shared[item.note_id, item.origin] == 1:
            linked[place] = min(earlier)
        earlier.add(linked.get(place, -1 - place))
    return linked


def _nearest(session: Session, engine: Engine, new: Sequence[Item]) -> list[list[Near]]:
    """For each item, the closest of the open stories, by their founding items, and of the new items before it."""
    dates = [item.date for item in new]
    founders = stories.founders(session, min(dates) - STAYS_OPEN, max(dates) + STAYS_OPEN) if new else []
    earlier = [*founders, *(stories.Founder(-1 - n, i.headline, i.gist, i.origin, i.date) for n, i in enumerate(new))]
    close, found = engine.embedder.closeness([item.gist for item in new], [one.gist for one in earlier]), []
    for place, (item, row) in enumerate(zip(new, close, strict=True)):
        possible, near = np.flatnonzero(row[: len(founders) + place] >= engine.profile.near), dict[int, Near]()
        for at in possible[np.argsort(-row[possible], kind="stable")[: 2 * NEAREST]]:
            other = earlier[int(at)]
            papers = {origin for origin in (item.origin, other.origin) if (origin or "").startswith(PAPER_PREFIXES)}
            if abs(item.date - other.told_at) <= STAYS_OPEN and len(papers) < 2:
                near.setdefault(other.story, Near(other.story, other.gist, float(row[at])))
        found.append(list(near.values())[: min(NEAREST, engine.profile.known)])
    return found


def _followed(key: int, same: Mapping[int, int | None]) -> int:
    """To a stored story, or to the new item that founds one. Of items that name each other, the first does."""
    path = [key]
    while (following := same.get(path[-1])) is not None:
        if following in path:
            return max(path[path.index(following) :])
        path.append(following)
    return path[-1]


def _save(session: Session, note: Note, cut: Cut, item: Item, earlier: Sequence[Item], now: datetime) -> None:
    items.save_claims(session, item, extract.headline(note, cut, item.about or item.headline[:60], item.origin), now)
    if not (earlier and carry_over(session, note, item, earlier, now)):
        stories.tell(session, item, now)


def _from_before_items(session: Session, item: Item, older: Sequence[items.Route], now: datetime) -> None:
    """An item of a note from before format 0006 is news as far as its claims were still waiting."""
    waiting = [route for route in older if route.state in routes.OPEN]
    if not item.is_read or any(not route.read_at or route.read_at >= now - COMPETES_FOR for route in waiting):
        stories.tell(session, item, now)
    else:
        items.mark_news(session, [item.id], is_news=False)
    if topic := next((route.topic for route in waiting if route.state == "promoted"), None):
        stories.promote(session, item.story, topic, now)


def _sort_again(kb: KnowledgeBase, engine: Engine, topics: Topics, now: datetime) -> list[Problem]:
    """Recent stories that have no topic yet, or that were sorted among other topics than there are now."""
    with kb.db.read() as session:
        waiting = stories.unrouted(session, topics.hash, topics.names, now - COMPETES_FOR)
    firsts = [story.items[0] for story in waiting]
    fits = topics.fits(firsts, engine.embedder) if firsts else []
    answers = triage(
        engine, [Unsorted(item, item.story, [], fit) for item, fit in zip(firsts, fits, strict=True)], topics
    )
    problems = []
    with kb.db.write() as session:
        for story, answer in zip(waiting, answers, strict=True):
            if isinstance(answer, Failure):
                problems.append(Problem(where=story.headline, reason=f"not sorted: {answer.reason}"))
                stories.mark_unsorted(session, story.id, now)
                continue
            stories.route(session, story.id, answer.topic, topics.hash)
            items.set_worth(session, [item.id for item in story.items], answer.worth)
    return problems
