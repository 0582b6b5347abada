"""A knowledge file's lead: where things stand, written again from its weightiest recent lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.ledger.remarks import disputed
from relaykb.schemas.knowledge import Document, Sentence
from relaykb.schemas.settings import Language
from relaykb.stories.check import Check, Cited, judge, numbered
from relaykb.stories.drafts import Text
from relaykb.text.grounding import malformed, unheld
from relaykb.text.showing import shown

HALVES_EVERY = timedelta(days=3)
FEWEST_ENTRIES = 3
"""A file with fewer needs no lead."""
OF_EACH_ENTRY = 3


@dataclass
class Lead(Question[list[Cited]]):
    lines: Sequence[str]
    reader: str
    language: Language
    most: int
    gains_by_thought = True

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("lead", self.language, reader=self.reader, lines=numbered(self.lines), most=self.most)

    def schema(self) -> type[BaseModel]:
        cites = conlist(one_of(range(1, len(self.lines) + 1)), min_length=1, max_length=4)
        sentence = create_model("Sentence", cite=(cites, ...), text=(Text, ...))
        return create_model("Lead", lead=(conlist(sentence, max_length=self.most), ...))

    def max_tokens(self) -> int:
        return 150 * self.most

    def read(self, answer: dict[str, Any]) -> list[Cited]:
        written = ((shown(one["text"]), sorted(set(one["cite"]))) for one in answer["lead"])
        return [Cited(text, cites, " ".join(self.lines[number - 1] for number in cites)) for text, cites in written]

    def by_rules(self) -> list[Cited]:
        return []


def write_lead(
    engine: Engine, document: Document, reader: str, language: Language, now: datetime
) -> list[Sentence | None] | Failure:
    """None stands for a sentence that was refused. The profile may ask for no lead."""
    lines = _weightiest(document, engine.profile.lead, now)
    if not lines:
        return []
    [written] = engine.ask(
        "Writing the lead", [Lead([line.text for line in lines], reader, language, engine.profile.lead)]
    )
    if isinstance(written, Failure):
        return written
    sound = [one for one in written if not (malformed(one.text, language) or unheld(one.text, one.quotes))]
    [faults] = judge(engine, [Check(numbered([line.text for line in lines]), sound, language, engine.profile)])
    if isinstance(faults, Failure):
        return faults
    passed = [one for one, fault in zip(sound, faults, strict=True) if not fault]
    return [
        Sentence(text=one.text, cites=[c for n in one.cites for c in lines[n - 1].cites]) if one in passed else None
        for one in written
    ]


def _weightiest(document: Document, sentences: int, now: datetime) -> list[Sentence]:
    """The opening sentences of the entries whose news counts most, as far as they stand alone and undisputed."""
    current = {fact.claims[0].id for fact in document.facts if not fact.claims[0].is_block} - disputed(document)
    best: dict[str, list[Sentence]] = {}
    for line in sorted(document.lines, key=lambda line: -line.score / 2 ** min(99, (now - line.date) / HALVES_EVERY)):
        if standing := [sentence for sentence in line.sentences if current.issuperset(sentence.cites)]:
            best.setdefault(line.entry, []).extend(standing[:2])
    entries = list(best.values())[: 2 * sentences] if len(best) >= FEWEST_ENTRIES else []
    return [sentence for some in entries for sentence in some[:OF_EACH_ENTRY]]
