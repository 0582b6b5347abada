"""Where an entity's figures stand on a plot of value against time."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from relaykb.schemas.claims import Claim
from relaykb.text.measures import dimension, magnitude, same_value
from relaykb.text.metrics import UNNAMED_METRIC, phrase_key
from relaykb.text.rates import Divisor, divisors
from relaykb.text.units import in_english, size_of

LEFT, RIGHT, TOP, BOTTOM = 56, 384, 14, 144


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    claim: Claim


@dataclass(frozen=True)
class Plot:
    unit: str
    per: frozenset[Divisor]
    points: list[Point]
    """Oldest first."""
    lines: list[list[Point]]
    ticks: list[tuple[float, str]]

    def unit_in(self, language: str) -> str:
        unit = self.unit if language == "zh" else "/".join(map(in_english, self.unit.split("/")))
        return " / ".join([unit, *(names[language == "zh"] for names in sorted(self.per))]).strip()


def plots(claims: Iterable[Claim], disputed: Collection[str] = ()) -> list[Plot]:
    """One for each metric, dimension and rate that has figures from more than one time, the fullest first."""
    measures = defaultdict(list)
    for claim in sorted(claims, key=lambda claim: claim.date):
        is_a_result = claim.stance == "stated" and claim.metric not in (None, UNNAMED_METRIC)
        if is_a_result and claim.value is not None and math.isfinite(claim.value):
            measures[phrase_key(claim.metric or ""), dimension(claim), divisors(claim)].append(claim)
    series = [figures for figures in measures.values() if figures[0].date != figures[-1].date]
    return [_plot(figures, disputed) for figures in sorted(series, key=len, reverse=True)]


def _plot(figures: Sequence[Claim], disputed: Collection[str]) -> Plot:
    [(unit, _)] = Counter(claim.unit for claim in reversed(figures)).most_common(1)
    values = [magnitude(claim) / size_of(unit) for claim in figures]
    ticks, first, span = _ticks(min(0, *values), max(0, *values)), figures[0].date, figures[-1].date - figures[0].date

    def height(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    points = [
        Point(round(LEFT + (RIGHT - LEFT) * ((claim.date - first) / span), 1), height(value), claim)
        for claim, value in zip(figures, values, strict=True)
    ]
    lines = list(_lines(point for point in points if point.claim.id not in disputed))
    return Plot(unit or "", divisors(figures[0]), points, lines, [(height(tick), _short(tick)) for tick in ticks])


def _lines(points: Iterable[Point]) -> Iterator[list[Point]]:
    """A line says "this became that", which holds only under the same conditions, and with one value at a time."""
    alike = defaultdict(list)
    for point in points:
        alike[phrase_key(point.claim.conditions or "")].append(point)
    for series in alike.values():
        pairs = list(pairwise(series))
        unclear = {a.x for a, b in pairs if a.x == b.x and not same_value(a.claim, b.claim)}
        yield from ([a, b] for a, b in pairs if a.x != b.x and not {a.x, b.x} & unclear)


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that enclose the values."""
    rough = (high - low or 1) / 4
    step = next(size for digit in (1, 2, 5, 10) if (size := digit * 10.0 ** math.floor(math.log10(rough))) >= rough)
    first = math.floor(low / step)
    return [number * step for number in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _short(value: float) -> str:
    size, mark = next(((size, mark) for size, mark in _MAGNITUDES if abs(value) >= size), (1, ""))
    return f"{value / size:.4g}{mark}"


_MAGNITUDES = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))
