"""The words of a stretch of Markdown or HTML, each of which remembers where it stood."""

import re
from array import array
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from relaykb.text.marks import UNPRINTABLE, URL, may_have_marks
from relaykb.text.pieces import pieces

__all__ = ["IMAGE", "LINK", "URL", "Plain", "links", "plain", "printable", "strip_marks", "with_plain_line_ends"]

LINK = re.compile(
    r"\[(?P<label>(?:[^\[\]\n]|\[[^\[\]\n]{0,80}\]){0,400})\]\((?P<url>(?:[^()\s]|\([^()\s]*\)){0,2000})\)"
)
ANCHOR = re.compile(r"<a\s[^<>]{0,200}?href=\"(?P<url>[^\"]{0,2000})\"[^<>]{0,200}>(?P<label>[^<]{0,400})</a>")
IMAGE = r"!\[[^\[\]\n]{0,400}\]\([^()\s]{0,2000}\)"
_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]*+[ -/]?[@-~]|\][^\x07\x1b\n]*+(?:\x07|\x1b\\)|[()][0-9A-Z])")
_WIDE_COMMA_IN_NUMBER = re.compile(r"(?<=[０-９])，(?=[０-９]{3})")
# One character for one, so offsets hold. Wide commas stay: they part clauses, not thousands.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "，！？；～"} | {
    ord(wide): ord(narrow) for wide, narrow in zip("\u3000\u00a0\u202f\t\n￥−", "     ¥-", strict=True)
}


@dataclass(frozen=True)
class Plain:
    """Text without its marks. `offsets[i]` is where character `i` stands in the note."""

    text: str
    offsets: "array[int]"
    start: int
    end: int
    ends: Mapping[int, int] = field(default_factory=dict)
    """By its offset, the end of each mark that characters stand for, such as an entity."""

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the note, with the marks that touch it."""
        high = self.offsets[end] if end < len(self.text) else self.end
        if not start:
            return self.start, high
        before = self.offsets[start - 1]
        low = self.ends.get(before, before + 1)
        return min(low, self.offsets[start]) if start < len(self.text) else low, high


def strip_marks(source: str, start: int = 0, end: int | None = None) -> Plain:
    """The words to read for claims, so without what is struck out. `showing` has the quote to show."""
    raw = source[start:end]
    if not may_have_marks(raw):
        return Plain(_narrow(raw), array("l", range(start, start + len(raw))), start, start + len(raw))
    text, offsets, ends = [], array("l"), {}
    for piece in pieces(raw, to_show=False):
        low, high = start + piece.start, start + piece.end
        text.append(piece.text)
        offsets.extend(range(low, high) if piece.is_verbatim else [low] * len(piece.text))
        if not piece.is_verbatim and high > low:
            ends[low] = high
    return Plain(_narrow("".join(text)), offsets, start, start + len(raw), ends)


@lru_cache(maxsize=2**12)
def plain(source: str) -> str:
    """The words alone, on one line."""
    text = "".join(piece.text for piece in pieces(source, to_show=False)) if may_have_marks(source) else source
    return " ".join(_narrow(text).split())


def _narrow(text: str) -> str:
    return _WIDE_COMMA_IN_NUMBER.sub(",", text).translate(_NARROW)


def with_plain_line_ends(text: str) -> str:
    """And without a BOM."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def without_terminal_codes(text: str) -> str:
    """Colours and the like, which a program's saved output has between its words and figures."""
    return _TERMINAL_CODE.sub("", text)


def printable(text: str) -> str:
    """Without the characters that could drive a terminal or reorder a line."""
    return re.sub(f"[{UNPRINTABLE}]", "", text)


def links(source: str) -> list[re.Match[str]]:
    """Markdown links and HTML anchors, each with a `label` and a `url`."""
    return sorted([*LINK.finditer(source), *ANCHOR.finditer(source)], key=re.Match.start)
