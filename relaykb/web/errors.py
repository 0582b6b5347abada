"""Turns every error and refusal into an answer: a page for a browser, and JSON for a program."""

import re
from contextlib import suppress
from urllib.parse import urlencode, urlsplit

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse, Response
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException

from relaykb.render.page import fill
from relaykb.schemas.errors import RelayError, UsageError
from relaykb.schemas.history import Stale
from relaykb.web.guard import LARGEST_UPLOAD, SIGN_IN, Denial, address_of, local
from relaykb.web.pages.visitor import sign_in_page
from relaykb.web.visit import PHRASES, Missing, Visit

KINDS = (RelayError, OSError, RequestValidationError, ValidationError, OverflowError, HTTPException, Exception)
_STATUSES = ((Missing, 404), (Stale, 409), (UsageError, 400), (RelayError, 500), (OSError, 500))
_HEADINGS = {404: "not_found", 409: "overtaken", 500: "went_wrong"}
_WRITTEN = re.compile(r"summary|reason|when|other|title|about|keywords|sections|tracks|text(?:-.+)?")
"""The fields in which a person writes at some length."""


async def keep_words(request: Request) -> None:
    """Before any page's own work, so that whatever then goes wrong, the error page can give them back."""
    request.state.unsaved = _words_of(await request.form(max_part_size=LARGEST_UPLOAD))


def explain(request: Request, error: Exception) -> Response:
    visit = Visit(request)
    if request.url.path.startswith("/api/"):
        status, message = _for_a_program(visit, error)
        return JSONResponse({"error": message}, status)
    status, message = _for_a_person(visit, error)
    back, unsaved = getattr(request.state, "back", _sent_from(request)), getattr(request.state, "unsaved", None)
    said = {"title": visit.say(_HEADINGS.get(status, "not_done")), "message": message, "unsaved": unsaved}
    # The address of a form that failed is no page to come back to.
    return visit.plain_page("error" if visit.is_signed_in else "refused", status, back=back, here=back, **said)


async def explain_refusal(request: Request, refusal: Denial) -> Response:
    """Tells nothing of the base, not even a reviewer's name."""
    status, phrase = refusal.status, f"refused_{refusal.status}"
    size = f"{refusal.largest >> 20} MB" if refusal.largest >> 20 else f"{refusal.largest >> 10} KB"
    if "text/html" not in request.headers.get("accept", ""):
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return JSONResponse({"error": fill(PHRASES[phrase], "en", {"size": size})}, status, headers)
    if status == 401 and request.method == "GET":
        return RedirectResponse(f"{SIGN_IN}?{urlencode({'back': address_of(request)})}", 303)
    visit = await run_in_threadpool(Visit, request)
    if status == 401:
        return sign_in_page(visit, status, _sent_from(request), "signed_out", unsaved=await _written_in(request))
    back = _sent_from(request) if status == 413 else "/"
    said = {"title": visit.say("not_done"), "message": visit.say(phrase, size=size)}
    return visit.plain_page("refused", status, back=back, unsaved=None, notice=None, **said)


def _for_a_program(visit: Visit, error: Exception) -> tuple[int, str]:
    if isinstance(error, RequestValidationError | ValidationError):
        first = error.errors()[0]
        return 422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    if isinstance(error, OverflowError):
        return 422, visit.say("too_large")
    if isinstance(error, HTTPException):
        return error.status_code, visit.say("no_page") if error.status_code == 404 else error.detail
    known = ((status, str(error)) for kind, status in _STATUSES if isinstance(error, kind))
    return next(known, (500, visit.say("unexpected")))


def _for_a_person(visit: Visit, error: Exception) -> tuple[int, str]:
    if isinstance(error, RequestValidationError | ValidationError):
        first = error.errors()[0]
        field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "")
        return 422, visit.say("bad_field", field=field, reason=visit.words.message(first["msg"]))
    if isinstance(error, HTTPException):
        return error.status_code, visit.say({404: "no_page", 405: "wrong_method"}.get(error.status_code, "unreadable"))
    status, message = _for_a_program(visit, error)
    return status, visit.words.message(message)


def _sent_from(request: Request) -> str:
    """The page that held the form."""
    with suppress(ValueError):
        if request.method == "POST":
            return local(urlsplit(request.headers.get("referer", ""))._replace(scheme="", netloc="").geturl())
    return "/"


async def _written_in(request: Request) -> str:
    with suppress(HTTPException):
        async with request.form() as form:
            return _words_of(form)
    return ""


def _words_of(form: FormData) -> str:
    written = (said for name, said in form.multi_items() if _WRITTEN.fullmatch(name) and isinstance(said, str))
    return "\n\n".join(filter(str.strip, written))
