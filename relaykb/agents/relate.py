"""How claims stand to a knowledge file, as far as arithmetic can say. A change stores what is found here."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from relaykb.agents.compare import Verdict, compare, independent_origins, repeats
from relaykb.agents.confidence import confidence
from relaykb.ledger import archive, entries, knowledge, remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document, Fact, FiledFact, Increment, Motion, Relation
from relaykb.store import aliases, patches, versions
from relaykb.store.database import Session
from relaykb.text.entities import Entities
from relaykb.text.metrics import is_known
from relaykb.text.names import without_aspect
from relaykb.text.showing import shown

_RELATIONS: dict[Verdict, Relation] = {"agrees": "corroborates", "revises": "revises", "conflicts": "contradicts"}
_SPENT = "the file now has all of this, or something later, so approving it adds nothing"
_NOTHING_TO_ARCHIVE = "these facts have left the file, or are in use again, so approving it archives nothing"
_HARMLESS: tuple[Relation, ...] = ("new", "corroborates")


def projected(session: Session, topic: str, now: datetime, *, archiving: bool = False) -> Document:
    """The knowledge file as it will be if its pending patch is approved.

    What only waits to be archived still counts, since news may back or contradict it.
    """
    document, patch = versions.document(session, topic), patches.pending_for(session, topic)
    entities = aliases.entities(session)
    for change in patch.changes if patch else []:
        if archiving or not change.increment.is_archiving:
            knowledge.apply(document, rebase(change.increment, document, entities)[0], now)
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


def relate(
    claims: Sequence[Claim], filed: Iterable[FiledFact], withdrawn: Collection[str], entities: Entities
) -> tuple[list[Fact], list[Claim]]:
    """Sets each claim against the file's facts on its entity, and against the claims before it.

    Returns the facts, and the claims already known. `withdrawn` are the IDs of claims that an edit has taken out of
    their note.
    """
    wanted, working = entities.group(claims).keys(), defaultdict(list)
    for one in filed:
        if (key := entities.key(one.claims[0].subject)) in wanted:
            working[key].append(one.model_copy(update={"claims": list(one.claims), "earlier": list(one.earlier)}))
    facts, known = [], []
    for claim in claims:
        if fact := _fact(claim, working[entities.key(claim.subject)], withdrawn):
            facts.append(fact)
            knowledge.place(fact, working[entities.key(claim.subject)], "", None)
        else:
            known.append(claim)
    return facts, known


def rebase(increment: Increment, document: Document, entities: Entities) -> tuple[Increment, str | None]:
    """Relates the increment to the file as it now is. Names the conflict if that changes what approval would do."""
    if increment.motion:
        return _narrowed(increment, increment.motion, document) if increment.is_archiving else (increment, None)
    present, overruled = document.claims(), entities.group(remarks.overruled(document))
    revised = [fact.target.id for fact in increment.facts if fact.target and fact.relation == "revises"]
    again = {fact.claim.id: fact for fact in relate(increment.claims, document.facts, revised, entities)[0]}
    facts, conflicts = [], []
    for fact in increment.facts:
        lost = overruled.get(entities.key(fact.claim.subject), [])
        if fact.claim.id in present or any(repeats(old, fact.claim) for old in lost):
            continue
        judged = remarks.facts_with(document, [fact.target]) if fact.reason is not None and fact.target else []
        now = fact.model_copy(update={"is_agreed": _is_agreed(judged[0], fact)}) if judged else again.get(fact.claim.id)
        if fact.dismissed and now and now.relation not in ("corroborates", "revises"):
            now = fact
        if (
            now
            and now.relation not in _HARMLESS
            and now.target
            and (now.relation, now.target) != (fact.relation, fact.target)
        ):
            what = f"{in_short(fact.claim)} now {now.relation} {in_short(now.target)}"
            conflicts.append(f"{what}, which it did not when it was shown")
        facts += [now] if now else []
    is_prose_only = not facts and _has_words_to_add(increment, document)
    if is_prose_only:
        facts = [Fact(claim=claim, is_agreed=False) for claim in increment.claims]
    if not facts:
        return increment.model_copy(update={"is_spent": True}), None if increment.is_spent else _SPENT
    flagged = [claim.id for claim in increment.claims] if increment.flags else []
    update = {"facts": facts, "confidence": confidence(facts, increment.tellings, flagged), "is_spent": False}
    related = increment.model_copy(update=update | {"is_prose_only": is_prose_only})
    return _with_its_summary(_in_its_entry(related, document), increment), "; ".join(conflicts) or None


def in_short(claim: Claim) -> str:
    return claim.written or f"“{shown(claim.evidence.quote)}”"


def _has_words_to_add(increment: Increment, document: Document) -> bool:
    """Whether a sentence of it rests on facts that the file holds, and that no line tells yet."""
    filed = {claim.id for fact in remarks.facts_with(document, increment.claims) for claim in fact.claims}
    untold = filed - {claim for line in document.lines for claim in line.claims}
    return increment.story is not None and any(untold.issuperset(one.cites) for one in increment.prose.sentences)


def _in_its_entry(increment: Increment, document: Document) -> Increment:
    """An entity has one entry, so a change follows it when another has moved it."""
    filed = (fact.section for fact in document.facts if fact.entry == increment.key and not fact.is_adopted)
    sections = [] if increment.moves_entry else list(filed)
    is_astray = sections and increment.section not in sections
    return increment.model_copy(update={"section": sections[0], "lead": None}) if is_astray else increment


def _with_its_summary(increment: Increment, was: Increment) -> Increment:
    """A person's summary rests on whatever is left of the change."""
    summary = increment.prose.summary
    if not (summary and summary.by) or increment.standing == was.standing:
        return increment
    prose = increment.prose.model_copy(update={"summary": summary.model_copy(update={"cites": increment.standing})})
    return increment.model_copy(update={"prose": prose})


def fact_on(filed: FiledFact, claim: Claim, verdict: Verdict, reason: str | None = None) -> Fact:
    """What conflicts with a consensus is counter-evidence."""
    counters = verdict == "conflicts" and len(independent_origins(filed.claims)) > 1
    fact = Fact(
        claim=claim, relation="counters" if counters else _RELATIONS[verdict], target=filed.claims[0], reason=reason
    )
    return fact.model_copy(update={"is_agreed": _is_agreed(filed, fact)})


def _is_agreed(filed: FiledFact, fact: Fact) -> bool:
    """Two origins that give one rumour, or one figure of no known meaning, make no consensus."""
    first = filed.claims[0]
    is_clear = first.kind != "measurement" or first.is_cell or is_known(first.metric)
    is_backed = fact.relation == "corroborates" and len(independent_origins([*filed.claims, fact.claim])) > 1
    return is_backed and is_clear and first.stance == "stated"


def _narrowed(increment: Increment, motion: Motion, document: Document) -> tuple[Increment, str | None]:
    if not (sides := archive.leaving(document, motion)):
        return increment.model_copy(update={"is_spent": True}), None if increment.is_spent else _NOTHING_TO_ARCHIVE
    return increment.model_copy(update={"motion": motion.model_copy(update={"sides": sides}), "is_spent": False}), None


def _fact(claim: Claim, filed: Sequence[FiledFact], withdrawn: Collection[str]) -> Fact | None:
    if any(repeats(old, claim) for one in filed for old in one.claims):
        return None
    found: dict[Verdict, list[FiledFact]] = {}
    for one in filed:
        old = one.claims[0]
        found.setdefault(compare(old, claim, is_withdrawn=old.id in withdrawn), []).append(one)
    if any(one.is_adopted for one in found.get("agrees", [])):
        return None
    if "agrees" in found:
        return fact_on(found["agrees"][0], claim, "agrees")
    if "outdated" in found:
        return None
    # With two figures that it could replace, which one it means is unknown.
    for verdict in ("conflicts", "revises"):
        if len(targets := found.get(verdict, [])) == 1 or (targets and verdict == "conflicts"):
            return fact_on(targets[0], claim, verdict)
    return Fact(claim=claim, is_agreed=False)
