"""Notes, the claims found in them, and the evidence for each."""

import hashlib
import re
from bisect import bisect_left
from datetime import datetime
from functools import cached_property
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

LONGEST_QUOTE = 5000
HEADLINE = "headline"
"""Stands for the model on a claim that is an item's headline, which code takes without reading the item."""
Stance = Literal["stated", "hedged", "planned", "past", "denied"]
Bound = Literal["at_most", "at_least"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


def digest(*parts: object) -> str:
    return hashlib.sha256("\x1f".join(map(str, parts)).encode()).hexdigest()


class Evidence(Frozen):
    path: str
    revision: str
    start: int
    end: int
    quote: str
    line: int

    def overlaps(self, other: "Evidence") -> bool:
        """An edit moves the offsets, so across two revisions of a note it goes by the words."""
        if self.revision == other.revision:
            return self.start < other.end and other.start < self.end
        return self.path == other.path and (self.quote in other.quote or other.quote in self.quote)

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"


class Note(Frozen):
    """One revision of a note. Its text has no BOM, and "\\n" line ends."""

    path: str
    revision: str
    """The hash of the text."""
    agent: str | None
    date: datetime
    text: str

    @classmethod
    def of(cls, path: str, text: str, date: datetime, agent: str | None = None) -> Self:
        return cls(path=path, revision=digest(text), agent=agent, date=date, text=text)

    def evidence(self, start: int, end: int) -> Evidence:
        line = bisect_left(self._line_ends, start) + 1
        return Evidence(
            path=self.path, revision=self.revision, start=start, end=end, quote=self.text[start:end], line=line
        )

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.start() for found in re.finditer("\n", self.text)]


class Figure(Frozen):
    """A quantity that a claim gives. Code has parsed it from its quotes, and the model says what it measures."""

    subject: str
    metric: str
    conditions: str | None = None
    written: str
    value: float
    high: float | None = None
    unit: str | None = None
    bound: Bound | None = None
    step: float
    stance: Stance = "stated"
    quote: int = 0
    """Which of the claim's quotes has it."""


class Claim(Frozen):
    """One thing that an item says: a sentence by the model, with its quotes and its figures.

    Without a `text`, it is an identifier, a headline, or a single figure or quote that was read before format 0010.
    """

    id: str
    kind: Literal["measurement", "statement", "identifier"]
    subject: str
    text: str | None = None
    figures: tuple[Figure, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    """The header, then the rows. `text` gives their set-up."""
    code: str | None = None
    """A command or a setting, as the note has it. `text` says what it does."""
    metric: str | None = None
    value: float | None = None
    high: float | None = None
    unit: str | None = None
    bound: Bound | None = None
    step: float | None = None
    """The place value of the last digit written, which says how far the value may be rounded."""
    written: str | None = None
    """The quantity as the note spells it, or the canonical identifier."""
    conditions: str | None = None
    release: str | None = None
    """The subject's point release, such as "v0.4.3"."""
    origin: str | None
    """An identifier, a URL or `note:<path>`. None for a relay's brief that cites nothing."""
    credit: str | None = None
    """The outlet that its item credits for the report."""
    is_first_hand: bool = False
    """Whether its origin is the word of those who did the work."""
    evidence: Evidence
    more_evidence: tuple[Evidence, ...] = ()
    heading: str | None = None
    is_cell: bool = False
    retraction: Literal["retracted", "retracts"] | None = None
    """Whether its writer has taken it back, or is taking something back with it."""
    stance: Stance = "stated"
    """A rumour or a plan revises no fact, conflicts with none, and confirms none."""
    speaker: str | None = None
    """Who says so, where its sentence names someone."""
    period: str | None = None
    """The time that it is about, where that is past or planned."""
    agent: str | None
    date: datetime
    model: str

    @property
    def is_headline(self) -> bool:
        return self.model == HEADLINE

    @property
    def quotes(self) -> tuple[Evidence, ...]:
        return self.evidence, *self.more_evidence

    @property
    def subjects(self) -> list[str]:
        """Its own, and those of its figures."""
        return [self.subject, *(figure.subject for figure in self.figures)]

    @property
    def is_block(self) -> bool:
        """Whether it takes more than a line."""
        return bool(self.table or self.code)

    def by_figure(self) -> list["Claim"]:
        """A measurement for each of its figures, which is how claims are listed and exported. With none, itself."""
        own = {"kind": "measurement", "figures": (), "table": (), "more_evidence": ()}
        return [
            self.model_copy(
                update=own
                | figure.model_dump(exclude={"quote"})
                | {"id": f"{self.id}.{place}" if place else self.id, "evidence": self.quotes[figure.quote]}
            )
            for place, figure in enumerate(self.figures)
        ] or [self]

    @property
    def setup(self) -> str | None:
        """The words that introduce its table or list, such as "On one H100:". They hold for every figure below."""
        words = (self.heading or "").removesuffix(":")
        is_lead_in = self.heading not in (None, words) and not re.search(r"。|\. ", words)
        names_something = re.search(r"^\d|[A-Za-z0-9 (][A-Z]|[A-Z]\w*[A-Z\d]|=", words)
        return words if is_lead_in and names_something else None


class Problem(Frozen):
    """Something that could not be read or checked."""

    where: str
    reason: str

    def __str__(self) -> str:
        return f"{self.where}: {self.reason}"
