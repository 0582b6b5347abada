"""Fetches sources into their agents' inboxes, and keeps each one's health."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from relaykb.agents.cards.index import learn
from relaykb.agents.collect import identity
from relaykb.agents.collect.notes import Writer, has_moved
from relaykb.schemas.keys import in_a_message
from relaykb.schemas.settings import Source
from relaykb.schemas.sources import Harvest, Health, Paper, Posting, SeenPosting, SourceError
from relaykb.schemas.timetable import next_due
from relaykb.sources import hacker_news
from relaykb.sources.harvest import harvest
from relaykb.sources.pages import read_page
from relaykb.sources.web import Web
from relaykb.store import outbox, sources
from relaykb.store.base import KnowledgeBase

FIRST_BACKOFF, LONGEST_BACKOFF = timedelta(minutes=15), timedelta(days=1)
LONGEST_WAIT = timedelta(days=7)
LATE_ARRIVALS = timedelta(days=7)
"""How long after its date a paper may turn up in arXiv's API."""
OLD_AT_FIRST, OLD_LATER = timedelta(days=4), timedelta(days=30)
"""An item is old if it was published so long before the first fetch, or before the last one that worked."""
UNDATED_AT_FIRST = 5
TEASER = 600
"""In bytes. An item with less has its article fetched."""
FROM_STRANGE_CONTENT = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
"""What a parser may raise on input that nobody foresaw."""


def fetch(kb: KnowledgeBase, web: Web, chosen: Sequence[Source] | None, now: datetime) -> Iterator[Health]:
    """These sources, or those that are due. One's failure never stops the next."""
    with kb.lock("fetch"), kb.db.kept_open():
        outbox.deliver(kb)
        for source in _due(kb, now) if chosen is None else chosen:
            with kb.db.read() as session:
                health = sources.health(session, source.url)
            is_waiting = health.is_told_to_wait and now < (health.retry_at or now)
            yield health if is_waiting else _Fetch(kb, web, source, health, now).run()


def as_source_error(error: Exception) -> SourceError:
    strange = SourceError(f"What it holds could not be read ({type(error).__name__}).")
    return error if isinstance(error, SourceError) else strange


def _due(kb: KnowledgeBase, now: datetime) -> list[Source]:
    """A failing source is due when its backoff ends, whatever its timetable says."""
    with kb.db.read() as session:
        fared = sources.fared(session, kb.settings)
    zone = kb.settings.timezone
    return [s for s, h in fared if not h.tried_at or (h.retry_at or next_due(s.at, h.tried_at, zone)) <= now]


@dataclass(frozen=True)
class _Fetch:
    kb: KnowledgeBase
    web: Web
    source: Source
    before: Health
    now: datetime

    def run(self) -> Health:
        with self.kb.db.read() as session:
            validators = sources.validators(session, self.source.url)
        since = (self.before.read_at or self.now) - LATE_ARRIVALS
        try:
            health = self._keep(harvest(self.web, self.source, validators, since, self.now))
        except (SourceError, *FROM_STRANGE_CONTENT) as error:
            return self._fail(as_source_error(error))
        if stuck := [p for p in outbox.deliver(self.kb) if p.where.startswith(f"inbox/{self.source.agent}/")]:
            return self._fail(SourceError(f"{stuck[0].where} waits, since it cannot be written: {stuck[0].reason}."))
        return health

    def _keep(self, found: Harvest) -> Health:
        """The items, their notes and the validators are saved together or not at all."""
        url, now = self.source.url, self.now
        writer = Writer(self.source.agent, self.source.label, now.astimezone(self.kb.settings.timezone), url)
        distinct = {frozenset((t := identity.traits_of(item)).values()): (item, t) for item in found.items}
        items, traits = [item for item, _ in distinct.values()], [t for _, t in distinct.values()]
        with self.kb.db.read() as session:
            seen = identity.match(
                traits, sources.items_with(session, self.source, {t for each in traits for t in each.values()})
            )
        new = {
            place: self._is_old(item, place, old)
            for place, (item, old) in enumerate(zip(items, seen, strict=True))
            if not old or identity.is_corrected(traits[place], old.traits)
        }
        notes = [self._note(writer, items[place], is_old, bool(seen[place])) for place, is_old in new.items()]
        moved = [(item, old) for item, old in zip(items, seen, strict=True) if old and has_moved(item, old)]
        health = Health(
            url=url,
            status="new" if new else "quiet",
            tried_at=now,
            read_at=now,
            news_at=self.before.news_at if all(new.values()) else now,
            new_items=len(new),
            archived=sum(new.values()),
            is_cut_short=found.is_cut_short,
        )
        if found.damage:
            kept = {"news_at": health.news_at, "new_items": health.new_items, "archived": health.archived}
            health = self._failed(SourceError(found.damage)).model_copy(update=kept)
        with self.kb.db.write() as session:
            for place, (item, old) in enumerate(zip(items, seen, strict=True)):
                if not old:
                    sources.add_item(session, self.source, traits[place], item.signals, now)
                elif old.traits != traits[place]:
                    sources.retrait(session, old.id, traits[place])
                if item.paper and (item.signals or not old):
                    paper = Paper(id=item.paper, abstract=item.body, **item.model_dump(exclude={"paper"}))
                    learn(session, paper, self.source.label, writer.at, is_wanted=new.get(place) is False)
            for item, old in moved:
                sources.note_signals(session, old.id, item.signals, now)
            for path, text in [*notes, *([writer.moves(moved)] if moved else [])]:
                outbox.put(session, path, text)
            sources.save(session, health, found.validators)
        return health

    def _is_old(self, item: Posting, place: int, seen: SeenPosting | None) -> bool:
        """A list of what is popular now has no old items. A correction is old if its item was, when that came."""
        if self.source.read_old or (item.signals and not item.published):
            return False
        if item.is_reissued:
            return not (seen and "published" in seen.traits)
        if since := seen.noted_at if seen else self.before.read_at:
            return bool(item.published and item.published < since - OLD_LATER)
        return item.published < self.now - OLD_AT_FIRST if item.published else place >= UNDATED_AT_FIRST

    def _note(self, writer: Writer, item: Posting, is_old: bool, is_correction: bool) -> tuple[str, str]:
        note = partial(writer.note, is_archived=is_old, is_correction=is_correction)
        is_teaser = len(item.body.encode()) < TEASER and not (item.paper or item.counts)
        if is_old or not (self.source.follow and item.link and is_teaser) or hacker_news.is_discussion(item.link):
            return note(item)
        try:
            article = read_page(self.web, item.link, allow_private=self.source.allow_private, teaser=item)
        except (SourceError, *FROM_STRANGE_CONTENT) as error:
            return note(item, article=f"not fetched: {error}")
        return note(
            item.model_copy(update={"body": max(item.body, article.body, key=len), "is_walled": article.is_walled})
        )

    def _fail(self, error: SourceError) -> Health:
        health = self._failed(error)
        with self.kb.db.write() as session:
            sources.save(session, health, sources.validators(session, self.source.url))
        return health

    def _failed(self, error: SourceError) -> Health:
        backoff = min(FIRST_BACKOFF * 2 ** min(self.before.failures, 10), LONGEST_BACKOFF)
        asked = min(error.retry_after or timedelta(), LONGEST_WAIT)
        return Health(
            url=self.source.url,
            status="failed",
            tried_at=self.now,
            read_at=self.before.read_at,
            news_at=self.before.news_at,
            failures=self.before.failures + 1,
            failing_since=self.before.failing_since or self.now,
            error=in_a_message(str(error), self.source.url),
            retry_at=self.now + (asked or backoff),
            is_told_to_wait=bool(asked),
        )
