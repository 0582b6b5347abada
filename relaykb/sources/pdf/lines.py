"""The words and lines of a page, in the order in which they are drawn. Lengths are in points, and `y` runs down."""

import ctypes
import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median_high
from typing import Any, NamedTuple

from pypdfium2 import raw  # type: ignore[import-untyped]

from relaykb.text.superscripts import ORDINAL_ENDINGS

UNREADABLE = "\ufffd"
CHINESE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
APART = 0.7
"""In ems. Words that are so far apart may be of two columns or two cells."""

# PDFium gives U+0002 for a hyphen at a line's end. Some fonts give Chinese characters as their radicals.
_MEANT = {"\x02": "-", "\uf0b7": "•"} | {
    chr(code): unicodedata.normalize("NFKC", chr(code)) for code in [*range(0xFB00, 0xFB07), *range(0x2F00, 0x2FD6)]
}
_RAISED = str.maketrans("0123456789-−–+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Word(NamedTuple):
    text: str
    left: float
    right: float
    y: float
    """Of its baseline."""
    size: float


@dataclass(frozen=True)
class PrintedLine:
    words: Sequence[Word]

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def size(self) -> float:
        return round(median_high(word.size for word in self.words for _ in word.text), 1)

    @cached_property
    def y(self) -> float:
        return median_high(word.y for word in self.words for _ in word.text)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @cached_property
    def is_wordy(self) -> bool:
        """As a line of prose is, and a cell or a label is not."""
        return sum(word.text[:2].isalpha() for word in self.words) >= 3 or len(CHINESE.findall(self.text)) >= 8

    @cached_property
    def cells(self) -> list["PrintedLine"]:
        cuts = [at for at, (a, b) in enumerate(pairwise(self.words), 1) if b.left - a.right > APART * self.size]
        return [PrintedLine(self.words[low:high]) for low, high in pairwise([0, *cuts, len(self.words)])]


class _Glyph(NamedTuple):
    text: str
    left: float
    right: float
    y: float
    size: float
    is_spaced: bool
    is_raised: bool = False
    """By its shape, as a font's own superscripts are."""


def read_lines(page: Any) -> tuple[list[PrintedLine], list[PrintedLine]]:
    """Those that run as most of the page does, and those that are turned, such as a stamp in the margin."""
    by_angle = defaultdict(list)
    with closing(page), closing(page.get_textpage()) as text:
        for angle, glyph in _glyphs(text.raw):
            by_angle[angle].append(glyph)
    upright, *turned = sorted(by_angle.values(), key=len, reverse=True) or [[]]
    return _lines(upright), [line for glyphs in turned for line in _lines(glyphs)]


def usual_size(lines: Sequence[PrintedLine]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def run_on(lines: Sequence[PrintedLine]) -> bool:
    """Whether sentences go on from one of these lines to the next. Chinese has no capitals to tell by."""
    broken = [
        a.text[-1] not in ".。；;" and (b.text[0].islower() or bool(re.search("[，。]", a.text + b.text)))
        for a, b in pairwise(lines)
    ]
    return 4 * sum(broken) >= len(lines)


def _glyphs(text: Any) -> Iterator[tuple[int, _Glyph]]:
    """Each with its angle, and placed as if the page were turned to read it."""
    box, matrix, is_spaced = raw.FS_RECTF(), raw.FS_MATRIX(), False
    x, y, bottom, unused = (ctypes.c_double() for _ in range(4))
    for index in range(raw.FPDFText_CountChars(text)):
        char = chr(min(raw.FPDFText_GetUnicode(text, index), 0x10FFFF))
        if char.isspace():
            is_spaced = True
            continue
        char = _MEANT.get(char, char)
        if _is_a_guess(text, index) or unicodedata.category(char[0]) in ("Cc", "Co"):
            char = UNREADABLE
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetLooseCharBox(text, index, box)
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        scale = raw.FPDFText_GetFontSize(text, index)
        angle = round(math.degrees(math.atan2(matrix.b * scale, matrix.a * scale)) / 15) * 15 % 360
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        left = x.value * cos + y.value * sin
        right = max(box.left * cos, box.right * cos) + max(box.bottom * sin, box.top * sin)
        size, is_raised = abs(scale) * math.hypot(matrix.c, matrix.d), False
        if size < 2:  # A bitmap font keeps its scale to itself.
            size = max(box.top - box.bottom, 2)
        if char.isdigit() and char.isascii() and not angle:
            raw.FPDFText_GetCharBox(text, index, unused, unused, bottom, unused)
            is_raised = bottom.value - y.value > size / 5
        yield angle, _Glyph(char, left, right, x.value * sin - y.value * cos, size, is_spaced, is_raised)
        is_spaced = False


def _is_a_guess(text: Any, index: int) -> bool:
    """For want of a letter PDFium gives the glyph's code, which may well look like a digit.

    TeX's bitmap fonts, which have no name, say nothing of their letters either, but their codes are ASCII.
    """
    return (
        bool(raw.FPDFText_HasUnicodeMapError(text, index)) and raw.FPDFText_GetFontInfo(text, index, None, 0, None) > 1
    )


def _lines(glyphs: Sequence[_Glyph]) -> list[PrintedLine]:
    lines: list[list[list[_Glyph]]] = []
    for last, glyph in pairwise([*glyphs[:1], *glyphs]):
        first, gap = lines[-1][-1][0] if lines else glyph, glyph.left - last.right
        size = max(first.size, glyph.size)
        if not lines or abs(glyph.y - first.y) > 0.6 * size or gap < -1.5 * size:
            lines.append([[glyph]])
        elif _starts_a_word(first, last, glyph):
            lines[-1].append([glyph])
        else:
            lines[-1][-1].append(glyph)
    return [PrintedLine([_word(word) for word in line]) for line in lines]


def _starts_a_word(first: _Glyph, last: _Glyph, glyph: _Glyph) -> bool:
    size, gap = max(first.size, glyph.size), glyph.left - last.right
    # PDFium may take the step up to a superscript for a space or a new line.
    is_spaced = glyph.is_spaced and (gap > size / 8 or abs(glyph.y - last.y) < size / 8)
    follows_a_mark = glyph.size > first.size and abs(glyph.y - first.y) > size / 8
    return is_spaced or follows_a_mark or gap > 0.3 * size


def _word(glyphs: Sequence[_Glyph]) -> Word:
    first, text = glyphs[0], ""

    def level(glyph: _Glyph) -> int:
        rise = (first.y - glyph.y) / first.size
        return 1 if glyph.is_raised or rise > 0.2 else -1 if rise < -0.08 and glyph.size < 0.9 * first.size else 0

    for height, run in groupby(glyphs, level):
        part = "".join(glyph.text for glyph in run)
        text += _raised(text, part) if height > 0 else _lowered(text, part) if height < 0 else part
    # A font may raise an exponent's sign by its shape too.
    text = re.sub(r"(?<=\d)[-−](?=[⁰¹²³⁴-⁹])", "⁻", text)
    # PDFium gives a character beyond the first plane in two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return Word(text, first.left, glyphs[-1].right, first.y, first.size)


def _raised(before: str, part: str) -> str:
    """Unmarked, a power or a footnote's mark would become the last digit of the number before it."""
    if not before or part in ORDINAL_ENDINGS or not any(map(str.isalnum, part)):
        return part
    if re.search(r"\d[-−]?$", before) and re.fullmatch(r"[-−–+]?\d+[,.]?", part):
        return part.translate(_RAISED)
    return f"<sup>{part}</sup>"


def _lowered(before: str, part: str) -> str:
    return part.translate(_LOWERED) if before[-1:].isdigit() else part
