"""Which results were measured alike, and so may share a column."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Question, one_of
from relaykb.schemas.claims import Claim, Figure
from relaykb.schemas.knowledge import Document, Measure
from relaykb.schemas.stories import Refusal
from relaykb.stories.check import numbered
from relaykb.text.claims import words_of
from relaykb.text.quantities import dimension_of

CONSIDERED, SHOWN = 400, 40
"""Of the file's latest results."""


@dataclass(frozen=True)
class Result:
    measure: Measure
    claim: Claim
    figures: Sequence[Figure]

    @property
    def line(self) -> str:
        values = "; ".join(f"{figure.subject} {figure.written}" for figure in self.figures)
        return f"{self.measure.name}: {values}. From: {self.claim.text}"

    def may_join(self, other: "Result") -> bool:
        """Code sees another unit, and a size, a version or a part in one's conditions that the other lacks."""
        ours, theirs = self._in_name, other._in_name
        is_alike = self._dimension == other._dimension and (ours <= theirs or theirs <= ours)
        return self.claim.id != other.claim.id and is_alike and ours <= other._in_all and theirs <= self._in_all

    @cached_property
    def _dimension(self) -> object:
        return dimension_of(self.figures[0].unit)

    @cached_property
    def _in_name(self) -> set[str]:
        return _numbered(self.measure.name)

    @cached_property
    def _in_all(self) -> set[str]:
        return self._in_name | _numbered(words_of(self.claim))


@dataclass
class Align(Question[tuple[list[list[Measure]], list[Refusal]]]):
    results: Sequence[Result]
    gains_by_thought = True

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("columns", lines=numbered([result.line for result in self.results]))

    def schema(self) -> type[BaseModel]:
        column = conlist(one_of(range(1, len(self.results) + 1)), min_length=2, max_length=len(self.results))
        return create_model("Columns", groups=(conlist(column, max_length=len(self.results) // 2), ...))

    def read(self, answer: dict[str, Any]) -> tuple[list[list[Measure]], list[Refusal]]:
        columns, refused = [], []
        for numbers in answer["groups"]:
            column = [self.results[number - 1] for number in sorted(set(numbers))]
            if all(one.may_join(other) for one, other in combinations(column, 2)):
                columns.append([result.measure for result in column])
            else:
                names = " = ".join(result.measure.name for result in column)
                refused.append(Refusal(text=names, reason="their units or their conditions differ"))
        return columns, refused

    def by_rules(self) -> tuple[list[list[Measure]], list[Refusal]]:
        return [], []


def worth_aligning(document: Document, stories: Sequence[Collection[str]]) -> list[Result]:
    """Those that might join a result of another story. `stories` has the IDs of each new one's claims."""
    results, wanted = _results(document)[-CONSIDERED:], set[Measure]()
    for own in stories:
        for new in (result for result in results if result.claim.id in own):
            others = [one.measure for one in results if one.claim.id not in own and new.may_join(one)]
            wanted.update([new.measure, *others] if others else [])
    return [result for result in results if result.measure in wanted][-SHOWN:]


def _results(document: Document) -> list[Result]:
    """A figure without conditions cannot be known to have been measured like another."""
    found: dict[tuple[Claim, Measure], list[Figure]] = defaultdict(list)
    for claim in sorted((fact.claims[0] for fact in document.facts), key=lambda claim: claim.date):
        for figure in claim.figures:
            if figure.stance == "stated" and (figure.conditions or claim.table):
                found[claim, Measure(claim=claim.id, metric=figure.metric, conditions=figure.conditions)].append(figure)
    return [Result(measure, claim, figures) for (claim, measure), figures in found.items()]


def _numbered(text: str) -> set[str]:
    """Words such as 4096, 2.1, H100 and FP8. "1 GPU" is also "one GPU" or "a GPU"."""
    return set(re.findall(r"[a-z]*[0-9]+(?:\.[0-9]+)*", re.sub(r"(?<=\d),(?=\d{3})", "", text.casefold()))) - {"1"}
