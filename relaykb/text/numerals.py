"""Rewrites numbers that are spelled out, such as "forty-eight" and "两千三百万", in digits."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import takewhile

from relaykb.text import lexicon
from relaykb.text.patterns import any_of

SMALLEST = 11
"""Below this, a number in words is mostly part of a phrase: "one of", "两个", "三年来"."""

_VALUES = lexicon.DIGIT_WORDS | lexicon.PLACE_WORDS
_WORD = re.compile(any_of(_VALUES), re.IGNORECASE)
_LATIN, _HAN = (any_of(word for word in _VALUES if word.isascii() == is_latin) for is_latin in (True, False))
_AFTER_A_PLACE = "(?:(?<=hundred)|(?<=thousand)|(?<=illion)|(?<=lakh)|(?<=crore))"
# In ASCII, since otherwise the Turkish "NİNE" would match, and be no key of `_VALUES`.
_NUMERAL = re.compile(
    rf"(?<![\w-])(?ai:{_LATIN}(?:(?:[ -]| point |{_AFTER_A_PLACE} and ){_LATIN}){{0,12}})(?![\w-])"
    rf"|(?<![\d{lexicon.VAGUE_COUNTS}])(?<!\d ){_HAN}(?:点?{_HAN}){{1,16}}"
)
_POINT = re.compile(" point |点", re.IGNORECASE)
_IN_RANGE = re.compile(rf"(?:{_LATIN}|{_HAN}) ?{any_of(lexicon.RANGE_MARKS + lexicon.RANGE_JOINERS)} ?$")


def spelled_numbers(text: str) -> Iterator[tuple[int, int, str]]:
    """The offsets of each, and its digits. One that is part of a fraction or a range is left alone."""
    for found in _NUMERAL.finditer(text):
        is_part = text.startswith(lexicon.FRACTION_MARK, found.end()) or _IN_RANGE.search(
            text, max(0, found.start() - 20), found.start()
        )
        if not is_part and (value := _read(found[0])) >= SMALLEST:
            yield found.start(), found.end(), f"{value:,f}"


def _read(numeral: str) -> Decimal:
    whole, *fractions = ([_VALUES[word.lower()] for word in _WORD.findall(part)] for part in _POINT.split(numeral))
    if whole[0] >= 100 or len(fractions) > 1:
        return Decimal(0)
    if fractions:
        return _decimal(_value(whole), fractions[0])
    # "两万五" leaves out the place of its last digit.
    is_cut_short = not numeral.isascii() and 0 < whole[-1] < 10 and whole[-2] >= 100
    return Decimal(_value([*whole, whole[-2] // 10] if is_cut_short else whole))


def _decimal(whole: int, after_the_point: list[int]) -> Decimal:
    """Single digits, then places, as in "一点六万亿". Anything else is a time of day, or two numbers."""
    digits = list(takewhile(lambda value: value < 10, after_the_point))
    places = after_the_point[len(digits) :]
    if not digits or min(places, default=100) < 100:
        return Decimal(0)
    return (Decimal(f"{whole}.{''.join(map(str, digits))}") * math.prod(places)).normalize()


def _value(values: list[int]) -> int:
    """Zero where the words are no one number, as in "三五十" or "one hundred and two hundred"."""
    groups: list[int] = []
    for value in values:
        if value >= 10 and str(value).strip("0") == "1" and (value > 10 or (groups and groups[-1] < 10)):
            scaled = 0
            while groups and groups[-1] < value:
                scaled += groups.pop()
            if groups and groups[-1] < 10 * value:
                return 0
            groups.append(scaled * value)
        elif value and groups and len(str(groups[-1])) - len(str(groups[-1]).rstrip("0")) < len(str(value)):
            return 0
        elif value:
            groups.append(value)
    return sum(groups)
