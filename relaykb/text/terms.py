"""What a sentence is about, as sets of terms that can be compared across its two languages."""

import re
from functools import lru_cache

from relaykb.text import lexicon
from relaykb.text.metrics import in_english
from relaykb.text.patterns import HAN, any_of

_WORD = re.compile(r"[A-Za-z0-9]+(?:[.@=][A-Za-z0-9]+)*")
_EMPTY_WORDS = lexicon.FUNCTION_WORDS.union(lexicon.VALUE_CUES, lexicon.FILLERS)
_EMPTY_HAN = re.compile(any_of(word for word in _EMPTY_WORDS if not word.isascii()))


@lru_cache(maxsize=2**14)
def terms(text: str) -> frozenset[str]:
    """Its Latin words, roughly stemmed, and its pairs of Chinese characters. A known metric counts in English."""
    english = in_english(text)
    words = {word.removesuffix("s")[:6] for word in _WORD.findall(english.lower()) if word not in _EMPTY_WORDS}
    runs = re.findall(f"[{HAN}]+", _EMPTY_HAN.sub(" ", english))
    return frozenset(words.union(run[at : at + 2] for run in runs for at in range(max(1, len(run) - 1))))
