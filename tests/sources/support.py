"""A site on loopback, a network that is not there, and invented feeds."""

import json
import threading
from contextlib import suppress
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from types import SimpleNamespace

import httpx
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from relaykb.schemas.settings import Source
from relaykb.schemas.sources import Validators
from relaykb.sources.harvest import harvest
from relaykb.sources.web import Web

PUBLIC = "93.184.216.34"


def may(day, hour=0, minute=0):
    return datetime(2026, 5, day, hour, minute, tzinfo=UTC)


class Site:
    """`pages` maps a path to a body, to (status, headers, body), or to a function of the request that gives either.

    A function may instead write to `request.wire`, and give nothing.
    """

    def __init__(self):
        self.pages, self.requests = {}, []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                url = httpx.URL(self.path)
                sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                request = SimpleNamespace(url=url, headers=self.headers, body=sent, wire=self.wfile)
                site.requests.append(request)
                page = site.pages.get(url.path, (404, {}, b""))
                with suppress(ConnectionError):
                    if (page := page(request) if callable(page) else page) is not None:
                        self._send(*(page if isinstance(page, tuple) else (200, {}, page)))

            do_POST = do_GET

            def _send(self, status, headers, body):
                body = json.dumps(body) if isinstance(body, dict | list) else body
                body = body.encode() if isinstance(body, str) else body
                self.send_response_only(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()

    def serve(self, page, path="/feed"):
        self.pages[path] = page
        return self.url + path

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class Network:
    """Every name is public unless `hosts` says otherwise, and time passes only in sleep."""

    def __init__(self, answer=lambda request: httpx.Response(200), hosts=None):
        self.requests, self.sleeps, self.now = [], [], 0.0

        def handle(request):
            self.requests.append(httpx.Request(request.method, request.url, headers=request.headers))
            self.extensions = request.extensions
            return answer(request)

        def resolve(host):
            return (hosts or {}).get(host, [PUBLIC])

        self.web = Web(httpx.MockTransport(handle), resolve, self._sleep, lambda: self.now)

    def _sleep(self, seconds):
        self.sleeps.append(seconds)
        self.now += seconds


def source(url, **options):
    return Source(url=url, agent="jay", allow_private=True, **options)


def items_at(web, url, since=None):
    return harvest(web, source(url), Validators(), since or may(1), may(31)).items


def rss(*items, encoding="utf-8", link="https://blog.example/"):
    entries = "".join(f"<item>{item}</item>" for item in items)
    return (
        f'<?xml version="1.0" encoding="{encoding}"?><rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/" '
        f'xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>Blog</title><link>{link}</link>'
        f"{entries}</channel></rss>"
    )


def atom(*entries, head=""):
    return (
        '<feed xmlns="http://www.w3.org/2005/Atom" xmlns:media="http://search.yahoo.com/mrss/" '
        f'xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/">{head}'
        f"{''.join(f'<entry>{entry}</entry>' for entry in entries)}</feed>"
    )


def arxiv_entry(day):
    return (
        f"<id>http://arxiv.org/abs/2605.{day:05}v2</id><title>Paper\n  {day}</title>"
        f"<published>2026-05-{day:02}T12:00:00Z</published><updated>2026-05-30T12:00:00Z</updated>"
        "<summary> It holds for k &lt;n and\n  n&gt; 4. </summary><author><name>Ana Reyes</name></author>"
    )


def arxiv_page(*entries, total=None):
    count = len(entries) if total is None else total
    head = f"<id>https://arxiv.org/api/q</id><opensearch:totalResults>{count}</opensearch:totalResults>"
    return atom(*entries, head=head)


ARXIV_ERROR = arxiv_page("<id>https://arxiv.org/api/errors#bad</id><title>Error</title><summary>bad id</summary>")


def pdf(*pages, password=None):
    """Each page is a list of lines."""
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    resources = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    for name in ("/F1", "/Font"):
        resources = DictionaryObject({NameObject(name): resources})
    for lines in pages:
        page, content = writer.add_blank_page(600, 800), DecodedStreamObject()
        content.set_data(f"BT /F1 10 Tf 12 TL 40 760 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET".encode())
        page[NameObject("/Resources")] = resources
        page.replace_contents(content)
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    writer.write(data := BytesIO())
    return data.getvalue()
