"""Nothing that a reviewer types into a change is lost, and it stays theirs."""

import pytest
from playwright.sync_api import expect

from tests.scripted import says
from tests.support import problems
from tests.web.browsing import act_as, change, click, notice, submit, unfold

pytestmark = pytest.mark.browser


def correct(sheet, button="Save", **fields):
    unfold(sheet, "Edit")
    for label, words in fields.items():
        sheet.get_by_label(label).fill(words)
    if button:
        submit(sheet, button)


def test_a_wording_outlasts_a_new_subject_and_each_reviewer_keeps_their_credit(waiting, open_tab):
    tab = open_tab()
    correct(change(tab, "Marlin"), Wording="The fastest so far.")
    act_as(tab, "bo")
    correct(change(tab, "Marlin"), Subject="Tarn")
    act_as(tab, "cy")
    unfold(tarn := change(tab, "Tarn"), "Move")
    tarn.get_by_label("new section").fill("Kernels")
    submit(tarn, "Add and move")
    expect(tarn.locator(".edited")).to_have_text(["edited by ana, bo", "moved by cy"])
    submit(tarn, "Approve")
    assert "### Tarn\n\n- 2026-05-01 · The fastest so far.[^1] *— ana*" in waiting.file()
    assert "approved by cy: Tarn (edited by ana, bo) (moved by cy)" in waiting.file()


def test_a_models_sentence_is_shown_and_outlasts_corrections_as_the_models(relay, model, open_tab):
    relay.drop(1, "Quarry 推理引擎在替换掉 Basalt 之后，延迟降到了 45 毫秒。")
    written = "Quarry's latency fell to 45 ms."
    run = relay.shift(1, model.reads(says(written, "Quarry", cite="45 毫秒")).engine())
    tab = open_tab(f"/briefs/{run.brief_path.rpartition('/')[2].removesuffix('.md')}")
    expect(tab.locator(".prose")).to_contain_text(written)
    tab.get_by_role("link", name="#1").click()
    expect(change(tab, "Quarry").locator(".said")).to_contain_text(written)
    correct(change(tab, "Quarry"), Subject="Sedge")
    expect(notice(tab)).to_contain_text("Its sentences still name Quarry.")
    expect(change(tab, "Sedge").get_by_label("Wording")).to_have_value(written)
    correct(change(tab, "Sedge"), "Save and approve", Subject="Quarry")
    assert f"### Quarry\n\n- 2026-05-01 · {written}[^1]\n" in relay.file()
    assert problems(relay.kb.root) == []


def test_approving_files_the_correction_in_the_form_even_without_scripts(waiting, open_tab):
    tab = open_tab(java_script_enabled=False)
    correct(change(tab, "Marlin"), "Approve", Wording="It does 9,400 tok/s.")
    submit(change(tab, "FoldKV"), "Approve")
    assert "· It does 9,400 tok/s.[^1] *— ana*" in waiting.file()
    assert waiting.file().count("edited by ana") == 1


def test_an_unsent_correction_outlasts_other_actions_and_holds_back_approving_all(waiting, open_tab):
    tab = open_tab()
    correct(marlin := change(tab, "Marlin"), None, Wording="Not sent yet.")
    click(tab, "Approve all")
    expect(marlin.get_by_label("Wording")).to_be_focused()
    submit(change(tab, "FoldKV"), "Approve")
    assert waiting.subjects() == ["Marlin"]
    expect(marlin.get_by_label("Wording")).to_have_value("Not sent yet.")
    expect(marlin.get_by_role("button", name="Save and approve")).to_be_visible()
    click(marlin, "Discard")
    submit(marlin, "Approve")
    assert "Not sent" not in waiting.file() and "9,400" in waiting.file()


def test_a_flag_goes_and_returns_with_a_subject_and_is_not_approved_unseen(waiting, contradiction, open_tab):
    tab = open_tab()
    correct(change(tab, "FoldKV"), Subject="Tarn")
    expect(tab.locator("article .alert")).to_have_count(0)
    correct(change(tab, "Tarn"), "Save and approve", Subject="FoldKV")
    expect(notice(tab)).to_contain_text("Saved, but not approved")
    expect(tab.locator("article .tag")).to_have_text("Contradicts")
    tab.get_by_role("link", name="Contradiction").click()
    expect(tab.locator(f"#flag-{contradiction.id}")).to_be_focused()


def test_a_change_moves_to_another_topic_by_choice_or_by_its_name(relay, open_tab):
    relay.drop(1, "Marlin has a latency of 38 ms.")
    relay.drop(1, "FoldKV has a price of $3.", "other")
    relay.shift(1)
    relay.append('[topics.rag]\ntitle = "Retrieval"\nagent = "tom"\nat = "08:50"\nsections = { Indexes = [] }')
    tab, stale = open_tab(), open_tab()
    unfold(marlin := change(tab, "Marlin"), "Move")
    submit(marlin.locator("form", has_text="To the topic"), "Move")
    expect(notice(tab)).to_contain_text("Moved to the topic Retrieval, section Indexes.")
    unfold(foldkv := change(tab, "FoldKV"), "Move")
    foldkv.get_by_label("new section").fill("RAG")
    submit(foldkv, "Add and move")
    submit(stale, "Approve all")
    expect(stale.get_by_role("alert")).to_contain_text("moved to another topic")
    submit(tab, "Approve all")
    assert all(words in relay.file(topic="rag") for words in ("## 1. Indexes", "38 ms", "\\$3"))
    assert "No version yet" in relay.file() and {story.topic for story in relay.stories()} == {"rag"}


@pytest.mark.parametrize("news", ["Loam now has a price of $8.", "The price of Loam is $10."])
def test_moving_a_change_that_revises_or_backs_a_fact_moves_its_entry(relay, open_tab, news):
    relay.drop(1, "Loam has a price of $10.", url="https://a.example/")
    relay.shift(1)
    relay.approve()
    relay.drop(2, news, url="https://b.example/")
    relay.shift(2)
    assert relay.changes()[0].op in ("revises", "corroborates")
    correct(loam := change(open_tab(), "Loam"), Wording="Cheap enough.")
    unfold(loam, "Move")
    loam.get_by_label("new section").fill("Prices")
    submit(loam, "Add and move")
    submit(loam, "Approve")
    before, _, section = relay.file().partition(". Prices\n")
    assert "### Loam" not in before and section.startswith("\n### Loam\n") and "Cheap enough." in section
    assert "Loam has a price of \\$10" in section.partition("## Consensus")[0]
    assert problems(relay.kb.root) == []
