"""What waits for a ruling: the open flags, and the disputes that have outlasted theirs."""

from collections.abc import Iterable
from dataclasses import dataclass

from relaykb.ledger import remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.store import flags, versions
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
        flagged = [remarks.dispute_over(document, flag.sides) for flag in found if len(flag.sides) > 1]
        matters += [
            Matter(f"{document.topic}/{remark.label}", None, remarks.sides_of(document, remark))
            for remark in document.remarks
            if remark.label.startswith("D") and not remark.closed_at and remark not in flagged
        ]
    return matters
