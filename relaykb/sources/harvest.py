"""All that a source holds. Its kind is told from its content, so mirrors and bridges need no setting."""

import re
from datetime import datetime
from functools import partial
from typing import Any

from relaykb.schemas.settings import Source
from relaykb.schemas.sources import Harvest, Posting, SourceError, Validators
from relaykb.sources import arxiv, feeds, github, hacker_news, huggingface
from relaykb.sources.dates import Calendar
from relaykb.sources.fields import json_in, web_link
from relaykb.sources.markdown import html_tree
from relaykb.sources.web import Fetched, StatusError, Web

_JSON = re.compile(rb"(?:\xef\xbb\xbf)?\s*[\[{]")
_ROOT = re.compile(rb"<(?:(?P<html>!doctype html|html|head|body|script|meta)|rss|feed|rdf:rdf|opml)\b", re.IGNORECASE)
_ADVERTISED = (
    "//link[contains(@rel, 'alternate')]"
    "[contains(@type, 'rss') or contains(@type, 'atom') or contains(@type, 'feed+json')]/@href"
)


def harvest(web: Web, source: Source, validators: Validators, since: datetime, now: datetime) -> Harvest:
    """`since` says how far back to page. It leaves nothing out of a page that was read."""
    get = partial(web.get, allow_private=source.allow_private, source=source)
    try:
        reply = get(source.url, validators=validators)
    except StatusError as error:
        arxiv.explain(error)
        raise
    if reply.status == 304:
        return Harvest(validators=validators)
    if _JSON.match(reply.body):
        found = _from_json(reply, get, Calendar(since, now))
    elif (root := _ROOT.search(reply.body)) and root["html"]:
        found = Harvest(items=_from_html(reply))
    else:
        found = _from_xml(reply, get, source.url, Calendar(since, now))
    # With the validators of a damaged reply, the server would never send the rest.
    return found if found.damage else found.model_copy(update={"validators": reply.validators})


def _from_xml(reply: Fetched, get: arxiv.Get, url: str, calendar: Calendar) -> Harvest:
    try:
        feed = feeds.parse(reply)
    except feeds.CutShort as cut:
        if arxiv.is_arxiv(cut.feed):
            raise
        items = feeds.xml_items(cut.feed, reply, calendar)
        return Harvest(items=items, damage=f"{cut} The entries before the cut were kept.")
    if arxiv.is_arxiv(feed):
        return arxiv.papers(get, url, feed, reply.place, calendar.since)
    return Harvest(items=feeds.xml_items(feed, reply, calendar))


def _from_json(reply: Fetched, get: arxiv.Get, calendar: Calendar) -> Harvest:
    match json_in(reply.body, reply.place):
        case {"version": str(version), "items": list(entries)} if "jsonfeed.org" in version:
            return Harvest(items=feeds.json_items(entries, reply, calendar))
        case {"total_count": _, "items": [], "incomplete_results": True}:
            raise SourceError(f"The search at {reply.place} ran out of time before it found anything.")
        case {"total_count": _, "items": list(entries)}:
            return Harvest(items=github.search_results(entries, reply.place))
        case {"nbHits": _, "hits": list()}:
            return hacker_news.stories(get, reply, calendar.since)
        case list(entries) if _have(entries, "paper"):
            return Harvest(items=huggingface.daily_papers(entries, reply.place))
        case list(entries) if _have(entries, "tag_name") or not entries:
            return Harvest(items=github.releases(entries, reply.place))
    raise SourceError(
        f"{reply.place} sent JSON that is not a JSON Feed, daily papers, releases or a GitHub or Hacker News search."
    )


def _have(entries: list[Any], key: str) -> bool:
    return any(isinstance(entry, dict) and key in entry for entry in entries)


def _from_html(reply: Fetched) -> list[Posting]:
    page = html_tree(reply.body, reply.place)
    if repositories := github.trending(page, reply.place):
        return repositories
    # An address that is resolved against the page's must not inherit its query.
    links = (web_link(href, reply.url.partition("?")[0]) for href in page.xpath(_ADVERTISED))
    feed = next(filter(None, links), None)
    advice = f"It names a feed at {feed}" if feed else "It may be a login or a captcha, or the feed has moved."
    raise SourceError(f"{reply.place} is an HTML page, not a feed. {advice}")
