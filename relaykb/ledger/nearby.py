"""The part of a knowledge file that some changes bear on, so that showing them costs the same in a file of any size."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from relaykb.schemas.changes import Action, Increment
from relaykb.schemas.knowledge import CLAIM_MARK, Document, Line

NEIGHBOURS = 4
"""Of an entry's lines, so many stay on either side of one that is concerned, and at its end."""


def around(document: Document, changes: Sequence[Action], claim_ids: Collection[str]) -> Document:
    """Without the lines, and their facts, that are far from these changes and claims. It must not be saved."""
    concerned = {*claim_ids, *(claim.id for one in changes for claim in one.cited)}
    concerned.update(claim for one in changes for claim in _cited_by(one))
    # A fact stands on the line that first told it, which need not have the claim that is named.
    for held in ([claim.id for claim in fact.claims + fact.earlier] for fact in document.facts):
        concerned.update(() if concerned.isdisjoint(held) else held)
    cited, kept = concerned.union(_cited_in(document)), set(map(id, _near(document, changes, concerned)))
    lines = [line for line in document.lines if id(line) in kept or not cited.isdisjoint(line.claims)]
    far = {claim for line in document.lines for claim in line.claims} - cited
    far.difference_update(*(line.claims for line in lines), *(s.cites for line in lines for s in line.sentences))
    facts = [fact for fact in document.facts if not far.issuperset(c.id for c in fact.claims + fact.earlier)]
    return document.model_copy(update={"facts": facts, "lines": lines}).working_copy()


def _near(document: Document, changes: Sequence[Action], concerned: set[str]) -> Iterator[Line]:
    by_entry = defaultdict(list)
    for line in sorted(document.lines, key=lambda line: line.date):
        by_entry[line.entry].append(line)
    for change in changes:
        yield from by_entry[change.key][0 if change.moves_entry else -NEIGHBOURS :]
    for lines in by_entry.values():
        for place, line in enumerate(lines):
            if not concerned.isdisjoint(line.claims):
                yield from lines[max(0, place - NEIGHBOURS) : place + NEIGHBOURS + 1]


def _cited_by(change: Action) -> Iterator[str]:
    yield from (claim for present in change.present.values() for claim in present.cites)
    if isinstance(change, Increment):
        yield from (claim for one in (*change.prose.sentences, *change.overview) for claim in one.cites)
        yield from (measure.claim for column in change.columns for measure in column)
        yield from change.event.claims if change.event else ()


def _cited_in(document: Document) -> Iterator[str]:
    """By all that stands outside the lines."""
    sentences = (*document.overview, *document.leads.values(), *(one.sentence for one in document.summaries))
    yield from (claim for one in sentences for claim in one.cites)
    yield from (claim for present in document.present.values() for claim in present.cites)
    yield from (measure.claim for column in document.columns for measure in column)
    yield from (claim for event in document.events for claim in event.claims)
    yield from (claim for remark in document.remarks for side in remark.sides for claim in side)
    yield from (claim for remark in document.remarks if remark.reply for claim in remark.reply.claims)
    yield from (claim for edit in document.hand_edits for claim in CLAIM_MARK.findall(edit.written))
