"""Each claim's topic, and its way from unread to proposed, known or rejected."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from sqlmodel import Session, col, or_, select, update

from relaykb.schemas.claims import Claim
from relaykb.store import claims
from relaykb.store.tables import ClaimRow, RouteRow

State = Literal["unread", "waiting", "promoted", "spare", "proposed", "known", "rejected"]
"""A `waiting` claim competes for a week. A `spare` one did not fit in its change, and comes back with new evidence."""
_OPEN = ("unread", "waiting", "promoted", "spare")
_STATE = col(RouteRow.state)


def unrouted(session: Session, note_ids: Iterable[int]) -> list[Claim]:
    return claims.where(session, col(ClaimRow.note_id).in_(note_ids), col(RouteRow.claim_id).is_(None))


def save(session: Session, claim_ids: Iterable[str], topic: str | None, linked: list[str]) -> None:
    session.add_all(RouteRow(claim_id=claim_id, topic=topic, linked=linked) for claim_id in claim_ids)


def competing(session: Session, topic: str, note_ids: Iterable[int], since: datetime) -> list[Claim]:
    """The open claims of each subject that has one in these notes, one read since then, or one promoted."""
    is_new = col(ClaimRow.note_id).in_(note_ids) & (_STATE == "unread")
    is_live = or_(is_new, (_STATE == "waiting") & (col(RouteRow.read_at) >= since), _STATE == "promoted")
    subjects = select(ClaimRow.subject_key).join(RouteRow).where(RouteRow.topic == topic, is_live).correlate(None)
    is_open = or_(is_new, _STATE.in_(_OPEN[1:]))
    return claims.where(
        session, claims.IS_CURRENT, col(RouteRow.topic) == topic, is_open, col(ClaimRow.subject_key).in_(subjects)
    )


def in_state(session: Session, topic: str, state: State, keys: Iterable[str]) -> list[Claim]:
    return claims.where(session, col(RouteRow.topic) == topic, _STATE.in_([state]), col(ClaimRow.subject_key).in_(keys))


def linked_to(session: Session, topic: str, note_ids: Iterable[int]) -> dict[str, list[str]]:
    """Subjects in these notes that touch the topic but went to another, by that other topic."""
    rows = select(RouteRow, ClaimRow.subject).join(ClaimRow).where(col(ClaimRow.note_id).in_(note_ids))
    found: dict[str, set[str]] = {}
    for route, subject in session.exec(rows):
        if route.topic and topic in route.linked:
            found.setdefault(route.topic, set()).add(subject)
    return {other: sorted(subjects) for other, subjects in sorted(found.items())}


def count_without_topic(session: Session, note_ids: Iterable[int]) -> int:
    rows = select(ClaimRow.id).join(RouteRow).where(col(ClaimRow.note_id).in_(note_ids), col(RouteRow.topic).is_(None))
    return len(session.exec(rows).all())


def topic_of(session: Session, claim_id: str) -> str | None:
    route = session.get(RouteRow, claim_id)
    return route.topic if route else None


def mark_read(session: Session, claim_ids: Iterable[str], now: datetime) -> None:
    unread = update(RouteRow).where(col(RouteRow.claim_id).in_(claim_ids), _STATE == "unread")
    session.exec(unread.values(state="waiting", read_at=now))


def move(session: Session, claim_ids: Iterable[str], state: State) -> None:
    session.exec(update(RouteRow).where(col(RouteRow.claim_id).in_(claim_ids)).values(state=state))


def reopen(session: Session, claim_ids: Iterable[str], now: datetime) -> None:
    session.exec(update(RouteRow).where(col(RouteRow.claim_id).in_(claim_ids)).values(state="waiting", read_at=now))


def reject_spare(session: Session, claim_ids: Iterable[str]) -> None:
    session.exec(
        update(RouteRow).where(col(RouteRow.claim_id).in_(claim_ids), _STATE == "spare").values(state="rejected")
    )


def promote(session: Session, topic: str, key: str) -> int:
    """Brings a subject's unproposed claims to this topic, from whichever they went to. Returns their number."""
    found = claims.where(session, claims.IS_CURRENT, col(ClaimRow.subject_key) == key, _STATE.in_((*_OPEN, "rejected")))
    chosen = update(RouteRow).where(col(RouteRow.claim_id).in_([claim.id for claim in found]))
    session.exec(chosen.values(topic=topic, state="promoted"))
    return len(found)
