"""How claims stand to each other. It is kept, so that a review and a flag need no model and outlive a change of it."""

from collections.abc import Collection, Iterable
from datetime import datetime

from sqlmodel import Session, col, delete, select

from relaykb.schemas.flags import Judgement
from relaykb.store.tables import ClaimRow, JudgementRow, RouteRow

REACH = 4
"""How many steps a chain of agreements and revisions is followed."""
_EARLIER, _LATER = col(JudgementRow.earlier), col(JudgementRow.later)


def save(session: Session, judgements: Iterable[Judgement]) -> None:
    for judgement in judgements:
        session.merge(JudgementRow(**judgement.model_dump()))


def forget_between(session: Session, these: Collection[str], those: Collection[str]) -> None:
    """Those that set a claim on one of these subjects against a claim on one of those."""
    one, other = (select(ClaimRow.id).where(col(ClaimRow.subject_key).in_(keys)) for keys in (these, those))
    is_between = (_EARLIER.in_(one) & _LATER.in_(other)) | (_EARLIER.in_(other) & _LATER.in_(one))
    session.exec(delete(JudgementRow).where(is_between))


def touching(session: Session, claim_ids: Iterable[str]) -> list[Judgement]:
    ids = list(claim_ids)
    rows = session.exec(select(JudgementRow).where(_LATER.in_(ids) | _EARLIER.in_(ids)).order_by(_LATER, _EARLIER))
    return [Judgement.model_validate(row, from_attributes=True) for row in rows]


def agreeing(session: Session, topic: str, since: datetime) -> list[Judgement]:
    """Those by which a claim that the topic has read since then, and not proposed, agrees with an earlier one."""
    read = select(RouteRow.claim_id).where(RouteRow.topic == topic, col(RouteRow.state).in_(("waiting", "spare")))
    rows = select(JudgementRow).where(_LATER.in_(read.where(col(RouteRow.read_at) >= since)))
    return [
        Judgement.model_validate(row, from_attributes=True) for row in session.exec(rows) if row.verdict == "agrees"
    ]


def around(session: Session, claim_ids: Iterable[str]) -> list[Judgement]:
    """Those on these claims, and on the claims that they lead to."""
    found: dict[Judgement, None] = {}
    seen, ahead = set[str](), set(claim_ids)
    for _ in range(REACH):
        if not ahead:
            break
        found |= dict.fromkeys(more := touching(session, ahead))
        seen |= ahead
        ahead = {end for one in more if one.verdict != "adds" for end in (one.earlier, one.later)} - seen
    return list(found)


def in_conflict(session: Session) -> set[str]:
    """The IDs of the claims that were ever found to conflict with another."""
    pairs = session.exec(select(JudgementRow.earlier, JudgementRow.later).where(JudgementRow.verdict == "conflicts"))
    return {claim for pair in pairs for claim in pair}
