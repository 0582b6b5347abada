"""Finds the unit or currency beside a number, and says what it measures."""

import re
from typing import NamedTuple

from relaykb.text import lexicon
from relaykb.text.patterns import any_of, is_chinese, whole


class Unit(NamedTuple):
    name: str
    start: int
    end: int


_PHYSICAL = any_of(word for word, (kind, _) in lexicon.UNITS.items() if kind in lexicon.PHYSICAL_DIMENSIONS)
_LENGTH = any_of(word for word, (kind, _) in lexicon.UNITS.items() if kind == "length")
_SYMBOL = rf"(?:{any_of(lexicon.OTHER_UNITS)}|[{lexicon.SI_PREFIXES}]?{any_of(lexicon.SI_SYMBOLS)})"
_RAISED = rf"{_LENGTH}(?:[²³]|\^?[23](?![0-9]))"
# A price or a percentage stays one, whatever it is charged by.
_DIVISIBLE = any_of(
    word
    for word in (*lexicon.UNITS, *lexicon.MEASURE_WORDS)
    if lexicon.UNITS.get(word, ("",))[0] not in (*lexicon.CURRENCIES, *lexicon.RELATIVE_DIMENSIONS, "time")
)
_EDGE = r"(?:(?<![A-Za-z])|(?![A-Za-z0-9]))"
_DIVISOR = rf"/(?:{_RAISED}|{_PHYSICAL}|{_SYMBOL}|d|yr){_EDGE}"
_WORD = rf"(?!{any_of(lexicon.UNITS)}/)[a-z]{{2,12}}"
_DOLLAR = r"[A-Z]{1,3}\$"
_UNCONVERTED = re.compile(
    rf"(?:{_RAISED}|{_SYMBOL}|{_DIVISIBLE}|{_WORD})(?:{_DIVISOR}){{1,2}}|{_RAISED}|{_SYMBOL}{_EDGE}|{_DOLLAR}"
)
_KNOWN = re.compile(rf"{any_of([*lexicon.UNITS, *lexicon.MEASURE_WORDS])}{_EDGE}")
_BEFORE = re.compile(
    rf"(?P<unit>(?<![A-Za-z]){_DOLLAR}|{whole(lexicon.CURRENCY_SIGNS)}|(?<![⭐★])[⭐★]|{lexicon.PERCENT_BEFORE}) ?$"
)
_NO_NOUN_FOLLOWS = re.compile(rf"(?![-'’]| [A-Za-z])| {whole([*lexicon.FUNCTION_WORDS, *lexicon.EXTENT_WORDS])}")
_LARGE_NUMBER = re.compile(r"(?:[0-9]{3}|[A-Za-z]) $")
_NAME_OR_YEAR = re.compile(r"(?:[A-Z]\w* [0-9.]+|(?<![0-9.,])(?:19|20)[0-9]{2}) $")


def size_of(unit: str | None) -> float:
    """In its dimension's base unit."""
    return lexicon.UNITS.get(unit or "", ("", 1))[1]


def dimension_of(unit: str | None) -> str:
    """Empty for a plain count. A unit that cannot be converted, such as "mg/dL", is its own dimension."""
    if unit in lexicon.UNITS:
        return lexicon.UNITS[unit][0]
    return unit if unit and _UNCONVERTED.fullmatch(unit) else ""


def in_english(unit: str) -> str:
    """A measure word, such as 台, has no English."""
    if not is_chinese(unit):
        return unit
    same = (word for word, size in lexicon.UNITS.items() if size == lexicon.UNITS.get(unit) and not is_chinese(word))
    return next(same, "")


def is_count(unit: str | None) -> bool:
    """A number without a unit is one too."""
    return dimension_of(unit) in lexicon.COUNTED_DIMENSIONS


def is_currency(unit: Unit | None) -> bool:
    return unit is not None and (dimension_of(unit.name) in lexicon.CURRENCIES or unit.name.endswith("$"))


def unit_before(text: str, position: int, earliest: int = 0) -> Unit | None:
    """The currency or sign that leads up to a number at this position."""
    found = _BEFORE.search(text, max(earliest, position - 6), position)
    if not found:
        return None
    return Unit("%" if found["unit"] == lexicon.PERCENT_BEFORE else found["unit"], *found.span("unit"))


def unit_after(text: str, position: int) -> Unit | None:
    """The longest unit that follows a number ending at this position."""
    starts = (position, position + 1) if text.startswith((" ", "-"), position) else (position,)
    matches = [found for start in starts for form in (_KNOWN, _UNCONVERTED) if (found := form.match(text, start))]
    if not matches:
        return None
    found = max(matches, key=re.Match.end)
    unit = Unit(found[0], *found.span())
    return None if _is_something_else(text, unit) else unit


def _is_something_else(text: str, unit: Unit) -> bool:
    before, after = text[max(0, unit.start - 20) : unit.start], text[unit.end : unit.end + 2]
    if text.startswith(lexicon.NOT_UNITS, unit.start):
        return True
    if unit.name in ("m", "t"):
        is_in_name = re.search(r"[A-Z]{2} [0-9]+ $", before)
        return bool(is_in_name) or not (before.endswith(" ") and _NO_NOUN_FOLLOWS.match(text, unit.end))
    if unit.name in ("g", "L", "V", "J"):
        return after.startswith("-") or bool(re.search(r"(?<![0-9.,])[2-6]g$", before + unit.name))
    if unit.name == "won":
        return not _LARGE_NUMBER.search(before) or bool(_NAME_OR_YEAR.search(before))
    # Between two numbers, a sign goes with the second, and so does a code after a year or a version.
    if unit.name in lexicon.CURRENCY_SIGNS or unit.name.endswith("$"):
        is_sign = not unit.name[-1].isalpha()
        return (is_sign and after[:1].isdigit()) or bool(re.match(" ?[0-9]", after) and _NAME_OR_YEAR.search(before))
    return False
