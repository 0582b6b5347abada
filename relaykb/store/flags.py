"""The coordinator's flags. Those that a person has closed stay closed."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Literal

from sqlmodel import Session, col, select

from relaykb.schemas.errors import UsageError
from relaykb.schemas.flags import Flag, Kind
from relaykb.store.tables import FlagRow

_URGENCY = ("high", "medium", "low")
_BODY = set(Flag.model_fields) - {"state", "closed_by", "reason"}


def reconcile(session: Session, found: Sequence[Flag], now: datetime, kinds: Collection[Kind] | None = None) -> None:
    """Opens or updates what was found, and resolves every other flag, or every other of these kinds.

    A deadline never moves back, even where a new flag takes the place of an old one.
    """
    still_true = {flag.id for flag in found}
    ended = [old for old in open_flags(session) if old.id not in still_true and (kinds is None or old.kind in kinds)]
    for old in ended:
        session.get_one(FlagRow, old.id).sqlmodel_update({"state": "resolved", "closed_at": now})
    for flag in found:
        row = session.get(FlagRow, flag.id)
        if row and row.closed_by:
            continue
        replaced = [old for old in ended if flag.carries_on(old)]
        for old_row in (session.get_one(FlagRow, old.id) for old in replaced):
            old_row.body = old_row.body | {"replaced_by": flag.id}
        is_open = row is not None and row.state == "open"
        deadlines = [f.deadline for f in [flag, *replaced, *([_flag(row)] if row and is_open else [])] if f.deadline]
        body = flag.model_copy(update={"deadline": min(deadlines, default=None)}).model_dump(mode="json", include=_BODY)
        opened_at = row.opened_at if row and is_open else now
        session.merge(FlagRow(id=flag.id, kind=flag.kind, state="open", opened_at=opened_at, closed_at=None, body=body))


def open_flags(session: Session, kind: Kind | None = None) -> list[Flag]:
    """The most urgent first."""
    query = select(FlagRow).where(FlagRow.state == "open", *([FlagRow.kind == kind] if kind else []))
    rows = session.exec(query.order_by(col(FlagRow.opened_at), FlagRow.id))
    return sorted(map(_flag, rows), key=lambda flag: _URGENCY.index(flag.severity))


def closed_flags(session: Session, after: datetime | None = None) -> list[Flag]:
    query = select(FlagRow).where(FlagRow.state != "open", *([col(FlagRow.closed_at) > after] if after else []))
    return [_flag(row) for row in session.exec(query.order_by(col(FlagRow.closed_at), FlagRow.id))]


def of_kind(session: Session, kind: Kind) -> list[Flag]:
    """Those that are open, and those that a person has closed."""
    stands = (col(FlagRow.state) == "open") | col(FlagRow.closed_by).is_not(None)
    return [_flag(row) for row in session.exec(select(FlagRow).where(FlagRow.kind == kind, stands))]


def dismissed(session: Session, kind: Kind) -> list[Flag]:
    return [
        _flag(row) for row in session.exec(select(FlagRow).where(FlagRow.state == "dismissed", FlagRow.kind == kind))
    ]


def latest_dismissals(session: Session, limit: int) -> list[tuple[datetime, Flag]]:
    query = select(FlagRow).where(FlagRow.state == "dismissed").order_by(col(FlagRow.closed_at).desc(), FlagRow.id)
    return [(row.closed_at or row.opened_at, _flag(row)) for row in session.exec(query.limit(limit))]


def get(session: Session, flag_id: str) -> Flag:
    if not (row := session.get(FlagRow, flag_id.strip().lower())):
        raise UsageError(f"There is no flag {flag_id}. `relaykb flags` lists those that are open.")
    return _flag(row)


def close(
    session: Session, flag_id: str, state: Literal["resolved", "dismissed"], who: str, reason: str | None, at: datetime
) -> None:
    closing = {"state": state, "closed_by": who, "reason": reason, "closed_at": at}
    session.get_one(FlagRow, flag_id).sqlmodel_update(closing)


def reopen(session: Session, flag_id: str) -> None:
    opening = {"state": "open", "closed_by": None, "reason": None, "closed_at": None}
    session.get_one(FlagRow, flag_id).sqlmodel_update(opening)


def _flag(row: FlagRow) -> Flag:
    return Flag.model_validate(row.body | {"state": row.state, "closed_by": row.closed_by, "reason": row.reason})
