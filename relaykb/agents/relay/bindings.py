"""Binds an identifier to the title that stands next to it."""

import re
from collections.abc import Iterator

from relaykb.text.identifiers import Identifier, find_identifiers
from relaykb.text.markup import links, plain
from relaykb.text.names import find_names
from relaykb.text.patterns import HAN

_REACH = 200
_BREAK = re.compile(r"[·|;。,，、①-⑳→=]|\. | [-—+/] |——|\)|\n")
_LATIN_TAIL = re.compile(rf"[^{HAN}]*$")
_QUOTED = re.compile(r"[《“\"](?P<title>[^《》“”\"]{3,160})[》”\"]\W{0,3}$")
_AFTER = re.compile(rf"[\])]?\s?[(（:：—-]?\s?(?P<title>[A-Z][^{HAN}·|;,，。()（）+/\n]{{1,160}})")
_NUMBERING = re.compile(r"^[\W\d_]*(?:[a-z_]+ )*(?:[\d-]+ )?(?=[A-Z])")


def find_bindings(raw: str) -> Iterator[tuple[str, str, int, int]]:
    """Each title, its canonical identifier, and the offsets in `raw` of the words that show both."""
    linked = {link.start("url"): link for link in links(raw)}
    identifiers = [found for found in find_identifiers(raw) if found.scheme in ("arxiv", "doi", "cve")]
    bound: set[str] = set()
    floor = 0
    for identifier in identifiers:
        link = linked.get(identifier.start)
        label = plain(link["label"]) if link else ""
        if identifier.value in bound:
            pass
        elif link and len(label) > 8 and not find_identifiers(label):
            bound.add(identifier.value)
            yield label, identifier.value, link.start(), link.end()
        elif beside := _title_beside(raw, identifier, max(floor, identifier.start - _REACH), link):
            bound.add(identifier.value)
            yield beside[0], identifier.value, beside[1], beside[2]
            floor = beside[2]
        floor = max(floor, identifier.end)


def _title_beside(
    raw: str, identifier: Identifier, floor: int, link: re.Match[str] | None
) -> tuple[str, int, int] | None:
    start, end = link.span() if link else (identifier.start, identifier.end)
    before = raw[floor:start].rstrip(" ([（,，:：")
    if quoted := _QUOTED.search(before):
        return plain(quoted["title"]), floor + quoted.start(), end
    tail = _LATIN_TAIL.search(_BREAK.split(before)[-1])
    words = tail[0] if tail else ""
    if title := _as_title(words, at_end=True):
        return title, floor + len(before) - len(words.lstrip()), end
    after = _AFTER.match(raw, end)
    if after and (title := _as_title(after["title"], at_end=False)):
        return title, start, after.end()
    return None


def _as_title(words: str, *, at_end: bool) -> str | None:
    """All the words where they read as a title; else the name that touches the identifier."""
    text = _NUMBERING.sub("", plain(words) if at_end else re.split(r"—|\w+_\w", plain(words))[0]).strip(" .:([-—")
    names = find_names(text)
    if not names or find_identifiers(text):
        return None
    long_words = re.findall(r"[A-Za-z][\w-]{4,}", text)
    if len(long_words) > 1 and text[0].isupper() and sum(word.islower() for word in long_words) * 3 <= len(long_words):
        return text
    name = names[-1] if at_end else names[0]
    touches = name.end == len(text) if at_end else name.start == 0
    return name.text if touches and not name.text.islower() else None
