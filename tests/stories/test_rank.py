import pytest

from relaykb.engines.rules import RulesEngine
from relaykb.operations import stories as correcting
from relaykb.store import roster
from relaykb.stories.reader import JOTTED
from tests.support import Angles, Counting, day

LONG = "\n" * JOTTED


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


def test_what_the_model_finds_worthiest_comes_first_and_a_reading_may_change_its_mind(relay, model):
    relay.drop(1, digest(Loam=7, Tarn=7, Basalt=7) + LONG)
    model.script(Triage={"Loam": {"worth": "major"}})
    worths = {"Loam": "notable", "Tarn": "major", "Basalt": "minor"}
    model.script(Relating=lambda asked: {"worth": worths[asked.new[min(asked.new)].split()[0]]})
    relay.shift(1, model.engine())
    assert relay.subjects() == ["Tarn", "Loam", "Basalt"]


def test_what_the_model_finds_off_the_topic_is_neither_read_nor_proposed_even_on_a_quiet_day(relay, model):
    relay.configure("takes_all = true", 'takes_all = true\nabout = "shipping"')
    relay.drop(1, digest(Loam=7, Tarn=7, Basalt=7) + LONG)
    brief = relay.brief(relay.shift(1, model.script(Triage={"plant": {"worth": "off_topic"}}).engine()))
    assert ("(story 1): off the topic" in brief, relay.changes(), model.titles) == (True, [], ["Triage"])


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
    correcting.mute(relay.kb, kind, name)
    relay.append("")
    relay.drop(1, digest(Loam=9, Tarn=7))
    brief = relay.brief(relay.shift(1, engine := Counting()))
    assert (relay.subjects(), engine.asked.count("Reading")) == (["Tarn"], 1)
    assert "Loam opens a plant (story 1): muted." in brief
    assert correcting.unmute(relay.kb, kind, name) == 1
    relay.append("")
    relay.shift(20)
    assert relay.subjects() == ["Tarn", "Loam"]


@pytest.mark.parametrize(
    ("text", "is_muted"),
    [
        ("# Tarn buys Loam\n\nTarn paid $9.", True),
        ("# 远帆科技收购壤土\n\n远帆科技支付了 9 美元。", True),
        ("# Prices fall\n\nLoam costs $3. Loam has 9 plants.", True),
        ("# Tarn opens a plant\n\nTarn has 9 plants. Tarn costs $3. Loam has 2 plants.", False),
        ("# Loam 2 is out\n\nLoam 2 costs $3.", False),
        ("# Tarn buys Loamshire\n\nTarn paid $9.", False),
    ],
)
def test_a_story_is_muted_by_its_headline_or_by_what_most_of_its_claims_are_about(relay, text, is_muted):
    correcting.merge_entities(relay.kb, "Loam", ["壤土"], "ana", day(1))
    correcting.mute(relay.kb, "entities", "Loam")
    relay.append("")
    relay.drop(1, text)
    relay.shift(1)
    relay.shift(2)
    assert [story.fate for story in relay.stories()] == ["muted" if is_muted else "proposed"]
    relay.configure('entities = ["Loam"]', "entities = []")
    relay.shift(3)
    assert len(relay.changes()) == 1


def test_a_new_topic_gets_its_stories_ahead_of_one_that_takes_all(relay):
    makers = (
        f"## [Maker{n} in Bay{n}](https://m{n}.example/x) ⭐ 9/10\n\nMaker{n} costs ${n}.\n\n" for n in range(1, 9)
    )
    relay.drop(1, "".join(makers) + digest(Ferry=1))
    relay.shift(1)
    fields = {"title": "Ferries", "agent": "tom", "at": ["18:00"], "keywords": ["ferry"], "sections": {"All": []}}
    roster.add_topic(relay.kb, "ferries", fields, day(1))
    relay.append("")
    assert relay.shift(2, topic="ferries").proposed == 1
    assert relay.stories()[-1].topic == "ferries"


def test_an_agents_charter_is_shown_with_the_task_and_leaves_the_fixed_part_alone(make_relay, model):
    relay = make_relay(bare=False)
    relay.configure("Infrastructure and agents", "Mind the running costs")
    relay.drop(1, "Loam is written in Rust.")
    relay.shift(1, model.script(Triage={"Loam": {"topic": "llm-infra"}}).engine(), "llm-infra")
    assert {asked.title for asked in model.requests if "running costs" in asked.task} == {"Reading", "Relating"}
    assert not any("running costs" in asked.messages[0] for asked in model.requests)


@pytest.mark.parametrize(
    ("url", "basis"),
    [
        ("https://arxiv.org/abs/2605.01234", "first_hand"),
        ("https://github.com/acme/loam", "first_hand"),
        ("https://news.example/loam", "hearsay"),
    ],
)
def test_an_address_can_show_without_a_model_that_an_origin_is_first_hand(relay, url, basis):
    relay.drop(1, "Loam has a latency of 12 ms.", url=url)
    relay.shift(1)
    assert [change.increment.confidence.basis for change in relay.changes()] == [basis]
