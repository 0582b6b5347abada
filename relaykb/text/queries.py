"""A query taken apart into the terms that a text may hold, and the tokens by which both are compared."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from opencc import OpenCC

from relaykb.text import cues, lexicon
from relaykb.text.metrics import find_metrics, in_language
from relaykb.text.patterns import HAN, any_of

_UNSPACED = rf"{HAN}\u3040-\u30ff"
_TOKEN = re.compile(rf"[^\W\d_{_UNSPACED}]+|\d+|\S")
_HYPHEN = re.compile(r"(?<=[a-z0-9])-(?=[a-z0-9])")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_GAP_BEFORE_NUMBER = re.compile(r"(?<=[a-z.,])\s+(?=\d)")
_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”|「([^」]+)」')
_PIECE = re.compile(rf"(?P<unspaced>[{_UNSPACED}]+)|(?:[^\s{_UNSPACED},、。]|(?<=\d),(?=\d))+")
_AROUND_A_WORD = "?!.,;:()[]'\"“”‘’《》「」"
_EMPTY = lexicon.FUNCTION_WORDS.difference(lexicon.MONTHS)
_EMPTY_HAN = re.compile(any_of(word for word in (*lexicon.PARTICLES, *_EMPTY) if not word.isascii()))


@dataclass(frozen=True)
class Term:
    spellings: tuple[str, ...]
    """A text holds the term if it has any of them."""
    is_pair: bool = False
    """Two neighbours in a longer run of Chinese characters, which may be no word at all."""


@dataclass(frozen=True)
class Query:
    text: str
    phrases: list[str]
    """Those in quotation marks, which a text must hold."""
    terms: list[Term]

    @property
    def is_literal(self) -> bool:
        """A number, an ID or a quotation has no meaning apart from its spelling."""
        spellings = (term.spellings[0] for term in self.terms if term.spellings[0] not in self.phrases)
        return all(re.search(r"\d|^[\W_]+$", spelling) for spelling in spellings)


def parse_query(text: str, aliases: Iterable[Sequence[str]] = ()) -> Query:
    """`aliases` has the names of each entity that goes by several."""
    folded = fold(text)
    phrases = [words for found in _QUOTED.findall(folded) if (words := "".join(found).strip())]
    rest, terms = _QUOTED.sub(" ", folded), [Term((phrase,)) for phrase in phrases]
    for names in aliases:
        spellings = tuple(dict.fromkeys(map(fold, names)))
        if any(spelling in rest for spelling in spellings):
            rest, count = re.subn(rf"(?<![a-z0-9]){any_of(spellings)}(?![a-z0-9])", " ", rest)
            terms += [Term(spellings)] * bool(count)
    terms += _terms(rest)
    telling = [term for term in terms if term.spellings[0] not in _EMPTY or term.spellings[0] in phrases]
    return Query(text, phrases, list(dict.fromkeys(telling or terms or [Term((folded,))])))


def fold(text: str) -> str:
    """In lower case, narrow forms and Simplified characters."""
    return str(_to_simplified().convert(unicodedata.normalize("NFKC", text).casefold().replace("\0", " ")))


def tokens(text: str) -> str:
    """Each run of letters, run of digits, Chinese character and sign is a token, so a phrase can spell any word.

    ASCII signs go by their code, or FTS5 would drop them or obey them. A gap is kept so that A100 is not "a 100".
    """
    found = _TOKEN.findall(_GAP_BEFORE_NUMBER.sub("␣", _THOUSANDS.sub("", _HYPHEN.sub(" ", fold(text)))))
    return " ".join(f"§{ord(token)}" if token.isascii() and not token.isalnum() else token for token in found)


def _terms(text: str) -> Iterator[Term]:
    for piece in _PIECE.finditer(text):
        if not piece["unspaced"]:
            if word := re.sub(r"['’]s$", "", piece[0].strip(_AROUND_A_WORD)):
                yield Term(_with_translations(word))
            continue
        for run in _EMPTY_HAN.sub(" ", cues.ASKING.sub(" ", piece[0])).split():
            pairs = [run[at : at + 2] for at in range(max(1, len(run) - 1))]
            yield from (Term(_with_translations(pair), is_pair=len(run) > 2 or run != piece[0]) for pair in pairs)


def _with_translations(word: str) -> tuple[str, ...]:
    named = [metric.name for _, metric in find_metrics(word) if word in metric.spellings]
    return tuple(dict.fromkeys([word, *(in_language(name, language) for name in named for language in ("en", "zh"))]))


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("t2s")
