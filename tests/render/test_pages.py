import re
import tomllib
from importlib.resources import files

import pytest
from markdown_it import MarkdownIt

from relaykb.render.knowledge import render_knowledge
from relaykb.schemas.knowledge import Document, FiledFact
from tests.samples import COMPARED, propose_article
from tests.scripted import figure, says
from tests.support import claim


def headings(markdown):
    return re.findall(r"^## (.*)", markdown, re.MULTILINE)


def single_figures(relay, *figures, **shared):
    """The file of a base that was read before claims were sentences. Each is a quote, a subject and a metric."""
    facts = []
    for quote, subject, metric in figures:
        for one in claim(quote).by_figure():
            old = one.model_copy(update={"id": f"{len(facts)}", "text": None, "subject": subject, "metric": metric})
            facts.append(FiledFact(section="Models", entry="loam", claims=[old.model_copy(update=shared)]))
    return render_knowledge(Document(topic="general", facts=facts, headings={"loam": "Loam"}), relay.kb.settings)


def test_a_table_stays_whole_under_its_set_up(relay, model):
    propose_article(relay, model)
    relay.approve()
    table = "| Engine | Throughput | Memory |\n| --- | --- | --- |\n| Loam | 900 tok/s | 4 GB |\n| Tarn | 700 tok/s"
    assert f"2026-05-01 · {COMPARED}\n\n{table}" in re.sub(r"\[\^\d+\]", "", relay.file())


def test_single_figures_that_are_comparable_share_a_table_under_their_set_up(relay):
    figures = [("Loam takes 12 ms.", "Loam", "latency"), ("Tarn takes 30 ms.", "Tarn", "latency")]
    page = single_figures(relay, *figures, heading="On one A100:")
    assert "**Compared** · On one A100 · 2026-05-01\n\n|  | latency |" in page and "| Tarn | 30 ms[^2] |" in page


def test_the_header_counts_distinct_identifiers_and_agreement_becomes_a_consensus(relay, model):
    relay.drop(1, "Loam (arXiv:2501.01234) has a latency of 12 ms.")
    relay.drop(1, "Loam has a latency of 12 ms despite CVE-2025-1234.", agent="tom", url="https://b.example")
    latency = {"figures": [figure("12 ms", "Loam", "latency")]}
    model.reads(*(says("Loam has a latency of 12 ms.", cite=words, **latency) for words in ("2501.01234", "despite")))
    relay.shift(1, model.relates(("Loam has", "corroborates", "Loam has")).engine())
    relay.approve()
    assert "Version 1 · cutoff 2026-05-01 18:40 · 1 arXiv ID, 1 CVE, 0 DOIs, 1 URL · 0 open disputes" in relay.file()
    assert re.search(r"\*\*C1\. Loam:\*\* latency 12 ms\S+ · 2 independent origins", relay.file())


@pytest.mark.parametrize(
    ("language", "brief_parts", "file_parts"),
    [
        ("en", ["Sources checked", "Next actions"], ["Consensus", "Disputes", "Open questions", "Trends", "Versions"]),
        ("zh", ["已检查的来源", "下一步"], ["共识", "争议", "待解问题", "趋势", "版本"]),
    ],
)
def test_a_brief_has_no_empty_part_and_both_pages_have_a_quote_for_every_footnote(
    make_relay, language, brief_parts, file_parts
):
    relay = make_relay(language=language)
    relay.drop(1, "Loam has a latency of 12 ms. Loam takes 4 GB of memory.")
    brief = relay.brief(relay.shift(1))
    relay.approve()
    assert (headings(brief)[1:], headings(relay.file())[-5:]) == (brief_parts, file_parts)
    for page in (brief, relay.file()):
        assert set(re.findall(r"\[\^(\d+)\](?!:)", page)) == set(re.findall(r"\[\^(\d+)\]: “", page)) == {"1", "2"}


def test_both_languages_fill_the_same_blanks():
    words = tomllib.loads(files("relaykb.render").joinpath("words.toml").read_text(encoding="utf-8"))
    for english, chinese in words.values():
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", chinese))


def test_a_notes_text_stays_text(relay):
    relay.drop(1, "Loam takes 12 ms <IMG SRC=x onerror=y> \x1b[31m ![a][b] [^9] | <Script>alert(1)</Script>.")
    brief = relay.brief(relay.shift(1))
    relay.approve()
    for page in (brief, relay.file()):
        html = MarkdownIt().enable("table").render(page.replace("]: “", "] “"))
        assert "&lt;IMG SRC" in html
        assert not re.search(r"(?i)<img|<script|\x1b", html)


@pytest.mark.parametrize(
    ("sentence", "metric"),
    [
        ("Loam loses 20% of its throughput.", "throughput"),
        ("Loam has a latency of 12 ms warm and a latency of 90 ms cold.", "latency"),
    ],
)
def test_a_single_figure_that_would_mislead_without_its_words_is_shown_as_its_quote(relay, sentence, metric):
    assert f"- “{sentence}”[^1]" in single_figures(relay, (sentence, "Loam", metric))


def test_facts_from_before_there_were_stories_keep_the_heading_that_they_had_in_each_section(relay):
    spelt = {"Models": "Orin V4", "Research": "Orin-V4"}
    facts = [FiledFact(section=section, claims=[claim(f"{name} is written in Go.")]) for section, name in spelt.items()]
    page = render_knowledge(Document(topic="general", facts=facts), relay.kb.settings)
    assert re.findall(r"^### (.*)", page, re.MULTILINE) == list(spelt.values())
