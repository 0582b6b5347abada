"""Which runs of `*`, `_` and `~~` are marks. The Markdown parser pairs them; this says where its rules bend.

They bend both ways. Writers, Chinese ones above all, put marks against punctuation, where CommonMark would leave them
in. And `2**17` or `3~~5` opens nothing, where CommonMark would.
"""

import re
from collections.abc import Iterator

from markdown_it.rules_inline import StateInline, link_pairs
from markdown_it.rules_inline.state_inline import Delimiter

from relaykb.text.patterns import HAN

Span = tuple[int, int]

_LONGEST_RUN = 3
_CHINESE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef“”]")
_IN_A_TERM = re.compile(r"(?<=[A-Za-z0-9])[*~]+[A-Za-z0-9]|(?<=\d)\*+(?:-\d|\([\w-])|(?<=\))\*+\d")
_USUAL_BASE = re.compile(r"(?<![\d.,])(?:2|10)\Z")
_CLOSED_LATER = {
    "*": re.compile(r"[^*]{0,200}[^*\s]\*{1,3}(?![*A-Za-z0-9(]|-\d)"),
    "~": re.compile(r"[^~]{0,200}[^~\s]~~(?![A-Za-z0-9])|[A-Za-z0-9.,%]{1,20}~~"),
}
_NUMBER_THEN_MARK = re.compile(r"[\d.,]{1,20}\*")


class Emphasis:
    """Of one text. Give it each run in order, then ask for the marks."""

    def __init__(self, state: StateInline) -> None:
        self._state, self._source = state, state.src
        self._runs: list[Span] = []

    def add(self, start: int, end: int) -> None:
        marker = self._source[start]
        if end - start > _LONGEST_RUN + (marker == "~"):
            return
        opens, closes = self._flanks(start, end)
        self._runs.append((start, end))
        # The odd tilde of "~~~5 ms~~" means "about", and lies inside.
        places = range(start + (end - start) % 2 * (not opens), end - 1, 2) if marker == "~" else range(start, end)
        length = 0 if marker == "~" else end - start
        self._state.delimiters += [Delimiter(ord(marker), length, at, -1, opens, closes) for at in places]

    def marks(self) -> tuple[list[Span], list[Span]]:
        """The marks themselves, and the stretches that they strike out."""
        link_pairs(self._state)
        delimiters = self._state.delimiters
        pairs = [(one.token, delimiters[one.end].token) for one in delimiters if one.end >= 0]
        paired = {at + extra for pair in pairs for at in pair for extra in range(1 + (self._source[at] == "~"))}
        hidden = [span for run in self._runs for span in self._hidden(*run, paired)]
        return hidden, [(low, high + 2) for low, high in pairs if self._source[low] == "~"]

    def _hidden(self, start: int, end: int, paired: set[int]) -> Iterator[Span]:
        taken = [at for at in range(start, end) if at in paired]
        if len(taken) == end - start or (self._source[start] == "*" and self._dangles(start, end)):
            yield start, end
        elif taken:
            yield from ((at, at + 1) for at in taken)
        elif self._source[start:end] in ("~~", "__") and self._is_loose_at_an_edge(start, end):
            yield start, end

    def _flanks(self, start: int, end: int) -> tuple[bool, bool]:
        source, marker = self._source, self._source[start]
        before, after = source[start - 1 : start], source[end : end + 1]
        if marker != "_" and _IN_A_TERM.match(source, start):
            return self._flanks_in_a_term(start, end)
        if marker != "_" and (end - start > 1 or _CHINESE.search(before + after)):
            return bool(after.strip()), bool(before.strip())
        scanned = self._state.scanDelims(start, marker != "_")
        return scanned.can_open, scanned.can_close

    def _flanks_in_a_term(self, start: int, end: int) -> tuple[bool, bool]:
        source, marker = self._source, self._source[start]
        is_closed_later = bool(_CLOSED_LATER[marker].match(source, end))
        if marker == "~" or not (source[start - 1].isdigit() and not source[end].isalpha()):
            return is_closed_later, True
        if base := _USUAL_BASE.search(source, max(0, start - 2), start):
            return False, not is_closed_later and source[base.start() - 1 : base.start()] == "*"
        return is_closed_later and bool(_NUMBER_THEN_MARK.match(source, end)), True

    def _dangles(self, start: int, end: int) -> bool:
        """Whether its partner lies beyond the text, as it does for one sentence of a bold paragraph."""
        before, after = self._source[start - 1 : start], self._source[end : end + 1]
        if _IN_A_TERM.match(self._source, start) or "/" in (before, after):
            return False
        if before.isdigit() and end - start != 2:
            return False  # the star of a footnote, or of significance
        if end - start == 1:
            return (not before and after.isalnum()) or (not after and bool(before.strip()))
        return not (before.isspace() and after.isspace())

    def _is_loose_at_an_edge(self, start: int, end: int) -> bool:
        """Underscores that touch a word may be part of a name."""
        is_in_a_name = self._source[start] == "_" and (self._source[start - 1 : start].isalnum() or not start)
        return (not start or end == len(self._source)) and not is_in_a_name
