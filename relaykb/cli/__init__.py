"""The `relaykb` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import atexit
import ctypes
import gc
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from relaykb.cli import (
    asking,
    collecting,
    configuring,
    engine,
    evaluating,
    flagging,
    history,
    library,
    pages,
    questions,
    reading,
    reviewing,
    running,
    serving,
    stories,
)
from relaykb.cli.contents import Contents, Group
from relaykb.schemas.errors import RelayError

app = typer.Typer(
    cls=Contents, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for commands in (
    running,
    serving,
    collecting,
    reviewing,
    stories,
    flagging,
    pages,
    reading,
    history,
    asking,
    evaluating,
):
    app.add_typer(commands.app)
for name, group in (
    ("source", configuring.source),
    ("topic", configuring.topic),
    ("agent", configuring.agent),
    ("story", stories.story),
    ("entity", stories.entity),
    ("question", questions.question),
    ("card", library.card),
    ("queue", library.queue),
    ("engine", engine.app),
):
    app.add_typer(group, name=name, cls=Group)


@app.callback()
def options(
    context: typer.Context,
    kb: Annotated[Path, typer.Option(envvar="RELAYKB_KB", metavar="DIR", help="The knowledge base.")] = Path(),
) -> None:
    """Agents read your notes and propose what is new. You approve. Every line leads to its exact quote."""
    context.obj = kb


_M_ARENA_MAX = -8


def collect_garbage_seldom() -> None:
    """By default, a fifth of a command's start and exit, and of its work on a large file, goes on finding cycles."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def share_one_heap() -> None:
    """By default, glibc gives each thread a heap of its own, and each stays as large as the files that it has read."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def main() -> None:
    collect_garbage_seldom()
    share_one_heap()
    # The matrices are small, and on a busy machine NumPy's threads would spend their time waiting for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app()
    except (RelayError, OSError, UnicodeError) as error:
        from relaykb.cli.terminal import warn

        warn(str(error))
        sys.exit(error.exit_status if isinstance(error, RelayError) else 1)
