"""A quote as a reader sees it: its own characters in their order, with what is struck out still there, and struck."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from relaykb.text.marks import may_have_marks
from relaykb.text.markup import printable
from relaykb.text.pieces import pieces

# The sign of "HK$780" can neither open nor close a formula, so it stays as a search for it is typed.
_SPECIAL = re.compile(
    r"[\\`*\[\]<|~]|(?<![A-Z])\$|\$(?!\d)|"
    r"(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|^[#>+=-]|%(?=%)|(?<=^\d)[.)](?= )"
)
_BARE_LINK = re.compile(r":(?=//)")


def escape(text: str) -> str:
    """A note's text stays text: it cannot open a link, a tag, a footnote or a cell."""
    return _SPECIAL.sub(r"\\\g<0>", _one_line(text))


def as_written(sentence: str) -> str:
    """A model's sentence is plain text, in which `__init__.py` is a name. It loses only marks of code and of bold."""
    return _one_line(re.sub(r"`|\*\*(?=\D)|(?<=\D)\*\*|\*\*$", "", sentence))


def shown(quote: str) -> str:
    """As plain text, for a terminal or a template. What is struck out stands between tildes."""
    return _written(quote, _one_line)


@lru_cache(maxsize=2**12)
def shown_in_markdown(quote: str) -> str:
    """Striking out is the only mark that it can hold."""
    return _written(quote, lambda text: _BARE_LINK.sub(r"\\:", escape(text)))


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _written(quote: str, write: Callable[[str], str]) -> str:
    if not may_have_marks(quote):
        return write(quote)
    written: list[str] = []
    last = " "
    for is_struck, run in groupby(pieces(quote, to_show=True), lambda piece: piece.is_struck):
        text = "".join(piece.text for piece in run)
        words = write(text)
        # Apart from their neighbours, struck words render anywhere, and join no number when they are copied.
        is_apart = last.isspace() or text[0].isspace() or not _is_punctuation(last if is_struck else text[0])
        written += [" " * is_apart, f"~~{words}~~" if is_struck and words else words]
        last = text[-1]
    return " ".join("".join(written).split())


def _is_punctuation(char: str) -> bool:
    return char == "$" or unicodedata.category(char).startswith("P")
