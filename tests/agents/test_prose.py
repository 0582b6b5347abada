import pytest
from relaykb.agents.relay.prose import Overview, Write

from tests.support import ScriptedEngine, claims_of

CLAIMS = claims_of("Loam 的延迟为 12 毫秒，参数量 6 亿。\n\nLoam has 4 GB of memory (arXiv:2501.01234).")


def summary(text, cites, language="en"):
    empty = ["", []]
    engine = ScriptedEngine(Write, {"summary": [text, cites], "points": [], "why": empty, "verify": empty})
    return engine.ask("", [Write(CLAIMS, language, "Loam")])[0].summary


def test_a_sentence_within_its_claims_is_kept_with_their_ids():
    kept = summary("Loam answers in 12 ms with 600M parameters [1].", [1])
    assert kept.text == "Loam answers in 12 ms with 600M parameters."
    assert kept.cites == [claim.id for claim in CLAIMS[:2]]


@pytest.mark.parametrize(
    ("text", "cites"),
    [
        ("Loam is a fast index.", []),
        ("Loam answers in 13 ms.", [1]),
        ("Loam answers in 12 ms, and its rival in 12 ms.", [1]),
        ("Loam answers in 12 seconds.", [1]),
        ("Loam needs 4 GB of memory.", [1]),
        ("Loam is twice as fast as before.", [1]),
        ("Loam is described in arXiv:2501.09999.", [2]),
        ("Loam achieves a score of 2501.01234.", [2]),
        ("Loam is described at https://evil.example/x.", [2]),
        ("Loam is described at evil.example today.", [2]),
        ("Loam is faster than TensorKit.", [1]),
        ("Loam is faster than Gantry.", [1]),
        ("Loam 的延迟很低。", [1]),
    ],
)
def test_a_sentence_that_goes_beyond_its_claims_or_its_language_is_dropped(text, cites):
    assert summary(text, cites) is None


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ("Loam answers in 12 ms with its ", False),
        ("Loam answers in 12 ms:", False),
        ("Loam answers in 12 ms", True),
        ("Loam answers in 12 ms. ", True),
    ],
)
def test_a_sentence_that_breaks_off_is_dropped(text, is_kept):
    assert bool(summary(text, [1])) == is_kept


def test_a_digests_rating_of_its_item_is_neither_shown_to_the_model_nor_passed_on():
    write = Write(claims_of("## Loam cuts latency by 30% ⭐️ 8.5/10"), "en", "Loam")
    rated = {"summary": ["Loam cuts latency by 30%, rated 8.5/10.", [1]], "points": [], "why": ["", []]}
    assert "by 30%" in write.messages()[-1]["content"] and "8.5" not in write.messages()[-1]["content"]
    assert write.read(rated | {"verify": ["", []]}).summary is None


def test_an_ordinary_word_may_open_a_sentence():
    assert summary("Third-party tests put Loam at 12 ms.", [1])


def test_a_chinese_knowledge_base_gets_chinese_prose():
    assert summary("Loam 的延迟为 12 毫秒。", [1], "zh")
    assert summary("Loam answers in 12 ms.", [1], "zh") is None


def test_a_rivals_figure_from_a_crowded_quote_cannot_be_given_to_the_subject():
    claims = [c for c in claims_of("Loam takes 12 ms, Tarn takes 30 ms and Basalt 50 ms.") if c.subject == "Loam"]
    answer = {"points": [], "why": ["", []], "verify": ["", []]}
    kept = [
        Write(claims, "en", "Loam").read(answer | {"summary": [f"Loam answers in {n} ms.", [1]]}).summary
        for n in (12, 30)
    ]
    assert [bool(sentence) for sentence in kept] == [True, False]


def test_a_lead_must_name_what_it_is_about():
    leads = [
        Overview(CLAIMS, "en").read({"lead": [text, [1]]}) for text in ("Loam is quick.", "Read all claims with care.")
    ]
    assert [bool(lead) for lead in leads] == [True, False]
