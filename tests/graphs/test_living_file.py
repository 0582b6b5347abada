import re
from functools import partial

import pytest

from relaykb.agents.coordinator import settle
from relaykb.agents.coordinator.lint import lint
from relaykb.engines.rules import RulesEngine
from relaykb.ledger.verify import verify
from relaykb.operations.stories import merge_entities
from relaykb.render.change import change_text
from relaykb.schemas.errors import UsageError
from tests.scripted import says
from tests.support import day, note

FAST, SLOW = "Loam has a latency of 12 ms on A100.", "Loam has a latency of 30 ms on A100."
FAST_TOO, SLOW_TOO = (f"On A100, Loam has a latency of {n} ms." for n in (12, 30))
REPLY = "A reply from Loam takes 30 ms."


@pytest.fixture(autouse=True)
def everything_replays_and_passes_lint(relay):
    yield
    with relay.kb.db.read() as session:
        assert list(verify(session)) == []
    pages = [note(path.read_text(encoding="utf-8"), str(path)) for path in relay.kb.root.glob("organized/*/*.md")]
    assert lint(pages, RulesEngine()) == ([], [])


def rule(relay, flag, kind, **options):
    ruling = settle.Ruling(flag=getattr(flag, "id", flag), kind=kind, who="ana", at=day(3), **options)
    return settle.resolve(relay.kb, ruling, partial(change_text, settings=relay.kb.settings))


def disputed(relay, second=SLOW, judge=None, is_approved=False):
    relay.drop(1, FAST, url="https://a.example/")
    relay.shift(1)
    relay.approve()
    relay.drop(2, second, agent="tom", url="https://b.example/")
    relay.shift(2)
    if is_approved:
        relay.approve()
    return found_later(relay, judge) if judge else relay.check(2, "contradiction")[0]


def found_later(relay, model):
    """A conflict that the shift has missed. A merge of entities has the coordinator relate their claims again."""
    merge_entities(relay.kb, "Loam", ["Loam Index"], "ana", day(2))
    return relay.check(2, "contradiction", model.relates(("A reply", "contradicts", "12 ms")).engine())[0]


def facts(relay):
    """The file's entries, without its disputes and its footnotes."""
    return re.sub(r"\[\^\d+\]", "", "\n".join(re.findall(r"^- 2026.*", relay.file(), re.MULTILINE)))


def rumour(relay, model):
    relay.drop(1, "Loam is said to be 9× faster than Tarn.", url="https://forum.example/1")
    model.reads(says("Loam is said to be 9× faster than Tarn.", stance="hedged"))
    return relay.shift(1, model.engine())


def borne_out(relay, model):
    relay.drop(3, "In our test Loam ran 9× faster than Tarn.", url="https://lab.example/")
    model.reads(says("In our test Loam ran 9× faster than Tarn.", "Loam")).relates(("our test", "revises", "said to"))
    relay.shift(3, model.engine())


def test_keeping_one_side_is_a_patch_that_sets_the_other_aside_in_plain_sight(relay):
    flag = disputed(relay)
    before = relay.file()
    rule(relay, flag, "keep_one", side=2, reason="The maker confirms it.")
    assert (relay.file(), relay.check(3, "contradiction")) == (before, [])
    relay.approve()
    assert facts(relay) == f"- 2026-05-02 · {SLOW} *(see D1)*"
    assert f"“{FAST[:-1]}”[^2] or “{SLOW[:-1]}”[^1]? Settled on 2026-05-28." in relay.file()
    assert f"What stands: “{SLOW[:-1]}”. Reason: The maker" in relay.file()
    assert "0 open disputes" in relay.file()


def test_a_side_that_lost_does_not_return_by_a_waiting_change_or_a_repost(relay):
    [patch] = rule(relay, disputed(relay), "keep_one", side=1)
    relay.approve(changes=[patch.changes[0].id])
    relay.drop(4, SLOW, url="https://b.example/")
    relay.shift(4)
    assert relay.changes() == []
    assert relay.check(4, "contradiction") == []


def test_keeping_both_needs_and_shows_the_conditions_of_each(relay):
    flag = disputed(relay)
    with pytest.raises(UsageError, match="--when 2 times"):
        rule(relay, flag, "keep_both")
    rule(relay, flag, "keep_both", conditions=["warm", "cold"])
    relay.approve()
    assert f"{FAST} *(warm; see D1)*" in facts(relay)
    assert f"Each holds: “{FAST[:-1]}” (warm), “{SLOW[:-1]}” (cold)." in relay.file()


def test_a_recorded_dispute_stays_open_in_the_file_once(relay):
    rule(relay, disputed(relay), "dispute")
    relay.approve()
    assert ("1 open dispute" in relay.file(), "D2" in relay.file()) == (True, False)
    assert relay.check(4, "contradiction") == []


@pytest.mark.parametrize("label", ["D1", "general/d1"])
@pytest.mark.parametrize("closing", ["dispute", "dismiss", None])
def test_a_dispute_in_the_file_can_be_settled_by_its_label_whatever_became_of_its_flag(relay, closing, label):
    flag = disputed(relay)
    relay.approve()
    if closing:
        relay.dismiss(flag) if closing == "dismiss" else rule(relay, flag, "dispute")
        with pytest.raises(UsageError, match="relaykb resolve general/D1"):
            rule(relay, flag, "keep_one")
    rule(relay, label, "keep_one", side=2)
    assert relay.check(3, "contradiction") == []
    relay.approve()
    assert ("0 open disputes" in relay.file(), f"What stands: “{SLOW[:-1]}”" in relay.file()) == (True, True)
    with pytest.raises(UsageError, match="no open dispute"):
        rule(relay, label, "keep_one")


def test_a_side_that_lost_is_flagged_again_when_a_new_origin_brings_it_back(relay):
    rule(relay, disputed(relay), "keep_one")
    relay.approve()
    relay.drop(4, SLOW_TOO, url="https://c.example/")
    relay.shift(4)
    [flag] = relay.check(4, "contradiction")
    rule(relay, flag, "keep_one")
    relay.approve()
    assert ("0 open disputes" in relay.file(), relay.check(5, "contradiction")) == (True, [])


def test_a_ruling_on_a_third_value_leaves_two_that_were_kept_together(relay):
    rule(relay, disputed(relay), "keep_both", conditions=["warm", "cold"])
    relay.approve()
    relay.drop(4, "Loam has a latency of 95 ms on A100.", url="https://c.example/")
    relay.shift(4)
    rule(relay, relay.check(4, "contradiction")[0], "keep_one", side=2)
    relay.approve()
    assert re.findall(r"(\d+) ms", facts(relay)) == ["30", "12"]
    assert ("0 open disputes" in relay.file(), relay.check(5, "contradiction")) == (True, [])


def test_an_edit_elsewhere_in_a_note_leaves_its_waiting_change_under_the_flag_and_the_ruling(relay):
    flag = disputed(relay)
    relay.drop(2, f"A new first line.\n\n{SLOW}", agent="tom", url="https://b.example/")
    relay.shift(3)
    [again] = relay.check(3, "contradiction")
    assert (again.id, relay.changes()[0].increment.flags) == (flag.id, [flag.id])
    rule(relay, flag, "keep_one")
    relay.approve()
    assert ("30 ms" in facts(relay), "0 open disputes" in relay.file()) == (False, True)


def test_rejecting_the_only_note_of_a_side_ends_the_flag(relay):
    disputed(relay)
    relay.reject()
    assert relay.check(3, "contradiction") == []


def test_the_closing_of_a_question_is_withdrawn_if_its_flag_opens_again(relay, model):
    rumour(relay, model)
    relay.approve()
    relay.check(1)
    relay.approve()
    borne_out(relay, model)
    relay.check(3)
    backing, answer = relay.changes()
    relay.reject(changes=[backing.id])
    assert (answer.op, len(relay.check(4, "unverified")), relay.changes()) == ("answer", 1, [])


def test_rejecting_a_ruling_opens_its_flag_again(relay):
    flag = disputed(relay)
    [patch] = rule(relay, flag, "keep_one")
    relay.reject(changes=[patch.changes[0].id])
    assert [again.id for again in relay.check(4, "contradiction")] == [flag.id]


def test_a_change_that_comes_under_a_flag_says_so_and_must_be_seen_again(relay, model):
    relay.drop(1, FAST)
    relay.drop(1, REPLY, agent="tom")
    relay.shift(1)
    seen = relay.look()
    flag = found_later(relay, model)
    assert f"flag {flag.id}" in relay.changes()[0].text
    assert relay.decide(seen).decided == []
    relay.dismiss(flag)
    assert (relay.changes()[0].increment.confidence.basis, relay.changes()[0].increment.flags) == ("hearsay", [])


def test_a_judged_conflict_with_the_file_is_proposed_as_a_dispute_until_its_flag_is_dismissed(relay, model):
    flag = disputed(relay, REPLY, model, is_approved=True)
    assert [change.op for change in relay.changes()] == ["dispute"]
    relay.check(3)
    assert len(relay.changes()) == 1
    relay.dismiss(flag)
    assert relay.changes() == []


def test_a_waiting_change_says_what_it_is_later_found_to_contradict_until_the_flag_is_dismissed(relay, model):
    flag = disputed(relay, REPLY, model)
    assert [change.op for change in relay.changes()] == ["contradicts"]
    relay.dismiss(flag)
    relay.check(3)
    assert [change.op for change in relay.changes()] == ["new"]
    assert relay.approve().version == 2


@pytest.mark.parametrize("third", [SLOW, REPLY])
def test_what_opposes_a_consensus_is_counter_evidence(relay, model, third):
    relay.drop(1, FAST_TOO, agent="flyp", url="https://c.example/")
    flag = disputed(relay, third, model if third == REPLY else None)
    assert relay.changes()[-1].op == "counters"
    relay.approve()
    assert "2 independent origins. Counter-evidence: D1." in relay.file()
    rule(relay, flag, "keep_one", side=2)
    relay.approve()
    assert "Withdrawn on 2026-05-28" in relay.file()


def test_a_second_origin_that_the_shift_had_no_room_for_is_proposed_as_a_consensus(relay):
    relay.drop(1, FAST, url="https://a.example/")
    relay.shift(1)
    relay.approve()
    relay.drop(2, FAST_TOO, url="https://b.example/")
    for name, news in (("Tarn", "is written in Go"), ("Osprey", "was sold"), ("Basalt", "has closed its yard")):
        relay.drop(2, f"{name} {news}.", name)
    relay.shift(2)
    assert "Loam" not in relay.subjects()
    relay.check(2)
    relay.approve()
    assert "**C1. Loam:**" in relay.file()


def test_a_rumour_is_carried_in_each_brief_and_asked_about_until_an_origin_bears_it_out(relay, model):
    assert "Unconfirmed" in relay.brief(rumour(relay, model))
    relay.approve()
    [flag] = relay.check(1, "unverified")
    assert flag.deadline == day(15)
    relay.approve()
    assert "Has it been confirmed or denied? Open since" in relay.file()
    assert flag.id in relay.brief(relay.shift(2))
    borne_out(relay, model)
    assert relay.check(3, "unverified") == []
    relay.approve()
    assert "or denied? Closed on" in relay.file()


def test_a_rumour_is_flagged_only_while_it_is_proposed(relay, model):
    rumour(relay, model)
    assert [flag.cause for flag in relay.check(1, "unverified")] == ["rumour"]
    relay.reject()
    assert relay.check(2, "unverified") == []


@pytest.mark.parametrize(("days", "trends"), [((2, 9, 10, 16, 17, 18, 19), 1), ((2, 3, 4, 9, 10, 16, 17), 0)])
def test_a_subject_with_more_new_origins_each_week_is_proposed_as_a_trend_once(relay, days, trends):
    for on in days:
        relay.drop(on, f"Loam has {on},100 stars.", url=f"https://site{on}.example/")
    relay.shift(20)
    relay.check(20)
    relay.approve()
    relay.check(21)
    assert (relay.file().count("each week: 1 → 2 → 4"), relay.changes()) == (trends, [])
