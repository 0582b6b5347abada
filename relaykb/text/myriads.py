"""Rewrites Chinese sums, which count in ten thousands, the way English writes them."""

import re

from relaykb.text.lexicon import CURRENCIES
from relaykb.text.quantities import dimension_of, find_quantities

_MYRIADS = re.compile(r"(?:\d[\d.,]* ?[十百千]?[万亿萬億]+)+(?:\d[\d千百十]*)?")
_THOUSANDS = ((1e12, "trillion"), (1e9, "billion"), (1e6, "million"))


def for_a_writer(words: str, language: str) -> str:
    return with_thousands(words) if language != "zh" and _MYRIADS.search(words) else words


def with_thousands(words: str) -> str:
    """A model that translates 400 亿 writes "400 billion", even beside the right figure, so it sees only that."""
    shown = words
    for figure in reversed(find_quantities(words)):
        if (myriads := _MYRIADS.search(words, figure.start, figure.end)) and figure.high is None:
            size, name = next(((size, name) for size, name in _THOUSANDS if figure.value >= size), (1, ""))
            amount = f"{figure.value / size:,g} {name}".strip()
            unit = words[myriads.end() : figure.end]
            if (currency := dimension_of(figure.unit)) in CURRENCIES and myriads.start() == figure.start:
                unit = "" if currency == "dollars" else currency
                amount = f"${amount}" if currency == "dollars" else amount
            converted = f"{amount} {unit}"
            shown = shown[: myriads.start()] + converted + shown[figure.end :]
    return shown
