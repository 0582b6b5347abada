import pytest
from playwright.sync_api import expect

from relaykb.agents.coordinator import ageing
from relaykb.views.hand_edits import knowledge_path
from tests.support import day
from tests.web.browsing import change, click, send, unfold

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("has_script", [True, False])
def test_one_change_is_approved_and_another_rejected(waiting, open_tab, has_script):
    tab = open_tab(java_script_enabled=has_script)
    expect(change(tab, "Marlin").locator("blockquote")).to_contain_text("A post from the lab.")
    expect(change(tab, "Marlin").locator("mark.figure")).to_have_text("9,400 tok/s")
    click(change(tab, "Marlin"), "Approve")
    expect(tab.get_by_role("status")).to_contain_text("Approved Marlin.")
    unfold(change(tab, "FoldKV"), "Reject")
    change(tab, "FoldKV").get_by_label("Reason").fill("no batch size")
    click(change(tab, "FoldKV"), "Reject")
    expect(tab.get_by_role("heading", name="Nothing waits for review")).to_be_visible()
    assert "9,400 tok/s" in waiting.file() and "FoldKV" not in waiting.file()


def test_an_edit_is_recorded_as_the_visitors(waiting, open_tab):
    tab = open_tab()
    click(tab, "ana")
    tab.get_by_label("Your name").fill("小林")
    send(tab, "Enter")
    unfold(marlin := change(tab, "Marlin"), "Edit")
    marlin.get_by_label("Wording of sentence 1").fill("The fastest so far: 9,400 tok/s on one H100.")
    click(marlin, "Save")
    expect(marlin.locator(".said")).to_contain_text("The fastest so far")
    with tab.expect_navigation():
        click(marlin, "Approve")
    tab.goto("/knowledge/general")
    tab.locator(".line", has_text="one H100").click()
    expect(tab.locator("#panel")).to_contain_text("edited by 小林")
    expect(tab.locator("#panel mark.figure")).to_have_text("9,400 tok/s")


def test_approving_all_is_undone_in_one_step(waiting, open_tab):
    tab = open_tab()
    click(tab, "Approve all")
    click(tab, "Undo")
    expect(tab.get_by_role("article")).to_have_count(2)
    assert "9,400" in waiting.file(1) and "9,400" not in waiting.file()


def test_a_flag_is_resolved_in_one_step(waiting, contradiction, open_tab):
    tab = open_tab("/flags")
    first, second = (side.bounding_box() for side in tab.locator(".sides section").all())
    assert first["y"] == second["y"]
    tab.get_by_label("Reason, for the file").fill("measured twice")
    tab.keyboard.press("Enter")
    click(tab.locator(".sides section", has_text="71 ms"), "Keep this side")
    expect(tab.get_by_role("status")).to_contain_text("Settled")
    assert "What stands: “FoldKV has a latency of 71 ms on A100”. Reason: measured twice" in waiting.file()


def test_a_stale_tab_overwrites_nothing_and_keeps_the_words_typed(waiting, open_tab):
    tab = open_tab()
    waiting.reject()
    unfold(marlin := change(tab, "Marlin"), "Edit")
    marlin.get_by_label("Wording").fill("Worth keeping.")
    click(marlin, "Save")
    expect(tab.get_by_role("alert")).to_contain_text("ana has rejected")
    expect(tab.get_by_label("Your words were not saved")).to_have_value("Worth keeping.")


def test_approve_all_in_a_stale_tab_approves_nothing(waiting, open_tab):
    stale, other = open_tab(), open_tab()
    unfold(change(other, "Marlin"), "Move")
    change(other, "Marlin").get_by_label("new section").fill("Kernels")
    send(other, "Enter")
    click(stale, "Approve all")
    expect(stale.get_by_role("alert")).to_contain_text("altered since you saw it")
    assert len(waiting.changes()) == 2


def test_a_note_full_of_html_stays_text(relay, open_tab):
    hostile = (
        "<script>document.title='x'</script><IMG SRC=/x ONERROR=alert(1)> [go](javascript:alert(1)) ![p](/p.png) "
        "</textarea></mark><iframe src=/review></iframe><svg onload=alert(1)>"
    )
    path = relay.drop(1, f"{hostile} Marlin has a latency of 38 ms {hostile}.")
    relay.shift(1)
    tab = open_tab()
    active = tab.locator("main :is(script, img, iframe, svg, [onerror], [href^='javascript' i])")
    expect(tab.locator("blockquote").first).to_contain_text("38 ms")
    expect(active).to_have_count(0)
    relay.approve()
    edited = relay.file().replace("## Consensus", f"{hostile}\n\n## Consensus")
    knowledge_path(relay.kb, "general").write_text(edited, encoding="utf-8")
    note = f"/notes/inbox/jay/{path.name}"
    for address in ("/knowledge/general", "/knowledge/general/history", note, "/search?q=ONERROR"):
        tab.goto(address)
        expect(tab.locator("main")).to_contain_text("<IMG SRC=/x")
        expect(active).to_have_count(0)


def test_a_review_needs_only_the_keyboard(waiting, open_tab):
    tab = open_tab()
    first, second = (change(tab, name) for name in tab.locator("article h2").all_inner_texts())
    tab.keyboard.press("?")
    expect(tab.locator("#help")).to_be_visible()
    tab.keyboard.press("Escape")
    tab.keyboard.press("j")
    expect(second).to_be_focused()
    tab.keyboard.press("r")
    tab.keyboard.type("a jerk made up")
    assert len(waiting.changes()) == 2
    send(tab, "Enter")
    expect(first).to_be_focused()
    send(tab, "u")
    expect(second).to_be_focused()
    tab.keyboard.press("k")
    tab.keyboard.press("m")
    tab.keyboard.press("End")
    send(tab, "Enter")
    expect(tab.get_by_role("status")).to_contain_text("Moved to")
    send(tab, "a")
    expect(second).to_be_focused()
    send(tab, "a")
    tab.keyboard.press("/")
    tab.keyboard.type("Marlin")
    send(tab, "Enter")
    tab.keyboard.press("j")
    send(tab, "Enter")
    tab.goto("/knowledge/general")
    tab.keyboard.press("j")
    tab.keyboard.press("Enter")
    expect(tab.locator("#panel")).to_contain_text("approved by ana")


def test_no_page_is_wider_than_a_phone(contradiction, open_tab):
    tab = open_tab(viewport={"width": 375, "height": 700})
    for address in ("/review", "/flags", "/relay", "/knowledge/general", "/knowledge/general/history", "/api"):
        tab.goto(address)
        assert tab.evaluate("document.documentElement.scrollWidth") <= 375, address


def test_an_archiving_shows_the_facts_that_leave_before_it_is_approved(waiting, open_tab, monkeypatch):
    monkeypatch.setattr(ageing, "READABLE", 0)
    monkeypatch.setattr(ageing, "PER_MOTION", 1)
    waiting.approve(at=day(1))
    waiting.check(20)
    archiving = open_tab().get_by_role("article").filter(has_text="9,400 tok/s")
    expect(archiving.locator("blockquote")).to_contain_text("Marlin reaches")
    with archiving.page.expect_navigation():
        click(archiving, "Approve")
    assert "9,400 tok/s" not in waiting.file() and "38 ms" in waiting.file()
