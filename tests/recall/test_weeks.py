import re
from functools import partial

import pytest

from relaykb.agents.coordinator.settle import Ruling, resolve
from relaykb.operations import history, review
from relaykb.operations.asking import weeks_of
from relaykb.render.change import change_text
from relaykb.render.week import render_week
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Edit, FactEdit
from relaykb.store import runs
from relaykb.views.export import export_knowledge, with_hand_edits
from relaykb.views.weeks import export_weeks
from tests.support import day

SAFE, NEEDED, NEXT = "Loam 2.1 is safe to deploy.", "Loam 2.2 is needed.", "Only Loam 2.3 is sound."
FREE = "Tarn is free."


@pytest.fixture
def page(relay):
    """Without its footnotes. 4 May is a Monday."""

    def of(since=4, until=10, *, quotes=False):
        weeks = weeks_of(with_hand_edits(relay.kb), day(30), None, day(since).date(), day(until).date())
        text = render_week(weeks, relay.kb.settings)
        return text if quotes else re.sub(r"^\[\^.*|\[\^\d+\]", "", text, flags=re.MULTILINE)

    return of


def part(text, heading):
    return text.partition(f"## {heading}\n")[2].partition("\n## ")[0]


def test_it_has_what_was_approved_in_its_days_and_every_line_has_its_quote(relay, news, page):
    news(3, SAFE)
    news(4, FREE, headline="Tarn is free")
    relay.drop(5, "Marlin has 7B parameters.")
    relay.shift(5)
    text = page(quotes=True)
    assert f"**Tarn is free** · 2026-05-04\n\n- {FREE}[^1]" in part(text, "What matters most")
    assert f"[^1]: “{FREE}” · [note4.example]" in text
    assert "Loam" not in text and "Marlin" not in text


def test_a_fact_that_was_revised_twice_is_one_revision_and_only_the_last_is_news(news, page):
    news(1, SAFE)
    news(4, NEEDED, ("needed", "revises", "safe"))
    news(5, NEXT, ("sound", "revises", "needed"))
    assert f"{NEXT}\n  - *Was (2026-05-04):* {NEEDED}\n  - *Was (2026-05-01):* {SAFE}" in part(page(), "Revised")
    assert NEEDED not in part(page(), "What matters most")
    assert f"{SAFE} *(revised since)*" in page(1, 3)


def test_a_story_of_several_days_stands_once_with_a_sentence_from_each(relay, model, page):
    for on, text in [(4, "Loam is out. Loam has a logo. Loam has a mascot. Loam has a song."), (5, "Loam is cheaper.")]:
        relay.drop(on, text, url="https://loam.example/news")
        relay.shift(on, model.engine())
        relay.approve(at=day(on, 20))
    assert "1 story" in page() and "- Loam is out." in page() and "- Loam is cheaper." in page()


def test_a_confirmation_is_news_only_of_a_fact_from_before(news, page):
    news(3, FREE)
    news(4, "Tarn costs nothing.", ("nothing", "corroborates", "free"))
    assert "Tarn costs nothing. *(confirms an earlier fact)*" in page()
    assert FREE in page(1) and "costs nothing" not in page(1)


def test_what_was_undone_is_on_no_page_even_as_what_a_later_fact_replaced(relay, news, page):
    undone = news(4, SAFE)
    news(5, NEEDED, ("needed", "revises", "safe"))
    review.undo(relay.kb, [undone.decision], "ana", day(12))
    assert NEEDED in page() and "safe" not in page(quotes=True)
    assert "version 1 undone by ana" in page(11, 17) and "Nothing new was approved" in page(11, 17)


def test_a_revert_takes_its_facts_off_the_page_that_was_written_and_a_second_one_brings_them_back(relay, news):
    news(4, SAFE)
    news(5, FREE)
    [path] = [relay.kb.root / name for name in export_weeks(relay.kb, day(11))]
    history.revert(relay.kb, "general", 1, "ana", day(12))
    assert SAFE in path.read_text(encoding="utf-8") and "Tarn" not in path.read_text(encoding="utf-8")
    history.revert(relay.kb, "general", 2, "ana", day(13))
    assert FREE in path.read_text(encoding="utf-8")
    assert export_weeks(relay.kb, day(25)) == [f"organized/weeks/2026-05-{on}-general.md" for on in (11, 18)]


def test_a_line_that_was_struck_by_hand_is_no_news_and_takes_its_headline_along(relay, news, page):
    news(4, f"{SAFE} Loam has a new logo.", headline="Loam is safe")
    file = relay.kb.root / "organized/knowledge/general.md"
    file.write_text(re.sub(r"(?m)^.*new logo\.\[.*\n", "", relay.file()), encoding="utf-8")
    export_knowledge(relay.kb, "general")
    assert SAFE in page() and "logo" not in page(quotes=True) and "**Loam is safe**" not in page()


def test_a_sentence_is_given_as_the_reviewer_has_put_it(relay, model, page):
    relay.drop(4, FREE)
    relay.shift(4, model.engine())
    [change] = relay.changes()
    facts = {change.action.claims[0].id: FactEdit(text="Tarn costs nothing.")}
    review.edit_change(relay.kb, Edit(change=change.id, revision=change.revision, facts=facts), "ana", day(4, 19))
    relay.approve(at=day(4, 20))
    assert "- Tarn costs nothing. *— ana*" in page() and FREE not in page()


def test_a_dispute_is_open_until_the_week_that_settles_it_and_the_side_that_lost_is_no_news(relay, news, page):
    news(4, "Loam has 70B parameters.")
    news(5, "Loam has 130B parameters.", ("130B", "contradicts", "70B"))
    assert "130B parameters. *(disputed, see D1)*" in page() and "**D1." in part(page(11, 17), "Still open")
    ruling = Ruling("general/D1", "keep_one", "ana", day(19), "the model card")
    resolve(relay.kb, ruling, partial(change_text, settings=relay.kb.settings))
    relay.approve(at=day(19))
    assert "Reason: the model card" in part(page(18, 24), "Settled") and "Still open" not in page(18, 24)
    assert "130B" not in part(page(), "What matters most") and "D1" not in page(25, 28)


def test_the_lesser_stories_get_a_line_each(news, page):
    for number, name in enumerate(["Loam", "Tarn", "Marlin", "Aster", "Quarry", "Tessel", "Orin"]):
        news(4 + number, f"{name} has {number + 2}B parameters.")
    assert (part(page(), "What matters most").count("\n- "), part(page(), "Also new").count("\n- ")) == (5, 2)


def test_quiet_failed_and_never_ran_are_told_apart(relay, page):
    relay.shift(4)
    with relay.kb.db.write() as session:
        runs.fail(session, runs.start(session, "general", "spark", day(11)).id, "/home/ana/engine is down")
    assert "1 shift ran." in page() and "No shift ran." in page(18, 24)
    assert "1 shift failed" in page(11, 17) and "/home" not in page(11, 17)


def test_a_day_ends_at_midnight_in_the_bases_zone_and_the_page_is_in_its_language(relay, news, page):
    news(3, FREE)
    relay.configure('"UTC"', '"Asia/Shanghai"')
    relay.configure('language = "en"', 'language = "zh"')
    assert FREE in part(page(4, 4), "要点") and FREE not in page(3, 3)


@pytest.mark.parametrize(
    ("asked", "error"),
    [(["nothing"], "no topic"), ([None, "soon"], "not a date"), ([None, "2026-06-01"], "is after 2026-05-10")],
)
def test_a_wrong_topic_or_day_is_refused(relay, asked, error):
    with pytest.raises(UsageError, match=error):
        weeks_of(relay.kb, day(10), *asked)
