"""What becomes of a "now", a cell, an event or a question after a person's edits and decisions."""

import re

import pytest

from relaykb.agents.coordinator import settle
from relaykb.operations import questions, review
from relaykb.operations.stories import merge_entities, split_entity
from relaykb.render.change import change_text
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Edit, FactEdit
from relaykb.views.hand_edits import knowledge_path
from relaykb.views.site import site_pages
from tests.scripted import REFUSAL, figure, says
from tests.summing.support import FIRST, LICENCE, SECOND, USE, body, measured, written
from tests.support import day

PRICE = written("$9", "$9", field="price")


def by_hand(relay, pattern, new):
    path = knowledge_path(relay.kb, "general")
    text, n = re.subn(pattern, new, path.read_text(encoding="utf-8"))
    assert n
    path.write_text(text, encoding="utf-8")
    relay.file()


def settle_down(relay, model, on):
    relay.check(on, engine=model.engine())
    if relay.changes():
        relay.approve()


def test_a_touched_now_does_not_stay_for_ever(relay, model, tell):
    tell(FIRST)
    model.script(Present={"now": [written("Use Loam 2.1.", "overflow")]})
    tell(LICENCE)
    by_hand(relay, r"Use Loam 2\.1", "Please use Loam 2.1")
    model.script(Present={"now": [written(USE, "2.2")]}).relates(("incomplete", "corrects", "overflow"))
    tell(SECOND)
    assert re.findall(r"\*\*Now.*", body(relay)) == [f"**Now (2026-05-03).** {USE}"]


def test_a_touched_row_does_not_stay_for_ever(relay, model, tell, tracking):
    model.script(Present={"cells": [PRICE]})
    tell("Loam costs $9.")
    by_hand(relay, r"\*not known\*", "MIT")
    model.script(Present={"cells": [written("$4", "$4", field="price")]}).relates(("$4", "revises", "$9"))
    tell("Loam costs $4.")
    assert len(rows := re.findall(r"\| Loam.*", body(relay))) == 1, rows


def test_now_and_cell_follow_a_fact_corrected_by_hand(relay, model, tell, tracking):
    tell(LICENCE)
    model.script(Present={"now": [written("It costs $9.", "$9")], "cells": [PRICE]})
    tell("Loam costs $9.")
    by_hand(relay, r"· Loam costs \\\$9", "· Loam costs 90 dollars")
    tell("Tarn is a lake.", about="Tarn")
    assert re.findall(r".*\$9.*", body(relay)) == []


def test_a_fact_deleted_from_an_older_buffer_leaves_now(relay, model, tell):
    tell(FIRST)
    model.script(Present={"now": [written("It is free software.", "MIT")]})
    tell(LICENCE)
    path = knowledge_path(relay.kb, "general")
    held = path.read_text(encoding="utf-8")
    model.script(Present={"now": [written("It is free and fast.", "MIT", "quick")]})
    tell("Loam is quick.")
    path.write_text(re.sub(r"- 2026-05-02.*\n", "", held), encoding="utf-8")
    assert re.findall(".*(?:free|MIT).*", body(relay)) == []


def test_a_question_deleted_by_hand_is_not_published(relay, model, tell):
    tell(FIRST, approve=False)
    relay.approve(at=day(1, 20))
    relay.drop(2, "Tarn takes 12 ms.")
    doubt = "Is Tarn lying about its hardware?"
    relay.shift(2, model.reads(says("Tarn takes 12 ms."), doubts=[doubt]).engine())
    relay.approve(at=day(2, 20))
    by_hand(relay, r"\*\*O1\..*\n", "")
    pages = site_pages(relay.kb, ["general"], day(29))
    assert ([name for name, text in pages.items() if "lying" in text], questions.still_open(relay.kb, "general")) == (
        [],
        {},
    )


def test_striking_one_fact_keeps_the_doubt_about_another(relay, model):
    relay.drop(1, "Loam has a logo. Loam takes 12 ms.")
    doubt = "On which hardware does Loam take 12 ms?"
    relay.shift(
        1, model.reads(says("Loam has a logo.", "Loam"), says("Loam takes 12 ms.", "Loam"), doubts=[doubt]).engine()
    )
    relay.approve()
    by_hand(relay, r"Loam has a logo\.\[\^1\].*\n  - ", "")
    assert [one.text for one in questions.still_open(relay.kb, "general").values()] == [doubt], body(relay)


def test_an_older_lead_approved_later_does_not_replace_the_newer(relay, model, tell):
    tell(FIRST, "Tarn is a lake.", "Sedge is a grass.", about=None)
    model.script(Lead={"lead": [written("Loam 2.1 fixes the overflow.", "overflow")]})
    tell("Tarn is deep.", about="Tarn", approve=False)
    model.script(Lead={"lead": [written("Loam 2.2 is needed.", "2.2")]})
    tell(SECOND, approve=False)
    relay.approve(changes=[relay.changes()[1].id])
    assert "Loam 2.2 is needed." in body(relay).split("## ")[0]
    relay.approve()
    assert body(relay).split("## ")[0].strip().split("\n")[-1] == "Loam 2.2 is needed."


def test_a_split_entity_takes_its_now_along(relay, model, tell):
    tell(LICENCE)
    merge_entities(relay.kb, "Loam", ["Tarn"], "ana", day(1, 23))
    model.script(Present={"now": [written("It costs $4.", "$4")]})
    tell("Tarn costs $4.", about="Tarn")
    split_entity(relay.kb, "Tarn", "ana", day(3))
    relay.approve()
    settle_down(relay, model, 4)
    assert "$4" not in body(relay).split("### Loam")[1].split("##")[0]


def test_now_stops_saying_disputed_after_a_ruling(relay, model, tell):
    tell("Loam costs $9.")
    model.script(
        Present=lambda r: {
            "now": [written("Its price of $9 is disputed." if "; disputed" in r.task else "It costs $9.", "$9")]
        }
    )
    model.relates(("$4", "contradicts", "$9"))
    tell("Loam costs $4.")
    [flag] = relay.check(3, "contradiction")
    fields = {"flag": flag.id, "who": "ana", "at": day(4), "reason": "checked", "side": 1, "conditions": []}
    settle.resolve(relay.kb, settle.Ruling(**fields, kind="keep_one"), lambda one: change_text(one, relay.kb.settings))
    relay.approve()
    settle_down(relay, model, 5)
    assert "is disputed" not in body(relay), body(relay)


def test_a_first_now_that_was_lost_is_written_again(relay, model, tell):
    tell(FIRST)
    model.script(Present=REFUSAL)
    tell(LICENCE)
    model.script(Present=lambda r: {"now": [written("It is free software.", "MIT")]})
    settle_down(relay, model, 3)
    assert "**Now" in body(relay)


def test_entries_without_cells_do_not_starve_the_rest(relay, model, tell, monkeypatch):
    monkeypatch.setattr("relaykb.agents.coordinator.restating.AT_ONCE", 1)
    tell("Loam costs $9.")
    tell("Tarn is a lake.", about="Tarn")
    relay.configure("takes_all = true", 'takes_all = true\ntracks = ["price"]')
    model.script(Present=lambda r: {"cells": [PRICE] * ("$9" in r.task)})
    for on in (3, 4, 5):
        settle_down(relay, model, on)
    assert "| Loam" in body(relay)


def test_a_cell_survives_when_its_fact_is_not_among_the_latest(relay, model, tell, tracking, monkeypatch):
    monkeypatch.setattr("relaykb.agents.summing.present.FACTS_SHOWN", 2)
    model.script(Present={"cells": [PRICE, written("MIT", "MIT", field="licence")]})
    tell(LICENCE)
    tell("Loam is quick. Loam costs $9.")
    assert "not known" not in re.findall(r"\| Loam.*", body(relay))[0]


def test_a100_and_h100_share_no_column_when_both_sentences_name_both(relay, model, tell):
    def both(name, a, h):
        figures = [figure(v, name, "throughput", on=on) for v, on in ((a, "A100"), (h, "H100"))]
        tell(f"{name} serves {a} on A100 and {h} on H100.", about=name, figures=figures)

    both("Loam", "900 tok/s", "1500 tok/s")
    model.script(Columns={"groups": [["A100: Loam", "H100: Tarn"]]})
    both("Tarn", "700 tok/s", "990 tok/s")
    assert re.findall(r"^\|.*", body(relay), re.M) == []


def test_an_events_name_does_not_rest_on_a_rejected_story(relay, model, tell):
    model.script(Events={"events": [{"stories": ["Loam", "Tarn", "Sedge"], "name": "Batch flaw CVE-2026-12345"}]})
    tell(
        "Loam runs batch files unsafely.",
        "Tarn has the batch flaw CVE-2026-12345.",
        "Sedge quotes badly.",
        about=None,
        approve=False,
    )
    relay.reject(changes=[c.id for c in relay.changes() if c.action.subject == "Tarn"])
    relay.approve()
    assert re.findall(".*CVE-2026-12345.*", body(relay)) == []


def test_a_reworded_result_keeps_its_column(relay, model, tell):
    measured(tell, "Loam", "900 tok/s", "one A100")
    model.script(Columns={"groups": [["Loam", "Tarn"]]})
    tell(
        "Tarn serves 700 tok/s on one A100.",
        about="Tarn",
        approve=False,
        figures=[figure("700 tok/s", "Tarn", "throughput", on="one A100")],
    )
    [change] = relay.changes()
    facts = {change.action.claims[0].id: FactEdit(text="Tarn reaches 700 tok/s on one A100.")}
    edited = review.edit_change(relay.kb, Edit(change=change.id, revision=change.revision, facts=facts), "ana", day(3))
    relay.approve()
    settle_down(relay, model, 4)
    assert "| Tarn | 700" in body(relay), edited.text


def test_an_answer_cannot_be_approved_before_its_question(relay, model, tell):
    questions.ask(relay.kb, "general", "Has Loam 3 shipped?", "jay", day(1, 8))
    model.script(Relating={"answers": [{"question": "Q1", "claims": ["out today"]}]})
    assert "is answered" in tell("Loam 3 is out today.", approve=False)
    with pytest.raises(UsageError, match="answers change"):
        relay.approve(changes=[relay.changes()[1].id])
    relay.approve()
    assert questions.still_open(relay.kb, "general") == {}


def test_a_question_reopens_when_its_answer_is_corrected(relay, model, tell):
    questions.approve_own(
        relay.kb, questions.ask(relay.kb, "general", "Has Loam 3 shipped?", "ana", day(1, 8)), "ana", day(1, 8)
    )
    model.script(Relating={"answers": [{"question": "Q1", "claims": ["out today"]}]})
    tell("Loam 3 is out today.")
    model.relates(("never released", "corrects", "out today"))
    tell("Loam 3 was never released.")
    assert list(questions.still_open(relay.kb, "general")) == ["O1"], re.findall(r"\*\*O1.*", body(relay))


def test_an_adopted_file_takes_questions_and_tables(relay, model, tell, tracking):
    path = knowledge_path(relay.kb, "general")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("# Mine\n\n## 1. Tools\n\nLoam is good.\n\n## Open questions\n\n**O1. Why?**\n", encoding="utf-8")
    questions.approve_own(relay.kb, questions.ask(relay.kb, "general", "When?", "ana", day(1, 8)), "ana", day(1, 8))
    model.script(Present={"cells": [PRICE]})
    tell("Loam costs $9.")
    assert "O2. When?" in body(relay) and "| Loam | $9" in body(relay), body(relay)
