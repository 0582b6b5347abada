import pytest

from tests.recall.support import Meanings, answering, ask, printed
from tests.support import FixedOdds, checked_by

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
        "Any news on Loam and Tarn?": [4, 12, 13],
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


def test_the_approved_sentences_need_no_model(told, model):
    shown = printed(told, "Tell me about Loam", model.engine())
    assert shown.startswith(f"2026-05-04 · Loam · {NEWS[4]}[1]\n2026-05-13 · Loam · {NEWS[13]}[2]")
    assert not model.requests


@pytest.mark.parametrize(("profile", "shown"), [("large", [12, 13]), ("small", [12])])
def test_the_model_chooses_the_stories_on_a_theme_and_a_small_one_sees_only_the_close(told, model, profile, shown):
    model.script(Answer=answering(("Tarn 修复了安全漏洞。", "security hole")))
    embedder = Meanings({"安全": 0, "security hole": 10})
    assert days(told, "这周安全方面有什么新进展？", engine=model.engine(profile), embedder=embedder) == [12]
    assert [on for on, text in NEWS.items() if text in model.asked("Answer")[0].task] == shown


def test_a_week_without_notes_is_taken_for_the_last_that_has_some_and_a_named_day_is_not(told):
    shown = printed(told, "What's new this week?", on=30)
    assert shown.startswith("The last note is of 2026-05-13, so the days are counted from then. From 2026-05-07 to")
    assert f"2026-05-13 · Loam · {NEWS[13]}[2]" in shown
    assert printed(told, "What happened on 05-29?", on=30) == "On 2026-05-29:\n\nThe knowledge base has no such news."


@pytest.mark.parametrize(("follows", "said"), [(0.99, "Tarn 修复了安全漏洞。"), (0.1, f"“{NEWS[12]}”")])
def test_a_turn_is_retold_in_the_askers_language_if_its_fact_bears_that_out(told, model, follows, said):
    model.script(Answer=answering(("Tarn 修复了安全漏洞。", "security hole")))
    engine = checked_by(FixedOdds(follows), model.engine("small"))
    assert f"2026-05-12 · Tarn · {said}[1]" in printed(told, "介绍一下 Tarn", engine)


def test_news_that_only_notes_have_is_shown_apart(told):
    told.drop(14, "Gorse has 40 stars.")
    told.shift(14)
    answer = ask(told.kb, "What's new with Gorse?", on=14)
    assert (answer.is_known, [hit.text for one in answer.unreviewed for hit in one.hits]) == (
        False,
        ["Gorse has 40 stars."],
    )


def test_what_does_not_fit_is_counted(relay, model):
    for on in (1, 2):
        for n in range(6):
            relay.drop(on, f"Engine{on}{n} has a latency of {on}{n} ms.", f"n{n}")
        relay.shift(on, model.engine())
        relay.approve()
    answer = ask(relay.kb, "What's new this week?", on=3)
    assert (len(answer.timeline), answer.left_out) == (10, 2)
