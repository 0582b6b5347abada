"""Forgets a note that no version quotes, so that no byte of the knowledge base's folder tells what it said."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path, PurePosixPath

from filelock import Timeout

from relaykb.ledger import decide
from relaykb.render.page import Words, address_of
from relaykb.schemas.changes import Action, Change, Increment
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Stale
from relaykb.store import forgetting, patches, runs, stories, versions
from relaykb.store.answers import empty
from relaykb.store.base import BACKUPS, KnowledgeBase
from relaykb.store.database import Session
from relaykb.store.forgetting import Traces
from relaykb.store.written import mend_page
from relaykb.stories.arrivals import store_notes
from relaykb.text.origins import GENERATED_MARK
from relaykb.views.export import export_cards, export_day, with_hand_edits, written_days
from relaykb.views.hand_edits import scribe_for

WITHDRAWN = "a note that it quoted was forgotten"
_REMOVED = "This page was removed, since it told of a note that has been forgotten."
_CACHES = ("answers.db", "vectors.db", "checkpoints.db")


@dataclass(frozen=True)
class Forgotten:
    path: str
    changes: int
    """How many that waited were withdrawn."""
    backups: list[str]
    """It may be in any of them."""
    also_in: list[str]
    """The other files that have some of its words, such as a copy of the note."""

    @property
    def lines(self) -> Iterator[str]:
        yield f"Forgot {self.path}."
        if self.changes:
            yield f"Changes that quoted it and were withdrawn: {self.changes}."
        if self.also_in:
            yield f"These files have some of the same words, and were left as they are: {', '.join(self.also_in)}."
        if self.backups:
            yield f"These backups may still hold it: {', '.join(self.backups)}."
        yield "Copies elsewhere are out of reach: backups, exports, notices that were sent, and a model server's logs."


def forget(kb: KnowledgeBase, path: str, now: datetime) -> Forgotten:
    """If it is killed, running it again finishes the work."""
    file, under_way = _file_of(kb, path), kb.scratch / "forgetting"
    # The file may be a stored note under a new name.
    store_notes(kb, now)
    with _alone(with_hand_edits(kb)):
        with kb.db.write() as session:
            traces = forgetting.traces_of(session, path)
            if not (traces.notes or file.is_file() or under_way.exists()):
                raise UsageError(f"There is no note {path}.")
            if quoting := forgetting.first_version_quoting(session, traces):
                topic, number = quoting
                raise UsageError(
                    f"Version {number} of {topic} quotes {path}, and no version is ever altered. Nothing was forgotten."
                )
            under_way.touch()
            withdrawn = _out_of_the_tables(kb, session, traces, now)
        file.unlink(missing_ok=True)
        _empty_caches(kb)
        kb.db.compact()
    for day, page in written_days(kb).items():
        if traces.echoed_in(text := page.read_text(encoding="utf-8", errors="replace")) or _names(traces, text):
            export_day(kb, day, now)
    export_cards(kb, now)
    under_way.unlink(missing_ok=True)
    backups = sorted(f"{BACKUPS}/{one.name}" for one in (kb.root / BACKUPS).glob("[!.]*"))
    return Forgotten(path, withdrawn, backups, sorted(_also_in(kb, traces)))


def _file_of(kb: KnowledgeBase, path: str) -> Path:
    parts, file = PurePosixPath(path).parts, kb.root / path
    if parts[:1] != ("inbox",) or ".." in parts or "\0" in path or file.is_dir():
        raise UsageError(f"{path} is not a note. Name one file under inbox/.")
    if file.exists() and not file.parent.resolve().is_relative_to(kb.root.resolve()):
        raise UsageError(f"{path} is your own file in a linked folder. Move it out of that folder first.")
    return file


@contextmanager
def _alone(kb: KnowledgeBase) -> Iterator[None]:
    """A job that has read the note would store it again."""
    with ExitStack() as held:
        try:
            for job in (*(f"shift-{topic}" for topic in kb.settings.topics), "check", "catch-up"):
                held.enter_context(kb.lock(job).acquire(timeout=0))
        except Timeout:
            raise Stale("A shift or a check is running. Forget the note when it has ended.") from None
        for step in ("intake", "arrivals", "approval", "search"):
            held.enter_context(kb.lock(step))
        yield


def _out_of_the_tables(kb: KnowledgeBase, session: Session, traces: Traces, now: datetime) -> int:
    """Returns how many changes it has withdrawn."""
    words, scribe = Words(kb.settings), scribe_for(kb.settings)
    changes = forgetting.changes_with(session, traces)
    quoting = [change for change in changes if traces.quoted_in(change.model_dump_json())]
    withdrawn = [change for change in quoting if not patches.decision_id(session, change.id)]
    for change in withdrawn:
        patches.withdraw(session, patches.holding(session, change.id), [change.id], WITHDRAWN, now)
        # What other notes had brought to it is proposed again.
        stories.reopen(session, {claim.id for claim in change.action.claims} - traces.claims, now)
    for change in changes:
        if change in quoting:
            forgetting.blank_change(session, change, words.message("(a forgotten note)"))
        else:
            action = _without_summing_up(change.action, traces)
            patches.rebase_change(session, change.id, action, scribe.change(action), None)
    flags = forgetting.delete_flags(session, traces)
    _out_of_the_pages(kb, session, traces, changes, flags)
    forgetting.delete_note(session, traces, now)
    for patch in patches.pending(session):
        decide.rebase_rest(session, patch, versions.document(session, patch.topic), now, scribe)
    return len(withdrawn)


def _without_summing_up(action: Action, traces: Traces) -> Action:
    """Of another story's change, what was written with the note's claims in view."""
    present = {key: one for key, one in action.present.items() if traces.claims.isdisjoint(one.facts)}
    rest: dict[str, object] = {"overview": [], "columns": [], "event": None} if isinstance(action, Increment) else {}
    return action.model_copy(update=rest | {"present": present})


def _out_of_the_pages(
    kb: KnowledgeBase, session: Session, traces: Traces, made: list[Change], flags: list[str]
) -> None:
    """A page that only lists the note loses those lines. One that was written from it may tell it in any words."""
    proposed = {(change.action.found_at, patches.holding(session, change.id).topic) for change in made}
    shifts = ((run, topic) for at, topic in proposed for run in runs.between(session, at, at + timedelta.resolution))
    written_from = {run.brief_path for run, topic in shifts if run.topic == topic}
    notice = f"{Words(kb.settings).message(_REMOVED)}\n\n{GENERATED_MARK}\n"

    def cleaned(path: str, page: str) -> str:
        lines = page.splitlines(keepends=True)
        naming = {line for line in lines if _names(traces, line) or any(flag in line for flag in flags)}
        telling = naming | set(filter(traces.said_in, lines))
        listing = {line for line in telling if line.lstrip().startswith(("- ", "[^"))}
        # Prose cites what it tells, so on a page that never names the note, such words are the page's own.
        if path in written_from or (naming and telling != listing):
            return notice
        return "".join(line for line in lines if line not in listing)

    for path in forgetting.rewrite_pages(session, cleaned):
        if (file := kb.root / path).exists():
            old = file.read_bytes()
            mend_page(kb, path, old, cleaned(path, old.decode(errors="replace")).encode())


def _names(traces: Traces, text: str) -> bool:
    return any(path in text or address_of(path) in text for path in traces.paths)


def _empty_caches(kb: KnowledgeBase) -> None:
    """Their keys are hashes, so nothing says which entries are the note's."""
    for name in _CACHES:
        empty(kb.scratch / name)
    for file in kb.scratch.glob("search.*"):
        if file.suffix != ".lock":
            file.unlink()
    for folder in kb.scratch.glob("pages-*"):
        shutil.rmtree(folder)


def _also_in(kb: KnowledgeBase, traces: Traces) -> Iterator[str]:
    for file in (file for folder in ("inbox", "organized") for file in (kb.root / folder).rglob("*.md")):
        if file.is_file() and traces.echoed_in(file.read_text(encoding="utf-8", errors="replace")):
            yield file.relative_to(kb.root).as_posix()
