"""Finds the quotes that may answer a question: among approved facts, and in the notes that nobody has reviewed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from relaykb.engines.base import Engine
from relaykb.recall.answering import Offered
from relaykb.recall.approved import Approved
from relaykb.recall.names import translated
from relaykb.recall.quoting import by_quote, shown_quote
from relaykb.recall.ranking import NEAR, blend, shares_in, shares_of
from relaykb.recall.search import Quote, Searcher, quotes_in
from relaykb.recall.wanted import Wanted
from relaykb.schemas.claims import Evidence
from relaykb.schemas.search import Cited, Entry, Filter, Hit
from relaykb.store import recall

LINES, STRETCHES, COMPARED = 30, 40, 40
"""How many of the closest lines and stretches are opened, and how many of their quotes are embedded afresh."""
BEHIND = 0.2
"""How far a quote may lie behind the closest, and still be shown."""


@dataclass
class Finder:
    searcher: Searcher
    engine: Engine
    approved: Approved
    wanted: Wanted
    topic: str | None

    def in_files(self) -> list[tuple[Offered, list[Cited]]]:
        """The facts of one quote are offered together."""
        nearest, by_path = {}, defaultdict(list)
        for number, entry in enumerate(self._nearest):
            for place in entry.cites or filter(None, [entry.hit.evidence]):
                by_path[place.path].append((number, place))
        for fact in sorted(self.approved.facts, key=lambda fact: fact.claims[0].date, reverse=True):
            quotes = (claim.evidence for claim in fact.claims)
            if ranks := [n for quote in quotes for n, place in by_path[quote.path] if place.overlaps(quote)]:
                nearest[fact.claims[0].id] = (min(ranks), fact)
        groups = by_quote(fact.claims[0] for _, fact in sorted(nearest.values(), key=lambda one: one[0]))
        found = [[nearest[claim.id][1] for claim in group] for group in groups]
        offered = [
            Offered(shown_quote(group), " | ".join(map(self.approved.words, facts)), self.approved.context(facts[0]))
            for group, facts in zip(groups, found, strict=True)
        ]
        return [(offered[n], found[n]) for n in self._best(offered)]

    def in_notes(self) -> list[tuple[Offered, Hit]]:
        found = [(entry, quote) for entry in self._nearest if entry.spans for quote in quotes_in(entry)]
        unreviewed = self._unreviewed([quote.evidence for _, quote in found])
        told: dict[str, tuple[Entry, Quote]] = {}
        for entry, quote in found:
            if quote.evidence in unreviewed:
                told.setdefault(quote.words, (entry, quote))
        found = list(told.values())
        offered = [_offered(entry, quote) for entry, quote in found]
        best = self._best(offered)
        hits = self.searcher.hits([found[n][0] for n in best], [found[n][1].evidence for n in best])
        return [(offered[n], hit) for n, hit in zip(best, hits, strict=True)]

    def own_words(self) -> list[Hit]:
        """The lines that a person wrote, where their words meet the question."""
        own = (entry.hit for entry in self._nearest if entry.hit.kind == "knowledge" and not entry.cites)
        met = [hit for hit in own if self.wanted.is_met_by(f"{hit.title} {hit.text}") and not self.wanted.as_of]
        return met[: self.engine.profile.quotes]

    def stories(self) -> list[Hit]:
        """One telling of each story in the notes that is on the question's days and subject."""
        wanted, days = self.wanted, Filter(topic=self.topic, since=self.wanted.since, until=self.wanted.until)
        if not (words := " ".join([*(one.name for one in wanted.about + wanted.needed), wanted.aspect]).strip()):
            return []
        hits = self.searcher.search(words, days, STRETCHES)
        told = [hit for hit in hits if hit.kind != "knowledge" and hit.story and hits.is_good]
        unreviewed, first = self._unreviewed([hit.evidence for hit in told if hit.evidence]), dict[int | None, Hit]()
        for hit in told:
            if hit.kind != "story" and hit.evidence in unreviewed and wanted.is_about(f"{hit.title} {hit.text}"):
                first.setdefault(hit.story, hit)
        return list(first.values())[: self.engine.profile.quotes]

    def _unreviewed(self, quotes: Sequence[Evidence]) -> set[Evidence]:
        """Not what a person has approved, rejected, struck or overruled, nor what has been replaced."""
        with self.searcher.kb.db.read() as session:
            rejected = {quote for quote, told in recall.stories_at(session, quotes).items() if told.fate == "rejected"}
        decided = defaultdict(list)
        for claim in [*self.approved.retired(), *(claim for fact in self.approved.facts for claim in fact.claims)]:
            decided[claim.evidence.path].append(claim.evidence)
        return {quote for quote in quotes if not any(map(quote.overlaps, decided[quote.path]))} - rejected

    @cached_property
    def _nearest(self) -> list[Entry]:
        query = self.searcher.query(self.wanted.theme)
        with self.searcher.opened(query, Filter(topic=self.topic, until=self.wanted.as_of)) as (
            index,
            closeness,
            among,
        ):
            shares = shares_in(index, query)
            scores = shares if closeness is None else blend(closeness, shares)
            chosen = []
            for kind, most in (("knowledge", LINES), ("passage", STRETCHES)):
                numbers = index.of_kind(kind) if among is None else np.intersect1d(index.of_kind(kind), among)
                newest_first = numbers[scores[numbers] > 0][::-1]
                chosen += list(newest_first[np.argsort(-scores[newest_first], kind="stable")[:most]])
            scored = zip(scores[chosen], index.entries(chosen), strict=True)
        return [entry for _, entry in sorted(scored, key=lambda one: (one[0], str(one[1].hit.day)), reverse=True)]

    def _best(self, offered: Sequence[Offered]) -> list[int]:
        """Which of them to show, the closest first. They come in the order of the entries that hold them."""
        admitted = self._admitted(offered)[:COMPARED]
        if not admitted:
            return []
        query, embedder = self.searcher.query(self.wanted.theme), self.searcher.embedder
        scores = shares_of([f"{offered[n].words} {offered[n].context}" for n in admitted], query)
        floor = 1e-6
        if not self.searcher.problem and embedder.has_model():
            closeness = embedder.closeness([self.wanted.theme], [offered[n].line for n in admitted])[0]
            scores = blend(closeness, scores)
            floor = max(NEAR, scores.max() - BEHIND)
        return [admitted[n] for n in np.argsort(-scores, kind="stable") if scores[n] >= floor][
            : self.engine.profile.quotes
        ]

    def _admitted(self, offered: Sequence[Offered]) -> list[int]:
        """Where none has the question's names, they may have them in Chinese."""

        def admitted(wanted: Wanted) -> list[int]:
            return [n for n, one in enumerate(offered) if wanted.admits(one.words, one.context)]

        if (found := admitted(self.wanted)) or not offered:
            return found
        text = "\n".join(one.line for one in offered)
        chinese = translated(self.engine, [one.name for one in self.wanted.about if one.name.isascii()], text)
        about = [replace(one, aliases=[*one.aliases, chinese.get(one.name, one.name)]) for one in self.wanted.about]
        return admitted(replace(self.wanted, about=about))


def _offered(entry: Entry, quote: Quote) -> Offered:
    line = quote.words if quote.is_heading or not entry.hit.title else f"{entry.hit.title}: {quote.words}"
    return Offered(line, line, " ".join(q.words for q in quotes_in(entry)))
