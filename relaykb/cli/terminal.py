"""Results go to standard output; progress and warnings to standard error. A note's text is never markup."""

import sys
from collections.abc import Iterable, Sequence

import typer
from pydantic_core import to_json
from rich.console import Console
from rich.table import Table
from rich.text import Text

from relaykb.schemas.claims import Problem
from relaykb.schemas.shifts import Run
from relaykb.text.markup import printable

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def say(text: str, style: str = "") -> None:
    out.print(Text(printable(text), style), soft_wrap=True)


def warn(text: str) -> None:
    err.print(Text(printable(text), "yellow"), soft_wrap=True)


def warn_of(problems: Iterable[Problem], what: str) -> None:
    for problem in problems:
        warn(f"{what}: {problem}")


def exit_for(problems: Sequence[Problem], what: str) -> None:
    """Names each, and exits with 1 if there is any."""
    warn_of(problems, what)
    raise typer.Exit(bool(problems))


def print_json(value: object) -> None:
    sys.stdout.buffer.write(to_json(value, indent=2) + b"\n")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], empty: str) -> None:
    table = table_of(header, rows)
    out.print(table if table.row_count else empty)


def table_of(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    table = Table(box=None, pad_edge=False)
    for name in header:
        table.add_column(Text(printable(name)), overflow="fold")
    for row in rows:
        table.add_row(*(Text("" if cell is None else printable(str(cell))) for cell in row))
    return table


def print_runs(runs: Iterable[Run]) -> None:
    for run in runs:
        if run.status == "failed":
            warn(f"{run.topic} ({run.agent}): failed, and its notes stay unread. {run.error}")
        else:
            say(f"{run.topic} ({run.agent}): {run.summary}")
            if run.error:
                warn(run.error)
