"""A note that is renamed or moved stays one note: all that is stored of it takes its new path.

No seal holds a path except in a version's text, and that is left as it is.
"""

import json
import re
from collections.abc import Callable, Mapping
from functools import partial

from sqlmodel import Session, col, delete, select, update

from relaykb.store.rewriting import rewrite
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

    if origins := {f"note:{old}": f"note:{new}" for old, new in moved.items()}:
        rewrite(session, _ORIGINS, lambda origin: origins.get(origin, origin))
        rewrite(session, _WITH_COPIES, partial(_IN_JSON.sub, renamed))


def rewrite_pages(session: Session, relinked: Callable[[str], str]) -> None:
    rewrite(session, (RunRow.brief, ReportRow.markdown), relinked)


def every_move(session: Session) -> dict[str, str]:
    """Where the note is now that was last moved from each path."""
    return dict(session.exec(select(MoveRow.old, MoveRow.new)).all())


def not_relinked(session: Session) -> dict[str, str]:
    return dict(session.exec(select(MoveRow.old, MoveRow.new).where(~col(MoveRow.is_relinked))).all())


def mark_relinked(session: Session, moved: Mapping[str, str]) -> None:
    session.exec(update(MoveRow).where(col(MoveRow.old).in_(list(moved))).values(is_relinked=True))
