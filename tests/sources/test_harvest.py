import tomllib
from contextlib import suppress
from importlib.resources import files

import pytest

from relaykb.schemas.settings import Source
from relaykb.schemas.sources import Harvest, Posting, SourceError, Validators
from relaykb.sources.harvest import harvest
from tests.sources.support import atom, items_at, may, rss, source

JSON_FEED = {"version": "https://jsonfeed.org/version/1.1"}


def test_an_rss_item_is_read_whole(site, web):
    post = (
        "<title>Marlin &amp;amp; Lantern</title><link>/posts/marlin</link><guid isPermaLink='false'>17</guid>"
        "<pubDate>Sat, 02 May 2026 08:30:00 +0800</pubDate><dc:creator>Ana Reyes</dc:creator>"
        "<description>Short.</description>"
        "<content:encoded><![CDATA[<p>See <a href='table'>the\ntable</a>.</p>]]></content:encoded>"
    )
    assert items_at(web, site.serve(rss(post))) == [
        Posting(
            title="Marlin & Lantern",
            link=f"{site.url}/posts/marlin",
            guid="17",
            body=f"See [the table]({site.url}/posts/table).",
            published=may(2, 0, 30),
            authors=["Ana Reyes"],
        )
    ]


def test_items_with_one_guid_are_all_returned_and_it_is_not_their_link(site, web):
    url = site.serve(rss(*(f"<title>{title}</title><guid>1</guid>" for title in "CAB")))
    assert [(item.title, item.guid, item.link) for item in items_at(web, url)] == [(t, "1", "") for t in "CAB"]


@pytest.mark.parametrize("media_type", ["text/xml", "text/html; charset=utf-8", "application/xml; charset=nonsense"])
def test_a_feed_in_gb2312_is_readable(site, web, media_type):
    feed = rss("<title>推理引擎发布</title><description>喆说延迟更低</description>", encoding="gb2312")
    [item] = items_at(web, site.serve((200, {"Content-Type": media_type}, feed.encode("gbk"))))
    assert (item.title, item.body) == ("推理引擎发布", "喆说延迟更低")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2026/5/2 14:33:00", may(2, 14, 33)),
        ("2026年5月2日 14:33", may(2, 14, 33)),
        ("Sat, 02 May 2026 08:00:00 PDT", may(2, 15)),
        ("Sat May 02 2026 10:00:00 GMT+0800", may(2, 2)),
        ("Sat May 02 2026 10:00:00 GMT+0800 (China Standard Time)", may(2, 2)),
        ("Sun, 03 May 2026 01:00:00 CEST", may(2, 23)),
        ("Sun, 03 May 2026 06:00:00 KST", may(2, 21)),
        ("Sun, 03 May 2026 06:00:00 NZST", may(2, 18)),
        ("Sat, 02 May 2026 08:00:00 IST", may(2, 2, 30)),
        ("Sat, 02 May 2026 08:00:00 CST", may(2, 14)),
        ("Sat, 02 May 2026 08:00:00 QQT", may(2, 8)),
        ("Sa, 02 Mai 2026 08:00:00 +0200", may(2, 6)),
        ("2 de mayo de 2026", may(2)),
        ("周六, 02 5月 2026 08:00:00 +0800", may(2)),
        ("2026年5月2日 下午3:05", may(2, 15, 5)),
        ("2026-05-02 08:00 Asia/Shanghai", may(2)),
        ("20260502091500", may(2, 9, 15)),
        ("02 05 2026", may(2)),
        ("1777680000", may(2)),
        ("02.05.2026 09:15", may(2, 9, 15)),
        ("2. 5. 26", may(2)),
        ("02/05/2026", may(2)),
        ("05/02/2026", may(2)),
        ("05.02.2026", may(2)),
        ("26-05-02 09:15", may(2, 9, 15)),
        ("03.02.2026", may(3).replace(month=2)),
        ("09/03/2026", may(9).replace(month=3)),
        ("yesterday", None),
        ("May 2", None),
        ("2026-13-45", None),
        ("0001-01-01T00:00:00+08:00", None),
    ],
)
def test_a_date_is_in_utc_or_unknown(site, web, written, meant):
    [item] = items_at(web, site.serve(rss(f"<title>A</title><pubDate>{written}</pubDate>")))
    assert item.published == meant


def test_a_feeds_other_dates_and_its_language_settle_what_one_date_leaves_open(site, web):
    dated = (f"<title>电池工厂投产</title><pubDate>{day} 08:00 CST</pubDate>" for day in ("05/02/2026", "28/01/2026"))
    assert items_at(web, site.serve(rss(*dated)))[0].published == may(5).replace(month=2)


@pytest.mark.parametrize(("since", "pages", "is_cut_short"), [(may(25), 4, False), (may(1), 5, True)])
def test_hacker_news_is_paged_back_to_the_last_fetch(site, web, monkeypatch, since, pages, is_cut_short):
    def search(request):
        page = int(request.url.params.get("page", 0))
        days = (30 - 2 * page, 29 - 2 * page)
        hits = [{"objectID": day, "title": request.url.params["query"], "created_at": str(may(day))} for day in days]
        return {"hits": hits, "nbHits": 20, "page": page, "nbPages": 10}

    monkeypatch.setattr("relaykb.sources.hacker_news.MAX_PAGES", 5)
    found = harvest(web, source(site.serve(search) + "?query=loam"), Validators(), since, may(31))
    assert (len(found.items), len(site.requests), found.is_cut_short) == (2 * pages, pages, is_cut_short)


@pytest.mark.parametrize("link", ["file:///notes.txt", "javascript:alert(1)", "http://["])
def test_only_web_links_survive(site, web, link):
    post = f"<title>A</title><link>{link}</link><description><![CDATA[<a href='{link}'>here</a>]]></description>"
    [item] = items_at(web, site.serve(rss(post)))
    assert (item.link, item.body) == ("", "here")


def test_a_video_keeps_the_lines_of_its_description(site, web):
    video = (
        "<id>yt:video:a</id><title>Caches</title><link rel='alternate' href='https://video.example/watch?v=a'/>"
        "<media:group><media:title>Caches</media:title><media:content url='https://video.example/v/a'/>"
        "<media:description>Chapters\n00:00 Why\n04:10 How</media:description></media:group>"
    )
    [item] = items_at(web, site.serve(atom(video)))
    assert (item.link, item.body) == ("https://video.example/watch?v=a", "Chapters\n00:00 Why\n04:10 How")


def test_a_json_feed_loses_only_its_malformed_entries(site, web):
    good = {"id": 7, "url": "/a", "content_text": "One\nline\ud800.", "date_published": "2026-05-02T09:00:00+09:00"}
    feed = JSON_FEED | {"items": [None, {}, good, {"title": "B", "content_html": "<b>Two</b>", "authors": 3}]}
    assert items_at(web, site.serve(feed)) == [
        Posting(link=f"{site.url}/a", guid="7", body="One line.", published=may(2)),
        Posting(title="B", body="**Two**"),
    ]


def test_a_feed_that_is_cut_short_gives_its_whole_entries(site, web):
    feed = rss("<title>R&D</title>", "<title>Half</title><description>Gone</description>").partition("Gone")[0]
    assert [item.title for item in items_at(web, site.serve(feed))] == ["R&D"]


@pytest.mark.parametrize("page", [rss(*["<title>T</title>"] * 2), atom(*["<title>T</title>"] * 2)])
def test_wherever_a_feed_is_cut_no_entry_is_lost_in_silence(site, web, page):
    for end in range(page.index("<title>T"), len(page), 3):
        with suppress(SourceError):
            found = harvest(web, source(site.serve(page[:end])), Validators(), may(1), may(31))
            assert found.damage or len(found.items) == 2


def test_a_sloppy_feed_that_is_whole_is_not_called_cut(site, web):
    found = harvest(
        web, source(site.serve(rss("<title>A&nbsp;B<br></title>") + "<!-- x")), Validators(), may(1), may(31)
    )
    assert (len(found.items), found.damage) == (1, None)


@pytest.mark.parametrize("page", [rss(), atom(), JSON_FEED | {"items": []}, [], {"total_count": 0, "items": []}])
def test_an_empty_feed_is_quiet(site, web, page):
    assert items_at(web, site.serve(page)) == []


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("<!DOCTYPE html><html><body><form>Sign in</form></body></html>", "HTML page, not a feed. It may be a login"),
        ("<html><link rel=alternate type=application/atom+xml href=/all.xml>", r"feed at http://127.*/all\.xml$"),
        (rss()[:-12], "cut short"),
        ("", "sent nothing"),
        ("Access denied", "not a feed"),
        ("<opml><head/><body/></opml>", "/feed is not a feed"),
        (f'<!DOCTYPE rss [\n<!ENTITY a "{"x" * 999}">]><rss/>', "entities"),
        ({"error": "quota"}, "JSON that is not"),
        ('{"items": [', "valid JSON"),
        (JSON_FEED | {"items": [1, 2]}, "None of the entries"),
        ({"total_count": 0, "items": [], "incomplete_results": True}, "ran out of time"),
        ((304, {}, ""), "304"),
    ],
)
def test_what_is_not_a_feed_is_failed_and_not_quiet(site, web, page, cause):
    with pytest.raises(SourceError, match=cause):
        items_at(web, site.serve(page))


def test_a_body_that_names_a_file_does_not_get_it_read(site, web, tmp_path):
    (path := tmp_path / "own.xml").write_text(rss("<title>Private</title>"))
    with pytest.raises(SourceError, match="not a feed"):
        items_at(web, site.serve(str(path)))


def test_an_unchanged_feed_is_not_sent_again(site, web):
    known = Validators(etag='W/"7"', last_modified="Fri, 01 May 2026 12:00:00 GMT")

    def page(request):
        if (request.headers["If-None-Match"], request.headers["If-Modified-Since"]) == tuple(dict(known).values()):
            return 304, {}, ""
        return 200, {"ETag": known.etag, "Last-Modified": known.last_modified}, rss("<title>A</title>")

    blog = source(site.serve(page))
    assert harvest(web, blog, Validators(), may(1), may(31)) == Harvest(items=[Posting(title="A")], validators=known)
    assert harvest(web, blog, known, may(1), may(31)) == Harvest(validators=known)


def test_a_daily_paper_has_its_upvotes_and_the_day_it_was_featured(site, web):
    paper = {"id": "2604.00007", "title": "FoldKV", "summary": "It folds\nkeys.", "upvotes": 41}
    paper |= {"publishedAt": "2026-04-01T00:00:00.000Z", "submittedOnDailyAt": "2026-05-02T00:00:00.000Z"}
    [item] = items_at(web, site.serve([{"paper": None}, {"paper": paper}]))
    assert (item.paper, item.link) == ("arXiv:2604.00007", "https://arxiv.org/abs/2604.00007")
    assert (item.body, item.signals, item.published) == ("It folds keys.", {"upvotes": 41}, may(2))


def test_a_release_names_its_repository_and_a_draft_is_left_out(site, web):
    link = "https://github.com/acme/marlin/releases/tag/v1.2"
    notes = "<!-- template -->\r\n## Changes\r\n![chart](a.png)\r\n* Raise max_len\r\n  to 8"
    release = {"tag_name": "v1.2", "name": "Spring", "html_url": link, "body": notes}
    [item] = items_at(web, site.serve([release | {"draft": True}, release]))
    assert (item.title, item.body) == ("acme/marlin v1.2 Spring", "## Changes\n\n- Raise max_len to 8")
    entry = f"<id>tag:github.com,2008:Repository/1/v1.2</id><title>v1.2</title><link href='{link}'/>"
    assert items_at(web, site.serve(atom(entry)))[0].title == "acme/marlin v1.2"


def test_a_repository_is_the_same_item_from_a_search_and_from_trending(site, web):
    link = "https://github.com/acme/marlin"
    found = {"full_name": "acme/marlin", "html_url": link, "description": "推理引擎", "stargazers_count": 12345}
    row = (
        "<html><article class='Box-row'><h2><a href='/acme/marlin'>acme / marlin</a></h2><p> 推理引擎 </p>"
        "<a href='/acme/marlin/stargazers'> 12,345</a><span>67 stars today</span></article></html>"
    )
    expected = [Posting(title="acme/marlin", link=link, guid=link, body="推理引擎", signals={"stars": 12345})]
    assert items_at(web, site.serve({"total_count": 1, "items": [found]})) == expected
    assert items_at(web, site.serve(row)) == expected


def test_the_default_sources_are_valid_and_feed_every_agent():
    tables = tomllib.loads(files("relaykb.store").joinpath("sources.toml").read_text(encoding="utf-8"))["sources"]
    assert {Source(**table).agent for table in tables} == {"spark", "jay", "tom", "flyp", "stephen"}


def test_marks_in_a_title_join_no_digits(site, web):
    url = site.serve(rss("<title><![CDATA[10<sup>12</sup> tokens for <del>$49</del> $29]]></title><guid>1</guid>"))
    assert items_at(web, url)[0].title == "10^12 tokens for ~~$49~~ $29"
