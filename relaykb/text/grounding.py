"""Whether quotes hold a sentence's figures, versions and IDs. It refuses only what is surely not there."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from relaykb.text import lexicon
from relaykb.text.bookkeeping import APPROXIMATIONS
from relaykb.text.identifiers import find_identifiers
from relaykb.text.markup import plain
from relaykb.text.patterns import HAN, is_chinese, whole
from relaykb.text.quantities import Quantity, dimension_of, find_figures, numbers_in, size_of
from relaykb.text.sentences import breaks_off
from relaykb.text.units import is_count

LONGEST_SENTENCE = 500

ROUNDED, ROUGH = 0.05, 0.1
"""How far a figure may be rounded, as a share of it; and how far if it says "over" or "under"."""
DAYS_IN_A_MONTH = 31
"""A bare number up to this may be a day, or count things that the text lists, so only a judge can refuse it."""
_UNMISTAKABLE = {"time", "bytes", "percent", "power", "energy", "length"}
"""No other wording turns one of these into another."""
_IN_A_NAME = re.compile(r"\b[A-Z][0-9]+")
_MOST_COMBINED = 8
"""Among more figures than this, some two give any percentage by chance."""
_NUMBER_WORD = re.compile(f"(?<![0-9] ){whole(lexicon.NUMBER_WORDS)}", re.IGNORECASE)
"""The "billion" of "1.4 billion" is no number of its own."""
_IN_MATH = re.compile(r"\$([0-9][0-9.,]*)\$(?![0-9])")
_TENTHS = re.compile(r"([一二两三四五六七八九]|[1-9](?:\.[0-9])?) ?[成折]")
_DIGITS = re.compile(r"(?P<name>[A-Za-z]-?)?(?P<digits>[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)*)")
_SCHEME = re.compile(r"\b(?!https?:)[a-z]+://|\bjavascript:|\bwww\.[\w.-]+", re.ASCII)


def malformed(sentence: str, language: str) -> str | None:
    """What is wrong with the form of a model's sentence, in words for its writer."""
    if len(sentence) <= 4 or breaks_off(sentence):
        return "it breaks off"
    if len(sentence) > LONGEST_SENTENCE:
        return "it is too long"
    if language == "zh":
        return None if re.search(f"[{HAN}]", sentence) else "it is not in Chinese"
    return "it is not in English" if is_chinese(sentence) else None


def unheld(sentence: str, quotes: str, context: str = "") -> list[str]:
    """The figures, versions and IDs of the sentence that its quotes lack.

    The number in a name or a date, as in "Orin 4" or "2026", may come from the `context`.
    """
    words, held, around = plain(sentence), _Numbers(quotes), _Numbers(f"{quotes}\n{context}")
    identifiers = find_identifiers(sentence)
    cited = {found.value for found in find_identifiers(quotes)} if identifiers else set()
    lacking = [sentence[found.start : found.end] for found in identifiers if found.value not in cited]
    lacking += [address for address in _SCHEME.findall(sentence) if address not in around.text]
    for figure in reversed(figures := find_figures(words)):
        words = f"{words[: figure.start]} {words[figure.end :]}"
    for figure in figures:
        is_bare = not figure.unit and figure.high is None and re.fullmatch(r"[0-9.]+|[^0-9]+", figure.written)
        is_in_a_name = re.search(rf"[A-Z][\w.]*[ -]{re.escape(figure.written)}", sentence)
        if not (held.has(figure) or (is_bare and _is_small(figure.value)) or (is_in_a_name and around.has(figure))):
            lacking.append(figure.written)
    for found in reversed(find_identifiers(words)):
        words = f"{words[: found.start]} {words[found.end :]}"
    for number in _DIGITS.finditer(words):
        digits = number["digits"].replace(",", "")
        is_free = digits.isdigit() and not number["name"] and _is_small(int(digits[:9]))
        if not (is_free or (held if digits.count(".") > 1 else around).has_digits(digits)):
            lacking.append(digits)
    return list(dict.fromkeys(lacking))


def find_figure(written: str, passage: str) -> Quantity | None:
    """The passage's own quantity for one that a model has copied from it. A header may lend it its unit."""
    if not (copied := next(iter(find_figures(plain(written), in_cell=True)), None)):
        return None
    held = _Numbers(passage)
    same = [one for one in held.figures if math.isclose(abs(one.value), abs(copied.value))]
    alike = [one for one in same if not copied.unit or dimension_of(one.unit) == dimension_of(copied.unit)]
    if exact := [one for one in alike if not _clash(one, copied)]:
        return min(exact, key=lambda one: (one.high != copied.high, one.unit != copied.unit))
    return copied if held.has_exactly(copied) else None


def respelt(quotes: str, sentence: str) -> str:
    """The quotes, with each figure as the sentence spells it. To a small checker, 400B is not 400 billion."""
    wanted = find_figures(sentence)
    for figure in reversed(find_figures(quotes)):
        if same := next((one for one in wanted if one.bound == figure.bound and are_equal(one, figure)), None):
            # A figure that the sentence rounds keeps its "about".
            before = sentence[: same.start].split()[-1:]
            rough = [word for word in before if same.value != figure.value and word.lower() in APPROXIMATIONS]
            quotes = quotes[: figure.start] + " ".join([*rough, sentence[same.start : same.end]]) + quotes[figure.end :]
    return quotes


def are_equal(one: Quantity, other: Quantity) -> bool:
    """In any unit, and to either's rounding."""
    return _gives(one, other) or _gives(other, one)


@dataclass
class _Numbers:
    """Those of a text, however they are spelt."""

    text: str

    @cached_property
    def _spellings(self) -> list[str]:
        words = _IN_MATH.sub(r"\1", " ".join(map(plain, self.text.split("\n"))))
        return [words, re.sub(r"\b[Aa] (?=hundred|thousand|[mb]illion)", "one ", re.sub(r"(?<=[a-z])-", " ", words))]

    @cached_property
    def figures(self) -> list[Quantity]:
        found = (figure for words in self._spellings for figure in find_figures(words, in_cell=True))
        return list({(one.value, one.high, one.unit): one for one in found}.values())

    @cached_property
    def _values(self) -> set[float]:
        values = {value for words in (self.text, *self._spellings) for value in numbers_in(_IN_A_NAME.sub("", words))}
        values |= {value for word in _NUMBER_WORD.findall(self.text) for value in lexicon.NUMBER_WORDS[word.lower()]}
        tenths = (round(10 * float(lexicon.DIGIT_WORDS.get(digit, digit))) for digit in _TENTHS.findall(self.text))
        return values.union(*((share, 100 - share) for share in tenths), (abs(one.value) for one in self.figures))

    def has(self, figure: Quantity) -> bool:
        """As it stands, rounded, in another unit, or worked out from two others."""
        return self.has_exactly(figure) or any(_gives(one, figure) for one in self.figures) or self._follows(figure)

    def has_exactly(self, figure: Quantity) -> bool:
        ends = [abs(figure.value), abs(figure.high or figure.value)]
        same = [one for one in self.figures if math.isclose(abs(one.value), ends[0])]
        is_there = all(any(math.isclose(end, value) for value in self._values) for end in ends)
        return is_there and not (same and all(_clash(one, figure) for one in same))

    def has_digits(self, digits: str) -> bool:
        """Version 3.1 is not 3.10, and 3.1.2 is one of 3.1's."""
        is_written = re.search(rf"(?<![0-9])(?<![0-9]\.){re.escape(digits)}(?![0-9])", self.text)
        return bool(is_written) or (digits.isdigit() and float(digits) in self._values)

    def _follows(self, figure: Quantity) -> bool:
        """As 30% does from 1.3×, or from 100 and 130."""
        if _kind(figure) not in ("percent", "ratio") or figure.high is not None:
            return False
        follows = (100 * abs(ratio - 1) if _kind(figure) == "percent" else ratio for ratio in _ratios(self.figures))
        return any(abs(one - abs(figure.value)) <= _leeway(figure) for one in follows)


def _is_small(value: float) -> bool:
    return value == int(value) and 0 <= value <= DAYS_IN_A_MONTH


def _gives(given: Quantity, figure: Quantity) -> bool:
    """ "Over 100" may stand for 116, and never for 95."""
    if _kind(given) != _kind(figure) or {given.bound, figure.bound} == {"at_most", "at_least"}:
        return False
    if figure.high is not None and not math.isclose(_size(figure, figure.high), _size(given, given.high or 0)):
        return False
    leeway = _leeway(figure) * size_of(figure.unit)
    low, high = {"at_least": (0, 2 * leeway), "at_most": (-2 * leeway, 0), None: (-leeway, leeway)}[figure.bound]
    gaps = (_size(given, end) - _size(figure, figure.value) for end in (given.value, given.high) if end is not None)
    return any(low <= gap <= high or abs(gap) <= 1e-9 * leeway for gap in gaps)


def _clash(one: Quantity, other: Quantity) -> bool:
    """Whether one number has units that cannot both be right, as in 40 ms and 40 s, $4 and €4, or $4 and 4 GB."""
    kinds, units = {_kind(one), _kind(other)}, {one.unit, other.unit}
    if len(kinds) == 1:
        return size_of(one.unit) != size_of(other.unit)
    money = kinds.intersection(lexicon.CURRENCIES)
    return "¥" not in units if money == kinds else kinds <= _UNMISTAKABLE or (bool(money) and "" not in kinds)


def _kind(figure: Quantity) -> str:
    """Empty for any count."""
    return "" if is_count(figure.unit) else dimension_of(figure.unit)


def _size(figure: Quantity, value: float) -> float:
    return abs(value) * size_of(figure.unit)


def _leeway(figure: Quantity) -> float:
    """Half its last place, which for a round number is that of its last digit other than zero."""
    if figure.bound:
        return abs(figure.value) * ROUGH
    digits = f"{abs(figure.value) / figure.step:.0f}" if figure.step else ""
    place = figure.step * 10 ** (len(digits) - len(digits.rstrip("0")))
    return float(min(place / 2, abs(figure.value) * ROUNDED) * (1 + 1e-9))


def _ratios(given: Sequence[Quantity]) -> Iterator[float]:
    for one in given:
        if _kind(one) == "ratio":
            yield one.value
        elif _kind(one) == "percent":
            yield from (1 + one.value / 100, 1 - one.value / 100)
    for one, other in permutations(given if len(given) <= _MOST_COMBINED else [], 2):
        if _kind(one) == _kind(other) not in lexicon.RELATIVE_DIMENSIONS and other.value:
            yield _size(one, one.value) / _size(other, other.value)
