"""A shift or a fetch that a person starts. They are looking on, so the flags follow at once, not at the next check."""

from collections.abc import Sequence
from datetime import datetime

from relaykb.agents.collect import fetch
from relaykb.agents.coordinator import gaps, roster
from relaykb.operations.jobs import OpenEngine, work_shift
from relaykb.schemas.settings import Source
from relaykb.sources.web import Web
from relaykb.store import flags
from relaykb.store.base import KnowledgeBase
from relaykb.stories.arrivals import store_notes


def shift_now(kb: KnowledgeBase, open_engine: OpenEngine, topic: str, now: datetime) -> None:
    work_shift(kb, open_engine, topic, now)
    flag_what_did_not_run(kb, now)


def fetch_now(kb: KnowledgeBase, web: Web, chosen: Sequence[Source], now: datetime) -> None:
    list(fetch.fetch(kb, web, chosen, now))
    store_notes(kb, now)
    flag_what_did_not_run(kb, now)


def flag_what_did_not_run(kb: KnowledgeBase, now: datetime) -> None:
    """Opens and closes the flags on missed shifts, failed shifts and failing sources."""
    with kb.db.write() as session:
        record = roster.read(kb, session, now)
        found = [*gaps.missed_shifts(record), *gaps.failed_shifts(record), *gaps.failing_sources(record)]
        flags.reconcile(session, found, now, ["missed_shift", "failed_shift", "source_failing"])
