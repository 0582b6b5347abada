import pytest

from relaykb.text.identifiers import find_identifiers


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("见 arXiv：2501.01234v2。", "arXiv:2501.01234"),
        ("https://arxiv.org/pdf/2501.01234v3.pdf", "arXiv:2501.01234"),
        ("https://huggingface.co/papers/2501.01234", "arXiv:2501.01234"),
        ("DOI 10.48550/arXiv.2501.01234", "arXiv:2501.01234"),
        ("hep-th/9901001v1", "arXiv:hep-th/9901001"),
        ("arxiv.org/abs/math.GT/0309136", "arXiv:math/0309136"),
        ("(https://doi.org/10.1000/ABC.12).", "doi:10.1000/abc.12"),
        ("https://doi.org/10.1000%2Fabc", "doi:10.1000/abc"),
        ("见 https://wiki.example/item/鱼鹰。", "https://wiki.example/item/鱼鹰"),
        ("见https://a.example/post这篇", "https://a.example/post"),
        ("https://a.example/#/post/1", "https://a.example#/post/1"),
        ("fixes cve-2025-12345.", "CVE-2025-12345"),
        ("http://www.GitHub.com/Acme/Loam.git/", "https://github.com/acme/loam"),
        ("[x](http://www.example.org/a/?utm_source=x&id=2#top)", "https://example.org/a?id=2"),
    ],
)
def test_every_spelling_gives_the_canonical_one(text, value):
    assert [found.value for found in find_identifiers(text)] == [value]


def test_numbers_that_resemble_an_id_are_none():
    assert find_identifiers("a loss of 1204.5678, 2513.01234, or $2501.01234") == []
