"""Reads notes from disk, and writes Markdown so that a reader never sees half a file."""

import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import Path
from typing import TextIO

from relaykb.schemas.claims import Note, Problem
from relaykb.schemas.errors import UsageError
from relaykb.text.dates import UnclearDate, date_in_name, front_matter, parse_date
from relaykb.text.origins import is_fetched

LARGEST_NOTE, LARGEST_FILE = 5 * 2**20, 50 * 2**20
ARCHIVE = "archive"
"""The folder of an inbox for fetched notes that are kept, and not read."""
STILL_NEWS = timedelta(days=14)
CLOCK_TICK_NS = 2 * 10**9
"""The coarsest that a file system's times are."""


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
        date = _date(file.name, front_matter(text)[0], zone)
    except UnicodeDecodeError:
        return Problem(where=where, reason="binary, or not in the UTF-8 encoding; save it as UTF-8 text")
    except UnclearDate as error:
        return Problem(where=where, reason=f"the date in its front matter: {error}")
    except OSError as error:
        return Problem(where=where, reason=f"unreadable ({error.strerror})")
    date = date or datetime.fromtimestamp(int(status.st_mtime), zone)
    return Note.of(where, text, date, agent)


def read_sources(paths: Iterable[Path], without: Iterable[Path]) -> tuple[list[Note], list[Problem]]:
    """These files, and those of these folders that are not hidden. A text is no source for itself."""
    files = [
        file
        for path in paths
        for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
        if file == path or (file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts))
    ]
    own = {file.resolve() for file in without}
    read = [read_note(file, str(file), None, UTC) for file in dict.fromkeys(files) if file.resolve() not in own]
    problems = [one for one in read if isinstance(one, Problem)]
    if len(problems) == len(read):
        raise UsageError(f"There is no source to check against ({problems[0] if problems else 'no other file'}).")
    return [one for one in read if isinstance(one, Note)], problems


def _date(name: str, fields: dict[str, str], zone: tzinfo) -> datetime | None:
    """A fetched note is named by its fetch time. If it was old by then, its facts are as of its publication."""
    if not (named := date_in_name(name, zone)):
        return parse_date(fields["date"], zone) if "date" in fields else None
    published = date_in_name(fields.get("published", ""), zone) if is_fetched(fields) else None
    return published if published and named - published > STILL_NEWS else named


def read_exactly(file: Path) -> str:
    """With its BOM and its line ends."""
    try:
        if file.stat().st_size <= LARGEST_FILE and "\0" not in (text := file.read_bytes().decode()):
            return text
    except UnicodeDecodeError:
        pass
    raise UsageError(f"{file} is not UTF-8 text of at most {LARGEST_FILE // 2**20} MB. Save it as such.")


def write_atomically(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text)


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A file that is there keeps its permissions, and a link to it stays a link."""
    path = path.resolve() if path.is_symlink() else path
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)
