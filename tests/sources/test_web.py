import gzip
import logging
import time
import traceback
import tracemalloc
from datetime import timedelta

import httpx
import pytest

from relaykb.schemas.sources import SourceError
from relaykb.sources.web import MAX_REDIRECTS, Web
from relaykb.store.files import MAX_BYTES
from tests.sources.support import PUBLIC, Network, source

NOON = "Fri, 01 May 2026 12:00:00 GMT"


def redirecting_once(to):
    answers = iter([httpx.Response(302, headers={"Location": to}), httpx.Response(200)])
    return lambda request: next(answers)


@pytest.mark.parametrize(
    "host",
    [
        *("127.0.0.1", "10.0.0.8", "169.254.7.7", "100.64.0.1", "0.0.0.0", "224.0.0.1", "2130706433", "0x7f.1"),
        *("[::1]", "[fe80::1]", "[fd00::1]", "[::ffff:10.0.0.8]", "[64:ff9b::a00:8]", "[2002:a00:8::]", "[::a00:8]"),
        *("inside.example", "both.example"),
    ],
)
def test_a_private_address_is_refused_unless_allowed(host):
    network = Network(hosts={"inside.example": ["192.168.1.4"], "both.example": [PUBLIC, "10.0.0.8"]})
    with pytest.raises(SourceError, match="private address"):
        network.web.get(f"http://{host}/")
    assert network.requests == []
    assert network.web.get(f"http://{host}/", allow_private=True).status == 200


@pytest.mark.parametrize(
    ("target", "cause"), [("http://inside.example/", "private address"), ("file:///notes.txt", "http or https")]
)
def test_a_redirect_is_checked_like_the_first_address(target, cause):
    network = Network(redirecting_once(target), {"inside.example": ["10.0.0.8"]})
    with pytest.raises(SourceError, match=cause):
        network.web.get("https://blog.example/feed")
    assert len(network.requests) == 1


@pytest.mark.parametrize("url", ["file:///notes.txt", "ftp://a.example/", "", "http://[x]/", "http://a.example:99999/"])
def test_only_http_and_https_are_fetched(url):
    with pytest.raises(SourceError, match="http or https"):
        Network().web.get(url, allow_private=True)


def test_a_host_that_is_not_found_is_named():
    with pytest.raises(SourceError, match=r"gone\.example was not found"):
        Network(hosts={"gone.example": []}).web.get("https://gone.example/")


def test_it_connects_to_a_checked_address_under_the_hosts_name():
    def answer(request):
        if ":" in request.url.host:
            raise httpx.ConnectError("no route")
        return httpx.Response(200)

    network = Network(answer, {"blog.example": ["2606:2800:220:1::1", PUBLIC]})
    assert network.web.get("https://blog.example:8443/feed").url == "https://blog.example:8443/feed"
    assert [request.url.host for request in network.requests] == ["2606:2800:220:1::1", PUBLIC]
    assert network.requests[1].headers["Host"] == "blog.example:8443"
    assert network.requests[1].headers["User-Agent"].startswith("relaykb/")
    assert network.extensions["sni_hostname"] == "blog.example"


def test_a_proxy_gets_the_name_once_the_address_is_checked(site, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", site.url)
    site.serve("by proxy")
    with Web(resolve={"blog.example": [PUBLIC], "inside.example": ["10.0.0.8"]}.get) as web:
        assert web.get("http://blog.example/feed").body == b"by proxy"
        with pytest.raises(SourceError, match="private address"):
            web.get("http://inside.example/feed")
    assert [request.url for request in site.requests] == ["http://blog.example/feed"]


def test_redirects_end(site, web):
    with pytest.raises(SourceError, match="redirects more than"):
        web.get(site.serve((301, {"Location": "/feed"}, b"")), allow_private=True)
    assert len(site.requests) == MAX_REDIRECTS + 1


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"Retry-After": "120"}, 120),
        (503, {"Retry-After": "Fri, 01 May 2026 12:05:00 GMT", "Date": NOON}, 300),
        (403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "1777637400", "Date": NOON}, 600),
        (429, {"RateLimit": '"api";r=0;t=55'}, 55),
        (429, {"Retry-After": "soon"}, 60),
        (429, {"Retry-After": "9" * 400}, 86400),
    ],
)
def test_a_host_that_asks_for_a_pause_is_left_alone_until_then(status, headers, seconds):
    answers = iter([httpx.Response(status, headers=headers), httpx.Response(200), httpx.Response(200)])
    network = Network(lambda request: next(answers))
    with pytest.raises(SourceError, match=str(status)) as refused:
        network.web.get("https://busy.example/a")
    network.now += seconds - 10
    with pytest.raises(SourceError) as held:
        network.web.get("https://busy.example/b")
    assert (refused.value.retry_after, held.value.retry_after) == (timedelta(seconds=seconds), timedelta(seconds=10))
    assert (len(network.requests), network.sleeps) == (1, [])
    assert network.web.get("https://other.example/").status == 200
    network.now += 10
    assert network.web.get("https://busy.example/b").status == 200


def test_a_short_pause_is_waited_for_and_fails_no_other_source_on_the_host():
    statuses = iter([429, 200, 429, 429, 200])
    network = Network(lambda request: httpx.Response(next(statuses), headers={"Retry-After": "2"}))
    assert network.web.get("https://busy.example/a").status == 200
    with pytest.raises(SourceError, match="429"):
        network.web.get("https://busy.example/b")
    assert (network.web.get("https://busy.example/c").status, network.sleeps) == (200, [2, 1, 2, 2])


def test_a_host_that_keeps_asking_for_short_pauses_holds_a_fetch_up_for_two_minutes_at_most():
    network = Network(lambda request: httpx.Response(429, headers={"Retry-After": "30"}))
    for _ in range(20):
        with pytest.raises(SourceError):
            network.web.get("https://busy.example/a")
    assert sum(network.sleeps) == 120


@pytest.mark.parametrize(
    ("hosts", "sleeps"),
    [
        (["export.arxiv.org", "rss.arxiv.org", "arxiv.org"], [3, 3]),
        (["a.example", "b.example", "a.example"], [1]),
        (["127.0.0.1", "127.0.0.1"], []),
    ],
)
def test_each_host_has_its_pace(hosts, sleeps):
    network = Network()
    for host in hosts:
        network.web.get(f"https://{host}/", allow_private=True)
    assert network.sleeps == sleeps


def test_gzip_is_unpacked(site, web):
    url = site.serve((200, {"Content-Encoding": "gzip"}, gzip.compress(b"news")))
    assert web.get(url, allow_private=True).body == b"news"


def test_a_gzip_bomb_is_refused_without_being_unpacked(site, web):
    url = site.serve((200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(5 * MAX_BYTES), 1)))
    tracemalloc.start()
    with pytest.raises(SourceError, match="larger than 32 MiB"):
        web.get(url, allow_private=True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * MAX_BYTES


def test_an_endless_answer_is_refused(site, web):
    def flood(request):
        request.wire.write(b"HTTP/1.0 200 OK\r\n\r\n")
        while True:
            request.wire.write(bytes(2**20))

    with pytest.raises(SourceError, match="larger than"):
        web.get(site.serve(flood), allow_private=True)


@pytest.mark.parametrize(
    "page", [(200, {"Content-Length": 99}, b"half"), (200, {"Content-Encoding": "gzip"}, gzip.compress(b"news")[:-9])]
)
def test_half_an_answer_is_a_failure(site, web, page):
    with pytest.raises(SourceError, match="cut short"):
        web.get(site.serve(page), allow_private=True)


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\n\r\n", b"HTTP/1.0 200 OK\r\nX-Slow: "])
def test_a_slow_drip_ends_at_the_deadline(site, opening):
    drops = list(b"x" * 1000)

    def drip(request):
        request.wire.write(opening)
        while drops:
            request.wire.write(bytes([drops.pop()]))
            time.sleep(0.02)

    with Web(deadline=0.2) as web, pytest.raises(SourceError, match=r"more than 0\.2 s"):
        web.get(site.serve(drip), allow_private=True)
    assert len(drops) > 600, "the server has dripped for 8 s or more"


@pytest.mark.parametrize(
    ("variable", "host", "sent"),
    [
        ("GITHUB_TOKEN", "api.github.com", "'authorization', 'Bearer hush'"),
        ("HF_TOKEN", "huggingface.co", "'authorization', 'Bearer hush'"),
        ("SEMANTIC_SCHOLAR_API_KEY", "api.semanticscholar.org", "'x-api-key', 'hush'"),
        ("OPENALEX_API_KEY", "api.openalex.org", "?page=2&api_key=hush"),
    ],
)
def test_a_services_token_goes_to_it_and_not_across_a_redirect(variable, host, sent, monkeypatch):
    def answer(request):
        moved = {"Location": str(request.url.copy_with(host="other.example"))}
        return httpx.Response(302, headers=moved) if request.headers["Host"] == host else httpx.Response(200)

    monkeypatch.setenv(variable, "hush\n")
    network = Network(answer)
    assert network.web.get(f"https://{host}/works?page=2").url == "https://other.example/works?page=2"
    own, other = (f"{request.url} {request.headers.multi_items()}" for request in network.requests)
    assert sent in own
    assert "hush" not in other


@pytest.mark.parametrize(
    ("target", "sent"),
    [
        ("https://BRIDGE.example:443/moved", "Bearer hush"),
        ("http://bridge.example/", None),
        ("https://bridge.example:8443/", None),
        ("https://cdn.bridge.example/", None),
    ],
)
def test_a_sources_token_stays_with_its_scheme_host_and_port(target, sent, monkeypatch):
    monkeypatch.setenv("BRIDGE", "hush")
    network, bridge = Network(redirecting_once(target)), source("https://bridge.example/x", token_env="BRIDGE")
    network.web.get(bridge.url, source=bridge)
    assert [request.headers.get("Authorization") for request in network.requests] == ["Bearer hush", sent]


@pytest.mark.parametrize(
    ("token", "page", "cause"),
    [
        ("hush", (401, {}, "hush is wrong"), "401 Unauthorized. Check the token in BRIDGE"),
        ("hush", lambda request: request.wire.write(b"hush\r\n\r\n") and None, "broken"),
        ("hush\nhush", "", "BRIDGE holds a space"),
        ("hush密", "", "BRIDGE holds a space"),
        ("", "", "BRIDGE is not set"),
    ],
)
def test_no_token_and_no_query_is_in_an_error_or_a_log(site, web, token, page, cause, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    monkeypatch.setenv("BRIDGE", token)
    bridge = source(site.serve(page) + "?key=hush", token_env="BRIDGE")
    with pytest.raises(SourceError, match=cause) as failed:
        web.get(bridge.url, allow_private=True, source=bridge)
    assert "hush" not in "".join(traceback.format_exception(failed.value)) + caplog.text
