"""A knowledge file as data, and the patches that change it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from datetime import datetime
from itertools import pairwise
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, computed_field

from relaykb.schemas.claims import Claim, Evidence, Frozen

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


class Own(Frozen):
    """What a person has done to a file without a patch."""

    kind: EditionKind
    edit: HandEdit | None = None
    saved: str | None = None
    """What the editor saved, where that is not the version's text because it was merged with later ones."""
    state: "Document | None" = None
    """What a revert goes back to, or what was adopted."""
    undoes: int | None = None
    """The one version that a revert leaves out, where it does not go back to another."""
    taken: dict[int, str] = {}
    """The changes that it leaves out, with their subjects, where those are not just that version's."""


class Overtaken(Frozen):
    """What the file has made needless in a waiting change, each by the place that it had."""

    facts: dict[int, Fact] = {}
    sentences: dict[int, Sentence] = {}


class Increment(Frozen):
    subject: str
    """The entity whose entry it adds to."""
    key: str
    """That entry's key."""
    story: int | None = None
    about: str | None = None
    """The entity as the story names it, which may be an alias."""
    headline: str | None = None
    tellings: list[Telling] = []
    facts: list[Fact]
    spare: list[str] = []
    """IDs of the story's further claims, which did not fit in one change."""
    confidence: Confidence
    score: float
    found_at: datetime
    section: str | None = None
    moves_entry: bool = False
    """Its entry moves to that section, with all that the file has in it."""
    prose: Prose = Prose()
    lead: Sentence | None = None
    """A lead for its section. Only changes from before format 0006 have one."""
    overview: list[Sentence] = []
    """A new lead for the file."""
    overview_at: datetime | None = None
    """When that was written. Changes from before format 0010 do not say."""
    present: dict[str, Present] = {}
    """Of each entry that it alters, by its key."""
    columns: list[list[Measure]] = []
    """Each has results that were measured alike."""
    event: Event | None = None
    corrected: list[str] = []
    """Of the claims that it revises, the IDs of those that were wrong even then."""
    questions: list[OpenQuestion] = []
    replies: list[Reply] = []
    is_thin: bool = False
    """Its model is too small to sum up, compare, link or answer."""
    is_spent: bool = False
    """The file has overtaken it while it waited."""
    overtaken: Overtaken = Overtaken()
    is_prose_only: bool = False
    """A ruling has filed its facts while it waited, so only its sentences are left to add."""
    flags: list[str] = []
    """IDs of the open flags that cast doubt on its claims."""
    motion: Motion | None = None
    """Takes the place of facts."""
    own: Own | None = None
    """So does this."""
    edited_by: str | None = None
    """The last of its editors. Changes from before format 0008 name no others."""
    editors: list[str] = []
    movers: list[str] = []
    copy_of: int | None = None
    """The change that it first was, before a decision on that was undone."""

    @property
    def claims(self) -> list[Claim]:
        return [fact.claim for fact in self.facts]

    @property
    def whole(self) -> "Increment":
        """With what was overtaken, to be related to the file again."""
        facts, sentences = list(self.facts), list(self.prose.sentences)
        for place, fact in self.overtaken.facts.items():
            facts.insert(place, fact)
        for place, sentence in self.overtaken.sentences.items():
            sentences.insert(place, sentence)
        standing = self.model_copy(update={"facts": facts}).standing
        sentences = [
            one.model_copy(update={"cites": standing}) if one.by and one.cites == self.standing else one
            for one in sentences
        ]
        update = {"facts": facts, "prose": self.prose.with_sentences(sentences), "overtaken": Overtaken()}
        return self.model_copy(update=update) if self.overtaken.facts else self

    @property
    def standing(self) -> list[str]:
        """The IDs of its claims, but for those that it revises itself."""
        revised = {target.id for fact in self.facts if fact.relation == "revises" for target in fact.targets}
        return [claim.id for claim in self.claims if claim.id not in revised]

    @property
    def all_editors(self) -> list[str]:
        return self.editors or ([self.edited_by] if self.edited_by else [])

    @property
    def is_movable(self) -> bool:
        """Disputes, questions and trends stand in no section."""
        return self.motion is None or self.motion.kind == "regroup"

    @property
    def answered(self) -> list[tuple[OpenQuestion, list[Claim]]]:
        """The questions that its claims answer, as far as a reviewer has left those in."""
        found = ((one.question, [c for c in self.claims if c.id in one.claims]) for one in self.replies)
        return [(question, claims) for question, claims in found if claims]

    @property
    def title(self) -> str:
        return self.headline or self.subject

    @property
    def is_archiving(self) -> bool:
        return self.motion is not None and self.motion.kind == "archive"

    @property
    def relation(self) -> Relation:
        """The weightiest relation to what lies outside the increment, or a conflict within it."""
        own = {claim.id for claim in self.claims}
        found = {f.relation for f in self.facts if f.target and (f.target.id not in own or f.relation == "contradicts")}
        order: tuple[Relation, ...] = ("counters", "contradicts", "revises", "adds", "corroborates")
        return next((relation for relation in order if relation in found), "new")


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


for _model in (Own, Increment):
    _model.model_rebuild()


class Change(Frozen):
    id: int
    revision: int
    """The patch's revision when this change was added or last altered."""
    increment: Increment
    text: str
    conflict: str | None = None

    @property
    def first_id(self) -> int:
        """A change comes back from an undoing under a new ID."""
        return self.increment.copy_of or self.id

    @property
    def turn(self) -> tuple[bool, int]:
        """Changes apply in this order. Archivings come last, so that they spare what the day's news has touched."""
        return self.increment.is_archiving, self.first_id

    @computed_field  # type: ignore[prop-decorator]
    @property
    def op(self) -> Relation | MotionKind:
        return self.increment.motion.kind if self.increment.motion else self.increment.relation

    @computed_field  # type: ignore[prop-decorator]
    @property
    def section(self) -> str | None:
        return self.increment.section

    @computed_field  # type: ignore[prop-decorator]
    @property
    def evidence(self) -> list[Evidence]:
        claims = (self.increment.motion or self.increment).claims
        return list(dict.fromkeys(quote for claim in claims for quote in claim.quotes))


class Patch(Frozen):
    id: int
    topic: str
    revision: int
    base_version: int
    changes: list[Change]
    """Those still pending."""


class Request(Frozen):
    """A decision that is yet to be carried out."""

    patch: int
    verdict: Literal["approved", "rejected"]
    who: str
    at: datetime
    reason: str | None = None
    revision: int | None = None
    """By default, the last that this person was shown."""
    changes: list[int] | None = None
    """By default, all of that revision."""


class Decision(Frozen):
    patch: int
    revision: int
    """The revision that the person saw."""
    verdict: Literal["approved", "rejected"]
    changes: list[int]
    who: str
    at: datetime
    reason: str | None = None


class Outcome(Frozen):
    """What came of a decision."""

    patch: int
    topic: str
    decided: list[int] = []
    decision: int | None = None
    version: int | None = None
    pending: list[int] = []
    conflicts: dict[int, str] = {}
