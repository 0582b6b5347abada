"""A change as plain text: all that approving it would put in the knowledge file."""

from relaykb.render.page import Words
from relaykb.schemas.knowledge import Fact, Increment
from relaykb.schemas.settings import Settings


def change_text(increment: Increment, settings: Settings) -> str:
    words = Words(settings)
    lines = [
        increment.subject,
        increment.prose.summary.text if increment.prose.summary else "",
        *(f"- {fact_text(fact, words)}" for fact in increment.facts),
        words("lead", text=increment.lead.text) if increment.lead else "",
    ]
    return "\n".join(filter(None, lines))


def fact_text(fact: Fact, words: Words) -> str:
    if not fact.target:
        return words.fact(fact.claim)
    relation = f"{words(fact.relation)} {words.value(fact.target)}, {words.day(fact.target.date)}"
    judged = "" if fact.reason is None else f" ({': '.join(filter(None, [words('judged'), fact.reason]))})"
    return f"{words.fact(fact.claim)} · {relation}{judged}"


def confidence_text(increment: Increment, words: Words) -> str:
    confidence = increment.confidence
    return words("confidence", level=words(confidence.level), basis=words(confidence.basis, n=confidence.agreed))
