from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from relaykb.text.periods import last_day

THURSDAY = date(2026, 4, 23)


@pytest.mark.parametrize(
    ("day", "periods"),
    [
        ("2026-04-24", ["tomorrow", "明天"]),
        ("2026-04-26", ["later this week", "本周内"]),
        ("2026-05-03", ["next week", "下周一"]),
        ("2026-05-12", ["2026-05-12", "May 12", "by 12th of May 2026", "May 10-12", "5 月 12 日", "2026年5月10至12日"]),
        ("2026-05-31", ["mid-May", "May 2026", "the first half of May", "2026-05", "next month", "下月", "五月底"]),
        ("2026-06-30", ["Q2", "H1 2026", "今年上半年", "April to June"]),
        ("2026-09-30", ["third quarter of 2026", "2026 Q3", "2026 年第三季度", "3季度"]),
        ("2026-12-31", ["2026", "later this year", "the second half of 2026", "年底前", "十二月"]),
        ("2027-02-28", ["February", "明年 2 月", "November 2026 to February 2027"]),
        ("2030-12-31", ["2026-2030", "by 2030"]),
    ],
)
def test_a_period_ends_on_its_last_day(day, periods):
    assert {period: str(last_day(period, THURSDAY)) for period in periods} == dict.fromkeys(periods, day)


@pytest.mark.parametrize("period", ["", "soon", "in the coming weeks", "未来 3 个月", "Q1 of fiscal 2027", "13月"])
def test_words_that_give_no_end_have_no_last_day(period):
    assert last_day(period, THURSDAY) is None


@given(st.lists(st.sampled_from(["0", "2", "31", "99", "-", " ", "月", "下", "may", "q", " half", "季度"])))
def test_a_period_without_a_year_never_ends_before_it_was_written(pieces):
    assert (last_day("".join(pieces), THURSDAY) or THURSDAY) >= THURSDAY
