"""Every line that heads a part of a note, with marks or without, and which part it ends."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from relaykb.agents.coordinator.audits.numerals import value_of
from relaykb.agents.coordinator.audits.outline import Block, Outline, Section
from relaykb.text.bookkeeping import NUMERALS, SERIES_LABELS, SERIES_SUFFIXES
from relaykb.text.markup import plain
from relaykb.text.patterns import HAN, any_of, width
from relaykb.text.rubrics import SAYS_NOTHING, is_section_name

_NUMERAL = rf"(?:\d{{1,2}}|{any_of(NUMERALS)})"
_NUMBERED = tuple(
    re.compile(rf"[^\w(]{{0,4}}(?P<before>{before})(?P<number>{number})(?P<after>{after})")
    for before, number, after in (
        ("", r"\d{1,2}(?:\.\d{1,2}){1,3}", rf"(?=\.? [^a-z\d]|[{HAN}])"),
        (r"\(?", _NUMERAL, r"[、)]|\.(?!\d)"),
        (rf"(?i:{any_of(SERIES_LABELS)}) ?", _NUMERAL, rf" ?{any_of(SERIES_SUFFIXES)}|[a-z]?(?= ?[:.·—–-]| [^a-z]|$)"),
        ("", r"[IVX]{1,4}", r"\. "),
        ("", r"[A-H]", r"\. "),
        (rf"[A-Z]|[A-Z][a-z]+ #?|[{HAN}]{{2,12}} ?#?", r"\d{1,2}", r"[a-z]?(?= ?[:·](?!\d))"),
    )
)
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_BOLD = re.compile(r"[^\w*]{0,4}(\*\*|__)(?:(?!\1).)+\1[:：]?")
_UNDERLINE = re.compile(r"[ \t]*\n(={3,}|-{3,})[ \t]*(?:\n|$)")
_WIDEST_LABEL = 40
_WIDEST_HEADING = 400


@dataclass(eq=False)
class Heading:
    kind: Literal["marked", "numbered", "listed", "bold", "named"]
    """`listed`: numbered as a list's items are. `named`: a plain line that only its words show to be a heading."""
    block: Block
    section: Section
    title: str
    style: str
    """What it shares with the headings of its level."""
    number: tuple[int, ...] = ()
    level: int = 0
    """Of a marked one."""
    ends: list["Heading"] = field(default_factory=list)
    """The open headings that it closes, outermost first."""
    is_empty: bool = False

    @property
    def is_leaf(self) -> bool:
        """Nothing shows the level of such a heading, so it is taken to be the lowest."""
        return self.kind in ("bold", "named")


@lru_cache(maxsize=1)
def headings_of(outline: Outline) -> dict[Block, Heading]:
    """In order. One without marks may yet be an item of a list, which only its peers can show."""
    found = [heading for section, block in outline.blocks() if (heading := _heading(section, block))]
    # A line that only looks numbered, such as "2.5 Million Users", stands in no series.
    numbers = Counter((h.style, h.number) for h in found)
    headings = {h.block: h for h in found if h.kind == "marked" or h.is_leaf or _is_in_series(h, numbers)}
    stack: list[Heading] = []
    last: Heading | None = None
    for _, block in outline.blocks():
        if heading := headings.get(block):
            kept = next((at for at, above in enumerate(stack) if _ends(heading, above)), len(stack))
            heading.ends, stack = stack[kept:], [*(above for above in stack[:kept] if not above.is_leaf), heading]
            if last:
                last.is_empty = last in heading.ends
        last = heading
    if last:
        last.is_empty = not outline.footnotes
    return headings


def _is_in_series(heading: Heading, numbers: Counter[tuple[str, tuple[int, ...]]]) -> bool:
    *prefix, own = heading.number
    return own == 1 or any(numbers[heading.style, (*prefix, own + step)] for step in (-2, -1, 1, 2))


def _ends(new: Heading, above: Heading) -> bool:
    if new.kind == "marked":
        return above.kind != "marked" or above.level >= new.level
    # A number that starts again opens a series inside the other.
    return new.style == above.style and new.number >= above.number and (new.is_leaf or new.number != (1,))


def _heading(section: Section, block: Block) -> Heading | None:
    if block.kind not in ("heading", "prose", "item"):
        return None
    line = block.source[block.source.rfind("\n", 0, block.start) + 1 : block.end]
    if block.kind == "heading":
        hashes, underline = re.match(r"[ >]*(#{1,6})[ \t]", line), _UNDERLINE.match(block.source, block.end)
        if level := len(hashes[1]) if hashes else 1 + underline[1].startswith("-") if underline else 0:
            return Heading("marked", block, section, section.title, "#", _number(section.title)[1], level)
    if block.indent or "\n" in line or len(line) > _WIDEST_HEADING or (block.kind == "item" and block.number is None):
        return None
    title, is_bold = plain(line), bool(_BOLD.fullmatch(block.raw))
    style, number = _number(title)
    if number:
        is_listed = block.kind == "item" and not is_bold
        return Heading("listed" if is_listed else "numbered", block, section, title, style, number)
    if width(title) > _WIDEST_LABEL or re.search(r"[:.。!！].|[.。!！]$", title) or SAYS_NOTHING.match(title):
        return None
    if is_bold:
        return Heading("bold", block, section, title, "bold")
    is_named = block.after_blank and not title.endswith(":") and is_section_name(title)
    return Heading("named", block, section, title, "named") if is_named else None


def _number(title: str) -> tuple[str, tuple[int, ...]]:
    """Its style of numbering, and its number."""
    found = next(filter(None, (pattern.match(title) for pattern in _NUMBERED)), None)
    if not found:
        return "", ()
    written = found["number"]
    number: tuple[int, ...]
    if written in _ROMAN:
        digits, number = "I", (_ROMAN.index(written) + 1,)
    elif len(written) == 1 and "A" <= written <= "Z":
        digits, number = "A", (ord(written) - ord("A") + 1,)
    else:
        number = tuple(map(value_of, written.split(".")))
        digits = "1" * len(number) if written[0].isdecimal() else "one"
    return f"{found['before'].strip().lower()}{digits}{re.sub('[a-z]', 'a', found['after'].strip())}", number
