"""A day's work does not follow the size of the file, and what is kept only to save work does not pile up."""

import sqlite3
from contextlib import closing

import pytest

from relaykb.agents import known
from relaykb.agents.coordinator import ageing
from relaykb.engines.rules import RulesEngine
from relaykb.graphs import shift
from relaykb.ledger import knowledge, nearby
from relaykb.operations import history, review
from relaykb.recall import entries
from relaykb.store import answers, versions
from relaykb.text import grounding, origins
from relaykb.views import export
from relaykb.views.hand_edits import knowledge_path
from tests.recall.support import search
from tests.support import Angles, claims_of, day

SUITES = ["Alder", "Birch", "Cedar", "Hazel", "Larch", "Maple", "Rowan", "Sorrel"]


@pytest.fixture
def told(relay):
    """One entry with a line for each of eight days."""
    for on, suite in enumerate(SUITES, 1):
        relay.drop(on, f"Loam has a latency of {10 + on} ms on {suite.lower()} jobs.")
        relay.shift(on, apart())
    relay.approve(at=day(8))
    return relay


def apart():
    """Each note is a story of its own."""
    engine = RulesEngine()
    engine.embedder = Angles({suite.lower(): 45 * place + 5 * (place % 2) for place, suite in enumerate(SUITES)})
    engine.embedder.rescaled = lambda cosines: cosines**9
    return engine


def count(path, table):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_a_claim_meets_the_nearest_fact_of_a_file_that_has_more_than_it_is_set_against(told, monkeypatch):
    monkeypatch.setattr(known, "NEAREST", 2)
    told.drop(9, "Loam now has a latency of 5 ms on cedar jobs.")
    told.shift(9, apart())
    [change] = told.changes()
    assert [(fact.relation, fact.target.figures[0].written) for fact in change.increment.facts] == [
        ("revises", "13 ms")
    ]


def test_stories_that_share_a_task_are_each_read_and_related(relay, monkeypatch):
    monkeypatch.setattr(shift, "MOST_TASKS", 2)
    for suite in SUITES[:3]:
        relay.drop(1, f"{suite} has a latency of 12 ms.", name=suite)
    relay.shift(1, apart())
    assert sorted(relay.subjects()) == SUITES[:3]


def test_a_long_story_is_not_set_against_itself(relay):
    engine, compared = RulesEngine(), []
    engine.embedder = embedder = type(engine.embedder)()
    relay.drop(1, table_of(30))

    def closeness(these, those, whole=embedder.closeness):
        compared.append(len(these) * len(those))
        return whole(these, those)

    embedder.closeness = closeness
    relay.shift(1, engine)
    assert relay.changes()
    assert max(compared) < 30 * 30


def test_a_table_is_not_searched_for_links_again_for_each_of_its_rows(monkeypatch):
    searched, find, table = [], origins.find_identifiers, table_of(100)
    for module in (grounding, origins):
        monkeypatch.setattr(module, "find_identifiers", lambda text: searched.append(text) or find(text))
    assert len(claims_of(table)) >= 100
    assert sum(map(len, searched)) < 20 * len(table)


def table_of(rows):
    return "# Loam\n\n| Run | Latency |\n| --- | --- |\n" + "".join(f"| batch {n} | {n} ms |\n" for n in range(rows))


def test_a_preview_from_the_nearby_part_of_a_file_is_that_from_the_whole(told, monkeypatch):
    monkeypatch.setattr(ageing, "READABLE", 7)
    monkeypatch.setattr(ageing, "PER_MOTION", 1)
    told.check(25)
    with told.kb.db.read() as session:
        whole = versions.document(session, "general")
    assert len(nearby.around(whole, [], [whole.facts[0].claims[0].id]).facts) < len(whole.facts)
    shown = review.preview(told.kb, told.look())
    assert [line.mark for lines in shown.values() for line in lines if "11 ms" in line.text] == ["-"]
    monkeypatch.setattr(nearby, "around", lambda document, *_: document)
    assert review.preview(told.kb, told.look()) == shown


def test_an_approval_indexes_only_its_own_lines_and_the_others_follow_their_places(told, monkeypatch):
    assert search(told.kb, "alder")
    told.drop(9, "Loam has a price of $4.")
    told.shift(9, apart())
    told.approve()
    made, make = [], entries._File._entry
    monkeypatch.setattr(entries._File, "_entry", lambda *given: made.append(given) or make(*given))
    [hit] = [hit for hit in search(told.kb, "alder") if hit.kind == "knowledge"]
    assert "alder" in told.file().split("\n")[hit.line - 1]
    assert len(made) == 1


def test_what_is_done_to_one_reading_of_a_file_is_not_in_the_next(told):
    told.drop(9, "Loam now has a latency of 5 ms on cedar jobs.")
    told.shift(9, apart())
    with told.kb.db.read() as session:
        before = (document := versions.document(session, "general")).model_dump()
        knowledge.apply(document, told.changes()[0].increment, day(9))
        assert document.model_dump() != before == versions.document(session, "general").model_dump()


def test_a_file_is_not_read_again_until_it_or_its_version_changes(told, monkeypatch):
    monkeypatch.setattr(export, "CLOCK_TICK_NS", -(10**9))
    told.file()
    with monkeypatch.context() as patched:
        patched.setattr(export, "read_file", None)
        export.export_knowledge(told.kb, "general")
    path = knowledge_path(told.kb, "general")
    path.write_text(told.file().replace("### Loam", "### Loam\n\nMy own words."), encoding="utf-8")
    assert "My own words." in told.file()
    history.revert(told.kb, "general", 1, "ana", day(28))
    assert "My own words." not in path.read_text(encoding="utf-8")


def test_a_patch_that_is_decided_bit_by_bit_gathers_no_checkpoints(relay):
    relay.drop(1, "Loam has a price of $10.\n\nTarn has 4 GB of memory.")
    relay.shift(1)
    before = count(relay.kb.scratch / "checkpoints.db", "checkpoints")
    assert relay.approve(changes=[relay.changes()[0].id]).pending
    assert count(relay.kb.scratch / "checkpoints.db", "checkpoints") == before


def test_old_touches_go_and_an_index_that_has_missed_them_still_catches_up(relay):
    assert not search(relay.kb, "Loam")
    relay.drop(1, "Loam has a price of $10.")
    relay.check(1)
    with closing(sqlite3.connect(database := relay.kb.root / "relaykb.db")) as db, db:
        db.executemany("INSERT INTO touch (kind, key) VALUES ('story', ?)", [(0,)] * 10_500)
    assert count(database, "touch") == 10_000
    assert search(relay.kb, "Loam")


def test_a_cache_forgets_what_has_long_gone_unused(tmp_path, monkeypatch):
    def on(today):
        monkeypatch.setattr(answers, "_today", lambda: today)
        return answers.AnswerCache(tmp_path / "answers.db")

    on(1).put_all({"read": "1", "unread": "2"})
    on(2)
    assert on(50).get("read") == "1"
    assert on(100).get_all(["read", "unread"]) == {"read": "1"}
    assert count(tmp_path / "answers.db", "used") == 1
