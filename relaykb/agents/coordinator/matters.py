"""What waits for a ruling: the open flags, and the disputes that have outlasted theirs."""

from collections.abc import Iterable
from dataclasses import dataclass

from relaykb.ledger import remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.store import flags, patches, versions
from relaykb.store.database import Session


@dataclass(frozen=True)
class Matter:
    name: str
    """A flag's ID, or a dispute such as "rag/D2"."""
    flag: Flag | None
    sides: list[list[Claim]]


def open_matters(session: Session, topics: Iterable[str]) -> list[Matter]:
    found = flags.open_flags(session)
    matters = [Matter(flag.id, flag, flag.sides) for flag in found]
    for document in (versions.document(session, topic) for topic in topics):
        covered = [*(flag.sides for flag in found), *_ruled_on(session, document.topic)]
        elsewhere = [remarks.dispute_over(document, sides) for sides in covered if len(sides) > 1]
        matters += [
            Matter(f"{document.topic}/{remark.label}", None, remarks.sides_of(document, remark))
            for remark in document.remarks
            if remark.is_open_dispute and remark not in elsewhere
        ]
    return matters


def _ruled_on(session: Session, topic: str) -> list[list[list[Claim]]]:
    """The sides of each ruling that waits for review, and so leaves no room for another."""
    patch = patches.pending_for(session, topic)
    motions = (change.increment.motion for change in (patch.changes if patch else []))
    return [motion.sides for motion in motions if motion and motion.kind in ("keep_one", "keep_both")]
