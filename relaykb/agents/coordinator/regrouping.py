"""Finds facts that stand in the wrong entry, since two entities have become one or one has been split."""

from collections import defaultdict
from collections.abc import Iterator

from relaykb.ledger.entries import entry_of, headings
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.knowledge import Document, Motion
from relaykb.text.entities import Entities


def find_regroupings(document: Document, entities: Entities) -> Iterator[tuple[str, Motion]]:
    """Motions, each with the entity whose entry is to take the facts. An entity keeps the first entry that it has."""
    named = {key: heading for key, (heading, _) in headings(document).items()}
    home = {entities.key(heading): key for key, heading in reversed(named.items())}
    about = {claim: line.subject for line in document.lines for claim in line.claims}
    astray: dict[tuple[str, str], list[list[Claim]]] = defaultdict(list)
    names = {}
    for fact in (fact for fact in document.facts if not fact.is_adopted):
        first, entry = fact.claims[0], entry_of(fact)
        # A story's facts go where the story goes, whichever names they hold. Another story may have backed them.
        told = [about[claim.id] for claim in [*reversed(fact.earlier), *fact.claims] if claim.id in about]
        name, *others = told or [named[entry] if fact.entry else first.subject]
        if all(home.get(entities.key(one)) != entry for one in [name, *others]):
            astray[entry, entities.key(name)].append(fact.claims)
            names[entities.key(name)] = name
    for (entry, entity), sides in astray.items():
        key = digest(document.topic, "regroup", entry, entity, *(side[0].id for side in sides))
        yield names[entity], Motion(kind="regroup", key=key, sides=sides)
