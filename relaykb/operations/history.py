"""Blame, comparison, revert and backup."""

import os
import tempfile
from collections.abc import Sequence
from datetime import datetime
from difflib import SequenceMatcher
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from relaykb.ledger import history
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Blamed, DiffLine, Stale
from relaykb.schemas.knowledge import Document, Edition, Motion, Own
from relaykb.store import flags, versions
from relaykb.store.base import DATABASE_FILE, SETTINGS_FILE, KnowledgeBase
from relaykb.store.database import Session
from relaykb.text.markup import with_plain_line_ends
from relaykb.text.origins import GENERATED_MARK
from relaykb.text.parts import carried, places
from relaykb.views.export import export_knowledge, knowledge_markdown
from relaykb.views.hand_edits import cited_on, footnotes, scribe_for

CONTEXT = 2


def editions(kb: KnowledgeBase, topic: str) -> list[Edition]:
    """With any hand edit that is new."""
    knowledge_markdown(kb, topic)
    with kb.db.read() as session:
        return versions.document(session, topic).editions


def latest(kb: KnowledgeBase, topic: str) -> int:
    return len(editions(kb, topic))


def version_at(kb: KnowledgeBase, topic: str, moment: datetime) -> int:
    return max((edition.version for edition in editions(kb, topic) if edition.at <= moment), default=0)


def blame(kb: KnowledgeBase, topic: str, version: int | None = None) -> list[Blamed]:
    """Each line goes to the version since which it has stood, in those words, in its part of the file."""
    lines = with_plain_line_ends(knowledge_markdown(kb, topic, version)).removesuffix("\n").split("\n")
    with kb.db.read() as session:
        number = version or versions.document(session, topic).version
        document = history.state_at(session, topic, number)
        since, standing, newer = dict.fromkeys(range(len(lines)), number), dict(enumerate(range(len(lines)))), lines
        for older in range(number - 1, 0, -1):
            was = _carried(then := _lines(session, topic, older), newer)
            if not (standing := {line: was[index] for line, index in standing.items() if index in was}):
                break
            since.update(dict.fromkeys(standing, older))
            newer = then
    notes = footnotes("\n".join(lines), document)
    return [
        Blamed(
            line=index + 1,
            text=line,
            claims=cited_on(line, notes),
            **document.editions[since[index] - 1].model_dump(exclude={"subjects"}),
        )
        for index, line in enumerate(lines if number else [])
    ]


def compare(kb: KnowledgeBase, topic: str, old: int, new: int) -> list[DiffLine]:
    before, after = (knowledge_markdown(kb, topic, number) for number in (old, new))
    return diff_lines(with_plain_line_ends(before).split("\n"), with_plain_line_ends(after).split("\n"))


def diff_lines(before: Sequence[str], after: Sequence[str], context: int = CONTEXT) -> list[DiffLine]:
    """Of the words alone: footnotes are numbered afresh in each version."""
    old, new = (
        [place for place in places(lines) if not place.text.startswith(("[^", GENERATED_MARK))]
        for lines in (before, after)
    )
    # With its headings, a table's head is not taken for that of another table.
    matcher = SequenceMatcher(None, [(p.under, p.text) for p in old], [(p.under, p.text) for p in new], autojunk=False)
    found = []
    for group in matcher.get_grouped_opcodes(context):
        if (start := group[0][3]) and start < len(new):
            above = [text.lstrip("# ") for text in new[start].under if text != new[start].text]
            found.append(DiffLine(mark="…", text=" › ".join(above)))
        for action, low, high, start, end in group:
            found += [DiffLine(mark=" " if action == "equal" else "-", text=place.text) for place in old[low:high]]
            found += [DiffLine(mark="+", text=place.text) for place in new[start:end] if action != "equal"]
    return found


def revert(
    kb: KnowledgeBase,
    topic: str,
    to: int,
    who: str,
    now: datetime,
    reason: str | None = None,
    latest: int | None = None,
) -> int:
    """Makes a new version with the content of an earlier one, and returns its number. A flag follows its ruling."""
    knowledge_markdown(kb, topic)
    with kb.db.write() as session:
        before = _rulings(versions.document(session, topic))
        made = restore(kb, session, topic, to, who, now, reason, latest)
        after = _rulings(versions.document(session, topic))
        for flag in before.keys() - after.keys():
            flags.reopen(session, flag)
        for flag in after.keys() - before.keys():
            flags.close(session, flag, "resolved", after[flag].who or who, after[flag].reason, now)
    export_knowledge(kb, topic)
    return made


def restore(
    kb: KnowledgeBase,
    session: Session,
    topic: str,
    to: int,
    who: str,
    now: datetime,
    reason: str | None,
    latest: int | None,
) -> int:
    current = versions.document(session, topic).version
    if latest not in (None, current):
        raise Stale(f"{topic} has moved on to version {current}. Nothing was changed.")
    if to == current:
        raise UsageError(f"{topic} is at version {to} already.")
    own = Own(kind="revert", state=history.state_at(session, topic, to))
    return history.commit(session, topic, own, scribe_for(kb.settings), who=who, at=now, reason=reason)


def backup(kb: KnowledgeBase, target: Path) -> None:
    """One ZIP file that unpacks to a knowledge base. The database is copied whole even while others write to it."""
    if target.exists():
        raise UsageError(f"{target} exists already. Choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
        kb.db.copy_to(database := Path(folder, DATABASE_FILE))
        found = [kb.root / SETTINGS_FILE, *(kb.root / "inbox").rglob("*"), *(kb.root / "organized").rglob("*")]
        with ZipFile(draft := Path(folder, "draft"), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(database, database.name)
            for path in found:
                is_hidden = any(part.startswith(".") for part in path.relative_to(kb.root).parts)
                if path.exists() and not is_hidden:
                    archive.write(path, os.fsencode(path.relative_to(kb.root)).decode(errors="replace"))
        draft.replace(target)


def _rulings(document: Document) -> dict[str, Motion]:
    """By the flag that each has closed."""
    motions = (motion for remark in document.remarks for motion in (remark.motion, remark.closing))
    return {motion.flag: motion for motion in motions if motion and motion.who and motion.flag}


def _lines(session: Session, topic: str, number: int) -> list[str]:
    return with_plain_line_ends(versions.markdown(session, topic, number) or "").split("\n")


def _carried(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """A footnote is the same line under another number, and below another heading."""
    then, now = (
        {line.partition("]:")[2]: n for n, line in enumerate(lines) if line.startswith("[^")} for lines in (old, new)
    )
    return dict(carried(old, new)) | {index: then[note] for note, index in now.items() if note in then}
