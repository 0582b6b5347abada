"""Single values out of what a server sent, which may be missing or of any type."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

from relaykb.schemas.sources import SourceError
from relaykb.text.identifiers import find_identifiers

T = TypeVar("T")

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_MALFORMED = (LookupError, TypeError, ValueError, AttributeError, RecursionError)


def printable(value: object) -> str:
    return _UNPRINTABLE.sub("", re.sub(r"\r\n?", "\n", value)) if isinstance(value, str) else ""


def line(value: object) -> str:
    return " ".join(printable(value).split())


def web_link(value: object, base: str = "") -> str:
    """An absolute http or https address, or nothing."""
    with suppress(ValueError):
        parts = urlsplit(link := urljoin(base, line(value)))
        if line(value) and parts.scheme in ("http", "https") and parts.hostname:
            return link.replace(" ", "%20")
    return ""


def names(people: object, key: str = "name") -> list[str]:
    listed = people if isinstance(people, list) else [people]
    return [name for one in listed if (name := line(one.get(key) if isinstance(one, dict) else one))]


def signal(name: str, value: object) -> dict[str, int]:
    return {name: value} if type(value) is int and 0 <= value < 2**63 else {}


def paper_id(value: object) -> str | None:
    """The canonical arXiv ID or DOI in an identifier or an address."""
    found = find_identifiers(line(value))
    return found[0].value if found and found[0].scheme in ("arxiv", "doi") else None


def each(entries: Iterable[Any], read: Callable[[Any], T], place: str) -> list[T]:
    """Skips a malformed entry. Where all are, the format has changed, and that must not pass for a quiet day."""
    entries, found = list(entries), []
    for entry in entries:
        with suppress(*_MALFORMED):
            found.append(read(entry))
    if entries and not found:
        raise SourceError(f"None of the entries of {place} could be read.")
    return found


def json_in(body: bytes, place: str) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise SourceError(f"{place} did not send valid JSON.") from None
