"""An entry's "now" and its cells in the topic's table, written from its facts."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from pydantic import BaseModel, create_model

from relaykb import prompts
from relaykb.agents.summing.drafts import SummaryDraft, drafts_field
from relaykb.engines.base import Question, one_of
from relaykb.schemas.knowledge import FiledFact, Present, Sentence
from relaykb.schemas.settings import Language
from relaykb.stories.check import numbered
from relaykb.text.claims import words_of

FACTS_SHOWN = 60
"""The latest, besides any that the last "now" or a cell rests on."""
WORTH_SUMMING = 5
"""So many facts need a "now", even where one story has brought them all."""


@dataclass(frozen=True)
class Restated:
    sentences: list[SummaryDraft]
    cells: dict[str, SummaryDraft]

    @property
    def drafts(self) -> list[SummaryDraft]:
        return [*self.sentences, *self.cells.values()]


@dataclass
class Restate(Question[Restated]):
    key: str
    heading: str
    facts: Sequence[FiledFact]
    """Oldest first."""
    stories: int
    """How many dated lines the entry has."""
    disputed: list[str]
    """The IDs of those of its facts that are."""
    was: Present | None
    tracks: Sequence[str]
    reader: str
    language: Language
    gains_by_thought = True

    @property
    def most(self) -> int:
        """A few facts from one story are the present state as they stand."""
        if self.stories > 1 or any(fact.earlier for fact in self.facts):
            return min(4, 1 + len(self.facts) // WORTH_SUMMING)
        return min(2, len(self.facts) // WORTH_SUMMING)

    @cached_property
    def _lines(self) -> list[Sentence]:
        cited = self.was.cites if self.was else set()
        shown = [*(f for f in self.facts[:-FACTS_SHOWN] if f.claims[0].id in cited), *self.facts[-FACTS_SHOWN:]]
        return [Sentence(text=self._line(fact), cites=[fact.claims[0].id]) for fact in shown]

    def messages(self) -> list[prompts.Message]:
        lines = numbered([line.text for line in self._lines])
        values: dict[str, Any] = {
            "reader": self.reader,
            "entity": self.heading,
            "most": self.most,
            "tracks": self.tracks,
        }
        return prompts.messages("now", self.language, lines=lines, **values)

    def schema(self) -> type[BaseModel]:
        fields: dict[str, Any] = {"now": drafts_field(self._lines, self.most)} if self.most else {}
        if self.tracks:
            fields["cells"] = drafts_field(self._lines, len(self.tracks), "Cell", field=(one_of(self.tracks), ...))
        return create_model("Present", **fields)

    def max_tokens(self) -> int:
        return 40 + 150 * self.most + 80 * len(self.tracks)

    def read(self, answer: dict[str, Any]) -> Restated:
        cells = ((one["field"], one) for one in answer.get("cells", []))
        return Restated(
            [SummaryDraft.of(one, self._lines) for one in answer.get("now", [])],
            {field: SummaryDraft.of(one, self._lines, f"{self.heading}, {field}") for field, one in cells},
        )

    def by_rules(self) -> Restated:
        return Restated([], {})

    def present(self, restated: Restated, passed: Container[SummaryDraft], now: datetime) -> Present:
        cells = {field: draft.sentence for field, draft in restated.cells.items() if draft in passed}
        return Present(
            at=now,
            facts=[fact.claims[0].id for fact in self.facts],
            disputed=self.disputed,
            sentences=[draft.sentence for draft in restated.sentences if draft in passed],
            cells={field: cells.get(field) for field in self.tracks},
            was=" ".join(sentence.text for sentence in self.was.sentences) if self.was else "",
        )

    @property
    def is_due(self) -> bool:
        """Whether its facts, their disputes or the tracked fields have moved on since it was written."""
        if not (was := self.was):
            return bool(self.tracks) or self.stories > 1
        has_moved = not was.cites <= {fact.claims[0].id for fact in self.facts} <= set(was.facts)
        return has_moved or was.disputed != self.disputed or not was.cells.keys() >= set(self.tracks)

    def _line(self, fact: FiledFact) -> str:
        claim = fact.claims[0]
        marks = [f"reported {claim.date:%Y-%m-%d}", fact.holds, "disputed" * (claim.id in self.disputed)]
        return f"{words_of(claim)} ({'; '.join(filter(None, marks))})"
