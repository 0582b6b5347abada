"""Finds each number with all that scales it: a magnitude, further places as in "2万5千", or a power."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from relaykb.text import lexicon
from relaykb.text.digits import read_digits
from relaykb.text.numerals import spelled_numbers
from relaykb.text.patterns import HAN, any_of, whole
from relaykb.text.superscripts import may_be_squared
from relaykb.text.units import is_count, is_currency, unit_after, unit_before

_LARGEST_EXPONENT = 200
_MOST_PARTS = 8


@dataclass(frozen=True)
class Amount:
    start: int
    end: int
    digits: str
    """Before any magnitude or power, with a point and no groups."""
    value: Decimal
    step: Decimal
    scale: Decimal = Decimal(1)
    """What its first digits were multiplied by, which the first number of a range may borrow."""
    magnitude: str | None = None
    is_power: bool = False
    is_grouped: bool = False

    def times(self, factor: Decimal) -> "Amount":
        return replace(self, value=self.value * factor, step=self.step * factor, scale=self.scale * factor)


class _Doubt(Exception):
    """The number cannot be read whole. Nothing up to `end` is a number of its own."""

    def __init__(self, end: int) -> None:
        self.end = end


_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans(f"{_RAISED}⁻⁺", "0123456789-+", "^*(){} ")
_FOOTNOTE_MARK = re.compile(rf"[{_RAISED}]{{1,3}}(?:,[{_RAISED}]{{1,3}}){{0,5}}|[†‡]{{1,2}}")
_INTEGER = r"[-+]?[0-9]{1,3}(?![0-9]|[.,][0-9])"
_CARET = r"(?:\^|\*\*| \^ | \*\* )"
_EXPONENT = rf"(?P<exponent>{_CARET}(?:[({{]{_INTEGER}[)}}]|{_INTEGER})|[⁻⁺]?[{_RAISED}]{{1,3}}(?![{_RAISED}]))"
_TIMES = r" ?(?:[×xX*·⋅]|\\?times|\\?cdot) ?"
_POWER = re.compile(_EXPONENT)
_TIMES_A_POWER = re.compile(rf"{_TIMES}(?P<base>10|2){_EXPONENT}")
_E_NOTATION = re.compile(rf"[eE](?P<exponent>{_INTEGER})")

_WORD = any_of(word for word in lexicon.MAGNITUDES if word.isascii() and len(word) > 1)
_HAN_PLACE = any_of(word for word in lexicon.MAGNITUDES if not word.isascii())
_PLACE = re.compile(rf"(?ai:{_WORD})|{_HAN_PLACE}")
_PLACES = re.compile(
    rf"[-+ ]?(?ai:{_WORD}s?(?: {_WORD}s?){{0,2}})(?![A-Za-z])"
    r"| ?(?:[多余] ?)?(?:[十百千]?(?:[多余]?万)?[多余]?亿|[十百千]?[多余]?万|千|兆|百(?!分))"
)
_LETTERS = {word: size for word, size in lexicon.MAGNITUDES.items() if len(word) == 1 and word.isascii()}
_LETTER = re.compile(
    rf"(?P<space> )?(?P<letter>{any_of([*_LETTERS, *lexicon.MONEY_MAGNITUDES])})(?![A-Za-z])(?(space)(?![0-9]|-\w))"
)
_RANGE_START = re.compile(rf"[0-9][0-9.,]*[A-Za-z]? ?{any_of(lexicon.RANGE_MARKS)} ?$")
_PLURAL = re.compile(rf" (?!{whole(lexicon.FUNCTION_WORDS)})[a-z]{{2,20}}s\b")
_HAN = re.compile(f"[{HAN}]")
_HAN_DIGIT = any_of(word for word, worth in lexicon.DIGIT_WORDS.items() if not word.isascii() and 0 < worth < 10)
_NEXT_PART = re.compile(rf"(?P<space> )?(?P<zero>零 ?)?(?P<digits>[0-9]+(?:[.,][0-9]+)*|(?<! ){_HAN_DIGIT})")
_OWN_ENDING = re.compile(rf"[-/:A-Za-z]| ?(?:%|{any_of(lexicon.DATE_ENDINGS)}(?![元圆币]))")

_START = re.compile(r"(?<![^ (<>=~≤≥$])\.[0-9]+|[0-9]+")
_ENDS_ANOTHER = re.compile(rf"(?:(?:\^ ?|[0-9]\*\*|[0-9] \*\* )[({{]?[-+]?|(?<!百){lexicon.FRACTION_MARK} ?|[0-9]⁄)$")
_GOES_ON = re.compile(
    rf"\^| \^ |\*\*[-({{0-9]| \*\* [0-9]|[⁻⁺⁄]| ?[¼-¾⅐-⅞]| [0-9]/[0-9](?![0-9])|{_TIMES}10[\^⁻{_RAISED}]"
    rf"| ?{any_of([*lexicon.HALVES, lexicon.FRACTION_MARK])}"
)
_NO_COUNT_IN_WORDS = re.compile(r" ?(?:月|[日号](?![活均元圆币])|[ap]\.?m\b)")
_DIGITS_AFTER_WORDS = re.compile(rf"(?<=[{HAN}])(?:零?[0-9]| [0-9]+ ?{_HAN_PLACE})[0-9.]*")


def find_amounts(text: str) -> Iterator[Amount]:
    """In order, each number that can be read whole. Digits within a name are none."""
    spelled = {start: (end, digits) for start, end, digits in spelled_numbers(text)}
    position = 0
    for start in sorted([*spelled, *(found.start() for found in _START.finditer(text))]):
        if start < position:
            continue
        try:
            amount = _scaled(text, _spelled(text, start, *spelled[start]) if start in spelled else _bare(text, start))
        except _Doubt as doubt:
            position = doubt.end
        else:
            position = amount.end
            yield amount


def past_footnote(text: str, position: int) -> int:
    """Where the words go on, if a mark such as "¹" or "†" stands here."""
    mark = _FOOTNOTE_MARK.match(text, position)
    return mark.end() if mark else position


def _amount(start: int, end: int, digits: str, *, is_grouped: bool = False) -> Amount:
    step = Decimal(1).scaleb(-len(digits.partition(".")[2]))
    return Amount(start, end, digits, Decimal(digits), step, is_grouped=is_grouped)


def _bare(text: str, start: int) -> Amount:
    end, digits = read_digits(text, start)
    if digits is None or len(digits.partition(".")[0]) > 18:
        # Its magnitude, power and further parts go with it.
        raise _Doubt(_scaled(text, _amount(start, end, "1")).end)
    # Points alone do not make it a measurement, since a build number has them too.
    marks = re.sub("[0-9]", "", text[start:end])
    return _amount(start, end, digits, is_grouped=bool(marks[:-1] if "." in digits else marks.strip(".")))


def _spelled(text: str, start: int, end: int, digits: str) -> Amount:
    if found := _DIGITS_AFTER_WORDS.match(text, end) or _NO_COUNT_IN_WORDS.match(text, end):
        raise _Doubt(found.end())
    return _amount(start, end, digits.replace(",", ""), is_grouped="," in digits)


def _scaled(text: str, bare: Amount) -> Amount:
    amount = _with_magnitude(text, _with_power(text, bare))
    if _GOES_ON.match(text, amount.end) or _ENDS_ANOTHER.search(text, max(0, bare.start - 8), bare.start):
        raise _Doubt(amount.end)
    return amount


def _with_power(text: str, amount: Amount) -> Amount:
    if found := _TIMES_A_POWER.match(text, amount.end) or _E_NOTATION.match(text, amount.end):
        # Between spaces, the dot also parts two lines of a cell.
        if found[0].startswith(" · "):
            raise _Doubt(found.end())
        factor = _power(found.groupdict().get("base", "10"), found)
        return replace(amount.times(factor), end=found.end(), is_power=True)
    found = _POWER.match(text, amount.end)
    if not found:
        return amount
    if found[0][0] in _RAISED:
        if may_be_squared(text[max(0, amount.start - 8) : amount.end], found[0].translate(_LOWERED)) and _is_a_count(
            text, amount.start, found.end()
        ):
            raise _Doubt(found.end())
        # Else only ten and two are commonly raised, and hardly to the small numbers that footnotes have.
        if amount.digits not in ("10", "2") or found[0] == "¹":
            return amount
        if int(found[0].translate(_LOWERED)) < (3 if amount.digits == "10" else 5):
            raise _Doubt(found.end())
    if not amount.digits.isdigit() or not amount.value:
        raise _Doubt(found.end())
    value = _power(amount.digits, found)
    step = value if amount.digits == "10" else min(value, Decimal(1))
    return Amount(amount.start, found.end(), f"{value:f}", value, step, is_power=True)


def _is_a_count(text: str, start: int, end: int) -> bool:
    unit = unit_after(text, end)
    return not (unit_before(text, start) or _PLACES.match(text, end)) and (not unit or is_count(unit.name))


def _power(base: str, found: re.Match[str]) -> Decimal:
    value = Decimal(base) ** int(found["exponent"].translate(_LOWERED))
    if abs(value.adjusted()) > _LARGEST_EXPONENT:
        raise _Doubt(found.end())
    return value


def _with_magnitude(text: str, amount: Amount) -> Amount:
    position = past_footnote(text, amount.end)
    if found := _places_at(text, position):
        if "兆" in found[0] and not _is_trillion(text, amount, found.end()):
            raise _Doubt(found.end())
        scaled = replace(amount.times(math.prod(_sizes(found), start=Decimal(1))), end=found.end(), magnitude=found[0])
        return _with_further_parts(text, scaled, _sizes(found))
    found = _LETTER.match(text, position)
    size = _letter_size(text, amount, found) if found else None
    if not found or not size:
        return amount
    return replace(amount.times(Decimal(size)), end=found.end(), magnitude=found["letter"])


def _places_at(text: str, position: int) -> re.Match[str] | None:
    """The "千" of "千瓦" belongs to the unit, and the "百" of "百科" to the word."""
    found = _PLACES.match(text, position)
    if not found or ((unit := unit_after(text, position)) and unit.end > found.end()):
        return None
    opens_a_word = found[0] == " 百" and _HAN.match(text, found.end()) and not unit_after(text, found.end())
    return None if opens_a_word else found


def _sizes(places: re.Match[str]) -> list[Decimal]:
    return [Decimal(lexicon.MAGNITUDES[word.lower()]) for word in _PLACE.findall(places[0])]


def _is_trillion(text: str, amount: Amount, end: int) -> bool:
    """On the mainland "兆" is also mega-, as in "100 兆宽带". Money and counts do not come in megas."""
    unit = unit_before(text, amount.start) or unit_after(text, end)
    is_counted = unit is not None and is_count(unit.name)
    return is_counted or is_currency(unit) or bool(re.match(" ?[0-9]+ ?[百千]?亿", text[end : end + 8]))


def _letter_size(text: str, amount: Amount, found: re.Match[str]) -> float | None:
    """None where the letter is a unit. "40m" and "300 K" may be either, and are not read."""
    letter, following = found["letter"], unit_after(text, found.end())
    low = _RANGE_START.search(text, max(0, amount.start - 16), amount.start)
    leading = unit_before(text, amount.start) or (unit_before(text, low.start()) if low else None)
    if is_currency(leading) or is_currency(following):
        return (_LETTERS | lexicon.MONEY_MAGNITUDES)[letter]
    is_counted = following is not None and is_count(following.name)
    # "B" and "T" also name kinds of thing, as in "300 T cells".
    is_counted = is_counted or (letter in "kKM" and bool(_PLURAL.match(text, found.end())))
    if letter in _LETTERS and (is_counted or not found["space"]):
        return _LETTERS[letter]
    if unit_after(text, found.start()):
        return None
    raise _Doubt(found.end())


def _with_further_parts(text: str, amount: Amount, sizes: list[Decimal]) -> Amount:
    """Adds the "2000万" of "1亿2000万", or the "50 lakh" of "2 crore 50 lakh"."""
    terms = [(amount.value, math.prod(sizes, start=Decimal(1)))]
    for _ in range(_MOST_PARTS):
        part = _NEXT_PART.match(text, amount.end)
        if not part:
            break
        places = _places_at(text, part.end())
        digits = str(lexicon.DIGIT_WORDS.get(part["digits"], part["digits"]))
        digits = digits.replace(",", "") if re.fullmatch("[0-9],[0-9]{3}", digits) else digits
        if not places and _stands_apart(text, part, digits, terms[-1][1]):
            break
        joined = None
        if re.fullmatch(r"[0-9]{1,4}(?:\.[0-9]{1,4})?", digits) and amount.value % terms[-1][1] == 0:
            sizes = _sizes(places) if places else _unwritten_place(part, digits, terms[-1][1])
            joined = _joined(terms, Decimal(digits), sizes)
        if not joined and places and part["space"]:
            break
        end = (places or part).end()
        if not joined:
            raise _Doubt(end)
        terms, value = joined, sum((worth for worth, _ in joined), Decimal(0))
        step = terms[-1][1].scaleb(-len(digits.partition(".")[2]))
        amount = replace(amount, end=end, digits=f"{value:f}", value=value, step=step)
        if not places:
            break
    if more := _places_at(text, amount.end):
        raise _Doubt(more.end())
    return amount


def _stands_apart(text: str, part: re.Match[str], digits: str, place: Decimal) -> bool:
    """For digits with no magnitude of their own: "3 亿 2024 年", or "5万一年", which is so much a year."""
    if not part["space"]:
        return part["digits"] in "一两" and bool(_HAN.match(text, part.end()))
    return place > 10**4 or not digits.isdigit() or len(digits) > 4 or bool(_OWN_ENDING.match(text, part.end()))


def _unwritten_place(part: re.Match[str], digits: str, place: Decimal) -> list[Decimal]:
    """The last digit of "3万5" is thousands, and those of "3万500" are ones. Empty where it is unclear."""
    if part["zero"]:
        return [Decimal(1)]
    if len(digits) == 1:
        return [] if part["space"] else [place / 10]
    return [Decimal(1)] if place <= 10**4 and Decimal(digits) * (10 if part["space"] else 100) >= place else []


def _joined(
    terms: list[tuple[Decimal, Decimal]], value: Decimal, sizes: list[Decimal]
) -> list[tuple[Decimal, Decimal]] | None:
    """Each term is a value and its last place. The "万" of "2千5百万" scales all the smaller terms before it."""
    terms, place = list(terms), Decimal(1)
    for size in sizes:
        while terms and terms[-1][0] < size:
            worth, lowest = terms.pop()
            if not lowest / 10 <= value < lowest:
                return None
            value += worth
        value, place = value * size, place * size
    return [*terms, (value, place)] if sizes and (not terms or value < terms[-1][1]) else None
