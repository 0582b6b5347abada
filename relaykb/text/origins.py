"""The works that a note cites, and which of them speak with one voice."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from urllib.parse import urlsplit

from relaykb.schemas.claims import Claim, Note
from relaykb.text import lexicon
from relaykb.text.dates import front_matter
from relaykb.text.identifiers import PAPER_PREFIXES, find_identifiers, page_of
from relaykb.text.markup import IMAGE, plain
from relaykb.text.names import name_key
from relaykb.text.patterns import any_of

GENERATED_MARK = "<!-- written by relaykb; not evidence -->"

SOURCE_LINE = re.compile(rf"\W{{0,4}}{any_of(lexicon.SOURCE_LABELS)} ?:", re.IGNORECASE)
_INBOX_PATH = re.compile(r"\binbox/\w+/")
_IMAGE = re.compile(rf"{IMAGE}|<img\s[^<>]{{0,2000}}>")
CODE_HOSTS = ("github.com", "gitlab.com", "huggingface.co")
_OUTLET_TRIMMINGS = re.compile(
    r"^the |\.[a-z]{2,4}$|(?: (?:news|agency|wire|online))+$|(?<=..)(?:新闻网|新闻|通讯社|社|网)$"
)


def declared_origin(fields: dict[str, str]) -> str | None:
    declared = works_in(" ".join(fields.get(key, "") for key in ("arxiv", "doi", "url", "link", "source")))
    return declared[0] if declared else None


def is_fetched(fields: dict[str, str]) -> bool:
    return "fetched" in fields and "via" in fields


def works_in(text: str) -> list[str]:
    return [page_of(found.value) for found in find_identifiers(_IMAGE.sub(" ", text)) if found.scheme != "cve"]


def own_origin(note: Note) -> str | None:
    """Its address, or else itself. One that was written from other notes, as its inbox paths show, is nobody's word."""
    return declared_origin(front_matter(note.text)[0]) or (None if _is_relayed(note.text) else f"note:{note.path}")


@lru_cache(8)
def _is_relayed(text: str) -> bool:
    """Remembered, since each claim of a long note asks."""
    return len(_INBOX_PATH.findall(text)) >= 2


def independent_origins(claims: Sequence[Claim]) -> list[str]:
    """Five agents that cite one post, or paste one sentence, are one origin. So are an outlet's reprints."""
    origins: dict[str, None] = {}
    quoted: set[str] = set()
    voice = voices(claims)
    for claim in claims:
        wording = plain(claim.evidence.quote).casefold()
        if claim.origin and wording not in quoted:
            origins[voice[claim.origin]] = None
        quoted.add(wording)
    return list(origins)


def is_own_word(origin: str, subject: str) -> bool:
    """Whether its address alone shows it first-hand: a paper, or a site or repository with the subject's name."""
    parts = urlsplit(origin if origin.startswith("https://") else "")
    labels = parts.path.split("/")[1:3] if parts.netloc in CODE_HOSTS else parts.netloc.split(".")[:-1]
    family = name_key(re.split(r"[\s/_-]|\d", subject)[0])
    names = {name_key(subject), family if len(family) > 2 else ""} - {""}
    is_named = any(name_key(part) in names for label in labels for part in (label, *label.split("-")))
    return is_named or origin.startswith(PAPER_PREFIXES)


def voices(claims: Iterable[Claim]) -> dict[str, str]:
    """For each origin, the first of those that are one with it: a page's addresses, an outlet's article and reprints.

    It takes the claims together, since only another claim's credit shows that a site is an outlet's.
    """
    cited = dict.fromkeys((claim.origin, claim.credit) for claim in claims if claim.origin)
    first: dict[str, str] = {}
    for origin, _ in cited:
        first[origin] = first.setdefault(page_of(origin), origin)
    credited = [
        (origin, credit or "") for origin, credit in cited if outlet_key(credit or "") and not _is_a_work(origin)
    ]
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
