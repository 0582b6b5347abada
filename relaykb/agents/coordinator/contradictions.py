"""Finds the claims of one family of subjects that cannot both be true, and makes one flag of each disagreement."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any

from relaykb.agents.compare import compare, wording
from relaykb.agents.conflict import could_conflict, named_metric, surely_conflict
from relaykb.agents.coordinator.causes import raise_flag
from relaykb.agents.coordinator.pairs import at_either_end
from relaykb.agents.figures import could_be_equal, dimension, gap, is_precise, magnitude, same_value
from relaykb.engines.base import RULES
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag, Judgement, Severity
from relaykb.text import lexicon
from relaykb.text.entities import Entities
from relaykb.text.markup import plain
from relaykb.text.metrics import behaviour, in_language, phrase_key
from relaykb.text.names import name_parts
from relaykb.text.terms import setups

NARROW_GAP, WIDE_GAP = 0.02, 0.2
CLASHES_PER_CLAIM, VALUES_NAMED = 12, 5
Camp = list[Claim]
"""Claims that say the same, oldest first."""


@dataclass(frozen=True)
class _Clash:
    cause: str
    earlier: Claim
    later: Claim
    details: dict[str, Any] = field(default_factory=dict)


def find_contradictions(claims: Sequence[Claim], judgements: Iterable[Judgement], entities: Entities) -> Iterator[Flag]:
    """`claims` is oldest first."""
    figures = [claim for claim in claims if claim.kind == "measurement"]
    stated = [claim for claim in figures if claim.stance == "stated"]
    clashes = [
        *_two_values(figures, entities),
        *_family_figures(stated, entities),
        *_denials(figures, entities),
        *_judged(claims, judgements),
    ]
    yield from _disagreements(clashes, claims, entities)
    yield from _two_setups(stated, entities)


def _denials(figures: Sequence[Claim], entities: Entities) -> Iterator[_Clash]:
    for denial in (claim for claim in figures if claim.stance == "denied"):
        for other in figures:
            if entities.same(denial.subject, other.subject) and compare(denial, other) == "conflicts":
                earlier, later = sorted((denial, other), key=lambda claim: claim.date)
                yield _Clash("opposed_statements", earlier, later)


def _two_values(figures: Sequence[Claim], entities: Entities) -> Iterator[_Clash]:
    alike = defaultdict(list)
    for claim in figures:
        alike[named_metric(claim) or phrase_key(claim.metric or ""), dimension(claim), claim.stance].append(claim)
    for (_, _, stance), claims in alike.items():
        if behaviour(named_metric(claims[0]) or "") == "cumulative" and stance == "stated":
            yield from _falls(claims, entities)
            continue
        told: dict[str, list[Claim]] = defaultdict(list)
        for later in claims:
            earlier = told[entities.key(later.subject)]
            opposed = (old for old in at_either_end(earlier) if surely_conflict(old, later))
            yield from (_Clash("two_values", old, later) for old in islice(opposed, CLASHES_PER_CLAIM))
            earlier.append(later)


def _falls(counts: Sequence[Claim], entities: Entities) -> Iterator[_Clash]:
    """To a day's highest count, since a lower one beside it is an old figure, quoted again.

    It falls from the highest of the day before that is comparable, so that one misread figure hides nothing.
    """
    by_day: dict[str, dict[object, list[Claim]]] = defaultdict(lambda: defaultdict(list))
    for claim in sorted(counts, key=lambda claim: (claim.date, magnitude(claim))):
        by_day[entities.key(claim.subject)][claim.date].append(claim)
    for days in by_day.values():
        for before, (*_, later) in pairwise(days.values()):
            if earlier := next((claim for claim in reversed(before) if surely_conflict(claim, later)), None):
                yield _Clash("fallen_counter", earlier, later)


def _family_figures(figures: Sequence[Claim], entities: Entities) -> Iterator[_Clash]:
    """With one variant known, the family's figure may be another's, so it takes two."""
    intrinsic = [claim for claim in figures if named_metric(claim) in lexicon.INTRINSIC_METRICS]
    by_stem = defaultdict(list)
    for claim in intrinsic:
        parts = name_parts(claim.subject)
        for length in range(len(parts)):
            by_stem[named_metric(claim), *parts[:length]].append(claim)
    for claim in intrinsic:
        variants = [v for v in by_stem[named_metric(claim), *name_parts(claim.subject)] if _is_variant(v, claim)]
        if len({entities.key(v.subject) for v in variants}) > 1 and not any(could_be_equal(claim, v) for v in variants):
            pair = sorted((claim, min(variants, key=lambda v: gap(claim, v))), key=lambda one: one.date)
            if could_conflict(*pair):
                yield _Clash("family_figure", pair[0], pair[1])


def _is_variant(claim: Claim, of: Claim) -> bool:
    """Orin-2-Pro and Orin-2-7B are variants of Orin 2. Orin 2 is no variant of Orin, but another generation."""
    parts, stem = name_parts(claim.subject), name_parts(of.subject)
    return parts[: len(stem)] == stem != parts and not any(part[-1].isdigit() for part in parts[len(stem) :])


def _judged(claims: Sequence[Claim], judgements: Iterable[Judgement]) -> Iterator[_Clash]:
    by_id = {claim.id: claim for claim in claims}
    for judged in judgements:
        if judged.verdict == "conflicts" and judged.earlier in by_id and judged.later in by_id:
            earlier, later = by_id[judged.earlier], by_id[judged.later]
            details = {} if judged.model == RULES else {"model": judged.model, "reason": judged.reason}
            yield _Clash("two_values" if _are_values(earlier, later) else "opposed_statements", earlier, later, details)


def _two_setups(figures: Sequence[Claim], entities: Entities) -> Iterator[Flag]:
    """A result of three digits does not come out alike on two machines, or of two models."""
    results = defaultdict(list)
    for claim in figures:
        if is_precise(claim) and named_metric(claim) in lexicon.BENCHMARK_METRICS:
            results[entities.key(claim.subject), dimension(claim), magnitude(claim)].append(claim)
    for result, claims in results.items():
        named = [setups(f"{plain(c.evidence.quote)} {c.setup or ''}".replace(c.subject, "")) for c in claims]
        for part in named[0]:
            camps, spelled = defaultdict(list), dict[str, str]()
            for claim, setup in zip(claims, named, strict=True):
                if len(setup[part]) == 1:
                    camps[next(iter(setup[part]))].append(claim)
                    spelled |= setup[part]
            if len(camps) > 1:
                one, other, *_ = spelled.values()
                details = _about(claims[0])
                details.update(values=claims[0].written or "", one=one, other=other)
                sides = list(camps.values())
                yield raise_flag("two_setups", (*result, *sorted(camps)), "medium", sides=sides, **details)
                break


def _disagreements(clashes: Sequence[_Clash], claims: Sequence[Claim], entities: Entities) -> Iterator[Flag]:
    """Clashes that share a camp are one disagreement, however many notes repeat either side."""
    camps: list[Camp] = []
    placed: dict[str, int] = {}

    def camp_of(claim: Claim) -> int:
        if claim.id not in placed:
            camps.append(
                [c for c in claims if c.id == claim.id or (c.id not in placed and _repeats(c, claim, entities))]
            )
            placed.update((member.id, len(camps) - 1) for member in camps[-1])
        return placed[claim.id]

    groups: list[tuple[set[int], list[_Clash]]] = []
    for clash in clashes:
        ends = {camp_of(clash.earlier), camp_of(clash.later)}
        if len(ends) == 2 and not _are_given_together(*(camps[end] for end in ends)):
            joined = [group for group in groups if group[0] & ends]
            groups = [group for group in groups if not group[0] & ends]
            groups.append((ends.union(*(g[0] for g in joined)), [*(c for g in joined for c in g[1]), clash]))
    order = {claim.id: place for place, claim in enumerate(claims)}
    for members, within in groups:
        camps_in_order = sorted((camps[member] for member in members), key=lambda camp: order[camp[0].id])
        yield _flag(_sides(camps_in_order, within), within[0], entities)


def _repeats(claim: Claim, of: Claim, entities: Entities) -> bool:
    if claim.stance != of.stance or (claim.kind == of.kind == "measurement" and not same_value(claim, of)):
        return False
    is_alike = claim.kind == of.kind == "measurement" and named_metric(claim) == named_metric(of) is not None
    is_intrinsic = is_alike and named_metric(of) in lexicon.INTRINSIC_METRICS
    return entities.same(claim.subject, of.subject) and (is_intrinsic or compare(of, claim) == "agrees")


def _are_values(*claims: Claim) -> bool:
    """Whether it is their figures that are at odds, and not what they say."""
    return all(claim.kind == "measurement" and claim.stance == claims[0].stance for claim in claims)


def _are_given_together(one: Camp, other: Camp) -> bool:
    """A writer who gives both figures shows that they measure different things."""
    return bool({(c.evidence.path, c.origin) for c in one} & {(c.evidence.path, c.origin) for c in other})


def _sides(camps: Sequence[Camp], clashes: Sequence[_Clash]) -> list[Camp]:
    """Figures of one value stand together, and so do statements in other words that oppose the same statement."""
    opposed = {frozenset((clash.earlier.id, clash.later.id)) for clash in clashes}

    def are_allies(one: Camp, other: Camp) -> bool:
        if _are_values(one[0], other[0]):
            return same_value(one[0], other[0])
        return not any(frozenset((a.id, b.id)) in opposed for a in one for b in other)

    sides: list[Camp] = []
    for camp in camps:
        if (side := next((side for side in sides if are_allies(side, camp)), None)) is None:
            sides.append(side := [])
        side += camp
    return sides


def _flag(sides: Sequence[Camp], clash: _Clash, entities: Entities) -> Flag:
    """Its ID comes from what the sides say, so a repeat leaves it dismissed, and a third value is a new flag."""
    first, leaders = sides[0][0], [side[0] for side in sides]
    if not _are_values(*leaders):
        about = [entities.family(first.subject), *sorted(map(wording, leaders))]
        return raise_flag("opposed_statements", about, "medium", sides=sides, about=first.subject, **clash.details)
    widest = gap(min(leaders, key=magnitude), max(leaders, key=magnitude))
    severity: Severity = "low" if widest < NARROW_GAP else "high" if widest > WIDE_GAP else "medium"
    values = (
        f"{c.written}" + ("" if entities.key(c.subject) == entities.key(first.subject) else f" ({c.subject})")
        for c in leaders[:VALUES_NAMED]
    )
    metric = named_metric(first) or phrase_key(first.metric or "")
    conditions = "" if metric in lexicon.INTRINSIC_METRICS else phrase_key(first.conditions or "")
    figures = sorted(f"{entities.key(claim.subject)} {magnitude(claim):.3g}" for claim in leaders)
    return raise_flag(
        "near_values" if severity == "low" else clash.cause,
        [metric, conditions, dimension(first), *figures],
        severity,
        sides=sides,
        values=" vs ".join(values) + " …" * (len(leaders) > VALUES_NAMED),
        **_about(first),
        **clash.details,
    )


def _about(claim: Claim) -> dict[str, Any]:
    """In each language."""
    metric = named_metric(claim) or claim.metric or ""
    return {
        name: ", ".join(filter(None, [claim.subject, in_language(metric, language), claim.conditions]))
        for name, language in (("about", "en"), ("about_zh", "zh"))
    }
