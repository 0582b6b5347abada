"""What a reviewer may change, and what the history says of a file."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import ConfigDict, StringConstraints

from relaykb.schemas.changes import Change, Decision
from relaykb.schemas.claims import Claim, Frozen
from relaykb.schemas.errors import RelayError
from relaykb.schemas.knowledge import EditionKind

Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class Stale(RelayError):
    """Someone else has changed what the request was about. Nothing was done."""


class FactEdit(Frozen):
    """A figure and its quote are the note's, and cannot be edited."""

    model_config = ConfigDict(extra="forbid")
    keep: bool = True
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)] | None = None
    """Its sentence. An empty one drops it."""
    metric: Label | None = None
    conditions: Label | None = None


class Edit(Frozen):
    """Of a pending change. What is None stays as it is; an empty summary or empty conditions are removed."""

    # FastAPI warns of a body whose model is built later.
    model_config = ConfigDict(extra="forbid", defer_build=False)
    change: int
    revision: int
    """The change's own, as the person saw it."""
    subject: Label | None = None
    topic: Label | None = None
    section: Label | None = None
    summary: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] | None = None
    facts: dict[str, FactEdit] = {}
    """By claim ID."""
    dropped_questions: list[str] = []
    """The keys of those that it should neither open nor close."""


class DiffLine(Frozen):
    mark: Literal["+", "-", " ", "…"]
    """The last stands for lines that are left out, and has the heading above the next as its text."""
    text: str
    """Markdown, without footnote marks."""


class Approval(Frozen):
    version: int
    who: str
    at: datetime
    edited_by: list[str] = []


class Blamed(Frozen):
    """A line of a knowledge file, and the version that made it what it is."""

    line: int
    text: str
    version: int
    kind: EditionKind
    who: str
    at: datetime
    reason: str | None
    restores: int | None = None
    undoes: int | None = None
    taken: dict[int, str] = {}
    edited_by: list[str] = []
    moved_by: list[str] = []
    claims: list[Claim]
    approvals: dict[str, Approval] = {}
    """By claim ID. A line that a revert or a later change has made may cite what another person approved."""


class Undoing(Frozen):
    who: str
    at: datetime


class Decided(Decision):
    """A decision, with what it was about and what has come of it."""

    id: int
    topic: str
    about: list[Change]
    version: int | None
    undone: dict[int, Undoing]
    """By the ID of each change on which it was undone."""
    is_withdrawal: bool
    """No person made it: the change had become pointless."""
