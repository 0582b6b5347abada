"""Carries out a person's decision on a patch, in one transaction."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from relaykb.ledger import knowledge
from relaykb.schemas.changes import Action, Change, Decision, Increment, Outcome, Patch, Request
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Document
from relaykb.store import aliases, flags, patches, routes, stories, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session

_REGAINED = "it has regained a fact that the file no longer holds"


@dataclass(frozen=True)
class Scribe:
    """What the ledger records and does not work out: how a change stands to the file, and the text of each."""

    rebase: Callable[[Session, Action, Document], tuple[Action, str | None]]
    document: Callable[[Document], str]
    change: Callable[[Action], str]
    sections: Callable[[Document], list[str]]


FollowUp = Callable[[Session, list[Change]], None]
"""Draws the consequences of the changes that were decided, in the same transaction."""


def show(kb: KnowledgeBase, who: str, patch_id: int | None = None) -> list[Patch]:
    """One patch, or all that are pending, for a caller who is about to put them in front of `who`."""
    with kb.db.write() as session:
        shown = patches.pending(session) if patch_id is None else [patches.get(session, patch_id)]
        for patch in shown:
            patches.record_viewing(session, patch, who)
    return shown


def record_shown(kb: KnowledgeBase, who: str, patch: Patch) -> None:
    with kb.db.write() as session:
        patches.record_viewing(session, patch, who)


def complete(kb: KnowledgeBase, request: Request) -> Request:
    """Checks a request, and fills in the revision that its person last saw."""
    with kb.db.read() as session:
        patch = patches.get(session, request.patch)
        if strangers := set(request.changes or []) - patches.change_ids(session, patch.id):
            raise UsageError(f"Patch {patch.id} has no change {min(strangers)}. `relaykb diff {patch.id}` lists them.")
        seen = patches.revision_seen(session, patch.id, request.who) or 0
    revision = request.revision or seen
    has_unseen = any(change.revision > seen for change in patch.changes if change.id in (request.changes or []))
    if patch.changes and (not seen or revision > seen or has_unseen):
        raise UsageError(f"You have not been shown that. Read patch {patch.id} with `relaykb diff {patch.id}` first.")
    if request.verdict == "rejected" and not (request.reason or "").strip():
        raise UsageError("A rejection needs a reason.")
    return request.model_copy(update={"revision": revision})


def decide(kb: KnowledgeBase, request: Request, scribe: Scribe, follow_up: FollowUp) -> Outcome:
    """Touches only changes that are still pending and that the person saw, so doing it twice does it once."""
    with kb.db.write() as session:
        patch = patches.get(session, request.patch)
        chosen = [
            change
            for change in patch.changes
            if change.revision <= (request.revision or 0) and (request.changes is None or change.id in request.changes)
        ]
        if request.verdict == "approved":
            _refuse_out_of_order(patch, chosen)
        document = versions.document(session, patch.topic)
        act = _approve if request.verdict == "approved" else _reject
        decided = act(session, document, chosen, request, scribe) if chosen else []
        version = document.version if decided and request.verdict == "approved" else None
        if version:
            _withdraw_overtaken(session, patches.get(session, patch.id), document, request.at, scribe)
        if decided:
            rebase_rest(session, patches.get(session, patch.id), document, request.at, scribe)
            follow_up(session, [change for change in chosen if change.id in decided])
        left = patches.get(session, patch.id).changes
        decision = patches.decision_id(session, decided[0]) if decided else None
    # A change that was marked before is news only to someone who has asked to decide it.
    marked = (c for c in left if c.revision > patch.revision or request.changes is None or c.id in request.changes)
    return Outcome(
        patch=patch.id,
        topic=patch.topic,
        decided=decided,
        decision=decision,
        version=version,
        pending=[change.id for change in left],
        conflicts={c.id: c.conflict for c in marked if c.conflict and c.revision > (request.revision or 0)},
    )


def _refuse_out_of_order(patch: Patch, chosen: list[Change]) -> None:
    """A revision approved before what it revises would leave the older figure with no place in the history."""
    left = {claim.id: change.id for change in patch.changes if change not in chosen for claim in change.action.claims}
    asked = {one: change.id for change in patch.changes if change not in chosen for one in change.action.questions}
    for change in chosen:
        if first := min((asked[one] for one, _ in change.action.answered if one in asked), default=None):
            raise UsageError(f"Change {change.id} answers change {first}. Approve or reject that one too, or first.")
        for fact in change.facts:
            waiting = [left[target.id] for target in fact.targets if target.id in left]
            if fact.relation == "revises" and (first := min(waiting, default=None)):
                raise UsageError(
                    f"Change {change.id} revises change {first}. Approve or reject that one too, or first."
                )


def _approve(session: Session, document: Document, chosen: list[Change], request: Request, scribe: Scribe) -> list[int]:
    document.version += 1
    document.sections = scribe.sections(document)
    applied = {}
    for change in chosen:
        action, conflict = scribe.rebase(session, change.action, document)
        patches.rebase_change(session, change.id, action, scribe.change(action), conflict)
        if not conflict:
            knowledge.apply(document, action, request.at)
            applied[change.id] = action
            _mark_known(session, action)
    if applied:
        decision = _decision(request, list(applied))
        knowledge.close_version(document, decision, list(applied.values()))
        versions.save(session, document, decision, scribe.document(document))
    return list(applied)


def _reject(session: Session, document: Document, chosen: list[Change], request: Request, scribe: Scribe) -> list[int]:
    for change in chosen:
        routes.move(session, [claim.id for claim in change.action.claims], "rejected")
        routes.reject_spare(session, change.increment.spare if change.increment else [])
        _mark_known(session, change.action)
        if (motion := change.motion) and motion.who and motion.flag:
            flags.reopen(session, motion.flag)
        # What seemed known may have been known only from this change.
        keys = aliases.entities(session).keys(claim.subject for claim in change.action.claims)
        known = routes.among(session, (claim.id for claim in motion.claims), "known") if motion else set()
        known.update(claim.id for claim in routes.in_state(session, document.topic, "known", keys))
        stories.reopen(session, known, request.at)
        stories.mark_rejected(session, [claim.id for claim in change.action.claims], request.at)
    rejected = [change.id for change in chosen]
    patches.record_decision(session, _decision(request, rejected), document.version)
    return rejected


def _mark_known(session: Session, action: Action) -> None:
    """Nobody has decided on what was overtaken, so it is news again if what overtook it is rejected."""
    if isinstance(action, Increment):
        routes.move(session, [fact.claim.id for fact in action.overtaken.facts.values()], "known")


def _withdraw_overtaken(session: Session, patch: Patch, document: Document, at: datetime, scribe: Scribe) -> None:
    """Nobody should have to decide a change that adds nothing. It returns if what overtook it is taken back."""
    waiting = (change for change in patch.changes if not change.motion)
    spent = [change.id for change in waiting if scribe.rebase(session, change.action.whole, document)[0].is_spent]
    patches.withdraw(session, patch, spent, patches.OVERTAKEN, at)


def rebase_rest(session: Session, patch: Patch, document: Document, at: datetime, scribe: Scribe) -> None:
    """Here alone a change regains what was overtaken, and it must then be seen again."""
    for change in patch.changes:
        action, conflict = scribe.rebase(session, change.action.whole, document)
        if not action.is_spent and any(claim not in change.action.claims for claim in action.claims):
            conflict = conflict or _REGAINED
        patches.rebase_change(session, change.id, action, scribe.change(action), conflict)
        # Archivings come last, and each has facts of its own.
        if not action.is_archiving:
            knowledge.apply(document, action, at)


def _decision(request: Request, changes: list[int]) -> Decision:
    return Decision.model_validate(request.model_dump() | {"changes": changes})
