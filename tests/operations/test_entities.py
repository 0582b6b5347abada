import pytest

from relaykb.operations import review
from relaykb.operations import stories as correcting
from relaykb.schemas.errors import UsageError
from relaykb.store import aliases, flags
from tests.support import day, problems


def headings(relay):
    return [line[4:] for line in relay.file().split("\n") if line.startswith("### ")]


def same(relay, one, other):
    with relay.kb.db.read() as session:
        return aliases.entities(session).same(one, other)


def test_an_alias_that_a_note_states_brings_a_conflict_to_light(relay, model):
    relay.drop(1, "Sparse Loam Index (SLI) is out. Sparse Loam Index has 70B parameters.")
    relay.shift(1, model.script(Reading={"aliases": [["SLI", "Sparse Loam Index"]]}).engine())
    relay.approve()
    relay.drop(2, "SLI has 9B parameters.", agent="tom")
    relay.shift(2, model.script(Reading={}).relates(("9B", "contradicts", "70B")).engine())
    [flag] = relay.check(2, "contradiction")
    assert [figure.value for claim in flag.claims for figure in claim.figures] == [70e9, 9e9]
    assert same(relay, "SLI", "Sparse Loam Index")


@pytest.mark.parametrize(("named", "is_alias"), [("远帆科技（Sailcraft）", True), ("远帆科技", False)])
def test_the_models_translation_of_a_name_counts_only_if_the_note_has_both_names(relay, model, named, is_alias):
    relay.drop(1, f"{named} will close its northern plant.")
    relay.shift(1, model.script(Reading={"aliases": [["远帆科技", "Sailcraft"]]}).engine())
    relay.approve()
    assert same(relay, "远帆科技", "Sailcraft") == is_alias


def test_a_repositorys_short_name_goes_to_its_first_owner_alone(relay, model):
    for on, name in enumerate(["kiln/Sprocket", "anvil/Sprocket"], 1):
        relay.drop(on, f"{name} has {on}00 stars.")
        relay.shift(on, model.script(Reading={"aliases": [["Sprocket", name]]}).engine())
        relay.approve()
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
    assert correcting.merge_entities(relay.kb, "Loam", ["Tarn"], "ana", day(4)) == ["general"]


def test_a_rejected_regrouping_is_not_proposed_again(relay):
    relay.drop(1, "Loam is written in Rust.\n\nTarn has been discontinued.")
    relay.shift(1)
    relay.approve()
    correcting.merge_entities(relay.kb, "Loam", ["Tarn"], "ana", day(2))
    relay.reject()
    relay.check(2)
    assert relay.changes() == []


def test_no_note_undoes_a_split(relay, model):
    model.script(Reading={"aliases": [["Basalt", "Tarn"]]})
    relay.drop(1, "Tarn, formerly Basalt, has been discontinued.")
    relay.shift(1, model.engine())
    relay.approve()
    correcting.split_entity(relay.kb, "Basalt", "ana", day(1))
    relay.drop(2, "Tarn, formerly Basalt, is for sale.")
    relay.shift(2, model.engine())
    relay.approve()
    assert not same(relay, "Tarn", "Basalt")


def test_a_name_that_is_no_alias_cannot_be_split(relay):
    with pytest.raises(UsageError, match="no alias"):
        correcting.split_entity(relay.kb, "Loam", "ana", day(1))


def listed(relay):
    with relay.kb.db.read() as session:
        return {entity.name: entity.aliases for entity in aliases.listed(session)}


def test_a_split_takes_back_one_merge_and_leaves_no_trace_of_an_unused_name(relay):
    relay.drop(1, "Loam is written in Rust.\n\nTarn has been discontinued.")
    relay.shift(1)
    relay.approve()
    for entity, other in (("Tarn", "Mere"), ("Loam", "Tarn"), ("Loam", "Lome")):
        correcting.merge_entities(relay.kb, entity, [other], "ana", day(2))
    assert same(relay, "Mere", "Lome")
    for alias in ("Tarn", "Lome"):
        correcting.split_entity(relay.kb, alias, "ana", day(2))
    assert (listed(relay), relay.changes()) == ({"Loam": [], "Tarn": ["Mere"]}, [])


def test_a_contradiction_that_a_merge_has_made_goes_with_the_split(relay, model):
    correcting.merge_entities(relay.kb, "Loam", ["Tarn"], "ana", day(1))
    for on, text in enumerate(["Loam has 70B parameters.", "Tarn has 9B parameters."], 1):
        relay.drop(on, text, url=f"https://site{on}.example/")
        relay.shift(on, model.relates(("9B", "contradicts", "70B")).engine())
    assert [change.op for change in relay.changes()] == ["new", "contradicts"]
    correcting.split_entity(relay.kb, "Tarn", "ana", day(3))
    with relay.kb.db.read() as session:
        assert flags.open_flags(session) == []
    assert [change.op for change in relay.changes()] == ["new", "new", "regroup"]


def test_an_alias_goes_when_the_approval_that_gave_it_is_undone(relay, model):
    relay.drop(1, "Loam is written in Rust.")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "Tarn, formerly Basalt, has been discontinued.")
    relay.shift(2, model.script(Reading={"aliases": [["Basalt", "Tarn"]]}).engine())
    correcting.merge_stories(relay.kb, [2, 1])
    review.undo(relay.kb, [relay.approve().decision], "ana", day(29))
    assert not same(relay, "Tarn", "Basalt")
    relay.approve()
    assert same(relay, "Tarn", "Basalt")
