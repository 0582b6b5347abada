"""The one rule for whether two names are one entity's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from relaykb.schemas.claims import Claim
from relaykb.text.names import name_key, name_parts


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

    def group(self, claims: Iterable[Claim]) -> dict[str, list[Claim]]:
        groups = defaultdict(list)
        for claim in claims:
            groups[self.key(claim.subject)].append(claim)
        return groups
