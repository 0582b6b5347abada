"""Claims and cards in formats that other programs read."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from typing import TextIO

from relaykb.schemas.cards import Card
from relaykb.schemas.claims import Claim, digest
from relaykb.text.identifiers import link_to
from relaykb.text.markup import printable

_COLUMNS = (
    *("id", "kind", "subject", "metric", "value", "high", "unit", "bound", "written", "conditions", "release"),
    *("origin", "date", "agent", "model", "retraction", "path", "line", "revision", "start", "end", "quote"),
    *("stance", "speaker", "period", "credit", "text"),
)
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\u200b-\u200f\ufeff]*[=+\-@−]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(?:\.[0-9]+)?")
# BibTeX counts a brace even after a backslash, so braces go by name.
_TEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_"}
    | {"\\": r"\textbackslash{}", "{": r"\textbraceleft{}", "}": r"\textbraceright{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}", ">": r"\textgreater{}"}
)
_IN_ADDRESS = str.maketrans({sign: f"%{ord(sign):02X}" for sign in "\\{} "})


def write_jsonl(claims: Iterable[Claim], file: TextIO) -> None:
    file.writelines(f"{claim.model_dump_json()}\n" for claim in claims)


def write_csv(claims: Iterable[Claim], file: TextIO) -> None:
    # Without the BOM, Excel reads it in the system's code page.
    file.write("\ufeff")
    writer = csv.writer(file)
    writer.writerow(_COLUMNS)
    for claim in claims:
        fields = claim.model_dump(mode="json") | claim.evidence.model_dump()
        writer.writerow(_cell(fields[column]) for column in _COLUMNS)


def write_bibtex(cards: Iterable[Card], file: TextIO) -> None:
    for card in cards:
        eprint = card.paper.removeprefix("arXiv:") if card.paper.startswith("arXiv:") else ""
        doi = "" if eprint else card.paper.removeprefix("doi:")
        fields = {
            "title": f"{{{_tex(card.title)}}}",
            "author": " and ".join(map(_author, card.authors)),
            "year": str(card.published.year) if card.published else "",
            "eprint": eprint,
            "archiveprefix": eprint and "arXiv",
            "doi": doi.translate(_IN_ADDRESS),
            "url": (link_to(card.paper) or "").translate(_IN_ADDRESS),
            "abstract": _tex(card.abstract),
        }
        # The hash tells apart two DOIs that differ only in signs that a key cannot hold.
        key = f"arxiv-{eprint}" if eprint else f"doi-{doi}-{digest(doi)[:6]}"
        body = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
        file.write(f"@misc{{{re.sub(r'[^A-Za-z0-9.]+', '-', key)},\n{body}}}\n\n")


def _cell(value: object) -> object:
    if not isinstance(value, str) or _NEGATIVE_NUMBER.fullmatch(value):
        return value
    return f"'{value}" if _FORMULA.match(unicodedata.normalize("NFKC", value)) else value


def _author(name: str) -> str:
    """In braces where BibTeX would take it for several people."""
    return f"{{{_tex(name)}}}" if re.search(r"(?i)\sand\s|,.*,", name) else _tex(name)


def _tex(text: str) -> str:
    return " ".join(printable(text).split()).translate(_TEX)
