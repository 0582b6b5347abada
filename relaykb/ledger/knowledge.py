"""How a knowledge file takes in a change. Pure, so that `verify` can replay the history."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from relaykb.ledger import archive, entries, frozen, questions, remarks
from relaykb.schemas.changes import Action, Decision, Increment, MotionAction, Own, OwnAction
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document, Edition, Fact, FiledFact, Line, Summary
from relaykb.text import adopted
from relaykb.text.cues import PARTS_OF_A_FILE


def apply(document: Document, action: Action, at: datetime) -> None:
    """Part of the stored format: a change to what this does with stored actions needs a migration."""
    if action.is_spent:
        return
    if isinstance(action, OwnAction):
        _take_over(document, action.own, at)
        return
    if isinstance(action, MotionAction) and action.is_archiving:
        archive.carry(document, action.motion)
        return
    section = action.section or ""
    if section not in document.sections:
        document.sections.append(section)
    if isinstance(action, Increment):
        _file_increment(document, action, section, at)
    elif action.motion.kind == "regroup":
        entries.regroup(document, action.motion, action.subject, section)
    else:
        document.cutoff = document.cutoff or action.found_at
        if action.motion.sides and action.motion.kind != "restate":
            remarks.carry(document, action.motion, section, at)
    for key, present in action.present.items():
        document.present[key] = max(present, document.present.get(key, present), key=lambda one: one.at)
    questions.carry(document, action, at)
    if action.moves_entry and action.is_movable:
        entries.move(document, action, section)


def _file_increment(document: Document, increment: Increment, section: str, at: datetime) -> None:
    """Its summing up may name facts that the file lacks. Whatever rests on those is not shown."""
    document.cutoff = max(increment.found_at, document.cutoff or increment.found_at)
    if not increment.is_prose_only:
        _file_facts(document, increment, section, at)
    _file_prose(document, increment, section)
    document.columns += increment.columns
    document.events += [increment.event] if increment.event else []
    document.corrected += increment.corrected


def _file_facts(document: Document, increment: Increment, section: str, at: datetime) -> None:
    for fact in increment.facts:
        filed = place(fact, document.facts, section, None if increment.story is None else increment.key)
        document.approved_in[fact.claim.id] = document.version
        if fact.relation in ("contradicts", "counters") and fact.target:
            remarks.add(document, "D", [[fact.target.id], [fact.claim.id]], at)
            continue
        is_agreed = frozen.has_two_origins(filed.claims) if fact.is_agreed is None else fact.is_agreed
        if is_agreed and not remarks.remark_on(document, filed.claims[0].id):
            remarks.add(document, "C", [[filed.claims[0].id]], at)


def _file_prose(document: Document, increment: Increment, section: str) -> None:
    if increment.story is not None:
        document.headings.setdefault(increment.key, increment.subject)
        line = Line(
            section=section,
            entry=increment.key,
            subject=increment.about or increment.subject,
            date=max(claim.date for claim in increment.claims),
            score=increment.score,
            sentences=increment.prose.sentences,
            claims=[claim.id for claim in increment.claims],
        )
        document.lines.append(line)
        document.is_thin = increment.is_thin
    elif increment.prose.summary:
        document.summaries.append(Summary(section=section, key=increment.key, sentence=increment.prose.summary))
    if increment.lead:
        document.leads[section] = increment.lead
    is_older = increment.overview_at and document.overview_at and increment.overview_at < document.overview_at
    if increment.overview and not is_older:
        document.overview, document.overview_at = increment.overview, increment.overview_at


def close_version(document: Document, decision: Decision, actions: Sequence[Action]) -> None:
    own = actions[0].own if isinstance(actions[0], OwnAction) else None
    archivings = (one for one in actions if isinstance(one, MotionAction) and one.is_archiving and not one.is_spent)
    edition = Edition(
        version=document.version,
        at=decision.at,
        who=decision.who,
        reason=decision.reason,
        subjects=[] if own else [action.subject for action in actions if not action.is_archiving],
        kind=own.kind if own else "patch",
        restores=own.state.version if own and own.state and own.kind == "revert" and not own.undoes else None,
        undoes=own.undoes if own else None,
        taken=own.taken if own else {},
        edited_by=sorted({editor for action in actions for editor in action.all_editors}),
        moved_by=sorted({mover for action in actions for mover in action.movers}),
        archived=sum(len(one.motion.sides) for one in archivings),
    )
    document.editions.append(edition)


def of_prose(topic: str, text: str, claims: Iterable[Claim] = ()) -> Document:
    """A file that was written elsewhere, with its numbers. `claims` are what it says."""
    parts = [(title, n) for _, _, n, title in adopted.sections(text.split("\n")) if title not in PARTS_OF_A_FILE]
    numbers = {title: number for title, number in parts if number}
    return Document(
        topic=topic,
        adopted=text,
        sections=list(numbers) or list(dict(parts)),
        section_numbers=numbers,
        last_labels=adopted.last_labels(text),
        facts=[FiledFact(section="", claims=[claim], is_adopted=True) for claim in claims],
    )


def strike(document: Document, claim_ids: Collection[str]) -> None:
    struck = [fact for fact in document.facts if fact.claims[0].id in claim_ids]
    document.facts = [fact for fact in document.facts if fact.claims[0].id not in claim_ids]
    document.set_aside += struck


def unstrike(document: Document, claim_ids: Collection[str]) -> None:
    document.facts += [fact for fact in document.set_aside if fact.claims[0].id in claim_ids]
    document.set_aside = [fact for fact in document.set_aside if fact.claims[0].id not in claim_ids]


def _take_over(document: Document, own: Own, at: datetime) -> None:
    """A label or a section's number that has been used is never used for something else."""
    labels = [remarks.last_labels(document)]
    if own.edit:
        strike(document, own.edit.struck)
        unstrike(document, own.edit.restored)
        document.hand_edits.append(own.edit)
        document.remarks = [remark for remark in document.remarks if remark.label not in own.edit.dropped_questions]
        labels.append(adopted.last_labels(own.edit.written))
    if own.state:
        state = own.state.model_copy(deep=True)
        state.sections = list(dict.fromkeys([*document.sections, *state.sections]))
        state.section_numbers |= document.section_numbers
        for field in Document.model_fields.keys() - {"version", "editions"}:
            setattr(document, field, getattr(state, field))
        labels.append(state.last_labels)
    document.last_labels = {series: max(some.get(series, 0) for some in labels) for series in "CDOT"}
    document.cutoff = document.cutoff or at


def place(fact: Fact, facts: list[FiledFact], section: str, entry: str | None) -> FiledFact:
    """Adds a fact to these, or to the one of them that it backs or revises."""
    target = fact.target.id if fact.target else None
    at = next((n for n, one in enumerate(facts) for c in one.claims if c.id == target), None) if target else None
    if at is None or fact.relation not in ("corroborates", "revises"):
        section = (at is not None and entry is None and facts[at].section) or section
        facts.append(FiledFact(section=section, entry=entry, claims=[fact.claim]))
        return facts[-1]
    if (filed := facts[at]).is_adopted:
        filed = filed.model_copy(update={"section": section, "entry": entry, "is_adopted": False})
    if fact.relation == "corroborates":
        facts[at] = filed.model_copy(update={"claims": [*filed.claims, fact.claim]})
        return facts[at]
    others = {claim.id for claim in fact.others}
    replaced = [filed, *(one for n, one in enumerate(facts) if n != at and one.claims[0].id in others)]
    until = {one.claims[0].id: fact.claim.date for one in replaced if fact.claim.text or one.claims[0].text}
    revised = {
        "entry": filed.entry if entry is None else entries.entry_of(filed),
        "until": {old: day for one in replaced for old, day in one.until.items()} | until,
        "claims": [fact.claim],
        "earlier": [old for one in replaced for old in one.claims + one.earlier],
    }
    facts[at] = filed = filed.model_copy(update=revised)
    for other in replaced[1:]:
        facts.remove(other)
    return filed
