"""A change as plain text: all that approving it would put in the knowledge file."""

from collections.abc import Sequence

from relaykb.render.page import Words
from relaykb.schemas.knowledge import Fact, Increment, Motion
from relaykb.schemas.settings import Settings


def change_text(increment: Increment, settings: Settings) -> str:
    words, claims = Words(settings), {claim.id: claim for claim in increment.claims}
    lines = [
        increment.subject + (f": {increment.headline}" if increment.headline else ""),
        *(motion_lines(increment.motion, words) if increment.motion else []),
        *(
            s.text + words.qualifier([claims[c] for c in s.cites if c in claims], s.text)
            for s in increment.prose.sentences
        ),
        *(f"- {fact_text(fact, words)}" for fact in increment.facts),
        *lead_lines(increment, words),
        doubt_text(increment, words),
        credit_text(increment.all_editors, increment.movers, words),
    ]
    return "\n".join(filter(None, lines))


def credit_text(editors: Sequence[str], movers: Sequence[str], words: Words) -> str:
    credits = (("edited_by", editors), ("moved_by", movers))
    return " ".join(words(phrase, who=words.list(names)) for phrase, names in credits if names)


def lead_lines(increment: Increment, words: Words) -> list[str]:
    overview = " ".join(sentence.text for sentence in increment.overview)
    section = [words("lead", text=increment.lead.text)] if increment.lead else []
    return section + [words("overview", text=overview)] * bool(overview)


def fact_text(fact: Fact, words: Words) -> str:
    if not fact.target:
        return words.fact(fact.claim)
    relation = f"{words(fact.relation)} {words.value(fact.target)}, {words.day(fact.target.date)}"
    judged = "" if fact.reason is None else f" ({': '.join(filter(None, [words('judged'), fact.reason]))})"
    return f"{words.fact(fact.claim)} · {relation}{judged}"


def motion_lines(motion: Motion, words: Words) -> list[str]:
    """What it does, then a line for each side."""
    does = words(f"move_{motion.kind}", counts=" → ".join(map(str, motion.counts)), n=len(motion.sides))
    asks = words(f"ask_{motion.cause}") if motion.kind == "question" else ruling_text(motion, words)
    line = "- {subject}: {fact}, {day}" if motion.kind in ("archive", "regroup") else "- {fact}, {day}"
    sides = (line.format(subject=c.subject, fact=words.fact(c), day=words.day(c.date)) for c, *_ in motion.sides)
    return [f"{does} {asks}".strip(), *sides]


def ruling_text(motion: Motion, words: Words) -> str:
    values = words.sides(motion.sides)
    if motion.kind == "keep_both":
        conditions = motion.conditions or [side[0].conditions or side[0].subject for side in motion.sides]
        held = (f"{value} ({when})" for value, when in zip(values, conditions, strict=True))
        ruling = words("each_holds", sides=words.list(held))
    else:
        ruling = words("stands", side=values[motion.kept]) if motion.kind == "keep_one" else ""
    return " ".join(filter(None, [ruling, words("because", reason=motion.reason) if motion.reason else ""]))


def doubt_text(increment: Increment, words: Words, form: str = "{}") -> str:
    ids = words.list(map(form.format, increment.flags))
    return words("rests_on", n=len(increment.flags), flags=ids) if increment.flags else ""


def confidence_text(increment: Increment, words: Words) -> str:
    confidence = increment.confidence
    return words(
        "confidence",
        level=words(confidence.level),
        basis=words(confidence.basis, n=confidence.agreed or confidence.origins),
    )
