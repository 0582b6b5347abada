"""Puts the pages and the API behind the guard."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from relaykb.store.base import local_user
from relaykb.web import api, errors
from relaykb.web.desk import Desk
from relaykb.web.guard import Guard
from relaykb.web.pages import flags, knowledge, library, recall, relay, review, visitor


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def create_app(root: Path, who: str = "", token: str | None = None, clock: Callable[[], datetime] = _now) -> Guard:
    # FastAPI's own documentation pages load their scripts from another site.
    app = FastAPI(title="relaykb", version="1", docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.desk = desk = Desk(root, who or local_user(), token, clock)
    app.include_router(api.router)
    for pages in (review, flags, relay, knowledge, library, recall, visitor):
        app.include_router(pages.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in errors.KINDS:
        app.add_exception_handler(kind, errors.explain)
    return Guard(app, desk.sign_ins, errors.explain_refusal)
