"""The approved files and their weekly pages as a static site, with an Atom feed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import quote
from uuid import NAMESPACE_URL, uuid5

from relaykb.recall.weeks import Weeks
from relaykb.render.week import WeekWords, render_week, title_of
from relaykb.schemas.errors import UsageError
from relaykb.schemas.knowledge import Edition
from relaykb.schemas.week import Week
from relaykb.store import versions
from relaykb.store.base import KnowledgeBase
from relaykb.views.html import Article, article, from_template
from relaykb.views.weeks import page_name

IN_THE_FEED = 50


@dataclass(frozen=True)
class _File:
    path: str
    title: str
    edition: Edition
    article: Article


@dataclass(frozen=True)
class _WeekPage:
    path: str
    topic_title: str
    week: Week
    article: Article

    @property
    def id(self) -> str:
        """The same wherever the site is put, and unlike that of any other base."""
        return uuid5(NAMESPACE_URL, f"{self.week.document.editions[0].at.timestamp()}/{self.path}").urn

    @property
    def updated(self) -> datetime:
        return max(edition.at for edition in self.week.editions)


def site_pages(kb: KnowledgeBase, topics: Sequence[str], now: datetime, url: str = "") -> dict[str, str]:
    """By their paths in the site. `url` is where it will be served, and ends in a slash."""
    words, zone = WeekWords(kb.settings), kb.settings.timezone
    files: list[_File] = []
    weeks: list[_WeekPage] = []
    with kb.db.read() as session:
        paths = {topic: f"knowledge/{topic}.html" for topic in topics if versions.latest(session, topic)}
        if not paths:
            raise UsageError("No knowledge file has a version yet, so there is nothing to publish.")
        links = {f"organized/knowledge/{topic}.md": f"../{quote(path)}" for topic, path in paths.items()}
        for topic, path in paths.items():
            history, title = Weeks(session, topic, zone), title_of(topic, kb.settings)
            text = article(versions.markdown(session, topic) or "", words, links)
            files.append(_File(path, title, history.document.editions[-1], text))
            for week in history.up_to(now.astimezone(zone).date()):
                if not week.is_quiet:
                    text = article(render_week([week], kb.settings), words, links)
                    weeks.append(_WeekPage(f"weeks/{page_name(week)}.html", title, week, text))
        born = min(versions.document(session, topic).editions[0].at for topic in paths)

    def page(title: str, text: Article, *, has_contents: bool = False) -> str:
        return from_template("site.html", words, title=title, article=text, root="../", has_contents=has_contents)

    # The index and the feed come last, so that they never lead to a page that is not written yet.
    return {
        **{one.path: page(one.article.title or one.title, one.article, has_contents=True) for one in files},
        **{one.path: page(one.article.title, one.article) for one in weeks},
        "index.html": from_template("index.html", words, title=words("site"), root="", files=files, weeks=weeks),
        "feed.xml": from_template(
            "feed.xml",
            words,
            id=uuid5(NAMESPACE_URL, str(born.timestamp())).urn,
            title=f"{words('week')} · {words.list(one.title for one in files)}",
            updated=max(one.edition.at for one in files),
            url=url,
            weeks=sorted(weeks, key=lambda one: one.updated, reverse=True)[:IN_THE_FEED],
        ),
    }
