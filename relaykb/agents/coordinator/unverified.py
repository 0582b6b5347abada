"""Finds what is proposed or approved, and should be verified before anyone cites it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from relaykb.agents.compare import independent_origins
from relaykb.agents.conflict import named_metric
from relaykb.agents.coordinator.causes import raise_flag
from relaykb.agents.figures import dimension
from relaykb.ledger.entries import entry_of
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag, Severity
from relaykb.schemas.knowledge import Document
from relaykb.text import cues, lexicon
from relaykb.text.markup import plain
from relaykb.text.origins import is_first_hand
from relaykb.text.terms import labels

STRIKING_GAIN = {"ratio": 3, "percent": 50}


def find_unverified(document: Document) -> Iterator[Flag]:
    """In a file with its pending patch. What one origin says of one subject is one flag: one look settles it."""
    doubts = defaultdict(list)
    for fact in (fact for fact in document.facts if not fact.is_adopted):
        claim = fact.claims[0]
        if claim.stance == "hedged":
            doubts[entry_of(fact), claim.origin, "rumour"].append(claim)
        elif _is_striking(claim) and _is_hearsay(fact.claims):
            doubts[entry_of(fact), claim.origin, "striking_hearsay"].append(claim)
        elif all(map(_is_bare_benchmark, fact.claims)) and not fact.holds:
            doubts[entry_of(fact), claim.origin, "bare_benchmark"].append(claim)
    for (key, origin, cause), claims in doubts.items():
        about = ", ".join(dict.fromkeys([claims[0].subject, *(claim.written for claim in claims if claim.written)]))
        severity: Severity = "medium" if cause == "striking_hearsay" else "low"
        yield raise_flag(cause, (key, origin, cause), severity, sides=[claims], about=about, topic=document.topic)


def _is_hearsay(claims: Sequence[Claim]) -> bool:
    return len(independent_origins(claims)) < 2 and not any(is_first_hand(c.origin or "", c.subject) for c in claims)


def _is_striking(claim: Claim) -> bool:
    if claim.kind == "statement":
        return bool(cues.STRIKING.search(plain(claim.evidence.quote)))
    if abs(claim.high or claim.value or 0) < STRIKING_GAIN.get(dimension(claim), math.inf):
        return False
    after = plain(claim.evidence.quote).partition(claim.written or "\0")[2]
    return named_metric(claim) in ("speedup", *lexicon.ABSOLUTE_METRICS) or bool(cues.BETTER.match(after.lstrip()))


def _is_bare_benchmark(claim: Claim) -> bool:
    """Nothing in its quote or its heading, besides its subject and its figure, could name a set-up."""
    if claim.conditions or claim.setup or named_metric(claim) not in lexicon.BENCHMARK_METRICS:
        return False
    words = plain(claim.evidence.quote)
    own = labels(f"of {claim.subject} {claim.written} {claim.metric}")
    return not labels(words) - own and not (claim.is_cell and claim.heading)
