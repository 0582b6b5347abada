"""Finds the work that each passage reports."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from urllib.parse import urlsplit

from relaykb.schemas.claims import Claim
from relaykb.text import lexicon
from relaykb.text.dates import front_matter
from relaykb.text.identifiers import PAPER_PREFIXES, find_identifiers
from relaykb.text.markup import IMAGE, plain
from relaykb.text.names import name_key
from relaykb.text.passages import Passage
from relaykb.text.patterns import any_of

GENERATED_MARK = "<!-- written by relaykb; not evidence -->"

SOURCE_LINE = re.compile(rf"\W{{0,4}}{any_of(lexicon.SOURCE_LABELS)} ?:", re.IGNORECASE)
_INBOX_PATH = re.compile(r"\binbox/\w+/")
_IMAGE = re.compile(rf"{IMAGE}|<img\s[^<>]{{0,2000}}>")
CODE_HOSTS = ("github.com", "gitlab.com", "huggingface.co")
_OUTLET_TRIMMINGS = re.compile(
    r"^the |\.[a-z]{2,4}$|(?: (?:news|agency|wire|online))+$|(?<=..)(?:新闻网|新闻|通讯社|社|网)$"
)


class Origins:
    """The origins of one note's passages."""

    def __init__(self, text: str, passages: Sequence[Passage]) -> None:
        self._declared = declared_origin(front_matter(text)[0])
        self._of_heading: dict[int, str] = {}
        self._of_source_line: dict[int, str] = {}
        self._in_item: dict[int, list[str]] = defaultdict(list)
        self._in_section: dict[int, set[str]] = defaultdict(set)
        for passage in passages:
            raw = text[passage.start : passage.end]
            if not (works := works_in(raw)):
                continue
            section = passage.sections[-1] if passage.sections else -1
            self._in_item[passage.item] += works
            if passage.kind == "heading":
                self._of_heading[passage.start] = works[0]
            elif SOURCE_LINE.match(plain(raw[:60])):
                self._of_source_line.setdefault(passage.item if passage.item < passage.start else section, works[0])
            elif passage.kind == "prose":
                self._in_section[section].update(works)

    def of(self, passage: Passage, quote: str) -> str | None:
        """None where the note itself is the origin."""
        own = set(works_in(quote))
        if len(own) == 1 and (passage.kind in ("row", "citation") or next(iter(own)).startswith(PAPER_PREFIXES)):
            return own.pop()
        section = passage.sections[-1] if passage.sections else -1
        for place in (passage.item, *reversed(passage.sections), section):
            if found := self._of_heading.get(place) or self._of_source_line.get(place):
                return found
        if self._declared:
            return self._declared
        for works in (own, set(self._in_item[passage.item])):
            if works:
                return next(iter(works)) if len(works) == 1 else None
        # One link in a list of bullets belongs to its own bullet.
        in_section = self._in_section[section]
        is_paragraph = passage.kind != "row" and not passage.in_list
        return next(iter(in_section)) if len(in_section) == 1 and is_paragraph else None


def declared_origin(fields: dict[str, str]) -> str | None:
    declared = works_in(" ".join(fields.get(key, "") for key in ("arxiv", "doi", "url", "link", "source")))
    return declared[0] if declared else None


def is_fetched(fields: dict[str, str]) -> bool:
    return "fetched" in fields and "via" in fields


def works_in(text: str) -> list[str]:
    return [found.value for found in find_identifiers(_IMAGE.sub(" ", text)) if found.scheme != "cve"]


def is_relay_brief(text: str) -> bool:
    """Whether the note was written from other notes, as its references to inboxes show."""
    return len(_INBOX_PATH.findall(text)) >= 2


def is_first_hand(origin: str, subject: str) -> bool:
    """Whether the origin is a paper, or a site or repository that bears the subject's name."""
    if origin.startswith(PAPER_PREFIXES):
        return True
    if not origin.startswith("https://"):
        return False
    parts = urlsplit(origin)
    labels = parts.path.split("/")[1:3] if parts.netloc in CODE_HOSTS else parts.netloc.split(".")[:-1]
    family = name_key(re.split(r"[\s/_-]|\d", subject)[0])
    names = {name_key(subject), family if len(family) > 2 else ""} - {""}
    return any(name_key(part) in names for label in labels for part in (label, *label.split("-")))


def voices(claims: Iterable[Claim]) -> dict[str, str]:
    """For each origin, the first of those that are one with it: the reprints of an outlet, and its own article.

    It takes the claims together, since only another claim's credit shows that a site is an outlet's.
    """
    cited = dict.fromkeys((claim.origin, claim.credit) for claim in claims if claim.origin)
    first = {origin: origin for origin, _ in cited}
    credited = [(origin, credit) for origin, credit in cited if credit and not _is_a_work(origin)]
    for outlet in {credit for _, credit in credited}:
        joined = {first[origin] for origin, credit in credited if _are_one_outlet(outlet, credit)}
        joined |= {first[origin] for origin, _ in cited if _is_site_of(outlet, origin)}
        leader = next(voice for voice in first.values() if voice in joined)
        first = {origin: leader if voice in joined else voice for origin, voice in first.items()}
    return first


def outlet_key(name: str) -> str:
    """Equal for The Tarn Post, Tarn Post News and tarnpost.com."""
    return name_key(_OUTLET_TRIMMINGS.sub("", name.casefold()))


def _is_a_work(origin: str) -> bool:
    """A paper or a repository is nobody's reprint, whoever brought word of it."""
    return origin.startswith((*PAPER_PREFIXES, *(f"https://{host}/" for host in CODE_HOSTS)))


def _spellings(outlet: str) -> set[str]:
    """Its name whole, trimmed, and as initials."""
    words = re.findall(r"[a-z]+", outlet.lower().removeprefix("the "))
    initials = "".join(word[0] for word in words) if len(words) > 1 else ""
    return {name_key(outlet), outlet_key(outlet), initials} - {""}


def _are_one_outlet(a: str, b: str) -> bool:
    return outlet_key(a) in _spellings(b) or outlet_key(b) in _spellings(a)


def _is_site_of(outlet: str, origin: str) -> bool:
    labels = urlsplit(origin).netloc.split(".")[:-1] if origin.startswith("https://") else []
    keys = {name_key(label) for label in labels}
    keys |= {key.removeprefix("the").removesuffix("news") for key in keys}
    return bool(keys & _spellings(outlet))
