"""Approved claims as the model sees them when it answers a question, and the check on what it writes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import GenericAlias
from typing import Annotated, Any

from pydantic import Field, conlist

from relaykb.engines.base import Question, T, one_of
from relaykb.recall.support import Backed
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import Sentence
from relaykb.schemas.settings import Language
from relaykb.text.grounding import LONGEST_SENTENCE, beyond, malformed, without_citations
from relaykb.text.markup import plain
from relaykb.text.metrics import in_language
from relaykb.text.quantities import find_quantities, without_rating

QUOTES_SHOWN = 4
_LONGEST_QUOTE_SHOWN = 120
_STANCES = {"hedged": "unconfirmed", "planned": "a plan", "past": "no longer so", "denied": "denied"}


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

    def _checked(self, written: tuple[str, list[int]]) -> tuple[Sentence, Backed] | None:
        """If code lets it pass: the sentence, and what a judge is to check it against."""
        text, cited = without_citations(written[0]), [self._groups[number - 1] for number in sorted(set(written[1]))]
        if not cited or malformed(written[0], self.language) or beyond(text, "\n".join(map(_allowed, cited))):
            return None
        sentence = Sentence(text=text, cites=[claim.id for group in cited for claim in group])
        return sentence, Backed(text, "\n".join(map(shown_line, cited)))


def stances(claims: Sequence[Claim]) -> str:
    """For a model: which of one quote's claims are not given as true now."""
    marks = {
        " ".join(filter(None, [claim.written if len(claims) > 1 else "", _STANCES[claim.stance]]))
        for claim in claims
        if claim.stance != "stated"
    }
    return f" ({'; '.join(sorted(marks))})" if marks else ""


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
    return (f"{line} ({first.setup})" if first.setup else line) + stances(group)
