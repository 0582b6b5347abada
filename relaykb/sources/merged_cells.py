"""Makes HTML tables plain grids with one row of headers, which is all that Markdown can hold, or undoes a layout."""

import html
import re
from copy import deepcopy
from itertools import chain, groupby, takewhile
from typing import Any

from relaykb.text.metrics import find_metrics
from relaykb.text.patterns import width

MAX_COLUMNS = 100
MAX_ADDED_CELLS = 20_000
"""In one document. A table beyond either limit is kept as lines of text, so that no figure gets a wrong column."""
LONGEST_REPEATED = 600
"""In characters of HTML. A longer merged cell is prose in a layout, and stands once."""
MOST_HEADER_ROWS = 3
WIDEST_LABEL = 30

Grid = list[list[Any]]
"""A merged cell is the same element in each of its places. A place that no cell takes is None."""

_SENTENCE_END = re.compile(r"[。！]|(?:\w{4}|[\d%)”A-Z]\w{0,2})[.!](?: ?[A-Z]|$)")
_BLOCKS = ("p", "div", "table", "ul", "ol", "dl", "pre", "blockquote", "center", "hr", *(f"h{n}" for n in range(1, 7)))
_REMARK = re.compile(r"\s*[(（][^()（）<>]*[)）]\Z")


def unmerge(tree: Any) -> None:
    """Changes an lxml tree in place."""
    room = MAX_ADDED_CELLS
    for table in list(tree.iter("table")):
        rows = table.xpath("tr | thead/tr | tbody/tr | tfoot/tr")
        is_merged = table.xpath("(tr | */tr)/*[@colspan or @rowspan] | thead/tr[2]")
        if _is_layout(table, rows):
            _as_layout(table, rows)
        elif is_merged and (grid := _grid(rows, room)):
            room -= sum(map(len, grid)) - sum(len(_cells(row)) for row in rows)
            _rebuild(table, rows, grid)
        elif is_merged:
            _as_lines(table, rows)


def _cells(row: Any) -> list[Any]:
    return list(row.iterchildren("td", "th"))


def _span(cell: Any, name: str) -> int:
    written = re.match(r"\s*([0-9]{1,6})", cell.get(name, ""))
    return int(written[1]) if written else 1


def _grid(rows: list[Any], room: int) -> Grid | None:
    room += sum(len(_cells(row)) for row in rows)
    places: list[dict[int, Any]] = []
    taken = 0
    # A cell reaches no further than its own head, body or foot.
    for _, group in groupby(rows, lambda row: row.getparent()):
        members = list(group)
        lines: list[dict[int, Any]] = [{} for _ in members]
        for index, row in enumerate(members):
            column = 0
            for cell in _cells(row):
                while column in lines[index]:
                    column += 1
                below = lines[index : index + (_span(cell, "rowspan") or len(lines))]
                # Authors write colspan="100" for "the whole width".
                across = (
                    1 if len(_cells(row)) == 1 and _span(cell, "colspan") >= MAX_COLUMNS else _span(cell, "colspan")
                )
                taken += len(below) * (across := across or 1)
                if taken > room or column + across > MAX_COLUMNS:
                    return None
                for line in below:
                    line.update(dict.fromkeys(range(column, column + across), cell))
        places += filter(None, lines)
    columns = max((max(line) + 1 for line in places), default=0)
    return [[line.get(at) for at in range(columns)] for line in places] if columns * len(places) <= room else None


def _rebuild(table: Any, rows: list[Any], grid: Grid) -> None:
    while len(grid) > 2 and _is_a_title(grid[0]):
        table.addprevious(_element("p", _inner(grid.pop(0)[0])))
    depth = _header_depth(grid)
    header = [_element("th", _heading(column)) for column in zip(*grid[:depth], strict=True)]
    written: set[Any] = set()
    body = [[_copy(cell, line, written) for cell in line] for line in grid[depth:]]
    for child in table.xpath("*[not(self::caption)]"):
        table.remove(child)
    for cells in [header, *body]:
        table.append(row := table.makeelement("tr"))
        row.extend(cells)


def _is_a_title(line: list[Any]) -> bool:
    """One cell across the table names the rows below it, and is no value of any column."""
    return len(line) > 1 and line[0] is not None and set(line) <= {line[0], None}


def _header_depth(grid: Grid) -> int:
    def heads(index: int) -> bool:
        cells = [cell for cell in grid[index] if cell is not None and cell.text_content().strip()]
        if _is_a_title(grid[index]):
            return False
        if all(cell.tag == "th" or cell.getparent().getparent().tag == "thead" for cell in cells):
            return True
        # Without <th>, a header shows by parting a cell above it, into words and not figures.
        above = grid[index - 1]
        parts_a_cell = len(set(zip(above, grid[index], strict=True))) > len(set(above))
        return parts_a_cell and not any(re.match(r"\W*\d", cell.text_content()) for cell in cells)

    return 1 + len(list(takewhile(heads, range(1, min(MOST_HEADER_ROWS, len(grid) - 1)))))


def _heading(column: tuple[Any, ...]) -> str:
    """As a single header would have it: "Latency (p50)", or "Latency p50 (ms)" where a part gives a unit."""
    parts = [part for part in dict.fromkeys(_inner(cell)[:LONGEST_REPEATED] for cell in column) if part]
    if len(parts) < 2:
        return "".join(parts)
    parts.sort(key=lambda part: not find_metrics(part))
    if remarks := [remark[0].strip() for remark in map(_REMARK.search, parts) if remark]:
        return " ".join(filter(None, [*(_REMARK.sub("", part) for part in parts), *remarks]))
    return f"{parts[0]} ({', '.join(parts[1:])})"


def _copy(cell: Any, line: list[Any], written: set[Any]) -> Any:
    if cell is None or (cell in written and (_is_a_title(line) or len(_inner(cell)) > LONGEST_REPEATED)):
        return _element("td", "")
    written.add(cell)
    copy = deepcopy(cell)
    copy.tag, copy.tail = "td", None
    for name in ("colspan", "rowspan"):
        copy.attrib.pop(name, None)
    return copy


def _is_layout(table: Any, rows: list[Any]) -> bool:
    """Whether it only arranges the page. Its role does not tell, since mail programs call any table a presentation."""
    if table.find(".//table") is not None:
        return True
    filled = [cells for row in rows if (cells := [cell for cell in _cells(row) if re.search(r"\w", _text(cell))])]
    cells, abreast = list(chain(*filled)), [row for row in filled if len(row) > 1]
    if table.xpath("caption | thead") or any(cell.tag == "th" and not _is_prose(cell) for cell in cells):
        return False
    if not abreast:
        has_text = any(width(_text(cell)) > WIDEST_LABEL or _has_a_heading(cell) for cell in cells)
        return len(cells) < 2 or has_text or table.find(".//img") is not None
    paragraphs = sum(_is_prose(row[0]) for row in filled if len(row) == 1)
    # The first row of several cells would become the header, and no header is prose.
    return (
        any(map(_is_prose, abreast[0]))
        or paragraphs >= len(abreast)
        or any(all(_is_prose(cell) and cell.xpath(".//a | .//img") for cell in row) for row in abreast)
        or any(_has_a_heading(cell) and _is_prose(cell) for cell in cells)
    )


def _is_prose(cell: Any) -> bool:
    return width(text := _text(cell)) > WIDEST_LABEL and bool(_SENTENCE_END.search(text))


def _has_a_heading(cell: Any) -> bool:
    return bool(cell.xpath(".//h1 | .//h2 | .//h3 | .//h4"))


def _text(cell: Any) -> str:
    return " ".join(cell.text_content().split())


def _as_layout(table: Any, rows: list[Any]) -> None:
    for part in [table, *table.xpath("thead | tbody | tfoot"), *rows, *(cell for row in rows for cell in _cells(row))]:
        # trafilatura looks for paragraphs, and passes over a bare text in a <div>.
        part.tag = "p" if part.tag in ("td", "th") and next(part.iterdescendants(*_BLOCKS), None) is None else "div"


def _as_lines(table: Any, rows: list[Any]) -> None:
    for row in rows:
        row.tag, cells = "p", _cells(row)
        for cell in cells:
            cell.tag, cell.tail = "span", None if cell is cells[-1] else " · "
    for part in [table, *table.xpath("thead | tbody | tfoot")]:
        part.tag = "div"


def _inner(cell: Any) -> str:
    from lxml.html import tostring  # type: ignore[import-untyped]

    if cell is None:
        return ""
    return (html.escape(cell.text or "") + "".join(tostring(child, encoding="unicode") for child in cell)).strip()


def _element(tag: str, inner: str) -> Any:
    from lxml.html import fragment_fromstring

    element = fragment_fromstring(f"<div>{inner}</div>", create_parent=tag)
    element[0].drop_tag()
    return element
