"""Two rules as they stood in format 0005, for the changes of that time, which did not store their outcomes.

Part of the stored format. Nothing here may change, or call code that does.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from relaykb.schemas.claims import Claim

_URL = r"https?://(?:(?:[^\s<>\"'()\[\]|,`\u0080-\U0010ffff]|\([\w%-]{1,80}\))|(?<=[/=_-])[\u3400-\u9fff]{1,40})+"
_LINK = re.compile(r"\[(?P<label>(?:[^\[\]\n]|\[[^\[\]\n]{0,80}\]){0,400})\]\((?:[^()\s]|\([^()\s]*\)){0,2000}\)")
_MARKS = re.compile(
    r"!\[[^\[\]\n]{0,400}\]\([^()\s]{0,2000}\)|\[\^\w{1,20}\]|<!--.{0,400}?-->"
    rf"|</?[a-z][a-z0-9]{{0,12}}(?:\s[\w-]+=[^<>]{{0,2000}}|\s)?/?>|<?{_URL}>?"
    r"|\*{2,3}|__|~~|`+|(?<![\w*])\*(?=[^\s*])|(?<=[^\s*\d])\*(?!\w)|\\(?=[^\w\s])|[\ufe0f\u200b]"
)
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "，！？；～"} | {
    ord(wide): ord(narrow) for wide, narrow in zip("\u3000\u00a0\u202f\t\n￥−", "     ¥-", strict=True)
}
_TRIMMINGS = re.compile(
    r"^(?:[Tt]he|[Oo]ur) |['’]s$|(?<=[A-Za-z0-9]) ?(?<![A-Za-z])"
    r"(?:framework|dataset|library|project|engine|model|模型|引擎|项目|框架|公司|系列)$"
)
_RELEASE = re.compile(r"(?<=\S) (?:v?(?:\d+(?:\.\d+){2,}|0\.\d+)|[Ll]atest)$")
_REPOSITORY = re.compile(r"[A-Za-z][\w.-]{1,38}/[A-Za-z][\w.-]{0,60}[A-Za-z0-9]", re.ASCII)


def has_two_origins(claims: Iterable[Claim]) -> bool:
    origins, quoted = set(), set()
    for claim in claims:
        wording = _wording(claim.evidence.quote)
        if claim.origin and wording not in quoted:
            origins.add(claim.origin)
        quoted.add(wording)
    return len(origins) > 1


@lru_cache(maxsize=2**14)
def entry_key(subject: str) -> str:
    name = _RELEASE.sub("", _TRIMMINGS.sub("", unicodedata.normalize("NFKC", subject).partition(": ")[0].strip()))
    if _REPOSITORY.fullmatch(name):
        owner, repository = name.split("/")
        if not (repository.isalpha() and repository.islower()) or repository in owner.lower():
            name = repository
    name = re.sub(r"(?<=\d)[\W_]+(?=\d)", "\0", re.sub(r"(?<![a-z])v(?=\d)", "", name.casefold()))
    return re.sub(r"[^\w\0+#]|_", "", name).replace("\0", ".")


def _wording(quote: str) -> str:
    hidden = {at for mark in _MARKS.finditer(quote) for at in range(*mark.span())}
    for link in _LINK.finditer(quote):
        hidden.update(range(link.start(), link.start("label")), range(link.end("label"), link.end()))
    narrow = re.sub(r"(?<=[０-９])，(?=[０-９]{3})", ",", quote).translate(_NARROW)
    return " ".join("".join(char for at, char in enumerate(narrow) if at not in hidden).split()).casefold()
