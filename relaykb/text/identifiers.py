"""arXiv IDs, DOIs, CVEs, repositories and URLs, each in one canonical spelling."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from relaykb.text.addresses import behind
from relaykb.text.markup import URL

Scheme = Literal["arxiv", "doi", "cve", "repo", "url"]
PAPER_PREFIXES = ("arXiv:", "doi:")


@dataclass(frozen=True)
class Identifier:
    scheme: Scheme
    value: str
    """`arXiv:2609.27980`, `doi:10.1000/x`, `CVE-2026-1234`, or a canonical URL."""
    start: int
    end: int


_NEW_ARXIV = r"\d\d(?:0[1-9]|1[0-2])\.\d{4,5}"
_OLD_ARXIV = r"[a-z]{2,8}(?:-[a-z]{2,4})?(?:\.[A-Z]{2})?/\d\d(?:0[1-9]|1[0-2])\d{3}"
_ARXIV = rf"(?P<arxiv>{_NEW_ARXIV}|{_OLD_ARXIV})(?:v\d+)?"
_DOI = r"(?P<doi>10\.\d{4,9}/(?:[-._;/:A-Za-z0-9]|\(\w{1,20}\)){1,200})"
_IDENTIFIER = re.compile(
    rf"(?P<url>{URL})|(?<![A-Za-z0-9./-])(?:"
    rf"(?P<bare_url>(?:arxiv\.org|github\.com|huggingface\.co|doi\.org)/[-\w./%]+)"
    rf"|(?i:doi[:： ]{{0,2}})?{_DOI}"
    rf"|(?P<cve>(?i:cve)-\d{{4}}-\d{{4,7}})"
    rf"|(?P<named>(?i:arxiv)[:： ]{{0,2}})?(?<![$¥€£]){_ARXIV}(?![\d%]))",
    re.ASCII,
)
_PAPER_URL = re.compile(rf"(?:(?:export\.)?arxiv\.org/(?:abs|pdf|html)|huggingface\.co/papers)/{_ARXIV}")
_DOI_URL = re.compile(rf"(?:dx\.)?doi\.org/{_DOI}")
_REPO_URL = re.compile(
    r"(?:github\.com|gitlab\.com|huggingface\.co(?:/datasets)?)"
    r"/(?!(?:blog|docs|topics|orgs|spaces|collections|trending)/)[\w.-]+/[\w.-]+"
)
_WIDE_NUMBER = re.compile(r"(?<![A-Za-z0-9/０-９])[０-９]+(?:[．／－][０-９]+)*")
_TRACKING = re.compile(r"utm_.*|fbclid|gclid|spm|ref|ref_src|mc_[ce]id")
"""The items seen in feeds are known by hashes of this spelling, so further trackers belong in `addresses`."""
_MOST_WRAPPINGS = 8


def find_identifiers(text: str) -> list[Identifier]:
    found = []
    narrow = _WIDE_NUMBER.sub(lambda number: unicodedata.normalize("NFKC", number[0]), text)
    for match in _IDENTIFIER.finditer(narrow):
        written = match[0].rstrip(".;:!?*_")
        if known := _canonical(match, written):
            found.append(Identifier(*known, match.start(), match.start() + len(written)))
    return found


def link_to(identifier: str) -> str | None:
    """Where a reader can open what a canonical identifier names."""
    for prefix, base in (
        ("arXiv:", "https://arxiv.org/abs/"),
        ("doi:", "https://doi.org/"),
        ("CVE-", "https://www.cve.org/CVERecord?id=CVE-"),
    ):
        if identifier.startswith(prefix):
            return base + identifier.removeprefix(prefix)
    return identifier if identifier.startswith(("https://", "http://")) else None


def page_of(identifier: str) -> str:
    """The same for every address of one page. Origins that earlier releases have stored must pass through it too."""
    for _ in range(_MOST_WRAPPINGS):
        if not identifier.startswith("https://") or _REPO_URL.match(identifier.removeprefix("https://")):
            break
        nearer = _url(behind(identifier))
        if not nearer or nearer[1] == identifier:
            break
        identifier = nearer[1]
    return identifier


def _canonical(match: re.Match[str], written: str) -> tuple[Scheme, str] | None:
    if match["cve"]:
        return "cve", written.upper()
    if match["doi"]:
        return _doi(match["doi"])
    if match["arxiv"]:
        # Four decimals are more often a measurement than an ID from before 2015.
        return _arxiv(match["arxiv"]) if match["named"] or not re.search(r"\.\d{4}$", match["arxiv"]) else None
    return _url(written if match["url"] else f"https://{written}")


def _arxiv(number: str) -> tuple[Scheme, str]:
    return "arxiv", "arXiv:" + re.sub(r"\.[A-Z]{2}/", "/", number)


def _doi(doi: str) -> tuple[Scheme, str]:
    doi = doi.rstrip(".;:").lower()
    paper = re.fullmatch(rf"10\.48550/arxiv\.{_ARXIV}", doi)
    return _arxiv(paper["arxiv"]) if paper else ("doi", f"doi:{doi}")


def _url(url: str) -> tuple[Scheme, str] | None:
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    place = parts.netloc.rpartition("@")[2].lower().removeprefix("www.") + parts.path.rstrip("/")
    if paper := _PAPER_URL.match(place):
        return _arxiv(paper["arxiv"])
    if doi := _DOI_URL.match(unquote(place)):
        return _doi(doi["doi"])
    if _REPO_URL.fullmatch(place):
        return "repo", "https://" + place.removesuffix(".git").lower()
    route = f"#{parts.fragment}" if parts.fragment.startswith(("/", "!")) else ""
    query = sorted((k, v) for k, v in parse_qsl(parts.query, keep_blank_values=True) if not _TRACKING.fullmatch(k))
    return "url", f"https://{place}" + (f"?{urlencode(query)}" if query else "") + route
