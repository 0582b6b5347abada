"""When a period ends that someone has looked ahead to: "Q3", "mid-May", 下周, 2026 年下半年."""

import re
from collections.abc import Iterator
from datetime import date

from dateutil.relativedelta import SU, relativedelta

from relaykb.text import lexicon
from relaykb.text.patterns import any_of, whole, word_list

_NUMBERS = {
    word: number
    for words in ("first second third fourth", "一 二 三 四 五 六 七 八 九 十 十一 十二", "上 下")
    for number, word in enumerate(word_list(words), 1)
} | {name: [month[:3] for month in lexicon.MONTHS].index(name[:3]) + 1 for name in lexicon.MONTHS}
_ENDS = {
    name: end
    for names, end in {
        "today tonight 今天 今日 今晚": relativedelta(),
        "tomorrow 明天 明日": relativedelta(days=1),
        "this_week 本周 这周": relativedelta(weekday=SU),
        "next_week 下周": relativedelta(weeks=1, weekday=SU),
        "this_month 本月": relativedelta(day=31),
        "next_month 下月 下个月": relativedelta(months=1, day=31),
    }.items()
    for name in word_list(names)
}
_YEARS_AHEAD = dict.fromkeys(word_list("this_year end_of_the_year year-end year_end 今年 年内 年底 年末"), 0)
_YEARS_AHEAD |= dict.fromkeys(word_list("next_year 明年"), 1)
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6}

_YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")
_FISCAL = re.compile(whole(word_list("fy fiscal 财年 财季")))
_NUMBER, _MONTH = rf"(?:\d\d?|{any_of(_NUMBERS)})", whole(lexicon.MONTHS)
_DAY = r"(?:\d\d? ?[-–至到] ?)?(?P<day>\d\d?)(?!\d)"
_PARTS_OF_A_YEAR = [
    re.compile(form)
    for form in (
        r"20\d\d[-/.](?P<month>\d\d?)(?:[-/.](?P<day>\d\d?))?(?!\d)",
        rf"(?<!\d)(?![上下])(?P<month>{_NUMBER}) ?月(?: ?{_DAY})?",
        rf"(?<!\d){_DAY}(?:st|nd|rd|th)? (?:of )?(?P<month>{_MONTH})",
        rf"(?P<month>{_MONTH})(?:\.? {_DAY})?",
        r"q(?P<quarter>[1-4])",
        rf"(?P<quarter>{_NUMBER})(?:st|nd|rd|th)?[- ]?(?:quarter|季度)",
        r"h(?P<half>[12])",
        rf"(?P<half>{_NUMBER})(?:[- ]half|半年)",
    )
]


def last_day(period: str, written: date) -> date | None:
    """None where the words give no end, as with "soon" or a fiscal year.

    One without a year is the next such after it was written. Of several, the last counts, as in "May to July".
    """
    period = period.lower()
    if _FISCAL.search(period):
        return None
    years = [int(year) for year in _YEAR.findall(period)]
    years += [written.year + ahead for name, ahead in _YEARS_AHEAD.items() if name in period]
    if parts := list(_parts_of_a_year(period)):
        _, end = max(parts, key=lambda part: part[0])
        if years:
            return date(max(years), 1, 1) + end
        return written + end if written + end >= written else date(written.year + 1, 1, 1) + end
    named = [written + end for name, end in _ENDS.items() if name in period]
    return max([*named, *(date(year, 12, 31) for year in years)], default=None)


def _parts_of_a_year(period: str) -> Iterator[tuple[int, relativedelta]]:
    """Where the words of each end, and its last month and day."""
    for found in (found for pattern in _PARTS_OF_A_YEAR for found in pattern.finditer(period)):
        said = {part: _NUMBERS.get(words) or int(words) for part, words in found.groupdict().items() if words}
        month = sum(said.get(part, 0) * months for part, months in _MONTHS_IN.items())
        if 1 <= month <= 12:
            yield found.end(), relativedelta(month=month, day=said.get("day") or 31)
