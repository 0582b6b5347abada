import os
import re

import pytest
from playwright.sync_api import expect

from relaykb.operations.activity import Step
from relaykb.schemas.shifts import JobRun
from relaykb.store import flags, jobs, roster
from tests.support import day
from tests.web.browsing import submit
from tests.web.support import LONG, PHONE, fits, run_now, text_of


def states(client):
    return re.findall(r'<a class="slot (\w+)', client.get("/relay").text)


def flagged(relay):
    with relay.kb.db.read() as session:
        return [flag.kind for flag in flags.open_flags(session) if flag.kind.endswith("_shift")]


def test_the_grid_tells_done_from_quiet_from_missed(waiting, client):
    waiting.shift(2)
    assert states(client) == ["done", "quiet", "missed", "planned"]


def test_a_missed_shift_says_what_is_known_of_the_scheduler(relay, client):
    assert "The scheduler has never run on this base" in text_of(client.get("/relay"))
    with relay.kb.db.write() as session:
        jobs.record(session, JobRun(name="check", at=day(2, 12, 45)))
    said = text_of(client.get("/relay"))
    assert "has run no job since 2026-05-02 12:45. 05-02 18:40 05-03 18:40" in said
    assert "busy with an earlier job. 05-01 18:40" in said


@pytest.mark.parametrize(("old", "new"), [('"18:40"', '"09:00"'), ('"UTC"', '"Asia/Shanghai"')])
def test_a_past_day_is_judged_by_the_timetable_that_held_then(relay, client, old, new):
    relay.shift(1)
    relay.shift(3)
    relay.configure(old, new)
    os.utime(relay.kb.root / "relaykb.toml", (0, day(4, 12, 0).timestamp()))
    assert [state for state in states(client) if state != "planned"] == ["quiet", "missed", "quiet"]
    assert relay.check(4, "missed_shift", hour=12) == []
    [flag] = relay.check(6, "missed_shift", hour=13)
    assert flag.details["due"] == ("2026-05-05 09:00" if "09:00" in new else "2026-05-05 18:40")


def test_a_topic_misses_no_shift_while_it_is_removed(relay, client):
    fields = {"title": "Chips", "agent": "jay", "at": "09:00", "sections": {"Chips": []}}
    roster.add_topic(relay.kb, "chips", fields, day(1, 8))
    roster.remove_topic(relay.kb, "chips", day(1, 12))
    roster.add_topic(relay.kb, "chips", fields, day(4, 10))
    assert re.search(r"Chips was missed: .*? starts it\. 05-01 09:00 (?!05)", text_of(client.get("/relay")))


def test_run_now_runs_a_shift_unless_one_is_running_and_closes_its_flag(relay, client):
    relay.drop(1, "Marlin has a latency of 38 ms.")
    relay.check(3)
    assert flagged(relay) == ["missed_shift"]
    with relay.kb.lock("shift-general"):
        assert client.post("/relay/run", data={"topic": "general"}).status_code == 409
        assert "Running: general" in client.get("/relay/live").text
    run_now(client)
    assert (relay.subjects(), flagged(relay)) == (["Marlin"], [])


def test_a_shift_whose_brief_cannot_be_written_is_not_done_and_the_next_one_writes_it(relay, client):
    relay.drop(1, "Marlin has a latency of 38 ms.")
    (briefs := relay.kb.root / "organized/briefs").rmdir()
    briefs.write_text("in the way", encoding="utf-8")
    for _ in range(2):
        run_now(client)
    assert states(client)[-3:] == ["failed", "partial", "planned"]
    assert f"a file could not be written: {briefs}" in text_of(client.get("/relay"))
    briefs.unlink()
    run_now(client)
    assert "38 ms" in (briefs / "2026-05-04-general.md").read_text(encoding="utf-8")
    assert (relay.subjects(), flagged(relay)) == (["Marlin"], [])


def test_an_errand_that_can_leave_no_record_still_says_why(relay, client, monkeypatch):
    monkeypatch.setattr("relaykb.operations.jobs.run_shift", lambda *_, **__: 1 / 0)
    run_now(client)
    assert "broke off: ZeroDivisionError" in text_of(client.get("/relay"))


@pytest.mark.browser
def test_a_shift_whose_engine_does_not_start_shows_its_error_without_a_pointer(relay, open_tab, monkeypatch):
    monkeypatch.setenv("RELAYKB_ENGINE", "external")
    tab = open_tab("/", viewport=PHONE)
    submit(tab, "Run the shift now")
    expect(tab.locator(".alert.high")).to_contain_text("The external engine needs a URL", timeout=LONG)
    tab.goto("/relay")
    tab.locator("a.slot.failed").click()
    expect(tab.locator(".trouble:target")).to_contain_text("General failed: The external engine needs a URL")
    tab.locator("a.slot.missed").first.click()
    expect(tab.locator(".trouble:target")).to_contain_text("Nothing started it")
    assert fits(tab) and flagged(relay) == ["failed_shift"]


@pytest.mark.browser
def test_invalid_settings_are_named_on_every_page_while_the_last_good_ones_hold(relay, open_tab):
    relay.configure('language = "en"', 'language = "zh"')
    tab, path = open_tab("/review"), relay.kb.root / "relaykb.toml"
    good = path.read_text(encoding="utf-8")
    for broken, named in [(good.replace('"18:40"', '"25:00"'), "topics.general.at"), (good + "[", "TOML")]:
        path.write_text(broken, encoding="utf-8")
        for address in ("/", "/relay", "/setup"):
            tab.goto(address)
            expect(tab.get_by_role("alert")).to_contain_text(re.compile(f"仍沿用上一次有效的设置.*{named}", re.DOTALL))
        submit(tab, "保存")
        expect(tab.get_by_role("alert")).to_contain_text(named)
        assert path.read_text(encoding="utf-8") == broken
    path.write_text(good, encoding="utf-8")
    tab.goto("/")
    expect(tab.get_by_role("alert")).to_have_count(0)


def test_a_failing_source_is_shown_with_its_reason(relay, site, client):
    relay.subscribe(f"{site.url}/gone", name="The lab")
    [health] = relay.fetch(2, 9, 0)
    said = text_of(client.get("/relay"))
    assert "The lab" in said and f"Failed once: {health.error}" in said


def test_the_progress_of_any_job_is_shown_while_it_lasts(relay, client):
    step = relay.kb.scratch / "step-1.json"
    step.write_text(Step(task="Reading", done=3, total=8).model_dump_json(), encoding="utf-8")
    with relay.kb.lock(step.stem):
        assert '<progress value="3" max="8">' in client.get("/relay/live").text
    assert "<progress" not in client.get("/relay/live").text
