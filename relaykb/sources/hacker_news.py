"""Hacker News, through Algolia's search, which gives a page of stories with their points in one request."""

from typing import Any

from relaykb.schemas.sources import Posting
from relaykb.sources.fields import each, line, moment, signal, web_link
from relaykb.sources.markdown import from_html

_DISCUSSION = "https://news.ycombinator.com/item?id="


def stories(hits: list[Any], place: str) -> list[Posting]:
    return each(hits, _story, place)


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
