from relaykb.render.page import Page, Words
from relaykb.render.stories import effect_text
from relaykb.views.points import points_of


def price_cut_told_twice(relay):
    relay.drop(1, "Loam has a price of $2.")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "Loam now has a price of $1.")
    relay.shift(2)
    increment = relay.changes()[0].increment
    [fact] = increment.facts
    other = fact.claim.model_copy(update={"id": "other", "text": "Loam lowered its price to $1."})
    return increment.model_copy(update={"facts": [fact, fact.model_copy(update={"claim": other, "reason": "A cut."})]})


def test_a_brief_says_one_effect_on_the_file_once(relay):
    assert effect_text(Page(relay.kb.settings, {}, {}), price_cut_told_twice(relay)).count("replaces") == 1


def test_a_reviewer_is_shown_a_fact_of_the_file_once_however_many_sentences_bear_on_it(relay):
    points = points_of(price_cut_told_twice(relay), Words(relay.kb.settings))
    assert [(point.bearing, len(point.opposed)) for point in points] == [
        ("Revises “Loam has a price of $2.”, 2026-05-01", 1),
        ("Revises the same fact as sentence 1. A cut.", 0),
    ]
