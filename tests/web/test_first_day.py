import re
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.sources.support import rss
from tests.web.browsing import submit
from tests.web.support import DESKTOP, LONG, PHONE, fits, follow

ITEM = (
    "<title>Tern cell reaches 410 Wh/kg</title><link>https://cells.example/tern</link>"
    "<description>The Tern battery has an energy density of 410 Wh/kg.</description>"
)


@pytest.fixture
def served(tmp_path):
    """The two commands that a newcomer runs. A schedule would start jobs of its own, by the time of day."""
    relaykb, root = [sys.executable, "-m", "relaykb"], tmp_path / "kb"
    subprocess.run([*relaykb, "init", root, "--bare"], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    serve = [*relaykb, "--kb", root, "serve", "--no-schedule", "--port", str(port)]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            yield root, next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            process.kill()


def comments_in(root):
    return re.findall("#.*", (root / "relaykb.toml").read_text(encoding="utf-8"))


@pytest.mark.browser
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_newcomer_sets_up_a_field_feeds_it_reviews_it_and_asks_it(served, site, browser, size):
    root, url = served
    comments, tab = comments_in(root), browser.new_page(base_url=url, viewport=size)
    tab.goto(url)

    follow(tab, "Add a topic")
    tab.get_by_label("Title").fill("Batteries")
    tab.get_by_label("What it is about").fill("battery cells and what they cost")
    tab.get_by_label("Keywords").first.fill("battery，电池")
    tab.get_by_label("Sections").fill("Cells: density\nPrices: price, 价格")
    tab.get_by_label("Shift at").fill("25:00")
    submit(tab, "Add a topic")
    expect(tab.get_by_role("alert")).to_contain_text("write a time")
    assert fits(tab)
    tab.get_by_label("Shift at").fill("9:30")
    submit(tab, "Add a topic")

    follow(tab, "Today")
    follow(tab, "Add a source")
    tab.get_by_label("Address of a feed").fill(site.serve(rss(ITEM)))
    tab.get_by_label("Fetch the article").uncheck()
    submit(tab, "Add and fetch")
    expect(tab.get_by_role("listitem")).to_contain_text("is at a private address", timeout=LONG)
    assert not site.requests and fits(tab)
    follow(tab, "Edit")
    tab.get_by_label("Allow a private address").check()
    submit(tab, "Save")
    submit(tab, "Fetch now")
    expect(tab.get_by_role("listitem")).to_contain_text("1 new", timeout=LONG)

    follow(tab, "Inbox")
    note = "\ufeffThe Plover battery has a price of $61 per kWh.\r\n".encode()
    tab.get_by_label("Files").last.set_input_files({"name": "笔记.md", "mimeType": "text/markdown", "buffer": note})
    submit(tab, "Add the files")
    expect(tab.get_by_text("awaits a shift")).to_have_count(2)
    assert fits(tab)
    submit(tab, "Run all shifts now")
    expect(tab.get_by_role("button", name="Run all shifts now")).to_be_enabled(timeout=LONG)
    expect(tab.locator(".working")).to_have_count(0, timeout=LONG)
    expect(tab.get_by_role("article")).to_have_count(2)
    assert fits(tab)

    follow(tab.get_by_role("article", name="Plover"), "Review this change")
    for name in ("Plover", "Tern"):
        submit(tab.get_by_role("article", name=name), "Approve")
    follow(tab, "Today")
    expect(tab.get_by_text("Four steps")).to_have_count(0)
    tab.get_by_label("Ask what the knowledge base knows").fill("What is the price of Plover?")
    submit(tab, "Ask")
    expect(tab.locator("main")).to_contain_text("$61")
    assert fits(tab)

    tab.close()
    assert "410 Wh/kg" in (root / "organized/knowledge/batteries.md").read_text(encoding="utf-8")
    assert comments_in(root) == comments
