"""A file that a person or a program has saved, as a note."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from relaykb.schemas.claims import Note, Problem
from relaykb.schemas.errors import UsageError
from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.documents import SNIFFED, convert, kind_of, read_text
from relaykb.store.files import LARGEST_NOTE, MAX_BYTES, STILL_NEWS
from relaykb.text.dates import UnclearDate, date_in_name, date_in_path, front_matter, stated_date
from relaykb.text.fences import code_lines
from relaykb.text.images import without_images
from relaykb.text.origins import is_fetched

_TOO_LARGE = f"over the limit of {LARGEST_NOTE // 2**20} MB; split it"


def read_note(file: Path, shown_as: str, agent: str | None, zone: tzinfo) -> Note | Problem:
    """What is not text becomes Markdown, and its quotes are of that."""
    where = shown_as.encode(errors="replace").decode()
    try:
        if where != shown_as:
            return Problem(where=where, reason="its name is not UTF-8; rename it")
        if not file.is_file():
            return Problem(where=where, reason="not a file" if file.exists() else "no such file")
        text, published = _text(file)
        date = _date(where, front_matter(text)[0], zone) or datetime.fromtimestamp(int(file.stat().st_mtime), zone)
    except (SourceError, UnclearDate) as error:
        return Problem(where=where, reason=str(error))
    except OSError as error:
        return Problem(where=where, reason=f"unreadable ({error.strerror})")
    return Note.of(where, text, _as_of(date, published), agent)


def read_inbox_file(root: Path, path: str, zone: tzinfo) -> Note | Problem:
    if path.count("/") == 1:
        where = path.encode(errors="replace").decode()
        return Problem(where=where, reason="not in an agent's inbox; move it to inbox/<agent>/")
    note = read_note(root / path, path, path.split("/")[1], zone)
    if isinstance(note, Note) and not note.text.strip():
        return Problem(where=path, reason="empty; save it again, or delete it")
    return note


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


def _text(file: Path) -> tuple[str, datetime | None]:
    """With the day on which a page says that it was published."""
    with file.open("rb") as opened:
        kind = kind_of(file.name, start := opened.read(SNIFFED), "it")
        if file.stat().st_size > MAX_BYTES:
            raise SourceError(_TOO_LARGE if kind == "text" else f"over the limit of {MAX_BYTES >> 20} MB; split it")
        data = start + opened.read()
    if kind == "text":
        text, published = without_images(read_text(data, "it"), keeps_offsets=len(data) <= LARGEST_NOTE), None
        _check_text(text)
    else:
        item = convert(kind, data, "it")
        text, published = _markdown(item), item.published
    if len(text.encode()) > LARGEST_NOTE:
        raise SourceError(_TOO_LARGE)
    return text, published


def _check_text(text: str) -> None:
    lines = [line for line in text[front_matter(text)[1] :].split("\n") if line.strip()]
    if len(lines) > 1 and all(code_lines(lines)):
        raise SourceError("all of it is a block of code; take it out of its fence")


def _markdown(item: Posting) -> str:
    fields = {"title": item.title, "url": item.link}
    front = "".join(f"{name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items() if value)
    return f"---\n{front}---\n{item.body}\n" if front else f"{item.body}\n"


def _date(path: str, fields: dict[str, str], zone: tzinfo) -> datetime | None:
    """Its name comes first, then its front matter, then its folders."""
    if named := date_in_name(Path(path).name, zone):
        return _as_of(named, date_in_name(fields.get("published", ""), zone) if is_fetched(fields) else None)
    return stated_date(fields, zone) or date_in_path(path, zone)


def _as_of(saved: datetime, published: datetime | None) -> datetime:
    """If a page was old by the time it was fetched or saved, its facts are as of its publication."""
    return published if published and saved - published > STILL_NEWS else saved
