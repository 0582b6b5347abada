from collections import Counter
from dataclasses import replace

import pytest

from relaykb.engines.meter import Meter
from relaykb.engines.profiles import NO_MODEL, SMALL
from relaykb.engines.rules import RulesEngine
from relaykb.graphs.shift import run_shift
from relaykb.operations import stories as correcting
from relaykb.store import items
from relaykb.stories.budget import SECONDS_OF_READING
from relaykb.stories.reader import JOTTED
from tests.scripted import says
from tests.support import Counting, day

LONG = "\n" * JOTTED
"""Makes a note too long to be read outside the budget."""
DIGEST = (
    "".join(
        f"## [{name} opens a plant](https://{name}.example/x) ⭐ {rating}/10\n\n{name} has a price of ${rating}.\n\n"
        for name, rating in (("Osprey", 5), ("Loam", 9), ("Tarn", 7))
    )
    + LONG
)


class Slow(RulesEngine):
    """Takes ten minutes to read anything."""

    now = 0

    def ask(self, task, questions):
        self.now += 600 * (task == "Reading" and bool(questions))
        return super().ask(task, questions)


class Paced(RulesEngine):
    """Has done so many tokens of work in the time that `auto` allows for reading."""

    model, now = "paced", 0

    def __init__(self, work):
        self.meter = Meter(lambda: self.now)
        with self.meter.request("Ranking") as spent:
            self.now, spent.prompt_tokens = SECONDS_OF_READING, work


def priced(relay):
    with relay.kb.db.read() as session:
        return [claim.subject for claim in items.listed_claims(session) if claim.value]


def test_a_budget_of_tokens_goes_to_the_worthiest_stories_and_the_brief_counts_the_rest(relay):
    relay.append("[shifts]\ntokens = 35")
    relay.drop(1, DIGEST)
    run = relay.shift(1)
    assert (run.status, priced(relay)) == ("done", ["Loam", "Tarn"])
    assert "The model has not read 1 item to its end." in relay.brief(run)


MANY = "".join(f"## [Loam{n} in Bay{n}](https://l{n}.example/x)\n\nLoam{n} costs ${n}.\n\n" for n in range(11, 31))


@pytest.mark.parametrize(("work", "read"), [(1, 1), (10_000, 3)])
def test_an_automatic_budget_follows_the_pace_and_always_opens_what_may_be_proposed(relay, work, read):
    relay.append('[shifts]\ntokens = "auto"')
    for name, news in (("Loam", "has a price of ${} in all its shops"), ("Tarn", "will ship {} GB drives to Oslo")):
        fills_a_window = f" {name} said so in a letter to those who buy from it." * 12
        prices = (f"{name} {news.format(number)}.{fills_a_window}" for number in (2, 3, 4))
        relay.drop(1, f"# {name}\n\n" + "\n\n".join(prices) + LONG, name, url=f"https://{name}.example/x")
    (engine := Paced(work)).profile = replace(NO_MODEL, window=SMALL.window)
    relay.shift(1, engine)
    assert Counter(priced(relay)) == {"Loam": read, "Tarn": read}


def test_an_automatic_budget_does_not_hold_back_rules(relay):
    relay.append('[shifts]\ntokens = "auto"')
    relay.drop(1, MANY)
    relay.shift(1)
    assert len(priced(relay)) == 20


def test_a_shift_foresees_more_time_for_more_stories(relay):
    minutes = []
    for on, text in enumerate([DIGEST, MANY], 1):
        relay.drop(on, text)
        relay.shift(on, engine := Paced(100))
        minutes.append(engine.meter.minutes_to_tell())
    assert 1 < minutes[0] < minutes[1]


def test_an_unread_item_still_has_a_claim_and_a_story(relay):
    relay.append("[shifts]\ntokens = 1")
    relay.drop(1, "Loam has a latency of 12 ms.\n\nTarn has been discontinued." + LONG)
    relay.shift(1)
    with relay.kb.db.read() as session:
        assert [(c.subject, c.story, c.is_headline) for c in items.listed_claims(session)] == [
            ("Loam", 1, False),
            ("Tarn", 2, True),
        ]


def test_a_rerun_reads_and_proposes_nothing_more(relay):
    relay.append("[shifts]\ntokens = 1")
    relay.drop(1, DIGEST)
    relay.shift(1)
    assert (relay.shift(1, engine := Counting(), minute=50).status, engine.asked) == ("quiet", [])


def test_the_rest_is_read_on_request_or_on_promotion(relay):
    relay.append("[shifts]\ntokens = 1")
    relay.drop(1, DIGEST)
    relay.shift(1)
    correcting.promote(relay.kb, RulesEngine(), "general", "1", day(1))
    relay.shift(1, minute=50)
    assert (priced(relay), relay.subjects()) == (["Osprey", "Loam"], ["Loam", "Osprey"])
    run_shift(relay.kb, RulesEngine(), "general", day(1, 19), read_all=True)
    assert priced(relay) == ["Osprey", "Loam", "Tarn"]


def test_a_budget_of_time_leaves_stories_for_the_next_shift_and_says_so(relay):
    relay.append('[shifts]\nbudget = "10 min"')
    relay.drop(2, DIGEST)
    engine = Slow()
    runs = [run_shift(relay.kb, engine, "general", day(2, hour), lambda: engine.now) for hour in (8, 9, 10)]
    assert [run.status for run in runs] == ["partial", "partial", "done"]
    assert relay.subjects() == ["Loam", "Tarn", "Osprey"]
    assert "The time ran out with 2 stories unread." in relay.brief(runs[0])


def test_reading_the_rest_finds_a_correction_at_the_end_of_an_item(relay, model):
    relay.drop(1, "Loam has a price of $2.")
    relay.shift(1)
    relay.approve()
    relay.append("[shifts]\ntokens = 1")
    opening = " ".join(f"Loam gains a plug-in for format number {n} today." for n in "abcdefghijklmnopqrstuvwxyz")
    relay.drop(2, f"## Loam gains many plug-ins\n\n{opening}\n\nLoam now has a price of $1.", agent="tom")
    model.relates(("$1", "revises", "$2"))
    assert "not read 1 item to its end" in relay.brief(relay.shift(2, model.engine("small")))
    assert "revises" not in [change.op for change in relay.changes()]
    model.reads(says("Loam now has a price of $1."))
    run_shift(relay.kb, model.engine("small"), "general", day(2, 19), read_all=True)
    assert relay.changes()[-1].op == "revises"


def test_a_few_lines_that_someone_has_dropped_are_read_whatever_the_budget(relay):
    relay.append("[shifts]\ntokens = 1")
    for name in ("Loam", "Tarn", "Osprey"):
        relay.drop(1, f"{name} has a price of $2.", name=name)
    relay.shift(1)
    assert sorted(priced(relay)) == ["Loam", "Osprey", "Tarn"]


def test_the_model_cannot_rank_a_jotted_note_down(relay, model):
    names = ("Loam", "Tarn", "Osprey", "Basalt", "Gantry")
    relay.drop(1, "\n\n".join(f"{name} has a price of ${price}." for price, name in enumerate(names, 2)))
    model.script(Outline={"starts": list(names)}, Triage={"price": {"worth": "minor"}}).relates(worth="minor")
    relay.shift(1, model.engine())
    assert sorted(relay.subjects()) == sorted(names)


@pytest.mark.parametrize(
    ("profile", "read"), [("large", {"Basalt", "Tarn"}), ("small", {"Loam", "Sedge", "Basalt", "Tarn"})]
)
def test_a_capable_model_reads_a_minor_article_but_no_minor_entry_of_a_long_digest(relay, model, profile, read):
    filler = " It is said at some length." * 25
    names = ("Loam", "Sedge", "Basalt", *(f"Ad{letter}" for letter in "bcdefghij"))
    relay.drop(
        1, "".join(f"## [{name} ships](https://{name}.example/a)\n\n{name} is out.{filler}\n\n" for name in names)
    )
    relay.drop(1, f"# Tarn ships\n\nTarn is out.{filler}", "article")
    model.script(Triage={n: {"worth": "minor"} for n in ("Loam", "Sedge", "Tarn")} | {"Ad": {"worth": "off_topic"}})
    relay.shift(1, model.engine(profile))
    shown = " ".join(request.story for request in model.asked("Reading"))
    assert {name for name in (*names[:3], "Tarn") if name in shown} == read
