"""Earlier releases called a source by its whole path, key and all. That is taken out of what they wrote, once."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from sqlmodel import Session, col, select, text

from relaykb.schemas.claims import digest
from relaykb.schemas.keys import in_a_message, label_of, place_of
from relaykb.schemas.settings import Settings
from relaykb.store.database import Database
from relaykb.store.files import ARCHIVE, write_atomically
from relaykb.store.rewriting import rewrite, text_columns
from relaykb.store.tables import CardRow, FlagRow, ItemRow, JobRow, NoteRow, OutboxRow, ReportRow, RunRow, SourceRow

_NOTES = ("inbox/*/*.md", f"inbox/*/{ARCHIVE}/*.md")
_PAGES = tuple(f"organized/{name}/*.md" for name in ("briefs", "coordination", "today", "paper_cards", "queue"))
_SHOWN = (RunRow.brief, ReportRow.markdown, FlagRow.body, JobRow.error, ItemRow.source, CardRow.body)
_VIA = re.compile(r'^(via|linked_by): "(.*)"$', re.MULTILINE)


def hide_old_labels(db: Database, settings: Settings, root: Path, scratch: Path) -> None:
    """The files come first, and `user_version` says that all is done, so that a kill only has it done again."""
    with db.read() as session:
        if session.scalar(text("PRAGMA user_version")):
            return
    with db.write() as session:
        sources = session.exec(select(SourceRow)).all()
        labels = {(place := place_of(source.url)): label_of(place) for source in sources}
        # A list of feeds may have given one its address for a name.
        labels |= {source.name: source.label for source in settings.sources if source.name}
        if labels := {old: new for old, new in labels.items() if old != new}:
            in_note, in_page = partial(_in_note, labels), _in_page(labels)
            _rewrite_files(root, _NOTES, in_note)
            _rewrite_files(root, _PAGES, in_page)
            rewrite(session, [OutboxRow.text], in_note)
            rewrite(session, _SHOWN, in_page)
            _rewrite_notes(session, in_note)
            for source in (source for source in sources if source.health.get("error")):
                source.health = source.health | {"error": in_a_message(source.health["error"], source.url)}
            for stale in (*scratch.glob("checkpoints.db*"), *scratch.glob("search.*")):
                stale.unlink(missing_ok=True)
        session.execute(text("PRAGMA user_version = 1"))


def _in_note(labels: Mapping[str, str], note: str) -> str:
    """Each line keeps its length, since quotes are found by their offsets."""
    front, end, body = note.partition("\n---\n")
    hidden = _VIA.sub(lambda via: f'{via[1]}: "{labels.get(via[2], via[2])}"'.ljust(len(via[0])), front)
    return hidden + end + body if end else note


def _in_page(labels: Mapping[str, str]) -> Callable[[str], str]:
    """A label may have Markdown's backslashes in it. A link, or a longer address that begins with one, is none."""
    escaped = "|".join(r"\\?".join(map(re.escape, place)) for place in sorted(labels, key=len, reverse=True))
    old = re.compile(rf"(?<![\w/.])(?:{escaped})(?![\w/-])")
    return partial(old.sub, lambda found: labels.get(found[0].replace("\\", ""), "…"))


def _rewrite_files(root: Path, patterns: tuple[str, ...], alter: Callable[[str], str]) -> None:
    for file in (file for pattern in patterns for file in root.glob(pattern)):
        try:
            written = file.read_bytes().decode()
        except (OSError, UnicodeDecodeError):
            continue
        if (altered := alter(written)) != written:
            write_atomically(file, altered)


def _rewrite_notes(session: Session, alter: Callable[[str], str]) -> None:
    """A revision is the hash of its text, and every copy of a quote names it."""
    fetched = session.exec(select(NoteRow.revision, NoteRow.text).where(col(NoteRow.is_fetched)))
    renamed = {revision: digest(altered) for revision, note in fetched if (altered := alter(note)) != note}
    if renamed:
        rewrite(session, [NoteRow.text], lambda note: alter(note) if digest(note) in renamed else note)
        rename = partial(re.compile(r"\b[0-9a-f]{64}\b").sub, lambda found: renamed.get(found[0], found[0]))
        rewrite(session, (column for column in text_columns() if column.name != "text"), rename)
