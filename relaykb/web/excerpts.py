"""Quotes, marked in the words that surround them in their note."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

from markupsafe import Markup

from relaykb.schemas.claims import Claim, Evidence
from relaykb.store import notes
from relaykb.store.database import Session
from relaykb.text.marks import URL
from relaykb.text.pieces import pieces

CONTEXT = 100
"""Columns of text on either side, without the Markdown. A Chinese character takes two."""
_REACH = 1000
"""How far to look for them, since a link's address can be long."""
_BREAK = re.compile(r"^(?:#|---$)", re.MULTILINE)
_LAYOUT = re.compile(r"^(?:#{1,6} +|> ?|[-|: ]{3,}$\n?|\s*\n)", re.MULTILINE)
_WRAPPED = re.compile(r"(?<=[^\n]{50}[^\n|\\])\n(?![-*+|>#\s]|\d+[.)] |```)")
_PARAGRAPH = re.compile(r".+?(?:\n\n|\Z)", re.DOTALL)

Role = Literal["context", "quote", "figure"]


class _Letter(NamedTuple):
    at: int
    char: str
    is_struck: bool = False
    is_address: bool = False


@dataclass(frozen=True)
class Clipping:
    evidence: Evidence
    """The first that it shows."""
    claims: list[Claim]
    parts: list[tuple[Role, str]]


def excerpts(
    session: Session, claims: Iterable[Claim], passages: Iterable[Evidence] = (), but: Collection[Evidence] = ()
) -> list[Clipping]:
    """Quotes that stand close together share an excerpt. `but` are shown elsewhere, so no context runs into them."""
    cited: dict[Evidence, list[Claim]] = {passage: [] for passage in passages}
    for claim in claims:
        for quote in (quote for quote in claim.quotes if quote not in but):
            cited.setdefault(quote, []).append(claim)
    by_note = defaultdict(list)
    for evidence in cited:
        by_note[evidence.path, evidence.revision].append(evidence)
    found = []
    for quotes in by_note.values():
        text = notes.text_of(session, quotes[0])
        is_of_sentences = any(claim.text for quote in quotes for claim in cited[quote])
        for near in _neighbours(quotes, CONTEXT * (1 + is_of_sentences)):
            shown = list({claim.id: claim for evidence in near for claim in cited[evidence]}.values())
            figures = [figure for claim in shown for figure in claim.by_figure() if figure.evidence in near]
            fences = [quote for quote in but if quote.revision == near[0].revision] if is_of_sentences else None
            found.append(Clipping(near[0], shown, _parts(text, near, figures, fences)))
    return found


def _neighbours(quotes: Iterable[Evidence], gap: int) -> Iterator[list[Evidence]]:
    near: list[Evidence] = []
    for quote in sorted(quotes, key=lambda quote: quote.start):
        if near and quote.start > max(other.end for other in near) + gap:
            yield near
            near = []
        near.append(quote)
    yield near


def _parts(
    text: str, quotes: Sequence[Evidence], figures: Iterable[Claim], fences: Sequence[Evidence] | None = None
) -> list[tuple[Role, str]]:
    """A sentence has several quotes, so with `fences` they get at most their paragraphs, and wrapped lines join."""
    roles: dict[int, Role] = {at: "quote" for quote in quotes for at in range(quote.start, quote.end)}
    for figure in figures:
        spans = (range(figure.evidence.start + low, figure.evidence.start + high) for low, high in _places_of(figure))
        roles |= dict.fromkeys(next((span for span in spans if roles[span[0]] != "figure"), ()), "figure")
    start, end = quotes[0].start, max(quote.end for quote in quotes)
    low, high = _part_around(text, start, end)
    if fences is not None:
        low = max(low, text.rfind("\n\n", low, start), *(min(at.end, start) for at in fences if at.start < start))
        high = following if (following := text.find("\n\n", end, high)) >= 0 else high
        high = min([high, *(max(at.start, end) for at in fences if at.end > end)])
        text = text[:low] + _WRAPPED.sub(" ", text[low:high])
    layout = {at for mark in _LAYOUT.finditer(text, low, high) for at in range(*mark.span())}
    letters = [
        letter
        for letter in _letters(text, low, high)
        if letter.at not in layout and (letter.at in roles or not letter.is_address)
    ]
    before, after = [one for one in letters if one.at < start], [one for one in letters if one.at >= end]
    runs: Iterable[tuple[Role, Iterable[_Letter]]] = groupby(
        (one for one in letters if start <= one.at < end), lambda one: roles.get(one.at, "context")
    )
    quoted: list[tuple[Role, str]] = [(role, _joined(run)) for role, run in runs]
    before, after = _shortened(before[::-1])[::-1], _shortened(after)
    return [("context", _joined(before)), *quoted, ("context", _joined(after))]


def _places_of(figure: Claim) -> Iterator[tuple[int, int]]:
    """In its quote. Where markup or a table's header parts it from its unit, its number stands for it."""
    written = figure.written or ""
    for form in filter(None, [written, *re.findall(r"\d(?:[\d,.]*\d)?", written)[:1]]):
        pattern = rf"(?<![\d.]){re.escape(form)}(?!\d|(?<=\d)[.,]\d)"
        if found := [place.span() for place in re.finditer(pattern, figure.evidence.quote)]:
            yield from found
            return


def _letters(text: str, low: int, high: int) -> Iterator[_Letter]:
    """Paragraph by paragraph, since no mark reaches further."""
    for paragraph in _PARAGRAPH.finditer(text, low, high):
        for piece in pieces(paragraph[0], to_show=True):
            start = paragraph.start() + piece.start
            is_address = piece.text.startswith("http") and bool(re.fullmatch(URL, piece.text))
            for index, char in enumerate(piece.text):
                yield _Letter(start + index * piece.is_verbatim, char, piece.is_struck, is_address)


def _joined(letters: Iterable[_Letter]) -> str:
    """Text, or HTML where some of it is struck out."""
    runs = [
        (is_struck, re.sub(r"\s*\n\s*", "\n", "".join(letter.char for letter in run)))
        for is_struck, run in groupby(letters, lambda letter: letter.is_struck)
    ]
    if not any(is_struck for is_struck, _ in runs):
        return "".join(words for _, words in runs)
    return Markup().join(Markup("<del>{}</del>").format(words) if is_struck else words for is_struck, words in runs)


def _part_around(text: str, start: int, end: int) -> tuple[int, int]:
    """Beyond a heading or a rule, a digest is about something else."""
    low = max(0, start - _REACH)
    low = max([low, *(mark.start() for mark in _BREAK.finditer(text, low, start + 1))])
    following = _BREAK.search(text, end, end + _REACH)
    return low, following.start() if following else end + _REACH


def _shortened(letters: list[_Letter]) -> list[_Letter]:
    words = "".join(letter.char for letter in letters).rstrip()
    widths = accumulate(1 if char.isascii() else 2 for char in words)
    kept = words[: sum(width <= CONTEXT for width in widths)]
    if kept == words:
        return letters[: len(words)]
    return [*letters[: len(re.sub(r"\s*[A-Za-z\d.,]*$", "", kept))], _Letter(-1, " "), _Letter(-1, "…")]
