"""A change as plain text: all that approving it would put in the knowledge file."""

from collections.abc import Sequence

from relaykb.render.page import Words
from relaykb.schemas.changes import Action, Increment, MotionAction
from relaykb.schemas.knowledge import Fact, Motion, Sentence
from relaykb.schemas.settings import Settings


def change_text(action: Action, settings: Settings) -> str:
    words = Words(settings)
    lines = [*lead_lines(action, words), *question_lines(action, words)]
    if isinstance(action, Increment):
        lines = [*_increment_lines(action, words), *lines, doubt_text(action, words)]
    elif isinstance(action, MotionAction):
        lines = [action.subject, *motion_lines(action.motion, words), *lines]
    return "\n".join(filter(None, [*lines, credit_text(action.all_editors, action.movers, words)]))


def _increment_lines(increment: Increment, words: Words) -> list[str]:
    claims = {claim.id: claim for claim in increment.claims}
    return [
        increment.subject + (f": {increment.headline}" if increment.headline else ""),
        *(s.text + words.qualifier([claims[c] for c in s.cites if c in claims], s.text) for s in own_words(increment)),
        *(f"- {fact_text(fact, words)}" for fact in increment.facts),
    ]


def own_words(increment: Increment) -> list[Sentence]:
    """Its sentences that are not simply those of its facts."""
    texts = {claim.text for claim in increment.claims}
    return [sentence for sentence in increment.prose.sentences if sentence.text not in texts]


def credit_text(editors: Sequence[str], movers: Sequence[str], words: Words) -> str:
    credits = (("edited_by", editors), ("moved_by", movers))
    return " ".join(words(phrase, who=words.list(names)) for phrase, names in credits if names)


def lead_lines(action: Action, words: Words) -> list[str]:
    """What it writes above the facts."""
    lines = list[str]()
    for present in action.present.values():
        lines += [words("new_now", text=words.sentences(*(one.text for one in present.sentences)))] * bool(
            present.sentences
        )
        cells = "; ".join(f"{field}: {cell.text}" for field, cell in present.cells.items() if cell)
        lines += [words("new_cells", text=cells)] * bool(cells)
    if not isinstance(action, Increment):
        return lines
    overview = " ".join(sentence.text for sentence in action.overview)
    return [
        *([words("lead", text=action.lead.text)] if action.lead else []),
        *([words("overview", text=overview)] if overview else []),
        *lines,
        *(words("new_column", name=words.list(filter(None, [m.metric, m.conditions]))) for m, *_ in action.columns),
        *([words("new_event", name=action.event.name)] if action.event else []),
    ]


def was_lines(action: Action, words: Words) -> list[str]:
    return [words("new_now", text=present.was) for present in action.present.values() if present.was]


def question_lines(action: Action, words: Words) -> list[str]:
    closed = [*(question for question, _ in action.answered), *(one.question for one in action.replies if one.by)]
    return [
        *(words("opens_question", text=question.text) for question in action.questions),
        *(words("closes_question", text=question.text) for question in closed),
    ]


def fact_text(fact: Fact, words: Words) -> str:
    block = [*(" | ".join(cells) for cells in fact.claim.table), *filter(None, [fact.claim.code])]
    return "\n    ".join([" · ".join(filter(None, [words.fact(fact.claim), bearing_text(fact, words)])), *block])


def bearing_text(fact: Fact, words: Words) -> str:
    """What it does to which facts, and the model's reason."""
    named = (f"“{words.value(old)}”" if old.text else words.value(old) for old in fact.targets)
    said = "; ".join(f"{name}, {words.day(old.date)}" for name, old in zip(named, fact.targets, strict=True))
    return said and f"{words(fact.relation)} {said}" + (f". {fact.reason}" if fact.reason else "")


def motion_lines(motion: Motion, words: Words) -> list[str]:
    """What it does, then a line for each side."""
    if not motion.sides:
        return [words(f"own_{motion.kind}", who=motion.who)]
    does = words(f"move_{motion.kind}", counts=" → ".join(map(str, motion.counts)), n=len(motion.sides))
    asks = words(f"ask_{motion.cause}") if motion.kind == "question" else ruling_text(motion, words)
    line = "- {subject}: {fact} ({day})" if motion.kind in ("archive", "regroup") else "- {fact} ({day})"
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
