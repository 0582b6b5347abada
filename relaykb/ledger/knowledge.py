"""How a knowledge file takes in an increment. Pure, so that `verify` can replay the history."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from relaykb.ledger import archive, entries, frozen, questions, remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Decision, Document, Edition, Fact, FiledFact, Increment, Line, Own, Summary
from relaykb.text import adopted
from relaykb.text.cues import PARTS_OF_A_FILE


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
    if increment.motion and increment.motion.kind == "regroup":
        entries.regroup(document, increment.motion, increment.subject, section)
    elif increment.motion:
        document.cutoff = document.cutoff or increment.found_at
        if increment.motion.sides and increment.motion.kind != "restate":
            remarks.carry(document, increment.motion, section, at)
    else:
        document.cutoff = max(increment.found_at, document.cutoff or increment.found_at)
        if not increment.is_prose_only:
            _file_facts(document, increment, section, at)
        _file_prose(document, increment, section)
    _file_summing_up(document, increment)
    questions.carry(document, increment, at)
    if increment.moves_entry and increment.is_movable:
        entries.move(document, increment, section)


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


def _file_summing_up(document: Document, increment: Increment) -> None:
    """It may name facts that the file lacks. Whatever rests on those is not shown."""
    for key, present in increment.present.items():
        document.present[key] = max(present, document.present.get(key, present), key=lambda one: one.at)
    document.columns += increment.columns
    document.events += [increment.event] if increment.event else []
    document.corrected += increment.corrected


def close_version(document: Document, decision: Decision, increments: Sequence[Increment]) -> None:
    own = increments[0].own
    edition = Edition(
        version=document.version,
        at=decision.at,
        who=decision.who,
        reason=decision.reason,
        subjects=[] if own else [increment.subject for increment in increments if not increment.is_archiving],
        kind=own.kind if own else "patch",
        restores=own.state.version if own and own.state and own.kind == "revert" and not own.undoes else None,
        undoes=own.undoes if own else None,
        taken=own.taken if own else {},
        edited_by=sorted({editor for increment in increments for editor in increment.all_editors}),
        moved_by=sorted({mover for increment in increments for mover in increment.movers}),
        archived=sum(len(i.motion.sides) for i in increments if i.motion and i.is_archiving and not i.is_spent),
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
