"""A PDF's text, in paragraphs."""

import logging
import re
import unicodedata
from io import BytesIO
from itertools import pairwise

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.fields import line

MAX_PAGES = 300

_HEADING = re.compile(
    r"(?:\d{1,2}(?:\.\d{1,2}){0,2}\.?|[IVX]{1,4}\.|[A-H](?:\.\d{1,2})+) [A-Z\u4e00-\u9fff][^\d.,，。]{0,50}[^\W\d]"
    r"|(?i:abstract|introduction|conclusions?|limitations|references|bibliography|acknowledge?ments)"
    r"|(?:Appendix|APPENDIX)(?: [A-Z]\b[^.,]{0,60})?|摘要|引言|结论|参考文献|附录"
)
_BULLET = re.compile(r"^[•◦▪●] ?")
_CHINESE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


def read_pdf(data: bytes, place: str) -> Posting:
    from pypdf import PdfReader, errors

    # Its warnings name no file, and a file that cannot be read is named below.
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        reader = PdfReader(BytesIO(data))
        count = len(reader.pages)
        pages = [page.extract_text() for page in reader.pages] if count <= MAX_PAGES else []
        title = line(reader.metadata.title if reader.metadata else "")
    except (errors.FileNotDecryptedError, errors.DependencyError):
        raise SourceError(f"{place} is an encrypted PDF. Save a copy without a password.") from None
    except Exception as error:  # A damaged file makes pypdf fail in many ways.
        raise SourceError(f"{place} is a damaged PDF, or none at all ({type(error).__name__}).") from None
    if count > MAX_PAGES:
        raise SourceError(f"{place} has {count} pages, and the limit is {MAX_PAGES}. Split it.")
    if not (lines := [text for number, page in enumerate(pages, 1) for text in _lines(page, number)]):
        raise SourceError(f"{place} has no text. If it is a scan, run OCR on it first.")
    return Posting(title=title or lines[0][:200], body=paragraphs(lines))


def paragraphs(lines: list[str]) -> str:
    """A line runs on into the next, unless one is a heading or the first stops short of the margin."""
    margin = sorted(map(_width, lines))[len(lines) * 3 // 4]
    compounds = set(re.findall(r"\b\w+-\w+", " ".join(lines)))
    parts = [_marked(lines[0])]
    for before, text in pairwise(lines):
        short = _width(before) < margin * (0.9 if before[-1] in ".!?:。！？：" else 0.7)
        if _HEADING.fullmatch(before) or _marked(text) != text or (short and not text[0].islower()):
            parts += ["\n\n", _marked(text)]
        elif before.endswith("-") and not before.endswith(" -"):
            head, tail = before.split()[-1][:-1], re.split(r"[^\w-]", text)[0]
            if (head[1:] + tail).isalpha() and (head[1:] + tail).islower() and f"{head}-{tail}" not in compounds:
                parts[-1] = parts[-1][:-1]
            parts.append(text)
        else:
            parts += ["" if _CHINESE.match(before[-1]) and _CHINESE.match(text) else " ", text]
    return "".join(parts)


def _lines(page: str, number: int) -> list[str]:
    lines = [text for raw in page.translate(_LIGATURES).splitlines() if (text := line(raw))]
    # The page's number would land in the middle of a sentence, and be read as a figure.
    return [text for at, text in enumerate(lines) if text != str(number) or 0 < at < len(lines) - 1]


def _marked(text: str) -> str:
    return f"## {text}" if _HEADING.fullmatch(text) else _BULLET.sub("- ", text)


def _width(text: str) -> int:
    return len(text) + len(_CHINESE.findall(text))
