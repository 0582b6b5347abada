"""A reviewer keeps their place, and is told only what is so."""

import re

import pytest
from playwright.sync_api import expect

from relaykb.store import patches
from tests.web.browsing import change, notice, send, unfold
from tests.web.support import text_of


@pytest.fixture
def three(waiting):
    waiting.drop(2, "Tarn has 9B parameters.")
    waiting.shift(2)
    return waiting


@pytest.mark.browser
def test_enter_opens_todays_top_story_and_a_change_marked_earlier_does_not_draw_the_focus(three, open_tab):
    first, second, marked = three.changes()
    with three.kb.db.write() as session:
        patches.rebase_change(session, marked.id, marked.increment, marked.text, "its note has changed")
    tab = open_tab("/?day=2026-05-01", viewport={"width": 1280, "height": 1600})
    send(tab, "Enter")
    expect(change(tab, first.increment.subject)).to_be_focused()
    send(tab, "a")
    expect(change(tab, second.increment.subject)).to_be_focused()
    expect(notice(tab)).not_to_contain_text("conflict")


@pytest.mark.browser
def test_a_move_to_another_topic_goes_on_with_the_next_change(three, open_tab):
    three.append('[topics.wind]\ntitle = "Wind"\nagent = "tom"\nat = "09:00"')
    _, moved, following = three.subjects()
    unfold(sheet := change(tab := open_tab("/review?topic=general"), moved), "Move")
    sheet.get_by_role("combobox").first.focus()
    send(tab, "Enter")
    expect(change(tab, following)).to_be_focused()


def test_a_second_tab_is_not_told_of_a_rejection_that_was_undone(waiting, client):
    seen = re.search(r'name="seen" value="(.+?)"', client.get("/review").text)[1]
    rejected = client.post("/review/decide", data={"seen": seen, "verdict": "rejected", "reason": "a slip"})
    client.post("/review/undo", data={"decision": re.search(r'name="decision" value="(\d+)"', rejected.text)[1]})
    _, revision, shown = seen.split(":")
    for address in ("/review/decide", "/review/approve"):
        sent = {"seen": seen, "verdict": "approved", "change": shown, "revision": revision}
        said = text_of(client.post(address, data=sent))
        assert "put back for review" in said and "rejected" not in said
