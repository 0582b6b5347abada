"""Lists the files under `inbox/`."""

import os
import time
from dataclasses import dataclass, field
from pathlib import Path

from relaykb.schemas.claims import Problem
from relaykb.store.base import BACKUPS, DATABASE_FILE, SETTINGS_FILE
from relaykb.store.files import CLOCK_TICK_NS

_READER = 3
"""Part of each stamp. Raising it has every file opened once more, when a release reads some of them otherwise."""
_HIDDEN_ON_WINDOWS = ("thumbs.db", "desktop.ini")


@dataclass
class Listing:
    stamps: dict[str, str | None] = field(default_factory=dict)
    """Of each file: it changes when the file does."""
    problems: list[Problem] = field(default_factory=list)
    """The folders and links that could not be entered."""


def list_inboxes(root: Path) -> Listing:
    """All but hidden files and editors' own. It follows links, but not back to a folder that it is in."""
    found, settled = Listing(), time.time_ns() - CLOCK_TICK_NS

    def enter(folder: str, above: frozenset[Path]) -> None:
        # A vault that was adopted in place is the base's own folder, and is read but for relaykb's part of it.
        is_base = (real := (root / folder).resolve()) == root.resolve() and folder.count("/") == 2
        if real in above and not is_base:
            # A vault that is linked here may well hold the knowledge base.
            if real != root.resolve():
                found.problems.append(_problem(folder, "a link to a folder that it is in; remove it"))
            return
        try:
            with os.scandir(real) as entries:
                listed = sorted((entry for entry in entries if not _is_ignored(entry.name)), key=lambda e: e.name)
        except OSError as error:
            found.problems.append(_problem(folder, f"unreadable ({error.strerror})"))
            return
        for entry in (entry for entry in listed if not (is_base and _is_relaykbs(entry.name))):
            path = f"{folder}/{entry.name}"
            if entry.is_symlink() and not Path(entry).exists():
                found.problems.append(_problem(path, "a link that leads nowhere; mend or remove it"))
            elif not entry.is_dir():
                found.stamps[path] = _stamp(entry, settled)
            elif not _belongs_to_a_page(Path(entry)):
                enter(path, above | {real})

    if os.path.lexists(root / "inbox"):
        enter("inbox", frozenset([root.resolve()]))
    return found


def _is_ignored(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _HIDDEN_ON_WINDOWS


def _is_relaykbs(name: str) -> bool:
    return name in ("inbox", "organized", BACKUPS, SETTINGS_FILE) or name.startswith(DATABASE_FILE)


def _belongs_to_a_page(folder: Path) -> bool:
    """A browser saves a page's scripts and images in a folder beside it."""
    page = folder.name.removesuffix("_files")
    return page != folder.name and any(folder.with_name(page + suffix).is_file() for suffix in (".html", ".htm"))


def _stamp(file: os.DirEntry[str], settled: int) -> str | None:
    """None just after a write, when a second one could get the same time."""
    try:
        status = file.stat()
    except OSError:
        return None
    stamp = f"{_READER} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return stamp if status.st_ctime_ns < settled else None


def _problem(path: str, reason: str) -> Problem:
    return Problem(where=path.encode(errors="replace").decode(), reason=reason)
