from datetime import timedelta

import httpx
import pytest
from playwright.sync_api import expect

from relaykb.store.token import token_of
from relaykb.web.guard import LARGEST_BODY
from relaykb.web.sign_ins import SignIns
from tests.support import day

TOKEN = "a secret of some length"
AS_A_BROWSER = {"Accept": "text/html", "Referer": "http://127.0.0.1:8737/flags"}


@pytest.fixture
def token(monkeypatch):
    monkeypatch.setenv("RELAYKB_TOKEN", TOKEN)


def sign_in(tab, name):
    tab.get_by_label("Token").fill(TOKEN)
    tab.get_by_label("Your name").fill(name)
    tab.get_by_role("button", name="Sign in").click()


@pytest.mark.browser
def test_signing_out_leaves_nothing_to_the_next_person(token, waiting, open_tab):
    tab = open_tab("/review", signed_in=False)
    sign_in(tab, "bo")
    expect(tab.get_by_role("article")).to_have_count(2)
    old = {one["name"]: one["value"] for one in tab.context.cookies()}
    api = httpx.URL(tab.url).join("/api/patches")
    assert httpx.get(api, cookies=old).status_code == 200

    (other := tab.context.new_page()).goto("/review")
    tab.get_by_role("link", name="Knowledge").click()
    tab.get_by_role("button", name="bo").click()
    with tab.expect_navigation():
        tab.get_by_role("button", name="Sign out").click()
    expect(other.get_by_label("Token")).to_be_visible()
    for _ in range(2):
        tab.go_back()
        expect(tab.get_by_label("Token")).to_be_visible()
    assert httpx.get(api, cookies=old).status_code == 401

    sign_in(tab, "  ")
    expect(tab.get_by_role("alert")).to_contain_text("Give your name")
    sign_in(tab, "cy")
    marlin = tab.get_by_role("article", name="Marlin")
    marlin.locator("summary", has_text="Reject").click()
    marlin.get_by_label("Reason").fill("no batch size")
    tab.context.clear_cookies()
    marlin.get_by_role("button", name="Reject", exact=True).click()
    expect(tab.get_by_role("alert")).to_contain_text("no longer signed in")
    expect(tab.get_by_label("Your words were not saved")).to_have_value("no batch size")
    sign_in(tab, "cy")
    expect(tab.get_by_role("article")).to_have_count(2)


def test_signed_out_no_page_shows_a_decision_or_a_name(waiting, stranger):
    patch = waiting.look()
    form = {"seen": f"{patch.id}:{patch.revision}:{patch.changes[0].id}", "verdict": "approved"}
    decided = stranger.post("/review/decide", data=form, headers={"Authorization": f"Bearer {token_of(waiting.kb)}"})
    assert 'role="status"' in decided.text
    for path in ("/sign-in", "/sign-out", "/review"):
        page = stranger.get(path, params=decided.url.params, headers=AS_A_BROWSER).text
        assert 'role="status"' not in page and ">ana<" not in page


def test_a_pass_outlasts_a_restart_but_not_its_days_or_the_token(tmp_path):
    def desk(token=TOKEN, days=0):
        return SignIns(tmp_path, token, lambda: day(1) + timedelta(days=days))

    mine, yours = desk().begin(), desk().begin()
    desk().end(yours)
    assert [one.holds(mine) for one in (desk(days=29), desk(days=30), desk("another token"))] == [True, False, False]
    assert not desk().holds(yours) and not desk().holds("")
    desk(days=31).begin()
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize(
    ("status", "address", "sent"),
    [
        (403, "/flags/dismiss", {"headers": {"Origin": "https://other.example"}}),
        (413, "/flags/dismiss", {"data": {"reason": "x" * LARGEST_BODY}}),
        (422, "/flags/dismiss", {}),
        (405, "/knowledge", {}),
        (404, "/nowhere", {}),
    ],
)
def test_a_refused_form_ends_on_a_page_in_the_visitors_language(client, status, address, sent):
    client.cookies["relaykb_language"] = "zh"
    page = client.post(address, data=sent.get("data"), headers=AS_A_BROWSER | sent.get("headers", {}))
    message = page.text.partition('<p class="lines">')[2].partition("</p>")[0]
    assert (page.status_code, message.isascii()) == (status, False)
    assert f'href="{"/" if status == 403 else "/flags"}" autofocus' in page.text
    assert status != 403 or "ana" not in page.text
