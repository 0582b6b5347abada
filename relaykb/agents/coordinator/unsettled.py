"""What waits for a ruling: the open flags, and the disputes that have outlasted theirs."""

from collections.abc import Iterable
from dataclasses import dataclass

from relaykb.ledger import remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Document, Remark
from relaykb.store import flags, patches, versions
from relaykb.store.database import Session


@dataclass(frozen=True)
class Unsettled:
    name: str
    """A flag's ID, or a dispute such as "rag/D2"."""
    flag: Flag | None
    sides: list[list[Claim]]


def all_unsettled(session: Session, topics: Iterable[str]) -> list[Unsettled]:
    found = flags.open_flags(session)
    unsettled = [Unsettled(flag.id, flag, flag.sides) for flag in found]
    for topic in topics:
        if disputes := _outlasting(session, topic, found):
            document = versions.document(session, topic)
            unsettled += [Unsettled(f"{topic}/{one.label}", None, remarks.sides_of(document, one)) for one in disputes]
    return unsettled


def count_unsettled(session: Session, topics: Iterable[str]) -> int:
    found = flags.open_flags(session)
    return len(found) + sum(len(_outlasting(session, topic, found)) for topic in topics)


def _outlasting(session: Session, topic: str, found: Iterable[Flag]) -> list[Remark]:
    if not (disputes := versions.open_disputes(session, topic)):
        return []
    covered = [*(flag.sides for flag in found), *_ruled_on(session, topic)]
    document = Document(topic=topic, remarks=disputes)
    elsewhere = [remarks.dispute_over(document, sides) for sides in covered if len(sides) > 1]
    return [dispute for dispute in disputes if dispute not in elsewhere]


def _ruled_on(session: Session, topic: str) -> list[list[list[Claim]]]:
    """The sides of each ruling that waits for review, and so leaves no room for another."""
    patch = patches.pending_for(session, topic)
    motions = (change.motion for change in (patch.changes if patch else []))
    return [motion.sides for motion in motions if motion and motion.kind in ("keep_one", "keep_both")]
