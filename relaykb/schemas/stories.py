"""Items, the stories that they tell, and how a shift ranks those."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Literal, Self

from pydantic import computed_field

from relaykb.schemas.claims import Claim, Frozen

Fate = Literal[
    "proposed", "known", "refused", "empty", "rejected", "muted", "off_topic", "minor", "no_room", "unread", "failed"
]
"""What the last shift that ranked a story did with it, and why."""
PASSED_OVER: tuple[Fate, ...] = ("minor", "no_room", "unread")
"""These compete again."""
Worth = Literal["major", "notable", "minor", "off_topic"]
ASKED_FOR = BY_HAND, CRITICAL_READ = "relaykb add", "critical read"
"""The sources of notes that someone has asked for."""
FOLLOWED_UP = "follow-up"
"""The source of a note that a shift has fetched, because another note links to it."""


class Refusal(Frozen):
    """Something that the model wrote, and that was left out."""

    text: str
    reason: str


class Item(Frozen):
    """One telling of a story, in one note."""

    id: int
    story: int
    note_id: int
    path: str
    agent: str | None
    date: datetime
    start: int
    end: int
    headline: str
    gist: str
    """The headline and the opening, by which it is compared."""
    origin: str | None
    source: str | None = None
    """The name of the source that it was fetched from."""
    rating: float | None = None
    """From 0 to 1: its place among the ratings of its note."""
    about: str | None = None
    """The entity that it is about."""
    worth: Worth | None = None
    """As triage has judged it."""
    title: str | None = None
    """The model's headline for what it has read, in the base's language."""
    doubts: tuple[str, ...] = ()
    """What a careful reader would check, in the model's view."""
    refused: tuple[Refusal, ...] = ()
    read_to: int = 0
    """The offset in the note up to which the model has read it."""
    is_read: bool = False
    is_news: bool = True
    """False once a change has been made of its story with it in view, or nothing in it was found to be new."""

    @property
    def voice(self) -> str | None:
        """Its origin, except that the notes which one agent writes without a source are one voice."""
        return f"note:{self.agent}" if self.origin and self.origin.startswith("note:") else self.origin


class Story(Frozen):
    id: int
    topic: str | None
    items: list[Item]
    """Oldest first."""
    news_at: datetime
    """When the latest of them was taken in."""
    is_fresh: bool = False
    """Whether it has evidence that no shift has ranked yet."""
    is_promoted: bool = False
    fate: Fate | None = None
    score: float = 0

    @property
    def news(self) -> list[Item]:
        """The items that could add something, the best told first. One that repeats an origin comes last."""
        news = [item for item in self.items if item.is_news or self.is_promoted]
        ranked = sorted(news, key=lambda item: -(item.rating or 0.5) - min(1, (item.end - item.start) / 600))
        retellings = self.retellings
        return sorted(ranked, key=lambda item: item.id in retellings)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def headline(self) -> str:
        told = self.news or self.items
        return next((item.title for item in told if item.title), told[0].headline)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def about(self) -> str | None:
        named = Counter(item.about for item in self.items if item.about)
        return max(named, key=named.__getitem__, default=None)

    @property
    def retellings(self) -> set[int]:
        """The IDs of the items whose origin another note has brought before."""
        found, paths = set[int](), defaultdict[str, set[str]](set)
        for item in sorted(self.items, key=lambda item: item.id):
            if item.origin is not None:
                paths[item.origin].add(item.path)
                found.update([item.id] * (len(paths[item.origin]) > 1))
        return found


class Link(Frozen):
    """What a story has to do with a claim of another, or of an earlier turn of its own."""

    how: Literal["corrects", "corrected_by", "replaces", "replaced_by", "same_event"]
    claim: Claim
    story: int | None = None
    """That claim's."""
    event: str | None = None


class ReadStory(Story):
    claims: list[Claim]
    """What has been read in its items."""
    links: list[Link] = []

    @property
    def doubts(self) -> list[str]:
        return list(dict.fromkeys(doubt for item in self.items for doubt in item.doubts))

    @property
    def refused(self) -> list[Refusal]:
        return list(dict.fromkeys(refusal for item in self.items for refusal in item.refused))


class ListedClaim(Claim):
    story: int | None = None
    """It is no part of the claim itself, since a merge changes it."""


class Ranked(Frozen):
    """A story in a shift's order of reading."""

    story: Story
    points: float
    """Each doubles its score."""
    worth: Worth
    is_chosen: bool = False
    """Whether someone has jotted it down, and so has judged its worth already."""
    windows: int = 0
    """How many of its unread windows the shift may read."""

    @property
    def score(self) -> float:
        return round(math.exp2(self.points + 1), 3)

    def with_items(self, more: Iterable[Item]) -> Self:
        """With those of these that tell its story."""
        told = {item.id: item for item in [*self.story.items, *more] if item.story == self.story.id}
        return self.model_copy(update={"story": self.story.model_copy(update={"items": list(told.values())})})


class PassedOver(Frozen):
    story: int
    headline: str
    topic: str | None
    fate: Fate
    score: float


class Entity(Frozen):
    name: str
    aliases: list[str]
    claims: int
