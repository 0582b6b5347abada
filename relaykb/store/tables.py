"""The tables. A change here needs a migration in `migrations/versions/`."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, Index, text
from sqlmodel import Field, SQLModel


class NoteRow(SQLModel, table=True):
    __tablename__ = "note_revision"

    id: int = Field(default=None, primary_key=True)
    path: str = Field(index=True)
    revision: str
    agent: str | None
    date: datetime = Field(index=True)
    text: str
    is_current: bool = True
    is_extracted: bool = False
    """Whether it was read whole before format 0006. Since then, each item records its own reading."""
    is_cut: bool = False
    tries: int = 0
    is_audited: bool = False
    is_carded: bool = False
    is_fetched: bool = False
    is_archived: bool = False
    stamp: str | None = None
    """How its file stood on the disk when it was last read."""


class MoveRow(SQLModel, table=True):
    """Where a note is now that was renamed or moved. The text of an earlier version still links to the old path."""

    __tablename__ = "note_move"

    old: str = Field(primary_key=True)
    new: str
    is_relinked: bool


class ClaimRow(SQLModel, table=True):
    __tablename__ = "claim"
    __table_args__ = (Index("ix_claim_subject_metric", "subject_key", "metric"),)

    id: str = Field(primary_key=True)
    note_id: int = Field(foreign_key="note_revision.id", index=True)
    kind: str
    subject: str
    subject_key: str
    metric: str | None
    value: float | None
    high: float | None
    unit: str | None
    bound: str | None
    step: float | None
    written: str | None = Field(index=True)
    conditions: str | None
    release: str | None
    origin: str | None = Field(index=True)
    start: int
    end: int
    quote: str
    line: int
    heading: str | None
    is_cell: bool
    retraction: str | None
    model: str
    stance: str = "stated"
    speaker: str | None = None
    period: str | None = None
    credit: str | None = None
    item_id: int | None = Field(default=None, index=True)
    text: str | None = None
    figures: list[Any] = Field(sa_type=JSON)
    table: list[Any] = Field(sa_type=JSON)
    code: str | None = None
    more_evidence: list[Any] = Field(sa_type=JSON)
    is_first_hand: bool = False
    is_related: bool = Field(default=False, index=True)
    """Whether it has been set against the claims before it."""


class ItemRow(SQLModel, table=True):
    __tablename__ = "note_item"

    id: int = Field(default=None, primary_key=True)
    story: int = Field(foreign_key="story.id", index=True)
    note_id: int = Field(foreign_key="note_revision.id", index=True)
    start: int
    end: int
    headline: str
    gist: str
    origin: str | None = Field(index=True)
    source: str | None
    rating: float | None
    about: str | None = None
    read_to: int = 0
    is_read: bool = False
    is_news: bool = True
    has_failed: bool = False
    worth: str | None = None
    title: str | None = None
    doubts: list[Any] = Field(sa_type=JSON)
    refused: list[Any] = Field(sa_type=JSON)


class StoryRow(SQLModel, table=True):
    __tablename__ = "story"

    id: int = Field(default=None, primary_key=True)
    headline: str
    gist: str
    origin: str | None
    """These three are its founding item's, with which every later one is compared."""
    told_at: datetime = Field(index=True)
    """The date of its latest item."""
    news_at: datetime = Field(index=True)
    merged_into: int | None = None
    topic: str | None = None
    routed_for: str | None = None
    """A hash of the topics among which that one was chosen, or the person who chose it."""
    is_fresh: bool = Field(default=True, index=True)
    is_promoted: bool = False
    fate: str | None = None
    score: float = 0
    ranked_at: datetime | None = Field(default=None, index=True)
    rejected_at: datetime | None = Field(default=None, index=True)


class AliasRow(SQLModel, table=True):
    __tablename__ = "alias"

    key: str = Field(primary_key=True)
    name: str
    entity: str
    """The entity that it has joined. A name that a person has split off is its own."""
    given_by: str
    """A person, the note that states it, or the story on whose approval it depends."""


class RouteRow(SQLModel, table=True):
    """A claim's topic, and what has become of the claim there."""

    __tablename__ = "route"
    __table_args__ = (Index("ix_route_topic_state_read_at", "topic", "state", "read_at"),)

    claim_id: str = Field(foreign_key="claim.id", primary_key=True)
    topic: str | None
    linked: list[str] = Field(sa_type=JSON)
    state: str = "unread"
    read_at: datetime | None = None


class RunRow(SQLModel, table=True):
    __tablename__ = "shift_run"

    id: int = Field(default=None, primary_key=True)
    topic: str = Field(index=True)
    agent: str
    at: datetime
    status: str = "running"
    notes: int = 0
    proposed: int = 0
    error: str | None = None
    brief_path: str | None = Field(default=None, unique=True)
    brief: str | None = None


class ReadingRow(SQLModel, table=True):
    __tablename__ = "reading"

    topic: str = Field(primary_key=True)
    note_id: int = Field(foreign_key="note_revision.id", primary_key=True)
    run_id: int = Field(foreign_key="shift_run.id")


class TopicRow(SQLModel, table=True):
    __tablename__ = "topic"

    name: str = Field(primary_key=True)
    due_from: datetime
    document: dict[str, Any] | None = Field(default=None, sa_type=JSON)
    """The latest version as data. Replaying the approved changes gives the same."""
    timetables: list[dict[str, Any]] | None = Field(default=None, sa_type=JSON)
    """Each timetable that it has had, with the moment from which it held."""


class FlagRow(SQLModel, table=True):
    __tablename__ = "flag"

    id: str = Field(primary_key=True)
    kind: str
    state: str = Field(index=True)
    opened_at: datetime
    closed_at: datetime | None = None
    closed_by: str | None = None
    """A person. Without one, it closed because its cause ended."""
    reason: str | None = None
    body: dict[str, Any] = Field(sa_type=JSON)


class JudgementRow(SQLModel, table=True):
    __tablename__ = "judgement"

    later: str = Field(foreign_key="claim.id", primary_key=True)
    earlier: str = Field(foreign_key="claim.id", primary_key=True, index=True)
    verdict: str = Field(index=True)
    reason: str
    model: str


class ReportRow(SQLModel, table=True):
    __tablename__ = "report"

    path: str = Field(primary_key=True)
    at: datetime
    markdown: str


class PatchRow(SQLModel, table=True):
    __tablename__ = "patch"
    __table_args__ = (Index("one_pending_patch", "topic", unique=True, sqlite_where=text("is_pending")),)

    id: int = Field(default=None, primary_key=True)
    topic: str
    revision: int = 0
    base_version: int
    is_pending: bool = Field(default=True, index=True)
    opened_at: datetime


class ChangeRow(SQLModel, table=True):
    __tablename__ = "change"

    id: int = Field(default=None, primary_key=True)
    patch_id: int = Field(foreign_key="patch.id", index=True)
    revision: int
    text: str
    increment: dict[str, Any] = Field(sa_type=JSON)
    """Its `Action`, of any kind."""
    conflict: str | None = None
    motion_key: str | None = Field(default=None, index=True)
    decision_id: int | None = Field(default=None, foreign_key="decision.id")


class ViewingRow(SQLModel, table=True):
    """The latest revision of a patch that a person has been shown."""

    __tablename__ = "viewing"

    patch_id: int = Field(foreign_key="patch.id", primary_key=True)
    who: str = Field(primary_key=True)
    revision: int


class DecisionRow(SQLModel, table=True):
    __tablename__ = "decision"

    id: int = Field(default=None, primary_key=True)
    patch: int = Field(foreign_key="patch.id")
    revision: int
    verdict: str
    changes: list[int] = Field(sa_type=JSON)
    who: str
    at: datetime
    reason: str | None


class UndoingRow(SQLModel, table=True):
    """That the decision on a change was undone."""

    __tablename__ = "undoing"

    change_id: int = Field(foreign_key="change.id", primary_key=True)
    who: str
    at: datetime


class VersionRow(SQLModel, table=True):
    __tablename__ = "version"

    topic: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    decision_id: int = Field(foreign_key="decision.id")
    markdown: str
    """Empty where there is a delta."""
    seal: str
    """A hash over the previous seal, the decision, the facts and the Markdown."""
    seal_format: int = 1
    base: int | None = None
    delta: bytes | None = None
    """The Markdown, compressed with that of version `base` as the dictionary."""


class TouchRow(SQLModel, table=True):
    """That a note, story, card or knowledge file has changed. Triggers write it, and the search index reads it."""

    __tablename__ = "touch"

    id: int = Field(default=None, primary_key=True)
    kind: str
    key: str
    token: int
    """Random, since a base that was restored from a backup gives the same IDs to other changes."""


class SourceRow(SQLModel, table=True):
    __tablename__ = "source"

    url: str = Field(primary_key=True)
    health: dict[str, Any] = Field(sa_type=JSON)
    validators: dict[str, Any] = Field(sa_type=JSON)


class PostingRow(SQLModel, table=True):
    """A posting that has been made a note, and the signals that a note last gave for it."""

    __tablename__ = "item"

    id: int = Field(default=None, primary_key=True)
    source: str
    label: str
    traits: dict[str, str] = Field(sa_type=JSON)
    signals: dict[str, int] = Field(sa_type=JSON)
    noted_at: datetime


class TraitRow(SQLModel, table=True):
    """The index by which a posting is found again."""

    __tablename__ = "item_trait"

    trait: str = Field(primary_key=True)
    item_id: int = Field(foreign_key="item.id", primary_key=True)


class OutboxRow(SQLModel, table=True):
    __tablename__ = "outbox"

    path: str = Field(primary_key=True)
    text: str


class CardRow(SQLModel, table=True):
    """A paper. It is a card once it has a number."""

    __tablename__ = "card"

    paper: str = Field(primary_key=True)
    number: int | None = Field(default=None, unique=True)
    created_at: datetime | None = None
    seen_at: datetime = Field(index=True)
    is_exported: bool = False
    body: dict[str, Any] = Field(sa_type=JSON)


class MentionRow(SQLModel, table=True):
    __tablename__ = "mention"

    id: int = Field(default=None, primary_key=True)
    paper: str = Field(foreign_key="card.paper", index=True)
    note_id: int = Field(foreign_key="note_revision.id")
    title: str | None
    evidence: dict[str, Any] = Field(sa_type=JSON)
    is_wrong: bool = Field(default=False, index=True)


class SignalRow(SQLModel, table=True):
    __tablename__ = "signal"

    paper: str = Field(foreign_key="card.paper", primary_key=True)
    name: str = Field(primary_key=True)
    day: date = Field(primary_key=True)
    count: int


class LeaseRow(SQLModel, table=True):
    __tablename__ = "lease"

    work: str = Field(primary_key=True)
    agent: str
    until: datetime
    is_done: bool


class JobRow(SQLModel, table=True):
    """The last run of a scheduled job."""

    __tablename__ = "job"

    name: str = Field(primary_key=True)
    at: datetime
    error: str | None = None


class NoticeRow(SQLModel, table=True):
    """A flag that has been sent to an address."""

    __tablename__ = "notice"

    key: str = Field(primary_key=True)
