"""The changes to a knowledge file, their patches, and the decisions on them."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import (
    ConfigDict,
    Discriminator,
    Field,
    SerializerFunctionWrapHandler,
    Tag,
    WrapSerializer,
    computed_field,
)

from relaykb.schemas.claims import Claim, Evidence, Frozen
from relaykb.schemas.knowledge import (
    Confidence,
    Document,
    EditionKind,
    Event,
    Fact,
    HandEdit,
    Measure,
    Motion,
    MotionKind,
    OpenQuestion,
    Present,
    Prose,
    Relation,
    Reply,
    Sentence,
    Telling,
)


class Own(Frozen):
    """What a person has done to a file without a patch."""

    kind: EditionKind
    edit: HandEdit | None = None
    saved: str | None = None
    """What the editor saved, where that is not the version's text because it was merged with later ones."""
    state: Document | None = None
    """What a revert goes back to, or what was adopted."""
    undoes: int | None = None
    """The one version that a revert leaves out, where it does not go back to another."""
    taken: dict[int, str] = {}
    """The changes that it leaves out, with their subjects, where those are not just that version's."""


class Overtaken(Frozen):
    """What the file has made needless in a waiting change, each by the place that it had."""

    facts: dict[int, Fact] = {}
    sentences: dict[int, Sentence] = {}


class _Action(Frozen):
    subject: str
    """The entity whose entry it alters."""
    key: str
    """That entry's key."""
    score: float = 0
    found_at: datetime
    section: str | None = None
    moves_entry: bool = False
    """Its entry moves to that section, with all that the file has in it."""
    present: dict[str, Present] = {}
    """Of each entry that it alters, by its key."""
    questions: list[OpenQuestion] = []
    replies: list[Reply] = []
    is_spent: bool = False
    """The file has overtaken it while it waited."""
    edited_by: str | None = None
    """The last of its editors. Changes from before format 0008 name no others."""
    editors: list[str] = []
    movers: list[str] = []
    copy_of: int | None = None
    """The change that it first was, before a decision on that was undone."""

    @property
    def claims(self) -> list[Claim]:
        """Those that it proposes as facts."""
        return []

    @property
    def cited(self) -> list[Claim]:
        """Those whose quotes are its evidence."""
        return self.claims

    @property
    def whole(self) -> Self:
        """With what was overtaken, to be related to the file again."""
        return self

    @property
    def all_editors(self) -> list[str]:
        return self.editors or ([self.edited_by] if self.edited_by else [])

    @property
    def answered(self) -> list[tuple[OpenQuestion, list[Claim]]]:
        """The questions that its claims answer, as far as a reviewer has left those in."""
        found = ((one.question, [c for c in self.claims if c.id in one.claims]) for one in self.replies)
        return [(question, claims) for question, claims in found if claims]

    @property
    def title(self) -> str:
        return self.subject

    @property
    def is_movable(self) -> bool:
        return True

    @property
    def is_archiving(self) -> bool:
        return False


class Increment(_Action):
    """What one story adds to a file."""

    story: int | None = None
    about: str | None = None
    """The entity as the story names it, which may be an alias."""
    headline: str | None = None
    tellings: list[Telling] = []
    facts: list[Fact]
    spare: list[str] = []
    """IDs of the story's further claims, which did not fit in one change."""
    confidence: Confidence
    prose: Prose = Prose()
    lead: Sentence | None = None
    """A lead for its section. Only changes from before format 0006 have one."""
    overview: list[Sentence] = []
    """A new lead for the file."""
    overview_at: datetime | None = None
    """When that was written. Changes from before format 0010 do not say."""
    columns: list[list[Measure]] = []
    """Each has results that were measured alike."""
    event: Event | None = None
    corrected: list[str] = []
    """Of the claims that it revises, the IDs of those that were wrong even then."""
    is_thin: bool = False
    """Its model is too small to sum up, compare, link or answer."""
    overtaken: Overtaken = Overtaken()
    is_prose_only: bool = False
    """A ruling has filed its facts while it waited, so only its sentences are left to add."""
    flags: list[str] = []
    """IDs of the open flags that cast doubt on its claims."""

    @property
    def claims(self) -> list[Claim]:
        return [fact.claim for fact in self.facts]

    @property
    def whole(self) -> Self:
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
    def title(self) -> str:
        return self.headline or self.subject

    @property
    def relation(self) -> Relation:
        """The weightiest relation to what lies outside the increment, or a conflict within it."""
        own = {claim.id for claim in self.claims}
        found = {f.relation for f in self.facts if f.target and (f.target.id not in own or f.relation == "contradicts")}
        order: tuple[Relation, ...] = ("counters", "contradicts", "revises", "adds", "corroborates")
        return next((relation for relation in order if relation in found), "new")


class MotionAction(_Action):
    motion: Motion

    @property
    def cited(self) -> list[Claim]:
        return self.motion.claims

    @property
    def is_movable(self) -> bool:
        """Disputes, questions and trends stand in no section."""
        return self.motion.kind == "regroup"

    @property
    def is_archiving(self) -> bool:
        return self.motion.kind == "archive"


class OwnAction(_Action):
    own: Own


def _kind_of(action: object) -> str:
    fields = action if isinstance(action, dict) else vars(action)
    return next((kind for kind in ("motion", "own") if fields.get(kind)), "increment")


Action = Annotated[
    Annotated[Increment, Tag("increment")] | Annotated[MotionAction, Tag("motion")] | Annotated[OwnAction, Tag("own")],
    Discriminator(_kind_of),
]
"""What a change does to its file."""


def _with_every_field(action: _Action, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
    blank = Increment(
        subject="", key="", found_at=action.found_at, facts=[], confidence=Confidence(level="low", basis="flagged")
    )
    return {**blank.model_dump(mode="json"), "motion": None, "own": None, **dump(action)}


ALIKE_IN_JSON = WrapSerializer(_with_every_field, when_used="json")
"""A program that reads `--json` finds the same fields in every kind of action."""


class Change(Frozen):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    id: int
    revision: int
    """The patch's revision when this change was added or last altered."""
    action: Annotated[Action, ALIKE_IN_JSON] = Field(serialization_alias="increment", validation_alias="increment")
    text: str
    conflict: str | None = None

    @property
    def increment(self) -> Increment | None:
        return self.action if isinstance(self.action, Increment) else None

    @property
    def motion(self) -> Motion | None:
        return self.action.motion if isinstance(self.action, MotionAction) else None

    @property
    def own(self) -> Own | None:
        return self.action.own if isinstance(self.action, OwnAction) else None

    @property
    def story(self) -> int | None:
        return self.increment.story if self.increment else None

    @property
    def headline(self) -> str | None:
        return self.increment.headline if self.increment else None

    @property
    def flags(self) -> list[str]:
        return self.increment.flags if self.increment else []

    @property
    def facts(self) -> list[Fact]:
        return self.increment.facts if self.increment else []

    @property
    def first_id(self) -> int:
        """A change comes back from an undoing under a new ID."""
        return self.action.copy_of or self.id

    @property
    def turn(self) -> tuple[bool, int]:
        """Changes apply in this order. Archivings come last, so that they spare what the day's news has touched."""
        return self.action.is_archiving, self.first_id

    @computed_field  # type: ignore[prop-decorator]
    @property
    def op(self) -> Relation | MotionKind:
        return self.motion.kind if self.motion else self.increment.relation if self.increment else "new"

    @computed_field  # type: ignore[prop-decorator]
    @property
    def section(self) -> str | None:
        return self.action.section

    @computed_field  # type: ignore[prop-decorator]
    @property
    def evidence(self) -> list[Evidence]:
        return list(dict.fromkeys(quote for claim in self.action.cited for quote in claim.quotes))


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
