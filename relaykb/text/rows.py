"""Which cell names a table's row."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from relaykb.text import lexicon
from relaykb.text.bookkeeping import AGGREGATES
from relaykb.text.metrics import find_metrics
from relaykb.text.names import Name, find_names
from relaykb.text.quantities import find_quantities

Labelled = tuple[str, str]
"""A column's name, and a cell's words."""
_DAY = re.compile(r"\d{4}[-/.]\d\d?(?:[-/.]\d\d?)?|(?:\d{4} ?年 ?)?\d\d? ?月(?: ?\d\d? ?日)?")


class Parted(NamedTuple):
    name: Labelled
    before: list[Labelled]
    """What stands before the name and tells apart the rows that share it, such as a date or a test."""
    rest: list[Labelled]


def part_row(row: Sequence[Labelled]) -> Parted:
    is_ranked = len(row) > 2 and _is_a_rank(*row[0]) and bool(_names(row[1][1]) or _naming_cell(row))
    cells = list(row[is_ranked:])
    name = cells.pop(at := _naming_cell(cells))
    before = [cell for cell in cells[:at] if _sets_apart(*cell)]
    return Parted(name, before, [cell for cell in cells if cell not in before])


def is_aggregate(label: str) -> bool:
    """Whether a row or a column sums up the others, as "Total (3 runs)" does. It is nobody's name."""
    return label.partition("(")[0].strip(" .:").lower() in AGGREGATES


def _is_a_rank(column: str, content: str) -> bool:
    is_small = re.fullmatch(r"#?\d{1,3}\.?", content)
    return bool(is_small) and (column.lower() in lexicon.RANK_COLUMNS or _sets_apart(column, content))


def _naming_cell(cells: Sequence[Labelled]) -> int:
    """The first if it can be. Else the one in a column such as "Model", or a name after a date or a tick."""
    corner, first = cells[0]
    if corner.lower() not in lexicon.GROUP_COLUMNS and not is_a_figure(first) and _names(first):
        return 0
    for at, (column, content) in enumerate(cells):
        if column.lower() in lexicon.NAME_COLUMNS:
            return at if re.search(r"[^\W\d_]", content) and not is_a_figure(content) else 0
    # An empty cell under a name repeats the one above it.
    is_aside = _DAY.fullmatch(first) or (not re.search(r"\w", first) and (first or not corner))
    return 1 if is_aside and len(cells) > 2 and any(not name.is_setting for name in _names(cells[1][1])) else 0


def is_a_figure(content: str) -> bool:
    quantities = find_quantities(content, in_cell=True)
    return len(quantities) == 1 and len(content) - len(quantities[0].written) <= 3


def _sets_apart(column: str, content: str) -> bool:
    is_measured = find_quantities(content) or (is_a_figure(content) and (find_metrics(column) or "(" in column))
    return bool(re.search(r"\w", content)) and not is_measured


def _names(text: str) -> list[Name]:
    return find_names(text, find_quantities(text))
