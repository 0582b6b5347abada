"""How well a text fits a topic's or a section's keywords."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache

from relaykb.schemas.claims import Claim, Evidence
from relaykb.text.markup import plain
from relaykb.text.patterns import whole


def words_in(keywords: Sequence[str], text: str) -> set[str]:
    return set(_pattern(tuple(keywords)).findall(text.lower())) if any(keywords) else set()


@cache
def _pattern(keywords: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(whole({word.lower() + plural for word in keywords if word for plural in ("", "s")}))


def fits(keywords: Mapping[str, Sequence[str]], texts: Collection[str]) -> Counter[str]:
    """For each name that has any, how many of its keywords each text holds, added up."""
    return +Counter({name: sum(len(words_in(words, text)) for text in texts) for name, words in keywords.items()})


def section_for(sections: Mapping[str, Sequence[str]], claims: Sequence[Claim]) -> str:
    """The one whose keywords fit best; else the last if it has none, else the first."""
    texts: dict[Evidence, list[str]] = defaultdict(list)
    for claim in claims:
        about = [claim.heading, claim.text, plain(claim.evidence.quote)]
        texts[claim.evidence] += filter(None, about)
    titles = list(sections)
    best = fits(sections, [" ".join(words) for words in texts.values()]).most_common(1)
    return best[0][0] if best else titles[0] if sections[titles[-1]] else titles[-1]
