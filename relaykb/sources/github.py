"""GitHub's releases, its search for repositories, and its trending page."""

import re
from typing import Any
from urllib.parse import urlsplit

from relaykb.schemas.sources import Posting
from relaykb.sources.dates import moment
from relaykb.sources.fields import each, line, names, signal, web_link
from relaykb.sources.markdown import from_markdown


def releases(entries: list[Any], place: str) -> list[Posting]:
    return [item for item in each(entries, _release, place) if item]


def search_results(entries: list[Any], place: str) -> list[Posting]:
    return each(entries, _search_result, place)


def trending(page: Any, place: str) -> list[Posting]:
    return each(page.xpath("//article[contains(@class, 'Box-row')][.//h2//a]"), _trending_row, place)


def release_title(link: str, name: str) -> str:
    """A version alone has no subject."""
    repository = "/".join(urlsplit(link).path.split("/")[1:3])
    return name if repository.lower() in name.lower() else f"{repository} {name}"


def _release(entry: dict[str, Any]) -> Posting | None:
    if entry.get("draft"):
        return None
    link, tag, name = web_link(entry["html_url"]), line(entry["tag_name"]), line(entry.get("name"))
    return Posting(
        title=release_title(link, name if tag.removeprefix("v") in name else line(f"{tag} {name}")),
        link=link,
        guid=link,
        body=from_markdown(entry.get("body") or "", link),
        published=moment(entry.get("published_at")),
        authors=names(entry.get("author"), "login"),
    )


def _search_result(entry: dict[str, Any]) -> Posting:
    return _repository(entry["full_name"], entry["html_url"], entry.get("description"), entry.get("stargazers_count"))


def _trending_row(row: Any) -> Posting:
    owner, name = urlsplit(row.xpath("string(.//h2//a/@href)")).path.strip("/").split("/")
    stars = re.fullmatch(r"\d+", line(row.xpath("string(.//a[contains(@href, '/stargazers')])")).replace(",", ""))
    link = f"https://github.com/{owner}/{name}"
    return _repository(f"{owner}/{name}", link, row.xpath("string(.//p)"), int(stars[0]) if stars else None)


def _repository(name: str, address: str, description: object, stars: object) -> Posting:
    link = web_link(address)
    return Posting(title=line(name), link=link, guid=link, body=line(description), signals=signal("stars", stars))
