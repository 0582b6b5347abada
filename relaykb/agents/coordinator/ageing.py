"""Finds what an overgrown knowledge file can do without: its oldest facts, and values replaced long ago."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta

from relaykb.ledger.archive import movable
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.knowledge import Document, Motion

READABLE = 300
"""In facts and replaced values. Nothing is archived that would leave a file with fewer."""
OLD_AFTER = timedelta(days=14)
PER_MOTION = 30
MOST_WAITING = 20
"""Of one file's archivings, so that those which nobody decides do not fill the review."""
KEY = "archive:"


def find_old(
    document: Document, approved: Document, kept: Collection[str], now: datetime
) -> Iterator[tuple[str, Motion]]:
    """Motions, each with its section. `document` has its pending patch, and `kept` is what a person would not let go.

    A fact is as old as the last approval that touched it. The value that it has just replaced stays with it.
    """

    def touched(side: list[Claim]) -> datetime:
        versions = (approved.approved_in.get(claim.id) for claim in side)
        return max(approved.editions[version - 1].at if version else now for version in versions)

    found: list[tuple[datetime, str, list[list[Claim]]]] = []
    for fact in movable(document, document.facts):
        replaced = [[claim] for claim in fact.earlier]
        is_old = now - touched(fact.claims) >= OLD_AFTER
        for sides in [[fact.claims, *replaced]] if is_old else [[side] for side in replaced[1:]]:
            if now - (at := touched(sides[0])) >= OLD_AFTER and not any(c.id in kept for side in sides for c in side):
                found.append((at, fact.section, sides))
    surplus = sum(1 + len(fact.earlier) for fact in document.facts if not fact.is_adopted) - READABLE
    gathered: dict[str, list[list[Claim]]] = defaultdict(list)
    for _, section, sides in sorted(found, key=lambda old: old[0]):
        if (surplus := surplus - len(sides)) < 0:
            return
        gathered[section] += sides
        if len(gathered[section]) >= PER_MOTION:
            some = gathered.pop(section)
            yield section, Motion(kind="archive", key=KEY + digest(*(side[0].id for side in some)), sides=some)
