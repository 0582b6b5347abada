import os

import pytest

from relaykb.engines.base import RulesEngine
from relaykb.operations.stories import promote
from relaykb.store import files
from relaykb.stories import intake
from tests.support import day


@pytest.fixture
def opened(monkeypatch):
    """The paths that are read, on a disk whose files count as settled at once."""
    paths = []
    monkeypatch.setattr(files, "CLOCK_TICK_NS", -(10**9))
    monkeypatch.setattr(
        intake, "read_inbox_file", lambda *given: paths.append(given[1]) or files.read_inbox_file(*given)
    )
    return paths


def test_a_note_that_has_not_been_touched_is_not_opened_again(relay, opened):
    relay.drop(1, "Loam has a latency of 12 ms.")
    relay.shift(1)
    relay.drop(2, "Tarn has a latency of 31 ms.")
    assert relay.shift(2).notes == 1
    assert opened == ["inbox/jay/2026-05-01-note.md", "inbox/jay/2026-05-02-note.md"]


def test_an_edit_that_keeps_the_size_and_the_date_is_read(relay, opened):
    before = relay.drop(1, "Loam has a latency of 12 ms.").stat()
    relay.shift(1)
    os.utime(relay.drop(1, "Loam has a latency of 13 ms."), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert relay.shift(2).notes == 1


def test_a_note_dated_ahead_is_read_when_its_day_comes(relay, opened):
    relay.drop(5, "Loam has a latency of 12 ms.")
    assert (relay.shift(1).notes, relay.shift(5).notes) == (0, 1)


def test_a_file_that_cannot_be_read_is_named_each_time(relay, opened):
    (relay.kb.root / "inbox/jay/a.md").write_bytes(b"\xff")
    assert [len(intake.store_notes(relay.kb, day(1))) for _ in range(2)] == [1, 1]


def test_what_did_not_fit_in_a_change_comes_back_only_by_promotion(relay):
    relay.drop(1, "\n\n".join(f"Loam has a latency of {n}1 ms on Suite-{n}." for n in range(1, 15)))
    assert [relay.shift(on).proposed for on in (1, 2)] == [1, 0]
    promote(relay.kb, RulesEngine(), "general", "Loam", day(2))
    relay.shift(3)
    assert [len(change.increment.facts) for change in relay.changes()] == [12, 2]
