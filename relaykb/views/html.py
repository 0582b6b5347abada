"""A page as HTML that stands alone, for a reader who has neither the desk nor the notes: in mail, or on the site."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from relaykb.render.page import Words
from relaykb.text.markup import printable
from relaykb.text.origins import GENERATED_MARK

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_PLACE_IN_A_NOTE = re.compile(
    r"(?P<joint> · )?(?<!\\)\[(?P<label>(?:\\.|[^\[\]\\])*)\]\(\.\./\.\./[^)\s]*\)(?:, line \d+|, 第 \d+ 行)(?:: )?"
)
_PATH_OF_A_NOTE = re.compile(r"(?<![\w.~/:-])(?:[\w.~/-]{0,200}/)?inbox/[^\s/]+/[^\s,;)”，；）、。]*", re.ASCII)
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_TEMPLATES = Environment(
    loader=PackageLoader("relaykb.views"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


def new_parser() -> MarkdownIt:
    """It lets no tag or image through: notes reach a page by their quotes, and people edit the files."""
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")
    parser.use(footnote_plugin, inline=False).use(front_matter_plugin)
    # A date does not break at its hyphens, and a quote has one number however often it is cited.
    parser.add_render_rule(
        "text", lambda _, tokens, at, *__: _DATE.sub(r"<time>\g<0></time>", escapeHtml(tokens[at].content))
    )
    parser.add_render_rule("footnote_caption", lambda _, tokens, at, *__: f"[{tokens[at].meta['id'] + 1}]")
    parser.add_render_rule("table_open", lambda *_: '<div class="wide"><table>\n')
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return parser


_PARSER = new_parser()


@dataclass(frozen=True)
class Article:
    title: str
    body: Markup
    """Below the title."""
    quotes: Markup
    sections: dict[str, str]
    """Their headings, by their anchors."""


def article(markdown: str, words: Words, pages: Mapping[str, str] = {}) -> Article:
    """`pages` gives the addresses of the base's files that the reader has. A link to any other is only its words."""
    tokens = _PARSER.parse(_PLACE_IN_A_NOTE.sub(_date_alone, markdown.replace(GENERATED_MARK, "")))
    tokens = [token for token in tokens if token.type != "front_matter"]
    for token in tokens:
        _cut_loose(token, words, pages)
    end = next((at for at, token in enumerate(tokens) if token.type == "footnote_block_open"), len(tokens))
    has_title = any(token.tag == "h1" for token in tokens[:1])
    body, sections = tokens[3 * has_title : end], dict[str, str]()
    for at, token in enumerate(body):
        if (token.type, token.tag) == ("heading_open", "h2"):
            token.attrSet("id", anchor := f"part-{len(sections) + 1}")
            sections[anchor] = _words_of(body[at + 1])
    return Article(_words_of(tokens[1]) if has_title else "", _html(body), _quotes(tokens[end:]), sections)


def from_template(name: str, words: Words, /, **values: object) -> str:
    return _NOT_IN_XML.sub("", printable(_TEMPLATES.get_template(name).render(values, w=words)))


def _date_alone(place: re.Match[str]) -> str:
    """A quote keeps its note's date, and loses the note's name and line."""
    day = place["label"][-10:]
    return f" · {day}" if place["joint"] and _DATE.fullmatch(day) else ""


def _cut_loose(token: Token, words: Words, pages: Mapping[str, str]) -> None:
    """Adopted prose and hand edits may name a note by its path, or link to any file."""
    token.content, is_dead = _PATH_OF_A_NOTE.sub(words("a_note"), token.content), False
    for child in token.children or []:
        _cut_loose(child, words, pages)
        if child.type == "link_open":
            href = str(child.attrs["href"])
            address = href if re.match("(?i)https?://", href) else pages.get(unquote(href).removeprefix("../../"))
            child.attrs, is_dead = {"href": address or "", "rel": "noreferrer"}, not address
        if child.tag == "a":
            child.hidden = is_dead


def _quotes(tokens: Sequence[Token]) -> Markup:
    """Their numbers are written out, since the text part of a mail loses those of a list."""
    found: list[list[Markup]] = []
    for token in tokens:
        if token.type == "footnote_open":
            found.append([])
        elif token.type == "inline":
            found[-1].append(_html([token]))
    line = Markup('<p id="fn{0}">[{0}] {1}</p>\n')
    return Markup().join(line.format(number, Markup(" ").join(parts)) for number, parts in enumerate(found, 1))


def _words_of(inline: Token) -> str:
    return "".join(child.content for child in inline.children or [])


def _html(tokens: Sequence[Token]) -> Markup:
    return Markup(_PARSER.renderer.render(tokens, _PARSER.options, {}))
