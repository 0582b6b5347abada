"""Reads a knowledge base's items, in order of worth and as far as a budget of tokens allows."""

import math
import threading
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import takewhile

from pydantic import BaseModel

from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import Claim, Problem
from relaykb.schemas.errors import EngineError
from relaykb.schemas.stories import Item, Ranked, Story
from relaykb.store import aliases, items, notes
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.stories.budget import Budget, cost_of, work_of
from relaykb.stories.extract import NoteReader, read_all
from relaykb.stories.read import Read, Reading
from relaykb.text.entities import stated_aliases
from relaykb.text.items import Cut
from relaykb.text.names import find_names, name_key, repository_of

FIRST_READ = 9
"""How many stories are read before any other: the eight that a shift may propose, and one to spare."""
JOTTED = 600
"""The most characters of a note that no budget holds back, unless it was fetched."""
_NOTES_KEPT = 64
_ALL = 10**6
# Shifts that run side by side want the same notes at the same moment, and each is cut once for all of them.
_shared_reader, _cutting = lru_cache(_NOTES_KEPT)(NoteReader), threading.Lock()


class Tally(BaseModel):
    problems: list[Problem] = []
    answered: int = 0
    failed_anew: int = 0
    """Items that have failed for the first time."""
    unfinished: list[int] = []
    """The stories with an excerpt that got no usable answer."""


def raise_if_unanswered(tallies: Sequence[Tally]) -> None:
    """A model that answers nothing has failed, but an item that has failed before must not stop the relay for good."""
    if any(tally.failed_anew for tally in tallies) and not any(tally.answered for tally in tallies):
        first = next(problem for tally in tallies for problem in tally.problems)
        raise EngineError(f"The model gave no usable answer ({first}).")


class Reader:
    def __init__(self, kb: KnowledgeBase, engine: Engine, now: datetime, *, goes_back: bool = False) -> None:
        """With `goes_back`, what it finds in an item that a shift has dealt with is news again."""
        self._goes_back = goes_back
        self._kb, self._engine, self._now = kb, engine, now
        self._reader_of = lru_cache(_NOTES_KEPT)(self._open)
        self._asked: dict[tuple[int, int], list[Read]] = {}
        self.has_read = False

    def plan(self, ranked: Sequence[Ranked], touching: Collection[int], budget: Budget) -> list[Ranked]:
        """Says how much of each item is to be read. `touching` are the stories that may bear on the file.

        A promoted story and a jotted note are read whatever they cost. So is the first excerpt, so that any budget
        gets somewhere.
        """
        allowed: Counter[int] = Counter()
        left, stories = budget.tokens, [one.story for one in ranked]
        spared = {item.id for story in stories[:FIRST_READ] for item in _unopened(story, 0) if budget.spares_the_best}
        for story, item, upto in _in_order_of_reading(stories, touching):
            if item.is_read:
                continue
            if left == math.inf or story.is_promoted or self.is_jotted(item):
                allowed[item.id] = _ALL
            is_owed = item.id in spared and not allowed[item.id]
            if allowed[item.id] >= _ALL or not (left > 0 or is_owed):
                continue
            allowed[item.id] += not self._questions(item)
            for question in self._questions(item)[allowed[item.id] : upto]:
                if left > 0 or is_owed:
                    left -= cost_of(question)
                    allowed[item.id] += 1
        return [
            one.model_copy(
                update={"read": [(item.id, allowed[item.id]) for item in one.story.items if allowed[item.id]]}
            )
            for one in ranked
        ]

    def work_for(self, plans: Sequence[Ranked]) -> int:
        allowed = {item: count for one in plans for item, count in one.read}
        planned = (item for one in plans for item in one.story.items if item.id in allowed)
        return work_of(question for item in planned for question in self._questions(item)[: allowed[item.id]])

    def read(self, plans: Sequence[Ranked]) -> Tally:
        """Stores each item's claims. One with an excerpt unanswered is read again from there, next time."""
        with self._kb.db.read() as session:
            allowed = {item: count for one in plans for item, count in one.read}
            waiting = [item for item in items.with_ids(session, allowed) if not item.is_read]
        questions = {item.id: self._questions(item) for item in waiting}
        asked = {item: some[: allowed[item]] for item, some in questions.items()}
        answers, tally = iter(read_all(self._engine, [q for some in asked.values() for q in some])), Tally()
        if not waiting:
            return tally
        self.has_read = True
        readers = {item.note_id: self._reader_of(item.note_id) for item in waiting}
        with self._kb.db.write() as session:
            for item in waiting:
                results = [(question, next(answers)) for question in asked[item.id]]
                self._store(session, item, readers[item.note_id], results, len(questions[item.id]), tally)
        return tally

    def stand_ins(self, unread: Sequence[Item]) -> dict[Item, list[Claim]]:
        """For each item that has no claim yet, its first words, so that it can be found and its story be told."""
        with self._kb.db.read() as session:
            bare = items.without_claims(session, (item.id for item in unread))
        return {i: self._reader_of(i.note_id).headline(cut) for i in bare if not i.is_read and (cut := self._cut(i))}

    def text_of(self, item: Item) -> str:
        return self._reader_of(item.note_id).note.text[item.start : item.end]

    def _store(
        self,
        session: Session,
        item: Item,
        reader: NoteReader,
        results: Sequence[tuple[Read, Reading | Failure]],
        total: int,
        tally: Tally,
    ) -> None:
        readings = [(question, answer) for question, answer in results if isinstance(answer, Reading)]
        found = [claim for q, answer in readings for claim in reader.claims(q.excerpt, answer, self._engine.model)]
        items.save_claims(session, item, list({claim.id: claim for claim in found}.values()), self._now)
        if found and self._goes_back:
            items.mark_news(session, [item.id], is_news=True)
        for question, reading in readings:
            stated = _aliases(question.excerpt.text, reading, reader.note.text[item.start : item.end])
            aliases.learn(session, stated, f"note:{item.path}")
        done = [question for question, _ in takewhile(lambda result: isinstance(result[1], Reading), results)]
        about = next((reading.about for _, reading in readings if reading.about), None)
        items.mark_read(session, item.id, done[-1].excerpt.end if done else 0, about, is_whole=len(done) == total)
        problems = [reader.problem(q.excerpt, answer) for q, answer in results if isinstance(answer, Failure)]
        tally.problems += problems
        tally.unfinished += [item.story] * bool(problems)
        tally.answered += sum(not question.is_settled for question, _ in readings)
        tally.failed_anew += bool(problems) and items.mark_failed(session, item.id)

    def is_jotted(self, item: Item) -> bool:
        """Whoever drops a few lines into an inbox has chosen them already."""
        is_short = item.source is None and item.end <= JOTTED
        return is_short and len(self._reader_of(item.note_id).note.text) <= JOTTED

    def _questions(self, item: Item) -> list[Read]:
        if (place := (item.id, item.read_to)) not in self._asked:
            reader, cut = self._reader_of(item.note_id), self._cut(item)
            self._asked[place] = reader.questions(cut, self._engine.profile, item.read_to) if cut else []
        return self._asked[place]

    def _cut(self, item: Item) -> Cut | None:
        return self._reader_of(item.note_id).cut_at(item.start)

    def _open(self, note_id: int) -> NoteReader:
        with self._kb.db.read() as session:
            note = notes.get(session, note_id)
        with _cutting:
            return _shared_reader(note, self._kb.settings.timezone)


def _in_order_of_reading(stories: Sequence[Story], touching: Collection[int]) -> Iterator[tuple[Story, Item, int]]:
    """Each item, with the excerpt up to which it is read in that turn.

    What may be proposed, what touches the file, what a second origin says, each story's opening, and then the rest.
    """
    best = stories[:FIRST_READ]
    turns = [(best, 0), ([story for story in stories if story.id in touching], 0), (best, 1), (stories, 0)]
    for some, place in turns:
        yield from ((story, item, 1) for story in some for item in _unopened(story, place))
    yield from ((story, item, _ALL) for story in stories for item in [*story.news, *story.items])


def _unopened(story: Story, place: int) -> list[Item]:
    """Its telling in this place, unless the opening of that has been read."""
    return [item for item in story.news[place : place + 1] if not item.read_to]


def _aliases(text: str, reading: Reading, source: str) -> Iterator[tuple[str, str]]:
    """Those that the text states, a repository's short name, and a translation that the item's own links bear out."""
    yield from stated_aliases(text)
    for name in {assigned.subject for assigned in reading.assignments if assigned}:
        # A plain word such as "skills" says too little without its owner.
        if (short := repository_of(name)) and not (short.isalpha() and short.islower()):
            yield short, name
    if reading.about and (english := reading.english) and english.isascii() and len(name_key(english)) > 2:
        is_another_name = any(name_key(name.text).startswith(name_key(english)) for name in find_names(text))
        if english.casefold() in source.casefold() and not is_another_name:
            yield reading.about, english
