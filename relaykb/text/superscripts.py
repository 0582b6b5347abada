"""Tells a power from a footnote's mark. Both are raised, and neither is a digit of the number before it."""

import re

_EXPONENT = re.compile(r"[-−–+]?\d{1,4}(?:\.\d{1,3})?")
_SYMBOLIC = re.compile(r"[-−]?\d?[nkNKdx](?: ?[-−+] ?\d)?")
_NUMBER = re.compile(r"(?<![\d.,$€£¥])(?:10|[2-9])\Z")
_SIDE = re.compile(r"(?<![\dA-Za-z.,$€£¥-])(?!(?:19|20)\d\d)\d{1,4}\Z")
_LENGTH_OR_VARIABLE = re.compile(r"(?<![A-Za-z])(?:[kcmnµμ]?m|ft)\Z|(?<![A-Za-z\d/])(?<!\d )[A-Za-zα-ω]\Z")
_FOOTNOTE = re.compile(r"[\[(]?(?:\d{1,3}|[a-z]|[*†‡§¶]{1,3})(?: ?[,，–-] ?(?:\d{1,3}|[a-z])|\]\[\d{1,3}){0,12}[\])]?")
ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


def is_power(before: str, raised: str) -> bool:
    """Writers raise ten, a digit, a length or a variable. A small number after anything else points to a footnote."""
    is_number, is_letter = (bool(base.search(before[-8:])) for base in (_NUMBER, _LENGTH_OR_VARIABLE))
    if not _EXPONENT.fullmatch(raised):
        return (is_number or is_letter) and bool(_SYMBOLIC.fullmatch(raised))
    if not raised.isdigit():
        return before[-1:].isalnum()
    return (is_number and raised != "1") or (is_letter and raised != "1" and len(raised) == 1)


def may_be_squared(before: str, raised: str) -> bool:
    """Or cubed. 48³ may be the size of a grid as well as 48 with a footnote, so it is neither."""
    return raised in ("2", "3") and bool(_SIDE.search(before[-8:]))


def is_footnote(raised: str) -> bool:
    """Of what is no power."""
    return bool(_FOOTNOTE.fullmatch(raised))
