"""Turns notes into claims. It knows no topic, so a note is extracted once for all of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from relaykb.agents.relay.assign import Assign, Assignment
from relaykb.agents.relay.bindings import find_bindings
from relaykb.agents.relay.excerpts import Excerpt, Finding, find_excerpts
from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import LONGEST_QUOTE, Claim, Note, Problem, digest
from relaykb.text.names import split_release
from relaykb.text.origins import GENERATED_MARK, Origins, is_relay_brief
from relaykb.text.passages import Passage, cut_passages
from relaykb.text.quantities import without_rating
from relaykb.text.retractions import find_retractions


@dataclass
class Extraction:
    note: Note
    claims: list[Claim] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """The passages that got no usable answer. With any of these, the note is not yet read."""
    answered: int = 0


def extract(notes: Sequence[Note], engine: Engine) -> list[Extraction]:
    readers = [_Reader(note) for note in notes]
    excerpts = [(reader, excerpt) for reader in readers for excerpt in find_excerpts(reader.note.text, reader.passages)]
    answers = engine.ask("Reading passages", [Assign(excerpt) for _, excerpt in excerpts])
    model = engine.model
    for (reader, excerpt), answer in zip(excerpts, answers, strict=True):
        reader.take(excerpt, answer, model)
    return [reader.finish(model) for reader in readers]


class _Reader:
    """Code copies: builds one note's claims from offsets, never from the model's words."""

    def __init__(self, note: Note) -> None:
        self.note = note
        self.passages = [] if GENERATED_MARK in note.text else cut_passages(note.text)
        self._origins = Origins(note.text, self.passages)
        self._own_origin = None if is_relay_brief(note.text) else f"note:{note.path}"
        self._retracted, self._retracting = find_retractions(note.text)
        self._result = Extraction(note)

    def take(self, excerpt: Excerpt, answer: list[Assignment | None] | Failure, model: str) -> None:
        if isinstance(answer, Failure):
            place = self.note.evidence(*excerpt.findings[0].span).place
            self._result.problems.append(Problem(where=place, reason=answer.reason))
            return
        self._result.answered += not Assign(excerpt).is_settled
        for finding, assignment in zip(excerpt.findings, answer, strict=True):
            if assignment:
                self._add(finding.passage, finding.span, model, finding.lead_in, **_fields(finding, assignment))

    def finish(self, model: str) -> Extraction:
        for bound in find_bindings(self.note.text, self.passages):
            fields = {"kind": "identifier", "subject": bound.title, "written": bound.identifier}
            self._add(bound.passage, bound.span, model, None, **fields)
        unique = {claim.id: claim for claim in self._result.claims}
        self._result.claims = sorted(unique.values(), key=lambda claim: claim.evidence.start)
        return self._result

    def _add(self, passage: Passage, span: tuple[int, int], model: str, lead_in: str | None, **fields: Any) -> None:
        note, raw = self.note, self.note.text[span[0] : span[1]]
        start, quote = span[0] + len(raw) - len(raw.lstrip()), raw.strip()
        if len(quote) > LONGEST_QUOTE:
            return
        self._result.claims.append(
            Claim(
                id=digest(note.path, note.revision, span, *fields.values())[:16],
                origin=self._origins.of(passage, quote) or self._own_origin,
                evidence=note.evidence(start, start + len(quote)),
                heading=lead_in or without_rating("".join(passage.headings[-1:])[:200]) or None,
                is_cell=bool(passage.cells),
                retraction=self._retraction(*span),
                agent=note.agent,
                date=note.date,
                model=model,
                **fields,
            )
        )

    def _retraction(self, start: int, end: int) -> Literal["retracted", "retracts"] | None:
        if any(low < end and start < high for low, high in self._retracting):
            return "retracts"
        return "retracted" if any(low < end and start < high for low, high in self._retracted) else None


def _fields(finding: Finding, assignment: Assignment) -> dict[str, object]:
    subject, release = split_release(assignment.subject)
    if not (quantity := finding.quantity):
        return {"kind": "statement", "subject": subject, "release": release}
    header_unit = None if quantity.unit else finding.unit
    return {
        "kind": "measurement",
        "subject": subject,
        "metric": assignment.metric,
        "value": quantity.value,
        "high": quantity.high,
        "unit": quantity.unit or header_unit,
        "bound": quantity.bound,
        "step": quantity.step,
        "written": f"{quantity.written} {header_unit}" if header_unit else quantity.written,
        "conditions": assignment.conditions,
        "release": release,
    }
