"""Quotes, marked in the words that surround them in their note."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Literal

from relaykb.schemas.claims import Claim, Evidence
from relaykb.store import notes
from relaykb.store.database import Session
from relaykb.text.markup import strip_marks

CONTEXT = 100
"""Columns of text on either side, without the Markdown. A Chinese character takes two."""
_REACH = 1000
"""How far to look for them, since a link's address can be long."""
_BREAK = re.compile(r"^(?:#|---$)", re.MULTILINE)
_LAYOUT = re.compile(r"^(?:#{1,6} +|> ?|[-|: ]{3,}$\n?|\s*\n)", re.MULTILINE)

Role = Literal["context", "quote", "figure"]


@dataclass(frozen=True)
class Clipping:
    evidence: Evidence
    """The first that it shows."""
    claims: list[Claim]
    parts: list[tuple[Role, str]]


def excerpts(session: Session, claims: Iterable[Claim], passages: Iterable[Evidence] = ()) -> list[Clipping]:
    """Quotes that stand close together share an excerpt."""
    cited: dict[Evidence, list[Claim]] = {passage: [] for passage in passages}
    for claim in claims:
        cited.setdefault(claim.evidence, []).append(claim)
    by_note = defaultdict(list)
    for evidence in cited:
        by_note[evidence.path, evidence.revision].append(evidence)
    found = []
    for quotes in by_note.values():
        text = notes.text_of(session, quotes[0])
        for near in _neighbours(quotes):
            shown = [claim for evidence in near for claim in cited[evidence]]
            found.append(Clipping(near[0], shown, _parts(text, near, shown)))
    return found


def _neighbours(quotes: Iterable[Evidence]) -> Iterator[list[Evidence]]:
    near: list[Evidence] = []
    for quote in sorted(quotes, key=lambda quote: quote.start):
        if near and quote.start > max(other.end for other in near) + CONTEXT:
            yield near
            near = []
        near.append(quote)
    yield near


def _parts(text: str, quotes: Sequence[Evidence], claims: Iterable[Claim]) -> list[tuple[Role, str]]:
    roles: dict[int, Role] = {at: "quote" for quote in quotes for at in range(quote.start, quote.end)}
    for claim in claims:
        figure = rf"(?<![\d.]){re.escape(claim.written or '')}(?!\d)"
        if claim.written and (found := re.search(figure, claim.evidence.quote)):
            roles |= dict.fromkeys((claim.evidence.start + at for at in range(*found.span())), "figure")
    start, end = quotes[0].start, max(quote.end for quote in quotes)
    low, high = _part_around(text, start, end)
    layout = {at for mark in _LAYOUT.finditer(text, low, high) for at in range(*mark.span())}
    words = [at for at in strip_marks(text, low, high).offsets if at not in layout]

    def joined(offsets: Iterable[int]) -> str:
        return re.sub(r"\s*\n\s*", "\n", "".join(text[at] for at in offsets))

    before, after = joined(at for at in words if at < start).lstrip(), joined(at for at in words if at >= end).rstrip()
    runs = groupby((at for at in words if start <= at < end), lambda at: roles.get(at, "context"))
    quoted: list[tuple[Role, str]] = [(role, joined(run)) for role, run in runs]
    return [("context", _shortened(before[::-1])[::-1]), *quoted, ("context", _shortened(after))]


def _part_around(text: str, start: int, end: int) -> tuple[int, int]:
    """Beyond a heading or a rule, a digest is about something else."""
    low = max(0, start - _REACH)
    low = max([low, *(mark.start() for mark in _BREAK.finditer(text, low, start + 1))])
    following = _BREAK.search(text, end, end + _REACH)
    return low, following.start() if following else end + _REACH


def _shortened(words: str) -> str:
    widths = accumulate(1 if char.isascii() else 2 for char in words)
    kept = words[: sum(width <= CONTEXT for width in widths)]
    return words if kept == words else re.sub(r"\s*[A-Za-z\d.,]*$", "", kept) + " …"
