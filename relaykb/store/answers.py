"""The model's answers, kept so that nothing is asked twice. A cache: deleting it loses only time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from relaykb.schemas.errors import RelayError
from relaykb.store.troubles import advice_on


class AnswerCache:
    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with self._connection() as db:
            db.execute("CREATE TABLE IF NOT EXISTS answer (key TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID")

    def get(self, key: str) -> str | None:
        with self._connection() as db:
            row = db.execute("SELECT json FROM answer WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def put(self, key: str, answer: str) -> None:
        with self._connection() as db:
            db.execute("INSERT OR REPLACE INTO answer VALUES (?, ?)", (key, answer))

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with disposable(self._path) as db, db:
            yield db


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
