import os

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.engines.profiles import NO_MODEL
from relaykb.engines.rules import RulesEngine
from relaykb.operations.stories import promote
from relaykb.sources.saved import read_inbox_file
from relaykb.store import inboxes
from relaykb.stories import arrivals
from tests.support import day


@pytest.fixture
def opened(monkeypatch):
    """The paths that are read, on a disk whose files count as settled at once."""
    paths = []
    monkeypatch.setattr(inboxes, "CLOCK_TICK_NS", -(10**9))
    monkeypatch.setattr(arrivals, "read_inbox_file", lambda *given: paths.append(given[1]) or read_inbox_file(*given))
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
    (relay.kb.root / "inbox/jay/empty.md").touch()
    assert [len(arrivals.store_notes(relay.kb, day(1))) for _ in range(2)] == [2, 2]


def test_a_linked_folder_is_read_and_its_notes_outlast_its_absence(relay, tmp_path):
    (vault := tmp_path / "vault/daily").mkdir(parents=True)
    (vault / "2026-05-01.md").write_text("Loam has a latency of 12 ms.")
    (vault / "kb").symlink_to(relay.kb.root)
    (vault / "loop").symlink_to(vault.parent)
    (relay.kb.root / "inbox/jay/vault").symlink_to(vault.parent)
    run = relay.shift(1)
    assert (run.notes, "vault/daily/loop: a link to a folder that it is in" in relay.brief(run)) == (1, True)
    vault.parent.rename(tmp_path / "away")
    assert "inbox/jay/vault: a link that leads nowhere" in relay.brief(relay.shift(2))
    (tmp_path / "away").rename(vault.parent)
    assert (relay.shift(3).notes, [change.conflict for change in relay.changes()]) == (0, [None])


def test_what_is_not_read_is_named_by_each_command_and_in_the_brief(relay):
    inbox = relay.kb.root / "inbox/jay"
    relay.drop(5, "Loam has a latency of 12 ms.")
    (inbox / "page_files").mkdir()
    for name in ["a.rtf", "~$a.docx", "Thumbs.db", "page.html", "page_files/a.js", *(f"{n}.png" for n in range(8))]:
        (inbox / name).write_text("<p>Text</p>")
    os.utime(inbox / "page.html", (day(1, 0).timestamp(),) * 2)
    said = [
        CliRunner().invoke(app, ["--kb", str(relay.kb.root), *command, "--at", "2026-05-01T12:00"]).output
        for command in (["status"], ["run"], ["shift", "general"])
    ]
    for text in [*said, relay.brief(relay.shift(1))]:
        assert "note.md: dated 2026-05-05 00:00, so it waits" in text
        assert ("a.rtf: it is in a format" in text, text.count(".png"), "3 more like that" in text) == (True, 5, True)
        assert not any(name in text for name in ("a.docx", "Thumbs", "a.js"))


def test_what_did_not_fit_in_a_change_comes_back_only_by_promotion(relay):
    relay.drop(1, "\n\n".join(f"Loam has a latency of {n}1 ms on Suite-{n}." for n in range(1, 15)))
    assert [relay.shift(on).proposed for on in (1, 2)] == [1, 0]
    promote(relay.kb, RulesEngine(), "general", "Loam", day(2))
    relay.shift(3)
    assert [len(change.increment.facts) for change in relay.changes()] == [NO_MODEL.points, 14 - NO_MODEL.points]


def test_many_notes_that_wait_do_not_fill_the_brief(relay):
    for on, agent in zip(range(5, 13), ["jay", "tom"] * 4, strict=True):
        relay.drop(on, "Loam has a latency of 12 ms.", agent=agent)
    brief = relay.brief(relay.shift(1))
    assert (brief.count("so it waits"), "inbox/: 3 more like that" in brief, "Fix what" in brief) == (5, True, False)


def test_a_small_model_is_not_asked_whether_two_linked_entries_are_a_digest(relay, model):
    entries = (
        f"## [{name} is out](https://{name}.example/)\n\n{name} has been released today." for name in ("Loam", "Tarn")
    )
    relay.drop(1, "# News\n\n" + "\n\n".join(entries))
    relay.shift(1, model.engine("small"))
    assert ("Outline" in model.titles, len(relay.stories())) == (False, 2)
