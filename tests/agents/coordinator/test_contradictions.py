import pytest

from relaykb.agents.coordinator import pairs
from relaykb.agents.coordinator.contradictions import find_contradictions
from relaykb.agents.judge import Confirm, Judge, JudgeFigures, judge_all
from relaykb.engines.base import RulesEngine
from relaykb.text.entities import Entities
from tests.support import Angles, FixedOdds, ScriptedEngine, checked_by, claims_of, note


def read(*texts):
    """One note a day, each from another page."""
    notes = [note(text, f"{on}.md", on) for on, text in enumerate(texts, 1)]
    return [claim for n in notes for claim in claims_of(n.text, n.path, n.date.day)], {n.path: n.text for n in notes}


def asked(*texts, engine=None, judged=()):
    claims, text = read(*texts)
    pairing = pairs.Pairing(engine or RulesEngine(), Entities(), lambda evidence: text[evidence.path])
    new = {claim.id: judged for claim in claims}
    return [q for family in pairs.by_family(claims, Entities()).values() for q in pairing.questions(new, family)]


def flagged(*texts, engine=None):
    judged = judge_all(engine, asked(*texts, engine=engine)) if engine else []
    return [
        flag
        for family in pairs.by_family(read(*texts)[0], Entities()).values()
        for flag in find_contradictions(family, judged, Entities())
    ]


@pytest.mark.parametrize(
    ("first", "second", "cause", "severity"),
    [
        ("Orin has 70B parameters.", "Orin 的参数量为 1300 亿，已经开源。", "two_values", "high"),
        ("Orin has 141B parameters.", "Orin has 142B parameters.", "near_values", "low"),
        ("Orin has a latency of under 40 ms.", "Orin has a latency of 90 ms.", "two_values", "high"),
        ("Orin has a latency of 20-30 ms.", "Orin has a latency of 50-60 ms.", "two_values", "high"),
        ("Orin has a latency of 1.2 s.", "Orin has a latency of 800 ms.", "two_values", "high"),
        ("Orin has 52,300 stars.", "Orin has 44K+ stars.", "fallen_counter", "medium"),
        (
            "Orin has a throughput of 4,170 tok/s on H100.",
            "Orin 在 A100 上的吞吐为 4,170 tok/s。",
            "two_setups",
            "medium",
        ),
    ],
)
def test_arithmetic_settles_a_plain_conflict_without_the_model(first, second, cause, severity):
    assert [(flag.cause, flag.severity) for flag in flagged(first, second)] == [(cause, severity)]
    assert asked(first, second) == []


def test_a_larger_figure_that_cannot_be_compared_does_not_hide_a_fall():
    claims, _ = read("Orin has 52,300 stars. Orin has 900,000 stars.", "Orin has 44,100 stars.")
    claims[1] = claims[1].model_copy(update={"retraction": "retracted"})
    [flag] = find_contradictions(claims, [], Entities())
    assert (flag.cause, [claim.value for claim in flag.claims]) == ("fallen_counter", [52300, 44100])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Orin has 176B parameters.", "Orin 的参数量为 1760 亿。"),
        ("Orin has a context window of 64K tokens.", "Orin has a context window of 65,536 tokens."),
        ("Orin has a latency of about 50 ms.", "Orin has a latency of 54 ms."),
        ("Orin has a throughput of 3,000 tok/s.", "Orin has a throughput of 3,071 tok/s."),
        ("Orin has a latency of under 40 ms.", "Orin has a latency of 12 ms."),
        ("Orin has a latency of 20-30 ms.", "Orin has a latency of 27 ms."),
        ("Orin cuts memory by 40%.", "Orin needs memory at 60% of the baseline."),
        ("Orin has a latency of 12 ms on H100.", "Orin has a latency of 31 ms on A100."),
        ("Orin has a price of HK$780.", "Orin has a price of $100."),
        ("Orin has a mean latency of 12 ms.", "Orin has a peak latency of 31 ms."),
        ("Orin has 9,100 stars.", "Orin has 310 forks."),
        ("Orin has 120B parameters.", "Orin activates about 9B parameters."),
        ("Orin-Pro has 120B parameters.", "Orin-Lite has 9B parameters."),
        ("Orin v0.1.0 has a latency of 12 ms.", "Orin v0.2.0 has a latency of 31 ms."),
        ("Orin has 9,100 downloads.", "Orin has 12,500 downloads."),
        ("Orin has 9,100 stars.", "Orin has 9,062 stars."),
        ("Orin has 9,100 stars.", "Orin got 240 stars today."),
        ("Orin has a price of $9.", "Orin has a price of $4."),
        ("Orin has a latency of 31 ms.", "Orin now has a latency of 12 ms."),
        ("Orin has a latency of 31 ms.", "Correction: Orin has a latency of 12 ms."),
    ],
)
def test_code_rules_out_what_can_be_true_together(first, second):
    assert all(claims_of(text)[-1].kind == "measurement" for text in (first, second))
    assert flagged(first, second) == asked(first, second) == []


def test_one_tracker_may_copy_a_count_that_covers_a_period():
    def counts(*values):
        return flagged(*(f"---\nurl: https://hub.example/orin\n---\nOrin has {n} downloads." for n in values))

    assert counts("8,410", "7,305") == []
    assert len(counts("8,410", "905")) == 1


def test_a_familys_figure_conflicts_only_if_it_matches_none_of_its_variants():
    variants = "Orin-2-Pro has 900B parameters.\n\nOrin-2-Lite has 40B parameters."
    [flag] = flagged("Orin 2 has 500B parameters.", variants)
    assert [side[0].value for side in flag.sides] == [500e9, 900e9]
    assert flagged("Orin 2 has 40B parameters.", variants) == []
    assert flagged("Orin has 500B parameters.", variants) == []
    assert flagged("Orin 2 has 500B parameters.", "Orin-2-Pro has 900B parameters.") == []


def test_a_repeat_joins_its_side_and_a_third_value_makes_a_new_flag():
    notes = ["Orin has 70B parameters.", "Orin has 130B parameters."]
    [first] = flagged(*notes)
    [repeated] = flagged(*notes, "Orin 的参数量为 700 亿。", "Orin 总参数 1300 亿。")
    [third] = flagged(*notes, "Orin has 33B parameters.")
    assert (repeated.id, [len(side) for side in repeated.sides]) == (first.id, [2, 2])
    assert (third.id != first.id, len(third.sides)) == (True, 3)


def test_the_same_two_values_on_another_subject_metric_or_setup_are_another_flag():
    sentences = [
        "Orin has a latency of {} ms on A100.",
        "Orin has a latency of {} ms on H100.",
        "Orin has a TTFT of {} ms on A100.",
        "Orin-Pro has a latency of {} ms on A100.",
    ]
    assert len({flagged(sentence.format(12), sentence.format(30))[0].id for sentence in sentences}) == 4


def test_many_values_make_one_flag_with_a_short_message():
    [flag] = flagged(*(f"Orin has {size}1B parameters." for size in range(1, 28)))
    assert (len(flag.sides), flag.message.count(" vs ")) == (27, 4)


def test_the_model_sees_both_quotes_with_their_figures_and_dates_and_the_sentence_beside_each():
    [question] = asked("Orin answers in under 40 ms. The cache was warm.", "A reply from Orin takes 95 ms.")
    assert question.messages()[-1]["content"].split("\n") == [
        "A (May 01): Orin answers in under [40 ms]. The cache was warm.",
        "B (May 02): A reply from Orin takes [95 ms].",
    ]


@pytest.mark.parametrize(
    ("a", "b", "verdict", "flags"),
    [
        ("reply time", "reply time", "conflict", 1),
        ("reply time", "reply time", "changed", 1),
        ("reply time", "reply time", "different", 0),
        ("warm", "cold", "conflict", 0),
    ],
)
def test_figures_conflict_if_the_model_finds_them_the_same_measure_and_describes_them_alike(a, b, verdict, flags):
    engine = ScriptedEngine(JudgeFigures, {"a": a, "b": b, "verdict": verdict})
    assert len(flagged("Orin answers in 40 ms.", "A reply from Orin takes 95 ms.", engine=engine)) == flags


@pytest.mark.parametrize(
    ("first", "second", "flags"),
    [
        ("The Orin patch was merged in March.", "The Orin patch is still waiting for review.", 1),
        ("The Orin patch is still waiting for review.", "The Orin patch was merged in May.", 0),
        ("Orin is not public yet, its makers say.", "Orin has always been open to anyone.", 1),
        ("Orin rewrites its prompt on every turn.", "I was wrong: Orin keeps one prompt throughout.", 0),
    ],
)
def test_time_and_a_retraction_overrule_the_models_conflict(first, second, flags):
    engine = ScriptedEngine(Judge, {"reason": "", "verdict": "conflict"})
    assert len(asked(first, second)) == 1
    assert len(flagged(first, second, engine=engine)) == flags


@pytest.mark.parametrize("view", ["Orin might be a pure Python library.", "作者认为 Orin 更适合用 Python 编写。"])
def test_a_view_or_a_guess_is_not_set_against_a_fact(view):
    assert len(claims_of(view)) == 1
    assert asked("Orin is written entirely in Rust.", view) == []


def test_a_reason_with_a_number_of_its_own_is_dropped():
    [question] = asked("Orin is written entirely in Rust.", "Orin is a pure Python library.")
    assert question.read({"reason": "Rust vs Python", "verdict": "conflict"}).reason == "Rust vs Python"
    assert question.read({"reason": "Rust vs Python 3.9", "verdict": "conflict"}).reason == ""


def test_no_claim_costs_more_than_two_calls():
    for sentence, pairs_each in (("Orin keeps its index in file f{} on disk.", 1), ("Orin solves {}1 puzzles.", 2)):
        later = [question.later.id for question in asked(*(sentence.format(number) for number in range(1, 9)))]
        assert max(map(later.count, later)) == pairs_each


@pytest.mark.parametrize(
    ("b", "verdict", "flags"), [("no", "opposite", 1), ("no", "compatible", 0), ("yes", "opposite", 0)]
)
def test_a_conflict_between_statements_must_survive_a_second_look(b, verdict, flags):
    engine = ScriptedEngine(Confirm, {"question": "Does it?", "a": "yes", "b": b, "verdict": verdict})
    assert (
        len(flagged("Orin can run on a phone offline.", "Orin cannot run on a phone offline.", engine=engine)) == flags
    )


def test_without_a_model_only_a_plain_denial_is_a_conflict():
    def verdict(second):
        return asked("Orin can run on a phone offline.", second)[0].by_rules().verdict

    assert verdict("Orin cannot run on a phone offline.") == "conflicts"
    assert verdict("Orin does not have a web client.") == "unrelated"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Orin has a latency of 12 ms in FP8.", "Orin has a latency of 31 ms in BF16."),
        ("With 2K tokens in, Orin has a latency of 12 ms.", "With 90K tokens in, Orin has a latency of 31 ms."),
        ("At ICML we heard that Orin has a latency of 12 ms.", "Orin has a latency of 31 ms, says Sailcraft."),
    ],
)
def test_whether_a_difference_in_wording_is_one_of_conditions_is_left_to_the_model(first, second):
    assert asked(first, second)
    assert flagged(first, second, engine=RulesEngine()) == []


@pytest.mark.parametrize(("follows", "flags"), [(0.99, 1), (0.5, 0)])
def test_the_checker_says_whether_two_descriptions_are_of_one_measure(follows, flags):
    engine = ScriptedEngine(JudgeFigures, {"a": "reply time", "b": "delay of an answer", "verdict": "conflict"})
    texts = "Orin answers in 40 ms.", "A reply from Orin takes 95 ms."
    assert len(flagged(*texts, engine=checked_by(FixedOdds(follows), engine))) == flags


def test_a_count_that_the_model_says_has_changed_is_no_conflict():
    engine = ScriptedEngine(JudgeFigures, {"a": "shops", "b": "shops", "verdict": "changed"})
    [judged] = judge_all(engine, asked("Orin runs 120 shops.", "Orin operates 150 shops in all."))
    assert judged.verdict == "revises"


@pytest.mark.parametrize(("odds", "questions"), [(0.99, 1), (0.4, 0)])
def test_the_checker_spares_the_model_the_statements_that_do_not_conflict(odds, questions):
    engine = checked_by(FixedOdds(conflicts=odds))
    assert len(asked("Orin is written entirely in Rust.", "Orin is a pure Python library.", engine=engine)) == questions


def test_a_statement_may_conflict_with_a_sentence_that_has_a_figure():
    engine = checked_by(FixedOdds(conflicts=0.99), ScriptedEngine(Judge, {"reason": "", "verdict": "conflict"}))
    [flag] = flagged("Orin was approved after a trial of 52 weeks.", "The regulator turned Orin down.", engine=engine)
    assert (flag.cause, [side[0].kind for side in flag.sides]) == ("opposed_statements", ["measurement", "statement"])


def test_among_many_quotes_the_one_that_is_close_in_meaning_is_chosen():
    engine = RulesEngine()
    engine.embedder = Angles({"disk": 0, "内存": 10})
    others = [f"Orin opened an office in {city}." for city in ("Oslo", "Lima", "Pune", "Kobe")]
    questions = asked("Orin keeps its index on disk.", *others, "Orin 的索引全部放在内存里。", engine=engine)
    assert questions[-1].shown == ("Orin keeps its index on disk.", "Orin 的索引全部放在内存里。")


def test_the_calls_that_a_shift_has_spent_on_a_claim_count():
    assert asked("Orin is written entirely in Rust.", "Orin is a pure Python library.", judged={"another"}) == []
