"""Pieces of regular expressions that the other modules share."""

import re
from collections.abc import Iterable

HAN = r"\u3400-\u9fff"
_HAN = re.compile(f"[{HAN}]")


def word_list(text: str) -> tuple[str, ...]:
    """Spaces part the entries, and an underscore stands for a space inside one."""
    return tuple(word.replace("_", " ") for word in text.split())


def any_of(words: Iterable[str]) -> str:
    """Matches one of the words, the longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(set(words), key=lambda word: (-len(word), word)))) + ")"


def whole(words: Iterable[str]) -> str:
    """Like `any_of`, but a Latin word must not be part of a longer one. Chinese has no word edges to ask for."""
    return rf"(?:(?<![A-Za-z])|(?![A-Za-z])){any_of(words)}(?:(?![A-Za-z])|(?<![A-Za-z]))"


def is_chinese(text: str) -> bool:
    """Whether Chinese carries the sentence, however many Latin names it holds."""
    return len(_HAN.findall(text)) > len(re.findall(r"\b[a-z]{2,}\b", text, re.ASCII))


def width(text: str) -> int:
    """A Chinese character takes the room of two letters, and says at least as much."""
    return len(text) + len(_HAN.findall(text))


def tokens_in(text: str) -> int:
    """An estimate that needs no tokenizer, so that a budget means the same with every model."""
    han = len(_HAN.findall(text))
    return han + (len(text) - han + 3) // 4


def narrowed(text: str, most: int) -> str:
    """Its opening, at most so wide."""
    text = text[:most]
    while width(text) > most:
        text = text[: -max(1, (width(text) - most) // 2)]
    return text
