"""arXiv's API and its RSS feeds."""

import html
import re
from collections.abc import Callable
from datetime import datetime
from itertools import count
from typing import Any

import httpx

from relaykb.schemas.sources import Harvest, Posting, SourceError
from relaykb.sources import feeds
from relaykb.sources.dates import moment
from relaykb.sources.fields import each, line, names, paper_id
from relaykb.sources.web import Fetched, StatusError
from relaykb.text.identifiers import link_to

MAX_PAGES = 20
EMPTY_PAGE_RETRIES = 3

Get = Callable[[str], Fetched]

_PREAMBLE = re.compile(r"^arXiv:\S+ Announce Type: (?P<type>\S+) (?:Abstract: ?)?")
_DATED_BY = {"submittedDate": "published", "lastUpdatedDate": "updated"}


class QueryError(SourceError):
    """arXiv cannot make sense of the query."""


def is_arxiv(feed: Any) -> bool:
    """By the feed's own marks: a blog that links to a paper does not give its abstract."""
    marks = [feed.feed.get("id", ""), feed.feed.get("link", ""), *feed.get("namespaces", {}).values()]
    return any(re.match(r"https?://(?:\w+\.)?arxiv\.org(?:/|$)", mark or "") for mark in marks)


def papers(get: Get, url: str, feed: Any, place: str, since: datetime | None = None) -> Harvest:
    """Those of `feed`, which `url` gave, and of the pages after it as far back as `since`."""
    query = httpx.URL(url)
    dated_by = _DATED_BY.get(query.params.get("sortBy")) if query.params.get("sortOrder") != "ascending" else None
    start, total = _number(query.params.get("start")), _number(feed.feed.get("opensearch_totalresults"))
    page = _filled(get, url, feed) if start < total else _checked(feed)
    entries = list(page)
    for number in count(1):
        start += len(page)
        oldest = _date(page[-1], dated_by) if page and dated_by else None
        if not (since and oldest and oldest > since and start < total):
            break
        if number == MAX_PAGES:
            return Harvest(items=each(entries, _paper, place), is_cut_short=True)
        url = str(query.copy_set_param("start", start))
        page = _filled(get, url, feeds.parse(get(url)))
        # A server that ignores `start` sends the same page again.
        if {entry.get("id") for entry in page} <= {entry.get("id") for entry in entries}:
            break
        entries += page
    return Harvest(items=each(entries, _paper, place))


def explain(error: StatusError) -> None:
    """Raises arXiv's own account of a bad query, where the refusal holds one."""
    if error.reply.status == 400 and b"arxiv.org/api/errors" in error.reply.body:
        _checked(feeds.parse(error.reply))


def paper_item(identifier: object, **fields: Any) -> Posting:
    if not (paper := paper_id(identifier)):
        raise ValueError("an entry that names no paper")
    return Posting(paper=paper, guid=paper, link=link_to(paper) or "", **fields)


def _filled(get: Get, url: str, feed: Any) -> list[Any]:
    """Under load, arXiv sends an empty page where it has results."""
    for _ in range(EMPTY_PAGE_RETRIES):
        if feed.entries:
            break
        feed = feeds.parse(get(url))
    if not feed.entries:
        raise SourceError(f"arXiv sent an empty page before the end of its results, {EMPTY_PAGE_RETRIES + 1} times.")
    return _checked(feed)


def _checked(feed: Any) -> list[Any]:
    for entry in feed.entries:
        if "arxiv.org/api/errors" in entry.get("id", ""):
            raise QueryError(f"arXiv refused the query: {line(entry.get('summary'))[:200]}.")
    return list(feed.entries)


def _paper(entry: Any) -> Posting:
    authors, summary = names(entry.get("authors")), line(html.unescape(entry.get("summary", "")))
    preamble = _PREAMBLE.match(summary)
    is_replaced = line(entry.get("arxiv_announce_type") or (preamble and preamble["type"])).startswith("replace")
    return paper_item(
        paper_id(entry.get("id", "").removeprefix("oai:").replace("arXiv.org:", "arXiv:")) or entry.get("link"),
        title=line(entry["title"]),
        body=_PREAMBLE.sub("", summary),
        # The date of a replacement is not that of the paper.
        published=None if is_replaced else _date(entry, "published"),
        is_reissued=is_replaced,
        # RSS has all of them in one field.
        authors=authors[0].split(", ") if len(authors) == 1 else authors,
    )


def _date(entry: Any, name: str) -> datetime | None:
    return moment(dict.get(entry, name) or dict.get(entry, "updated"))


def _number(value: object) -> int:
    return int(written) if re.fullmatch(r"\d{1,9}", written := line(value)) else 0
