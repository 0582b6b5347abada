"""Finds the quotes that may answer a question: among approved facts, and in the notes that nobody has reviewed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from relaykb.engines.base import Engine
from relaykb.recall.answering import Offered
from relaykb.recall.approved import Approved
from relaykb.recall.names import translated
from relaykb.recall.quoting import by_quote, shown_quote
from relaykb.recall.ranking import blend, shares_of
from relaykb.recall.search import Searcher, quotes_in
from relaykb.recall.wanted import Wanted
from relaykb.schemas.claims import Evidence
from relaykb.schemas.search import Cited, Entry, Filter, Hit
from relaykb.store import recall
from relaykb.text.patterns import is_chinese

OPENED = {"knowledge": 30, "passage": 40}
"""How many of the closest entries of each kind are opened."""
COMPARED = 80
"""How many of their quotes are embedded, each alone."""
OF_ONE_TITLE = 2
"""How many quotes of one item are shown before any other's, so that no table fills the list."""
NEAR, BEHIND = 0.3, 0.3
"""An entry's least score, and how far it may lie behind the closest. Any other is about something else."""


class _Candidate(NamedTuple):
    offered: Offered
    title: str
    own: str
    """The quote without its title, which would make all the sentences of an item look alike."""
    score: float
    """Of the entry that holds it."""


@dataclass
class Finder:
    searcher: Searcher
    engine: Engine
    approved: Approved
    wanted: Wanted
    topic: str | None

    def in_files(self) -> list[tuple[Offered, list[Cited]]]:
        """The facts of one quote are offered together."""
        places, scores, facts = defaultdict(list), dict[str, float](), dict[str, Cited]()
        for score, entry in self._nearest:
            for place in entry.cites or filter(None, [entry.hit.evidence]):
                places[place.path].append((score, place))
        for fact in sorted(self.approved.facts, key=lambda fact: fact.claims[0].date, reverse=True):
            quotes = (claim.evidence for claim in fact.claims)
            if held := [score for quote in quotes for score, place in places[quote.path] if place.overlaps(quote)]:
                scores[fact.claims[0].id], facts[fact.claims[0].id] = max(held), fact
        groups, candidates = by_quote(fact.claims[0] for fact in facts.values()), []
        cited = [[facts[claim.id] for claim in group] for group in groups]
        for group, some in zip(groups, cited, strict=True):
            words, line = " | ".join(map(self.approved.words, some)), shown_quote(group)
            offered = Offered(line, words, self.approved.context(some[0]))
            candidates.append(_Candidate(offered, "", line, scores[group[0].id]))
        return [(candidates[n].offered, cited[n]) for n in self._best(candidates)]

    def in_notes(self) -> list[tuple[Offered, list[Hit]]]:
        """A sentence may rest on its title too, so that is quoted with it."""
        stretches = [(score, entry, quotes_in(entry)) for score, entry in self._nearest if entry.spans]
        unreviewed = self._unreviewed([quote.evidence for *_, quotes in stretches for quote in quotes])
        found: dict[str, tuple[_Candidate, Entry, Evidence]] = {}
        for score, entry, quotes in stretches:
            title, context = entry.hit.title, " ".join(quote.words for quote in quotes)
            for quote in quotes:
                if quote.is_telling and quote.evidence in unreviewed:
                    line = quote.words if title in quote.words else f"{title}: {quote.words}"
                    candidate = _Candidate(Offered(line, line, context), title, quote.words, score)
                    found.setdefault(quote.words, (candidate, entry, quote.evidence))
        rows = list(found.values())
        return [(rows[n][0].offered, self._with_title(*rows[n][1:])) for n in self._best([row[0] for row in rows])]

    def own_words(self) -> list[Hit]:
        """The lines that a person wrote, where their words meet the question."""
        own = (entry.hit for _, entry in self._nearest if entry.hit.kind == "knowledge" and not entry.cites)
        met = [hit for hit in own if self.wanted.is_met_by(f"{hit.title} {hit.text}") and not self.wanted.as_of]
        return met[: self.engine.profile.quotes]

    def stories(self) -> list[Hit]:
        """One telling of each story in the notes that is on the question's days and subject."""
        wanted, days = self.wanted, Filter(topic=self.topic, since=self.wanted.since, until=self.wanted.until)
        if not (words := " ".join([*(one.name for one in wanted.about + wanted.needed), wanted.aspect]).strip()):
            return []
        hits = self.searcher.search(words, days, OPENED["passage"])
        told = [hit for hit in hits if hit.kind in ("claim", "passage") and hit.story and hits.is_good]
        unreviewed, first = self._unreviewed([hit.evidence for hit in told if hit.evidence]), dict[int | None, Hit]()
        for hit in told:
            if hit.evidence in unreviewed and wanted.is_about(f"{hit.title} {hit.text}"):
                first.setdefault(hit.story, hit)
        return list(first.values())[: self.engine.profile.quotes]

    def _with_title(self, entry: Entry, quote: Evidence) -> list[Hit]:
        quotes = [entry.heading, quote] if entry.heading and not entry.heading.overlaps(quote) else [quote]
        return self.searcher.hits([entry] * len(quotes), quotes)

    def _unreviewed(self, quotes: Sequence[Evidence]) -> set[Evidence]:
        """Not what a person has approved, rejected, struck or overruled, nor what has been replaced."""
        with self.searcher.kb.db.read() as session:
            rejected = {quote for quote, told in recall.stories_at(session, quotes).items() if told.fate == "rejected"}
        decided = defaultdict(list)
        for claim in [*self.approved.retired(), *(claim for fact in self.approved.facts for claim in fact.claims)]:
            decided[claim.evidence.path].append(claim.evidence)
        return {quote for quote in quotes if not any(map(quote.overlaps, decided[quote.path]))} - rejected

    @cached_property
    def _nearest(self) -> list[tuple[float, Entry]]:
        query, within = self.searcher.query(self.wanted.theme), Filter(topic=self.topic, until=self.wanted.as_of)
        found = self.searcher.nearest(query, within, OPENED, self.wanted.aspect)
        floor = max(NEAR, found[0][0] - BEHIND) if found and self.searcher.goes_by_meaning else 0
        return [(score, entry) for score, entry in found if score > floor]

    def _best(self, candidates: Sequence[_Candidate]) -> list[int]:
        """Which to show. An entry says whether it is on the subject, and a quote whether it has the thing asked."""
        closest_first = sorted(range(len(candidates)), key=lambda n: -candidates[n].score)
        wanted = self._with_chinese_names([candidates[n].offered for n in closest_first[:COMPARED]])
        admitted = [
            n for n in closest_first if wanted.admits(candidates[n].offered.words, candidates[n].offered.context)
        ]
        if not (admitted := admitted[:COMPARED]):
            return []
        asked, embedder = wanted.aspect or wanted.theme, self.searcher.embedder
        scores = shares_of([candidates[n].own for n in admitted], self.searcher.query(asked))
        if self.searcher.goes_by_meaning:
            scores = blend(embedder.closeness([asked], [candidates[n].own for n in admitted])[0], scores)
        order = np.argsort(-(scores + [candidates[n].score for n in admitted]), kind="stable")
        turns, shown = {}, Counter[str]()
        for number in (admitted[n] for n in order):
            turns[number] = shown[candidates[number].title] // OF_ONE_TITLE
            shown[candidates[number].title] += 1
        return sorted(turns, key=turns.__getitem__)[: self.engine.profile.quotes]

    def _with_chinese_names(self, offered: Sequence[Offered]) -> Wanted:
        """Where the closest quote is Chinese and lacks the question's names, it may have them in Chinese."""
        wanted = self.wanted
        if (
            not offered
            or not is_chinese(offered[0].line)
            or wanted.is_about(f"{offered[0].words} {offered[0].context}")
        ):
            return wanted
        names = [one.name for one in wanted.about if one.name.replace(" ", "").isalpha() and one.name.isascii()]
        chinese = translated(self.engine, names, "\n".join(one.line for one in offered))
        about = [replace(one, aliases=[*one.aliases, chinese.get(one.name, one.name)]) for one in wanted.about]
        return replace(wanted, about=about)
