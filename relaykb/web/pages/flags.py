"""Open flags, and the disputes that have outlasted theirs."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from fastapi.responses import Response

from relaykb.agents.coordinator.settle import Ruling
from relaykb.agents.coordinator.unsettled import Unsettled, all_unsettled
from relaykb.graphs.approval import submit
from relaykb.render.flags import each_quote_once
from relaykb.schemas.changes import Request
from relaykb.store.database import Session
from relaykb.text.origins import independent_origins
from relaykb.web import actions
from relaykb.web.desk import Toast
from relaykb.web.excerpts import Clipping, excerpts
from relaykb.web.outcomes import notice_of
from relaykb.web.visit import Number, Text, Visiting

router = APIRouter()
QUOTES_SHOWN = 3


@dataclass(frozen=True)
class Sheet(Unsettled):
    quotes: list[list[Clipping]]
    """Of each side, then of the faulty passages."""

    @property
    def origins(self) -> list[int]:
        return [len(independent_origins(side)) for side in self.sides]

    @property
    def anchor(self) -> str:
        return f"flag-{self.name.encode().hex() if '/' in self.name else self.name}"


@router.get("/flags")
def list_flags(visit: Visiting) -> Response:
    with visit.kb.db.read() as session:
        unsettled = [_sheet(session, one) for one in all_unsettled(session, visit.kb.settings.topics)]
    return visit.page("flags", unsettled=unsettled)


@router.get("/flags/{flag_id}")
def one_flag(visit: Visiting, flag_id: Text) -> Response:
    """An address that lasts, for a brief to link to: the flag while it is open, and then how it closed."""
    with visit.kb.db.read() as session:
        flag = actions.flag_or_missing(visit, session, flag_id)
        if flag.state == "open":
            return visit.go(f"/flags#flag-{flag.id}")
        return visit.page("closed-flag", one=_sheet(session, Unsettled(flag.id, flag, flag.sides)))


@router.post("/flags/resolve")
def resolve(
    visit: Visiting,
    flag: Annotated[Text, Form()],
    kind: Annotated[Literal["keep_one", "keep_both", "dispute"], Form()] = "keep_one",
    side: Annotated[Number, Form()] = 1,
    when: Annotated[list[Text] | None, Form()] = None,
    reason: Annotated[Text, Form()] = "",
    back: Annotated[str, Form()] = "/flags",
) -> Response:
    """The ruling is the visitor's own, made with both sides in sight, so it is approved at once, and it alone.

    But one that comes with a warning waits in the queue, to be read with that.
    """
    visit.on_error("/flags")
    made = actions.resolve(visit, Ruling(flag, kind, visit.who, visit.now, reason or None, side, when or ()))
    if warned := [change for patch in made for change in patch.changes if change.conflict]:
        said = visit.say("ruling_waits", why=visit.words.message(warned[0].conflict))
        return visit.go(f"/review#change-{warned[0].id}", Toast(said, is_warning=True))
    outcomes, rulings = [], list[int]()
    for patch in made:
        ids = [change.id for change in patch.changes]
        own = Request(patch=patch.id, verdict="approved", who=visit.who, at=visit.now, revision=patch.revision)
        outcomes.append(submit(visit.kb, own.model_copy(update={"changes": ids, "reason": reason or None})))
        rulings += ids
    place = f"/review#change-{rulings[0]}" if rulings else "/review"
    return visit.go(back, notice_of(visit, visit.say(f"did_{kind}"), outcomes, place))


@router.post("/flags/dismiss")
def dismiss(
    visit: Visiting,
    flag: Annotated[Text, Form()],
    reason: Annotated[Text, Form()] = "",
    back: Annotated[str, Form()] = "/flags",
) -> Response:
    visit.on_error("/flags")
    closed = actions.dismiss(visit, flag, reason).id
    return visit.go(back, Toast(visit.say("did_dismiss"), undo_back=f"/flags#flag-{closed}", undo_flags=[closed]))


def _sheet(session: Session, one: Unsettled) -> Sheet:
    quotes = [excerpts(session, each_quote_once(side)[:QUOTES_SHOWN]) for side in one.sides]
    passages = excerpts(session, [], one.flag.passages[:QUOTES_SHOWN] if one.flag else [])
    return Sheet(one.name, one.flag, one.sides, [*quotes, passages])
