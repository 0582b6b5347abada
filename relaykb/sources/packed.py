"""Reads a PDF, a Word document or a workbook in a process of its own.

A few kilobytes of these can unpack to gigabytes or keep their reader busy for hours, and PDFium takes one thread only.
"""

import subprocess
import sys
from contextlib import suppress
from io import BytesIO
from pkgutil import resolve_name
from tempfile import TemporaryFile
from time import monotonic
from zipfile import ZipFile

import psutil

from relaykb.schemas.sources import Posting, SourceError

MAX_SECONDS, MAX_MEMORY, MAX_XML_BYTES = 120, 2**30, 32 * 2**20

READERS = {"pdf": "pdf:read_pdf", "docx": "word:read_docx", "xlsx": "sheets:read_xlsx"}
_REFUSED = 3


def read_packed(kind: str, data: bytes, place: str, seconds: int = MAX_SECONDS, memory: int = MAX_MEMORY) -> Posting:
    with TemporaryFile() as file:
        file.write(data)
        file.seek(0)
        # With -P, no file in the user's folder passes for a module.
        command, deadline = [sys.executable, "-P", "-m", __name__, kind], monotonic() + seconds
        with psutil.Popen(command, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as reader:
            try:
                while (said := _output(reader)) is None:
                    if monotonic() > deadline:
                        raise SourceError(f"{place} takes more than {seconds} seconds to read. Split it.")
                    if reader.memory_info().rss > memory:
                        raise SourceError(f"{place} unpacks to more than {memory >> 20} MiB. Split it.")
            finally:
                with suppress(psutil.NoSuchProcess):
                    reader.kill()
    if reader.returncode == _REFUSED:
        raise SourceError(place + said.decode())
    # A damaged file makes its reader fail in many ways.
    if reader.returncode:
        raise SourceError(f"{place} is a damaged {kind.upper()}, or has a password.")
    return Posting.model_validate_json(said)


def unzipped(data: bytes, place: str) -> ZipFile:
    """A part never gives more bytes than it says that it has."""
    archive = ZipFile(BytesIO(data))
    if sum(part.file_size for part in archive.infolist() if is_xml(part.filename)) > MAX_XML_BYTES:
        raise SourceError(f"{place} unpacks to more than {MAX_XML_BYTES >> 20} MiB. Split it.")
    return archive


def is_xml(name: str) -> bool:
    return name.endswith((".xml", ".rels"))


def _output(reader: psutil.Popen) -> bytes | None:
    with suppress(subprocess.TimeoutExpired):
        return bytes(reader.communicate(timeout=0.05)[0])
    return None


if __name__ == "__main__":
    try:
        item = resolve_name(f"relaykb.sources.{READERS[sys.argv[1]]}")(sys.stdin.buffer.read(), "")
        sys.stdout.buffer.write(item.model_dump_json().encode())
    except SourceError as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(_REFUSED)
