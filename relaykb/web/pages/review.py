"""The day's changes, ranked across topics."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Request
from fastapi.responses import Response
from pydantic import StringConstraints
from starlette.datastructures import FormData

from relaykb.ledger import decide
from relaykb.operations.review import edit_change, preview, undo
from relaykb.render.knowledge import section_order
from relaykb.schemas import knowledge
from relaykb.schemas.flags import Flag
from relaykb.schemas.history import DiffLine, Edit, FactEdit
from relaykb.store import flags, versions
from relaykb.web import actions
from relaykb.web.desk import Toast
from relaykb.web.excerpts import Clipping, excerpts
from relaykb.web.visit import Number, Text, Visit, Visiting

router = APIRouter()

Seen = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,9}:[0-9]{1,9}:[0-9]{1,9}$")]
"""A patch, the revision of it that the page showed, and a change."""


@dataclass(frozen=True)
class Entry:
    patch: knowledge.Patch
    change: knowledge.Change
    diff: list[DiffLine]
    quotes: list[Clipping]
    opposed: list[Clipping]
    """What it revises or contradicts."""
    flags: list[Flag]
    sections: list[str]

    @property
    def seen(self) -> str:
        return f"{self.patch.id}:{self.patch.revision}:{self.change.id}"

    @property
    def anchor(self) -> str:
        """A change comes back from an undo under a new ID, and must be found in its old place."""
        return f"change-{self.change.increment.copy_of or self.change.id}"

    @property
    def precedence(self) -> tuple[date, float]:
        return self.change.increment.found_at.date(), -self.change.increment.score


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
    place = f"{back}#{anchor}"
    visit.on_error(place, reason)
    decided = {"verdict": verdict, "who": visit.who, "at": visit.now, "reason": reason or None}
    requests = [
        knowledge.Request.model_validate(decided | {"patch": patch, "revision": revision, "changes": ids})
        for (patch, revision), ids in changes.items()
    ]
    outcomes = actions.decide(visit, requests)
    count = sum(len(outcome.decided) for outcome in outcomes)
    said = visit.say(f"{verdict}_one", subject=subject[:80]) if subject and count else visit.say(verdict, n=count)
    returned = [change for outcome in outcomes for change in outcome.conflicts]
    then = f"change-{returned[0]}" if returned else following
    return visit.go(f"{back}#{then}", notice_of(visit, said, outcomes, place))


async def _fields(request: Request) -> FormData:
    return await request.form()


@router.post("/review/edit")
def edit(visit: Visiting, form: Annotated[FormData, Depends(_fields)]) -> Response:
    """Reads the form itself: the facts' fields are named by their claims, and an empty field is not a missing one."""
    given = {name: form[name] for name in ("change", "revision", "subject", "section", "summary") if name in form}
    place = f"{form.get('back', '/review')}#{form.get('anchor', '')}"
    visit.on_error(place, str(given.get("summary", "")))
    facts = {
        claim: FactEdit.model_validate(
            {"keep": claim in form.getlist("keep")}
            | {field: form.get(f"{field}-{claim}") for field in ("metric", "conditions")}
        )
        for claim in form.getlist("fact")
    }
    change = edit_change(visit.kb, Edit.model_validate(given | {"facts": facts}), visit.who, visit.now)
    return visit.go(place, Toast(visit.say("moved" if "section" in given else "edited", section=change.section)))


@router.post("/review/undo")
def undo_decisions(
    visit: Visiting, decision: Annotated[list[Number], Form()], back: Annotated[str, Form()] = "/review"
) -> Response:
    visit.on_error(back)
    undo(visit.kb, decision, visit.who, visit.now)
    return visit.go(back, Toast(visit.say("undone")))


def notice_of(visit: Visit, said: str, outcomes: Sequence[knowledge.Outcome], undo_back: str) -> Toast:
    made = [visit.say("now_at", topic=o.topic, version=o.version) for o in outcomes if o.version]
    returned = sum(len(outcome.conflicts) for outcome in outcomes)
    parts = [said, *(made if len(made) < 3 else []), visit.say("came_back", n=returned) if returned else ""]
    decisions = [outcome.decision for outcome in outcomes if outcome.decision]
    return Toast(" ".join(filter(None, parts)), decisions, undo_back, is_warning=bool(returned))


def _entries(visit: Visit, patch: knowledge.Patch) -> list[Entry]:
    diffs, entries = preview(visit.kb, patch), []
    with visit.kb.db.read() as session:
        sections = section_order(versions.document(session, patch.topic), visit.kb.settings)
        open_flags = flags.open_flags(session)
        for change in patch.changes:
            increment = change.increment
            claims = (increment.motion or increment).claims
            own = {claim.id for claim in claims}
            targets = [fact.target for fact in increment.facts if fact.target and fact.relation != "corroborates"]
            entries.append(
                Entry(
                    patch,
                    change,
                    diffs.get(change.id, []),
                    excerpts(session, claims),
                    excerpts(session, (target for target in targets if target.id not in own)),
                    [f for f in open_flags if f.id in increment.flags or own & {claim.id for claim in f.claims}],
                    list(dict.fromkeys(filter(None, [*sections, change.section]))),
                )
            )
    return entries
