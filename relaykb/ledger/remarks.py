"""How a knowledge file's consensus, disputes, questions and trends open and close.

Part of the stored format: a change to what this does with stored motions needs a migration.
"""

from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import partial
from operator import is_

from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document, FiledFact, Motion, Remark, altered


def remark_on(document: Document, claim_id: str, series: str = "CD") -> Remark | None:
    """The first that is still open, in any of these series."""
    return next(iter(_open(document, {claim_id}, series)), None)


def disputed(document: Document) -> dict[str, str]:
    """By the ID of each claim on any side of an open dispute, that dispute's label."""
    disputes = (remark for remark in document.remarks if remark.is_open_dispute)
    return {claim: remark.label for remark in disputes for side in remark.sides for claim in side}


def dispute_over(document: Document, sides: list[list[Claim]]) -> Remark | None:
    """The open dispute that holds two of these sides."""
    disputes = _open(document, (claim.id for side in sides for claim in side), "D")
    return next((remark for remark in disputes if _sides_held(remark, sides) > 1), None)


def sides_of(document: Document, remark: Remark, claims: Mapping[str, Claim] | None = None) -> list[list[Claim]]:
    """A caller with many remarks passes the document's claims, so that they are gathered once."""
    if remark.motion:
        return remark.motion.sides
    claims = claims or document.claims()
    return [[claims[claim_id] for claim_id in side] for side in remark.sides]


def overruled(document: Document) -> list[Claim]:
    """The claims that lost a dispute, whether or not the file ever had them."""
    rulings = [remark.closing for remark in document.remarks if remark.closing and remark.closing.kind == "keep_one"]
    lost = [claim for ruling in rulings for n, side in enumerate(ruling.sides) if n != ruling.kept for claim in side]
    return list(dict.fromkeys([*lost, *(claim for fact in document.set_aside for claim in fact.claims)]))


def hold_together(document: Document, one: list[Claim], other: list[Claim]) -> bool:
    """Whether a person has kept both, each under its conditions."""
    rulings = [remark for remark in document.remarks if remark.closing and remark.closing.kind == "keep_both"]
    return any(_sides_held(remark, [one, other]) == 2 for remark in rulings)


def facts_with(document: Document, claims: Iterable[Claim]) -> list[FiledFact]:
    ids = {claim.id for claim in claims}
    return list({id(fact): fact for fact in document.facts for claim in fact.claims if claim.id in ids}.values())


def last_labels(document: Document) -> dict[str, int]:
    return {series: _last_label(document, series) for series in "CDOT"}


def _last_label(document: Document, series: str) -> int:
    own = (int(remark.label[1:]) for remark in document.remarks if remark.label[0] == series)
    return max([document.last_labels.get(series, 0), *own])


def add(document: Document, series: str, sides: list[list[str]], at: datetime, motion: Motion | None = None) -> Remark:
    number = 1 + _last_label(document, series)
    document.remarks.append(Remark(label=f"{series}{number}", sides=sides, since=at, motion=motion))
    return document.remarks[-1]


def carry(document: Document, motion: Motion, section: str, at: datetime) -> None:
    ids = [[claim.id for claim in side] for side in motion.sides]
    for claim in motion.claims:
        document.approved_in.setdefault(claim.id, document.version)
    if motion.kind in ("question", "trend"):
        add(document, "O" if motion.kind == "question" else "T", ids, at, motion)
    elif motion.kind == "answer":
        for question in _open(document, ids[0], "O"):
            if question.motion and question.motion.flag == motion.flag:
                question.closed_at, question.closing = at, motion
    else:
        dispute = dispute_over(document, motion.sides) or add(document, "D", ids, at)
        dispute.sides, dispute.motion = ids, motion
        _place_sides(document, motion, section, at)
        if motion.kind in ("keep_one", "keep_both"):
            # Each shift that brought a further side has opened a dispute of its own.
            for remark in _open(document, (claim.id for claim in motion.claims), "D"):
                if _sides_held(remark, motion.sides) > 1 or _live_sides(document, remark) < 2:
                    remark.closed_at, remark.closing = at, motion


def _place_sides(document: Document, motion: Motion, section: str, at: datetime) -> None:
    present = document.claims()
    for index, side in enumerate(motion.sides):
        # A figure that the file has already replaced does not come back as a fact of its own.
        if not any(claim.id in present for claim in side):
            document.facts.append(FiledFact(section=section, entry=motion.entry, claims=list(side)))
        for fact in facts_with(document, side):
            if motion.kind == "keep_both" and motion.conditions:
                document.facts = altered(document.facts, partial(is_, fact), holds=motion.conditions[index])
            if motion.kind == "keep_one" and index != motion.kept:
                document.facts.remove(fact)
                document.set_aside.append(fact)
                for consensus in _open(document, (claim.id for claim in fact.claims), "C"):
                    consensus.closed_at, consensus.closing = at, motion


def _sides_held(remark: Remark, sides: list[list[Claim]]) -> int:
    cited = {claim_id for side in remark.sides for claim_id in side}
    return sum(any(claim.id in cited for claim in side) for side in sides)


def _live_sides(document: Document, remark: Remark) -> int:
    lost = {claim.id for fact in document.set_aside for claim in fact.claims}
    return sum(lost.isdisjoint(side) for side in remark.sides)


def _open(document: Document, claim_ids: Iterable[str], series: str) -> list[Remark]:
    ids = set(claim_ids)
    return [
        remark
        for remark in document.remarks
        if remark.label[0] in series and not remark.closed_at and any(ids.intersection(side) for side in remark.sides)
    ]
