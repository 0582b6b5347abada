"""Writes the stored Markdown to `organized/`. The files are views, and can be written again at any time."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from relaykb.agents.cards import queue
from relaykb.render.card import card_path, render_card
from relaykb.render.knowledge import render_knowledge
from relaykb.render.queue import render_queue
from relaykb.render.today import render_today
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Document
from relaykb.schemas.shifts import Today
from relaykb.schemas.timetable import day_around
from relaykb.store import cards, flags, patches, reports, runs, stories, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import read_exactly, write_atomically
from relaykb.text.markup import with_plain_line_ends
from relaykb.views.hand_edits import knowledge_path, take_in

QUEUE_PATH = "organized/queue/work-queue.md"


def knowledge_markdown(kb: KnowledgeBase, topic: str, version: int | None = None) -> str:
    """Before the first version, and as version 0, the empty skeleton."""
    if topic in kb.settings.topics:
        take_in_edits(kb, topic)
    with kb.db.read() as session:
        if (stored := versions.markdown(session, topic, version)) is not None:
            return stored
    kb.settings.topic(topic)
    if version:
        raise UsageError(f"{topic} has no version {version}. `relaykb log {topic}` lists its versions.")
    return render_knowledge(Document(topic=topic), kb.settings)


def export_knowledge(kb: KnowledgeBase, topic: str) -> None:
    """Takes in a hand edit first. What cannot be taken in, since it is not text, is kept beside the file."""
    path = knowledge_path(kb, topic)
    with kb.lock("export"):
        try:
            written = read_exactly(path) if path.exists() else ""
        except UsageError:
            written = ""
            path.replace(path.with_name(f"{topic}.edited-{digest(path.read_bytes())[:8]}.md"))
        # A file that is just as it was left is behind, not edited, even where a revert has undone what it holds.
        if digest(written) != (seen := _last_seen(kb, topic)):
            take_in(kb, topic, written)
        with kb.db.read() as session:
            markdown = versions.markdown(session, topic)
        if markdown is not None and with_plain_line_ends(markdown) != with_plain_line_ends(written):
            write_atomically(path, written := markdown)
        if digest(written) != seen:
            write_atomically(_marker(kb, topic), digest(written))


def take_in_edits(kb: KnowledgeBase, topic: str) -> None:
    """Before a file is read or changed. Unlike an export, it leaves alone a file that is half saved or not text."""
    path = knowledge_path(kb, topic)
    with suppress(FileNotFoundError, UsageError):
        was_never_written = not path.exists() and _last_seen(kb, topic) in ("", digest(""))
        if was_never_written or read_exactly(path).strip():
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


def today(kb: KnowledgeBase, moment: datetime) -> Today:
    start, end = day_around(moment, kb.settings.timezone)
    with kb.db.read() as session:
        return Today(
            day=moment.astimezone(kb.settings.timezone).date(),
            proposals=patches.proposed_between(session, start, end),
            conflicts=[flag for flag in flags.open_flags(session) if flag.kind == "contradiction"],
            passed_over=stories.passed_over(session, start, end),
            runs=runs.between(session, start, end),
        )


def export_today(kb: KnowledgeBase, moment: datetime) -> None:
    with kb.lock("today"):
        page = today(kb, moment)
        write_atomically(kb.root / "organized" / "today" / f"{page.day}.md", render_today(page, kb.settings))


def export_report(kb: KnowledgeBase, path: str, markdown: str) -> None:
    write_atomically(kb.root / path, markdown)


def export_cards(kb: KnowledgeBase, now: datetime) -> None:
    """Those that have changed, and the queue."""
    with kb.db.write() as session:
        for card in cards.unexported(session):
            write_atomically(kb.root / card_path(card), render_card(cards.viewed(session, [card])[0], kb.settings))
        cards.mark_all(session, is_exported=True)
    with kb.db.read() as session:
        write_atomically(kb.root / QUEUE_PATH, render_queue(queue.read(session, now), kb.settings))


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
