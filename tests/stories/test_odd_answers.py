"""Answers that fit their schema and are odd, as a middling model's are. None may crash a shift or lose its news."""

import pytest

from relaykb.store import aliases
from tests.scripted import REFUSAL, figure, relation, says

URL, OTHER = "https://loam.example/a", "https://other.example/b"
BENCH = (
    "# Bench\n\nOn one card.\n\n| Engine | Speed | Latency |\n|---|---|---|\n| Loam | 900 | 79 |\n| Tarn | 700 | 98 |"
)


def proposed(relay):
    return [claim.text for change in relay.changes() for claim in change.action.claims]


def filed_first(relay, model, text):
    relay.drop(1, f"# Old\n\n{text}", url=URL)
    relay.shift(1, model.engine())
    relay.approve()


@pytest.mark.parametrize("credits", ["-", " "])
def test_a_credit_that_names_nobody_is_none(relay, model, credits):
    relay.drop(1, "# Loam\n\nLoam-2 has a latency of 12 ms.", url=URL)
    relay.shift(1, model.script(Reading={"sources": [{"kind": "other", "credits": credits}]}).engine())
    assert [claim.credit for change in relay.changes() for claim in change.action.claims] == [None]


def test_keeping_only_known_claims_is_a_failure_and_the_story_waits(relay, model):
    filed_first(relay, model, "Loam costs $24.")
    relay.drop(2, "# Loam breach\n\nLoam leaked 40,000 keys.", url=OTHER)
    assert "not related" in relay.brief(relay.shift(2, model.script(Relating={"keep": [1]}).engine()))
    relay.shift(3, model.script(Relating={}).engine())
    assert proposed(relay) == ["Loam leaked 40,000 keys."]


@pytest.mark.parametrize(("pairs", "keep"), [([(1, 2), (2, 1)], 1), ([(1, 2)], 1), ([(2, 1)], 2), ([(2, 1)], 1)])
def test_of_claims_that_repeat_each_other_the_kept_one_is_proposed(relay, model, pairs, keep):
    said = ["Loam leaked 40,000 keys.", "In a breach, 40,000 keys of Loam got out."]
    relay.drop(1, f"# Loam breach\n\n{' '.join(said)}", url=URL)
    model.script(Relating={"relations": [relation(a, "repeats", b) for a, b in pairs], "keep": [keep]})
    relay.shift(1, model.engine())
    assert proposed(relay) == [said[keep - 1]]


@pytest.mark.parametrize("said", ["repeats", "corroborates"])
def test_another_version_is_never_the_same_news(relay, model, said):
    filed_first(relay, model, "Loam 1.7.2 fixes the flaw.")
    relay.drop(2, "# Again\n\nLoam 1.8.1 fixes the flaw.", url=OTHER)
    relay.shift(2, model.relates(("1.8.1", said, "1.7.2")).engine())
    assert [fact.relation for change in relay.changes() for fact in change.increment.facts] == ["new"]


def test_a_rumour_does_not_outdate_a_fact(relay, model):
    model.reads(says("Loam reportedly costs $9.", stance="hedged"), says("Loam costs $24."))
    filed_first(relay, model, "Loam reportedly costs $9.")
    relay.drop(2, "# Launch\n\nLoam costs $24.", url=OTHER)
    relay.shift(2, model.relates(("$24", "outdated", "$9")).engine())
    assert proposed(relay) == ["Loam costs $24."]


@pytest.mark.parametrize(("decide", "is_one"), [("approve", True), ("reject", False)])
def test_an_alias_is_shown_and_waits_for_approval(relay, model, decide, is_one):
    def are_one():
        with relay.kb.db.read() as session:
            return aliases.entities(session).same("Birch", "Loam")

    relay.drop(1, "# Loam\n\nLoam is out. Birch is another name for Loam.", url=URL)
    brief = relay.brief(relay.shift(1, model.reads(says("Loam is out."), aliases=[["Birch", "Loam"]]).engine()))
    assert ("makes Birch another name for Loam" in brief, are_one()) == (True, False)
    getattr(relay, decide)()
    assert are_one() == is_one


@pytest.mark.parametrize(
    ("columns", "cite", "cells", "passes"),
    [
        (["Engine", "Speed", "Latency"], ["Loam |"], ["Tarn", "900", "79"], False),
        (["Engine", "Speed", "Latency"], ["Loam |", "Tarn |"], ["Loam", "700", "98"], False),
        (["Name", "Tokens/s", "Delay"], ["Loam |"], ["Loam", "79", "900"], False),
        (["Name", "Tokens/s", "Delay"], ["Loam |"], ["Loam", "900", "79"], True),
        (["Engine", "Latency", "Speed"], ["Loam |"], ["Loam", "79", "900"], True),
    ],
)
def test_a_cell_must_stand_in_its_own_row_and_column(relay, model, columns, cite, cells, passes):
    relay.drop(1, BENCH, url=URL)
    table = {"cite": ["On one card"], "text": "Results on one card.", "about": "Loam", "columns": columns}
    relay.shift(1, model.reads(tables=[table | {"rows": [{"cite": cite, "cells": cells}]}]).engine())
    assert bool(proposed(relay)) == passes


def test_an_entrys_name_and_a_figures_conditions_hold_no_invented_number(relay, model):
    relay.drop(1, "# Loam\n\nLoam takes 12 ms.", url=URL)
    model.reads(says("Loam takes 12 ms.", figures=[figure("12 ms", "Loam", on="64 H200s")]))
    brief = relay.brief(relay.shift(1, model.relates(entry="Loam 7.5 (900B)").engine()))
    [claim] = relay.changes()[0].increment.claims
    assert (relay.subjects(), claim.figures, "left out 2 things" in brief) == (["Loam"], (), True)


def test_a_sentence_is_filed_as_it_was_written(relay, model):
    relay.drop(1, "# Loam\n\nLoam needs `Vec<String>` in `__init__.py`.", url=URL)
    relay.shift(1, model.reads(says("**Loam** needs Vec<String> in `__init__.py`.", "Loam", cite=2)).engine())
    assert proposed(relay) == ["Loam needs Vec<String> in __init__.py."]


def test_lines_that_only_look_like_headings_are_items_if_the_model_says_so(relay, model):
    relay.drop(1, "Aster cut its price to $5\n\nBirch raises $4 billion\n\nCedar drops Windows support")
    relay.shift(1, model.script(Outline={"starts": [1, 2, 3]}).engine())
    assert sorted(relay.subjects()) == ["Aster", "Birch", "Cedar"]


def test_a_window_that_keeps_failing_holds_back_the_rest_for_one_shift_only(relay, model):
    parts = (
        f"## Part {name}\n\n" + " ".join(f"Loam {name} step {n} takes {n + 40} ms." for n in range(20)) for name in "AB"
    )
    relay.drop(1, "# Long\n\n" + "\n\n".join(parts), url=URL)
    model.script(Reading=lambda asked: REFUSAL if "B step 19" in asked.story else {})
    runs = [(relay.shift(on, model.engine("small")).status, bool(proposed(relay))) for on in (1, 2)]
    assert runs == [("partial", False), ("partial", True)]


def test_a_story_in_which_the_model_finds_nothing_is_not_called_known(relay, model):
    relay.drop(1, "# Loam breach\n\nLoam leaked 40,000 keys.", url=URL)
    assert "the model found nothing in it to keep" in relay.brief(relay.shift(1, model.reads().engine()))


@pytest.mark.parametrize(
    ("old", "new", "stance", "conflicts"),
    [
        ("Loam costs $100.", "Loam costs $780.", "stated", 1),
        ("Loam costs $100.", "Loam costs HK$780.", "stated", 0),
        ("Loam has 900 users.", "Last year Loam had 200 users.", "past", 0),
    ],
)
def test_no_conflict_stands_between_currencies_or_times(relay, model, old, new, stance, conflicts):
    filed_first(relay, model.reads(says(old, "Loam"), says(new, "Loam", stance=stance)), old)
    relay.drop(2, f"# New\n\n{new}", url=OTHER)
    relay.shift(2, model.relates((new, "contradicts", old)).engine())
    assert len(relay.check(2, "contradiction")) == conflicts


def test_a_small_model_is_not_asked_about_two_releases_of_one_story(relay, model):
    relay.drop(1, "Loam 3.1 has 8B parameters.", url=URL)
    relay.drop(1, "Loam 3.10 has 70B parameters.", agent="tom", url=URL)
    model.reads(says("Loam 3.1 has 8B parameters.", "Loam 3.1"), says("Loam 3.10 has 70B parameters.", "Loam 3.10"))
    relay.shift(1, model.engine("small"))
    assert (len(proposed(relay)), model.asked("Relating")) == (2, [])


def test_a_judge_that_lists_a_sentence_and_then_finds_it_sound_refuses_nothing(relay, model):
    relay.drop(1, "Loam is written in Rust.")
    listed = [{"sentence": 1, "why": "The passage says just this.", "verdict": "supported"}]
    relay.shift(1, model.script(Check={"unsupported": listed}).engine())
    assert relay.subjects() == ["Loam"]
