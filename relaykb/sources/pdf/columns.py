"""Puts columns one after the other.

Most programs draw a page in the order in which it is read, and that order also keeps a table's rows whole. So it is
changed only where it goes back and forth between two columns of prose.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from relaykb.sources.pdf.lines import APART, PrintedLine, run_on


def in_reading_order(page: list[PrintedLine]) -> list[PrintedLine]:
    starts = Counter(round(cell.left) for line in page for cell in line.cells if cell.is_wordy)
    for start in sorted(start for start, count in starts.items() if count + starts[start + 1] > 1):
        page = [line for band in _bands(page, start - 1) for line in _by_column(band, start - 1)]
    return page


def _bands(page: Sequence[PrintedLine], edge: float) -> Iterator[list[PrintedLine]]:
    """Parted by what runs across the edge, such as a title, and by empty space across the page."""
    usual = median([b.y - a.y for a, b in pairwise(page) if b.y - a.y > a.size / 2] or [0])
    for _, run in groupby(page, lambda line: _crosses(line, edge)):
        lines = list(run)
        cuts = [at for at, (a, b) in enumerate(pairwise(lines), 1) if b.y - a.y > 2.5 * max(usual, a.size)]
        yield from (lines[low:high] for low, high in pairwise([0, *cuts, len(lines)]))


def _crosses(line: PrintedLine, edge: float) -> bool:
    return any(word.left < edge and word.right > edge + 1 - APART * line.size for word in line.words)


def _by_column(band: list[PrintedLine], edge: float) -> list[PrintedLine]:
    if _crosses(band[0], edge):
        return band
    parts = [
        (is_right, PrintedLine(list(words)))
        for line in band
        for is_right, words in groupby(line.words, lambda w: w.left >= edge)
    ]
    left, right = ([line for is_right, line in parts if is_right == side] for side in (False, True))
    turns = [at for at, (a, b) in enumerate(pairwise(parts)) if a[0] != b[0]]
    meeting = [parts[at] for at in sorted({*turns, *(at + 1 for at in turns)})]
    is_prose = all(_is_prose([line for is_right, line in meeting if is_right == side]) for side in (False, True))
    # A table with prose in its cells is drawn cell by cell, and so turns less often.
    return left + right if is_prose and len(turns) > min(len(left), len(right)) else band


def _is_prose(lines: Sequence[PrintedLine]) -> bool:
    wordy = [line for line in lines if any(cell.is_wordy for cell in line.cells)]
    return 2 * len(wordy) > max(len(lines), 2) and run_on(lines)
