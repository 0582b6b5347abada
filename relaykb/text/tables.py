"""Reads tables, with their Markdown marks or without, so that a cell keeps its row and column names."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from relaykb.text import lexicon
from relaykb.text.markup import plain
from relaykb.text.quantities import find_quantities


@dataclass(frozen=True)
class Cell:
    column: str
    start: int
    end: int


Line = tuple[int, str]
"""A line's offset in the note, and its text."""
Row = tuple[Cell, ...]

_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_FLAT_HEADER_CELL = re.compile(r"[^\s(（]+(?: ?[(（][^()（）]*[)）])?")
_LONGEST_FLAT_LINE = 200


def read_table(lines: Sequence[Line], first: int) -> list[Row] | None:
    """One row for each line below the header at `first`; None if no table starts there.

    The rule under the header, and a row that cannot be matched to the columns, have no cells.
    """
    header = lines[first][1]
    for separator in "|\t":
        if separator in header.strip() and (rows := _separated(lines, first, separator)):
            return rows
    return _flat(lines, first)


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line))


def _separated(lines: Sequence[Line], first: int, separator: str) -> list[Row] | None:
    rows: list[Row] = []
    columns = [plain(lines[first][1][low:high]) for low, high in _cell_spans(lines[first][1], separator)]
    for index in range(first + 1, len(lines)):
        offset, line = lines[index]
        if rows and not line and separator == "\t" and _goes_on(lines[index + 1 : index + 2], len(columns)):
            rows.append(())
            continue
        if separator not in line:
            break
        spans = _cell_spans(line, separator)
        # The tabs of empty cells at a line's end have gone with its other blanks.
        fits = len(spans) == len(columns) or (separator == "\t" and len(spans) < len(columns))
        if not rows and not is_rule(line) and (not fits or any(map(find_quantities, columns))):
            return None
        if not any(rows) and (units := _units(line, spans)):
            columns = [
                f"{name} ({units[at]})" if at in units and "(" not in name else name for at, name in enumerate(columns)
            ]
        if is_rule(line):
            # Text that ran into the header when the marks were lost comes before the first column.
            columns = columns[-len(spans) :]
            spans = []
        rows.append(tuple(Cell(name, offset + s[0], offset + s[1]) for name, s in zip(columns, spans, strict=False)))
    return rows or None


def _goes_on(below: Sequence[Line], width: int) -> bool:
    """Whether a blank line is a spreadsheet's empty row: figures follow, and not the header of another table."""
    return any(line.count("\t") == width - 1 and re.search(r"\t[^\w\t]{0,2}\d", line) for _, line in below)


def _units(line: str, spans: Sequence[tuple[int, int]]) -> dict[int, str]:
    """By column, if the row holds nothing but units."""
    filled = {at: words for at, (low, high) in enumerate(spans) if (words := line[low:high].strip(" ()[]"))}
    return filled if all(words in lexicon.UNITS for words in filled.values()) else {}


def _cell_spans(line: str, separator: str) -> list[tuple[int, int]]:
    cuts = [-1, *(found.start() for found in re.finditer(rf"(?<!\\){re.escape(separator)}", line)), len(line)]
    spans = [(low + 1, high) for low, high in pairwise(cuts)]
    if separator == "|":
        return spans[line.lstrip().startswith("|") : len(spans) - line.rstrip().endswith("|")]
    # A spreadsheet may put any cell in quotes.
    return [(low + 1, high - 1) if re.fullmatch(r'".*"', line[low:high]) else (low, high) for low, high in spans]


def _flat(lines: Sequence[Line], first: int) -> list[Row] | None:
    """A table whose cells are parted by spaces alone: a label, then a run of figures."""
    header = lines[first][1]
    columns = _FLAT_HEADER_CELL.findall(header) if _could_be_flat(header) else []
    if len(columns) < 2 or re.search(r"[:：,，]", header) or any(re.match(r"[\d~$]", column) for column in columns):
        return None
    runs: list[list[tuple[int, int]]] = []
    for index in range(first + 1, len(lines)):
        run = _label_and_figures(*lines[index], len(columns) - 1) if _could_be_flat(lines[index][1]) else None
        if run is None or (not runs and not run):
            break
        runs.append(run)
    widths = Counter(len(run) for run in runs if run).most_common(1)
    if not widths or widths[0][1] < max(2, len(runs) / 2) or widths[0][0] > len(columns):
        return None
    width = widths[0][0]
    return [
        tuple(Cell(plain(name), *span) for name, span in zip(columns, run, strict=False)) if len(run) == width else ()
        for run in runs
    ]


def _could_be_flat(line: str) -> bool:
    """Its cells are cut by their figures, which would take those out of the marks that strike or raise them."""
    is_prose = re.search(r"^\s*(?:[-*•>#]|\d+[.)] )|[.。:：]\s*$|~~|</\w|\[\^", line[: _LONGEST_FLAT_LINE * 2])
    return 0 < len(line.strip()) <= _LONGEST_FLAT_LINE and not is_prose


def _label_and_figures(offset: int, line: str, most: int) -> list[tuple[int, int]]:
    figures = [q for q in find_quantities(line, in_cell=True) if q.start > 0]
    sure = find_quantities(line)
    if len(figures) > most or (
        sure and figures and figures[0] not in sure and re.fullmatch(r"\d\.\d", figures[0].written)
    ):
        figures = figures[1:]  # a version, as in "Quill 2.1 9,840"
    if not figures or not re.fullmatch(r"[^(（·]*(?:[(（][^()（）]*[)）])? [~≈]?", line[: figures[0].start]):
        return []
    spans = [(offset, offset + len(line[: figures[0].start].rstrip(" ~≈")))]
    for figure in figures:
        if line[spans[-1][1] - offset : figure.start].strip(" ~≈"):
            break
        spans.append((offset + figure.start, offset + figure.end))
    return spans
