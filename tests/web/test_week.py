import re
from html import unescape

import pytest

from relaykb.operations.publishing import publish
from tests.support import day
from tests.web.support import PHONE, fits, text_of


def test_the_week_is_in_the_visitors_language_and_a_quote_leads_to_its_note(news, client):
    news(1, "Loam has 70B parameters.")
    page = client.get("/week")
    assert "2026-04-28 to 2026-05-04" in text_of(page) and "Loam has 70B parameters." in text_of(page)
    assert "<mark" in client.get(unescape(re.search(r'href="(/notes/[^"]+)"', page.text)[1])).text
    client.cookies["relaykb_language"] = "zh"
    assert "没有批准新内容" in text_of(client.get("/week?topic=general&since=2026-05-02&until="))


@pytest.mark.parametrize(
    ("query", "status"),
    [("topic=nothing", 404), ("since=soon", 400), ("since=9999-12-31", 400)],
)
def test_a_wrong_topic_or_day_gets_a_page_that_says_so(client, query, status):
    page = client.get(f"/week?{query}")
    assert page.status_code == status and 'role="alert"' in page.text


@pytest.mark.browser
def test_the_site_fits_a_phone_and_a_line_leads_to_its_quote(relay, news, browser, tmp_path):
    news(1, f"Loam is at {'long' * 40}.")
    publish(relay.kb, tmp_path / "site", [], day(2))
    with browser.new_page(viewport=PHONE) as tab:
        tab.goto((tmp_path / "site/index.html").as_uri())
        tab.get_by_role("link", name="General").last.click()
        tab.get_by_role("link", name="[1]").click()
        assert fits(tab) and tab.locator(":target").inner_text().startswith("[1] “Loam is at")
