"""Finds what the knowledge files lack, from what the model has already said.

A detector's flags have the kind `knowledge_gap`, a topic, one side at most, and no passages.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from relaykb.agents.coordinator.knowledge_gaps.cells import wanting_cells
from relaykb.agents.coordinator.knowledge_gaps.file import File
from relaykb.agents.coordinator.knowledge_gaps.openings import one_sided_openings, outdated_openings
from relaykb.agents.coordinator.knowledge_gaps.plans import passed_plans
from relaykb.agents.coordinator.knowledge_gaps.quotes import removed_quotes
from relaykb.agents.coordinator.knowledge_gaps.stories import unreported_stories
from relaykb.agents.rebase import projected
from relaykb.schemas.flags import Flag
from relaykb.schemas.settings import Settings
from relaykb.store import flags, versions
from relaykb.store.database import Session

Detector = Callable[[File], Iterable[Flag]]
DETECTORS: tuple[Detector, ...] = (
    outdated_openings,
    one_sided_openings,
    removed_quotes,
    passed_plans,
    unreported_stories,
    wanting_cells,
)
MOST_OPEN = 5
"""Of one cause, in the whole base. The others wait until one of those closes."""


def to_raise(session: Session, gaps: Iterable[Flag]) -> list[Flag]:
    """One that is open keeps its place, so that no flag closes while its gap lasts."""
    states = {flag.id: flag.state for flag in flags.of_kind(session, "knowledge_gap")}
    found = {flag.id: flag for flag in gaps}
    chosen: list[Flag] = []
    for flag in sorted(found.values(), key=lambda flag: flag.id not in states):
        if states.get(flag.id, "open") == "open" and sum(other.cause == flag.cause for other in chosen) < MOST_OPEN:
            chosen.append(flag)
    return chosen


def close_filled(session: Session, settings: Settings, topic: str, now: datetime) -> None:
    """After a shift, so that its brief does not ask for what it has just brought."""
    raised = flags.open_flags(session, "knowledge_gap")
    if any(flag.topic == topic for flag in raised):
        left = {flag.id for flag in gaps_in(session, settings, topic, now)}
        flags.reconcile(session, [f for f in raised if f.topic != topic or f.id in left], now, ["knowledge_gap"])


def gaps_in(session: Session, settings: Settings, topic: str, now: datetime) -> Iterator[Flag]:
    """Those of the approved file that its pending patch would leave."""
    approved = File(session, settings, versions.document(session, topic), now)
    found = {detector: gaps for detector in DETECTORS if (gaps := list(detector(approved)))}
    if found:
        patched = replace(approved, document=projected(session, topic, now))
        for detector, gaps in found.items():
            left = {flag.id for flag in detector(patched)}
            yield from (flag for flag in gaps if flag.id in left)
