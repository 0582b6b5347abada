"""Versions that no patch has made: a hand edit, a revert, an adoption. And any earlier state, by replay."""

from collections.abc import Iterator
from datetime import datetime

from relaykb.ledger import decide, knowledge
from relaykb.schemas.changes import Decision, Own, OwnAction
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Document
from relaykb.store import patches, runs, versions
from relaykb.store.database import Session
from relaykb.store.versions import StoredVersion


def replay(session: Session, topic: str) -> Iterator[tuple[StoredVersion, Document]]:
    """Each version, with the state that it left. It is one state, changed in place."""
    document = Document(topic=topic)
    for version in versions.stored(session, topic):
        document.version += 1
        for change in version.changes:
            knowledge.apply(document, change.action, version.decision.at)
        knowledge.close_version(document, version.decision, [change.action for change in version.changes])
        yield version, document


def state_at(session: Session, topic: str, number: int) -> Document:
    """Version 0 is the empty file."""
    latest = versions.document(session, topic)
    if not 0 <= number <= latest.version:
        raise UsageError(f"{topic} has no version {number}. `relaykb log {topic}` lists its versions.")
    if number in (0, latest.version):
        return latest if number else Document(topic=topic)
    return next(document for _, document in replay(session, topic) if document.version == number)


def commit(
    session: Session,
    topic: str,
    own: Own,
    scribe: decide.Scribe,
    *,
    who: str,
    at: datetime,
    reason: str | None = None,
    markdown: str | None = None,
) -> int:
    """It is stored as a patch that was approved as it was made. The pending patch is rebased onto it."""
    runs.due_from(session, topic, at)
    document = versions.document(session, topic)
    action = OwnAction(subject="", key="", found_at=at, own=own)
    patch, change = patches.add_decided(session, topic, document.version, action, at)
    decision = Decision(patch=patch, revision=1, verdict="approved", changes=[change], who=who, at=at, reason=reason)
    document.version += 1
    knowledge.apply(document, action, at)
    document.sections = scribe.sections(document)
    knowledge.close_version(document, decision, [action])
    versions.save(session, document, decision, markdown or scribe.document(document))
    if pending := patches.pending_for(session, topic):
        patches.move_base(session, pending.id, document.version)
        decide.rebase_rest(session, pending, document, at, scribe)
    return document.version
