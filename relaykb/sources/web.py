"""HTTP to servers that nobody vouches for.

It speaks to a transport and not to an `httpx.Client`, which would log each address with its query, keep cookies,
and decompress without a limit.
"""

import socket
import ssl
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from importlib.metadata import version
from typing import Any, Self, cast

import httpx

from relaykb.schemas.settings import Source
from relaykb.schemas.sources import SourceError, Validators
from relaykb.sources.addresses import Resolver, checked_addresses, proxy_for, system_resolver
from relaykb.sources.pace import Pace
from relaykb.sources.tokens import Token, token_for
from relaykb.store.files import MAX_BYTES

CONNECT_TIMEOUT = 10.0
READ_TIMEOUT = 30.0
DEADLINE = 120.0
MAX_REDIRECTS = 5
MAX_ADDRESSES = 4
USER_AGENT = f"relaykb/{version('relaykb')} (feed reader)"


@dataclass(frozen=True)
class Fetched:
    url: str
    """After redirects."""
    status: int
    body: bytes
    media_type: str
    charset: str | None
    validators: Validators

    @property
    def place(self) -> str:
        return _place(httpx.URL(self.url))


class StatusError(SourceError):
    """The server answered, but not with what was asked for."""

    def __init__(self, message: str, reply: Fetched, retry_after: timedelta | None) -> None:
        super().__init__(message, retry_after)
        self.reply = reply


class Web:
    def __init__(
        self,
        transport: httpx.BaseTransport | None = None,
        resolve: Resolver = system_resolver,
        sleep: Callable[[float], object] = time.sleep,
        clock: Callable[[], float] = time.monotonic,
        deadline: float = DEADLINE,
    ) -> None:
        self._given, self._resolve, self._deadline = transport, resolve, deadline
        self._pace = Pace(sleep, clock)
        self._transports: dict[str | None, httpx.BaseTransport] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._transports:
            self._transports.popitem()[1].close()

    def get(
        self,
        url: str,
        *,
        allow_private: bool = False,
        validators: Validators | None = None,
        source: Source | None = None,
    ) -> Fetched:
        """The reply has status 304 if `validators` still hold. `source` lends its token."""
        known = validators or Validators()
        conditions = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified}
        headers = {name: value for name, value in conditions.items() if value and value.isascii()}
        return self._patiently(lambda: self._follow(url, headers, None, allow_private, source))

    def post(self, url: str, json: object, *, allow_private: bool = False) -> Fetched:
        return self._patiently(lambda: self._follow(url, {}, json, allow_private, None))

    def _patiently(self, request: Callable[[], Fetched]) -> Fetched:
        """Asks once more after a short pause."""
        try:
            return request()
        except StatusError as error:
            if error.retry_after is None or not self._pace.is_worth_waiting(httpx.URL(error.reply.url)):
                raise
        return request()

    def _follow(
        self, address: str, conditions: dict[str, str], json: object, allow_private: bool, source: Source | None
    ) -> Fetched:
        url = _web_url(address)
        headers = {"User-Agent": USER_AGENT, "Accept": "*/*", "Accept-Encoding": "gzip", **conditions}
        for _ in range(MAX_REDIRECTS + 1):
            request = httpx.Request("GET" if json is None else "POST", url, headers=headers, json=json)
            if token := token_for(url, source):
                token.sign(request)
            try:
                response, body = self._send(request, allow_private)
            except (httpx.HTTPError, OSError, zlib.error) as error:
                cause = str(error) or type(error).__name__
                # What a broken server sent is quoted in such an error, and may be our own request.
                cause = "its answer is broken or cut short" if isinstance(error, httpx.ProtocolError) else cause
                raise SourceError(f"{_place(url)} could not be read: {cause}.") from None
            if not response.has_redirect_location:
                return self._reply(url, response, body, token, bool(conditions))
            url = _web_url(response.headers["location"], url)
            url = token.removed_from(url) if token else url
        raise SourceError(f"{_place(_web_url(address))} redirects more than {MAX_REDIRECTS} times.")

    def _reply(
        self, url: httpx.URL, response: httpx.Response, body: bytes, token: Token | None, asked: bool
    ) -> Fetched:
        status, headers = response.status_code, response.headers
        media_type = headers.get("content-type", "").partition(";")[0].strip().lower()
        validators = Validators(etag=headers.get("etag"), last_modified=headers.get("last-modified"))
        reply = Fetched(str(url), status, body, media_type, response.charset_encoding, validators)
        if response.is_success or (status == 304 and asked):
            return reply
        message = f"{reply.place} answered {status} {httpx.codes.get_reason_phrase(status)}".strip()
        if (pause := self._pace.hold(url, response)) is not None:
            message += f", and asks for a pause of {pause.total_seconds():.0f} s"
        elif token and status in (401, 403):
            message += f". Check the token in {token.variable}"
        raise StatusError(f"{message}.", reply, pause)

    def _send(self, request: httpx.Request, allow_private: bool) -> tuple[httpx.Response, bytes]:
        url = request.url
        self._pace.wait_or_refuse_if_held(url)
        addresses = checked_addresses(url, self._resolve, allow_private)
        proxy = None
        if not all(address.is_loopback for address in addresses):
            self._pace.wait_turn(url)
            proxy = proxy_for(url)
        transport = self._given or self._transport(proxy)
        # A second lookup could give another address than the one that was checked.
        targets = [url] if proxy else [url.copy_with(host=str(address)) for address in addresses[:MAX_ADDRESSES]]
        request.extensions["timeout"] = httpx.Timeout(READ_TIMEOUT, connect=CONNECT_TIMEOUT).as_dict()
        if not proxy:
            request.extensions["sni_hostname"] = url.raw_host.decode()
        with _within(self._deadline, request), closing(_first_answer(transport, request, targets)) as response:
            return response, b"" if response.has_redirect_location else _body(response, url)

    def _transport(self, proxy: str | None) -> httpx.BaseTransport:
        if proxy not in self._transports:
            # Connections are pooled by address, so a kept one would serve a host that its certificate does not name.
            limits = httpx.Limits(max_keepalive_connections=0)
            try:
                self._transports[proxy] = httpx.HTTPTransport(verify=_tls(), proxy=proxy, limits=limits)
            except (ValueError, ImportError, httpx.InvalidURL):
                raise SourceError(
                    "The proxy in the environment is not usable. Give an http:// one, or install socksio for socks5://."
                ) from None
        return self._transports[proxy]


@cache
def _tls() -> ssl.SSLContext:
    """Loading the certificates takes longer than a fetch that finds nothing new."""
    return httpx.create_ssl_context()


def _web_url(address: str, base: httpx.URL | None = None) -> httpx.URL:
    try:
        url = base.join(address) if base else httpx.URL(address.strip())
        if url.scheme in ("http", "https") and url.host and 0 < (url.port or 80) < 2**16:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    whose = f"{_place(base)} redirects to an address that" if base else "The address"
    raise SourceError(f"{whose} is not a valid http or https one.")


def _place(url: httpx.URL) -> str:
    """Without the query, which may hold a key."""
    return (url.netloc + url.raw_path.partition(b"?")[0]).decode().rstrip("/")


def _first_answer(transport: httpx.BaseTransport, request: httpx.Request, targets: list[httpx.URL]) -> httpx.Response:
    for target in targets[:-1]:
        request.url = target
        with suppress(httpx.ConnectError, httpx.ConnectTimeout):
            return transport.handle_request(request)
    request.url = targets[-1]
    return transport.handle_request(request)


@contextmanager
def _within(seconds: float, request: httpx.Request) -> Iterator[None]:
    """Cuts the connection at the deadline. Timeouts start anew with each byte, of the headers as of the body."""
    place, late = _place(request.url), threading.Event()
    sockets: list[socket.socket] = []

    def trace(event: str, info: dict[str, Any]) -> None:
        if event.endswith("connect_tcp.complete"):
            # A copy, since TLS takes the original over.
            sockets.append(info["return_value"].get_extra_info("socket").dup())
            if late.is_set():
                cut()

    def cut() -> None:
        late.set()
        for connection in sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    request.extensions["trace"] = trace
    timer = threading.Timer(seconds, cut)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        for connection in sockets:
            connection.close()
        if late.is_set():
            raise SourceError(f"{place} took more than {seconds:g} s to answer.") from None


def _body(response: httpx.Response, url: httpx.URL) -> bytes:
    body = bytearray()
    for chunk in cast(httpx.SyncByteStream, response.stream):
        body += chunk
        if len(body) > MAX_BYTES:
            break
    whole = True
    if 0 < len(body) <= MAX_BYTES and response.headers.get("content-encoding", "").lower() in ("gzip", "deflate"):
        unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
        body, whole = bytearray(unpacker.decompress(body, MAX_BYTES + 1)), unpacker.eof
    if len(body) > MAX_BYTES:
        raise SourceError(f"{_place(url)} is larger than {MAX_BYTES >> 20} MiB.")
    if not whole:
        raise SourceError(f"{_place(url)} could not be read: its answer is cut short.")
    return bytes(body)
