"""The model's answers, kept so that nothing is asked twice. A cache: deleting it loses only time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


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
        with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
            yield db
