"""Tells what kind of file a person has saved, and converts a page, a PDF or a Word document."""

import re
from io import BytesIO
from pathlib import PurePath
from zipfile import ZipFile

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.articles import MAX_HTML_BYTES, read_saved_page
from relaykb.sources.markdown import from_html
from relaykb.sources.pdf import read_pdf

MAX_DOCX_XML_BYTES = 4 * MAX_HTML_BYTES
SNIFFED = 2048
"""So many bytes tell a file's kind."""

_TEXT = ("", "md", "markdown", "mdown", "mkd", "mdx", "qmd", "rmd", "txt", "text", "tsv")
_PAGES = ("html", "htm", "xhtml")
_IS_A_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<(?:\?xml|!--)[^>]*>\s*)*<(?:!doctype html|html[\s>])", re.IGNORECASE)
_OTHERS = {
    "rtf rtfd doc odt pages wps epub": "is in a format that is not read. Save it as DOCX, PDF or Markdown.",
    "ppt pptx odp key": "holds slides. Save them as a PDF.",
    "csv xls xlsx ods numbers": "is a spreadsheet. Save it as text with tabs, or paste its table into a note.",
    "png jpg jpeg gif webp heic svg bmp tif tiff": "is an image. If it holds text, run OCR on it.",
    "mp3 m4a wav mp4 mov mkv": "is a recording. Save a transcript of it.",
    "zip tar gz tgz 7z rar": "is an archive. Unpack it.",
    "mht mhtml webarchive eml msg": "is a packed page or mail. Save it as HTML or PDF.",
    "url webloc": "is a bookmark. Give its address to `relaykb add`.",
    "rss atom opml": "is a feed, or a list of them. Subscribe with `relaykb source`.",
}
_ADVICE = {kind: advice for kinds, advice in _OTHERS.items() for kind in kinds.split()}
_UNKNOWN = "is not Markdown, text, HTML, PDF or DOCX. Save it as one, or if it is plain text, end its name in .txt."


def kind_of(name: str, start: bytes, place: str) -> str:
    """`text`, `html`, `pdf` or `docx`. A file's first bytes count for more than its name."""
    kind = PurePath(name).suffix[1:].lower()
    if start.lstrip().startswith(b"%PDF-"):
        return "pdf"
    if start.startswith(rb"{\rtf"):
        kind = "rtf"
    elif kind == "tsv" and b"\t" not in start:
        kind = "csv"
    elif kind in _PAGES or _IS_A_PAGE.match(start):
        return "html"
    if kind in ("pdf", "docx"):
        return kind
    # The end of "Loam 2.1 is out" is no kind of file.
    if kind not in _ADVICE and (kind in _TEXT or not re.fullmatch(r"[a-z][a-z\d]*", kind)):
        return "text"
    raise SourceError(f"{place} {_ADVICE.get(kind, _UNKNOWN)}")


def convert(kind: str, data: bytes, place: str) -> Posting:
    return {"html": read_saved_page, "pdf": read_pdf, "docx": _read_docx}[kind](data, place)


def _read_docx(data: bytes, place: str) -> Posting:
    import mammoth  # type: ignore[import-untyped]

    try:
        with ZipFile(BytesIO(data)) as archive:
            size = sum(part.file_size for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
        options = {"style_map": "p[style-name='Title'] => h1:fresh", "convert_image": lambda image: []}
        html = mammoth.convert_to_html(BytesIO(data), **options).value if size <= MAX_DOCX_XML_BYTES else None
    except Exception as error:  # A damaged file makes mammoth fail in many ways.
        raise SourceError(f"{place} is a damaged DOCX, or has a password ({type(error).__name__}).") from None
    if html is None:
        raise SourceError(f"{place} unpacks to more than {MAX_DOCX_XML_BYTES >> 20} MiB. Split it.")
    if not (body := from_html(html)):
        raise SourceError(f"{place} has no text. If it is a scan, run OCR on it first.")
    return Posting(body=body)
