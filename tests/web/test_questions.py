"""The desk's part in open questions, tracked fields and linked stories."""

import pytest
from playwright.sync_api import expect

from relaykb.operations import questions
from relaykb.store.base import KnowledgeBase
from tests.scripted import says
from tests.web.browsing import notice, submit
from tests.web.support import PHONE, fits, text_of

PAGE, ASKED = "/knowledge/general/questions", "Has <b>Loam</b> 3 shipped?"


@pytest.mark.browser
def test_a_question_is_asked_and_closed_on_a_phone(relay, open_tab):
    tab = open_tab(PAGE, viewport=PHONE)
    tab.get_by_label("A standing question").fill(ASKED)
    submit(tab, "Add the question")
    expect(notice(tab)).to_contain_text("Added the question.")
    expect(tab.locator("article")).to_contain_text(f"O1. {ASKED}")
    assert fits(tab)
    tab.locator("article summary").click()
    submit(tab.locator("article"), "Close")
    assert questions.still_open(relay.kb, "general") == {} and "Closed by ana" in relay.file()


def test_a_waiting_question_shows_in_review_and_then_among_the_decided(relay, client):
    questions.ask(relay.kb, "general", ASKED, "jay", relay.shift(1).at)
    assert "Loam" in (page := text_of(client.get("/review"))) and "jay asks a standing question." in page
    relay.approve()
    assert all("3 shipped?" in text_of(client.get(path)) for path in ("/review/decided", "/knowledge/general"))
    assert [client.get(path).status_code for path in ("/", "/knowledge/general/history", "/entities")] == [200] * 3


def test_a_doubt_that_is_unticked_opens_no_question(relay, model, client):
    relay.drop(1, "Loam takes 12 ms.")
    relay.shift(1, model.reads(says("Loam takes 12 ms."), doubts=["On which hardware?"]).engine())
    [change] = relay.changes()
    assert "Opens a question: On which hardware?" in text_of(client.get("/review"))
    form = {"change": change.id, "revision": change.revision, "question": change.increment.questions[0].key}
    client.post("/review/approve", data=form)
    assert ("12 ms" in relay.file(), "hardware" in relay.file()) == (True, False)


def test_fields_are_tracked_on_the_desk_and_their_table_downloads(relay, model, client):
    form = {"title": "Prices", "agent": "jay", "at": "18:00", "tracks": "price，licence", "takes_all": False}
    client.post("/setup/topics", data=form)
    assert KnowledgeBase(relay.kb.root).settings.topics["prices"].tracks == ["price", "licence"]
    assert client.get("/knowledge/prices/tables.csv").text.lstrip("\ufeff").startswith("topic,section,set_up,row,")


def test_a_storys_page_says_what_has_corrected_it(relay, model, client):
    for on, text in enumerate(["Loam costs $24.", "Loam costs $2.40."], 1):
        relay.drop(on, text)
        relay.shift(on, model.relates(("2.40", "corrects", "$24")).engine())
    assert "It is corrected by Loam costs $2.40. 2026-05-02 Story 2" in text_of(client.get("/stories/1"))
