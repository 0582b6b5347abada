import pytest

from relaykb.recall.timeline import Retelling
from tests.recall.support import Meanings, ask, printed
from tests.support import FixedOdds, ScriptedEngine, checked_by

NEWS = {
    4: "Loam has a latency of 12 ms.",
    12: "Tarn fixes a security hole in 3 parsers.",
    13: "Loam has 900 stars.",
}


@pytest.fixture
def told(relay):
    for on, text in NEWS.items():
        relay.drop(on, text)
        relay.shift(on)
        relay.approve()
    return relay


def days(relay, question, **options):
    return [turn.day.day for turn in ask(relay.kb, question, **{"on": 14} | options).timeline]


def test_the_days_and_the_subject_choose_the_turns_oldest_first(told):
    expected = {
        "What's new this week?": [12, 13],
        "What's new?": [12, 13],
        "上周有什么新消息？": [4],
        "What happened on 05-12?": [12],
        "What did Loam announce since May 10?": [13],
        "What is the story so far on Loam?": [4, 13],
        "Loam 最近有什么动态？": [4, 13],
        "What's new in security this week?": [12],
        "What's new with Gorse?": [],
    }
    assert {question: days(told, question) for question in expected} == expected


def test_a_theme_is_found_by_its_meaning(told):
    assert days(told, "这周安全方面有什么新进展？", embedder=Meanings({"安全": 0, "security hole": 10})) == [12]


def test_a_week_without_notes_is_taken_for_the_last_that_has_some_and_a_named_day_is_not(told):
    shown = printed(told, "What's new this week?", on=30)
    assert shown.startswith("The last note is of 2026-05-13, so the days are counted from then. From 2026-05-07 to")
    assert f"2026-05-13 · Loam · “{NEWS[13]}”[2]" in shown
    assert printed(told, "What happened on 05-29?", on=30) == "On 2026-05-29:\n\nThe knowledge base has no such news."


@pytest.mark.parametrize(("follows", "said"), [(0.99, "Tarn 修复了安全漏洞。"), (0.1, f"“{NEWS[12]}”")])
def test_a_turn_is_retold_in_the_askers_language_if_its_quote_bears_that_out(told, follows, said):
    engine = checked_by(FixedOdds(follows), ScriptedEngine(Retelling, {"sentence": "Tarn 修复了安全漏洞。"}))
    assert f"2026-05-12 · Tarn · {said}[1]" in printed(told, "介绍一下 Tarn", engine)


def test_news_that_only_notes_have_is_shown_apart(told):
    told.drop(14, "Gorse has 40 stars.")
    told.shift(14)
    answer = ask(told.kb, "What's new with Gorse?", on=14)
    assert (answer.is_known, [hit.text for one in answer.unreviewed for hit in one.hits]) == (
        False,
        ["Gorse has 40 stars."],
    )


def test_what_does_not_fit_is_counted(relay):
    for on in (1, 2):
        relay.drop(on, "\n\n".join(f"Engine{on}{n} has a latency of {on}{n} ms." for n in range(6)))
        relay.shift(on)
        relay.approve()
    answer = ask(relay.kb, "What's new this week?", on=3)
    assert (len(answer.timeline), answer.left_out) == (10, 2)
