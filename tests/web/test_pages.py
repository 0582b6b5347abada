import re
from html import unescape
from string import Formatter
from typing import get_args

import pytest

from relaykb.schemas.flags import Kind
from relaykb.schemas.knowledge import EditionKind, MotionKind, Relation
from relaykb.web import markdown
from relaykb.web.visit import PHRASES


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_link_leads_to_a_page(waiting, contradiction, client, language):
    waiting.drop(3, "[Lantern: Fast Retrieval](https://arxiv.org/abs/2605.01234) has 600M parameters.", "paper")
    waiting.shift(3)
    waiting.check(3)
    client.post("/preferences", data={"language": language})
    seen, left = set(), {"/review", "/search?q=FoldKV"}
    while left:
        seen.add(address := left.pop())
        page = client.get(address)
        assert page.status_code == 200 and f'<html lang="{language}' in page.text, address
        found = re.findall(r'<a [^>]*href="(/[^"#]*)', page.text)
        left |= {unescape(link) for link in found if "until=" not in link and not re.search("openapi|csv", link)} - seen
    for start in ("/notes/", "/briefs/", "/coordination/", "/cards/1", "/queue", "/entity", "/knowledge/general/l"):
        assert any(address.startswith(start) for address in seen), start


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/knowledge/nothing", 404),
        ("/knowledge/general?version=7", 404),
        ("/knowledge/general/history?old=7", 404),
        ("/knowledge/general/lines?version=0&first=900&last=900", 404),
        ("/knowledge/general?version=x", 422),
        (f"/cards/{10**30}", 422),
        ("/relay?until=0001-01-01", 422),
        ("/entity?name=nobody", 404),
    ],
)
def test_a_wrong_address_gets_a_page_that_says_so(client, address, status):
    page = client.get(address)
    assert page.status_code == status and "Back to the desk" in page.text


def test_a_quote_is_marked_in_its_note_without_the_neighbouring_items(relay, client):
    relay.drop(1, "## Other\n\nElsewhere.\n\n## Lab\n\nA **post**. Marlin has a latency of 38 ms. So it says.\n\n## Z")
    relay.shift(1)
    quotes = re.findall(r"<blockquote>(.*?)</blockquote>", client.get("/review").text, re.DOTALL)
    said = [re.sub("<.*?>", "", quote).strip() for quote in quotes]
    assert said[-2:] == ["A post.", "Marlin has a latency of 38 ms. So it says."]
    assert '<mark class="figure">38 ms</mark>' in quotes[-1]


def test_a_change_comes_after_the_waiting_one_that_its_diff_builds_on(relay, client):
    relay.drop(1, "Marlin has a latency of 38 ms.", url="https://a.example/1")
    relay.shift(1)
    relay.drop(2, "Marlin now has 7B parameters.", url="https://b.example/2")
    relay.drop(2, "Marlin has 7B parameters.", agent="tom", url="https://c.example/3")
    relay.shift(2)
    first, second = relay.changes()
    assert second.increment.score > first.increment.score
    assert re.findall(r'id="change-(\d+)"', client.get("/review").text) == [str(first.id), str(second.id)]


def test_a_dispute_without_a_flag_is_settled_by_its_label(waiting, contradiction, client):
    client.post("/flags/resolve", data={"flag": contradiction.id, "kind": "dispute"})
    assert "general/D1" in client.get("/flags").text
    client.post("/flags/resolve", data={"flag": "general/D1", "kind": "keep_both", "when": ["warm", "cold"]})
    assert "71 ms on A100” (cold)" in waiting.file()


def test_a_revert_from_an_old_page_is_refused(waiting, client):
    for change in waiting.changes():
        waiting.approve(changes=[change.id])
    assert client.post("/knowledge/general/revert", data={"to": 1, "latest": 1}).status_code == 409
    assert "Version 3 restores version 1" in client.post("/knowledge/general/revert", data={"to": 1, "latest": 2}).text


def test_markdown_keeps_only_links_to_the_web_and_to_the_desk():
    targets = ["javascript:alert(1)", "//evil.example", "mailto:a@b.example", "../../relaykb.toml", "rag.md"]
    text = " ".join(f"[a]({target})" for target in targets) + " ![b](https://x.example/b.png) <img src=x>"
    html = markdown.render(text, markdown.KNOWLEDGE).html
    assert re.findall(r'href="(.*?)"', html) == ["/knowledge/rag", "https://x.example/b.png"] and "<img" not in html


def test_every_phrase_takes_the_same_values_in_both_languages():
    for name, forms in PHRASES.items():
        english, chinese = ({field for _, field, _, _ in Formatter().parse(form) if field} for form in forms)
        assert english == chinese, name


def test_every_kind_has_a_name():
    kinds = {"kind": get_args(Kind), "op": get_args(Relation) + get_args(MotionKind), "made_by": get_args(EditionKind)}
    assert {f"{prefix}_{name}" for prefix, names in kinds.items() for name in names} <= PHRASES.keys()
