"""Links each new item to a story: by its link, by identifiers, names and vectors, and by the judge in a close call."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any
from urllib.parse import urlsplit

import numpy as np
from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Failure, Question
from relaykb.schemas.claims import Problem
from relaykb.schemas.stories import Item
from relaykb.store import aliases, items, stories
from relaykb.store.database import Session
from relaykb.store.stories import Founder
from relaykb.text.identifiers import find_identifiers
from relaykb.text.items import in_sentence_case
from relaykb.text.names import name_parts, names_in

_YEAR = re.compile(r" (?:19|20)\d\d(?![\d.-]| ?年)")
STAYS_OPEN = timedelta(days=14)
"""A story that nobody has told for so long draws no further item, except by its own link."""
SURE, LIKELY, POSSIBLE, SAME_PAGE = 0.76, 0.66, 0.6, 0.35
"""Closeness at which an item joins unasked; is a close call; is one if it shares a name; joins if it shares a link."""
CANDIDATES = 3
ROOM_TO_SPARE = 4
"""From this concurrency on, a wasted request costs less than a wait for each in turn."""
Words = Annotated[str, Field(max_length=50)]


@dataclass(frozen=True)
class SameStory(Question[bool]):
    one: str
    other: str
    is_likely: bool

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("link", one=self.one, other=self.other)

    def schema(self) -> type[BaseModel]:
        return create_model("Verdict", a=(Words, ...), b=(Words, ...), same=(bool, ...))

    def read(self, answer: dict[str, Any]) -> bool:
        return bool(answer["same"])

    def by_rules(self) -> bool:
        return self.is_likely


Judge = Callable[[Item, SameStory], bool]


class Linker:
    """An item is compared with each story's founding item alone, so that a wrong merge cannot snowball."""

    def __init__(self, session: Session, engine: Engine, new: Sequence[Item]) -> None:
        self._engine, self._new, self._entities = engine, new, aliases.entities(session)
        self.problems: list[Problem] = []
        self._verdicts: dict[SameStory, bool | Failure] = {}
        dates = [item.date for item in new]
        self._founders = stories.founders(session, min(dates) - STAYS_OPEN, max(dates) + STAYS_OPEN) if new else []
        told = items.sharing(session, {item.origin for item in new if item.origin}, {item.path for item in new})
        self._by_headline = {(item.path, item.headline, item.origin): item.story for item in told}
        self._by_origin: dict[str | None, list[Item]] = {}
        for item in told:
            self._by_origin.setdefault(item.origin, []).append(item)

    def link(self) -> list[int]:
        """Each item's story. One that is founded here has a negative number."""
        gists = [item.gist for item in self._new]
        close = self._engine.embedder.closeness(gists, [founder.gist for founder in self._founders] + gists)
        if self._engine.concurrency >= ROOM_TO_SPARE:
            expected = self._expected_calls(close)
            self._verdicts = dict(zip(expected, self._engine.ask("Linking stories", expected), strict=True))
        return self._joins(close, self._judge)

    def _expected_calls(self, close: np.ndarray) -> list[SameStory]:
        """Each verdict decides what later items are compared with. A rehearsal by rules foresees most of the calls."""
        rehearsal, calls = copy(self), []
        rehearsal._founders = [*self._founders]
        rehearsal._by_origin = {origin: [*told] for origin, told in self._by_origin.items()}

        def guess(item: Item, question: SameStory) -> bool:
            calls.append(question)
            return question.by_rules()

        rehearsal._joins(close, guess)
        return calls

    def _joins(self, close: np.ndarray, judge: Judge) -> list[int]:
        is_founder, joins = np.arange(close.shape[1]) < len(self._founders), []
        for place, item in enumerate(self._new):
            story = self._by_headline.get((item.path, item.headline, item.origin)) or self._by_link(item)
            if not (story := story or self._by_meaning(item, close[place, is_founder], judge)):
                story = -1 - place
                self._founders.append(Founder(story, item.headline, item.gist, item.origin, item.date))
                is_founder[place - len(self._new)] = True
            self._by_origin.setdefault(item.origin, []).append(item.model_copy(update={"story": story}))
            joins.append(story)
        return joins

    def _by_link(self, item: Item) -> int | None:
        """A round-up, a site's front page or a note can be the origin of several stories, so the texts must be near."""
        earlier = self._by_origin.get(item.origin, [])[-20:] if _is_a_link(item.origin) else []
        if not earlier:
            return None
        close = self._engine.embedder.closeness([item.gist], [other.gist for other in earlier])[0]
        nearest = earlier[len(earlier) - 1 - int(close[::-1].argmax())]
        is_one_work = len({other.story for other in earlier}) == 1 and urlsplit(item.origin or "").path.strip("/")
        if is_one_work and nearest.path != item.path:
            return nearest.story
        return nearest.story if close.max() >= SAME_PAGE and not self._are_apart(item, nearest) else None

    def _by_meaning(self, item: Item, close: np.ndarray, judge: Judge) -> int | None:
        """At most one close call is put to the judge for an item."""
        possible = np.flatnonzero(close >= POSSIBLE)
        for place in possible[np.argsort(-close[possible], kind="stable")[:CANDIDATES]]:
            founder, closeness = self._founders[int(place)], float(close[place])
            if abs(item.date - founder.told_at) > STAYS_OPEN or self._are_apart(item, founder):
                continue
            ours, theirs = self._names(item), self._names(founder)
            shares = bool({name[0] for name in ours} & {name[0] for name in theirs})
            is_unlike = bool(ours and theirs) and not shares
            if closeness >= SURE and not is_unlike:
                return founder.story
            if shares or closeness >= LIKELY:
                question = self._question(item, founder, closeness >= LIKELY and not is_unlike)
                return founder.story if judge(item, question) else None
        return None

    def _question(self, item: Item, founder: Founder, is_likely: bool) -> SameStory:
        shown = (
            one.gist if self._engine.profile.is_trusted else one.gist[: len(one.headline) + 40]
            for one in (founder, item)
        )
        return SameStory(next(shown), next(shown), is_likely)

    def _judge(self, item: Item, question: SameStory) -> bool:
        if (answer := self._verdicts.get(question)) is None:
            [answer] = self._engine.ask("Linking stories", [question])
        if isinstance(answer, Failure):
            self.problems.append(Problem(where=item.headline, reason=f"linked without the judge: {answer.reason}"))
            return question.by_rules()
        return answer

    def _are_apart(self, item: Item, other: Item | Founder) -> bool:
        """Two papers, flaws, repositories or versions of a product are two stories, however alike they read."""
        ours, theirs = (_identifiers(f"{one.headline} {one.origin or ''}") for one in (item, other))
        if any(ours[scheme].isdisjoint(theirs[scheme]) for scheme in ours.keys() & theirs.keys()):
            return True
        mine, yours = ({name for name in self._names(one) if _has_version(name)} for one in (item, other))
        kin = [(a, b) for a in mine for b in yours if a[0] == b[0]]
        return bool(kin) and not any(a[: len(b)] == b[: len(a)] for a, b in kin)

    def _names(self, told: Item | Founder) -> set[tuple[str, ...]]:
        headline = in_sentence_case(told.headline, told.gist.partition(told.headline)[2])
        names = names_in(headline)
        editions = ((name, _YEAR.match(headline, name.end)) for name in names if not name.is_setting)
        return {name_parts(self._entities.name(name.text) + (year[0] if year else "")) for name, year in editions}


def _is_a_link(origin: str | None) -> bool:
    return origin is not None and not origin.startswith("note:")


def _has_version(parts: tuple[str, ...]) -> bool:
    return any(part[:1].isdigit() for part in parts)


def _identifiers(text: str) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for identifier in find_identifiers(text):
        if identifier.scheme != "url":
            found.setdefault(identifier.scheme, set()).add(identifier.value)
    return found
