"""Checks a set-up. It changes nothing, and asks no server but the engine."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from relaykb.engines.base import Progress
from relaykb.engines.bundled import BundledServer
from relaykb.engines.choosing import choose_server, engine_status, gpu_obstacle
from relaykb.operations import backups, notify
from relaykb.operations.status import SCHEDULER_LOCK
from relaykb.schemas.errors import RelayError
from relaykb.store import sources
from relaykb.store.base import BACKUPS, KnowledgeBase, read_settings
from relaykb.store.troubles import RECOVERY
from relaykb.store.written import kept_copies
from relaykb.stories.arrivals import not_read
from relaykb.views import damage

LEAST_FREE_GB = 1


@dataclass(frozen=True)
class Diagnosis:
    part: str
    state: Literal["ok", "warning", "fault"]
    detail: str


def examine(root: Path) -> Iterator[Diagnosis]:
    settings = read_settings(root)
    yield Diagnosis("settings", "ok", f"topics: {len(settings.topics)}; times are in {settings.timezone}")
    try:
        kb = KnowledgeBase(root)
    except RelayError as error:
        yield Diagnosis("database", "fault", str(error))
        yield _latest_backup(root)
        return
    for check in (_database, _backups, _knowledge, _disk, _inboxes, _engine, _sources, _notices, _scheduler):
        try:
            yield from check(kb)
        except (RelayError, OSError) as error:
            yield Diagnosis(check.__name__.lstrip("_"), "fault", str(error))


def _database(kb: KnowledgeBase) -> Iterator[Diagnosis]:
    if found := kb.db.damage():
        yield Diagnosis("database", "fault", f"{found}. {RECOVERY}")
    else:
        yield Diagnosis("database", "ok", "sound")


def _backups(kb: KnowledgeBase) -> Iterator[Diagnosis]:
    yield _latest_backup(kb.root)


def _latest_backup(root: Path) -> Diagnosis:
    if not (kept := backups.kept(root)):
        return Diagnosis("backups", "warning", f"none in {BACKUPS}/. `serve` makes one a day, or run: relaykb backup")
    try:
        backups.check(kept[-1])
    except RelayError as error:
        return Diagnosis("backups", "fault", str(error))
    return Diagnosis("backups", "ok", f"the latest is {kept[-1]}")


def _knowledge(kb: KnowledgeBase) -> Iterator[Diagnosis]:
    faults = list(damage.damaged_files(kb))
    yield from (Diagnosis("knowledge", "fault", f"{problem}. Run: relaykb regenerate") for problem in faults)
    yield from (Diagnosis("knowledge", "warning", str(problem)) for problem in kept_copies(kb))
    if not faults:
        yield Diagnosis("knowledge", "ok", "every file is there, and whole")


def _disk(kb: KnowledgeBase) -> Iterator[Diagnosis]:
    free = shutil.disk_usage(kb.root).free / 10**9
    yield Diagnosis("disk", "ok" if free >= LEAST_FREE_GB else "fault", f"{free:.1f} GB free")
    for folder in (kb.root, *kb.root.glob("inbox/*/"), *kb.root.glob("organized/*/")):
        if not os.access(folder, os.W_OK):
            yield Diagnosis("disk", "fault", f"{folder} cannot be written to. Check its owner and permissions.")


def _inboxes(kb: KnowledgeBase) -> Iterator[Diagnosis]:
    problems = not_read(kb, datetime.now(UTC))
    yield from (Diagnosis("inboxes", "warning", str(problem)) for problem in problems)
    if not problems:
        yield Diagnosis("inboxes", "ok", "every file can be read")


def _engine(kb: KnowledgeBase) -> Iterator[Diagnosis]:
    if reason := gpu_obstacle(settings := kb.settings.engine.with_environment()):
        yield Diagnosis("gpu", "fault" if settings.kind == "sglang" else "warning", reason)
        if settings.kind == "sglang":
            return
    found, server = engine_status(kb.settings.engine), choose_server(kb.settings.engine, Progress())
    if isinstance(server, BundledServer) and not server.is_installed():
        yield Diagnosis("engine", "warning", f"{found.kind} is not set up yet. Run: relaykb engine install")
    else:
        detail = " · ".join(filter(None, [f"{found.kind}: {found.state}", found.model, found.detail]))
        yield Diagnosis("engine", "fault" if found.state == "unreachable" else "ok", detail)


def _sources(kb: KnowledgeBase) -> Iterator[Diagnosis]:
    with kb.db.read() as session:
        fared = sources.fared(session, kb.settings)
    for source, health in fared:
        if source.token_env and not os.environ.get(source.token_env):
            yield Diagnosis("sources", "fault", f"{source.label}: {source.token_env} is not set in the environment")
        elif health.error:
            yield Diagnosis("sources", "warning", f"{source.label}: {health.error}")
    if never := sum(health.status == "never" for _, health in fared):
        yield Diagnosis("sources", "warning", f"{never} never fetched. Run: relaykb fetch")
    if working := sum(health.status in ("new", "quiet") for _, health in fared):
        yield Diagnosis("sources", "ok", f"{working} of {len(fared)} worked at the last fetch")


def _notices(kb: KnowledgeBase) -> Iterator[Diagnosis]:
    problems = notify.each_address(kb.settings.notify.urls, notify.service)
    yield from (Diagnosis("notices", "fault", str(problem)) for problem in problems)
    if not problems:
        yield Diagnosis("notices", "ok", "to try them, run: relaykb notify" if kb.settings.notify.urls else "off")


def _scheduler(kb: KnowledgeBase) -> Iterator[Diagnosis]:
    if kb.is_locked(SCHEDULER_LOCK):
        yield Diagnosis("scheduler", "ok", "running")
    else:
        yield Diagnosis("scheduler", "warning", "not running, so nothing happens by itself. Run: relaykb serve")
