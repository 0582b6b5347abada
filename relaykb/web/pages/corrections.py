"""The forms that edit a waiting change or move it."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response
from starlette.datastructures import FormData

from relaykb.ledger import decide
from relaykb.operations.review import edit_change
from relaykb.render.change import own_words
from relaykb.schemas import changes
from relaykb.schemas.history import Edit
from relaykb.store import patches
from relaykb.text.markup import printable
from relaykb.web.desk import Toast
from relaykb.web.outcomes import carry_out
from relaykb.web.visit import Visit, Visiting

router = APIRouter()
_OF_A_FACT = ("text", "metric", "conditions")


class Held(NamedTuple):
    patch: changes.Patch
    change: changes.Change


async def _fields(request: Request) -> FormData:
    return await request.form()


Fields = Annotated[FormData, Depends(_fields)]
"""The facts' fields are named by their claims, and an empty field is not a missing one."""


@router.post("/review/edit")
def edit(visit: Visiting, form: Fields) -> Response:
    before, after = _save(visit, form)
    back, anchor = _place(form)
    # In another topic the change stands elsewhere in the list, or not in this list at all.
    then = form.get("following") if after.patch.topic != before.patch.topic else None
    return visit.go(f"{back}#{then or anchor}", _edit_notice(visit, before, after))


@router.post("/review/approve")
def save_and_approve(visit: Visiting, form: Fields) -> Response:
    """Nobody approves unseen what a correction has set against the file."""
    (_, shown), (patch, change) = _save(visit, form)
    back, anchor = _place(form)
    if _clashes(change) - _clashes(shown):
        return visit.go(f"{back}#{anchor}", Toast(visit.say("saved_not_approved"), is_warning=True))
    decide.record_shown(visit.kb, visit.who, patch)
    request = changes.Request(
        patch=patch.id, verdict="approved", who=visit.who, at=visit.now, revision=change.revision, changes=[change.id]
    )
    following, warning = str(form.get("following", "")), _summary_warning(visit, shown, change)
    return carry_out(visit, [request], change.action.subject, back, anchor, following, warning)


def _place(form: FormData) -> tuple[str, str]:
    return str(form.get("back", "/review")), str(form.get("anchor", ""))


def _save(visit: Visit, form: FormData) -> tuple[Held, Held]:
    """The change before and after."""
    visit.on_error("{}#{}".format(*_place(form)))
    shown = Edit.model_validate({name: form.get(name) for name in ("change", "revision")})
    before = _held(visit, shown.change)
    action, increment, kept = before.change.action, before.change.increment, form.getlist("keep")
    facts = {
        claim.id: {"keep": claim.id in kept}
        | {field: _typed(form.get(f"{field}-{claim.id}"), getattr(claim, field)) for field in _OF_A_FACT}
        for claim in action.claims
        if claim.id in form.getlist("fact")
    }
    typed = {
        "subject": _typed(form.get("subject"), action.subject),
        "summary": _typed(form.get("summary"), increment.prose.text if increment else None),
        "facts": facts,
        "dropped_questions": [key for key in form.getlist("question") if key not in kept],
    }
    place = {name: form.get(name) for name in ("topic", "section")} | _destination(visit, form.get("new_section"))
    change = edit_change(visit.kb, Edit.model_validate(dict(shown) | typed | place), visit.who, visit.now)
    return before, _held(visit, change.id)._replace(change=change)


def _typed(sent: object, shown: str | None) -> object:
    """Nothing, if the field came back as it went out, whatever a browser has made of its white space."""
    return None if str(sent).split() == printable(shown or "").split() else sent


def _destination(visit: Visit, typed: object) -> dict[str, object]:
    """Whoever types a topic's name for a new section means that topic."""
    for name, topic in visit.kb.settings.topics.items():
        if str(typed or "").strip().casefold() in (name.casefold(), topic.title.casefold()):
            return {"topic": name}
    return {} if typed is None else {"section": typed}


def _held(visit: Visit, change_id: int) -> Held:
    with visit.kb.db.read() as session:
        return Held(patches.holding(session, change_id), patches.latest_copy(session, change_id))


def _clashes(change: changes.Change) -> set[str]:
    opposed = {old.id for fact in change.facts if fact.opposes for old in fact.targets}
    return opposed.difference(claim.id for claim in change.action.claims).union(change.flags)


def _edit_notice(visit: Visit, before: Held, after: Held) -> Toast:
    old, new = before.change, after.change
    if after.patch.topic != before.patch.topic:
        return Toast(visit.say("moved_to_topic", topic=visit.title_of(after.patch.topic), section=new.section))
    if new == old:
        return Toast(visit.say("unchanged"))
    if new.action.moves_entry and new.section != old.section:
        return Toast(visit.say("moved", section=new.section))
    warning = _summary_warning(visit, old, new)
    return Toast(f"{visit.say('edited')} {warning}".strip(), is_warning=bool(warning))


def _summary_warning(visit: Visit, old: changes.Change, new: changes.Change) -> str:
    if not ((was := old.increment) and (now := new.increment)):
        return ""
    dropped = {was.subject, *(claim.subject for claim in was.claims)} - {claim.subject for claim in now.claims}
    if was.key != now.key and (named := [name for name in dropped if name in now.prose.text.replace(now.subject, "")]):
        return visit.say("summary_names" if own_words(now) else "sentences_name", subject=max(named, key=len))
    is_rewritten = now.prose.summary and now.prose.summary.by
    has_lost = len(now.claims) < len(was.claims) and len(own_words(now)) < len(own_words(was))
    return visit.say("summary_shortened") if has_lost and not is_rewritten else ""
