"""Shift runs, their briefs, and the coordinator's flags."""

from datetime import datetime
from typing import Literal

from pydantic import computed_field

from relaykb.schemas.claims import Claim, Evidence, Frozen, Problem
from relaykb.schemas.knowledge import Increment, Sentence

Status = Literal["running", "done", "quiet", "partial", "failed"]
Severity = Literal["low", "medium", "high"]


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


class Flag(Frozen):
    id: str
    """Made from what the flag is about, so that one cause is one flag however often it is found."""
    kind: Literal["contradiction", "missed_shift", "failed_shift"]
    severity: Severity
    message: str
    sides: list[list[Claim]] = []
    agent: str | None = None
    topic: str | None = None
    streak: int | None = None
    deadline: datetime | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def evidence(self) -> list[Evidence]:
        return list(dict.fromkeys(claim.evidence for side in self.sides for claim in side))


class Inbox(Frozen):
    agent: str
    notes: list[str]
    claims: int
    """How many claims of these notes were new to the topic."""


class Brief(Frozen):
    topic: str
    agent: str
    model: str | None
    """None where there was nothing to ask."""
    since: datetime | None
    at: datetime
    base_version: int
    patch: int | None
    opening: Sentence | None
    proposed: list[Increment]
    others: list[Increment]
    known: list[Claim]
    refused: int
    """Claims that repeat what a person rejected."""
    without_topic: int
    elsewhere: dict[str, list[str]]
    """Subjects that touch this topic, by the topic that they went to."""
    inboxes: list[Inbox]
    flags: list[Flag]
    problems: list[Problem]
