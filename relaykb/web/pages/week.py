"""What has changed since a day, in one topic or in all."""

from fastapi import APIRouter
from fastapi.responses import Response

from relaykb.operations.asking import weeks_of
from relaykb.render.week import render_week
from relaykb.schemas.errors import UsageError
from relaykb.views.weeks import FOLDER
from relaykb.web import markdown
from relaykb.web.visit import Text, Visiting

router = APIRouter()


@router.get("/week")
def week(visit: Visiting, topic: Text = "", since: Text = "", until: Text = "") -> Response:
    chosen = visit.topic(topic) if topic else None
    try:
        weeks = weeks_of(visit.kb, visit.now, chosen, since, until)
    except UsageError as error:
        return visit.page("week", 400, topic=topic, week={"since": since, "until": until}, fault=str(error))
    text = markdown.render(render_week(weeks, visit.own_settings), FOLDER)
    return visit.page("week", topic=topic, week=weeks[0], fault="", text=text)
