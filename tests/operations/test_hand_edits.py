"""Hand edits of a story's listed sentences, of tables and of commands."""

import re

import pytest

from relaykb import api
from relaykb.operations import history
from relaykb.views.hand_edits import knowledge_path
from tests.samples import COMPARED, LARGE, LATENCY, ON_DISK, RELEASED, SMALL, old_base, propose_article
from tests.scripted import says
from tests.support import problems

CACHE = "      --cache '*[disk](https://a.example)*' \\\n"


@pytest.fixture
def filed(relay, model):
    propose_article(relay, model)
    relay.approve()
    yield relay
    assert problems(relay.kb.root) == []


def edit(relay, pattern, new=""):
    text, count = re.subn(pattern, new, relay.file(), count=1)
    assert count
    knowledge_path(relay.kb, "general").write_text(text, encoding="utf-8")


def next_version(relay, text="Osprey has 9B parameters.", engine=None, on=6):
    """Its body, without the footnotes' marks."""
    relay.drop(on, text)
    relay.shift(on, engine)
    relay.approve()
    return re.sub(r"\[\^\d+\]", "", relay.file().partition("## Consensus")[0])


def facts(relay):
    return {claim.text for claim in api.KnowledgeBase(relay.kb.root).claims(approved=True)}


def blamed(relay, words):
    return next(line for line in history.blame(relay.kb, "general") if words in line.text)


def test_a_listed_sentence_that_is_deleted_takes_only_its_own_fact_along(filed):
    before = facts(filed)
    edit(filed, f"  - {LATENCY}.*\n")
    assert before - facts(filed) == {LATENCY}
    assert "12 ms" not in next_version(filed)


@pytest.mark.parametrize("instead", ["  - ", "- 2026-05-01 · "], ids=["as it is", "and given the date"])
def test_when_the_first_sentence_is_deleted_the_second_stands_once(filed, instead):
    edit(filed, f"- 2026-05-01 · {RELEASED}.*\n  - ", instead)
    assert f"### Loam\n\n- 2026-05-01 · {ON_DISK}\n  - {LATENCY}\n" in next_version(filed)
    assert RELEASED not in facts(filed)


def test_a_reworded_sentence_stays_so_when_it_takes_over_the_date(filed, model):
    edit(filed, ON_DISK, "Its index is on disk.")
    model.relates(("withdrawn", "revises", "has been released"))
    body = next_version(filed, "Loam 2 has been withdrawn.", model.engine())
    assert "\n- 2026-05-01 · Its index is on disk.\n" in body and ON_DISK not in body


def test_a_reworded_sentence_cites_each_of_its_quotes_once_and_no_other(filed):
    edit(filed, LATENCY, "It answers in 12 ms.")
    next_version(filed)
    line = blamed(filed, "It answers")
    assert ([claim.text for claim in line.claims], line.text.count("[^")) == ([LATENCY], 2)


@pytest.mark.parametrize(("gone", "kept", "name"), [(SMALL, LARGE, "large"), (LARGE, SMALL, "small")])
def test_deleting_a_command_leaves_its_twin_whole(filed, gone, kept, name):
    edit(filed, f"2026-05-01 · {gone}.*\n\n(    .*\n)+\n")
    body = next_version(filed)
    assert f"{kept}\n\n    loam serve {name} \\\n{CACHE}      --port 80\n" in body
    assert (body.count("--port"), gone in facts(filed)) == (1, False)


def test_an_edited_line_stays_in_its_command_when_another_like_it_comes(filed, model):
    edit(filed, r"(serve large.*\n.*\n      --port) 80", r"\1 81 [^1]")
    model.reads(says("This starts a tiny Loam.", "Loam", cite="the tiny model", code="serve tiny"))
    next_version(filed, "Start the tiny model so:\n\n```\nloam serve tiny \\\n  --port 80\n```", model.engine())
    ports = dict(re.findall(r"serve (\w+) (?:.*\n)+?      --port (.*)", filed.file()))
    assert ports == {"tiny": "80", "small": "80", "large": "81 [^1]"}
    assert [claim.text for claim in blamed(filed, "--port 81").claims] == [LARGE]


def test_an_edited_line_of_a_replaced_command_stays_apart_from_the_new_one(filed, model):
    edit(filed, r"(serve large.*\n.*\n      --port) 80", r"\1 81")
    model.reads(says("This now starts it.", "Loam", cite="the large model", code="run large"))
    model.relates(("now starts", "revises", "a large Loam"))
    body = next_version(filed, "Start the large model so:\n\n```\nloam run large \\\n  --port 80\n```", model.engine())
    assert "    loam run large \\\n      --port 80\n\n" in body
    assert f"\n\n2026-05-01 · {LARGE}\n\n      --port 81\n\n" in body


def test_a_row_can_be_edited_or_deleted_and_rests_on_the_tables_quotes(filed):
    edit(filed, r"4 GB \|\n\| Tarn.*\n", "4 GB, I think |\n")
    assert "| --- | --- | --- |\n| Loam | 900 tok/s | 4 GB, I think |\n\n" in next_version(filed)
    row = blamed(filed, "I think")
    assert (row.kind, [claim.text for claim in row.claims]) == ("edit", [COMPARED])


def test_a_table_stays_without_its_sentence(filed):
    edit(filed, f"2026-05-01 · {COMPARED}.*\n\n")
    body = next_version(filed)
    assert (COMPARED in body, "| Tarn | 700 tok/s | 9 GB |" in body, COMPARED in facts(filed)) == (False, True, True)


def test_a_pending_revision_of_a_table_comes_back_once_a_row_is_edited(filed, model):
    filed.drop(2, "Loam and Tarn were measured wrongly.")
    filed.shift(2, model.relates(("wrongly", "revises", COMPARED)).engine())
    edit(filed, "9 GB", "9 GB?")
    filed.file()
    assert "edited by hand" in filed.changes()[0].conflict


def test_the_rows_of_an_old_file_are_edited_and_struck_as_before(tmp_path):
    old = old_base(tmp_path / "old")
    old.reject()
    edit(old, r"\| price \|", "| list price |")
    edit(old, r"\| latency \| 12 ms.*\n")
    body = next_version(old, "Quail has 9B parameters.")
    assert ("| list price | \\$10" in body, "| price | \\$10" in body, "12 ms" in body) == (True, False, False)
    assert ([claim.written for claim in blamed(old, "list price").claims], problems(old.kb.root)) == (["$10"], [])
