import sqlite3
from contextlib import closing

import pytest

from relaykb.ledger import verify
from relaykb.render import page
from relaykb.text.earlier_quotes import as_first_written, footnote_forms
from tests.support import problems


@pytest.mark.parametrize(
    "tampering",
    [
        "UPDATE claim SET quote = replace(quote, '12', '21')",
        "UPDATE claim SET value = 21",
        "UPDATE claim SET text = replace(text, '12', '21')",
        "UPDATE claim SET figures = replace(figures, '12', '21')",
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


MARKED = "Loam has a latency of 35<br>48 ms and costs ~~$49~~ $29 per month."


def filed(relay):
    relay.drop(1, MARKED)
    relay.shift(1)
    relay.approve()
    return problems(relay.kb.root)


def test_a_quote_with_marks_is_filed_as_it_reads_and_verifies(relay):
    assert filed(relay) == []
    assert r"“Loam has a latency of 35 · 48 ms and costs ~~\$49~~ \$29 per month.”" in relay.file()


def test_verify_fails_if_a_file_shows_a_quote_closed_up(relay, monkeypatch):
    monkeypatch.setattr(page, "shown_in_markdown", lambda quote: page.escape(quote.replace("<br>", "")))
    assert any("footnote 1 does not show" in problem.reason for problem in filed(relay))


def test_verify_fails_if_a_quote_would_be_shown_without_its_striking(relay, monkeypatch):
    monkeypatch.setattr(
        verify, "shown_in_markdown", lambda _: "Loam has a latency of 35 48 ms and costs 49 29 per month"
    )
    assert any("strikes out" in problem.reason for problem in filed(relay))


def test_a_version_with_quotes_as_the_first_releases_wrote_them_still_verifies(relay, monkeypatch):
    monkeypatch.setattr(page, "shown_in_markdown", as_first_written)
    assert filed(relay) == []
    assert "3548 ms" in relay.file()
    assert any(form in relay.file() for form in footnote_forms(MARKED))
