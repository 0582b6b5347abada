"""What stands around a page's text. Left in, it would land in the middle of a sentence, and be read as figures."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from relaykb.sources.pdf.lines import PrintedLine, Word, run_on, usual_size

Page = list[PrintedLine]

_DEEPEST = 3
"""So many rows a header or a footer may have."""
_ALIGNED = 2.5
_PAGE_NUMBER = re.compile(
    r"[-–—·|\[( ]*(?:(?:page|p\.|seite|第) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?页)?"
    r"(?:[ ,，/]*(?:of|/|von|共) ?\d{1,4}(?: ?页)?)?[-–—·|\]) ]*",
    re.IGNORECASE,
)


def without_running_heads(pages: Sequence[Page]) -> list[Page]:
    """Headers, footers and page numbers."""
    size = usual_size([line for page in pages for line in page])
    for side in (1, -1) * _DEEPEST:
        edges = [_Edge(page, number, side, size) for number, page in enumerate(pages, 1)]
        recurs = [
            any(edge.recurs(edges[other], other - at) for other in range(max(at - 2, 0), min(at + 3, len(edges))))
            for at, edge in enumerate(edges)
        ]
        pages = [
            [line for line in page if line not in edge.row] if edge.is_running(edges, recurs) else page
            for page, edge in zip(pages, edges, strict=True)
        ]
    return list(pages)


class _Edge:
    """The first or the last row of a page."""

    def __init__(self, page: Page, number: int, side: int, size: float) -> None:
        rows: list[list[PrintedLine]] = []
        for line in sorted(page, key=lambda line: side * line.y):
            if not rows or abs(line.y - rows[-1][0].y) > _ALIGNED:
                rows.append([])
            rows[-1].append(line)
        self.row = rows[0] if rows[1:] else []
        self.y = rows[0][0].y if rows else 0
        self.cells = [cell for line in self.row for cell in line.cells]
        steps = [abs(one[0].y - other[0].y) for one, other in pairwise(rows)]
        usual = min(median(steps[1:] or [size]), 2.2 * size)
        self.is_apart = bool(steps) and steps[0] > 1.3 * usual
        self.is_near_a_gap = any(step > 1.3 * usual for step in steps[:_DEEPEST])
        # Beside other cells, a bare number may well be a figure.
        self.has_page_number = any(
            _PAGE_NUMBER.fullmatch(cell.text) and (len(self.cells) == 1 or _names_page(cell.text, number))
            for cell in self.cells
        )
        # A slide's title and a table's head also come again, page after page.
        is_title = any(line.size > 1.25 * size for line in self.row)
        widths = {sum(len(line.cells) for line in row) for row in rows[:3]}
        self.is_text = not self.row or is_title or (len(widths) == 1 and len(self.cells) > 1 and not self.is_apart)

    def recurs(self, other: "_Edge", pages_on: int) -> bool:
        """Word for word, or with a number that counts the pages. Any other number that differs is a figure."""
        if not pages_on or abs(self.y - other.y) > _ALIGNED or not self.cells:
            return False
        is_same = [cell.text for cell in self.cells] == [cell.text for cell in other.cells]
        return is_same or any(_counts_on(a.text, b.text, pages_on) for a in self.cells for b in other.cells)

    def is_running(self, edges: Sequence["_Edge"], recurs: Sequence[bool]) -> bool:
        """It need not recur itself where most at its height do, as when it names the chapter."""
        if self.is_text:
            return False
        level = [again for edge, again in zip(edges, recurs, strict=True) if abs(edge.y - self.y) <= _ALIGNED]
        if self.is_apart and self.has_page_number:
            return True
        is_usual = 2 * sum(level) > len(level)
        return is_usual and (self.is_apart or (recurs[edges.index(self)] and (self.is_near_a_gap or all(level))))


def _names_page(text: str, number: int) -> bool:
    return re.findall(r"\d+", text)[:1] == [str(number)] and (number > 1 or not text.isdigit())


def _counts_on(text: str, other: str, pages_on: int) -> bool:
    ours, theirs = (re.split(r"(\d{1,6})", one) for one in (text, other))
    if ours[::2] != theirs[::2]:
        return False
    return {int(b) - int(a) for a, b in zip(ours[1::2], theirs[1::2], strict=True)} - {0} == {pages_on}


def without_line_numbers(pages: Sequence[Page]) -> list[Page]:
    """Where one page has them beside its prose, the numbers at that place on the others are line numbers too."""
    stacks = [list(_stacks(page)) for page in pages]
    places = [s[0] for page, some in zip(pages, stacks, strict=True) for s in some if _numbers_lines(s, page)]
    kept = []
    for page, some in zip(pages, stacks, strict=True):
        numbers = {word for stack in some if any(_overlap(stack[0], place) for place in places) for word in stack}
        kept.append([PrintedLine(words) for line in page if (words := [w for w in line.words if w not in numbers])])
    return kept


def _stacks(page: Page) -> Iterator[list[Word]]:
    """Whole numbers that rise down the page, with no other word between them."""
    words = sorted((word for line in page for word in line.words), key=lambda word: word.y)
    outer = {word for line in page for cell in line.cells for word in (cell.words[0], cell.words[-1])}
    numbers = dict.fromkeys(word for word in words if word in outer and re.fullmatch(r"[0-9]{1,5}", word.text))
    for first in list(numbers):
        if first not in numbers:
            continue
        stack: list[Word] = []
        for word in (word for word in words if word.y >= first.y and _overlap(word, first)):
            if word not in numbers or (stack and int(word.text) <= int(stack[-1].text)):
                break
            stack.append(word)
            del numbers[word]
        # Beside a page's text, and not within its width, as a list or a table is.
        if stack and 4 * sum(_overlap(word, first) for word in words) <= 5 * len(stack) + 8:
            yield stack


def _numbers_lines(stack: Sequence[Word], page: Page) -> bool:
    """They count the lines of prose. Ranks stand beside cells, and the numbers of a list beside new sentences."""
    steps = [(int(b.text) - int(a.text), b.y - a.y) for a, b in pairwise(stack)]
    if not steps or 1900 < int(stack[0].text) < 2100:
        return False
    [(step, count)] = Counter(step for step, _ in steps).most_common(1)
    cells = [
        PrintedLine(words) for line in page for c in line.cells if (words := [w for w in c.words if w not in stack])
    ]
    beside = [
        min(level, key=lambda cell: min(abs(cell.left - number.right), abs(cell.right - number.left)))
        for number in stack
        if (level := [cell for cell in cells if abs(cell.y - number.y) < cell.size])
    ]
    prose = [cell for cell in beside if cell.is_wordy]
    if step not in (1, 2, 3, 4, 5, 10) or 2 * count <= len(steps) or 2 * len(prose) <= max(len(beside), 2):
        return False
    is_a_line_apart = 0.8 < median(down for _, down in steps) / step / usual_size(prose) < 4
    return is_a_line_apart and (step > 1 or run_on(prose))


def _overlap(word: Word, other: Word) -> bool:
    return word.left < other.right and other.left < word.right
