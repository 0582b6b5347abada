"""What has changed since a day, in one topic or in all."""

from fastapi import APIRouter
from fastapi.responses import Response

from relaykb.operations.asking import weeks_of
from relaykb.render.week import render_week
from relaykb.views.weeks import FOLDER
from relaykb.web import markdown
from relaykb.web.visit import Text, Visiting

router = APIRouter()


@router.get("/week")
def week(visit: Visiting, topic: Text = "", since: Text = "", until: Text = "") -> Response:
    weeks = weeks_of(visit.kb, visit.now, visit.topic(topic) if topic else None, since, until)
    text = markdown.render(render_week(weeks, visit.own_settings), FOLDER)
    return visit.page("week", topic=topic, week=weeks[0], text=text)
