import pytest
from playwright.sync_api import expect

from relaykb.store.base import KnowledgeBase
from relaykb.web.plot import plots
from tests.scripted import figure, says
from tests.support import claim
from tests.web.browsing import submit, unfold
from tests.web.support import LONG, PHONE, fits, follow, text_of


@pytest.fixture
def retold(waiting):
    """Marlin's story is told twice, and has a second turn."""
    waiting.approve()
    waiting.drop(2, "FoldKV now costs $3 per hour.", "price", "tom", "https://foldkv.example/paper")
    waiting.shift(2)
    return waiting


@pytest.mark.browser
def test_today_leads_to_a_change_and_to_a_story_that_is_split_merged_and_promoted(retold, open_tab):
    tab = open_tab("/")
    expect(tab.get_by_role("heading", level=1)).to_have_text("2026-05-02")
    follow(tab, "Review this change")
    expect(tab.locator("article.current")).to_contain_text("$3")
    tab.goto("/")
    follow(tab, "Earlier")
    expect(tab.get_by_role("link", name="Approved")).to_have_count(2)
    follow(tab.get_by_role("article", name="FoldKV").get_by_role("heading"), "FoldKV")
    story, tellings = tab.url, tab.locator(".tellings section")
    expect(tellings).to_contain_text(["38 ms on A100", "$3 per hour"])
    assert len({telling.bounding_box()["y"] for telling in tellings.all()}) == 1
    expect(tab.locator(".timeline > li")).to_contain_text(["Approved", "Review this change"])

    tellings.last.get_by_label("Another story").check()
    submit(tab, "Split off those ticked")
    expect(tellings).to_contain_text(["$3 per hour"])
    tab.set_viewport_size(PHONE)
    tab.goto(story)
    unfold(tab, "Merge")
    tab.get_by_label("The story that joins").select_option(index=1)
    submit(tab, "Merge")
    expect(tellings).to_have_count(2)
    assert fits(tab)

    retold.reject()
    unfold(tab, "Promote")
    submit(tab, "Promote")
    submit(tab, "Run now")
    expect(tab.get_by_role("link", name="Review this change")).to_be_visible(timeout=LONG)
    assert retold.subjects() == ["FoldKV"]


@pytest.mark.browser
def test_an_entity_is_merged_charted_across_units_split_and_muted(relay, model, open_tab):
    prices = [("Orin", "4 美元", "$4"), ("Orin", "$3", "$3"), ("Kestrel", "$2", "$2")]
    model.reads(*(says(f"{n} costs {ours}.", n, cite=at, figures=[figure(at, n, "price")]) for n, at, ours in prices))
    for on, said in enumerate(["Orin 的价格是 4 美元。", "Orin has a price of $3.", "Kestrel has a price of $2."], 1):
        relay.drop(on, said, url=f"https://news.example/{on}")
        relay.shift(on, model.engine())
    tab = open_tab("/entities", viewport=PHONE)
    follow(tab, "Orin")
    unfold(tab, "Merge")
    tab.get_by_label("Another name of Orin").fill("Kestrel")
    submit(tab, "Merge")
    tab.goto("/entity?name=kestrel")
    expect(tab.get_by_role("heading", level=1)).to_have_text("Orin")
    expect(tab.locator(".plots circle")).to_have_count(3)
    expect(tab.locator(".timeline > li > time")).to_have_text(["2026-05-03", "2026-05-02", "2026-05-01"])
    assert fits(tab)
    unfold(tab, "Split")
    submit(tab, "Split")
    submit(tab, "Mute Kestrel")
    assert KnowledgeBase(relay.kb.root).settings.muted.entities == ["Kestrel"]
    follow(tab.locator(".timeline"), "Kestrel")
    unfold(tab, "Mute")
    submit(tab, "Mute news.example")
    follow(tab, "Entities")
    submit(tab, "Unmute Kestrel")
    assert KnowledgeBase(relay.kb.root).settings.muted.model_dump() == {"entities": [], "sources": ["news.example"]}


@pytest.mark.parametrize(
    ("address", "sent", "status", "said"),
    [
        ("/stories/1/merge", {"other": 1}, 400, "one story already"),
        ("/stories/1/merge", {"other": 99}, 404, "no story 99"),
        ("/stories/1/split", {}, 400, "Tick the tellings"),
        ("/stories/1/split", {"item": 1}, 400, "must stay"),
        ("/stories/1/promote", {"topic": "general"}, 400, "has been proposed"),
        ("/stories/1/promote", {"topic": "none"}, 404, "no topic"),
        ("/entity/merge", {"name": "Marlin", "other": "?"}, 400, "needs a letter"),
    ],
)
def test_a_correction_that_cannot_be_made_says_why(waiting, client, address, sent, status, said):
    page = client.post(address, data=sent)
    assert page.status_code == status and said in text_of(page)


def test_a_chart_does_not_join_the_sides_of_a_dispute(contradiction, client):
    page = client.get("/subject?name=FoldKV").text
    assert page.count('r="4.5" class="disputed"') == 2 and "<polyline" not in page


def series(*said):
    """Each of one metric, with the conditions that follow " on "."""
    found = (claim(f"Marlin has {words}.", f"{on}.md", on).by_figure()[0] for on, words in enumerate(said, 1))
    named = ({"metric": "its own", "conditions": words.partition(" on ")[2]} for words in said)
    return [figure.model_copy(update=names) for figure, names in zip(found, named, strict=True)]


@pytest.mark.parametrize(
    ("said", "unit"),
    [
        (["a price of 4 美元", "a price of $2", "a price of $1"], "$"),
        (["a latency of 2 s", "a latency of 1,000 ms", "a latency of 500 ms"], "ms"),
        (["a memory of 4 GB", "a memory of 2,000 MB", "a memory of 1 GB"], "GB"),
    ],
)
def test_a_plot_puts_every_spelling_of_a_unit_on_one_scale(said, unit):
    [plot] = plots(series(*said))
    first, second, third = (plot.ticks[0][0] - point.y for point in plot.points)
    assert (plot.unit, first, second) == (unit, pytest.approx(4 * third, 0.01), pytest.approx(2 * third, 0.01))


def test_a_plot_keeps_two_currencies_apart():
    assert plots(series("a price of $2", "a price of €3")) == []


def test_a_plot_joins_only_figures_that_follow_each_other_under_the_same_conditions():
    [plot] = plots(prices := series("a price of $2 on A100", "a price of $9 on H100", "a price of $4 on A100"))
    assert [[point.claim for point in line] for line in plot.lines] == [[prices[0], prices[2]]]
    assert plots(prices, {prices[2].id})[0].lines == []


def test_a_story_is_unmuted_under_the_name_of_a_merge_and_an_unused_name_is_removed(relay, client):
    relay.drop(1, "Kestrel has a price of $2.")
    relay.shift(1)
    client.post("/mute", data={"kind": "entities", "name": "Kestrel", "is_muted": True})
    client.post("/entity/merge", data={"name": "Orin", "other": "Kestrel"})
    assert "Unmute Orin" in text_of(client.get("/stories/1"))
    client.post("/mute", data={"kind": "entities", "name": "Orin", "is_muted": False})
    assert KnowledgeBase(relay.kb.root).settings.muted.entities == []
    client.post("/entity/merge", data={"name": "Orin", "other": "Orion"})
    assert "Removed the name Orion." in client.post("/entity/split", data={"name": "Orin", "alias": "Orion"}).text
    assert "Orion" not in text_of(client.get("/entities"))
