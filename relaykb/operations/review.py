"""What a reviewer can do besides deciding: preview a change, edit it, and undo a decision."""

from collections.abc import Sequence
from datetime import datetime

from relaykb.agents.confidence import confidence
from relaykb.agents.coordinator import check, settle
from relaykb.agents.coordinator.comparisons import Comparisons
from relaykb.agents.relate import entry_for, rebase, relate
from relaykb.ledger import decide, knowledge
from relaykb.operations.history import diff_lines, restore
from relaykb.render.knowledge import excerpt_lines
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import DiffLine, Edit, FactEdit, Stale
from relaykb.schemas.knowledge import Change, Document, Increment, Patch, Prose, Sentence
from relaykb.store import aliases, claims, flags, patches, routes, stories, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.text.names import name_key
from relaykb.views.export import export_knowledge, knowledge_markdown
from relaykb.views.hand_edits import scribe_for

_ALL_OF_IT = 3


def preview(kb: KnowledgeBase, patch: Patch) -> dict[int, list[DiffLine]]:
    """What each change does to its part of the file, if those before it are approved too."""
    with kb.db.read() as session:
        document, entities = versions.document(session, patch.topic), aliases.entities(session)
    previews = {}
    for change in patch.changes:
        increment = rebase(change.increment, document, entities)[0]
        before = excerpt_lines(document, increment, kb.settings)
        knowledge.apply(document, increment, increment.found_at)
        after = excerpt_lines(document, increment, kb.settings)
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
        if change.increment.is_archiving:
            raise UsageError("An archiving cannot be edited. Approve it, or reject it to keep its facts.")
        document = versions.document(session, patch.topic)
        for earlier in patch.changes[: patch.changes.index(change)]:
            knowledge.apply(document, rebase(earlier.increment, document, aliases.entities(session))[0], now)
        increment = change.increment.model_copy(update={"section": _one_line(edit.section or change.section or "")})
        if not increment.motion:
            increment = _edited(session, increment, edit, who, document, now)
        if increment == change.increment:
            return change
        lead = increment.lead if increment.section == change.section else None
        increment = increment.model_copy(update={"edited_by": who, "lead": lead})
        patches.replace_change(session, change.id, increment, scribe.change(increment))
        decide.rebase_rest(
            session, patches.get(session, patch.id), versions.document(session, patch.topic), now, scribe
        )
        if increment.claims != change.increment.claims:
            found = Comparisons(session, increment.claims, now).contradictions()
            flags.reconcile(session, check.addressed(kb, session, found, now), now, ["contradiction"])
            settle.follow_up(kb, session, now, scribe.change)
        return next(c for c in patches.get(session, patch.id).changes if c.id == change.id)


def undo(kb: KnowledgeBase, decisions: Sequence[int], who: str, now: datetime) -> None:
    """All or none. Each stays on record, its changes wait again, and an approval is followed by a reverting version."""
    with kb.db.read() as session:
        topics = {one: patches.get(session, patches.decision(session, one).patch).topic for one in decisions}
    for topic in set(topics.values()):
        knowledge_markdown(kb, topic)
    with kb.db.write() as session:
        for decision in sorted(topics, reverse=True):
            _undo(kb, session, decision, topics[decision], who, now)
    for topic in set(topics.values()):
        export_knowledge(kb, topic)


def _undo(kb: KnowledgeBase, session: Session, decision: int, topic: str, who: str, now: datetime) -> None:
    decided, changes = patches.decision(session, decision), patches.decided_changes(session, decision)
    if decided.who == patches.COORDINATOR or any(change.increment.own for change in changes):
        raise UsageError("Only a person's decision on a patch can be undone. `relaykb revert` undoes any version.")
    if not patches.mark_undone(session, decision, who, now):
        raise Stale("That decision has been undone already.")
    for increment in (change.increment for change in changes):
        routes.move(session, [claim.id for claim in increment.claims], "proposed")
        routes.move(session, routes.among(session, increment.spare, "rejected"), "spare")
        stories.mark_rejected(session, [claim.id for claim in increment.claims], None)
        if decided.verdict == "rejected" and (motion := increment.motion) and motion.who and motion.flag:
            if other := flags.get(session, motion.flag).closed_by:
                raise Stale(f"{other} has closed flag {motion.flag} since. Nothing was changed.")
            flags.close(session, motion.flag, "resolved", motion.who, motion.reason, now)
    document = versions.document(session, topic)
    copies = [(c.increment.model_copy(update={"copy_of": c.increment.copy_of or c.id}), c.text) for c in changes]
    patches.add_changes(session, topic, document.version, copies, now)
    if made := versions.made_by(session, decision):
        restore(kb, session, topic, made - 1, who, now, None, latest=made)
    elif pending := patches.pending_for(session, topic):
        decide.rebase_rest(session, pending, document, now, scribe_for(kb.settings))


def _as_seen(session: Session, patch: Patch, edit: Edit) -> Change:
    if decision := patches.decision_on(session, edit.change):
        raise Stale(f"{decision.who} has {decision.verdict} change {edit.change} already. Nothing was changed.")
    change = next(change for change in patch.changes if change.id == edit.change)
    if change.revision != edit.revision:
        by = f" by {change.increment.edited_by}" if change.increment.edited_by else ""
        raise Stale(f"Change {change.id} has been altered{by} since you saw it. Nothing was changed.")
    if strangers := edit.facts.keys() - {claim.id for claim in change.increment.claims}:
        raise UsageError(f"Change {change.id} has no claim {min(strangers)}.")
    return change


def _edited(
    session: Session, increment: Increment, edit: Edit, who: str, document: Document, now: datetime
) -> Increment:
    """A corrected claim is a new one, on the same quote. The one that it replaces counts as rejected."""
    subject = _one_line(edit.subject) if edit.subject and edit.subject != increment.subject else None
    entities = aliases.entities(session)
    # A story may hold a figure of another entity, such as a rival's, which keeps its own subject.
    own = {claim.id for claim in increment.claims if entities.same(claim.subject, increment.subject)}
    kept = {
        claim.id: _corrected(claim, wanted, subject if claim.id in own or not own else None, who)
        for claim in increment.claims
        if (wanted := edit.facts.get(claim.id, FactEdit())).keep
    }
    if not kept:
        raise UsageError("Keep at least one fact, or reject the change.")
    same = {old for old, claim in kept.items() if claim.id == old}
    update: dict[str, object] = {}
    if gone := {claim.id for claim in increment.claims} - same:
        claims.save_corrections(session, {old: claim for old, claim in kept.items() if old not in same})
        routes.move(session, gone, "rejected")
        routes.save(
            session, [claim.id for old, claim in kept.items() if old not in same], document.topic, now, "proposed"
        )
        key, heading, _ = (
            entry_for(subject, document, entities) if subject else (increment.key, increment.subject, None)
        )
        judged = {f.claim.id: f for f in increment.facts if f.reason is not None and f.claim.id in same}
        related = relate(list(kept.values()), document.facts, (), entities)[0]
        if not (facts := [judged.get(fact.claim.id, fact) for fact in related]):
            raise UsageError("The file has all of that already. Reject the change instead.")
        update = {"subject": heading, "key": key, "facts": facts, "confidence": confidence(facts, increment.tellings)}
        update["about"] = subject or increment.about
        update["lead"] = _unless_it_cites(increment.lead, gone)
        update["overview"] = [sentence for sentence in increment.overview if gone.isdisjoint(sentence.cites)]
    old = increment.prose.sentences
    sentences = [sentence for sentence in old if gone.isdisjoint(sentence.cites)]
    if edit.summary is not None and (text := _one_line(edit.summary)) != " ".join(sentence.text for sentence in old):
        cites = [claim.id for claim in increment.model_copy(update=update).claims]
        sentences = [Sentence(text=text, cites=cites, by=who)] if text else []
    if sentences != old:
        update["prose"] = Prose(summary=next(iter(sentences), None), points=sentences[1:])
    return increment.model_copy(update=update)


def _unless_it_cites(sentence: Sentence | None, gone: set[str]) -> Sentence | None:
    return sentence if sentence and gone.isdisjoint(sentence.cites) else None


def _corrected(claim: Claim, edit: FactEdit, subject: str | None, who: str) -> Claim:
    wanted: dict[str, str | None] = {"subject": subject} if subject else {}
    if claim.kind == "measurement":
        wanted |= {"metric": _one_line(edit.metric)} if edit.metric else {}
        wanted |= {} if edit.conditions is None else {"conditions": _one_line(edit.conditions) or None}
    if all(getattr(claim, field) == value for field, value in wanted.items()):
        return claim
    return claim.model_copy(update=wanted | {"id": digest(claim.id, wanted)[:16], "model": f"edited by {who}"})


def _one_line(text: str) -> str:
    return " ".join(text.split())
