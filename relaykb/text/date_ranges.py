"""The days that a question is about: "this week", 上周, "since 04-24". They never lie ahead."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from relaykb.text import lexicon
from relaykb.text.patterns import any_of, whole, word_list

_WEEKDAYS = word_list("monday tuesday wednesday thursday friday saturday sunday")
_CHINESE_WEEKDAYS = "一二三四五六日"
_UNITS = {"day": "days", "天": "days", "week": "weeks", "周": "weeks", "星期": "weeks"}
_UNITS |= {"month": "months", "月": "months", "year": "years", "年": "years"}
_DAYS_AGO = {"today": 0, "今天": 0, "今日": 0, "yesterday": 1, "昨天": 1, "昨日": 1, "前天": 2}
_MONTH, _YEAR = whole(lexicon.MONTHS), r"(?:19|20)\d\d"
_FORMS = [
    rf"(?<![\w.-])(?P<year>{_YEAR})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?![\w-])",
    r"(?<![\w.-])(?P<month>0\d|1[0-2])[-/](?P<day>[0-3]\d)(?![\w%-]|\.\d)",
    rf"(?:(?P<year>{_YEAR}) ?年 ?)?(?<!\d)(?P<month>\d\d?) ?月份?(?: ?(?P<day>\d\d?) ?[日号])?",
    rf"(?<![\w.-])(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month>{_MONTH})(?:,? (?P<year>{_YEAR}))?",
    rf"(?P<month>{_MONTH})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?\b(?:,? (?P<year>{_YEAR}))?",
    rf"(?:(?<=\bin )|(?<=\bsince )|(?<=\bof ))(?P<month>{_MONTH})(?: (?P<year>{_YEAR}))?",
    rf"(?P<ago>{whole(_DAYS_AGO)})",
    rf"(?:last )?(?P<weekday>{whole(_WEEKDAYS)})",
    rf"(?P<last>上)?(?:周|星期)(?P<weekday>[{_CHINESE_WEEKDAYS}])(?!些)",
    rf"(?:the (?:past|last)|past|last(?= \w+ \w+s\b)|最近|过去|近|这) ?"
    rf"(?P<count>\d{{1,3}}|{whole(lexicon.DIGIT_WORDS)}|few|几)? ?个?(?P<unit>{any_of(_UNITS)})s?",
    rf"(?:this |本|今)(?P<unit>{any_of(_UNITS)})",
    rf"(?:last |上[一个]?|去)(?P<before>{any_of(_UNITS.keys() - {'day', '天'})})",
]
_PATTERNS = [re.compile(form, re.IGNORECASE | re.ASCII) for form in _FORMS]
_OPENS_BEFORE = re.compile(r"(?:\b(?:since|after|from)|自从|自|从) ?$", re.IGNORECASE)
_OPENS_AFTER = re.compile(r" ?(?:以来|之后|以后|至今|起)")
_CLOSES_BEFORE = re.compile(r"(?:\b(?:as of|until|up to|before|by)|截至|截止到?) ?$", re.IGNORECASE)
_CLOSES_AFTER = re.compile(r" ?(?:为止|之前|以前|时)")


@dataclass(frozen=True)
class DateRange:
    since: date | None
    """None for "as of" and "until"."""
    until: date
    rest: str
    """The question without these words."""


def find_date_range(text: str, today: date) -> DateRange | None:
    """Two times make the range from one to the other. "This week" is the last seven days, so a Monday has news too."""
    if not (found := sorted(_times(text, today))):
        return None
    (start, _, since, _), (_, end, _, until) = found[0], found[-1]
    opens = _OPENS_BEFORE.search(text, 0, start), _OPENS_AFTER.match(text, end)
    closes = _CLOSES_BEFORE.search(text, 0, start), _CLOSES_AFTER.match(text, end)
    cues = [cue for cue in (*opens, *closes) if cue]
    rest = f"{text[: min([start, *(c.start() for c in cues)])]} {text[max([end, *(c.end() for c in cues)]) :]}"
    if len(found) > 1:
        return DateRange(min(since, found[-1][2]), max(until, found[0][3]), rest)
    return DateRange(since, today, rest) if any(opens) else DateRange(None if any(closes) else since, until, rest)


def _times(text: str, today: date) -> Iterator[tuple[int, int, date, date]]:
    """Where each stands, with its first and last day. The earlier forms take their words first."""
    for pattern in _PATTERNS:
        for found in list(pattern.finditer(text)):
            said = {part: words.lower() for part, words in found.groupdict().items() if words}
            with suppress(ValueError, OverflowError):
                yield *found.span(), *(_named(said, today) if "month" in said else _relative(said, today))
                text = text[: found.start()] + "\0" * len(found[0]) + text[found.end() :]


def _named(said: dict[str, str], today: date) -> tuple[date, date]:
    months = [name[:3] for name in lexicon.MONTHS[:12]]
    month = int(said["month"]) if said["month"].isdigit() else months.index(said["month"][:3]) + 1
    day = int(said.get("day", 1))
    first = date(int(said.get("year", today.year - ((month, day) > (today.month, today.day)))), month, day)
    return first, first if "day" in said else first + relativedelta(day=31)


def _relative(said: dict[str, str], today: date) -> tuple[date, date]:
    monday = today - timedelta(today.weekday())
    if "ago" in said:
        return (day := today - timedelta(_DAYS_AGO[said["ago"]])), day
    if name := said.get("weekday"):
        day = monday + timedelta(_WEEKDAYS.index(name) if name.isascii() else _CHINESE_WEEKDAYS.index(name))
        return (day := day - timedelta(7 * (day > today or "last" in said))), day
    if "before" in said:
        unit = _UNITS[said["before"]]
        current = {"weeks": monday, "months": today.replace(day=1), "years": today.replace(month=1, day=1)}[unit]
        return current - _span(unit, 1), current - timedelta(1)
    written = said.get("count", "1")
    count = int(written) if written.isdigit() else lexicon.DIGIT_WORDS.get(written, 3)
    return today - _span(_UNITS[said["unit"]], count) + timedelta(1), today


def _span(unit: str, count: int) -> relativedelta:
    return relativedelta(**{unit: count})  # type: ignore[arg-type]
