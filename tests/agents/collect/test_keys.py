"""The key in a private feed's address stays in the settings."""

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.schemas.keys import place_of, shown_url, without_keys
from relaykb.schemas.settings import Source
from relaykb.store.base import KnowledgeBase
from tests.sources.support import rss
from tests.support import problems

KEY = "f3a9_C07be41d5x"
POST = "<title>Loam</title><description>Loam has a latency of 12 ms on A100.</description>"


def holding(relay, words):
    files = (file for folder in ("inbox", "organized") for file in (relay.kb.root / folder).rglob("*.md"))
    return [file.name for file in files if words in file.read_text(encoding="utf-8")]


def printed(relay, *commands):
    return "".join(CliRunner().invoke(app, ["--kb", str(relay.kb.root), *one.split()]).output for one in commands)


@pytest.mark.parametrize(
    ("url", "label"),
    [
        ("https://news.example/blog/feed.xml?key=open-sesame", "news.example/blog/feed.xml"),
        ("https://github.com/loam-project/loam/releases.atom", "github.com/loam-project/loam/releases.atom"),
        ("https://news.example/wall-pages/feed.xml", "news.example/wall-pages/feed.xml"),
        ("https://news.example/Technology/top_stories_2026.rss", "news.example/Technology/top_stories_2026.rss"),
        (
            "https://news.example/@pondwatcher/科技新闻频道/rss2",
            "news.example/@pondwatcher/科技新闻频道/rss2",
        ),
        ("https://news.example/qzvtrkbwpaxj/rss", "news.example/…/rss"),
        ("https://news.example/4815-1623-4208/rss", "news.example/…/rss"),
        ("https://news.example/private-3f9a7c/rss", "news.example/…/rss"),
        ("https://news.example/OpenSesame/rss", "news.example/…/rss"),
        ("https://news.example/feeds/48151623.xml", "news.example/feeds/…"),
        ("https://news.example/rss;sid=sesame", "news.example/…"),
        ("https://e7f1a09c3b5d.hooks.example/rss", "….hooks.example/rss"),
    ],
)
def test_a_label_shows_no_part_that_could_be_a_key(url, label):
    before, hidden, after = Source(url=url, agent="jay").label.partition("…")
    assert before + hidden + after[4:] == label
    assert "sesame" not in Source(url=url, agent="jay", name=url).label.lower()


def test_two_private_feeds_of_one_site_keep_two_names_and_a_public_link_stays_whole():
    assert len({Source(url=f"https://news.example/{KEY}{n}", agent="jay").label for n in (1, 2)}) == 2
    link = "https://blog.example/lin_wei_19900101/post/7"
    assert without_keys(link, "https://blog.example/lin_wei_19900101/rss") == link
    assert shown_url(channel := f"https://www.youtube.com/feeds/videos.xml?channel_id={KEY}") == channel
    assert KEY not in shown_url(f"https://news.example/rss?u={KEY}") + shown_url(
        f"https://github.com/a.atom?token={KEY}"
    )


def test_no_note_page_or_command_shows_the_key(relay, site):
    echo = f"<link>posts/1</link><title>For {KEY}</title><description>Leave at {site.url}/{KEY}/stop</description>"
    relay.subscribe(site.serve(rss(POST, echo), f"/{KEY}/rss"))
    relay.subscribe(site.serve((302, {"Location": f"/moved/2{KEY}"}, ""), "/moved"))
    relay.subscribe(f"{site.url}/gone/{KEY}?token={KEY}")
    assert [health.status for health in relay.fetch(1, 8)] == ["new", "failed", "failed"]
    relay.shift(1), relay.check(1), relay.approve()
    shown = printed(relay, "fetch", "fetch --json", "source list", "source list --json", "flags", "story show 1")
    assert "404" in shown and "be41d5x" not in shown
    assert holding(relay, "be41d5x") == [] and not list(relay.kb.root.rglob("*be41d5x*"))


def test_what_an_earlier_release_wrote_loses_the_key_and_nothing_else(relay, site, monkeypatch):
    relay.subscribe(url := site.serve(rss(POST), f"/{KEY}/rss"), follow=False)
    relay.subscribe(f"{site.url}/gone/{KEY}")
    with monkeypatch.context() as earlier:
        earlier.setattr(Source, "label", property(lambda source: place_of(source.url)))
        earlier.setattr("relaykb.agents.collect.fetch.in_a_message", lambda message, _: message)
        earlier.setattr("relaykb.agents.collect.notes.without_keys", lambda text, _: text)
        relay.fetch(1, 8), relay.shift(1), relay.check(1), relay.approve()
    with relay.kb.db.write() as session:
        session.connection().exec_driver_sql("PRAGMA user_version = 0")
    assert len(holding(relay, "be41d5x")) == 3

    relay.kb = KnowledgeBase(relay.kb.root)
    assert holding(relay, "be41d5x") == [] == problems(relay.kb.root)
    assert "be41d5x" not in printed(relay, "source list", "flags --json", "story show 1 --json")
    assert relay.stories()[0].items[0].source == relay.kb.settings.source(place_of(url)).label
    assert relay.shift(2).notes == 0

    relay.append(f'[muted]\nsources = ["{place_of(url)}"]')
    site.serve(rss("<title>Tarn</title><description>Tarn has a latency of 9 ms on H100.</description>"), f"/{KEY}/rss")
    relay.fetch(3, 8), relay.shift(3)
    assert relay.stories()[-1].fate == "muted"
