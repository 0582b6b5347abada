"""Puts a person's file or text into an inbox, as if they had copied it there."""

import os
import re
from datetime import datetime
from itertools import chain, count
from pathlib import PurePosixPath

from relaykb.schemas.claims import Problem
from relaykb.schemas.errors import UsageError
from relaykb.sources.saved import read_inbox_file
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import replacing
from relaykb.text.dates import DATE_FIELDS, front_matter, with_field
from relaykb.text.markup import printable

LONGEST_STEM, LONGEST_SUFFIX, LONGEST_SLUG = 150, 12, 40
"""The first is in bytes, since a file system counts those."""


def drop_file(kb: KnowledgeBase, agent: str, name: str, data: bytes, now: datetime) -> str | None:
    """Returns its path, or None if the inbox has it already. It replaces no file, and stays only if it can be read."""
    kb.settings.agent(agent)
    stem, suffix = _safe(name)
    if not data.strip():
        raise UsageError(f"{stem}{suffix} is empty.")
    with kb.lock("drop"):
        for mark in chain([""], (f"-{number}" for number in count(2))):
            file = kb.root / (path := f"inbox/{agent}/{stem}{mark}{suffix}")
            if not os.path.lexists(file):
                break
            if file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data:
                return None
        with replacing(file) as draft:
            draft.buffer.write(data)
        # A note that gives no date of its own goes by this one.
        os.utime(file, (now.timestamp(), now.timestamp()))
    if isinstance(read := read_inbox_file(kb.root, path, kb.settings.timezone), Problem):
        file.unlink()
        raise UsageError(f"{stem}{suffix}: {read.reason}")
    return path


def drop_text(kb: KnowledgeBase, agent: str, text: str, link: str, now: datetime) -> str | None:
    """`link` is where the text is from, if from anywhere."""
    text = text.replace("\r\n", "\n").strip().removeprefix("\ufeff") + "\n"
    fields, start = front_matter(text)
    slug = slug_of(text[start:].strip().partition("\n")[0])
    if link and "url" not in fields:
        text = with_field(text, "url", link)
    # A date in the name would override the one that the text gives.
    day = "" if fields.keys() & DATE_FIELDS else f"{now.astimezone(kb.settings.timezone):%Y-%m-%d-%H%M}-"
    return drop_file(kb, agent, f"{day}{slug}.md", text.encode(errors="replace"), now)


def slug_of(title: str) -> str:
    return re.sub(r"[\W_]+", "-", title.lower())[:LONGEST_SLUG].strip("-") or "note"


def _safe(name: str) -> tuple[str, str]:
    """Without its folders, and such that the inbox takes it neither for a hidden file nor for a backup."""
    last = re.split(r"[/\\]", " ".join(printable(name).split()))[-1]
    plain = PurePosixPath(re.sub(r'[<>:"|?*#]', "-", last).lstrip(". ~").rstrip(". ~") or "note")
    stem, suffix = (plain.stem, plain.suffix) if len(plain.suffix) <= LONGEST_SUFFIX else (plain.name, "")
    return stem.encode(errors="replace")[:LONGEST_STEM].decode(errors="ignore"), suffix
