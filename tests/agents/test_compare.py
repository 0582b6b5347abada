import pytest

from relaykb.agents.compare import compare, independent_origins
from tests.support import claim


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("Orin has 284B parameters.", "Orin 的参数量为 2840 亿。", "agrees"),
        ("Orin has a latency of 1.5 s.", "Orin 的延迟为 1500 毫秒。", "agrees"),
        ("Orin 裁员 8000 人。", "Orin 的员工将减少 8,000 人。", "agrees"),
        ("Orin has 74.9k stars.", "Orin has 74,921 stars.", "agrees"),
        ("Orin has 81,900 stars.", "Orin has 81K+ stars.", "agrees"),
        ("Orin has a latency of 12 ms.", "Orin has a latency of 13 ms.", "conflicts"),
        ("Orin 的吞吐为每秒约 143 个 token。", "Orin has a throughput of 151 tok/s.", "unrelated"),
        ("Orin 的吞吐为每秒 143 个 token。", "Orin has a throughput of 151 tok/s.", "conflicts"),
        ("Orin has 91,000 stars.", "Orin has 81K+ stars.", "conflicts"),
        ("Orin has 3,000 stars.", "Orin has 5,000 stars.", "revises"),
        ("Orin has a price of $3.", "Orin has a price of $2.", "revises"),
        ("Orin has a latency of 12 ms on A100.", "Orin has a latency of 30 ms on H100.", "unrelated"),
        ("Orin has a latency of 12 ms on A100.", "Orin has a latency of 12 ms on H100.", "unrelated"),
        ("Orin v0.1.0 has a latency of 12 ms.", "Orin v0.2.0 has a latency of 9 ms.", "unrelated"),
        ("Orin scores 61%.", "Orin scores 80%.", "unrelated"),
        ("Orin scores 61% on GPQA.", "Orin scores 80% on GPQA.", "conflicts"),
    ],
)
def test_what_arithmetic_says_of_a_later_claim(first, second, verdict):
    assert compare(claim(first), claim(second, "b.md", on=2)) == verdict


def test_an_older_price_does_not_replace_a_newer():
    assert compare(claim("Orin has a price of $2.", on=5), claim("Orin has a price of $3.", "b.md")) == "outdated"


def test_one_post_or_one_pasted_sentence_is_one_origin():
    cited = [claim(f"Orin takes {n} ms (https://a.example/?utm_source={n}).", f"{n}.md") for n in range(3)]
    pasted = [claim("Orin takes 12 ms.", f"{n}.md") for n in range(3)]
    assert len(independent_origins(cited)) == len(independent_origins(pasted)) == 1
    assert len(independent_origins(cited + pasted)) == 2
