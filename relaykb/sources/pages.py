"""A single article, from the web or from a file."""

import re
from pathlib import Path

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.articles import read_article
from relaykb.sources.arxiv import paper_item
from relaykb.sources.dates import moment
from relaykb.sources.documents import SNIFFED, convert, kind_of, read_text
from relaykb.sources.fields import line, paper_id, printable
from relaykb.sources.markdown import html_tree
from relaykb.sources.web import Web
from relaykb.store.files import MAX_BYTES
from relaykb.text.images import without_images

_TEXT_TYPES = ("text/plain", "text/markdown", "text/x-markdown")
_NO_TEASER = Posting()


def read_page(web: Web, url: str, *, allow_private: bool = False, teaser: Posting = _NO_TEASER) -> Posting:
    """`teaser` is what a feed has said of the page."""
    reply = web.get(url, allow_private=allow_private)
    paper = next((found for found in map(paper_id, (url, reply.url)) if found and found.startswith("arXiv:")), None)
    if reply.body.lstrip().startswith(b"%PDF-"):
        item = convert("pdf", reply.body, reply.place)
    elif reply.media_type in _TEXT_TYPES:
        item = _text(reply.body, reply.charset, reply.place)
    elif "html" in reply.media_type or not reply.media_type:
        abstract = _abstract(reply.body, reply.place) if paper else None
        item = abstract or read_article(reply.body, reply.charset, reply.url, reply.place, teaser)
    else:
        raise SourceError(f"{reply.place} is {line(reply.media_type)[:60]}, not an article, a PDF or text.")
    if paper:
        return paper_item(paper, **item.model_dump(exclude={"paper", "link", "guid"}))
    return item.model_copy(update={"link": reply.url, "guid": reply.url})


def read_file(path: Path) -> Posting:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SourceError(f"{path} could not be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise SourceError(f"{path} is larger than {MAX_BYTES >> 20} MiB.")
    kind = kind_of(path.name, data[:SNIFFED], str(path))
    item = _text(data, None, str(path)) if kind == "text" else convert(kind, data, str(path))
    return item.model_copy(update={"title": item.title or line(path.stem)})


def _text(data: bytes, charset: str | None, place: str) -> Posting:
    if not (body := printable(without_images(read_text(data, place, charset), keeps_offsets=False)).strip()):
        raise SourceError(f"{place} is empty.")
    heading = re.search(r"^# +(.+)", body.partition("```")[0], re.MULTILINE)
    return Posting(title=line(heading[1]) if heading else "", body=body)


def _abstract(data: bytes, place: str) -> Posting | None:
    """Most of an abstract's page is links, but its tags for Google Scholar have all that matters."""
    page = html_tree(data, place)
    title, abstract, date, authors = (
        [line(value) for value in page.xpath(f"//meta[@name='citation_{name}']/@content")]
        for name in ("title", "abstract", "date", "author")
    )
    if not (title and abstract):
        return None
    return Posting(
        title=title[0],
        body=abstract[0],
        published=moment("".join(date[:1])),
        authors=[" ".join(reversed(name.split(", ", 1))) for name in authors],
    )
