"""A topic's open questions, and the forms that ask and close them."""

from typing import Annotated

from fastapi import APIRouter, Form
from fastapi.responses import Response

from relaykb.operations import questions
from relaykb.store import versions
from relaykb.web import links
from relaykb.web.outcomes import notice_of
from relaykb.web.visit import Text, Visit, Visiting

router = APIRouter()
PAGE = "/knowledge/{topic}/questions"


@router.get(PAGE)
def list_questions(visit: Visiting, topic: str) -> Response:
    asked = questions.still_open(visit.kb, visit.topic(topic))
    with visit.kb.db.read() as session:
        latest = versions.latest(session, topic)
    return visit.page("questions", topic=topic, questions=asked, latest=latest, longest=questions.LONGEST)


@router.post(PAGE)
def ask(visit: Visiting, topic: str, text: Annotated[Text, Form()] = "") -> Response:
    visit.on_error(links.to_topic(visit.topic(topic), "/questions"))
    return _approved(visit, topic, questions.ask(visit.kb, topic, text, visit.who, visit.now), "question_added")


@router.post(PAGE + "/close")
def close(
    visit: Visiting, topic: str, label: Annotated[Text, Form()], reason: Annotated[Text, Form()] = ""
) -> Response:
    visit.on_error(links.to_topic(visit.topic(topic), "/questions"))
    change = questions.close(visit.kb, topic, label, reason, visit.who, visit.now)
    return _approved(visit, topic, change, "question_closed")


def _approved(visit: Visit, topic: str, change: int, phrase: str) -> Response:
    outcome = questions.approve_own(visit.kb, change, visit.who, visit.now)
    notice = notice_of(visit, visit.say(phrase), [outcome], f"/review#change-{change}")
    return visit.go(links.to_topic(topic, "/questions"), notice)
