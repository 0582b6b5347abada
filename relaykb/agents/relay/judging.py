"""Sets a story's claims against those that the file has on the same matter, where arithmetic has found no relation."""

from collections.abc import Iterator, Sequence

from relaykb.agents.compare import Verdict
from relaykb.agents.conflict import differ, has_moved_on, moves
from relaykb.agents.coordinator.pairs import CLOSE_IN_WORDS, affinity, is_open
from relaykb.agents.judge import OPPOSED, Judge, judge_all, opposition
from relaykb.agents.relate import fact_on
from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import Claim, Problem
from relaykb.schemas.flags import Judgement
from relaykb.schemas.knowledge import Fact, FiledFact
from relaykb.text import cues
from relaykb.text.entities import Entities
from relaykb.text.markup import plain

SAME_WORDS, SAME_MATTER, MAY_HAVE_HAPPENED = 0.85, 0.6, 0.45
"""The closeness at which a statement repeats another; is judged against it; or is, if that one said "not yet"."""


def judge_facts(
    engine: Engine, facts: Sequence[Fact], filed: Sequence[FiledFact], own: Sequence[FiledFact], entities: Entities
) -> tuple[list[Fact], list[Judgement], list[Problem]]:
    """Each new claim is judged against the closest. One that only repeats the story's `own` facts is left out."""
    new = [fact.claim for fact in facts if fact.claim.kind == "statement" and fact.relation == "new"]
    held = list({one.claims[0].id: one for one in filed if one.claims[0].kind == "statement"}.values())
    close = engine.embedder.closeness(list(map(_words, new)), [_words(one.claims[0]) for one in held]).tolist()
    pairs, repeated = list(_figure_pairs(facts, filed, entities)), set()
    for claim, row in zip(new, close, strict=True):
        likely = [(_urgency(one.claims[0], claim, near), near, one) for one, near in zip(held, row, strict=True)]
        urgency, near, closest = max(likely, key=lambda found: found[0], default=(-1, 0, None))
        if closest and closest in own and near >= SAME_WORDS and _is_alike(engine, closest.claims[0], claim):
            repeated.add(claim.id)
        elif closest and urgency >= 0:
            pairs.append((claim, closest))
    answers = judge_all(engine, [Judge.of(closest.claims[0], claim) for claim, closest in pairs])
    related, judged, problems = dict[str, Fact](), [], []
    for (claim, closest), answer in zip(pairs, answers, strict=True):
        if isinstance(answer, Failure):
            problems.append(Problem(where=claim.subject, reason=f"relating was skipped: {answer.reason}"))
            continue
        earlier = closest.claims[0]
        verdict = _verdict(answer.verdict, earlier, claim, is_trusted=engine.profile.is_trusted)
        is_taken = any(fact.relation == "revises" and fact.target in closest.claims for fact in related.values())
        judged.append(answer.model_copy(update={"verdict": verdict}))
        if verdict == "agrees" and closest in own:
            repeated.add(claim.id)
        elif verdict != "unrelated" and not is_taken:
            related[claim.id] = fact_on(closest, claim, verdict, answer.reason)
    return [related.get(fact.claim.id, fact) for fact in facts if fact.claim.id not in repeated], judged, problems


def _figure_pairs(
    facts: Sequence[Fact], filed: Sequence[FiledFact], entities: Entities
) -> Iterator[tuple[Claim, FiledFact]]:
    """Each new figure, with the one in the file that it is likeliest to replace or dispute."""
    for claim in (fact.claim for fact in facts if fact.claim.kind == "measurement" and fact.relation == "new"):
        likely = [
            (affinity(old, claim), one)
            for one in filed
            if (old := one.claims[0]).kind == "measurement" and entities.same(old.subject, claim.subject)
            if old.date <= claim.date and (is_open(old, claim) or _may_follow(old, claim))
        ]
        near, closest = max(likely, key=lambda found: found[0], default=(0, None))
        if closest and near >= CLOSE_IN_WORDS:
            yield claim, closest


def _may_follow(earlier: Claim, later: Claim) -> bool:
    is_later = earlier.date < later.date and later.stance == "stated" and not (earlier.is_cell or later.is_cell)
    return is_later and (moves(later) or has_moved_on(earlier, later)) and differ(earlier, later)


def _urgency(earlier: Claim, later: Claim, closeness: float) -> float:
    """From 0 on, the pair is worth a question."""
    is_firm = later.stance == "stated" or earlier.stance == later.stance == "planned"
    if earlier.date > later.date or not is_firm or not is_open(earlier, later):
        return -1
    is_pending = earlier.stance != "stated" or (_is_negative(earlier) and not _is_negative(later))
    return max(
        closeness - (MAY_HAVE_HAPPENED if is_pending else SAME_MATTER), affinity(earlier, later) - CLOSE_IN_WORDS
    )


def _verdict(answered: Verdict, earlier: Claim, later: Claim, *, is_trusted: bool) -> Verdict:
    """A small model sees a revision in any later news, so the wording must show it."""
    if later.kind == "measurement":
        return answered
    if earlier.stance != "stated":
        # A denial ends a rumour or a plan, and so does a new date. A second telling backs neither.
        if answered in ("revises", "conflicts"):
            return "revises"
        return answered if later.stance == earlier.stance else "unrelated"
    # That something happened stays true, whatever "no longer" holds of another matter.
    was_for_now = _is_negative(earlier) or all(cues.AT_PRESENT.search(_words(claim)) for claim in (earlier, later))
    is_its_matter = was_for_now or affinity(earlier, later) >= CLOSE_IN_WORDS
    has_changed = is_trusted or later.retraction == "retracts" or (has_moved_on(earlier, later) and is_its_matter)
    return "unrelated" if answered == "revises" and not has_changed else answered


def _is_alike(engine: Engine, earlier: Claim, later: Claim) -> bool:
    """Two sentences may be close in meaning, and differ in the one word that matters."""
    is_put_alike = earlier.stance == later.stance and _is_negative(earlier) == _is_negative(later)
    odds = opposition(engine, Judge.of(earlier, later)) if is_put_alike else None
    return is_put_alike and (odds < OPPOSED if odds is not None else not engine.profile.is_trusted)


def _is_negative(claim: Claim) -> bool:
    return any(cue.search(_words(claim)) for cue in (cues.NEGATION, cues.NOT_YET, cues.DENIAL))


def _words(claim: Claim) -> str:
    return plain(claim.evidence.quote)
