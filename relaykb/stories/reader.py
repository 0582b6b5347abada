"""Reads a knowledge base's stories, in order of worth and as far as a budget allows, and stores what they claim."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

from pydantic import BaseModel

from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import Note, Problem
from relaykb.schemas.errors import EngineError
from relaykb.schemas.flags import Judgement
from relaykb.schemas.stories import FOLLOWED_UP, Item, Ranked, Story
from relaykb.store import aliases, claims, items, judgements, notes
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.stories.budget import Budget
from relaykb.stories.reading import Reading, read_windows
from relaykb.stories.windows import ItemText, Window, windows_of

JOTTED = 600
"""The most characters of a note that no budget holds back, unless it was fetched."""
ONE_OF_MANY = 0.1
"""An item with no more than this share of its note is an entry of a long digest."""
REVISIONS_COMPARED = 5
_NOTES_KEPT = 64
_ALL = 10**6


class Tally(BaseModel):
    problems: list[Problem] = []
    answered: int = 0
    failed_anew: int = 0
    """Items that have failed for the first time."""
    unfinished: list[int] = []
    """The stories with a window that got no usable answer, or for which no time was left."""
    left: int = 0
    """How many of those the clock has left."""
    refused: dict[int, int] = {}
    """By story, how many things that the model wrote were left out."""


def raise_if_unanswered(tallies: Sequence[Tally]) -> None:
    """A model that answers nothing has failed, but an item that has failed before must not stop the relay for good."""
    if any(tally.failed_anew for tally in tallies) and not any(tally.answered for tally in tallies):
        first = next(problem for tally in tallies for problem in tally.problems)
        raise EngineError(f"The model gave no usable answer ({first}).")


class Reader:
    def __init__(
        self, kb: KnowledgeBase, engine: Engine, reader: str, now: datetime, *, reads_all: bool = False
    ) -> None:
        """With `reads_all` there is no limit, and what it finds in an item already dealt with is news again."""
        self._kb, self._engine, self._reader, self._now, self._reads_all = kb, engine, reader, now, reads_all
        self._note = lru_cache(_NOTES_KEPT)(self._open)
        self.has_read = False

    def plan(self, ranked: Sequence[Ranked], most: int) -> list[Ranked]:
        """Says how many windows of each story are read: the first of each of the `most` best, then their second.

        A promoted story, a short note of the user's own and a page that has changed are read whatever they cost.
        """
        budget = Budget() if self._reads_all else Budget.of(self._kb.settings.shifts.tokens, self._engine)
        owed = [one for one in ranked if self._reads_all or one.story.is_promoted or self._is_owed(one.story)]
        allowed = Counter({one.story.id: _ALL for one in owed})
        best = [one.story for one in ranked if self._is_wanted(one)][:most]
        waiting = {story.id: self._windows(story) for story in best if story.id not in allowed}
        turns = [(turn, story, window) for story, some in waiting.items() for turn, window in enumerate(some)]
        allowed.update({story: 1 for story, some in waiting.items() if not some})
        left, work = budget.tokens, 0
        for turn, story, window in sorted(turns, key=lambda found: found[0]):
            if left > 0 or (budget.spares_the_best and not turn):
                allowed[story], left, work = turn + 1, left - window.tokens, work + window.work
        self._engine.meter.foresee(work)
        return [one.model_copy(update={"windows": allowed[one.story.id]}) for one in ranked]

    def read(self, plan: Ranked) -> Tally:
        """Stores each item's claims. One with a window unanswered is read again from there, next time."""
        with self._kb.db.read() as session:
            story = plan.story.model_copy(update={"items": items.with_ids(session, (i.id for i in plan.story.items))})
        windows = self._windows(story)
        readings = read_windows(self._engine, windows[: plan.windows], self._reader)
        self.has_read |= bool(readings)
        tally, now_read = Tally(), {item.id: item for item in self._unread(story)}
        with self._kb.db.write() as session:
            stuck: set[int] = set()
            for window, reading in zip(windows, [*readings, *[None] * len(windows)], strict=False):
                own = {source.item for source in window.sources}
                if isinstance(reading, Failure):
                    tally.problems.append(Problem(where=window.place, reason=reading.reason))
                    tally.failed_anew += sum(items.mark_failed(session, item) for item in own)
                elif reading and stuck.isdisjoint(own):
                    self._store(session, window, reading, now_read)
                    tally.answered += 1
                    tally.refused[story.id] = tally.refused.get(story.id, 0) + len(reading.refused)
                    continue
                stuck |= own
            for item in now_read.values():
                items.update_reading(session, item.model_copy(update={"is_read": item.id not in stuck}))
        tally.unfinished = [story.id] * bool(tally.problems)
        return tally

    def is_jotted(self, item: Item) -> bool:
        """Whoever drops a few lines into an inbox has chosen them already."""
        return item.source is None and item.end <= JOTTED and len(self._note(item.note_id).text) <= JOTTED

    def _is_wanted(self, one: Ranked) -> bool:
        if one.worth != "minor" or self._engine.profile.reads_minor:
            return one.worth != "off_topic"
        return any(i.is_read or i.end - i.start > ONE_OF_MANY * len(self._note(i.note_id).text) for i in one.story.news)

    def _is_owed(self, story: Story) -> bool:
        unread = [item for item in story.news if not item.is_read and story.fate in ("proposed", "rejected")]
        return any(map(self.is_jotted, story.news)) or any(text.revises for text in self._texts(unread))

    def _store(self, session: Session, window: Window, reading: Reading, now_read: dict[int, Item]) -> None:
        stored = {}
        for source, claim in reading.claims:
            item = now_read[source.item]
            items.save_claims(session, item, [claim], self._now)
            stored[claim] = claims.stored_id(item.note_id, claim)
            items.mark_news(session, [item.id] * self._reads_all, is_news=True)
        agreed = ((stored[first], stored[second]) for first, second in reading.agreements)
        judgements.save(
            session, (Judgement(earlier=a, later=b, verdict="agrees", model=self._engine.model) for a, b in agreed)
        )
        first = now_read[window.sources[0].item]
        for pair in reading.aliases:
            aliases.propose(session, *pair, first.path, first.story)
        for source in window.sources:
            item, is_first = now_read[source.item], source is window.sources[0]
            read = {
                "read_to": max(one.passage.end for one in window.shown if one.source is source),
                "about": item.about or next((claim.subject for _, claim in reading.claims), None),
                "title": item.title or reading.headline,
                "doubts": (*item.doubts, *reading.doubts * is_first),
                "refused": (*item.refused, *reading.refused * is_first),
            }
            now_read[item.id] = item.model_copy(update=read)

    def _unread(self, story: Story) -> list[Item]:
        wanted = {item.id: item for item in [*story.news, *story.items * self._reads_all]}
        return [item for item in wanted.values() if not item.is_read]

    def _windows(self, story: Story) -> list[Window]:
        return windows_of(self._texts(self._unread(story)), self._engine.profile, self._kb.settings.language)

    def _texts(self, unread: Sequence[Item]) -> list[ItemText]:
        if not unread:
            return []
        with self._kb.db.read() as session:
            told = items.read_before(session, {item.story for item in unread}, max(item.note_id for item in unread))
        return [self._text(item, told) for item in unread]

    def _text(self, item: Item, told: Sequence[Item]) -> ItemText:
        """With what has been read of the same origin, so that it is read for what it changes."""
        same = (i for i in told if (i.story, i.origin) == (item.story, item.origin) and i.note_id < item.note_id)
        before = [i for i in same if item.origin or i.path == item.path]
        read = [self._source(one, ()) for one in before[-REVISIONS_COMPARED:]]
        # An origin that was followed up is read for its own word, even where the hearsay has copied that.
        read = [one for one in read if item.source != FOLLOWED_UP or one.page == item.origin]
        # Only what a page last said is known, since it may go back to what it said before that.
        last = {one.page: one.note for one in read}
        return self._source(item, tuple(one for one in read if one.note == last[one.page]))

    def _source(self, item: Item, before: tuple[ItemText, ...]) -> ItemText:
        note = self._note(item.note_id)
        link = None if (item.origin or "note:").startswith("note:") else item.origin
        day = note.date.astimezone(self._kb.settings.timezone).date()
        return ItemText(note, day, item.start, item.end, item.headline, link, item.id, item.read_to, before)

    def _open(self, note_id: int) -> Note:
        with self._kb.db.read() as session:
            return notes.get(session, note_id)
