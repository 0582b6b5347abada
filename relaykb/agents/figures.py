"""A measurement as a number: its size, its rounding and its bounds."""

import math

from relaykb.schemas.claims import Claim
from relaykb.text import cues, lexicon
from relaykb.text.markup import plain
from relaykb.text.quantities import dimension_of, size_of
from relaykb.text.units import is_count

Interval = tuple[float, float]
ROUND_NUMBER, ROUGH_NUMBER = 0.05, 0.1
"""How far "2,000" and "about 2,000" may be off."""


def dimension(claim: Claim) -> str:
    return "count" if is_count(claim.unit) else dimension_of(claim.unit)


def magnitude(claim: Claim) -> float:
    """The value in its dimension's base unit."""
    return (claim.value or 0) * size_of(claim.unit)


def gap(one: Claim, other: Claim) -> float:
    """How far apart they are, as a share of the larger."""
    a, b = magnitude(one), magnitude(other)
    return abs(a - b) / max(abs(a), abs(b), math.ulp(0))


def is_precise(claim: Claim) -> bool:
    """Three digits, or a count of thousands, rarely match by chance, whatever the two notes call the metric."""
    if claim.unit in lexicon.MEASURE_WORDS and (claim.value or 0) >= 1000:
        return True
    return claim.high is None and len(f"{abs(claim.value or 0):f}".replace(".", "").strip("0")) >= 3


def same_value(one: Claim, other: Claim) -> bool:
    return _meet(_rounded(one), _rounded(other))


def could_be_equal(one: Claim, other: Claim) -> bool:
    """Whether any fair reading makes them one value: a bound, a round number, a binary "K", a cut for what is left."""
    if one.bound or other.bound:
        return _meet(_loosely(one), _loosely(other))
    return any(_meet(reading, _loosely(b)) for a, b in ((one, other), (other, one)) for reading in _readings(a))


def _rounded(claim: Claim) -> Interval:
    """All that the figure could have been before it was rounded. "81K+" was rounded down."""
    low, high, step = claim.value or 0, claim.value or 0 if claim.high is None else claim.high, claim.step or 0
    below, above = (0, step) if "+" in (claim.written or "") else (step / 2, step / 2)
    return (low - below) * size_of(claim.unit), (high + above) * size_of(claim.unit)


def _loosely(claim: Claim) -> Interval:
    (low, high), size, written = _rounded(claim), abs(magnitude(claim)), claim.written or ""
    before, _, after = plain(claim.evidence.quote).partition(written or "\0")
    zeros = len(digits := f"{abs(claim.value or 0) / (claim.step or 1):.0f}") - len(digits.rstrip("0"))
    slack = min(ROUND_NUMBER * size, (claim.step or 0) * size_of(claim.unit) * (10**zeros - 1) / 2)
    if cues.ROUGHLY.search(f"{before[-14:]} {written} {after[:2]}"):
        slack = ROUGH_NUMBER * size
    return (
        -math.inf if claim.bound == "at_most" else low - slack,
        math.inf if claim.bound == "at_least" else high + slack,
    )


def _readings(claim: Claim) -> list[Interval]:
    low, high = _loosely(claim)
    readings = [(low, high)]
    if dimension(claim) == "percent":
        readings += [(-high, -low)]
        if cues.CHANGE_OR_REST.search(plain(claim.evidence.quote)):
            readings += [(100 - high, 100 - low), (100 + low, 100 + high)]
    if claim.unit in ("KB", "MB", "GB", "TB") or (claim.written or "").lstrip("0123456789. ")[:1] in ("K", "k", "M"):
        factor = 1.024 ** round(math.log(max(1, size_of(claim.unit) * (claim.step or 1)), 1000))
        readings.append((magnitude(claim) * factor * 0.9999, magnitude(claim) * factor * 1.0001))
    return readings


def _meet(one: Interval, other: Interval) -> bool:
    overlap = min(one[1], other[1]) - max(one[0], other[0])
    return overlap > 1e-6 * min(one[1] - one[0], other[1] - other[0], 1e300)
