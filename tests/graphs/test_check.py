import pytest

from relaykb.engines.rules import RulesEngine
from relaykb.graphs.check import coordinate, run_check
from relaykb.schemas.errors import EngineError, UsageError
from tests.scripted import REFUSAL
from tests.support import Counting, day


class Down(RulesEngine):
    def ask(self, task, questions):
        raise EngineError("down")


def flagged(relay, *time):
    return [(flag.kind, flag.streak) for flag in run_check(relay.kb, day(*time)) if "_shift" in flag.kind]


def test_a_shift_is_missed_two_hours_after_it_was_due_until_the_next_one_runs(relay):
    assert flagged(relay, 1, 20, 39) == []
    assert flagged(relay, 1, 20, 40) == [("missed_shift", 1)]
    assert flagged(relay, 4, 19, 0) == [("missed_shift", 3)]
    relay.shift(4, hour=19)
    assert flagged(relay, 4, 23, 0) == []


def test_shifts_are_due_in_the_knowledge_bases_time_zone(make_relay):
    assert flagged(make_relay(timezone="Asia/Shanghai"), 1, 12, 40) == [("missed_shift", 1)]


def test_a_running_shift_is_not_missed(relay):
    with relay.kb.lock("shift-general"):
        assert flagged(relay, 1, 23, 0) == []


def test_a_failed_shift_is_not_a_missed_one(relay):
    relay.drop(1, "Loam has a latency of 12 ms.")
    relay.shift(1, Down())
    assert flagged(relay, 1, 23, 0) == [("failed_shift", 1)]


def test_two_values_for_one_measurement_are_one_flag_until_the_note_is_corrected(relay):
    relay.drop(1, "Loam has a latency of 12 ms on A100.")
    relay.drop(1, "On A100, Loam has a latency of 12 ms.", agent="flyp")
    relay.drop(2, "Loam has a latency of 30 ms on A100.", agent="tom")
    assert "**Risk high · settle by 2026-05-05.** Loam, latency: 12 ms vs 30 ms?" in relay.brief(relay.shift(2))
    [flag] = relay.check(2, "contradiction")
    assert (flag.kind, flag.agent, [len(side) for side in flag.sides]) == ("contradiction", "spark", [2, 1])
    assert relay.changes()[0].increment.confidence.level == "low"
    relay.drop(2, "Loam has a latency of 30 ms on H100.", agent="tom")
    relay.shift(3)
    assert relay.check(3, "contradiction") == []


def test_a_dismissed_flag_stays_dismissed_when_another_note_repeats_a_side(relay):
    relay.drop(1, "Loam has 70B parameters.")
    relay.drop(2, "Loam has 130B parameters.", agent="tom")
    relay.shift(2)
    relay.dismiss(relay.check(2, "contradiction")[0])
    relay.drop(3, "Loam has 130 billion parameters.", agent="flyp")
    relay.shift(3)
    assert relay.check(3, "contradiction") == []


def test_a_third_value_takes_over_the_flag_and_its_deadline(relay):
    for on, size in enumerate((70, 130, 33), 1):
        relay.drop(on, f"Loam has {size}B parameters.")
        relay.shift(on)
        report = coordinate(relay.kb, RulesEngine(), day(on, 22))
    [flag], [old] = ([f for f in some if f.kind == "contradiction"] for some in (report.flags, report.closed))
    assert (old.replaced_by, flag.deadline) == (flag.id, day(5))
    with pytest.raises(UsageError, match=f"flag {flag.id} has taken its place"):
        relay.dismiss(old)


def test_a_dismissed_collision_does_not_hide_a_third_work(relay):
    for on, name in enumerate(("Loam", "Osprey", "Basalt"), 1):
        relay.drop(on, f"**{name}** (arXiv:2605.01234) is a new planner.")
        relay.shift(on)
        found = relay.check(on, "id_collision")
        assert [len(flag.sides) for flag in found] == [on] * (on > 1)
        for flag in found:
            relay.dismiss(flag)


def test_a_card_collision_outlasts_an_edit_and_the_days_that_are_compared(relay):
    relay.drop(1, "Card 12: arXiv:2605.01234")
    relay.drop(2, "Card 12: arXiv:2605.04321")
    [flag] = relay.check(2, "id_collision")
    relay.drop(2, "A new first line.\n\nCard 12: arXiv:2605.04321")
    assert [again.id for on in (25, 26) for again in relay.check(on, "id_collision")] == [flag.id] * 2


def test_a_check_says_how_many_notes_no_shift_has_read(relay):
    relay.drop(1, "Loam has 70B parameters.")
    assert [problem.where for problem in coordinate(relay.kb, RulesEngine(), day(1)).problems] == ["1 note"]


def test_a_dismissed_gap_does_not_hide_a_later_one(relay):
    relay.dismiss(relay.check(1, "missed_shift")[0])
    assert relay.check(2, "missed_shift") == []
    relay.shift(3)
    assert len(relay.check(4, "missed_shift")) == 1


def test_a_new_claim_is_compared_with_approved_knowledge_whose_note_is_gone(relay):
    path = relay.drop(1, "Loam has 70B parameters.")
    relay.shift(1)
    relay.approve()
    path.unlink()
    relay.drop(2, "Loam has 130B parameters.")
    relay.shift(2)
    assert len(relay.check(2, "contradiction")) == 1


def test_the_coordinator_relates_what_no_shift_has_once_and_an_engine_that_is_down_delays_only_that(relay, model):
    relay.drop(1, "Loam is written entirely in Rust.")
    relay.drop(1, "Loam is a pure Python library.", agent="tom")
    relay.shift(1, model.script(Relating=REFUSAL).engine())
    report = coordinate(relay.kb, Down(), day(2, 22))
    assert ([flag.kind for flag in report.flags], len(report.problems)) == (["missed_shift"], 1)
    model.relates(("Python", "contradicts", "Rust", "language"))
    [flag] = relay.check(2, "contradiction", model.engine())
    assert (flag.details["model"], flag.details["reason"]) == ("scripted", "language")
    assert len({asked.messages[0] for asked in model.asked("Relating")}) == 1
    assert relay.check(3, "contradiction", engine := Counting()) == [flag]
    assert engine.asked == []


def test_a_faulty_note_is_flagged_for_its_agent_until_it_is_mended_and_its_claims_lose_confidence(relay):
    text = "Loam cuts latency on A100 from 80 ms to 40 ms, a {}× speedup."
    relay.drop(1, text.format(5), agent="spark", url="https://loam.example/")
    brief = relay.brief(relay.shift(1))
    [flag] = relay.check(1, "arithmetic")
    assert (flag.agent, flag.id in brief.partition("## Flags for spark")[2]) == ("spark", True)
    assert relay.changes()[0].increment.confidence.basis == "flagged"
    assert relay.check(2, "arithmetic") == [flag]
    relay.drop(1, "A new first line.\n\n" + text.format(5), agent="spark", url="https://loam.example/")
    assert [[again.id] for again in relay.check(2, "arithmetic")] == [relay.changes()[0].increment.flags]
    relay.drop(1, text.format(2), agent="spark", url="https://loam.example/")
    assert relay.check(2, "arithmetic") == []


def test_one_identifier_on_two_works_is_flagged_across_checks(relay):
    for on, name in ((1, "Loam"), (2, "Osprey")):
        relay.drop(on, f"**{name}** (arXiv:2605.01234) is a new planner.")
        relay.shift(on)
        assert len(relay.check(on, "id_collision")) == on - 1
    assert len(relay.check(3, "id_collision")) == 1


def test_an_agent_is_silent_after_three_days_without_a_note_until_its_next(make_relay):
    relay = make_relay(bare=False)

    def silent(on):
        return [(flag.agent, flag.severity) for flag in relay.check(on, "silent_agent") if flag.agent in ("jay", "tom")]

    assert silent(9) == []
    relay.drop(9, "Hello.")
    assert silent(12) == [("tom", "low")]
    assert silent(13) == [("jay", "medium"), ("tom", "low")]
    relay.drop(14, "Hello again.")
    assert silent(14) == [("tom", "low")]


def test_a_one_topic_base_has_no_flags_about_agents_that_bring_no_notes_and_have_no_source(relay):
    for number in range(10):
        relay.drop(2, "Hello.", str(number), agent="tom")
    assert [flag.agent for flag in relay.check(6) if flag.kind.endswith("_agent")] == ["tom"]
    relay.subscribe("https://feed.example/rss")
    assert [flag.agent for flag in relay.check(6) if flag.kind.endswith("_agent")] == ["tom", "jay"]


@pytest.mark.parametrize(("every", "on", "streaks"), [("12h", 3, [1]), ("1 Day", 3, []), ("1d", 6, [3]), ("2w", 9, [])])
def test_an_agent_from_outside_is_held_to_its_own_rhythm(relay, every, on, streaks):
    relay.configure("[agents]", f'[agents]\nscout = {{ every = "{every}" }}')
    (relay.kb.root / "inbox/scout").mkdir()
    relay.drop(2, "Hello.", agent="scout")
    assert [flag.streak for flag in relay.check(on, "silent_agent") if flag.agent == "scout"] == streaks


def test_an_unclear_rhythm_is_refused(relay):
    with pytest.raises(UsageError, match=r"agents\.scout\.every: write a period"):
        relay.configure("[agents]", "[agents]\nscout = { every = 6 }")


def test_a_topic_is_uncovered_while_its_shifts_read_notes_that_have_nothing_for_it(make_relay):
    relay = make_relay(bare=False)
    relay.drop(4, "The Loam serving engine has a latency of 12 ms on A100.")
    for topic in ("llm-infra", "rag"):
        relay.shift(4, topic=topic)
    assert [flag.topic for flag in relay.check(4, "uncovered_topic")] == ["rag"]


def test_one_agent_that_brings_most_of_a_weeks_notes_is_flagged(relay):
    for number in range(10):
        relay.drop(2, "Hello.", str(number), agent="jay" if number < 7 else "tom")
    assert relay.check(2, "overloaded_agent") == []
    relay.drop(2, "Hello.", agent="flyp")
    assert [flag.agent for flag in relay.check(2, "overloaded_agent")] == ["jay"]
    assert relay.check(9, "overloaded_agent") == []


def test_a_waiting_patch_is_overdue_and_a_topic_without_one_goes_stale(relay):
    def kinds(on):
        return [flag.kind for flag in relay.check(on) if flag.kind in ("review_overdue", "stale_topic")]

    relay.drop(1, "Loam has 70B parameters.")
    relay.shift(1)
    assert (kinds(3), kinds(4), kinds(20)) == ([], ["review_overdue"], ["review_overdue"])
    relay.reject()
    assert kinds(20) == ["stale_topic"]


def test_the_report_has_each_agents_days_and_the_most_urgent_action_first(relay):
    relay.drop(1, "Loam has 70B parameters.")
    relay.shift(1)
    text = (relay.kb.root / coordinate(relay.kb, RulesEngine(), day(3, 22)).path).read_text(encoding="utf-8")
    assert "| spark | 1 shift | **1 missed** | **1 missed** |\n| jay | 1 note | – | – |" in text
    assert "## P0: today\n\n- spark missed 2 shifts in a row on general" in text
    assert "spark missed 2 shifts" in relay.brief(relay.shift(4))
    later = (relay.kb.root / coordinate(relay.kb, RulesEngine(), day(4, 22)).path).read_text(encoding="utf-8")
    assert "Its cause has ended." in later


def test_flags_are_written_in_the_knowledge_bases_language(make_relay):
    relay = make_relay(language="zh")
    report = coordinate(relay.kb, RulesEngine(), day(1, 22))
    assert "spark 错过了 general" in (relay.kb.root / report.path).read_text(encoding="utf-8")
    relay.drop(2, "Loam has a latency of 12 ms.")
    relay.drop(2, "Loam has a latency of 30 ms.", agent="tom")
    assert "Loam, 延迟：12 ms vs 30 ms？" in relay.brief(relay.shift(2))
