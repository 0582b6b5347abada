"""Puts the pages and the API behind the guard."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles

from relaykb.store.base import local_user
from relaykb.web import actions, api, errors
from relaykb.web.desk import Desk
from relaykb.web.guard import Guard
from relaykb.web.pages import (
    entities,
    flags,
    inbox,
    knowledge,
    library,
    questions,
    recall,
    relay,
    review,
    sources,
    stories,
    today,
    topics,
    visitor,
    week,
)


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def create_app(root: Path, who: str = "", clock: Callable[[], datetime] = _now) -> Guard:
    # FastAPI's own documentation pages load their scripts from another site.
    app = FastAPI(title="relaykb", version="1", docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.desk = desk = Desk(root, who or local_user(), clock)
    up_to_date, keeping = [Depends(actions.take_in_hand_edits)], [Depends(errors.keep_words)]
    app.include_router(api.router, dependencies=up_to_date)
    for pages in (today, week, stories, entities, review, flags, knowledge, questions, library, recall):
        app.include_router(pages.router, dependencies=keeping + up_to_date, include_in_schema=False)
    for pages in (relay, topics, sources, inbox, visitor):
        app.include_router(pages.router, dependencies=keeping, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in errors.KINDS:
        app.add_exception_handler(kind, errors.explain)
    return Guard(app, desk.sign_ins, errors.explain_refusal)
