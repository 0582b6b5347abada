"""A number is read whole or not at all, however it is spelled and whatever stands beside it."""

import re
from decimal import Decimal
from typing import NamedTuple

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from relaykb.text.quantities import find_figures, find_quantities


class Spelled(NamedTuple):
    text: str
    value: Decimal


RAISE = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
WHOLE = st.integers(1, 999) | st.integers(1000, 999_999) | st.integers(10**6, 10**11)
FRACTION = st.just("") | st.text("0123456789", min_size=1, max_size=2)
DIGIT = st.integers(1, 9)


def grouped(whole, fraction, marks):
    group, point = marks
    return Spelled(f"{whole:,}".replace(",", group) + (fraction and point + fraction), Decimal(f"{whole}.{fraction}"))


def indian(whole):
    head, pairs = str(whole)[:-3], []
    while head:
        head, pairs = head[:-2], [head[-2:], *pairs]
    return Spelled(",".join([*pairs, str(whole)[-3:]]), Decimal(whole))


def scaled(number, magnitude):
    return Spelled(number.text + magnitude[0], number.value * Decimal(magnitude[1]))


def compound(counts, places, space):
    parts = list(zip(counts, places, strict=False))
    return Spelled(
        space.join(f"{n}{space}{word}" for n, (word, _) in parts), sum(Decimal(n * p) for n, (_, p) in parts)
    )


def power(base, exponent, form):
    return Spelled(form.format(base, exponent, str(exponent).translate(RAISE)), Decimal(base) ** exponent)


def scientific(mantissa, exponent, form):
    text = form.format(mantissa.text, exponent, str(exponent).translate(RAISE))
    return Spelled(text, mantissa.value.scaleb(exponent))


def among(*choices):
    return st.sampled_from(choices)


SMALL = st.builds(grouped, st.integers(1, 999), FRACTION, st.just(("", ".")))
SHARED = st.one_of(
    st.builds(grouped, WHOLE, FRACTION, among(("", "."), (",", "."), (" ", "."), ("\u2009", "."), ("'", "."))),
    st.builds(power, among(2, 10), st.integers(2, 40), among("{0}^{1}", "{0}**{1}", "{0}{2}", "{0}^{{{1}}}")),
    st.builds(scientific, SMALL, st.integers(-12, 30), among("{0}e{1}", "{0} × 10^{1}", "{0}×10{2}", "{0}*10**{1}")),
)
ENGLISH = st.one_of(
    SHARED,
    # A lone point before three digits is a decimal point unless something says otherwise, so these have a fraction.
    st.builds(grouped, WHOLE, FRACTION.filter(bool), among(("", ","), (".", ","), (" ", ","), ("\u202f", ","))),
    st.builds(indian, WHOLE),
    st.builds(scaled, SMALL, among(("k", 1e3), (" lakh", 1e5), (" Million", 1e6), (" crore", 1e7), ("bn", 1e9))),
    st.builds(
        compound, st.tuples(DIGIT, st.integers(1, 99)), st.just((("crore", 10**7), ("lakh", 10**5))), st.just(" ")
    ),
)
CHINESE = st.one_of(
    SHARED,
    st.builds(scaled, SMALL, among(("万", 1e4), (" 萬", 1e4), ("千万", 1e7), (" 億", 1e8), ("万亿", 1e12))),
    st.builds(
        compound,
        st.lists(DIGIT, min_size=2, max_size=3),
        among((("万", 10**4), ("千", 1000), ("百", 100)), (("億", 10**8), ("千萬", 10**7))),
        among("", " "),
    ),
    st.builds(
        compound, st.tuples(DIGIT, st.integers(1, 9999)), st.just((("亿", 10**8), ("万", 10**4))), among("", " ")
    ),
    st.builds(lambda high, low: Spelled(f"{high}万{low}", Decimal(high * 10**4 + low * 1000)), DIGIT, DIGIT),
)
# What comes before and after the number, and the other values that a sentence holds.
ENGLISH_FRAMES = st.tuples(
    among(
        *((words, ()) for words in ("", "It has ", "The latency is ", "It costs HK$", "It costs USD ", "n=", "About ")),
        *((words, ()) for words in ("In 2024 ", "On H100 ", "GPT-4 ", "On 2025-06-13 ", "With v2.4.1 ", "At 14:30 ")),
        *((words, ()) for words in ("On Llama 3 ", "In Table 2 ", "On iPhone 15 ", "In May 12 ", "See [4,5] ")),
        ("Of 35, ", (35,)),
        ("It took 35 · ", (35,)),
        ("It scores 7.5 ", (7.5,)),
    ),
    among(
        *((words, ()) for words in ("", ".", " ms", " users", "%", " tokens in 2024", "† users", " GB¹", " €.")),
        (" ms, 480 ms at worst", (480,)),
        (" users (120 active)", (120,)),
    ),
)
CHINESE_FRAMES = st.tuples(
    among(
        *((words, ()) for words in ("营收为 ", "共有", "2024 年达到 ", "在 H100 上，", "截至2024，", "第 3 名有 ")),
        ("得分为 85，", (85,)),
        ("得分为85,", (85,)),
    ),
    among(
        *((words, ()) for words in ("。", "元", " 名用户", " 個", " 美元。", "元，2025 年持平")),
        ("人，40 人离开", (40,)),
    ),
)


@given(st.tuples(ENGLISH, ENGLISH_FRAMES) | st.tuples(CHINESE, CHINESE_FRAMES))
def test_no_value_comes_from_part_of_a_number_or_from_digits_that_stood_apart(case):
    number, ((before, earlier), (after, later)) = case
    text = before + number.text + after
    # Nothing tells "85,413" from a number with thousands.
    assume(not (before.endswith("5,") and re.match(r"\d{3}(?!\d)", number.text)))
    for found in find_figures(text):
        is_the_number = found.start < len(before + number.text) and found.end > len(before)
        allowed = [float(number.value)] if is_the_number else [*earlier, *later]
        assert found.high is None
        assert any(found.value == pytest.approx(value, rel=1e-12, abs=0) for value in allowed), (text, found)
    assert set(find_quantities(text)) <= set(find_figures(text))


@given(st.tuples(ENGLISH, st.just("It costs ${}.")) | st.tuples(CHINESE, st.just("售价为 ${}。")))
def test_a_number_that_stands_alone_is_read(case):
    number, sentence = case
    is_a_footnote_too = number.text in ("2²", "2³", "2⁴", "10²")
    expected = [] if is_a_footnote_too else [pytest.approx(float(number.value), rel=1e-12, abs=0)]
    assert [found.value for found in find_quantities(sentence.format(number.text))] == expected
