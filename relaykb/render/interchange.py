"""Claims, tables and cards in formats that other programs read."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TextIO

from relaykb.render.page import Words
from relaykb.render.tables import kept_whole, tables_of
from relaykb.schemas.cards import Card
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.knowledge import Document
from relaykb.schemas.settings import Settings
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
    rows = (claim.model_dump(mode="json") | claim.evidence.model_dump() for claim in claims)
    _write_rows(_COLUMNS, ([fields[column] for column in _COLUMNS] for fields in rows), file)


def write_tables(documents: Iterable[Document], settings: Settings, file: TextIO) -> None:
    """A row for each cell, so that each keeps its date and its quotes."""
    words = Words(settings)
    rows = (
        [
            *(document.topic, table.section, table.set_up.text if table.set_up else "", cell.entity, cell.column),
            *(cell.labelled(words), words.day(cell.date)),
            " ".join(dict.fromkeys(filter(None, (claim.origin for claim in cell.claims)))),
            "\n".join(dict.fromkeys(quote.quote for claim in cell.claims for quote in claim.quotes)),
        ]
        for document in documents
        for table in [*tables_of(document, settings), *kept_whole(document)]
        for cell in table.cells
    )
    _write_rows(("topic", "section", "set_up", "row", "column", "value", "date", "origin", "quote"), rows, file)


def _write_rows(header: Sequence[str], rows: Iterable[Sequence[object]], file: TextIO) -> None:
    # Without the BOM, Excel reads it in the system's code page.
    file.write("\ufeff")
    csv.writer(file).writerows(map(_cell, row) for row in chain([header], rows))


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
