"""Open flags, and the disputes that have outlasted theirs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from fastapi.responses import Response

from relaykb.agents.compare import independent_origins
from relaykb.agents.coordinator.settle import Ruling
from relaykb.graphs.approval import submit
from relaykb.ledger import remarks
from relaykb.render.flags import each_quote_once
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Request
from relaykb.store import flags
from relaykb.store.database import Session
from relaykb.web import actions
from relaykb.web.desk import Toast
from relaykb.web.excerpts import Clipping, excerpts
from relaykb.web.pages.review import notice_of
from relaykb.web.visit import Number, Text, Visiting

router = APIRouter()
QUOTES_SHOWN, CLOSED_SHOWN = 3, 20


@dataclass(frozen=True)
class Matter:
    name: str
    """A flag's ID, or a dispute such as "rag/D2"."""
    flag: Flag | None
    sides: list[list[Claim]]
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
    documents = visit.documents()
    with visit.kb.db.read() as session:
        found = flags.open_flags(session)
        matters = [_matter(session, flag.id, flag, flag.sides) for flag in found]
        for topic, document in documents.items():
            flagged = [remarks.dispute_over(document, flag.sides) for flag in found if len(flag.sides) > 1]
            matters += [
                _matter(session, f"{topic}/{remark.label}", None, remarks.sides_of(document, remark))
                for remark in document.remarks
                if remark.label.startswith("D") and not remark.closed_at and remark not in flagged
            ]
        closed = [flag for flag in reversed(flags.closed_flags(session)) if flag.closed_by]
    return visit.page("flags", matters=matters, closed=closed[:CLOSED_SHOWN])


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
    """The ruling is the visitor's own, made with both sides in sight, so it is approved at once, and it alone."""
    visit.on_error("/flags", reason)
    made = actions.resolve(visit, Ruling(flag, kind, visit.who, visit.now, reason or None, side, when or ()))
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
    visit.on_error("/flags", reason)
    actions.dismiss(visit, flag, reason)
    return visit.go(back, Toast(visit.say("did_dismiss")))


def _matter(session: Session, name: str, flag: Flag | None, sides: Sequence[list[Claim]]) -> Matter:
    quotes = [excerpts(session, each_quote_once(side)[:QUOTES_SHOWN]) for side in sides]
    passages = excerpts(session, [], flag.passages[:QUOTES_SHOWN] if flag else [])
    return Matter(name, flag, list(sides), [*quotes, passages])
