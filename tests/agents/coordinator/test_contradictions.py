"""How relations become flags. `lint` needs no knowledge base, and relates as a shift does."""

import pytest

from relaykb.agents.coordinator.lint import lint
from relaykb.engines.rules import RulesEngine
from tests.scripted import REFUSAL, figure, says
from tests.support import note


def linted(*texts, engine=None):
    """One note a day, each from another page."""
    return lint([note(text, f"{on}.md", on) for on, text in enumerate(texts, 1)], engine or RulesEngine())


def flagged(*texts, engine=None):
    found, problems = linted(*texts, engine=engine)
    assert problems == []
    return found


@pytest.mark.parametrize(
    ("first", "second", "cause", "severity"),
    [
        ("Orin has 70B parameters.", "Orin has 130 billion parameters.", "two_values", "high"),
        ("Orin has 141B parameters.", "Orin has 142B parameters.", "near_values", "low"),
        ("Orin takes 1.0 s.", "Orin takes 900 ms.", "two_values", "medium"),
        ("Orin is written in Rust.", "Orin is written in Go.", "opposed_statements", "medium"),
    ],
)
def test_the_model_finds_a_conflict_and_code_says_how_wide_it_is(model, first, second, cause, severity):
    [flag] = flagged(first, second, engine=model.relates((second, "contradicts", first, "They differ.")).engine())
    assert (flag.cause, flag.severity, flag.details["reason"]) == (cause, severity, "They differ.")
    assert [at.quote for at in flag.evidence] == [first, second]


def test_code_finds_no_conflict_where_the_model_finds_none(model):
    assert flagged("Orin has 70B parameters.", "Orin has 130B parameters.", engine=model.engine()) == []
    assert "70B" in str(model.asked("Relating")[0].known)


def test_a_conflict_inside_one_note_is_found_and_named_by_the_figures_that_differ(model):
    def said(text, latency):
        return says(text, figures=[figure(latency, "Orin", "latency", on="cold"), figure("4 GB", "Orin", "memory")])

    first, second = "Orin starts in 41.5 s with 4 GB.", "With 4 GB, Orin starts in 620 ms."
    model.reads(said(first, "41.5 s"), said(second, "620 ms")).relates(("620", "contradicts", "41.5"))
    [flag] = flagged(f"{first} It is new. {second}", engine=model.engine())
    assert flag.message == "Orin, latency, cold: 41.5 s vs 620 ms?"


def test_lint_asks_as_a_shift_does(relay, model):
    text = "Orin has 70B parameters. Orin is free."
    relay.drop(1, text)
    relay.shift(1, model.engine())
    flagged(text, engine=model.engine())
    in_shift, in_lint = model.asked("Relating")
    assert in_shift.messages[:-1] == in_lint.messages[:-1]


def test_what_could_not_be_related_is_named(model):
    found, problems = linted("Orin is free. Orin is dear.", engine=model.script(Relating=REFUSAL).engine())
    assert (found, [problem.where for problem in problems]) == ([], ["1.md:1"])


def test_a_repeat_joins_its_side_and_a_third_value_makes_a_new_flag():
    notes = ["Orin has 70B parameters.", "Orin has 130B parameters."]
    [first] = flagged(*notes)
    [repeated] = flagged(*notes, *notes)
    [third] = flagged(*notes, "Orin has 33B parameters.")
    assert (repeated.id, [len(side) for side in repeated.sides]) == (first.id, [2, 2])
    assert (third.id != first.id, len(third.sides)) == (True, 3)


def test_statements_that_only_oppose_the_same_one_stand_on_one_side(model):
    texts = "Orin is written in Rust.", "Orin is written in Go.", "Orin is written without any Rust."
    model.relates(("in Go", "contradicts", "in Rust"), ("without", "contradicts", "in Rust"))
    [flag] = flagged(*texts, engine=model.engine())
    assert [len(side) for side in flag.sides] == [1, 2]


def test_two_disagreements_on_one_subject_are_two_flags():
    sentences = ["Orin has a latency of {} ms on A100.", "Orin has a latency of {} ms on H100."]
    assert len({flag.id for flag in flagged(*(one.format(n) for one in sentences for n in (12, 30)))}) == 2


def test_many_values_make_one_flag_with_a_short_message():
    [flag] = flagged(*(f"Orin has {size}1B parameters." for size in range(1, 28)))
    assert (len(flag.sides), flag.message.count(" vs ")) == (27, 4)
