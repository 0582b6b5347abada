"""Chooses what a shift proposes, and records it."""

from collections import Counter
from datetime import datetime, timedelta

from pydantic import BaseModel

from relaykb.agents import knowledge
from relaykb.agents.coordinator import check
from relaykb.agents.relay import increments
from relaykb.schemas.claims import Claim, Problem
from relaykb.schemas.knowledge import Document, Increment, Sentence
from relaykb.schemas.shifts import Brief, Inbox, Run, Status
from relaykb.store import flags, notes, patches, routes, runs, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.claims import withdrawn
from relaykb.store.database import Session

COMPETES_FOR = timedelta(days=7)


class Draft(BaseModel):
    """A shift's work so far. Nothing of it is recorded until all of it is."""

    run: Run
    note_ids: list[int] = []
    proposed: list[Increment] = []
    others: list[Increment] = []
    known: list[Claim] = []
    refused: list[str] = []
    flagged: list[str] = []
    opening: Sentence | None = None
    problems: list[Problem] = []


def projected(session: Session, topic: str, now: datetime) -> Document:
    """The knowledge file as it will be if its pending patch is approved."""
    document, patch = versions.document(session, topic), patches.pending_for(session, topic)
    for change in patch.changes if patch else []:
        knowledge.apply(document, knowledge.rebase(change.increment, document)[0], now)
    return document


def select(kb: KnowledgeBase, draft: Draft) -> None:
    """Groups the competing claims into increments, and ranks them."""
    topic, now = draft.run.topic, draft.run.at
    with kb.db.write() as session:
        claims = routes.competing(session, topic, draft.note_ids, now - COMPETES_FOR)
        subjects = list(increments.by_subject(claims))
        flags.reconcile(session, check.contradictions(kb, session, now, subjects), now, subjects)
        flagged = [claim.id for flag in flags.open_flags(session) for side in flag.sides for claim in side]
        document = projected(session, topic, now)
        rejected = routes.in_state(session, topic, "rejected", subjects)
        standing = increments.Standing(document, rejected, set(flagged), withdrawn(session, document.claims()))
        fresh = increments.by_subject(routes.in_state(session, topic, "unread", subjects))
        promoted = increments.by_subject(routes.in_state(session, topic, "promoted", subjects))
    found, draft.known, refused = increments.group(claims, standing, kb.settings.topics[topic], now)
    draft.proposed, draft.others = increments.rank(found, fresh, promoted)
    draft.refused, draft.flagged = [claim.id for claim in refused], flagged


def mark_withdrawn(session: Session, topic: str) -> None:
    """Sends a pending change back to its reviewer once its note no longer says what it quotes."""
    patch = patches.pending_for(session, topic)
    for change in patch.changes if patch else []:
        gone = withdrawn(session, [claim.id for claim in change.increment.claims])
        paths = sorted({claim.evidence.path for claim in change.increment.claims if claim.id in gone})
        conflict = f"what it quotes is no longer in {', '.join(paths)}"
        if paths and change.conflict != conflict:
            patches.rebase_change(session, change.id, change.increment, change.text, conflict)


def record(session: Session, draft: Draft, texts: list[str]) -> None:
    """Adds the chosen increments to the patch, each with its text, and marks what the shift has dealt with."""
    run, everything = draft.run, draft.proposed + draft.others
    mark_withdrawn(session, run.topic)
    base_version = versions.document(session, run.topic).version
    changes = list(zip(draft.proposed, texts, strict=True))
    change_ids = patches.add_changes(session, run.topic, base_version, changes, run.at) if changes else []
    runs.save_increments(session, run.id, everything, change_ids)
    for increment in everything:
        routes.mark_read(session, [claim.id for claim in increment.claims] + increment.spare, run.at)
    for increment in draft.proposed:
        routes.move(session, [claim.id for claim in increment.claims], "proposed")
        routes.move(session, increment.spare, "spare")
    routes.move(session, [claim.id for claim in draft.known], "known")
    routes.move(session, draft.refused, "rejected")
    unread = notes.mark_read(session, run.topic, run.id, draft.note_ids)
    status: Status = "partial" if unread else "done" if draft.proposed else "quiet"
    runs.finish(session, run.id, status, notes=len(draft.note_ids) - unread, proposed=len(changes))


def brief(kb: KnowledgeBase, session: Session, draft: Draft, before: Document, model: str | None) -> Brief:
    """Code counts: every number and list in a brief is computed here or from this."""
    run, patch = draft.run, patches.pending_for(session, draft.run.topic)
    earlier = runs.latest(session, run.topic, before=run.at)
    paths = notes.paths_by_agent(session, draft.note_ids)
    read = {path for some in paths.values() for path in some}
    new = Counter(c.agent for i in draft.proposed + draft.others for c in i.claims if c.evidence.path in read)
    touched = {claim.id for increment in draft.proposed + draft.others for claim in increment.claims}
    return Brief(
        topic=run.topic,
        agent=run.agent,
        model=model,
        since=next((other.at for other in earlier if other.id != run.id and other.status != "failed"), None),
        at=run.at,
        base_version=before.version,
        patch=patch.id if patch else None,
        opening=draft.opening,
        proposed=draft.proposed,
        others=draft.others,
        known=draft.known,
        refused=len(draft.refused),
        without_topic=routes.count_without_topic(session, draft.note_ids),
        elsewhere=routes.linked_to(session, run.topic, draft.note_ids),
        inboxes=[
            Inbox(agent=agent, notes=sorted(paths.get(agent, [])), claims=new[agent])
            for agent in dict.fromkeys([*kb.settings.agents, *paths])
        ],
        flags=[
            flag
            for flag in flags.open_flags(session)
            if flag.topic == run.topic or any(claim.id in touched for side in flag.sides for claim in side)
        ],
        problems=draft.problems,
    )
