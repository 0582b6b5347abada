"""Results go to standard output; progress and warnings to standard error. A note's text is never markup."""

import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import rich.progress
import typer
from pydantic_core import to_json
from rich.console import Console
from rich.table import Table
from rich.text import Text

from relaykb.engines.base import Advance, Engine, Progress
from relaykb.schemas.claims import Problem
from relaykb.schemas.shifts import Run
from relaykb.text.markup import printable

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)
_LOG_EVERY_SECONDS = 30
_A_LONG_RUN_SECONDS = 60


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


def report_usage(engine: Engine, progress: Progress) -> None:
    usage = engine.usage
    if usage.requests or usage.remembered:
        cached = (
            f" ({usage.cached_tokens / usage.prompt_tokens:.0%} from the prefix cache)" if usage.prompt_tokens else ""
        )
        progress.say(
            f"{engine.model}: {usage.requests} requests, {usage.prompt_tokens:,} tokens in{cached}, "
            f"{usage.output_tokens:,} out; {usage.remembered} earlier answers reused."
        )
    if sum(engine.meter.seconds.values()) >= _A_LONG_RUN_SECONDS:
        for task, spent in engine.meter.usage.items():
            progress.say(
                f"  {task}: {engine.meter.seconds[task]:.0f} s, {spent.requests} requests, "
                f"{spent.prompt_tokens - spent.cached_tokens} tokens read, {spent.output_tokens} written"
            )


class _Bars(Progress):
    """Bars on a terminal, and a line now and then in a log."""

    def __init__(self) -> None:
        self.display = rich.progress.Progress(
            rich.progress.TextColumn("{task.description}", markup=False),
            rich.progress.BarColumn(),
            rich.progress.TextColumn("{task.fields[count]}"),
            rich.progress.TimeElapsedColumn(),
            console=err,
            transient=True,
            refresh_per_second=2,
            redirect_stdout=out.is_terminal,
            disable=not err.is_terminal,
        )
        self._next_line: dict[str, float] = {}

    @contextmanager
    def task(self, name: str, total: int = 0) -> Iterator[Advance]:
        bar = self.display.add_task(name, total=None, count="")

        def advance(done: int, total: int) -> None:
            count = f"{done}/{total}" if total else ""
            self.display.update(bar, completed=done, total=total or None, count=count)
            if not err.is_terminal and time.monotonic() >= self._next_line.get(name, 0):
                self._next_line[name] = time.monotonic() + _LOG_EVERY_SECONDS
                self.say(f"{name} {count}".strip())

        advance(0, total)
        try:
            yield advance
        finally:
            self.display.remove_task(bar)

    def say(self, message: str) -> None:
        err.print(Text(printable(message), "dim"), soft_wrap=True)


@contextmanager
def show_progress() -> Iterator[Progress]:
    bars = _Bars()

    def stop(*_: object) -> None:
        # Every step is safe against being killed, so there is no need to wait for the model.
        bars.display.stop()
        warn("Interrupted. Answers so far are kept: run the same command to go on.")
        os._exit(130)

    previous = signal.signal(signal.SIGINT, stop)
    try:
        with bars.display:
            yield bars
    finally:
        signal.signal(signal.SIGINT, previous)
