import socket

import httpx
import pytest

from relaykb.schemas.errors import UsageError
from relaykb.store.token import token_of
from relaykb.web import server
from relaykb.web.guard import LARGEST_BODY


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://evil.example"},
        {"Origin": "http://127.0.0.1:9000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_approve(waiting, client, headers):
    patch = waiting.look()
    form = {"seen": f"{patch.id}:{patch.revision}:{patch.changes[0].id}", "verdict": "approved"}
    assert client.post("/review/decide", data=form, headers=headers).status_code == 403
    assert len(waiting.changes()) == 2
    assert client.post("/review/decide", data=form, headers={"Origin": "http://127.0.0.1:8737"}).status_code == 200
    assert len(waiting.changes()) == 1


def test_another_site_may_link_to_a_page_but_not_load_or_frame_it(client):
    def get(use):
        return client.get("/review", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use})

    assert [get(use).status_code for use in ("document", "iframe", "empty")] == [200, 403, 403]
    policy = get("document").headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in policy and "unsafe" not in policy


def test_a_body_is_limited_even_when_it_announces_no_length(client):
    assert client.post("/api/edits", content=iter([b" " * LARGEST_BODY, b"{}"])).status_code == 413


@pytest.mark.parametrize("back", ["https://evil.example", "//evil.example", "/\\evil.example", "/\t/evil.example"])
def test_a_redirect_stays_on_the_desk(client, back):
    assert client.post("/preferences", data={"back": back}, follow_redirects=False).headers["Location"] == "/"


@pytest.mark.parametrize("path", ["/notes/relaykb.toml", "/notes/inbox/%2e%2e/relaykb.toml", "/static/%2e%2e/app.py"])
def test_no_file_is_served_by_its_path(client, path):
    assert client.get(path).status_code == 404


def test_by_default_every_route_needs_the_token(client, stranger):
    for path in ("/review", "/api/status", "/api", "/openapi.json", "/relay/live", "/static/desk.js"):
        assert stranger.get(path).status_code == 401
        assert stranger.get(path, headers={"Authorization": "Bearer "}).status_code == 401
        assert client.get(path, headers={"Host": "desk.lan"}).status_code == 200


def test_signing_in_sets_a_cookie_that_scripts_do_not_get(relay, stranger):
    assert stranger.get("/flags", headers={"Accept": "text/html"}).url.path == "/sign-in"
    assert stranger.post("/sign-in", data={"token": "错"}).status_code == 401
    landed = stranger.post("/sign-in", data={"token": token_of(relay.kb), "name": "bo", "back": "/flags"})
    cookie = landed.history[0].headers["Set-Cookie"]
    assert (landed.status_code, landed.url.path) == (200, "/flags")
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and token_of(relay.kb) not in cookie
    stranger.post("/sign-out")
    assert stranger.get("/flags").status_code == 401


def test_the_link_signs_in_and_a_desk_on_another_port_does_not_sign_out(relay, stranger):
    wrong = stranger.get("/sign-in?token=guess")
    assert wrong.status_code == 401 and 'value="ana"' not in wrong.text
    for port in (8737, 8738):
        assert stranger.get(f"http://127.0.0.1:{port}/sign-in?token={token_of(relay.kb)}").url.raw_path == b"/"
    stranger.post("http://127.0.0.1:8738/sign-out")
    assert stranger.get("/flags").status_code == 200


def test_only_its_owner_can_read_the_token_and_one_that_others_could_is_replaced(relay):
    first, file = token_of(relay.kb), relay.kb.scratch / "token"
    assert (token_of(relay.kb), file.stat().st_mode & 0o777) == (first, 0o600)
    file.chmod(0o644)
    assert token_of(relay.kb) != first and file.stat().st_mode & 0o777 == 0o600


def test_a_chosen_token_must_be_long(relay, monkeypatch):
    monkeypatch.setenv("RELAYKB_TOKEN", "short")
    with pytest.raises(UsageError, match="RELAYKB_TOKEN"), server.serving(relay.kb.root, port=0):
        pass


def test_a_taken_port_is_an_error_only_if_it_was_asked_for(relay, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(server, "DEFAULT_PORT", port := taken.getsockname()[1])
        with pytest.raises(UsageError, match=str(port)), server.serving(relay.kb.root, port=port):
            pass
        with server.serving(relay.kb.root, who="ana") as url:
            assert httpx.get(f"{url}/sign-in").status_code == 200
    with pytest.raises(httpx.ConnectError):
        httpx.get(url)
