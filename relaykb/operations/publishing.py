"""Puts the site in a folder that may also hold other people's files.

Each file ends in a hash of its path and its text. That tells it from one that was edited, copied or put there.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from relaykb.schemas.claims import digest
from relaykb.schemas.errors import UsageError
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import write_atomically
from relaykb.views.site import site_pages

_SIGNED = "<!-- written by relaykb: "


@dataclass(frozen=True)
class Published:
    written: list[str]
    removed: list[str]
    """Its earlier pages that the site no longer has."""


def publish(kb: KnowledgeBase, folder: Path, topics: Sequence[str], now: datetime, url: str = "") -> Published:
    """With no topics named, all of them. The front has taken in any hand edits first."""
    for topic in topics:
        kb.settings.topic(topic)
    if url and not re.fullmatch(r"https?://[^\s/?#@]+[^\s?#@]*", url):
        raise UsageError(f"{url!r} is not the address of a site, such as https://example.org/kb/.")
    if folder.resolve().is_relative_to((kb.root / "inbox").resolve()):
        raise UsageError(f"{folder} is in the inboxes, where its pages would be read as notes. Choose another folder.")
    pages = site_pages(kb, topics or list(kb.settings.topics), now, url and f"{url.rstrip('/')}/")
    with kb.lock("publish"):
        for name in pages:
            _refuse_what_is_in_the_way(folder, name)
        there = (path.relative_to(folder).as_posix() for path in sorted(folder.glob("*/*.html")))
        stale = [name for name in there if name not in pages and _is_ours(folder, name)]
        for name, text in pages.items():
            write_atomically(folder / name, _signed(name, text))
        for name in stale:
            (folder / name).unlink()
    return Published(list(pages), stale)


def _refuse_what_is_in_the_way(folder: Path, name: str) -> None:
    path = folder / name
    blocked = [parent for parent in path.parents if parent.exists() and not parent.is_dir()]
    if blocked or ((path.is_symlink() or path.exists()) and not _is_ours(folder, name)):
        raise UsageError(
            f"{next(iter(blocked), path)} is in the way, and relaykb did not write it as it is. "
            "Nothing was written. Move it, or choose another folder."
        )


def _signed(name: str, text: str) -> str:
    return f"{text}\n{_SIGNED}{digest(name, text)[:16]} -->\n"


def _is_ours(folder: Path, name: str) -> bool:
    if (path := folder / name).is_symlink() or not path.is_file():
        return False
    text = path.read_text(encoding="utf-8", errors="replace")
    return text == _signed(name, text.rpartition(f"\n{_SIGNED}")[0])
