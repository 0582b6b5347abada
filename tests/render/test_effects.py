from relaykb.render.brief import _is_told
from relaykb.render.page import Page
from relaykb.render.stories import effect_text
from relaykb.schemas.knowledge import Fact, Prose, Sentence
from tests.support import claim


def price_cut_told_twice(relay):
    """Arithmetic has found the revision in one telling, and the model in another, which the sentence cites."""
    relay.drop(1, "Loam has a price of $2.")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "Loam has a price of $1.")
    relay.shift(2)
    increment = relay.changes()[0].increment
    [counted] = increment.facts
    other = claim("Loam lowered its price to $1.", "b.md", on=2)
    judged = Fact(claim=other, relation="revises", target=counted.target, reason="price")
    prose = Prose(summary=Sentence(text="Loam cut its price to $1.", cites=[other.id]))
    return increment.model_copy(update={"facts": [judged, counted], "prose": prose}), counted


def test_one_effect_on_the_file_is_said_once_and_not_credited_to_the_model(relay):
    text = effect_text(Page(relay.kb.settings, {}, {}), price_cut_told_twice(relay)[0])
    assert (text.count("replaces"), "judgement" in text) == (1, False)


def test_a_new_value_needs_no_line_of_its_own_once_a_sentence_gives_it(relay):
    increment, counted = price_cut_told_twice(relay)
    vague = Prose(summary=increment.prose.summary.model_copy(update={"text": "Loam cut its price."}))
    assert _is_told(counted, increment)
    assert not _is_told(counted, increment.model_copy(update={"prose": vague}))
