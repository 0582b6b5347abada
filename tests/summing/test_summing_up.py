"""An entry's "now", the tables that compare entries, and stories that tell one event."""

import csv
import io
import re
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.graphs.check import run_check
from relaykb.operations import history, review
from relaykb.operations.asking import read_story
from relaykb.schemas.history import Edit, FactEdit
from relaykb.views.hand_edits import knowledge_path
from tests.scripted import REFUSAL, figure
from tests.summing.support import FIRST, FREE, LICENCE, SECOND, USE, body, measured, written
from tests.support import day


@pytest.fixture
def second_fix(relay, model, tell):
    """Its change waits."""
    tell(f"{FIRST} {LICENCE}")
    model.script(Present={"now": [written(USE, "2.2")]}).relates(("incomplete", "corrects", "overflow"))
    return tell(SECOND, approve=False)


def test_a_lone_first_story_is_its_own_summary_and_costs_no_further_request(relay, model, tell):
    tell(f"{FIRST} {LICENCE}")
    assert (model.titles, "Now" in body(relay)) == (["Reading", "Check", "Relating"], False)


def test_an_entry_opens_with_what_is_true_now_and_review_shows_it(relay, model, second_fix):
    assert "fixes the overflow" not in model.asked("Present")[0].task
    assert f"**Now (2026-05-02).** {USE}[^" in second_fix
    [diff] = review.preview(relay.kb, relay.look()).values()
    assert f"**Now (2026-05-02).** {USE}" in [line.text for line in diff if line.mark == "+"]
    relay.approve()
    assert f"### Loam\n\n**Now (2026-05-02).** {USE}\n\n- 2026-05-02 · {SECOND}" in body(relay)


def test_a_correction_says_what_it_corrects_in_the_brief_the_file_and_both_stories(relay, second_fix):
    relay.approve()
    assert f"It corrects “{FIRST}”" in second_fix and f"(corrects 2026-05-01: {FIRST})" in body(relay)
    old, new = (read_story(relay.kb, story.id) for story in sorted(relay.stories(), key=lambda story: story.id))
    assert [(link.how, link.claim.text, link.story) for link in old.links + new.links] == [
        ("corrected_by", SECOND, new.id),
        ("corrects", FIRST, old.id),
    ]


@pytest.mark.parametrize("way", ["reject", "undo", "revert", "edit", "strike"])
def test_now_never_outlasts_its_fact(relay, second_fix, way):
    if way == "reject":
        relay.reject()
    elif way == "edit":
        [change] = relay.changes()
        facts = {change.action.claims[0].id: FactEdit(text="The fix was incomplete.")}
        review.edit_change(relay.kb, Edit(change=change.id, revision=change.revision, facts=facts), "ana", day(3))
        relay.approve()
    else:
        decision = relay.approve().decision
        assert USE in body(relay)
    if way == "undo":
        review.undo(relay.kb, [decision], "ana", day(29))
    elif way == "revert":
        history.revert(relay.kb, "general", 1, "ana", day(29), None)
    elif way == "strike":
        path = knowledge_path(relay.kb, "general")
        path.write_text(re.sub(r"- 2026-05-02.*\n", "", path.read_text(encoding="utf-8")), encoding="utf-8")
        relay.file()
        relay.drop(3, "Tarn is a lake.")
        relay.shift(3)
        relay.approve()
    assert USE not in body(relay)


def test_approved_out_of_order_now_waits_for_its_facts_and_the_later_one_stays(relay, model, tell):
    tell(FIRST)
    model.script(Present={"now": [written(FREE, "MIT")]})
    tell(LICENCE, approve=False)
    model.script(Present={"now": [written("It is free and fast.", "MIT", "quick"), written("It is fast.", "quick")]})
    tell("Loam is quick. Loam is small. Loam is new.", approve=False)
    relay.approve(changes=[relay.changes()[1].id])
    assert "**Now (2026-05-03).** It is fast.\n" in body(relay)
    relay.approve()
    assert "**Now (2026-05-03).** It is free and fast. It is fast.\n" in body(relay)


def test_the_coordinator_writes_now_again_once_after_a_rejection(relay, model, tell):
    tell(FIRST)
    tell(LICENCE, approve=False)
    model.script(Present={"now": [written("It is free and fast.", "MIT", "quick")]})
    tell("Loam is quick.", approve=False)
    relay.reject(changes=[relay.changes()[0].id])
    relay.approve()
    model.script(Present={"now": [written("It is fast.", "quick")]})
    relay.check(4, engine=model.engine())
    assert ([change.op for change in relay.changes()], "Now" in body(relay)) == (["restate"], False)
    relay.approve()
    relay.check(5, engine=model.engine())
    assert ("** It is fast." in body(relay), relay.changes()) == (True, [])


def test_a_now_that_its_facts_do_not_hold_is_refused_and_counted(relay, model, tell):
    tell(FIRST)
    model.script(
        Present={"now": [written("Use Loam 2.4.1.", "overflow"), written(FREE, "MIT")]},
        Check={"unsupported": [{"sentence": FREE, "why": "it is not said"}]},
    )
    brief = tell(f"{LICENCE} Loam is quick. Loam is small. Loam is new.")
    assert ("Now" in body(relay), "left out 2 things" in brief) == (False, True)
    refused = [one.text for story in relay.stories() for one in read_story(relay.kb, story.id).refused]
    assert refused == ["Use Loam 2.4.1.", FREE]


def test_a_failure_to_sum_up_costs_no_fact_and_is_reported(relay, model, tell):
    tell(FIRST)
    model.script(Present=REFUSAL)
    assert "Loam: not summed up" in tell(LICENCE) and LICENCE in body(relay)


def test_a_small_model_is_asked_for_none_of_it_and_the_pages_say_so(relay, model, tell, tracking):
    tell(FIRST, engine=model.engine("small"))
    brief = tell(LICENCE, engine=model.engine("small"))
    relay.check(3, engine=model.engine("small"))
    assert not {"Present", "Lead", "Events", "Columns"} & set(model.titles)
    assert "read by a small model" in brief and "read by a small model" in body(relay)


def test_tracked_fields_make_a_table_whose_cells_are_quoted_dated_and_exported(relay, model, tell, tracking):
    cells = [written("$9", "$9", field="price"), written("MIT", "MIT", field="licence")]
    model.script(Present={"cells": [*cells, written("=$4", "$4", field="price")]})
    tell(f"Loam costs $9. {LICENCE}")
    tell("Tarn costs $4.", about="Tarn")
    assert (
        "| price | licence |\n| --- | --- | --- |\n| Loam | $9 (2026-05-01) | MIT (2026-05-01) |\n"
        "| Tarn | =$4 (2026-05-02) | *not known* |"
    ) in body(relay)
    assert "\\$9[^1] (2026-05-01)" in relay.file()
    exported = CliRunner().invoke(app, ["--kb", str(relay.kb.root), "export", "tables"]).stdout.lstrip("\ufeff")
    assert [(row["row"], row["value"], row["quote"]) for row in csv.DictReader(io.StringIO(exported))] == [
        ("Loam", "$9", "Loam costs $9."),
        ("Loam", "MIT", LICENCE),
        ("Tarn", "'=$4", "Tarn costs $4."),
    ]


def test_a_field_that_is_tracked_later_is_filled_through_review_and_a_rejection_stands(relay, model, tell):
    tell("Loam costs $9.")
    relay.configure("takes_all = true", 'takes_all = true\ntracks = ["price"]')
    model.script(Present={"cells": [written("$9", "$9", field="price")]})
    relay.check(2, engine=model.engine())
    [change] = relay.changes()
    assert ("In the table: price: $9" in change.text, [one.quote for one in change.evidence]) == (
        True,
        ["Loam costs $9."],
    )
    relay.reject()
    relay.check(3, engine=model.engine())
    assert relay.changes() == []


def test_results_that_were_measured_alike_grow_into_one_table(relay, model, tell):
    measured(tell, "Loam", "900 tok/s", "one A100")
    model.script(Columns={"groups": [["Loam", "Tarn"]]})
    measured(tell, "Tarn", "700 tok/s", "a single A100")
    model.script(Columns={"groups": [["Tarn", "Sedge"]]})
    measured(tell, "Sedge", "800 tok/s", "A100")
    assert (
        "| throughput, one A100 |\n| --- | --- |\n| Loam | 900 tok/s (2026-05-01) |\n"
        "| Tarn | 700 tok/s (2026-05-02) |\n| Sedge | 800 tok/s (2026-05-03) |"
    ) in body(relay)


def test_different_conditions_never_share_a_column_whatever_the_model_says(relay, model, tell):
    measured(tell, "Loam", "900 tok/s", "one A100")
    measured(tell, "Tarn", "700 tok/s", "one H100")
    assert "Columns" not in model.titles
    model.script(Columns={"groups": [["Loam", "Tarn", "Sedge"]]})
    both = [figure(value, "Sedge", "throughput", on=on) for value, on in (("800 tok/s", "A100"), ("990 tok/s", "H100"))]
    brief = tell("Sedge serves 800 tok/s on A100 and 990 tok/s on H100.", about="Sedge", figures=both)
    assert ("|" in body(relay), "left out 1 thing" in brief) == (False, True)


def test_one_flaw_in_three_products_reads_as_one_event(relay, model, tell):
    name = "Batch file injection"
    model.script(Events={"events": [{"stories": ["Loam", "Tarn", "Sedge"], "name": name}]})
    notes = [
        "Loam runs batch files unsafely.",
        "Marl has a new logo.",
        "Tarn has the batch flaw.",
        "Sedge quotes badly.",
    ]
    brief = tell(*notes, about=None, approve=False)
    order = relay.subjects()
    places = sorted(order.index(one) for one in ("Loam", "Tarn", "Sedge"))
    assert (places[-1] - places[0], brief.count(f"**One event: {name}.**")) == (2, 1)
    tarn = relay.changes()[order.index("Tarn")]
    assert sorted(link.claim.subject for link in read_story(relay.kb, tarn.increment.story).links) == ["Loam", "Sedge"]
    relay.reject(changes=[tarn.id])
    relay.approve()
    assert sorted(re.findall(rf"One event with (.*): {name}", body(relay))) == ["Loam", "Sedge"]


def test_an_empty_or_stale_cell_is_a_gap_until_a_change_would_fill_it(relay, model, tell, tracking):
    def gaps(days):
        found = run_check(relay.kb, day(1) + timedelta(days=days))
        return sorted(flag.message for flag in found if flag.kind == "knowledge_gap")

    price, licence = written("$9", "$9", field="price"), written("MIT", "MIT", field="licence")
    model.script(Present={"cells": [price]})
    tell("Loam costs $9.")
    tell("Tarn is a lake.", about="Tarn")
    assert gaps(2) == ["Loam: the table has nothing for licence."]
    model.script(Present={"cells": [price, licence]})
    tell(LICENCE, approve=False)
    assert (gaps(3), gaps(91)) == ([], ["Loam: the table has had no news of price since 2026-05-01."])


def test_a_now_and_a_cell_on_one_side_of_a_dispute_point_to_it_and_a_later_brief_is_short(relay, model, tell, tracking):
    tell("Loam costs $9.")
    model.script(Present={"now": [written("It costs $9.", "$9")], "cells": [written("$9", "$9", field="price")]})
    model.relates(("$4", "contradicts", "$9"))
    assert "1. Loam costs" in tell("Loam costs $4.")
    assert "It costs $9. *(see D1)*" in body(relay) and "| $9 (2026-05-01) *(see D1)* |" in body(relay)
    later = tell("Tarn is a lake.", about="Tarn")
    assert ("1. Loam costs" in later, "cannot both be true" in later or "$9 vs" in later.replace("\\", "")) == (
        False,
        True,
    )


def test_a_unit_after_an_entitys_name_goes_to_its_value_and_one_entity_makes_no_table(relay, model, tell):
    measured(tell, "Loam", "900 ms", "A100")
    model.script(Columns={"groups": [["900", "800"]]})
    measured(tell, "Loam", "800 ms", "A100")
    assert "|" not in body(relay)
    model.script(Columns={"groups": [["900", "700"]]})
    tell("Tarn serves 700 ms on A100.", about="Tarn", figures=[figure("700 ms", "Tarn (ms)", "throughput", on="A100")])
    assert "| Tarn | 700 ms (2026-05-03) |" in body(relay)
