"""What arXiv, OpenAlex and Semantic Scholar know of papers."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import httpx

from relaykb.schemas.settings import Catalogue
from relaykb.schemas.sources import Paper, Posting, SourceError
from relaykb.sources import arxiv, feeds
from relaykb.sources.dates import moment
from relaykb.sources.fields import each, json_in, line, names, paper_id, signal
from relaykb.sources.markdown import from_html, html_tree
from relaykb.sources.packed import read_packed
from relaykb.sources.web import Fetched, StatusError, Web
from relaykb.text.identifiers import PAPER_PREFIXES

# OpenAlex takes 100 and gives 100 a page, but may have two works for one DOI. Semantic Scholar takes 500, slowly.
BATCH: dict[Catalogue, int] = {"arxiv": 100, "openalex": 50, "semantic-scholar": 100}

_OPENALEX_FIELDS = "doi,title,publication_date,cited_by_count,authorships,abstract_inverted_index"
_SCHOLAR_FIELDS = "externalIds,title,abstract,authors,publicationDate,citationCount"
_NOT_THE_TEXT = ("ltx_bibliography", "ltx_authors", "ltx_note", "ltx_TOC", "ltx_ERROR")
_REFERENCES = re.compile(
    r"^#+ (?:[\dIVX]+\.? )?(?:references|bibliography|参考文献)$.*?(?=^#+ (?:appendix|附录)|\Z)",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)


def look_up(web: Web, catalogue: Catalogue, ids: Sequence[str], mirror: str | None = None) -> dict[str, Paper]:
    """The papers that the catalogue knows, by the canonical IDs that were asked for."""
    held = "arXiv:" if catalogue == "arxiv" else PAPER_PREFIXES
    asked = [one for one in dict.fromkeys(ids) if one.startswith(held) and paper_id(one) == one]
    ask = partial({"arxiv": _arxiv, "openalex": _openalex, "semantic-scholar": _scholar}[catalogue], web, mirror)
    found: dict[str, Paper] = {}
    for start in range(0, len(asked), BATCH[catalogue]):
        batch = asked[start : start + BATCH[catalogue]]
        for paper in _around_bad_ids(ask, batch):
            if paper.id in batch and paper.title:
                found.setdefault(paper.id, paper)
    return found


def full_text(web: Web, paper: str, mirror: str | None = None) -> Posting:
    """An arXiv paper with its appendices, but without its references."""
    if not paper.startswith("arXiv:") or paper_id(paper) != paper:
        raise SourceError(f"Only arXiv gives a paper's whole text, and {paper} is not an arXiv ID.")
    number, get = paper.removeprefix("arXiv:"), partial(web.get, allow_private=bool(mirror))
    try:
        item = _rendering(get(_url(f"https://arxiv.org/html/{number}", mirror)))
    except StatusError as error:
        if error.reply.status != 404:
            raise
        item = None
    if not item:
        reply = get(_url(f"https://arxiv.org/pdf/{number}", mirror))
        item = read_packed("pdf", reply.body, reply.place)
    return arxiv.paper_item(paper, title=item.title, body=_REFERENCES.sub("", item.body).strip())


def _around_bad_ids(ask: Callable[[list[str]], list[Paper]], ids: list[str]) -> list[Paper]:
    """A catalogue refuses a whole batch for one ID, so a refused batch is halved until that ID stands alone."""
    try:
        return ask(ids)
    except (StatusError, arxiv.QueryError) as error:
        if isinstance(error, StatusError) and error.reply.status != 400:
            raise
        # Semantic Scholar's way to say that it knows none of them.
        if len(ids) == 1 or (isinstance(error, StatusError) and b"No valid paper ids" in error.reply.body):
            return []
    middle = len(ids) // 2
    return _around_bad_ids(ask, ids[:middle]) + _around_bad_ids(ask, ids[middle:])


def _url(own: str, mirror: str | None, **query: str | int) -> str:
    url = httpx.URL(own, params=query or None)
    if not mirror:
        return str(url)
    return mirror.partition("?")[0].rstrip("/").removesuffix(url.path) + url.raw_path.decode()


def _arxiv(web: Web, mirror: str | None, ids: list[str]) -> list[Paper]:
    numbers = ",".join(one.removeprefix("arXiv:") for one in ids)
    url = _url("https://export.arxiv.org/api/query", mirror, id_list=numbers, max_results=len(ids))
    get = partial(web.get, allow_private=bool(mirror))
    reply = get(url)
    return [
        Paper(id=item.guid, title=item.title, abstract=item.body, authors=item.authors, published=item.published)
        for item in arxiv.papers(get, url, feeds.parse(reply), reply.place).items
    ]


def _openalex(web: Web, mirror: str | None, ids: list[str]) -> list[Paper]:
    dois = "|".join(one.replace("arXiv:", "10.48550/arxiv.").removeprefix("doi:") for one in ids)
    url = _url("https://api.openalex.org/works", mirror, filter=f"doi:{dois}", per_page=100, select=_OPENALEX_FIELDS)
    reply = web.get(url, allow_private=bool(mirror))
    answer = json_in(reply.body, reply.place)
    return _papers(answer.get("results") if isinstance(answer, dict) else None, _openalex_work, reply)


def _openalex_work(work: dict[str, Any]) -> list[Paper]:
    index = work.get("abstract_inverted_index") or {}
    words = sorted((position, word) for word, positions in index.items() for position in positions)
    return _under(
        [work["doi"]],
        title=re.sub(r"</?(?:i|b|em|sub|sup|scp)>", "", line(work["title"])),
        abstract=line(" ".join(word for _, word in words)),
        authors=names([one.get("author") for one in work.get("authorships") or []], "display_name"),
        published=moment(work.get("publication_date")),
        signals=signal("citations", work.get("cited_by_count")),
    )


def _scholar(web: Web, mirror: str | None, ids: list[str]) -> list[Paper]:
    url = _url("https://api.semanticscholar.org/graph/v1/paper/batch", mirror, fields=_SCHOLAR_FIELDS)
    spelled = [one.replace("arXiv:", "ARXIV:").replace("doi:", "DOI:", 1) for one in ids]
    reply = web.post(url, {"ids": spelled}, allow_private=bool(mirror))
    return _papers(json_in(reply.body, reply.place), _scholar_paper, reply)


def _scholar_paper(paper: dict[str, Any]) -> list[Paper]:
    known = paper["externalIds"] or {}
    return _under(
        [f"arXiv:{known.get('ArXiv')}", known.get("DOI")],
        title=line(paper["title"]),
        abstract=line(paper.get("abstract")),
        authors=names(paper.get("authors")),
        published=moment(paper.get("publicationDate")),
        signals=signal("citations", paper.get("citationCount")),
    )


def _papers(records: object, read: Callable[[Any], list[Paper]], reply: Fetched) -> list[Paper]:
    if not isinstance(records, list):
        raise SourceError(f"{reply.place} sent JSON that is not a list of papers.")
    return [paper for papers in each(filter(None, records), read, reply.place) for paper in papers]


def _under(identifiers: Iterable[object], **fields: Any) -> list[Paper]:
    return [Paper(id=one, **fields) for one in map(paper_id, identifiers) if one]


def _rendering(reply: Fetched) -> Posting | None:
    """Nothing where the conversion from TeX failed, which arXiv may tell on a page with status 200."""
    from lxml.html import tostring  # type: ignore[import-untyped]

    articles = html_tree(reply.body, reply.place).find_class("ltx_document")
    if not articles or not articles[0].xpath(".//h2"):
        return None
    for name in _NOT_THE_TEXT:
        for element in articles[0].find_class(name):
            element.drop_tree()
    body = from_html(tostring(articles[0], encoding="unicode", with_tail=False), reply.url)
    return Posting(title=line(articles[0].xpath("string(.//h1)")), body=body)
