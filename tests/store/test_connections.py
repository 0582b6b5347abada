import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from relaykb.schemas.errors import RelayError
from relaykb.store import runs
from relaykb.store.database import Database
from tests.support import day


@pytest.fixture
def path(tmp_path, empty_database):
    return shutil.copy(empty_database, tmp_path / "a.db")


def start(db):
    with db.write() as session:
        return runs.start(session, "general", "jay", day(1)).id


def count(db):
    with db.read() as session:
        return len(runs.latest(session, "general"))


def test_two_databases_in_one_process_stay_apart(path):
    one, other = Database(path), Database(shutil.copy(path, path.with_name("b.db")))
    with one.kept_open(), other.kept_open(), one.read():
        start(other)
        assert (count(one), count(other)) == (0, 1)


def test_a_job_sees_what_others_write_and_leaves_one_whole_file(path):
    db = Database(path)
    with db.kept_open():
        with db.kept_open(), ThreadPoolExecutor(4) as pool:
            assert sorted(pool.map(start, [db] * 8)) == list(range(1, 9))
        assert count(db) == 8
        start(Database(path))
        assert count(db) == 9
        assert path.with_name("a.db-wal").exists()
    assert list(path.parent.glob("a.db*")) == [path]


def test_a_step_that_fails_leaves_nothing_to_the_next(path):
    db = Database(path)
    with db.kept_open():
        with pytest.raises(KeyError), db.write() as session:
            runs.start(session, "general", "jay", day(1))
            raise KeyError
        with db.read() as session:
            runs.start(session, "general", "jay", day(1))
        assert (start(db), count(db)) == (1, 1)


def test_a_database_that_goes_during_a_job_is_missed_at_the_next_step(path):
    db = Database(path)
    with db.kept_open():
        start(db)
        path.unlink()
        with pytest.raises(RelayError, match="relaykb restore"):
            start(db)
