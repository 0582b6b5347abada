"""What a file would be if one of its approvals had not been made, and all the others had."""

from collections.abc import Sequence

from relaykb.ledger import history, knowledge, remarks
from relaykb.ledger.decide import Scribe
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Document, Edition, Increment, Remark
from relaykb.store.database import Session


def in_force(editions: Sequence[Edition]) -> list[int]:
    """The versions whose work the last of these holds: none that a revert or an undoing has taken back."""
    held: list[list[int]] = [[]]
    for edition in editions:
        if edition.undoes:
            held.append([number for number in held[-1] if number != edition.undoes])
        else:
            held.append([*held[-1], edition.version] if edition.restores is None else held[edition.restores])
    return held[-1]


def state_without(session: Session, latest: Document, undone: int, scribe: Scribe) -> Document:
    """A later change that built on it is related to the file afresh. A later ruling on its facts must go first."""
    kept = set(in_force(latest.editions)) - {undone}
    state, had, touched = Document(topic=latest.topic), set[str](), set[str]()
    for version, as_it_was in history.replay(session, latest.topic):
        increments = [change.increment for change in version.changes]
        if version.number in kept:
            state.version, lost = version.number, had - state.claims().keys()
            for increment in increments:
                if _rests_on(increment, lost):
                    if increment.motion and increment.motion.who:
                        raise UsageError(
                            f"The ruling in version {version.number} of {latest.topic} rests on this. Undo that first."
                        )
                    continue
                if touched.intersection(_targets(increment)):
                    touched.update(claim.id for claim in increment.claims)
                    increment = scribe.rebase(session, increment, state)[0]
                knowledge.apply(state, increment, version.decision.at)
        else:
            touched.update(claim.id for one in increments for claim in (one.motion or one).claims)
            touched.update(target for increment in increments for target in _targets(increment))
        had = set(as_it_was.claims())
    _keep_labels(state, latest)
    return state


def _targets(increment: Increment) -> list[str]:
    return [target.id for fact in increment.facts for target in fact.targets]


def _rests_on(increment: Increment, lost: set[str]) -> bool:
    if not (motion := increment.motion) or not (motion.files_its_sides or motion.kind == "question"):
        return False
    return any(claim.id in lost for claim in motion.claims)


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
