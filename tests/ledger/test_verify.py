import sqlite3
from contextlib import closing

import pytest

from tests.support import problems


@pytest.mark.parametrize(
    "tampering",
    [
        "UPDATE claim SET quote = replace(quote, '12', '21')",
        "UPDATE claim SET value = 21",
        "UPDATE note_revision SET text = text || ' '",
        "UPDATE version SET markdown = replace(markdown, '12 ms', '21 ms')",
        "UPDATE decision SET who = 'someone else'",
        "UPDATE change SET increment = replace(increment, '12', '21')",
        "UPDATE topic SET document = replace(document, '12 ms', '21 ms')",
        "DELETE FROM version",
    ],
)
def test_verify_fails_once_anything_stored_is_altered(relay, tampering):
    relay.drop(1, "Loam has a latency of 12 ms.")
    relay.shift(1)
    relay.approve()
    assert problems(relay.kb.root) == []
    with closing(sqlite3.connect(relay.kb.root / "relaykb.db")) as db, db:
        for (trigger,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            db.execute(f"DROP TRIGGER {trigger}")
        db.execute(tampering)
    assert problems(relay.kb.root)
