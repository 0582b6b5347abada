"""What a release has stored must open in every later one. The dumps are never edited."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from relaykb.operations import history
from relaykb.render.knowledge import render_knowledge
from relaykb.schemas.knowledge import Document
from relaykb.store import flags, items, notes, versions
from relaykb.store.base import KnowledgeBase, default_settings
from tests.support import Relay, day, problems

DUMPS = {path.stem.removeprefix("format-"): path for path in sorted(Path(__file__).parent.glob("format-*.sql"))}


def opened(root, dump, then=""):
    (root / "relaykb.toml").write_text(default_settings(bare=True, language="en", timezone="UTC"), encoding="utf-8")
    with closing(sqlite3.connect(root / "relaykb.db")) as db:
        db.executescript(DUMPS[dump].read_text(encoding="utf-8") + then)
    return Relay(KnowledgeBase(root))


@pytest.fixture
def old(tmp_path):
    """A revision and a contradiction wait, one flag is open and one dismissed. Its notes are back in their inbox."""
    relay = opened(tmp_path, "0009-flags")
    (tmp_path / "inbox/jay").mkdir(parents=True)
    with relay.kb.db.read() as session:
        for _, note in notes.every_revision(session):
            (tmp_path / note.path).write_text(note.text, encoding="utf-8")
    yield relay
    assert problems(tmp_path) == []


@pytest.mark.parametrize("dump", DUMPS)
def test_a_database_of_each_released_format_opens_verifies_and_goes_on(tmp_path, dump):
    relay = opened(tmp_path, dump)
    assert "12 ms" in relay.file(1)
    latest = history.latest(relay.kb, "general")
    assert relay.approve().version == latest + 1
    assert all(line.text in relay.file() for line in history.blame(relay.kb, "general", latest) if "Mine" in line.text)
    relay.check(20)
    assert problems(tmp_path) == []


@pytest.mark.parametrize("dump", ["0007", "0008", "0009", "0009-flags"])
def test_a_file_of_single_figures_renders_as_it_did(tmp_path, dump):
    relay = opened(tmp_path, dump)
    with relay.kb.db.read() as session:
        document = versions.document(session, "general")
    assert render_knowledge(document, relay.kb.settings) == relay.file(document.version)


def test_an_old_bases_waiting_changes_and_its_open_and_dismissed_flags_survive_a_check(old):
    waiting = [(change.id, change.revision, change.op, change.conflict) for change in old.changes()]
    assert [op for _, _, op, _ in waiting] == ["revises", "contradicts"]
    [flag] = old.check(5, "contradiction")
    assert (flag.id, flag.deadline, flag.message) == ("dd1e4537", day(7), "Loam, latency, A100: 12 ms vs 95 ms?")
    assert [(change.id, change.revision, change.op, change.conflict) for change in old.changes()] == waiting
    old.approve()
    assert "\\$8[^8] (was \\$10[^9] until 2026-05-04)" in old.file() and "1 open dispute" in old.file()
    assert [again.id for again in old.check(6, "contradiction")] == [flag.id]
    with old.kb.db.read() as session:
        assert [one.id for one in flags.dismissed(session, "contradiction")] == ["fc4c670a"]


def test_a_sentence_revises_a_figure_that_an_old_base_has_filed(old, model):
    old.approve()
    old.drop(6, "Osprey has 6,300 stars.", url="https://d.example/osprey")
    old.shift(6, model.relates(("6,300", "revises", "5,200")).engine())
    old.approve()
    page = re.sub(r"\[\^\d+\]", "", old.file())
    assert "Osprey has 6,300 stars. *(was 5,200 stars until 2026-05-06; was 4,100 stars until 2026-05-02)*" in page


def defaults():
    schema = Document.model_json_schema()
    return {
        f"{name}.{field}": about["default"]
        for name, model in (schema["$defs"] | {"Document": schema}).items()
        for field, about in model.get("properties", {}).items()
        if "default" in about
    }


def test_the_defaults_that_a_stored_file_leaves_out_never_change():
    """A new field adds a line to the file."""
    assert defaults() == json.loads(Path(__file__).with_name("defaults.json").read_text(encoding="utf-8"))


def test_an_old_bases_items_are_named_by_their_pages(tmp_path):
    relay = opened(tmp_path, "0010", "UPDATE note_item SET origin = 'https://m.tarn.example/a/amp' WHERE id = 1")
    with relay.kb.db.read() as session:
        assert [item.id for item in items.sharing(session, ["https://tarn.example/a"], [])] == [1]
