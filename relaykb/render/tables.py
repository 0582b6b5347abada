"""The tables that code gathers from a file's entries: what the topic tracks, and results that were measured alike."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from relaykb.ledger.entries import entry_of, headings, still_present
from relaykb.render.page import Page, Words, escape, table
from relaykb.schemas.claims import Claim, Figure
from relaykb.schemas.knowledge import Document, FiledFact
from relaykb.schemas.settings import Settings
from relaykb.text.names import name_key
from relaykb.text.quantities import find_quantities

T = TypeVar("T", bound=Hashable)
_IN_BRACKETS = re.compile(r"(.+?) ?[(（]([^()（）]+)[)）]")


@dataclass(frozen=True)
class Cell:
    entity: str
    column: str
    value: str
    claims: Sequence[Claim]

    @property
    def date(self) -> datetime:
        return max(claim.date for claim in self.claims)

    def labelled(self, words: Words) -> str:
        """A rumour or a plan says so, once."""
        label = words.label(self.claims)
        return self.value if label[:-1].casefold() in self.value.casefold() else f"{label} {self.value}"


@dataclass(frozen=True)
class Table:
    section: str
    columns: Sequence[str]
    cells: Sequence[Cell]
    entries: frozenset[str]
    """The keys of those that it draws on."""
    set_up: Claim | None = None
    """Of a table of results, the first that gave their conditions."""


def tables_of(document: Document, settings: Settings) -> list[Table]:
    """A cell is there only while the file holds every fact that it rests on."""
    tracks = topic.tracks if (topic := settings.topics.get(document.topic)) else []
    current = {claim.id: (claim, fact) for fact in document.facts for claim in fact.claims}
    return [*_tracked(document, tracks, current), *_results(document, current)]


def kept_whole(document: Document) -> Iterator[Table]:
    """The tables that are facts of their own."""
    for fact in (fact for fact in document.facts if fact.claims[0].table):
        (_, *columns), *rows = (claim := fact.claims[0]).table
        cells = [
            Cell(row[0], name, value, [claim]) for row in rows for name, value in zip(columns, row[1:], strict=True)
        ]
        yield Table(fact.section, columns, cells, frozenset([entry_of(fact)]), claim)


def add_table(page: Page, shown: Table) -> None:
    words, rows = page.words, defaultdict[str, list[Cell]](list)
    for cell in shown.cells:
        rows[name_key(cell.entity)].append(cell)

    def text(cells: Iterable[Cell]) -> str:
        said = (
            f"{escape(cell.labelled(words))}{page.cite(cell.claims)} ({words.day(cell.date)})"
            + page.dispute_over(claim.id for claim in cell.claims)
            for cell in cells
        )
        return "; ".join(said) or f"*{words('not_known')}*"

    body = (
        [escape(row[0].entity), *(text(cell for cell in row if cell.column == name) for name in shown.columns)]
        for row in rows.values()
    )
    # A sentence's conditions are in the name of its column, and a table's are in its set-up.
    set_up = words("first_of_them", text=page.value(shown.set_up)) if shown.set_up and shown.set_up.table else ""
    caption = f"**{words('measured_alike')}** {set_up}".strip() if shown.set_up else ""
    page.add_summary(caption, table(["", *map(escape, shown.columns)], body))


def _tracked(document: Document, tracks: Sequence[str], current: dict[str, tuple[Claim, FiledFact]]) -> Iterator[Table]:
    sections, present = defaultdict(list), still_present(document)
    for key, (heading, section) in headings(document).items():
        for field, said in present[key].cells.items() if key in present else ():
            if said and field in tracks:
                sections[section].append((key, Cell(heading, field, said.text, [current[c][0] for c in said.cites])))
    for section, found in sections.items():
        yield Table(section, list(dict.fromkeys(tracks)), [cell for _, cell in found], frozenset(k for k, _ in found))


def _results(document: Document, current: dict[str, tuple[Claim, FiledFact]]) -> Iterator[Table]:
    """Columns that one claim feeds stand side by side. Each is named as its first result is."""
    standing = ([one for one in column if one.claim in current] for column in document.columns)
    columns = [sorted(one, key=lambda measure: current[measure.claim][0].date) for one in _joined(standing) if one[1:]]
    for claims in _joined([measure.claim for measure in column] for column in columns):
        own = {column[0].name: column for column in columns if column[0].claim in claims}
        cells = [
            _cell(figure, name, claim)
            for name, column in own.items()
            for measure in column
            for claim, _ in [current[measure.claim]]
            for figure in claim.figures
            if (figure.metric, figure.conditions, figure.stance) == (measure.metric, measure.conditions, "stated")
        ]
        first, fact = min((current[claim] for claim in claims), key=lambda pair: pair[0].date)
        if len({name_key(cell.entity) for cell in cells}) > 1:
            yield Table(fact.section, list(own), cells, frozenset(entry_of(current[c][1]) for c in claims), first)


def _cell(figure: Figure, column: str, claim: Claim) -> Cell:
    """A table may give the unit after the entity, as in "Loam (ms)"."""
    named = _IN_BRACKETS.fullmatch(figure.subject)
    if named and any(one.written == f"1 {named[2]}" for one in find_quantities(f"1 {named[2]}")):
        return Cell(named[1], column, figure.written if figure.unit else f"{figure.written} {named[2]}", [claim])
    return Cell(figure.subject, column, figure.written, [claim])


def _joined(groups: Iterable[Sequence[T]]) -> list[list[T]]:
    """Groups that share a member become one."""
    found: list[list[T]] = []
    for group in groups:
        touching = [other for other in found if not set(other).isdisjoint(group)]
        found = [other for other in found if other not in touching]
        found.append(list(dict.fromkeys(member for some in (*touching, group) for member in some)))
    return found
