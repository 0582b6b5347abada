"""Cuts a note into passages, each of which knows its headings and the item that it belongs to."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from relaykb.text import lexicon
from relaykb.text.comments import Comments
from relaykb.text.dates import front_matter
from relaykb.text.fences import code_lines
from relaykb.text.images import GAP
from relaykb.text.markup import links, plain, strip_marks
from relaykb.text.patterns import any_of
from relaykb.text.sentences import sentence_spans
from relaykb.text.struck_lines import without_struck_lines
from relaykb.text.tables import Line, Row, is_rule, read_table

Kind = Literal["heading", "prose", "row", "citation", "code"]


@dataclass(frozen=True)
class Passage:
    kind: Kind
    start: int
    end: int
    headings: tuple[str, ...]
    """Outermost first. The line that introduces a list or a table, and a parent list item, count as headings."""
    sections: tuple[int, ...]
    """The offsets of the headings proper above it, outermost first."""
    item: int
    """The offset of its paragraph, row or outermost list item."""
    cells: Row = ()
    in_list: bool = False
    header: str = ""
    """Of a row, the line that names its table's columns."""


_ATX = re.compile(r" {0,3}(#{1,6})[ \t]+")
_BULLET = re.compile(r"([ \t]*)(?:[-*+•·▪]|\d{1,3}[.)])[ \t]+")
_QUOTED = re.compile(r"(?: {0,3}> ?)*")
_BETWEEN_IMAGES = re.compile(rf"\S(?: {{0,{GAP - 1}}}+[^ ])*+")
_CHAPTER = re.compile(r"[一二三四五六七八九十]{1,3}、")
_NUMBERED = re.compile(rf"(?:\d{{1,2}}(?:\.\d{{1,2}})+ \D|(?i:{any_of(lexicon.HEADING_LABELS)}) ?\d{{1,3}} ?[:：.·])")
_CLOSED = re.compile(r"[.。!！?？;；:：][\"”*)]*\s*$")
_LONGEST_HEADING = 120


def cut_passages(text: str, *, with_code: bool = False) -> list[Passage]:
    """Leaves out front matter, comments, tables of contents, and a passage that repeats an earlier one."""
    lines = _lines(text)
    cutter = _Cutter(text, without_struck_lines(list(Comments(lines).outside(lines))))
    index, blocks = 0, _code_blocks(text) if with_code else {}
    while index < len(cutter.lines):
        if end := blocks.get(start := cutter.lines[index][0]):
            cutter.add("code", start, end, cutter.parents[0][1] if cutter.parents else start)
        index = cutter.read(index)
    return cutter.passages


def sentences_in(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Where each sentence of this part of a note stands, with its marks."""
    words = strip_marks(text, start, end)
    return [words.source_span(*span) for span in sentence_spans(words.text)]


def _code_blocks(text: str) -> dict[int, int]:
    """The end of each, by its start. Both take its fences in."""
    offset = front_matter(text)[1]
    body, blocks = text[offset:].split("\n"), {}
    for is_code, run in groupby(zip(body, code_lines(body), strict=True), lambda line: line[1]):
        lines = [line for line, _ in run]
        end = offset + len("\n".join(lines))
        if is_code and len(lines) > 2:
            blocks[offset] = end
        offset = end + 1
    return blocks


def _lines(text: str) -> list[Line]:
    """The body's lines, with code blanked, and parted where an image was."""
    offset = front_matter(text)[1]
    lines, body = list[Line](), text[offset:].split("\n")
    for line, is_code in zip(body, code_lines(body), strict=True):
        quoted = _QUOTED.match(line)
        skip = quoted.end() if quoted else 0
        if " " * GAP in line and not is_code:
            lines += [(offset, "")]
            for part in _BETWEEN_IMAGES.finditer(line, skip):
                lines += [(offset + part.start(), part[0].rstrip()), (offset + part.end(), "")]
        else:
            lines.append((offset + skip, "" if is_code else line[skip:].rstrip()))
        offset += len(line) + 1
    return lines


@dataclass
class _Cutter:
    text: str
    lines: list[Line]
    passages: list[Passage] = field(default_factory=list)
    headings: list[tuple[int, int, str]] = field(default_factory=list)
    """Level, offset and words of each open heading."""
    parents: list[tuple[int, int, str]] = field(default_factory=list)
    """Indent, offset and words of each open list item."""
    lead_in: str = ""
    seen: set[tuple[str, ...]] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.has_marks = any(_ATX.match(line) for _, line in self.lines)
        if title := front_matter(self.text)[0].get("title"):
            self.headings.append((0, -1, plain(title)))

    def read(self, index: int) -> int:
        """Reads the block that starts at this line, and returns the line after it."""
        offset, line = self.lines[index]
        if is_rule(line) or not line.strip("= "):
            return index + 1
        if atx := _ATX.match(line):
            self._heading(len(atx[1]), offset + atx.end(), offset + len(line))
        elif bullet := _BULLET.match(line):
            return self._list_item(index, bullet)
        elif rows := read_table(self.lines, index):
            self._table(index, rows)
            return index + 1 + len(rows)
        elif level := self._unmarked_heading(index):
            self._heading(level, offset, offset + len(line))
        else:
            return self._paragraph(index)
        return index + 1

    def _line(self, index: int) -> str:
        return self.lines[index][1] if 0 <= index < len(self.lines) else ""

    def _unmarked_heading(self, index: int) -> int:
        line, below = self._line(index), self._line(index + 1)
        if len(line) > _LONGEST_HEADING or _CLOSED.search(line) or self._line(index - 1):
            return 0
        if re.fullmatch(r"={3,}|-{3,}", below):
            return 1 if below[0] == "=" else 2
        if self.has_marks or not (below or self._line(index + 2)):
            return 0
        if _CHAPTER.match(line) or _NUMBERED.match(line):
            return 2 if _CHAPTER.match(line) else 3
        if re.search(r"[:：,，]|://", line) or len(line) > 60 or below[:1].islower():
            return 0
        return 4 if self.passages else 1

    def _heading(self, level: int, start: int, end: int) -> None:
        self.headings = [heading for heading in self.headings if heading[0] < level]
        self.parents, self.lead_in = [], ""
        above = self._context()
        self.headings.append((level, start, plain(self.text[start:end])))
        self.passages.append(Passage("heading", start, end, above, self._sections(), start))

    def _table(self, index: int, rows: list[Row]) -> None:
        self.parents = []
        for (offset, line), cells in zip(self.lines[index + 1 : index + 1 + len(rows)], rows, strict=True):
            if line and not is_rule(line):
                self.add("row", offset, offset + len(line), offset, (), cells, self.lines[index][1])
        self.lead_in = ""

    def _list_item(self, index: int, bullet: re.Match[str]) -> int:
        start, indent = self.lines[index][0] + bullet.end(), len(bullet[1].expandtabs(4))
        end, after = self._block_end(index)
        self.parents = [parent for parent in self.parents if parent[0] < indent]
        item = self.parents[0][1] if self.parents else start
        under = tuple(parent[2] for parent in self.parents)
        self.parents.append((indent, start, plain(self.text[start : min(end, start + 2000)])))
        self.add("prose", start, end, item, under)
        return after

    def _paragraph(self, index: int) -> int:
        start, (end, after) = self.lines[index][0], self._block_end(index)
        self.parents = []
        words = plain(self.text[start : min(end, start + 2000)])
        introduces = words.endswith(":") or (len(words) <= _LONGEST_HEADING and bool(_BULLET.match(self._line(after))))
        if introduces:
            self.lead_in = ""
        self.add("prose", start, end, start)
        if introduces or not self._line(after):
            self.lead_in = words if introduces else ""
        return after

    def _block_end(self, index: int) -> tuple[int, int]:
        """Joins lines that were wrapped in mid-sentence."""
        while (below := self._line(index + 1)) and not _CLOSED.search(line := self._line(index)):
            wrapped = below.lstrip()[0].islower() or len(line.encode()) >= 60
            if not wrapped or _BULLET.match(below) or _ATX.match(below) or re.search(r"^\s*<|\||^\W+$", below):
                break
            if re.match(r"[^:：]{1,30}[:：]", below) and re.search(r"[:：]", line):
                break  # "key: value" lines
            if not self.has_marks and not below.lstrip()[0].islower() and not 60 <= len(line.encode()) <= 125:
                break
            if re.match(r"\S+/\S+|\d{4}-\d\d-\d\d ", below):
                break  # a listing of repositories, files or dates
            index += 1
        return self.lines[index][0] + len(self._line(index)), index + 1

    def _context(self) -> tuple[str, ...]:
        return tuple(filter(None, (*(heading[2] for heading in self.headings), self.lead_in)))

    def _sections(self) -> tuple[int, ...]:
        return tuple(heading[1] for heading in self.headings if heading[1] >= 0)

    def add(
        self,
        kind: Kind,
        start: int,
        end: int,
        item: int,
        under: tuple[str, ...] = (),
        cells: Row = (),
        header: str = "",
    ) -> None:
        raw, headings = self.text[start:end], self._context() + under
        found = links(raw)
        if found and kind == "prose":
            unlinked = plain(raw[: found[0].start()] + raw[found[0].end() :])
            if not re.search(r"[^\W\d_]", unlinked):
                if found[0]["url"].startswith("#"):
                    return
                kind = "prose" if raw.startswith("**") else "citation"
        # "Latency: 40 ms" says something new under each heading. A long paragraph does not.
        words = " ".join(raw.split())
        key = (words,) if len(words.encode()) > 120 and kind == "prose" else (words, *headings, header)
        if key not in self.seen:
            self.seen.add(key)
            in_list = bool(self.parents)
            self.passages.append(Passage(kind, start, end, headings, self._sections(), item, cells, in_list, header))
