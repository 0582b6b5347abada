import socket

import httpx
import pytest

from relaykb.schemas.errors import UsageError
from relaykb.web import server
from relaykb.web.guard import LARGEST_BODY

TOKEN = "a secret of some length"


@pytest.mark.parametrize("host", ["evil.example", "localhost.evil.example:8737", "x@localhost", "127.0.0.1.example"])
def test_a_rebound_name_reads_nothing(client, host):
    assert client.get("/api/status", headers={"Host": host}).status_code == 421


@pytest.mark.parametrize("host", ["localhost:8737", "127.0.0.1", "[::1]:8737"])
def test_loopback_names_are_served(client, host):
    assert client.get("/api/flags", headers={"Host": host}).status_code == 200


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


def test_with_a_token_every_route_needs_it(make_client):
    client = make_client(TOKEN)
    for path in ("/review", "/api/status", "/api", "/openapi.json", "/relay/live", "/static/desk.js"):
        assert client.get(path).status_code == 401
        assert client.get(path, headers={"Authorization": "Bearer wrong"}).status_code == 401
        assert client.get(path, headers={"Authorization": f"Bearer {TOKEN}", "Host": "desk.lan"}).status_code == 200


def test_signing_in_sets_a_cookie_that_scripts_and_other_sites_do_not_get(make_client):
    client = make_client(TOKEN)
    assert client.get("/flags", headers={"Accept": "text/html"}).url.path == "/sign-in"
    assert client.post("/sign-in", data={"token": "错"}).status_code == 401
    landed = client.post("/sign-in", data={"token": TOKEN, "name": "bo", "back": "/flags"})
    cookie = landed.history[0].headers["Set-Cookie"]
    assert (landed.status_code, landed.url.path) == (200, "/flags")
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and "secret" not in cookie
    client.post("/sign-out")
    assert client.get("/flags").status_code == 401


@pytest.mark.parametrize("token", ["", "short"])
def test_any_other_address_needs_a_long_token(relay, monkeypatch, token):
    monkeypatch.setenv("RELAYKB_TOKEN", token)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("It went on to listen."))
    with pytest.raises(UsageError, match="RELAYKB_TOKEN"), server.serving(relay.kb.root, "0.0.0.0"):
        pass


def test_a_taken_port_is_an_error_only_if_it_was_asked_for(relay, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(server, "DEFAULT_PORT", port := taken.getsockname()[1])
        with pytest.raises(UsageError, match=str(port)), server.serving(relay.kb.root, port=port):
            pass
        with server.serving(relay.kb.root, who="ana") as url:
            assert httpx.get(f"{url}/api/flags").json() == []
    with pytest.raises(httpx.ConnectError):
        httpx.get(url)
