from datetime import date

import pytest

from relaykb.text.date_ranges import find_date_range

WEDNESDAY = date(2026, 5, 13)


@pytest.mark.parametrize(
    ("texts", "since", "until"),
    [
        (
            ["this week", "这周", "本周", "in the past week", "the last seven days", "最近7天", "过去一周"],
            "05-07",
            "05-13",
        ),
        (["last week", "上周", "上个星期"], "05-04", "05-10"),
        (["last month", "上个月", "in April", "4月", "2026年4月份"], "04-01", "04-30"),
        (
            ["since 04-24", "after April 24th", "4月24日以来", "自 2026-04-24 起", "since 24 April 2026"],
            "04-24",
            "05-13",
        ),
        (["on 2026/5/2", "on May 2, 2026", "5月2号"], "05-02", "05-02"),
        (["yesterday", "昨天", "on Tuesday", "周二"], "05-12", "05-12"),
        (["on Friday", "last Friday", "上周五"], "05-08", "05-08"),
        (["from 04-24 to 04-26", "between April 24 and April 26", "4月24日到4月26日"], "04-24", "04-26"),
        (["as of 05-02", "截至5月2日", "5月2日时"], None, "05-02"),
    ],
)
def test_every_spelling_gives_the_same_days(texts, since, until):
    expected = since and date.fromisoformat(f"2026-{since}"), date.fromisoformat(f"2026-{until}")
    assert {(found.since, found.until) for text in texts if (found := find_date_range(text, WEDNESDAY))} == {expected}
    assert all(find_date_range(text, WEDNESDAY) for text in texts)


def test_a_day_without_its_year_never_lies_ahead():
    assert find_date_range("since December 20", WEDNESDAY).since == date(2025, 12, 20)


@pytest.mark.parametrize(
    "text", ["Orin-12-14B", "it may 10x the speed", "v10.12.1", "10-20% less", "02-30", "Marchand 3"]
)
def test_a_name_a_figure_and_a_day_that_does_not_exist_are_no_time(text):
    assert find_date_range(text, WEDNESDAY) is None


def test_the_rest_is_the_question_without_its_days():
    assert find_date_range("news since 04-24 on Loam", WEDNESDAY).rest.split() == ["news", "on", "Loam"]
