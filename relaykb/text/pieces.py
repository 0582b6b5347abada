"""What is left of a text once its marks are taken out, without closing up what they kept apart."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from relaykb.text.marks import Mark, find_marks

APART = " · "
"""Between two numbers. After a space or a comma, the second could be read as the thousands of the first."""

_TOUCHING = re.compile(r"\d(?:\0[.,，．]?|[.,．]\0|，\0(?=\d{3}))\d|\d\s*\0\s*\d{3}(?!\d)")
_ON_TWO_LINES = re.compile(r"\d[^\s\d]{0,8}(?: [^\s\d]{1,8})?\s*\0\s*[-+~≈$€£¥]?\d")
_TWO_WORDS = re.compile(r"[A-Za-z]\0[A-Za-z]")
_SEEN = 24


class Piece(NamedTuple):
    start: int
    end: int
    text: str
    is_verbatim: bool = False
    """Whether it is the source from `start` to `end`. If not, all of its text stands for all of that."""
    is_struck: bool = False


def pieces(source: str, *, to_show: bool) -> Iterator[Piece]:
    """What is struck out, addresses and the marks of footnotes are there to be shown, and not to be read."""
    seen, gap, was_struck = "", _Gap(), False
    for part, is_struck in _parts(source):
        text = _text(part, to_show) if to_show or not is_struck else ""
        if not text:
            gap.add(part, is_struck)
            continue
        piece = Piece(part.start, part.end, text, part.kind == "text" and text == source[part.start : part.end])
        if gap.is_wide and piece.is_verbatim and not seen[-1:].strip():
            text = text.lstrip(" ")
            piece = piece._replace(start=piece.end - len(text), text=text)
        if gap.span and text.strip():
            # Where striking out begins or ends, the reader sees the difference.
            if (gap.is_break or is_struck == was_struck) and (filler := gap.filler(seen, text[:_SEEN])):
                at = gap.span if gap.span[1] == piece.start and not gap.is_after_text else (piece.start, piece.start)
                yield Piece(*at, filler, is_struck=is_struck)
                seen += filler
            gap = _Gap()
        if text:
            yield piece._replace(is_struck=is_struck) if is_struck else piece
            seen = (seen + text[-_SEEN:])[-_SEEN:]
            gap.is_after_text, was_struck = True, is_struck


class _Gap:
    """The marks since the last word."""

    def __init__(self) -> None:
        self.span: tuple[int, int] | None = None
        self.is_break = self.is_wide = self.is_after_text = False

    def add(self, mark: Mark, is_struck: bool) -> None:
        self.span = (self.span[0] if self.span and not self.is_after_text else mark.start, mark.end)
        self.is_after_text = False
        self.is_break |= mark.kind == "break"
        self.is_wide |= is_struck or mark.kind in ("break", "footnote")

    def filler(self, before: str, after: str) -> str:
        meeting = f"{before}\0{after}"
        if _TOUCHING.search(meeting) or (self.is_break and _ON_TWO_LINES.search(meeting)):
            return APART[before[-1].isspace() : len(APART) - after[0].isspace()]
        is_parted = self.is_break or (self.is_wide and _TWO_WORDS.search(meeting))
        return " " if is_parted and before[-1:].strip() and after[0].strip() else ""


def _text(part: Mark, to_show: bool) -> str:
    if part.kind == "footnote":
        return f"[{part.text}]" * to_show
    return part.text if part.kind == "text" or (part.kind == "address" and to_show) else ""


def _parts(source: str) -> Iterator[tuple[Mark, bool]]:
    """The marks and the text between them, each with whether it is struck out."""
    marks, struck = find_marks(source)
    position, struck_until, ahead = 0, 0, struck[::-1]
    for mark in [*marks, None]:
        start = mark.start if mark else len(source)
        between = [Mark(position, start, "text", source[position:start])] if position < start else []
        for part in [*between, mark] if mark else between:
            while ahead and ahead[-1][0] <= part.start:
                struck_until = max(struck_until, ahead.pop()[1])
            yield part, part.start < struck_until
        position = mark.end if mark else start
