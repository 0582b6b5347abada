"""A ratio, percentage or difference that its own two numbers do not give."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from relaykb.agents.coordinator.audits.numerals import rounding
from relaykb.agents.coordinator.audits.outline import Outline
from relaykb.schemas.flags import Flag
from relaykb.text import bookkeeping as words
from relaykb.text import lexicon
from relaykb.text.patterns import HAN, whole
from relaykb.text.quantities import Quantity, dimension_of, find_quantities, size_of


def _pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_CHANGE, _APPROXIMATE = _pattern(whole(words.CHANGES)), _pattern(whole(words.APPROXIMATIONS))
_FILLER = whole(words.CHANGES + words.APPROXIMATIONS + words.LINKING_WORDS + lexicon.AT_LEAST + lexicon.AT_MOST)
_TIE = rf"(?:[ ,，(:=·—–-]|{_FILLER})*+"
_NAME = r"[^,，;:()]{0,24}"
_COMPARED = _pattern(rf"{_NAME}[,，]? ?{whole(words.COMPARISONS)}{_NAME}")
_OPENED = _pattern(rf"{whole(lexicon.CHANGE_OPENERS)}[^,，;]{{0,12}}$")
_CHANGED = _pattern(rf"{_NAME}{whole(words.CHANGE_TARGETS)}(?: |{_FILLER})*+")
_SHARED = _pattern(rf" ?{whole(words.SHARES)} ?(?:the )?|[{HAN}]{{0,4}}{whole(words.WHOLE_FIRST)}[{HAN},， ]{{0,3}}")
_TIED_AFTER = _pattern(rf"(?:(?: [\w/]+){{1,3}}(?= ?[,(])|[{HAN}]{{1,4}}(?=[,，(]))?{_TIE}")
_TIED_BEFORE = _pattern(_TIE)
# "a 30% drop" is about the two numbers; "a 30% drop in cost" may be about a third.
_CLOSED = _pattern(
    rf"(?P<words>(?: ?{whole((*words.CHANGES, *words.APPROXIMATIONS, '的'))})*) ?"
    rf"(?:[,，.。;；)·|!]|$|{whole(words.BASELINE_CUES)})"
)
_TWO_NUMBERS = re.compile(r"\d\D{1,40}\d[\d.,]*\D{1,40}\d")
_LONGEST_TIE = 40
_EXACT, _LOOSE = 0.02, 0.12


def wrong_ratios(outline: Outline) -> Iterator[Flag]:
    for section, block in outline.blocks():
        for start, end in block.sentences:
            sentence = block.text[start:end]
            for first, second, stated in _derivations(sentence) if _TWO_NUMBERS.search(sentence) else ():
                if expected := _expected(first, second, stated, sentence):
                    low, high = min(first.start, stated.start), max(second.end, stated.end)
                    yield outline.flag(
                        "wrong_ratio",
                        "medium",
                        section,
                        outline.quote(block, start + low, start + high),
                        first=first.written,
                        second=second.written,
                        stated=stated.written,
                        expected=expected,
                    )


def _derivations(text: str) -> Iterator[tuple[Quantity, Quantity, Quantity]]:
    """Two compared figures, and a third that nothing but words of change part from them."""
    figures = find_quantities(text, in_cell=True)
    pairs = [index for index in range(len(figures) - 1) if _are_compared(figures[index], figures[index + 1], text)]
    paired = {index + offset for index in pairs for offset in (0, 1)}
    for index in pairs:
        first, second = figures[index : index + 2]
        # In a chain of three or more, no telling which two a ratio is of.
        if index - 1 in pairs or index + 1 in pairs:
            continue
        if index + 2 < len(figures) and index + 2 not in paired and _follows(second, figures[index + 2], text):
            yield first, second, figures[index + 2]
        elif index > 0 and index - 1 not in paired and _precedes(figures[index - 1], first, text):
            yield first, second, figures[index - 1]


def _are_compared(first: Quantity, second: Quantity, text: str) -> bool:
    gap, dimensions = text[first.end : second.start], {dimension_of(q.unit) for q in (first, second) if q.unit}
    if len(dimensions) > 1 or any(q.high or q.bound or q.value <= 0 for q in (first, second)):
        return False
    if first.unit and not second.unit and dimension_of(first.unit) in ("percent", "ratio"):
        return False
    is_change = _CHANGED.fullmatch(gap) and _OPENED.search(text, max(0, first.start - 20), first.start)
    return bool(is_change or _COMPARED.fullmatch(gap) or _SHARED.fullmatch(gap))


def _follows(second: Quantity, stated: Quantity, text: str) -> bool:
    gap, closed = text[second.end : stated.start], _CLOSED.match(text, stated.end)
    if not closed or len(gap) > _LONGEST_TIE or not _TIED_AFTER.fullmatch(gap):
        return False
    is_worked_out = _is_relative(stated) and re.search(r"[(=]", gap)
    return bool(_CHANGE.search(gap + closed["words"]) or stated.value < 0 or is_worked_out)


def _precedes(stated: Quantity, first: Quantity, text: str) -> bool:
    gap, lead = text[stated.end : first.start], text[max(0, stated.start - 16) : stated.start]
    is_cued = _CHANGE.search(lead + gap) or gap.strip() == "("
    return bool(_is_relative(stated) and is_cued and len(gap) <= _LONGEST_TIE and _TIED_BEFORE.fullmatch(gap))


def _is_relative(figure: Quantity) -> bool:
    return dimension_of(figure.unit) in lexicon.RELATIVE_DIMENSIONS


def _expected(first: Quantity, second: Quantity, stated: Quantity, text: str) -> str | None:
    """What the two figures do give; None where some reading, within everybody's rounding, gives what is stated."""
    is_share = bool(_SHARED.fullmatch(text, first.end, second.start))
    unit = first.unit or second.unit
    sizes = [size_of(figure.unit or unit) for figure in (first, second)]
    values = [first.value * sizes[0], second.value * sizes[1]]
    central = _readings(values, unit, stated.unit, is_share)
    if not central or stated.high or (is_share and "/" in text[first.end : second.start] and values[0] > values[1]):
        return None
    slack = [rounding(replace(q, unit=unit)) * size for q, size in zip((first, second), sizes, strict=True)]
    corners = product(*((value - by, value + by) for value, by in zip(values, slack, strict=True)))
    extremes = [central, *(_readings(corner, unit, stated.unit, is_share) for corner in corners)]
    value = abs(stated.value)
    step = 10 if value >= 20 and value % 10 == 0 and not is_share else stated.step
    allowance = max(step / 2, value * (_LOOSE if _APPROXIMATE.search(text) else _EXACT))
    # Nearly any bound holds under some far reading, so a bound gets the usual two.
    for reading in list(zip(*extremes, strict=True))[: 2 if stated.bound else None]:
        # A figure may also have been cut short rather than rounded.
        reaches, stays_under = max(reading) >= value - allowance, min(reading) < value + max(allowance, stated.step)
        if (reaches or stated.bound == "at_most") and (stays_under or stated.bound == "at_least"):
            return None
    return f"{central[0]:,.{0 if central[0] >= 100 else 1}f}".removesuffix(".0") + _spelled(stated.unit)


def _readings(values: Sequence[float], unit: str | None, stated: str | None, is_share: bool) -> list[float]:
    """Every ordinary way to derive a figure in the stated unit, the most usual first."""
    (first, second), (low, high) = values, sorted(values)
    of, given = dimension_of(stated), dimension_of(unit)
    if is_share:
        return [100 * low / high, 100 - 100 * low / high] if of == "percent" and given != "percent" else []
    if of == "ratio":
        return [high / low, high / low - 1, low / high]
    if of == "percent":
        shares = [(high - low) / first, (high - low) / second, low / high, high / low]
        # A gain in accuracy is also told in points, and as a cut in errors.
        points = [high - low, 100 * (high - low) / max(100 - low, 1e-9)] if given == "percent" or not given else []
        return [*(100 * share for share in shares), *points]
    if of in ("points", "score"):
        return [high - low, 100 * (high - low)] if given in ("", "percent", "score") else []
    return [(high - low) / size_of(stated or unit)] if of in ("", given) else []


def _spelled(unit: str | None) -> str:
    return f" {unit}" if unit and unit not in "%x×" else unit or ""
