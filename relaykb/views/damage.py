"""Tells a knowledge file that a failed save or sync has damaged from one that a person has edited, and keeps it."""

import logging
import shutil
from collections import Counter
from collections.abc import Iterator

from relaykb.schemas.claims import Problem
from relaykb.schemas.errors import UsageError
from relaykb.store import versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.store.files import read_exactly
from relaykb.store.written import copy_beside
from relaykb.text.markup import with_plain_line_ends
from relaykb.text.origins import GENERATED_MARK
from relaykb.views.hand_edits import held_by_editor, knowledge_path

_UNKNOWN = "is newer than the database"
_NOT_TEXT = "is not UTF-8 text"
_CUT_SHORT = "is cut short (to delete its end on purpose, leave its last line)"
_PERHAPS_CUT_SHORT = "is cut short (if you deleted its end on purpose, save it so again)"
_log = logging.getLogger(__name__)


def read_file(kb: KnowledgeBase, topic: str) -> str | None:
    """Empty if it is missing, and None if it is not text."""
    try:
        return read_exactly(knowledge_path(kb, topic))
    except FileNotFoundError:
        return ""
    except UsageError:
        return None


def fault_of(kb: KnowledgeBase, topic: str, written: str | None, *, is_as_left: bool = False) -> str | None:
    """Why a file can be neither taken for an edit nor written over."""
    if written is None:
        return _NOT_TEXT
    if not (text := with_plain_line_ends(written)).strip():
        return None
    with kb.db.read() as session:
        if text == with_plain_line_ends(versions.markdown(session, topic) or ""):
            return None
        if is_as_left:
            return None if _is_stored(session, topic, text) else _UNKNOWN
        if text.rstrip().endswith(GENERATED_MARK) or not (document := versions.document(session, topic)).version:
            return None
        whole = held_by_editor(session, document, text)[1]
    if not _is_cut_from(whole, text):
        return None
    if whole.rstrip().endswith(GENERATED_MARK):
        return _CUT_SHORT
    # With no mark at its end, only a second save can show that the cut is meant.
    return None if copy_beside(knowledge_path(kb, topic)).exists() else _PERHAPS_CUT_SHORT


def _is_stored(session: Session, topic: str, text: str) -> bool:
    numbers = range(versions.latest(session, topic), 0, -1)
    return any(text == with_plain_line_ends(versions.markdown(session, topic, n) or "") for n in numbers)


def set_aside(kb: KnowledgeBase, topic: str, fault: str) -> None:
    path = knowledge_path(kb, topic)
    copy = copy_beside(path)
    # What a link leads to is moved, so that the link stays.
    shutil.move(path.resolve(), copy)
    _log.warning("%s %s. It is kept as %s, and written again from the database.", path, fault, copy.name)


def damaged_files(kb: KnowledgeBase) -> Iterator[Problem]:
    with kb.db.read() as session:
        topics = [topic for topic in kb.settings.topics if versions.markdown(session, topic) is not None]
    for topic in topics:
        written = read_file(kb, topic)
        if fault := "is missing or empty" if written == "" else fault_of(kb, topic, written):
            yield Problem(where=knowledge_path(kb, topic).relative_to(kb.root).as_posix(), reason=f"it {fault}")


def _is_cut_from(whole: str, text: str) -> bool:
    """Whether the text, edited or not, stops where the whole went on."""
    before, after = ([line for line in page.split("\n") if line.strip()] for page in (whole, text))
    lacking, end = Counter(before) - Counter(after), len(before)
    while end and lacking[before[end - 1]]:
        end -= 1
        lacking[before[end]] -= 1
    if not (lost := before[end:]):
        return False
    if not text.endswith("\n") and any(line.startswith(after[-1]) for line in lost):
        return True
    if lost[-1] == GENERATED_MARK:
        # More than the mark is gone, and yet the file has not been written anew.
        return len(lost) > 1 and not set(before).isdisjoint(after)
    return before[end - 1 : end] == after[-1:]
