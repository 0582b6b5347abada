"""Audits notes, each alone and against each other, with no knowledge base and no model."""

from collections.abc import Sequence

from relaykb.agents.coordinator.audits import audit
from relaykb.agents.coordinator.card_numbers import card_collisions
from relaykb.agents.coordinator.collisions import find_collisions
from relaykb.agents.coordinator.contradictions import find_contradictions
from relaykb.agents.coordinator.pairs import by_family
from relaykb.engines.base import RulesEngine
from relaykb.schemas.claims import Note
from relaykb.schemas.flags import Flag
from relaykb.stories.extract import extract
from relaykb.text.entities import Entities, stated_aliases
from relaykb.text.markup import plain
from relaykb.text.names import name_key


def lint(notes: Sequence[Note]) -> list[Flag]:
    """Ordered by file and line. Of contradictions, it finds those that arithmetic can settle."""
    by_date = sorted(notes, key=lambda note: note.date)
    claims = [claim for extraction in extract(by_date, RulesEngine()) for claim in extraction.claims]
    entities = Entities(
        {name_key(alias): name for claim in claims for alias, name in stated_aliases(plain(claim.evidence.quote))}
    )
    found = [
        *(flag for note in notes for flag in audit(note)),
        *card_collisions(by_date),
        *find_collisions([claim for claim in claims if claim.kind == "identifier"]),
        *(
            flag
            for family in by_family(claims, entities).values()
            for flag in find_contradictions(family, [], entities)
        ),
    ]
    return in_order(found)


def in_order(found: Sequence[Flag]) -> list[Flag]:
    return sorted(found, key=lambda flag: (flag.evidence[0].path, flag.evidence[0].start))
