import pytest

from relaykb.text.markup import plain
from relaykb.text.quantities import find_quantities, without_rating


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("参数量 2.5 万亿", [(2.5e12, None, None)]),
        ("收入 3 亿元，共 4.5 万张卡", [(3e8, None, "元"), (45000, None, "张")]),
        ("融资 3 亿人民币，招了 40 人", [(3e8, None, "人民币"), (40, None, "人")]),
        ("营收 2 亿台币，卖出 5 万台", [(2e8, None, "台币"), (5e4, None, "台")]),
        ("投资 7 亿港元和 9 亿日元", [(7e8, None, "港元"), (9e8, None, "日元")]),
        ("it has 12.3k stars and 70B parameters", [(12300, None, "stars"), (7e10, None, "parameters")]),
        ("raised $1.2 billion", [(1.2e9, None, "$")]),
        ("saves 20-35% of it", [(20, 35, "%")]),
        ("花费 3 至 5 万元", [(3e4, 5e4, "元")]),
        ("between 10 ms and 40 ms", [(10, 40, "ms")]),
        ("rose from 10 to 40 ms", [(10, None, "ms"), (40, None, "ms")]),
        ("ranges from 10 to 40 ms", [(10, 40, "ms")]),
        ("~20ms ~300ms", [(20, None, "ms"), (300, None, "ms")]),
        ("a change of -3.5%", [(-3.5, None, "%")]),
        ("costs $3 per 1M tokens", [(3, None, "$")]),
        ("worth $5M-$10M, or $40m", [(5e6, 1e7, "$"), (4e7, None, "$")]),
        ("a gap of .5%", [(0.5, None, "%")]),
        ("took 3.8×10^25 FLOPs, not 1.2e25", [(3.8e25, None, "FLOPs"), (1.2e25, None, None)]),
        ("融资 1 亿 5000 万美元", [(1.5e8, None, "美元")]),
        ("it scores 85.3 ± 0.4", [(85.3, None, None)]),
        ("it has 1 000 000 users", [(1e6, None, None)]),
        ("trained on 2000 GPUs", [(2000, None, None)]),
        ("MMLU 86.4", [(86.4, None, None)]),
        ("In May 5 million users came", [(5e6, None, None)]),
        ("功率 5 千瓦", [(5, None, "千瓦")]),
        ("吞吐 １２，５００ ｔｏｋ／ｓ", [(12500, None, "tok/s")]),
        ("**8,100** tokens per second", [(8100, None, "tokens per second")]),
    ],
)
def test_reads_magnitudes_units_and_ranges(text, expected):
    assert [(q.value, q.high, q.unit) for q in find_quantities(plain(text))] == expected


@pytest.mark.parametrize(
    "text",
    [
        "Llama 3.1 8B runs on H100 and 8×A100",
        "released on 3 June 2025, on Oct 9, on 2025-06-03 at 14:05, 2025 年 6 月 3 日",
        "v2.4.1 needs Python 3.12 and Qwen2.5-7B",
        "see Section 4, Table 2, issue #812, §3.1, 第 5 节",
        "arXiv:2501.01234 and CVE-2025-12345",
        "a 70B model with 4-bit weights at batch=32",
        "in the 1990s, at 3 pm, for 1/3 of it",
        "rated ⭐ 8.5/10",
        "Loam3D 2.0 已经发布",
    ],
)
def test_dates_versions_labels_and_names_are_not_quantities(text):
    assert find_quantities(text) == []


@pytest.mark.parametrize(
    ("text", "bound"),
    [
        ("≤4%", "at_most"),
        ("超过 70%", "at_least"),
        ("81K+ stars", None),
        ("no more than 5%", "at_most"),
        ("不少于 3 GB", "at_least"),
        ("50ms 以内", "at_most"),
    ],
)
def test_reads_bounds(text, bound):
    assert [q.bound for q in find_quantities(text)] == [bound]


@pytest.mark.parametrize(
    ("text", "written", "value"),
    [
        ("It has forty-eight layers.", "forty-eight", 48),
        ("Two hundred fifty thousand users came.", "Two hundred fifty thousand", 250_000),
        ("融资三千六百万美元,估值 2 亿", "三千六百万美元", 36e6),
        ("共两万五 GB", "两万五 GB", 25_000),
        ("有一百零五个任务", "一百零五个", 105),
        ("参数量为一点六万亿", "一点六万亿", 1.6e12),
        ("耗时十二点五秒", "十二点五秒", 12.5),
        ("It has one point six trillion users.", "one point six trillion", 1.6e12),
        ("It has one hundred and twenty billion users.", "one hundred and twenty billion", 120e9),
    ],
)
def test_a_number_in_words_is_read_and_keeps_its_spelling(text, written, value):
    first = find_quantities(text)[0]
    assert (first.written, text[first.start : first.end], first.value) == (written, written, value)


@pytest.mark.parametrize(
    "text",
    [
        "two models",
        "十分重要",
        "千万不要",
        "数十万人",
        "第二十三条",
        "三五十个",
        "十二点三十分发布",
        "between one hundred and two hundred users",
        "二十分之一",
        "two to five million users",
    ],
)
def test_small_vague_or_partial_numbers_in_words_are_no_figures(text):
    assert find_quantities(text) == []


@pytest.mark.parametrize("word", ["NİNE", "fıfty", "ſixty"])
def test_a_word_that_only_folds_to_an_english_numeral_is_none(word):
    assert [q.written for q in find_quantities(f"{word} took 5 ms")] == ["5 ms"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("每秒能输出 140 个 token", [("每秒能输出 140 个 token", 140, "tok/s", None)]),
        ("每秒钟至少两千个词元", [("每秒钟至少两千个词元", 2000, "tok/s", "at_least")]),
        ("每秒请求平均包含 500 个 token", [("500 个 token", 500, "个 token", None)]),
        ("每秒刷新，上限 900 tokens", [("900 tokens", 900, "tokens", None)]),
    ],
)
def test_per_second_ahead_of_a_count_of_tokens_makes_it_a_rate(text, expected):
    assert [(q.written, q.value, q.unit, q.bound) for q in find_quantities(text)] == expected


@pytest.mark.parametrize("text", ["Loam has ⭐ 980 / 5.2k forks", "Loam is rated ★4.8/5 by its users"])
def test_stars_within_a_sentence_are_no_digests_rating(text):
    assert without_rating(text) == text
