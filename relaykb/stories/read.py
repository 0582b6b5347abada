"""The model reads a window of a story and writes its claims, and writes again those that were refused."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.engines import rules
from relaykb.engines.base import Question, one_of
from relaykb.engines.profiles import Profile
from relaykb.schemas.claims import Stance
from relaykb.stories.drafts import Draft, Drafts, DraftTable, Name, Provenance, Text
from relaykb.stories.windows import Window
from relaykb.text.quantities import find_quantities

TOKENS_PER_CLAIM = 200
MOST_TABLES, MOST_DOUBTS = 4, 2
STANCES: dict[str, Stance] = {
    "fact": "stated",
    "plan": "planned",
    "rumour": "hedged",
    "earlier": "past",
    "denial": "denied",
}


@dataclass
class Read(Question[Drafts]):
    window: Window
    profile: Profile
    reader: str = ""
    """For whom it reads."""

    @property
    def _most(self) -> int:
        """A passage may hold two things, such as a fact and a plan. A small model fills its room, so it gets little."""
        passages = [one.words for one in self.window.numbered.values()]
        if self.profile.in_full:
            return min(self.profile.claims, 2 * len(passages) + 1)
        return min(self.profile.claims, len(passages) + 1, max(3, sum(bool(find_quantities(one)) for one in passages)))

    def messages(self) -> list[prompts.Message]:
        window = self.window
        return prompts.messages(
            *("story", self.profile.name, window.language, "read"),
            story=window.text,
            reader=self.reader,
            is_whole=window.is_whole,
            is_revised=len(window.numbered) < len(window.shown),
            most=self._most,
            language=prompts.LANGUAGES[window.language],
        )

    def schema(self) -> type[BaseModel]:
        if not self.profile.in_full:
            claims = conlist(_short_draft(self.window), max_length=self._most)
            return create_model("Reading", claims=(claims, ...), headline=(Text, ...))
        return create_model(
            "Reading",
            sources=(conlist(Provenance, max_length=self.profile.items), ...),
            tables=(conlist(DraftTable, max_length=MOST_TABLES), ...),
            claims=(conlist(Draft, max_length=self._most), ...),
            headline=(Text, ...),
            aliases=(conlist(conlist(Name, min_length=2, max_length=2), max_length=6), ...),
            doubts=(conlist(Text, max_length=MOST_DOUBTS), ...),
        )

    def max_tokens(self) -> int:
        return TOKENS_PER_CLAIM * (self._most + 1) + min(self.window.tokens, 2000) * self.profile.in_full

    def read(self, answer: dict[str, Any]) -> Drafts:
        return Drafts.model_validate(answer)

    def by_rules(self) -> Drafts:
        passages = {number: (one.passage, one.words) for number, one in self.window.numbered.items()}
        return Drafts.model_validate({"claims": list(rules.claims(passages))})


def _short_draft(window: Window) -> type[BaseModel]:
    """The fewest fields, with a list to choose from wherever the text gives one."""
    cites = conlist(one_of(window.numbered), min_length=1, max_length=2)
    fields: dict[str, Any] = {"cite": (cites, ...), "about": (Name, ...), "text": (Text, ...), "stance": (Stance, ...)}
    if written := dict.fromkeys(one.written[:80] for one in find_quantities(window.text)):
        # In this order it reads "latency of Loam". Straight after the value, "of" draws the metric.
        figure = create_model("Figure", value=(one_of(written), ...), metric=(Name, ...), of=(Name, ...))
        fields["figures"] = (conlist(figure, max_length=min(4, len(written))), ...)
    return create_model("Claim", **fields)


@dataclass
class Weigh(Question[Stance]):
    """While it reads, a small model calls most plans facts. So it is asked again about each fact, with nothing else."""

    sentence: str

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("stance", sentence=self.sentence)

    def schema(self) -> type[BaseModel]:
        return create_model("Stance", kind=(one_of(STANCES), ...))

    def max_tokens(self) -> int:
        return 20

    def read(self, answer: dict[str, Any]) -> Stance:
        return STANCES[answer["kind"]]

    def by_rules(self) -> Stance:
        return "stated"


class _MendedDraft(Draft):
    replaces: int


class _MendedTable(DraftTable):
    replaces: int


@dataclass
class Mend(Question[dict[int, Draft | DraftTable]]):
    """Gives the new drafts, by the place of each among those refused."""

    window: Window
    profile: Profile
    refused: Sequence[tuple[Draft | DraftTable, str]]

    def messages(self) -> list[prompts.Message]:
        variant = (self.profile.name, self.window.language, "mend")
        return prompts.messages("story", *variant, story=self.window.text, refused=self.refused)

    def schema(self) -> type[BaseModel]:
        return create_model(
            "Mending",
            claims=(conlist(_MendedDraft, max_length=len(self.refused)), ...),
            tables=(conlist(_MendedTable, max_length=MOST_TABLES), ...),
        )

    def max_tokens(self) -> int:
        return sum(TOKENS_PER_CLAIM + 2 * len(draft.shown) for draft, _ in self.refused)

    def read(self, answer: dict[str, Any]) -> dict[int, Draft | DraftTable]:
        written: list[_MendedDraft | _MendedTable] = [
            *map(_MendedDraft.model_validate, answer["claims"]),
            *map(_MendedTable.model_validate, answer["tables"]),
        ]
        return {one.replaces - 1: one for one in written if 1 <= one.replaces <= len(self.refused)}

    def by_rules(self) -> dict[int, Draft | DraftTable]:
        return {}
