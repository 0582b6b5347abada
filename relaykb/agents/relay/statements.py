"""Sets a story's statements against those that the file has on the same matter. Arithmetic has related its figures."""

from collections.abc import Sequence

from relaykb.agents.compare import Verdict
from relaykb.agents.conflict import has_moved_on
from relaykb.agents.coordinator.pairs import affinity, is_open
from relaykb.agents.judge import Judge, judge_all
from relaykb.agents.relate import fact_on
from relaykb.agents.relay.quotes import is_not_yet
from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import Claim, Problem
from relaykb.schemas.flags import Judgement
from relaykb.schemas.knowledge import Fact, FiledFact
from relaykb.text import cues
from relaykb.text.markup import plain

SAME_WORDS, SAME_MATTER, MAY_HAVE_HAPPENED = 0.85, 0.6, 0.45
"""The closeness at which a statement repeats another; is judged against it; or is, if that one said "not yet"."""
CLOSE_IN_WORDS = 0.3


def judge_statements(
    engine: Engine, facts: Sequence[Fact], filed: Sequence[FiledFact], own: Sequence[FiledFact]
) -> tuple[list[Fact], list[Judgement], list[Problem]]:
    """Each new statement is judged against the closest. One that only repeats the story's `own` facts is left out."""
    new = [fact.claim for fact in facts if fact.claim.kind == "statement" and fact.relation == "new"]
    held = list({one.claims[0].id: one for one in filed if one.claims[0].kind == "statement"}.values())
    close = engine.embedder.closeness(list(map(_words, new)), [_words(one.claims[0]) for one in held]).tolist()
    pairs, repeated = [], set()
    for claim, row in zip(new, close, strict=True):
        likely = [(_urgency(one.claims[0], claim, near), near, one) for one, near in zip(held, row, strict=True)]
        urgency, near, closest = max(likely, key=lambda found: found[0], default=(-1, 0, None))
        if closest and closest in own and near >= SAME_WORDS and _is_alike(closest.claims[0], claim):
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
        is_retold = verdict != "revises" and verdict != "conflicts" and answer.verdict in ("agrees", "conflicts")
        if is_retold and closest in own and earlier.stance == claim.stance:
            repeated.add(claim.id)
        elif verdict != "unrelated" and not is_taken:
            judged.append(answer.model_copy(update={"verdict": verdict}))
            related[claim.id] = fact_on(closest, claim, verdict, answer.reason)
    return [related.get(fact.claim.id, fact) for fact in facts if fact.claim.id not in repeated], judged, problems


def _urgency(earlier: Claim, later: Claim, closeness: float) -> float:
    """From 0 on, the pair is worth a question."""
    if earlier.date > later.date or later.stance != "stated" or not is_open(earlier, later):
        return -1
    is_pending = earlier.stance != "stated" or (_is_negative(earlier) and not _is_negative(later))
    return max(
        closeness - (MAY_HAVE_HAPPENED if is_pending else SAME_MATTER), affinity(earlier, later) - CLOSE_IN_WORDS
    )


def _verdict(answered: Verdict, earlier: Claim, later: Claim, *, is_trusted: bool) -> Verdict:
    """A small model sees a revision in any later news, and a conflict in any retelling, so the wording must show it."""
    if answered == "conflicts" and not is_trusted and not _denies(earlier, later):
        return "unrelated"
    if earlier.stance != "stated":
        # A denial ends a rumour or a plan. Nothing corroborates one.
        return "revises" if answered in ("revises", "conflicts") else "unrelated"
    # That something happened stays true, whatever "no longer" holds of another matter.
    was_for_now = _is_negative(earlier) or all(cues.AT_PRESENT.search(_words(claim)) for claim in (earlier, later))
    is_its_matter = was_for_now or affinity(earlier, later) >= CLOSE_IN_WORDS
    has_changed = is_trusted or later.retraction == "retracts" or (has_moved_on(earlier, later) and is_its_matter)
    return "unrelated" if answered == "revises" and not has_changed else answered


def _denies(earlier: Claim, later: Claim) -> bool:
    """A "not" somewhere in the earlier sentence is too little, unless the later one takes up its words."""
    is_taken_up = is_not_yet(earlier) or affinity(earlier, later) >= CLOSE_IN_WORDS
    return _is_negative(earlier) != _is_negative(later) and (_is_negative(later) or is_taken_up)


def _is_alike(earlier: Claim, later: Claim) -> bool:
    return earlier.stance == later.stance and _is_negative(earlier) == _is_negative(later)


def _is_negative(claim: Claim) -> bool:
    return any(cue.search(_words(claim)) for cue in (cues.NEGATION, cues.NOT_YET, cues.DENIAL))


def _words(claim: Claim) -> str:
    return plain(claim.evidence.quote)
