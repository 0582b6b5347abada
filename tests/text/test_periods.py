from datetime import date

import pytest

from relaykb.text.periods import find_periods

TUESDAY = date(2026, 1, 13)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Last year it had few users.", "2025"),
        ("It cost less two years ago.", "2024"),
        ("That was 3 months earlier.", "2025-10"),
        ("It ships next month.", "2026-02"),
        ("Sales fell last quarter.", "2025-Q4"),
        ("It came out last week.", "2026-01-05/2026-01-11"),
        ("It opened yesterday.", "2026-01-12"),
        ("It wants that by the end of 2028.", "2028"),
        ("It wants that by late 2028.", "2028"),
        ("In March 2025 it was small.", "2025-03"),
        ("Sales fell in Q3 2025.", "2025-Q3"),
        ("In 2024 sales were low.", "2024"),
        ("去年 12 月的销量很低。", "2025-12"),
        ("2025 年第二季度营收下降。", "2025-Q2"),
        ("前年只有三家门店。", "2024"),
        ("两个月前价格更高。", "2025-11"),
        ("下个月上线。", "2026-02"),
        ("将于 2028 年投产。", "2028"),
    ],
)
def test_a_time_is_resolved_against_the_day_of_writing(words, name):
    assert [period.name for period in find_periods(words, TUESDAY)] == [name]


@pytest.mark.parametrize(
    "words",
    [
        "Sales are up 8% from last year.",
        "It has grown since 2019.",
        "It doubled over the last year.",
        "销量比去年高。",
        "目前年产量很高。",
        "这是历史上周期最长的一次。",
        "It was two years earlıer.",
        "它在 3 月前完成。",
        "It found faults in 2000 samples.",
    ],
)
def test_a_baseline_a_span_or_a_count_is_no_time_of_the_claim(words):
    assert list(find_periods(words, TUESDAY)) == []
