"""Tells a spreadsheet's export that would be misread if it were taken for text."""

import csv
import re
from contextlib import suppress

_SAMPLE = 20_000
_A_VALUE = re.compile(r"[^\w\s]{0,2}\d[\d.,]* ?[^\d\s]{0,6}")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_QUOTED_CELL = re.compile(r'(?:^|(?<=\t))"(?:[^"]|""){0,2000}+"(?=\t|$)', re.MULTILINE)


def is_comma_separated(text: str) -> bool:
    """Or by semicolons: a header and rows of one width, with a column of values, under at most one title."""
    lines = text[:_SAMPLE].split("\n")[: -1 if len(text) > _SAMPLE else None]
    if any("\t" in line or "|" in line for line in lines):
        return False
    for separator in ",;":
        with suppress(csv.Error):
            rows = [row for row in csv.reader(lines, delimiter=separator) if any(row)]
            if _is_a_table(rows, separator) or _is_a_table(rows[1:], separator):
                return True
    return False


def breaks_a_cell(text: str) -> bool:
    """Whether a row of tab-separated cells has a tab or a line break inside a quoted one."""
    return any(
        re.search(r"[\t\n]", cell[0])
        and "\t" in text[max(0, cell.start() - 1) : cell.start()] + text[cell.end() : cell.end() + 1]
        for cell in _QUOTED_CELL.finditer(text)
    )


def _is_a_table(rows: list[list[str]], separator: str) -> bool:
    """Two lines with a comma each are prose. So are lines whose commas have a space after them, or part thousands."""
    if len(rows) < 2 or len(rows[0]) < 2 or len(set(map(len, rows))) > 1 or len(rows) * len(rows[0]) < 6:
        return False
    if not any(re.search(rf"{separator}(?! )", _THOUSANDS.sub("", separator.join(row))) for row in rows[1:]):
        return False
    return any(
        head[:1].isalpha() and any(cells) and all(map(_A_VALUE.fullmatch, filter(None, cells)))
        for head, *cells in zip(*rows, strict=True)
    )
