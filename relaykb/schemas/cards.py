"""Paper cards, and the work queue."""

from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel

from relaykb.schemas.claims import Evidence, Frozen
from relaykb.schemas.flags import Flag

Form = Literal["method", "benchmark", "survey", "position"]
Part = Literal["claims", "evidence", "limits"]
WorkKind = Literal["create", "read", "refresh", "fill", "describe"]


class Reading(Frozen):
    """A critical read, in the paper's own words."""

    agent: str
    at: datetime
    model: str
    is_whole: bool
    """False where only the abstract could be had."""
    quotes: dict[Part, list[Evidence]]


class Card(BaseModel):
    paper: str
    """Its arXiv ID or DOI."""
    number: int | None = None
    """Given once its title is known, and never changed."""
    seen_at: datetime
    title: str = ""
    title_from: str | None = None
    """The catalogue or the source that gave it. Without one, it is only what a note calls the paper."""
    abstract: str = ""
    authors: list[str] = []
    published: datetime | None = None
    tldr: str | None = None
    chinese_title: str | None = None
    topic: str | None = None
    second_topic: str | None = None
    form: Form | None = None
    model: str | None = None
    """What has described it from its abstract."""
    set_by: dict[str, str] = {}
    """The fields that a person has set, each with that person. Nothing else changes them."""
    looked_up: dict[str, datetime] = {}
    reading: Reading | None = None
    adopted: str | None = None
    """The words that it had in an adopted folder."""
    file: str | None = None
    """And the name."""

    def take(self, **fields: object) -> None:
        for name in fields.keys() - self.set_by.keys():
            setattr(self, name, fields[name])


class Mention(Frozen):
    paper: str
    title: str | None
    """What the note calls the paper, where that is beyond doubt."""
    evidence: Evidence
    agent: str | None
    date: datetime
    is_wrong: bool = False
    """The paper's real title is another."""


class CardView(Card):
    mentions: list[Mention] = []
    signals: dict[str, dict[date, int]] = {}


class Lease(Frozen):
    agent: str
    until: datetime
    is_done: bool = False


class Work(Frozen):
    id: str
    """Its kind, then a card's number, a paper, a topic or a flag: `read:12`."""
    kind: WorkKind
    card: CardView | None = None
    topic: str | None = None
    flag: Flag | None = None
    """The gap to fill, which names its agent."""
    lease: Lease | None = None


class Queue(Frozen):
    at: datetime
    work: list[Work]
    totals: dict[WorkKind, int]
    """With those that are not listed."""
