"""Which figures of a source vouch for a sentence's own, allowing for rounding, other units and a change worked out."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from relaykb.schemas.claims import Claim
from relaykb.text import cues, lexicon
from relaykb.text.patterns import whole
from relaykb.text.quantities import Quantity, dimension_of, find_quantities, numbers_in, size_of
from relaykb.text.units import is_count

ROUNDED, ROUGH = 0.05, 0.1
"""How far a figure may be rounded, as a share of it; and how far if it says "about" or "over"."""
MULTIPLES = {
    **dict.fromkeys(["twice", "double", "doubles", "doubled", "翻倍"], 2),
    **dict.fromkeys(["triple", "triples", "tripled"], 3),
    **dict.fromkeys(["half", "halves", "halved", "一半", "减半"], 0.5),
}
_MULTIPLE = re.compile(whole(MULTIPLES), re.IGNORECASE)
_ROUGH_WORDS = {None: "about ", "at_least": "over ", "at_most": "under "}
_MOST_COMBINED = 6
"""Among more figures than this, some two give any percentage by chance."""


def voucher(figure: Quantity, sentence: str, given: Sequence[Quantity]) -> Quantity | None:
    """The given figure that this one repeats, rounds or converts. "40 ms" does not vouch for "40 s"."""
    ends = [
        (size - _size(figure, figure.value), one)
        for one in given
        if _kind(one) == _kind(figure) and _has_its_top(one, figure) and not are_opposite(one, figure)
        for size in (_size(one, value) for value in (one.value, one.high) if value is not None)
    ]
    leeway = _leeway(figure, sentence) * size_of(figure.unit)
    # "Over 100" may stand for 116, and never for 95.
    low, high = {"at_least": (0, 2 * leeway), "at_most": (-2 * leeway, 0), None: (-leeway, leeway)}[figure.bound]
    near = [(abs(gap), one) for gap, one in ends if low <= gap <= high or abs(gap) <= 1e-9 * leeway]
    return min(near, key=lambda found: found[0])[1] if near else None


def are_opposite(given: Quantity, figure: Quantity) -> bool:
    """One is a ceiling and the other a floor."""
    return {given.bound, figure.bound} == {"at_most", "at_least"}


def gives(sentence: str, claim: Claim) -> bool:
    """Whether the sentence has the claim's figure, however it spells or rounds it."""
    if claim.value is None:
        return False
    own = [Quantity(0, 0, claim.written or "", claim.value, claim.step or 0, claim.unit, claim.high)]
    return abs(claim.value) in numbers_in(sentence) or any(voucher(q, sentence, own) for q in find_quantities(sentence))


def is_worked_out(figure: Quantity, sentence: str, given: Sequence[Quantity]) -> bool:
    """Whether it is a percentage or a multiple that follows from them, as 30% does from 1.3×, or from 100 and 130."""
    follows = [100 * abs(ratio - 1) if _kind(figure) == "percent" else ratio for ratio in _ratios(given)]
    is_relative = _kind(figure) in ("percent", "ratio") and figure.high is None
    return is_relative and any(abs(one - abs(figure.value)) <= _leeway(figure, sentence) for one in follows)


def is_multiple(word: str, given: Sequence[Quantity]) -> bool:
    """Whether a word such as "tripled" follows from them."""
    return word in MULTIPLES and any(math.isclose(r, MULTIPLES[word], rel_tol=ROUGH) for r in _ratios(given))


def in_figures_of(sentence: str, source: str) -> str:
    """The source with its figures as the sentence writes them, since a judge takes 29.6% and 30% for a conflict."""
    given, spelt, follows = find_quantities(source, in_cell=True), dict[Quantity, str](), []
    for figure in find_quantities(sentence):
        if (one := voucher(figure, sentence, given)) and (one.high is None) == (figure.high is None):
            is_loosened = _is_rough(figure, sentence) and not _is_rough(one, source)
            spelt[one] = _respelt(one, figure, _ROUGH_WORDS[figure.bound] * is_loosened)
        elif not one and is_worked_out(figure, sentence, given):
            follows.append(figure.written)
    follows += [word for word in _MULTIPLE.findall(sentence) if is_multiple(word.lower(), given)]
    for one in sorted(spelt, key=lambda one: -one.start):
        source = source[: one.start] + spelt[one] + source[one.end :]
    return " ".join([source, *(f"The difference: {words}." for words in follows)])


def _respelt(given: Quantity, figure: Quantity, rough: str) -> str:
    """It keeps its sign and what it counts. `rough` is the "about" or "over" by which the sentence rounds it."""
    sign = "-" * (given.value < 0 <= figure.value)
    counted = f" {given.unit}" if given.unit and not figure.unit else ""
    is_other = figure.value < 0 <= given.value or (
        figure.unit and dimension_of(figure.unit) != dimension_of(given.unit)
    )
    return given.written if is_other else rough + sign + figure.written + counted


def _has_its_top(given: Quantity, figure: Quantity) -> bool:
    return figure.high is None or math.isclose(_size(figure, figure.high), _size(given, given.high or 0))


def _kind(figure: Quantity) -> str:
    """Empty for any count."""
    return "" if is_count(figure.unit) else dimension_of(figure.unit)


def _size(figure: Quantity, value: float) -> float:
    return abs(value) * size_of(figure.unit)


def _is_rough(figure: Quantity, sentence: str) -> bool:
    return bool(figure.bound or cues.ROUGHLY.search(sentence[max(0, figure.start - 14) : figure.end + 2]))


def _leeway(figure: Quantity, sentence: str) -> float:
    if _is_rough(figure, sentence):
        return abs(figure.value) * ROUGH
    return min(figure.step / 2, abs(figure.value) * ROUNDED) * (1 + 1e-9)


def _ratios(given: Sequence[Quantity]) -> Iterator[float]:
    for one in given:
        if _kind(one) == "ratio":
            yield one.value
        elif _kind(one) == "percent":
            yield from (1 + one.value / 100, 1 - one.value / 100)
    for one, other in permutations(given if len(given) <= _MOST_COMBINED else [], 2):
        if _kind(one) == _kind(other) not in lexicon.RELATIVE_DIMENSIONS and other.value and (one.unit or other.unit):
            yield _size(one, one.value) / _size(other, other.value)
