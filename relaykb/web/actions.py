"""Decisions, as the pages and the API both make them. None overwrites another's unseen."""

from collections.abc import Sequence

from relaykb.agents.coordinator import settle
from relaykb.graphs.approval import submit
from relaykb.ledger import decide as decisions
from relaykb.operations import flagging
from relaykb.schemas.changes import Outcome, Patch, Request
from relaykb.schemas.errors import UsageError
from relaykb.schemas.flags import Flag
from relaykb.schemas.history import Stale
from relaykb.store import flags, patches
from relaykb.store.database import Session
from relaykb.views.export import with_hand_edits
from relaykb.web.visit import Missing, Visit, Visiting


def take_in_hand_edits(visit: Visiting) -> None:
    """Before anything is shown or decided, since any page may draw on any file."""
    with_hand_edits(visit.kb)


def decide(visit: Visit, requests: Sequence[Request]) -> list[Outcome]:
    """One stale request stops them all before any is carried out."""
    for request in requests:
        _refuse_if_stale(visit, request)
    checked = [decisions.complete(visit.kb, request) for request in requests]
    outcomes = [submit(visit.kb, request) for request in checked]
    if not any(outcome.decided or outcome.conflicts for outcome in outcomes):
        # Someone came between the look and the decision.
        for request in requests:
            _refuse_if_stale(visit, request)
        raise Stale(visit.say("stale_altered"))
    return outcomes


def resolve(visit: Visit, ruling: settle.Ruling) -> list[Patch]:
    if "/" not in ruling.flag:
        _refuse_if_closed(visit, ruling.flag)
    return flagging.resolve(visit.kb, ruling)


def dismiss(visit: Visit, flag: str, reason: str) -> Flag:
    _refuse_if_closed(visit, flag)
    return flagging.dismiss(visit.kb, [flag], visit.who, reason, visit.now)[0]


def undo_dismissal(visit: Visit, flag: str) -> None:
    flagging.undo_dismissal(visit.kb, flag, visit.now)


def _refuse_if_stale(visit: Visit, request: Request) -> None:
    with visit.kb.db.read() as session:
        try:
            pending = {change.id: change for change in patches.get(session, request.patch).changes}
        except UsageError as error:
            raise Missing(visit.say("no_patch", id=request.patch)) from error
        known = patches.change_ids(session, request.patch)
        if not known or any(patches.was_made(session, one) for one in set(request.changes or []) - known):
            raise Stale(visit.say("stale_moved"))
        for change_id in sorted(known.intersection(request.changes or ([] if pending else known))):
            if decision := patches.decision_on(session, change_id):
                if patches.latest_copy(session, change_id).id != change_id:
                    raise Stale(visit.say("stale_returned", id=change_id))
                if decision.who == patches.COORDINATOR:
                    raise Stale(visit.say("stale_withdrawn", id=change_id))
                when = visit.words.time(decision.at)
                raise Stale(visit.say(f"stale_{decision.verdict}", who=decision.who, time=when, id=change_id))
            if pending[change_id].revision > (request.revision or 0):
                raise Stale(visit.say("stale_altered"))


def flag_or_missing(visit: Visit, session: Session, flag_id: str) -> Flag:
    try:
        return flags.get(session, flag_id)
    except UsageError as error:
        raise Missing(visit.say("no_flag", id=flag_id)) from error


def _refuse_if_closed(visit: Visit, flag_id: str) -> None:
    with visit.kb.db.read() as session:
        flag = flag_or_missing(visit, session, flag_id)
    if flag.state != "open":
        raise Stale(visit.say("stale_flag", who=flag.closed_by) if flag.closed_by else visit.say("stale_cause"))
