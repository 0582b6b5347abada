"""Knows relaykb's own files by their hashes, so that it writes over nobody else's."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import file_digest, sha256
from pathlib import Path
from typing import TextIO

from relaykb.schemas.claims import Problem
from relaykb.schemas.errors import UsageError
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import replacing, write_atomically
from relaykb.text.origins import GENERATED_MARK

_log = logging.getLogger(__name__)


@contextmanager
def exporting(kb: KnowledgeBase, path: Path) -> Iterator[TextIO]:
    """It replaces only an empty file, an equal one, or this base's last export to that place."""
    record = _record(kb, path.resolve())
    in_the_way = UsageError(f"{path} is there already, and relaykb did not write it as it is. Choose another name.")
    if path.exists() and not path.is_file():
        raise in_the_way
    with replacing(path) as file:
        yield file
        file.flush()
        new = _hash(Path(file.name))
        old = _hash(path) if path.exists() and path.stat().st_size else new
        if old not in (new, *_hashes(record)):
            raise in_the_way
        _remember(record, old, new)


def write_page(kb: KnowledgeBase, path: str, text: str) -> None:
    """A page under `organized/`. One that a person has written or edited is kept beside it."""
    file, record, new = kb.root / path, _record(kb, Path(path)), text.encode()
    with kb.lock("pages"):
        old = file.read_bytes() if file.is_file() else b""
        # An adopted card begins with the file that it replaces.
        if old.replace(b"\r\n", b"\n").strip() not in new and not _is_as_written(old, record):
            copy = copy_beside(file)
            shutil.copy2(file, copy)
            _log.warning("%s is not as relaykb wrote it. It is kept as %s, and written again.", file, copy.name)
        _remember(record, sha256(old).hexdigest(), sha256(new).hexdigest())
        write_atomically(file, text)


def mend_page(kb: KnowledgeBase, path: str, old: bytes, new: bytes) -> None:
    """Puts in a text that was made from the page's own, so that a page which was edited is still known as such."""
    with kb.lock("pages"), replacing(kb.root / path) as file:
        file.buffer.write(new)
        if _is_as_written(old, record := _record(kb, Path(path))):
            _remember(record, sha256(old).hexdigest(), sha256(new).hexdigest())


def copy_beside(file: Path) -> Path:
    return file.with_name(f"{file.stem}.edited-{_hash(file)[:8]}.md")


def kept_copies(kb: KnowledgeBase) -> list[Problem]:
    reason = "kept from a file that was written again; take from it what you need, then delete it"
    copies = sorted(kb.root.glob("organized/*/*.edited-*.md"))
    return [Problem(where=copy.relative_to(kb.root).as_posix(), reason=reason) for copy in copies]


def _is_as_written(page: bytes, record: Path) -> bool:
    """Where the records are gone with the scratch folder, only its last line can tell."""
    hashes = _hashes(record)
    return sha256(page).hexdigest() in hashes if hashes else page.rstrip().endswith(GENERATED_MARK.encode())


def _record(kb: KnowledgeBase, path: Path) -> Path:
    return kb.scratch / "written" / sha256(os.fsencode(path)).hexdigest()[:32]


def _hashes(record: Path) -> list[str]:
    return record.read_text().split() if record.exists() else []


def _remember(record: Path, old: str, new: str) -> None:
    """Both, and before the file is replaced, so that a kill leaves one that is known."""
    record.parent.mkdir(exist_ok=True)
    record.write_text(f"{old} {new}")


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
