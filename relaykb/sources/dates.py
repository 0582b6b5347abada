"""Dates as feeds and pages write them, in any common language."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache, lru_cache
from typing import Any, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from relaykb.sources.fields import line

# All of dateparser's 200 languages would take seconds to load, at the first text that is no date.
_LANGUAGES = ["en", "zh", "zh-Hant", "ja", "ko", "de", "fr", "es", "pt", "it", "nl", "sv", "pl", "tr", "ru", "uk"]
_ALL_NUMBERS = re.compile(r"(?<![\d:./+-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_ORDERS = {".": ("DMY", "MDY", "YMD"), "-": ("DMY", "MDY", "YMD"), "/": ("MDY", "DMY", "YMD")}
"""For each separator, the most usual first."""
_RESPELT = {r"^(\d\d?) (\d\d?) (?=\d{4})": r"\1-\2-", r"^(\d{8})(\d{6})$": r"\1T\2"}
_PLACE = re.compile(r" ([A-Z][a-z]+/[\w/]+)$")
_ZONE_NAME = re.compile(r" [A-Z]{2,5}$")
_AHEAD = timedelta(days=1)
"""How far a date without a zone may be ahead of UTC."""


def moment(value: object) -> datetime | None:
    """A date without a zone is taken for UTC, and one without a year, a month and a day for none."""
    return next(iter(_readings(line(value)[:100]).values()), None)


@dataclass(frozen=True)
class Calendar:
    """Reads the dates of one feed, where 03/04/2026 could be either of two days."""

    since: datetime
    now: datetime
    """What was published between these two is news."""
    orders: frozenset[str] = frozenset()
    """Those of day, month and year that fit all of the feed's dates."""
    is_chinese: bool = False

    def of_feed(self, dates: Iterable[object], *, is_chinese: bool) -> Self:
        fitting = [set(readings) for date in dates if (readings := _readings(line(date)[:100])) and "" not in readings]
        return type(self)(self.since, self.now, frozenset(set.intersection(*fitting or [set()])), is_chinese)

    def read(self, value: object) -> datetime | None:
        """In doubt it is the day that makes the item news, since an old item is never read."""
        written = line(value)[:100]
        readings = _readings(_with_offset(written, "CST", "+0800") if self.is_chinese else written)
        past = {order: day for order, day in readings.items() if day <= self.now + _AHEAD} or readings
        fitting = [day for order, day in past.items() if order in self.orders] or list(past.values())
        return max((day for day in fitting if day >= self.since), default=next(iter(fitting), None))


@lru_cache(maxsize=2**12)
def _readings(written: str) -> dict[str, datetime]:
    """Under each order of its numbers that gives a date, or under "" if it leaves no doubt of their order."""
    for unusual, usual in _RESPELT.items():
        written = re.sub(unusual, usual, written)
    spellings = {"": written}
    if found := _ALL_NUMBERS.search(written):
        spellings = {}
        for order in _ORDERS[found[2]]:
            year, month, day = (found.group(1, 3, 4)[order.index(part)] for part in "YMD")
            if len(year) > 1 and int(month) <= 12 and int(day) <= 31:
                date = f"{'20' * (len(year) == 2)}{year}-{month:0>2}-{day:0>2}"
                spellings[order] = written[: found.start()] + date + written[found.end() :]
    return {order: read for order, spelling in spellings.items() if (read := _parsed(spelling))}


def _parsed(written: str) -> datetime | None:
    zone: tzinfo = UTC
    if place := _PLACE.search(written):
        with suppress(ZoneInfoNotFoundError, OSError):
            written, zone = written[: place.start()], ZoneInfo(place[1])
    # dateparser takes IST for Israel's time, and gives no date at all for a zone that it does not know.
    for spelling in dict.fromkeys([_with_offset(written, "IST", "+0530"), _ZONE_NAME.sub("", written)]):
        with suppress(ValueError, ArithmeticError):
            if spelling and (found := _standard(spelling) or _parser().get_date_data(spelling).date_obj):
                return found.replace(tzinfo=found.tzinfo or zone).astimezone(UTC) if 1900 < found.year < 9000 else None
    return None


def _standard(written: str) -> datetime | None:
    """Nearly every date is in one of these two forms, which dateparser reads a hundred times as slowly."""
    with suppress(ValueError):
        return datetime.fromisoformat(written)
    with suppress(ValueError):
        return datetime.strptime(re.sub(r" GMT$", " +0000", written), "%a, %d %b %Y %H:%M:%S %z")
    return None


def _with_offset(written: str, zone: str, offset: str) -> str:
    return (
        f"{written.replace(f' {zone}', '')} {offset}" if re.search(rf"(?<![+-]\d{{4}}) {zone}\b", written) else written
    )


@cache
def _parser() -> Any:
    from dateparser.date import DateDataParser  # type: ignore[import-untyped]

    settings = {"PARSERS": ["timestamp", "absolute-time"], "STRICT_PARSING": True}
    return DateDataParser(_LANGUAGES, use_given_order=True, settings=settings)
