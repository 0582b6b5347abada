import pytest

from relaykb.engines.base import RulesEngine
from relaykb.operations import stories as correcting
from relaykb.store import roster
from relaykb.stories.rank import Appraise
from tests.support import Angles, Counting, ScriptedEngine, day


def digest(**rated):
    return "".join(
        f"## [{name} opens a plant](https://{name}.example/x) ⭐ {rating}/10\n\n{name} opened it in {name}ville.\n\n"
        for name, rating in rated.items()
    )


def test_a_notes_own_ratings_and_a_second_origin_count_for_more_than_figures(relay):
    figures = "Basalt has a latency of 12 ms, 4 GB of memory and a price of $3.\n"
    relay.drop(1, digest(Basalt=6, Loam=9, Tarn=7).replace("Basaltville.", f"Basaltville. {figures}"))
    relay.drop(1, "Tarn opens a plant. Tarn opened it in Tarnville.", agent="tom", url="https://other.example/x")
    relay.shift(1)
    assert relay.subjects() == ["Tarn", "Loam", "Basalt"]


def test_what_fits_the_topic_comes_first(relay):
    relay.configure("takes_all = true", 'takes_all = true\nabout = "shipping"')
    relay.drop(1, "Loam is a new phone.\n\nTarn is a new ferry.")
    (engine := RulesEngine()).embedder = Angles({"shipping": 0, "ferry": 20, "phone": 89})
    relay.shift(1, engine)
    assert relay.subjects() == ["Tarn", "Loam"]


def test_what_the_model_finds_off_the_topic_is_not_proposed_even_on_a_quiet_day(relay):
    relay.configure("takes_all = true", 'takes_all = true\nabout = "shipping"')
    relay.drop(1, "Loam is a new phone.")
    answer = {"kind": "release", "worth": "off_topic", "section": "Other"}
    assert "(story 1): off the topic" in relay.brief(relay.shift(1, ScriptedEngine(Appraise, answer)))
    assert relay.changes() == []


def test_what_resembles_a_rejection_ranks_lower(relay):
    (engine := RulesEngine()).embedder = Angles({"coin": 0, "token": 45})
    relay.drop(1, "Loam has launched a coin for its users.")
    relay.shift(1, engine)
    relay.reject()
    relay.drop(2, "Tarn has launched a token for its users.\n\nBasalt has opened a plant in the north.")
    relay.shift(2, engine)
    assert relay.subjects() == ["Basalt", "Tarn"]


@pytest.mark.parametrize(("kind", "name"), [("entities", "loam"), ("sources", "loam.example")])
def test_what_is_muted_is_neither_read_nor_proposed_and_the_brief_says_so(relay, kind, name):
    correcting.mute(relay.kb, kind, name, is_muted=True)
    relay.append("")
    relay.drop(1, digest(Loam=9, Tarn=7))
    brief = relay.brief(relay.shift(1, engine := Counting()))
    assert (relay.subjects(), engine.asked.count("Reading")) == (["Tarn"], 1)
    assert "Loam opens a plant (story 1): muted." in brief


def test_a_new_topic_gets_its_stories_ahead_of_one_that_takes_all(relay):
    relay.drop(1, digest(**{f"Maker{letter}": 9 for letter in "abcdefgh"}) + digest(Ferry=1))
    relay.shift(1)
    fields = {"title": "Ferries", "agent": "tom", "at": ["18:00"], "keywords": ["ferry"], "sections": {"All": []}}
    roster.add_topic(relay.kb, "ferries", fields, day(1))
    relay.append("")
    assert relay.shift(2, topic="ferries").proposed == 1
    assert relay.stories()[-1].topic == "ferries"


def test_an_agents_charter_heads_what_changes_in_its_prompts(relay):
    relay.configure("Infrastructure and agents", "Mind the running costs")
    relay.drop(1, "Loam is written in Rust.")
    relay.shift(1, engine := Counting())
    told = {
        type(q).__name__ for q in engine.questions if "charter: Mind the running costs" in q.messages()[-1]["content"]
    }
    assert told == {"Appraise", "Write"}


def test_a_headline_that_joins_two_stories_ranks_below_one_that_tells_one(relay):
    relay.drop(1, digest(Loam=8).replace("opens a plant", "opens a plant; Basalt buys Gantry"))
    relay.drop(1, digest(Tarn=8).replace("opens a plant", "opens a plant; Tarn hires staff"), agent="tom")
    relay.shift(1)
    assert relay.subjects() == ["Tarn", "Loam"]
