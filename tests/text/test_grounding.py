import pytest

from relaykb.text.grounding import beyond
from relaykb.text.vouching import in_figures_of


@pytest.mark.parametrize(
    ("source", "sentence", "is_kept"),
    [
        ("Loam is 29.6% faster.", "Loam is 30% faster.", True),
        ("Loam is 28% faster.", "Loam is about 30% faster.", True),
        ("Loam is 28% faster.", "Loam is 30% faster.", False),
        ("Loam is 21% faster.", "Loam is about 30% faster.", False),
        ("Loam runs at 1.3× the speed.", "Loam is about 30% faster.", True),
        ("Loam went from 100 tok/s to 131 tok/s.", "Loam is about 30% faster.", True),
        ("Loam went from 100 tok/s to 160 tok/s.", "Loam is about 30% faster.", False),
        ("Loam 的算力提升至 3 倍。", "Loam has tripled its power.", True),
        ("Loam 的算力提升至 3 倍。", "Loam has halved its power.", False),
        ("Loam answers in 1200 ms.", "Loam answers in 1.2 s.", True),
        ("Loam raised $1.43 billion.", "Loam raised $1.4 billion.", True),
        ("Loam raised $1.43 billion.", "Loam raised $1 billion.", False),
        ("Loam raised HK$5 million.", "Loam raised $5 million.", False),
        ("Loam reaches 900 tok/s.", "Loam moves 900 terabits a second.", False),
        ("Loam has 116 shops.", "Loam has over 100 shops.", True),
        ("Loam has 95 shops.", "Loam has over 100 shops.", False),
        ("Loam reportedly has 90 shops.", "Loam has 90 shops.", False),
        ("Loam has 90 shops.", "Loam reportedly has 90 shops.", False),
        ("Loam reportedly opened 90 shops in May.", "Loam opened 90 shops in May.", False),
        ("据传 Loam 建了 90 个数据中心。", "Loam 建了 90 个数据中心。", False),
        ("Loam opened 90 shops, ending weeks of rumours.", "Loam opened 90 shops.", True),
        ("Loam takes over 100 ms.", "Loam takes under 100 ms.", False),
        ("Loam has over 100 shops.", "Loam has under 100 shops.", False),
        ("据传 Loam 有 90 家门店。", "Loam is said to have 90 shops.", True),
        ("Loam has 90 shops. Tarn is rumoured to be for sale.", "Loam has 90 shops.", True),
    ],
)
def test_a_figure_may_be_rounded_converted_or_worked_out_and_a_doubt_may_not_be_dropped(source, sentence, is_kept):
    assert (beyond(sentence, source) is None) == is_kept


def test_a_judge_is_shown_the_source_in_the_sentences_own_figures():
    assert (
        in_figures_of("It raised $3 billion, up about 30%.", "融资 30 亿美元，增长 29.1%。")
        == "融资 $3 billion，增长 about 30%。"
    )


def test_a_figure_that_is_respelt_keeps_its_sign_and_what_it_counts():
    assert (
        in_figures_of("The margin is 5%, on 2,000 users.", "Margin: -5%, on 2k stars.")
        == "Margin: -5%, on 2,000 stars."
    )


@pytest.mark.parametrize(
    ("sentence", "source", "shown"),
    [
        ("It scores about 60%.", "It scores 61.2%.", "It scores about 60%."),
        ("It scores about 60%.", "It scores roughly 61%.", "It scores roughly 60%."),
        ("得分超过 60%。", "It scores 61%.", "It scores over 60%."),
        ("It scores 61%.", "It scores 61.2%.", "It scores 61%."),
    ],
)
def test_a_figure_that_is_respelt_is_as_rough_as_the_sentence_gives_it(sentence, source, shown):
    assert in_figures_of(sentence, source) == shown
