"""The embedder's vectors. A cache: deleting it loses only time."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from relaykb.store.answers import disposable


class VectorCache:
    def __init__(self, path: Path) -> None:
        self._path = path
        with disposable(path) as db, db:
            db.execute("CREATE TABLE IF NOT EXISTS vector (key TEXT PRIMARY KEY, bytes BLOB NOT NULL)")

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        with disposable(self._path) as db:
            query = "SELECT key, bytes FROM vector WHERE key IN (SELECT value FROM json_each(?))"
            return dict(db.execute(query, (json.dumps(keys),)))

    def put(self, vectors: Mapping[str, bytes]) -> None:
        with disposable(self._path) as db, db:
            db.executemany("INSERT OR REPLACE INTO vector VALUES (?, ?)", vectors.items())
