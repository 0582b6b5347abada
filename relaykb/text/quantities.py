"""Finds quantities: numbers with their units, ranges and bounds. Each is read whole or not at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from relaykb.text import lexicon, measuring
from relaykb.text.amounts import Amount, find_amounts, past_footnote
from relaykb.text.measuring import AFTER_NAME, CONTEXT, RATING, FigureInText, ending_in
from relaykb.text.patterns import any_of, whole
from relaykb.text.units import Unit, dimension_of, is_currency, size_of, unit_after, unit_before

__all__ = [
    "Bound",
    "Quantity",
    "dimension_of",
    "find_figures",
    "find_quantities",
    "numbers_in",
    "size_of",
    "without_rating",
]

Bound = Literal["at_most", "at_least"]


@dataclass(frozen=True)
class Quantity:
    start: int
    end: int
    written: str
    value: float
    step: float
    """The place value of the last digit written: 100 for "74.9k"."""
    unit: str | None = None
    high: float | None = None
    bound: Bound | None = None


_ONE_SPELLING = lexicon.SIMPLIFIED | str.maketrans(
    "\u00a0\u2007\u2009\u200a\u202f−￥０１２３４５６７８９", "     -¥0123456789"
)
_MINUS = re.compile(r"(?<![\w%)×])-$")
_OR_MORE = re.compile(r"\+?[多余]?")
_BOUND_BEFORE = ending_in(lexicon.AT_MOST + lexicon.AT_LEAST)
_AFTER_A_RISE = re.compile(r"(?:->|\b(?:went|gone|moved|shot|jumped|climbed) up to) *$")
_BOUND_AFTER = re.compile(rf" ?{whole(lexicon.AT_MOST_AFTER + lexicon.AT_LEAST_AFTER)}")
_AFTER_CHANGE, _AFTER_BETWEEN = ending_in(lexicon.CHANGE_OPENERS), ending_in(lexicon.RANGE_OPENERS)
_AFTER_PER_SECOND = re.compile(
    rf"{any_of(lexicon.PER_SECOND)}{any_of(lexicon.RATE_LINKS + lexicon.AT_MOST + lexicon.AT_LEAST)}{{0,3}} ?$"
)
_RANGE_VERB = re.compile(whole(lexicon.RANGE_VERBS))
_RANGE_MARK = re.compile(rf" ?{any_of(lexicon.RANGE_MARKS)} ?")
_RANGE_JOINER = re.compile(rf" ?{any_of(lexicon.RANGE_JOINERS)} ?")
_ARROW = re.compile(rf" ?(?:→|->|vs\.?|{any_of(lexicon.RANGE_MARKS)}) ?")
_MONTH_AND_DAY = re.compile(r"(?:0?\d|1[0-2])-(?:[0-2]\d|3[01])")


def find_quantities(text: str, *, in_cell: bool = False) -> list[Quantity]:
    """The quantities of plain text, in order. In a table's cell, every number is a measurement."""
    return [quantity for quantity, is_sure in _candidates(text, in_cell) if is_sure]


def find_figures(text: str, *, in_cell: bool = False) -> list[Quantity]:
    """The quantities, and the numbers that may be one: the wider list from which a model chooses."""
    return [quantity for quantity, _ in _candidates(text, in_cell)]


def numbers_in(text: str) -> set[float]:
    """Every number in the text, whatever it stands for, both as written and with its magnitude applied."""
    text = text.translate(_ONE_SPELLING)
    numbers, unread, position = set[float](), list[str](), 0
    for amount in find_amounts(text):
        numbers |= {float(amount.digits), float(amount.value)}
        unread.append(text[position : amount.start])
        position = amount.end
    pieces = re.findall(r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?", " ".join([*unread, text[position:]]))
    return numbers | {float(piece.replace(",", "")) for piece in pieces}


def without_rating(title: str) -> str:
    """Without the mark that a digest puts after its own item."""
    return re.sub(rf" ?{RATING}$", "", title)


def _candidates(original: str, in_cell: bool) -> Iterator[tuple[Quantity, bool]]:
    """Each number that may measure something, and whether it surely does."""
    text = original.translate(_ONE_SPELLING)
    figures = list(_figures(text))
    index = 0
    while index < len(figures):
        first, second = figures[index], figures[index + 1] if index + 1 < len(figures) else None
        index += 1
        if measuring.is_label_or_name(first):
            continue
        quantity, last, is_measured, before = _read(first), first, in_cell, first.before
        if second and second.start - first.end < 6:
            gap, partner, shared = text[first.end : second.start], _read(second), _share(first, second)
            if _is_range(gap, before, shared, partner):
                quantity, last = replace(shared, high=partner.value, end=partner.end), second
                index += 1
            elif _ARROW.fullmatch(gap) and not AFTER_NAME.search(before):
                quantity, is_measured = shared, is_measured or bool(partner.unit)
        is_date = last is not first and not quantity.unit and _MONTH_AND_DAY.fullmatch(text, first.start, last.end)
        if is_date or re.match(r"[A-Za-z]", last.after) or _opens_an_unread_range(first, second):
            continue
        is_measured = is_measured or measuring.measures(last, before)
        if is_measured or measuring.may_measure(last, before):
            quantity = _with_rate(quantity, before)
            written, bound = original[quantity.start : quantity.end], _bound(before, last.after)
            yield replace(quantity, written=written, bound=bound), is_measured and not measuring.is_setting(first)


def _figures(text: str) -> Iterator[FigureInText]:
    blanked, position = measuring.without_non_quantities(text), 0
    for amount in find_amounts(text):
        leading = unit_before(blanked, amount.start, position)
        # "$1999.00" is no date.
        if amount.start < position or ("\0" in blanked[amount.start : amount.end] and not is_currency(leading)):
            continue
        start = leading.start if leading else amount.start
        minus = _MINUS.search(blanked, max(position, start - 1), start)
        start = minus.start() if minus else start
        unit, position = _unit_and_end(blanked, amount, leading)
        resumes = past_footnote(blanked, position)
        before, after = blanked[max(0, start - CONTEXT) : start], blanked[resumes : resumes + CONTEXT]
        yield FigureInText(amount, start, position, bool(minus), unit, bool(leading), before, after)


def _unit_and_end(text: str, amount: Amount, leading: Unit | None) -> tuple[str | None, int]:
    more = _OR_MORE.match(text, amount.end)
    end = more.end() if more else amount.end
    trailing = unit_after(text, past_footnote(text, end))
    if not leading:
        return (trailing.name, trailing.end) if trailing else (None, end)
    if trailing and is_currency(leading) and is_currency(trailing):
        is_vague = leading.name in lexicon.SHARED_CURRENCY_SIGNS and dimension_of(trailing.name) != "dollars"
        return trailing.name if is_vague else leading.name, trailing.end
    is_repeated = trailing and dimension_of(trailing.name) == dimension_of(leading.name)
    return leading.name, trailing.end if trailing and is_repeated else end


def _read(figure: FigureInText) -> Quantity:
    value = float(-figure.amount.value if figure.is_negative else figure.amount.value)
    return Quantity(figure.start, figure.end, "", value, float(figure.amount.step), figure.unit)


def _share(first: FigureInText, second: FigureInText) -> Quantity:
    """In "3-5 万元" the first number borrows the magnitude and the unit of the second."""
    if first.unit and not first.is_unit_first:
        return _read(first)
    scaled = first.amount.times(second.amount.scale)
    if not (first.amount.magnitude or first.amount.is_power) and scaled.value <= second.amount.value * 10:
        first = replace(first, amount=scaled)
    return replace(_read(first), unit=first.unit or (None if second.is_unit_first else second.unit))


def _opens_an_unread_range(first: FigureInText, second: FigureInText | None) -> bool:
    """The 25 of "25-30m" lacks whatever the other end has."""
    mark = _RANGE_MARK.match(first.after)
    if not mark or first.amount.magnitude or (first.unit and not first.is_unit_first):
        return False
    return first.after[mark.end() :][:1].isdigit() and not (second and second.start == first.end + mark.end())


def _is_range(gap: str, before: str, low: Quantity, high: Quantity) -> bool:
    if low.value >= high.value or (high.unit and low.unit != high.unit):
        return False
    if _RANGE_JOINER.fullmatch(gap):
        return bool(_AFTER_BETWEEN.search(before))
    is_change = _AFTER_CHANGE.search(before) and not _RANGE_VERB.search(before) and gap.strip() not in "-–~"
    return bool(_RANGE_MARK.fullmatch(gap)) and not is_change and gap not in (" - ", " ~")


def _with_rate(quantity: Quantity, before: str) -> Quantity:
    """Chinese puts "per second" ahead of the figure, which without it would read as a count of tokens."""
    cue = _AFTER_PER_SECOND.search(before) if dimension_of(quantity.unit) == "tokens" else None
    return replace(quantity, start=quantity.start - len(cue[0]), unit="tok/s") if cue else quantity


def _bound(before: str, after: str) -> Bound | None:
    # The leftmost match is the longest, so "no more than" is not read as "more than".
    cue = _BOUND_AFTER.match(after) or (None if _AFTER_A_RISE.search(before) else _BOUND_BEFORE.search(before))
    if not cue:
        return None
    return "at_most" if cue[0].strip(" ~约").lower() in lexicon.AT_MOST + lexicon.AT_MOST_AFTER else "at_least"
