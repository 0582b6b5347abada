"""Hearsay, and what its origin turns out to say."""

from typing import Literal

from relaykb.schemas.claims import Claim, Frozen
from relaykb.schemas.stories import Item

Verdict = Literal["confirmed", "corrected", "unconfirmed"]


class Hearsay(Frozen):
    """What a story's notes pass on from one origin that they link to."""

    story: int
    origin: str
    claims: list[Claim]
    doubts: list[str]
    """Those that the story has raised so far."""
    item: Item
    """One whose link may be opened."""


class Finding(Frozen):
    """What an origin does to one claim that was passed on from it."""

    claim: Claim
    verdict: Verdict
    by: Claim | None = None
    """The origin's own claim on the matter."""


class FollowUp(Frozen):
    story: int
    origin: str
    item: Item | None = None
    """The origin's own telling of the story. A wall or an error page has none."""
    findings: list[Finding] = []
    problem: str | None = None
    """Why there are no findings."""
