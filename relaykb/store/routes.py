"""Each claim's topic, and its way from waiting to proposed, known or rejected."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal, cast

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, func, select, update

from relaykb.schemas.claims import Claim
from relaykb.store import claims
from relaykb.store.tables import ClaimRow, NoteRow, RouteRow

State = Literal["waiting", "spare", "proposed", "known", "rejected", "unread", "promoted", "translated"]
"""A `spare` claim did not fit in its story's change. Only formats before 0006 wrote the last three."""
OPEN: tuple[State, ...] = ("waiting", "unread", "promoted")
LAPSES_AFTER = timedelta(days=30)
"""After so long, a claim that was never proposed no longer counts as a second origin for a fact of the file."""
_STATE = col(RouteRow.state)


def save(
    session: Session, claim_ids: Iterable[str], topic: str | None, now: datetime, state: State = "waiting"
) -> None:
    session.add_all(RouteRow(claim_id=one, topic=topic, linked=[], state=state, read_at=now) for one in claim_ids)


def in_state(session: Session, topic: str, state: State, keys: Iterable[str]) -> list[Claim]:
    return claims.where(session, _is_in(topic), _STATE.in_([state]), col(ClaimRow.subject_key).in_(list(keys)))


def notes_awaiting(session: Session, since: datetime) -> list[int]:
    """Those from before format 0006 that hold a claim which may still be proposed."""
    is_open = _STATE.in_(("unread", "promoted")) | ((_STATE == "waiting") & (col(RouteRow.read_at) >= since))
    uncut = select(NoteRow.id).where(NoteRow.is_current, ~col(NoteRow.is_cut), NoteRow.tries > 0)
    awaiting = select(ClaimRow.id).join(RouteRow).where(ClaimRow.note_id == NoteRow.id, func.likely(is_open))
    return list(session.exec(uncut.where(awaiting.exists())))


def passed_over(session: Session, topic: str, claim_ids: Iterable[str], now: datetime) -> list[Claim]:
    """Those of these that a shift has lately read, and has not proposed."""
    named = col(ClaimRow.id).in_(list(claim_ids))
    return claims.where(session, claims.IS_CURRENT, _is_in(topic), _is_left(now), named)


def _is_in(topic: str) -> ColumnElement[bool]:
    """Tells SQLite not to start from the topic, which would walk all that it was ever given."""
    return func.likely(col(RouteRow.topic) == topic)


def _is_left(now: datetime) -> ColumnElement[bool]:
    return _STATE.in_(("waiting", "spare")) & (col(RouteRow.read_at) >= now - LAPSES_AFTER)


def topic_of(session: Session, claim_id: str) -> str | None:
    route = session.get(RouteRow, claim_id)
    return route.topic if route else None


def states(session: Session, claim_ids: Iterable[str]) -> dict[str, State]:
    query = select(RouteRow.claim_id, RouteRow.state).where(col(RouteRow.claim_id).in_(list(claim_ids)))
    return cast(dict[str, State], dict(session.exec(query).all()))


def among(session: Session, claim_ids: Iterable[str], *states: State) -> set[str]:
    query = select(RouteRow.claim_id).where(col(RouteRow.claim_id).in_(list(claim_ids)), _STATE.in_(states))
    return set(session.exec(query))


def last_fed(session: Session, topic: str, now: datetime) -> datetime | None:
    """The date of the latest note that gave the topic a claim."""
    if not session.exec(select(RouteRow.claim_id).where(RouteRow.topic == topic).limit(1)).first():
        return None
    fed = select(ClaimRow.id).join(RouteRow).where(ClaimRow.note_id == NoteRow.id, _is_in(topic))
    query = select(NoteRow.date).where(NoteRow.date <= now, fed.exists())
    return session.exec(query.order_by(col(NoteRow.date).desc()).limit(1)).first()


def much_noted(session: Session, topic: str, start: datetime, end: datetime, origins: int) -> list[Claim]:
    """The claims of a period, on the subjects that have at least so many origins in it."""
    in_period = [claims.IS_CURRENT, _is_in(topic), col(NoteRow.date) > start, col(NoteRow.date) <= end]
    subjects = select(ClaimRow.subject_key).join(NoteRow).join(RouteRow).where(*in_period).correlate(None)
    enough = subjects.group_by(ClaimRow.subject_key).having(func.count(col(ClaimRow.origin).distinct()) >= origins)
    counts = _STATE.not_in(("rejected", "translated"))
    return claims.where(session, *in_period, counts, col(ClaimRow.subject_key).in_(enough))


def move(session: Session, claim_ids: Iterable[str], state: State) -> None:
    session.exec(update(RouteRow).where(col(RouteRow.claim_id).in_(claim_ids)).values(state=state))


def send(session: Session, claim_ids: Iterable[str], topic: str, state: State) -> None:
    session.exec(update(RouteRow).where(col(RouteRow.claim_id).in_(claim_ids)).values(topic=topic, state=state))


def reopen(session: Session, claim_ids: Iterable[str], now: datetime) -> None:
    session.exec(update(RouteRow).where(col(RouteRow.claim_id).in_(claim_ids)).values(state="waiting", read_at=now))


def reject_spare(session: Session, claim_ids: Iterable[str]) -> None:
    session.exec(
        update(RouteRow).where(col(RouteRow.claim_id).in_(claim_ids), _STATE == "spare").values(state="rejected")
    )
