"""Tells what kind of file a person has saved, and converts it to Markdown."""

import re
from pathlib import PurePath

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.articles import read_saved_page
from relaykb.sources.decoding import decoded
from relaykb.sources.mail import read_mail
from relaykb.sources.packed import READERS, read_packed
from relaykb.sources.sheets import read_csv
from relaykb.text.markup import without_terminal_codes
from relaykb.text.spreadsheets import breaks_a_cell, is_comma_separated

SNIFFED = 2048
"""So many bytes tell a file's kind."""

_TEXT = ("", "md", "markdown", "mdown", "mkd", "mdx", "qmd", "rmd", "txt", "text", "tsv")
_PAGES = ("html", "htm", "xhtml")
_CONVERTED = {"pdf": "pdf", "docx": "docx", "xlsx": "xlsx", "xlsm": "xlsx", "csv": "csv", "eml": "mail"}
_IS_A_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<(?:\?xml|!--)[^>]*>\s*)*<(?:!doctype html|html[\s>])", re.IGNORECASE)
_OTHERS = {
    "rtf rtfd doc odt pages wps epub": "is in a format that is not read. Save it as DOCX, PDF or Markdown.",
    "ppt pptx odp key": "holds slides. Save them as a PDF.",
    "xls xlsb ods numbers et": "is a spreadsheet in a format that is not read. Save it as XLSX or CSV.",
    "png jpg jpeg gif webp heic svg bmp tif tiff": "is an image. If it holds text, run OCR on it.",
    "mp3 m4a wav mp4 mov mkv": "is a recording. Save a transcript of it.",
    "zip tar gz tgz 7z rar": "is an archive. Unpack it.",
    "mht mhtml webarchive msg mbox": "is a packed page or mail. Save it as HTML, PDF or EML.",
    "url webloc": "is a bookmark. Give its address to `relaykb add`.",
    "rss atom opml": "is a feed, or a list of them. Subscribe with `relaykb source`.",
}
_ADVICE = {kind: advice for kinds, advice in _OTHERS.items() for kind in kinds.split()}
_UNKNOWN = "is not text, HTML, PDF, DOCX, XLSX, CSV or EML. Save it as one, or if it is text, end its name in .txt."


def kind_of(name: str, start: bytes, place: str) -> str:
    """`text`, `html`, `mail`, `csv`, `xlsx`, `docx` or `pdf`. A file's first bytes count for more than its name."""
    kind = PurePath(name).suffix[1:].lower()
    if start.lstrip().startswith(b"%PDF-"):
        return "pdf"
    if start.startswith(rb"{\rtf"):
        kind = "rtf"
    elif kind == "tsv" and b"\t" not in start:
        kind = "csv"
    elif kind in _PAGES or _IS_A_PAGE.match(start):
        return "html"
    if kind in _CONVERTED:
        return _CONVERTED[kind]
    # The end of "Loam 2.1 is out" is no kind of file.
    if kind not in _ADVICE and (kind in _TEXT or not re.fullmatch(r"[a-z][a-z\d]*", kind)):
        return "text"
    raise SourceError(f"{place} {_ADVICE.get(kind, _UNKNOWN)}")


def convert(kind: str, data: bytes, place: str) -> Posting:
    """Any kind but `text`."""
    if kind == "csv":
        return read_csv(without_terminal_codes(decoded(data, place)), place)
    if kind in READERS:
        return read_packed(kind, data, place)
    return {"html": read_saved_page, "mail": read_mail}[kind](data, place)


def read_text(data: bytes, place: str, charset: str | None = None) -> str:
    """As it is, unless it is a spreadsheet's export that would be misread so."""
    text = without_terminal_codes(decoded(data, place, charset))
    return read_csv(text, place).body + "\n" if is_comma_separated(text) or breaks_a_cell(text) else text
