import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from relaykb.engines.rules import RulesEngine
from relaykb.operations.stories import merge_entities, promote
from relaykb.recall import entries
from relaykb.recall.search import Searcher
from relaykb.schemas.cards import Card
from relaykb.schemas.errors import EngineError, UsageError
from relaykb.schemas.search import Filter
from relaykb.store import cards
from relaykb.store.search import Index
from relaykb.stories.arrivals import store_notes
from tests.recall.support import Meanings, search
from tests.scripted import says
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


def notes_in(hits):
    return [Path(hit.evidence.path).stem.split("-")[-1] for hit in hits if hit.kind in ("claim", "passage")]


def notes_with(relay, words, **options):
    return set(notes_in(search(relay.kb, words, **options)))


def save_card(relay, **fields):
    with relay.kb.db.write() as session:
        cards.save(session, Card(paper="arXiv:2605.04321", seen_at=day(1), **fields), day(1))


def test_short_chinese_words_wide_forms_and_punctuation_are_all_text(filled):
    expected = {
        "Loam": ["延迟", "迟", "loam的延迟", "h200", "ＬＯＡＭ 显卡", "12毫秒", "latency", "Loam延遲", "Loam?", "顯卡"],
        "Tarn": ["C++", "1.6T", "ｃ＋＋"],
        "Tern": ['"buffer or less"', "“200 MB”"],
        "Sedge": ['"', "NEAR(", "%", "_", "*", "max_len"],
        "Whin": ["arXiv:2605.01234", "2605.01234"],
        None: ["迟延", '"less or buffer"', "Lo*", "T_rn", "1.7T", "a200", "words:Loam", "\\", "'"],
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


def test_a_shift_indexes_only_the_notes_that_are_new(filled, monkeypatch):
    cut, cut_stretches = [], entries.cut_stretches
    monkeypatch.setattr(entries, "cut_stretches", lambda text: cut.append(text) or cut_stretches(text))
    filled.drop(2, "Gorse has a latency of 7 ms.", "Gorse")
    filled.shift(2)
    assert cut == ["Gorse has a latency of 7 ms.\n"]
    assert (notes_with(filled, "gorse"), len(cut)) == ({"Gorse"}, 1)


def test_only_what_a_write_has_touched_is_looked_at(filled, monkeypatch):
    looked_at, mark = [], Index.mark
    monkeypatch.setattr(Index, "mark", lambda index, name: looked_at.append(name) or mark(index, name))
    save_card(filled, title="Folded Caches")
    assert search(filled.kb, "folded")
    assert [name for name in looked_at if ":" in name] == ["card:1"]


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


def test_a_passage_that_gave_no_claim_is_found_at_its_exact_place(relay):
    text = (
        "# Weather\n\nIt was quiet.\n\nNothing moved. Then the **fog** rolled in over many roofs.\n\nsee ticket 9,400"
    )
    path = relay.drop(1, text)
    store_notes(relay.kb, day(2))
    [hit] = search(relay.kb, "fog")
    assert (hit.kind, hit.title, hit.text) == ("passage", "Weather", "Then the fog rolled in over many roofs.")
    written = path.read_text(encoding="utf-8")
    assert written[hit.evidence.start : hit.evidence.end] == hit.evidence.quote
    assert hit.evidence.quote in written.split("\n")[hit.evidence.line - 1]
    assert [len(search(relay.kb, number)) for number in ("9400", "9,400", "940")] == [1, 1, 0]


def test_meaning_finds_the_other_language_and_exact_words_still_come_first(relay):
    for name, text in {
        "zh": "港口因疏浚而关闭。",
        "near": "The port shuts.",
        "exact": "No harbour closure here.",
    }.items():
        relay.drop(1, text, name)
    relay.drop(1, "Bees dance in the cold.", "bees")
    relay.shift(1)
    embedder = Meanings({"here": 80, "harbour": 0, "港口": 10, "port": 25})
    assert notes_in(search(relay.kb, "harbour closure", embedder=embedder)) == ["exact", "zh", "near"]
    assert notes_in(search(relay.kb, '"harbour closure"', embedder=embedder)) == ["exact"]


@pytest.mark.parametrize(("degrees", "count", "is_good"), [(30, 1, True), (65, 1, False), (72, 0, False)])
def test_a_query_with_no_good_match_says_so(filled, degrees, count, is_good):
    hits = search(filled.kb, "storage", embedder=Meanings({"storage": 0, "on disk": degrees}))
    assert (len(hits), hits.total, hits.is_good) == (count, count, is_good)


def test_a_whole_question_is_shown_what_is_only_near(filled):
    hits = search(filled.kb, "Which engine prefers slower storage?", embedder=Meanings({"storage": 0, "on disk": 72}))
    assert (notes_in(hits), hits.is_good) == (["Whin"], False)


def test_a_fair_match_just_behind_a_good_one_is_shown_too(filled):
    hits = search(filled.kb, "storage", embedder=Meanings({"storage": 0, "buffer": 60, "on disk": 66}))
    assert (notes_in(hits), hits.is_good) == (["Tern", "Whin"], True)


def test_an_alias_finds_its_entity_and_the_reverse(filled):
    filled.drop(2, "壤土 很快。", "alias")
    filled.shift(2)
    merge_entities(filled.kb, "Loam", ["壤土"], "ana", day(3))
    assert notes_with(filled, "壤土") == notes_with(filled, "loam") == {"Loam", "alias"}


def test_pages_add_up_to_the_true_count_and_filters_narrow_it(make_relay, model):
    relay = make_relay(timezone="Asia/Shanghai")
    relay.append('[topics.gardens]\ntitle = "Gardens"\nagent = "tom"\nat = "09:00"\nsections = { All = [] }')
    for on in range(1, 8):
        relay.drop(on, f"Engine{on} has a latency of {on}0 ms.", f"n{on}", "tom" if on > 5 else "jay")
    relay.shift(8, model.script(Triage={"Engine": {"topic": "general"}}).engine())
    pages = [search(relay.kb, "latency", 3, offset) for offset in (0, 3, 6, 9)]
    assert [(len(page), page.total) for page in pages] == [(3, 7), (3, 7), (1, 7), (0, 7)]
    assert len({name for page in pages for name in notes_in(page)}) == 7
    assert notes_with(relay, "latency", since=date(2026, 5, 2), until=date(2026, 5, 3)) == {"n2", "n3"}
    assert notes_with(relay, "latency", agent="tom") == {"n6", "n7"}
    relay.reject()
    promote(relay.kb, RulesEngine(), "gardens", "Engine1", day(9))
    assert notes_with(relay, "latency", topic="gardens") == {"n1"}
    for wrong in ({"agent": "nobody"}, {"topic": "x"}, {"since": date(2026, 5, 2), "until": date(2026, 5, 1)}):
        with pytest.raises(UsageError):
            search(relay.kb, "latency", **wrong)


def test_a_story_with_two_tellings_is_found_once(relay):
    for agent in ("jay", "tom"):
        relay.drop(1, "## Loam 2 is out\n\nLoam 2 has a latency of 12 ms.", agent=agent, url="https://a.example/x")
    relay.shift(1)
    [story] = [hit for hit in search(relay.kb, "Loam") if hit.kind == "story"]
    assert (story.story, story.title, story.agents) == (relay.stories()[0].id, "Loam 2 is out", ["jay", "tom"])


def test_a_footnotes_words_find_the_line_that_cites_it(relay):
    relay.drop(1, "| Engine | Latency | Remark |\n| --- | --- | --- |\n| Loam | 12 ms | sturdy |")
    relay.shift(1)
    relay.approve()
    [hit] = [hit for hit in search(relay.kb, "sturdy") if hit.kind == "knowledge"]
    line = relay.file().split("\n")[hit.line - 1]
    assert "12 ms" in line and not line.startswith("[^") and "sturdy" in hit.evidence.quote


def test_a_hit_in_a_claims_quote_is_the_matching_sentence_with_that_claim(relay, model):
    relay.drop(1, "Loam 很快。它的延迟为 12 毫秒。")
    relay.shift(1, model.reads(says("Loam takes 12 ms.", "Loam", cite=["很快", "延迟"], figures=[])).engine())
    [hit] = search(relay.kb, "毫秒")
    assert (hit.kind, hit.claim.text) == ("claim", "Loam takes 12 ms.")
    assert hit.text == hit.evidence.quote == "它的延迟为 12 毫秒。"


def test_vectors_are_made_once_and_again_only_for_another_embedder_or_a_lost_file(filled):
    def embedded(embedder):
        assert notes_with(filled, "storage", embedder=embedder) == {"Whin"}
        return len(embedder.embedded) - 1

    degrees = {"storage": 0, "on disk": 5}
    assert (embedded(Meanings(degrees)), embedded(Meanings(degrees))) == (len(NOTES), 0)
    assert not notes_with(filled, "storage") and embedded(Meanings(degrees)) == 0
    (filled.kb.scratch / "search.vectors").unlink()
    assert embedded(Meanings(degrees)) == len(NOTES)
    (other := Meanings(degrees)).name = "other"
    assert embedded(other) == len(NOTES)
    filled.drop(1, "Whin is gone.", "Whin")
    filled.shift(2)
    assert not search(filled.kb, "storage", embedder=other)


def test_a_backlog_is_embedded_a_little_at_a_time_and_counted(filled):
    searcher = Searcher(filled.kb, Meanings({}), most_vectors=2)
    assert [searcher.search("disk", Filter()).unembedded for _ in range(3)] == [3, 1, 0]


def test_an_embedder_that_fails_leaves_the_words(filled):
    class Down(Meanings):
        def directions_of(self, texts):
            raise EngineError("It is down.")

    hits = search(filled.kb, "disk", embedder=Down({}))
    assert (notes_in(hits), hits.problem) == (["Whin"], "It is down.")
