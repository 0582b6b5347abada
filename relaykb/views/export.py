"""Writes the stored Markdown to `organized/`. The files are views, and can be written again at any time."""

import logging
import time
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from relaykb.agents.cards import queue
from relaykb.agents.coordinator import roster
from relaykb.ledger.undoing import with_reverts
from relaykb.render.card import card_path, render_card
from relaykb.render.knowledge import render_knowledge
from relaykb.render.queue import render_queue
from relaykb.render.today import render_today
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Document
from relaykb.schemas.shifts import Today
from relaykb.schemas.timetable import day_around
from relaykb.store import cards, flags, patches, recall, reports, runs, stories, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import CLOCK_TICK_NS, write_atomically
from relaykb.store.written import write_page
from relaykb.text.markup import with_plain_line_ends
from relaykb.views.damage import fault_of, read_file, set_aside
from relaykb.views.hand_edits import knowledge_path, take_in
from relaykb.views.weeks import export_weeks, renew_weeks

QUEUE_PATH = "organized/queue/work-queue.md"
SAVING_SECONDS = 0.5
_log = logging.getLogger(__name__)


def knowledge_markdown(kb: KnowledgeBase, topic: str, version: int | None = None) -> str:
    """Before the first version, and as version 0, the empty skeleton. Reading leaves an emptied file to its editor."""
    path = knowledge_path(kb, topic)
    if topic in kb.settings.topics and (not path.exists() or path.stat().st_size):
        take_in_edits(kb, topic)
    with kb.db.read() as session:
        if (stored := versions.markdown(session, topic, version)) is not None:
            return stored
        if versions.markdown(session, topic) is None:
            kb.settings.topic(topic)
    if version:
        raise UsageError(f"{topic} has no version {version}. `relaykb log {topic}` lists its versions.")
    return render_knowledge(Document(topic=topic), kb.settings)


def export_knowledge(kb: KnowledgeBase, topic: str) -> None:
    """Takes in a hand edit first. What is neither an edit nor in the database is kept beside the file."""
    record = kb.scratch / f"exported-{topic}.stamp"
    with kb.lock("export"):
        if (stamp := _stamp(kb, topic)) and record.exists() and record.read_bytes() == stamp.encode():
            return
        _export_knowledge(kb, topic)
        # It only saves work, so a full disk must not stop a reader.
        with suppress(OSError):
            record.write_bytes((stamp or "").encode())


def _stamp(kb: KnowledgeBase, topic: str) -> str | None:
    """It changes when the file or its latest version does. None just after a write, when a second could look alike."""
    try:
        settled, status = time.time_ns() - CLOCK_TICK_NS, knowledge_path(kb, topic).stat()
    except OSError:
        return None
    with kb.db.read() as session:
        stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {recall.file_states(session, [topic])}"
    return stamp if status.st_ctime_ns < settled else None


def _export_knowledge(kb: KnowledgeBase, topic: str) -> None:
    path = knowledge_path(kb, topic)
    written, seen = read_file(kb, topic), _last_seen(kb, topic)
    # A file that is just as it was left is behind, not edited, even where a revert has undone what it holds.
    is_as_left = written is not None and digest(written) == seen
    if fault := fault_of(kb, topic, written, is_as_left=is_as_left):
        set_aside(kb, topic, fault)
    written = "" if fault or written is None else written
    if not is_as_left:
        take_in(kb, topic, written)
    with kb.db.read() as session:
        markdown = versions.markdown(session, topic)
    if markdown is not None and with_plain_line_ends(markdown) != with_plain_line_ends(written):
        write_atomically(path, markdown)
        if not (fault or written.strip()) and seen not in ("", digest("")):
            _log.warning("%s was deleted or emptied, and is written again.", path)
        written = markdown
    if digest(written) != seen:
        write_atomically(_marker(kb, topic), digest(written))
        renew_weeks(kb, topic)


def with_hand_edits(kb: KnowledgeBase) -> KnowledgeBase:
    """Takes in those of every file, since one may alter what is approved and what waits."""
    for topic in kb.settings.topics:
        take_in_edits(kb, topic)
    return kb


def take_in_edits(kb: KnowledgeBase, topic: str) -> None:
    """Before a file is read or changed. An editor that is in the middle of saving it gets the time to finish."""
    with suppress(FileNotFoundError):
        is_fresh = abs(time.time() - knowledge_path(kb, topic).stat().st_mtime) < SAVING_SECONDS
        if is_fresh and (not (written := read_file(kb, topic)) or fault_of(kb, topic, written)):
            time.sleep(SAVING_SECONDS)
    export_knowledge(kb, topic)


def _marker(kb: KnowledgeBase, topic: str) -> Path:
    return kb.scratch / f"exported-{topic}"


def _last_seen(kb: KnowledgeBase, topic: str) -> str:
    """The digest of the file as the last export left it."""
    return marker.read_text() if (marker := _marker(kb, topic)).exists() else ""


def export_briefs(kb: KnowledgeBase, run_id: int | None = None) -> None:
    with kb.db.read() as session:
        for path, markdown in runs.briefs(session, run_id).items():
            if not (kb.root / path).exists():
                write_atomically(kb.root / path, markdown)


def today(kb: KnowledgeBase, moment: datetime, now: datetime | None = None) -> Today:
    """The day of that moment, as seen then unless `now` is later."""
    start, end = day_around(moment, kb.settings.timezone)
    # Asked before and after, since a shift may end or begin while its record is read.
    alive = {topic for topic in kb.settings.topics if roster.is_on_shift(kb, topic)}
    with kb.db.read() as session:
        proposals = with_reverts(session, patches.proposed_between(session, start, end))
        found = flags.open_flags(session)
        return Today(
            day=moment.astimezone(kb.settings.timezone).date(),
            proposals=proposals,
            backlog=patches.count_waiting(session) - sum(one.verdict == "pending" for one in proposals),
            conflicts=[flag for flag in found if flag.kind == "contradiction"],
            urgent=[flag for flag in found if flag.kind != "contradiction" and flag.severity == "high"],
            passed_over=stories.passed_over(session, start, end),
            runs=[
                roster.as_it_stands(run, run.topic in alive or roster.is_on_shift(kb, run.topic))
                for run in runs.between(session, start, end)
            ],
            missed=roster.missed_between(kb, session, start, end, now or moment),
        )


def export_today(kb: KnowledgeBase, moment: datetime) -> None:
    export_day(kb, moment.astimezone(kb.settings.timezone).date(), moment)


def written_days(kb: KnowledgeBase) -> dict[date, Path]:
    """The days that have a page, in order."""
    found = {}
    for page in sorted(kb.root.glob("organized/today/????-??-??.md")):
        with suppress(ValueError):
            found[date.fromisoformat(page.stem)] = page
    return found


def export_day(kb: KnowledgeBase, day: date, now: datetime) -> None:
    with kb.lock("today"):
        page = today(kb, datetime(day.year, day.month, day.day, 12, tzinfo=kb.settings.timezone), now)
        write_page(kb, f"organized/today/{day}.md", render_today(page, kb.settings))


def renew_days(kb: KnowledgeBase, now: datetime, changes: Collection[int] = ()) -> None:
    """After a decision: the days on which its changes were proposed, and the latest, which tells what is open."""
    with kb.db.read() as session:
        proposed = {at.astimezone(kb.settings.timezone).date() for at in patches.found_at(session, changes)}
    written = list(written_days(kb))
    for day in proposed.intersection(written).union(written[-1:]):
        export_day(kb, day, now)


def export_report(kb: KnowledgeBase, path: str, markdown: str) -> None:
    write_page(kb, path, markdown)


def export_cards(kb: KnowledgeBase, now: datetime) -> None:
    """Those that have changed, and the queue."""
    with kb.db.write() as session:
        for card in cards.unexported(session):
            write_page(kb, card_path(card), render_card(cards.viewed(session, [card])[0], kb.settings))
        cards.mark_all(session, is_exported=True)
    with kb.db.read() as session:
        write_page(kb, QUEUE_PATH, render_queue(queue.read(session, now), kb.settings))


def export_all(kb: KnowledgeBase) -> None:
    with kb.db.write() as session:
        cards.mark_all(session, is_exported=False)
    export_cards(kb, datetime.now(UTC))
    with kb.db.read() as session:
        topics, written = versions.topics(session), reports.every_report(session)
    for path, markdown in written.items():
        if not (kb.root / path).exists():
            export_report(kb, path, markdown)
    for topic in topics:
        export_knowledge(kb, topic)
    export_briefs(kb)
    export_weeks(kb, datetime.now(UTC))
