"""Whether a sentence by the model stays within the words that it was given."""

import re
from collections import Counter
from collections.abc import Sequence

from relaykb.text import cues, lexicon
from relaykb.text.identifiers import find_identifiers
from relaykb.text.markup import plain
from relaykb.text.metrics import find_metrics, unpaid_sum
from relaykb.text.names import names_in
from relaykb.text.patterns import is_chinese, whole
from relaykb.text.quantities import Quantity, find_quantities, numbers_in
from relaykb.text.sentences import breaks_off, sentence_spans
from relaykb.text.terms import terms
from relaykb.text.units import is_count
from relaykb.text.vouching import are_opposite, is_multiple, is_worked_out, voucher

LONGEST_SENTENCE = 260
_CITATION = re.compile(r" ?(?:\[\d+(?:, ?\d+)*\]|\((?:[Cc]laims? |[Qq]uotes? )?\d(?:, ?\d)*\))")
_SEVERAL = {
    "thousand": "[数几上](?:千|十?万)(?![万亿])",
    "million": "[数几上](?:[百千]万|亿)",
    "billion": "[数几上][十百千]亿",
}
"""Each magnitude, as Chinese says several of it."""
_NUMBER_WORD = re.compile(whole([*lexicon.NUMBER_WORDS, *(f"{word}s" for word in _SEVERAL)]), re.IGNORECASE)
_HOST = re.compile(r"\b[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b|\w+:/|javascript:", re.ASCII)


def malformed(written: str, language: str) -> str | None:
    """What is wrong with the form of a model's sentence, in words for its writer."""
    text = without_citations(written)
    if len(text) <= 4 or len(written) >= LONGEST_SENTENCE or breaks_off(written):
        return "it is too long, or breaks off"
    if is_chinese(text) != (language == "zh"):
        return f"it is not in {'Chinese' if language == 'zh' else 'English'}"
    return None


def beyond(written: str, source: str, context: str = "") -> str | None:
    """Where code can see that a sentence goes beyond its source. Its names may also come from the `context`."""
    text = without_citations(written)
    if lacking := _invented(text, source, context):
        return f"its quotes do not say {', '.join(dict.fromkeys(lacking))}"
    if _drops_the_doubt(text, source):
        return "it gives a rumour as a fact"
    if cues.HEARSAY.search(text) and not any(cue.search(source) for cue in (cues.RUMOUR, cues.SAYS)):
        return "it gives a fact as a rumour"
    named, used = {metric.name for _, metric in find_metrics(text)}, numbers_in(text)
    sums = (unpaid_sum(figure, source) for figure in find_quantities(source) if figure.value in used)
    return next(
        (f"it does not say that the sum is a {metric}" for metric in sums if metric and metric not in named), None
    )


def _drops_the_doubt(sentence: str, source: str) -> bool:
    """Whether the part of the source that it is closest to is hearsay, and it is not. A judge lets that pass."""
    said, numbers = terms(sentence), numbers_in(sentence)
    parts = (source[start:end] for start, end in sentence_spans(source))
    closest = max(parts, key=lambda part: (len(numbers & numbers_in(part)), len(said & terms(part))), default="")
    return bool(cues.HEARSAY.search(closest)) and not any(cue.search(sentence) for cue in (cues.RUMOUR, cues.SAYS))


def without_citations(written: str) -> str:
    return " ".join(_CITATION.sub("", written).split())


def is_grounded(sentence: str, source: str) -> bool:
    """Whether the source holds every value, identifier, link and name of the sentence."""
    return not _invented(sentence, source, "")


def _invented(sentence: str, source: str, context: str) -> list[str]:
    words, numbers = plain(sentence), numbers_in(source)
    quantities, stated = find_quantities(words), find_quantities(source, in_cell=True)
    given, used, rest = Counter(q.value for q in stated), Counter(q.value for q in quantities), words
    for quantity in reversed(quantities):
        rest = f"{rest[: quantity.start]} {rest[quantity.end :]}"
    known = _letters(source + context)
    versions = numbers_in(" ".join(name for name in _names(words) if _letters(name) in known))
    return [
        # A figure used more often than it was given has been lent to a second subject.
        *(
            q.written
            for q in quantities
            if not _is_stated(q, words, stated, numbers) or used[q.value] > max(1, given[q.value])
        ),
        *(f"{number:g}" for number in sorted(numbers_in(rest) - numbers - versions)),
        *(
            word
            for word in _NUMBER_WORD.findall(rest)
            if not _is_counted(word.lower(), source, numbers) and not is_multiple(word.lower(), stated)
        ),
        *([] if _has_identifiers(sentence, source) else ["that identifier"]),
        *(host for host in _HOST.findall(sentence) if host not in source),
        *names_lacking(sentence, source + context),
    ]


def names_lacking(sentence: str, source: str) -> list[str]:
    """The words of the sentence's names that the source does not have. An acronym may be spelt out."""
    acronyms = set(re.findall(r"[A-Z]{3,}", source))
    names = (name for name in _names(plain(sentence)) if "".join(word[0] for word in name.split()) not in acronyms)
    # "Loam-based" names Loam.
    words = (re.sub(r"(?<=[A-Za-z])-[a-z]{5,}$", "", word) for name in names for word in name.split())
    parts = (word for word in words if re.search(r"[A-Z\d]", word))
    return [part for part in parts if not _has_word(source, part) and part.lower() not in lexicon.GENERIC_TERMS]


def whole_sentences(written: str) -> str:
    """Without a last sentence that the limit on length has cut short, if others come before it."""
    *whole, _ = sentence_spans(written) or [(0, 0)]
    return written[: whole[-1][1]] if whole and len(written) >= LONGEST_SENTENCE else written


def _names(words: str) -> list[str]:
    """The capital that opens a sentence proves nothing."""
    names = names_in(words)
    return [name.text for name in names if name.start or not name.text[1:].islower() or is_chinese(words)]


def holds_no_invention(reason: str, source: str) -> bool:
    """A looser test, for a few words that are marked as the model's: no number, link or identifier of its own."""
    is_linked = all(host in source for host in _HOST.findall(reason))
    return numbers_in(reason) <= numbers_in(source) and is_linked and _has_identifiers(reason, source)


def _is_stated(figure: Quantity, sentence: str, stated: Sequence[Quantity], numbers: set[float]) -> bool:
    """A count may be any number of the source, such as one in a name, but not one that has lost its unit."""
    values = {abs(figure.value), abs(figure.high or figure.value)}
    measured = {
        one.value
        for one in stated
        if (one.unit in lexicon.UNITS and not is_count(one.unit)) or are_opposite(one, figure)
    }
    is_a_count = is_count(figure.unit) and values <= numbers - measured
    return is_a_count or bool(voucher(figure, sentence, stated)) or is_worked_out(figure, sentence, stated)


def _is_counted(word: str, source: str, numbers: set[float]) -> bool:
    """A number in words may translate one in the other language, or spell one in digits."""
    if word.removesuffix("s") in _SEVERAL:
        return bool(re.search(f"{word.removesuffix('s')}|{_SEVERAL[word.removesuffix('s')]}", source.lower()))
    value = lexicon.DIGIT_WORDS.get(word)
    spellings = [other for other, worth in lexicon.DIGIT_WORDS.items() if worth == value]
    return value in numbers or any(spelling in source.lower() for spelling in [word, *spellings])


def _has_identifiers(sentence: str, source: str) -> bool:
    """An arXiv ID must be called one, since a small model will take its digits for a result."""
    known = {found.value for found in find_identifiers(source)}
    return all(found.value in known and not sentence[found.start].isdigit() for found in find_identifiers(sentence))


def _has_word(text: str, word: str) -> bool:
    """In any case, spacing or number, but not within another word: "intelligence" does not name Intel."""
    letters = r"[\W_]?".join(map(re.escape, _letters(word.removesuffix("s"))))
    hump = "(?<=[a-z])(?=[A-Z])"
    return bool(re.search(rf"(?:(?<![A-Za-z])|{hump})(?i:{letters}s?)(?:(?![A-Za-z])|{hump})", text))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())
