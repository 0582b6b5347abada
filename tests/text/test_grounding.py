import pytest

from relaykb.text import grounding
from relaykb.text.grounding import find_figure, malformed, unheld
from relaykb.text.myriads import for_a_writer


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("Loam has a one-million-token context.", "Loam 的上下文为一百万 token。"),
        ("Loam has a one-million-token context.", "Loam has a context of 1M tokens."),
        ("Loam serves a million users.", "Loam 有 100 万用户。"),
        ("Loam 融资 30 亿美元。", "Loam raised $3 billion."),
        ("Loam ships in the third quarter, in the European Union.", "Loam ships in Q3 in the EU."),
        ("Loam 将于第三季度在欧盟上线。", "Loam comes to the EU in Q3."),
        ("The cache takes $1.375$ GiB.", "The cache takes 1.375 GiB."),
        ("Loam came out on 2026-03-09.", "Loam came out on March 9, 2026."),
        ("Loam 限时 2.5 折。", "Loam costs 25% of its price for a while."),
        ("Loam 打八折。", "Loam is 20% off."),
        ("Loam is 29.6% faster.", "Loam is 30% faster."),
        ("Loam is 29% faster.", "Loam is about 30% faster."),
        ("Loam runs at 1.3× the speed.", "Loam is about 30% faster."),
        ("Loam went from 100 tok/s to 131 tok/s.", "Loam is about 30% faster."),
        ("Loam 的算力提升至 3 倍。", "Loam has tripled its power."),
        ("Loam answers in 1200 ms.", "Loam answers in 1.2 s."),
        ("Loam raised $1.43 billion.", "Loam raised $1.4 billion."),
        ("Loam has 116 shops.", "Loam has over 100 shops."),
        ("Loam v3.1.2 is affected.", "Loam 3.1 is affected."),
        ("See https://arxiv.org/abs/2605.01234v2 on cve-2026-1001.", "arXiv:2605.01234 describes CVE-2026-1001."),
    ],
)
def test_a_true_sentence_passes_in_another_wording_or_language(source, sentence):
    assert unheld(sentence, source) == []


@pytest.mark.parametrize(
    ("source", "sentence", "lacking"),
    [
        ("Loam has a one-million-token context.", "Loam 的上下文为一千万 token。", "一千万"),
        ("Loam 融资 30 亿美元。", "Loam raised $30 billion.", "$30 billion"),
        ("Loam costs $2.40.", "Loam costs $24.", "$24"),
        ("Loam is 21% faster.", "Loam is about 30% faster.", "30%"),
        ("Loam is 28% faster.", "Loam is 30% faster.", "30%"),
        ("Loam went from 100 tok/s to 160 tok/s.", "Loam is about 30% faster.", "30%"),
        ("Loam raised $1.43 billion.", "Loam raised $1 billion.", "$1 billion"),
        ("Loam has 95 shops.", "Loam has over 100 shops.", "100"),
        ("Loam answers in 40 ms.", "Loam answers in 40 s.", "40 s"),
        ("The cache takes $1.375$ GiB.", "The cache takes 1.375 MiB.", "1.375 MiB"),
        ("Loam needs 4 GB.", "Loam costs $4.", "$4"),
        ("Loam takes 12 ms on an 80 GB card.", "Loam takes 80 ms.", "80 ms"),
        ("Loam needs 40 GB.", "Loam is 40% smaller.", "40%"),
        ("Loam runs on an H100.", "Loam costs $100.", "$100"),
        ("Loam raised HK$5 million.", "Loam raised $5 million.", "$5 million"),
        ("Loam 3.10 is affected.", "Loam 3.1 is affected.", "3.1"),
        ("Loam 3.5.4 fixes it.", "Loam 3.5.5 fixes it.", "3.5.5"),
        ("Loam runs on an H100.", "Loam runs on an H200.", "200"),
        ("Loam has CVE-2026-1001.", "Loam has CVE-2026-1010.", "CVE-2026-1010"),
        ("See arXiv:2605.01234.", "See arXiv:2605.04321.", "2605.04321"),
        ("Loam is out.", "Loam is out at https://evil.example/get.", "evil.example"),
    ],
)
def test_a_wrong_figure_unit_version_or_id_is_named(source, sentence, lacking):
    [found] = unheld(sentence, source)
    assert lacking in found


def test_the_number_in_a_name_may_come_from_the_rest_of_the_story_and_a_figure_may_not():
    quote, context = "It answers in 12 ms.", "Orin 405 is out, and costs $9."
    assert unheld("Orin 405 answers in 12 ms.", quote, context) == []
    assert unheld("Orin 405 costs $9.", quote, context) == ["$9"]


@pytest.mark.parametrize(
    ("written", "passage", "found"),
    [
        ("$3 billion", "Loam 融资 30 亿美元。", 3e9),
        ("1.375 GiB", "The cache takes $1.375$ GiB.", 1.375),
        ("12 ms", "Loam | 12 | 4 GB", 12),
        ("12 s", "Loam takes 12 ms.", None),
        ("13 ms", "Loam takes 12 ms.", None),
    ],
)
def test_a_listed_figure_is_the_passages_own(written, passage, found):
    figure = find_figure(written, passage)
    assert (figure and figure.value) == found


@pytest.mark.parametrize(
    ("sentence", "language", "is_sound"),
    [
        ("Loam answers in 12 ms", "en", True),
        ("远帆 launched the Osprey ferry.", "en", True),
        ("Loam answers in 12 ms with its ", "en", False),
        ("Loam answers in 12 ms:", "en", False),
        ("Loam 的延迟很低。", "en", False),
        ("Loam answers in 12 ms.", "zh", False),
    ],
)
def test_a_sentence_must_be_whole_and_in_the_bases_language(sentence, language, is_sound):
    assert (malformed(sentence, language) is None) == is_sound


@pytest.mark.parametrize(
    ("written", "shown"),
    [("30 亿美元", "$3 billion"), ("1亿2000万元", "120 million yuan"), ("2万5千 名", "25,000"), ("$3 万", "$30,000")],
)
def test_a_sum_in_myriads_reaches_a_writer_of_english_as_one_english_sum(written, shown):
    assert f"为 {shown}" in for_a_writer(f"Loam 的规模为 {written}。", "en")


def test_a_rounded_figure_is_respelt_with_its_about():
    assert grounding.respelt("得分 61.2%", "It scores about 60%.") == "得分 about 60%"
