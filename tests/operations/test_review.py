import re

import pytest
from pydantic import ValidationError

from relaykb import api
from relaykb.agents.coordinator import settle
from relaykb.ledger.verify import verify
from relaykb.operations import history, review
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Edit, FactEdit, Stale
from relaykb.store import flags, patches
from tests.samples import old_base
from tests.scripted import says
from tests.support import day, problems


@pytest.fixture(autouse=True)
def waiting(relay):
    relay.drop(1, "Loam has a latency of 12 ms. Loam has a price of $10.")
    relay.shift(1)
    yield
    with relay.kb.db.read() as session:
        assert list(verify(session)) == []


def edit(relay, change, who="bo", **fields):
    return review.edit_change(relay.kb, Edit(change=change.id, revision=change.revision, **fields), who, day(2))


def test_a_preview_shows_each_change_in_its_section_after_those_before_it(relay):
    relay.drop(2, "Loam now has a price of $8.")
    relay.shift(2)
    first, second = ([f"{line.mark}{line.text}" for line in p] for p in review.preview(relay.kb, relay.look()).values())
    assert first[:2] == [" ## 2. Systems and tools", "+### Loam"]
    assert [line[:29] for line in second if line[0] in "+-"] == [
        "+- 2026-05-02 · Loam now has ",
        "-  - Loam has a price of \\$10",
    ]


def test_an_edited_change_is_the_persons_and_keeps_its_quotes(relay):
    [change] = relay.changes()
    latency, price = change.action.claims
    facts = {latency.id: FactEdit(text="Its TTFT is <b>12 ms</b>,\nwarm."), price.id: FactEdit(keep=False)}
    edit(relay, change, subject="Tarn", section="Mine", facts=facts)
    relay.approve()
    text = relay.file()
    assert "## 7. Mine\n\n### Tarn\n\n- 2026-05-01 · Its TTFT is \\<b>12 ms\\</b>, warm.[^1] *— bo*" in text
    assert ("$10" in text, "(edited by bo)" in text) == (False, True)
    assert [(one.subject, one.value) for one in api.KnowledgeBase(relay.kb.root).claims(approved=True)] == [
        ("Tarn", 12)
    ]
    assert "[^1]: “Loam has a latency of 12 ms.”" in text
    assert relay.shift(2).proposed == 0


def reword(relay, change, text, place=0):
    return edit(relay, change, facts={change.action.claims[place].id: FactEdit(text=text)})


def test_a_sentence_gains_no_figure_that_its_quotes_lack_and_loses_one_that_it_no_longer_gives(relay):
    [change] = relay.changes()
    with pytest.raises(UsageError, match="do not have 21 ms"):
        reword(relay, change, "Loam has a latency of 21 ms.")
    assert relay.changes() == [change]
    assert reword(relay, change, "Loam is quick.").increment.claims[0].figures == ()


def test_a_sentence_that_is_put_back_is_the_models_again_and_an_emptied_one_is_dropped(relay):
    [change] = relay.changes()
    back = reword(relay, reword(relay, change, "It takes 12 ms."), "Loam has a latency of 12 ms.")
    assert (back.increment.facts, back.increment.prose) == (change.increment.facts, change.increment.prose)
    assert reword(relay, back, " ").increment.claims == change.action.claims[1:]


def test_a_reworded_sentence_is_still_revised_by_a_later_change_and_that_still_revises_it(relay):
    relay.drop(2, "Loam now has a price of $8.")
    relay.shift(2)
    reword(relay, relay.changes()[0], "It costs $10.", 1)
    reword(relay, relay.changes()[1], "It costs $8.")
    relay.approve()
    assert "It costs \\$8.[^1] *— bo* *(until 2026-05-02: It costs \\$10." in relay.file()


@pytest.fixture
def confirmed(relay, model):
    """A second source confirms the first sentence."""
    relay.approve()
    relay.drop(2, "Tarn weighs 3 kg. Tarn is red.", url="https://a.example/tarn")
    relay.drop(2, "On our scales it came to 3 kg.", agent="tom", url="https://b.example/tarn")
    model.script(Triage={"our scales": {"same": "Tarn weighs"}})
    relay.shift(2, model.reads(says("Tarn weighs 3 kg.", also=["our scales"]), says("Tarn is red.")).engine())
    [change] = relay.changes()
    assert change.increment.confidence.level == "high"
    return change


def test_a_sentence_keeps_its_second_source_when_it_is_reworded_and_gets_another_subject(relay, confirmed):
    edit(relay, reword(relay, confirmed, "It weighs 3 kg."), subject="Osprey")
    relay.approve()
    entry = relay.file().partition("### Osprey\n\n")[2].partition("\n\n")[0]
    assert re.sub(r"\^\d+", "", entry) == "- 2026-05-02 · It weighs 3 kg.[][] *— bo* *(see C1)*\n  - Tarn is red.[]"


def test_a_dropped_sentence_takes_its_second_source_along(relay, confirmed):
    assert [claim.text for claim in reword(relay, confirmed, "").increment.claims] == ["Tarn is red."]


def test_an_old_change_takes_a_summary_and_keeps_its_relation_unless_it_measures_something_else(tmp_path):
    old = old_base(tmp_path / "old")
    assert edit(old, old.changes()[0], subject=old.subjects()[0].upper(), summary="It is cheaper.").op == "revises"
    [claim] = old.changes()[1].increment.claims
    assert (
        edit(old, old.changes()[1], facts={claim.id: FactEdit(metric="time to first token", conditions="cold")}).op
        == "new"
    )
    old.approve()
    assert re.search(r"\| time to first token \| 95 ms\S+ \| cold \|", old.file()) and "It is cheaper.[^" in old.file()
    assert ("0 open disputes" in old.file(), problems(old.kb.root)) == (True, [])


def test_two_reviewers_never_overwrite_each_other_unseen(relay):
    seen = relay.look()
    edit(relay, seen.changes[0], summary="Bo's words.")
    with pytest.raises(Stale, match="altered by bo"):
        edit(relay, seen.changes[0], "ana", summary="Ana's words.")
    assert relay.decide(seen).decided == []
    [change] = relay.changes()
    relay.approve()
    with pytest.raises(Stale, match="ana has approved"):
        edit(relay, change, section="Other")


def test_an_edit_must_leave_a_fact(relay):
    [change] = relay.changes()
    with pytest.raises(UsageError, match="at least one fact"):
        edit(relay, change, facts={claim.id: FactEdit(keep=False) for claim in change.action.claims})
    assert relay.changes() == [change]


@pytest.mark.parametrize("verdict", ["approve", "reject"])
def test_an_undone_decision_waits_again_before_the_changes_that_came_after_it(relay, verdict):
    relay.drop(2, "Loam now has a price of $8.")
    relay.shift(2)
    outcome = getattr(relay, verdict)(changes=[relay.changes()[0].id])
    review.undo(relay.kb, [outcome.decision], "ana", day(28))
    assert ("12 ms" in relay.file(), [change.op for change in relay.changes()]) == (False, ["new", "revises"])
    with pytest.raises(Stale, match="undone already"):
        review.undo(relay.kb, [outcome.decision], "ana", day(28))
    relay.approve()
    assert "(until 2026-05-02: Loam has a price of \\$10" in relay.file()


def test_a_summary_outlasts_a_dropped_fact_and_later_changes_follow_a_moved_entry(relay):
    [change] = relay.changes()
    change = edit(relay, change, summary="Quick.")
    change = edit(relay, change, facts={change.action.claims[1].id: FactEdit(keep=False)})
    relay.drop(2, "Loam has 9B parameters.")
    relay.shift(2)
    edit(relay, change, section="Mine")
    assert [change.section for change in relay.changes()] == ["Mine", "Mine"]
    relay.approve()
    assert (relay.file().count("### Loam"), "Quick.[^" in relay.file()) == (1, True)


def test_a_contradiction_that_was_judged_returns_with_the_subject(relay, model):
    relay.drop(1, "Quarry can run on a phone offline.", "yes", url="https://a.example/")
    relay.shift(1)
    relay.approve()
    relay.drop(2, "Quarry cannot run on a phone offline.", "no", url="https://b.example/")
    relay.shift(2, model.relates(("cannot run", "contradicts", "can run")).engine())
    [flag] = open_flags(relay)
    renamed = edit(relay, relay.changes()[0], subject="Tarn")
    assert (open_flags(relay), renamed.op) == ([], "new")
    back = edit(relay, renamed, subject="Quarry")
    assert (back.op, back.increment.flags) == ("contradicts", [flag.id])


def open_flags(relay):
    with relay.kb.db.read() as session:
        return flags.open_flags(session, "contradiction")


@pytest.fixture
def flag(relay):
    relay.approve()
    relay.drop(2, "Loam has a latency of 95 ms.")
    relay.shift(2)
    return open_flags(relay)[0]


def rule(relay, flag, who="ana"):
    settle.resolve(relay.kb, settle.Ruling(flag.id, "keep_one", who, day(3)), lambda increment: "")


def test_an_edit_that_ends_a_contradiction_closes_its_flag(relay, flag):
    edited = edit(relay, relay.changes()[0], subject="Tarn")
    assert (open_flags(relay), edited.increment.flags, edited.op) == ([], [], "new")


@pytest.mark.parametrize("wording", [None, "It takes 95 ms."])
def test_an_edit_that_leaves_a_contradiction_flags_the_corrected_claim(relay, flag, wording):
    [change] = relay.changes()
    edited = reword(relay, change, wording) if wording else edit(relay, change, subject="LOAM")
    [now_open] = open_flags(relay)
    assert (edited.increment.claims[0] in now_open.claims, edited.increment.flags) == (True, [now_open.id])


def test_a_flag_closes_when_one_of_its_sides_is_replaced_and_opens_when_that_is_undone(relay, flag):
    relay.drop(3, "Loam now has a latency of 7 ms.")
    relay.shift(3)
    before = open_flags(relay)
    outcome = relay.approve()
    assert before and open_flags(relay) == []
    review.undo(relay.kb, [outcome.decision], "ana", day(28))
    assert [one.id for one in open_flags(relay)] == [one.id for one in before]


def test_a_flag_opens_and_closes_with_reverts_of_its_ruling(relay, flag):
    rule(relay, flag)
    ruled = relay.approve().version
    history.revert(relay.kb, "general", 1, "bo", day(29))
    assert [f.id for f in open_flags(relay)] == [flag.id]
    history.revert(relay.kb, "general", ruled, "bo", day(29))
    assert open_flags(relay) == []


def test_a_rejected_ruling_is_not_put_back_over_anothers(relay, flag):
    rule(relay, flag)
    outcome = relay.reject(changes=[relay.changes()[-1].id])
    rule(relay, flag, "bo")
    with pytest.raises(Stale, match="bo has closed flag"):
        review.undo(relay.kb, [outcome.decision], "ana", day(28))


def test_several_decisions_are_undone_together_or_not_at_all(relay):
    first = relay.approve()
    relay.drop(2, "Tarn has 9B parameters.\n\nOsprey has 3B parameters.")
    relay.shift(2)
    relay.approve(changes=[relay.changes()[0].id])
    rejection = relay.reject()
    review.undo(relay.kb, [first.decision], "ana", day(28))
    with pytest.raises(Stale):
        review.undo(relay.kb, [first.decision, rejection.decision], "ana", day(28))
    assert relay.subjects() == ["Loam"]


def test_a_change_that_has_something_to_add_again_no_longer_says_otherwise(relay):
    relay.approve()
    relay.drop(2, "Tarn has 9B parameters.")
    relay.shift(2)
    [change] = relay.changes()
    with relay.kb.db.write() as session:
        spent = change.increment.model_copy(update={"is_spent": True})
        patches.rebase_change(session, change.id, spent, change.text, "adds nothing")
    history.revert(relay.kb, "general", 0, "bo", day(29))
    assert [(c.conflict, c.increment.is_spent) for c in relay.changes()] == [(None, False)]


def test_a_figure_cannot_be_edited():
    with pytest.raises(ValidationError, match="value"):
        FactEdit(value=3)
