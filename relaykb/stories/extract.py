"""Turns items into claims. It knows no topic, so an item is read once for all of them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from typing import Any, Literal

from relaykb.engines.base import Engine, Failure
from relaykb.engines.profiles import Profile
from relaykb.schemas.claims import HEADLINE, LONGEST_QUOTE, Claim, Note, Problem, digest
from relaykb.stories.budget import work_of
from relaykb.stories.excerpts import Excerpt, Excerpter, Finding
from relaykb.stories.read import Assignment, Read, Reading
from relaykb.stories.stance import Weigh
from relaykb.text.bindings import find_bindings
from relaykb.text.credits import Credits
from relaykb.text.items import Cut, cut_note, subject_of
from relaykb.text.names import split_release
from relaykb.text.origins import GENERATED_MARK, Origins, is_relay_brief
from relaykb.text.passages import Passage
from relaykb.text.quantities import without_rating
from relaykb.text.retractions import find_retractions


@dataclass
class Extraction:
    note: Note
    claims: list[Claim] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """The excerpts that got no usable answer."""
    answered: int = 0


def extract(notes: Sequence[Note], engine: Engine) -> list[Extraction]:
    """Reads every item of these notes, with no knowledge base."""
    readers = {NoteReader(note): Extraction(note) for note in notes}
    asked = [(r, question) for r in readers for cut in r.cuts for question in r.questions(cut, engine.profile)]
    engine.meter.foresee(work_of(question for _, question in asked))
    answers = read_all(engine, [question for _, question in asked])
    for (reader, question), answer in zip(asked, answers, strict=True):
        if isinstance(answer, Failure):
            readers[reader].problems.append(reader.problem(question.excerpt, answer))
        else:
            readers[reader].answered += not question.is_settled
            readers[reader].claims += reader.claims(question.excerpt, answer, engine.model)
    for reader, extraction in readers.items():
        unique = {claim.id: claim for claim in [*extraction.claims, *reader.identifiers(engine.model)]}
        extraction.claims = sorted(unique.values(), key=lambda claim: claim.evidence.start)
    return list(readers.values())


def read_all(engine: Engine, questions: Sequence[Read]) -> list[Reading | Failure]:
    """What each excerpt claims, and then how. An excerpt has failed until each of its claims has a stance."""
    readings = engine.ask("Reading", questions)
    sentences = [(at, one) for at, pair in enumerate(zip(questions, readings, strict=True)) for one in _to_weigh(*pair)]
    answers = engine.ask("Weighing", [one for _, one in sentences])
    for (at, asked), weighed in zip(sentences, answers, strict=True):
        if isinstance(weighed, Failure):
            readings[at] = weighed
        elif isinstance(reading := readings[at], Reading):
            found = zip(questions[at].excerpt.findings, reading.assignments, strict=True)
            assignments = [weighed.get(one) if one in asked.assignments else as_read for one, as_read in found]
            readings[at] = replace(reading, assignments=assignments)
    return readings


def _to_weigh(question: Read, reading: Reading | Failure) -> list[Weigh]:
    quotes: dict[tuple[int, int], dict[Finding, Assignment]] = defaultdict(dict)
    if isinstance(reading, Reading):
        for finding, assignment in zip(question.excerpt.findings, reading.assignments, strict=True):
            if assignment:
                quotes[finding.span][finding] = assignment
    return [Weigh(question.excerpt.text, quoted, question.today, question.profile) for quoted in quotes.values()]


class NoteReader:
    """Code copies: builds one note's claims from offsets, never from the model's words."""

    def __init__(self, note: Note, zone: tzinfo | None = None) -> None:
        """Its day is the one in this time zone, or else in its own."""
        self.note, self._today = note, note.date.astimezone(zone or note.date.tzinfo).date()
        self._passages, self.cuts = ([], []) if GENERATED_MARK in note.text else cut_note(note.text)
        self._excerpter, self._origins = Excerpter(note.text), Origins(note.text, self._passages)
        self._credits = Credits(note.text, self.cuts)
        self._own_origin = None if is_relay_brief(note.text) else f"note:{note.path}"
        self._retracted, self._retracting = find_retractions(note.text)

    def cut_at(self, start: int) -> Cut | None:
        """The item that begins here, or that a later release, which cuts otherwise, has made of it."""
        place = bisect_right(self.cuts, start, key=lambda cut: cut.start)
        return self.cuts[place - 1] if place else None

    def origin(self, cut: Cut) -> str | None:
        return cut.link or self._origins.of(cut.passages[0], "") or self._own_origin

    def questions(self, cut: Cut, profile: Profile, start: int = 0) -> list[Read]:
        """One for each excerpt of the item, from an offset on."""
        excerpts = self._excerpter.excerpts(cut.passages, profile, start)
        return [Read(one, profile, self._today, cut.is_titled) for one in excerpts]

    def claims(self, excerpt: Excerpt, reading: Reading, model: str) -> Iterator[Claim]:
        for finding, assignment in zip(excerpt.findings, reading.assignments, strict=True):
            if assignment:
                fields = _fields(finding, assignment)
                yield from self._claim(finding.passage, finding.span, model, finding.lead_in, **fields)

    def problem(self, excerpt: Excerpt, failure: Failure) -> Problem:
        return Problem(where=self.note.evidence(*excerpt.findings[0].span).place, reason=failure.reason)

    def headline(self, cut: Cut) -> list[Claim]:
        """What the item says in its own first words, which holds its place until it is read."""
        subject, release = split_release(subject_of(cut.headline))
        fields = {"kind": "statement", "subject": subject, "release": release}
        found = self._claim(cut.passages[0], cut.headline_span, HEADLINE, None, **fields) if subject else ()
        return [c.model_copy(update={"id": digest(c.id, HEADLINE), "origin": self.origin(cut)}) for c in found]

    def identifiers(self, model: str) -> Iterator[Claim]:
        for bound in find_bindings(self.note.text, self._passages):
            fields = {"kind": "identifier", "subject": bound.title, "written": bound.identifier}
            yield from self._claim(bound.passage, bound.span, model, None, **fields)

    def _claim(
        self, passage: Passage, span: tuple[int, int], model: str, lead_in: str | None, **fields: Any
    ) -> Iterator[Claim]:
        note, raw = self.note, self.note.text[span[0] : span[1]]
        start, quote = span[0] + len(raw) - len(raw.lstrip()), raw.strip()
        if 0 < len(quote) <= LONGEST_QUOTE:
            yield Claim(
                id=digest(note.path, note.revision, span, *fields.values())[:16],
                origin=self._origins.of(passage, quote) or self._link_above(passage) or self._own_origin,
                credit=self._credits.of(passage, quote, fields["subject"]),
                evidence=note.evidence(start, start + len(quote)),
                heading=lead_in or without_rating("".join(passage.headings[-1:])[:200]) or None,
                is_cell=bool(passage.cells),
                retraction=self._retraction(*span),
                agent=note.agent,
                date=note.date,
                model=model,
                **fields,
            )

    def _link_above(self, passage: Passage) -> str | None:
        """An entry's link holds for its subsections too."""
        cut = self.cut_at(passage.start)
        return cut.link if cut and cut.start in passage.sections[:-1] else None

    def _retraction(self, start: int, end: int) -> Literal["retracted", "retracts"] | None:
        if any(low < end and start < high for low, high in self._retracting):
            return "retracts"
        return "retracted" if any(low < end and start < high for low, high in self._retracted) else None


def _fields(finding: Finding, assignment: Assignment) -> dict[str, object]:
    subject, release = split_release(assignment.subject)
    said: dict[str, object] = {"subject": subject, "release": release}
    said |= {"stance": assignment.stance, "speaker": assignment.speaker, "period": assignment.period}
    if not (quantity := finding.quantity):
        return {"kind": "statement", **said}
    header_unit = None if quantity.unit else finding.unit
    return {
        "kind": "measurement",
        **said,
        "metric": assignment.metric,
        "value": quantity.value,
        "high": quantity.high,
        "unit": quantity.unit or header_unit,
        "bound": quantity.bound,
        "step": quantity.step,
        "written": f"{quantity.written} {header_unit}" if header_unit else quantity.written,
        "conditions": assignment.conditions,
    }
