"""Finds one identifier on two works, and one work under two identifiers."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, islice, product

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.text import lexicon
from relaykb.text.identifiers import link_to
from relaykb.text.markup import plain
from relaykb.text.names import name_key, split_release
from relaykb.text.patterns import HAN, whole
from relaykb.text.titles import common_words, form, head, may_be_one, share_words
from relaykb.text.works import flaws_in

Side = list[Claim]

# The first few sides of a disagreement, and the first few wordings of a side, are enough to judge it by.
_COMPARED = 12
# Archives of preprints, code and data. Their DOIs stand beside a publisher's for the same work.
_ARCHIVES = re.compile(r"doi:10\.(?:1101|2139|5281|6084|20944|21203|31219|36227)/")
_SERIES = re.compile(whole(lexicon.SERIES_CUES + lexicon.OTHER_WORK_CUES), re.IGNORECASE)
_SECOND_FLAW_CUES = ("another", "second", "again", "new", "incomplete", "variant", "另一", "第二", "又", "再次", "新的")
_TRACKING_WORDS = (
    "cve",
    "attacker",
    "attackers",
    "allows",
    "lets",
    "remote",
    "arbitrary",
    "攻击者",
    "远程",
    "任意",
    "导致",
)
_ANOTHER = re.compile(rf"{whole(_SECOND_FLAW_CUES)}|{_SERIES.pattern}", re.IGNORECASE)
_OF_ANY_FLAW = re.compile(
    whole(
        chain(
            *lexicon.FLAW_CLASSES.values(),
            lexicon.FLAW_NOUNS,
            lexicon.FLAW_OWNER_CUES,
            lexicon.FIXING_VERBS,
            lexicon.SELF_REFERENCES,
            lexicon.ORDINARY_WORDS,
            _TRACKING_WORDS,
            ("path", "的"),
        )
    ),
    re.IGNORECASE,
)
_ASPECT = rf"(?:['’]s)? *的?(?P<aspect>(?:[\w-]+ ){{1,2}}?|[{HAN}]{{2,6}}?){whole(lexicon.PAPER_NOUNS)}"


def find_collisions(bindings: Sequence[Claim]) -> Iterator[Flag]:
    """`bindings` are identifier claims, oldest first."""
    for identifier, claims in _grouped(bindings, _identifier).items():
        if sides := _at_odds(_works(claims), _are_two_products if _is_cve(identifier) else _are_two_papers):
            works = " / ".join(head(side[0].subject) for side in sides)
            link = link_to(identifier) or identifier
            yield raise_flag(
                "id_on_two_works",
                ("id", identifier, len(sides)),
                "high",
                sides=sides,
                identifier=identifier,
                works=works,
                link=link,
            )
    for key, claims in _grouped(bindings, _key).items():
        if sides := _at_odds(_grouped(claims, _identifier).values(), _are_one_work):
            work, identifiers = head(claims[0].subject), " / ".join(_identifier(side[0]) for side in sides)
            yield raise_flag(
                "work_under_two_ids",
                ("work", key, len(sides)),
                "medium",
                sides=sides,
                work=work,
                identifiers=identifiers,
            )


def _identifier(claim: Claim) -> str:
    return claim.written or ""


def _key(claim: Claim) -> str:
    return name_key(claim.subject)


def _is_cve(identifier: str) -> bool:
    return identifier.startswith("CVE-")


def _grouped(claims: Iterable[Claim], key: Callable[[Claim], str]) -> dict[str, Side]:
    groups = defaultdict(list)
    for claim in claims:
        groups[key(claim)].append(claim)
    return groups


def _at_odds(groups: Iterable[Side], collide: Callable[[Side, Side], bool]) -> list[Side]:
    """The groups that collide with another, in their order."""
    sides = list(islice(groups, _COMPARED))
    pairs = [pair for pair in combinations(range(len(sides)), 2) if collide(*(sides[index] for index in pair))]
    return [sides[index] for index in sorted({index for pair in pairs for index in pair})]


def _titles(side: Side) -> list[str]:
    return list(dict.fromkeys(claim.subject for claim in side))[:_COMPARED]


def _quotes(side: Side) -> str:
    return "\n".join(plain(claim.evidence.quote) for claim in side)


def _works(claims: Sequence[Claim]) -> list[Side]:
    """One identifier's claims, together wherever their titles or their quotes connect them."""
    works: list[list[Side]] = []
    for spelling in islice(_grouped(claims, _key).values(), _COMPARED):
        joined = [work for work in works if any(_are_connected(spelling, other) for other in work)]
        works = [work for work in works if work not in joined]
        works.append([*(other for work in joined for other in work), spelling])
    place = {_key(spelling[0]): index for index, work in enumerate(works) for spelling in work}
    return list(_grouped((c for c in claims if _key(c) in place), lambda claim: str(place[_key(claim)])).values())


def _are_connected(a: Side, b: Side) -> bool:
    return any(may_be_one(*pair) for pair in product(_titles(a), _titles(b))) or _mentions(a, b) or _mentions(b, a)


def _mentions(side: Side, other: Side) -> bool:
    names = (split_release(head(title))[0] for title in _titles(other))
    return bool(re.search(whole(names), _quotes(side), re.IGNORECASE))


def _are_two_papers(a: Side, b: Side) -> bool:
    """Two names, or two titles in one language. A title may be a name's paper, and a phrase a description."""
    forms = [{form(title) for title in _titles(side)} for side in (a, b)]
    shared = forms[0] & forms[1]
    # A Chinese digest heads its items with its own words, so only a title in title marks counts.
    if "chinese title" in shared and all("《" in _quotes(side) for side in (a, b)):
        return True
    return bool(shared - {"chinese title"})


def _are_two_products(a: Side, b: Side) -> bool:
    """A vendor, a product and a nickname can all head one flaw, so a difference of name is not enough."""
    ours, theirs = flaws_in(_quotes(a)), flaws_in(_quotes(b))
    if ours and theirs:
        return not ours & theirs
    return _is_where_the_flaw_is(a) and _is_where_the_flaw_is(b)


def _is_where_the_flaw_is(side: Side) -> bool:
    name = whole(_titles(side))
    place = rf"{whole(lexicon.FLAW_PLACE_CUES)} ?(?:the )?{name}(?!['’]s)"
    owner = rf"{name} ?[{HAN}]{{0,8}}{whole(lexicon.FLAW_OWNER_CUES)}"
    return bool(re.search(f"{place}|{owner}", _quotes(side), re.IGNORECASE))


def _are_one_work(a: Side, b: Side) -> bool:
    flaws = sum(_is_cve(_identifier(side[0])) for side in (a, b))
    return _are_one_flaw(a, b) if flaws == 2 else not flaws and _are_one_paper(a, b)


def _are_one_flaw(a: Side, b: Side) -> bool:
    """A product has many flaws, even of one class, so two notes must also put it in the same place."""
    ours, theirs = _around_the_title(a), _around_the_title(b)
    classes = [found for found in map(flaws_in, (ours, theirs)) if found]
    if _notes(a) & _notes(b) or _ANOTHER.search(f"{ours}\n{theirs}") or not (classes and classes[0] & classes[-1]):
        return False
    years = {_identifier(side[0]).split("-")[1] for side in (a, b)}
    versions = [set(re.findall(r"\d+(?:\.\d+)+", words)) for words in (ours, theirs)]
    if len(years) > 1 or (all(versions) and not versions[0] & versions[1]):
        return False
    return len(common_words(*(_OF_ANY_FLAW.sub(" ", words) for words in (ours, theirs)))) > 1


def _are_one_paper(a: Side, b: Side) -> bool:
    """Whether two identifiers that share a name were meant for the same paper."""
    first, second = _identifier(a[0]), _identifier(b[0])
    if first.partition(":")[0] != second.partition(":")[0] or _ARCHIVES.match(first) or _ARCHIVES.match(second):
        return False
    if _lines(a) & _lines(b) or any(_SERIES.search(_around_the_title(side)) for side in (a, b)):
        return False
    # Short acronyms are coined again and again.
    if re.fullmatch(r"[A-Z]{2,3}", head(a[0].subject)) and not _notes(a) & _notes(b):
        return False
    return not any(_differ(trait(a), trait(b)) for trait in (_subtitles, _aspects)) and _releases(a) == _releases(b)


def _lines(side: Side) -> set[tuple[str, int]]:
    return {(claim.evidence.path, claim.evidence.line) for claim in side}


def _notes(side: Side) -> set[str]:
    return {claim.evidence.path for claim in side}


def _around_the_title(side: Side) -> str:
    return re.sub(whole(_titles(side)), " ", _quotes(side))


def _releases(side: Side) -> set[str | None]:
    return {split_release(head(title))[1] for title in _titles(side)}


def _subtitles(side: Side) -> list[str]:
    return [subtitle for title in _titles(side) if (subtitle := title.partition(":")[2].strip())]


def _aspects(side: Side) -> list[str]:
    """What sets a paper apart from its siblings, as "safety" does in "the Loam safety report"."""
    return re.findall(whole(_titles(side)) + _ASPECT, _quotes(side))[:_COMPARED]


def _differ(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """Words in two languages may be a translation, so they show no difference."""
    pairs = [(a, b) for a, b in product(ours, theirs) if a.isascii() == b.isascii()]
    return bool(pairs) and not any(share_words(a, b) for a, b in pairs)
