"""Whether two figures on one subject can both be true, as far as code can tell."""

import re
from dataclasses import dataclass
from functools import lru_cache

from relaykb.agents.figures import could_be_equal, dimension, gap, magnitude, same_value
from relaykb.schemas.claims import Claim
from relaykb.text import cues, lexicon
from relaykb.text.markup import plain
from relaykb.text.metrics import UNNAMED_METRIC, are_alike, behaviour, find_metrics, is_periodic, metric_at, phrase_key
from relaykb.text.patterns import whole
from relaykb.text.quantities import dimension_of, find_quantities
from relaykb.text.terms import labels, setups, terms

SHARP_FALL = 0.03
"""People take stars back, and spam is purged, so a counter may dip by this much."""
SHARP_FALL_IN_A_SERIES = 0.5
"""Where one agent copies a count from one page day after day, a dip shows that the page counts over a period."""
_STATISTIC = re.compile(whole(lexicon.STATISTICS), re.IGNORECASE)


def could_conflict(earlier: Claim, later: Claim, *, strictly: bool = False) -> bool:
    """False where arithmetic, time or a named difference lets both be true.

    Any name that only one of them has may be such a difference. Unless `strictly`, that is left to a judge.
    """
    if not differ(earlier, later):
        return False
    a, b = _read(earlier), _read(later)
    # Two figures for one named time are of one moment, however their metric moves.
    kinds = set() if earlier.stance == "past" else {a.behaviour, b.behaviour}
    if "moving" in kinds and earlier.date != later.date:
        return False
    if "cumulative" in kinds:
        is_one_series = (earlier.agent, earlier.origin) == (later.agent, later.origin)
        has_fallen = earlier.date < later.date and magnitude(later) < magnitude(earlier)
        return has_fallen and gap(earlier, later) > (SHARP_FALL_IN_A_SERIES if is_one_series else SHARP_FALL)
    is_set_apart = _are_set_apart(a, b) if strictly else _have_other_setups(a, b)
    return (_are_unconditional(a, b) or not is_set_apart) and not has_moved_on(earlier, later)


def differ(earlier: Claim, later: Claim) -> bool:
    """Whether they are independent figures for the present, or for one past time, that no reading makes equal."""
    times = {(claim.stance, claim.period if claim.stance == "past" else "now") for claim in (earlier, later)}
    if len(times) > 1 or earlier.stance not in ("stated", "past") or (earlier.stance == "past" and not earlier.period):
        return False
    if dimension(earlier) != dimension(later) or _measure_other_things(_read(earlier), _read(later)):
        return False
    return are_independent(earlier, later) and not could_be_equal(earlier, later)


def surely_conflict(earlier: Claim, later: Claim) -> bool:
    """Conditions cannot matter, or the two sentences say nothing that could be a condition."""
    if not (are_independent(earlier, later) and share_metric(earlier, later)):
        return False
    a, b = _read(earlier), _read(later)
    are_worded_alike = a.rest == b.rest and earlier.setup == later.setup and not is_vague(later)
    return (_are_unconditional(a, b) or are_worded_alike) and could_conflict(earlier, later, strictly=True)


def is_denied(earlier: Claim, later: Claim) -> bool:
    """Whether one gives a figure that the other says is not so."""
    a, b = _read(earlier), _read(later)
    if (earlier.stance == "denied") == (later.stance == "denied") or dimension(earlier) != dimension(later):
        return False
    is_one_figure = same_value(earlier, later) and not _measure_other_things(a, b) and not _are_set_apart(a, b)
    return is_one_figure and are_independent(earlier, later) and "past" not in (earlier.stance, later.stance)


def share_metric(one: Claim, other: Claim) -> bool:
    """By their labels. A model labels one thing in many ways, so the notes' words count too, if they are alike."""
    if phrase_key(one.metric or "") == phrase_key(other.metric or ""):
        return True
    metric = named_metric(one)
    return metric is not None and metric == named_metric(other) and _read(one).rest == _read(other).rest


def may_change(earlier: Claim, later: Claim) -> bool:
    """Whether it is the kind of figure that time can move: money or a count, and of no metric known to be fixed."""
    is_counted = dimension(later) in lexicon.CURRENCIES or (dimension(later) == "count" and (later.step or 0) >= 1)
    is_fixed = any(_read(claim).metric and _read(claim).behaviour == "fixed" for claim in (earlier, later))
    return is_counted and not is_fixed and earlier.date < later.date and later.stance == "stated"


def moves(claim: Claim) -> bool:
    return _read(claim).behaviour != "fixed"


def are_independent(earlier: Claim, later: Claim) -> bool:
    """What one writer says together, of two releases, or has taken back, was meant to differ."""
    is_together = earlier.evidence.path == later.evidence.path and earlier.origin == later.origin
    releases = {claim.release.lstrip("v") for claim in (earlier, later) if claim.release}
    return not (is_together or len(releases) > 1 or later.retraction or earlier.retraction == "retracted")


def has_moved_on(earlier: Claim, later: Claim) -> bool:
    """Whether their wording makes them two moments of one story. "Merged", then "still open", is no such story."""
    before, after = plain(earlier.evidence.quote), plain(later.evidence.quote)
    if earlier.date == later.date or cues.ALL_ALONG.search(after) or cues.NOT_YET.search(after):
        return False
    return any(cue.search(before) for cue in (cues.NOT_YET, cues.AT_PRESENT)) or any(
        cue.search(after) for cue in (cues.AT_PRESENT, cues.HAS_CHANGED)
    )


def is_vague(claim: Claim) -> bool:
    """A score on no named test, or a gain over no named baseline, can take any number of values."""
    known = [metric.name for _, metric in find_metrics(claim.metric or "")]
    is_relative = dimension(claim) in ("ratio", "points") or (dimension(claim) == "percent" and bool(known))
    return claim.metric == UNNAMED_METRIC or (
        not claim.conditions and (is_relative or known == ["score"] == [claim.metric])
    )


def named_metric(claim: Claim) -> str | None:
    """The known metric that the note's own words give the figure."""
    return _metric_in(claim.evidence.quote, claim.written, claim.unit, claim.metric, claim.is_cell)


@lru_cache(maxsize=2**14)
def _metric_in(quote: str, written: str | None, unit: str | None, label: str | None, is_cell: bool) -> str | None:
    before, figure, after = plain(quote).partition(written or "\0")
    # A cell's words are its column's.
    before, after = (f"{label} ", "") if is_cell else (before, after)
    return metric_at(before + figure + after, len(before), len(before + figure), dimension_of(unit))


@dataclass(frozen=True)
class _Reading:
    """What a figure's own sentence says of it. A small model's labels are too loose to convict on."""

    metric: str | None
    behaviour: lexicon.Behaviour
    counted: str
    statistics: frozenset[str]
    labels: frozenset[str]
    setups: frozenset[tuple[str, str]]
    """The hardware and the sized model that it names."""
    others: frozenset[tuple[str, float]]
    """The sentence's other figures, each with its dimension."""
    rest: frozenset[str]
    """Its terms besides the subject, the figure and the metric."""


def _read(claim: Claim) -> _Reading:
    """Remembered by its words, since hashing and comparing whole claims would take longer than all that follows."""
    quote = claim.evidence.quote
    return _reading(quote, claim.subject, claim.written, claim.unit, claim.metric, claim.conditions, claim.is_cell)


@lru_cache(maxsize=2**14)
def _reading(
    quote: str,
    subject: str,
    written: str | None,
    unit: str | None,
    label: str | None,
    conditions: str | None,
    is_cell: bool,
) -> _Reading:
    before, _, after = plain(quote).partition(written or "\0")
    around = " ".join([before, after, conditions or "", (label or "") if is_cell else ""])
    metric = _metric_in(quote, written, unit, label, is_cell)
    is_one_round = "funding" in (metric, label) and cues.FUNDING_ROUND.search(plain(quote))
    is_fixed = is_one_round or dimension_of(unit) == "ratio"
    others = [] if is_cell else find_quantities(f"{before} … {after}")
    return _Reading(
        metric=metric,
        behaviour="fixed" if is_fixed else _behaviour(label, metric, f"{before[-12:]} {after[:16]}"),
        counted=dimension_of(unit),
        statistics=frozenset(lexicon.STATISTICS[word.lower()] for word in _STATISTIC.findall(around)),
        labels=labels(around) - terms(subject) - labels(f"of {subject}") - set(lexicon.STATISTICS),
        setups=frozenset((part, key) for part, named in setups(around.replace(subject, "")).items() for key in named),
        others=frozenset((dimension_of(other.unit), other.value) for other in others),
        rest=terms(around) - terms(f"{subject} {metric or label}"),
    )


def _behaviour(label: str | None, metric: str | None, beside: str) -> lexicon.Behaviour:
    kinds = {behaviour(label or ""), behaviour(metric or "")}
    if "moving" in kinds or ("cumulative" in kinds and is_periodic(beside)):
        return "moving"
    return "cumulative" if "cumulative" in kinds else "fixed"


def _measure_other_things(a: _Reading, b: _Reading) -> bool:
    if a.counted and b.counted and a.counted != b.counted:
        return True
    if a.statistics and b.statistics and not a.statistics & b.statistics:
        return True
    metrics = {a.metric, b.metric}
    return None not in metrics and not are_alike(metrics)


def _are_unconditional(a: _Reading, b: _Reading) -> bool:
    return a.metric == b.metric and (a.metric in lexicon.INTRINSIC_METRICS or behaviour(a.metric or "") == "cumulative")


def _are_set_apart(a: _Reading, b: _Reading) -> bool:
    """Each names something that the other does not: H100 against A100, or 8K of input against 128K."""
    dimensions = [{kind for kind, _ in one.others - other.others} for one, other in ((a, b), (b, a))]
    return bool(a.labels - b.labels and b.labels - a.labels) or bool(dimensions[0] & dimensions[1])


def _have_other_setups(a: _Reading, b: _Reading) -> bool:
    return bool({part for part, _ in a.setups - b.setups} & {part for part, _ in b.setups - a.setups})
