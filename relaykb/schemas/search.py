"""What a search finds, what a question is answered with, and what has changed."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Literal, NamedTuple, Self

from relaykb.schemas.changes import Change
from relaykb.schemas.claims import Claim, Evidence, Frozen
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Edition, Sentence


class Hit(Frozen):
    kind: Literal["knowledge", "story", "claim", "passage", "card"]
    title: str
    text: str
    """Without Markdown."""
    evidence: Evidence | None = None
    """The words of a note that it is, or rests on. A card has none, and nor has a line that a person wrote."""
    day: date | None = None
    agents: list[str] = []
    """Those whose inboxes brought it."""
    topic: str | None = None
    line: int | None = None
    """In the topic's knowledge file, counted from 1."""
    subject: str | None = None
    story: int | None = None
    card: int | None = None
    claim: Claim | None = None


class Hits(list[Hit]):
    """One page of what a search has found, the best first."""

    total: int = 0
    """How many match, on all pages."""
    is_good: bool = True
    """False where nothing matches well, and these are only the nearest."""
    unembedded: int = 0
    """How many entries can be found only by their words so far."""
    problem: str | None = None
    """Why the search went by words alone, though the settings name an embedder."""


class Filter(Frozen):
    since: date | None = None
    until: date | None = None
    """Both days are included, in the base's time zone."""
    topic: str | None = None
    agent: str | None = None


class Span(NamedTuple):
    """A passage of an entry, by its offsets in the entry's quote."""

    kind: str
    start: int
    end: int
    cells: str = ""
    """Of a table's row, its cells with the names of their columns."""


class IndexEntry(Frozen):
    """What the index holds of one thing that can be found."""

    hit: Hit
    gist: str = ""
    """The text whose vector stands for it."""
    words: str = ""
    spans: list[Span] = []
    """Of a stretch of a note."""
    cites: list[Evidence] = []
    """Of a line of a knowledge file."""
    key: str = ""
    """So is this: a hash of all that it was made from."""


class FileLine(NamedTuple):
    """A line of a knowledge file. Its entry is made only if the index has none with its key."""

    number: int
    key: str
    entry: Callable[[], IndexEntry]


class Cited(Frozen):
    """An approved fact that an answer rests on."""

    topic: str
    claims: list[Claim]
    """The claim, then those that agree with it."""
    earlier: list[Claim] = []
    """What it has replaced, newest first."""
    until: dict[str, datetime] = {}
    holds: str | None = None
    """When it holds, as a person put it in settling a dispute."""


class Dispute(Frozen):
    topic: str
    label: str
    sides: list[list[Claim]]


class Turn(Frozen):
    """What one approved change has said of a story."""

    day: date
    subject: str
    sentences: list[Sentence]
    claims: list[str]
    """The IDs of the claims that it rests on. Where it has no sentence, their quotes say it."""


class Unreviewed(Frozen):
    """What notes say, and nobody has approved."""

    sentence: str | None = None
    hits: list[Hit]


class Offer(Frozen):
    """How a story that only notes tell can get into a knowledge file."""

    story: int
    topic: str
    is_pending: bool
    """Whether it waits for review already. If not, it can be promoted."""


class Answer(Frozen):
    question: str
    kind: Literal["fact", "comparison", "timeline", "disputes"] = "fact"
    is_known: bool = False
    """Whether approved facts answer it."""
    since: date | None = None
    until: date | None = None
    """The days that it covers. With `until` alone, it is what the files said on that day."""
    notes_end: date | None = None
    """The day of the last note, where "today" was taken to be that day because nothing lies in the days asked for."""
    sentences: list[Sentence] = []
    refused: int = 0
    """How many more the model wrote, which did not pass the checks."""
    timeline: list[Turn] = []
    left_out: int = 0
    """How many more turns there are."""
    facts: list[Cited] = []
    disputes: list[Dispute] = []
    flags: list[Flag] = []
    own_words: list[Hit] = []
    """Where no fact answers it, the matching lines that a person wrote in a file. No quote stands behind them."""
    unreviewed: list[Unreviewed] = []
    """Only for what no approved fact answers."""
    offers: list[Offer] = []
    nearest: list[Cited] = []
    """Where no model has read the question and its words have found no answer, the approved facts that come closest."""
    model: str


class Applied(Frozen):
    """One change that a version took in."""

    op: str
    subject: str
    headline: str | None
    story: int | None
    text: str
    """Markdown, as the reviewer saw it."""
    evidence: list[Evidence]

    @classmethod
    def of(cls, change: Change) -> Self:
        told = {"subject": change.action.subject, "headline": change.headline, "story": change.story}
        return cls.model_validate(told | {"op": change.op, "text": change.text, "evidence": change.evidence})


class Changed(Edition):
    """A version of a knowledge file. A hand edit, a revert and an adoption have no changes."""

    topic: str
    changes: list[Applied]
