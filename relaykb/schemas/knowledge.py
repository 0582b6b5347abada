"""A knowledge file as data."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from datetime import datetime
from itertools import pairwise
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from relaykb.schemas.claims import Claim, Frozen

Part = TypeVar("Part", bound=Frozen)
Relation = Literal["new", "corroborates", "adds", "revises", "contradicts", "counters"]
EditionKind = Literal["patch", "edit", "revert", "adopt", "relink"]
MotionKind = Literal[
    "dispute", "counters", "keep_one", "keep_both", "question", "answer", "trend", "archive", "regroup", "restate"
]


class Sentence(Frozen):
    """A sentence by the model that has passed the checks."""

    text: str
    cites: list[str]
    """Claim IDs."""
    by: str | None = None
    """The person who wrote it instead."""


class Prose(Frozen):
    summary: Sentence | None = None
    points: list[Sentence] = []
    why: Sentence | None = None
    verify: Sentence | None = None

    def with_sentences(self, sentences: Sequence[Sentence]) -> "Prose":
        return self.model_copy(update={"summary": next(iter(sentences), None), "points": list(sentences[1:])})

    @property
    def sentences(self) -> list[Sentence]:
        """Those that go into the file."""
        return [self.summary, *self.points] if self.summary else self.points

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


class Present(Frozen):
    """What is true now of one entity, as the model has put it from the facts of its entry."""

    at: datetime
    facts: list[str]
    """The IDs of those that it was written from."""
    disputed: list[str] = []
    """Those of them that were in dispute."""
    sentences: list[Sentence] = []
    cells: dict[str, Sentence | None] = {}
    """By each field that the topic tracked then. None where the facts do not say."""
    was: str = ""
    """The "now" that it was written to replace, for its reviewer."""

    @property
    def cites(self) -> set[str]:
        return {claim for one in (*self.sentences, *self.cells.values()) if one for claim in one.cites}


class Measure(Frozen):
    """The figures of one claim that have one metric and one set of conditions."""

    claim: str
    metric: str
    conditions: str | None = None

    @property
    def name(self) -> str:
        return ", ".join(filter(None, [self.metric, self.conditions]))


class Event(Frozen):
    """What several stories tell, each for its own entity."""

    name: str
    claims: list[str]
    """The IDs of those stories' claims."""


class OpenQuestion(Frozen):
    """A doubt of the model's, or a person's standing question."""

    key: str
    text: str
    by: str | None = None
    """The person who asks."""


class Reply(Frozen):
    """What closes an open question: the claims that answer it, or else a person."""

    question: OpenQuestion
    claims: list[str] = []
    by: str | None = None
    reason: str | None = None


class Fact(Frozen):
    """A claim, and how it stands to the knowledge file."""

    claim: Claim
    relation: Relation = "new"
    target: Claim | None = None
    """The claim in the file that it corroborates, adds to, revises or opposes."""
    others: list[Claim] = []
    """The further claims in the file that it revises."""
    reason: str | None = None
    """The model's reason for the relation."""
    is_agreed: bool | None = None
    """Whether it makes a consensus. Changes from before format 0006 do not say, and replay by a frozen rule."""
    dismissed: "Fact | None" = None
    """The contradiction that it was, until a person dismissed the flag on that."""

    @property
    def targets(self) -> list[Claim]:
        return [self.target, *self.others] if self.target else []

    @property
    def opposes(self) -> bool:
        return self.relation in ("revises", "contradicts", "counters")


class Telling(Frozen):
    """An origin of a story, and the agents who brought it."""

    origin: str | None
    agents: list[str]


class Confidence(Frozen):
    level: Literal["high", "medium", "low"]
    basis: Literal["agreement", "first_hand", "retold", "hearsay", "flagged"]
    agreed: int = 0
    """How many of the facts have two independent origins."""
    origins: int = 0
    """How many independent origins tell the story."""


class Motion(Frozen):
    """A change to the file's disputes, questions or trends, or an archiving, regrouping or restating of facts."""

    kind: MotionKind
    key: str
    """What it is about, so that the coordinator never proposes it twice."""
    sides: list[list[Claim]]
    """Of a dispute, its sides. Of a trend, a claim from each week. Of a question, the claims to verify.
    Of an archiving or a regrouping, the claims of each fact that goes. Of a restating, each claim that it cites.
    A person's own question has none, and nor has its closing."""
    flag: str | None = None
    cause: str | None = None
    who: str | None = None
    reason: str | None = None
    kept: int = 0
    """For `keep_one`, the index of the side that stands."""
    conditions: list[str] = []
    """For `keep_both`, when each side holds, in the person's words."""
    counts: list[int] = []
    """For a trend, the number of origins in each week."""
    entry: str | None = None
    """The key of the entry that takes the facts which it adds or regroups."""

    @property
    def claims(self) -> list[Claim]:
        return [claim for side in self.sides for claim in side]

    @property
    def files_its_sides(self) -> bool:
        """Whether it puts in the file those that the file lacks."""
        return self.kind in ("dispute", "counters", "keep_one", "keep_both")


class Place(Frozen):
    """A line of a page, without its footnote marks."""

    under: tuple[str, ...]
    text: str
    repeat: int = 0
    """How many lines like it come first under these headings."""
    below: str = ""
    """The dated sentence that its table or command belongs to. Two commands often share most of their lines."""


CLAIM_MARK = re.compile(r"\[\^@(\w+)\]")
"""How a hand edit cites a claim: by its ID, since a footnote's number changes from version to version."""


class Insertion(Frozen):
    lines: list[str]
    """They may hold a `CLAIM_MARK`."""
    after: Place | None = None
    instead_of: Place | None = None
    opens_block: bool = False
    ends_block: bool = False
    lapses: bool = False
    """It rewords a "now" or a row of a comparison, and goes when that is written anew."""


class OutlineEntry(Frozen):
    """A part of an edited page: the heading that it had, or the lines of one that is the person's own."""

    was: Place | None = None
    lines: list[str] = []


class HandEdit(Frozen):
    removed: list[Place]
    inserted: list[Insertion]
    outline: list[OutlineEntry] | None = None
    """Only where parts were added, deleted or moved."""
    struck: list[str] = []
    """IDs of the claims that no line cites any more."""
    restored: list[str] = []
    """IDs of struck claims that are cited again."""
    reworded: list[str] = []
    """IDs of the facts whose sentences the page now puts otherwise."""
    dropped_questions: list[str] = []
    """The labels of those whose lines are gone."""
    held: int | None = None
    """The version that the person's editor had loaded."""

    @property
    def written(self) -> str:
        pieces = [*(new.lines for new in self.inserted), *(entry.lines for entry in self.outline or [])]
        return "\n".join(line for lines in pieces for line in lines)

    @property
    def is_empty(self) -> bool:
        done = self.removed or self.inserted or self.struck or self.restored or self.dropped_questions
        return not done and self.outline is None


class FiledFact(Frozen):
    """A fact that a knowledge file holds."""

    section: str
    entry: str | None = None
    """The key of its entry. One that was filed before format 0006 has none, and stands under its subject."""
    claims: list[Claim]
    """The claim, then those that agree with it."""
    earlier: list[Claim] = Field(default_factory=list)
    """What it has replaced, newest first."""
    until: dict[str, datetime] = {}
    """When each of those was replaced, by its ID. Facts from before format 0010 do not say."""
    holds: str | None = None
    """When it holds, as a person put it in settling a dispute."""
    is_adopted: bool = False
    """The adopted prose says it, so it needs no line of its own."""


def altered(parts: Sequence[Part], is_meant: Callable[[Part], object], **values: object) -> list[Part]:
    return [part.model_copy(update=values) if is_meant(part) else part for part in parts]


def replacements(claims: Sequence[Claim], until: Mapping[str, datetime]) -> Iterator[tuple[Claim, Claim, datetime]]:
    """Of a fact's claim and its earlier ones: each that was replaced, after the one before it, and with its last day.

    A sentence that only confirmed another is left out.
    """
    for new, old in pairwise(claims):
        if old.id in until or not old.text:
            yield new, old, until.get(old.id, new.date)


class Line(Frozen):
    """What one change has said of a story, in an entity's entry."""

    section: str
    entry: str
    subject: str
    """The entity, as the story names it."""
    date: datetime
    score: float
    sentences: list[Sentence]
    claims: list[str]
    """The IDs of all that the change brought, whether or not a sentence cites them."""


class Remark(BaseModel):
    """A numbered consensus item, dispute, open question or trend."""

    label: str
    sides: list[list[str]]
    """Claim IDs: one list for a consensus, and one for each side of a dispute."""
    since: datetime
    motion: Motion | None = None
    """What opened it, unless a shift's fact did."""
    closed_at: datetime | None = None
    closing: Motion | None = None
    question: OpenQuestion | None = None
    reply: Reply | None = None

    @property
    def is_open_dispute(self) -> bool:
        return self.label.startswith("D") and not self.closed_at


class Summary(Frozen):
    section: str
    key: str
    sentence: Sentence


class Edition(Frozen):
    """A line of the file's list of versions."""

    version: int
    at: datetime
    who: str
    reason: str | None
    subjects: list[str]
    kind: EditionKind = "patch"
    restores: int | None = None
    """The version that a revert went back to."""
    undoes: int | None = None
    """Or the one that it took out."""
    taken: dict[int, str] = {}
    """The changes that it took out, with their subjects, where those are not just that version's."""
    edited_by: list[str] = []
    """Those who altered one of its changes before it was approved."""
    moved_by: list[str] = []
    archived: int = 0
    """How many facts and replaced values it has archived."""


class Document(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    topic: str
    version: int = 0
    cutoff: datetime | None = None
    """When the latest shift ran whose work it holds."""
    sections: list[str] = []
    overview: list[Sentence] = []
    """The file's lead."""
    overview_at: datetime | None = None
    headings: dict[str, str] = {}
    """Of the entries, by key."""
    present: dict[str, Present] = {}
    """So is this."""
    columns: list[list[Measure]] = []
    events: list[Event] = []
    corrected: list[str] = []
    """The IDs of the replaced claims that were wrong even then."""
    is_thin: bool = False
    """Whether its latest story is."""
    lines: list[Line] = []
    facts: list[FiledFact] = Field(default=[], serialization_alias="items", validation_alias="items")
    set_aside: list[FiledFact] = []
    """The sides that lost a dispute, and the facts that a person has struck."""
    summaries: list[Summary] = []
    leads: dict[str, Sentence] = {}
    remarks: list[Remark] = []
    editions: list[Edition] = []
    approved_in: dict[str, int] = {}
    """The version that brought in each claim."""
    adopted: str | None = None
    """Prose that the file began with, into which its facts are merged."""
    section_numbers: dict[str, int] = {}
    """Those that the adopted prose gives."""
    hand_edits: list[HandEdit] = []
    last_labels: dict[str, int] = {}
    """The highest of each series that was ever used, where that is none of the remarks'."""

    def working_copy(self) -> "Document":
        """One that changes may be applied to. It shares the parts that are frozen, which are nearly all."""
        own = {name: copy(value) for name, value in self}
        return self.model_copy(update=own | {"remarks": list(map(copy, self.remarks))})

    def claims(self) -> dict[str, Claim]:
        return {claim.id: claim for fact in self.facts + self.set_aside for claim in fact.claims + fact.earlier}

    def event_of(self, claim_ids: Collection[str]) -> Event | None:
        """The one that these claims are part of, under its latest name, with all the claims that have joined it."""
        names = [event.name for event in self.events if any(claim in claim_ids for claim in event.claims)]
        claims = [claim for event in self.events if event.name in names for claim in event.claims]
        return Event(name=names[-1], claims=claims) if names else None

    def citable(self) -> list[Claim]:
        """The claims of its facts, and of the motions behind its remarks."""
        moved = [claim for remark in self.remarks if remark.motion for claim in remark.motion.claims]
        return [*self.claims().values(), *moved]
