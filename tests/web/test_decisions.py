"""A decision stays made, with its reason and its maker, until someone undoes it."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from relaykb.views.hand_edits import knowledge_path
from tests.support import problems
from tests.web.browsing import act_as, change, click, notice, send, submit, unfold

pytestmark = pytest.mark.browser
RETEST = "“FoldKV has a latency of 71 ms on A100.”"


def give_reason(sheet, button, reason):
    unfold(sheet, button)
    sheet.locator("details[open]").get_by_label("Reason").fill(reason)
    submit(sheet, button)


def test_a_rulings_reason_reaches_the_file_and_no_dead_change_is_left(waiting, contradiction, open_tab):
    tab = open_tab("/flags")
    tab.get_by_label("Reason, for the file").fill("no batch size given")
    submit(tab, "Record as a dispute")
    assert "Reason: no batch size given" in waiting.file() and waiting.changes() == []
    count = tab.get_by_role("article").count()
    expect(tab.get_by_role("link", name=f"Flags {count}")).to_be_visible()
    dispute = tab.get_by_role("article").filter(has_text="general/D1")
    dispute.get_by_label("Reason, for the file").fill("two machines")
    unfold(dispute, "Keep both")
    dispute.get_by_label("38 ms on A100” holds when").fill("warm")
    dispute.get_by_label("71 ms on A100” holds when").fill("cold")
    send(tab, "Enter")
    assert re.search(r"Each holds: “.*38 ms.*” \(warm\), “.*71 ms.*” \(cold\). Reason: two machines", waiting.file())
    tab.goto("/changes/3")
    expect(tab.locator(".decided")).to_contain_text("Withdrawn")


def test_a_dismissed_contradiction_makes_no_dispute_unless_the_dismissal_is_undone(waiting, contradiction, open_tab):
    tab = open_tab(f"/flags/{contradiction.id}")
    flag = tab.locator(f"#flag-{contradiction.id}")
    give_reason(flag, "Dismiss", "two machines")
    submit(notice(tab), "Undo")
    assert [one.op for one in waiting.changes()] == ["contradicts"]
    give_reason(flag, "Dismiss", "two machines")
    tab.goto("/review")
    submit(change(tab, "FoldKV"), "Approve")
    assert all(words in waiting.file() for words in ("38 ms", "71 ms", "0 open disputes"))
    assert waiting.check(3, "contradiction") == waiting.changes() == []
    tab.goto(f"/flags/{contradiction.id}")
    expect(tab.locator(".alert")).to_have_text("Dismissed by ana. Reason: two machines")
    tab.goto("/review/decided")
    submit(tab.locator(".decided > li", has_text="two machines"), "Undo")
    expect(flag).to_be_focused()
    assert [one.op for one in waiting.changes()] == ["dispute"]


def test_a_rejected_figure_takes_its_flag_along_and_is_not_filed_unannounced(waiting, contradiction, client, open_tab):
    client.post(f"/api/flags/{contradiction.id}/resolve", json={"kind": "dispute"})
    tab = open_tab()
    give_reason(tab.get_by_role("article").filter(has_text="Contradicts"), "Reject", "a typo")
    expect(tab.get_by_role("article").locator(".alert")).to_contain_text(f"it would file {RETEST}, which was rejected")
    give_reason(tab.get_by_role("article"), "Reject", "no dispute after all")
    tab.goto("/flags")
    expect(tab.locator(f"#flag-{contradiction.id}")).to_have_count(0)
    tab.goto("/review/decided")
    submit(tab.locator(".decided > li", has_text="a typo"), "Undo")
    expect(change(tab, "FoldKV").get_by_role("link", name="Contradiction")).to_be_visible()


def test_any_decision_is_listed_with_who_and_why_and_can_be_undone(waiting, open_tab):
    waiting.drop(2, "Tarn has 9B parameters.")
    waiting.shift(2)
    tab = open_tab()
    submit(change(tab, "Marlin"), "Approve")
    act_as(tab, "bo")
    give_reason(change(tab, "Tarn"), "Reject", "only a rumour")
    submit(change(tab, "FoldKV"), "Approve")
    tab.get_by_role("link", name="Decided").click()
    rows = tab.locator(".decided > li")
    expect(rows).to_contain_text(["FoldKV", "Reason: only a rumour", "Marlin"])
    expect(rows.locator(".meta b")).to_have_text(["bo", "bo", "ana"])
    submit(rows.last, "Undo")
    expect(change(tab, "Marlin")).to_be_focused()
    assert "9,400" not in waiting.file() and "38 ms" in waiting.file() and "version 1 undone by bo" in waiting.file()
    tab.goto("/review/decided")
    expect(rows.last).to_contain_text("Undone by bo")
    expect(rows.last.get_by_role("button")).to_have_count(0)
    assert problems(waiting.kb.root) == []


def test_a_quote_names_its_approver_after_a_corroboration_and_a_revert(waiting, open_tab):
    waiting.approve()
    waiting.drop(2, "On A100, the latency of FoldKV is 38 ms.", url="https://reviews.example/")
    waiting.shift(2)
    act_as(tab := open_tab(), "bo")
    submit(change(tab, "FoldKV"), "Approve")
    for to in (1, 2):
        tab.goto("/knowledge/general/history")
        unfold(row := tab.locator("li", has_text=f"Revert to version {to}"), "Revert to")
        submit(row, "Revert")
    expect(notice(tab)).to_contain_text("Version 4 restores version 2.")
    expect(tab.locator(".list > li").first).to_contain_text("reverted to version 2 by bo")
    tab.goto("/knowledge/general")
    tab.locator("li.line", has_text="A100").click()
    expect(tab.locator("#panel .approval")).to_have_text(
        ["approved by ana in version 1", "approved by bo in version 2"]
    )


def test_a_hand_edit_shows_on_every_page_and_in_a_comparison(waiting, open_tab):
    waiting.approve()
    path, tab = knowledge_path(waiting.kb, "general"), open_tab()
    mine = waiting.file().replace("## Consensus", "Zebras are quick.[^9]\n\n## Consensus") + "\n[^9]: Heard in May.\n"
    path.write_text(mine, encoding="utf-8")
    tab.goto("/search?q=Zebras")
    expect(tab.locator("main")).to_contain_text("Zebras are quick.")
    path.write_text(mine.replace("in May", "in June"), encoding="utf-8")
    tab.goto("/knowledge")
    expect(tab.locator("main")).to_contain_text("Version 3")
    tab.goto("/knowledge/general/history")
    expect(tab.locator(".diff .added")).to_contain_text("Heard in June.")
    tab.goto(f"/knowledge/general#line-{len(mine.splitlines())}")
    expect(tab.locator(":target")).to_contain_text("Heard in June.")
    tab.locator(".footnotes").get_by_role("link", name="jay, 2026-05-01").first.click()
    expect(tab.locator("#quote")).to_be_visible()


def test_briefs_and_reports_lead_to_their_changes_and_flags(waiting, contradiction, open_tab):
    tab = open_tab("/briefs/2026-05-02-general")
    tab.get_by_role("link", name="#3").click()
    expect(change(tab, "FoldKV")).to_be_focused()
    submit(change(tab, "FoldKV"), "Approve")
    tab.goto("/briefs/2026-05-02-general")
    tab.get_by_role("link", name="#3").click()
    expect(tab.locator(".decided")).to_contain_text("Approved")
    [report] = (waiting.kb.root / "organized/coordination").iterdir()
    tab.goto(f"/coordination/{report.stem}")
    tab.get_by_role("link", name=contradiction.id).click()
    expect(tab.locator(f"#flag-{contradiction.id}")).to_be_focused()


def test_a_chinese_desk_warns_and_refuses_in_chinese(waiting, contradiction, client, open_tab):
    client.post(f"/api/flags/{contradiction.id}/resolve", json={"kind": "dispute"})
    waiting.reject(changes=[waiting.changes()[0].id])
    submit(tab := open_tab(), "中文")
    expect(tab.get_by_role("article").locator(".alert")).to_have_text(
        f"请重新审阅：它会把已被驳回的 {RETEST} 写入文件。"
    )
    tab.goto("/review/decided")
    submit(tab.locator(".decided > li", has_text="已驳回"), "撤销")
    expect(tab.locator("article .alert")).to_have_count(0)
    unfold(sheet := tab.get_by_role("article").first, "编辑")
    sheet.get_by_role("checkbox").uncheck()
    submit(sheet, "保存")
    expect(tab.get_by_role("alert")).to_contain_text("请至少保留一项事实，或驳回该变更。")


def test_on_a_phone_nothing_covers_the_change_being_judged(waiting, open_tab):
    tab = open_tab(viewport={"width": 375, "height": 500})
    submit(tab.get_by_role("article").first, "Approve")
    expect(notice(tab)).to_be_in_viewport()
    sheet = tab.get_by_role("article")
    boxes = [part.bounding_box() for part in (notice(tab), *map(sheet.locator, ("h2", "blockquote", "footer")))]
    assert all(upper["y"] + upper["height"] <= lower["y"] for upper, lower in pairwise(boxes))
    expect(sheet.locator("h2")).to_be_in_viewport()
    click(notice(tab), "Undo")
    expect(tab.get_by_role("article")).to_have_count(2)


def test_a_dispute_whose_undone_ruling_waits_is_offered_again_once_that_is_rejected(relay, contradiction, client):
    relay.approve()
    settled = client.post("/flags/resolve", data={"flag": contradiction.id, "side": 1})
    client.post("/review/undo", data={"decision": re.search(r'name="decision" value="(\d+)"', settled.text)[1]})
    assert "Keep this side" not in client.get("/flags").text
    relay.reject()
    offered = re.search(r'name="flag" value="(.+?)"', client.get("/flags").text)[1]
    assert "Settled" in client.post("/flags/resolve", data={"flag": offered, "side": 2}).text


def test_undo_beside_one_change_leaves_the_rest_of_its_decision(waiting, open_tab):
    waiting.drop(2, "Tarn has 9B parameters.")
    waiting.shift(2)
    waiting.approve()
    tab = open_tab("/review/decided")
    submit(tab.locator(".decided li li", has_text="FoldKV"), "Undo")
    expect(notice(tab)).to_contain_text("It waits for review again")
    assert waiting.subjects() == ["FoldKV"] and "9,400" in waiting.file()
    tab.goto("/review/decided")
    expect(tab.locator(".decided li li", has_text="Undone by")).to_contain_text(["FoldKV"])
    submit(tab, "Undo all 2")
    expect(notice(tab)).to_contain_text("2 changes wait for review again")
