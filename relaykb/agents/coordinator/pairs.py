"""Chooses the few earlier claims that a new one is worth putting before the model with."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from relaykb.agents.compare import agrees
from relaykb.agents.conflict import are_independent, could_conflict, named_metric, surely_conflict
from relaykb.agents.figures import same_value
from relaykb.agents.judge import OPPOSED, Judge, opposition
from relaykb.engines.base import Engine
from relaykb.schemas.claims import Claim, Evidence
from relaykb.text import cues, lexicon
from relaykb.text.context import in_context
from relaykb.text.entities import Entities
from relaykb.text.markup import plain
from relaykb.text.metrics import UNNAMED_METRIC, are_alike, phrase_key
from relaykb.text.names import name_parts
from relaykb.text.terms import overlap, terms

CALLS_PER_CLAIM = 2
CLOSE_IN_WORDS, CLOSE_IN_MEANING = 0.3, 0.6
LITTLE_KNOWN = 4
"""In quotes on one subject."""
SCREENED = 3
"""How many of the closest quotes the checker reads beside a statement."""
NEAREST = 100
"""How far a comparison reaches, in claims."""
T = TypeVar("T")
Pair = tuple[Claim, Claim]
"""The earlier claim, then the later."""


def by_family(claims: Iterable[Claim], entities: Entities) -> dict[str, list[Claim]]:
    """What can conflict: no rumour, plan or unread headline, and no identifier, which has a detector of its own."""
    families = defaultdict(list)
    for claim in claims:
        if claim.kind != "identifier" and claim.stance not in ("hedged", "planned") and not claim.is_headline:
            families[entities.family(claim.subject)].append(claim)
    return families


def at_either_end(told: list[T]) -> list[T]:
    """The oldest, among which is what the file has, and the latest."""
    return told if len(told) <= 2 * NEAREST else told[:NEAREST] + told[-NEAREST:]


@dataclass
class Pairing:
    engine: Engine
    entities: Entities
    text_of: Callable[[Evidence], str]

    def questions(self, new: Mapping[str, Collection[str]], members: Sequence[Claim]) -> Iterator[Judge]:
        """`members` is a family, oldest first. `new` has those not yet compared, with what a shift set each against."""
        quoted = set[tuple[Evidence, Evidence]]()
        for claim, around in self._neighbours(members, new):
            before, after = (self._akin(claim, some) for some in around)
            # A note may arrive after one that is dated later.
            pairs = [*((other, claim) for other in before), *((claim, other) for other in after if other.id not in new)]
            likely = [pair for pair in self._likely(pairs, [*before, claim, *after]) if pair[0].id not in new[claim.id]]
            figures = [pair for pair in likely if _are_figures(*pair)]
            if figures or new[claim.id]:
                yield from map(self._question, figures[: CALLS_PER_CLAIM - len(new[claim.id])])
                continue
            others = {key: pair for pair in likely[::-1] if (key := (pair[0].evidence, pair[1].evidence)) not in quoted}
            for question in self._most_opposed([*others.values()][::-1][:SCREENED]):
                quoted.add((question.earlier.evidence, question.later.evidence))
                yield question

    def _neighbours(self, members: Sequence[Claim], new: Collection[str]) -> Iterator[tuple[Claim, list[list[Claim]]]]:
        """Each new claim, with those before and those after: a bounded number, so a long table costs its length."""
        on_entity, on_metric = defaultdict(list), defaultdict(list)
        for place, claim in enumerate(members):
            if claim.id not in new:
                on_entity[key := self.entities.key(claim.subject)].append(place)
                on_metric[key, claim.metric].append(place)
        for place, claim in enumerate(members):
            if claim.id in new:
                same = on_metric[key := self.entities.key(claim.subject), claim.metric]
                near = range(max(0, place - NEAREST), min(len(members), place + NEAREST + 1))
                places = sorted({*near, *at_either_end(on_entity[key]), *at_either_end(same)})
                yield claim, [[members[p] for p in places if p < place], [members[p] for p in places if p > place]]
                same.append(place)

    def _akin(self, claim: Claim, others: Sequence[Claim]) -> list[Claim]:
        """Those on its entity, and on a name that only adds a description to it, as "the Orin trial" does."""
        own = name_parts(self.entities.name(claim.subject))

        @cache
        def is_akin(subject: str) -> bool:
            short, long = sorted((own, name_parts(self.entities.name(subject))), key=len)
            added = long[len(short) :]
            is_edition = any(part[0].isdigit() or len(part) < 2 or part in lexicon.VARIANT_WORDS for part in added)
            return self.entities.same(claim.subject, subject) or (long[: len(short)] == short and not is_edition)

        return [other for other in others if is_akin(other.subject)]

    def _likely(self, pairs: Sequence[Pair], on_subject: Sequence[Claim]) -> list[Pair]:
        """The closest first. Where little is known of the subject, any will do."""
        pairs = [pair for pair in pairs if not _are_meant_to_differ(*pair)]
        # A repeat takes the side of what it repeats, which has been compared already, unless that note has been edited.
        if any(agrees(*pair) and not _are_drafts(*pair) for pair in pairs):
            return []
        is_little_known = len({claim.evidence for claim in on_subject}) <= LITTLE_KNOWN
        has_a_judge_of_meaning = bool(self.engine.checker) or self.engine.profile.is_trusted
        near, unsettled = {}, [p for p in pairs if (p[0].kind == p[1].kind or has_a_judge_of_meaning) and is_open(*p)]
        for pair, in_meaning in zip(unsettled, self._closeness(unsettled), strict=True):
            in_words = affinity(*pair)
            is_near = in_words >= CLOSE_IN_WORDS or in_meaning >= CLOSE_IN_MEANING
            if is_near or (is_little_known and all(map(_is_to_the_point, pair))):
                near[pair] = in_words + in_meaning
        return sorted(near, key=lambda pair: -near[pair])

    def _closeness(self, pairs: Sequence[Pair]) -> list[float]:
        earlier, later = ([plain(pair[side].evidence.quote) for pair in pairs] for side in (0, 1))
        return self.engine.embedder.closeness_in_pairs(earlier, later)

    def _most_opposed(self, pairs: Sequence[Pair]) -> list[Judge]:
        """At most one. The checker spares the model those in which it sees no conflict."""
        odds = [(opposition(self.engine, question), question) for question in map(self._question, pairs)]
        suspects = [(one or 0, question) for one, question in odds if one is None or one >= OPPOSED]
        return [max(suspects, key=lambda suspect: suspect[0])[1]] if suspects else []

    def _question(self, pair: Pair) -> Judge:
        quotes = (claim.evidence for claim in pair)
        return Judge.of(*pair, [in_context(self.text_of(at), at.start, at.end) for at in quotes])


def _are_figures(one: Claim, other: Claim) -> bool:
    return one.kind == other.kind == "measurement"


def _are_meant_to_differ(one: Claim, other: Claim) -> bool:
    """As the rows of a table are. It is quickly seen, and spares most of the work on one."""
    return _are_figures(one, other) and not are_independent(one, other) and not same_value(one, other)


def _are_drafts(one: Claim, other: Claim) -> bool:
    return one.evidence.path == other.evidence.path and one.evidence.revision != other.evidence.revision


def affinity(one: Claim, other: Claim) -> float:
    """How much their words suggest that they are about the same matter."""
    named = terms(f"{one.subject} {other.subject}")
    said = [terms(plain(claim.evidence.quote)) - named for claim in (one, other)]
    if not _are_figures(one, other):
        return overlap(*said)
    labelled = [terms(claim.metric or "") - {UNNAMED_METRIC} for claim in (one, other)]
    named_as = {named_metric(one), named_metric(other)}
    is_alike = None not in named_as and are_alike(named_as)
    return max(overlap(*said), overlap(*labelled), float(is_alike))


def _is_to_the_point(claim: Claim) -> bool:
    """Whether it names its subject, or at least a metric. Otherwise it may only stand near that name."""
    is_named = name_parts(claim.subject)[0] in plain(claim.evidence.quote).casefold()
    return is_named or claim.metric not in (None, UNNAMED_METRIC)


def is_open(earlier: Claim, later: Claim) -> bool:
    """Whether they might conflict, and code cannot say."""
    if _are_figures(earlier, later):
        is_other_column = (
            earlier.is_cell and later.is_cell and phrase_key(earlier.metric or "") != phrase_key(later.metric or "")
        )
        is_comparable = _is_to_the_point(earlier) and _is_to_the_point(later) and not is_other_column
        return is_comparable and could_conflict(earlier, later) and not surely_conflict(earlier, later)
    if any(claim.kind == "measurement" and (claim.is_cell or claim.stance != "stated") for claim in (earlier, later)):
        return False
    quotes = [plain(claim.evidence.quote) for claim in (earlier, later)]
    # Figures in words are not read, and a small model takes any two figures for a conflict.
    are_counts = all(c.written or cues.FIGURE_IN_WORDS.search(q) for c, q in zip((earlier, later), quotes, strict=True))
    is_retold = earlier.origin == later.origin and len({bool(cues.NEGATION.search(quote)) for quote in quotes}) == 1
    is_settled = are_counts or is_retold or any(map(cues.HEDGE.search, quotes))
    return later.retraction == "retracts" or (are_independent(earlier, later) and not is_settled)
