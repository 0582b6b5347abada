"""How old facts leave a knowledge file. They stay in its earlier versions, and among the claims.

Part of the stored format: a change to what this does with stored motions needs a migration.
"""

from relaykb.agents import remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import CLAIM_MARK, Document, Item, Motion, Remark


def carry(document: Document, motion: Motion) -> None:
    gone = {claim.id for side in leaving(document, motion) for claim in side}
    document.items = [item for item in document.items if item.claims[0].id not in gone]
    for item in document.items:
        item.earlier = [claim for claim in item.earlier if claim.id not in gone]
    _forget(document, gone)


def leaving(document: Document, motion: Motion) -> list[list[Claim]]:
    """The sides that would go now. Since the motion was made, a fact may have been backed, revised or cited."""
    named, free = {claim.id for claim in motion.claims}, set[str]()
    for item in movable(document):
        whole = item.claims + item.earlier
        free.update(claim.id for claim in (whole if named.issuperset(c.id for c in whole) else item.earlier[1:]))
    return [side for side in motion.sides if free.issuperset(claim.id for claim in side)]


def movable(document: Document) -> list[Item]:
    """All but what is in dispute or in question, what a person has cited, and what gives or corrects adopted prose."""
    claims = document.claims()
    held = {claim for remark in document.remarks if _holds_its_facts(remark) for side in remark.sides for claim in side}
    held.update(claim for summary in document.summaries if summary.sentence.by for claim in summary.sentence.cites)
    marked = (claim for edit in document.hand_edits for claim in CLAIM_MARK.findall(edit.written))
    # A footnote cites a quote, and so every figure in it.
    quotes = {claims[claim].evidence for claim in marked if claim in claims}

    def is_held(claim: Claim) -> bool:
        return claim.id in held or claim.evidence in quotes or claim.evidence.quote in (document.adopted or "")

    return [item for item in document.items if not any(map(is_held, item.claims + item.earlier))]


def _holds_its_facts(remark: Remark) -> bool:
    return remark.label[0] == "D" or (remark.label[0] == "O" and not remark.closed_at)


def _forget(document: Document, gone: set[str]) -> None:
    """With a fact go the sentences and the remarks on it. Their labels are not used again."""
    document.last_labels = remarks.last_labels(document)
    document.remarks = [r for r in document.remarks if r.label[0] == "T" or gone.isdisjoint(r.sides[0])]
    document.summaries = [summary for summary in document.summaries if gone.isdisjoint(summary.sentence.cites)]
    gone -= {claim for remark in document.remarks for side in remark.sides for claim in side}
    document.approved_in = {claim: version for claim, version in document.approved_in.items() if claim not in gone}
