"""Finds the entities that more and more origins write about."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.knowledge import Motion
from relaykb.text.entities import Entities
from relaykb.text.origins import independent_origins

WEEK, WEEKS = timedelta(days=7), 3
FEWEST_ORIGINS = 7
"""Over all the weeks: one, two and then four is the least that counts as a rise."""


def find_trends(topic: str, claims: Sequence[Claim], entities: Entities, now: datetime) -> Iterator[Motion]:
    """An origin counts in the week in which it was first noted. An entity is proposed once a year at most."""
    for key, about in entities.group(claims).items():
        origins = independent_origins(about)
        weeks: list[list[Claim]] = [[] for _ in range(WEEKS)]
        for origin in origins:
            first = next(claim for claim in about if claim.origin == origin)
            weeks[WEEKS - 1 - (now - first.date) // WEEK].append(first)
        counts = [len(week) for week in weeks]
        if sum(counts) >= FEWEST_ORIGINS and all(0 < before < after for before, after in pairwise(counts)):
            yield Motion(kind="trend", key=digest(topic, key, now.year), sides=weeks, counts=counts)
