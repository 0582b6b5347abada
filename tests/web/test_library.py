import pytest
from playwright.sync_api import expect

from relaykb.web import links
from tests.web.support import follow


@pytest.mark.browser
def test_a_brief_opens_a_note_as_it_was_quoted_and_says_that_it_has_changed(relay, open_tab):
    relay.drop(1, "Marlin has a latency of 38 ms.")
    brief = relay.shift(1).brief_path
    relay.drop(1, "A correction. Marlin has a latency of 83 ms.")
    relay.shift(2)
    tab = open_tab(links.to_file(brief))
    follow(tab.locator(".footnotes"), "jay")
    expect(tab.locator("#quote")).to_have_text("Marlin has a latency of 38 ms.")
    follow(tab, "Read the latest")
    expect(tab.locator(".note")).to_contain_text("83 ms")
