"""Tells which items of a feed have been seen before. No single field can be trusted to say so."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from relaykb.schemas.claims import digest
from relaykb.schemas.sources import Posting, SeenPosting
from relaykb.sources import github
from relaykb.text.origins import works_in

Traits = dict[str, str]
_FIELDS = ("guid", "link", "title", "body", "published")
_MORE_THAN_A_TEASER = 120


def traits_of(item: Posting) -> Traits:
    """A hash of each field that it has."""
    link = next(iter(works_in(item.link)), item.link) + item.link.partition("#")[2]
    fields = item.model_dump(include=set(_FIELDS)) | {"link": link, "guid": "" if item.guid == item.link else item.guid}
    fields["long body"] = item.body if len(item.body.encode()) >= _MORE_THAN_A_TEASER else ""
    return {name: digest(name, value)[:20] for name, value in fields.items() if value}


def match(items: Sequence[Traits], seen: Sequence[SeenPosting]) -> list[SeenPosting | None]:
    """For each item, the seen one that it is. What two items of the feed share tells nothing, so it does not count."""
    uses = Counter(trait for traits in items for trait in traits.values())
    holders = defaultdict(list)
    for old in seen:
        for trait in old.traits.values():
            holders[trait].append(old)
    exact = {frozenset(old.traits.values()): old for old in seen}
    found = [exact.get(frozenset(traits.values())) for traits in items]
    taken = {old.id for old in found if old}
    for place, traits in enumerate(items):
        telling = {name: trait for name, trait in traits.items() if uses[trait] == 1}
        candidates = (old for trait in telling.values() for old in holders[trait] if old.id not in taken)
        if not found[place] and (
            same := next((old for old in candidates if _is_edit(telling, traits, old.traits)), None)
        ):
            found[place] = same
            taken.add(same.id)
    return found


def has_new_release_notes(item: Posting, new: Traits, old: Traits) -> bool:
    """GitHub lists a tag at once, with its commit's message, and the release later in the same entry."""
    if not github.is_release(item.link) or new.get("body") in (None, old.get("body")):
        return False
    return "long body" not in old or new.get("published") != old.get("published")


def _is_edit(telling: Traits, new: Traits, old: Traits) -> bool:
    """In doubt it is another item, since a lost one is worse than a doubled one."""
    same = {name for name, trait in telling.items() if old.get(name) == trait}
    changed = {name for name in new.keys() & old.keys() if new[name] != old[name]}
    if changed >= {"published", "link"} or changed >= {"published", "guid", "body"}:
        return False
    if "link" in same:
        return bool(same & {"title", "published", "long body"}) or changed <= {"guid", "title"}
    return "long body" in same or (same >= {"guid", "title"} and not changed & {"published", "body"})
