"""How a knowledge file takes in an increment. Pure, so that `verify` can replay the history."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from relaykb.agents import archive, remarks
from relaykb.agents.compare import Verdict, compare, independent_origins, repeats
from relaykb.agents.confidence import confidence
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Decision, Document, Edition, Fact, Increment, Item, Motion, Own, Relation, Summary
from relaykb.text import weaving
from relaykb.text.cues import PARTS_OF_A_FILE
from relaykb.text.names import subject_key

_RELATIONS: dict[Verdict, Relation] = {"agrees": "corroborates", "revises": "revises", "conflicts": "contradicts"}
_SPENT = "the file now has all of this, or something later, so approving it adds nothing"
_NOTHING_TO_ARCHIVE = "these facts have left the file, or are in use again, so approving it archives nothing"
_HARMLESS: tuple[Relation, ...] = ("new", "corroborates")


def items_about(document: Document, key: str) -> list[Item]:
    return [item for item in document.items if subject_key(item.claims[0].subject) == key]


def relate(
    claims: Sequence[Claim], items: Iterable[Item], withdrawn: Collection[str]
) -> tuple[list[Fact], list[Claim]]:
    """Sets each claim against the items and the claims before it. Returns the facts, and the claims already known.

    `withdrawn` are the IDs of claims that an edit has taken out of their note.
    """
    working = [item.model_copy(update={"claims": list(item.claims), "earlier": list(item.earlier)}) for item in items]
    facts, known = [], []
    for claim in claims:
        if fact := _fact(claim, working, withdrawn):
            facts.append(fact)
            _place(fact, working, "")
        else:
            known.append(claim)
    return facts, known


def rebase(increment: Increment, document: Document) -> tuple[Increment, str | None]:
    """Relates the increment to the file as it now is. Names the conflict if that changes what approval would do."""
    if increment.motion:
        return _narrowed(increment, increment.motion, document) if increment.is_archiving else (increment, None)
    present = document.claims()
    overruled = [claim for claim in remarks.overruled(document) if subject_key(claim.subject) == increment.key]
    revised = [fact.target.id for fact in increment.facts if fact.target and fact.relation == "revises"]
    again = {fact.claim.id: fact for fact in relate(increment.claims, items_about(document, increment.key), revised)[0]}
    facts, conflicts = [], []
    for fact in increment.facts:
        if fact.claim.id in present or any(repeats(old, fact.claim) for old in overruled):
            continue
        is_judged = fact.reason is not None and fact.target and remarks.items_with(document, [fact.target])
        now = fact if is_judged else again.get(fact.claim.id)
        if now and now.relation not in _HARMLESS and now.target and now != fact:
            what = f"{fact.claim.written} now {now.relation} {now.target.written}"
            conflicts.append(f"{what}, which it did not when it was shown")
        facts += [now] if now else []
    if not facts:
        return increment.model_copy(update={"is_spent": True}), None if increment.is_spent else _SPENT
    flagged = [claim.id for claim in increment.claims] if increment.flags else []
    update = {"facts": facts, "confidence": confidence(facts, flagged), "is_spent": False}
    return increment.model_copy(update=update), "; ".join(conflicts) or None


def _narrowed(increment: Increment, motion: Motion, document: Document) -> tuple[Increment, str | None]:
    if not (sides := archive.leaving(document, motion)):
        return increment.model_copy(update={"is_spent": True}), None if increment.is_spent else _NOTHING_TO_ARCHIVE
    return increment.model_copy(update={"motion": motion.model_copy(update={"sides": sides}), "is_spent": False}), None


def apply(document: Document, increment: Increment, at: datetime) -> None:
    """Part of the stored format: a change to what this does with stored increments needs a migration."""
    if increment.is_spent:
        return
    if increment.own:
        _take_over(document, increment.own, at)
        return
    if increment.motion and increment.is_archiving:
        archive.carry(document, increment.motion)
        return
    section = increment.section or ""
    if section not in document.sections:
        document.sections.append(section)
    if increment.motion:
        document.cutoff = document.cutoff or increment.found_at
        remarks.carry(document, increment.motion, section, at)
        return
    document.cutoff = max(increment.found_at, document.cutoff or increment.found_at)
    for fact in increment.facts:
        item = _place(fact, document.items, section)
        document.approved_in[fact.claim.id] = document.version
        if fact.relation in ("contradicts", "counters") and fact.target:
            remarks.add(document, "D", [[fact.target.id], [fact.claim.id]], at)
        elif len(independent_origins(item.claims)) > 1 and not remarks.remark_on(document, item.claims[0].id):
            remarks.add(document, "C", [[item.claims[0].id]], at)
    if increment.prose.summary:
        document.summaries.append(Summary(section=section, key=increment.key, sentence=increment.prose.summary))
    if increment.lead:
        document.leads[section] = increment.lead


def close_version(document: Document, decision: Decision, increments: Sequence[Increment]) -> None:
    own = increments[0].own
    edition = Edition(
        version=document.version,
        at=decision.at,
        who=decision.who,
        reason=decision.reason,
        subjects=[] if own else [increment.subject for increment in increments if not increment.is_archiving],
        kind=own.kind if own else "patch",
        restores=own.state.version if own and own.state and own.kind == "revert" else None,
        edited_by=sorted({increment.edited_by for increment in increments if increment.edited_by}),
        archived=sum(len(i.motion.sides) for i in increments if i.motion and i.is_archiving and not i.is_spent),
    )
    document.editions.append(edition)


def of_prose(topic: str, text: str, claims: Iterable[Claim] = ()) -> Document:
    """A file that was written elsewhere, with its numbers. `claims` are what it says."""
    parts = [(title, n) for _, _, n, title in weaving.sections(text.split("\n")) if title not in PARTS_OF_A_FILE]
    numbers = {title: number for title, number in parts if number}
    return Document(
        topic=topic,
        adopted=text,
        sections=list(numbers) or list(dict(parts)),
        section_numbers=numbers,
        last_labels=weaving.last_labels(text),
        items=[Item(section="", claims=[claim], is_adopted=True) for claim in claims],
    )


def strike(document: Document, claim_ids: Collection[str]) -> None:
    struck = [item for item in document.items if item.claims[0].id in claim_ids]
    document.items = [item for item in document.items if item.claims[0].id not in claim_ids]
    document.set_aside += struck


def unstrike(document: Document, claim_ids: Collection[str]) -> None:
    document.items += [item for item in document.set_aside if item.claims[0].id in claim_ids]
    document.set_aside = [item for item in document.set_aside if item.claims[0].id not in claim_ids]


def _take_over(document: Document, own: Own, at: datetime) -> None:
    """A label or a section's number that has been used is never used for something else."""
    labels = [remarks.last_labels(document)]
    if own.edit:
        strike(document, own.edit.struck)
        unstrike(document, own.edit.restored)
        document.hand_edits.append(own.edit)
        labels.append(weaving.last_labels(own.edit.written))
    if own.state:
        state = own.state.model_copy(deep=True)
        state.sections = list(dict.fromkeys([*document.sections, *state.sections]))
        state.section_numbers |= document.section_numbers
        for field in Document.model_fields.keys() - {"version", "editions"}:
            setattr(document, field, getattr(state, field))
        labels.append(state.last_labels)
    document.last_labels = {series: max(some.get(series, 0) for some in labels) for series in "CDOT"}
    document.cutoff = document.cutoff or at


def fact_on(item: Item, claim: Claim, verdict: Verdict, reason: str | None = None) -> Fact:
    """What conflicts with a consensus is counter-evidence."""
    counters = verdict == "conflicts" and len(independent_origins(item.claims)) > 1
    relation = "counters" if counters else _RELATIONS[verdict]
    return Fact(claim=claim, relation=relation, target=item.claims[0], reason=reason)


def _fact(claim: Claim, items: Sequence[Item], withdrawn: Collection[str]) -> Fact | None:
    if any(repeats(old, claim) for item in items for old in item.claims):
        return None
    found: dict[Verdict, list[Item]] = {}
    for item in items:
        old = item.claims[0]
        found.setdefault(compare(old, claim, is_withdrawn=old.id in withdrawn), []).append(item)
    if any(item.is_adopted for item in found.get("agrees", [])):
        return None
    if "agrees" in found:
        return fact_on(found["agrees"][0], claim, "agrees")
    if "outdated" in found:
        return None
    # With two figures that it could replace, which one it means is unknown.
    for verdict in ("conflicts", "revises"):
        if len(targets := found.get(verdict, [])) == 1 or (targets and verdict == "conflicts"):
            return fact_on(targets[0], claim, verdict)
    return Fact(claim=claim)


def _place(fact: Fact, items: list[Item], section: str) -> Item:
    item = next((i for i in items for claim in i.claims if claim.id == fact.target.id), None) if fact.target else None
    if item and item.is_adopted and fact.relation in ("corroborates", "revises"):
        item.section, item.is_adopted = section, False
    if item and fact.relation == "corroborates":
        item.claims.append(fact.claim)
    elif item and fact.relation == "revises":
        item.claims, item.earlier = [fact.claim], item.claims + item.earlier
    else:
        item = Item(section=(item and item.section) or section, claims=[fact.claim])
        items.append(item)
    return item
