"""Reads, through the index on subject and metric, the claims that a new one must be compared with."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from relaykb.agents import remarks
from relaykb.agents.compare import compare, repeats
from relaykb.agents.coordinator.contradictions import find_contradictions
from relaykb.agents.coordinator.pairs import by_family, family, same_subject
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Document
from relaykb.store import claims, flags, judgements, patches, routes, versions
from relaykb.store.database import Session

Families = dict[str, list[Claim]]
LATEST = 40
"""Of each subject's statements, and of its figures for each metric."""


def read(session: Session, new: Sequence[Claim], now: datetime) -> Families:
    """Each family that has a new or a flagged claim, oldest first: those, its latest, and what is approved or waits."""
    documents = _documents(session)
    return _families(session, documents, _lost(documents), new, now)


def _families(
    session: Session, documents: Sequence[Document], lost: Families, new: Sequence[Claim], now: datetime
) -> Families:
    approved = {claim.id: claim for document in documents for item in document.items for claim in item.claims}
    replaced = {claim.id for document in documents for item in document.items for claim in item.earlier}
    flagged = [claim for flag in flags.open_flags(session, "contradiction") for claim in flag.claims]
    still_flagged = claims.still_current(session, [claim.id for claim in flagged])
    held = by_family([*approved.values(), *_pending(session), *still_flagged, *new])
    families = {}
    for name in by_family([*new, *flagged]):
        latest = [claim for claim in claims.latest_on(session, name, now, LATEST) if family(claim) == name]
        found = {claim.id: claim for claim in [*latest, *held[name]]}
        gone = replaced | (routes.among(session, found, "translated", "rejected") - approved.keys())
        families[name] = _oldest_first(
            claim
            for claim in found.values()
            if claim.id not in gone and not any(same_subject(old, claim) and repeats(old, claim) for old in lost[name])
        )
    return families


def contradictions(session: Session, new: Sequence[Claim], now: datetime) -> list[Flag]:
    """Those on the new claims' subjects, and those that were open and still hold."""
    documents = _documents(session)
    lost = _lost(documents)
    return [
        _anew(flag, lost[name])
        for name, members in _families(session, documents, lost, new, now).items()
        for flag in find_contradictions(members, judgements.of_claims(session, (claim.id for claim in members)))
    ]


def _anew(flag: Flag, lost: Sequence[Claim]) -> Flag:
    """A side that lost, and comes back from a new origin, is not covered by the old ruling."""
    back = [old.id for old in lost if any(same_subject(old, c) and compare(old, c) == "agrees" for c in flag.claims)]
    return flag.model_copy(update={"id": digest(flag.id, *back)[: len(flag.id)]}) if back else flag


def _documents(session: Session) -> list[Document]:
    return [versions.document(session, topic) for topic in versions.topics(session)]


def _lost(documents: Sequence[Document]) -> Families:
    return by_family(claim for document in documents for claim in remarks.overruled(document))


def _pending(session: Session) -> list[Claim]:
    """An edit elsewhere in a note makes new claims, while a change goes on quoting the old ones."""
    proposed = [c for patch in patches.pending(session) for change in patch.changes for c in change.increment.claims]
    withdrawn = claims.withdrawn(session, [claim.id for claim in proposed])
    return [claim for claim in proposed if claim.id not in withdrawn]


def _oldest_first(found: Iterable[Claim]) -> list[Claim]:
    return sorted(found, key=lambda claim: (claim.date, claim.evidence.path, claim.evidence.start))
