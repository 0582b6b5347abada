"""The desk at work on the answers of a real server. tests/recorded/conftest.py says how they are recorded."""

import json
import re
import threading
from html import unescape

import pytest
import yaml
from playwright.sync_api import expect

from relaykb.engines.base import Progress
from relaykb.operations.activity import engine_for
from relaykb.operations.jobs import Worker
from relaykb.sources.web import Web
from tests.recorded.support import SERVER, cassette, is_same_request, path_of
from tests.sources.support import arxiv_page
from tests.support import day
from tests.web.browsing import submit
from tests.web.support import LONG, follow, run_now, text_of

NOTE = "After it had replaced Basalt, Quarry reached a latency of 45 ms."
TITLE = "QuarryBench: Can Agents Repair Builds?"
ABSTRACT = "We present QuarryBench, a test set of 400 repair tasks for coding agents, and find that most fail them."
PAPER = f"""<html><article class="ltx_document"><h1>{TITLE}</h1>
<h2>1 Introduction</h2><p>{ABSTRACT} We show that longer logs make repairs less likely to succeed.</p>
<h2>2 Results</h2><p>The best agent achieves an accuracy of 31% on our 400 tasks.</p>
<h2>3 Limitations</h2><p>All tasks come from Python projects, so other languages were left untried.</p>
</article></html>"""


@pytest.fixture
def use_server(relay, monkeypatch):
    def use(url):
        monkeypatch.delenv("RELAYKB_ENGINE")
        engine = f'kind = "external"\nbase_url = "{url}"\nmodel = "granite"\nprofile = "small"\nconcurrency = 1'
        relay.configure('kind = "auto"', engine)

    return use


@pytest.fixture
def answer(server, use_server):
    """The base's server gives a cassette's answers. A test may put its own `reply` around them."""
    use_server(server.url)
    server.pages["/v1/models"] = {"data": [{"id": "granite"}]}
    recorded = yaml.safe_load(path_of("granite-shift").read_text(encoding="utf-8"))["interactions"]

    def reply(request):
        [response] = [one["response"] for one in recorded if is_same_request(one["request"]["body"], request)]
        return 200, json.loads(response["body"]["string"])

    return reply


@pytest.mark.browser
def test_a_shift_shows_its_progress_and_then_the_models_prose(relay, server, answer, open_tab):
    relay.drop(1, NOTE)
    may_answer = threading.Event()
    server.reply = lambda request: may_answer.wait(LONG / 1000) and answer(request)
    tab = open_tab("/")
    submit(tab, "中文")
    submit(tab, "立即运行轮值")
    step = tab.locator(".working label")
    expect(step).to_contain_text("0 / 1", timeout=LONG)
    assert not step.inner_text().isascii()
    may_answer.set()
    expect(tab.get_by_role("article")).to_have_count(1, timeout=LONG)
    [change] = relay.changes()
    expect(tab.get_by_role("article")).to_contain_text(change.action.claims[0].text)
    follow(tab, "轮值")
    expect(tab.locator(".figures")).to_contain_text(f"{len(server.requests)} 次请求")


def test_an_engine_that_dies_in_a_shift_is_named_and_the_next_shift_loses_nothing(relay, server, answer, make_client):
    relay.drop(1, NOTE)
    client, gone = make_client(), (503, {"error": {"message": "out of memory"}})
    server.reply = lambda request: answer(request) if len(server.requests) < 2 else gone
    run_now(client)
    for address in ("/", "/relay", "/flags"):
        assert "out of memory" in text_of(client.get(address)), address
    server.reply = answer
    run_now(client)
    [change] = relay.changes()
    assert change.action.claims[0].text and "out of memory" not in text_of(client.get("/"))
    assert "failed_shift" not in client.get("/api/flags").text


def test_a_card_is_filled_and_its_paper_read_and_each_quote_leads_into_the_paper(relay, site, use_server, make_client):
    entry = f"<id>http://arxiv.org/abs/2605.01234v1</id><title>{TITLE}</title><summary>{ABSTRACT}</summary>"
    site.serve(arxiv_page(entry), "/api/query")
    site.serve(PAPER, "/html/2605.01234")
    relay.append(f'[cards]\nbackfill = ["arxiv"]\nreader = "flyp"\nmirrors = {{ arxiv = "{site.url}" }}')
    use_server(SERVER)
    relay.drop(1, "Worth a look: arXiv:2605.01234")
    worker = Worker(relay.kb, lambda kb: engine_for(kb, Progress()), Web)
    for job, name in [("cards", "granite-card"), ("read", "granite-critical-read")]:
        with cassette(name):
            list(worker.do(job, day(2)))
    client = make_client()
    page = client.get("/cards/1")
    said = text_of(page)
    assert "benchmark" in said and "Described by granite" in said and "Quotes chosen by granite" in said
    assert "31%" in said.partition("Its evidence")[2].rpartition("Its stated limits")[0]
    quotes = re.findall(r'href="(/notes/inbox/flyp/[^"]*)"', page.text)
    marked = [re.search('<mark id="quote">(.*?)</mark>', client.get(unescape(link)).text)[1] for link in quotes]
    assert marked and all(quote in PAPER for quote in marked)
    client.post("/preferences", data={"language": "zh"})
    assert not re.search(r'href="/cards/1"[^>]*>(.*?)</a>', client.get("/cards").text)[1].isascii()
