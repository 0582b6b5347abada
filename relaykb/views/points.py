"""A change as a reviewer reads it: sentence by sentence, with nothing said twice."""

from dataclasses import dataclass

from relaykb.render.change import bearing_text, own_words
from relaykb.render.page import Words
from relaykb.schemas.changes import Increment
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import Fact


@dataclass(frozen=True)
class Point:
    number: int
    fact: Fact
    claims: list[Claim]
    """Its own, then those of the change that only confirm it."""
    bearing: str
    """What it does to which facts, and the model's reason."""
    opposed: list[Claim]
    """What it revises or contradicts in the file, unless an earlier point has done so."""

    @property
    def claim(self) -> Claim:
        return self.fact.claim

    @property
    def code_quote(self) -> Evidence | None:
        """Its command is a copy of this, which therefore needs no showing."""
        return next((quote for quote in self.claim.quotes if self.claim.code and self.claim.code in quote.quote), None)

    @property
    def quotes(self) -> list[Evidence]:
        return [quote for claim in self.claims for quote in claim.quotes if quote != self.code_quote]


def is_told_by_its_claims(increment: Increment) -> bool:
    """Otherwise the file gets a summary of them, or figures from before format 0010."""
    return any(claim.text for claim in increment.claims) and not own_words(increment)


def repeats_headline(increment: Increment) -> bool:
    """Whether one of its sentences is its headline, as where a note has no other words."""
    return any(claim.text and claim.text.rstrip(".。") == increment.title.rstrip(".。") for claim in increment.claims)


def confirmed(increment: Increment) -> dict[str, str]:
    """The ID of each sentence that only confirms another of the change, with that other's."""
    own = {claim.id for claim in increment.claims}
    confirming = (fact for fact in increment.facts if fact.claim.text and fact.relation == "corroborates")
    return {fact.claim.id: fact.target.id for fact in confirming if fact.target and fact.target.id in own}


def points_of(increment: Increment, words: Words) -> list[Point]:
    echoes, points = confirmed(increment), []
    facts = [fact for fact in increment.facts if fact.claim.id not in echoes]
    named = {fact.claim.id: words("sentence", n=number) for number, fact in enumerate(facts, 1)}
    for number, fact in enumerate(facts, 1):
        unnamed = [old for old in fact.targets if old.id not in named]
        said = "; ".join(named.get(old.id) or _name(old, fact.claim, words) for old in fact.targets)
        bearing = said and f"{words(fact.relation)} {said}" + (f". {fact.reason}" if fact.reason else "")
        if not fact.claim.text:
            bearing = bearing_text(fact, words)
        elif fact.relation == "adds" and fact.target in increment.claims:
            bearing = ""  # That one sentence of a story goes on from another does nothing to the file.
        claims = [claim for claim in increment.claims if fact.claim.id == echoes.get(claim.id, claim.id)]
        points.append(Point(number, fact, claims, bearing, unnamed if fact.opposes else []))
        named |= {old.id: words("same_fact", n=number) for old in unnamed}
    return points


def _name(old: Claim, new: Claim, words: Words) -> str:
    said = words("same_sentence") if old.text == new.text else f"“{words.value(old)}”" if old.text else words.fact(old)
    return f"{said}, {words.day(old.date)}"
