"""Makes one flag of each disagreement among the claims that have been related, however many notes repeat a side."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Any

from relaykb.agents.bearings import Bearings
from relaykb.agents.coordinator.causes import raise_flag
from relaykb.engines.base import RULES
from relaykb.ledger import remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag, Severity
from relaykb.store import claims, flags, judgements, routes, versions
from relaykb.store.database import Session
from relaykb.text.measures import dimension, gap, same_value
from relaykb.text.metrics import in_language, phrase_key
from relaykb.text.names import name_key

NARROW_GAP, WIDE_GAP = 0.02, 0.2
VALUES_NAMED = 5
Side = list[Claim]
"""Claims that say the same, oldest first."""


def contradictions(session: Session) -> list[Flag]:
    """All that hold now. One that was raised before keeps its ID, so that what a person has closed stays closed."""
    bearings = Bearings(judgements.around(session, judgements.in_conflict(session)))
    if not bearings.claims:
        return []
    found, earlier = (
        find_contradictions(_standing(session, bearings), bearings),
        flags.of_kind(session, "contradiction"),
    )
    return [flag.model_copy(update={"id": next((o.id for o in earlier if _is_it(o, flag)), flag.id)}) for flag in found]


def find_contradictions(standing: Sequence[Claim], bearings: Bearings) -> Iterator[Flag]:
    """`standing` is oldest first."""
    camps: dict[str, Side] = {}
    for claim in standing:
        camps.setdefault(min(bearings.camp(claim.id)), []).append(claim)
    groups: list[list[Side]] = []
    for camp in camps.values():
        joined = [group for group in groups if any(_are_opposed(camp, other, bearings) for other in group)]
        groups = [*(group for group in groups if group not in joined), [*(c for group in joined for c in group), camp]]
    return (_flag(_sides(group, bearings), bearings) for group in groups if len(group) > 1)


def _standing(session: Session, bearings: Bearings) -> list[Claim]:
    """Not what was rejected, ruled against, replaced in a file, or taken out of its note before it was approved."""
    found = claims.with_ids(session, bearings.claims)
    documents = [versions.narrowed(session, topic, bearings.claims) for topic in versions.topics(session)]
    filed = [fact for document in documents for fact in document.facts]
    approved = {claim.id for fact in filed for claim in fact.claims}
    replaced = {one for fact in filed for claim in fact.earlier for one in bearings.camp(claim.id)}
    lost = {claim.id for document in documents for claim in remarks.overruled(document)}
    gone = replaced | lost | routes.among(session, bearings.claims, "rejected", "translated")
    gone |= claims.withdrawn(session, bearings.claims)
    gone |= routes.among(session, (one for claim in lost for one in bearings.camp(claim)), "known")
    return [claim for claim in found if claim.id in approved or claim.id not in gone]


def _is_it(old: Flag, new: Flag) -> bool:
    """Whether each side of the new flag is one that the old had. A side that lost and has come back is not."""
    had = [{claim.id for claim in side} for side in old.sides]
    return len(had) == len(new.sides) and all(any(c.id in side for c in own for side in had) for own in new.sides)


def _are_opposed(one: Side, other: Side, bearings: Bearings) -> bool:
    return other[0].id in bearings.of(one[0].id, "conflicts")


def _sides(camps: Sequence[Side], bearings: Bearings) -> list[Side]:
    """Camps that only oppose the same others stand together, unless their figures differ."""
    sides: list[list[Side]] = []
    for camp in sorted(camps, key=lambda camp: (camp[0].date, camp[0].evidence.path, camp[0].evidence.start)):
        allied = (s for s in sides if not any(_are_opposed(camp, c, bearings) or _at_odds(camp[0], c[0]) for c in s))
        if (side := next(allied, None)) is None:
            sides.append(side := [])
        side.append(camp)
    return [[claim for camp in side for claim in camp] for side in sides]


def _at_odds(one: Claim, other: Claim) -> tuple[Claim, Claim] | None:
    """The figures in which the two differ, where that is plain."""
    ours, theirs = ([figure for figure in claim.by_figure() if figure.value is not None] for claim in (one, other))
    ours, theirs = (
        [a for a in these if not any(same_value(a, b) for b in those)]
        for these, those in ((ours, theirs), (theirs, ours))
    )
    pairs = [(a, b) for a, b in product(ours, theirs) if dimension(a) == dimension(b)]
    alike = [(a, b) for a, b in pairs if phrase_key(a.metric or "") == phrase_key(b.metric or "")] or pairs
    return alike[0] if len(alike) == 1 else None


def _flag(sides: Sequence[Side], bearings: Bearings) -> Flag:
    leaders, ids = [side[0] for side in sides], {claim.id for side in sides for claim in side}
    judged = next((j for j in bearings.judgements if j.verdict == "conflicts" and j.later in ids), None)
    details: dict[str, Any] = (
        {"model": judged.model, "reason": judged.reason} if judged and judged.model != RULES else {}
    )
    about, pairs = [claim.id for claim in leaders], [_at_odds(a, b) for a, b in combinations(leaders, 2)]
    if not all(pairs):
        return raise_flag("opposed_statements", about, "medium", sides=sides, about=leaders[0].subject, **details)
    figures = list({one.id: one for pair in pairs if pair for one in pair}.values())
    widest, first = max(gap(a, b) for a, b in combinations(figures, 2)), figures[0]
    severity: Severity = "low" if widest < NARROW_GAP else "high" if widest > WIDE_GAP else "medium"
    named = [
        f"{one.written}{f' ({one.subject})' * (name_key(one.subject) != name_key(first.subject))}" for one in figures
    ]
    values = " vs ".join(named[:VALUES_NAMED]) + " …" * (len(named) > VALUES_NAMED)
    for name, language in (("about", "en"), ("about_zh", "zh")):
        metric = in_language(first.metric or "", language)
        details[name] = ", ".join(filter(None, [first.subject, metric, first.conditions]))
    cause = "near_values" if severity == "low" else "two_values"
    return raise_flag(cause, about, severity, sides=sides, values=values, **details)
