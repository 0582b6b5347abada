import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from relaykb.schemas.errors import RelayError
from relaykb.store.database import Database


def test_the_migrations_make_the_tables_that_the_code_declares(relay):
    with relay.kb.db.read() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), SQLModel.metadata) == []


def test_a_database_from_a_newer_release_is_refused_untouched(relay):
    path = relay.kb.root / "relaykb.db"
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(RelayError, match="newer relaykb"):
        Database(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "relaykb.db").write_text("not a database, but long enough to have a header")
    with pytest.raises(RelayError, match=r"relaykb\.db: file is not a database"):
        Database(tmp_path / "relaykb.db")


@pytest.mark.parametrize("statement", ["UPDATE version SET markdown = ''", "DELETE FROM decision"])
def test_versions_and_decisions_cannot_be_changed(relay, statement):
    relay.drop(1, "Loam has a latency of 12 ms.")
    relay.shift(1)
    relay.approve()
    with closing(sqlite3.connect(relay.kb.root / "relaykb.db")) as db, pytest.raises(sqlite3.Error, match="immutable"):
        db.execute(statement)
