"""Tells which items of a feed have been seen before, and which were corrected since. No single field says so."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from relaykb.schemas.claims import digest
from relaykb.schemas.sources import Posting, SeenPosting
from relaykb.text.identifiers import find_identifiers, page_of
from relaykb.text.marks import URL
from relaykb.text.markup import plain

Traits = dict[str, str]
_FIELDS = ("guid", "link", "title", "body", "published")
_MORE_THAN_A_TEASER = 120
_COUNTED = (
    r"(?:comments?|repl(?:y|ies)|points?|(?:up)?votes?|likes?|views?|reads?|shares?|stars?|forks?|downloads?"
    r"|(?:评论|回复|点赞|赞同|阅读|浏览|播放|收藏|转发)[数量]?)"
)
_NUMBER = r"\d(?:[,.]?\d){0,12}+[km万]?"
_COUNT = rf"(?:{_NUMBER} ?[条个次人]?{_COUNTED}|{_COUNTED} ?[:(]? ?{_NUMBER})"
_MOVING = re.compile(
    # A count that stands apart is the site's. One in a sentence, as in "it gains 4 points", is the writer's.
    rf"(?:^|(?<=[|·•(\[#。!?])|(?<=\. )) ?(?:{_COUNT}(?:,? | and )?){{1,6}}(?= ?(?:$|by |[^\w\s]))"
    r"|\b(?:\d{1,3}|an?) (?:second|minute|hour|day)s? ago\b|\d{1,3} ?(?:秒|分钟|小时|天)前",
    re.IGNORECASE,
)
_LAYOUT = re.compile(r"^(?:[\s>]|[-*+] |\d{1,3}[.)] |```.*)+")
_SAYING = re.compile(r"(?:(?<!\w)[-−+])?\d+(?:[.,:/]\d+)*|[^\W_]|[$€£¥%<>≤≥=]")


def traits_of(item: Posting) -> Traits:
    """A hash of each field that it has."""
    link = next((found.value for found in find_identifiers(item.link) if found.scheme != "cve"), item.link)
    anchor, guid = item.link.partition("#")[2], "" if item.guid == item.link else item.guid
    fields = item.model_dump(include=set(_FIELDS)) | {
        "link": link + anchor,
        "page": page_of(link) + anchor,
        "guid": guid,
    }
    fields["long body"] = item.body if len(item.body.encode()) >= _MORE_THAN_A_TEASER else ""
    fields["words"] = _words(item)
    return {name: digest(name, value)[:20] for name, value in fields.items() if value}


def match(items: Sequence[Traits], seen: Sequence[SeenPosting]) -> list[SeenPosting | None]:
    """For each item, the seen one that it is. What two items of the feed share tells nothing, so it does not count."""
    uses = Counter(trait for traits in items for trait in traits.values())
    holders = defaultdict(list)
    for old in seen:
        for trait in old.traits.values():
            holders[trait].append(old)
    exact = {_fields(old.traits): old for old in seen}
    found = [exact.get(_fields(traits)) for traits in items]
    taken = {old.id for old in found if old}
    for place, traits in enumerate(items):
        telling = {name: trait for name, trait in traits.items() if uses[trait] == 1}
        candidates = (old for trait in telling.values() for old in holders[trait] if old.id not in taken)
        if not found[place] and (
            same := next((old for old in candidates if _is_edit(telling, traits, old.traits)), None)
        ):
            found[place] = same
            taken.add(same.id)
    return _with_rotated(items, found, [old for old in seen if old.id not in taken])


def _with_rotated(
    items: Sequence[Traits], found: list[SeenPosting | None], gone: Sequence[SeenPosting]
) -> list[SeenPosting | None]:
    """An aggregator may give an item another link and guid at each fetch, and leave its words and its date."""
    told = defaultdict(list)
    for old in gone:
        told[old.traits.get("words"), old.traits.get("published")].append(old)
    rotated = {
        place: alike.pop()
        for place, traits in enumerate(items)
        if not found[place] and "words" in traits and (alike := told[traits["words"], traits.get("published")])
    }
    # Without a date, a headline may just have come round again, unless that is so of most of the feed.
    does_rotate = len(rotated) > max(1, sum(map(bool, found)))
    return [
        old or (rotated.get(place) if does_rotate or "published" in items[place] else None)
        for place, old in enumerate(found)
    ]


def is_corrected(new: Traits, old: Traits) -> bool:
    """The fields must differ too, so that a release which finds the words otherwise makes no item look corrected."""
    if "words" not in old:
        # It was seen before words were kept, so only a text that has grown out of a teaser is known to be one.
        return "long body" in new and "long body" not in old
    return new.get("words") != old["words"] and any(new.get(name) != old.get(name) for name in ("title", "body"))


def _words(item: Posting) -> str:
    """What it says, without its markup, punctuation, addresses and moving counts."""
    lines = (plain(_LAYOUT.sub("", line)) for line in f"{item.title}\n{item.body}".split("\n"))
    steady = (line if line.startswith("|") else _MOVING.sub(" ", line) for line in lines)
    return " ".join(part for line in steady for part in _SAYING.findall(re.sub(URL, " ", line)))


def _fields(traits: Traits) -> tuple[str | None, ...]:
    return tuple(map(traits.get, _FIELDS))


def _is_edit(telling: Traits, new: Traits, old: Traits) -> bool:
    """In doubt it is another item, since a lost one is worse than a doubled one."""
    same = {name for name, trait in telling.items() if old.get(name) == trait}
    changed = {name for name in new.keys() & old.keys() if new[name] != old[name]}
    if "page" in same:
        same, changed = same | {"link"}, changed - {"link"}
    if changed >= {"published", "link"} or changed >= {"published", "guid", "body"}:
        return False
    if "link" in same:
        return bool(same & {"title", "published", "long body", "words"}) or changed <= {
            "guid",
            "title",
            "words",
            "page",
        }
    is_dated_alike = "published" in new and new["published"] == old.get("published")
    is_told_alike = "words" in same and ("long body" in new or ("guid" in same and "link" not in new))
    # Under an item that was seen before words were kept, another text would make no note.
    has_its_guid = "guid" in same and "published" not in changed and ("words" in old or "body" not in changed)
    is_named_alike = "title" in same and (is_dated_alike or has_its_guid)
    return "long body" in same or is_told_alike or is_named_alike
