"""Finds knowledge, stories, claims, passages and cards, by their words and by their meaning."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

import numpy as np

from relaykb.engines.embedding import Embedder
from relaykb.recall.index import IN_A_REQUEST, NOTE, catch_up, current_index
from relaykb.recall.ranking import blend, rank, shares_in, shares_of
from relaykb.schemas.claims import Evidence
from relaykb.schemas.errors import EngineError, UsageError
from relaykb.schemas.search import Filter, Hit, Hits, IndexEntry
from relaykb.store import aliases, recall
from relaykb.store.base import KnowledgeBase
from relaykb.store.search import Floats, Index, Numbers
from relaykb.text.markup import plain, printable
from relaykb.text.passages import sentences_in
from relaykb.text.quantities import without_rating
from relaykb.text.queries import Query, parse_query
from relaykb.text.showing import shown
from relaykb.text.stretches import tells_something

LONGEST_QUERY = 500
MOST_HITS = 1000


class Quote(NamedTuple):
    evidence: Evidence
    words: str
    is_heading: bool = False
    is_telling: bool = True


@dataclass
class Searcher:
    kb: KnowledgeBase
    embedder: Embedder
    most_vectors: int = IN_A_REQUEST
    """How many of the missing ones it makes before it searches."""

    def __post_init__(self) -> None:
        self.problem: str | None = None

    def search(self, words: str, wanted: Filter, limit: int = 30, offset: int = 0) -> Hits:
        query = self.query(checked(words, "query"))
        if not 1 <= limit <= MOST_HITS or offset < 0:
            raise UsageError(f"The limit must be from 1 to {MOST_HITS}, and the offset 0 or more.")
        with self._opened(query, wanted) as (index, closeness, among):
            ranking = rank(index, query, closeness, among)
            entries = index.entries(ranking.numbers[offset : offset + limit])
            unembedded = 0 if closeness is None else index.count_without_vectors()
        hits = Hits(self._hits(entries, _best_quotes(entries, query)))
        hits.total, hits.is_good = len(ranking.numbers), ranking.is_good
        hits.unembedded, hits.problem = unembedded, self.problem
        return hits

    def query(self, text: str) -> Query:
        with self.kb.db.read() as session:
            return parse_query(text, aliases.groups(session))

    def nearest(self, query: Query, wanted: Filter, most: int) -> list[tuple[float, IndexEntry]]:
        """So many lines of files and so many passages, matching or not: the closest first, and of equals the newest."""
        with self._opened(query, wanted) as (index, closeness, among):
            scores, chosen = shares_in(index, query), []
            scores = scores if closeness is None else blend(closeness, scores)
            for kind in ("knowledge", "passage"):
                numbers = index.of_kind(kind) if among is None else np.intersect1d(index.of_kind(kind), among)
                chosen += list(numbers[np.argsort(scores[numbers], kind="stable")[-most:]])
            scored = zip(scores[chosen].tolist(), index.entries(chosen), strict=True)
        return sorted(scored, key=lambda one: (one[0], str(one[1].hit.day)), reverse=True)

    @property
    def goes_by_meaning(self) -> bool:
        return not self.problem and self.embedder.has_model()

    @contextmanager
    def _opened(self, query: Query, wanted: Filter) -> Iterator[tuple[Index, Floats | None, Numbers | None]]:
        """The index, how close each entry is to the query if a model can tell, and those that pass any filter."""
        told = self._items_of(wanted)
        has_meaning = not query.is_literal and self._has_vectors()
        with current_index(self.kb) as index:
            closeness = self._closeness(index, query.text) if has_meaning else None
            yield index, closeness, None if wanted == Filter() else index.passing(wanted, told)

    def _closeness(self, index: Index, text: str) -> Floats | None:
        """Of each entry. An embedder that fails leaves the words to search by."""
        try:
            [(_, vectors)] = self.embedder.directions_of({0: text})
            return self.embedder.rescaled(index.cosines(vectors[0]))
        except EngineError as error:
            self.problem = str(error)
            return None

    def _hits(self, entries: Sequence[IndexEntry], quotes: Sequence[Evidence | None]) -> list[Hit]:
        """Each entry, as one of its quotes. That of a passage may be a claim's."""
        in_notes = [quote for entry, quote in zip(entries, quotes, strict=True) if quote and entry.spans]
        with self.kb.db.read() as session:
            claims, told = recall.claims_at(session, in_notes), recall.stories_at(session, filter(None, quotes))
        hits = []
        for entry, quote in zip(entries, quotes, strict=True):
            fields: dict[str, object] = {"evidence": quote}
            if quote and entry.spans:
                fields |= {"title": entry.hit.title or PurePosixPath(quote.path).stem, "text": shown(quote.quote)}
                if claim := claims.get(quote):
                    fields |= {"kind": "claim", "claim": claim, "title": claim.subject, "subject": claim.subject}
            if quote in told and not entry.hit.story:
                fields |= {"story": told[quote].story, "topic": entry.hit.topic or told[quote].topic}
            hits.append(entry.hit.model_copy(update=fields))
        return hits

    def _has_vectors(self) -> bool:
        try:
            catch_up(self.kb, self.embedder, self.most_vectors)
        except EngineError as error:
            self.problem = str(error)
            return False
        self.problem = self.embedder.problem
        return self.embedder.has_model()

    def _items_of(self, wanted: Filter) -> list[tuple[str, int, int]]:
        if wanted.since and wanted.until and wanted.until < wanted.since:
            raise UsageError(f"The period from {wanted.since} to {wanted.until} ends before it begins.")
        if wanted.agent is not None:
            self.kb.settings.agent(wanted.agent)
        if wanted.topic is None:
            return []
        self.kb.settings.topic(wanted.topic)
        with self.kb.db.read() as session:
            return [(f"{NOTE}{note}", start, end) for note, start, end in recall.items_of(session, wanted.topic)]


def checked(words: str, what: str) -> str:
    text = " ".join(printable(words).encode(errors="replace").decode().split())
    if not text:
        raise UsageError(f"The {what} is empty. Give at least one word.")
    if len(text) > LONGEST_QUERY:
        raise UsageError(f"The {what} has {len(text):,} characters. Shorten it to {LONGEST_QUERY}.")
    return text


def _quotes_in(entry: IndexEntry) -> list[Quote]:
    """The sentences and rows of a stretch, or what a line cites."""
    if not (entry.spans and (whole := entry.hit.evidence)):
        return [Quote(evidence, plain(evidence.quote)) for evidence in entry.cites]
    quotes = []
    for span in entry.spans:
        is_telling = span.kind != "citation" and tells_something(whole.quote[span.start : span.end])
        for start, end in sentences_in(whole.quote, span.start, span.end) if span.kind == "prose" else [span[1:3]]:
            words = span.cells or without_rating(plain(whole.quote[start:end]))
            quotes.append(Quote(_part(whole, start, end), words, span.kind == "heading", is_telling))
    return quotes


def _best_quotes(entries: Sequence[IndexEntry], query: Query) -> list[Evidence | None]:
    """Of each entry, the quote with most of the query's words, or all below its heading if none has any."""
    quotes = [_quotes_in(entry) for entry in entries]
    shares = iter(shares_of([quote.words for some in quotes for quote in some], query))
    best = []
    for entry, some in zip(entries, quotes, strict=True):
        scored = list(zip(some, islice(shares, len(some)), strict=True))
        body = [
            (quote.evidence, share / (1 if quote.is_telling else 10)) for quote, share in scored if not quote.is_heading
        ]
        quote, share = max(body, key=lambda one: one[1], default=(entry.hit.evidence, 1))
        if not share and entry.spans and (whole := entry.hit.evidence):
            quote = _part(whole, body[0][0].start - whole.start, body[-1][0].end - whole.start)
        best.append(quote)
    return best


def _part(whole: Evidence, start: int, end: int) -> Evidence:
    place = {"start": whole.start + start, "end": whole.start + end, "quote": whole.quote[start:end]}
    return whole.model_copy(update=place | {"line": whole.line + whole.quote.count("\n", 0, start)})
