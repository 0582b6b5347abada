"""What arithmetic can say about two claims on one subject."""

from collections.abc import Iterable
from typing import Literal

from relaykb.schemas.claims import Claim
from relaykb.text import lexicon
from relaykb.text.markup import plain
from relaykb.text.metrics import UNNAMED_METRIC, behaviour, find_metrics, phrase_key
from relaykb.text.quantities import dimension_of

Verdict = Literal["agrees", "revises", "outdated", "conflicts", "unrelated"]


def compare(old: Claim, new: Claim, *, is_withdrawn: bool = False) -> Verdict:
    """How `new` stands to `old`. Where there is doubt they are unrelated, since a false alarm costs trust."""
    if old.kind != new.kind:
        return "unrelated"
    if old.kind == "statement":
        return "agrees" if wording(old) == wording(new) else "unrelated"
    if old.kind == "identifier":
        return "agrees" if old.written == new.written else "unrelated"
    if dimension(old) != dimension(new):
        return "unrelated"
    same_metric = phrase_key(old.metric or "") == phrase_key(new.metric or "")
    if _same_value(old, new):
        telling = same_metric or (_is_precise(old) and _is_precise(new)) or wording(old) == wording(new)
        return "agrees" if telling and not _set_apart(old, new) else "unrelated"
    if not same_metric or _setting(old) != _setting(new):
        return "unrelated"
    if old.evidence.path == new.evidence.path:
        # Two figures that one writer gives together were meant to differ, unless an edit put one in the other's place.
        return "revises" if is_withdrawn else "unrelated"
    return "unrelated" if _is_vague(new) else _over_time(old, new)


def repeats(old: Claim, new: Claim) -> bool:
    """Whether `new` says the same with no new origin behind it."""
    is_same_source = new.origin in (None, old.origin) or wording(old) == wording(new)
    # A note's summary gives the figures of its body again, under looser names.
    is_restated = old.evidence.revision == new.evidence.revision and old.evidence != new.evidence and new.written
    if (
        is_restated
        and old.value
        and (old.value, old.high) == (new.value, new.high)
        and not (old.is_cell and new.is_cell)
    ):
        return _is_precise(new) or (old.unit == new.unit and not _set_apart(old, new))
    return is_same_source and compare(old, new) == "agrees"


def independent_origins(claims: Iterable[Claim]) -> list[str]:
    """Five agents that cite one post, or paste one sentence, are one origin."""
    origins: dict[str, None] = {}
    quoted: set[str] = set()
    for claim in claims:
        if claim.origin and wording(claim) not in quoted:
            origins[claim.origin] = None
        quoted.add(wording(claim))
    return list(origins)


def wording(claim: Claim) -> str:
    return plain(claim.evidence.quote).casefold()


def dimension(claim: Claim) -> str:
    kind = dimension_of(claim.unit)
    return "count" if kind in lexicon.COUNTED_DIMENSIONS else kind


def magnitude(claim: Claim) -> float:
    """The value in its dimension's base unit."""
    return (claim.value or 0) * _scale(claim)


def _over_time(old: Claim, new: Claim) -> Verdict:
    kind = behaviour(new.metric or "")
    if kind == "fixed" or (kind == "moving" and old.date == new.date):
        return "unrelated" if old.bound or new.bound else "conflicts"
    earlier, later = sorted((old, new), key=lambda claim: (claim.date, magnitude(claim)))
    if kind == "cumulative" and magnitude(later) < magnitude(earlier):
        return "unrelated" if later.bound == "at_least" or earlier.bound == "at_most" else "conflicts"
    return "revises" if later is new else "outdated"


def _scale(claim: Claim) -> float:
    return lexicon.UNITS.get(claim.unit or "", ("", 1))[1]


def _interval(claim: Claim) -> tuple[float, float]:
    """All that the figure could have been before it was rounded. "81K+" was rounded down."""
    low, high, step = claim.value or 0, claim.value or 0 if claim.high is None else claim.high, claim.step or 0
    below, above = (0, step) if "+" in (claim.written or "") else (step / 2, step / 2)
    return (low - below) * _scale(claim), (high + above) * _scale(claim)


def _same_value(one: Claim, other: Claim) -> bool:
    (low, high), (other_low, other_high) = _interval(one), _interval(other)
    overlap = min(high, other_high) - max(low, other_low)
    return overlap > 1e-6 * min(high - low, other_high - other_low)


def _is_precise(claim: Claim) -> bool:
    """Three digits, or a count of thousands, rarely match by chance, whatever the two notes call the metric."""
    if claim.unit in lexicon.MEASURE_WORDS and (claim.value or 0) >= 1000:
        return True
    return claim.high is None and len(f"{abs(claim.value or 0):f}".replace(".", "").strip("0")) >= 3


def _setting(claim: Claim) -> tuple[str, str]:
    return phrase_key(claim.conditions or ""), (claim.release or "").lstrip("v")


def _set_apart(one: Claim, other: Claim) -> bool:
    """Both name their conditions, and neither's include the other's."""
    pairs = [(set(a.split()), set(b.split())) for a, b in zip(_setting(one), _setting(other), strict=True)]
    return any(not (a <= b or b <= a) for a, b in pairs)


def _is_vague(claim: Claim) -> bool:
    """A score on no named test, or a gain over no named baseline, can take any number of values."""
    known = [metric.name for _, metric in find_metrics(claim.metric or "")]
    is_relative = dimension(claim) in ("ratio", "points") or (dimension(claim) == "percent" and bool(known))
    return claim.metric == UNNAMED_METRIC or (
        not claim.conditions and (is_relative or known == ["score"] == [claim.metric])
    )
