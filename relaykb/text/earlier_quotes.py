"""How the first releases wrote a quote in a footnote. Stored versions still hold it so, and this never changes."""

import re
from urllib.parse import unquote

from relaykb.text.showing import escape, shown_in_markdown

_URL = r"https?://(?:[^\s<>\"'()\[\]|,`\u0080-\U0010ffff]|\([\w%-]{1,80}\)|(?<=[/=_-])[\u3400-\u9fff]{1,40})+"
_LINK = re.compile(r"\[((?:[^\[\]\n]|\[[^\[\]\n]{0,80}\]){0,400})\]\((?:[^()\s]|\([^()\s]*\)){0,2000}\)")
_MARKS = re.compile(
    r"!\[[^\[\]\n]{0,400}\]\([^()\s]{0,2000}\)|\[\^\w{1,20}\]|<!--.{0,400}?-->"
    rf"|</?[a-z][a-z0-9]{{0,12}}(?:\s[\w-]+=[^<>]{{0,2000}}|\s)?/?>|<?{_URL}>?"
    r"|\*{2,3}|__|~~|`+|(?<![\w*])\*(?=[^\s*])|(?<=[^\s*\d])\*(?!\w)|\\(?=[^\w\s])|[\ufe0f\u200b]"
)
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "，！？；～"} | {
    ord("￥"): ord("¥"),
    ord("−"): ord("-"),
}
_FOOTNOTE = re.compile(r"^\[\^\d+\]: (“.*”) · .*\]\(\.\./\.\./([^()#\s]+)", re.MULTILINE)


def footnoted(markdown: str) -> set[tuple[str, str]]:
    """Each quote that a page of relaykb's gives, in that form, with its note's path."""
    return {(quote, unquote(address)) for quote, address in _FOOTNOTE.findall(markdown)}


def footnote_forms(quote: str) -> set[str]:
    """Each way in which a stored footnote may give this quote, with its quotation marks."""
    return {f"“{shown_in_markdown(quote)}”", f"“{as_first_written(quote)}”"}


def as_first_written(quote: str) -> str:
    spans = [mark.span() for mark in _MARKS.finditer(quote)]
    for link in _LINK.finditer(quote):
        spans += [(link.start(), link.start(1)), (link.end(1), link.end())]
    hidden = {at for span in spans for at in range(*span)}
    narrow = re.sub(r"(?<=[０-９])，(?=[０-９]{3})", ",", quote).translate(_NARROW)
    words = escape("".join(char for at, char in enumerate(narrow) if at not in hidden))
    return re.sub(r"(?<=[A-Z])\$", r"\\$", words)
