"""Whether a quote, once rendered, says what its source does.

It is the check on `showing`, so it shares none of its reasoning: both sides go through the stock Markdown parser.
What is shown must hold all that the source shows, and nothing that the source does not hold.
"""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from relaykb.text.marks import ELEMENTS


class _AnyLink(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return True


_PARSER = _AnyLink("commonmark").enable("strikethrough").disable(["text_join", "autolink"])
_RUN = re.compile(r"\d+(?:[.,]\d+)*|[₀-₉]+|[^\W\d_]")
_ENTITY = re.compile(r"&(?:amp;)*(#?\w+;)")
_NOT_SHOWN = re.compile(r"\]\(\S*(?: \"[^\"]*\")?\)|%%.*%%", re.DOTALL)
"""A link's target, and Obsidian's comments, which the stock parser does not know."""
_ELEMENT = re.compile(r"<(/?)([A-Za-z0-9]+)[\s/>]")
_HARMLESS = ("text", "text_special", "s_open", "s_close")


def misshown(quote: str, markdown: str) -> str | None:
    """What is wrong with `markdown` as the showing of `quote`, if anything."""
    tokens = _tokens(markdown)
    if any(token.type not in _HARMLESS for token in tokens):
        return "holds a link, a tag or another mark"
    seen, stated = "".join(token.content or " " for token in tokens), list(_visible(_tokens(quote)))
    if extra := _first_missing(_runs(seen), _runs(quote)):
        return f"shows “{extra}”, which the note does not have there"
    if lost := _first_missing(_characters(_NOT_SHOWN.sub("", "".join(t for t, _ in stated))), _characters(seen)):
        return f"leaves out “{lost}”"
    struck = ("".join(text for text, is_struck in side if is_struck) for side in (stated, _visible(tokens)))
    # Tildes that either side leaves unpaired may be paired in more ways than one.
    is_plain = not re.search("(?i)~~|<(?:s|del|strike)>", seen) and not any(re.search("~~|%%", t) for t, _ in stated)
    if is_plain and _first_missing(*map(_characters, struck)):
        return "shows as stated what the note strikes out"
    return None


def _tokens(markdown: str) -> list[Token]:
    return _PARSER.parseInline(markdown)[0].children or []


def _visible(tokens: Iterable[Token]) -> Iterator[tuple[str, bool]]:
    """Each text, with whether it is struck out."""
    depth = 0
    for token in tokens:
        tag = _ELEMENT.match(token.content) if token.type == "html_inline" else None
        if token.type in ("s_open", "s_close"):
            depth += token.nesting
        elif tag and tag[2].lower() in ELEMENTS:
            depth += (-1 if tag[1] else 1) * (tag[2].lower() in ("s", "del", "strike"))
        elif token.type != "image" and not (token.type == "html_inline" and token.content.startswith("<!--")):
            yield token.content, depth > 0


def _runs(text: str) -> list[str]:
    """Numbers whole, since none may be made of two. Letters one by one, since a mark may stand inside a word."""
    decoded = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), re.sub(r"\\(?=[.,])", "", text))
    return [unicodedata.normalize("NFKC", run) for run in _RUN.findall(decoded)]


def _characters(text: str) -> list[str]:
    return [char for run in _runs(text) for char in run if char.isalnum()]


def _first_missing(wanted: Iterable[str], among: Iterable[str]) -> str | None:
    """In order: each is looked for after the one before."""
    rest = iter(among)
    return next((run for run in wanted if run not in rest), None)
