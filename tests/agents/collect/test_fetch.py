from datetime import timedelta

import httpx
import pytest

from relaykb.agents.collect import identity
from relaykb.agents.collect.adding import add
from relaykb.store import outbox, sources
from tests.scripted import says
from tests.sources.support import Network, arxiv_entry, arxiv_page, atom, pdf, rss
from tests.support import claims_of, day

ARTICLE = "<html><body><article><h1>Loam</h1>" + "<p>Loam has a latency of 12 ms on A100, we found.</p>" * 9


def post(title, on=None, link=None, guid=None, body=None):
    fields = {"title": title, "link": link, "guid": guid, "description": body}
    fields["pubDate"] = on and f"{day(on, 6) if isinstance(on, int) else on:%d %b %Y %H:%M} GMT"
    return "".join(f"<{name}>{value}</{name}>" for name, value in fields.items() if value)


def counts(relay, site, *feeds):
    """The number of new items at each fetch of a feed that changes so."""
    relay.subscribe(site.serve(""), follow=False)
    found = []
    for on, items in enumerate(feeds, 2):
        site.serve(rss(*items))
        found += [health.new_items for health in relay.fetch(on)]
    assert len(relay.notes()) == sum(found)
    return found


def cdata(markup):
    return f"<![CDATA[{markup}]]>"


TEXT = "Loam keeps its index on disk. " * 5
A, B, C = (f"https://blog.example/{name}" for name in "abc")


@pytest.mark.parametrize(
    ("first", "second", "new"),
    [
        pytest.param(
            [post("A", 1, A, "x"), post("B", 1, B, "x")],
            [post("C", 1, C, "x"), post("A", 1, A, "x")],
            [2, 1],
            id="every item has the same guid",
        ),
        pytest.param([post("A", 1, A, "x")], [post("B", 1, B, "x")], [1, 1], id="one item at a time, under one guid"),
        pytest.param([post("A", 1, A, "1")], [post("A!", 1, A, "2")], [1, 0], id="the guid follows the headline"),
        pytest.param([post("A", None, A, "1")], [post("A!", None, A, "2")], [1, 0], id="and there is no date"),
        pytest.param(
            [post("A", 1, A, "1", TEXT), post("C", 1, C)],
            [post("A!", 1, B, "2", TEXT), post("C", 1, C)],
            [2, 0],
            id="and the link follows it too",
        ),
        pytest.param([post("A", 1, A, "1", "Old")], [post("A", 2, A, "1", "Old")], [1, 0], id="a post is dated anew"),
        pytest.param(
            [post("A", 1, A, "1", cdata(f'<a href="{A}">A</a>')), post("C", 1, C)],
            [post("A", 1, B, "2", cdata(f'<a href="{B}">A</a>')), post("C", 1, C)],
            [2, 0],
            id="link and guid rotate",
        ),
        pytest.param(
            [post("A", 1, A), post("A", 2, B), post("C", 1, C)],
            [post("A", 3, f"{A}3"), post("A", 1, f"{A}1"), post("A", 2, f"{A}2"), post("C", 1, f"{C}1")],
            [3, 1],
            id="links rotate, and headlines repeat",
        ),
        pytest.param(
            [post("A", None, A), post("B", None, B)],
            [post("C", None, C), post("A", None, f"{A}1"), post("B", None, f"{B}1")],
            [2, 1],
            id="links rotate, and there are no dates",
        ),
        pytest.param(
            [post("B", None, B), post("News", None, A)],
            [post("News", None, C), post("B", None, B)],
            [2, 1],
            id="an undated headline comes round again",
        ),
        pytest.param([post("A", None, f"{A}?_hsmi=1")], [post("A", None, f"{A}/amp")], [1, 0], id="another address"),
        pytest.param([post("A", 1, A, A)], [post("A", 1, f"{A}?utm_source=x", A)], [1, 0], id="a link gains a tracker"),
        pytest.param([post("A", 1, A, "1")], [post("B", 2, A, "2")], [1, 1], id="a later post links to the same page"),
        pytest.param([post("A", 1, A, "x")], [post("B", 2, A, "x")], [1, 1], id="guid and link never change"),
        pytest.param([post("News", 1, A)], [post("News", 2, B)], [1, 1], id="every post has the same title"),
        pytest.param([post("News", 1, A, "1", TEXT)], [post("News", 2, B, "2", TEXT)], [1, 1], id="and the same text"),
        pytest.param([post("News", 1, A, "1", "a")], [post("News", 2, A, "2", "b")], [1, 1], id="and the same link"),
        pytest.param([post("A", 1, A, "x", "More")], [post("B", 1, B, "x", "More")], [1, 1], id="one teaser for all"),
        pytest.param(
            [post("𝗔" * 60, 1, A)],
            [post("B", link=B) + "<pubDate>0001-01-01T00:00:00Z</pubDate>"],
            [1, 1],
            id="a wide title, a zero date",
        ),
        pytest.param([post("A", 1, A)] * 2, [post("A", 1, A)], [1, 0], id="an item is listed twice"),
    ],
)
def test_no_item_is_lost_or_doubled(relay, site, first, second, new):
    assert counts(relay, site, first, second, second, first) == [*new, 0, 0]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("It costs $24.", "It costs $2.40."),
        ("It costs $24.", "It costs €24."),
        ("It costs $24.", "It costs <del>$24</del> $2.40."),
        ("It takes 8 MB.", "It takes 8 Mb."),
        ("Growth was 4%.", "Growth was -4%."),
        ("Version 2 is affected.", "Version 2 is not affected."),
        ("It gains 4 points.", "It gains 14 points."),
        ("Gain: 4 points", "Gain: 14 points"),
        ("It is fast. 4 points separate it from Tarn.", "It is fast. 14 points separate it from Tarn."),
        ("售价 24 元。", "售价 2.4 元。"),
        ("", "It costs $24."),
    ],
)
def test_a_corrected_item_becomes_another_note_with_its_address(relay, site, before, after):
    feeds = ([post("Loam", 1, A, "1", body and cdata(body))] for body in (before, after, after))
    assert counts(relay, site, *feeds) == [1, 1, 0]
    assert [f'url: "{A}"' in note for note in relay.notes()] == [True, True]


def test_a_corrected_headline_is_a_correction_and_so_is_going_back(relay, site):
    wrong, right = [post("Loam costs $24", 1, A, "1")], [post("Loam costs $2.40", 1, A, "1")]
    assert counts(relay, site, wrong, right, wrong) == [1, 1, 1]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "<p>It is fast.</p><p>Points: 9</p><p># Comments: 1</p>",
            "<p>It is fast.</p><p>Points: 1,200</p><p># Comments: 85</p>",
        ),
        (f'It is fast. <a href="{B}">1 comment</a>', f'It is fast. <a href="{B}">12 comments</a>'),
        ("9 points by ana 1 hour ago | 3 comments", "1.2k points by ana 2 days ago | 30 comments"),
        ("它很快。阅读 98 · 3 条评论", "它很快。阅读 1.2万 · 41 条评论"),
        (f'<a href="{B}?session=1">More</a> at {C}?t=1', f'<a href="{B}?session=2">More</a> at {C}?t=2'),
        ("<p>It costs $24. It's fast.</p>", "<h2>It costs <b>$24</b>.</h2><blockquote>It’s <i>fast</i>!</blockquote>"),
        ("<ul><li>Fast</li><li>Small</li></ul>", f'<ol><li>Fast</li><li>Small</li></ol><img src="{B}.png">'),
    ],
)
def test_a_moving_count_a_rotating_link_or_other_markup_makes_no_note(relay, site, before, after):
    assert counts(relay, site, *([post("Loam", 1, A, "1", cdata(body))] for body in (before, after))) == [1, 0]


@pytest.mark.parametrize("earlier_words", [{}, {"words": "as another release found them"}])
def test_an_upgrade_makes_no_item_look_new_and_later_corrections_are_found(relay, site, monkeypatch, earlier_words):
    def feed(price):
        twins = [post("News", 1, B, body="One"), post("News", 1, C, body="One")]
        return rss(post("Loam", 1, A, body=f"{TEXT} It costs {price}."), *twins)

    def as_before(item, traits_of=identity.traits_of):
        return {name: trait for name, trait in traits_of(item).items() if name != "words"} | earlier_words

    relay.subscribe(site.serve(feed("$24")), follow=False)
    with monkeypatch.context() as patched:
        patched.setattr(identity, "traits_of", as_before)
        assert relay.fetch(2)[0].new_items == 3
    assert relay.fetch(3)[0].status == "quiet"
    site.serve(feed("$2.40"))
    assert relay.fetch(4)[0].new_items == 1


def test_an_item_that_was_seen_under_a_mobile_address_before_pages_were_told_apart_is_not_new(relay, site, monkeypatch):
    relay.subscribe(site.serve(rss(post("Loam", link="https://m.blog.example/a?_hsmi=1"))), follow=False)
    with monkeypatch.context() as patched:
        patched.setattr(identity, "page_of", lambda link: "")
        assert relay.fetch(2)[0].new_items == 1
    assert relay.fetch(3)[0].status == "quiet"


def test_a_correction_is_read_for_what_it_changes_and_is_news_however_old_its_item(relay, site, model):
    model.relates(("costs $2.40", "revises", "costs $24"))
    relay.subscribe(site.serve(""), follow=False)
    for on, price in ((2, "$24"), (25, "$2.40")):
        site.serve(rss(post("Prices", 1, A, body=f"Loam keeps its index on disk. Loam costs {price} a month.")))
        relay.fetch(on)
        relay.shift(on, model.engine())
        relay.approve()
    assert list(model.asked("Reading")[-1].passages.values()) == ["Loam costs $2.40 a month."]
    assert "- 2026-05-25 · Loam costs \\$2.40 a month.[^1] *(until 2026-05-25: Loam costs \\$24" in relay.file()


def test_the_correction_of_an_item_that_was_long_past_when_it_came_is_archived_with_it(relay, site):
    counts(relay, site, *([post("Old", day(1) - timedelta(days=400), A, body=body)] for body in ("$24", "$2.40")))
    assert (len(relay.notes("*.md")), len(relay.notes("archive/*.md"))) == (0, 2)


def test_a_fetched_note_is_named_by_its_fetch_and_keeps_its_date_and_origin(relay, site):
    counts(relay, site, [post('Loam: "fast"\n---', 1, A, body="Loam has a latency of 12 ms.")])
    [path] = (relay.kb.root / "inbox/jay").glob("2026-05-02-1840-loam-fast-*.md")
    assert 'title: "Loam: \\"fast\\" ---"\n' in path.read_text(encoding="utf-8")
    assert 'published: "2026-05-01 06:40"' in path.read_text(encoding="utf-8")
    brief = relay.brief(relay.shift(2))
    assert (relay.changes()[0].increment.claims[-1].origin, "Brought something new: 127.0.0.1" in brief) == (A, True)
    relay.fetch(3)
    assert "Had nothing new: 127.0.0.1" in relay.brief(relay.shift(3))
    assert "Not fetched in this window: 127.0.0.1" in relay.brief(relay.shift(4))


def test_a_first_fetch_keeps_old_items_but_no_shift_reads_them_until_they_are_moved(relay, site):
    old = post("Old", day(1) - timedelta(days=400), A, body="Tarn has 70B parameters.")
    counts(relay, site, [post("New", 1, B, body="Loam has 9B parameters."), old])
    assert (relay.shift(2).notes, relay.subjects()) == (1, ["Loam"])
    [archived] = relay.kb.root.glob("inbox/jay/archive/*.md")
    archived.rename(archived.parent.parent / archived.name)
    relay.shift(3)
    assert relay.changes()[1].increment.claims[0].date.year == 2025


def test_a_feed_of_old_items_says_so_and_they_are_read_once_read_old_is_set(relay, site):
    old = post("Old", day(1) - timedelta(days=400), A, body="Tarn has 70B parameters.")
    relay.subscribe(site.serve(rss(old)), follow=False)
    relay.shift(1)
    assert relay.fetch(2)[0].summary.startswith("0 new; 1 old")
    assert ("Had nothing new: 127.0.0.1" in relay.brief(relay.shift(2)), relay.subjects()) == (True, [])
    relay.configure("follow = false", "follow = false\nread_old = true")
    assert (relay.shift(3).notes, relay.subjects()) == (1, ["Tarn"])


def test_of_a_first_fetch_without_dates_only_the_top_is_news(relay, site):
    counts(relay, site, [post(f"Post {n}", link=f"{A}{n}") for n in range(8)])
    assert (len(relay.notes("*.md")), len(relay.notes("archive/*.md"))) == (5, 3)


def test_the_article_is_fetched_where_the_feed_gives_only_a_title(relay, site):
    links = [site.serve((200, {"Content-Type": "text/html"}, ARTICLE), "/post"), f"{site.url}/gone"]
    relay.subscribe(site.serve(rss(post("Found", 1, links[0]), post("Lost", 1, links[1]))))
    relay.fetch(2)
    found, lost = relay.notes()
    assert ("latency of 12 ms" in found, "not fetched: " in lost and "404" in lost) == (True, True)


@pytest.mark.parametrize(
    ("page", "kept", "said"),
    [
        ("<html><h1>Loam ships today</h1><p>Ours is 4 euros a week.</p>", "Its index halves", "not fetched"),
        (f"{ARTICLE}{f'<p>{TEXT * 9}</p>'}<p>Log in to keep reading, for 4 euros.</p>", "12 ms", "only its opening"),
    ],
    ids=["all of it", "its end"],
)
def test_a_wall_never_becomes_a_notes_text(relay, site, page, kept, said):
    link = site.serve((200, {"Content-Type": "text/html"}, page), "/post")
    relay.subscribe(site.serve(rss(post("Loam ships today", 1, link, body="Its index halves the query time."))))
    relay.fetch(2)
    [note] = relay.notes()
    assert kept in note and f'article: "{said}' in note and "4 euros" not in note


def test_a_link_inside_a_feed_may_not_lead_to_a_private_address(relay):
    feed = rss(post("Inside", 1, "http://intranet.example/secret"))
    network = Network(lambda request: httpx.Response(200, text=feed), {"intranet.example": ["10.0.0.5"]})
    relay.subscribe("https://blog.example/feed", allow_private=False)
    relay.fetch(2, web=network.web)
    assert ([request.headers["Host"] for request in network.requests], len(relay.notes())) == (["blog.example"], 1)


@pytest.mark.parametrize(("module", "step"), [(sources, "add_item"), (outbox, "write_atomically")])
def test_a_crash_before_or_after_the_items_are_saved_loses_none(relay, site, monkeypatch, module, step):
    def page(request):
        return (304, {}, "") if request.headers["If-None-Match"] else (200, {"ETag": '"1"'}, rss(post("A", 1, A)))

    def crash(*_):
        raise SystemExit

    relay.subscribe(site.serve(page), follow=False)
    with monkeypatch.context() as patched, pytest.raises(SystemExit):
        patched.setattr(module, step, crash)
        relay.fetch(2)
    relay.fetch(3)
    assert [health.status for health in relay.fetch(4)] == ["quiet"]
    assert (len(relay.notes()), site.requests[-1].headers["If-None-Match"]) == (1, '"1"')


def test_a_failing_source_stops_no_other_backs_off_is_flagged_and_recovers(relay, site):
    relay.subscribe(site.serve("<html><form>Log in</form></html>", "/bad"), name="Bad")
    relay.subscribe(site.serve(rss(post("A", 1)), "/good"))
    assert [health.status for health in relay.fetch(2, 8, 0)] == ["failed", "new"]
    tries = [minute for minute in range(5, 115, 5) if relay.fetch(2, 8 + minute // 60, minute % 60, only_due=True)]
    assert tries == [15, 45, 105]
    [flag] = relay.check(2, "source_failing")
    assert (flag.agent, flag.streak, flag.message.startswith("Bad has been failing")) == ("jay", 4, True)
    assert "**Failed:** Bad." in relay.brief(relay.shift(3))
    site.serve(rss(), "/bad")
    assert [health.status for health in relay.fetch(3, only_due=True)] == ["quiet", "quiet"]
    assert relay.check(3, "source_failing") == []


def test_not_even_a_fetch_by_hand_asks_before_the_time_that_the_server_named(relay, site):
    relay.subscribe(site.serve((429, {"Retry-After": "7200"}, "")))
    asked = []
    for hour in (8, 9, 10):
        assert relay.fetch(2, hour)[0].status == "failed"
        asked.append(len(site.requests))
    assert asked == [1, 1, 2]


def test_arxiv_is_quiet_at_a_weekend_or_when_it_repeats_itself_and_a_late_paper_is_not_missed(relay, site):
    listed = []

    def page(request):
        start = int(request.url.params.get("start", 0))
        return arxiv_page(*map(arxiv_entry, listed[start : start + 2]), total=len(listed))

    relay.subscribe(site.serve(page) + "?sortBy=submittedDate")
    outcomes = []
    for on, days in ((10, [9, 8, 7]), (11, []), (12, [9, 8, 7]), (13, [12, 9, 8, 7, 6])):
        listed[:] = days
        outcomes += [(health.status, health.new_items, health.archived) for health in relay.fetch(on, 8)]
    assert outcomes == [("new", 3, 0), ("quiet", 0, 0), ("quiet", 0, 0), ("new", 2, 0)]


def test_a_replaced_paper_is_archived_unless_it_corrects_one_that_came_as_new(relay, site):
    def announced(paper, kind, on, abstract):
        said = f"arXiv:{paper}v2 Announce Type: {kind} Abstract: {abstract}"
        return post(f"Paper {paper}", on, f"https://arxiv.org/abs/{paper}", body=said)

    first = [announced("2605.00001", "new", 2, "It takes 9 ms."), announced("2301.00002", "replace", 2, "Old.")]
    second = [
        announced("2605.00001", "replace", 3, "It takes 7 ms."),
        announced("2301.00002", "replace-cross", 3, "O."),
    ]
    relay.subscribe(site.serve(""))
    for on, papers in enumerate((first, second), 2):
        site.serve(rss(*papers, link="http://rss.arxiv.org/rss/cs.CL"))
        assert [(health.new_items, health.archived) for health in relay.fetch(on, 8)] == [(2, 1)]
    assert ["2301.00002" in note for note in relay.notes("archive/*.md")] == [True, True]


def test_a_count_that_has_moved_is_noted_with_its_change_and_revises_the_old_one(relay, site):
    def search(stars):
        found = {"full_name": "acme/Loam", "html_url": "https://github.com/acme/Loam", "stargazers_count": stars}
        return {"total_count": 1, "items": [found | {"description": "An index."}]}

    relay.subscribe(site.serve(""))
    for on, stars in enumerate((1000, 1060, 1150), 2):
        site.serve(search(stars))
        relay.fetch(on)
        relay.shift(on)
    assert (len(relay.notes()), "acme/Loam: +150 stars since 2026-05-02" in relay.notes()[1]) == (2, True)
    revision = relay.changes()[-1].increment
    assert (revision.relation, [one.value for c in revision.claims for one in c.figures]) == ("revises", [1150])
    assert relay.check(4, "contradiction") == []


def test_a_fetched_paper_is_one_increment_with_its_identifier_as_the_origin(relay, site, model):
    abstract = (
        "Deployed LLM agents keep their memory in files. Existing Systems lose track of it as it grows. " * 3
        + "We propose a planner that files notes by their use. It raises accuracy to 81% on Tarn-Bench."
    )
    title, result = "Σ-Loam: A Memory for Agents", "Σ-Loam raises accuracy to 81% on Tarn-Bench."
    model.reads(says(result, "Σ-Loam", cite="It raises"), says("Σ-Loam has 12 upvotes.", "Σ-Loam", cite="| 12"))
    relay.subscribe(site.serve([{"paper": {"id": "2605.01234", "title": title, "summary": abstract, "upvotes": 12}}]))
    relay.fetch(2)
    relay.shift(2, model.engine())
    [change] = relay.changes()
    said = {(claim.origin, figure.written) for claim in change.action.claims for figure in claim.figures}
    assert change.action.subject == "Σ-Loam"
    assert said == {("arXiv:2605.01234", "81%"), ("arXiv:2605.01234", "12 upvotes")}


def test_a_fault_in_a_fetched_post_is_flagged_for_a_week(relay, site):
    body = "Loam cuts latency on A100 from 80 ms to 40 ms, a 5× speedup."
    counts(relay, site, [post("Loam", 1, A, body=body)])
    assert [len(relay.check(on, "arithmetic")) for on in (2, 8, 10)] == [1, 1, 0]


def test_a_source_that_has_moved_brings_nothing_twice(relay, site):
    site.serve(rss(post("A", 1, A)), "/new")
    relay.subscribe(site.serve(rss(post("A", 1, A)), "/old"), name="Blog", follow=False)
    relay.fetch(2)
    relay.configure("/old", "/new")
    assert [health.status for health in relay.fetch(3)] == ["quiet"]


def test_a_note_that_cannot_be_written_fails_its_source_alone_and_comes_later(relay, site):
    for agent in ("jay", "tom"):
        relay.subscribe(site.serve(rss(post("A", 1)), f"/{agent}"), agent=agent)
    (inbox := relay.kb.root / "inbox/jay").rmdir()
    inbox.touch()
    assert [health.status for health in relay.fetch(2)] == ["failed", "new"]
    inbox.unlink()
    assert ([health.status for health in relay.fetch(3)], len(relay.notes())) == (["quiet", "quiet"], 2)


def test_an_added_file_keeps_the_date_and_origin_of_its_front_matter_and_is_read_first(relay, web, tmp_path):
    (file := tmp_path / "a.md").write_text(f"---\ndate: 2024-01-05\nurl: {A}\n---\nLoam has 70B parameters.", "utf-8")
    add(relay.kb, web, str(file), "tom", day(1), allow_private=False)
    relay.drop(1, "Tarn has a latency of 12 ms and a throughput of 90 tok/s.")
    relay.shift(1)
    [claim] = max(relay.changes(), key=lambda change: change.increment.score).increment.claims
    assert (claim.date.year, claim.origin) == (2024, A)


def test_a_pdf_is_added_once(relay, web, tmp_path):
    (file := tmp_path / "论文 1.pdf").write_bytes(pdf(["Loam has a latency of 12 ms on A100."]))
    paths = [add(relay.kb, web, str(file), "tom", day(on), allow_private=False) for on in (1, 2)]
    assert (paths[0].startswith("inbox/tom/2026-05-01-1840-"), paths[1]) == (True, None)
    relay.shift(2)
    assert relay.subjects() == ["Loam"]


def test_a_cut_feed_fails_with_its_whole_items_kept_and_is_asked_for_afresh(relay, site):
    whole = rss(post("A", 1, A), post("B", 1, B), post("C", 1, C))
    relay.subscribe(site.serve((200, {"ETag": '"1"'}, whole.partition(B)[0])), follow=False)
    [cut] = relay.fetch(2)
    assert (cut.status, cut.new_items, len(relay.notes())) == ("failed", 1, 1)
    assert "cut short after entry 1" in cut.summary
    site.serve(lambda request: (304, {}, "") if request.headers["If-None-Match"] else whole)
    [mended] = relay.fetch(2, 19, only_due=True)
    assert (mended.status, mended.new_items, len(relay.notes())) == ("new", 2, 3)


@pytest.mark.parametrize("message", ["", "Bump the version", "Merge the branch that keeps the index on disk. " * 4])
def test_release_notes_that_follow_their_bare_tag_make_a_note(relay, site, message):
    def feed(on, text):
        return atom(
            f"<id>tag:github.com,2008:Repository/1/v2</id><updated>2026-05-0{on}T06:00:00Z</updated><title>v2</title>"
            f'<link rel="alternate" href="https://github.com/acme/loam/releases/tag/v2"/><content>{text}</content>'
        )

    relay.subscribe(site.serve(""), follow=False)
    new = []
    for on, text in enumerate([message, message, TEXT, TEXT], 2):
        site.serve(feed(on, text))
        new += [health.new_items for health in relay.fetch(on)]
    assert (new, [TEXT.strip() in note for note in relay.notes()]) == ([1, 0, 1, 0], [False, True])


def test_a_hacker_news_story_is_its_article_and_its_points_make_no_claim(relay, site):
    article = site.serve((200, {"Content-Type": "text/html"}, ARTICLE), "/post")

    def search(points):
        story = {"author": "ana", "points": points, "created_at": "2026-05-01T06:00:00Z"}
        hits = [
            story | {"objectID": "1", "title": "Loam is fast", "url": article},
            story | {"objectID": "2", "title": "Ask HN: Tarn?", "story_text": "It&#x27;s slow.<p>Why?"},
            story | {"objectID": "3", "title": None, "comment_text": "No."},
        ]
        return {"hits": hits, "nbHits": 3}

    relay.subscribe(site.serve(""))
    for on, points in enumerate((140, 900), 2):
        site.serve(search(points))
        relay.fetch(on)
    asked, linked = relay.notes()
    assert 'url: "https://news.ycombinator.com/item?id=2"' in asked
    assert ("It's slow.\n\nWhy?" in asked, "not fetched" in asked) == (True, False)
    assert f'url: "{article}"' in linked
    assert all(part in linked for part in ("points: 140", 'discussion: "https://news.ycombinator.com/item?id=1"'))
    assert {figure.value for claim in claims_of(linked) for figure in claim.figures} == {12}
