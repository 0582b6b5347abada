from datetime import UTC, datetime

import pytest

from relaykb.text.dates import end_of


@pytest.mark.parametrize(
    ("written", "moment"),
    [
        ("2026-03-02", datetime(2026, 3, 2, 23, 59, 59, 999999, UTC)),
        ("2026年3月2日", datetime(2026, 3, 2, 23, 59, 59, 999999, UTC)),
        ("2026-03-02 00:00", datetime(2026, 3, 2, tzinfo=UTC)),
        ("2 March 2026 10am", datetime(2026, 3, 2, 10, tzinfo=UTC)),
        ("2 March 2026 12am", datetime(2026, 3, 2, tzinfo=UTC)),
        ("20260302T1030Z", datetime(2026, 3, 2, 10, 30, tzinfo=UTC)),
    ],
)
def test_a_day_ends_at_its_last_moment_and_a_time_stays_as_it_is(written, moment):
    assert end_of(written, UTC) == moment
