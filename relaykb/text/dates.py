"""A note's front matter and its date."""

import re
from datetime import date, datetime, time, tzinfo

from dateutil import parser

_FRONT_MATTER = re.compile(
    r"\A\s{0,20}---[ \t]*\n(?P<body>(?=[\w#]).{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL
)
_DATED = re.compile(
    r"(?<!\d)(\d{4})(?:[-_./年 ](\d\d?)[-_./月 ](\d\d?)日?|(\d\d)(\d\d))(?!\d)"
    r"(?:[-_T ]([01]\d|2[0-3])[:.]?([0-5]\d)(?:[0-5]\d)?(?![\d.]\d|\d))?"
)


class UnclearDate(ValueError):
    pass


def front_matter(text: str) -> tuple[dict[str, str], int]:
    """The plain fields of the front matter, and the offset where the note's body starts."""
    found = _FRONT_MATTER.match(text)
    if not found or not re.match(r"(?:#.*\n)*[\w -]+:", found["body"]):
        return {}, 0
    # Field by field, so that one unquoted colon in a title does not cost the date.
    fields = {}
    for key, value in re.findall(r"^(\w+):[ \t]+(\S.*)$", found["body"], re.MULTILINE):
        fields[key.lower()] = value.strip().strip("\"'")
    return fields, found.end()


def date_in_name(name: str, zone: tzinfo) -> datetime | None:
    found = _DATED.search(name)
    if not found:
        return None
    year, month, day, hour, minute = (
        int(found[a] or found[b] or 0) for a, b in ((1, 1), (2, 4), (3, 5), (6, 6), (7, 7))
    )
    try:
        return datetime(year, month, day, hour, minute, tzinfo=zone) if 1990 <= year <= 2100 else None
    except ValueError:
        return None


def end_of(written: str, zone: tzinfo) -> datetime:
    """A time as it is, or the last moment of a day."""
    start, end = (parse_date(written, zone, at) for at in (time.min, time.max))
    # The two agree on the hour only where the text gives one.
    return start if start.hour == end.hour else end


def parse_date(written: str, zone: tzinfo, at: time = time.min) -> datetime:
    """Reads a date in any common spelling, and refuses one that could be two days. `at` stands in for its time."""
    spelled = re.sub(r" ?[年月] ?", "-", written).replace("日", " ")
    year_first = bool(re.match(r"\d{4}", spelled))
    try:
        readings = {
            parser.parse(spelled, dayfirst=day_first and not year_first, default=datetime.combine(day, at, zone))
            for day_first in (False, True)
            for day in (date(2000, 1, 1), date(2004, 3, 3))
        }
    except (ValueError, OverflowError) as error:
        raise UnclearDate(f"{written!r} is not a date; write it as YYYY-MM-DD") from error
    if len(readings) > 1:
        raise UnclearDate(f"{written!r} could be more than one day; write it as YYYY-MM-DD")
    return readings.pop()
