"""What sources bring, and how they have fared."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import Field

from relaykb.schemas.claims import Frozen
from relaykb.schemas.errors import RelayError


class SourceError(RelayError):
    """A source could not be read. The message says why, and never holds a token."""

    def __init__(self, message: str, retry_after: timedelta | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Posting(Frozen):
    """One post, paper, release or repository. Whatever the source does not give is left empty."""

    title: str = ""
    link: str = ""
    guid: str = ""
    body: str = ""
    """Markdown, with no HTML and no images."""
    published: datetime | None = None
    authors: list[str] = []
    paper: str | None = None
    """Its canonical identifier, where the item is a paper and its body the abstract."""
    signals: dict[str, int] = {}
    """Counts that move, such as `upvotes` and `stars`, as totals."""
    # A note's name has a hash of the posting's repr, which must stay the same for what has been added before.
    is_reissued: bool = Field(default=False, repr=False)
    """Its source says that it is another version of something older."""
    is_walled: bool = Field(default=False, repr=False)
    """Its page has kept back the rest of its body."""

    @property
    def counts(self) -> dict[str, int]:
        """The signals that are facts about the paper or the repository. A forum's points only rank a link to it."""
        return {name: count for name, count in self.signals.items() if name != "points"}


class SeenPosting(Frozen):
    id: int
    traits: dict[str, str]
    signals: dict[str, int]
    noted_at: datetime
    """When a note last gave those signals."""


class Validators(Frozen):
    etag: str | None = None
    last_modified: str | None = None


class Harvest(Frozen):
    """All that a source holds at one fetch. It has no items if the server says that nothing has changed."""

    items: list[Posting] = []
    validators: Validators = Validators()
    is_cut_short: bool = False
    """There was more than one fetch may page through."""
    damage: str | None = None
    """Why these items are only some of those that the source holds."""


class Paper(Frozen):
    """What a catalogue says of a paper."""

    id: str
    title: str
    abstract: str = ""
    authors: list[str] = []
    published: datetime | None = None
    signals: dict[str, int] = {}


class Health(Frozen):
    """Quiet, failed and never fetched are three different things."""

    url: str
    status: Literal["new", "quiet", "failed", "never"] = "never"
    tried_at: datetime | None = None
    read_at: datetime | None = None
    """The last fetch that worked."""
    news_at: datetime | None = None
    new_items: int = 0
    """Of the last fetch."""
    archived: int = 0
    """How many of those were old, and are kept without being read."""
    is_cut_short: bool = False
    failures: int = 0
    failing_since: datetime | None = None
    error: str | None = None
    retry_at: datetime | None = None
    is_told_to_wait: bool = False
    """The server has named `retry_at` itself, so not even a fetch by hand asks sooner."""

    def status_since(self, start: datetime | None) -> str:
        if self.status == "failed" or not (self.tried_at and start):
            return self.status
        return "never" if self.tried_at <= start else "new" if self.news_at and self.news_at > start else "quiet"

    @property
    def to_read(self) -> int:
        return self.new_items - self.archived

    @property
    def summary(self) -> str:
        old = f"; {self.archived} old, and not read unless you set its read_old" if self.archived else ""
        said = {"new": f"{self.to_read} new{old}", "failed": f"failed: {self.error}", "never": "never fetched"}
        cut = "; it has more than one fetch pages through, so raise its max_results or hitsPerPage, or narrow it"
        return said.get(self.status, self.status) + cut * self.is_cut_short
