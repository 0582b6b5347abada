from datetime import date

import pytest

from relaykb.recall.wanted import take_apart


def taken(question):
    return take_apart(question, date(2026, 5, 13), ["Loam", "远帆", "Loam-Pro", "Tarn", "小湖"])


@pytest.mark.parametrize(
    ("question", "kind", "names"),
    [
        ("What changed in Loam v0.4.1?", "timeline", ["Loam v0.4.1"]),
        ("Loam 0.4.1 有哪些变化？", "timeline", ["Loam 0.4.1"]),
        ("What is the latest price of Loam?", "fact", ["Loam"]),
        ("What happened at Loam's court hearing?", "fact", ["Loam"]),
        ("How much did Loam raise in March?", "fact", ["Loam"]),
        ("远帆这周发布了什么？", "timeline", ["远帆"]),
        ("tell me about loam", "timeline", ["loam"]),
        ("Is Loam faster than Loam-Pro?", "comparison", ["Loam", "Loam-Pro"]),
        ("Loam 和小湖哪个更快？", "comparison", ["Loam", "小湖"]),
        ("Loam 的哪个版本能用 Tarn？", "fact", ["Loam", "Tarn"]),
        ("Did Loam buy Tarn?", "fact", ["Loam", "Tarn"]),
        ("哪些数字有矛盾？", "disputes", []),
    ],
)
def test_a_question_gives_its_kind_and_its_names(question, kind, names):
    assert (taken(question).kind, taken(question).names) == (kind, names)


def test_a_fact_is_not_limited_to_the_notes_of_the_month_that_it_names():
    wanted = taken("How much did Loam raise in March?")
    assert (wanted.since, wanted.until, "March" in wanted.question) == (None, None, True)


@pytest.mark.parametrize(("question", "language"), [("Where is 青禾科技 based?", "en"), ("Loam 是谁做的？", "zh")])
def test_the_language_is_that_of_the_wording_and_not_of_the_names(question, language):
    assert taken(question).language == language
