"""Audits one note's own bookkeeping, with no model and no knowledge base."""

from functools import lru_cache

from relaykb.agents.coordinator.audits.arithmetic import wrong_ratios
from relaykb.agents.coordinator.audits.counts import miscounted_lists, miscounted_runs, miscounted_series
from relaykb.agents.coordinator.audits.empty_sections import empty_sections
from relaykb.agents.coordinator.audits.numbering import numbering_gaps
from relaykb.agents.coordinator.audits.outline import Outline
from relaykb.agents.coordinator.audits.repetition import runaway_phrases
from relaykb.agents.coordinator.audits.support import overclaimed_support
from relaykb.agents.coordinator.audits.totals import restated_totals, wrong_sums, wrong_table_totals
from relaykb.agents.coordinator.audits.unlisted import unlisted_counts
from relaykb.schemas.claims import Note
from relaykb.schemas.flags import Flag
from relaykb.text.dates import front_matter
from relaykb.text.origins import is_fetched

DETECTORS = (
    miscounted_lists,
    miscounted_runs,
    miscounted_series,
    unlisted_counts,
    wrong_sums,
    wrong_table_totals,
    restated_totals,
    numbering_gaps,
    empty_sections,
    runaway_phrases,
    wrong_ratios,
    overclaimed_support,
)
_OF_LAYOUT = (numbering_gaps, empty_sections, unlisted_counts)
"""In a fetched note these come from the images and the markup that were left out."""


def audit(note: Note) -> list[Flag]:
    """Ordered by line. The same fault in the same words under the same heading is one flag."""
    return list(_flags_of(note))


@lru_cache(32)
def _flags_of(note: Note) -> tuple[Flag, ...]:
    """Kept, since each shift that quotes a note audits it, and then the coordinator does."""
    outline, skipped = Outline(note), _OF_LAYOUT if is_fetched(front_matter(note.text)[0]) else ()
    found = (flag for find in DETECTORS if find not in skipped for flag in find(outline))
    flags: dict[str, Flag] = {}
    for flag in sorted(found, key=lambda f: f.passages[0].start):
        flags.setdefault(flag.id, flag)
    return tuple(flags.values())
