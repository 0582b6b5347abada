"""Finds the rumours that are proposed or approved, and should be verified before anyone cites them."""

from collections import defaultdict
from collections.abc import Iterator

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.ledger.entries import entry_of
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Document


def find_unverified(document: Document) -> Iterator[Flag]:
    """In a file with its pending patch. What one origin says of one subject is one flag: one look settles it."""
    rumours = defaultdict(list)
    for fact in document.facts:
        if not fact.is_adopted and fact.claims[0].stance == "hedged":
            rumours[entry_of(fact), fact.claims[0].origin].append(fact.claims[0])
    for (key, origin), claims in rumours.items():
        about = ", ".join(dict.fromkeys([claims[0].subject, *(claim.written for claim in claims if claim.written)]))
        yield raise_flag("rumour", (key, origin, "rumour"), "low", sides=[claims], about=about, topic=document.topic)
