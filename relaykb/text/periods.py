"""The times that a sentence names. A relative one is resolved against the day on which it was written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from relaykb.text import lexicon
from relaykb.text.patterns import any_of, whole

Unit = Literal["year", "quarter", "month", "week", "day"]
_UNITS: dict[str, Unit] = {
    "year": "year",
    "quarter": "quarter",
    "month": "month",
    "week": "week",
    "day": "day",
    "年": "year",
    "季度": "quarter",
    "月": "month",
    "周": "week",
    "星期": "week",
    "天": "day",
}
_STEPS = {"last": -1, "next": 1, "上": -1, "下": 1}
_DIRECTIONS = {"ago": -1, "earlier": -1, "前": -1, "from now": 1, "后": 1}
_NAMED: dict[str, tuple[int, Unit]] = {
    **dict.fromkeys(["yesterday", "昨天", "昨日"], (-1, "day")),
    **dict.fromkeys(["tomorrow", "明天", "明日"], (1, "day")),
    "去年": (-1, "year"),
    "上年": (-1, "year"),
    "前年": (-2, "year"),
    "明年": (1, "year"),
    "后年": (2, "year"),
}
_COUNTS = {"a": 1, **lexicon.DIGIT_WORDS}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
_PERIOD = re.compile(
    rf"(?<![目当此之以史])(?P<named>{whole(_NAMED)})"
    rf"|(?<!the )(?<![以线天马加史])(?P<step>{whole(_STEPS)})[ 个]?"
    rf"(?P<stepped>{whole(_UNITS.keys() - {'天', '年'})})(?!期)"
    rf"|(?<![\w.-])(?P<count>\d\d?|{whole(_COUNTS)}) (?P<unit>{any_of(_UNITS)})s? (?P<way>{whole(_DIRECTIONS)})"
    rf"|(?<![\d.十])(?P<zh_count>\d\d?|{any_of(_COUNTS)}) ?(?:个|(?!月))(?P<zh_unit>{any_of(_UNITS)})(?P<zh_way>[前后])"
    r"|(?:\b(?:in|by|until|as of) (?:the )?(?:(?P<part>[\w-]+)(?: quarter)? (?:of )?)?|(?=\d{4} ?年))"
    r"(?<!\d)(?P<year>(?:19|20)\d\d)(?!\d)",
    re.IGNORECASE | re.ASCII,
)
_CHINESE_PART = re.compile(r" ?年? ?(?:(?P<month>1[0-2]|[1-9]) ?月|第?(?P<quarter>[一二三四1-4])季度)")
_BASELINE = re.compile(r"(?:\b(?:since|from|than|over|versus|vs)|[比较自从]|[高低多少]于) ?$", re.IGNORECASE)
_COUNTED = re.compile(r" [a-z]{3,}s(?:[.,;]|$)")
"""As in "faults in 2000 samples."."""


@dataclass(frozen=True)
class Period:
    start: int
    end: int
    name: str
    """2025, 2026-Q3, 2026-11, 2026-11-30, or a week as its first and last day."""
    unit: Unit
    steps: int
    """How many such units it lies ahead of the day of writing. Below 0, it is over."""
    is_relative: bool


def find_periods(text: str, today: date) -> Iterator[Period]:
    """Without those that something is only compared with or counted from, as in "up 8% from last year"."""
    for found in _PERIOD.finditer(text):
        is_a_count = found["year"] and _COUNTED.match(text, found.end())
        if not (is_a_count or _BASELINE.search(text[max(0, found.start() - 8) : found.start()])):
            steps, unit = _within_its_year(found, today, *_distance(found, today))
            yield Period(*found.span(), _name(today, steps, unit), unit, steps, not found["year"])


def _within_its_year(found: re.Match[str], today: date, steps: int, unit: Unit) -> tuple[int, Unit]:
    """The month or the quarter, where one is named with a year."""
    part, chinese = (found["part"] or "").lower(), _CHINESE_PART.match(found.string, found.end())
    month = next((n for n, name in enumerate(lexicon.MONTHS[:12], 1) if len(part) > 2 and name.startswith(part)), 0)
    quarter = _ORDINALS.get(part, 0) * ("quarter" in found[0]) or int(part[1] if re.fullmatch("q[1-4]", part) else 0)
    if chinese:
        month, quarter = int(chinese["month"] or 0), _COUNTS.get(chinese["quarter"]) or int(chinese["quarter"] or 0)
    if unit != "year" or not (month or quarter):
        return steps, unit
    if month:
        return 12 * steps + month - today.month, "month"
    return 4 * steps + quarter - 1 - (today.month - 1) // 3, "quarter"


def _distance(found: re.Match[str], today: date) -> tuple[int, Unit]:
    said = {part.removeprefix("zh_"): words.lower() for part, words in found.groupdict().items() if words}
    if "year" in said:
        return int(said["year"]) - today.year, "year"
    if "named" in said:
        return _NAMED[said["named"]]
    if "step" in said:
        return _STEPS[said["step"]], _UNITS[said["stepped"]]
    count = _COUNTS[said["count"]] if said["count"] in _COUNTS else int(said["count"])
    return count * _DIRECTIONS[said["way"]], _UNITS[said["unit"]]


def _name(today: date, steps: int, unit: Unit) -> str:
    if unit == "day":
        return f"{today + timedelta(steps)}"
    if unit == "week":
        monday = today + timedelta(7 * steps - today.weekday())
        return f"{monday}/{monday + timedelta(6)}"
    months = {"year": 12, "quarter": 3, "month": 1}[unit] * steps
    year, month = divmod(12 * today.year + today.month - 1 + months, 12)
    return {"year": f"{year}", "quarter": f"{year}-Q{month // 3 + 1}", "month": f"{year}-{month + 1:02}"}[unit]
