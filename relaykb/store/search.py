"""The full-text index. It is made from the database, so deleting it loses only time."""

import re
import sqlite3
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from sqlalchemy import literal_column
from sqlmodel import Session, col, select

from relaykb.schemas.cards import Card
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.search import Hit
from relaykb.store import claims
from relaykb.store.answers import disposable
from relaykb.store.base import DATABASE_FILE, KnowledgeBase
from relaykb.store.files import CLOCK_TICK_NS
from relaykb.store.tables import ClaimRow, NoteRow, RouteRow
from relaykb.text.metrics import in_language
from relaykb.text.patterns import HAN

Entry = tuple[str, Hit]
"""The words by which a hit is found, and the hit."""

_FORMAT = 1
_TABLES = f"""
BEGIN;
CREATE TABLE mark (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE VIRTUAL TABLE knowledge USING fts5(words, hit UNINDEXED, topic UNINDEXED, tokenize = 'porter ascii');
CREATE VIRTUAL TABLE card USING fts5(words, hit UNINDEXED, tokenize = 'porter ascii');
CREATE VIRTUAL TABLE claim USING fts5(words, content = '', columnsize = 0, tokenize = 'porter ascii');
PRAGMA user_version = {_FORMAT};
COMMIT;
"""
_LETTER = rf"[^\W\d_{HAN}\u3040-\u30ff]"
_TOKEN = re.compile(rf"{_LETTER}+|\d+|\S")
_HYPHEN = re.compile(r"(?<=[a-z0-9])-(?=[a-z0-9])")
_GAP_BEFORE_NUMBER = re.compile(r"(?<=[a-z.,])\s+(?=\d)")
_HITS_AT_ONCE, _NOTES_AT_ONCE = 50, 200


def _tokens(text: str) -> str:
    """Each run of letters, run of digits, Chinese character and sign is a token, so a phrase can spell any word.

    ASCII signs go by their code, or FTS5 would drop them or obey them. A gap is kept so that A100 is not "a 100".
    """
    folded = _HYPHEN.sub(" ", unicodedata.normalize("NFKC", text).casefold())
    found = _TOKEN.findall(_GAP_BEFORE_NUMBER.sub("␣", folded))
    return " ".join(f"§{ord(token)}" if token.isascii() and not token.isalnum() else token for token in found)


class Index:
    def __init__(self, db: sqlite3.Connection, session: Session) -> None:
        self._db, self._session, self._base = db, session, session.connection().exec_driver_sql

    def ranked(self, table: str, words: list[str], limit: int) -> list[Hit]:
        query = f"SELECT hit FROM {table} WHERE {table} MATCH ? ORDER BY rank, rowid LIMIT ?"
        return [Hit.model_validate_json(hit) for (hit,) in self._db.execute(query, (_all_of(words), limit))]

    def claims(self, words: list[str]) -> Iterator[Claim]:
        """Of current notes, the last read first. To rank them it would have to visit every match."""
        rows = self._db.execute("SELECT rowid FROM claim WHERE claim MATCH ? ORDER BY rowid DESC", (_all_of(words),))
        while batch := [rowid for (rowid,) in islice(rows, _HITS_AT_ONCE)]:
            found = claims.where(self._session, claims.IS_CURRENT, literal_column("claim.rowid").in_(batch))
            yield from sorted(found, key=lambda claim: claim.date, reverse=True)

    def update(self, stamp: str | None, lines: Callable[[Session, str], Iterable[Entry]]) -> None:
        if stamp is None or stamp != self._mark("database"):
            with self._db:
                self._update_knowledge(lines)
                self._update_cards()
                self._update_claims()
                self._set_mark("database", stamp or "")

    def _update_knowledge(self, lines: Callable[[Session, str], Iterable[Entry]]) -> None:
        latest = "SELECT seal FROM version WHERE topic = topic.name ORDER BY number DESC LIMIT 1"
        seals = {topic: seal or "" for topic, seal in self._base(f"SELECT name, ({latest}) FROM topic")}
        for topic in self._changed("topic:", seals):
            self._db.execute("DELETE FROM knowledge WHERE topic = ?", (topic,))
            rows = ((_tokens(words), hit.model_dump_json(), topic) for words, hit in lines(self._session, topic))
            self._db.executemany("INSERT INTO knowledge VALUES (?, ?, ?)", rows)

    def _update_cards(self) -> None:
        bodies = self._base("SELECT number, body FROM card WHERE number IS NOT NULL")
        for number in map(int, self._changed("card:", {str(number): digest(body) for number, body in bodies})):
            self._db.execute("DELETE FROM card WHERE rowid = ?", (number,))
            if body := self._base("SELECT body FROM card WHERE number = ?", (number,)).scalar():
                card = Card.model_validate_json(body)
                words = " ".join(filter(None, [card.paper, card.title, card.chinese_title, card.tldr, card.abstract]))
                text = card.tldr or card.abstract or card.paper
                hit = Hit(kind="card", title=card.title, text=text, topic=card.topic, card=number)
                row = (number, _tokens(words), hit.model_dump_json())
                self._db.execute("INSERT INTO card (rowid, words, hit) VALUES (?, ?, ?)", row)

    def _update_claims(self) -> None:
        """Claims are only ever added. If the last one indexed is not in its place, this is another database."""
        last, _, last_id = (self._mark("claim") or "0").partition(" ")
        if last_id and last_id != self._base("SELECT id FROM claim WHERE rowid = ?", (int(last),)).scalar():
            self._db.execute("INSERT INTO claim (claim) VALUES ('delete-all')")
            last = "0"
        columns = "rowid, metric, subject, conditions, written, origin, quote"
        rows = self._base(f"SELECT {columns} FROM claim WHERE rowid > ? ORDER BY rowid", (int(last),))
        self._db.executemany(
            "INSERT INTO claim (rowid, words) VALUES (?, ?)", ((row[0], _claim_words(*row[1:])) for row in rows)
        )
        newest = self._base("SELECT rowid || ' ' || id FROM claim ORDER BY rowid DESC LIMIT 1").scalar()
        self._set_mark("claim", newest or "0")

    def _changed(self, prefix: str, now: dict[str, str]) -> list[str]:
        """The names that are new, altered or gone since the last update, which it marks as seen."""
        marks = self._db.execute("SELECT name, value FROM mark WHERE name GLOB ?", (f"{prefix}*",))
        before = {name.removeprefix(prefix): value for name, value in marks}
        changed = [name for name in before | now if before.get(name, "") != now.get(name, "")]
        for name in changed:
            self._set_mark(prefix + name, now.get(name, ""))
        return changed

    def _mark(self, name: str) -> str | None:
        return next((value for (value,) in self._db.execute("SELECT value FROM mark WHERE name = ?", (name,))), None)

    def _set_mark(self, name: str, value: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO mark VALUES (?, ?)", (name, value))


@contextmanager
def current_index(kb: KnowledgeBase, lines: Callable[[Session, str], Iterable[Entry]]) -> Iterator[Index]:
    """The lock comes before the view of the database, so that no process puts an older view over a newer one."""
    path = kb.scratch / "search.db"
    with kb.lock("search"):
        with disposable(path) as db:
            is_usable = db.execute("PRAGMA user_version").fetchone()[0] == _FORMAT
        if not is_usable:
            path.unlink()
            path.touch(mode=0o600)
        stamp = _stamp(kb)
        with kb.db.read() as session, disposable(path) as db:
            if not is_usable:
                db.executescript(_TABLES)
            index = Index(db, session)
            index.update(stamp, lines)
            yield index


def current_claims(kb: KnowledgeBase, topic: str | None) -> Iterator[Claim]:
    """A few notes at a time, so that neither all the claims nor a transaction is held while the caller works."""
    with kb.db.read() as session:
        notes = iter(session.exec(select(NoteRow.id).where(claims.IS_CURRENT).order_by(col(NoteRow.date))).all())
    routed = [col(RouteRow.topic) == topic] if topic else []
    while batch := list(islice(notes, _NOTES_AT_ONCE)):
        with kb.db.read() as session:
            found = claims.where(session, col(ClaimRow.note_id).in_(batch), *routed)
        yield from found


def _stamp(kb: KnowledgeBase) -> str | None:
    """Changes with every write. None just after one, when a second write could get the same time."""
    states = []
    for name in (DATABASE_FILE, f"{DATABASE_FILE}-wal"):
        with suppress(FileNotFoundError):
            states.append((kb.root / name).stat())
    written = [(state.st_ctime_ns, state.st_size) for state in states if state.st_size]
    return str(written) if all(time.time_ns() - at > CLOCK_TICK_NS for at, _ in written) else None


def _claim_words(
    metric: str | None, subject: str, conditions: str | None, written: str | None, origin: str | None, quote: str
) -> str:
    names = [in_language(metric or "", language) for language in ("en", "zh")]
    cited = None if (origin or "").startswith("note:") else origin
    return _tokens(
        " ".join([quote, *(w for w in [subject, *names, conditions, written, cited] if w and w not in quote)])
    )


def _all_of(words: list[str]) -> str:
    return " ".join(f'"{_tokens(word)}"' for word in words)
