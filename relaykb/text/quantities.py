"""Finds quantities: numbers that measure something, as against dates, versions, labels and parts of names."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from relaykb.text import lexicon
from relaykb.text.numerals import spelled_numbers
from relaykb.text.patterns import any_of, whole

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


_RATING = r"[⭐★☆]{1,10} ?[\d.]{0,4} ?/ ?(?:5|10)(?!\d)"
_MONTH = rf"(?i:{whole(lexicon.MONTHS)})\.?"
_NOT_QUANTITIES = re.compile(
    "|".join(
        [
            r"(?<![\d.,])(?:19|20)\d\d(?:[-/]\d\d?(?:[-/]\d\d?)?|\.\d\d?\.\d\d?|\.[01]\d|s\b)(?!\d)",
            r"(?<![\d.,])\d\d? ?(?:am|pm|a\.m\.|p\.m\.)(?![a-z])",
            r"± ?[\d.]+|(?<![\d./])\d/\d(?![\d./])",
            r"(?:19|20)\d\d ?年|(?<![\d.,])\d\d? ?月(?: ?\d\d? ?[日号]?)?|(?<![\d.,])\d\d? ?[日号](?![活均])",
            rf"(?<![\d.,])\d\d?(?:st|nd|rd|th)? (?=[A-Z]){_MONTH}",
            rf"(?=[A-Z]){_MONTH} \d\d?(?:-\d\d?)?(?![\d%]|[.,]\d| ?{any_of(lexicon.MAGNITUDES)}\b)",
            r"(?<![\d.,])\d\d?:\d\d(?::\d\d)?",
            r"(?<![\d.,])\d\d?(?:-\d{1,3}){2,}",
            r"(?<![\d.])\d{1,4}(?:\.\d{1,4}){2,}",
            r"(?<![\d.])\d{4}\.\d{4,5}(?!\d)|10\.\d{4,9}/\S{1,200}",
            _RATING,
            r"(?<![\d.A-Za-z])\d{1,3}[- ]?(?:bit|bits|shot|D|位量化)(?![A-Za-z])",
            r"(?<![\d.])\d{1,4} ?[×x] ?(?!10\^)(?=[A-Z]{1,3}\d|\d)\w+",
        ]
    )
)
_FIGURE = re.compile(
    rf"(?P<sign>(?<![\w%)×])-)?(?:(?P<prefix>{any_of(lexicon.CURRENCY_SIGNS)}|(?<![⭐★])[⭐★]) ?)?"
    r"(?<![A-Za-z0-9_@])(?<![0-9]\.)"
    r"(?P<number>(?:[0-9]{1,3}(?:(?:,[0-9]{3}){1,5}|(?: 000){1,4})(?![0-9])|[0-9]{1,18})(?:\.[0-9]{1,12})?"
    r"|(?<![^ (<>~≤≥])\.[0-9]{1,12})(?:(?:[eE]\+?| ?[×x] ?10\^)(?P<exponent>-?[0-9]{1,2}))?"
    r"(?![0-9])(?:[多余] ?)?"
    r"(?:(?: (?=[A-Za-z]{2}|[^A-Za-z]))?"
    rf"(?P<magnitude>(?!千[瓦克米]){any_of(lexicon.MAGNITUDES)}|(?(prefix)[mb]|(?!)))"
    r"(?:(?![A-Za-z])|(?<![A-Za-z])))?(?:(?<=亿) ?(?P<myriads>[0-9]{1,4}) ?万)?\+?[多余]?"
    rf"(?:[ -]?(?P<unit>{any_of([*lexicon.UNITS, *lexicon.MEASURE_WORDS])})"
    r"(?:(?![A-Za-z])|(?<![A-Za-z]))(?!(?<=[$€£¥])[0-9]))?"
)


def _ending_in(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"{whole(words)} ?[~约]? ?$", re.IGNORECASE)


_BOUND_BEFORE = _ending_in(lexicon.AT_MOST + lexicon.AT_LEAST)
_BOUND_AFTER = re.compile(rf" ?{whole(lexicon.AT_MOST_AFTER + lexicon.AT_LEAST_AFTER)}")
_COUNTED_NOUN = re.compile(rf"(?: [A-Z]\w+)? {whole(lexicon.COUNTED_NOUNS)}")
_AFTER_VALUE_CUE = _ending_in(lexicon.VALUE_CUES + tuple(w for m in lexicon.METRICS for w in m.spellings))
_AFTER_LABEL, _AFTER_RATE = _ending_in(lexicon.LABEL_CUES), _ending_in(lexicon.RATE_CUES)
_AFTER_CHANGE, _AFTER_BETWEEN = _ending_in(lexicon.CHANGE_OPENERS), _ending_in(lexicon.RANGE_OPENERS)
_AFTER_PER_SECOND = re.compile(
    rf"{any_of(lexicon.PER_SECOND)}{any_of(lexicon.RATE_LINKS + lexicon.AT_MOST + lexicon.AT_LEAST)}{{0,3}} ?$"
)
_RANGE_VERB = re.compile(whole(lexicon.RANGE_VERBS))
_RANGE_MARK = re.compile(rf" ?{any_of(lexicon.RANGE_MARKS)} ?")
_RANGE_JOINER = re.compile(rf" ?{any_of(lexicon.RANGE_JOINERS)} ?")
_ARROW = re.compile(rf" ?(?:→|->|vs\.?|{any_of(lexicon.RANGE_MARKS)}) ?")
_AFTER_NAME = re.compile(r"(?P<word>[A-Za-z0-9.-]*[A-Z][A-Za-z0-9.-]*)(?: v?[\d.]+)? $")
_SIZE_CLASS = re.compile(rf" ?{whole(lexicon.SIZE_NOUNS)}")
_NEXT_WORD = re.compile(r" ([a-z]{2,})")
_MONTH_AND_DAY = re.compile(r"(?:0?\d|1[0-2])-(?:[0-2]\d|3[01])")
_LOOK_BACK = 40


def find_quantities(text: str, *, in_cell: bool = False) -> list[Quantity]:
    """The quantities of plain text, in order. In a table's cell, a number needs no word to vouch for it."""
    in_digits, offsets, position = "", list[int](), 0
    for start, end, digits in spelled_numbers(text):
        in_digits += text[position:start] + digits
        offsets += [*range(position, start), *[start] * len(digits)]
        position = end
    if not position:
        return _in_digits(text, in_cell)
    offsets += range(position, len(text) + 1)
    spans = [
        (found, offsets[found.start], offsets[found.end]) for found in _in_digits(in_digits + text[position:], in_cell)
    ]
    return [replace(found, start=start, end=end, written=text[start:end]) for found, start, end in spans]


def find_figures(text: str, *, in_cell: bool = False) -> list[Quantity]:
    """The quantities, and the numbers that may be one: the wider list from which a model chooses."""
    sure = find_quantities(text, in_cell=in_cell)
    starts = {found.start for found in sure}
    others = [found for found in find_quantities(text, in_cell=True) if found.start not in starts]
    return sorted(sure + others, key=lambda found: found.start)


def _in_digits(text: str, in_cell: bool) -> list[Quantity]:
    blanked = _NOT_QUANTITIES.sub(lambda found: "\0" * len(found[0]), text)
    figures = list(_FIGURE.finditer(blanked))
    quantities: list[Quantity] = []
    index = 0
    while index < len(figures):
        first, second = figures[index], figures[index + 1] if index + 1 < len(figures) else None
        before = blanked[max(0, first.start() - _LOOK_BACK) : first.start()]
        index += 1
        if _is_label_or_name(first, before):
            continue
        quantity, last, vouched = _read(first), first, False
        if second and second.start() - first.end() < 6:
            gap, partner = blanked[first.end() : second.start()], _read(second)
            shared = _share(quantity, first, second)
            if _is_range(gap, before, shared, partner):
                quantity, last = replace(shared, high=partner.value, end=partner.end), second
                index += 1
            elif _ARROW.fullmatch(gap) and partner.unit and not _AFTER_NAME.search(before):
                quantity, vouched = shared, True
        if last is not first and not quantity.unit and _MONTH_AND_DAY.fullmatch(text, first.start(), last.end()):
            continue
        if (vouched or in_cell or _measures(last, before)) and not re.match(r"[A-Za-z]", blanked[last.end() :][:1]):
            quantity = _with_rate(quantity, before)
            bound = _bound(before, text[quantity.end :][:12])
            quantities.append(replace(quantity, written=text[quantity.start : quantity.end], bound=bound))
    return quantities


def _with_rate(quantity: Quantity, before: str) -> Quantity:
    """Chinese puts "per second" ahead of the figure, which without it would read as a count of tokens."""
    cue = _AFTER_PER_SECOND.search(before) if dimension_of(quantity.unit) == "tokens" else None
    return replace(quantity, start=quantity.start - len(cue[0]), unit="tok/s") if cue else quantity


def without_rating(title: str) -> str:
    """Without the mark that a digest puts after its own item."""
    return re.sub(rf" ?{_RATING}$", "", title)


def size_of(unit: str | None) -> float:
    """In its dimension's base unit."""
    return lexicon.UNITS.get(unit or "", ("", 1))[1]


def dimension_of(unit: str | None) -> str:
    """Empty for a plain count."""
    return lexicon.UNITS.get(unit or "", ("", 1))[0]


def numbers_in(text: str) -> set[float]:
    """Every number in the text, whatever it stands for, both as written and with its magnitude applied."""
    digits = {float(found.replace(",", "")) for found in re.findall(r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?", text)}
    digits |= {float(spelled.replace(",", "")) for _, _, spelled in spelled_numbers(text)}
    return digits | {abs(_read(figure).value) for figure in _FIGURE.finditer(text)}


def _read(figure: re.Match[str], magnitude: str | None = None) -> Quantity:
    digits, word = re.sub("[, ]", "", figure["number"]), figure["magnitude"] or magnitude or ""
    scale = Decimal(lexicon.MAGNITUDES.get(word) or lexicon.MAGNITUDES.get(word.upper(), 1))
    scale = scale.scaleb(int(figure["exponent"] or 0))
    value = float(Decimal(digits) * scale + int(figure["myriads"] or 0) * 10**4)
    step = 1e4 if figure["myriads"] else float(scale / 10 ** len(digits.partition(".")[2]))
    unit = figure["prefix"] or figure["unit"]
    return Quantity(figure.start(), figure.end(), figure[0], -value if figure["sign"] else value, step, unit)


def _share(quantity: Quantity, first: re.Match[str], second: re.Match[str]) -> Quantity:
    """In "3-5 万元" the first number borrows the magnitude and the unit of the second."""
    if first["unit"]:
        return quantity
    scaled = _read(first, second["magnitude"])
    borrowed = scaled if scaled.value <= _read(second).value * 10 else quantity
    return replace(borrowed, unit=quantity.unit or second["unit"])


def _is_range(gap: str, before: str, low: Quantity, high: Quantity) -> bool:
    if low.value >= high.value or (high.unit and low.unit != high.unit):
        return False
    if _RANGE_JOINER.fullmatch(gap):
        return bool(_AFTER_BETWEEN.search(before))
    is_change = _AFTER_CHANGE.search(before) and not _RANGE_VERB.search(before) and gap.strip() not in "-–~"
    return bool(_RANGE_MARK.fullmatch(gap)) and not is_change and gap not in (" - ", " ~")


def _is_label_or_name(figure: re.Match[str], before: str) -> bool:
    if re.search(r"\w-$|[A-Za-z]\d*[.-]$|[A-Za-z]=$|[#§第] ?$", before + (figure["sign"] or "")):
        return not (figure["prefix"] or figure["unit"] == "%")
    if _AFTER_RATE.search(before) and not before.rstrip().endswith("/"):
        return True
    if figure["prefix"] or figure["unit"]:
        return False
    if figure["magnitude"] in ("B", "M", "T") and _SIZE_CLASS.match(figure.string, figure.end()):
        return True
    return bool(_AFTER_LABEL.search(before)) and not figure["magnitude"]


def _measures(figure: re.Match[str], before: str) -> bool:
    number, cued = figure["number"], bool(_AFTER_VALUE_CUE.search(before))
    if figure["prefix"] or figure["unit"] or figure["exponent"] or "," in number:
        return True
    if _COUNTED_NOUN.match(figure.string, figure.end()) and not _AFTER_NAME.search(before):
        return True
    name = _AFTER_NAME.search(before)
    if name and not cued and name["word"].lower() not in lexicon.FUNCTION_WORDS:
        # Versions rarely reach thirty, and scores rarely stay below it.
        return figure["magnitude"] not in (None, "B", "M", "T") or bool(re.fullmatch(r"[3-9]\d\.\d\d?", number))
    if figure["magnitude"]:
        return True
    word = _NEXT_WORD.match(figure.string, figure.end())
    counts = word is not None and word[1] not in lexicon.FUNCTION_WORDS
    if re.fullmatch(r"(?:19|20)\d\d|0\d+", number) or re.search(r"\d-\d\d $", before):
        return False
    return counts or cued or ("." in number and not re.search(r"^\W*$|[a-z] $", before))


def _bound(before: str, after: str) -> Bound | None:
    # The leftmost match is the longest, so "no more than" is not read as "more than".
    cue = _BOUND_AFTER.match(after) or (None if before.rstrip().endswith("->") else _BOUND_BEFORE.search(before))
    if not cue:
        return None
    return "at_most" if cue[0].strip(" ~约").lower() in lexicon.AT_MOST + lexicon.AT_MOST_AFTER else "at_least"
