"""Reads, through the index on subject and metric, the claims that a new one must be compared with."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from relaykb.agents.compare import agrees, repeats
from relaykb.agents.coordinator.contradictions import find_contradictions
from relaykb.agents.coordinator.pairs import by_family
from relaykb.ledger import remarks
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.flags import Flag
from relaykb.store import aliases, claims, flags, judgements, patches, routes, versions
from relaykb.store.database import Session

Families = dict[str, list[Claim]]
LATEST = 40
"""Of each subject's statements, and of its figures for each metric."""


class Comparisons:
    def __init__(self, session: Session, new: Sequence[Claim], now: datetime) -> None:
        self._session, self._new, self._now = session, new, now
        self.entities = aliases.entities(session)
        self._flagged = [claim for flag in flags.open_flags(session, "contradiction") for claim in flag.claims]
        self._names = by_family([*new, *self._flagged], self.entities).keys()
        documents = [versions.narrowed(session, topic, self._is_concerned) for topic in versions.topics(session)]
        self._filed = [fact for document in documents for fact in document.facts]
        self._lost = self.entities.group(claim for one in documents for claim in remarks.overruled(one))

    def families(self) -> Families:
        """Each that has a new or a flagged claim, oldest first: those, its latest, and what is approved or waits."""
        session, entities = self._session, self.entities
        approved = {claim.id: claim for fact in self._filed for claim in fact.claims}
        replaced = {claim.id for fact in self._filed for claim in fact.earlier}
        still_flagged = claims.still_current(session, [claim.id for claim in self._flagged])
        held = by_family([*approved.values(), *_pending(session), *still_flagged, *self._new], entities)
        families, also_called = {}, defaultdict(list)
        for key, entity in entities.aliases.items():
            also_called[entities.family(entity)].append(key)
        for name in self._names:
            latest = by_family(claims.latest_on(session, name, also_called[name], self._now, LATEST), entities)[name]
            found = {claim.id: claim for claim in [*latest, *held[name]]}
            gone = replaced | (routes.among(session, found, "translated", "rejected") - approved.keys())
            families[name] = _oldest_first(
                claim
                for claim in found.values()
                if claim.id not in gone and not any(repeats(old, claim) for old in self._lost_on(claim))
            )
        return families

    def contradictions(self) -> list[Flag]:
        """Those on the new claims' entities, and those that were open and still hold."""
        return [
            self._anew(flag)
            for members in self.families().values()
            for flag in find_contradictions(
                members, judgements.of_claims(self._session, (claim.id for claim in members)), self.entities
            )
        ]

    def _is_concerned(self, subject: str) -> bool:
        return self.entities.family(subject) in self._names

    def _anew(self, flag: Flag) -> Flag:
        """A side that lost, and comes back from a new origin, is not covered by the old ruling."""
        back = {old.id: None for claim in flag.claims for old in self._lost_on(claim) if agrees(old, claim)}
        return flag.model_copy(update={"id": digest(flag.id, *back)[: len(flag.id)]}) if back else flag

    def _lost_on(self, claim: Claim) -> list[Claim]:
        return self._lost.get(self.entities.key(claim.subject), [])


def _pending(session: Session) -> list[Claim]:
    """An edit elsewhere in a note makes new claims, while a change goes on quoting the old ones."""
    proposed = [c for patch in patches.pending(session) for change in patch.changes for c in change.increment.claims]
    withdrawn = claims.withdrawn(session, [claim.id for claim in proposed])
    return [claim for claim in proposed if claim.id not in withdrawn]


def _oldest_first(found: Iterable[Claim]) -> list[Claim]:
    return sorted(found, key=lambda claim: (claim.date, claim.evidence.path, claim.evidence.start))
