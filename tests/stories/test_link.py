import pytest

from relaykb.engines.base import RulesEngine
from relaykb.operations import stories as correcting
from relaykb.schemas.errors import UsageError
from relaykb.stories.link import SameStory
from tests.support import Angles, ScriptedEngine, day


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


@pytest.mark.parametrize(
    "headlines",
    [
        ("Osprey 3 is released today", "Osprey 4 is released today"),
        ("Osprey 2024 is released today", "Osprey 2025 is released today"),
        ("CVE-2026-1001 is released today", "CVE-2026-1002 is released today"),
    ],
)
def test_two_versions_or_two_flaws_stay_apart_however_alike_they_read(relay, headlines):
    for agent, headline in zip(("jay", "tom"), headlines, strict=True):
        relay.drop(1, headline + ".", agent=agent)
    relay.shift(1, with_angles(released=0))
    assert len(relay.stories()) == 2


@pytest.mark.parametrize(("is_same", "count"), [(True, 1), (False, 2)])
def test_the_judge_settles_a_close_call(relay, is_same, count):
    relay.drop(1, "Loam did one thing today.")
    relay.drop(1, "Loam did another today.", agent="tom")
    judge = ScriptedEngine(SameStory, {"a": "a", "b": "b", "same": is_same})
    relay.shift(1, with_angles(judge, thing=0, another=46))
    assert len(relay.stories()) == count


def test_a_merge_holds_for_later_tellings_of_either_story(relay):
    relay.drop(1, "Loam is written in Rust.\n\nTarn has been discontinued.")
    relay.shift(1)
    correcting.merge_stories(relay.kb, [1, 2])
    relay.drop(2, "Tarn has been discontinued.", agent="tom")
    relay.shift(2)
    assert [(story.id, len(story.items)) for story in relay.stories()] == [(1, 3)]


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


class Batching(ScriptedEngine):
    def __init__(self, concurrency, is_same):
        super().__init__(SameStory, {"a": "a", "b": "b", "same": is_same})
        self.concurrency, self.batches = concurrency, []

    def ask(self, task, questions):
        self.batches += [len(questions)] * (task == "Linking stories")
        return super().ask(task, questions)


@pytest.mark.parametrize(
    ("concurrency", "is_same", "sizes", "batches"),
    [(32, True, [3, 1], [2]), (32, False, [1] * 4, [2, 1]), (1, True, [3, 1], [1, 1]), (1, False, [1] * 4, [1] * 3)],
)
def test_close_calls_go_to_a_roomy_server_together_and_end_the_same(relay, concurrency, is_same, sizes, batches):
    angles = {"first": 0, "second": 46, "third": -46, "fourth": 92}
    for number, name in enumerate(angles):
        relay.drop(1, f"Loam did a {name} thing today.", f"n{number}")
    engine = with_angles(Batching(concurrency, is_same), **angles)
    relay.shift(1, engine)
    assert ([len(story.items) for story in relay.stories()], engine.batches) == (sizes, batches)
