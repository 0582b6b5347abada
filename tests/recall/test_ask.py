import pytest

from relaykb.api import KnowledgeBase
from relaykb.engines.base import Failure, RulesEngine
from relaykb.recall.ask import Answering, ask
from relaykb.render.answer import render_answer
from relaykb.schemas.errors import RelayError, UsageError
from tests.support import ScriptedEngine

LATENCY = "Loam has a latency of 12 ms on A100."


@pytest.fixture
def known(relay):
    relay.drop(
        1, f"{LATENCY}\n\nLoam keeps its index on disk.\n\nTarn 的吞吐量为 900 tok/s。", url="https://a.example/x"
    )
    relay.shift(1)
    relay.approve()
    return relay


def quotes(relay, question, engine=None):
    return [fact.claims[0].evidence.quote for fact in ask(relay.kb, engine or RulesEngine(), question).facts]


def printed(relay, question, engine=None):
    return render_answer(ask(relay.kb, engine or RulesEngine(), question), relay.kb.settings)


def replying(*sentences, is_stated=True):
    return ScriptedEngine(Answering, {"answer": [[text, [1]] for text in sentences], "is_stated": is_stated})


def test_subjects_and_metrics_bridge_the_languages(known):
    assert quotes(known, "ｌｏａｍ的延迟是多少？") == [LATENCY]
    assert quotes(known, "What is Tarn's throughput?") == ["Tarn 的吞吐量为 900 tok/s。"]
    assert quotes(known, "Where does Loam keep its index?") == ["Loam keeps its index on disk."]
    assert len(quotes(known, "Tell me about Loam")) == 2


def test_a_quote_comes_with_its_file_line_origin_and_date(known):
    source = "Loam · inbox/jay/2026-05-01-note.md, line 4 · https://a.example/x · 2026-05-01"
    assert printed(known, "What is the latency of Loam?") == f"[1] “{LATENCY}”\n    {source}"


@pytest.mark.parametrize(
    "question",
    ["What is Gorse's latency?", "What is Loam-Pro's latency?", "Loam's latency on H200?", "What is Tarn's latency?"],
)
def test_a_model_is_never_offered_another_subject_card_or_metric(known, question):
    assert printed(known, question, replying("It takes 12 ms.")) == "The knowledge base does not know."


def test_a_known_subject_does_not_make_the_thing_asked_known(known):
    assert printed(known, "Who founded Loam?") == "The knowledge base does not know."
    assert printed(known, "Loam 是谁做的？", replying("Loam 的延迟为 12 ms。", is_stated=False)) == "知识库里没有答案。"


def test_pending_and_rejected_claims_answer_nothing(relay):
    relay.drop(1, LATENCY)
    relay.shift(1)
    assert not quotes(relay, "Loam latency")
    relay.reject()
    assert not quotes(relay, "Loam latency")


def test_a_sentence_beyond_its_facts_is_dropped_and_the_quote_stays(known):
    shown = printed(known, "What is Loam's latency?", replying("Loam answers in 12 ms.", "Loam answers in 3 ms."))
    assert shown.startswith(f"Loam answers in 12 ms.[1]\n\n[1] “{LATENCY}”")
    assert printed(known, "What is Loam's latency?", replying("Loam answers in 12 s.")).startswith("[1] “")


def test_a_failure_of_the_model_is_not_taken_for_ignorance(known):
    class Broken(RulesEngine):
        def ask(self, task, questions):
            return [Failure("cut off")]

    with pytest.raises(RelayError, match="cut off"):
        ask(known.kb, Broken(), "Loam latency")


def test_an_unknown_topic_is_refused(known):
    with pytest.raises(UsageError, match="no topic"):
        ask(known.kb, RulesEngine(), "Loam latency", "biology")


def test_an_open_dispute_and_its_flag_are_added_with_the_other_side(known):
    known.drop(2, "Loam has a latency of 30 ms on A100.", url="https://b.example/y")
    known.shift(2)
    [flag] = known.check(2, "contradiction")
    known.approve()
    shown = printed(known, "What is Loam's latency?", replying("Loam answers in 30 ms."))
    assert "Open dispute D1 in general: 12 ms[2] or 30 ms[1]" in shown
    assert f"[2] “{LATENCY}”" in shown and f"Open flag {flag.id}" in shown
    assert "Open" not in printed(known, "Where does Loam keep its index?")


def test_a_revised_figure_says_what_it_replaced(relay):
    for on, stars in ((1, "900"), (5, "1,400")):
        relay.drop(on, f"Loam has {stars} stars.")
        relay.shift(on)
        relay.approve()
    assert quotes(relay, "How many stars does Loam have?") == ["Loam has 1,400 stars."]
    assert "was 900 stars[2] until 2026-05-05" in printed(relay, "How many stars does Loam have?")


def test_a_persons_own_line_is_offered_as_such_and_a_struck_fact_is_not(known):
    path = known.kb.root / "organized/knowledge/general.md"
    kept = [line for line in known.file().split("\n") if "index on disk" not in line]
    kept.insert(kept.index("### Loam") + 1, "\nIts maintainers meet on Fridays.")
    path.write_text("\n".join(kept), encoding="utf-8")
    kb = KnowledgeBase(known.kb.root)
    answer = kb.ask("When do Loam's maintainers meet?")
    assert (answer.is_known, [hit.text for hit in answer.own_words]) == (False, ["Its maintainers meet on Fridays."])
    assert "the file's own words" in render_answer(answer, known.kb.settings)
    assert not kb.ask("Where does Loam keep its index?").is_known
