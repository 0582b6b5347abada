import pytest

from relaykb.text.origins import independent_origins, voices, works_in
from tests.support import claims_of

PAGE = "https://tarn.example/news/loam-ships"


@pytest.mark.parametrize(
    "address",
    [
        f"{PAGE}/amp/",
        f"{PAGE}.amp",
        f"{PAGE}?amp=1",
        f"{PAGE}?outputType=amp",
        "https://tarn.example/amp/news/loam-ships",
        "https://amp.tarn.example/news/loam-ships",
        "http://wap.tarn.example/news/loam-ships?from=timeline&isappinstalled=0",
        "https://tarn-example.cdn.ampproject.org/c/s/www.tarn.example/news/loam-ships/amp",
        "https://www.google.co.uk/amp/s/m.tarn.example/news/loam-ships",
        "https://link.forum.example/?target=https%3A//tarn.example/news/loam-ships%3Futm_medium%3Dx",
        f"https://eu.safelinks.example/?url=https://out.example/l.php?u={PAGE}&data=05",
        "https://track.example/L0/https:%2F%2Ftarn.example%2Fnews%2Floam-ships/1/0100",
        f"https://web.archive.org/web/20260501id_/{PAGE}/",
        "https://web.archive.org/web/2026/tarn.example/news/loam-ships",
        f"https://archive.example/newest/{PAGE}",
        f"https://urldefense.com/v3/__{PAGE}__;!!Ab1$",
        f"https://find.example/l/?abcd={PAGE}&rut=1",
        "https://touch.tarn.example/news/loam-ships?s_cid=1&sfmc_id=2",
        f"{PAGE}?ck_subscriber_id=81&_hsenc=p2&mkt_tok=a&msclkid=9&share_token=c",
    ],
)
def test_one_page_is_one_origin_under_any_address(address):
    assert works_in(f"[Loam]({address})") == [PAGE]


@pytest.mark.parametrize(
    "address",
    [
        "https://mobile.de/cars",
        "https://amp.co.uk/amp",
        "https://github.com/tarn/amp",
        "https://github.com/tarn/loam/tree/main/amp",
        "https://tarn.example/docs/amp.html",
        "https://tarn.example/project/amp",
        "https://tarn.example?q=https%3A%2F%2Floam.example",
        "https://tarn.example/view?articleid=7&from=2020&page=2&sid=4&source=census",
        "https://tarn.example/search?q=https%3A%2F%2Floam.example",
        "https://tarn.example/login?redirect=https%3A%2F%2Floam.example",
        "https://mp.weixin.qq.com/s?__biz=Mz&idx=1&mid=22&sn=ab",
        "https://tarn.example/app#/news/7",
    ],
)
def test_what_names_a_page_is_kept(address):
    assert works_in(address) == [address]


def test_a_paper_is_found_behind_a_redirect_and_a_broken_address_stays_as_it_is():
    assert works_in("https://out.example/?url=https://arxiv.org/abs/2605.00002v2") == ["arXiv:2605.00002"]
    assert works_in(broken := "https://out.example?url=https%3A%2F%2Fa%5B") == [broken]


def test_an_origin_that_was_stored_under_another_address_is_not_counted_again():
    stored = "https://m.tarn.example/news/loam-ships"
    [first], [second] = claims_of("Loam has a latency of 12 ms."), claims_of("Loam now has a latency of 12 ms.")
    old, new = first.model_copy(update={"origin": stored}), second.model_copy(update={"origin": PAGE})
    assert independent_origins([old, new]) == [stored]
    assert voices([old])[PAGE] == stored
