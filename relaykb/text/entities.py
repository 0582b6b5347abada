"""The one rule for whether two names are one entity's, and the aliases that a text states."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from relaykb.schemas.claims import Claim
from relaykb.text import cues
from relaykb.text.names import find_names, name_key, name_parts
from relaykb.text.sentences import sentence_spans

_BETWEEN = re.compile(
    rf"[ ,，(]*(?:(?:is|was|has been|now|已|正式) ?)*{cues.ALSO_CALLED.pattern} ?[“\"]?", re.IGNORECASE
)
_RENAMED = re.compile(r"rename|rebrand|now called|更名|改名|改称", re.IGNORECASE)


@dataclass(frozen=True)
class Entities:
    """Names are one entity's if their spellings give one key, or if one is on record as an alias of the other."""

    aliases: Mapping[str, str] = field(default_factory=dict)
    """By the key of an alias, the name of its entity."""

    def name(self, name: str) -> str:
        return self.aliases.get(name_key(name), name)

    def key(self, name: str) -> str:
        return name_key(self.name(name))

    def same(self, one: str, other: str) -> bool:
        return self.key(one) == self.key(other)

    def family(self, name: str) -> str:
        """What Orin, Orin 2 and Orin-2-Pro share. They are three entities, and may still say things of each other."""
        return name_parts(self.name(name))[0]

    def keys(self, names: Iterable[str]) -> set[str]:
        """Of every name that these entities go by."""
        own = set(map(self.key, names))
        return own | {alias for alias, entity in self.aliases.items() if name_key(entity) in own}

    def spellings(self, names: Iterable[str]) -> list[str]:
        """Every other name that these entities go by, as far as it is known how it is spelt."""
        names = list(names)
        return sorted({*self.keys(names), *map(self.name, names)})

    def group(self, claims: Iterable[Claim]) -> dict[str, list[Claim]]:
        groups = defaultdict(list)
        for claim in claims:
            groups[self.key(claim.subject)].append(claim)
        return groups


def stated_aliases(text: str) -> Iterator[tuple[str, str]]:
    """Each alias that plain text gives outright, with the name of its entity."""
    subject = None
    for sentence in (text[start:end] for start, end in sentence_spans(text)):
        names = find_names(sentence)
        for one, other in pairwise(names):
            between = sentence[one.end : other.start]
            if _BETWEEN.fullmatch(between):
                yield (one.text, other.text) if _RENAMED.search(between) else (other.text, one.text)
            elif (
                between.strip() == "(" and sentence[other.end :].startswith(")") and _abbreviates(other.text, one.text)
            ):
                yield other.text, one.text
        if subject and names and cues.CALLS_IT.search(sentence) and _abbreviates(names[-1].text, subject):
            yield names[-1].text, subject
        subject = names[0].text if names else subject


def _abbreviates(short: str, name: str) -> bool:
    """Two letters stand for too many things to be taken as one entity's for good."""
    return len(short) > 2 and short.upper() == "".join(word[0] for word in re.findall(r"\w+", name)).upper()
