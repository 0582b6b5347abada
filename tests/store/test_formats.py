"""What a release has stored must open in every later one. The dumps are never edited."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from relaykb.ledger.verify import verify
from relaykb.operations import history
from relaykb.schemas.knowledge import Document
from relaykb.store.base import KnowledgeBase, default_settings
from tests.support import Relay


@pytest.mark.parametrize("dump", sorted(Path(__file__).parent.glob("format-*.sql")), ids=lambda path: path.stem)
def test_a_database_of_each_released_format_opens_verifies_and_goes_on(tmp_path, dump):
    (tmp_path / "relaykb.toml").write_text(default_settings(bare=True, language="en", timezone="UTC"), encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / "relaykb.db")) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    relay = Relay(KnowledgeBase(tmp_path))
    assert "12 ms" in relay.file(1)
    latest = history.latest(relay.kb, "general")
    assert relay.approve().version == latest + 1
    assert all(line.text in relay.file() for line in history.blame(relay.kb, "general", latest) if "Mine" in line.text)
    relay.check(20)
    with relay.kb.db.read() as session:
        assert list(verify(session)) == []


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
