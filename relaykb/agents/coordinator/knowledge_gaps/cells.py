"""Cells of a topic's table that are empty, or have had no news for long."""

from collections.abc import Iterator
from datetime import timedelta

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.agents.coordinator.knowledge_gaps.file import File
from relaykb.ledger.entries import headings, still_present
from relaykb.schemas.flags import Flag

STALE_AFTER = timedelta(days=90)


def wanting_cells(file: File) -> Iterator[Flag]:
    """An entity with no cell at all has no row, since the fields may not apply to it."""
    document, tracks = file.document, file.settings.topics[file.topic].tracks
    present = still_present(document)
    told = {claim.id: fact.claims for fact in document.facts for claim in fact.claims}
    for key, (heading, _) in reversed(headings(document).items()):
        asked = present[key].cells if key in present else {}
        cells = {field: asked[field] for field in tracks if field in asked}
        filled = {
            field: max((claim for cited in cell.cites for claim in told[cited]), key=lambda claim: claim.date)
            for field, cell in cells.items()
            if cell
        }
        empty = [field for field in cells if filled and field not in filled]
        stale = [field for field, latest in filled.items() if file.now - latest.date > STALE_AFTER]
        for cause, fields in (("empty_cell", empty), ("stale_cell", stale)):
            if fields:
                latest = max((filled[field] for field in stale), key=lambda claim: claim.date, default=None)
                since = str(file.day(latest.date)) if latest and cause == "stale_cell" else ""
                about = (cause, file.topic, key, fields, since)
                yield raise_flag(
                    cause, about, "low", topic=file.topic, about=heading, fields=", ".join(fields), since=since
                )
