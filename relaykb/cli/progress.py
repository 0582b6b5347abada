"""Shows how long work is going, and what it has cost."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

import rich.progress
from rich.text import Text

from relaykb.cli.terminal import err, out, warn
from relaykb.engines.base import Advance, Engine, Progress
from relaykb.text.markup import printable

_LOG_EVERY_SECONDS = 30
_A_LONG_RUN_SECONDS = 60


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
