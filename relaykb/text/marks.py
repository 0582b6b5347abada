"""Finds the marks in a stretch of Markdown or HTML.

The parser's tokens have no offsets, so its inline rules are called here one by one, each where it could apply.
"""

import html
import re
from collections import defaultdict
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt, rules_inline
from markdown_it.common.html_blocks import block_names

from relaykb.text.emphasis import Emphasis, Span
from relaykb.text.patterns import HAN
from relaykb.text.superscripts import ORDINAL_ENDINGS, is_footnote, is_power, may_be_squared

_URL_BODY = r"(?:[^\s<>\"'()\[\]|,`\u0080-\U0010ffff]|\([\w%-]{1,80}\))"
# Chinese runs on from a link without a space, so it is part of the link only after a slash or an equals sign.
_URL_STEP = rf"(?:{_URL_BODY}|(?<=[/=_-])[{HAN}]{{1,40}})"
URL = rf"https?://{_URL_STEP}+"
UNPRINTABLE = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069"

_BLOCKS = frozenset([*block_names, "br", "pre"])
_INLINE = """a abbr audio b bdi bdo big button cite code del dfn em font i img ins kbd label mark nobr picture q rp rt
    ruby s samp small span strike strong sub sup svg time tt u var video wbr"""
ELEMENTS = _BLOCKS | frozenset(_INLINE.split())
_STRIKING, _VERBATIM = ("s", "del", "strike"), ("code", "kbd", "samp", "tt")

_PARSER = MarkdownIt("commonmark")
_UNSEEN = re.compile(rf"\xad\n(?=[^\W\d])|[{UNPRINTABLE}\ufe0f\u200b\u2060\ufeff\xad]+")
_CANDIDATE = re.compile(
    rf"\*+|~~+|(?<![^\W_])_+|_++(?![^\W_])|`+|[\\&<\[\]]|!\[|%%|https?://|(?<=\d)[ \t]*\n|{_UNSEEN.pattern}"
)
_ADDRESS = re.compile(rf"(<)?https?://(?:(?!\*\*|~~){_URL_STEP})+(?(1)>?|(?<!\*))")
_TARGET = r"\]\((?:[^()\s]|\([^()\s]{0,200}\)){0,2000}+(?: \"[^\"\n]{0,200}\")?\)"
_LINK_END = re.compile(_TARGET)
_IMAGE = re.compile(rf"!\[[^\[\]\n]{{0,400}}{_TARGET}")
_FOOTNOTE = re.compile(r"\[\^([\w-]{1,20})\]")
ESCAPED_PERCENT = r"(?<=\d)%%(?=[\s.,])(?![^\n%]{0,500}(?<!\d)%%)"
"""The "50%% " of a format string. It opens a comment only if its line closes one."""
_COMMENT = re.compile(rf"(?!{ESCAPED_PERCENT})%%.*?%%", re.DOTALL)
_TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]*)(?=[\s/>])")
_RAISED = re.compile(r"(.{1,400}?)</su[pb]>", re.IGNORECASE)
_AROUND_A_LABEL = re.compile(rf"</?(?:a|b|i|em|span|small|strong)(?: [^<>]*)?>|\\|\*\*(?=\w)|(?<=\w)\*\*|{_TARGET}")
_CLOSING_MARKS = re.compile(r"(?:[*_`]|</[a-z]+>)+\Z")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")

Kind = Literal["hidden", "break", "text", "address", "footnote"]


class Mark(NamedTuple):
    start: int
    end: int
    kind: Kind = "hidden"
    text: str = ""
    """What it stands for: an entity's character, an address, a footnote's label."""


def may_have_marks(source: str) -> bool:
    return bool(_CANDIDATE.search(source))


def find_marks(source: str) -> tuple[list[Mark], list[Span]]:
    """The marks, which never overlap, and the stretches that are struck out, which may. Both are in order."""
    return _Scanner(source).scan()


def _label(raised: str) -> str:
    """Without the link or the emphasis around it. Nothing, if marks stand between its digits."""
    parted = html.unescape(_AROUND_A_LABEL.sub(lambda mark: "]" if mark[0][0] == "]" else "\0", raised))
    label = "" if re.search(r"\d\0+\d", parted) else parted.replace("\0", "").strip()
    return label[1:-1] if label.startswith("[[") else label


class _Scanner:
    def __init__(self, source: str) -> None:
        self._source = source
        self._state = rules_inline.StateInline(source, _PARSER, {}, [])
        self._emphasis = Emphasis(self._state)
        self._marks: list[Mark] = []
        self._struck: list[Span] = []
        self._brackets: list[int] = []
        self._open: defaultdict[str, list[tuple[Span, bool]]] = defaultdict(list)
        """By element: each tag that waits for its end, and whether it strikes out."""
        self._closers: dict[int, Mark] = {}
        """What the end of a superscript stands for, by its offset."""

    def scan(self) -> tuple[list[Mark], list[Span]]:
        position = 0
        while found := _CANDIDATE.search(self._source, position):
            self._state.pos = found.start()
            position = self._read(*found.span()) or found.end()
        for name, tags in self._open.items():
            self._struck += [(span[0], len(self._source)) for span, strikes in tags if strikes and name != "s"]
        hidden, struck = self._emphasis.marks()
        return sorted([*self._marks, *(Mark(*span) for span in hidden)]), sorted(self._struck + struck)

    def _read(self, start: int, end: int) -> int | None:
        """Returns where to go on from, if that is beyond `end`."""
        match self._source[start]:
            case "*" | "_" | "~":
                if not any(self._open.get(name) for name in _VERBATIM):
                    self._emphasis.add(start, end)
                return None
            case "`":
                return self._code(start, end)
            case "\\":
                return self._escape(start)
            case "%":
                comment = _COMMENT.match(self._source, start)
                return self._add(*comment.span()) if comment else None
            case "&":
                return self._entity(start)
            case "<" | "h":
                if address := _ADDRESS.match(self._source, start):
                    return self._add(*address.span(), "address", address[0].strip("<>"))
                return self._tag(start) if self._source[start] == "<" else None
            case "!" | "[" | "]":
                return self._bracket(start)
            case " " | "\t" | "\n":
                return self._add(start, start, "break" if end - start > 2 else "hidden")
        return self._add(start, end, "break" if self._source[start].isspace() else "hidden")

    def _add(self, start: int, end: int, kind: Kind = "hidden", text: str = "") -> int | None:
        self._marks.append(Mark(start, end, kind, text))
        return end if end > start else None

    def _code(self, start: int, end: int) -> int | None:
        rules_inline.backtick(self._state, True)
        if self._state.pos > end:
            self._add(start, end)
            self._marks += [Mark(*unseen.span()) for unseen in _UNSEEN.finditer(self._source, end, self._state.pos)]
            return self._add(self._state.pos - (end - start), self._state.pos)
        return self._add(start, end) if not start or end == len(self._source) else None

    def _escape(self, start: int) -> int | None:
        if self._source.startswith("\n", start + 1):
            return self._add(start, start + 1, "break")
        if rules_inline.escape(self._state, False) and len(meant := self._state.tokens[-1].content) == 1:
            return self._add(start, self._state.pos, "text", meant)
        return None

    def _entity(self, start: int) -> int | None:
        if not rules_inline.entity(self._state, False):
            return None
        meant = self._state.tokens[-1].content
        return self._add(start, self._state.pos, "hidden" if _UNSEEN.match(meant) else "text", meant)

    def _bracket(self, start: int) -> int | None:
        if image := _IMAGE.match(self._source, start):
            return self._add(*image.span())
        if footnote := _FOOTNOTE.match(self._source, start):
            return self._add(*footnote.span(), "footnote", footnote[1])
        if self._source[start] != "]":
            self._brackets.append(self._source.index("[", start))
            return None
        opening = self._brackets.pop() if self._brackets else None
        target = _LINK_END.match(self._source, start)
        # A link's label may have begun in the sentence before.
        if not target or (opening is None and "://" not in target[0]):
            return None
        if opening is not None:
            self._add(opening, opening + 1)
        return self._add(*target.span())

    def _tag(self, start: int) -> int | None:
        if self._source.startswith("<!--", start):
            return self._add(start, self._state.pos) if rules_inline.html_inline(self._state, True) else None
        if closer := self._closers.get(start):
            return self._add(*closer)
        tag = _TAG.match(self._source, start)
        if not tag or (name := tag[2].lower()) not in ELEMENTS or not rules_inline.html_inline(self._state, True):
            return None
        end = self._state.pos
        attributes = self._source[tag.end() : end].strip(" \n/>")
        if attributes and "=" not in attributes and (len(name) == 1 or name not in _BLOCKS):
            return None  # "a<b and c>d"
        if not (tag[1] or tag[2] == name or name in _BLOCKS or f"</{name}>" in self._source[end : end + 2000].lower()):
            return None  # "Vec<U>"
        if name in ("sup", "sub") and not tag[1] and (raised := _RAISED.match(self._source, end)):
            return self._raised(start, raised) if name == "sup" else self._lowered(start, raised)
        if tag[1]:
            return self._end_tag(name, start, end)
        self._open[name].append(((start, end), name in _STRIKING or "line-through" in attributes))
        # A lone <s> is the token that starts a model's input, so it is a mark only once its end is found.
        return end if name == "s" else self._add(start, end, "break" if name in _BLOCKS else "hidden")

    def _end_tag(self, name: str, start: int, end: int) -> int | None:
        if name == "s" and not self._open[name]:
            return end
        span, strikes = self._open[name].pop() if self._open[name] else ((0, 0), name in _STRIKING)
        if strikes:
            self._struck.append((span[0], end))
        if name == "s":
            self._add(*span)
        return self._add(start, end, "break" if name in _BLOCKS else "hidden")

    def _before(self, start: int) -> str:
        return _CLOSING_MARKS.sub("", self._source[max(0, start - 30) : start])

    def _raised(self, start: int, raised: re.Match[str]) -> int | None:
        label, before, closer = _label(raised[1]), self._before(start), (raised.end(1), raised.end())
        if "href" not in raised[1] and is_power(before.removesuffix(" "), label):
            is_one_term = not re.search(r"\w ?[-−+]", label)
            self._closers[closer[0]] = Mark(*closer) if is_one_term else Mark(*closer, "text", ")")
            start -= self._source.endswith(" ", 0, start) and not self._source.endswith("\\ ", 0, start)
            return self._add(start, raised.start(), "text", "^" if is_one_term else "^(")
        if "href" not in raised[1] and raised[1] == label and may_be_squared(before, label):
            return self._add(start, raised.end(), "text", "²" if label == "2" else "³")
        is_isotope = not before[-1:].strip() and re.match(
            r"[A-Z](?![a-z]{2})", self._source[raised.end() : raised.end() + 3]
        )
        if is_footnote(label) and not is_isotope:
            return self._add(start, raised.end(), "footnote", label.removeprefix("[").removesuffix("]"))
        is_a_word = label[:1].isalpha() and label not in ORDINAL_ENDINGS
        return self._add(start, raised.start(), "break" if is_a_word else "hidden")

    def _lowered(self, start: int, lowered: re.Match[str]) -> int | None:
        """In "CO<sub>2</sub>" the digit is part of a name. After a number it must not pass for another."""
        if self._before(start)[-1:].isdigit() and lowered[1].isascii() and lowered[1].isdigit():
            return self._add(start, lowered.end(), "text", lowered[1].translate(_LOWERED))
        return self._add(start, lowered.start())
