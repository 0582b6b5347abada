from relaykb.engines.base import RulesEngine
from relaykb.graphs.check import run_check
from relaykb.schemas.errors import EngineError
from tests.support import day


def flagged(relay, *time):
    return [(flag.kind, flag.streak) for flag in run_check(relay.kb, day(*time))]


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
    class Down(RulesEngine):
        def ask(self, task, questions):
            raise EngineError("down")

    relay.drop(1, "Loam has a latency of 12 ms.")
    relay.shift(1, Down())
    assert flagged(relay, 1, 23, 0) == [("failed_shift", 1)]


def test_two_values_for_one_measurement_are_one_flag_until_the_note_is_corrected(relay):
    relay.drop(1, "Loam has a latency of 12 ms on A100.")
    relay.drop(1, "Loam 在 A100 上的延迟为 12 毫秒。", agent="flyp")
    relay.drop(2, "Loam has a latency of 30 ms on A100.", agent="tom")
    assert "**Risk high · settle by 2026-05-05.** Loam, latency, A100:" in relay.brief(relay.shift(2))
    [flag] = run_check(relay.kb, day(2, 19))
    assert (flag.kind, flag.agent, [len(side) for side in flag.sides]) == ("contradiction", "spark", [2, 1])
    assert relay.changes()[0].increment.confidence.level == "low"
    relay.drop(2, "Loam has a latency of 30 ms on H100.", agent="tom")
    relay.shift(3)
    assert flagged(relay, 3, 19) == []
