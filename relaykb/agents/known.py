"""Gathers what a knowledge base already knows that some new claims might bear on."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import numpy as np

from relaykb.agents.relate import SAME_NAME, SAME_STORY, Known
from relaykb.engines.embedding import Embedder, Vectors
from relaykb.ledger import entries, remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document
from relaykb.store import claims, items, routes
from relaykb.store.database import Session
from relaykb.text.claims import words_of
from relaykb.text.entities import Entities

NEAREST = 80
"""Of a file's facts, for each new claim. It is more than any model is shown."""
LATEST = 120
"""Of the claims on each family of names that are in no file."""


@dataclass(frozen=True)
class Turn:
    """The claims that are related together."""

    new: Sequence[Claim]
    story: int | None

    def meets(self, claim: Claim) -> bool:
        return claim.id not in self._own

    @cached_property
    def _own(self) -> set[str]:
        return {claim.id for claim in self.new}


class Filed:
    """The facts of one file. Each is embedded once, however many stories are set against it."""

    def __init__(self, document: Document, entities: Entities, embedder: Embedder) -> None:
        self._document, self._facts = document, document.facts
        self._entities, self._embedder = entities, embedder
        self.headings, self._disputed = entries.headings(document), remarks.disputed(document)
        self.ids, self.lost = set(document.claims()), {claim.id for claim in remarks.overruled(document)}
        self._places, self._of_family = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        for place, fact in enumerate(self._facts):
            for claim in fact.claims + fact.earlier:
                self._places[claim.id].append(place)
            for name in set(fact.claims[0].subjects):
                self._of_family[entities.family(name)].append(place)
        self._vectors: Vectors | None = None
        self._embedding = threading.Lock()

    def part_with(self, claim_ids: Iterable[str]) -> Document:
        """The file with only the facts that have or had one of these claims."""
        return self._document.model_copy(update={"facts": [self._facts[at] for at in self._places_of(claim_ids)]})

    def _places_of(self, claim_ids: Iterable[str]) -> list[int]:
        return sorted({place for claim in claim_ids for place in self._places.get(claim, [])})

    def near(self, turn: Turn, told: set[str]) -> list[tuple[Claim, str]]:
        """Each with its standing. `told` are the IDs of the story's claims."""
        found = []
        for fact in (self._facts[place] for place in self._nearest(turn.new, told)):
            if turn.meets(claim := fact.claims[0]):
                heading = "" if fact.is_adopted else f", under {self.headings[entries.entry_of(fact)][0]}"
                found.append((claim, f"in the file{heading}" + ", in a dispute" * (claim.id in self._disputed)))
        return found

    def _nearest(self, new: Sequence[Claim], told: set[str]) -> Iterable[int]:
        """By the score with which `relate` chooses among them."""
        if len(self._facts) <= NEAREST:
            return range(len(self._facts))
        with self._embedding:
            if self._vectors is None:
                self._vectors = self._embedder.directions([words_of(fact.claims[0]) for fact in self._facts])
        scores = self._embedder.rescaled(self._embedder.directions(list(map(words_of, new))) @ self._vectors.T)
        families = {self._entities.family(name) for claim in new for name in claim.subjects}
        scores[:, [place for family in families for place in self._of_family.get(family, [])]] += SAME_NAME
        scores[:, self._places_of(told)] += SAME_STORY
        return map(int, np.unique(np.argpartition(-scores, NEAREST)[:, :NEAREST]))


def pools(
    session: Session, turns: Sequence[Turn], files: Iterable[Filed], entities: Entities, now: datetime
) -> list[list[Known]]:
    """For each turn, oldest first: the nearest facts of each file, and any other claim that shares a name."""
    told = [items.claims_told_in(session, turn.story) for turn in turns]
    near, in_files, lost = [list[tuple[Claim, str]]() for _ in turns], set[str](), set[str]()
    for file in files:
        in_files |= file.ids
        lost |= file.lost
        for found, turn, own in zip(near, turns, told, strict=True):
            found += file.near(turn, own)
    in_files -= lost
    result = []
    for found, turn, own in zip(near, turns, told, strict=True):
        filed = {claim.id: (claim, standing) for claim, standing in found}
        # Whoever clears an inbox takes nothing back.
        withdrawn = claims.withdrawn(session, filed, or_removed=False)
        pool = [Known(claim, standing, claim.id in withdrawn, claim.id in own) for claim, standing in filed.values()]
        others = [c for c in _on(session, turn, entities, now) if c.id not in in_files and turn.meets(c)]
        states = routes.states(session, (claim.id for claim in others))
        for claim in others:
            is_rejected = claim.id in lost or states.get(claim.id) == "rejected"
            if is_rejected or states.get(claim.id) not in ("known", "translated"):
                standing = "turned down by the reader" if is_rejected else "not in the file"
                pool.append(Known(claim, standing, is_same_story=claim.id in own))
        result.append(sorted(pool, key=lambda one: (one.claim.date, one.claim.evidence.path, one.claim.evidence.start)))
    return result


def _on(session: Session, turn: Turn, entities: Entities, now: datetime) -> list[Claim]:
    families = {entities.family(name) for claim in turn.new for name in claim.subjects} - {""}
    also_called = defaultdict(list)
    for key, entity in entities.aliases.items():
        also_called[entities.family(entity)].append(key)
    found = [c for name in sorted(families) for c in claims.latest_on(session, name, also_called[name], now, LATEST)]
    found += items.read_in(session, turn.story) if turn.story else []
    return list({claim.id: claim for claim in found}.values())
