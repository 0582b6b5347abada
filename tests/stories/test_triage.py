import json

import pytest

from relaykb.engines.rules import RulesEngine
from relaykb.operations import stories as correcting
from relaykb.schemas.errors import UsageError
from relaykb.store import patches
from tests.support import Angles, completion, day


def with_angles(engine=None, **angles):
    engine = engine or RulesEngine()
    engine.embedder = Angles(angles)
    return engine


def test_tellings_that_mean_the_same_are_one_story_across_inboxes_days_and_languages(relay):
    engine = with_angles(strike=0, 罢工=10, dam=90)
    relay.drop(1, "The port strike has begun at Tarnhaven.\n\nLoamford voted against the dam.")
    relay.shift(1, engine)
    relay.drop(2, "Tarnhaven 港口罢工开始。", agent="tom")
    relay.shift(2, engine)
    assert [[item.agent for item in story.items] for story in relay.stories()] == [["jay", "tom"], ["jay"]]


def test_one_link_makes_one_story_whatever_the_words(relay):
    relay.drop(1, "Loam is written in Rust.", url="https://a.example/post")
    relay.drop(1, "一个新的索引发布了。", agent="tom", url="https://a.example/post?utm_source=x")
    relay.shift(1)
    assert len(relay.stories()) == 1


def test_a_sites_front_page_joins_nothing(relay):
    relay.drop(1, "Loam is written in Rust.", url="https://news.example/")
    relay.drop(1, "The harbour closes in March.", agent="tom", url="https://news.example/")
    relay.shift(1)
    assert len(relay.stories()) == 2


def test_a_wrong_merge_cannot_snowball(relay):
    for name in ("first", "second", "third"):
        relay.drop(1, f"Loam did a {name} thing today.", name)
    relay.shift(1, with_angles(first=0, second=35, third=70))
    assert [len(story.items) for story in relay.stories()] == [2, 1]


def test_two_papers_stay_apart_however_alike_they_read(relay):
    for number, agent in enumerate(("jay", "tom"), 1):
        relay.drop(1, "Osprey is released today.", agent=agent, url=f"https://arxiv.org/abs/2605.0123{number}")
    relay.shift(1)
    assert len(relay.stories()) == 2


@pytest.mark.parametrize("profile", ["large", "small"])
@pytest.mark.parametrize("second_day", [1, 2])
@pytest.mark.parametrize(("same", "count"), [("one thing", 1), ("new", 2)])
def test_the_model_says_which_items_are_one_story(relay, model, profile, second_day, same, count):
    relay.drop(1, "Loam did one thing today.")
    if second_day > 1:
        relay.shift(1)
    relay.drop(second_day, "Loam did another today.", agent="tom")
    model.script(Triage={"another": {"same": same}})
    relay.shift(second_day, with_angles(model.engine(profile), thing=0, another=46))
    assert len(relay.stories()) == count


def test_items_that_name_each_other_or_themselves_are_still_one_story_each(relay, model):
    for name in ("Loam", "Osprey", "Tarn"):
        relay.drop(1, f"{name} is out.", name)
    answer = {str(n): {"about": "x", "same": other, "worth": "notable"} for n, other in enumerate("213", 1)}
    relay.shift(1, model.script(Triage=completion(json.dumps(answer))).engine())
    assert [len(story.items) for story in relay.stories()] == [2, 1]


def test_a_merge_holds_for_later_tellings_of_either_story(relay):
    relay.drop(1, "Loam is written in Rust.\n\nTarn has been discontinued.")
    relay.shift(1)
    correcting.merge_stories(relay.kb, [1, 2])
    relay.drop(2, "Tarn has been discontinued.", agent="tom")
    relay.shift(2)
    assert [(story.id, len(story.items)) for story in relay.stories()] == [(1, 3)]


@pytest.mark.parametrize("ticked", [1, 2])
def test_a_split_gives_a_merged_story_its_number_its_change_and_its_later_tellings(relay, ticked):
    relay.drop(1, "Loam is written in Rust.\n\nTarn has been discontinued.")
    relay.shift(1)
    relay.approve(changes=[relay.changes()[1].id])
    relay.reject()
    before = relay.stories()
    correcting.merge_stories(relay.kb, [1, 2])
    assert correcting.split_story(relay.kb, 1, [ticked], day(1)).id == ticked
    assert (relay.stories(), proposed(relay, 1), proposed(relay, 2)) == (before, [("Loam", 1)], [("Tarn", 2)])
    relay.drop(2, "Tarn has been discontinued.", agent="tom")
    relay.shift(2)
    assert [(story.id, len(story.items)) for story in relay.stories()] == [(1, 1), (2, 2)]


def test_a_change_follows_its_item_out_of_a_story_that_triage_has_put_it_in(relay):
    for on, text in enumerate(["Loam is written in Rust.", "Tarn has been discontinued."], 1):
        relay.drop(on, text, url="https://a.example/post")
        relay.shift(on)
    assert [story for _, story in proposed(relay, 1)] == [1, 1]
    correcting.split_story(relay.kb, 1, [2], day(2))
    assert [[story for _, story in proposed(relay, number)] for number in (1, 2)] == [[1], [2]]


def proposed(relay, story):
    with relay.kb.db.read() as session:
        return [(one.increment.subject, one.increment.story) for one in patches.proposals_of(session, story)]


def test_a_split_holds_when_the_note_is_edited(relay):
    relay.drop(1, "Loam is written in Rust.", url="https://a.example/post")
    relay.drop(1, "Tarn has been discontinued.", agent="tom", url="https://a.example/post")
    relay.shift(1)
    correcting.split_story(relay.kb, 1, [2], day(1))
    relay.drop(1, "Tarn has been discontinued. It had few users.", agent="tom", url="https://a.example/post")
    relay.shift(2)
    assert [[item.agent for item in story.items] for story in relay.stories()] == [["jay"], ["tom"]]


def test_a_correction_that_makes_no_sense_is_refused(relay):
    relay.drop(1, "Loam is written in Rust.")
    relay.shift(1)
    for attempt, message in (
        (lambda: correcting.merge_stories(relay.kb, [1, 1]), "two different"),
        (lambda: correcting.merge_stories(relay.kb, [1, 9]), "no story 9"),
        (lambda: correcting.split_story(relay.kb, 1, [1], day(1)), "must stay"),
        (lambda: correcting.split_story(relay.kb, 1, [7], day(1)), "no item 7"),
    ):
        with pytest.raises(UsageError, match=message):
            attempt()


def test_an_edit_keeps_apart_two_items_that_share_a_headline(relay):
    text = "## [Release notes](https://a.example/1)\n\nLoam is out.\n\n## [Release notes](https://b.example/2)\n\n港口关闭。"
    for on, ending in ((1, ""), (2, "\n")):
        relay.drop(1, text + ending)
        relay.shift(on)
    assert [len(story.items) for story in relay.stories()] == [1, 1]


def test_a_large_model_is_told_which_topic_the_keywords_and_the_notes_name_speak_for(relay, model):
    relay.append(
        '[topics.wind]\nagent = "tom"\nat = "08:00"\ntitle = "Wind"\n'
        'keywords = ["turbine", "blade"]\nsections = { All = [] }'
    )
    for name, text in {"a": "Loam tests a turbine blade.", "wind-news": "Sedge opens.", "c": "Tarn closes."}.items():
        relay.drop(1, text, name)
    relay.shift(1, model.engine())
    [asked] = model.asked("Triage")
    assert {line.split()[0] for line in asked.new.values() if "Keywords suggest: wind" in line} == {"Loam", "Sedge"}
