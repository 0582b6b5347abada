"""The words of a stretch of Markdown or HTML, each of which remembers where it stood."""

import re
from array import array
from dataclasses import dataclass
from functools import lru_cache

from relaykb.text.patterns import HAN

_URL_BODY = r"(?:[^\s<>\"'()\[\]|,`\u0080-\U0010ffff]|\([\w%-]{1,80}\))"
# Chinese runs on from a link without a space, so it is part of the link only after a slash or an equals sign.
URL = rf"https?://(?:{_URL_BODY}|(?<=[/=_-])[{HAN}]{{1,40}})+"
LINK = re.compile(
    r"\[(?P<label>(?:[^\[\]\n]|\[[^\[\]\n]{0,80}\]){0,400})\]\((?P<url>(?:[^()\s]|\([^()\s]*\)){0,2000})\)"
)
ANCHOR = re.compile(r"<a\s[^<>]{0,200}?href=\"(?P<url>[^\"]{0,2000})\"[^<>]{0,200}>(?P<label>[^<]{0,400})</a>")
IMAGE = r"!\[[^\[\]\n]{0,400}\]\([^()\s]{0,2000}\)"
_MARKS = re.compile(
    rf"{IMAGE}|\[\^\w{{1,20}}\]|<!--.{{0,400}}?-->"
    rf"|</?[a-z][a-z0-9]{{0,12}}(?:\s[\w-]+=[^<>]{{0,2000}}|\s)?/?>|<?{URL}>?"
    r"|\*{2,3}|__|~~|`+|(?<![\w*])\*(?=[^\s*])|(?<=[^\s*\d])\*(?!\w)|\\(?=[^\w\s])|[\ufe0f\u200b]"
)
_WIDE_COMMA_IN_NUMBER = re.compile(r"(?<=[０-９])，(?=[０-９]{3})")
# One character for one, so offsets hold. Wide commas stay: they part clauses, not thousands.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "，！？；～"} | {
    ord(wide): ord(narrow) for wide, narrow in zip("\u3000\u00a0\u202f\t\n￥−", "     ¥-", strict=True)
}


@dataclass(frozen=True)
class Plain:
    """Text without its marks. `offsets[i]` is where character `i` stands in the note."""

    text: str
    offsets: "array[int]"
    start: int
    end: int

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the note, with the marks that touch it."""
        return (
            self.offsets[start - 1] + 1 if start else self.start,
            self.offsets[end] if end < len(self.text) else self.end,
        )


def strip_marks(source: str, start: int = 0, end: int | None = None) -> Plain:
    raw = source[start:end]
    kept = bytearray(b"\1" * len(raw))
    hidden = [mark.span() for mark in _MARKS.finditer(raw)]
    for link in LINK.finditer(raw):
        hidden += [(link.start(), link.start("label")), (link.end("label"), link.end())]
    for low, high in hidden:
        kept[low:high] = bytes(high - low)
    narrow = _WIDE_COMMA_IN_NUMBER.sub(",", raw).translate(_NARROW)
    return Plain(
        "".join(char for char, keep in zip(narrow, kept, strict=True) if keep),
        array("l", (start + index for index, keep in enumerate(kept) if keep)),
        start,
        start + len(raw),
    )


@lru_cache(maxsize=2**12)
def plain(source: str) -> str:
    """The words alone, on one line."""
    return " ".join(strip_marks(source).text.split())


def with_plain_line_ends(text: str) -> str:
    """And without a BOM."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def printable(text: str) -> str:
    """Without the characters that could drive a terminal or reorder a line."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "", text)


def links(source: str) -> list[re.Match[str]]:
    """Markdown links and HTML anchors, each with a `label` and a `url`."""
    return sorted([*LINK.finditer(source), *ANCHOR.finditer(source)], key=re.Match.start)
