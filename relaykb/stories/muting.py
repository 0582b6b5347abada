"""Which stories a person has muted, and their return."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from urllib.parse import urlsplit

from relaykb.schemas.keys import with_labels
from relaykb.schemas.settings import Muted
from relaykb.schemas.stories import Item, Story
from relaykb.store import aliases, items, stories
from relaykb.store.database import Session
from relaykb.text.patterns import whole


def muted_among(session: Session, found: Iterable[Story], muted: Muted) -> list[Story]:
    """Those about a muted entity, and those that only muted sources tell. A promotion overrides both."""
    entities = aliases.entities(session)
    keys = entities.keys(muted.entities)
    names = {name.lower() for one in muted.entities for name in (one, entities.name(one), *aliases.of(session, one))}

    def is_about_one(story: Story) -> bool:
        subjects = Counter(entities.key(claim.subject) for claim in items.read_in(session, story.id))
        if keys & {entities.key(story.about or ""), *(key for key, _ in subjects.most_common(1))}:
            return True
        # "Orin 4 mini" in a headline does not name Orin 4.
        headline, own = story.items[0].headline.lower(), (story.about or "").lower()
        is_a_relative = entities.family(own) in map(entities.family, names)
        return bool(re.search(whole(names), headline.replace(own, " ") if is_a_relative else headline))

    return [
        story
        for story in found
        if not story.is_promoted
        and (all(is_from(item, muted.sources) for item in story.items) or (keys and is_about_one(story)))
    ]


def bring_back(session: Session, muted: Muted, since: datetime | None = None) -> int:
    """The stories that were passed over as muted, and are so no longer, are news again. Returns how many."""
    passed = stories.muted(session, since)
    freed = {story.id for story in passed} - {story.id for story in muted_among(session, passed, muted)}
    stories.refresh(session, freed)
    return len(freed)


def is_from(item: Item, sources: Sequence[str]) -> bool:
    host = (urlsplit(item.origin or "").hostname or "") if "://" in (item.origin or "") else ""
    names = (name.casefold().removeprefix("www.") for source in sources for name in (source, with_labels(source)))
    told_by = (item.source or "").casefold().removeprefix("www.")
    return any(name == told_by or f".{host}".endswith(f".{name}") for name in names)
