"""How the desk shows sentences, with their quotes, tables and commands."""

import re

import pytest
from playwright.sync_api import expect

from relaykb.web import links
from tests.samples import COMPARED, DOUBT, LARGE, LATENCY, ON_DISK, RELEASED, UNTRUE, old_base, propose_article
from tests.scripted import figure, says
from tests.support import day, problems
from tests.web.browsing import change, notice, submit, unfold
from tests.web.support import PHONE, client_of, fits, follow, text_of

CACHE = "--cache '*[disk](https://a.example)*'"


@pytest.fixture
def article(relay, model):
    """It revises two facts of the file with one sentence, and adds to a third."""
    relay.drop(1, "Loam takes 30 ms. Loam is slow. Loam has an index.")
    relay.shift(1, model.engine())
    relay.approve()
    revised = [(LATENCY, "revises", old, "It was measured again.") for old in ("takes 30 ms", "is slow")]
    return propose_article(relay, model.relates(*revised, (ON_DISK, "adds", "an index")), 2)


@pytest.mark.browser
def test_review_shows_each_sentence_once_beside_its_quotes_with_what_it_does(article, open_tab):
    tab = open_tab()
    latency, table, command = (tab.locator(".point", has_text=words) for words in (LATENCY, COMPARED, LARGE))
    expect(latency.locator("mark.figure:visible")).to_have_text(["12"])
    expect(latency.locator("blockquote:visible")).to_contain_text(["We tested on one A100.", "The latency is 12 ms"])
    expect(latency.locator(".bearing")).to_have_text(
        "Revises “Loam takes 30 ms.”, 2026-05-01; “Loam is slow.”, 2026-05-01. It was measured again."
    )
    expect(table.get_by_role("row").last.get_by_role("cell")).to_have_text(["Tarn", "700 tok/s", "9 GB"])
    expect(table.locator("mark.figure")).to_have_text(["900 tok/s", "4 GB", "700 tok/s", "9 GB"])
    expect(command.locator("pre")).to_contain_text(CACHE)
    seen = tab.get_by_role("article").inner_text()
    assert [seen.count(words) for words in (RELEASED, LATENCY, "serve large", "Adds to", DOUBT)] == [1] * 5
    unfold(tab, "How the file will read")
    expect(tab.locator(".diff .removed", has_text="Loam is slow.")).to_be_visible()
    tab.set_viewport_size(PHONE)
    assert fits(tab)


@pytest.mark.browser
def test_a_reviewer_rewords_one_sentence_and_drops_another_and_is_stopped_at_a_wrong_figure(relay, article, open_tab):
    tab = open_tab()
    unfold(loam := change(tab, "Loam"), "Edit")
    loam.get_by_label("Wording of sentence 3").fill("Loam takes 21 ms.")
    submit(loam, "Save")
    expect(tab.get_by_role("alert")).to_contain_text("do not have 21 ms")
    expect(tab.get_by_label("Your words were not saved")).to_have_value(re.compile("Loam takes 21 ms."))
    tab.goto("/review")
    expect(loam.get_by_label("Wording of sentence 3")).to_have_value("Loam takes 21 ms.")
    loam.get_by_label("Wording of sentence 3").fill("Loam takes 12 ms.")
    loam.get_by_label("Keep sentence 1").uncheck()
    submit(loam, "Save and approve")
    expect(notice(tab)).to_contain_text("Approved Loam.")
    assert re.search(r"Loam takes 12 ms.\S+ \*— ana\* \*\(until 2026-05-02: Loam takes 30 ms", relay.file())
    assert (RELEASED in relay.file(), ON_DISK in relay.file(), problems(relay.kb.root)) == (False, True, [])


@pytest.mark.browser
def test_each_sentence_and_row_of_a_file_has_its_own_evidence_and_a_command_stays_text(relay, article, open_tab):
    relay.approve()
    tab = open_tab("/knowledge/general")
    expect(tab.locator(".prose pre")).to_contain_text([CACHE, CACHE])
    quotes = tab.locator("#panel mark.quote")
    tab.locator("li.line", has_text=RELEASED).click(position={"x": 9, "y": 9})
    expect(quotes).to_have_text(["Loam 2 was released today."])
    tab.locator("li li", has_text=ON_DISK).click()
    expect(quotes).to_have_text(["It keeps its index on disk."])
    tab.get_by_role("cell", name="700 tok/s").click()
    expect(quotes.first).to_have_text("We tested on one A100.")
    follow(tab.locator(".footnotes li", has_text="The latency is"), "jay")
    expect(tab.locator("#quote")).to_contain_text("The latency is")
    tab.goto("/knowledge/general/history")
    expect(tab.locator(".diff .code", has_text="--cache")).to_contain_text([CACHE, CACHE])
    expect(tab.locator(".diff .nested", has_text=ON_DISK)).to_have_text(f"+{ON_DISK}")


def test_today_gives_the_first_sentences_and_what_is_revised(article, client):
    said = text_of(client.get("/"))
    assert f"{RELEASED} {ON_DISK} {LATENCY} Revises “Loam takes 30 ms.”" in said and "has 3 more points" in said


def test_a_story_lists_its_claims_the_models_doubts_and_what_was_refused_in_either_language(article, client):
    address = links.to_story(article.increment.story)
    said = text_of(client.get(address))
    assert all(words in said.partition("6 claims")[2] for words in (LATENCY, "Tarn 700 tok/s 9 GB", CACHE))
    assert f"The model's doubts {DOUBT}" in said and f"{UNTRUE} Reason: its passages do not have $99" in said
    client.post("/preferences", data={"language": "zh"})
    assert f"{UNTRUE} 理由：所引段落中没有 $99" in text_of(client.get(address))


def test_an_entity_plots_its_own_figures_and_a_rival_has_those_of_an_approved_comparison(relay, model, client):
    for on, (loam, tarn) in enumerate([("30 ms", "50 ms"), ("12 ms", "45 ms")], 1):
        relay.drop(on, text := f"Loam takes {loam}, against {tarn} for Tarn.")
        model.reads(says(text, "Loam", figures=[figure(loam, "Loam", "latency"), figure(tarn, "Tarn", "latency")]))
        relay.shift(on, model.engine())
        relay.approve()
    for name, plotted in (("Loam", ["30 ms", "12 ms"]), ("Tarn", ["50 ms", "45 ms"])):
        assert re.findall(r"<title>[\d-]+: latency (.*?) · approved", client.get(links.to_entity(name)).text) == plotted
    assert "Tarn: latency 45 ms" in text_of(client.get(links.to_entity("Loam")))


def test_a_flag_gives_each_sides_sentence_and_the_models_reason(relay, model, client):
    relay.drop(1, "Quarry runs offline. Quarry needs a network.")
    relay.shift(1, model.relates(("needs a", "contradicts", "runs offline", "One source says both.")).engine())
    page = client.get("/flags")
    assert re.findall(r'class="sentence">(.*?) <', page.text) == ["Quarry runs offline.", "Quarry needs a network."]
    assert "Reason: One source says both." in text_of(page)
    assert "Contradicts sentence 1. One source says both." in text_of(client.get("/review"))


def test_what_a_model_writes_stays_text_on_every_page(relay, model, client):
    # Without its end, a tag is no markup that reading would take out.
    tag = "<script src=x "
    relay.drop(1, f"Loam is out. Loam is not out.\n\n| A | B |\n|---|---|\n| Loam | yes |\n\n```\n{tag}>\n```")
    rows = [{"cite": ["Loam | yes"], "cells": ["Loam", f"{tag}cell"]}]
    model.reads(
        says(f"Loam {tag}is out.", "Loam", cite="is out", code="script"),
        says("Loam is not out."),
        says(f"Loam {tag}costs $99.", "Loam", cite="is out"),
        tables=[{"cite": ["is out"], "text": "Loam compared.", "about": "Loam", "columns": [tag, "B"], "rows": rows}],
        doubts=[f"A {tag}doubt."],
        headline=f"Loam {tag}headline",
    )
    relay.shift(1, model.relates(("is not out", "contradicts", "is out", f"A {tag}reason.")).engine())
    pages = [client.get(address) for address in ("/", "/review", "/flags", "/stories/1", "/entity?name=Loam")]
    relay.approve()
    pages += [
        client.get(address) for address in ("/review/decided", "/knowledge/general", "/knowledge/general/history")
    ]
    assert [str(page.url) for page in pages if tag in page.text or "&lt;script" not in page.text] == []


def test_an_old_change_is_shown_as_a_diff_and_edited_by_its_summary_metric_and_conditions(tmp_path):
    old = old_base(tmp_path / "old")
    client = client_of(old.kb, day(6))
    page, waiting = client.get("/review").text, old.changes()[1]
    [claim] = waiting.increment.claims
    assert all(
        part in page for part in ('name="summary"', f'name="metric-{claim.id}"', '"figure">95 ms', "In the file")
    )
    assert 'class="said' not in page
    for address in ("/", "/flags", links.to_story(waiting.increment.story), "/entity?name=Loam"):
        assert "95 ms" in text_of(client.get(address)), address
    sent = {"change": waiting.id, "revision": waiting.revision, "fact": claim.id, "keep": claim.id}
    client.post("/review/edit", data=sent | {"summary": "A retest.", f"conditions-{claim.id}": "cold"})
    edited = old.changes()[1].increment
    assert (edited.prose.text, edited.claims[0].conditions) == ("A retest.", "cold")
