"""Tells whether two titles could be those of one work."""

import re
from difflib import SequenceMatcher
from typing import Literal

from relaykb.text import lexicon
from relaykb.text.names import name_key, split_release
from relaykb.text.patterns import HAN

Form = Literal["name", "phrase", "english title", "chinese title"]

_WORD = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])")
_HAN_PAIR = re.compile(rf"(?=([{HAN}]{{2}}))")
_STEM = 6
_LONGEST_CHINESE_NAME = 3
_MISSPELT = 0.85


def head(title: str) -> str:
    """What stands before the subtitle."""
    return title.partition(":")[0].strip()


def form(title: str) -> Form:
    """Titles of different forms cannot be compared: one may be the other's translation, or its method's name."""
    words = head(title)
    if re.search(f"[{HAN}]", words):
        return "name" if len(words) <= _LONGEST_CHINESE_NAME else "chinese title"
    count = sum(not re.match(r"v?\d", word, re.IGNORECASE) for word in split_release(words)[0].split())
    return "name" if count == 1 else "phrase" if count == 2 else "english title"


def may_be_one(a: str, b: str) -> bool:
    """Whether one could be the other shortened, abbreviated, misspelt or reworded."""
    short, long = sorted((name_key(head(a)), name_key(head(b))), key=len)
    if long.startswith(short) or long.endswith(short) or _abbreviates(a, b) or _abbreviates(b, a):
        return True
    if form(a) == form(b) == "name":
        return _first_word(a) == _first_word(b) or SequenceMatcher(None, short, long).ratio() >= _MISSPELT
    return share_words(a, b)


def share_words(a: str, b: str) -> bool:
    """Whether they have a third of the shorter one's telling words in common."""
    fewer, more = sorted((_stems(a), _stems(b)), key=len)
    return len(fewer & more) * 3 >= len(fewer)


def common_words(a: str, b: str) -> set[str]:
    """The stems of the telling words that both have."""
    return _stems(a) & _stems(b)


def _abbreviates(acronym: str, title: str) -> bool:
    letters = re.sub(r"[^A-Za-z]", "", head(acronym))
    if form(acronym) != "name" or sum(map(str.isupper, letters)) < 2:
        return False
    for part in title.lower().split(":"):
        remaining = iter(words := re.sub(r"^\W*(?:(?:an?|the) )?", "", part))
        if words.startswith(letters[0].lower()) and all(letter in remaining for letter in letters.lower()):
            return True
    return False


def _first_word(name: str) -> str:
    return re.split(r"[\W\d_]", name.casefold())[0]


def _stems(title: str) -> set[str]:
    words = {word.lower() for word in _WORD.findall(title)} - lexicon.FUNCTION_WORDS - lexicon.GENERIC_TERMS
    return {word.removesuffix("s")[:_STEM] for word in words} | set(_HAN_PAIR.findall(title))
