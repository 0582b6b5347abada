"""A slip is answered on the page where it was made, in that page's words."""

import threading

import pytest

from tests.sources.support import rss
from tests.web.support import LONG, await_errands, text_of

TOPIC = {"title": "Wind", "agent": "jay", "at": "09:00"}
SOURCE = {"url": "https://a.example/feed", "agent": "jay", "at": "09:00"}


@pytest.mark.parametrize(
    ("address", "form", "label"),
    [
        ("/setup/topics", TOPIC | {"at": "25:00"}, "Shift at"),
        ("/setup/topics", TOPIC | {"tracks": "a,b,c,d,e,f,g,h,i"}, "Fields to compare"),
        ("/setup/topics", TOPIC | {"agent": "nobody"}, "The agent who works its shifts"),
        ("/setup/sources", SOURCE | {"at": "soon"}, "Fetch at"),
        ("/setup/sources", SOURCE | {"url": "ftp://a.example"}, "Address of a feed"),
    ],
)
def test_a_refused_setting_is_named_by_its_label(client, address, form, label):
    said = text_of(client.post(address, data=form))
    assert f"Nothing was changed: “{label}" in said and "topics.wind" not in said and "sources.0" not in said


def test_reversed_days_leave_the_form_as_it_was_filled(client):
    for address in ("/week?", "/search?q=Tarn&"):
        page = client.get(f"{address}since=2026-05-03&until=2026-05-01")
        assert (
            page.status_code == 400 and 'role="alert"' in page.text and 'name="since" value="2026-05-03"' in page.text
        )


def test_an_empty_split_leaves_the_story_on_the_page(waiting, client):
    page = client.post("/stories/1/split")
    assert "Tick the tellings" in page.text and waiting.stories()[0].headline in text_of(page)


def test_a_source_that_is_added_during_a_fetch_is_fetched_after_it(site, client):
    may_answer = threading.Event()
    slow = site.serve(lambda request: may_answer.wait(LONG / 1000) and rss(), "/slow")
    for url in (slow, site.serve(rss(), "/second")):
        client.post("/setup/sources", data=SOURCE | {"url": url, "allow_private": True})
    may_answer.set()
    await_errands(client)
    assert "/second" in [request.url.path for request in site.requests]
