"""Which cell names a table's row."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from relaykb.text import lexicon
from relaykb.text.bookkeeping import AGGREGATES
from relaykb.text.metrics import find_metrics
from relaykb.text.names import names_in
from relaykb.text.quantities import find_quantities

Labelled = tuple[str, str]
"""A column's name, and a cell's words."""
_DAY = re.compile(r"\d{4}[-/.]\d\d?(?:[-/.]\d\d?)?|(?:\d{4} ?年 ?)?\d\d? ?月(?: ?\d\d? ?日)?")
_SET_UP_COLUMNS = {*lexicon.NAME_COLUMNS, *lexicon.TEST_COLUMNS} - {*lexicon.WORK_COLUMNS}


class Parted(NamedTuple):
    name: Labelled
    conditions: list[Labelled]
    """What tells apart the rows that share a name, such as a date, a test or the model that an engine runs."""
    rest: list[Labelled]


def part_row(row: Sequence[Labelled]) -> Parted:
    is_ranked = len(row) > 2 and _is_a_rank(*row[0]) and bool(names_in(row[1][1]) or _naming_cell(row))
    cells = list(row[is_ranked:])
    name = cells.pop(at := _naming_cell(cells))
    conditions = [cell for cell in cells[:at] if _sets_apart(*cell)] + [
        cell for cell in cells[at:] if _is_a_set_up(*cell)
    ]
    return Parted(name, conditions, [cell for cell in cells if cell not in conditions])


def is_aggregate(label: str) -> bool:
    """Whether a row or a column sums up the others, as "Total (3 runs)" does. It is nobody's name."""
    return label.partition("(")[0].strip(" .:").lower() in AGGREGATES


def _is_a_rank(column: str, content: str) -> bool:
    is_small = re.fullmatch(r"#?\d{1,3}\.?", content)
    return bool(is_small) and (column.lower() in lexicon.RANK_COLUMNS or _sets_apart(column, content))


def _naming_cell(cells: Sequence[Labelled]) -> int:
    """The first if it can be. Else the one in a column such as "Model", or a name after a date or a tick."""
    corner, first = cells[0]
    if (
        corner.lower() not in lexicon.MAKER_COLUMNS + lexicon.TEST_COLUMNS
        and not is_a_figure(first)
        and names_in(first)
    ):
        return 0
    for at, (column, content) in enumerate(cells):
        if column.lower() in lexicon.NAME_COLUMNS:
            return at if re.search(r"[^\W\d_]", content) and not is_a_figure(content) else 0
    # An empty cell under a name repeats the one above it.
    is_aside = _DAY.fullmatch(first) or (not re.search(r"\w", first) and (first or not corner))
    return 1 if is_aside and len(cells) > 2 and any(not name.is_setting for name in names_in(cells[1][1])) else 0


def is_a_figure(content: str) -> bool:
    quantities = find_quantities(content, in_cell=True)
    return len(quantities) == 1 and len(content) - len(quantities[0].written) <= 3


def _sets_apart(column: str, content: str) -> bool:
    is_measured = find_quantities(content) or (is_a_figure(content) and (find_metrics(column) or "(" in column))
    return bool(re.search(r"\w", content)) and not is_measured


def _is_a_set_up(column: str, content: str) -> bool:
    """After the name, most words are remarks on it. A second name, a test or a piece of hardware is not."""
    names = names_in(content)
    is_hardware = len(names) == 1 and names[0].is_setting and names[0].text == content
    is_named = column.lower() in _SET_UP_COLUMNS and not is_a_figure(content)
    return is_hardware or (is_named and bool(re.search(r"\w", content)))
