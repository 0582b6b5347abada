"""Checks any text against its sources, and flags each sentence that they do not support."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise, zip_longest

import numpy as np

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.engines.base import Engine, Failure
from relaykb.engines.embedding import Vectors
from relaykb.recall.quoting import Offered, fitting, joined, passages_of, path_of, under_headings, without_citations
from relaykb.recall.wanted import language_of
from relaykb.schemas.claims import Evidence, Note, Problem
from relaykb.schemas.flags import Flag
from relaykb.stories.check import Check, Statement, judge
from relaykb.text.grounding import unheld
from relaykb.text.myriads import for_a_writer
from relaykb.text.origins import SOURCE_LINE
from relaykb.text.patterns import tokens_in
from relaykb.text.terms import terms

QUOTES_TRIED = (1, 3, 5)
"""A small judge sees best with no more than it needs, so a sentence gets more quotes only when it has failed."""
QUOTED_TOKENS = 300
NEAR = 0.3
"""The closeness below which a passage that shares no word is about something else."""
FEWEST_TERMS = 2
"""A shorter line is a label, and claims nothing."""
Verdicts = dict[Offered, str | Failure | None]


def find_unsupported(
    notes: Sequence[Note], sources: Sequence[Note], engine: Engine
) -> tuple[list[Flag], list[Problem]]:
    """Each flag has the sentence, then the quotes that came nearest. A problem is a sentence that got no verdict."""
    said = _passages(notes, ("prose", "row"))
    written = {one: at for one, at in said if len(terms(one.words)) >= FEWEST_TERMS}
    library = _Library(dict(_passages(sources, ("prose", "row", "heading", "code"))))
    close = engine.embedder.closeness([one.words for one in written], [one.words for one in library.passages])
    nearest = {one: library.nearest(one.words, row) for one, row in zip(written, close, strict=True)}
    judged = _together if engine.profile.in_full and library.passages else _one_by_one
    verdicts, flags, problems = judged(engine, library, nearest), [], []
    for one, at in written.items():
        fault, quotes = verdicts.get(one, "unsourced"), [library.quotes[near] for near in nearest[one]]
        if isinstance(fault, Failure):
            problems.append(Problem(where=at.place, reason=fault.reason))
        elif fault and quotes:
            why = fault.rstrip(".。")
            flags.append(raise_flag("unsupported", (at.path, at.start), "medium", passages=[at, *quotes], why=why))
        elif fault:
            flags.append(raise_flag("unsourced", (at.path, at.start), "medium", passages=[at]))
    return flags, problems


def _together(engine: Engine, library: "_Library", nearest: Mapping[Offered, list[Offered]]) -> Verdicts:
    """Many sentences at a time, with their nearest passages and as much around those as the window holds."""
    written, size, batches = list(nearest), engine.profile.points, []
    for batch in (written[start : start + size] for start in range(0, len(written), size)):
        first = list(dict.fromkeys(filter(None, chain(*zip_longest(*(nearest[one] for one in batch))))))
        shown = fitting(first, library.around(first), engine.profile.window)
        batches.append(({one: nearest[one] for one in batch}, sorted(shown, key=library.places.__getitem__)))
    return _judged(engine, library, batches)


def _one_by_one(engine: Engine, library: "_Library", nearest: Mapping[Offered, list[Offered]]) -> Verdicts:
    verdicts: Verdicts = {}
    for fewer, most in pairwise((0, *QUOTES_TRIED)):
        failing = [one for one in nearest if len(nearest[one]) > fewer and verdicts.get(one, True)]
        quoted = {one: sorted(nearest[one][:most], key=library.places.__getitem__) for one in failing}
        verdicts |= _judged(engine, library, [({one: quotes}, quotes) for one, quotes in quoted.items()])
    return verdicts


def _judged(
    engine: Engine, library: "_Library", batches: Sequence[tuple[Mapping[Offered, list[Offered]], list[Offered]]]
) -> Verdicts:
    """Code first, and then the judge. A batch has sentences with their nearest passages, and all that is shown."""
    verdicts: Verdicts = {}
    checks, waiting = [], []
    for batch, shown in batches:
        sound, language = {}, language_of(next(iter(batch)).words)
        for one, quotes in batch.items():
            # Among a few figures code can work out a percentage, and among all that are shown it cannot.
            lacking = unheld(one.words, joined(quotes), library.context(quotes))
            if lacking and (lacking := [it for it in unheld(one.words, joined(shown)) if it in lacking]):
                verdicts[one] = f"its quotes do not say {', '.join(lacking)}"
            else:
                sound[one] = Statement(one.words, [], for_a_writer(joined(quotes), language))
        passages = under_headings(dict(enumerate(shown, 1)), language)
        checks.append(Check(passages, list(sound.values()), language, engine.profile))
        waiting.append(sound)
    for sound, faults in zip(waiting, judge(engine, checks), strict=True):
        verdicts.update(
            dict.fromkeys(sound, faults) if isinstance(faults, Failure) else zip(sound, faults, strict=True)
        )
    return verdicts


def _passages(notes: Sequence[Note], kinds: Sequence[str]) -> Iterator[tuple[Offered, Evidence]]:
    for number, note in enumerate(notes, 1):
        for passage, words, quote in passages_of(note, 0, len(note.text)):
            if passage.kind in kinds and not SOURCE_LINE.match(words):
                yield Offered(path_of(passage.headings), f"source {number}", without_citations(words)), quote


class _Library:
    """The sources' passages, found by their rarer words and by meaning."""

    _REACH = 40
    """In passages: how far from a quote a name or a date may stand."""

    def __init__(self, quotes: Mapping[Offered, Evidence]) -> None:
        self.quotes, self.passages = quotes, list(quotes)
        self.places = {one: place for place, one in enumerate(quotes)}
        self._notes = np.unique([quote.path for quote in quotes.values()], return_inverse=True)[1]
        self._with_term: dict[str, list[int]] = defaultdict(list)
        for one, place in self.places.items():
            for term in terms(joined([one])):
                self._with_term[term].append(place)

    def nearest(self, words: str, closeness: Vectors) -> list[Offered]:
        """The best first. Each further one is chosen for the words that are still unaccounted for."""
        known = sorted(terms(words) & self._with_term.keys())
        weights = {term: math.log1p(len(self.passages) / len(self._with_term[term])) for term in known}
        whole, chosen, scores = sum(weights.values()) or 1, list[int](), np.asarray(closeness, float)
        in_its_note = sum(weights[t] * np.isin(self._notes, self._notes[self._with_term[t]]) for t in known) / whole
        while self.passages and len(chosen) < QUOTES_TRIED[-1]:
            adds = np.zeros(len(self.passages))
            for term, weight in weights.items():
                adds[self._with_term[term]] += weight / whole
            worth = adds + in_its_note + scores / 2
            worth[chosen] = -math.inf
            best = int(worth.argmax())
            is_full = chosen and sum(tokens_in(self.passages[at].words) for at in [*chosen, best]) > QUOTED_TOKENS
            if best in chosen or is_full or not (adds[best] or scores[best] >= NEAR):
                break
            chosen.append(best)
            weights = {term: weight for term, weight in weights.items() if best not in self._with_term[term]}
        return [self.passages[at] for at in chosen]

    def around(self, some: Sequence[Offered]) -> Iterator[Offered]:
        """Every passage, by how far it stands from one of these in the same note. Other notes come last."""
        places, gaps = np.arange(len(self.passages)), np.full(len(self.passages), np.inf)
        for at in map(self.places.__getitem__, some):
            gaps = np.minimum(gaps, np.where(self._notes == self._notes[at], abs(places - at), np.inf))
        return (self.passages[at] for at in np.argsort(gaps, kind="stable"))

    def context(self, some: Sequence[Offered]) -> str:
        near = ((at, other) for at in map(self.places.__getitem__, some) for other in self._within_reach(at))
        return joined(self.passages[other] for at, other in near if self._notes[at] == self._notes[other])

    def _within_reach(self, at: int) -> range:
        return range(max(0, at - self._REACH), min(len(self.passages), at + self._REACH))
