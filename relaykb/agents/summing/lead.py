"""A knowledge file's lead: where things stand, written again from its weightiest recent lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel, create_model

from relaykb import prompts
from relaykb.agents.summing.drafts import SummaryDraft, drafts_field
from relaykb.engines.base import Question
from relaykb.ledger.remarks import disputed
from relaykb.schemas.knowledge import Document, Sentence
from relaykb.schemas.settings import Language
from relaykb.stories.check import numbered

HALVES_EVERY = timedelta(days=3)
FEWEST_ENTRIES, MOST_ENTRIES = 3, 8
"""A file with fewer needs no lead."""
LINES = 32
"""The entries share them."""


@dataclass
class Lead(Question[list[SummaryDraft]]):
    lines: Sequence[Sentence]
    reader: str
    language: Language
    most: int
    gains_by_thought = True

    def messages(self) -> list[prompts.Message]:
        lines = numbered([line.text for line in self.lines])
        return prompts.messages("lead", self.language, reader=self.reader, lines=lines, most=self.most)

    def schema(self) -> type[BaseModel]:
        return create_model("Lead", lead=drafts_field(self.lines, self.most))

    def max_tokens(self) -> int:
        return 150 * self.most

    def read(self, answer: dict[str, Any]) -> list[SummaryDraft]:
        return [SummaryDraft.of(written, self.lines) for written in answer["lead"]]

    def by_rules(self) -> list[SummaryDraft]:
        return []


def weightiest(document: Document, now: datetime) -> list[Sentence]:
    """The opening sentences of the entries whose news counts most, as far as they stand alone and undisputed."""
    current = {fact.claims[0].id for fact in document.facts if not fact.claims[0].is_block} - disputed(document).keys()
    best: dict[str, list[Sentence]] = {}
    for line in sorted(document.lines, key=lambda line: -line.score / 2 ** min(99, (now - line.date) / HALVES_EVERY)):
        if standing := [sentence for sentence in line.sentences if current.issuperset(sentence.cites)]:
            best.setdefault(line.entry, []).extend(standing)
    entries = list(best.values())[:MOST_ENTRIES] if len(best) >= FEWEST_ENTRIES else []
    return [sentence for some in entries for sentence in some[: LINES // len(entries)]]
