import pytest

from relaykb.engines.meter import Meter


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


def work(meter, clock, seconds, tokens):
    with meter.request("Reading") as spent:
        clock.now += seconds
        spent.prompt_tokens, spent.cached_tokens, spent.output_tokens = 900 + tokens, 910, 10


def test_requests_that_run_together_share_their_time_and_idle_time_is_nobodys(clock):
    meter = Meter(clock)
    clock.now = 100
    with meter.request("Reading"):
        clock.now += 4
        with meter.request("Writing"), meter.request("Writing"):
            clock.now += 6
    assert meter.seconds == {"Reading": 6, "Writing": 4}


def test_the_pace_leaves_out_cached_tokens_and_idle_time(clock):
    meter = Meter(clock)
    assert meter.pace is None
    work(meter, clock, seconds=10, tokens=100)
    clock.now += 500
    work(meter, clock, seconds=10, tokens=300)
    assert meter.pace == 20


def test_the_time_left_falls_as_work_is_done_and_is_told_at_most_once_a_minute(clock):
    meter, told = Meter(clock), []
    meter.foresee(1500)
    meter.foresee(1200)
    assert meter.minutes_to_tell() is None
    for _ in range(9):
        work(meter, clock, seconds=30, tokens=300)
        told.append(meter.minutes_to_tell())
    assert told == [4, None, 3, None, 2, None, 1, None, None]
