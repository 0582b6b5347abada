"""Setting up the topics, and the base's language and time zone. A form that is refused comes back as it was typed."""

from functools import cache
from typing import Annotated
from urllib.parse import quote
from zoneinfo import available_timezones

from fastapi import APIRouter, Form
from fastapi.responses import Response

from relaykb.operations.by_hand import flag_what_did_not_run
from relaykb.schemas.errors import UsageError
from relaykb.schemas.settings import Language
from relaykb.store import roster
from relaykb.web.desk import Toast
from relaykb.web.forms import TopicForm, times_text
from relaykb.web.visit import Text, Visit, Visiting

router = APIRouter()
PAGE = "/setup"


@router.get(PAGE)
def list_topics(visit: Visiting) -> Response:
    return visit.page("setup-topics", times_text=times_text, zones=_zones())


@router.post(PAGE)
def edit_base(visit: Visiting, language: Annotated[Language, Form()], timezone: Annotated[Text, Form()]) -> Response:
    roster.edit_base(visit.kb, {"language": language, "timezone": timezone}, visit.now)
    return visit.go(PAGE, Toast(visit.say("settings_saved")))


@router.get(f"{PAGE}/topics")
def new_topic(visit: Visiting) -> Response:
    return _form_page(visit, None, TopicForm(at="18:00"))


@router.post(f"{PAGE}/topics")
def add_topic(visit: Visiting, form: Annotated[TopicForm, Form()]) -> Response:
    fields = {key: value for key, value in form.settings().items() if value}
    try:
        _need_a_title(visit, form)
        roster.add_topic(visit.kb, form.name, fields | {"keywords": fields.get("keywords", [form.title])}, visit.now)
    except UsageError as error:
        return _form_page(visit, None, form, form.with_labels(error, visit.say))
    return visit.go(PAGE, Toast(visit.say("topic_added", title=form.title)))


@router.get(PAGE + "/topics/{name}")
def show_topic(visit: Visiting, name: str) -> Response:
    return _form_page(visit, name, _saved(visit, name))


@router.post(PAGE + "/topics/{name}")
def edit_topic(visit: Visiting, name: str, form: Annotated[TopicForm, Form()]) -> Response:
    if form.seen != (saved := _saved(visit, name)).stamp:
        return _form_page(visit, name, form, visit.say("entry_changed"), 409)
    try:
        _need_a_title(visit, form)
        roster.edit_topic(visit.kb, name, form.changed_from(saved), visit.now)
    except UsageError as error:
        return _form_page(visit, name, form, form.with_labels(error, visit.say))
    return visit.go(PAGE, Toast(visit.say("settings_saved")))


@router.post(PAGE + "/topics/{name}/remove")
def remove_topic(visit: Visiting, name: str) -> Response:
    roster.remove_topic(visit.kb, visit.topic(name), visit.now)
    flag_what_did_not_run(visit.desk.kb, visit.now)
    return visit.go(PAGE, Toast(visit.say("topic_removed", title=visit.title_of(name), name=name)))


def _saved(visit: Visit, name: str) -> TopicForm:
    return TopicForm.of(visit.kb.settings.topics[visit.topic(name)])


def _need_a_title(visit: Visit, form: TopicForm) -> None:
    if not form.name:
        raise UsageError(visit.say("no_title"))


def _form_page(visit: Visit, name: str | None, form: TopicForm, fault: str = "", status: int = 400) -> Response:
    address, seen = (f"{PAGE}/topics/{quote(name)}", _saved(visit, name).stamp) if name else (f"{PAGE}/topics", "")
    values = {"name": name, "form": form, "seen": seen, "fault": fault, "address": address}
    return visit.page("setup-topic", status if fault else 200, **values)


@cache
def _zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")
