"""How far an increment can be trusted, counted by origin."""

from collections.abc import Collection, Sequence

from relaykb.schemas.knowledge import Confidence, Fact, Telling
from relaykb.text.origins import is_own_word


def confidence(facts: Sequence[Fact], tellings: Sequence[Telling] = (), flagged: Collection[str] = ()) -> Confidence:
    if any(fact.claim.id in flagged or fact.relation in ("contradicts", "counters") for fact in facts):
        return Confidence(level="low", basis="flagged")
    agreed = {fact.target.id for fact in facts if fact.is_agreed and fact.target}
    if agreed:
        return Confidence(level="high", basis="agreement", agreed=len(agreed))
    origins = {telling.origin for telling in tellings if telling.origin}
    if all(fact.claim.stance == "hedged" for fact in facts):
        return Confidence(level="low", basis="hearsay")
    if any(f.claim.is_first_hand or is_own_word(f.claim.origin or "", f.claim.subject) for f in facts):
        return Confidence(level="medium", basis="first_hand")
    if len(origins) > 1:
        return Confidence(level="medium", basis="retold", origins=len(origins))
    return Confidence(level="low", basis="hearsay")
