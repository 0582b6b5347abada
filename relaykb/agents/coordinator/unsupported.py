"""Checks any text against its sources: finds what they say nearest to each sentence, and flags what does not follow."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.engines.base import Engine, Failure
from relaykb.engines.embedding import Vectors
from relaykb.recall.support import Backed, faults
from relaykb.schemas.claims import Evidence, Note, Problem
from relaykb.schemas.flags import Flag
from relaykb.text.grounding import without_citations
from relaykb.text.markup import plain, strip_marks
from relaykb.text.origins import SOURCE_LINE
from relaykb.text.passages import Passage, cut_passages
from relaykb.text.patterns import tokens_in
from relaykb.text.sentences import sentence_spans
from relaykb.text.terms import terms

QUOTES_TRIED = (1, 3, 5)
"""A judge sees best with no more before it than it needs, so a sentence gets more quotes only when it has failed."""
QUOTED_TOKENS = 300
FEWEST_TERMS = 2
"""A shorter line is a label, and claims nothing."""


@dataclass(frozen=True)
class _Said:
    words: str
    evidence: Evidence
    heading: str


def find_unsupported(
    notes: Sequence[Note], sources: Sequence[Note], engine: Engine
) -> tuple[list[Flag], list[Problem]]:
    """Each flag has the sentence, then the quotes that came nearest. A problem is a sentence that got no verdict."""
    said = (one for note in notes for one in _sentences(note, headings=False))
    written = [one for one in said if len(terms(one.words)) >= FEWEST_TERMS]
    library = _Library([one for source in sources for one in _sentences(source, headings=True)])
    close = engine.embedder.closeness([one.words for one in written], [one.words for one in library.sentences])
    quoted = {one: library.nearest(one.words, row) for one, row in zip(written, close, strict=True)}
    verdicts: dict[_Said, str | Failure | None] = {}
    for fewer, most in pairwise((0, *QUOTES_TRIED)):
        failing = [one for one in written if len(quoted[one]) > fewer and verdicts.get(one, True)]
        found = faults(engine, [library.backing(one.words, quoted[one][:most]) for one in failing])
        verdicts.update(zip(failing, found, strict=True))
    flags, problems = [], []
    for one in written:
        at, nearest = one.evidence, [quote.evidence for quote in quoted[one]]
        if not nearest:
            flags.append(raise_flag("unsourced", (at.path, at.start), "medium", passages=[at]))
        elif isinstance(fault := verdicts[one], Failure):
            problems.append(Problem(where=at.place, reason=fault.reason))
        elif fault:
            flags.append(raise_flag("unsupported", (at.path, at.start), "medium", passages=[at, *nearest], why=fault))
    return flags, problems


def _sentences(note: Note, *, headings: bool) -> Iterator[_Said]:
    for passage in cut_passages(note.text):
        words, heading = strip_marks(note.text, passage.start, passage.end), "".join(passage.headings[-1:])
        if passage.cells:
            yield _Said(_row(note, passage), note.evidence(passage.start, passage.end), heading)
        elif passage.kind in ("prose", "row", *["heading"] * headings) and not SOURCE_LINE.match(words.text):
            for start, end in sentence_spans(words.text):
                low, high = words.source_span(start, end)
                low += len(note.text[low:high]) - len(note.text[low:high].lstrip())
                yield _Said(without_citations(words.text[start:end]), note.evidence(low, high), heading)


def _row(note: Note, passage: Passage) -> str:
    return "; ".join(f"{cell.column}: {plain(note.text[cell.start : cell.end])}" for cell in passage.cells)


class _Library:
    """The sources' sentences, found by their rarer words and by meaning."""

    _NEAR = 0.3
    """The closeness below which a sentence that shares no word is about something else."""
    _REACH = 40
    """In sentences: how far from a quote a name may stand."""

    def __init__(self, sentences: Sequence[_Said]) -> None:
        self.sentences, self._places = sentences, {one: place for place, one in enumerate(sentences)}
        self._with_term: dict[str, list[int]] = defaultdict(list)
        self._of_note: dict[str, list[int]] = defaultdict(list)
        for place, one in enumerate(sentences):
            self._of_note[one.evidence.path].append(place)
            for term in terms(f"{one.heading} {one.words}"):
                self._with_term[term].append(place)

    def nearest(self, words: str, closeness: Vectors) -> list[_Said]:
        """The best first. Each further one is chosen for the words that are still unaccounted for."""
        known = sorted(terms(words) & self._with_term.keys())
        weights = {term: math.log1p(len(self.sentences) / len(self._with_term[term])) for term in known}
        whole, chosen, scores = sum(weights.values()) or 1, list[int](), np.asarray(closeness, float)
        in_its_note = self._by_note(weights) / whole
        while self.sentences and len(chosen) < QUOTES_TRIED[-1]:
            adds = np.zeros(len(self.sentences))
            for term, weight in weights.items():
                adds[self._with_term[term]] += weight / whole
            worth = adds + in_its_note + scores / 2
            worth[chosen] = -math.inf
            best = int(worth.argmax())
            is_full = chosen and sum(tokens_in(self.sentences[at].words) for at in [*chosen, best]) > QUOTED_TOKENS
            if best in chosen or is_full or not (adds[best] or scores[best] >= self._NEAR):
                break
            chosen.append(best)
            weights = {term: weight for term, weight in weights.items() if best not in self._with_term[term]}
        return [self.sentences[at] for at in chosen]

    def backing(self, words: str, quotes: Sequence[_Said]) -> Backed:
        in_order = sorted(quotes, key=lambda one: (one.evidence.path, one.evidence.start))
        around = (
            self.sentences[max(0, self._places[one] - self._REACH) : self._places[one] + self._REACH] for one in quotes
        )
        notes = {one.evidence.path for one in quotes}
        context = "\n".join(dict.fromkeys(one.words for some in around for one in some if one.evidence.path in notes))
        return Backed(words, " ".join(one.words for one in in_order), quotes[0].heading, context)

    def _by_note(self, weights: dict[str, float]) -> NDArray[np.float64]:
        """For each sentence, the weight of the terms that its note has anywhere."""
        has = np.zeros(len(self.sentences))
        for term, weight in weights.items():
            for path in {self.sentences[at].evidence.path for at in self._with_term[term]}:
                has[self._of_note[path]] += weight
        return has
