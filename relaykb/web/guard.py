"""Keeps other sites, and visitors without the token, away from the desk."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from relaykb.web.sign_ins import SignIns

LARGEST_BODY, LARGEST_UPLOAD = 256 * 2**10, 32 * 2**20
UPLOADS = ("/setup/inbox/files", "/setup/inbox/text", "/setup/sources/import")
SIGN_IN, SIGN_OUT = "/sign-in", "/sign-out"
_OPEN_PATHS = (SIGN_IN, SIGN_OUT, "/static/desk.css", "/static/pages.css", "/static/icon.svg")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    # With "no-referrer", a browser would send our own forms with "Origin: null".
    "Referrer-Policy": "same-origin",
}


def pass_cookie(request: Request) -> str:
    """A browser keeps one set of cookies for all the ports of a host, and each port may be another desk."""
    return "_".join(["relaykb_pass", *re.findall(r":(\d+)$", request.headers.get("host", ""))])


def local(address: str) -> str:
    """A path on the desk. Browsers read "//x" and "/\\x" as another site, and drop tabs and line ends first."""
    return address if re.fullmatch(r"/(?!/)[!-\[\]-~]*", address) else "/"


class Denial(NamedTuple):
    status: Literal[401, 403, 413]
    largest: int = 0
    """For a 413, the most bytes that the request may hold."""


Explain = Callable[[Request, Denial], Awaitable[Response]]


class Guard:
    def __init__(self, app: Starlette, sign_ins: SignIns, explain: Explain) -> None:
        self._app, self._sign_ins, self._explain = app, sign_ins, explain

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A page that the browser has stored would come back with Back, after its visitor has signed out.
                caching = "private, no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update(_HEADERS | {"Cache-Control": caching})
            await send(message)

        if scope["type"] == "http":
            with suppress(ClientDisconnect):
                await self._answer(Request({**scope, "app": self._app}, receive), send_with_headers)

    async def _answer(self, request: Request, send: Send) -> None:
        refusal, body = self._refusal(request), b""
        # A form that comes too late is still read, so that its visitor gets their words back.
        if not refusal or refusal.status == 401:
            largest = LARGEST_UPLOAD if request.scope["path"] in UPLOADS and not refusal else LARGEST_BODY
            if (read := await _body_of(request, largest)) is None:
                refusal = refusal or Denial(413, largest)
            body = read or b""
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await request.receive()

        answer = await self._explain(Request(request.scope, receive_again), refusal) if refusal else self._app
        await answer(request.scope, receive_again, send)

    def _refusal(self, request: Request) -> Denial | None:
        """Any host name will do, since one that is rebound to this address gets no cookie of ours."""
        if _is_from_elsewhere(request):
            return Denial(403)
        if request.scope["path"] in _OPEN_PATHS or is_signed_in(request, self._sign_ins):
            return None
        return Denial(401)


def address_of(request: Request) -> str:
    """The path and the query, as they were sent."""
    parts = request.scope["raw_path"].partition(b"?")[0], request.scope["query_string"]
    return local(b"?".join(filter(None, parts)).decode("latin-1"))


def _is_from_elsewhere(request: Request) -> bool:
    """Another site may link to a page, and do nothing else. Programs send neither header."""
    headers, host = request.headers, request.headers.get("host", "")
    if request.method == "GET" and headers.get("sec-fetch-dest") == "document":
        return False
    ours = (f"http://{host}".lower(), f"https://{host}".lower())
    is_same_origin = headers.get("origin", ours[0]).lower() in ours
    return not is_same_origin or headers.get("sec-fetch-site", "none") not in ("same-origin", "none")


def is_signed_in(request: Request, sign_ins: SignIns) -> bool:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    is_bearer = scheme.lower() == "bearer" and sign_ins.is_token(given)
    return is_bearer or sign_ins.holds(request.cookies.get(pass_cookie(request), ""))


async def _body_of(request: Request, largest: int) -> bytes | None:
    """None if it is larger. Counts what arrives, since a chunked request announces no length."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > largest:
            return None
    return bytes(body)
