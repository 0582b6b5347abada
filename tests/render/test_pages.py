import re
import tomllib
from importlib.resources import files

import pytest
from markdown_it import MarkdownIt

from relaykb.render.knowledge import render_knowledge
from relaykb.schemas.knowledge import Document, FiledFact
from tests.support import claim

TABLE = "On one A100:\n\n| Engine | Latency (ms) | Memory |\n|---|---|---|\n| Loam | 12 | 4 GB |\n| Tarn | 30 | 9 GB |"


def headings(markdown):
    return re.findall(r"^## (.*)", markdown, re.MULTILINE)


def test_comparable_figures_share_a_table_under_their_set_up(relay):
    relay.drop(1, TABLE)
    relay.shift(1)
    relay.approve()
    assert "**Compared** · On one A100 · 2026-05-01\n\n|  | latency | memory |" in relay.file()
    assert "| Tarn | 30 ms[^2] | 9 GB[^2] |" in relay.file()


def test_the_header_counts_distinct_identifiers_and_agreement_becomes_a_consensus(relay):
    relay.drop(1, "Loam (arXiv:2501.01234) has a latency of 12 ms.")
    relay.drop(1, "Loam has a latency of 12 ms despite CVE-2025-1234.", agent="tom", url="https://b.example")
    relay.shift(1)
    relay.approve()
    assert "Version 1 · cutoff 2026-05-01 18:40 · 1 arXiv ID, 1 CVE, 0 DOIs, 1 URL · 0 open disputes" in relay.file()
    assert re.search(r"\*\*C1\. Loam, latency:\*\* 12 ms\S+ · 2 independent origins", relay.file())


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
    relay.drop(1, TABLE)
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
    "sentence", ["Loam loses 20% of its throughput.", "Loam has a latency of 12 ms warm and a latency of 90 ms cold."]
)
def test_a_figure_that_would_mislead_without_its_words_is_shown_as_its_quote(relay, sentence):
    relay.drop(1, sentence)
    brief = relay.brief(relay.shift(1))
    relay.approve()
    assert f"- “{sentence}”[^1]" in brief
    assert f"- “{sentence}”[^1]" in relay.file()


def test_facts_from_before_there_were_stories_keep_the_heading_that_they_had_in_each_section(relay):
    spelt = {"Models": "Orin V4", "Research": "Orin-V4"}
    facts = [FiledFact(section=section, claims=[claim(f"{name} is written in Go.")]) for section, name in spelt.items()]
    page = render_knowledge(Document(topic="general", facts=facts), relay.kb.settings)
    assert re.findall(r"^### (.*)", page, re.MULTILINE) == list(spelt.values())
