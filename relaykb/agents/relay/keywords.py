"""How well claims fit a topic's or a section's keywords."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from relaykb.schemas.claims import Claim
from relaykb.text.markup import plain
from relaykb.text.metrics import in_language
from relaykb.text.patterns import whole


def hits(keywords: Iterable[str], claims: Sequence[Claim]) -> int:
    """For each quote, the number of keywords in it, its heading or its metrics."""
    words = {spelling for keyword in keywords if keyword for spelling in (keyword.lower(), f"{keyword.lower()}s")}
    if not words:
        return 0
    pattern = re.compile(whole(words))
    found = set()
    for claim in claims:
        about = [claim.heading, in_language(claim.metric or "", "en"), claim.unit, plain(claim.evidence.quote)]
        found |= {(claim.evidence, word) for word in pattern.findall(" ".join(filter(None, about)).lower())}
    return len(found)


def fits(keywords: Mapping[str, Sequence[str]], claims: Sequence[Claim]) -> Counter[str]:
    """The hits of each name that has any."""
    return +Counter({name: hits(words, claims) for name, words in keywords.items()})
