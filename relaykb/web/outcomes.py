"""Where a page's decision leads, and what its notice says."""

from collections.abc import Sequence

from fastapi.responses import Response

from relaykb.schemas.changes import Outcome, Request
from relaykb.web import actions
from relaykb.web.desk import Toast
from relaykb.web.visit import Visit


def carry_out(
    visit: Visit,
    requests: Sequence[Request],
    subject: str,
    back: str,
    anchor: str,
    following: str,
    warning: str = "",
) -> Response:
    outcomes, verdict = actions.decide(visit, requests), requests[0].verdict
    count = sum(len(outcome.decided) for outcome in outcomes)
    said = visit.say(f"{verdict}_one", subject=subject[:80]) if subject and count else visit.say(verdict, n=count)
    returned = [change for outcome in outcomes for change in outcome.conflicts]
    then = f"change-{returned[0]}" if returned else following
    return visit.go(f"{back}#{then}", notice_of(visit, f"{said} {warning}".strip(), outcomes, f"{back}#{anchor}"))


def notice_of(visit: Visit, said: str, outcomes: Sequence[Outcome], undo_back: str) -> Toast:
    made = [visit.say("now_at", topic=visit.title_of(o.topic), version=o.version) for o in outcomes if o.version]
    returned = sum(len(outcome.conflicts) for outcome in outcomes)
    parts = [said, *(made if len(made) < 3 else []), visit.say("came_back", n=returned) if returned else ""]
    decisions = [outcome.decision for outcome in outcomes if outcome.decision]
    return Toast(" ".join(filter(None, parts)), decisions, undo_back, is_warning=bool(returned))
