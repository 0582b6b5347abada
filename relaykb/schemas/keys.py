"""Keeps the key that a private feed has in its address out of what is shown.

Nothing marks a key. So where relaykb names a source, it hides every part of the path that is not plain words. In what a
feed has written it hides only what is clearly a key, since a link with a part missing leads nowhere.
"""

import re
from collections.abc import Iterable
from itertools import filterfalse
from urllib.parse import quote, unquote, urlsplit

from relaykb.schemas.claims import digest

_OPEN_HOSTS = ("github.com", "api.github.com", "huggingface.co", "www.youtube.com")
"""Their addresses hold public names, and a key only where it is named as one."""
_ENDING = re.compile(r"\.(?:xml|rss|atom|json|php|html)$")
_TOO_SHORT_FOR_A_KEY = 5
_WORD = re.compile(r"(?!.*[^aeiouy]{5})[A-Za-z][a-z]{0,13}\d?|[\u4e00-\u9fff]+|20\d\d|\d\d?")
_CHANGE_OF_KIND = re.compile(r"(?=[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z])")
_PLACE = re.compile(r"(?<!\S)(?:localhost|[A-Za-z\d-]+(?:\.[A-Za-z\d-]+)+)(?::\d+)?/\S*[^\s.]")
_NAMED_KEY = re.compile(r"(?:key|token|secret|auth|pass|password|sig|signature|code)=([^&;]{8,})", re.IGNORECASE)


def place_of(url: str) -> str:
    """Its host and path."""
    return "".join(urlsplit(url)[1:3]).rstrip("/")


def keys_in(url: str) -> list[str]:
    """What is named as a key, or looks random."""
    parts = urlsplit(url)
    values = [] if parts.netloc in _OPEN_HOSTS else [pair.split("=", 1)[-1] for pair in re.split("[&;]", parts.query)]
    words = (word for part in (*parts.netloc.split(".")[:-2], *_path(url), *values) for word in part.split("."))
    return _NAMED_KEY.findall(parts.query) + [word for word in words if _looks_random(word)]


def without_keys(text: str, url: str) -> str:
    return _hidden(text, keys_in(url), "{}")


def shown_url(url: str) -> str:
    return without_keys(url, url)


def without_private_parts(text: str, url: str) -> str:
    """It takes out every part of the address that could be a key."""
    return without_keys(_hidden(text, filterfalse(_is_plain, _path(url)), r"(?<=/){}(?![\w-])"), url)


def label_of(place: str) -> str:
    return without_private_parts(place, f"//{place}")


def in_a_message(message: str, url: str) -> str:
    """It may also name the place to which the address redirects."""
    return with_labels(without_private_parts(message, url))


def with_labels(text: str) -> str:
    """In place of each host and path."""
    return _PLACE.sub(lambda place: label_of(place[0]), text)


def _path(url: str) -> list[str]:
    parts = urlsplit(url)
    return [] if parts.netloc in _OPEN_HOSTS else parts.path.split("/")


def _is_plain(part: str) -> bool:
    name = _ENDING.sub("", unquote(part)).removeprefix("@")
    return len(name) <= _TOO_SHORT_FOR_A_KEY or all(map(_WORD.fullmatch, re.split("[-_.]", name)))


def _looks_random(word: str) -> bool:
    if not re.fullmatch(r"(?!xn--)(?:[\w=~-]|%2[BF]|%3D){12,}", word, re.ASCII | re.IGNORECASE):
        return False
    return len(_CHANGE_OF_KIND.findall(word)) >= 4 or bool(re.search(r"[A-Za-z\d]{20}", word))


def _hidden(text: str, parts: Iterable[str], pattern: str) -> str:
    """Each gives way to a short hash, so that two feeds of one site keep two names."""
    for part in sorted(parts, key=len, reverse=True):
        spellings = "|".join(map(re.escape, (part, unquote(part), quote(unquote(part), safe=""))))
        text = re.sub(pattern.format(f"(?:{spellings})"), f"…{digest(part)[:4]}", text)
    return text
