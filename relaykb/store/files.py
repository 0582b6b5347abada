"""Reads notes from disk, and writes Markdown so that a reader never sees half a file."""

import os
import uuid
from collections.abc import Iterator
from datetime import datetime, tzinfo
from pathlib import Path

from relaykb.schemas.claims import Note, Problem, digest
from relaykb.text.dates import UnclearDate, date_in_name, front_matter, parse_date

LARGEST_NOTE = 5 * 2**20


def read_note(file: Path, shown_as: str, agent: str | None, zone: tzinfo) -> Note | Problem:
    where = shown_as.encode(errors="replace").decode()
    try:
        if where != shown_as:
            return Problem(where=where, reason="its name is not UTF-8; rename it")
        if not file.is_file():
            return Problem(where=where, reason="not a file" if file.exists() else "no such file")
        status = file.stat()
        if status.st_size > LARGEST_NOTE:
            return Problem(where=where, reason=f"over the limit of {LARGEST_NOTE // 2**20} MB; split it")
        text = file.read_text(encoding="utf-8-sig")
        if "\0" in text:
            return Problem(where=where, reason="binary, or UTF-16; save it as UTF-8 text")
        date = date_in_name(file.name, zone)
        if not date and (written := front_matter(text)[0].get("date")):
            date = parse_date(written, zone)
    except UnicodeDecodeError:
        return Problem(where=where, reason="binary, or not in the UTF-8 encoding; save it as UTF-8 text")
    except UnclearDate as error:
        return Problem(where=where, reason=f"the date in its front matter: {error}")
    except OSError as error:
        return Problem(where=where, reason=f"unreadable ({error.strerror})")
    date = date or datetime.fromtimestamp(int(status.st_mtime), zone)
    return Note(path=where, revision=digest(text), agent=agent, date=date, text=text)


def read_inboxes(root: Path, zone: tzinfo) -> Iterator[Note | Problem]:
    """Every file under `inbox/` but hidden ones and editors' backups."""
    for file in sorted((root / "inbox").glob("*")):
        for entry in sorted(file.rglob("*")) if file.is_dir() else [file]:
            path = entry.relative_to(root)
            if entry.is_dir() or entry.name.endswith("~") or any(part.startswith(".") for part in path.parts):
                continue
            if entry == file:
                yield Problem(where=path.as_posix(), reason="not in an agent's inbox; move it to inbox/<agent>/")
            else:
                yield read_note(entry, path.as_posix(), file.name, zone)


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
