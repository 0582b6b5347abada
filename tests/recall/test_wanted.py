from datetime import date

import pytest

from relaykb.recall.wanted import take_apart


def taken(question):
    return take_apart(question, date(2026, 5, 13), ["Loam", "远帆", "Loam-Pro"], [["Tarn", "小湖"]])


@pytest.mark.parametrize(
    ("question", "kind", "about", "needed"),
    [
        ("What changed in Loam v0.4.1?", "timeline", ["Loam"], ["v0.4.1"]),
        ("Loam 0.4.1 有哪些变化？", "timeline", ["Loam"], ["0.4.1"]),
        ("What is the latest price of Loam?", "fact", ["Loam"], []),
        ("What happened at Loam's court hearing?", "fact", ["Loam"], []),
        ("How much did Loam raise in March?", "fact", ["Loam"], []),
        ("Loam's latency on H200 with FP8?", "fact", ["Loam"], ["H200", "FP8"]),
        ("Where is 青禾科技 based?", "fact", ["青禾科技"], []),
        ("远帆这周发布了什么？", "timeline", ["远帆"], []),
        ("Is Loam faster than Loam-Pro?", "comparison", ["Loam", "Loam-Pro"], []),
        ("Loam 和小湖哪个更快？", "comparison", ["Loam", "小湖"], []),
        ("How big are Loam and Tarn on Orinhub, respectively?", "comparison", ["Loam", "Tarn"], []),
        ("Loam 的哪个版本能用 Tarn？", "fact", ["Loam", "Tarn"], []),
        ("Did Loam buy Tarn?", "fact", ["Loam", "Tarn"], []),
        ("哪些数字有矛盾？", "disputes", [], []),
    ],
)
def test_a_question_gives_its_kind_and_its_names(question, kind, about, needed):
    wanted = taken(question)
    assert (wanted.kind, *([one.name for one in names] for names in (wanted.about, wanted.needed))) == (
        kind,
        about,
        needed,
    )


def test_a_fact_is_not_limited_to_the_notes_of_the_month_that_it_names():
    wanted = taken("How much did Loam raise in March?")
    assert (wanted.since, wanted.until) == (None, None)


def test_another_release_or_only_the_maker_is_no_answer():
    assert not taken("What is new in Loam v0.4.1?").is_about("Loam v0.4.10 is out")
    assert not taken("When will Orin ship Kestrel 5?").is_about("Orin has shipped Kestrel 4.")
    assert taken("When will Orin ship Kestrel 5?").is_about("Kestrel-5 comes in May.")


@pytest.mark.parametrize(("question", "language"), [("Where is 青禾科技 based?", "en"), ("Loam 是谁做的？", "zh")])
def test_the_language_is_that_of_the_wording_and_not_of_the_names(question, language):
    assert taken(question).language == language
