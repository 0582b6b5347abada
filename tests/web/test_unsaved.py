"""What a person has typed or pasted outlasts the failure of its form."""

import pytest
from playwright.sync_api import expect

from relaykb.store.files import LARGEST_NOTE
from tests.web.browsing import change, submit, unfold


@pytest.mark.browser
def test_a_correction_that_is_refused_is_back_in_its_form_and_one_that_is_saved_is_not(waiting, open_tab):
    tab = open_tab()
    unfold(marlin := change(tab, "Marlin"), "Edit")
    marlin.get_by_label("Wording").fill("Marlin reaches 77,000 tok/s.")
    submit(marlin, "Save")
    tab.get_by_role("link", name="Back to the desk").click()
    expect(marlin.get_by_label("Wording")).to_have_value("Marlin reaches 77,000 tok/s.")
    marlin.get_by_label("Wording").fill("Marlin reaches   9,400 tok/s.")
    submit(marlin, "Save")
    expect(marlin.locator(".said")).to_contain_text("Marlin reaches 9,400 tok/s.")
    expect(marlin.get_by_label("Wording")).to_be_hidden()


@pytest.mark.browser
def test_any_other_form_gets_its_words_back_even_if_the_desk_never_answered(relay, open_tab):
    tab = open_tab("/setup/inbox")
    tab.locator("textarea").fill("Marlin is out.")
    tab.route("**/inbox/text", lambda route: route.fulfill(status=502, body="Bad gateway"), times=1)
    submit(tab, "Add the text")
    tab.goto("/setup/inbox")
    expect(tab.locator("textarea")).to_have_value("Marlin is out.")
    submit(tab, "Add the text")
    expect(tab.locator(".notice")).to_be_visible()
    expect(tab.locator("textarea")).to_have_value("")


def test_a_pasted_text_that_is_too_long_comes_back_whole(client):
    text = "Marlin is out. " * (LARGEST_NOTE // 14)
    page = client.post("/setup/inbox/text", files={"agent": (None, "jay"), "text": (None, text)})
    assert (page.status_code, "over the limit" in page.text, text in page.text) == (400, True, True)


@pytest.mark.parametrize(
    ("address", "field"), [("/flags/dismiss", "reason"), ("/setup/topics/gone", "about"), ("/review/edit", "text-a1")]
)
def test_without_a_script_the_error_page_has_the_words(client, address, field):
    page = client.post(address, data={field: "My own words."})
    assert (page.is_error, "My own words.</textarea>" in page.text) == (True, True)
