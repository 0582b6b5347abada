"""A reviewer at work on a capable model's own prose, replayed from the demo's recording."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from relaykb import demo
from relaykb.demo import preview
from tests.support import Relay, problems
from tests.web.browsing import notice, submit, unfold
from tests.web.support import follow

pytestmark = pytest.mark.browser
FIRST_DAY, SECOND_DAY = (replace(day, topics=(preview.TOPIC,)) for day in demo.DAYS[:2])


@pytest.fixture
def engine(tmp_path):
    return preview.engine_from(preview.Recording.bundled(), tmp_path)


@pytest.fixture
def relay(tmp_path, engine):
    """The first day is approved."""
    demo.play(kb := demo.open_or_create(tmp_path / "kb"), engine, FIRST_DAY)
    return Relay(kb)


@pytest.fixture
def review(relay, engine, open_tab):
    """The second day's first change, open for editing."""
    demo.play(relay.kb, engine, SECOND_DAY)
    first = relay.changes()[0]
    unfold(sheet := open_tab().locator(f"#change-{first.id}"), "Edit")
    return sheet, first.increment


def test_a_corrected_summary_is_filed_as_its_editors_with_the_models_quotes(relay, review):
    sheet, increment = review
    summary, mine = increment.claims[0], "Benchlab measured 9,400 tok/s for Marlin, but only with a shared prefix."
    expect(wording := sheet.get_by_label("Wording").first).to_have_value(increment.prose.summary.text)
    wording.fill(mine)
    submit(sheet, "Save and approve")
    file = relay.file(topic=preview.TOPIC)
    [line] = [line for line in file.splitlines() if mine in line]
    assert "— ana" in line and "[^" in line and summary.text not in file
    assert all(claim.text in file for claim in increment.claims[3:]) and problems(relay.kb.root) == []


def test_a_dropped_fact_takes_along_what_the_model_has_summed_up_from_it(relay, review):
    sheet, increment = review
    dropped, *kept = increment.claims
    [resting] = [one.text for one in increment.overview if dropped.id in one.cites]
    expect(sheet).to_contain_text(resting)
    sheet.get_by_role("checkbox").first.uncheck()
    submit(sheet, "Save")
    expect(sheet).not_to_contain_text(resting)
    submit(sheet.page, "Approve all")
    file = relay.file(topic=preview.TOPIC)
    assert dropped.text not in file and resting not in file and kept[-1].text in file
    assert problems(relay.kb.root) == []


def test_the_next_shift_passes_over_an_entity_that_was_muted_on_its_page(relay, engine, open_tab):
    tab = open_tab("/entities")
    follow(tab, "Marlin")
    submit(tab, "Mute Marlin")
    expect(notice(tab)).to_contain_text("Shifts now pass over the stories about Marlin.")
    [run] = demo.play(demo.open_or_create(relay.kb.root), engine, SECOND_DAY)
    assert (run.status, relay.changes()) == ("quiet", [])
    tab.goto("/")
    expect(tab.locator(".list > li", has_text="Marlin").locator(".tag")).to_have_text(["muted", "muted"])
