"""What a note says of a claim stays with it, in the file, the brief, an answer and an export."""

import csv
import io

import pytest

from relaykb.agents.judge import Judge, JudgeFigures
from relaykb.agents.relay.write import Write
from relaykb.render.interchange import write_csv
from tests.recall.support import printed
from tests.support import Angles, FixedOdds, ScriptedEngine, Weighing, checked_by, problems, writing


def tell(relay, on, text, answers=None, engine=None):
    """Returns what the day's changes do to the file."""
    relay.drop(on, text, agent=("jay", "tom", "flyp")[on - 1], url=f"https://site{on}.example/news")
    relay.shift(on, engine or Weighing(answers or {}))
    done = [change.op for change in relay.changes()]
    if done:
        relay.approve()
    return done


def body(relay):
    return "\n".join(line for line in relay.file().split("\n") if not line.startswith("[^"))


def test_a_figure_and_its_denial_are_a_dispute_and_no_consensus(relay):
    tell(relay, 1, "Orin has 70B parameters.")
    assert tell(relay, 2, "Orin does not have 70B parameters.", {"70B parameters": "false"}) == ["contradicts"]
    [flag] = relay.check(2, "contradiction")
    assert [side[0].stance for side in flag.sides] == ["stated", "denied"]
    assert "C1" not in body(relay) and "70B parameters (denied)" in body(relay)
    assert problems(relay.kb.root) == []


def test_a_denied_figure_does_not_conflict_with_another(relay):
    tell(relay, 1, "Orin does not have 70B parameters.", {"70B parameters": "false"})
    assert tell(relay, 2, "Orin has 30B parameters.") == ["new"]
    assert relay.check(2, "contradiction") == []


def test_a_denial_of_what_was_a_rumour_replaces_it(relay):
    tell(relay, 1, "Orin reportedly has 70B parameters.", {"70B parameters": "rumour"})
    assert tell(relay, 2, "Orin does not have 70B parameters.", {"70B parameters": "false"}) == ["revises"]


def test_a_past_figure_leaves_the_present_one_standing_and_shows_its_year(relay):
    tell(relay, 1, "Orin has 90,000 users.")
    assert tell(relay, 2, "Last year Orin had 20,000 users.") == ["new"]
    assert "20,000 (as of 2025)" in body(relay) and "was 90,000" not in body(relay)


@pytest.mark.parametrize(("second", "flags"), [("In 2025", 1), ("In 2024", 0)])
def test_two_past_figures_conflict_only_for_one_time(relay, second, flags):
    tell(relay, 1, "In 2025, Orin had a revenue of $5 million.")
    tell(relay, 2, f"{second}, Orin had a revenue of $9 million.")
    assert len(relay.check(2, "contradiction")) == flags


def test_a_plan_does_not_become_history(relay):
    tell(relay, 1, "Orin aims for 5 million users by 2028.", {"5 million": "plan"})
    tell(relay, 2, "Orin has 800,000 users.")
    assert "5 million (planned for 2028)" in body(relay) and "was 5 million" not in body(relay)


def test_a_qualifier_and_a_speaker_reach_the_brief_an_answer_and_an_export(relay):
    relay.drop(1, "Orin is in talks at a valuation of $2 billion, Ida Voss said.")
    run = relay.shift(1, Weighing({"$2 billion": "rumour", "who": "Ida Voss"}))
    [claim] = relay.changes()[0].increment.claims
    relay.approve()
    answer = printed(relay, "What is Orin's valuation?")
    assert all("(unconfirmed)" in text and "Ida Voss" in text for text in (relay.brief(run), body(relay), answer))
    write_csv([claim], exported := io.StringIO())
    [row] = csv.DictReader(io.StringIO(exported.getvalue()))
    assert (row["stance"], row["speaker"]) == ("hedged", "Ida Voss")


def test_a_figure_that_says_it_has_changed_revises_the_old_one_in_any_unit(relay):
    tell(relay, 1, "Orin has a latency of 1.2 s.")
    assert tell(relay, 2, "Orin now has a latency of 800 ms.") == ["revises"]


def test_the_model_finds_the_figure_that_a_new_one_replaces_under_another_label(relay):
    tell(relay, 1, "Orin has a price of $149 a month.")
    engine = ScriptedEngine(JudgeFigures, {"a": "monthly price", "b": "monthly price", "verdict": "changed"})
    assert tell(relay, 2, "The cost of Orin went up to $199 a month.", engine=engine) == ["revises"]


def test_a_new_date_replaces_the_one_that_was_planned(relay):
    class PutOff(Weighing):
        embedder, checker = Angles({"plant": 0}), FixedOdds(conflicts=0.99)

        def ask(self, task, questions):
            judge = ScriptedEngine(Judge, {"reason": "June, then autumn", "verdict": "changed"})
            return (judge if task == "Comparing claims" else super()).ask(task, questions)

    tell(relay, 1, "Orin will open its plant in June.", {"point": "plan"})
    assert tell(relay, 2, "Orin will open the plant only in the autumn.", engine=PutOff({"point": "plan"})) == [
        "revises"
    ]


def test_a_figure_of_no_known_metric_makes_no_consensus_and_no_row(relay):
    tell(relay, 1, "Orin has lost 8,000 jobs.")
    tell(relay, 2, "In all, Orin shed 8,000 jobs.")
    assert "C1" not in body(relay) and "| 8,000" not in body(relay)


@pytest.mark.parametrize(
    ("follows", "said"), [(0.99, "Tarn takes 12 ms."), (0.1, "“Loam takes 12 ms, and Tarn 30 ms.”")]
)
def test_a_sentence_that_does_not_follow_gives_way_to_its_quote(relay, follows, said):
    relay.drop(1, "Loam takes 12 ms, and Tarn 30 ms.")
    relay.shift(1, checked_by(FixedOdds(follows), ScriptedEngine(Write, writing("Tarn takes 12 ms."))))
    assert relay.changes()[0].increment.prose.summary.text == said
