import pytest

from relaykb.text import lexicon
from relaykb.text.markup import plain
from relaykb.text.quantities import dimension_of, find_figures, find_quantities, numbers_in, size_of, without_rating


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


def values(text):
    return [(q.value, q.unit) for q in find_quantities(text)]


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("it waits 7,25 ms", 7.25, "ms"),
        ("it holds 2.048,5 GB", 2048.5, "GB"),
        ("it costs €3.450,00.", 3450, "€"),
        ("it costs 3 450,90 €", 3450.9, "€"),
        ("it scores 61,3 on the test", 61.3, None),
        ("it has 2,5 million users", 2.5e6, None),
        ("命中率为 61,3%。", 61.3, "%"),
        ("it has 48 210 users", 48210, None),
        ("it gains a month 48 210 users", 48210, None),
        ("it has 48\u2009210 users", 48210, None),
        ("it has 7.654.321 users", 7654321, None),
        ("it costs CHF 2'499.50", 2499.5, "CHF"),
        ("it reads 1,048,576 tokens", 1048576, "tokens"),
        ("it costs ₹4,75,000", 475000, "₹"),
        ("it raised Rs. 3 lakh crore", 3e12, "Rs."),
        ("it has 2 crore 50 lakh users", 2.5e7, None),
        ("it has twelve lakh users", 1.2e6, None),
        ("it raised $2 Billion", 2e9, "$"),
        ("it has 7 B parameters", 7e9, "parameters"),
        ("it costs $1999.00", 1999, "$"),
    ],
)
def test_groups_and_decimal_commas_are_read_whole(text, value, unit):
    assert values(text) == [(value, unit)]


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("4万8千 名", 48000, "名"),
        ("3亿6000万元", 3.6e8, "元"),
        ("共 3万5", 35000, None),
        ("1万2千3百人", 12300, "人"),
        ("2千5百万元", 2.5e7, "元"),
        ("3万零5人", 30005, "人"),
        ("2万五千人", 25000, "人"),
        ("月薪 5万一年", 50000, None),
        ("营收 3 亿 2024 年持平", 3e8, None),
        ("3万千瓦", 30000, "千瓦"),
        ("營收為 7.2 億港幣", 7.2e8, "港币"),
        ("三萬五千個", 35000, "个"),
        ("耗時 3 個小時", 3, "个小时"),
        ("1兆2000億日圓", 1.2e12, "日圆"),
        ("5 兆瓦", 5, "兆瓦"),
        ("百分之 35", 35, "%"),
    ],
)
def test_chinese_numbers_in_several_parts_and_either_script_are_read_whole(text, value, unit):
    assert [(q.value, q.unit, q.written in text) for q in find_quantities(text)] == [(value, unit, True)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("10^9 tokens", 1e9),
        ("10^{9} tokens", 1e9),
        ("10¹² tokens", 1e12),
        ("6 × 10^23 FLOPs", 6e23),
        ("2**17 tokens", 131072),
        ("2^17 tokens", 131072),
        ("1.2×10⁻³", 0.0012),
        ("5e-4", 0.0005),
        ("it has 900¹ users", 900),
        ("it takes 900² ms", 900),
        ("it has 12† million users", 12e6),
    ],
)
def test_a_power_is_part_of_its_number_and_a_footnote_mark_is_not(text, value):
    assert [q.value for q in find_quantities(text)] == [value]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("it has 96³ cells", []),
        ("it has 512<sup>2</sup> pixels", []),
        ("it costs $96³", [96]),
        ("it takes 96<sup>3</sup> ms", [96]),
        ("it has 96³ million users", [96e6]),
    ],
)
def test_what_may_be_a_square_or_a_cube_is_not_read_as_its_side(text, values):
    assert [q.value for q in find_quantities(plain(text))] == values


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("in 2024 300 users came", [300]),
        ("H100 128 GB", [128]),
        ("GPT-4 128K", [128000]),
        ("Llama 3 405B parameters", [405e9]),
        ("得分为 32，5 个节点", [32, 5]),
        ("在 H100,80GB 上", [80]),
    ],
)
def test_digits_that_stood_apart_stay_apart(text, expected):
    assert [q.value for q in find_quantities(text)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "layers 1,2,3 are frozen",
        "layers 3,4 are frozen",
        "sizes of 128,256,512 tokens",
        "得分为85,3%的题目答错",
        "售价 1，299 元",
        "iPhone 15 128 GB",
        "of those aged 70 318 patients died",
        "at an age of over 18 240 people",
        "aged 18 to 64 530 adults",
        "in those older than 50 127 cases",
        "at grade 3 112 events",
        "it needs 4 500 W supplies",
        "it costs €1.299",
        "it is at 192.168.100.200",
        "两万5千人",
        "100 兆宽带",
        "it is 10^n",
        "it takes 10^2.5 ms",
        "it is 1.1 × 1011 tonnes",
        "it is 9e999",
        "it takes 1½ hours",
        "it takes 1 h 30 min",
        "it has 25-30m users",
        "it runs at 300 K",
    ],
)
def test_a_number_in_doubt_gives_no_figure(text):
    assert find_figures(text) == []


def test_beside_a_decimal_comma_three_digits_after_a_mark_are_in_doubt():
    assert [q.value for q in find_figures("12,5 ms for 1.234 users, and 9,5 ms for 2.000 users")] == [12.5, 9.5, 2000]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("it costs £25-30m", [(25e6, 30e6)]), ("from 3 to 5 million users", [(3e6, None), (5e6, None)])],
)
def test_the_first_of_two_numbers_borrows_the_magnitude_of_the_second(text, expected):
    assert [(q.value, q.high) for q in find_quantities(text)] == expected


SAME_CURRENCY = [
    ["$40", "US$40", "USD 40", "40 美元"],
    ["HK$40", "40 HKD", "港幣 40 元", "40 Hong Kong dollars"],
    ["NT$40", "新台幣 40 元", "TWD40"],
    ["C$40", "$40 CAD", "40 加元"],
    ["A$40", "40 澳元"],
    ["₹40", "Rs 40", "40 rupees"],
    ["40 yen", "JPY 40", "40 日元", "¥40 JPY"],
    ["40 元", "RMB 40", "¥40 人民币"],
    ["¥40"],
]


def test_each_currency_is_one_dimension_and_a_bare_yen_sign_is_neither_yen_nor_yuan():
    found = [{(value, dimension_of(unit)) for text in texts for value, unit in values(text)} for texts in SAME_CURRENCY]
    assert all(len(values(text)) == 1 for texts in SAME_CURRENCY for text in texts)
    assert [len(readings) for readings in found] == [1] * len(found)
    assert len(set().union(*found) & {(40, currency) for currency in lexicon.CURRENCIES}) == len(found)


@pytest.mark.parametrize(
    ("text", "unit", "dimension", "size"),
    [
        ("450kWh", "kWh", "energy", 1000),
        ("高 107 厘米", "厘米", "length", 0.01),
        ("5 m tall", "m", "length", 1),
        ("5 mg/dL", "mg/dL", "mg/dL", 1),
        ("300 Wh/kg", "Wh/kg", "Wh/kg", 1),
        ("12 mmHg", "mmHg", "mmHg", 1),
        ("50 m²", "m²", "m²", 1),
        ("7.2 级", "级", "级", 1),
        ("$3/h", "$", "dollars", 1),
    ],
)
def test_a_unit_that_cannot_be_converted_is_its_own_dimension(text, unit, dimension, size):
    assert [(q.unit, dimension_of(q.unit), size_of(q.unit)) for q in find_figures(text)] == [(unit, dimension, size)]


@pytest.mark.parametrize("text", ["5 m users", "a 5g network", "从 3 升至 5", "Team 3 won it", "8 L4 GPUs"])
def test_a_word_that_only_looks_like_a_unit_is_none(text):
    assert not any(q.unit for q in find_figures(text))


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("HR 0.80 (95% CI 0.67-0.95, p<0.001)", ["0.80", "95%", "0.67-0.95", "0.001"]),
        ("n=412, OR 1.4, pH 7.2, CVSS 9.8", ["412", "1.4", "7.2", "9.8"]),
        ("入组 412 名患者，EM 是 58.1", ["412 名", "58.1"]),
        ("$3 per 1M tokens", ["$3", "1M tokens"]),
        ("1. It needs Python 3.12 and Llama 3 [12], (2) since 2024", []),
        ("v2.4.1 of Qwen2.5-7B, on 3 June 2025 at 14:05, in Table 2 of arXiv:2501.01234", []),
    ],
)
def test_figures_are_all_the_numbers_that_may_measure_something(text, written):
    assert [q.written for q in find_figures(text)] == written


def test_the_parts_of_a_number_do_not_make_it_a_measurement():
    assert numbers_in("2万5千") == {25000}
    assert numbers_in("12,5 ms and 10^12") == {12.5, 1e12}
    assert numbers_in("Qwen2.5 has 70B") == {2.5, 70, 7e10}
