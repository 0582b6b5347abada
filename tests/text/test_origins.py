from relaykb.text.origins import independent_origins
from tests.support import claim


def told(text, url, credit=None):
    return claim(f"---\nurl: {url}\n---\n{text}").model_copy(update={"credit": credit})


def test_one_post_or_one_pasted_sentence_is_one_origin():
    cited = [claim(f"Orin takes {n} ms (https://a.example/?utm_source={n}).", f"{n}.md") for n in range(3)]
    pasted = [claim("Orin takes 12 ms.", f"{n}.md") for n in range(3)]
    assert len(independent_origins(cited)) == len(independent_origins(pasted)) == 1
    assert len(independent_origins(cited + pasted)) == 2


def test_reprints_and_the_outlets_own_article_are_one_origin_and_another_outlet_is_a_second():
    claims = [
        told("Loam has 70B parameters.", "https://www.tarnpost.example/tech/9"),
        told("Loam counts 70B parameters.", "https://alder.example/1", "The Tarn Post"),
        told("Loam 的参数量为 70B。", "https://birch.example/2", "Tarn Post"),
        told("Loam comes with 70B parameters.", "https://birch.example/3", "Fenpress"),
    ]
    assert independent_origins(claims) == ["https://tarnpost.example/tech/9", "https://birch.example/3"]
