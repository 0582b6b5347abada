"""A note as its reader sees it: every heading, item, row and paragraph, in the writer's own words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Literal

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.schemas.claims import LONGEST_QUOTE, Evidence, Note
from relaykb.schemas.flags import Flag, Severity
from relaykb.text.bookkeeping import CITING_LABELS
from relaykb.text.comments import Comments
from relaykb.text.dates import front_matter
from relaykb.text.fences import code_lines
from relaykb.text.lexicon import HEADING_LABELS
from relaykb.text.markup import Plain, plain, strip_marks
from relaykb.text.passages import Passage, cut_passages
from relaykb.text.patterns import any_of
from relaykb.text.sentences import sentence_spans
from relaykb.text.tables import Row, is_rule

MASK = "□"
_MARGIN = re.compile(
    r"(?: {0,3}> ?)*(?P<indent>[ \t]*)"
    r"(?P<marker>[-*+•·▪][ \t]+|[(（]?(?P<number>\d{1,3})(?:[.)][ \t]+|[、）]|\.(?![ -~])))?"
)
_FOOTNOTE = re.compile(r"\[\^(\w{1,20})\]:")
_INVISIBLE = re.compile(
    r"\s*(?:=+|(?:[*_—─━-] ?){3,}|<a (?:id|name)=[^<>]*></a>|(?:<[bh]r ?/?>|&nbsp;|[\u200b\ufeff])+|[-*+•·▪]|)"
)
_QUOTATION = re.compile(r"“(?:[^“”]++|“[^“”]*+”)*+”?|「[^「」]*+」|《[^《》]*+》|\"[^\"]*+\"")
# Its label shows it to be a heading, even where it is too long for a passage's.
_LABELLED_HEADING = re.compile(rf"{any_of(HEADING_LABELS)} ?\d{{1,3}} ?[:：·][^。]{{1,400}}(?<![.:：])", re.IGNORECASE)
FLAT_HEADER = re.compile(r"[^\s\d:,，.。、]{1,20}(?: [^\s\d:,，.。]{1,20}){1,11}")
_CITING = re.compile(rf"\W{{0,4}}{any_of(CITING_LABELS)} ?(?::|$)", re.IGNORECASE)


@dataclass(eq=False)
class Block:
    kind: Literal["heading", "item", "header", "row", "prose", "code"]
    start: int
    end: int
    source: str = field(repr=False)
    after_blank: bool = False
    indent: int = 0
    number: int | None = None
    """That of a numbered list's item."""
    cells: Row = ()

    @property
    def raw(self) -> str:
        return self.source[self.start : self.end]

    @cached_property
    def words(self) -> Plain:
        return strip_marks(self.source, self.start, self.start if self.kind == "code" else self.end)

    @cached_property
    def text(self) -> str:
        """Its words with quotations masked, since their faults are somebody else's."""
        return _QUOTATION.sub(lambda found: MASK * len(found[0]), self.words.text)

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return sentence_spans(self.text)

    @property
    def is_citing(self) -> bool:
        return bool(_CITING.match(self.text))

    @property
    def opens_citations(self) -> bool:
        """Whether it is a bare "Sources:", above the list of them."""
        return bool(_CITING.fullmatch(self.text))


@dataclass(eq=False)
class Section:
    """A heading and the blocks up to the next one. What precedes the first heading has none."""

    heading: Block | None
    parent: "Section | None" = None
    body: list[Block] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)

    @cached_property
    def title(self) -> str:
        return self.heading.words.text[:120].strip() if self.heading else ""

    @property
    def depth(self) -> int:
        return self.parent.depth + 1 if self.parent else 0

    @property
    def blocks(self) -> list[Block]:
        return [self.heading, *self.body] if self.heading else self.body


class Outline:
    """Passages leave out repeats, code and tables of contents, all of which an audit must count."""

    def __init__(self, note: Note) -> None:
        self.note = note
        self.has_marks = bool(re.search(r"^#{1,6} ", note.text, re.MULTILINE))
        self.footnotes: dict[str, str] = {}
        self.sections = [Section(None)]
        passages = {note.text.rfind("\n", 0, passage.start) + 1: passage for passage in cut_passages(note.text)}
        self._headed: dict[int, Section] = {}
        self._passage_end = 0
        after_blank = True
        for offset, line, is_code in _lines(note.text):
            if is_code:
                self.sections[-1].body.append(Block("code", offset, offset + len(line), note.text))
            elif footnote := _FOOTNOTE.match(line):
                self.footnotes[footnote[1]] = line[footnote.end() :]
            elif line.strip("> ") and not is_rule(line) and not _INVISIBLE.fullmatch(line):
                self._read(offset, line, passages.get(offset), after_blank)
            after_blank = not line.strip("> ")

    def blocks(self) -> Iterator[tuple[Section, Block]]:
        return ((section, block) for section in self.sections for block in section.blocks)

    def quote(self, block: Block, start: int = 0, end: int | None = None) -> Evidence:
        """The evidence for `block.text[start:end]`."""
        low, high = block.words.source_span(start, len(block.text) if end is None else end)
        return self.note.evidence(low, min(high, low + LONGEST_QUOTE))

    def flag(self, cause: str, severity: Severity, section: Section, *passages: Evidence, **details: str | int) -> Flag:
        about = (self.note.path, cause, section.title, plain(passages[0].quote), *details.values())
        return raise_flag(cause, about, severity, sides=(), passages=passages, **details)

    def _read(self, offset: int, line: str, passage: Passage | None, after_blank: bool) -> None:
        margin, body = _MARGIN.match(line), self.sections[-1].body
        assert margin
        block = Block("prose", offset + margin.end(), offset + len(line), self.note.text, after_blank)
        block.indent = len(margin["indent"].expandtabs(4))
        above = body[-1] if body and not after_blank else None
        if passage and passage.kind == "heading" and (self.has_marks or self._is_heading(block, margin)):
            parents = (self._headed[start] for start in reversed(passage.sections[:-1]) if start in self._headed)
            self._open(replace(block, start=passage.start), next(parents, None))
        elif not self.has_marks and after_blank and _LABELLED_HEADING.fullmatch(line):
            current = self.sections[-1]
            self._open(block, current.parent if _LABELLED_HEADING.match(current.title) else current)
        elif margin["marker"]:
            body.append(replace(block, kind="item", number=int(margin["number"]) if margin["number"] else None))
        elif above and ((passage and passage.kind == "row") or (above.kind == "row" and "|" in line)):
            above.kind = "row" if above.kind == "row" else "header"
            body.append(replace(block, kind="row", cells=passage.cells if passage else ()))
        elif above and offset < self._passage_end:
            above.end = block.end
        else:
            body.append(block)
        self._passage_end = passage.end if passage else self._passage_end

    def _is_heading(self, block: Block, margin: re.Match[str]) -> bool:
        """Without marks, a short line under a lead-in or a heading is more likely a table's header or an item."""
        section = self.sections[-1]
        is_announced = ":" in section.body[-1].text if section.body else section.parent is not None
        is_above_text = self.note.text[block.end + 1 : block.end + 2].strip() != ""
        return not margin["marker"] and not (is_announced and is_above_text and FLAT_HEADER.fullmatch(block.text))

    def _open(self, block: Block, parent: Section | None) -> None:
        section = self._headed[block.start] = Section(replace(block, kind="heading"), parent)
        self.sections.append(section)
        if parent:
            parent.children.append(section)


def _lines(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each line of the body, with its offset and whether it is code. Comments are blanked."""
    start = front_matter(text)[1]
    body = text[start:].split("\n")
    offsets = accumulate((len(line) + 1 for line in body), initial=start)
    lines = list(zip(offsets, body, code_lines(body), strict=False))
    comments = Comments([(offset, line) for offset, line, is_code in lines if not is_code])
    for offset, line, is_code in lines:
        low, words = next(comments.outside([(offset, line.rstrip())]), (offset, ""))
        yield offset, " " * (low - offset) + words, is_code
