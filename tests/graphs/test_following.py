from contextlib import nullcontext
from html import escape

import httpx
import pytest
from typer.testing import CliRunner

from relaykb.agents.collect.links import Following
from relaykb.agents.relay.follow import MOST_ORIGINS, Follower
from relaykb.cli import app
from relaykb.graphs.shift import run_shift
from relaykb.operations.jobs import Worker
from relaykb.sources.articles import MAX_HTML_BYTES
from relaykb.sources.web import Web
from relaykb.store import claims
from relaykb.stories import intake
from tests.scripted import REFUSAL, says
from tests.sources.support import Network, rss
from tests.support import day, problems

MISQUOTE, RIGHT = "Tessel serves 18,400 tok/s.", "Tessel serves 14,800 tok/s."
RETOLD, CONFIRMS = "Tessel starts in 41 s.", "Tessel has a cold start of 41 s."
ADDS = "Tessel crashes on very long prompts."
BOT_CHECK = "<html><body><h1>One moment</h1><p>Please confirm that you are not a robot.</p></body></html>"
TEXT = {"Content-Type": "text/markdown"}


def post(*paragraphs):
    return 200, TEXT, "\n\n".join(["# Benchlab tries Tessel", *paragraphs])


def publish(relay, site, link, *sentences, on=1, web=None, **options):
    """A feed's item passes these on from the link, and is fetched."""
    told = f'<p>{" ".join(sentences or [MISQUOTE, RETOLD])} <a href="{link}">More</a></p>'
    feed = site.serve(rss(f"<guid>{on}</guid><title>Tessel, day {on}</title><description>{escape(told)}</description>"))
    if not relay.kb.settings.sources:
        relay.subscribe(feed, name="Weekly", **options)
    relay.fetch(on, 7, 0, web=web)


def shift(relay, engine, on=1, web=None, own_notes=False, **options):
    with web or Web() as used:
        run = run_shift(relay.kb, engine, "general", day(on), following=Following(used, own_notes), **options)
    return relay.brief(run)


def comparing(**verdicts):
    """Each verdict with pairs of words: of the note's claim, and of the origin's."""

    def answer(request):
        def number(words, lines):
            return next((label for label, line in lines.items() if words and words in line), None)

        found = ((verdict, *pair) for verdict, pairs in verdicts.items() for pair in pairs)
        given = {number(told, request.new): {"verdict": v, "by": number(by, request.known)} for v, told, by in found}
        return {str(label): given.get(label, {"verdict": "unconfirmed"}) for label in request.new}

    return answer


def proposed(relay):
    return [claim.text for change in relay.changes() for claim in change.action.claims]


def asked_for(site):
    return [request.url.path for request in site.requests if request.url.path != "/feed"]


@pytest.fixture
def reading(model):
    """It reads only the sentences above, and knows what the post does to the digest."""

    def read(request):
        known = [one for one in (MISQUOTE, RIGHT, RETOLD, CONFIRMS, ADDS) if one in " ".join(request.passages.values())]
        headline = next((one for one in known if "tok/s" in one), "")
        return {"claims": [says(one, "Tessel") for one in known], "headline": headline}

    findings = comparing(corrected=[("18,400", "14,800")], confirmed=[("starts in", "cold start")])
    return model.script(Reading=read, Comparing=findings)


@pytest.fixture
def misquoted(relay, site):
    publish(relay, site, site.serve(post(RIGHT, CONFIRMS, ADDS), "/post/"))


def test_the_post_takes_the_place_of_a_digest_that_misquotes_it(relay, site, reading, misquoted):
    brief = shift(relay, reading.engine())
    assert asked_for(site) == ["/post/"] and proposed(relay) == [RIGHT, CONFIRMS, ADDS]
    assert "/post) corrects 1 claim, confirms 1 claim, adds 1 point." in brief and "Followed up: [127.0.0.1" in brief
    assert f"- jay's note says “{MISQUOTE}”[^4] The origin says “{RIGHT}”[^1]" in brief
    assert "## 1. Tessel serves 14,800 tok/s" in brief and "2 notes" in brief
    assert MISQUOTE in reading.asked("Reading")[1].task
    [telling] = relay.changes()[0].increment.tellings
    assert telling.agents == ["jay"]

    relay.approve()
    assert "18,400" not in relay.file() and problems(relay.kb.root) == []
    assert relay.check(1, "contradiction", reading.engine()) == []
    reading.requests.clear()
    brief = shift(relay, reading.engine(), on=2)
    assert "A quiet shift" in brief and "0 notes" in brief and (asked_for(site), reading.titles) == (["/post/"], [])


def test_a_doubt_that_the_origin_settles_is_dropped(relay, site, model, misquoted):
    doubts = ["It names no hardware.", "It gives no batch size."]
    model.script(Reading=lambda request: {"doubts": doubts * (MISQUOTE in request.story)}, Comparing={"settled": [1]})
    shift(relay, model.engine())
    assert relay.changes()[0].increment.questions[0].text == "It gives no batch size."


def test_a_chinese_brief_says_the_same(make_relay, site, model):
    relay = make_relay(language="zh")
    publish(relay, site, f"{site.url}/gone", "Tessel 的吞吐量为 18,400 tok/s。")
    brief = shift(relay, model.reads(says("Tessel 的吞吐量为 18,400 tok/s。", "Tessel")).engine())
    assert "查证：未能核对" in brief and "/gone 返回了 404 Not Found。" in brief


def test_what_the_origin_does_not_say_stays_and_is_named(relay, site, reading):
    publish(relay, site, site.serve(post(ADDS), "/post"), RETOLD)
    brief = shift(relay, reading.engine())
    assert proposed(relay) == [RETOLD, ADDS]
    assert (
        "leaves 1 claim unconfirmed" in brief
        and f"To verify: Is this so, although its origin does not confirm it? “{RETOLD}”" in brief
    )
    # The model has called it confirmed, though the post has no such figure.
    assert [refusal.reason for refusal in relay.stories()[0].items[0].refused] == ["its origin lacks 41 s"]


@pytest.mark.parametrize(
    ("page", "kind", "said"),
    [
        ((404, {}, "Gone"), None, "answered 404 Not Found."),
        ((403, {}, "Sign in"), None, "answered 403 Forbidden."),
        (lambda _: (200, {"Content-Type": "text/html"}, b" " * (MAX_HTML_BYTES + 1)), None, "more than 8 MiB of HTML."),
        (post(RIGHT, "Subscribe to read on."), "wall", "It is behind a login, a paywall or another wall."),
        ((200, {"Content-Type": "text/html"}, BOT_CHECK), "origin", "a bot check instead of the article."),
        (post("We could not find that."), "error", "It is an error page."),
        (post(ADDS), "other", "It is not the text that the note speaks of."),
        (post(RIGHT), REFUSAL, "The model gave no usable answer"),
        ((200, TEXT, "```\nserve()\n```"), "origin", "It holds nothing that can be read."),
    ],
    ids=["gone", "forbidden", "huge", "walled", "bot check", "gone with 200", "other", "unanswered", "unreadable"],
)
def test_a_page_that_is_not_the_post_gives_no_note_no_claim_and_no_origin(relay, site, reading, page, kind, said):
    publish(relay, site, site.serve(page, "/post"))
    brief = shift(relay, reading.script(Page=kind if kind == REFUSAL else {"kind": kind}).engine())
    assert "/post) was not checked." in brief and said in brief
    assert proposed(relay) == [MISQUOTE, RETOLD] and len(relay.notes()) == 1
    with relay.kb.db.read() as session:
        assert len({claim.evidence.path for claim in claims.current(session)}) == 1
    assert len(relay.changes()[0].increment.tellings) == 1 and not list(relay.kb.scratch.glob("pages-*"))


def test_of_a_long_post_one_window_is_read(relay, site, reading):
    appendices = (
        f"In run {n} of the appendix, all went just as it had in each of the runs before it." for n in range(900)
    )
    publish(relay, site, site.serve(post(RIGHT, CONFIRMS, *appendices, ADDS), "/post"))
    assert "only its first part was read" in shift(relay, reading.engine())
    assert proposed(relay) == [RIGHT, CONFIRMS] and len(reading.asked("Reading")) == 2
    assert not any(ADDS in message for request in reading.requests for message in request.messages)


def test_a_post_that_the_model_fails_on_holds_its_story_for_one_shift(relay, site, reading, misquoted):
    read = reading._scripts["Reading"]
    reading.script(Reading=lambda request: REFUSAL if RIGHT in request.story else read(request))
    assert "## Followed up, and not proposed" in shift(relay, reading.engine()) and proposed(relay) == []
    assert "corrects 1 claim" in shift(relay, reading.script(Reading=read).engine(), on=2)
    assert proposed(relay) == [RIGHT, CONFIRMS, ADDS] and asked_for(site) == ["/post/"]


def test_hearsay_of_hearsay_is_followed_but_not_for_ever(relay, site, model):
    for n in range(9):
        site.serve(post(f"Tessel has {100 + n} users, [they say]({site.url}/{n + 1})."), f"/{n}")
    publish(relay, site, f"{site.url}/0", "Tessel has 99 users.")

    def read(request):
        number = next(n for n, passage in request.passages.items() if "users" in passage)
        return {"claims": [says(request.passages[number].partition(" users")[0] + " users.", cite=number, link=1)]}

    brief = shift(relay, model.script(Reading=read, Comparing=comparing(corrected=[("users", "users")])).engine())
    assert asked_for(site) == ["/0", "/1", "/2"] and brief.count("Followed up: ") == MOST_ORIGINS
    assert "/1) says “Tessel has 101 users.”" in brief and proposed(relay) == ["Tessel has 102 users."]


@pytest.mark.parametrize("change", [[], [ADDS]], ids=["the same page", "a changed page"])
def test_a_later_misquote_is_set_against_the_page_as_it_then_is(relay, site, reading, change):
    publish(relay, site, site.serve(post(RIGHT, CONFIRMS), "/post"), RETOLD)
    shift(relay, reading.engine())
    relay.approve()
    publish(relay, site, site.serve(post(RIGHT, CONFIRMS, *change), "/post"), MISQUOTE, on=2)
    brief = shift(relay, reading.engine(), on=2)
    assert f"The origin says “{RIGHT}”" in brief and ("and not proposed" in brief) == (not change)
    assert proposed(relay) == change and len(relay.notes()) == 3 + len(change)


def test_a_post_that_a_feed_has_brought_too_is_not_fetched_again(relay, site, reading, misquoted):
    item = f"<title>Benchlab</title><link>{site.url}/post/</link><description>{RIGHT} {CONFIRMS}</description>"
    relay.subscribe(site.serve(rss(item), "/lab"), follow=False)
    relay.fetch(1, 7, 0)
    assert "corrects 1 claim" in shift(relay, reading.engine())
    assert asked_for(site) == ["/lab"] and proposed(relay) == [RIGHT, CONFIRMS]


def test_a_changelog_that_two_stories_link_to_is_fetched_once(relay, site, model):
    link = site.serve(post("Loam is faster now.", "Tarn is smaller now."), "/log")
    entries = "".join(
        f'<h2>{name}</h2><p>{name} has changed. <a href="{link}">Log</a></p>' for name in ("Loam", "Tarn")
    )
    relay.subscribe(site.serve(rss(f"<title>News</title><description>{escape(entries)}</description>")))
    relay.fetch(1, 7, 0)
    brief = shift(relay, model.script(Outline={"starts": ["Loam", "Tarn"]}).engine())
    assert asked_for(site) == ["/log"] and brief.count("confirms 1 claim") == 2


@pytest.mark.parametrize(
    ("cited", "origin", "asked"),
    [
        ("https://huggingface.co/papers/2605.01234", "arXiv:2605.01234", ["arxiv.org/abs/2605.01234"]),
        ("https://doi.org/10.1234/tessel", "doi:10.1234/tessel", ["doi.org/10.1234/tessel", "press.example/7"]),
        ("http://www.lab.example/v1/", "https://lab.example/v1", ["www.lab.example/v1/"]),
    ],
)
def test_a_paper_or_a_release_keeps_the_origin_that_was_cited(relay, site, reading, cited, origin, asked):
    def answer(request):
        if request.headers["host"] == "doi.org":
            return httpx.Response(302, headers={"Location": "https://press.example/7"})
        return httpx.Response(200, headers=TEXT, text=post(RIGHT, CONFIRMS)[2])

    publish(relay, site, cited)
    network = Network(answer)
    brief = shift(relay, reading.engine(), web=network.web)
    assert [request.headers["host"] + request.url.path for request in network.requests] == asked
    assert {(claim.text, claim.origin) for claim in relay.changes()[0].increment.claims} == {
        (RIGHT, origin),
        (CONFIRMS, origin),
    }
    assert ("Only its abstract was read." in brief) == origin.startswith("arXiv")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("allow_private = true", "allow_private = false", "refused without allow"),
        ("allow_private = true", "allow_private = true\nfollow = false", None),
        ('name = "Weekly"', 'name = "Another"', None),
    ],
    ids=["private", "no-follow", "source gone"],
)
def test_its_source_says_which_links_of_a_note_are_opened(relay, site, reading, misquoted, old, new, said):
    relay.configure(old, new)
    brief = shift(relay, reading.engine(), own_notes=True)
    assert asked_for(site) == [] and proposed(relay) == [MISQUOTE, RETOLD]
    assert said in brief if said else "Followed up" not in brief


@pytest.mark.parametrize("front", ["", '---\nvia: "Weekly"\n---\n', '---\nvia: "relaykb add"\nfetched: "x"\n---\n'])
@pytest.mark.parametrize("own_notes", [False, True])
def test_a_link_in_an_own_note_is_opened_only_if_asked(relay, site, reading, front, own_notes):
    relay.subscribe(site.serve(rss()), name="Weekly")
    relay.drop(1, f"{front}{MISQUOTE} [More](https://lab.example/post)")
    network = Network(lambda _: httpx.Response(200, headers=TEXT, text=post(RIGHT)[2]))
    shift(relay, reading.engine(), web=network.web, own_notes=own_notes)
    assert (len(network.requests), proposed(relay)) == ((1, [RIGHT]) if own_notes else (0, [MISQUOTE]))


def test_an_own_note_never_leads_to_a_private_address(relay, site, reading):
    relay.subscribe(site.serve(rss()))
    relay.drop(1, f"{MISQUOTE} [More]({site.serve(post(RIGHT), '/post')})")
    assert "is at a private address" in shift(relay, reading.engine(), own_notes=True) and asked_for(site) == []


def test_a_post_of_those_who_did_the_work_is_no_hearsay(relay, site, model):
    publish(relay, site, site.serve(post(ADDS), "/background"), RIGHT)
    brief = shift(relay, model.reads(says(RIGHT), sources=[{"kind": "own"}]).engine())
    assert "Followed up" not in brief and asked_for(site) == [] and proposed(relay) == [RIGHT]


def test_a_small_model_follows_nothing_and_the_brief_says_so(relay, site, model, misquoted):
    brief = shift(relay, model.engine("small"))
    assert "*1 second-hand story was not followed up, since that takes a large model.*" in brief
    assert asked_for(site) == [] and MISQUOTE in proposed(relay)


def test_a_shift_that_is_out_of_time_opens_nothing(relay, site, reading, misquoted):
    relay.append('[shifts]\nbudget = "10m"')
    brief = shift(relay, reading.engine(), clock=lambda: 600 * len(reading.asked("Reading")))
    assert "The shift had no time left for it." in brief and asked_for(site) == []


def killed_at(engine, step):
    """Just before it asks something for the nth time."""
    ask, steps = engine.ask, iter(range(step, -1, -1))

    def dying(task, questions):
        if questions and not next(steps, 0):
            raise KeyboardInterrupt
        return ask(task, questions)

    engine.ask = dying
    return engine


@pytest.mark.parametrize("step", range(2, 7), ids=["identify", "read", "check", "compare", "relate"])
def test_a_killed_shift_neither_fetches_twice_nor_loses_anything(relay, site, reading, misquoted, step):
    with pytest.raises(KeyboardInterrupt):
        shift(relay, killed_at(reading.engine(), step))
    assert asked_for(site) == ["/post/"]
    assert "corrects 1 claim, confirms 1 claim, adds 1 point." in shift(relay, reading.engine())
    assert asked_for(site) == ["/post/"] and len(relay.notes()) == 2 and proposed(relay) == [RIGHT, CONFIRMS, ADDS]


@pytest.mark.parametrize("step", ["intake.read_inbox_file", "Follower._compare"])
def test_nor_does_one_that_is_killed_just_after_a_write(relay, site, reading, misquoted, monkeypatch, step):
    owner, name = {"intake": intake, "Follower": Follower}[step.partition(".")[0]], step.partition(".")[2]
    real = getattr(owner, name)

    def dying(*arguments):
        real(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(owner, name, dying)
        shift(relay, reading.engine())
    assert "corrects 1 claim, confirms 1 claim, adds 1 point." in shift(relay, reading.engine())
    assert asked_for(site) == ["/post/"] and len(relay.notes()) == 2 and proposed(relay) == [RIGHT, CONFIRMS, ADDS]


def test_one_that_goes_on_without_being_asked_to_follow_fetches_nothing(relay, site, reading, misquoted):
    site.serve(lambda _: (404, {}, ""), "/post/")
    with pytest.raises(KeyboardInterrupt):
        shift(relay, killed_at(reading.engine(), 2))
    assert relay.shift(1, reading.engine()).status == "done" and asked_for(site) == ["/post/"]


def test_serve_follows_up_what_it_has_fetched_and_not_an_own_note(relay, site, reading, misquoted):
    relay.drop(1, f"Loam is out. {ADDS} [More]({site.serve(post(ADDS), '/own')})")
    list(Worker(relay.kb, lambda kb: nullcontext(reading.engine()), Web).do("shift general", day(1)))
    [brief] = relay.kb.root.glob("organized/briefs/*general.md")
    assert asked_for(site) == ["/post/"] and brief.read_text(encoding="utf-8").count("Followed up: ") == 1


def test_a_sentence_that_the_digest_has_copied_is_still_read_in_the_post(relay, site, reading):
    publish(relay, site, site.serve(post(RIGHT, CONFIRMS), "/post"), MISQUOTE, CONFIRMS)
    shift(relay, reading.script(Comparing=comparing(confirmed=[("cold start", "cold start")])).engine())
    [quoted] = [claim for claim in relay.changes()[0].increment.claims if claim.text == CONFIRMS]
    assert "benchlab-tries-tessel" in quoted.evidence.path


@pytest.mark.parametrize("command", [["run"], ["shift", "general"]])
@pytest.mark.parametrize("option", [[], ["--follow"], ["--follow-own"]])
def test_the_commands_fetch_only_if_asked(relay, site, reading, served_model, misquoted, command, option):
    arguments = ["--kb", str(relay.kb.root), *command, "--at", "2026-05-01T19:00Z", *option]
    assert CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code == 0
    assert (asked_for(site), proposed(relay)[0]) == ((["/post/"], RIGHT) if option else ([], MISQUOTE))
