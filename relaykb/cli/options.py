"""Options that several commands take, and what they stand for."""

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from zoneinfo import ZoneInfo

import typer

from relaykb.schemas.errors import UsageError

if TYPE_CHECKING:
    from relaykb.engines.base import Engine
    from relaykb.schemas.settings import EmbedderSettings, EngineSettings, Settings
    from relaykb.store.base import KnowledgeBase

LARGEST_NUMBER = 2**31
"""Of a version or an ID, since SQLite cannot take every integer."""

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
At = Annotated[str | None, typer.Option(metavar="TIME", help='An ISO time that stands for "now".')]
Day = Annotated[str | None, typer.Option(metavar="DAY", help='A date, or words such as "last week". It is included.')]
TopicName = Annotated[str, typer.Argument(metavar="TOPIC")]
Agent = Annotated[str, typer.Option("--agent", metavar="AGENT")]
Version = Annotated[int | None, typer.Option(metavar="N", min=1, max=LARGEST_NUMBER, help="Default: the latest.")]


def open_kb(context: typer.Context) -> "KnowledgeBase":
    from relaykb.store.base import KnowledgeBase

    return KnowledgeBase(context.obj)


def open_with_hand_edits(context: typer.Context) -> "KnowledgeBase":
    from relaykb.views.export import with_hand_edits

    return with_hand_edits(open_kb(context))


def engine_settings(context: typer.Context) -> "EngineSettings":
    from relaykb.schemas.settings import EngineSettings

    return settings.engine if (settings := _settings_if_any(context)) else EngineSettings()


def embedder_settings(context: typer.Context) -> "EmbedderSettings":
    from relaykb.schemas.settings import EmbedderSettings

    return settings.embedder if (settings := _settings_if_any(context)) else EmbedderSettings()


def _settings_if_any(context: typer.Context) -> "Settings | None":
    """For a command that works with a knowledge base or without."""
    from relaykb.store.base import SETTINGS_FILE, read_settings

    root: Path = context.obj
    return read_settings(root) if root != Path() or (root / SETTINGS_FILE).exists() else None


@contextmanager
def engine_of(kb: "KnowledgeBase") -> Iterator["Engine"]:
    from relaykb.cli.progress import report_usage, show_progress
    from relaykb.operations.activity import engine_for

    with (
        show_progress() as progress,
        engine_for(kb, progress) as engine,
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


def local_zone() -> ZoneInfo:
    from tzlocal import get_localzone_name

    return ZoneInfo(get_localzone_name() or "UTC")


def command_for(root: Path, command: str) -> str:
    """A command to paste, for someone who may have come by way of `uv run`."""
    return f"{'uv run ' if 'UV' in os.environ else ''}relaykb --kb {shlex.quote(str(root))} {command}"


def reviewer() -> str:
    from relaykb.store.base import local_user

    return local_user()
