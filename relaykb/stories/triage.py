"""The model sorts new items from their openings: what each is about, its story, its topic and its worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, create_model

from relaykb import prompts
from relaykb.engines import rules
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.engines.profiles import Profile
from relaykb.schemas.stories import Item, Worth
from relaykb.stories.drafts import Name
from relaykb.stories.topics import NAMED_FOR_IT, NO_TOPIC, Topics
from relaykb.text.patterns import narrowed
from relaykb.text.showing import shown

NEW = "new"
GIST_WHEN_SHORT, GIST_OF_A_STORY = 140, 200
LABELS_LISTED = 8
_Label = Annotated[str, Field(pattern=r"^(new|S?[0-9]{1,3})$")]


@dataclass(frozen=True)
class Near:
    """An earlier telling that an item may be one with."""

    key: int
    """A story's ID. For another new item, −1 less its place."""
    gist: str
    closeness: float


@dataclass(frozen=True)
class Unsorted:
    item: Item
    key: int
    near: Sequence[Near]
    fit: Mapping[str, float]
    """Points for each topic, by its keywords and its description."""


@dataclass(frozen=True)
class Sorted:
    about: str
    same: int | None
    """The key of what it is one with."""
    topic: str | None
    worth: Worth


@dataclass
class Triage(Question[list[Sorted]]):
    batch: Sequence[Unsorted]
    topics: Topics
    profile: Profile

    @cached_property
    def _labels(self) -> dict[int, str]:
        own = {one.key: str(number) for number, one in enumerate(self.batch, 1)}
        others = dict.fromkeys(near.key for one in self.batch for near in one.near if near.key not in own)
        return own | {key: f"S{number}" for number, key in enumerate(others, 1)}

    @cached_property
    def _options(self) -> dict[str, str]:
        return self.topics.options([one.fit for one in self.batch], self.profile.topics)

    def messages(self) -> list[prompts.Message]:
        labels, own = self._labels, {one.key for one in self.batch}
        near = (n for one in self.batch for n in one.near if n.key not in own)
        known = {labels[n.key]: narrowed(self._short(n.gist), GIST_OF_A_STORY) for n in near}
        items = [(self._short(one.item.gist), [labels[n.key] for n in one.near], self._hint(one)) for one in self.batch]
        return prompts.messages("triage", self.profile.name, topics=self._options, known=known, items=items)

    def schema(self) -> type[BaseModel]:
        fields: dict[str, Any] = {"about": (Name, ...)}
        if len(self._labels) > 1:
            labels = [label for label in self._labels.values() if len(self.batch) > 1 or label != "1"]
            # A long list of choices, repeated for each item, would be most of the request.
            fields["same"] = (one_of([NEW, *labels]) if len(labels) <= LABELS_LISTED else _Label, ...)
        if len(self._options) > 1:
            fields["topic"] = (one_of(self._options), ...)
        one = create_model("Sorted", **fields, worth=(one_of(get_args(Worth)), ...))
        numbered: dict[str, Any] = {f"item{n}": (one, Field(alias=str(n))) for n in range(1, len(self.batch) + 1)}
        return create_model("Triage", **numbered)

    def max_tokens(self) -> int:
        return 40 + 70 * len(self.batch)

    def read(self, answer: dict[str, Any]) -> list[Sorted]:
        keys = {label: key for key, label in self._labels.items()}
        return [
            self._sorted(shown(said["about"]), keys.get(said.get("same")), said.get("topic"), said["worth"])
            for said in (answer[str(number)] for number in range(1, len(self.batch) + 1))
        ]

    def by_rules(self) -> list[Sorted]:
        # Only an item that founds a story draws others, so that a wrong merge cannot snowball.
        same: dict[int, int | None] = {}
        for one in self.batch:
            close = (near.key for near in one.near if near.closeness >= rules.SAME_STORY)
            same[one.key] = next((key for key in close if not same.get(key)), None)
        return [
            self._sorted(
                rules.about(one.item.headline),
                same[one.key],
                rules.topic(one.fit) or self.topics.otherwise,
                "notable",
            )
            for one in self.batch
        ]

    def _sorted(self, about: str, same: int | None, topic: str | None, worth: Worth) -> Sorted:
        """A topic that takes all and says nothing of itself has no field to be outside of."""
        topic = topic or next(iter(self._options))
        if worth == "off_topic":
            topic, worth = self.topics.otherwise, "minor" if self.topics.is_boundless else worth
        return Sorted(about, same, None if topic == NO_TOPIC else topic, worth)

    def _hint(self, one: Unsorted) -> str | None:
        """The user's keywords, and a note's name, speak for a topic. Where few are offered, they have chosen those."""
        fitting = [name for name in one.fit if one.fit[name] >= NAMED_FOR_IT and self.profile.in_full]
        return max(fitting, key=one.fit.__getitem__, default=None)

    def _short(self, gist: str) -> str:
        return gist if self.profile.in_full else narrowed(gist, GIST_WHEN_SHORT)


def triage(engine: Engine, unsorted: Sequence[Unsorted], topics: Topics) -> list[Sorted | Failure]:
    """One result for each item. The batches are of one size, so that none is left with a few."""
    count = -(-len(unsorted) // engine.profile.triaged)
    batches = [unsorted[n * len(unsorted) // count : (n + 1) * len(unsorted) // count] for n in range(count)]
    answers = engine.ask("Sorting", [Triage(batch, topics, engine.profile) for batch in batches])
    return [
        answer if isinstance(answer, Failure) else answer[place]
        for batch, answer in zip(batches, answers, strict=True)
        for place in range(len(batch))
    ]
