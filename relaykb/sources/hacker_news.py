"""Hacker News, through Algolia's search, which gives a page of stories with their points in one request."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import httpx

from relaykb.schemas.sources import Harvest, Posting, SourceError
from relaykb.sources.dates import moment
from relaykb.sources.fields import each, json_in, line, signal, web_link
from relaykb.sources.markdown import from_html
from relaykb.sources.web import Fetched

MAX_PAGES = 20

_DISCUSSION = "https://news.ycombinator.com/item?id="


def stories(get: Callable[[str], Fetched], reply: Fetched, since: datetime) -> Harvest:
    """Those of `reply`, and of the pages after it up to one that has nothing as late as `since`."""
    found: dict[str, Posting] = {}
    for number in range(1, MAX_PAGES + 1):
        hits, following = _page(reply)
        # Hits move down between two requests, and a server that ignores `page` sends the same ones again.
        fresh = {story.guid: story for story in each(hits, _story, reply.place) if story.guid not in found}
        found |= fresh
        if not (following and any(story.published and story.published > since for story in fresh.values())):
            return Harvest(items=list(found.values()))
        if number < MAX_PAGES:
            reply = get(str(httpx.URL(reply.url).copy_set_param("page", following)))
    return Harvest(items=list(found.values()), is_cut_short=True)


def _page(reply: Fetched) -> tuple[list[Any], int | None]:
    """Its hits, and the number of the next page if there is one."""
    match json_in(reply.body, reply.place):
        case {"hits": list(hits), "page": int(page), "nbPages": int(pages)} if page + 1 < pages:
            return hits, page + 1
        case {"hits": list(hits)}:
            return hits, None
    raise SourceError(f"None of the entries of {reply.place} could be read.")


def _story(hit: dict[str, Any]) -> Posting:
    if not (title := line(hit["title"])):
        raise ValueError("a comment, and not a story")
    discussion = f"{_DISCUSSION}{int(hit['objectID'])}"
    # It has no authors: whoever submits a link has seldom written the page.
    return Posting(
        title=title,
        link=web_link(hit.get("url")) or discussion,
        guid=discussion,
        body=from_html(hit.get("story_text") or "", discussion),
        published=moment(hit.get("created_at")),
        signals=signal("points", hit.get("points")),
    )


def is_discussion(link: str) -> bool:
    return link.startswith(_DISCUSSION)
