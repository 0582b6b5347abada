import os
import shutil

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect, sync_playwright

from relaykb.web.app import create_app
from relaykb.web.server import serving
from tests.support import day
from tests.web.support import LONG

expect.set_options(timeout=LONG)

_CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
"""The lightest first."""
_OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("RELAYKB_TOKEN", raising=False)


@pytest.fixture
def waiting(relay):
    """Two changes wait."""
    relay.drop(1, "A post from the lab. Marlin reaches a throughput of 9,400 tok/s on H100.", "marlin")
    relay.drop(1, "FoldKV has a latency of 38 ms on A100.", "foldkv", url="https://foldkv.example/paper")
    relay.shift(1)
    return relay


@pytest.fixture
def contradiction(waiting):
    waiting.approve()
    waiting.drop(2, "FoldKV has a latency of 71 ms on A100.", "retest", url="https://reviews.example/foldkv")
    waiting.shift(2)
    return waiting.check(2, "contradiction")[0]


@pytest.fixture
def make_client(relay):
    def make(token=None):
        return TestClient(create_app(relay.kb.root, "ana", token, lambda: day(4, 12)), "http://127.0.0.1:8737")

    return make


@pytest.fixture
def client(make_client):
    return make_client()


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright runs, no other test can start an event loop."""
    if not (found := next(filter(None, map(shutil.which, _CHROMIUMS)), None)):
        (pytest.fail if os.environ.get("RELAYKB_REQUIRE_BROWSER") else pytest.skip)("There is no Chromium on PATH.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=found, args=_OFFLINE) as launched:
        yield launched


@pytest.fixture
def open_tab(browser, relay):
    """Each tab is another visitor. An error in a script, or a breach of the content policy, fails the test."""
    tabs, faults = [], []
    with serving(relay.kb.root, port=0, who="ana") as url:

        def make(path="/review", **options):
            tabs.append(tab := browser.new_page(base_url=url, **options))
            tab.on("pageerror", lambda error: faults.append(error))
            tab.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
            tab.goto(path)
            return tab

        yield make
        for tab in tabs:
            tab.close()
    assert not faults
