"""How a change stands to a knowledge file as it now is, by the relations on record. It calls no model."""

from collections.abc import Sequence
from datetime import datetime

from relaykb.agents.bearings import Bearings
from relaykb.agents.confidence import confidence
from relaykb.ledger import archive, entries, knowledge, remarks
from relaykb.schemas.changes import Action, Increment, MotionAction, Overtaken
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Verdict
from relaykb.schemas.knowledge import Document, Fact, FiledFact, Relation
from relaykb.store import judgements, patches, versions
from relaykb.store.database import Session
from relaykb.text.entities import Entities
from relaykb.text.grounding import unheld
from relaykb.text.names import without_aspect
from relaykb.text.origins import independent_origins
from relaykb.text.showing import shown

_RELATIONS: dict[Verdict, Relation] = {
    "agrees": "corroborates",
    "adds": "adds",
    "revises": "revises",
    "conflicts": "contradicts",
}
_SPENT = "the file now has all of this, or something later, so approving it adds nothing"
_NOTHING_TO_ARCHIVE = "these facts have left the file, or are in use again, so approving it archives nothing"


def projected(session: Session, topic: str, now: datetime, *, archiving: bool = False) -> Document:
    """The knowledge file as it will be if its pending patch is approved.

    What only waits to be archived still counts, since news may back or contradict it.
    """
    document, patch = versions.document(session, topic), patches.pending_for(session, topic)
    for change in patch.changes if patch else []:
        if archiving or not change.action.is_archiving:
            knowledge.apply(document, rebase(session, change.action, document)[0], now)
    return document


def entry_for(subject: str, document: Document, entities: Entities) -> tuple[str, str, str | None]:
    """The key, the heading and the section of the entity's entry. One that the file lacks has no section yet."""
    known = entries.headings(document)
    for key, (heading, section) in known.items():
        if entities.same(heading, subject):
            return key, heading, section
    key = entities.key(subject)
    while key in known or not entities.same(document.headings.get(key, subject), subject):
        key += "'"
    return key, without_aspect(entities.name(subject)), None


def facts_of(session: Session, claims: Sequence[Claim], document: Document) -> list[Fact]:
    """Sets each claim against the file's facts, and against the claims before it. One that adds nothing is left out."""
    bearings = Bearings(judgements.around(session, (claim.id for claim in claims)))
    ids = bearings.claims | {claim.id for claim in claims}
    working = list({id(one): one for one in document.facts for c in one.claims + one.earlier if c.id in ids}.values())
    present = {claim.id for one in working + document.set_aside for claim in one.claims + one.earlier}
    lost, facts = remarks.overruled(document), []
    for claim in {claim.id: claim for claim in claims}.values():
        camp = bearings.camp(claim.id)
        is_overruled = any(old.id in camp and not _is_independent(claim, [old], bearings) for old in lost)
        # A claim with no relation on record bears on no fact, and none on it.
        filed = working if claim.id in bearings.claims else []
        if claim.id not in present and not is_overruled and (fact := _fact(claim, filed, bearings)):
            facts.append(fact)
            knowledge.place(fact, filed, "", None)
    return facts


def rebase(session: Session, action: Action, document: Document) -> tuple[Action, str | None]:
    """Relates it to the file as it now is. Names the conflict if that changes what approval would do."""
    if isinstance(action, Increment):
        return rebase_increment(session, action, document)
    return _narrowed(action, document) if isinstance(action, MotionAction) and action.is_archiving else (action, None)


def rebase_increment(session: Session, increment: Increment, document: Document) -> tuple[Increment, str | None]:
    was, facts, conflicts = {fact.claim.id: fact for fact in increment.facts}, [], []
    for now in facts_of(session, increment.claims, document):
        fact = was[now.claim.id]
        now = fact if fact.dismissed and now.relation not in ("corroborates", "revises") else now
        is_as_shown = now.relation == fact.relation and set(now.targets) <= set(fact.targets)
        if now.opposes and now.target and not is_as_shown:
            what = f"{in_short(fact.claim)} now {now.relation} {in_short(now.target)}"
            conflicts.append(f"{what}, which it did not when it was shown")
        facts.append(now)
    is_prose_only = not facts and _has_words_to_add(increment, document)
    if is_prose_only:
        facts = [Fact(claim=claim, is_agreed=False) for claim in increment.claims]
    if not facts:
        return increment.model_copy(update={"is_spent": True}), None if increment.is_spent else _SPENT
    flagged = [claim.id for claim in increment.claims] if increment.flags else []
    update = {"facts": facts, "confidence": confidence(facts, increment.tellings, flagged), "is_spent": False}
    related = increment.model_copy(update=update | {"is_prose_only": is_prose_only})
    related = _with_its_prose(_in_its_entry(related, document), increment, document)
    return _keeping_the_rest(related, increment), "; ".join(conflicts) or None


def in_short(claim: Claim) -> str:
    return claim.written or f"“{claim.text or shown(claim.evidence.quote)}”"


def _has_words_to_add(increment: Increment, document: Document) -> bool:
    """Whether a sentence of it rests on facts that the file holds, and that no line tells yet.

    A claim's own sentence is in the file with its fact.
    """
    filed = {claim.id for fact in remarks.facts_with(document, increment.claims) for claim in fact.claims}
    untold = filed - {claim for line in document.lines for claim in line.claims}
    own = {claim.text for claim in increment.claims}
    more = (one for one in increment.prose.sentences if one.text not in own)
    return increment.story is not None and any(untold.issuperset(one.cites) for one in more)


def _in_its_entry(increment: Increment, document: Document) -> Increment:
    """An entity has one entry, so a change follows it when another has moved it."""
    filed = (fact.section for fact in document.facts if fact.entry == increment.key and not fact.is_adopted)
    sections = [] if increment.moves_entry else list(filed)
    is_astray = sections and increment.section not in sections
    return increment.model_copy(update={"section": sections[0], "lead": None}) if is_astray else increment


def _with_its_prose(increment: Increment, was: Increment, document: Document) -> Increment:
    """A person's summary rests on whatever is left of the change. Any other sentence goes with its claim."""
    if increment.standing == was.standing:
        return increment
    left = {*document.claims(), *(claim.id for claim in increment.claims)}
    sentences = [
        one.model_copy(update={"cites": increment.standing}) if one.by and one.cites == was.standing else one
        for one in increment.prose.sentences
        if left.issuperset(one.cites) or (one.by and one.cites == was.standing)
    ]
    return increment.model_copy(update={"prose": increment.prose.with_sentences(sentences)})


def _keeping_the_rest(increment: Increment, was: Increment) -> Increment:
    """What it has lost is kept out of sight, since what overtook that may be rejected or undone."""
    if len(increment.facts) == len(was.facts):
        return increment
    whole, said = was.whole, {one.text for one in increment.prose.sentences}
    overtaken = Overtaken(
        facts={place: fact for place, fact in enumerate(whole.facts) if fact.claim not in increment.claims},
        sentences={place: one for place, one in enumerate(whole.prose.sentences) if one.text not in said},
    )
    return increment.model_copy(update={"overtaken": overtaken})


def _narrowed(action: MotionAction, document: Document) -> tuple[MotionAction, str | None]:
    if not (sides := archive.leaving(document, motion := action.motion)):
        return action.model_copy(update={"is_spent": True}), None if action.is_spent else _NOTHING_TO_ARCHIVE
    return action.model_copy(update={"motion": motion.model_copy(update={"sides": sides}), "is_spent": False}), None


def _fact(claim: Claim, filed: Sequence[FiledFact], bearings: Bearings) -> Fact | None:
    """None for a repeat with no new origin behind it, and for what the file has replaced."""

    def holding(verdict: Verdict) -> list[FiledFact]:
        ids = bearings.of(claim.id, verdict)
        return [one for one in filed if any(held.id in ids for held in one.claims)]

    camp, later = bearings.camp(claim.id), bearings.replacing(claim.id)
    if any(old.id in later for one in filed for old in one.claims + one.earlier):
        return None
    verdicts: tuple[Verdict, ...] = ("agrees", "revises", "conflicts", "adds")
    verdict, targets = next(((verdict, found) for verdict in verdicts if (found := holding(verdict))), (None, []))
    if not verdict:
        return Fact(claim=claim, is_agreed=False)
    first, origins = targets[0], len(independent_origins(targets[0].claims))
    if verdict == "agrees" and _says_more(claim, first.claims):
        verdict = "adds"
    elif verdict == "agrees" and (first.is_adopted or not _is_independent(claim, first.claims, bearings)):
        return None
    return Fact(
        claim=claim,
        relation="counters" if verdict == "conflicts" and origins > 1 else _RELATIONS[verdict],
        target=first.claims[0],
        others=[one.claims[0] for one in targets[1:] if verdict == "revises"],
        reason=bearings.reason(camp, {held.id for held in first.claims}),
        # Two origins that give one rumour make no consensus.
        is_agreed=verdict == "agrees" and origins > 0 and first.claims[0].stance == "stated",
    )


def _says_more(claim: Claim, filed: Sequence[Claim]) -> bool:
    """A shorter telling may reach the file before the one that it was found to agree with."""
    held = "\n".join(words for one in filed for words in (one.text or "", *(at.quote for at in one.quotes)))
    return bool(unheld(" ; ".join(figure.written for figure in claim.figures), held))


def _is_independent(claim: Claim, others: Sequence[Claim], bearings: Bearings) -> bool:
    is_passed_on = not bearings.echoes(claim.id).isdisjoint(other.id for other in others)
    return not is_passed_on and len(independent_origins([*others, claim])) > len(independent_origins(others))
