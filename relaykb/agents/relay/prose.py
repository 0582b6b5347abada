"""The model writes over chosen claims, and code drops every sentence that goes beyond them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from types import GenericAlias
from typing import Annotated, Any

from pydantic import BaseModel, Field, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Question, one_of
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import Prose, Sentence
from relaykb.schemas.settings import Language
from relaykb.text import lexicon
from relaykb.text.identifiers import find_identifiers
from relaykb.text.markup import plain
from relaykb.text.names import find_names, subject_key
from relaykb.text.patterns import is_chinese, whole
from relaykb.text.quantities import Quantity, find_quantities, numbers_in

QUOTES_SHOWN = 4
LONGEST_SENTENCE = 260
_NUMBER_WORD = re.compile(whole(lexicon.NUMBER_WORDS), re.IGNORECASE)
_HOST = re.compile(r"\b[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b|\w+:/|javascript:", re.ASCII)
_CITATION = re.compile(r" ?(?:\[\d+(?:, ?\d+)*\]|\((?:[Cc]laims? )?\d(?:, ?\d)*\))")


def is_grounded(sentence: str, claims: Sequence[Claim]) -> bool:
    """Whether the claims hold every value, identifier, link and coined name of the sentence."""
    raw = "\n".join(f"{_described(claim)} {claim.evidence.quote} {claim.origin or ''}" for claim in claims)
    source = "\n".join(f"{_described(claim)}; {plain(claim.evidence.quote)}" for claim in claims)
    words, numbers, stated = plain(sentence), numbers_in(source), find_quantities(source, in_cell=True)
    quantities = find_quantities(words)
    rest = words
    for quantity in reversed(quantities):
        rest = f"{rest[: quantity.start]} {rest[quantity.end :]}"
    # A name with a capital or a digit inside it cannot be an ordinary word, or a translation.
    coined = {
        subject_key(part)
        for name in find_names(words, quantities)
        for part in name.text.split()
        if re.search(r"[a-z][A-Z]|\d", part)
    }
    return (
        all(_is_stated(quantity, stated, numbers) for quantity in quantities)
        and numbers_in(rest) <= numbers
        and all(word.lower() in source.lower() for word in _NUMBER_WORD.findall(rest))
        and {found.value for found in find_identifiers(sentence)} <= {found.value for found in find_identifiers(raw)}
        and all(host in raw for host in _HOST.findall(sentence))
        and all(name.replace(".", "") in subject_key(source).replace(".", "") for name in coined)
    )


def _is_stated(quantity: Quantity, stated: Sequence[Quantity], numbers: set[float]) -> bool:
    """The value must be there, and not in another unit: "40 ms" does not vouch for "40 s"."""
    values = {abs(quantity.value), abs(quantity.high or quantity.value)}
    units = {lexicon.UNITS.get(q.unit or "") for q in stated if values & {abs(q.value), q.high}}
    unit = lexicon.UNITS.get(quantity.unit or "")
    is_physical = unit is not None and unit[0] not in ("tokens", "parameters", "stars", "upvotes", "score")
    return values <= numbers and (not is_physical or unit in units)


def _described(claim: Claim) -> str:
    return " ".join(
        filter(None, [claim.subject, claim.release, claim.metric, claim.written, claim.conditions, claim.setup])
    )


@dataclass
class _Numbered:
    """Claims as the model sees them: one numbered line for each quote."""

    claims: Sequence[Claim]
    language: Language

    @cached_property
    def _groups(self) -> list[list[Claim]]:
        groups: dict[Evidence, list[Claim]] = {}
        for claim in self.claims:
            groups.setdefault(claim.evidence, []).append(claim)
        return list(groups.values())[:QUOTES_SHOWN]

    def _lines(self) -> list[str]:
        return [_line(group) for group in self._groups]

    def _sentence_type(self) -> Any:
        cites = conlist(one_of(range(1, len(self._groups) + 1)), max_length=QUOTES_SHOWN)
        text = Annotated[str, Field(max_length=LONGEST_SENTENCE)]
        return GenericAlias(tuple, (text, cites))

    def _checked(self, written: tuple[str, list[int]]) -> Sentence | None:
        text = " ".join(_CITATION.sub("", written[0]).split())
        cited = [claim for number in sorted(set(written[1])) for claim in self._groups[number - 1]]
        is_whole = len(text) > 4 and len(written[0]) < LONGEST_SENTENCE
        if cited and is_whole and is_chinese(text) == (self.language == "zh") and is_grounded(text, cited):
            return Sentence(text=text, cites=[claim.id for claim in cited])
        return None


def _line(group: Sequence[Claim]) -> str:
    """A table's row means little without its column names, so its figures are spelled out."""
    first, quote = group[0], plain(group[0].evidence.quote)
    if first.kind == "measurement" and first.is_cell:
        figures = (f"{c.metric} {c.written}" + (f" ({c.conditions})" if c.conditions else "") for c in group)
        quote = f"{first.subject}: {'; '.join(figures)}"
    line = quote if first.subject in quote else f"{first.subject}: {quote}"
    return f"{line} ({first.setup})" if first.setup else line


@dataclass
class Write(_Numbered, Question[Prose]):
    subject: str

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("write", self.language, subject=self.subject, claims=self._lines())

    def schema(self) -> type[BaseModel]:
        sentence = self._sentence_type()
        points = conlist(sentence, max_length=min(2, len(self._groups) - 1))
        return create_model(
            "Prose", summary=(sentence, ...), points=(points, ...), why=(sentence, ...), verify=(sentence, ...)
        )

    def max_tokens(self) -> int:
        return 600

    def read(self, answer: dict[str, Any]) -> Prose:
        summary = self._checked(answer["summary"])
        points = {point.text: point for point in map(self._checked, answer["points"]) if point and point != summary}
        why, verify = self._checked(answer["why"]), self._checked(answer["verify"])
        return Prose(summary=summary, points=list(points.values()), why=why, verify=verify)

    def by_rules(self) -> Prose:
        return Prose()


@dataclass
class Overview(_Numbered, Question[Sentence | None]):
    """A brief's opening judgement, or a section's lead."""

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("overview", self.language, claims=self._lines())

    def schema(self) -> type[BaseModel]:
        return create_model("Overview", lead=(self._sentence_type(), ...))

    def read(self, answer: dict[str, Any]) -> Sentence | None:
        return self._checked(answer["lead"])

    def by_rules(self) -> Sentence | None:
        return None
