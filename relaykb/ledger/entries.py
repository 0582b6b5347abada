"""A knowledge file's entries: one for each entity.

Part of the stored format: a change to what `move` and `regroup` do with stored changes needs a migration.
"""

from collections import defaultdict

from relaykb.ledger import frozen, remarks
from relaykb.schemas.changes import Action
from relaykb.schemas.knowledge import Document, FiledFact, Motion, Present, altered


def entry_of(fact: FiledFact) -> str:
    return frozen.entry_key(fact.claims[0].subject) if fact.entry is None else fact.entry


def headings(document: Document) -> dict[str, tuple[str, str]]:
    """By the key of each entry, its heading and its section."""
    found: dict[str, tuple[str, str]] = {}
    for fact in document.facts:
        if not fact.is_adopted and (key := entry_of(fact)) not in found:
            found[key] = (document.headings.get(key) or fact.claims[0].subject, fact.section)
    return found


def facts_by_entry(document: Document) -> dict[str, list[FiledFact]]:
    """Those that an entry may be summed up from, the oldest first.

    A fact that has replaced one of another entry belongs to both, and one that a person has put otherwise to none.
    """
    told_in = {claim: line.entry for line in document.lines for claim in line.claims}
    reworded, found = {claim for edit in document.hand_edits[-1:] for claim in edit.reworded}, defaultdict(list)
    for fact in sorted(document.facts, key=lambda fact: fact.claims[0].date):
        if not (fact.is_adopted or fact.claims[0].id in reworded):
            for key in {entry_of(fact), told_in.get(fact.claims[0].id) or entry_of(fact)}:
                found[key].append(fact)
    return dict(found)


def still_present(document: Document) -> dict[str, Present]:
    """Each entry's "now" and cells, without whatever rests on a fact that the entry does not have."""
    facts, found = facts_by_entry(document) if document.present else {}, {}
    for key, present in document.present.items():
        held = {claim.id for fact in facts.get(key, []) for claim in fact.claims}
        sentences = [one for one in present.sentences if held.issuperset(one.cites)]
        cells = {field: one if one and held.issuperset(one.cites) else None for field, one in present.cells.items()}
        found[key] = present.model_copy(update={"sentences": sentences, "cells": cells})
    return found


def move(document: Document, action: Action, section: str) -> None:
    """Moves the action's entry. Where it only backs or revises facts of other entries, it moves those."""
    own = {entry_of(fact) for fact in remarks.facts_with(document, action.cited)}
    keys = {action.key} if action.key in own else own | {action.key}
    document.facts = altered(document.facts, lambda f: entry_of(f) in keys and not f.is_adopted, section=section)
    document.lines = altered(document.lines, lambda line: line.entry in keys, section=section)
    document.summaries = altered(document.summaries, lambda summary: summary.key in keys, section=section)


def regroup(document: Document, motion: Motion, heading: str, section: str) -> None:
    """Moves facts to another entry, with the lines and the sentences that tell of them."""
    entry, facts = motion.entry or "", remarks.facts_with(document, motion.claims)
    moved, chosen = {claim.id for fact in facts for claim in fact.claims + fact.earlier}, set(map(id, facts))
    document.headings.setdefault(entry, heading)
    document.facts = altered(document.facts, lambda fact: id(fact) in chosen, entry=entry, section=section)
    document.lines = altered(document.lines, lambda one: moved.intersection(one.claims), entry=entry, section=section)
    document.summaries = altered(
        document.summaries, lambda one: moved.intersection(one.sentence.cites), key=entry, section=section
    )
