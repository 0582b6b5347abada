"""What has changed in a knowledge file over some days."""

from datetime import date

from pydantic import Field

from relaykb.schemas.claims import Claim, Frozen
from relaykb.schemas.knowledge import Document, Edition, Remark, Sentence


class Said(Frozen):
    """A sentence of the file, with its claims."""

    sentence: Sentence | None
    """None where only the quotes can speak: it never had one, or a person has since put it otherwise."""
    claims: list[Claim]
    dispute: str | None = None
    """The label of an open dispute over it."""
    confirms: bool = False
    """It backs a fact that the file had before these days."""
    is_outdated: bool = False
    """It was revised after these days."""


class News(Frozen):
    """What was approved of one story, and still stands."""

    story: int | None
    subject: str
    headline: str | None
    """Never that of a change which has lost a fact or had one reworded, since it may tell of that one."""
    day: date
    """Of its latest note."""
    score: float
    said: list[Said]


class Revision(Frozen):
    subject: str
    now: Said
    was: list[Said]


class Week(Frozen):
    """Of one topic. It may have any number of days, and has both the first and the last."""

    topic: str
    since: date
    until: date
    editions: list[Edition]
    shifts: int
    failed_shifts: int
    news: list[News]
    """The weightiest first."""
    revised: list[Revision]
    settled: list[Remark]
    open: list[Remark]
    """At the end of the last day. Disputes, people's questions, then the others, each with the newest first."""
    document: Document = Field(exclude=True)
    """The file as it is now."""

    @property
    def is_quiet(self) -> bool:
        opened = (remark for remark in self.open if self.editions and remark.since >= self.editions[0].at)
        return not (self.news or self.revised or self.settled or any(opened))
