"""Markdown as HTML. All of it is untrusted: notes reach it through quotes, and people edit the files."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile, groupby, takewhile
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup, escape

from relaykb.schemas.claims import Evidence
from relaykb.schemas.history import DiffLine
from relaykb.text.names import name_key
from relaykb.text.origins import GENERATED_MARK
from relaykb.views.html import new_parser
from relaykb.web import links

KNOWLEDGE = "organized/knowledge"
_PARSER = new_parser()
_WRITTEN_BY_AGENTS = ("organized/briefs", "organized/coordination")
_REFERENCES = {
    r"(?:relaykb resolve )?([0-9a-f]{8})": "/flags/{}",
    r"#(\d{1,9})": "/changes/{}",
    r"relaykb (review|flags)(?: \d+)?": "/{}",
}
"""How a brief or a report names a flag or a change, in code type, and the page for it."""
_STORY = re.compile(r"(?:^|(?<=[(（]))((?:[Ss]tory|事件) (\d{1,9}))(?=[ ,:)，：）])")
"""How they name a story: at the start of a line, or in brackets."""
_QUOTE = re.compile(r"quote=([0-9a-f]+):(\d{1,9})-(\d{1,9})")
_KINDS = {"#": "heading", "-": "item", "*": "item", " ": "nested"}
_TABLE_RULE = re.compile(r"\|[\s:|-]+")


@dataclass(frozen=True)
class Heading:
    level: int
    text: str
    anchor: str


@dataclass(frozen=True)
class Rendered:
    html: Markup
    headings: list[Heading]


@dataclass(frozen=True)
class DiffBlock:
    """One line, or the adjoining rows of a table."""

    kind: str
    rows: Sequence[tuple[str, list[Markup]]]
    """Each with its mark and its cells."""


def render(
    text: str,
    folder: str,
    evidence_at: Callable[[int, int], str] | None = None,
    subjects: Collection[str] = (),
    quotes: Mapping[str, Evidence] = {},
) -> Rendered:
    """`evidence_at` gives the address for a block's first and last line. `subjects` are keys that have a page.

    `quotes` are those behind the footnotes, by their numbers.
    """
    env: dict[str, object] = {}
    tokens, headings = _PARSER.parse(text.replace(GENERATED_MARK, ""), env), []
    _confine(tokens, folder)
    _place_footnotes(tokens, quotes)
    if folder in _WRITTEN_BY_AGENTS:
        _link_references(tokens)
    for block, words in _blocks(tokens):
        # The lines that are listed below a list's item have evidence of their own.
        span = words.map if block.type == "list_item_open" else block.map
        first, last = (span[0] + 1, span[1]) if span else (0, 0)
        block.attrSet("id", f"line-{first}")
        children = words.children or []
        if block.type == "heading_open":
            title = "".join(child.content for child in children)
            headings.append(Heading(int(block.tag[1]), title, f"line-{first}"))
            if name_key(title) in subjects and all(child.type == "text" for child in children):
                words.children = [_html(Markup('<a href="{}">{}</a>').format(links.to_entity(title), title))]
        elif evidence_at:
            block.attrs |= {"class": "line", "tabindex": "-1", "data-stop": ""}
            margin = Markup('<a class="why" data-key="Enter" href="{}">{}</a>').format(evidence_at(first, last), first)
            words.children = [_html(margin), *children]
    return Rendered(Markup(_PARSER.renderer.render(tokens, _PARSER.options, env)), headings)


def diff_blocks(lines: Iterable[DiffLine]) -> Iterator[DiffBlock]:
    for is_table, run in groupby(lines, lambda line: line.mark != "…" and line.text.startswith("|")):
        shown = [line for line in run if line.text.strip() not in ("", GENERATED_MARK) or line.mark == "…"]
        if not is_table:
            yield from map(_diff_line, shown)
        elif rows := [(line.mark, _cells(line.text)) for line in shown if not _TABLE_RULE.fullmatch(line.text)]:
            has_header = len(shown) > 1 and _TABLE_RULE.fullmatch(shown[1].text)
            yield DiffBlock("table" if has_header else "rows", rows)


def _diff_line(line: DiffLine) -> DiffBlock:
    if line.text.startswith("    "):
        return DiffBlock("code", [(line.mark, [escape(line.text[4:])])])
    lead = re.match(r"(#{1,6}| {0,3}[-*]) +|", line.text)
    kind = "gap" if line.mark == "…" else _KINDS.get(lead[0][:1] if lead else "", "text")
    return DiffBlock(kind, [(line.mark, [_inline(line.text[lead.end() if lead else 0 :])])])


def _cells(row: str) -> list[Markup]:
    return [_inline(cell.strip()) for cell in re.split(r"(?<!\\)\|", row.strip().removesuffix("|"))[1:]]


def _inline(text: str) -> Markup:
    tokens = _PARSER.parseInline(text)
    _confine(tokens, KNOWLEDGE)
    return Markup(_PARSER.renderer.render(tokens, _PARSER.options, {}))


def _blocks(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token]]:
    """Each heading, paragraph, list item and row of the body, with its first words."""
    block = None
    for token in takewhile(lambda token: token.type != "footnote_block_open", tokens):
        if token.type in ("heading_open", "paragraph_open", "list_item_open", "tr_open") and not token.hidden:
            block = token
        elif token.type == "th_open":
            block = None
        elif token.type == "inline" and block:
            yield block, token
            block = None


def _place_footnotes(tokens: Sequence[Token], quotes: Mapping[str, Evidence]) -> None:
    """A footnote can be opened at its line, and its link to a note leads to the quote."""
    quote = None
    for token in dropwhile(lambda token: token.type != "footnote_block_open", tokens):
        if token.type == "footnote_open":
            quote = quotes.get(token.meta["label"])
        elif token.type == "paragraph_open" and token.map:
            token.attrSet("id", f"line-{token.map[0] + 1}")
        for link in token.children or []:
            if quote and link.attrs.get("href") == links.to_file(quote.path):
                link.attrSet("href", links.to_quote(quote))


def _link_references(tokens: Sequence[Token]) -> None:
    for children in (token.children for token in tokens if token.children):
        for index, code in enumerate(children):
            for pattern, page in _REFERENCES.items():
                if code.type == "code_inline" and (found := re.fullmatch(pattern, code.content)):
                    link = Markup('<a href="{}"><code>{}</code></a>').format(page.format(found[1]), code.content)
                    children[index] = _html(link)
            if code.type == "text" and not code.level and _STORY.search(code.content):
                children[index] = _html(Markup(_STORY.sub(r'<a href="/stories/\2">\1</a>', str(escape(code.content)))))


def _confine(tokens: Iterable[Token], folder: str) -> None:
    for token in tokens:
        # A column's alignment comes as an inline style, which the content policy refuses.
        token.attrs.pop("style", None)
        if token.type == "link_open" and (target := _target(str(token.attrs.pop("href")), folder)):
            token.attrs |= {"href": target, "rel": "noreferrer"}
        _confine(token.children or [], folder)


def _target(href: str, folder: str) -> str | None:
    if re.match(r"https?://|#", href, re.IGNORECASE):
        return href
    path, _, fragment = href.partition("#")
    page = links.to_file(posixpath.normpath(posixpath.join(folder, unquote(path))))
    quote = _QUOTE.fullmatch(fragment)
    return f"{page}?revision={quote[1]}&start={quote[2]}&end={quote[3]}#quote" if page and quote else page


def _html(markup: Markup) -> Token:
    return Token("html_inline", "", 0, content=str(markup))
