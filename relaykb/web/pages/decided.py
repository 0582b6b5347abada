"""What people have decided, and the undoing of it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Form
from fastapi.responses import Response

from relaykb.ledger.undoing import reverted
from relaykb.operations.review import undo
from relaykb.schemas.errors import UsageError
from relaykb.schemas.flags import Flag
from relaykb.schemas.history import Decided
from relaykb.store import decisions, flags, patches
from relaykb.web import actions, links
from relaykb.web.desk import Toast
from relaykb.web.visit import Missing, Number, Text, Visit, Visiting

router = APIRouter()
LISTED = 50


@router.get("/review/decided")
def decided(visit: Visiting, skip: Number = 0) -> Response:
    with visit.kb.db.read() as session:
        limit = skip + LISTED + 1
        found: list[tuple[datetime, Decided | Flag]] = [(one.at, one) for one in decisions.latest(session, limit)]
        found += flags.latest_dismissals(session, limit)
    left = sorted(found, key=lambda row: row[0], reverse=True)[skip:]
    return _page(visit, left[:LISTED], older=skip + LISTED if len(left) > LISTED else None)


@router.get("/changes/{change_id}")
def change(visit: Visiting, change_id: Number) -> Response:
    """An address that lasts, for a brief to link to: the change while it waits, and then the decision on it."""
    with visit.kb.db.read() as session:
        try:
            latest = patches.latest_copy(session, change_id)
        except UsageError as error:
            raise Missing(str(error)) from error
        made = patches.decision_id(session, latest.id)
        decision = decisions.get(session, made) if made else None
    if not decision:
        return visit.go(f"/review#change-{latest.first_id}")
    if latest.own:
        return visit.go(links.to_topic(decision.topic, "/history", new=decision.version))
    return _page(visit, [(decision.at, decision)], older=None, wanted=latest.id)


def _page(visit: Visit, rows: Sequence[tuple[datetime, Decided | Flag]], **values: object) -> Response:
    with visit.kb.db.read() as session:
        gone = reverted(session, (one.topic for _, one in rows if isinstance(one, Decided) and one.version))
    return visit.page("decided", rows=rows, reverted=gone, **values)


@router.post("/review/undo")
def undo_decisions(
    visit: Visiting,
    decision: Annotated[list[Number] | None, Form()] = None,
    change: Annotated[Number | None, Form()] = None,
    flag: Annotated[list[Text] | None, Form()] = None,
    back: Annotated[str, Form()] = "/review",
) -> Response:
    visit.on_error(back)
    if not (decision or flag):
        raise UsageError(visit.say("nothing_to_undo"))
    returned = undo(visit.kb, decision, visit.who, visit.now, only=change) if decision else []
    for dismissed in flag or []:
        actions.undo_dismissal(visit, dismissed)
    return visit.go(back, Toast(visit.say("undone", n=len(returned)) if decision else visit.say("flag_reopened")))
