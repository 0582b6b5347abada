"""The model writes over chosen claims, and code drops every sentence that goes beyond them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import GenericAlias
from typing import Annotated, Any

from pydantic import BaseModel, Field, conlist, create_model

from relaykb import prompts
from relaykb.agents.relay.grounding import is_grounded
from relaykb.engines.base import Question, T, one_of
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import Prose, Sentence
from relaykb.schemas.settings import Language
from relaykb.text.markup import plain
from relaykb.text.metrics import in_language
from relaykb.text.patterns import is_chinese
from relaykb.text.quantities import find_quantities, without_rating
from relaykb.text.sentences import breaks_off

QUOTES_SHOWN = 4
LONGEST_SENTENCE = 260
_LONGEST_QUOTE_SHOWN = 120
_CITATION = re.compile(r" ?(?:\[\d+(?:, ?\d+)*\]|\((?:[Cc]laims? )?\d(?:, ?\d)*\))")


@dataclass
class Numbered(Question[T]):
    """Claims as the model sees them: one numbered line for each quote. A title alone gives it nothing to say."""

    claims: Sequence[Claim]
    language: Language

    @property
    def is_settled(self) -> bool:
        return not self._groups

    @cached_property
    def _groups(self) -> list[list[Claim]]:
        return by_quote(claim for claim in self.claims if claim.kind != "identifier")[:QUOTES_SHOWN]

    def _sentence_type(self) -> Any:
        cites = conlist(one_of(range(1, len(self._groups) + 1)), max_length=QUOTES_SHOWN)
        return GenericAlias(tuple, (Annotated[str, Field(max_length=LONGEST_SENTENCE)], cites))

    def _checked(self, written: tuple[str, list[int]]) -> Sentence | None:
        text = " ".join(_CITATION.sub("", written[0]).split())
        cited = [self._groups[number - 1] for number in sorted(set(written[1]))]
        is_whole = len(text) > 4 and len(written[0]) < LONGEST_SENTENCE and not breaks_off(written[0])
        is_in_language = is_chinese(text) == (self.language == "zh")
        if cited and is_whole and is_in_language and is_grounded(text, "\n".join(map(_allowed, cited))):
            return Sentence(text=text, cites=[claim.id for group in cited for claim in group])
        return None


def by_quote(claims: Iterable[Claim]) -> list[list[Claim]]:
    """One group for each subject of each quote."""
    groups: dict[tuple[Evidence, str], list[Claim]] = {}
    for claim in claims:
        groups.setdefault((claim.evidence, claim.subject), []).append(claim)
    return list(groups.values())


def _allowed(group: Sequence[Claim]) -> str:
    """What a sentence may draw on. One rival figure makes a comparison; with more, a small model mixes them up."""
    line, own = shown_line(group), {claim.value for claim in group}
    rivals = [q for q in find_quantities(plain(group[0].evidence.quote)) if q.value not in own]
    for rival in rivals if len(rivals) > 1 else []:
        line = line.replace(rival.written, "…")
    return line


def shown_line(group: Sequence[Claim]) -> str:
    """A row needs its columns, and a long quote is full of other subjects, so of those it gets the figures alone."""
    first, quote = group[0], without_rating(plain(group[0].evidence.quote))
    name = " ".join(filter(None, [first.subject, first.release]))
    if first.kind == "measurement" and (first.is_cell or len(quote) > _LONGEST_QUOTE_SHOWN):
        figures = (
            f"{in_language(c.metric or '', 'en')} {c.written}" + (f" ({c.conditions})" if c.conditions else "")
            for c in group
        )
        quote = f"{name}: {'; '.join(figures)}"
    line = quote if first.subject in quote else f"{name}: {quote}"
    return f"{line} ({first.setup})" if first.setup else line


@dataclass
class Write(Numbered[Prose]):
    subject: str

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("write", self.language, subject=self.subject, claims=map(shown_line, self._groups))

    def schema(self) -> type[BaseModel]:
        sentence = self._sentence_type()
        points = conlist(sentence, max_length=min(2, len(self._groups) - 1))
        return create_model(
            "Prose", summary=(sentence, ...), points=(points, ...), why=(sentence, ...), verify=(sentence, ...)
        )

    def max_tokens(self) -> int:
        return 600

    def read(self, answer: dict[str, Any]) -> Prose:
        summary, why, verify = (self._checked(answer[part]) for part in ("summary", "why", "verify"))
        if not summary:
            # It has misread the claims, so its opinion of them is worth nothing.
            return Prose()
        points = {point.text: point for point in map(self._checked, answer["points"]) if point and point != summary}
        return Prose(summary=summary, points=list(points.values()), why=why, verify=verify)

    def by_rules(self) -> Prose:
        return Prose()


@dataclass
class Overview(Numbered[Sentence | None]):
    """A brief's opening judgement, or a section's lead."""

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("overview", self.language, claims=map(shown_line, self._groups))

    def schema(self) -> type[BaseModel]:
        return create_model("Overview", lead=(self._sentence_type(), ...))

    def read(self, answer: dict[str, Any]) -> Sentence | None:
        lead = self._checked(answer["lead"])
        subjects = [claim.subject for claim in self.claims if lead and claim.id in lead.cites]
        # One that names nothing is advice in general, not a finding.
        return lead if lead and any(subject.casefold() in lead.text.casefold() for subject in subjects) else None

    def by_rules(self) -> Sentence | None:
        return None
