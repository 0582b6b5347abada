"""What a file would be if some of its changes had not been approved, and all the others had."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from relaykb.ledger import history, knowledge, questions, remarks
from relaykb.ledger.decide import Scribe
from relaykb.schemas.changes import Action, Change, Increment
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Document, Edition, Motion, Remark
from relaykb.schemas.shifts import Proposal
from relaykb.store import versions
from relaykb.store.database import Session
from relaykb.store.versions import StoredVersion


def in_force(session: Session, document: Document, among: Collection[int] | None = None) -> Iterator[StoredVersion]:
    """The versions whose work the file holds, each without the changes that have been taken back."""
    numbers, taken = _held(document.editions)
    for version in versions.stored(session, document.topic, numbers if among is None else numbers & set(among)):
        yield replace(version, changes=[change for change in version.changes if change.id not in taken])


def first_ids(session: Session, document: Document) -> set[int]:
    """Of the changes that the file holds."""
    return {change.first_id for version in in_force(session, document) for change in version.changes}


def reverted(session: Session, topics: Iterable[str]) -> set[int]:
    """The IDs of the changes that were approved, and that these files no longer hold."""
    found = set[int]()
    for topic in set(topics):
        document = versions.narrowed(session, topic)
        numbers, taken = _held(document.editions)
        dropped = versions.stored(session, topic, {one.version for one in document.editions} - numbers)
        gone = [change for version in dropped for change in version.changes]
        # A revert may go back to the first approval of a change that was undone and approved again.
        held = first_ids(session, document) if any(change.action.copy_of for change in gone) else set()
        found.update(taken, (change.id for change in gone if change.first_id not in held))
    return found


def with_reverts(session: Session, proposals: Sequence[Proposal]) -> list[Proposal]:
    gone = reverted(session, (one.topic for one in proposals if one.verdict == "approved"))
    return [one.model_copy(update={"verdict": "reverted"}) if one.change in gone else one for one in proposals]


def _held(editions: Sequence[Edition]) -> tuple[set[int], set[int]]:
    """The versions that count after the last of these, and the changes of theirs that do not."""
    held = [(set[int](), set[int]())]
    for edition in editions:
        numbers, taken = held[-1]
        if edition.taken:
            held.append((numbers, taken | edition.taken.keys()))
        elif edition.undoes:
            held.append((numbers - {edition.undoes}, taken))
        else:
            held.append((numbers | {edition.version}, taken) if edition.restores is None else held[edition.restores])
    return held[-1]


def state_without(
    session: Session, latest: Document, undone: Collection[int], scribe: Scribe
) -> tuple[Document, list[Change]]:
    """Also returns the later motions that cannot stand without those changes, and so are left out too.

    A later fact that built on them is related to the file afresh. A later ruling on their facts must go first.
    """
    numbers, taken = _held(latest.editions)
    state, dependent = Document(topic=latest.topic), list[Change]()
    had, touched = set[str](), set[str]()
    for version, as_it_was in history.replay(session, latest.topic):
        state.version = version.number
        for change in version.changes:
            action, motion = change.action, change.motion
            is_kept = version.number in numbers and change.id not in taken and change.id not in undone
            if is_kept and motion and _rests_on(action, motion, had - _contents(state)):
                if motion.who and motion.files_its_sides:
                    raise UsageError(
                        f"The ruling in version {version.number} of {latest.topic} rests on this. Undo that first."
                    )
                dependent.append(change)
            elif is_kept:
                if touched.intersection(_concerned(change)):
                    touched.update(claim.id for claim in action.claims)
                    action = _with_no_new_consensus(scribe.rebase(session, action, state)[0], as_it_was)
                knowledge.apply(state, action, version.decision.at)
                continue
            touched.update(_concerned(change), (claim.id for claim in action.cited))
            had.update((claim.id for claim in action.claims), (one.key for one in action.questions))
        had = _contents(as_it_was)
    _keep_labels(state, latest)
    return state, dependent


def _contents(document: Document) -> set[str]:
    """The IDs of its claims, and the keys of its open questions."""
    return {*document.claims(), *(one.key for one in questions.still_open(document).values())}


def _concerned(change: Change) -> list[str]:
    return [claim.id for fact in change.facts for claim in (fact.claim, *fact.targets)]


def _rests_on(action: Action, motion: Motion, lost: set[str]) -> bool:
    if motion.kind in ("trend", "archive", "restate"):
        return False
    return not lost.isdisjoint([*(claim.id for claim in motion.claims), *(r.question.key for r in action.replies)])


def _with_no_new_consensus(action: Action, as_it_was: Document) -> Action:
    """A figure that was in dispute when its second origin came was never approved as a consensus."""
    if not isinstance(action, Increment):
        return action
    filed = remarks.facts_with(as_it_was, action.claims)
    agreed = {c.id for fact in filed if remarks.remark_on(as_it_was, fact.claims[0].id, "C") for c in fact.claims}
    facts = [one if one.claim.id in agreed else one.model_copy(update={"is_agreed": False}) for one in action.facts]
    return action.model_copy(update={"facts": facts})


def _keep_labels(state: Document, latest: Document) -> None:
    """People cite D2, so it stays D2 when D1 goes."""
    unclaimed, state.last_labels = list(latest.remarks), remarks.last_labels(latest)
    for remark in state.remarks:
        series = remark.label[0]
        alike = [old for old in unclaimed if old.label[0] == series and _cited(old) & _cited(remark)]
        if same := max(alike, key=lambda old: len(_cited(old) & _cited(remark)), default=None):
            unclaimed.remove(same)
            remark.label = same.label
        else:
            state.last_labels[series] += 1
            remark.label = f"{series}{state.last_labels[series]}"


def _cited(remark: Remark) -> set[str]:
    return {remark.question.key} if remark.question else {claim for side in remark.sides for claim in side}
