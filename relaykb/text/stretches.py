"""Cuts a note into stretches: runs of passages on one thing, each short enough for one vector to stand for it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from relaykb.text.items import Layout
from relaykb.text.markup import links, plain
from relaykb.text.origins import SOURCE_LINE
from relaykb.text.passages import Passage, sentences_in
from relaykb.text.patterns import tokens_in

LONGEST_STRETCH = 180
"""In tokens. With its title it fits the bundled embedder."""
_FURNITURE = re.compile(
    r"^.{0,24}:$|^[^:]{0,12}:[ ★☆⭐/\d]*[★☆⭐]|#\w[^#]*#\w[^#]*#\w|^[^·]{1,20} · [^·]{1,24} · [^·。]{1,20}$"
)


@dataclass(frozen=True)
class Stretch:
    title: str
    """Its item's headline, or else the heading above it."""
    link: str | None
    passages: list[Passage]


def cut_stretches(text: str) -> list[Stretch]:
    """Every passage is in one, whether or not it belongs to an item."""
    layout = Layout.of(text)
    passages, cuts = [p for p in layout.passages if p.kind != "code"], layout.cuts(layout.starts or layout.sections)
    starts, stretches = [cut.start for cut in cuts], list[Stretch]()
    headings = {passage.start: (passage.start, passage.end) for passage in passages if passage.kind == "heading"}
    last, size = None, 0
    for passage in (part for whole in passages for part in _shortened(text, whole)):
        before = bisect_right(starts, passage.start)
        cut = cuts[before - 1] if before and passage.start < cuts[before - 1].end else None
        place, length = (cut and cut.start, passage.sections), tokens_in(plain(text[passage.start : passage.end]))
        if place != last or (size + length > LONGEST_STRETCH and stretches[-1].passages[-1].kind != "heading"):
            span = headings.get(_section(passage))
            title = cut.headline if cut and cut.is_titled else plain(text[slice(*span)]) if span else ""
            stretches.append(Stretch(title or "".join(passage.headings[-1:]), cut.link if cut else None, []))
            last, size = place, 0
        stretches[-1].passages.append(passage)
        size += length
    return _without_bare_headings(stretches)


def tells_something(passage: str) -> bool:
    """Unlike a bare link, a label, a byline, a rating or a row of tags."""
    words = plain(passage)
    is_a_link = any(plain(link["label"]) == words for link in links(passage))
    return not (is_a_link or SOURCE_LINE.match(words) or _FURNITURE.search(words))


def _section(passage: Passage) -> int:
    """Where its nearest heading stands."""
    return passage.start if passage.kind == "heading" else max(passage.sections, default=-1)


def _shortened(text: str, passage: Passage) -> Iterator[Passage]:
    """A long paragraph is parted between its sentences."""
    start, size = passage.start, 0
    if passage.kind == "prose" and tokens_in(text[start : passage.end]) > LONGEST_STRETCH:
        for low, high in sentences_in(text, start, passage.end):
            length = tokens_in(plain(text[low:high]))
            if size and size + length > LONGEST_STRETCH:
                yield replace(passage, start=start, end=low)
                start, size = low, 0
            size += length
    yield replace(passage, start=start)


def _without_bare_headings(stretches: list[Stretch]) -> list[Stretch]:
    """A heading with nothing of its own below it is found through the stretches that it heads."""
    heads = {at for one in stretches for p in one.passages if p.kind != "heading" for at in p.sections}
    return [one for one in stretches if len(one.passages) > 1 or one.passages[0].start not in heads]
