"""A PDF's text, in the order in which it is read.

PDFium gives characters and their places. `lines` makes words and lines of them, `margins` takes out what is not of the
text, `columns` puts the rest in order, and `paragraphs` writes it as Markdown.
"""

from contextlib import closing

import pypdfium2  # type: ignore[import-untyped]

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.fields import line
from relaykb.sources.pdf.columns import in_reading_order
from relaykb.sources.pdf.lines import UNREADABLE, read_lines
from relaykb.sources.pdf.margins import without_line_numbers, without_running_heads
from relaykb.sources.pdf.paragraphs import paragraphs

MAX_PAGES = 300
MOST_UNREADABLE = 0.25
"""Of its characters. Formulas alone stay well below this."""


def read_pdf(data: bytes, place: str) -> Posting:
    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            if len(document) > MAX_PAGES:
                raise SourceError(f"{place} has {len(document)} pages, and the limit is {MAX_PAGES}. Split it.")
            title, pages = line(document.get_metadata_value("Title")), [read_lines(page) for page in document]
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise SourceError(f"{place} is an encrypted PDF. Save a copy without a password.") from None
        raise SourceError(f"{place} is a damaged PDF, or none at all.") from None
    kept = without_running_heads(without_line_numbers([upright for upright, _ in pages]))
    lines = [one for page, (_, turned) in zip(kept, pages, strict=True) for one in [*in_reading_order(page), *turned]]
    if not (text := "".join(word.text for one in lines for word in one.words)):
        raise SourceError(f"{place} has no text. If it is a scan, run OCR on it first.")
    if text.count(UNREADABLE) > MOST_UNREADABLE * len(text):
        raise SourceError(f"{place} has fonts that do not say which letters they draw. Run OCR on it first.")
    return Posting(title=title or lines[0].text[:200], body=paragraphs(lines))
