"""The record of what people have decided."""

from sqlmodel import Session, col, select

from relaykb.schemas.history import Decided, Undoing
from relaykb.store import patches, versions
from relaykb.store.tables import ChangeRow, DecisionRow, PatchRow, UndoingRow


def latest(session: Session, limit: int) -> list[Decided]:
    """People's decisions on patches, the newest first. A hand edit or a revert, whose change has no text, is none."""
    is_on_a_patch = select(ChangeRow.id).where(ChangeRow.patch_id == DecisionRow.patch, ChangeRow.text != "").exists()
    query = select(DecisionRow.id).where(DecisionRow.who != patches.COORDINATOR, is_on_a_patch)
    ids = session.exec(query.order_by(col(DecisionRow.at).desc(), col(DecisionRow.id).desc()).limit(limit))
    return [get(session, decision_id) for decision_id in ids.all()]


def last_stored(session: Session) -> Decided | None:
    """Of a person, whatever time it bears."""
    ids = select(DecisionRow.id).where(DecisionRow.who != patches.COORDINATOR).order_by(col(DecisionRow.id).desc())
    return get(session, found) if (found := session.exec(ids.limit(1)).first()) else None


def get(session: Session, decision_id: int) -> Decided:
    decision = patches.decision(session, decision_id)
    undone = session.exec(select(UndoingRow).where(col(UndoingRow.change_id).in_(decision.changes)))
    return Decided(
        **dict(decision),
        id=decision_id,
        topic=session.get_one(PatchRow, decision.patch).topic,
        about=patches.decided_changes(session, decision_id),
        version=versions.made_by(session, decision_id),
        undone={row.change_id: Undoing(who=row.who, at=row.at) for row in undone},
        is_withdrawal=decision.who == patches.COORDINATOR,
    )
