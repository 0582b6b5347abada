"""Reads a file as it is, and writes one so that a reader never sees half of it."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import TextIO

from relaykb.schemas.errors import UsageError

LARGEST_NOTE, LARGEST_FILE = 5 * 2**20, 50 * 2**20
MAX_BYTES = 32 * 2**20
"""Of a download or a saved file, before it is converted."""
ARCHIVE = "archive"
"""The folder of an inbox for fetched notes that are kept, and not read."""
STILL_NEWS = timedelta(days=14)
CLOCK_TICK_NS = 2 * 10**9
"""The coarsest that a file system's times are."""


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
