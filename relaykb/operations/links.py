"""How a story stands to others in the knowledge files, as they will be if what waits is approved."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from relaykb.agents.rebase import projected
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document, replacements
from relaykb.schemas.stories import Link
from relaykb.store import items, routes
from relaykb.store.database import Session


def links_of(session: Session, claims: Sequence[Claim], now: datetime) -> list[Link]:
    own, found = {claim.id for claim in claims}, list[Link]()
    for topic in sorted({topic for claim in own if (topic := routes.topic_of(session, claim))}):
        found += _in_file(projected(session, topic, now), own)
    stories = items.stories_of(session, (link.claim.id for link in found))
    return [link.model_copy(update={"story": stories.get(link.claim.id)}) for link in dict.fromkeys(found)]


def _in_file(document: Document, own: set[str]) -> Iterator[Link]:
    for fact in document.facts:
        for _, old, until in replacements([fact.claims[0], *fact.earlier], fact.until):
            new = next((one for one in (fact.claims[0], *fact.earlier) if one.date == until), fact.claims[0])
            is_wrong = old.id in document.corrected
            if new.id in own:
                yield Link(how="corrects" if is_wrong else "replaces", claim=old)
            elif old.id in own:
                yield Link(how="corrected_by" if is_wrong else "replaced_by", claim=new)
    if not (event := document.event_of(own)):
        return
    filed, told = document.claims(), set(event.claims) - own
    for line in document.lines:
        if first := next((filed[claim] for claim in line.claims if claim in told and claim in filed), None):
            yield Link(how="same_event", claim=first, event=event.name)
