"""What the tests of the desk's pages share."""

import re
import time
from html import unescape

from fastapi.testclient import TestClient

from relaykb.store.token import token_of
from relaykb.web.app import create_app
from tests.support import day

PHONE, DESKTOP = {"width": 375, "height": 700}, {"width": 1280, "height": 800}
LONG = 60_000
"""Milliseconds for a job to end, on a busy machine."""


def client_of(kb, now=None):
    """Sends the token with each request."""
    app = create_app(kb.root, "ana", lambda: now or day(4, 12))
    return TestClient(app, "http://127.0.0.1:8737", headers={"Authorization": f"Bearer {token_of(kb)}"})


def follow(place, name):
    with getattr(place, "page", place).expect_navigation():
        place.get_by_role("link", name=name).first.click()


def fits(tab):
    return tab.evaluate("document.documentElement.scrollWidth") <= tab.viewport_size["width"]


def text_of(page):
    main = page.text.partition("<main")[2].partition(">")[2]
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", main)).split())


def await_errands(client):
    deadline = time.monotonic() + LONG / 1000
    while 'data-running=""' not in client.get("/relay/live").text:
        assert time.monotonic() < deadline
        time.sleep(0.03)


def run_now(client, topic="general"):
    assert client.post("/relay/run", data={"topic": topic}, follow_redirects=False).status_code == 303
    await_errands(client)
