import pytest

from relaykb.operations import stories as correcting
from relaykb.schemas.errors import UsageError
from relaykb.store import aliases
from relaykb.stories.read import Read
from tests.support import ScriptedEngine, day, problems, reading


def headings(relay):
    return [line[4:] for line in relay.file().split("\n") if line.startswith("### ")]


def same(relay, one, other):
    with relay.kb.db.read() as session:
        return aliases.entities(session).same(one, other)


def test_a_stated_acronym_brings_a_conflict_to_light(relay):
    relay.drop(1, "Sparse Loam Index (SLI) is out. Sparse Loam Index has 70B parameters.")
    relay.drop(2, "SLI has 9B parameters.", agent="tom")
    relay.shift(2)
    assert [[claim.value for claim in flag.claims] for flag in relay.check(2, "contradiction")] == [[70e9, 9e9]]


@pytest.mark.parametrize(("url", "is_alias"), [("https://sailcraft.example/x", True), ("https://a.example/x", False)])
def test_the_models_translation_of_a_name_counts_if_the_items_links_bear_it_out(relay, url, is_alias):
    relay.drop(1, f"## [远帆科技宣布关闭北方工厂]({url})\n\n工厂将于年底停产。")
    relay.shift(1, ScriptedEngine(Read, reading(about="远帆科技", news=[1]) | {"english": "Sailcraft"}))
    assert same(relay, "远帆科技", "Sailcraft") == is_alias


def test_a_repositorys_short_name_goes_to_its_first_owner_alone(relay):
    relay.drop(1, "kiln/Sprocket has 900 stars.")
    relay.drop(2, "anvil/Sprocket has 20 stars.")
    relay.shift(2)
    assert not same(relay, "kiln/Sprocket", "anvil/Sprocket")
    assert same(relay, "Sprocket", "kiln/Sprocket")


def test_a_file_is_regrouped_only_once_a_person_approves_and_a_split_takes_it_back(relay):
    relay.drop(1, "Loam is written in Rust.\n\nTarn has been discontinued.")
    relay.shift(1)
    relay.approve()
    assert correcting.merge_entities(relay.kb, "Loam", ["Tarn"], "ana", day(2)) == ["general"]
    assert (headings(relay), [change.op for change in relay.changes()]) == (["Loam", "Tarn"], ["regroup"])
    relay.approve()
    assert headings(relay) == ["Loam"] and "Tarn has been discontinued" in relay.file()
    correcting.split_entity(relay.kb, "Tarn", "ana", day(3))
    relay.approve()
    assert (headings(relay), problems(relay.kb.root)) == (["Loam", "Tarn"], [])


def test_a_rejected_regrouping_is_not_proposed_again(relay):
    relay.drop(1, "Loam is written in Rust.\n\nTarn has been discontinued.")
    relay.shift(1)
    relay.approve()
    correcting.merge_entities(relay.kb, "Loam", ["Tarn"], "ana", day(2))
    relay.reject()
    relay.check(2)
    assert relay.changes() == []


def test_no_note_undoes_a_split(relay):
    relay.drop(1, "Tarn, formerly Basalt, has been discontinued.")
    relay.shift(1)
    correcting.split_entity(relay.kb, "Basalt", "ana", day(1))
    relay.drop(2, "Tarn, formerly Basalt, is for sale.")
    relay.shift(2)
    assert not same(relay, "Tarn", "Basalt")


def test_a_name_that_is_no_alias_cannot_be_split(relay):
    with pytest.raises(UsageError, match="no alias"):
        correcting.split_entity(relay.kb, "Loam", "ana", day(1))
