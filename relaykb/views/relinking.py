"""Has the links in `organized/` follow the notes that were renamed or moved."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial
from urllib.parse import unquote

from relaykb.ledger import history
from relaykb.render.page import address_of
from relaykb.schemas.changes import Own
from relaykb.store import moves, notes, runs, versions
from relaykb.store.base import KnowledgeBase, local_user
from relaykb.store.database import Session
from relaykb.store.written import mend_page
from relaykb.stories.arrivals import store_notes
from relaykb.views.export import export_knowledge
from relaykb.views.hand_edits import scribe_for

_LINK = re.compile(r"(?<=\]\()\.\./\.\./(inbox/[^()#\s]+)")
_PAGES = ("briefs", "coordination", "paper_cards", "today", "weeks")


def relink(kb: KnowledgeBase, now: datetime) -> None:
    with kb.lock("arrivals"):
        with kb.db.read() as session:
            moved, topics = moves.not_relinked(session), versions.topics(session)
        if not moved:
            return
        for topic in topics:
            export_knowledge(kb, topic)
        with kb.db.write() as session:
            # Another note may have taken the place of one.
            taken = notes.last_revisions(session)
            left = {old: new for old, new in moved.items() if old not in taken}
            # A shift that was under way has recorded its work with the old paths, and one that still is will.
            moves.mend_copies(session, left)
            is_settled = not any(runs.unfinished(session, topic) for topic in kb.settings.topics)
            moves.rewrite_pages(session, partial(_relinked, left))
            for topic in topics:
                _new_version(kb, session, topic, moved, now)
        for topic in topics:
            export_knowledge(kb, topic)
        _mend_pages(kb, left)
        with kb.db.write() as session:
            moves.mark_relinked(session, moved if is_settled else {})


def mend_links(kb: KnowledgeBase) -> list[str]:
    """Returns the notes that a knowledge file quotes, and that are nowhere in the inboxes."""
    now = datetime.now(UTC).replace(microsecond=0)
    if _missing(kb):
        store_notes(kb, now)
    relink(kb, now)
    return _missing(kb)


def _missing(kb: KnowledgeBase) -> list[str]:
    with kb.db.read() as session:
        documents = (versions.document(session, topic) for topic in versions.topics(session))
        paths = {quote.path for document in documents for claim in document.citable() for quote in claim.quotes}
    return sorted(path for path in paths if not (kb.root / path).exists())


def _new_version(kb: KnowledgeBase, session: Session, topic: str, moved: Mapping[str, str], now: datetime) -> None:
    """A version's text is sealed, so the new links take a new one."""
    document, scribe = versions.document(session, topic), scribe_for(kb.settings)
    linked = _links(versions.markdown(session, topic) or "")
    if linked & moved.keys() and linked != _links(scribe.document(document)):
        at = max(now, document.editions[-1].at)
        history.commit(session, topic, Own(kind="relink"), scribe, who=local_user(), at=at)


def _mend_pages(kb: KnowledgeBase, moved: Mapping[str, str]) -> None:
    for page in (page for folder in _PAGES for page in kb.root.glob(f"organized/{folder}/*.md") if page.is_file()):
        old = page.read_bytes()
        if (new := _relinked(moved, old.decode(errors="surrogateescape")).encode(errors="surrogateescape")) != old:
            mend_page(kb, page.relative_to(kb.root).as_posix(), old, new)


def _links(markdown: str) -> set[str]:
    return set(map(unquote, _LINK.findall(markdown)))


def _relinked(moved: Mapping[str, str], markdown: str) -> str:
    return _LINK.sub(lambda link: address_of(new) if (new := moved.get(unquote(link[1]))) else link[0], markdown)
