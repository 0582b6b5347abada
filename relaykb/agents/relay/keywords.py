"""How well claims fit a topic's or a section's keywords."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from relaykb.schemas.claims import Claim
from relaykb.text.markup import plain
from relaykb.text.patterns import whole


def hits(keywords: Iterable[str], claims: Sequence[Claim]) -> int:
    """For each quote, the number of keywords in it or in its heading."""
    words = {spelling for keyword in keywords if keyword for spelling in (keyword.lower(), f"{keyword.lower()}s")}
    if not words:
        return 0
    pattern = re.compile(whole(words))
    texts = {
        claim.evidence: f"{claim.heading or ''} {claim.metric or ''} {plain(claim.evidence.quote)}" for claim in claims
    }
    return sum(len(set(pattern.findall(text.lower()))) for text in texts.values())


def fits(keywords: Mapping[str, Sequence[str]], claims: Sequence[Claim]) -> Counter[str]:
    """The hits of each name that has any."""
    return +Counter({name: hits(words, claims) for name, words in keywords.items()})
