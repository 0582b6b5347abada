import pytest

from relaykb.api import KnowledgeBase
from relaykb.engines.base import Failure, RulesEngine
from relaykb.engines.profiles import LARGE, SMALL
from relaykb.operations.stories import merge_entities, mute, promote
from relaykb.recall.answering import Answering
from relaykb.render.answer import render_answer
from relaykb.schemas.errors import RelayError, UsageError
from tests.recall.support import ask, printed
from tests.support import Counting, ScriptedEngine, day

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
    return [fact.claims[0].evidence.quote for fact in ask(relay.kb, question, engine).facts]


def replying(*sentences, is_stated=True):
    return ScriptedEngine(Answering, {"answer": [[text, [1]] for text in sentences], "is_stated": is_stated})


def test_subjects_and_metrics_bridge_the_languages(known):
    assert quotes(known, "ｌｏａｍ的延迟是多少？") == [LATENCY]
    assert quotes(known, "What is Tarn's throughput?") == ["Tarn 的吞吐量为 900 tok/s。"]
    assert quotes(known, "Where does Loam keep its index?") == ["Loam keeps its index on disk."]
    assert len(quotes(known, "Tell me about Loam")) == 2


def test_a_quote_comes_with_its_file_line_origin_and_date(known):
    source = "Loam · https://a.example/x · 2026-05-01 · inbox/jay/2026-05-01-note.md, line 4"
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


def test_a_pending_claim_is_shown_apart_and_a_rejected_one_not_at_all(relay):
    relay.drop(1, LATENCY)
    relay.shift(1)
    answer = ask(relay.kb, "Loam latency", replying("Loam answers in 12 ms."))
    assert (answer.is_known, answer.facts, answer.sentences) == (False, [], [])
    shown = render_answer(answer, relay.kb.settings)
    assert f"nobody has reviewed them:\n\nLoam answers in 12 ms.[1]\n\n[1] “{LATENCY}”" in shown
    assert shown.endswith("Story 1 waits for review: relaykb review")
    relay.reject()
    assert printed(relay, "Loam latency") == "The knowledge base does not know."


def test_a_story_that_was_passed_over_is_offered_and_answers_once_it_is_approved(known):
    mute(known.kb, "entities", "Gorse", is_muted=True)
    known.append("")
    known.drop(2, "Gorse has a latency of 7 ms.", "gorse")
    known.shift(2)
    [offer] = ask(known.kb, "What is Gorse's latency?").offers
    assert printed(known, "What is Gorse's latency?").endswith(f"relaykb promote general {offer.story}")
    promote(known.kb, RulesEngine(), offer.topic, str(offer.story), day(3))
    known.shift(3)
    known.approve()
    answer = ask(known.kb, "What is Gorse's latency?")
    assert (answer.is_known, answer.unreviewed, answer.offers) == (True, [], [])


def test_a_comparison_asks_about_each_side_alone(known):
    known.drop(2, "Gorse has a latency of 7 ms. Gorse has 40 stars.", "gorse")
    known.shift(2)
    engine = Counting()
    answer = ask(known.kb, "Compare the latency of Loam and Gorse.", engine)
    assert [fact.claims[0].written for fact in answer.facts] == ["12 ms"]
    assert [hit.text for one in answer.unreviewed for hit in one.hits] == ["Gorse has a latency of 7 ms."]
    assert "The rest is only in notes" in render_answer(answer, known.kb.settings)
    shown = [" ".join(one.line for one in q.offered) for q in engine.questions if isinstance(q, Answering)]
    assert shown and not any("Loam" in lines and "Gorse" in lines for lines in shown)


def test_an_alias_asks_about_its_entity(known):
    merge_entities(known.kb, "Loam", ["壤土"], "ana", day(2))
    assert quotes(known, "壤土的延迟是多少？") == [LATENCY]


def test_an_english_name_reaches_a_chinese_quote_by_translation(relay):
    relay.drop(1, "远帆发布了新引擎，吞吐量为 900 tok/s。")
    relay.shift(1)
    relay.approve()

    class Translating(Counting):
        def ask(self, task, questions):
            return ["远帆"] * len(questions) if task == "Checking names" else super().ask(task, questions)

    for engine, count in ((Counting(), 0), (Translating(), 1)):
        ask(relay.kb, "What is the throughput of Sailcraft?", engine)
        assert len(next(q for q in engine.questions if isinstance(q, Answering)).offered) == count


def test_a_larger_model_is_shown_more_and_may_say_more(relay):
    relay.drop(
        1,
        " ".join(f"Loam reads {kind} files." for kind in ["json", "yaml", "toml", "csv", "xml", "avro", "orc", "text"]),
    )
    relay.shift(1)
    sizes = []
    for profile in (SMALL, LARGE):
        (engine := Counting()).profile = profile
        ask(relay.kb, "Which files does Loam read?", engine)
        sizes.append(max((len(q.offered), q.most) for q in engine.questions if isinstance(q, Answering)))
    assert sizes == [(5, 2), (8, 4)]


def test_a_sentence_beyond_its_facts_is_dropped_and_the_quote_stays(known):
    shown = printed(known, "What is Loam's latency?", replying("Loam answers in 12 ms.", "Loam answers in 3 ms."))
    assert shown.startswith(f"Loam answers in 12 ms.[1]\n\n[1] “{LATENCY}”")
    assert printed(known, "What is Loam's latency?", replying("Loam answers in 12 s.")).startswith("[1] “")


@pytest.mark.parametrize("cites", [[], [2]])
def test_a_true_sentence_that_cites_no_quote_or_the_wrong_one_gets_the_right_one(known, cites):
    engine = ScriptedEngine(Answering, {"answer": [["Loam answers in 12 ms.", cites]], "is_stated": True})
    assert printed(known, "What is Loam's latency?", engine).startswith(f"Loam answers in 12 ms.[1]\n\n[1] “{LATENCY}”")


def test_a_made_up_sentence_that_cites_nothing_is_no_answer(known):
    engine = ScriptedEngine(Answering, {"answer": [["Loam was founded in 1998.", []]], "is_stated": True})
    assert printed(known, "When was Loam founded?", engine) == "The knowledge base does not know."


def test_a_failure_of_the_model_is_not_taken_for_ignorance(known):
    class Broken(RulesEngine):
        def ask(self, task, questions):
            return [Failure("cut off")]

    with pytest.raises(RelayError, match="cut off"):
        ask(known.kb, "Loam latency", Broken())


def test_an_unknown_topic_is_refused(known):
    with pytest.raises(UsageError, match="no topic"):
        ask(known.kb, "Loam latency", topic="biology")


def test_an_open_dispute_and_its_flag_are_added_with_the_other_side(known):
    known.drop(2, "Loam has a latency of 30 ms on A100.", url="https://b.example/y")
    known.shift(2)
    [flag] = known.check(2, "contradiction")
    known.approve()
    shown = printed(known, "What is Loam's latency?", replying("Loam answers in 30 ms."))
    assert "Open dispute D1 in general (Loam, latency, A100): 12 ms[2] or 30 ms[1]" in shown
    assert f"[2] “{LATENCY}”" in shown and f"Open flag {flag.id}" in shown
    assert "Open" not in printed(known, "Where does Loam keep its index?")
    for question in ("What is disputed?", "Loam 有哪些争议？", "Any conflicting figures on latency?"):
        answer = ask(known.kb, question)
        assert (answer.kind, [one.label for one in answer.disputes], answer.flags) == ("disputes", ["D1"], [flag])
    assert printed(known, "What is disputed about Tarn?") == "The knowledge base has no such dispute open."


def test_a_revised_figure_says_what_it_replaced(relay):
    for on, stars in ((1, "900"), (5, "1,400")):
        relay.drop(on, f"Loam has {stars} stars.")
        relay.shift(on)
        relay.approve()
    assert quotes(relay, "How many stars does Loam have?") == ["Loam has 1,400 stars."]
    assert "was 900 stars until 2026-05-05[2]" in printed(relay, "How many stars does Loam have?")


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
    assert not kb.ask("Where does Loam keep its index?").unreviewed


@pytest.mark.parametrize("is_filled_in_later", [False, True])
def test_what_was_believed_on_a_day_is_the_figure_of_that_day(relay, is_filled_in_later):
    for on, stars in ((2, "900"), (5, "1,400")):
        relay.drop(on, f"Loam has {stars} stars.")
        relay.shift(on)
        relay.approve(at=day(27 if is_filled_in_later else on, 20))
    for question in ("As of 05-04, how many stars did Loam have?", "截至5月4日，Loam 有多少 stars？"):
        assert quotes(relay, question) == ["Loam has 900 stars."]
    shown = printed(relay, "What did we know about Loam on May 4?")
    assert shown.startswith("As things stood on 2026-05-04:") and "900" in shown and "1,400" not in shown
    assert "stars" not in printed(relay, "As of 05-01, how many stars did Loam have?")


def test_a_figure_that_was_approved_after_the_day_was_not_believed_on_it(relay):
    for on, stars, approved in ((2, "900", 2), (5, "1,400", 9)):
        relay.drop(on, f"Loam has {stars} stars.")
        relay.shift(on)
        relay.approve(at=day(approved, 20))
    assert quotes(relay, "As of 05-07, how many stars did Loam have?") == ["Loam has 900 stars."]
