"""A reviewer keeps their place, and is told only what is so."""

import re

import pytest
from playwright.sync_api import expect

from relaykb.store import patches
from tests.web.browsing import change, notice, send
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


def test_a_second_tab_is_not_told_of_a_rejection_that_was_undone(waiting, client):
    seen = re.search(r'name="seen" value="(.+?)"', client.get("/review").text)[1]
    rejected = client.post("/review/decide", data={"seen": seen, "verdict": "rejected", "reason": "a slip"})
    client.post("/review/undo", data={"decision": re.search(r'name="decision" value="(\d+)"', rejected.text)[1]})
    said = text_of(client.post("/review/decide", data={"seen": seen, "verdict": "approved"}))
    assert "put back for review" in said and "rejected" not in said
