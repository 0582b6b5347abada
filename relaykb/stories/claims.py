"""Code's part in a claim: it refuses what the cited passages do not hold, and copies quotes and figures from them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from relaykb.schemas.claims import Claim, Evidence, Figure, Stance, digest
from relaykb.stories.drafts import LONGEST_SUBJECT, Draft, DraftFigure, DraftRow, DraftTable, Provenance
from relaykb.stories.windows import ItemText, Window
from relaykb.text.grounding import find_figure, malformed, unheld
from relaykb.text.markup import plain
from relaykb.text.names import name_key, split_release
from relaykb.text.origins import own_origin
from relaykb.text.quantities import find_figures
from relaykb.text.showing import as_written, escape, shown

_FENCES = re.compile(r"\A.*\n|\n[ \t>]*(?:```|~~~)[`~]*\Z")
MOST_ADDED = 2
"""How many passages code may add to those that a sentence cites."""


def with_its_passages(draft: Draft | DraftTable, window: Window) -> Draft | DraftTable:
    """A true sentence may cite too few. Code adds the nearest that have its figures, and the judge sees those too."""
    if not window.numbered.keys() >= set(draft.cites):
        return draft
    cites, source = list(draft.cite), window.numbered[draft.cite[0]].source
    others = sorted((n for n, one in window.numbered.items() if one.source is source), key=lambda n: abs(n - cites[0]))
    for _ in range(MOST_ADDED):
        if not (lacking := unheld(draft.text, window.quoted([*cites, *draft.cites]), window.context)):
            break
        holding = (n for n in others if len(unheld(" ; ".join(lacking), window.quoted([n]))) < len(lacking))
        cites += [n for n in [next(holding, None)] if n]
    return draft.model_copy(update={"cite": cites})


def fault_of(draft: Draft | DraftTable, window: Window) -> str | None:
    """What code can see to be wrong with it."""
    if strangers := set(draft.cites) - window.numbered.keys():
        return f"there is no passage {min(strangers)}"
    if not name_key(draft.about) or len(draft.about) > LONGEST_SUBJECT:
        return "it does not say what it is about"
    quoted = window.quoted(draft.cites)
    lacking = unheld(escape(as_written(draft.text)), quoted, window.context)
    lacking += unheld(draft.about, f"{quoted}\n{window.context}")
    if isinstance(draft, DraftTable):
        if any(len(row.cells) != len(draft.columns) for row in draft.rows):
            return "each row must have one cell for each column"
        lacking += unheld(" ; ".join(draft.columns), quoted, window.context)
        lacking += [f"{cell} for {row.cells[0]}" for row in draft.rows for cell in _unheld_cells(draft, row, window)]
    return f"its passages do not have {', '.join(lacking)}" if lacking else malformed(draft.text, window.language)


def _unheld_cells(table: DraftTable, row: DraftRow, window: Window) -> Iterator[str]:
    """A cell is checked against its row: under the column of that name if the source has one, and else in order."""
    header, label = window.numbered[row.cite[0]].passage.header, plain(row.cells[0]).casefold()
    rows = {number: one.cells for number, one in window.numbered.items() if one.cells and one.passage.header == header}
    labelled = [number for number, cells in rows.items() if cells[0][1].casefold() == label]
    cites = [number for number in row.cite if number in labelled] or list(row.cite)
    if labelled and cites[0] not in labelled:
        yield row.cells[0]
    own, place = rows.get(cites[0], []) * (len(cites) == 1), 0
    named = {column.casefold(): words for column, words in own}
    for column, cell in zip(table.columns, row.cells, strict=True):
        if not any(one.written == plain(cell) for one in find_figures(plain(cell), in_cell=True)):
            is_held = not unheld(cell, window.quoted(row.cite), window.context)
        elif not own or plain(column).casefold() in named:
            is_held = bool(find_figure(cell, named.get(plain(column).casefold(), window.words(cites))))
        else:
            found = next((at for at in range(place, len(own)) if find_figure(cell, own[at][1])), None)
            is_held, place = found is not None, found or place
        if not is_held:
            yield cell


@dataclass
class Builder:
    """Makes claims of the drafts that have passed."""

    window: Window
    provenance: Sequence[Provenance]
    model: str

    def source_of(self, draft: Draft | DraftTable) -> ItemText:
        return Counter(self.window.numbered[number].source for number in draft.cites).most_common(1)[0][0]

    def claim(self, draft: Draft | DraftTable) -> tuple[Claim, list[str]]:
        """With the figures that it listed and its passages lack."""
        source, window = self.source_of(draft), self.window
        quotes = sorted(window.evidence(draft.cites), key=lambda quote: self._place(source, *quote))
        told = dict(zip(window.sources, self.provenance, strict=False)).get(source, Provenance())
        is_credited = name_key(told.credits) and told.credits.casefold() in source.note.text.casefold()
        subject, release = split_release(shown(draft.about))
        stance: Stance = draft.stance if isinstance(draft, Draft) else "stated"
        wanted = [(one, draft.cites) for one in draft.figures] if isinstance(draft, Draft) else list(_cells(draft))
        figures = [self._figure(one, cites, stance, [numbers for _, numbers in quotes]) for one, cites in wanted]
        claim = Claim(
            id=digest(source.note.path, source.note.revision, [quote.start for quote, _ in quotes], draft.shown)[:16],
            kind="statement",
            subject=subject,
            release=release,
            text=as_written(draft.text),
            figures=tuple(dict.fromkeys(filter(None, figures))),
            stance=stance,
            origin=self._origin(draft, source, told),
            credit=told.credits if is_credited else None,
            is_first_hand=told.kind != "other",
            evidence=quotes[0][0],
            more_evidence=tuple(quote for quote, _ in quotes[1:]),
            agent=source.note.agent,
            date=source.note.date,
            model=self.model,
            **self._own_fields(draft),
        )
        return claim, [one.value for (one, _), figure in zip(wanted, figures, strict=True) if not figure]

    def _place(self, source: ItemText, quote: Evidence, numbers: Sequence[int]) -> tuple[bool, bool]:
        """Where only one quote is shown, it is the first. So another note's, headings and captions go last."""
        last = self.window.numbered[numbers[-1]]
        return quote.revision != source.note.revision, last.passage.kind == "heading" or last.words.endswith(":")

    def _own_fields(self, draft: Draft | DraftTable) -> dict[str, Any]:
        if isinstance(draft, DraftTable):
            return {"table": [list(map(shown, cells)) for cells in (draft.columns, *(row.cells for row in draft.rows))]}
        block = self.window.numbered.get(draft.code or 0)
        code = _FENCES.sub("", block.words).strip("\n") if block and block.passage.kind == "code" else None
        return {"speaker": shown(draft.who) or None, "period": shown(draft.when) or None, "code": code}

    def _origin(self, draft: Draft | DraftTable, source: ItemText, told: Provenance) -> str | None:
        """A post's own links are not its origins. A report credits the link that each claim rests on."""
        if told.kind == "own" and source.is_whole_note:
            return own_origin(source.note)
        linked = dict(enumerate(self.window.links, 1)).get(draft.link or 0) if isinstance(draft, Draft) else None
        return linked if linked and linked in source.works else source.link or own_origin(source.note)

    def _figure(
        self, figure: DraftFigure, cites: Sequence[int], stance: Stance, quotes: Sequence[Sequence[int]]
    ) -> Figure | None:
        for number in cites if not unheld(figure.on, self.window.context) else []:
            if found := find_figure(figure.value, self.window.words([number])):
                return Figure(
                    **{name: getattr(found, name) for name in ("written", "value", "high", "unit", "bound", "step")},
                    subject=split_release(shown(figure.of))[0],
                    metric=shown(figure.metric),
                    conditions=shown(figure.on) or None,
                    stance=figure.stance or stance,
                    quote=next(place for place, numbers in enumerate(quotes) if number in numbers),
                )
        return None


def _cells(table: DraftTable) -> Iterator[tuple[DraftFigure, list[int]]]:
    """Each that holds one figure, with its row's passages."""
    for row in table.rows:
        label = row.cells[0]
        for column, cell in list(zip(table.columns, row.cells, strict=True))[1:]:
            of, metric, on = {
                "rows": (label, column, ""),
                "columns": (column, label, ""),
                "settings": (table.about, column, f"{table.columns[0]} {label}".strip()),
            }[table.compares]
            if len(figures := find_figures(plain(cell), in_cell=True)) == 1 and figures[0].start < 4:
                yield DraftFigure(value=figures[0].written[:80], of=of[:80], metric=metric[:80], on=on), row.cite
