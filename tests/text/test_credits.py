import pytest

from relaykb.agents.compare import independent_origins, repeats
from tests.support import claims_of

FACT, CHINESE = "Loam has 70B parameters", "Loam 的参数量为 70B"


def told(text, url="https://daily.example/1"):
    """The figure's claim, from an article at this address."""
    claims = claims_of(f"---\nurl: {url}\n---\n{text}", f"{hash(url)}.md")
    return next(claim for claim in claims if claim.value == 70e9)


@pytest.mark.parametrize(
    ("text", "outlet"),
    [
        (f"(Tarnwire) - {FACT}.", "Tarnwire"),
        (f"OSLO, May 3 (Tarnwire) — A model is out.\n\nIt is big.\n\nIt is new.\n\n{FACT}.", "Tarnwire"),
        (f"{FACT}, according to The Tarn Post.", "Tarn Post"),
        (f"According to a Tarnwire report, {FACT}.", "Tarnwire"),
        (f"{FACT}, the news agency Tarnwire reported on Monday.", "Tarnwire"),
        (f"Tarnwire reports that {FACT}.", "Tarnwire"),
        (f"{FACT}, as first reported by Tarnwire.", "Tarnwire"),
        (f"{FACT}. (Source: Tarnwire)", "Tarnwire"),
        (f"{FACT}.\n\nThis story originally appeared on Tarnwire.", "Tarnwire"),
        (f"据青岚社报道，{CHINESE}。", "青岚社"),
        (f"据外媒 Tarnwire 5 月 3 日报道，{CHINESE}。", "Tarnwire"),
        (f"据《青岚日报》消息，{CHINESE}。", "青岚日报"),
        (f"据青岚社（Tarnwire）报道，{CHINESE}。", "Tarnwire"),
        (f"青岚社北京5月3日电 {CHINESE}。", "青岚社"),
        (f"【青岚财经讯】{CHINESE}。", "青岚财经"),
        (f"青岚之家 5 月 3 日消息，{CHINESE}。", "青岚之家"),
        (f"{CHINESE}。\n\n来源：青岚社", "青岚社"),
        (f"本文转载自青岚社。\n\n{CHINESE}。", "青岚社"),
    ],
)
def test_a_reprint_credits_its_outlet_and_keeps_its_own_link(text, outlet):
    claim = told(text)
    assert (claim.credit, claim.origin) == (outlet, "https://daily.example/1")


@pytest.mark.parametrize(
    "text",
    [
        f"{FACT}, the company said.",
        f"{FACT}, according to the paper.",
        f"{FACT}, according to Table 2.",
        f"{FACT}, according to Loam Labs.",
        "Tarnsoft's Loam has 70B parameters, according to Tarnsoft.",
        f"Tarnsoft reported a loss. {FACT}.",
        f"Tarnwire reported that it is big. We counted, and {FACT}.",
        f"{FACT}.\n\nSource: [Link Board](https://blog.example/loam)",
        f"Loam (Beta) - {FACT}.",
        f"{FACT} and was tuned via Basalt.",
        f"台积电：{CHINESE}。",
        f"还有报道称，{CHINESE}。",
        f"据报道，{CHINESE}。",
        f"据官方消息，{CHINESE}。",
        f"据外媒报道，{CHINESE}。",
        f"5 月 3 日消息，{CHINESE}。",
        f"好消息，{CHINESE}。",
    ],
)
def test_a_maker_a_paper_or_nobody_in_particular_is_no_outlet(text):
    assert told(text).credit is None


def test_an_entry_of_a_digest_does_not_take_its_neighbours_credit():
    digest = f"- Basalt has 9B parameters and a long memory, Tarnwire reports.\n- {FACT} and runs on one small card."
    assert told(digest).credit is None


def test_reprints_and_the_outlets_own_article_are_one_origin():
    claims = [
        told(f"{FACT}, its maker said.", "https://www.tarnpost.example/tech/9"),
        told(f"{FACT}, according to The Tarn Post.", "https://alder.example/1"),
        told(f"据 Tarn Post 报道，{CHINESE}。", "https://birch.example/2"),
        told(f"{FACT}, I read.", "https://birch.example/2"),
    ]
    assert independent_origins(claims) == ["https://tarnpost.example/tech/9"]
    assert repeats(claims[1], claims[0])


def test_two_outlets_are_two_origins():
    claims = [told(f"{FACT}, {name} reports.", f"https://daily.example/{name}") for name in ("Tarnwire", "Fenpress")]
    assert len(independent_origins(claims)) == 2


def test_a_brief_counts_reprints_once_and_links_one_of_them(relay):
    reprints = (f"(Tarnwire) - {FACT} in all.", f"{FACT}, according to Tarnwire.", f"{FACT}, Tarnwire reports.")
    for number, words in enumerate(reprints):
        relay.drop(1, words, name=f"copy{number}", url=f"https://site{number}.example/post")
    brief = relay.brief(relay.shift(1))
    assert ".example/post" in brief
    assert "origins tell it" not in brief
    assert "independent origins" not in brief
