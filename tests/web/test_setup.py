import re

import pytest
from playwright.sync_api import expect

from relaykb.store.base import KnowledgeBase
from relaykb.web.forms import SourceForm, TopicForm
from relaykb.web.guard import LARGEST_UPLOAD
from tests.sources.support import rss
from tests.web.browsing import submit, unfold
from tests.web.support import LONG, await_errands, client_of, follow, text_of


def saved(relay):
    return (relay.kb.root / "relaykb.toml").read_text(encoding="utf-8")


def settings(relay):
    return KnowledgeBase(relay.kb.root).settings


def inbox(relay):
    return sorted(path.name for path in relay.kb.root.glob("inbox/*/*"))


def edit(client, address, form, **changed):
    return client.post(address, data=form.model_dump() | {"seen": form.stamp} | changed)


@pytest.mark.browser
def test_a_file_dropped_on_the_box_is_added_and_one_too_large_is_not_sent(relay, open_tab):
    tab = open_tab("/setup/inbox")
    holding = """size => {
        const held = new DataTransfer();
        held.items.add(new File(["Marlin is out.".padEnd(size)], `${size}.md`));
        return held;
    }"""
    tab.dispatch_event(".drop", "drop", {"dataTransfer": tab.evaluate_handle(holding, LARGEST_UPLOAD)})
    assert "32 MB at most" in tab.locator("[type=file]").evaluate("field => field.validationMessage")
    with tab.expect_navigation():
        tab.dispatch_event(".drop", "drop", {"dataTransfer": tab.evaluate_handle(holding, 20)})
    assert inbox(relay) == ["20.md"]


@pytest.mark.browser
def test_a_job_that_ends_does_not_wipe_a_form_and_a_removal_asks_first(relay, site, open_tab):
    relay.subscribe(f"{site.url}/feed", name="The lab")
    with relay.kb.lock("fetch"):
        tab = open_tab("/setup/sources")
        unfold(tab, "Add a source")
        tab.get_by_label("Name, if you like").fill("Half typed")
    expect(tab.get_by_text("A job has begun or ended")).to_be_visible(timeout=LONG)
    expect(tab.get_by_label("Name, if you like")).to_have_value("Half typed")
    follow(tab, "Edit")
    unfold(tab, "Remove")
    submit(tab, "Remove it")
    assert settings(relay).sources == []


def test_a_topic_is_edited_and_removed_and_every_other_line_stays(make_relay):
    relay = make_relay(bare=False)
    relay.configure('at = "08:50"', 'at = "08:50"  # before the stand-up')
    relay.configure('"Indexes" = ["vector", ', '"Indexes" = [\n  "vector",  # not graphics\n  ')
    relay.configure("[topics.evaluation]", "# Measuring\n[topics.evaluation]")
    before, client = saved(relay), client_of(relay.kb)
    form = TopicForm.of(relay.kb.settings.topics["rag"])
    edit(client, "/setup/topics/rag", form)
    assert saved(relay) == before

    sections = "Indexes: vector, HNSW\r\nMethods: rag\r\n\r\nTools: a: b\r\nNews"
    edit(client, "/setup/topics/rag", form, at="0 9 * * 1,3; 21:00", keywords="RAG", sections=sections)
    topic = settings(relay).topics["rag"]
    wanted = {"Indexes": ["vector", "HNSW"], "Methods": ["rag"], "Tools: a": ["b"], "News": []}
    assert (list(topic.sections.items()), topic.keywords, topic.at[0]) == (list(wanted.items()), ["RAG"], "0 9 * * 1,3")
    assert TopicForm.of(topic).settings()["sections"] == wanted
    assert re.findall("#.*", saved(relay)) == re.findall("#.*", before)
    assert "\n\n# Measuring\n[topics.evaluation]" in saved(relay)

    stale = edit(client, "/setup/topics/rag", form, about="my words")
    assert stale.status_code == 409 and "my words" in stale.text and settings(relay).topics["rag"] == topic
    for name in ("rag", "llm-infra", "llm-application"):
        client.post(f"/setup/topics/{name}/remove")
    assert len(settings(relay).topics) == 8 and "\n\n\n" not in saved(relay).replace(
        before[: before.index("[topics")], ""
    )
    assert re.findall("(?m)^#.*", saved(relay)) == re.findall("(?m)^#.*", before)


def test_a_topic_is_refused_what_the_command_is_and_is_not_removed_from_under_its_changes(waiting, client):
    def refusal(address, **sent):
        page = client.post(address, data={"agent": "jay", "at": "09:00"} | sent)
        return page.status_code == 400 and text_of(page)

    assert "topics already" in refusal("/setup/topics", title="GENERAL")
    assert "needs a letter" in refusal("/setup/topics", title="../")
    assert "'nobody' is not one of" in refusal("/setup/topics", title="Chips", agent="nobody")
    assert "only topic" in refusal("/setup/topics/general/remove")
    client.post("/setup/topics", data={"title": '固态 "电池"', "agent": "jay", "at": "9：00，21:00"})
    assert len(settings(waiting).topics["固态-电池"].at) == 2
    assert "wait for review" in refusal("/setup/topics/general/remove")
    client.post("/setup", data={"language": "zh", "timezone": "Asia/Shanghai"})
    assert (settings(waiting).language, settings(waiting).timezone.key) == ("zh", "Asia/Shanghai")


def test_sources_go_out_and_come_back_as_opml(relay, site, client):
    relay.subscribe(f"{site.url}/a", name="A")
    listed = client.get("/setup/sources.opml").text.replace(
        "</body>", f'<outline text="乙" xmlUrl="{site.url}/b"/><outline text="C" xmlUrl="ftp://c.example"/></body>'
    )
    page = client.post("/setup/sources/import", data={"agent": "tom"}, files={"file": listed.encode("utf-8-sig")})
    assert "Added 1 source, and skipped 1 already listed. Not added: C: give an address" in text_of(page)
    assert [(one.name, one.allow_private) for one in settings(relay).sources] == [("A", True), ("乙", False)]
    page = client.post("/setup/sources/import", data={"agent": "tom"}, files={"file": b"<html"})
    assert page.status_code == 400 and "not readable XML" in text_of(page)


def test_a_source_keeps_its_token_to_its_site_and_its_flag_closes_when_it_is_mended(relay, site, client):
    relay.subscribe(f"{site.url}/gone", token_env="LAB_TOKEN")
    address = re.search(r'href="(/setup/sources/\w+)"', client.get("/setup/sources").text)[1]
    client.post("/setup/sources/fetch")
    await_errands(client)
    assert "source_failing" in [flag["kind"] for flag in client.get("/api/flags").json()]
    form = SourceForm.of(relay.kb.settings.sources[0])
    assert "only in relaykb.toml" in text_of(edit(client, address, form, url=f"{site.url}0/feed"))
    edit(client, address, form, url=site.serve(rss()))
    assert [(one.url, one.token_env) for one in settings(relay).sources] == [(f"{site.url}/feed", "LAB_TOKEN")]
    assert "source_failing" not in [flag["kind"] for flag in client.get("/api/flags").json()]


def test_an_upload_stays_in_its_inbox_replaces_nothing_and_is_kept_only_if_it_can_be_read(relay, client):
    def upload(*files, agent="jay"):
        return client.post("/setup/inbox/files", data={"agent": agent}, files=[("files", file) for file in files])

    upload(("../../a.md", b"One."), ("C:\\notes\\.b.md~", b"Two."), ("长" * 200 + ".md", b"Three."))
    page = upload(("a.md", b"One."), ("a.md", b"Other."), ("photo.png", b"\x89PNG\0\0\xff"), ("empty.md", b""))
    assert "Added 1 note, for the next shift to read. 1 was there already. Not added: photo.png:" in text_of(page)
    assert "no agent '..'" in text_of(upload(("c.md", b"Four."), agent=".."))
    assert inbox(relay) == ["a-2.md", "a.md", "b.md", "长" * 50 + ".md"]
    assert upload(("big.md", b" " * LARGEST_UPLOAD)).status_code == 413


def test_a_link_is_guarded_as_the_command_guards_it_and_text_keeps_its_origin(relay, site, client):
    url = site.serve((200, {"Content-Type": "text/plain"}, "Marlin has a latency of 38 ms."), "/post")
    for sent, said in [
        ({"url": str(relay.kb.root / "relaykb.toml")}, "starts with http"),
        ({"url": url}, "private address"),
        ({"url": url, "allow_private": True}, "awaits a shift"),
    ]:
        assert said in text_of(client.post("/setup/inbox/link", data={"agent": "jay"} | sent))
    text = {"agent": "tom", "text": "FoldKV has a latency of 9 ms.\r\n"}
    assert "latency of 9 ms" in client.post("/setup/inbox/text", data=text | {"link": "somewhere"}).text
    client.post("/setup/inbox/text", data=text | {"link": "https://foldkv.example/post"})
    relay.shift(4)
    origins = {change.action.subject: change.action.claims[0].origin for change in relay.changes()}
    assert (origins.keys(), origins["FoldKV"]) == ({"Marlin", "FoldKV"}, "https://foldkv.example/post")


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("---\ncreated: 2026-05-02\n---\n{}", id="YAML"),
        pytest.param("+++\ndate = 2026-05-02\n[extra]\ndraft = true\n+++\n{}", id="TOML"),
        pytest.param("```markdown\n---\ndate: 2026-05-02\n---\n{}\n```", id="in a fence"),
    ],
)
def test_pasted_text_keeps_its_own_date_and_takes_the_link_beside_it(relay, client, text):
    sent = {"agent": "tom", "text": text.format("FoldKV has a latency of 9 ms."), "link": "https://foldkv.example/post"}
    client.post("/setup/inbox/text", data=sent)
    relay.shift(4)
    [claim] = relay.changes()[0].increment.claims
    assert (claim.date.day, claim.origin) == (2, sent["link"])


def test_what_leads_to_a_removed_topics_file_still_opens_it(waiting, client):
    waiting.approve()
    client.post("/setup/topics", data={"title": "Cells", "about": "cells", "agent": "jay", "at": "18:00"})
    client.post("/setup/topics/general/remove")
    assert list(settings(waiting).topics) == ["cells"]
    for page in ("", "/history", "/lines?version=1&first=1&last=99"):
        assert "38 ms" in text_of(client.get(f"/knowledge/general{page}"))
    assert client.get("/knowledge/other").status_code == 404
