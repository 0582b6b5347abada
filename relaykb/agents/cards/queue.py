"""The work queue. It is worked out afresh each time; only its leases are stored."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta

from relaykb.schemas.cards import Card, CardView, Lease, Queue, Work, WorkKind
from relaykb.schemas.errors import RelayError, UsageError
from relaykb.store import cards, flags, leases
from relaykb.store.database import Session

LISTED: dict[WorkKind, int] = {"create": 30, "read": 15, "refresh": 30, "fill": 30, "describe": 30}
OF_INTEREST_FOR = timedelta(days=30)
"""After a paper was last mentioned."""
HALF_LIFE = timedelta(days=7)
LEASE = timedelta(hours=2)
DONE_FOR = timedelta(days=365)


def read(session: Session, now: datetime, *, whole: bool = False) -> Queue:
    recent = by_interest(session, cards.seen_since(session, now - OF_INTEREST_FOR), now)
    lacking = [card for card in recent if not (card.number and card.tldr and card.topic)]
    found: dict[WorkKind, list[Work]] = {
        "create": [Work(id=f"create:{c.paper}", kind="create", card=c) for c in lacking if c.mentions and not c.number],
        "read": [Work(id=f"read:{c.number}", kind="read", card=c) for c in recent if c.number and not c.reading],
        "refresh": [
            Work(id=f"refresh:{flag.topic}", kind="refresh", topic=flag.topic)
            for flag in flags.open_flags(session, "stale_topic")
        ],
        "fill": [
            Work(id=f"fill:{flag.id}", kind="fill", topic=flag.topic, flag=flag)
            for flag in flags.open_flags(session, "knowledge_gap")
        ],
        "describe": [Work(id=f"describe:{c.number}", kind="describe", card=c) for c in lacking if c.number],
    }
    held = leases.held(session, now)
    done = {work for work, lease in held.items() if lease.is_done}
    left = {kind: [work for work in some if work.id not in done] for kind, some in found.items()}
    listed = [work for kind, some in left.items() for work in some[: None if whole else LISTED[kind]]]
    return Queue(
        at=now,
        work=[work.model_copy(update={"lease": held.get(work.id)}) for work in listed],
        totals={kind: len(some) for kind, some in left.items()},
    )


def by_interest(session: Session, some: Sequence[Card], now: datetime) -> list[CardView]:
    return sorted(cards.viewed(session, some), key=lambda card: -interest(card, now))


def interest(card: CardView, now: datetime) -> float:
    """The agents that mention it, its upvotes and its citations, halved for each week since it was last seen."""
    signals = sum(math.log2(1 + max(0, [*by_day.values()][-1])) / 2 for by_day in card.signals.values())
    agents = len({mention.agent for mention in card.mentions})
    return (2 * agents + bool(card.topic) + signals) * math.pow(0.5, max(0, (now - card.seen_at) / HALF_LIFE))


def claim(session: Session, wanted: str, agent: str, now: datetime, duration: timedelta = LEASE) -> Work | None:
    """An item, or the top free one of a kind, with the agent's own gaps first.

    Needs a write transaction, so that no two agents get the same.
    """
    if wanted in LISTED:
        free = (w for w in read(session, now, whole=True).work if w.kind == wanted and not w.lease)
        work = min(free, key=lambda w: bool(w.flag and w.flag.agent != agent), default=None)
    else:
        work = _own_or_free(session, wanted, agent, now)
    if work:
        work = work.model_copy(update={"lease": (lease := Lease(agent=agent, until=now + duration))})
        leases.save(session, work.id, lease)
    return work


def claim_card(session: Session, card: Card, agent: str, now: datetime) -> Work:
    """For a read that was asked for by name, whether or not the queue lists it."""
    work = Work(id=f"read:{card.number or card.paper}", kind="read", card=cards.viewed(session, [card])[0])
    held = leases.held(session, now).get(work.id)
    _refuse_if_taken(work.id, None if held and held.is_done else held, agent)
    leases.save(session, work.id, Lease(agent=agent, until=now + LEASE))
    return work


def release(session: Session, work_id: str, agent: str, now: datetime, *, is_done: bool) -> None:
    """A stale topic or a gap that is done comes back if its flag is still open tomorrow."""
    if lease := leases.held(session, now).get(work_id):
        _refuse_if_taken(work_id, lease, agent)
    else:
        _own_or_free(session, work_id, agent, now)
    leases.end(session, work_id)
    if is_done:
        has_flag = work_id.startswith(("refresh:", "fill:"))
        set_aside(session, work_id, agent, now + (timedelta(days=1) if has_flag else DONE_FOR))


def set_aside(session: Session, work_id: str, agent: str, until: datetime) -> None:
    leases.save(session, work_id, Lease(agent=agent, until=until, is_done=True))


def _own_or_free(session: Session, work_id: str, agent: str, now: datetime) -> Work:
    if not (work := next((work for work in read(session, now, whole=True).work if work.id == work_id), None)):
        raise UsageError(f"The queue has no item {work_id}. `relaykb queue` lists its items.")
    _refuse_if_taken(work_id, work.lease, agent)
    return work


def _refuse_if_taken(work_id: str, lease: Lease | None, agent: str) -> None:
    if lease and lease.agent != agent:
        raise RelayError(
            f"{lease.agent} has {work_id} until {lease.until:%Y-%m-%d %H:%M} UTC. "
            "`relaykb queue` shows which items are free."
        )
