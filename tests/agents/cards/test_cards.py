from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from relaykb.agents.cards import queue
from relaykb.agents.cards.critical import Pick
from relaykb.agents.cards.describe import Describe
from relaykb.agents.cards.titles import is_wrong
from relaykb.agents.cards.upkeep import set_by_hand
from relaykb.agents.coordinator.lint import lint
from relaykb.engines.rules import RulesEngine
from relaykb.ledger.verify import verify
from relaykb.operations.jobs import read_paper, update_cards
from relaykb.schemas.cards import Card
from relaykb.schemas.errors import RelayError
from relaykb.store import cards
from tests.sources.support import arxiv_page
from tests.support import ScriptedEngine, day, note

TITLE = "Serving Long Prompts from Disk"
ABSTRACT = "Long prompts outgrow memory. We present Loam, a serving engine that keeps its cache on disk in 12 ms."
ENTRY = f"<id>http://arxiv.org/abs/2605.01234v1</id><title>{TITLE}</title><summary>{ABSTRACT}</summary>"
ANSWER = {
    "tldr": "Loam serves long prompts from a cache on disk.",
    "chinese_title": "从磁盘服务长提示",
    "form": "method",
    "topic": "general",
    "second_topic": "none",
}
PAPER = """<html><article class="ltx_document"><h1>Serving Long Prompts from Disk</h1>
<h2>1 Introduction</h2><p>We present Loam, a serving engine that keeps its cache on disk.</p>
<h2>2 Related work</h2><p>Tarn reaches a throughput of 700 tok/s, but we cannot reproduce it.</p>
<h2>3 Results</h2><p>Loam reaches a throughput of 900 tok/s on one H100 in our tests.</p>
<h2>4 Limitations</h2><p>All runs used one kind of disk, and slower ones were left untried.</p></article></html>"""


@pytest.fixture(autouse=True)
def pages_pass_lint_and_quotes_verify(relay):
    yield
    pages = [note(path.read_text(encoding="utf-8"), str(path)) for path in relay.kb.root.glob("organized/*/*.md")]
    with relay.kb.db.read() as session:
        assert (lint(pages, RulesEngine()), list(verify(session))) == (([], []), [])


@pytest.fixture
def arxiv(relay, site):
    site.serve(arxiv_page(ENTRY), "/api/query")
    mirrors = f'{{ arxiv = "{site.url}", openalex = "{site.url}" }}'
    relay.append(f'[cards]\nbackfill = ["OpenAlex", "arxiv"]\nmirrors = {mirrors}')
    return site


def page(relay, pattern):
    return next(relay.kb.root.glob(f"organized/*/{pattern}.md")).read_text(encoding="utf-8")


def listed(relay, on=2):
    with relay.kb.db.read() as session:
        return [work.id for work in queue.read(session, day(on)).work]


def claim(relay, wanted, agent, at):
    with relay.kb.db.write() as session:
        return getattr(queue.claim(session, wanted, agent, at), "id", None)


def daily_papers(**upvotes):
    return [
        {"paper": {"id": f"2605.0{n}000", "title": f"{name} at Scale", "summary": ABSTRACT, "upvotes": count}}
        for n, (name, count) in enumerate(upvotes.items(), 1)
    ]


def test_a_paper_gets_one_card_however_it_is_cited_and_keeps_its_number(relay):
    first = relay.drop(1, "**Loam** (arXiv:2605.01234) is a new planner.")
    relay.drop(1, "See also https://huggingface.co/papers/2605.01234v2 and 2605.04321.", agent="tom")
    relay.check(1)
    assert page(relay, "1-2605-01234").count("../../inbox/") == 2
    assert listed(relay) == ["create:arXiv:2605.04321", "read:1", "describe:1"]
    first.unlink()
    relay.drop(2, "**Tarn** (arXiv:2605.04321) and **Loam** (arXiv:2605.01234) are planners.")
    relay.check(2)
    names = sorted(path.name for path in relay.kb.root.glob("organized/paper_cards/*"))
    assert names == ["1-2605-01234.md", "2-2605-04321.md"]
    with pytest.raises(RelayError, match="keeps its number"), relay.kb.db.write() as session:
        session.connection().exec_driver_sql("UPDATE card SET number = 9 WHERE number = 1")


def test_a_catalogue_fills_a_card_in_though_another_fails_and_is_not_asked_twice(relay, arxiv, web):
    relay.drop(1, "Worth a look: arXiv:2605.01234")
    problems = update_cards(relay.kb, ScriptedEngine(Describe, ANSWER), web, day(1))
    assert [problem.where for problem in problems] == ["OpenAlex"]
    card = page(relay, "1-2605-01234")
    assert card.startswith(f"# {TITLE}\n\n从磁盘服务长提示\n")
    assert f"**TLDR:** {ANSWER['tldr']}" in card
    update_cards(relay.kb, RulesEngine(), web, day(2))
    assert [request.url.path for request in arxiv.requests] == ["/works", "/api/query", "/works"]
    assert ANSWER["tldr"] in page(relay, "1-2605-01234")


def test_a_note_that_gives_an_id_the_wrong_title_is_flagged_until_it_is_mended(relay, arxiv, web):
    relay.drop(1, "**Osprey** (arXiv:2605.01234) is a new planner.")
    assert relay.check(1, "id_collision") == []
    update_cards(relay.kb, RulesEngine(), web, day(2))
    [flag] = relay.check(2, "id_collision")
    assert (flag.agent, flag.message) == ("jay", f"arXiv:2605.01234 is called Osprey, but arXiv has it as “{TITLE}”.")
    assert "wrongly calls it Osprey" in page(relay, "1-2605-01234")
    relay.drop(1, "**Loam** (arXiv:2605.01234) is a new planner.")
    assert relay.check(3, "id_collision") == []


@pytest.mark.parametrize(
    ("given", "abstract", "wrong"),
    [
        ("Loam", ABSTRACT, False),
        ("Long Prompts from Disk", ABSTRACT, False),
        ("磁盘上的长提示", ABSTRACT, False),
        ("Osprey", "", False),
        ("Osprey", ABSTRACT, True),
        ("Watermarks for Generated Protein Sequences", ABSTRACT, True),
        ("Watermarks for Generated Protein Sequences", "", True),
    ],
)
def test_a_title_is_wrong_only_beyond_doubt(given, abstract, wrong):
    assert is_wrong(given, Card(paper="p", seen_at=day(1), title=TITLE, abstract=abstract)) == wrong


@pytest.mark.parametrize(
    "tldr",
    [
        "Loam answers from disk in 5 ms.",
        "Loam beats Basalt on disk.",
        "Loam 把缓存放在磁盘上。",
        "Loam serves long prompts from a ",
    ],
)
def test_a_tldr_that_goes_beyond_the_abstract_or_its_language_gives_way_to_a_quote(relay, tldr):
    question = Describe(Card(paper="p", seen_at=day(1), title=TITLE, abstract=ABSTRACT), relay.kb.settings)
    assert question.read(ANSWER | {"tldr": tldr})["tldr"].startswith("“We present Loam")


def test_what_a_person_sets_sticks(relay, arxiv, web):
    relay.drop(1, "**Loam** (arXiv:2605.01234) is a new planner.")
    relay.check(1)
    set_by_hand(relay.kb, "https://arxiv.org/abs/2605.01234", {"form": "survey", "topic": None}, "ana", day(1))
    update_cards(relay.kb, ScriptedEngine(Describe, ANSWER), web, day(2))
    with relay.kb.db.read() as session:
        card = cards.get(session, 1)
    assert (card.form, card.topic, card.tldr) == ("survey", None, ANSWER["tldr"])


def test_upvotes_are_kept_over_time_and_rank_the_papers_to_read(relay, site):
    relay.subscribe(site.serve(daily_papers(Loam=3, Tarn=20)))
    relay.fetch(1)
    assert listed(relay, 1)[:2] == ["read:2", "read:1"]
    site.serve(daily_papers(Loam=90, Tarn=21))
    relay.fetch(2)
    relay.check(2)
    assert listed(relay) == ["read:1", "read:2"]
    assert "| 2026-05-01 | 3 |\n| 2026-05-02 | 90 (+87) |" in page(relay, "1-2605-01000")


def test_the_queue_lists_fifteen_papers_to_read_and_the_stale_topics(relay):
    relay.drop(20, "\n".join(f"- **Loam{chr(97 + n)}** (arXiv:2605.{n + 1000:05})" for n in range(18)))
    relay.check(20)
    text = page(relay, "work-queue")
    assert (text.count("`read:"), "And 3 more." in text, "`refresh:general`" in text) == (15, True, True)


def test_no_two_agents_hold_one_item_until_its_lease_ends(relay):
    relay.drop(1, "**Loam** (arXiv:2605.01234) and **Tarn** (arXiv:2605.04321) are planners.")
    relay.check(1)
    with ThreadPoolExecutor(5) as pool:
        got = dict(zip("abcde", pool.map(lambda agent: claim(relay, "read", agent, day(2)), "abcde"), strict=True))
    assert sorted(filter(None, got.values())) == ["read:1", "read:2"]
    with pytest.raises(RelayError, match="has read:1 until"):
        claim(relay, "read:1", "flyp", day(2) + timedelta(minutes=119))
    assert claim(relay, "read:1", "flyp", day(2) + timedelta(minutes=120)) == "read:1"
    with relay.kb.db.write() as session:
        with pytest.raises(RelayError, match="flyp has"):
            queue.release(session, "read:1", "tom", day(2, 21), is_done=True)
        queue.release(session, "read:1", "flyp", day(2, 21), is_done=True)
    assert "read:1" not in listed(relay, 3)


def test_a_critical_read_quotes_the_paper_and_leaves_a_note_for_the_shifts(relay, arxiv, web):
    arxiv.serve(PAPER, "/html/2605.01234")
    relay.drop(1, "Worth a look: arXiv:2605.01234")
    update_cards(relay.kb, RulesEngine(), web, day(1))
    reading = read_paper(relay.kb, ScriptedEngine(Pick, {"chosen": [1]}), web, "flyp", day(2)).reading
    said = {part: [evidence.quote[:12] for evidence in quotes] for part, quotes in reading.quotes.items()}
    assert said == {"claims": ["We present L"], "evidence": ["Loam reaches"], "limits": ["All runs use"]}
    for [evidence] in reading.quotes.values():
        text = (relay.kb.root / evidence.path).read_text(encoding="utf-8")
        assert text[evidence.start : evidence.end] == evidence.quote
    assert ("from the whole paper" in page(relay, "1-2605-01234"), listed(relay)) == (True, [])
    relay.shift(2)
    figures = [c for change in relay.changes() for one in change.action.claims for c in one.by_figure() if c.value]
    assert [(c.value, c.agent, c.origin) for c in figures] == [(900, "flyp", "arXiv:2605.01234")]


def test_a_critical_read_passes_over_what_is_claimed_or_has_no_text_and_says_what_it_lacked(relay, site, web):
    relay.subscribe(site.serve(daily_papers(Loam=90, Tarn=1)))
    relay.fetch(1)
    for agent in ("tom", "spark", "flyp"):
        relay.drop(1, "**Osprey** (arXiv:2605.07777) is a planner.", agent=agent)
    relay.check(1)
    claim(relay, "read:1", "tom", day(2))
    assert read_paper(relay.kb, RulesEngine(), web, "flyp", day(2)).title == "Tarn at Scale"
    card = page(relay, "2-2605-02000")
    assert ("from the abstract alone" in card, "limits\n\nNone found in what was read." in card) == (True, True)


def test_a_card_can_be_read_again_by_name_long_after_it_left_the_queue(relay, arxiv, web):
    relay.drop(1, "Worth a look: arXiv:2605.01234")
    update_cards(relay.kb, RulesEngine(), web, day(1))
    assert not read_paper(relay.kb, RulesEngine(), web, "flyp", day(2)).reading.is_whole
    arxiv.serve(PAPER, "/html/2605.01234")
    assert read_paper(relay.kb, RulesEngine(), web, "flyp", day(2) + timedelta(days=90), "1").reading.is_whole


def test_what_a_catalogue_gave_before_it_failed_is_kept(relay, arxiv, web):
    answers = [(429, {}, ""), arxiv_page(ENTRY)]
    arxiv.serve(lambda _: answers.pop(), "/api/query")
    relay.drop(1, " ".join(f"arXiv:2605.{number:05}" for number in range(1234, 1384)))
    assert len(update_cards(relay.kb, RulesEngine(), web, day(1))) == 2
    assert TITLE in page(relay, "1-2605-01234")


def test_the_coordinator_notices_when_cards_stop_coming(relay):
    assert relay.check(9, "no_new_cards") == []
    relay.drop(10, "**Loam** (arXiv:2605.01234) is a new planner.")
    assert [len(relay.check(on, "no_new_cards")) for on in (10, 13, 14)] == [0, 0, 1]
    relay.drop(15, "**Tarn** (arXiv:2605.04321) is a new planner.")
    assert relay.check(15, "no_new_cards") == []
