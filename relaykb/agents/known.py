"""Gathers what a knowledge base already knows that some new claims might bear on."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from relaykb.agents.relate import Known
from relaykb.ledger import entries, remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document
from relaykb.store import aliases, claims, items, routes
from relaykb.store.database import Session

LATEST = 120
"""Of the claims on each family of names that are in no file."""


class Knowledge:
    def __init__(self, session: Session, documents: Sequence[Document], now: datetime) -> None:
        """The facts of these files are always considered. Any other claim is, if it shares a name."""
        self._now, self.entities = now, aliases.entities(session)
        self._filed: dict[str, tuple[Claim, str]] = {}
        for document in documents:
            headings, disputed = entries.headings(document), remarks.disputed(document)
            for fact in document.facts:
                heading = "" if fact.is_adopted else f", under {headings[entries.entry_of(fact)][0]}"
                standing = f"in the file{heading}" + ", in a dispute" * (fact.claims[0].id in disputed)
                self._filed[fact.claims[0].id] = fact.claims[0], standing
        self._lost = {claim.id for document in documents for claim in remarks.overruled(document)}
        self._in_files = {claim for document in documents for claim in document.claims()} - self._lost
        # Whoever clears an inbox takes nothing back.
        self._withdrawn = claims.withdrawn(session, self._filed, or_removed=False)
        self._stories = items.stories_of(session, self._filed)

    def around(self, session: Session, new: Sequence[Claim], story: int | None, ahead: Collection[str]) -> list[Known]:
        """Oldest first. `ahead` are the IDs of claims whose turn comes later, so that no pair is related twice."""
        own = {claim.id for claim in new}
        others = [c for c in self._on(session, new, story) if c.id not in own | self._in_files and c.id not in ahead]
        states, stories = (
            routes.states(session, (c.id for c in others)),
            items.stories_of(session, (c.id for c in others)),
        )
        found = [
            Known(
                claim, standing, claim.id in self._withdrawn, story is not None and self._stories.get(claim.id) == story
            )
            for claim, standing in self._filed.values()
            if claim.id not in own and claim.id not in ahead
        ]
        for claim in others:
            is_rejected = claim.id in self._lost or states.get(claim.id) == "rejected"
            if is_rejected or states.get(claim.id) not in ("known", "translated"):
                standing = "turned down by the reader" if is_rejected else "not in the file"
                found.append(Known(claim, standing, is_same_story=story is not None and stories.get(claim.id) == story))
        return sorted(found, key=lambda one: (one.claim.date, one.claim.evidence.path, one.claim.evidence.start))

    def _on(self, session: Session, new: Iterable[Claim], story: int | None) -> list[Claim]:
        families = {self.entities.family(name) for claim in new for name in claim.subjects} - {""}
        also_called = defaultdict(list)
        for key, entity in self.entities.aliases.items():
            also_called[self.entities.family(entity)].append(key)
        found = [
            c
            for name in sorted(families)
            for c in claims.latest_on(session, name, also_called[name], self._now, LATEST)
        ]
        return list({claim.id: claim for claim in [*found, *(items.read_in(session, story) if story else [])]}.values())
