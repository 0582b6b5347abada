"""Bytes as text."""

import re

from relaykb.schemas.sources import SourceError

# Among all that it knows, chardet takes a short English text with one £ or µ for Greek or Arabic.
_USUAL = "utf-8-sig utf-16 utf-16-le utf-16-be gb18030 big5 shift_jis euc_jp cp949 cp1252"
_MEANT = {"gb2312": "gb18030", "gbk": "gb18030", "us-ascii": "utf-8", "iso-8859-1": "cp1252"}
"""What senders mean by these names."""
_GARBLED = re.compile(r"[¡£][¡-¿]|\w¡|¨C|[a-z][³¹¿][a-z]|([¡-ÿ])(?!\1)[¡-ÿ]{3}")
"""Any bytes pass for Windows-1252. This is how Chinese punctuation and other alphabets look in it."""


def decoded(data: bytes, place: str, charset: str | None = None) -> str:
    """With plain line ends. `charset` is what a server or a mail says that it is, which is often wrong of UTF-8."""
    import chardet

    stated = charset and _MEANT.get(charset.lower(), charset)
    try:
        found = chardet.detect(
            data,
            max_bytes=len(data) + 1,
            include_encodings=["utf-8", *(stated or _USUAL).split()],
            no_match_encoding=stated or None,
            compat_names=False,
        )["encoding"]
        text = data.decode(found or stated or "utf-8")
    except (ValueError, LookupError):
        text = None
    if text is None or "\0" in text or (found == "cp1252" and not stated and _GARBLED.search(text)):
        raise SourceError(f"{place} is binary, or in an encoding that is not read. Save it as UTF-8 text.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
