"""The JSON API. It has types of its own, so that what is stored can change while these stay."""

from collections import Counter
from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from relaykb.agents.coordinator import settle
from relaykb.ledger import decide
from relaykb.operations import asking, review
from relaykb.operations.status import read_status
from relaykb.schemas import changes
from relaykb.schemas import search as search_schemas
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.errors import UsageError
from relaykb.schemas.flags import Kind, Severity
from relaykb.schemas.history import Edit
from relaykb.schemas.search import Changed, Hit
from relaykb.schemas.stories import Entity, ReadStory, Story
from relaykb.store import aliases
from relaykb.store import flags as stored_flags
from relaykb.web import actions
from relaykb.web.pages.knowledge import version_of
from relaykb.web.visit import Missing, Number, Text, Visit, Visiting, name_from


class Change(BaseModel):
    id: int
    revision: int = Field(description="The patch's revision when this change was added or last altered.")
    op: str
    subject: str
    headline: str | None
    story: int | None
    section: str | None
    text: str
    confidence: str
    conflict: str | None
    flags: list[str]
    claims: list[Claim]
    evidence: list[Evidence]


class Patch(BaseModel):
    id: int
    topic: str
    revision: int
    base_version: int
    changes: list[Change]


class Flag(BaseModel):
    id: str
    kind: Kind
    severity: Severity
    message: str
    advice: str | None
    topic: str | None
    agent: str | None
    streak: int | None
    deadline: datetime | None
    sides: list[list[Claim]]
    evidence: list[Evidence]


class Answer(search_schemas.Answer):
    flags: list[Flag] = []  # type: ignore[assignment]


class Knowledge(BaseModel):
    topic: str
    version: int
    markdown: str


class Status(BaseModel):
    topics: list[str]
    is_scheduled: bool = Field(description="Whether a scheduler runs on this base.")
    engine: str = Field(description="ready, loading, stopped or unreachable.")
    changes: dict[str, int] = Field(description="How many wait, by topic.")
    flags: dict[str, int] = Field(description="How many are open, by severity.")
    shifts: dict[str, int] = Field(description="Today's, by state.")
    sources: dict[str, int] = Field(description="By how their last fetch went.")


class Error(BaseModel):
    error: str


class _Body(BaseModel):
    # A misspelt "changes" must not approve the whole patch.
    model_config = ConfigDict(extra="forbid")


class Verdict(_Body):
    verdict: Literal["approved", "rejected"]
    revision: Annotated[Number, Field(ge=1, description="The patch's revision, as it was listed.")]
    changes: Annotated[list[Number], Field(min_length=1)] | None = Field(None, description="By default, all.")
    reason: Text | None = Field(None, description="A rejection needs one.")


class Ruling(_Body):
    kind: Literal["keep_one", "keep_both", "dispute"]
    side: Number = Field(1, description="For keep_one, counted from 1.")
    conditions: list[Text] = Field([], description="For keep_both, when each side holds.")
    reason: Text | None = None


class Dismissal(_Body):
    reason: Text


def _reviewer(visit: Visiting, who: Annotated[Text, Query(description="The name to record.")] = "") -> Visit:
    visit.who = name_from(who) or visit.who
    return visit


When = Annotated[Text, Query(description='A day, a time, or words such as "last week".')]
Reviewer = Annotated[Visit, Depends(_reviewer)]
router = APIRouter(prefix="/api", responses={"4XX": {"model": Error}}, generate_unique_id_function=lambda r: r.name)


@router.get("/status")
def status(visit: Visiting) -> Status:
    """The relay at a glance."""
    found = read_status(visit.kb, visit.now)
    return Status(
        topics=list(visit.kb.settings.topics),
        is_scheduled=found.is_serving,
        engine=found.engine.state,
        changes=found.review,
        flags=found.flags,
        shifts=Counter(str(slot.state) for slot in found.today),
        sources=found.sources,
    )


@router.get("/patches")
def list_patches(visit: Reviewer) -> list[Patch]:
    """The pending patches, the most important first. The reviewer has now been shown them, and may decide them."""
    return [_patch(patch) for patch in decide.show(visit.kb, visit.who)]


@router.post("/patches/{patch}/decisions")
def decide_patch(visit: Reviewer, patch: Number, verdict: Verdict) -> changes.Outcome:
    """Approves or rejects changes. Those added after the revision stay pending."""
    return actions.decide(visit, [changes.Request(patch=patch, who=visit.who, at=visit.now, **dict(verdict))])[0]


@router.post("/edits")
def edit_change(visit: Reviewer, edit: Edit) -> Change:
    """Rewords or drops a pending change's sentences, or moves it. List the patches again before deciding it."""
    return _change(review.edit_change(visit.kb, edit, visit.who, visit.now))


@router.post("/decisions/{decision}/undo", status_code=204)
def undo_decision(visit: Reviewer, decision: Number, change: Number | None = None) -> None:
    """Puts a decision's changes, or one of them, back in the patch. Undoing an approval makes a new version."""
    review.undo(visit.kb, [decision], visit.who, visit.now, only=change)


@router.get("/flags")
def list_flags(visit: Visiting) -> list[Flag]:
    """The open flags, the most urgent first."""
    with visit.kb.db.read() as session:
        return [Flag.model_validate(flag, from_attributes=True) for flag in stored_flags.open_flags(session)]


@router.post("/flags/{flag:path}/resolve")
def resolve_flag(visit: Reviewer, flag: str, ruling: Ruling) -> list[Patch]:
    """Settles a flag, or a file's dispute such as rag/D2. The ruling waits as a change in each patch returned."""
    made = actions.resolve(visit, settle.Ruling(flag=flag, who=visit.who, at=visit.now, **dict(ruling)))
    return [_patch(patch) for patch in made]


@router.post("/flags/{flag}/dismiss", status_code=204)
def dismiss_flag(visit: Reviewer, flag: str, dismissal: Dismissal) -> None:
    """Closes a flag, which is not raised again, and changes no file."""
    actions.dismiss(visit, flag, dismissal.reason)


@router.get("/knowledge/{topic}")
def read_knowledge(visit: Visiting, topic: str, version: Number | None = None) -> Knowledge:
    """A knowledge file as Markdown. By default, its latest version."""
    found = version_of(visit, topic, version)
    return Knowledge(topic=topic, version=found.number, markdown=found.markdown)


@router.get("/search")
def search(
    visit: Visiting,
    response: Response,
    q: Text,
    limit: Annotated[int, Query(ge=1, le=200)] = 30,
    offset: Number = 0,
    since: When = "",
    until: When = "",
    topic: Text = "",
    agent: Text = "",
) -> list[Hit]:
    """Finds by words and by meaning. X-Total-Count counts all pages, and X-Good-Match is false for only the nearest."""
    wanted = asking.filter_of(visit.kb, visit.now, since, until, topic, agent)
    hits = asking.searcher(visit.kb).search(q, wanted, limit, offset)
    response.headers.update({"X-Total-Count": str(hits.total), "X-Good-Match": str(hits.is_good).lower()})
    return hits


@router.get("/ask")
def ask(visit: Visiting, q: Text, topic: Text = "") -> Answer:
    """Answers from approved knowledge, with its quotes. It waits for the model."""
    return Answer.model_validate(asking.answer(visit.kb, q, visit.now, topic or None), from_attributes=True)


@router.get("/stories")
def list_stories(visit: Visiting, since: When = "this week", topic: Text = "") -> list[Story]:
    """The stories that have had news since then, the worthiest first."""
    return asking.stories_since(visit.kb, asking.span_of(since, visit.kb, visit.now)[0], topic or None)


@router.get("/stories/{story}")
def read_story(visit: Visiting, story: Number) -> ReadStory:
    """A story with its claims. Each item that tells it has the model's doubts, and what the checks refused."""
    try:
        return asking.read_story(visit.kb, story)
    except UsageError as error:
        raise Missing(str(error)) from error


@router.get("/entities")
def list_entities(visit: Visiting) -> list[Entity]:
    """What stories are about, with its aliases. Those with the most claims come first."""
    with visit.kb.db.read() as session:
        return aliases.listed(session)


@router.get("/changes")
def list_changes(visit: Visiting, since: When, topic: Text = "") -> list[Changed]:
    """Each version of a knowledge file since then, the oldest first, with what it took in."""
    return asking.changes_since(visit.kb, asking.span_of(since, visit.kb, visit.now)[0], topic or None)


def _patch(patch: changes.Patch) -> Patch:
    return Patch.model_validate(dict(patch) | {"changes": [_change(change) for change in patch.changes]})


def _change(change: changes.Change) -> Change:
    return Change(
        **change.model_dump(exclude={"action"}),
        subject=change.action.subject,
        headline=change.headline,
        story=change.story,
        confidence=change.increment.confidence.level if change.increment else "low",
        flags=change.flags,
        claims=change.action.cited,
    )
