"""What people have decided, in a form in which two databases of one base can be compared."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session, col, func, select

from relaykb.store.patches import COORDINATOR
from relaykb.store.tables import ChangeRow, DecisionRow, FlagRow, PatchRow, UndoingRow

_OWN = {"edit": "edited", "revert": "reverted", "adopt": "adopted"}


class Doing(NamedTuple):
    at: datetime
    who: str
    what: str


def every_doing(session: Session) -> Iterator[Doing]:
    """One for each change, since a decision may be on many."""
    names = ("headline", "subject", "own.kind", "own.undoes")
    fields = (func.json_extract(ChangeRow.increment, f"$.{name}") for name in names)
    changes = {change: about for change, *about in session.execute(select(ChangeRow.id, *fields))}
    undoings = {row.change_id: row for row in session.exec(select(UndoingRow))}
    decisions = select(DecisionRow, PatchRow.topic).join(PatchRow).where(DecisionRow.who != COORDINATOR)
    for decision, topic in session.exec(decisions):
        for change in decision.changes:
            headline, subject, own, undoes = changes[change]
            about = f"change {change} to {topic}: {headline or subject}"
            if not own:
                yield Doing(decision.at, decision.who, f"{decision.verdict} {about}")
            elif own in _OWN and not undoes:
                yield Doing(decision.at, decision.who, f"{_OWN[own]} {topic}")
            if undoing := undoings.get(change):
                yield Doing(undoing.at, undoing.who, f"undid the decision on {about}")
    for flag in session.exec(select(FlagRow).where(col(FlagRow.closed_by).is_not(None))):
        yield Doing(flag.closed_at or flag.opened_at, flag.closed_by or "", f"{flag.state} flag {flag.id}: {flag.kind}")
