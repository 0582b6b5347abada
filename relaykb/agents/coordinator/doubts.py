"""What flags, open or dismissed, mean for a change that waits."""

from collections.abc import Sequence
from itertools import permutations

from relaykb.agents.confidence import confidence
from relaykb.schemas.changes import Increment
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Fact


def under_flags(increment: Increment, open_flags: Sequence[Flag]) -> Increment:
    """With the flags that cast doubt on it, and the confidence that is left."""
    doubts = [(flag.id, claim.id) for flag in open_flags for claim in increment.claims if flag.casts_doubt_on(claim)]
    left = confidence(increment.facts, increment.tellings, {claim for _, claim in doubts})
    return increment.model_copy(update={"flags": sorted({flag for flag, _ in doubts}), "confidence": left})


def without_dismissed(increment: Increment, dismissed: Sequence[Flag]) -> Increment:
    """Two claims whose contradiction a person has dismissed both stand, and make no dispute."""

    def reconsidered(fact: Fact) -> Fact:
        is_cleared = fact.relation in ("contradicts", "counters") and any(_opposes(flag, fact) for flag in dismissed)
        return Fact(claim=fact.claim, is_agreed=False, dismissed=fact) if is_cleared else fact

    return increment.model_copy(update={"facts": [reconsidered(fact.dismissed or fact) for fact in increment.facts]})


def _opposes(flag: Flag, fact: Fact) -> bool:
    """Whether the flag has the fact and its target on two sides."""
    sides = [{claim.id for claim in side} for side in flag.sides]
    return any(
        fact.claim.id in one and fact.target and fact.target.id in other for one, other in permutations(sides, 2)
    )
