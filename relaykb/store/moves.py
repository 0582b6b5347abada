"""A note that is renamed or moved stays one note: all that is stored of it takes its new path.

No seal holds a path except in a version's text, and that is left as it is.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Integer, String, literal_column, type_coerce
from sqlmodel import Session, col, delete, select, update

from relaykb.store.tables import (
    CardRow,
    ChangeRow,
    ClaimRow,
    FlagRow,
    ItemRow,
    MentionRow,
    MoveRow,
    NoteRow,
    ReportRow,
    RunRow,
    StoryRow,
    TopicRow,
)

_ORIGINS = (ClaimRow.origin, ItemRow.origin, StoryRow.origin)
_WITH_COPIES = (
    *(ClaimRow.more_evidence, TopicRow.document, ChangeRow.increment),
    *(FlagRow.body, CardRow.body, MentionRow.evidence),
)
_IN_JSON = re.compile(r'(?<!\\)("path": ?"|"note:)(inbox/(?:[^"\\]|\\.)*)"')


def move(session: Session, moved: Mapping[str, str]) -> None:
    """Each path with its new one."""
    for old, new in moved.items():
        session.exec(update(NoteRow).where(col(NoteRow.path) == old).values(path=new))
        session.exec(delete(MoveRow).where(col(MoveRow.old) == new, col(MoveRow.is_relinked)))
        session.exec(update(MoveRow).where(col(MoveRow.new) == old).values(new=new))
        session.merge(MoveRow(old=old, new=new, is_relinked=False))
    mend_copies(session, moved)


def mend_copies(session: Session, moved: Mapping[str, str]) -> None:
    def renamed(found: re.Match[str]) -> str:
        new = moved.get(json.loads(f'"{found[2]}"'))
        return f"{found[1]}{json.dumps(new)[1:]}" if new else found[0]

    for origin in _ORIGINS if moved else ():
        _rewrite(session, origin, "note:inbox/", lambda text: f"note:{moved.get(text[5:], text[5:])}")
    for column in _WITH_COPIES if moved else ():
        _rewrite(session, column, "inbox/", lambda text: _IN_JSON.sub(renamed, text))


def rewrite_pages(session: Session, relinked: Callable[[str], str]) -> None:
    for column in (RunRow.brief, ReportRow.markdown):
        _rewrite(session, column, "inbox/", relinked)


def every_move(session: Session) -> dict[str, str]:
    """Where the note is now that was last moved from each path."""
    return dict(session.exec(select(MoveRow.old, MoveRow.new)).all())


def not_relinked(session: Session) -> dict[str, str]:
    return dict(session.exec(select(MoveRow.old, MoveRow.new).where(~col(MoveRow.is_relinked))).all())


def mark_relinked(session: Session, moved: Mapping[str, str]) -> None:
    session.exec(update(MoveRow).where(col(MoveRow.old).in_(list(moved))).values(is_relinked=True))


def _rewrite(session: Session, field: Any, holding: str, change: Callable[[str], str]) -> None:
    """As text, which is many times quicker than reading each value into its type."""
    column, rowid = field.expression, literal_column("rowid", Integer)
    as_text = type_coerce(column, String)
    rows = session.execute(select(rowid, as_text).where(as_text.contains(holding)))
    for row, text in [(row, new) for row, old in rows if (new := change(old)) != old]:
        session.execute(update(column.table).where(rowid == row).values({column: type_coerce(text, String)}))
