"""Options that several commands take, and what they stand for."""

import getpass
import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from relaykb.schemas.errors import UsageError

if TYPE_CHECKING:
    from relaykb.engines.base import Engine
    from relaykb.schemas.settings import EngineSettings
    from relaykb.store.base import KnowledgeBase

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
At = Annotated[str | None, typer.Option(metavar="TIME", help='An ISO time that stands for "now".')]
TopicName = Annotated[str, typer.Argument(metavar="TOPIC")]


def open_kb(context: typer.Context) -> "KnowledgeBase":
    from relaykb.store.base import KnowledgeBase

    return KnowledgeBase(context.obj)


def engine_settings(context: typer.Context) -> "EngineSettings":
    """For a command that works with a knowledge base or without."""
    from relaykb.schemas.settings import EngineSettings
    from relaykb.store.base import SETTINGS_FILE, read_settings

    root: Path = context.obj
    return read_settings(root).engine if root != Path() or (root / SETTINGS_FILE).exists() else EngineSettings()


@contextmanager
def engine_of(kb: "KnowledgeBase") -> Iterator["Engine"]:
    from relaykb.cli.terminal import report_usage, show_progress
    from relaykb.engines.choosing import open_engine

    with (
        show_progress() as progress,
        open_engine(kb.settings.engine, kb.scratch / "answers.db", progress, kb.pin_model) as engine,
    ):
        yield engine
        report_usage(engine, progress)


def moment(at: str | None, zone: tzinfo) -> datetime:
    """A time without an offset is in the knowledge base's zone."""
    if at is None:
        return datetime.now(UTC).replace(microsecond=0)
    try:
        given = datetime.fromisoformat(at.upper())
        return given.replace(tzinfo=given.tzinfo or zone).astimezone(UTC)
    except (ValueError, OverflowError) as error:
        raise UsageError(f"--at: {at!r} is not an ISO time such as 2026-09-25T18:40.") from error


def command_for(root: Path, command: str) -> str:
    """A command to paste, for someone who may have come by way of `uv run`."""
    return f"{'uv run ' if 'UV' in os.environ else ''}relaykb --kb {shlex.quote(str(root))} {command}"


def reviewer() -> str:
    return os.environ.get("RELAYKB_USER") or getpass.getuser()
