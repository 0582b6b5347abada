"""What arithmetic can say about two claims on one subject."""

from collections.abc import Sequence
from typing import Literal

from relaykb.agents.conflict import (
    could_conflict,
    differ,
    has_moved_on,
    is_denied,
    is_vague,
    moves,
    share_metric,
    surely_conflict,
)
from relaykb.agents.figures import dimension, is_precise, magnitude, same_value
from relaykb.schemas.claims import Claim
from relaykb.text.markup import plain
from relaykb.text.metrics import behaviour, phrase_key
from relaykb.text.origins import voices

Verdict = Literal["agrees", "revises", "outdated", "conflicts", "unrelated"]


def compare(old: Claim, new: Claim, *, is_withdrawn: bool = False) -> Verdict:
    """How `new` stands to `old`. Where there is doubt they are unrelated, since a false alarm costs trust."""
    if old.kind != new.kind:
        return "unrelated"
    if old.kind == "measurement" and (
        old.stance != new.stance or (old.stance != "stated" and old.period != new.period)
    ):
        return _across_stances(old, new)
    if old.kind == "statement":
        return "agrees" if wording(old) == wording(new) else "unrelated"
    if old.kind == "identifier":
        return "agrees" if old.written == new.written else "unrelated"
    if dimension(old) != dimension(new):
        return "unrelated"
    same_metric = share_metric(old, new)
    if same_value(old, new):
        telling = same_metric or (is_precise(old) and is_precise(new)) or wording(old) == wording(new)
        return "agrees" if telling and not _set_apart(old, new) else "unrelated"
    earlier, later = sorted(
        (old, new), key=lambda claim: (claim.date, claim.retraction == "retracts", magnitude(claim))
    )
    if surely_conflict(earlier, later):
        return "conflicts"
    if new.stance != "stated" or not same_metric or _setting(old) != _setting(new):
        return "unrelated"
    if old.evidence.path == new.evidence.path and later.retraction != "retracts":
        # Two figures that one writer gives together were meant to differ, unless an edit put one in the other's place.
        return "revises" if is_withdrawn else "unrelated"
    if later.retraction == "retracts" or _follows(earlier, later):
        return "revises" if later is new else "outdated"
    return "unrelated"


def agrees(old: Claim, new: Claim) -> bool:
    """Most figures differ, which is seen much sooner than how else they stand."""
    return (old.kind != "measurement" or same_value(old, new)) and compare(old, new) == "agrees"


def repeats(old: Claim, new: Claim) -> bool:
    """Whether `new` says the same with no new origin behind it."""
    # A note's summary gives the figures of its body again, under looser names.
    is_restated = old.evidence.revision == new.evidence.revision and old.evidence != new.evidence and new.written
    if (
        is_restated
        and old.value
        and (old.value, old.high) == (new.value, new.high)
        and not (old.is_cell and new.is_cell)
    ):
        return is_precise(new) or (old.unit == new.unit and not _set_apart(old, new))
    return agrees(old, new) and (
        new.origin is None or voices([old, new])[new.origin] == old.origin or wording(old) == wording(new)
    )


def independent_origins(claims: Sequence[Claim]) -> list[str]:
    """Five agents that cite one post, or paste one sentence, are one origin. So are an outlet's reprints."""
    origins: dict[str, None] = {}
    quoted: set[str] = set()
    voice = voices(claims)
    for claim in claims:
        if claim.origin and wording(claim) not in quoted:
            origins[voice[claim.origin]] = None
        quoted.add(wording(claim))
    return list(origins)


def wording(claim: Claim) -> str:
    return plain(claim.evidence.quote).casefold()


def _across_stances(old: Claim, new: Claim) -> Verdict:
    """A denial ends a rumour or a plan, and disputes a fact, unless things have changed between the two."""
    earlier, later = sorted((old, new), key=lambda claim: claim.date)
    if not is_denied(earlier, later) or later.stance in ("hedged", "planned"):
        return "unrelated"
    has_changed = has_moved_on(earlier, later) or (moves(later) and earlier.date < later.date)
    if earlier.stance in ("hedged", "planned") or has_changed:
        return "revises" if later is new else "unrelated"
    return "conflicts"


def _follows(earlier: Claim, later: Claim) -> bool:
    """Whether it is the next reading of a figure that moves with time, or that its own words say has changed."""
    kind = behaviour(later.metric or "")
    is_in_order = kind == "cumulative" or (kind == "moving" and earlier.date < later.date)
    has_changed = is_in_order or (has_moved_on(earlier, later) and differ(earlier, later))
    return has_changed and not is_vague(later) and not could_conflict(earlier, later)


def _setting(claim: Claim) -> tuple[str, str]:
    return phrase_key(claim.conditions or ""), (claim.release or "").lstrip("v")


def _set_apart(one: Claim, other: Claim) -> bool:
    """Both name their conditions, and neither's include the other's."""
    pairs = [(set(a.split()), set(b.split())) for a, b in zip(_setting(one), _setting(other), strict=True)]
    return any(not (a <= b or b <= a) for a, b in pairs)
