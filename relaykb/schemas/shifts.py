"""Shift runs, their briefs, and the coordinator's report."""

from datetime import date, datetime
from typing import Annotated, Literal, NamedTuple

from relaykb.schemas.changes import ALIKE_IN_JSON, Increment
from relaykb.schemas.claims import Frozen, Problem
from relaykb.schemas.flags import Flag
from relaykb.schemas.following import FollowUp
from relaykb.schemas.stories import PassedOver

Status = Literal["running", "done", "quiet", "partial", "failed"]


class Run(Frozen):
    id: int
    topic: str
    agent: str
    at: datetime
    status: Status
    notes: int = 0
    proposed: int = 0
    error: str | None = None
    brief_path: str | None = None

    @property
    def is_whole(self) -> bool:
        """Only then does what it has not proposed say anything of the news."""
        return self.status in ("done", "quiet")

    @property
    def outcome(self) -> str:
        counts = "" if self.status in ("running", "failed") else f"{self.notes} read, {self.proposed} proposed"
        return ". ".join(filter(None, [counts, self.error]))

    @property
    def summary(self) -> str:
        return f"{self.status}, {self.notes} read, {self.proposed} proposed; {self.brief_path}"


class Slot(Frozen):
    """A shift that ran, or a time at which one is or was due."""

    at: datetime
    topic: str
    agent: str
    state: Status | Literal["planned", "due", "missed"]
    run: Run | None = None


class JobRun(Frozen):
    name: str
    at: datetime
    error: str | None = None


class Inbox(Frozen):
    agent: str
    notes: list[str]


class Brief(Frozen):
    topic: str
    agent: str
    model: str | None
    """None where there was nothing to ask."""
    embedder_problem: str | None = None
    since: datetime | None
    at: datetime
    base_version: int
    patch: int | None
    proposed: list[Increment]
    changes: list[int]
    """The ID of each."""
    follow_ups: list[FollowUp] = []
    unfollowed: int = 0
    """How many stories would have been followed up, had the model been a large one."""
    passed_over: list[PassedOver]
    """The best first."""
    stories: int
    """How many the shift's notes tell, in all topics."""
    elsewhere: dict[str | None, int]
    """How many of those belong to each other topic, or to none."""
    unread_items: int
    """Of the topic's stories, how many items the budget has left unread, wholly or in part."""
    left: int
    """How many stories the clock has left for the next shift."""
    refused: dict[int, int]
    """By story, how many things that the model wrote were left out. The lead counts as story 0."""
    inboxes: list[Inbox]
    sources: dict[str, str] = {}
    """How each source has fared since the shift before: `new`, `quiet`, `failed` or `never`."""
    flags: list[Flag]
    problems: list[Problem]
    error: str | None = None
    """Set if the model has failed on a part of the work."""


class Proposal(Frozen):
    """A change as the daily page shows it."""

    topic: str
    patch: int
    change: int
    verdict: Literal["pending", "approved", "rejected", "withdrawn", "reverted"]
    increment: Annotated[Increment, ALIKE_IN_JSON]


class Today(Frozen):
    """One day, across topics."""

    day: date
    proposals: list[Proposal]
    """The best first."""
    backlog: int
    """How many changes wait for review besides those."""
    conflicts: list[Flag]
    urgent: list[Flag]
    """The other open flags of high severity."""
    passed_over: list[PassedOver]
    runs: list[Run]
    missed: list[str]
    """The topics that had a shift due, and have had none."""

    @property
    def unfinished(self) -> list[Run]:
        """The last shift of each topic, where that has not done all its work."""
        return [run for run in {run.topic: run for run in self.runs}.values() if not run.is_whole]


class Arrival(NamedTuple):
    """Of one note."""

    agent: str
    date: datetime
    is_fetched: bool


class Workday(Frozen):
    """One agent's day: the notes that it brought, and its shifts."""

    notes: int
    ran: int
    failed: int
    missed: int


class Report(Frozen):
    at: datetime
    flags: list[Flag]
    closed: list[Flag]
    """Since the report before."""
    work: dict[str, dict[date, Workday]]
    moved: dict[str, dict[int, str]]
    """The changes that the coordinator has proposed in each topic, with their subjects."""
    problems: list[Problem]
    path: str = ""
