"""Hugging Face's daily papers."""

from typing import Any

from relaykb.schemas.sources import Posting
from relaykb.sources.arxiv import paper_item
from relaykb.sources.dates import moment
from relaykb.sources.fields import each, line, names, signal


def daily_papers(entries: list[Any], place: str) -> list[Posting]:
    return each(entries, _daily_paper, place)


def _daily_paper(entry: dict[str, Any]) -> Posting:
    paper = entry | entry["paper"]
    return paper_item(
        f"arXiv:{paper['id']}",
        title=line(paper["title"]),
        body=line(paper.get("summary")),
        # A paper is news on the day that it is featured, which may be weeks after it came out.
        published=moment(paper.get("submittedOnDailyAt")) or moment(paper.get("publishedAt")),
        authors=names(paper.get("authors")),
        signals=signal("upvotes", paper.get("upvotes")),
    )
