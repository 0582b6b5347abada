"""Spreadsheets as the tables of Markdown, with each cell as its sheet shows it."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal, localcontext
from io import BytesIO, StringIO
from typing import Any

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.fields import line
from relaykb.sources.markdown import escaped
from relaykb.sources.packed import unzipped

MAX_CELLS = 500_000

_SEPARATORS = "\t;|,，；^~:"
"""The least likely to stand inside a cell come first."""
_SAMPLE = 50_000
_STATED = re.compile(r'"?sep=(.)"?\n')
_FORMAT = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|[0#?][0#?,.]*(?:E[-+]0+)?)|(.)')

Row = dict[int, str]
"""Its cells that are not empty, by column."""


def read_csv(text: str, place: str) -> Posting:
    if stated := _STATED.match(text):
        text = text[stated.end() :]
    try:
        separator = stated[1] if stated else max(_SEPARATORS, key=lambda one: _rows_alike(text[:_SAMPLE], one))
        rows = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        return _posting(_blocks((dict(enumerate(row)) for row in rows), place), place)
    except (csv.Error, ValueError):
        raise SourceError(f"{place} has a cell whose quotation marks do not pair up. Save it again.") from None


def read_xlsx(data: bytes, place: str) -> Posting:
    from openpyxl import load_workbook

    unzipped(data, place)
    book, blocks = load_workbook(BytesIO(data), data_only=True, keep_links=False), []
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in shown:
        if tables := list(_blocks(_rows(sheet), place)):
            is_named = len(shown) > 1 or not re.fullmatch(r"(?:Sheet|工作表) ?\d*", sheet.title)
            blocks += [f"## {escaped(line(sheet.title))}"] * is_named + tables
    return _posting(blocks, place)


def _posting(blocks: Iterable[str], place: str) -> Posting:
    if not (body := "\n\n".join(blocks)):
        raise SourceError(f"{place} is empty.")
    return Posting(body=body)


def _rows_alike(text: str, separator: str) -> int:
    rows = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _rows(sheet: Any) -> list[Row]:
    rows: dict[int, Row] = defaultdict(dict)
    # `iter_rows` would make every cell up to the last, and a stray one may stand at XFD1048576.
    for (row, column), cell in sheet._cells.items():
        if cell.value is not None:
            rows[row][column] = _shown(cell.value, cell.number_format)
    heads = []
    for merged in sorted(sheet.merged_cells.ranges, key=lambda merged: merged.min_row):
        row = rows[merged.min_row]
        # A title is merged too, but has its row to itself.
        if (text := row.get(merged.min_col)) and len(row) > 1:
            for number, column in merged.cells:
                rows[number][column] = text
            heads += [merged.max_row] * (merged.min_col < merged.max_col)
    if heads and heads[0] == min(number for number, row in rows.items() if len(row) > 1):
        upper, lower = rows[heads[0]], rows[heads[0] + 1]
        if not any(re.fullmatch(r"(?!(?:19|20)\d\d$)\W*\d[\d\W]*", text) for text in lower.values()):
            names = {at: dict.fromkeys([upper.get(at, ""), lower.get(at, "")]) for at in upper | lower}
            rows[heads[0]], rows[heads[0] + 1] = {at: " ".join(name) for at, name in names.items()}, {}
    return [rows[number] for number in sorted(rows)]


def _shown(value: object, number_format: str) -> str:
    """A number keeps the sign or the unit that its format gives it, and all its digits unless that rounds it."""
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d}" if value.time() == time() else f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    number, parts = Decimal(f"{value:.15g}"), _FORMAT.findall(number_format.partition(";")[0])
    digits = [at for at, part in enumerate(parts) if part[3]]
    if len(digits) != 1:  # A fraction, or a telephone number.
        return f"{number:f}"
    before, after = ("".join(map("".join, side)) for side in (parts[: digits[0]], parts[digits[0] + 1 :]))
    pattern = parts[digits[0]][3]
    # A comma after the last digit counts in thousands.
    number = number.scaleb(2 * any(part[4] == "%" for part in parts) - 3 * (len(pattern) - len(pattern.rstrip(","))))
    places = len(pattern.partition(".")[2].rstrip(","))
    with localcontext(rounding=ROUND_HALF_UP):
        written = f"{abs(number):f}" if "G" in pattern or "E" in pattern else f"{abs(number):.{places}f}"
    return f"{'-' * (number < 0)}{before.strip()}{written}{after}"


def _blocks(rows: Iterable[Row], place: str) -> Iterator[str]:
    """A lone cell above the head is a title. Empty rows and columns are left out."""
    filled, count = [], 0
    for row in rows:
        if cells := {column: words for column, text in row.items() if (words := line(text))}:
            filled.append(cells)
        if (count := count + len(cells)) > MAX_CELLS:
            raise _too_many(place)
    head = next((at for at, row in enumerate(filled) if len(row) > 1), 0)
    columns = sorted({column for row in filled[head:] for column in row})
    if len(columns) * len(filled) > 4 * MAX_CELLS:
        raise _too_many(place)
    yield from (escaped(text) for row in filled[:head] for text in row.values())
    if table := [[escaped(row.get(at, "")).replace("|", "\\|") for at in columns] for row in filled[head:]]:
        yield "\n".join(f"| {' | '.join(row)} |" for row in [table[0], ["---"] * len(columns), *table[1:]])


def _too_many(place: str) -> SourceError:
    return SourceError(f"{place} has a sheet of more than {MAX_CELLS} cells. Split it.")
