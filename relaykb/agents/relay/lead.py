"""A knowledge file's lead: where things stand, written again from its weightiest recent lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.agents.relay.write import sentence_type
from relaykb.engines.base import Question
from relaykb.engines.profiles import Profile
from relaykb.recall.support import Backed
from relaykb.schemas.knowledge import Document, Sentence
from relaykb.schemas.settings import Language
from relaykb.text.grounding import beyond, malformed, without_citations
from relaykb.text.terms import terms

HALVES_EVERY = timedelta(days=3)
FEWEST_LINES = 3
"""A file with fewer needs no lead."""


@dataclass
class Lead(Question[list[tuple[Sentence, Backed]]]):
    lines: Sequence[Sentence]
    charter: str
    language: Language
    most: int
    own_words: float = 0
    """The share of a sentence's terms that must be its lines'. In other words, a small model only appraises them."""
    gains_by_thought = True

    @classmethod
    def of(cls, document: Document, charter: str, language: Language, profile: Profile, now: datetime) -> "Lead":
        """From what is stated as true, one line for each entity."""
        stated = {claim.id for fact in document.facts for claim in fact.claims if claim.stance == "stated"}
        lines = [line for line in document.lines if line.sentences and stated >= set(line.sentences[0].cites)]
        lines.sort(key=lambda line: -line.score / 2 ** min(99, (now - line.date) / HALVES_EVERY))
        best: dict[str, Sentence] = {}
        for line in lines:
            best.setdefault(line.entry, line.sentences[0])
        return cls(
            list(best.values())[: 2 * profile.lead], charter, language, profile.lead, 0 if profile.is_trusted else 0.7
        )

    @property
    def is_settled(self) -> bool:
        return len(self.lines) < FEWEST_LINES

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("lead", self.language, charter=self.charter, lines=[line.text for line in self.lines])

    def schema(self) -> type[BaseModel]:
        return create_model("Lead", lead=(conlist(sentence_type(len(self.lines)), max_length=self.most), ...))

    def max_tokens(self) -> int:
        return 150 * self.most

    def read(self, answer: dict[str, Any]) -> list[tuple[Sentence, Backed]]:
        """The sentences that code lets pass, each with what a judge is to check it against."""
        lead = []
        for text, numbers in answer["lead"]:
            cited = [self.lines[number - 1] for number in sorted(set(numbers))]
            source, cites = "\n".join(line.text for line in cited), [c for line in cited for c in line.cites]
            is_filler = len(terms(text) & terms(source)) < self.own_words * len(terms(text))
            if not (is_filler or malformed(text, self.language) or beyond(text, source)):
                lead.append((Sentence(text=without_citations(text), cites=cites), Backed(text, source)))
        return lead

    def by_rules(self) -> list[tuple[Sentence, Backed]]:
        return []
