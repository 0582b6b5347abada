"""Cuts plain text into sentences, the unit that is quoted."""

import re
from collections.abc import Iterator
from itertools import pairwise

LONGEST_SENTENCE = 320
_END = re.compile(
    r"\n+|[。！？；]+[”」)]?|[!?;]+(?= |$|[^\x00-\x7f])"
    r"|(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\bal)(?<!\bFig)(?<!\b[A-Z])\.[\"”)]?(?= [^a-z]| [a-z]+[A-Z]|$)"
    # A spaced hyphen before a small letter is a dash, and not the mark of a list that has lost its line ends.
    r"|(?= • \D| - [^\da-z])|(?<!\d)(?= [-•] \d)|(?=[①-⑳])"
)
# Tried in turn on a sentence that is too long to quote.
_PAUSES = (re.compile(r" [·|] | ?\+ "), re.compile(r"，|,(?!\d)"), re.compile(r" "))
_RUNAWAY = re.compile(r"(?P<unit>[^\W\d](?:.{1,59}?)?)(?:[ ,，、·+]{0,3}(?P=unit)){3,}")


def sentence_spans(text: str) -> list[tuple[int, int]]:
    cuts = [0, *(found.end() for found in _END.finditer(text)), len(text)]
    spans = []
    for low, high in pairwise(cuts):
        for start, end in _shorten(text, low, high):
            piece = text[start:end]
            if words := piece.strip(" -•·+|\n"):
                # A minus sign belongs to its number, and two hyphens to their option.
                start += len(piece[: piece.index(words)].removesuffix("-" if words[0].isdigit() else "--"))
                spans.append((start, end - (len(piece) - piece.index(words) - len(words))))
    return spans


def breaks_off(sentence: str) -> bool:
    """A model that opens a quotation inside a JSON string ends the string, and so stops in mid-sentence."""
    return bool(re.search(r"\w $|[,:，：(（] ?$", sentence))


def runaway_spans(text: str) -> list[tuple[int, int]]:
    """All but the first use of a phrase that repeats four times or more on end, as when a model is stuck."""
    return [(found.end("unit"), found.end()) for found in _RUNAWAY.finditer(text) if len(found[0]) >= 8]


def _shorten(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST_SENTENCE:
        window = (start + LONGEST_SENTENCE // 3, start + LONGEST_SENTENCE)
        pauses = next(filter(None, (list(pause.finditer(text, *window)) for pause in _PAUSES)), None)
        cut = pauses[-1].end() if pauses else window[1]
        yield start, cut
        start = cut
    yield start, end
