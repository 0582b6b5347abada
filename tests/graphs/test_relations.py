"""What the model says of two claims, and what a shift, the file and a review make of that."""

import csv
import io
import re

import pytest

from relaykb.engines.rules import RulesEngine
from relaykb.operations import review
from relaykb.render.interchange import write_csv
from tests.scripted import says
from tests.support import FixedOdds, checked_by, day, problems

FIX, SAFE = "Loam 2.1 fixes the overflow.", "Loam 2.1 is safe to deploy."
INCOMPLETE = "The fix in Loam 2.1 is incomplete, and Loam 2.2 is needed."


@pytest.fixture
def tell(relay, model):
    """One note a day, each from another site. Returns what the waiting changes do to the file."""
    days = iter(range(1, 28))

    def told(text, *relations, approve=True, engine=None, **claim):
        relay.drop(on := next(days), text, url=f"https://site{on}.example/news")
        model.script(Reading={"claims": [says(text, **claim)]} if claim else {}).relates(*relations)
        told.brief = relay.brief(relay.shift(on, engine or model.engine()))
        done = [change.op for change in relay.changes()]
        if done and approve:
            relay.approve()
        return done

    yield told
    assert problems(relay.kb.root) == []


def body(relay):
    return re.sub(r"^\[\^.*|\[\^\d+\]", "", relay.file(), flags=re.MULTILINE)


def standing(relay):
    """What the entries give as true now."""
    return sorted(
        re.findall(r"^ *- (?:2026\S+ · )?(.*Loam.*?\.)(?: \*\(.*)?$", body(relay).split("## Versions")[0], re.M)
    )


def test_what_adds_to_a_fact_leaves_both_standing_and_the_brief_says_so(relay, tell):
    tell(FIX, about="Loam")
    assert tell("Loam 1.9 has the same fix.", ("1.9", "adds", "overflow"), about="Loam") == ["adds"]
    assert f"It adds to “{FIX}”" in tell.brief
    assert standing(relay) == ["Loam 1.9 has the same fix.", FIX]


def test_one_claim_may_revise_several_facts_and_an_undoing_brings_them_all_back(relay, tell):
    tell(f"{FIX} {SAFE} Loam has a new logo.")
    before = standing(relay)
    revises = [("incomplete", "revises", old, "The fix failed.") for old in ("overflow", "safe")]
    assert tell(INCOMPLETE, *revises, approve=False) == ["revises"]
    assert all(words in tell.brief for words in (f"It replaces “{FIX}”", f"It replaces “{SAFE}”", "The fix failed."))
    decision = relay.approve().decision
    assert standing(relay) == ["Loam has a new logo.", INCOMPLETE]
    assert all(f"until 2026-05-02: {old}" in body(relay) for old in (FIX, SAFE))
    review.undo(relay.kb, [decision], "ana", day(29))
    assert standing(relay) == before


def test_a_replaced_fact_stands_once_in_the_history_however_many_had_confirmed_it(relay, tell):
    tell("Loam costs $9.")
    tell("Loam is sold at $9.", ("sold at", "corroborates", "costs"))
    tell("Loam costs $5.", ("$5", "revises", "costs $9"))
    assert re.findall(r"until (\S+): (.*?)[;)]", body(relay)) == [("2026-05-03", "Loam costs \\$9.")]


def test_a_revision_of_a_rejected_revision_replaces_what_that_would_have(relay, tell):
    tell("Loam costs $9.")
    tell("Loam costs $7.", ("$7", "revises", "$9"), approve=False)
    tell("Loam costs $5.", ("$5", "revises", "$7"), approve=False)
    relay.reject(changes=[relay.changes()[0].id])
    [change] = relay.changes()
    assert change.conflict.startswith("“Loam costs $5.” now revises “Loam costs $9.”")
    relay.approve()
    assert (standing(relay), "$7" in body(relay)) == (["Loam costs \\$5."], False)


@pytest.mark.parametrize("said", ["adds", "revises", "contradicts", "corroborates"])
def test_a_change_is_plain_news_once_what_it_bore_on_is_rejected(relay, tell, said):
    tell(FIX, approve=False)
    assert tell(SAFE, ("safe", said, "overflow"), approve=False) == ["new", said]
    relay.reject(changes=[relay.changes()[0].id])
    assert ([change.op for change in relay.changes()], relay.check(3, "contradiction")) == (["new"], [])
    relay.approve()
    assert standing(relay) == [SAFE]


@pytest.mark.parametrize(("said", "left"), [("adds", [FIX, SAFE]), ("corroborates", [SAFE])])
def test_a_change_may_be_approved_before_the_one_that_it_bears_on(relay, tell, said, left):
    tell(FIX, approve=False)
    tell(SAFE, ("safe", said, "overflow"), approve=False)
    relay.approve(changes=[relay.changes()[1].id])
    relay.approve()
    assert (standing(relay), "C1." in body(relay)) == (left, said == "corroborates")


def test_what_the_file_has_replaced_does_not_return_with_a_late_telling(relay, tell):
    tell("Loam costs $9.")
    tell("Loam costs $5.", ("$5", "revises", "$9"))
    assert tell("Loam is sold at $9.", ("sold at", "outdated", "$5")) == []
    assert "nothing new" in tell.brief


def test_a_repeat_is_no_second_origin(tell):
    tell("Loam costs $9.")
    assert tell("Loam is sold at $9.", ("sold at", "repeats", "costs")) == []


@pytest.mark.parametrize("best", ["costs", "sold at"])
def test_a_repeat_in_another_story_of_the_same_shift_is_nothing_new_whichever_ranks_first(relay, model, best):
    relay.drop(1, "Loam costs $9.", url="https://a.example/1")
    relay.drop(1, "Loam is sold at $9.", agent="tom", url="https://b.example/1")
    repeats = {"relations": [{"claim": "sold at", "to": "costs", "relation": "repeats"}]}
    model.script(Relating=lambda asked: repeats | {"worth": "major" if best in str(asked.new) else "notable"})
    assert "nothing new" in relay.brief(relay.shift(1, model.engine()))
    assert [change.op for change in relay.changes()] == ["new"]
    relay.approve()
    relay.check(2)
    assert (relay.shift(2, model.engine()).proposed, relay.changes()) == (0, [])


def test_a_shorter_telling_that_is_approved_first_does_not_swallow_the_fuller_one(relay, tell):
    tell("Loam costs $9 and weighs 4 kg.", approve=False)
    tell("Loam is sold at $9.", ("sold at", "corroborates", "weighs"), approve=False)
    relay.approve(changes=[relay.changes()[1].id])
    relay.approve()
    assert "weighs 4 kg" in body(relay)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (("Loam has 70B parameters.", "stated"), ("Loam comes with 90B parameters.", "stated"), "repeats"),
        (("Loam has 70B parameters.", "stated"), ("Loam comes with 90B parameters.", "stated"), "corroborates"),
        (("Loam has 70B parameters.", "stated"), ("Loam reportedly comes with 90B parameters.", "hedged"), "revises"),
        (("Loam has 70B parameters.", "stated"), ("Loam comes with 90B parameters soon.", "planned"), "contradicts"),
        (("Loam has 70B parameters.", "stated"), ("Loam once came with 20B parameters.", "past"), "revises"),
        (
            ("Loam has 70B parameters, some say.", "hedged"),
            ("Loam comes with 90B parameters.", "stated"),
            "contradicts",
        ),
        (("Loam has 70B parameters, some say.", "hedged"), ("Loam comes with 70B parameters.", "stated"), "repeats"),
    ],
)
def test_a_relation_that_cannot_be_so_is_refused_and_counted_and_none_takes_its_place(relay, tell, old, new, said):
    tell(old[0], stance=old[1])
    assert tell(new[0], ("with", said, "has 70B"), stance=new[1]) == ["new"]
    assert "The checks left out 1 thing" in tell.brief
    assert (len(standing(relay)), relay.check(2, "contradiction")) == (2, [])


@pytest.mark.parametrize(("odds", "done"), [(0.99, ["contradicts"]), (0.3, ["new"])])
def test_a_small_models_conflict_must_convince_the_checker(model, tell, odds, done):
    tell("Loam is written in Rust.")
    engine = checked_by(FixedOdds(follows=1, conflicts=odds), model.engine("small"))
    assert tell("Loam is written in Go.", ("Go", "contradicts", "Rust"), engine=engine) == done


def test_a_figure_and_its_denial_are_a_dispute_and_no_consensus(relay, tell):
    tell("Loam has 70B parameters.")
    denial = "Loam does not have 70B parameters."
    assert tell(denial, ("not have", "contradicts", "has 70B"), stance="denied") == ["contradicts"]
    [flag] = relay.check(2, "contradiction")
    assert [side[0].stance for side in flag.sides] == ["stated", "denied"]
    assert ("C1" in body(relay), "**D1. Loam:**" in body(relay)) == (False, True)


def test_a_denial_cannot_confirm_the_figure_that_it_denies(relay, tell):
    tell("Loam has 70B parameters.")
    tell("Loam does not have 70B parameters.", ("not have", "corroborates", "has 70B"), stance="denied")
    assert ("C1" in body(relay), "does not have" in body(relay)) == (False, True)


def test_a_denial_replaces_a_rumour_and_a_new_date_a_plan(relay, tell):
    tell("Tarn is reportedly buying Loam.", stance="hedged")
    assert tell("Tarn denies buying Loam.", ("denies", "revises", "reportedly"), stance="denied") == ["revises"]
    tell("Loam will open its plant in June.", stance="planned")
    assert tell("Loam will open it in autumn.", ("autumn", "revises", "June"), stance="planned") == ["revises"]
    assert standing(relay) == ["*Planned:* Loam will open it in autumn.", "Tarn denies buying Loam."]


def test_two_origins_of_one_rumour_make_no_consensus(relay, tell):
    tell("Loam reportedly costs $9.", stance="hedged")
    tell("Loam is said to cost $9.", ("said to", "corroborates", "reportedly"), stance="hedged")
    assert ("confidence low" in tell.brief, "C1" in body(relay)) == (True, False)


def test_a_rumour_and_its_speaker_reach_the_brief_the_file_and_an_export(relay, tell):
    text = "Loam is in talks at a valuation of $2 billion, Ida Voss said."
    tell(text, stance="hedged", who="Ida Voss", approve=False)
    [claim] = relay.changes()[0].increment.claims
    relay.approve()
    assert all("*Unconfirmed:* Loam is in talks" in page for page in (tell.brief, body(relay)))
    write_csv(claim.by_figure(), exported := io.StringIO())
    [row] = csv.DictReader(io.StringIO(exported.getvalue()))
    assert (row["stance"], row["speaker"]) == ("hedged", "Ida Voss")


def test_a_revision_gains_no_confidence_from_the_origin_that_it_overturns(relay, model, tell):
    tell("Loam costs $9.")
    model.script(Triage={"$5": {"same": "$9"}})
    tell("Loam costs $5.", ("$5", "revises", "$9"), approve=False)
    assert (len(relay.stories()), relay.changes()[0].increment.confidence.basis) == (1, "hearsay")


def test_a_conflict_inside_one_source_is_flagged_and_both_sides_are_proposed(relay, model):
    relay.drop(1, "Loam answers in 41.5 s on an H100. It is new. In all, Loam takes 620 ms on an H100.")
    model.relates(("620 ms", "contradicts", "41.5 s", "One test, two times."), keep=["41.5 s"])
    brief = relay.brief(relay.shift(1, model.engine()))
    assert all(words in brief for words in ("1 conflict", "41.5 s vs 620 ms", "One test, two times."))
    [change], [flag] = relay.changes(), relay.check(1, "contradiction", RulesEngine())
    assert (change.op, change.action.claims, flag.severity) == ("contradicts", flag.claims, "high")


@pytest.mark.parametrize("profile", ["large", "small"])
def test_two_notes_of_one_story_and_one_shift_are_set_against_each_other(relay, model, profile):
    relay.drop(1, "The Loam index has 70B parameters.", url="https://a.example/1")
    relay.drop(1, "The Loam index has 90B parameters.", agent="tom", url="https://b.example/1")
    model.script(Triage={"90B": {"same": "70B"}}).relates(("90B", "contradicts", "70B"))
    assert "1 conflict" in relay.brief(relay.shift(1, model.engine(profile)))
    assert len(relay.stories()) == 1


def test_a_figure_of_the_models_own_in_a_reason_or_an_opinion_is_left_out_and_counted(relay, model):
    relay.drop(1, "Loam costs $9. Loam is sold at $5.")
    model.relates(("$5", "contradicts", "$9", "It should be $6."), matters="It saves $400 a year.")
    brief = relay.brief(relay.shift(1, model.engine()))
    assert [words in brief for words in ("1 conflict", "$6", "$400", "left out 2 things")] == [1, 0, 0, 1]
