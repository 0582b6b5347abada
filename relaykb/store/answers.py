"""The model's answers and the embedder's vectors, kept so that none is made twice. Deleting them loses only time."""

import json
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from relaykb.schemas.errors import RelayError
from relaykb.store.troubles import advice_on

V = TypeVar("V")
KEPT_FOR = 90
"""Days without use."""
_NOTED_EVERY = 10
"""Days, so that reading seldom has to write."""


class _Cache(Generic[V]):
    def __init__(self, path: Path, table: str, columns: str) -> None:
        self._path, self._table = path, table
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with disposable(path) as db:
            # The file's version is the day of its last clearing.
            if db.execute("PRAGMA user_version").fetchone()[0] != (today := _today()):
                db.executescript(f"""
                    BEGIN IMMEDIATE;
                    CREATE TABLE IF NOT EXISTS {table} {columns};
                    CREATE TABLE IF NOT EXISTS used (key TEXT PRIMARY KEY, day INTEGER NOT NULL) WITHOUT ROWID;
                    INSERT OR IGNORE INTO used SELECT key, {today} FROM {table};
                    DELETE FROM {table} WHERE key IN (SELECT key FROM used WHERE day < {today - KEPT_FOR});
                    DELETE FROM used WHERE day < {today - KEPT_FOR};
                    PRAGMA user_version = {today};
                    COMMIT;
                """)

    def get_all(self, keys: Sequence[str]) -> dict[str, V]:
        query = (
            f"SELECT kept.*, day FROM {self._table} AS kept LEFT JOIN used USING (key) "
            "WHERE kept.key IN (SELECT value FROM json_each(?))"
        )
        with disposable(self._path) as db, db:
            rows, today = db.execute(query, (json.dumps(keys),)).fetchall(), _today()
            stale = [(today, key) for key, _, day in rows if day and day <= today - _NOTED_EVERY]
            db.executemany("UPDATE used SET day = ? WHERE key = ?", stale)
        return {key: value for key, value, _ in rows}

    def put_all(self, values: Mapping[str, V]) -> None:
        with disposable(self._path) as db, db:
            db.executemany(f"INSERT OR REPLACE INTO {self._table} VALUES (?, ?)", values.items())


class AnswerCache(_Cache[str]):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "answer", "(key TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID")

    def get(self, key: str) -> str | None:
        return self.get_all([key]).get(key)

    def put(self, key: str, answer: str) -> None:
        self.put_all({key: answer})


class VectorCache(_Cache[bytes]):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "vector", "(key TEXT PRIMARY KEY, bytes BLOB NOT NULL)")


def _today() -> int:
    return int(time.time() // 86_400)


def empty(path: Path) -> None:
    """A database that only saves work, to its last byte. Its tables stay, for a process that goes on using it."""
    if path.exists():
        with disposable(path) as db:
            tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
            db.executescript("".join(f'DELETE FROM "{name}";' for name in tables))
            compact(db, path)


def compact(db: sqlite3.Connection, path: Path) -> None:
    """What was deleted stays in the file's free pages and in its log until both are written anew."""
    db.execute("VACUUM")
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise RelayError(
            f"Another program is reading {path}, so its log still has the deleted text. Close it, and do this again."
        )


@contextmanager
def disposable(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to a database that only saves work, so the cure for a damaged one is to delete it."""
    try:
        with closing(sqlite3.connect(path, timeout=60, check_same_thread=False)) as db:
            yield db
    except sqlite3.DatabaseError as error:
        advice = advice_on(error) or "If it is damaged, delete it; it holds nothing but saved work."
        raise RelayError(f"{path}: {error}. {advice}") from error
