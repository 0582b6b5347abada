"""Quiet, failed and never ran are three different things: on the desk, in the terminal and in the exit status."""

import re
from html import unescape

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.operations.history import revert
from relaykb.operations.review import undo
from relaykb.operations.stories import promote_story
from relaykb.store import runs
from tests.support import completion, day
from tests.web.support import text_of

QUIET = "shifts have proposed nothing"


@pytest.fixture
def cli(relay):
    def run(*words, on=1):
        at = ["--at", day(on, 23).isoformat()]
        return CliRunner().invoke(app, ["--kb", str(relay.kb.root), *words, *at], catch_exceptions=False)

    return run


@pytest.fixture
def today(cli, client):
    """What the terminal and the desk both say."""
    return lambda on=1: (cli("today", on=on).stdout, text_of(client.get(f"/?day={day(on).date()}")))


def test_a_day_is_quiet_only_if_every_shift_that_was_due_has_run(relay, today):
    relay.append('[topics.wind]\ntitle = "Wind"\nagent = "tom"\nat = "09:00"\nsections = { Farms = [] }')
    relay.shift(1, topic="wind", hour=9)
    relay.shift(1)
    relay.shift(2)
    assert all(QUIET in page and "has not run" not in page for page in today(1))
    assert all(QUIET not in page and "was due and has not run: wind" in page for page in today(2))
    assert all("No shift has run" in page and "general, wind" in page for page in today(3))


def test_a_shift_that_left_no_end_on_record_has_failed_unless_it_still_runs(relay, today, cli):
    with relay.kb.db.write() as session:
        runs.start(session, "general", "spark", day(1))
    assert all(QUIET not in page and "failed" in page and "was interrupted" in page for page in today())
    assert "1 shift failed" in cli("week").stdout
    with relay.kb.lock("shift-general"):
        assert all(QUIET not in page and "failed" not in page and "unning" in page for page in today())


@pytest.mark.parametrize("step", ["Triage", "Reading", "Check", "Relating"])
def test_garbage_partway_is_blamed_on_the_model(relay, served_model, monkeypatch, step, cli, today, client):
    relay.drop(1, "Loam has 7B parameters.", "loam")
    relay.drop(1, "Tarn has 4 GB of memory.", "tarn")
    if step == "Triage":
        monkeypatch.setenv("RELAYKB_PROFILE", "small")
        for number in range(8):
            relay.drop(1, f"Aster{number} costs ${number + 2}.", f"aster{number}")
    served_model.script(
        **{
            step: lambda asked: (
                completion("%%") if "Tarn" in str(asked.new if step == "Triage" else asked.story) else {}
            )
        }
    )
    ran = cli("shift", "general")
    assert ran.exit_code == 1 and "partial" in ran.stdout and "no usable answer" in ran.stderr
    for page in today():
        assert re.search("only part of its work:.* The model gave no usable answer", page)
        assert re.search(r"Tarn has 4 GB of memory\.? (\(story \d+\): )?the model gave no usable answer on it", page)
    brief = text_of(client.get("/briefs/2026-05-01-general"))
    assert "only part of its work" in brief and "no topic" not in brief + text_of(client.get("/stories"))
    assert cli("run").exit_code == 1
    served_model.script(**{step: {}})
    assert cli("run").exit_code == 0
    assert all("usable answer" not in page for page in today())


def test_a_reverted_change_says_so_until_the_revert_is_reverted(waiting, today, client):
    waiting.approve()
    for to, is_gone in ((0, True), (1, False)):
        revert(waiting.kb, "general", to, "ana", day(29))
        pages = [*today(), *(text_of(client.get(address)) for address in ("/stories/1", "/changes/1"))]
        assert ["reverted" in page.lower() for page in pages] == [is_gone] * 4


def test_the_address_of_a_reverts_change_leads_to_its_version(waiting, client):
    last = max(waiting.approve().decided)
    revert(waiting.kb, "general", 0, "ana", day(29))
    assert str(client.get(f"/changes/{last + 1}").url).endswith("/knowledge/general/history?new=2")


def test_every_story_is_on_some_page(waiting, client, monkeypatch):
    monkeypatch.setattr("relaykb.web.pages.stories.LISTED", 1)
    first = client.get("/stories?days=30")
    second = client.get(unescape(re.search('rel="next" href="(.+?)"', first.text)[1]))
    assert {re.search(r"Story (\d)", page.text)[1] for page in (first, second)} == {"1", "2"}
    assert "30 days" in text_of(second) and 'rel="next"' not in second.text


def test_changes_of_earlier_days_and_their_flag_are_not_hidden(waiting, today):
    waiting.shift(8)
    [flag] = waiting.check(8, "review_overdue")
    for page in today(8):
        assert "2 other changes await review." in page and flag.message in page
    assert all("other change" not in page for page in today(1))


@pytest.mark.parametrize(("language", "words"), [("en", "Story 1"), ("zh", "事件 1")])
def test_a_brief_links_to_its_stories_and_leaves_a_notes_words_alone(relay, client, language, words):
    relay.configure('language = "en"', f'language = "{language}"')
    relay.drop(1, "Loam has 7B parameters, as told in story 9, <b>twice</b>.")
    relay.shift(1)
    page = client.get("/briefs/2026-05-01-general").text
    assert re.findall(r'<a href="/stories/(\d+)">(.*?)</a>', page) == [("1", words)]


@pytest.mark.parametrize("step", ["Reading", "Relating"])
@pytest.mark.parametrize("has_other_news", [True, False])
def test_a_story_on_which_the_model_always_fails_is_left_until_it_is_promoted(relay, model, step, has_other_news):
    relay.drop(1, "Loam has 7B parameters.", "loam")
    relay.drop(1, "Tarn has 4 GB of memory.", "tarn")
    model.script(**{step: lambda asked: completion("%%") if "Tarn" in asked.story else {}})
    assert relay.shift(1, model.engine()).error
    if has_other_news:
        relay.drop(2, "Aster costs $3.", "aster")
    last = 2 if has_other_news else 9
    assert relay.shift(last, model.engine()).error
    assert relay.shift(last + 1, model.engine()).status == "quiet"
    [tarn] = (story for story in relay.stories() if story.fate == "failed")
    promote_story(relay.kb, "general", tarn.id, day(11))
    relay.shift(11, model.script(**{step: {}}).engine())
    assert "Tarn" in relay.subjects()


def test_the_written_page_of_a_day_follows_each_decision(relay, cli):
    def page(on):
        return (relay.kb.root / f"organized/today/2026-05-0{on}.md").read_text(encoding="utf-8")

    for on, size in ((1, 7), (2, 9)):
        relay.drop(on, f"Loam has {size}B parameters.", url=f"https://news{on}.example/loam")
        relay.shift(on)
    [flag] = relay.check(2, "contradiction")
    decision = relay.approve(changes=[1]).decision
    assert "· approved ·" in page(1) and "other change" not in page(2)
    undo(relay.kb, [decision], "ana", day(29))
    assert "1 awaits review" in page(1)
    relay.approve()
    revert(relay.kb, "general", 0, "ana", day(29))
    assert "reverted" in page(1) and flag.id in page(2)
    cli("dismiss", flag.id, "--reason", "two models")
    assert flag.id not in page(2)
