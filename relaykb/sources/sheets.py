"""Spreadsheets as the tables of Markdown, with each cell as its sheet shows it."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal, localcontext
from io import BytesIO, StringIO
from itertools import accumulate, groupby
from typing import Any

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.fields import line
from relaykb.sources.markdown import escaped
from relaykb.sources.packed import is_xml, unzipped
from relaykb.store.files import LARGEST_NOTE
from relaykb.text.pieces import APART

MAX_CELLS = 500_000

_SEPARATORS = "\t;|,，；^~:"
"""The least likely to stand inside a cell come first."""
_SAMPLE = 50_000
_STATED = re.compile(r'"?sep=(.)"?\n')
_FORMAT = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|[0#?][0#?,.]*(?:E[-+]0+)?)|(.)')
_FIGURE = re.compile(r"(?!(?:19|20)\d\d$)\W{0,3}\d[\d.,' ]*[^\d\s]{0,6}")
_FRACTION = re.compile(r"\W{0,3}(?:\d+|\d{1,3}(?:[.,]\d{3})+)([.,])\d{1,2} ?[^\d\s.,]{0,6}")
_EITHER_WAY = re.compile(r"\W{0,3}\d{1,3}[.,]\d{3} ?[^\d\s]{0,6}")
_ERROR = re.compile(r"^#DIV/0!$")
"""The one error whose name would be read as a figure."""
_FENCE = re.compile(r"\A\s*```\w*\n|^```\s*\Z", re.MULTILINE)

Row = dict[int, str]
"""Its cells, by column."""


def read_csv(text: str, place: str) -> Posting:
    if stated := _STATED.match(text := _FENCE.sub("", text)):
        text = text[stated.end() :]
    if len(text) > LARGEST_NOTE:
        raise SourceError(f"{place} is larger than {LARGEST_NOTE >> 20} MiB.")
    try:
        separator = stated[1] if stated else max(_SEPARATORS, key=lambda one: _rows_alike(text[:_SAMPLE], one))
        _check_size(text.count(separator) + text.count("\n"), place)
        rows = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        return _posting(_blocks(_with_decimal_points([dict(enumerate(row)) for row in rows]), place), place)
    except (csv.Error, ValueError):
        raise SourceError(f"{place} has a cell whose quotation marks do not pair up. Save it again.") from None


def read_xlsx(data: bytes, place: str) -> Posting:
    from openpyxl import load_workbook

    archive = unzipped(data, place)
    _check_size(sum(archive.read(name).count(b"</c>") for name in filter(is_xml, archive.namelist())), place)
    book, blocks = load_workbook(BytesIO(data), data_only=True, keep_links=False), []
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in shown:
        if tables := list(_blocks(_rows(sheet), place)):
            is_named = len(shown) > 1 or not re.fullmatch(r"(?:Sheet|工作表) ?\d*", sheet.title)
            blocks += [f"## {escaped(line(sheet.title))}"] * is_named + tables
    return _posting(blocks, place)


def _check_size(cells: int, place: str) -> None:
    if cells > MAX_CELLS:
        raise SourceError(f"{place} has more than {MAX_CELLS} cells. Split it.")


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
    for merged in sheet.merged_cells.ranges:
        if text := rows[merged.min_row].get(merged.min_col):
            for number in range(merged.min_row, merged.max_row + 1):
                rows[number][merged.min_col] = text
    # One empty row stands for any number of them.
    return [rows[number] for number in sorted({*rows, *(number + 1 for number in rows)})]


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
    """A lone cell above a table is its title. After an empty row, a row of names begins another table."""
    cleaned = ({at: words for at, text in row.items() if (words := _ERROR.sub("", line(text)))} for row in rows)
    table: list[Row] = []
    for group in (list(group) for is_filled, group in groupby(cleaned, bool) if is_filled):
        head = next((at for at, row in enumerate(group) if len(row) > 1 or min(row) > min(group[-1])), None)
        is_named = head is not None and not _has_figures(group[head])
        if not table or (is_named and (any(map(_has_figures, table)) or len(group[head or 0]) > len(table[0]))):
            yield from _table(table, place)
            titles = len(group) * (len(group) < 4) if head is None else head
            yield from (escaped(text) for row in group[:titles] for text in row.values())
            table, group = [], group[titles:]
        table += group
    yield from _table(table, place)


def _table(rows: list[Row], place: str) -> Iterator[str]:
    """Without its empty columns."""
    columns = sorted({column for row in rows for column in row})
    _check_size(len(columns) * len(rows), place)
    if len(rows) > 2 and _spans_columns(*rows[:2]) and _has_figures(rows[2]):
        upper = [rows[0].get(at, "") for at in columns]
        above: Iterator[str] = accumulate(upper, lambda last, name: name or last)
        names = (dict.fromkeys([name, rows[1].get(at, "")]) for at, name in zip(columns, above, strict=True))
        rows = [dict(zip(columns, (" ".join(name).strip() for name in names), strict=True)), *rows[2:]]
    cells = [[escaped(row.get(at, "")).replace("|", "\\|") for at in columns] for row in rows]
    if len(cells) > 1:
        yield "\n".join(f"| {' | '.join(row)} |" for row in [cells[0], ["---"] * len(columns), *cells[1:]])
    elif cells:
        yield APART.join(cells[0])


def _spans_columns(upper: Row, lower: Row) -> bool:
    """Whether these are the two rows of a head, as where "Output" stands over "2025" and "2026"."""
    return any(at > min(upper) and at not in upper for at in lower) and not _has_figures(lower)


def _has_figures(row: Row) -> bool:
    return any(map(_FIGURE.fullmatch, row.values()))


def _with_decimal_points(rows: list[Row]) -> list[Row]:
    """A cell such as 4.100 is read by how the sheet's other cells write their fractions."""
    marks = {found[1] for row in rows for text in row.values() if (found := _FRACTION.fullmatch(text.strip()))}
    if marks != {","}:
        return rows
    swapped = str.maketrans(",", ".", ".")
    return [
        {at: t.translate(swapped) if _EITHER_WAY.fullmatch(t.strip()) else t for at, t in row.items()} for row in rows
    ]
