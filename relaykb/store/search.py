"""The search index: entries with their words in SQLite, and their vectors in a file beside it.

It is made from the database, so deleting either file loses only time. An entry's number is its row among the vectors
and its place in every array of scores, and is never used again.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from relaykb.schemas.search import FileLine, Filter, IndexEntry
from relaykb.store.answers import disposable
from relaykb.store.base import KnowledgeBase
from relaykb.text.queries import tokens

Numbers = NDArray[np.int64]
Floats = NDArray[np.float32]

_FORMAT = 3
_WORDS = "CREATE VIRTUAL TABLE words USING fts5(tokens, columnsize = 0, tokenize = 'porter ascii')"
_TABLES = f"""
BEGIN;
CREATE TABLE mark (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE entry (
    id INTEGER PRIMARY KEY AUTOINCREMENT, part TEXT NOT NULL, has_vector INTEGER NOT NULL DEFAULT 0,
    kind TEXT, day TEXT, agents TEXT, topic TEXT, start INTEGER, gist TEXT, body TEXT
);
CREATE INDEX of_part ON entry (part, start);
CREATE INDEX of_kind ON entry (kind);
CREATE INDEX without_vector ON entry (id) WHERE NOT has_vector;
{_WORDS};
PRAGMA user_version = {_FORMAT};
COMMIT;
"""


class WordIndex:
    """Which of some numbered texts hold a word."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    @property
    def size(self) -> int:
        """One more than the highest number."""
        return int(self._value("SELECT rowid + 1 FROM words ORDER BY rowid DESC LIMIT 1") or 0)

    def holding(self, spellings: Iterable[str]) -> Numbers:
        phrases = " OR ".join(f'"{tokens(spelling)}"' for spelling in spellings)
        return self._numbers("SELECT group_concat(rowid) FROM words WHERE words MATCH ?", phrases)

    def _numbers(self, query: str, *values: object) -> Numbers:
        # One string, since a row for each match would take ten times as long.
        return np.fromstring(self._value(query, *values) or "", np.int64, sep=",")

    def _value(self, query: str, *values: object) -> str | None:
        return next((value for (value,) in self._db.execute(query, values)), None)


@contextmanager
def words_of(texts: Iterable[str]) -> Iterator[WordIndex]:
    """For a few texts that are not in the index. They are numbered from 0."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(_WORDS)
        db.executemany("INSERT INTO words (rowid, tokens) VALUES (?, ?)", enumerate(map(tokens, texts)))
        yield WordIndex(db)


class Index(WordIndex):
    """Its entries come in parts, such as those of one note. A part is replaced whole when its state changes."""

    def __init__(self, db: sqlite3.Connection, vectors: Path) -> None:
        super().__init__(db)
        self._vectors = vectors

    def mark(self, name: str) -> str | None:
        return self._value("SELECT value FROM mark WHERE name = ?", name)

    def set_mark(self, name: str, value: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO mark VALUES (?, ?)", (name, value))

    def keys(self, prefix: str) -> list[str]:
        """What follows the prefix in the names of the parts that have it."""
        names = self._db.execute("SELECT name FROM mark WHERE name GLOB ?", (f"{prefix}*",))
        return [name.removeprefix(prefix) for (name,) in names]

    def replace(self, part: str, state: str, entries: Iterable[IndexEntry | FileLine]) -> None:
        """An entry whose gist the part had before keeps its vector, and a line that has only moved keeps its entry."""
        rows = self._db.execute("SELECT id, gist, json_extract(body, '$.key') FROM entry WHERE part = ?", (part,))
        gists, keyed, moved, fresh = {}, {}, [], []
        for number, gist, key in rows:
            gists[number], keyed[key] = gist, number
        for one in entries:
            if isinstance(one, FileLine) and one.key in keyed:
                del gists[number := keyed.pop(one.key)]
                moved.append((one.number, number))
            else:
                fresh.append(one)
        self._db.executemany("UPDATE entry SET body = json_set(body, '$.hit.line', ?) WHERE id = ?", moved)
        before = defaultdict(list)
        for number, gist in gists.items():
            before[gist].append(number)
        for entry in (one.entry() if isinstance(one, FileLine) else one for one in fresh):
            kept = before[entry.gist].pop() if before[entry.gist] else None
            self._put(kept or self._add(part, entry.gist), entry)
        gone = [number for numbers in before.values() for number in numbers]
        for table in ("entry", "words"):
            self._db.executemany(f"DELETE FROM {table} WHERE rowid = ?", ((number,) for number in gone))
        if gone and len(vectors := self._matrix(writable=True)):
            vectors[[number for number in gone if number < len(vectors)]] = 0
        self.set_mark(part, state)

    def entries(self, numbers: Iterable[int]) -> list[IndexEntry]:
        query = "SELECT body FROM entry WHERE id = ?"
        return [IndexEntry.model_validate_json(self._value(query, int(number)) or "") for number in numbers]

    def of_kind(self, kind: str) -> Numbers:
        return self._numbers("SELECT group_concat(id) FROM entry WHERE kind = ?", kind)

    def passing(self, wanted: Filter, told: Sequence[tuple[str, int, int]]) -> Numbers:
        """`told` has the part and the offsets of each item of the wanted topic, since a story's topic can change."""
        in_items = (
            "SELECT entry.id FROM json_each(?) CROSS JOIN entry "
            "ON part = json_extract(value, '$[0]') "
            "AND start BETWEEN json_extract(value, '$[1]') AND json_extract(value, '$[2]')"
        )
        conditions: list[tuple[str, object, tuple[object, ...]]] = [
            ("day >= ?", wanted.since, (str(wanted.since),)),
            ("day <= ?", wanted.until, (str(wanted.until),)),
            ("instr(agents, ?)", wanted.agent, (json.dumps(wanted.agent),)),
            (f"(topic = ? OR id IN ({in_items}))", wanted.topic, (wanted.topic, json.dumps(told))),
        ]
        used = {sql: values for sql, given, values in conditions if given}
        query = f"SELECT group_concat(id) FROM entry WHERE {' AND '.join(used)}"
        return self._numbers(query, *(value for values in used.values() for value in values))

    def use_embedder(self, name: str) -> None:
        """Forgets the vectors if they are another's, or if their file has been deleted or cut short."""
        if self.mark("embedder") != name or len(self._matrix()) < int(self.mark("rows") or 0):
            self._vectors.unlink(missing_ok=True)
            self._db.execute("UPDATE entry SET has_vector = 0 WHERE has_vector")
            self._db.execute("DELETE FROM mark WHERE name IN ('width', 'rows')")
            self.set_mark("embedder", name)

    def without_vectors(self, limit: int) -> dict[int, str]:
        """The gists of the newest."""
        return dict(
            self._db.execute("SELECT id, gist FROM entry WHERE NOT has_vector ORDER BY id DESC LIMIT ?", (limit,))
        )

    def count_without_vectors(self) -> int:
        return int(self._value("SELECT count(*) FROM entry WHERE NOT has_vector") or 0)

    def set_vectors(self, gists: Mapping[int, str], vectors: Floats) -> None:
        """Passes over an entry that has gone since its gist was read."""
        self._vectors.touch(mode=0o600)
        with self._vectors.open("r+b") as file:
            for (number, gist), vector in zip(gists.items(), vectors, strict=True):
                marking = "UPDATE entry SET has_vector = 1 WHERE id = ? AND gist = ?"
                if self._db.execute(marking, (number, gist)).rowcount:
                    file.seek(number * vector.nbytes)
                    file.write(vector.tobytes())
        self.set_mark("width", str(vectors.shape[1]))
        self.set_mark("rows", str(len(self._matrix())))

    def cosines(self, vector: Floats) -> Floats:
        """With each entry. One without a vector gets 0."""
        found, matrix = np.zeros(self.size, np.float32), self._matrix()[: self.size]
        if matrix.shape[1] == len(vector):
            found[: len(matrix)] = matrix @ vector
        return found

    def _matrix(self, *, writable: bool = False) -> Floats:
        width = int(self.mark("width") or 0)
        rows = self._vectors.stat().st_size // (4 * width) if width and self._vectors.exists() else 0
        if not rows:
            return np.zeros((0, 0), np.float32)
        return np.memmap(self._vectors, np.float32, "r+" if writable else "r", shape=(rows, width))

    def _add(self, part: str, gist: str) -> int:
        return self._db.execute("INSERT INTO entry (part, gist) VALUES (?, ?)", (part, gist)).lastrowid or 0

    def _put(self, number: int, entry: IndexEntry) -> None:
        hit, body = entry.hit, entry.model_dump_json(exclude={"gist", "words"}, exclude_defaults=True)
        start = hit.evidence.start if hit.evidence else None
        self._db.execute(
            "UPDATE entry SET (kind, day, agents, topic, start, body) = (?, ?, ?, ?, ?, ?) WHERE id = ?",
            (hit.kind, hit.day and str(hit.day), json.dumps(hit.agents), hit.topic, start, body, number),
        )
        if self._value("SELECT tokens FROM words WHERE rowid = ?", number) != (words := tokens(entry.words)):
            self._db.execute("INSERT OR REPLACE INTO words (rowid, tokens) VALUES (?, ?)", (number, words))


@contextmanager
def open_index(kb: KnowledgeBase) -> Iterator[Index]:
    """One process has it at a time, and what it changes is one transaction."""
    path = kb.scratch / "search.db"
    with kb.lock("search"):
        with disposable(path) as db:
            is_usable = db.execute("PRAGMA user_version").fetchone()[0] == _FORMAT
        if not is_usable:
            path.unlink()
            path.touch(mode=0o600)
        with disposable(path) as db, db:
            if not is_usable:
                db.executescript(_TABLES)
                path.with_suffix(".vectors").unlink(missing_ok=True)
            yield Index(db, path.with_suffix(".vectors"))
