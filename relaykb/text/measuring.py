"""Tells a number that measures something from a date, a version, a label or part of a name."""

import re
from dataclasses import dataclass

from relaykb.text import lexicon
from relaykb.text.amounts import Amount
from relaykb.text.patterns import any_of, whole

CONTEXT = 40
"""How many characters on either side of a figure have a say."""


@dataclass(frozen=True)
class FigureInText:
    """An amount with its sign and unit, and the words on either side."""

    amount: Amount
    start: int
    end: int
    is_negative: bool
    unit: str | None
    is_unit_first: bool
    before: str
    after: str


RATING = r"[⭐★☆]{1,10} ?[\d.]{0,4} ?/ ?(?:5|10)(?!\d)"
_MONTH = rf"(?i:{whole(lexicon.MONTHS)})\.?"
_HOURS, _MINUTES, _SECONDS = (
    any_of(word for word, unit in lexicon.UNITS.items() if unit == ("time", size)) for size in (3600, 60, 1)
)
_NOT_QUANTITIES = re.compile(
    "|".join(
        [
            r"(?<![\d.,])(?:19|20)\d\d(?:[-/]\d\d?(?:[-/]\d\d?)?|\.\d\d?\.\d\d?|\.[01]\d|s\b)(?!\d)",
            r"(?<![\d.,])\d\d? ?(?:am|pm|a\.m\.|p\.m\.)(?![a-z])",
            r"± ?[\d.]+|(?<![\d./])\d/\d(?![\d./])",
            r"(?<!\d)(?:19|20)\d\d ?年|(?<![\d.,])\d\d? ?月(?: ?\d\d? ?[日号]?)?",
            r"(?<![\d.,])\d\d? ?[日号](?![活均元圆币])",
            rf"(?<![\d.,])\d\d?(?:st|nd|rd|th)? (?=[A-Z]){_MONTH}",
            rf"(?=[A-Z]){_MONTH} \d\d?(?:-\d\d?)?(?![\d%]|[.,]\d| ?{any_of(lexicon.MAGNITUDES)}\b)",
            r"(?<![\d.,])\d\d?:\d\d(?::\d\d)?",
            r"(?<![\d.,])\d\d?(?:-\d{1,3}){2,}",
            r"(?<![\d.])(?!\d{1,3}(?:\.\d{3}){2,6}(?!\.?\d))\d{1,4}(?:\.\d{1,4}){2,}",
            r"(?<![\d.])\d{4}\.\d{4,5}(?!\d)|10\.\d{4,9}/\S{1,200}",
            RATING,
            # A measure in two units, and a power whose exponent has dropped to the line: no part is the value.
            rf"(?<![\d.])\d{{1,3}} ?{_HOURS} ?\d\d? ?(?:{_MINUTES}|分)(?: ?\d\d? ?{_SECONDS})?(?![A-Za-z])",
            rf"(?<![\d.])\d{{1,3}} ?(?:{_MINUTES}|分) ?\d\d? ?{_SECONDS}(?![A-Za-z])|\d ?ft \d\d? ?in\b",
            r"\d\.\d{1,4} ?[×x] ?10-?\d\d?(?!\d)",
            r"(?<![\d.A-Za-z])\d{1,3}[- ]?(?:bit|bits|shot|D|位量化)(?![A-Za-z])",
            r"(?<![\d.])\d{1,4} ?[×x] ?(?!(?:10|2)[\^*⁻⁰¹²³⁴-⁹])(?=[A-Z]{1,3}\d|\d)\w+",
        ]
    )
)


def ending_in(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"{whole(words)} ?[~约]? ?$", re.IGNORECASE)


AFTER_NAME = re.compile(r"(?P<word>[A-Za-z0-9.-]*[A-Z][A-Za-z0-9.-]*)(?P<version> v?[\d.]+)? $")
_AFTER_VALUE_CUE = ending_in(lexicon.VALUE_CUES + tuple(w for m in lexicon.METRICS for w in m.spellings))
_AFTER_LABEL, _AFTER_RATE = ending_in(lexicon.LABEL_CUES), ending_in(lexicon.RATE_CUES)
_COUNTED_NOUN = re.compile(rf"(?: [A-Z]\w+)? {whole(lexicon.COUNTED_NOUNS)}")
_SIZE_CLASS = re.compile(rf" ?{whole(lexicon.SIZE_NOUNS)}")
_NEXT_WORD = re.compile(r" ([a-z]{2,})")
_YEAR_OR_CODE = re.compile(r"(?:19|20)\d\d|0\d+")
_CLAUSE_END = re.compile(r" ?(?:$|[,;.)|，；。、(])")
_LIST_LABEL = re.compile(r"(?:^\W*|[:;.。；] ?)#(?:[.)、](?!\d))|\(#\)|\[\^?(?:[\d, -]*)#[\d, -]*\]")


def without_non_quantities(text: str) -> str:
    """With dates, times, versions and the like blanked out, so that offsets hold."""
    return _NOT_QUANTITIES.sub(lambda found: "\0" * len(found[0]), text)


def is_label_or_name(figure: FigureInText) -> bool:
    if re.search(r"\w-$|[A-Za-z]\d*[.-]$|[#§第] ?$", figure.before + "-" * figure.is_negative):
        return not (figure.is_unit_first or figure.unit == "%")
    is_bare = not (figure.unit or figure.amount.magnitude or figure.amount.is_power)
    return is_bare and bool(_AFTER_LABEL.search(figure.before))


def is_setting(figure: FigureInText) -> bool:
    """As in "batch=32", "per 1M tokens" or "a 70B model": mostly what a result was measured under."""
    if re.search(r"[A-Za-z]=$", figure.before):
        return not (figure.is_unit_first or figure.unit == "%")
    if _AFTER_RATE.search(figure.before) and not figure.before.rstrip().endswith("/"):
        return True
    return not figure.unit and figure.amount.magnitude in ("B", "M", "T") and bool(_SIZE_CLASS.match(figure.after))


def measures(figure: FigureInText, before: str) -> bool:
    """Whether a word marks it as a measurement. For the end of a range, `before` is what precedes the range."""
    amount, cued = figure.amount, bool(_AFTER_VALUE_CUE.search(before))
    if figure.unit or amount.is_power or amount.is_grouped:
        return True
    name = AFTER_NAME.search(before)
    if _COUNTED_NOUN.match(figure.after) and not name:
        return True
    if name and not cued and name["word"].lower() not in lexicon.FUNCTION_WORDS:
        # Versions rarely reach thirty, and scores rarely stay below it.
        return amount.magnitude not in (None, "B", "M", "T") or bool(re.fullmatch(r"[3-9]\d\.\d\d?", amount.digits))
    if amount.magnitude:
        return True
    word = _NEXT_WORD.match(figure.after)
    counts = word is not None and word[1] not in lexicon.FUNCTION_WORDS
    if _is_year_or_code(amount) or re.search(r"\d-\d\d $", before):
        return False
    return counts or cued or ("." in amount.digits and not re.search(r"^\W*$|[a-z] $", before))


def _is_year_or_code(amount: Amount) -> bool:
    return bool(_YEAR_OR_CODE.fullmatch(amount.digits)) and amount.end - amount.start == len(amount.digits)


def may_measure(figure: FigureInText, before: str) -> bool:
    """Whether nothing plainly speaks against it."""
    digits = figure.amount.digits
    if re.search(r"[=<>≤≥≈] ?$", before):
        return True
    is_list_label = len(digits) < 4 and digits.isdigit() and _LIST_LABEL.search(f"{before}#{figure.after}")
    if is_list_label or _is_year_or_code(figure.amount):
        return False
    name = AFTER_NAME.search(before)
    if not name or name["word"].lower() in lexicon.FUNCTION_WORDS or name["word"].endswith("."):
        return not re.match(r"[-_][A-Z0-9]", figure.after)
    if figure.amount.magnitude:
        return False
    # An abbreviation names a measure as often as a product: "HR 0.80", "pH 7.2". So does a word that opens a field.
    is_abbreviation = bool(re.fullmatch(r"[a-z]?[A-Z]+[0-9]?|[A-Z]+-[A-Z0-9]+", name["word"]))
    opens_clause = not re.search(r"\w ?$", before[: name.start()])
    ends_clause = bool(_CLAUSE_END.match(figure.after))
    if "." in digits and (is_abbreviation or name["version"] or re.fullmatch(r"0?\.\d\d+", digits)):
        return True
    return ends_clause and (is_abbreviation or opens_clause)
