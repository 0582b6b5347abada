"""What a figure is counted by, as in "$20 a month" or "每小时 2 美元". Its unit alone does not say."""

import re
from collections.abc import Iterable

from relaykb.schemas.claims import Claim
from relaykb.text.showing import shown

PERIODS = {
    ("minute", "分钟"): r"min(?:ute)?|分钟",
    ("hour", "小时"): r"hourly|hour|hr|h|个?小时|时",
    ("day", "天"): r"daily|day|天|日",
    ("week", "周"): r"weekly|week|wk|周|星期",
    ("month", "月"): r"monthly|month|mo|个?月",
    ("year", "年"): r"yearly|annual(?:ly)?|annum|year|yr|年",
}
"""The spellings of each, under its English and its Chinese name."""
Divisor = tuple[str, str]

_PERIOD = rf"(?:{'|'.join(PERIODS.values())})(?![a-z])"
_AMOUNT = r"(?:[0-9][0-9,.]*(?: million| ?[km]\b)?|thousand|million|[一十百千万]+) ?"
_BY = re.compile(
    rf"(?:/ ?|\bper[ -]|每 ?|(?:按|\ban? )(?={_PERIOD})|\b(?=[a-z]+ly\b|annual)(?={_PERIOD})|(?=[日月年][费租付薪]))"
    rf"(?P<by>{_PERIOD}|(?:{_AMOUNT})?(?:[a-z]+|(?:(?!每)[\u4e00-\u9fff]){{1,2}}))"
)
_FOLLOWING = re.compile(rf"(?: ?{_BY.pattern})+")
_MILLION = re.compile(r"^(?:1 ?m(?:illion)?|million|一?百万|1,?000,?000) ?(?=token)")
_COMPOUND = re.compile(rf"(\bper [a-z]+)[ -](?={_PERIOD})")
_OTHER_SLASH = re.compile(rf"/(?! ?{_PERIOD})")
"""Unless it follows the figure, it is that of a date or of a pair of names."""
_BREAK = re.compile(r"[,;，；。|]|\. |\b(?:or|and)\b|[或和]")


def divisors(figure: Claim) -> frozenset[Divisor]:
    """From the words that follow it, else from those before it in its clause, else from its metric and conditions."""
    quote = _COMPOUND.sub(r"\1 per ", shown(figure.evidence.quote).lower())
    before, found, after = quote.partition(figure.written.lower()) if figure.written else ("", "", "")
    following, clause = _FOLLOWING.match(after), _BREAK.split(before)[-1] if found else ""
    elsewhere = (_OTHER_SLASH.sub(" ", words.lower()) for words in (clause, f"{figure.metric}, {figure.conditions}"))
    places = (following[0] if following else "", *elsewhere)
    return next(filter(None, (frozenset(_named(place)) for place in places)), frozenset())


def _named(words: str) -> Iterable[Divisor]:
    for by in (found["by"] for found in _BY.finditer(words)):
        period = next((names for names, spellings in PERIODS.items() if re.fullmatch(spellings, by)), None)
        name = _MILLION.sub("1M ", by).removesuffix("s")
        yield period or (name, name)
