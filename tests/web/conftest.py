import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from relaykb.store.token import token_of
from relaykb.web.server import serving
from tests.web.support import LONG, client_of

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
    return lambda: client_of(relay.kb)


@pytest.fixture
def client(make_client):
    return make_client()


@pytest.fixture
def stranger(make_client):
    """Has no token."""
    del (client := make_client()).headers["Authorization"]
    return client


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

        def make(path="/review", signed_in=True, **options):
            tabs.append(tab := browser.new_context(base_url=url, **options).new_page())
            tab.on("pageerror", lambda error: faults.append(error))
            tab.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
            if signed_in:
                tab.request.get(f"/sign-in?token={token_of(relay.kb)}", max_redirects=0)
            tab.goto(path)
            return tab

        yield make
        for tab in tabs:
            tab.context.close()
    assert not faults
