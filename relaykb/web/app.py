"""Puts the pages and the API behind the guard, and turns every error into an answer."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from relaykb.schemas.errors import RelayError, UsageError
from relaykb.schemas.history import Stale
from relaykb.store.base import local_user
from relaykb.web import api
from relaykb.web.desk import Desk
from relaykb.web.guard import Guard
from relaykb.web.pages import flags, knowledge, library, recall, relay, review, visitor
from relaykb.web.visit import Missing, Visit

_STATUSES = ((Missing, 404), (Stale, 409), (UsageError, 400), (RelayError, 500))


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def create_app(root: Path, who: str = "", token: str | None = None, clock: Callable[[], datetime] = _now) -> Guard:
    # FastAPI's own documentation pages load their scripts from another site.
    app = FastAPI(title="relaykb", version="1", docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.desk = Desk(root, who or local_user(), token, clock)
    app.include_router(api.router)
    for pages in (review, flags, relay, knowledge, library, recall, visitor):
        app.include_router(pages.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (RelayError, RequestValidationError, ValidationError, OverflowError, HTTPException, Exception):
        app.add_exception_handler(kind, _explain)
    return Guard(app, token)


def _explain(request: Request, error: Exception) -> Response:
    visit = Visit(request)
    if isinstance(error, RequestValidationError | ValidationError):
        first = error.errors()[0]
        status, message = 422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    elif isinstance(error, OverflowError):
        status, message = 422, visit.say("too_large")
    elif isinstance(error, HTTPException):
        status, message = error.status_code, visit.say("no_page") if error.status_code == 404 else error.detail
    else:
        known = ((status, str(error)) for kind, status in _STATUSES if isinstance(error, kind))
        status, message = next(known, (500, visit.say("unexpected")))
    if request.url.path.startswith("/api/"):
        return JSONResponse({"error": message}, status)
    heading = {404: "not_found", 409: "overtaken", 500: "went_wrong"}.get(status, "not_done")
    back, unsaved = getattr(request.state, "back", "/"), getattr(request.state, "unsaved", None)
    said = {"title": visit.say(heading), "message": message, "unsaved": unsaved}
    # The address of a form that failed is no page to come back to.
    return visit.plain_page("error", status, back=back, here=back, **said)
