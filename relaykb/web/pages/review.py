"""The day's changes, ranked across topics."""

import heapq
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from fastapi.responses import Response
from pydantic import StringConstraints

from relaykb.ledger import decide
from relaykb.operations.review import preview
from relaykb.render.knowledge import section_order
from relaykb.render.page import Words
from relaykb.schemas.changes import Change, Patch, Request
from relaykb.schemas.flags import Flag
from relaykb.schemas.history import DiffLine
from relaykb.store import flags, versions
from relaykb.store.database import Session
from relaykb.views.points import Point, is_told_by_its_claims, points_of
from relaykb.web.excerpts import Clipping, excerpts
from relaykb.web.outcomes import carry_out
from relaykb.web.pages import corrections, decided
from relaykb.web.visit import Text, Visit, Visiting

router = APIRouter()
router.include_router(corrections.router)
router.include_router(decided.router)

Seen = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,9}:[0-9]{1,9}:[0-9]{1,9}$")]
"""A patch, the revision of it that the page showed, and a change."""


@dataclass(frozen=True)
class Row:
    """Sentences that rest on the same quotes, or all of a change that is not read by the sentence."""

    points: list[Point]
    quotes: list[Clipping]
    opposed: list[Clipping]
    """What they revise or contradict."""


@dataclass(frozen=True)
class ShownChange:
    patch: Patch
    change: Change
    diff: list[DiffLine]
    rows: list[Row]
    flags: list[Flag]
    sections: list[str]

    @property
    def is_by_sentence(self) -> bool:
        return bool(self.change.increment and is_told_by_its_claims(self.change.increment))

    @property
    def seen(self) -> str:
        return f"{self.patch.id}:{self.patch.revision}:{self.change.id}"

    @property
    def anchor(self) -> str:
        return f"change-{self.change.first_id}"

    @property
    def precedence(self) -> tuple[date, float]:
        return self.change.action.found_at.date(), -self.change.action.score


@router.get("/review")
def review(visit: Visiting, topic: str = "") -> Response:
    waiting = decide.show(visit.kb, visit.who)
    chosen = [patch for patch in waiting if patch.topic == topic]
    # Each patch keeps its own order, since a change's diff builds on the changes before it.
    queues = [_entries(visit, patch) for patch in chosen or waiting]
    entries = list(heapq.merge(*queues, key=lambda entry: entry.precedence))
    return visit.page("review", entries=entries, patches=waiting, topic=topic if chosen else "")


@router.post("/review/decide")
def decide_changes(
    visit: Visiting,
    seen: Annotated[list[Seen], Form()],
    verdict: Annotated[Literal["approved", "rejected"], Form()],
    reason: Annotated[Text, Form()] = "",
    subject: Annotated[str, Form()] = "",
    back: Annotated[str, Form()] = "/review",
    anchor: Annotated[str, Form()] = "",
    following: Annotated[str, Form()] = "",
) -> Response:
    changes = defaultdict(list)
    for patch, revision, change in (map(int, one.split(":")) for one in seen):
        changes[patch, revision].append(change)
    visit.on_error(f"{back}#{anchor}")
    fields = {"verdict": verdict, "who": visit.who, "at": visit.now, "reason": reason or None}
    requests = [
        Request.model_validate(fields | {"patch": patch, "revision": revision, "changes": ids})
        for (patch, revision), ids in changes.items()
    ]
    return carry_out(visit, requests, subject, back, anchor, following)


def _entries(visit: Visit, patch: Patch) -> list[ShownChange]:
    diffs, entries = preview(visit.kb, patch), []
    with visit.kb.db.read() as session:
        sections = section_order(versions.document(session, patch.topic), visit.kb.settings)
        open_flags = flags.open_flags(session)
        for change in patch.changes:
            own = {claim.id for claim in change.action.cited}
            entries.append(
                ShownChange(
                    patch,
                    change,
                    diffs.get(change.id, []),
                    _rows(session, change, visit.words),
                    [f for f in open_flags if f.id in change.flags or own & {claim.id for claim in f.claims}],
                    list(dict.fromkeys(filter(None, [*sections, change.section]))),
                )
            )
    return entries


def _rows(session: Session, change: Change, words: Words) -> list[Row]:
    if not (increment := change.increment):
        return [Row([], excerpts(session, change.action.cited), [])]
    rows, is_by_sentence = [], is_told_by_its_claims(increment)
    every = {quote for claim in increment.claims for quote in claim.quotes}
    for _, together in groupby(points_of(increment, words), lambda point: is_by_sentence and point.quotes):
        points = list(together)
        elsewhere = every.difference(*(point.quotes for point in points)) if is_by_sentence else ()
        quotes = excerpts(session, (claim for point in points for claim in point.claims), but=elsewhere)
        rows.append(Row(points, quotes, excerpts(session, (old for point in points for old in point.opposed))))
    return rows
