"""The addresses of the desk's pages."""

import re
from urllib.parse import quote, urlencode

from relaykb.schemas.claims import Evidence

_PAGES = {
    r"organized/knowledge/([^/]+)\.md": "/knowledge/{}",
    r"organized/paper_cards/(\d+)-[^/]*": "/cards/{}",
    r"organized/((?:briefs|coordination)/[^/]+)\.md": "/{}",
    r"organized/(queue)/[^/]+": "/{}",
    r"(inbox/.+)": "/notes/{}",
}


def to_file(path: str) -> str | None:
    """The page that shows a file of the knowledge base."""
    for pattern, page in _PAGES.items():
        if found := re.fullmatch(pattern, path):
            return page.format(quote(found[1]))
    return None


def to_quote(evidence: Evidence) -> str:
    query = urlencode({"revision": evidence.revision, "start": evidence.start, "end": evidence.end})
    return f"/notes/{quote(evidence.path)}?{query}#quote"


def to_topic(topic: str, page: str = "", **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return f"/knowledge/{quote(topic)}{page}" + (f"?{given}" if given else "")


def to_flag(flag_id: str) -> str:
    """Whether it is open or closed."""
    return f"/flags/{flag_id}"


def to_change(change_id: int) -> str:
    """Wherever it now is: waiting, or decided."""
    return f"/changes/{change_id}"


def to_entity(name: str) -> str:
    return f"/entity?{urlencode({'name': name})}"


def to_story(story_id: int) -> str:
    return f"/stories/{story_id}"
