"""RSS, Atom and JSON Feed."""

import html
import re
from datetime import datetime
from io import BytesIO
from typing import Any

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources import github
from relaykb.sources.dates import Calendar
from relaykb.sources.fields import each, line, names, web_link
from relaykb.sources.markdown import from_html, from_text
from relaykb.sources.web import Fetched
from relaykb.text.patterns import is_chinese
from relaykb.text.showing import shown

_TAG = re.compile(r"</?[A-Za-z][\w:-]*(?:\s[^<>]*)?/?>|<!--")
_BARE_AMPERSAND = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w+;)", re.DOTALL)
_LONG_ENTITY = re.compile(rb"<!ENTITY[^>]{100}")
_ENTRY_MARK = re.compile(rb"<(/?)(?:\w+:)?(?:item|entry)[\s>]", re.IGNORECASE)
_FEED_END = re.compile(rb"</(?:\w+:)?(?:channel|rss|feed|rdf)\s*>", re.IGNORECASE)
_XML_DATES, _JSON_DATES = ("published", "updated"), ("date_published", "date_modified")


class CutShort(SourceError):
    """A feed ends before its end. `feed` has the entries that came whole."""

    def __init__(self, place: str, feed: Any) -> None:
        super().__init__(f"{place} is cut short after entry {len(feed.entries)}.")
        self.feed = feed


def parse(reply: Fetched) -> Any:
    import feedparser  # type: ignore[import-untyped]

    if _LONG_ENTITY.search(reply.body):
        raise SourceError(f"{reply.place} declares long XML entities, which no feed needs.")
    media_type = "application/xml" + (f"; charset={reply.charset}" if reply.charset else "")
    headers = {"content-type": media_type}
    # feedparser would turn R&D into "R&D;", and spoil a link's query likewise. UTF-16 cannot be mended bytewise.
    body = reply.body if 0 in reply.body[:4] else _BARE_AMPERSAND.sub(lambda found: found[1] or b"&amp;", reply.body)
    try:
        # Bare bytes would be tried as a file's name. Its sanitiser would eat the "<" of a formula.
        feed = feedparser.parse(
            BytesIO(body), response_headers=headers, sanitize_html=False, resolve_relative_uris=False
        )
    except Exception as error:  # Its lenient parser fails in many ways.
        raise SourceError(f"{reply.place} is too malformed to read ({type(error).__name__}).") from None
    if not feed.get("version"):
        raise SourceError(f"{reply.place} is not a feed." if reply.body.strip() else f"{reply.place} sent nothing.")
    if feed.bozo and not isinstance(feed.bozo_exception, feedparser.ThingsNobodyCaresAboutButMe):
        # Half an entry would be kept for good, in place of the whole one.
        marks = list(_ENTRY_MARK.finditer(reply.body))
        del feed.entries[sum(bool(mark[1]) for mark in marks) :]
        if not feed.entries:
            raise SourceError(f"{reply.place} is cut short or malformed, and has no whole entry.")
        if not _FEED_END.search(reply.body, marks[-1].end()):
            raise CutShort(reply.place, feed)
    return feed


def xml_items(feed: Any, reply: Fetched, calendar: Calendar) -> list[Posting]:
    dates = (dict.get(entry, name) for entry in feed.entries for name in _XML_DATES)
    titles = " ".join(line(entry.get("title")) for entry in feed.entries)
    calendar = calendar.of_feed(dates, is_chinese=is_chinese(titles))
    return each(feed.entries, lambda entry: _xml_item(entry, reply.url, calendar), reply.place)


def json_items(entries: list[Any], reply: Fetched, calendar: Calendar) -> list[Posting]:
    dates = (entry.get(name) for entry in entries if isinstance(entry, dict) for name in _JSON_DATES)
    calendar = calendar.of_feed(dates, is_chinese=False)
    return each(entries, lambda entry: _json_item(entry, reply.url, calendar), reply.place)


def _date(entry: dict[str, Any], fields: tuple[str, ...], calendar: Calendar) -> datetime | None:
    """Not feedparser's own reading, which takes 2020/1/10 for the first of December."""
    return next(filter(None, (calendar.read(dict.get(entry, name)) for name in fields)), None)


def _xml_item(entry: Any, base: str, calendar: Calendar) -> Posting:
    guid = line(entry.get("id"))
    # feedparser takes an entry's ID for its link, even one that is just a number.
    stated = any(link.get("rel") == "alternate" for link in entry.get("links", []))
    link = web_link(entry.get("link"), base if stated else "")
    title = line(entry.get("title"))
    if "html" in entry.get("title_detail", {}).get("type", ""):
        title = shown(title) if _TAG.search(title) else line(html.unescape(title))
    if guid.startswith("tag:github.com,2008:Repository/"):
        title = github.release_title(link, title)
    texts = [*entry.get("content", []), entry.get("summary_detail") or {"value": entry.get("summary", "")}]
    text = max(texts, key=lambda text: len(text["value"]))
    body = _body(text, web_link(text.get("base"), base) or link or base)
    return _item(title, link, guid, body, _date(entry, _XML_DATES, calendar), names(entry.get("authors")))


def _body(text: dict[str, str], base: str) -> str:
    value = text["value"]
    if text.get("type") == "text/plain":
        return from_text(value)
    # RSS cannot say that a description is plain text, as YouTube's are, and as HTML it would lose its lines.
    return from_html(value, base) if _TAG.search(value) else from_text(html.unescape(value))


def _json_item(entry: dict[str, Any], base: str, calendar: Calendar) -> Posting:
    link = web_link(entry.get("url") or entry.get("external_url"), base)
    body = from_html(entry.get("content_html", ""), link or base)
    return _item(
        line(entry.get("title")),
        link,
        line(str(entry.get("id") or "")),
        body or from_text(entry.get("content_text") or entry.get("summary")),
        _date(entry, _JSON_DATES, calendar),
        names(entry.get("authors") or entry.get("author")),
    )


def _item(title: str, link: str, guid: str, body: str, published: datetime | None, authors: list[str]) -> Posting:
    if not (title or link or body):
        raise ValueError("an entry with nothing in it")
    return Posting(title=title, link=link, guid=guid, body=body, published=published, authors=authors)
