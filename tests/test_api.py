import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import time_machine

from relaykb.api import KnowledgeBase, RelayError
from relaykb.store.files import LARGEST_NOTE
from tests.support import day


@pytest.fixture
def kb(relay):
    return KnowledgeBase(relay.kb.root)


def test_the_example_in_the_docs_runs(relay, monkeypatch, capsys):
    relay.drop(1, "Loam has a latency of 12 ms.")
    relay.shift(1)
    relay.approve()
    page = (Path(__file__).parents[1] / "docs/programs.md").read_text(encoding="utf-8")
    monkeypatch.chdir(relay.kb.root.parent)
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    printed = capsys.readouterr().out
    assert "knowledge Loam" in printed and "inbox/jay/2026-05-01-note.md Loam has a latency of 12 ms." in printed
    assert len(relay.notes()) == 2


def test_a_folder_that_is_no_knowledge_base_and_a_missing_version_are_errors(kb, tmp_path):
    with pytest.raises(RelayError):
        KnowledgeBase(tmp_path / "elsewhere")
    with pytest.raises(RelayError, match="no version"):
        kb.read("general", 10**30)


def test_code_names_a_note_by_local_time_whatever_its_title(make_relay):
    relay = make_relay(timezone="Asia/Shanghai")
    with time_machine.travel(day(2, 1, 5)):
        path = KnowledgeBase(relay.kb.root).submit_note("Loam is fast.", "../../延迟\nurl: x", "jay")
    assert re.fullmatch(r"inbox/jay/2026-05-02-0905-延迟-url-x-\w{12}\.md", path)
    assert relay.notes() == ['---\ntitle: "../../延迟 url: x"\n---\nLoam is fast.\n']


def test_a_retry_makes_no_second_note_and_another_text_does(kb, relay):
    with time_machine.travel(day(1)), ThreadPoolExecutor(4) as pool:
        [first] = set(pool.map(lambda title: kb.submit_note("One.\nTwo.", title, "jay"), "abcd"))
    assert kb.submit_note("One.\r\nTwo.\r\n", "a", "jay") == first
    assert kb.submit_note("Three.", "a", "jay") != first and len(relay.notes()) == 2
    assert kb.submit_note("One.\nTwo.", "a", "jay", url="https://a.example/") != first


def test_a_note_keeps_its_own_front_matter_but_cannot_pass_as_fetched(kb, relay):
    kb.submit_note("---\nurl: https://a.example/\nfetched: 2026-01-01\ntitle: old\n---\nLoam is fast.", "new", "jay")
    assert relay.notes() == ['---\ntitle: "new"\nurl: https://a.example/\n---\nLoam is fast.\n']


@pytest.mark.parametrize(
    "fault",
    [
        *({"text": text} for text in (" \n", "---\na: b\n---\n", "a\0b", "\ud800", b"a", "延" * (LARGEST_NOTE // 3))),
        *({"agent": agent} for agent in ("nobody", "../organized")),
        {"title": ""},
        {"url": "javascript:alert(1)"},
    ],
)
def test_a_bad_note_is_refused_and_nothing_is_written(kb, relay, fault):
    with pytest.raises(RelayError):
        kb.submit_note(**{"text": "Loam is fast.", "title": "Loam", "agent": "jay"} | fault)
    assert not list(relay.kb.root.rglob("*.md"))
