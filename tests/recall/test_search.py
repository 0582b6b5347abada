import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from relaykb.recall.search import search
from relaykb.schemas.cards import Card
from relaykb.schemas.errors import UsageError
from relaykb.store import cards
from relaykb.store import search as index
from tests.support import day

NOTES = {
    "Loam": "Loam 的延迟为 12 毫秒，用的是Ｈ２００显卡。",
    "Tarn": "Tarn is written in C++ and has 1.6T parameters.",
    "Tern": "Tern is written in C and needs a 200 MB buffer or less.",
    "Sedge": 'Sedge reads "NEAR(" and max_len as text, with 40% less memory for 3 * 4 tiles.',
    "Whin": "Whin (arXiv:2605.01234) keeps its index on disk.",
}


@pytest.fixture
def filled(relay):
    for name, text in NOTES.items():
        relay.drop(1, text, name)
    relay.shift(1)
    return relay


def notes_with(relay, words):
    return {Path(hit.claim.evidence.path).stem.split("-")[-1] for hit in search(relay.kb, words) if hit.claim}


def save_card(relay, **fields):
    with relay.kb.db.write() as session:
        cards.save(session, Card(paper="arXiv:2605.04321", seen_at=day(1), **fields), day(1))


def test_short_chinese_words_wide_forms_and_punctuation_are_all_text(filled):
    expected = {
        "Loam": ["延迟", "迟", "loam的延迟", "h200", "ＬＯＡＭ 显卡", "12毫秒", "latency"],
        "Tarn": ["C++", "1.6T", "ｃ＋＋"],
        "Tern": ["a OR less"],
        "Sedge": ['"', "NEAR(", "%", "_", "*", "max_len"],
        "Whin": ["arXiv:2605.01234", "2605.01234"],
        None: ["迟延", "Loam OR Tarn", "Lo*", "T_rn", "1.7T", "a200", "words:Loam", "\\", "'"],
    }
    found = {words: notes_with(filled, words) for queries in expected.values() for words in queries}
    assert found == {words: {name} - {None} for name, queries in expected.items() for words in queries}


@pytest.mark.parametrize(("words", "limit"), [("", 5), (" \0\n", 5), ("x" * 501, 5), ("x", 0)])
def test_an_empty_or_endless_query_is_refused(relay, words, limit):
    with pytest.raises(UsageError):
        search(relay.kb, words, limit)


def test_knowledge_comes_first_once_approved_and_names_its_line(filled):
    assert {hit.kind for hit in search(filled.kb, "Loam latency")} == {"claim"}
    filled.approve()
    first = search(filled.kb, "Loam latency")[0]
    assert (first.kind, first.topic, first.subject) == ("knowledge", "general", "Loam")
    assert "12 毫秒" in first.text and "[^" not in first.text
    assert "12 毫秒" in filled.file().split("\n")[first.line - 1]
    assert [hit.kind for hit in search(filled.kb, "Loam", 2)] == ["knowledge", "claim"]


def test_an_edited_note_is_found_by_its_new_words_only(filled):
    assert notes_with(filled, "C++") == {"Tarn"}
    filled.drop(1, "Tarn is written in Zig and has 1.6T parameters.", "Tarn")
    filled.shift(2)
    assert (notes_with(filled, "C++"), notes_with(filled, "zig")) == (set(), {"Tarn"})


def test_a_card_is_found_by_each_field_as_it_now_is(relay):
    save_card(relay, title="Folded Caches", chinese_title="折叠缓存", abstract="We pleat keys.", tldr="Halves memory.")
    for words in ("folded", "缓存", "pleat", "halves", "arXiv:2605.04321"):
        assert [(hit.card, hit.title) for hit in search(relay.kb, words)] == [(1, "Folded Caches")]
    save_card(relay, title="Creased Caches")
    assert (len(search(relay.kb, "folded")), len(search(relay.kb, "creased"))) == (0, 1)


def test_a_search_indexes_only_the_claims_that_are_new(filled, monkeypatch):
    search(filled.kb, "Loam")
    filled.drop(2, "Gorse has a latency of 7 ms.", "Gorse")
    filled.shift(2)
    indexed, claim_words = [], index._claim_words
    monkeypatch.setattr(index, "_claim_words", lambda *row: indexed.append(row[1]) or claim_words(*row))
    assert notes_with(filled, "gorse") == set(indexed) == {"Gorse"}


def test_a_write_is_noticed_after_a_quiet_spell(filled, monkeypatch):
    monkeypatch.setattr(index, "CLOCK_TICK_NS", 0)
    assert not search(filled.kb, "folded")
    save_card(filled, title="Folded Caches")
    assert search(filled.kb, "folded")


def test_the_index_follows_a_restored_backup_and_survives_deletion(filled, tmp_path):
    live = filled.kb.root / "relaykb.db"
    with closing(sqlite3.connect(live)) as source, closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
        source.backup(backup)
    lost = filled.drop(2, "Gorse has a latency of 7 ms.", "Gorse")
    filled.shift(2)
    filled.approve()
    save_card(filled, title="Gorse")
    assert {hit.kind for hit in search(filled.kb, "gorse")} == {"knowledge", "claim", "card"}
    lost.unlink()
    shutil.rmtree(filled.kb.root / "organized")
    shutil.copyfile(tmp_path / "backup.db", live)
    filled.drop(3, "Furze has a latency of 9 ms.", "Furze")
    filled.shift(3)
    assert (search(filled.kb, "gorse"), notes_with(filled, "furze")) == ([], {"Furze"})
    (filled.kb.scratch / "search.db").unlink()
    assert notes_with(filled, "furze") == {"Furze"}


def test_several_processes_can_make_the_first_search_at_once(filled):
    command = [sys.executable, "-m", "relaykb", "--kb", str(filled.kb.root), "search", "disk"]
    running = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    printed = {process.communicate()[0] for process in running}
    assert printed == {f"claim inbox/jay/2026-05-01-Whin.md:1 · Whin\n  {NOTES['Whin']}\n"}
