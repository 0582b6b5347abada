import pytest

from relaykb.agents.coordinator import settle
from relaykb.operations import history, review
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Edit, Stale
from relaykb.views.hand_edits import knowledge_path
from tests.scripted import says
from tests.support import day, problems


@pytest.fixture(autouse=True)
def verified(relay):
    yield
    assert problems(relay.kb.root) == []


def propose(relay, on, text):
    relay.drop(on, text, url=f"https://site{on}.example/")
    relay.shift(on)


def approve(relay, *texts):
    """One day, and one decision, for each."""
    for text in texts:
        propose(relay, 1 + history.latest(relay.kb, "general"), text)
        yield relay.approve().decision


def undo(relay, decision, only=None):
    return review.undo(relay.kb, [decision], "bo", day(29), only)


def rule(relay, kind, **options):
    [flag] = relay.check(9, "contradiction")
    [patch] = settle.resolve(relay.kb, settle.Ruling(flag.id, kind, "ana", day(9), **options), lambda increment: kind)
    return relay.approve(changes=[patch.changes[0].id]).decision


def test_a_revision_closes_over_the_figure_that_was_undone(relay):
    first, second, _ = approve(relay, *(f"Loam now has a price of ${n}." for n in (10, 8, 6)))
    undo(relay, second)
    assert "\\$6.[^1] *(until 2026-05-03: Loam now has a price of \\$10" in relay.file() and "\\$8" not in relay.file()
    undo(relay, first)
    assert "\\$6.[^1]\n" in relay.file()


def test_later_labels_and_hand_edits_stay_as_they_are(relay):
    said = [f"{name} has a latency of {n} ms on A100." for name in ("Loam", "Tarn") for n in (12, 95)]
    _, first_dispute, *_ = approve(relay, *said)
    knowledge_path(relay.kb, "general").write_text(relay.file().replace("## Trends", "Mine.\n\n## Trends"), "utf-8")
    undo(relay, first_dispute)
    assert ("D1" in relay.file(), "**D2. Tarn" in relay.file(), "Mine." in relay.file()) == (False, True, True)
    relay.approve()
    assert "**D3. Loam" in relay.file()


def test_a_consensus_goes_with_one_of_its_two_origins(relay):
    first, _ = approve(relay, "Loam has a price of $10.", "The price of Loam is $10.")
    assert "**C1." in relay.file()
    undo(relay, first)
    assert "**C1." not in relay.file() and "\\$10" in relay.file()


def test_what_a_revert_took_out_stays_out_and_is_only_put_back_in_the_queue(relay):
    first, second = approve(relay, "Loam has a price of $10.", "Tarn has 9B parameters.")
    history.revert(relay.kb, "general", 1, "bo", day(28))
    list(approve(relay, "Osprey has 3B parameters."))
    undo(relay, first)
    assert [f"### {name}" in relay.file() for name in ("Loam", "Tarn", "Osprey")] == [False, False, True]
    undo(relay, second)
    assert (history.latest(relay.kb, "general"), relay.subjects()) == (5, ["Loam", "Tarn"])


def test_a_ruling_is_undone_before_its_facts_and_brings_back_what_it_overtook(relay):
    [first] = approve(relay, "Loam has a latency of 12 ms on A100.")
    propose(relay, 2, "Loam has a latency of 95 ms on A100.")
    ruling = rule(relay, "keep_one")
    assert relay.changes() == []
    with pytest.raises(UsageError, match="ruling in version 2"):
        undo(relay, first)
    undo(relay, ruling)
    assert [change.op for change in relay.changes()] == ["contradicts", "keep_one"]
    undo(relay, first)
    assert "12 ms" not in relay.file()


def test_a_summary_outlasts_the_ruling_that_files_its_figure(relay):
    list(approve(relay, "Loam has a latency of 12 ms on A100."))
    propose(relay, 2, "Loam has a latency of 95 ms on A100.")
    [change] = relay.changes()
    review.edit_change(relay.kb, Edit(change=change.id, revision=change.revision, summary="A retest."), "bo", day(3))
    rule(relay, "keep_one", side=2)
    relay.approve()
    assert relay.file().count("· A retest.[^") == 1 and "What stands: “Loam has a latency of 95 ms" in relay.file()


def test_a_dispute_that_rests_on_an_undone_fact_waits_again_and_makes_no_consensus(relay):
    [first] = approve(relay, "Loam has a latency of 12 ms.")
    list(approve(relay, "Loam has a latency of 95 ms.", "The latency of Loam is 95 ms."))
    undo(relay, first)
    assert "**C1." not in relay.file()
    relay.approve()
    assert "1 open dispute" in relay.file() and "**C1." not in relay.file()


def test_a_question_on_an_undone_fact_waits_again(relay, model):
    relay.drop(1, rumour := "Osprey may have 3B parameters.")
    relay.shift(1, model.reads(says(rumour, stance="hedged")).engine())
    first = relay.approve().decision
    relay.check(1)
    question = relay.approve().decision
    assert (
        [change.op for change in undo(relay, first)] == [change.op for change in relay.changes()] == ["new", "question"]
    )
    with pytest.raises(Stale, match="undone already"):
        undo(relay, question)
    relay.approve()
    assert "**O2." in relay.file()


def waiting(relay):
    return [claim.text for change in relay.changes() for claim in change.action.claims]


@pytest.fixture
def ruling(relay):
    """It has taken the disputed figure out of a waiting change."""
    list(approve(relay, "Loam has a latency of 12 ms."))
    propose(relay, 2, "Loam has a latency of 95 ms. Loam has 200 stars.")
    made = rule(relay, "keep_one")
    assert waiting(relay) == ["Loam has 200 stars."]
    return made


def test_a_waiting_change_regains_the_figure_of_an_undone_ruling_and_must_be_seen_again(relay, ruling):
    seen = relay.look()
    undo(relay, ruling)
    assert relay.decide(seen).decided == []
    relay.reject(changes=[relay.changes()[-1].id])
    assert [change.op for change in relay.changes()] == ["contradicts"]
    assert waiting(relay) == ["Loam has a latency of 95 ms.", "Loam has 200 stars."]


def test_a_figure_that_an_approved_change_had_lost_to_a_ruling_is_news_again(relay, ruling):
    relay.approve()
    undo(relay, ruling)
    relay.reject()
    assert "95 ms" not in relay.file()
    relay.shift(29)
    assert waiting(relay) == ["Loam has a latency of 95 ms."]


def test_one_change_of_a_decision_is_undone_alone(relay):
    for on, text in enumerate(["Loam is written in Rust.", "Tarn has 9B parameters.", "Osprey costs $3."], 1):
        propose(relay, on, text)
    made = relay.approve()
    undo(relay, made.decision, only=made.decided[1])
    assert [f"### {name}" in relay.file() for name in ("Loam", "Tarn", "Osprey")] == [True, False, True]
    assert relay.subjects() == ["Tarn"] and "Tarn undone by bo" in relay.file()
    with pytest.raises(UsageError, match="not on change 9"):
        undo(relay, made.decision, only=9)
    assert (len(undo(relay, made.decision)), relay.subjects()) == (2, ["Loam", "Tarn", "Osprey"])


def test_a_change_that_a_revert_brings_back_does_not_wait_as_well(relay):
    [first] = approve(relay, "Loam has a price of $10.")
    undo(relay, first)
    history.revert(relay.kb, "general", 1, "bo", day(29))
    assert relay.changes() == []
    history.revert(relay.kb, "general", 2, "bo", day(29))
    rejection = relay.reject().decision
    history.revert(relay.kb, "general", 1, "bo", day(29))
    assert undo(relay, rejection) == relay.changes() == []
