"""How a doubt or a person's question comes to stand in a knowledge file, and how it closes.

Part of the stored format: a change to what `carry` does with stored changes needs a migration.
"""

from datetime import datetime

from relaykb.ledger import remarks
from relaykb.schemas.changes import Action
from relaykb.schemas.knowledge import Document, OpenQuestion, Remark


def carry(document: Document, action: Action, at: datetime) -> None:
    """A doubt is noted on its story's first fact."""
    for question in action.questions:
        if question.key not in {one.key for one in still_open(document).values()}:
            remarks.add(document, "O", [[claim.id for claim in action.claims[:1]]], at).question = question
    for reply in action.replies:
        claims = [claim.id for claim in action.claims if claim.id in reply.claims]
        labels = still_open(document) if claims or reply.by else {}
        for remark in document.remarks:
            if labels.get(remark.label) == reply.question:
                remark.closed_at, remark.reply = at, reply.model_copy(update={"claims": claims})


def still_open(document: Document) -> dict[str, OpenQuestion]:
    """By their labels."""
    return {one.label: one.question for one in standing(document) if one.question and not one.closed_at}


def standing(document: Document) -> list[Remark]:
    """The remarks as the file shows them.

    A doubt goes with the last fact of its story, and a question is open again once its answer is struck or corrected.
    """
    gone = {claim.id for fact in document.set_aside for claim in fact.claims + fact.earlier}
    lost = {claim for line in document.lines if gone and gone.issuperset(line.claims) for claim in line.claims}
    wrong = gone.union(document.corrected).difference(fact.claims[0].id for fact in document.facts)
    return [
        remark.model_copy(update={"closed_at": None, "reply": None})
        if remark.reply and remark.reply.claims and wrong.issuperset(remark.reply.claims)
        else remark
        for remark in document.remarks
        if not remark.question or lost.isdisjoint(remark.sides[0])
    ]
