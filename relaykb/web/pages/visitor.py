"""Signing in, a visitor's own name, language and theme, and the API's reference."""

from datetime import timedelta
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Form
from fastapi.responses import Response

from relaykb.web.guard import SIGN_IN, SIGN_OUT, local, pass_cookie
from relaykb.web.sign_ins import LASTS
from relaykb.web.visit import Text, Visit, Visiting, name_from

router = APIRouter()
NAME_COOKIE = "relaykb_name"
_A_YEAR = timedelta(days=365)


@router.get(SIGN_IN)
def sign_in_by_link(visit: Visiting, token: str = "", back: str = "/") -> Response:
    """The link is printed for whoever started the desk, so it needs no name."""
    if visit.desk.sign_ins.is_token(token):
        return sign_in(visit, token, visit.who, back)
    return sign_in_page(visit, 401, back, "wrong_token") if token else sign_in_page(visit, 200, back)


@router.post(SIGN_IN)
def sign_in(
    visit: Visiting,
    token: Annotated[str, Form()] = "",
    name: Annotated[Text, Form()] = "",
    back: Annotated[str, Form()] = "/",
    unsaved: Annotated[str, Form()] = "",
) -> Response:
    """Without a name, decisions would go under that of whoever was here before, or of whoever started the desk."""
    sign_ins, cookie = visit.desk.sign_ins, pass_cookie(visit.request)
    if not sign_ins.is_token(token):
        return sign_in_page(visit, 401, back, "wrong_token", name, unsaved)
    if not name_from(name):
        return sign_in_page(visit, 400, back, "no_name", name, unsaved)
    sign_ins.end(visit.request.cookies.get(cookie, ""))
    response = visit.go(back)
    _remember(visit, response, cookie, sign_ins.begin(), LASTS)
    _remember(visit, response, NAME_COOKIE, name_from(name))
    return response


def sign_in_page(visit: Visit, status: int, back: str, fault: str = "", name: str = "", unsaved: str = "") -> Response:
    return visit.plain_page("sign-in", status, back=local(back), fault=fault, name=name, unsaved=unsaved)


@router.post(SIGN_OUT)
def sign_out(visit: Visiting) -> Response:
    visit.desk.sign_ins.end(visit.request.cookies.get(cookie := pass_cookie(visit.request), ""))
    response = visit.go(SIGN_IN)
    response.delete_cookie(cookie)
    response.delete_cookie(NAME_COOKIE)
    return response


@router.post("/preferences")
def preferences(
    visit: Visiting,
    name: Annotated[Text, Form()] = "",
    language: Annotated[Literal["", "en", "zh"], Form()] = "",
    theme: Annotated[Literal["", "auto", "light", "dark"], Form()] = "",
    back: Annotated[str, Form()] = "/",
) -> Response:
    response = visit.go(back)
    for key, value in {"name": name_from(name), "language": language, "theme": theme}.items():
        _remember(visit, response, f"relaykb_{key}", value)
    return response


@router.get("/api")
def reference(visit: Visiting) -> Response:
    return visit.page("api", spec=visit.request.app.openapi())


def _remember(visit: Visit, response: Response, cookie: str, value: str, lasts: timedelta = _A_YEAR) -> None:
    if value:
        seconds, is_https = int(lasts.total_seconds()), visit.request.url.scheme == "https"
        # "strict" would sign out whoever follows a link to the desk. The guard refuses forms from other sites.
        response.set_cookie(cookie, quote(value), seconds, secure=is_https, httponly=True, samesite="lax")
