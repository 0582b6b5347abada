"""A person's standing questions: listing them, asking one, and closing one by hand."""

from datetime import datetime
from functools import partial

from relaykb.agents.coordinator.motions import Mover
from relaykb.graphs import approval
from relaykb.ledger import questions
from relaykb.operations.editing import one_line
from relaykb.render.change import change_text
from relaykb.schemas.changes import MotionAction, Outcome, Request
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Motion, MotionKind, OpenQuestion, Reply
from relaykb.store import patches, runs, versions
from relaykb.store.base import KnowledgeBase
from relaykb.text.markup import printable
from relaykb.views.export import take_in_edits

LONGEST = 300
"""Characters."""


def still_open(kb: KnowledgeBase, topic: str) -> dict[str, OpenQuestion]:
    """Those in the file, by their labels."""
    kb.settings.topic(topic)
    with kb.db.read() as session:
        return questions.still_open(versions.document(session, topic))


def ask(kb: KnowledgeBase, topic: str, text: str, who: str, now: datetime) -> int:
    """Returns the change that adds it, which waits for review. One that waits already is not proposed twice."""
    if not (text := one_line(printable(text))) or len(text) > LONGEST:
        raise UsageError(f"A question takes 1 to {LONGEST} characters.")
    question = OpenQuestion(key=digest(text.casefold())[:16], text=text, by=who)
    if labels := [label for label, one in still_open(kb, topic).items() if one.key == question.key]:
        raise UsageError(f"That question is open already, as {labels[0]}.")
    return _propose(kb, topic, "question", question, who, now, questions=[question])


def close(kb: KnowledgeBase, topic: str, label: str, reason: str | None, who: str, now: datetime) -> int:
    if not (question := still_open(kb, topic).get(label.strip().upper())):
        raise UsageError(f"{topic} has no open question {label}. `relaykb question list` shows those that are open.")
    reply = Reply(question=question, by=who, reason=one_line(printable(reason or "")) or None)
    return _propose(kb, topic, "answer", question, who, now, replies=[reply])


def approve_own(kb: KnowledgeBase, change_id: int, who: str, now: datetime) -> Outcome:
    """Whoever has just typed a change has seen it. The rest of the patch stays as it is."""
    with kb.db.read() as session:
        patch = patches.holding(session, change_id)
    request = Request(patch=patch.id, verdict="approved", who=who, at=now, revision=patch.revision, changes=[change_id])
    return approval.submit(kb, request)


def _propose(
    kb: KnowledgeBase, topic: str, kind: MotionKind, question: OpenQuestion, who: str, now: datetime, **does: object
) -> int:
    take_in_edits(kb, topic)
    settings, motion = (
        kb.settings.topic(topic),
        Motion(kind=kind, key=digest(topic, kind, question.key), sides=[], who=who),
    )
    action = MotionAction(
        subject=question.text,
        key="",
        motion=motion,
        found_at=now,
        section=next(iter(settings.sections)),
    ).model_copy(update=does)
    with kb.db.write() as session:
        runs.due_from(session, topic, now)
        patch = patches.pending_for(session, topic)
        waiting = [c.id for c in (patch.changes if patch else []) if c.motion == motion and kind == "question"]
        [change] = waiting or Mover(session, topic, settings, now, partial(change_text, settings=kb.settings)).propose(
            [action]
        )
    approval.await_review(kb, topic)
    return change
