"""A measurement as a number: its kind, its size and its rounding."""

import math

from relaykb.schemas.claims import Claim
from relaykb.text.grounding import are_equal
from relaykb.text.quantities import Quantity, dimension_of, find_quantities, numbers_in, size_of
from relaykb.text.units import is_count


def dimension(claim: Claim) -> str:
    return "count" if is_count(claim.unit) else dimension_of(claim.unit)


def magnitude(claim: Claim) -> float:
    """The value in its dimension's base unit."""
    return (claim.value or 0) * size_of(claim.unit)


def gap(one: Claim, other: Claim) -> float:
    """How far apart they are, as a share of the larger."""
    a, b = magnitude(one), magnitude(other)
    return abs(a - b) / max(abs(a), abs(b), math.ulp(0))


def same_value(one: Claim, other: Claim) -> bool:
    """In any unit, and to the last digit that either gives."""
    step = max((claim.step or 0) * size_of(claim.unit) for claim in (one, other))
    return dimension(one) == dimension(other) and abs(magnitude(one) - magnitude(other)) <= step / 2


def gives(sentence: str, claim: Claim) -> bool:
    """Whether the sentence has the claim's figure, however it spells or rounds it."""
    if claim.value is None:
        return False
    own = Quantity(0, 0, claim.written or "", claim.value, claim.step or 0, claim.unit, claim.high)
    return abs(claim.value) in numbers_in(sentence) or any(are_equal(one, own) for one in find_quantities(sentence))
