"""What a reviewer can do besides deciding: preview a change, edit or move it, and undo a decision."""

from collections.abc import Sequence
from datetime import datetime

from relaykb.agents.bearings import Bearings
from relaykb.agents.coordinator import settle
from relaykb.agents.rebase import rebase
from relaykb.ledger import decide, knowledge, nearby, undoing
from relaykb.operations.editing import Editor, one_line
from relaykb.operations.history import diff_lines, take_back
from relaykb.render.knowledge import excerpt_lines
from relaykb.schemas.changes import Action, Change, Increment, Patch
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Decided, DiffLine, Edit, Stale
from relaykb.store import aliases, decisions, flags, judgements, patches, routes, runs, stories, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.text.names import name_key
from relaykb.views.export import export_knowledge, knowledge_markdown, renew_days
from relaykb.views.hand_edits import scribe_for

_ALL_OF_IT = 3


def preview(kb: KnowledgeBase, patch: Patch) -> dict[int, list[DiffLine]]:
    """What each change does to its part of the file, if those before it are approved too."""
    with kb.db.read() as session:
        actions, previews = [change.action for change in patch.changes], {}
        related = Bearings(judgements.around(session, (claim.id for one in actions for claim in one.claims))).claims
        document = nearby.around(versions.document(session, patch.topic), actions, related)
        for change in patch.changes:
            action = rebase(session, change.action, document)[0]
            before = excerpt_lines(document, action, kb.settings)
            knowledge.apply(document, action, action.found_at)
            after = excerpt_lines(document, action, kb.settings)
            previews[change.id] = diff_lines(before, after, _ALL_OF_IT)
    return previews


def edit_change(kb: KnowledgeBase, edit: Edit, who: str, now: datetime) -> Change:
    """Whoever else has been shown the change must see it again."""
    if "" in (edit.subject, edit.section) or (edit.subject and not name_key(edit.subject)):
        raise UsageError("A change needs a subject and a section.")
    scribe = scribe_for(kb.settings)
    with kb.db.write() as session:
        patch = patches.holding(session, edit.change)
        change = _as_seen(session, patch, edit)
        topic = edit.topic or patch.topic
        if (action := _edited(kb, Editor(session, change, topic, who, now), edit, patch.topic)) == change.action:
            return change
        if topic != patch.topic:
            runs.due_from(session, topic, now)
            patches.move_change(session, change.id, topic, versions.latest(session, topic), now)
        patches.replace_change(session, change.id, action, scribe.change(action))
        for name in {topic, patch.topic}:
            _rebase_pending(kb, session, name, now)
        if (isinstance(action, Increment) and action.facts != change.facts) or topic != patch.topic:
            settle.flag_again(kb, session, now, scribe.change)
        edited = patches.latest_copy(session, change.id)
    renew_days(kb, now, [edited.id])
    return edited


def undo(
    kb: KnowledgeBase, decision_ids: Sequence[int], who: str, now: datetime, only: int | None = None
) -> list[Change]:
    """All of these or none. Each stays on record, and a new version leaves out what it approved.

    With `only`, they are undone for that one change. Returns the changes that wait again.
    """
    with kb.db.read() as session:
        topics = {decisions.get(session, one).topic for one in decision_ids}
    for topic in topics:
        knowledge_markdown(kb, topic)
    with kb.db.write() as session:
        chosen = (decisions.get(session, one) for one in sorted(set(decision_ids), reverse=True))
        returned = [change for decided in chosen for change in _undo(kb, session, decided, only, who, now)]
        settle.flag_again(kb, session, now, scribe_for(kb.settings).change)
    for topic in topics:
        export_knowledge(kb, topic)
    renew_days(kb, now, [change.id for change in returned])
    return returned


def _undo(
    kb: KnowledgeBase, session: Session, decided: Decided, only: int | None, who: str, now: datetime
) -> list[Change]:
    if decided.is_withdrawal or any(change.own for change in decided.about):
        raise UsageError("Only a person's decision on a patch can be undone. `relaykb revert` undoes any version.")
    if only is not None and only not in decided.changes:
        raise UsageError(f"Decision {decided.id} is not on change {only}.")
    if not (changes := [one for one in decided.about if only in (None, one.id) and one.id not in decided.undone]):
        raise Stale("That decision has been undone already.")
    for change in changes:
        if increment := change.increment and change.increment.whole:
            routes.move(session, [claim.id for claim in increment.claims], "proposed")
            routes.move(session, routes.among(session, increment.spare, "rejected"), "spare")
            stories.mark_rejected(session, [claim.id for claim in increment.claims], None)
        elif (motion := change.motion) and motion.who and motion.flag:
            if not (other := flags.get(session, motion.flag).closed_by):
                flags.close(session, motion.flag, "resolved", motion.who, motion.reason, now)
            elif decided.verdict == "rejected":
                raise Stale(f"{other} has closed flag {motion.flag} since. Nothing was changed.")
    if decided.version:
        changes += take_back(kb, session, decided.topic, changes, who, now)
    for change in changes:
        patches.mark_undone(session, change.id, who, now)
    document = versions.document(session, decided.topic)
    if any(change.action.copy_of for change in changes):
        # A revert may have brought back an earlier approval of it.
        held = undoing.first_ids(session, document)
        changes = [change for change in changes if change.first_id not in held]
    patches.put_back(session, decided.topic, document.version, changes, now)
    _rebase_pending(kb, session, decided.topic, now)
    for story in {change.story for change in changes if decided.version and change.story}:
        if not patches.has_approved(session, story):
            aliases.unlearn(session, story)
    return changes


def _rebase_pending(kb: KnowledgeBase, session: Session, topic: str, now: datetime) -> None:
    if pending := patches.pending_for(session, topic):
        decide.rebase_rest(session, pending, versions.document(session, topic), now, scribe_for(kb.settings))


def _as_seen(session: Session, patch: Patch, edit: Edit) -> Change:
    if decision := patches.decision_on(session, edit.change):
        if patches.latest_copy(session, edit.change).id != edit.change:
            raise Stale(f"Change {edit.change} was decided, and then put back for review. Nothing was changed.")
        if decision.who == patches.COORDINATOR:
            raise Stale(f"Change {edit.change} was withdrawn, since it had nothing left to do. Nothing was changed.")
        if decision.verdict == "approved":
            raise Stale(f"{decision.who} has approved change {edit.change} already. Nothing was changed.")
        raise Stale(f"{decision.who} has rejected change {edit.change} already. Nothing was changed.")
    change = next(change for change in patch.changes if change.id == edit.change)
    if change.revision != edit.revision:
        if by := ", ".join(dict.fromkeys(change.action.all_editors + change.action.movers)):
            raise Stale(f"Change {change.id} has been altered by {by} since you saw it. Nothing was changed.")
        raise Stale(f"Change {change.id} has been altered since you saw it. Nothing was changed.")
    if strangers := edit.facts.keys() - {claim.id for claim in change.action.claims}:
        raise UsageError(f"Change {change.id} has no claim {min(strangers)}.")
    return change


def _edited(kb: KnowledgeBase, editor: Editor, edit: Edit, old_topic: str) -> Action:
    action, section = editor.change.action, one_line(edit.section or "")
    if action.is_archiving:
        raise UsageError("An archiving cannot be edited. Approve it, or reject it to keep its facts.")
    if editor.change.motion and editor.topic != old_topic:
        raise UsageError("This change is about its own file, and cannot move to another.")
    if not action.is_movable and section not in ("", action.section):
        raise UsageError("Disputes, questions and trends stand in no section, so this change cannot be moved.")
    if isinstance(action, Increment):
        action = editor.corrected(action, edit)
        if editor.topic != old_topic:
            action = editor.from_elsewhere(action, kb.settings.topic(editor.topic))
    return editor.in_section(action, section) if section else action
