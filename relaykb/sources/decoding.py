"""Bytes as text."""

from functools import partial

import chardet

from relaykb.schemas.sources import SourceError

# Among all that it knows, chardet takes a short English text with one £ or µ for Greek or Arabic.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be gb18030 big5 shift_jis cp1252"
_detect = partial(chardet.detect, include_encodings=_ENCODINGS.split(), no_match_encoding=None)
_MEANT = {"gb2312": "gb18030", "gbk": "gb18030", "us-ascii": "utf-8", "iso-8859-1": "cp1252"}
"""What senders mean by these names."""


def decoded(data: bytes, place: str, charset: str | None = None) -> str:
    """With plain line ends. `charset` is what a server or a mail says that it is."""
    charset = charset or _detect(data, max_bytes=len(data) + 1)["encoding"]
    try:
        text = data.decode(_MEANT.get(name := (charset or "utf-8").lower(), name))
    except (ValueError, LookupError):
        text = None
    if text is None or "\0" in text:
        raise SourceError(f"{place} is binary, or in an encoding that is not read. Save it as UTF-8 text.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
