import re

import pytest

from tests.web.support import await_errands, run_now, text_of

ENGLISH = re.compile(r"\b[A-Za-z][a-z]*(?: [a-z]{2,})+\b")
NAMES = re.compile(r"relaykb \w+|\b(jay|spark|tom|flyp|stephen|general|rules)\b")
TOPIC = {"title": "电池", "agent": "jay", "at": "09:00"}
PAGES = ["/", "/stories", "/stories/1", "/entities", "/entity?name=Orin", "/relay"]
PAGES += ["/setup", "/setup/topics", "/setup/sources", "/setup/inbox"]
REFUSED = [
    ("/setup", {"language": "zh", "timezone": "火星"}),
    ("/setup/topics", TOPIC | {"at": "25:00"}),
    ("/setup/topics", TOPIC | {"title": "General"}),
    ("/setup/topics", TOPIC | {"agent": "小林"}),
    ("/setup/topics/general/remove", {}),
    ("/setup/sources", {"url": "ftp://a.example", "agent": "jay", "at": "09:00"}),
    ("/setup/inbox/text", {"agent": "小林", "text": "一"}),
    ("/stories/1/split", {"item": 1}),
    ("/stories/1/split", {"item": 99}),
    ("/stories/1/promote", {"topic": "general"}),
    ("/stories/1/merge", {"other": "一"}),
    ("/entity/merge", {"name": "Orin", "other": "orin"}),
    ("/entity/split", {"name": "Orin", "alias": "Orin"}),
    ("/mute", {"kind": "sources", "name": "某站", "is_muted": False}),
]


@pytest.fixture
def relay(make_relay):
    return make_relay(language="zh")


def test_the_pages_that_run_and_set_up_a_base_are_wholly_chinese_and_so_are_their_errors(relay, site, client):
    relay.drop(1, "Orin 的价格是 4 美元。")
    relay.drop(9, "尚未到期。")
    run_now(client)
    for path, is_allowed in [("/a", False), ("/b", True)]:
        client.post("/setup/sources", data=TOPIC | {"url": site.url + path, "allow_private": is_allowed})
        await_errands(client)
    refusals = [client.post(address, data=sent) for address, sent in REFUSED]
    refusals.append(client.post("/setup/inbox/link", data={"agent": "jay", "url": site.url}))
    refusals.append(client.post("/setup/sources/import", data={"agent": "jay"}, files={"file": b"<rss/>"}))
    files = [("files", ("图.png", b"\0")), ("files", ("空.md", b""))]
    refusals.append(client.post("/setup/inbox/files", data={"agent": "jay"}, files=files))
    assert all(page.is_client_error for page in refusals)
    said = [text_of(page) for page in [*refusals, *map(client.get, PAGES)]]
    assert {english for text in said for english in ENGLISH.findall(NAMES.sub("名", text))} == set()
