"""Search and questions."""

from urllib.parse import urlencode

from fastapi import APIRouter
from fastapi.responses import Response

from relaykb.operations import asking
from relaykb.render.answer import Layout
from relaykb.schemas.errors import UsageError
from relaykb.schemas.search import Hits
from relaykb.web.visit import Number, Text, Visiting

router = APIRouter()
LISTED = 30


@router.get("/search")
def find(
    visit: Visiting,
    q: Text = "",
    offset: Number = 0,
    since: Text = "",
    until: Text = "",
    topic: Text = "",
    agent: Text = "",
) -> Response:
    topics = [(name, one.title) for name, one in visit.kb.settings.topics.items()]
    form = {"query": q, "topics": topics, "agents": [(name, name) for name in visit.kb.settings.agents]}
    try:
        wanted = asking.filter_of(visit.kb, visit.now, since, until, topic, agent)
        hits = asking.searcher(visit.kb).search(q, wanted, LISTED, offset) if q else Hits()
    except UsageError as error:
        typed = {"since": since, "until": until, "topic": topic, "agent": agent}
        return visit.page("search", 400, wanted=typed, fault=str(error), hits=Hits(), earlier=None, later=None, **form)
    address = f"/search?{urlencode({'q': q} | wanted.model_dump(exclude_none=True))}&offset="
    earlier = f"{address}{max(0, offset - LISTED)}" if offset else None
    later = f"{address}{offset + LISTED}" if offset + LISTED < hits.total else None
    return visit.page(
        "search", wanted=dict(wanted), fault="", hits=hits, offset=offset, earlier=earlier, later=later, **form
    )


@router.get("/ask")
def ask(visit: Visiting, q: Text = "", topic: Text = "", wait: bool = False) -> Response:
    """A model takes its time, so a page that says so comes first. The browser shows it until the answer is there."""
    if q and not wait and visit.kb.settings.engine.with_environment().kind != "rules":
        address = f"/ask?{urlencode({'q': q, 'topic': topic, 'wait': 1})}"
        page = visit.page("ask", question=q, topic=topic, page=None)
        page.headers["Refresh"] = f"0; url={address}"
        return page
    layout = Layout(asking.answer(visit.kb, q, visit.now, topic or None), visit.kb.settings) if q else None
    return visit.page("ask", question=q, topic=topic, page=layout)
