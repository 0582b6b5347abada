"""How old facts leave a knowledge file. They stay in its earlier versions, and among the claims.

Part of the stored format: a change to what this does with stored motions needs a migration.
"""

from collections.abc import Iterable

from relaykb.ledger import remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import CLAIM_MARK, Document, FiledFact, Motion, Remark


def carry(document: Document, motion: Motion) -> None:
    gone = {claim.id for side in leaving(document, motion) for claim in side}
    document.facts = [
        fact.model_copy(update={"earlier": [old for old in fact.earlier if old.id not in gone]})
        if fact.earlier
        else fact
        for fact in document.facts
        if fact.claims[0].id not in gone
    ]
    _forget(document, gone)


def leaving(document: Document, motion: Motion) -> list[list[Claim]]:
    """The sides that would go now. Since the motion was made, a fact may have been backed, revised or cited."""
    named, free = {claim.id for claim in motion.claims}, set[str]()
    concerned = (fact for fact in document.facts for claim in fact.claims + fact.earlier if claim.id in named)
    for fact in movable(document, concerned):
        whole = fact.claims + fact.earlier
        free.update(claim.id for claim in (whole if named.issuperset(c.id for c in whole) else fact.earlier[1:]))
    return [side for side in motion.sides if free.issuperset(claim.id for claim in side)]


def movable(document: Document, facts: Iterable[FiledFact]) -> list[FiledFact]:
    """All but what is in dispute or in question, what a person or an entry's "now" cites, and what gives or corrects
    adopted prose."""
    held = {claim for remark in document.remarks if _holds_its_facts(remark) for side in remark.sides for claim in side}
    held.update(claim for summary in document.summaries if summary.sentence.by for claim in summary.sentence.cites)
    held.update(claim for line in document.lines for one in line.sentences if one.by for claim in one.cites)
    held.update(claim for present in document.present.values() for claim in present.cites)
    held.update(claim for remark in document.remarks if remark.reply for claim in remark.reply.claims)
    marked = [claim for edit in document.hand_edits for claim in CLAIM_MARK.findall(edit.written)]
    claims = document.claims() if marked else {}
    # A footnote cites a quote, and so every figure in it.
    quotes = {claims[claim].evidence for claim in marked if claim in claims}

    def is_held(claim: Claim) -> bool:
        return claim.id in held or claim.evidence in quotes or claim.evidence.quote in (document.adopted or "")

    return [fact for fact in facts if not any(map(is_held, fact.claims + fact.earlier))]


def _holds_its_facts(remark: Remark) -> bool:
    return remark.label[0] == "D" or (remark.label[0] == "O" and not remark.closed_at)


def _forget(document: Document, gone: set[str]) -> None:
    """With a fact go the sentences and the remarks on it. Their labels are not used again."""
    document.last_labels = remarks.last_labels(document)
    document.remarks = [r for r in document.remarks if r.label[0] == "T" or gone.isdisjoint(r.sides[0])]
    document.summaries = [summary for summary in document.summaries if gone.isdisjoint(summary.sentence.cites)]
    kept = document.claims()
    document.lines = [line for line in document.lines if any(claim in kept for claim in line.claims)]
    gone -= {claim for remark in document.remarks for side in remark.sides for claim in side}
    document.approved_in = {claim: version for claim, version in document.approved_in.items() if claim not in gone}
