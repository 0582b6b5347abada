"""The article of a web page, without what stands around it."""

import re
import warnings
from contextlib import suppress
from copy import deepcopy
from typing import Any

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.dates import moment
from relaykb.sources.fields import line, web_link
from relaykb.sources.markdown import from_html, mend
from relaykb.sources.walls import without_wall

MAX_HTML_BYTES = 8 * 2**20

# trafilatura makes a block even of a name in a sentence.
_ONE_LINE_OF_CODE = re.compile(r"<pre>([^<\n]*)</pre>")
_OF_A_SITE = "//script | //nav | //aside | //footer | //form | //link[@rel='stylesheet']"
_OF_A_NEWSLETTER = (
    "//table[not(ancestor::table | .//nav | .//aside | .//form)]"
    "[descendant-or-self::table/@role = 'presentation' or count(.//*[self::h2 or self::h3][.//a or parent::a]) > 1]"
)
_TEXT = ".//text()[not(ancestor::head | ancestor::script | ancestor::style)]"


def read_article(data: bytes, charset: str | None, url: str, place: str, teaser: Posting) -> Posting:
    tree = _tree(data, charset, place)
    return without_wall(_article(deepcopy(tree), url, place), tree, teaser, place)


def read_saved_page(data: bytes, place: str) -> Posting:
    """An editor's export has nothing of a site around it, so all of it is kept."""
    from lxml import html  # type: ignore[import-untyped]

    # trafilatura takes a fragment for no page at all.
    tree = _tree(data if re.search(rb"(?i)<html|\0", data[:4096]) else b"<html><body>%b</html>" % data, None, place)
    stated = tree.xpath("//link[@rel='canonical']/@href | //meta[@property='og:url']/@content")
    link = web_link(stated[0], "") if stated else ""
    if link or tree.xpath(_OF_A_SITE):
        return _article(tree, link, place).model_copy(update={"link": link})
    try:
        body = from_html(html.tostring(tree, encoding="unicode"))
    except RecursionError:
        raise SourceError(f"{place} is nested too deeply to read.") from None
    if not body:
        raise _no_article(place)
    return Posting(title=line(tree.findtext(".//title")), body=body)


def _trafilatura() -> Any:
    # It warns of a SOCKS library that only its own downloader would need.
    with warnings.catch_warnings(action="ignore"):
        import trafilatura
    return trafilatura


def _tree(data: bytes, charset: str | None, place: str) -> Any:
    if len(data) > MAX_HTML_BYTES:
        raise SourceError(f"{place} is more than {MAX_HTML_BYTES >> 20} MiB of HTML.")
    page: str | bytes = data
    with suppress(ValueError, LookupError):
        page = data.decode(charset) if charset else data
    if (tree := _trafilatura().load_html(page)) is None:
        raise _no_article(place)
    return tree


def _article(tree: Any, url: str, place: str) -> Posting:
    try:
        # A wider search takes any year on the page for its date.
        about = _trafilatura().extract_metadata(tree, extensive=False)
        body = from_html(_newsletter(tree) or _main_text(tree), url)
    except RecursionError:
        raise SourceError(f"{place} is nested too deeply to read.") from None
    if not (body and about):
        raise _no_article(place)
    authors = [name for name in line(about.author).split("; ") if name]
    return Posting(title=line(about.title), body=body, published=moment(about.date), authors=authors)


def _newsletter(tree: Any) -> str:
    """The HTML of a page that is laid out as mail is. trafilatura would drop its linked headlines as a menu."""
    from lxml import html

    tables = tree.xpath(_OF_A_NEWSLETTER)
    inside, whole = (
        sum(len(text.strip()) for part in parts for text in part.xpath(_TEXT)) for parts in (tables, [tree])
    )
    if inside < 0.8 * whole:
        return ""
    return "".join(html.tostring(table, encoding="unicode", with_tail=False) for table in tables)


def _main_text(tree: Any) -> str:
    mend(tree)
    # Its own Markdown escapes the underscores of names, and breaks a heading that spans lines.
    article = _trafilatura().extract(
        tree, output_format="html", include_links=True, include_formatting=True, include_comments=False
    )
    return _ONE_LINE_OF_CODE.sub(r"<code>\1</code>", article or "")


def _no_article(place: str) -> SourceError:
    return SourceError(f"{place} holds no article. It may need a login or JavaScript.")
