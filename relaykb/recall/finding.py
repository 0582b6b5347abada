"""Finds what the model is shown: the entries of the knowledge files that search hits, and the notes around its hits."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath

from relaykb.engines.profiles import Profile
from relaykb.recall.approved import Approved
from relaykb.recall.quoting import Offered, fitting, passages_of, path_of
from relaykb.recall.ranking import MOST_WORDS, blend, shares_of
from relaykb.recall.search import Searcher
from relaykb.recall.wanted import Wanted
from relaykb.schemas.claims import Evidence
from relaykb.schemas.search import Filter, Hit, IndexEntry
from relaykb.store import notes, recall
from relaykb.text.queries import Query
from relaykb.text.showing import shown

OPENED = 40
"""How many of the closest lines of the files are opened, and how many stretches of notes."""
COMPARED = 80
"""How many of their facts or sentences are then weighed, each alone."""
NEAR, BEHIND = 0.3, 0.3
"""A hit's least score, and how far it may lie behind the closest. Any other is about something else."""
AROUND = 1500
"""How many characters of a note are wanted on either side of a hit."""


@dataclass
class Finder:
    searcher: Searcher
    profile: Profile
    approved: Approved
    wanted: Wanted
    topic: str | None

    @cached_property
    def query(self) -> Query:
        return self.searcher.query(self.wanted.theme or self.wanted.question)

    def in_files(self) -> list[Offered]:
        """The facts that are hit, and then the rest of their entries, the newest first."""
        entry_of = {one: entry for entry in self.approved.entries for one in entry}
        ranked = self.ranked(list(entry_of)[::-1])
        entries = {id(entry_of[one]): entry_of[one] for one in ranked}.values()
        rest = (one for entry in entries for one in reversed(entry))
        chosen = fitting(ranked[: self.profile.quotes], rest, self.profile.window)
        return [one for entry in entries for one in entry if one in chosen]

    def ranked(self, offered: Sequence[Offered]) -> list[Offered]:
        """Those that a hit cites or lies in, the best first."""
        places, scores = defaultdict(list), dict[Offered, float]()
        for score, entry in self._nearest:
            for place in entry.cites or filter(None, [entry.hit.evidence]):
                places[place.path].append((score, place))
        for one in offered:
            quotes = (quote for fact in one.facts for claim in fact.claims for quote in claim.quotes)
            if held := [score for quote in quotes for score, place in places[quote.path] if place.overlaps(quote)]:
                scores[one] = max(held)
        return self._best_first(scores)

    def in_notes(self) -> list[Offered]:
        """The passages that are hit, and then their neighbours. None that a person has turned down or seen replaced."""
        found, scores = dict[Evidence, Offered](), dict[Offered, float]()
        for score, entry in self._nearest:
            if entry.spans and (stretch := entry.hit.evidence):
                for quote, offered in self._around(stretch, entry.hit):
                    if quote.overlaps(stretch) and found.get(quote) not in scores:
                        found[quote], scores[offered] = offered, score
                    found.setdefault(quote, offered)
        with self.searcher.kb.db.read() as session:
            told = recall.stories_at(session, found)
        barred = {q for q, story in told.items() if story.fate == "rejected" or self.topic not in (None, story.topic)}
        paths = {path: place for place, path in enumerate(dict.fromkeys(quote.path for quote in found))}
        retired = [quote for claim in self.approved.retired() for quote in claim.quotes if quote.path in paths]
        places = {
            one: quote for quote, one in found.items() if not (quote in barred or any(map(quote.overlaps, retired)))
        }
        ranked = self._best_first({one: score for one, score in scores.items() if one in places})
        # Notes copy each other, and a copy would only take another passage's room.
        copies = {one.words: one for one in reversed(ranked)}
        first = [one for one in ranked if copies[one.words] is one][: self.profile.quotes]
        chosen = fitting(first, places, self.profile.window)
        in_order = sorted(chosen, key=lambda one: (paths[places[one].path], places[one].start))
        return [_with_story(one, told.get(places[one])) for one in in_order]

    def own_words(self) -> list[Hit]:
        """The lines that a person wrote, where they have most of the question's words."""
        own = [entry.hit for _, entry in self._nearest if entry.hit.kind == "knowledge" and not entry.cites]
        shares = shares_of([f"{hit.title} {hit.text}" for hit in own], self.query, by_rarity=False)
        return [hit for hit, share in zip(own, shares, strict=True) if share > MOST_WORDS and not self.wanted.as_of]

    def _around(self, stretch: Evidence, hit: Hit) -> Iterator[tuple[Evidence, Offered]]:
        """The nearest first."""
        with self.searcher.kb.db.read() as session:
            current = [note for note in notes.at_paths(session, [stretch.path]) if note.revision == stretch.revision]
        found = (one for note in current for one in passages_of(note, stretch.start - AROUND, stretch.end + AROUND))
        for passage, words, quote in sorted(found, key=lambda one: abs(one[0].start - stretch.start)):
            is_titled = any(hit.title in heading for heading in passage.headings) or not quote.overlaps(stretch)
            above = [*passage.headings, "" if is_titled else hit.title]
            # A heading that leads its stretch may be all that a digest says of some news.
            if passage.kind != "citation" and (passage.kind != "heading" or quote.overlaps(stretch)):
                title = next(filter(None, reversed(above)), PurePosixPath(quote.path).stem)
                fields = {"title": title, "text": words if passage.cells else shown(quote.quote), "evidence": quote}
                yield quote, Offered(path_of(above), str(hit.day), words, hit=hit.model_copy(update=fields))

    @cached_property
    def _nearest(self) -> list[tuple[float, IndexEntry]]:
        within = Filter(topic=self.topic, since=self.wanted.since, until=self.wanted.until)
        found = self.searcher.nearest(self.query, within, OPENED)
        floor = max(NEAR, found[0][0] - BEHIND) if found and self.searcher.goes_by_meaning else 0
        return [(score, entry) for score, entry in found if score > floor]

    def _best_first(self, scores: Mapping[Offered, float]) -> list[Offered]:
        """A hit says whether a line is on the subject, and its own words whether it has the thing asked."""
        closest = sorted(scores, key=lambda one: -scores[one])
        words = [one.words for one in closest[:COMPARED]]
        own = shares_of(words, self.query)
        if self.searcher.goes_by_meaning:
            own = blend(self.searcher.embedder.closeness([self.query.text], words)[0], own)
        gains = dict(zip(closest, own.tolist(), strict=False))
        return sorted(closest, key=lambda one: -scores[one] - gains.get(one, 0))


def _with_story(offered: Offered, told: recall.Told | None) -> Offered:
    if not (offered.hit and told):
        return offered
    return replace(offered, hit=offered.hit.model_copy(update={"story": told.story, "topic": told.topic}))
