"""A note that is renamed or moved stays the same note."""

import re
from urllib.parse import unquote

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.operations import backups, history, review
from relaykb.store import decisions, desk
from relaykb.stories.arrivals import store_notes
from tests.support import Counting, day, problems

TEXT = "Loam has a latency of {} ms.\n\nTarn has 4 GB of memory."


@pytest.fixture
def note(relay):
    path = relay.drop(1, TEXT.format(12))
    relay.shift(1)
    relay.approve(at=day(1, 20))
    yield path
    assert problems(relay.kb.root) == []


def moved(relay, note, to='tom/old/2026-05-01 "壤土" (2).md'):
    (target := relay.kb.root / "inbox" / to).parent.mkdir(exist_ok=True)
    return note.rename(target)


def linked(relay):
    pages = (page.read_text(encoding="utf-8") for page in relay.kb.root.glob("organized/*/*.md"))
    return {
        relay.kb.root / unquote(path) for page in pages for path in re.findall(r"\]\(\.\./\.\./(inbox/[^#)]+)", page)
    }


def test_links_follow_a_moved_note_which_is_not_read_again_and_its_correction_revises(relay, note):
    new = moved(relay, note)
    assert (relay.shift(2, engine := Counting()).notes, engine.asked, linked(relay)) == (0, [], {new})
    assert not list(relay.kb.root.glob("organized/*/*.edited-*"))
    new.write_text(TEXT.format(21), encoding="utf-8")
    relay.shift(3)
    assert [change.op for change in relay.changes()] == ["revises"]


def test_a_note_that_is_moved_and_corrected_at_once_revises(relay, note):
    (new := moved(relay, note, "jay/2026-05-01-loam.md")).write_text(TEXT.format(21), encoding="utf-8")
    relay.shift(2)
    assert ([change.op for change in relay.changes()], linked(relay)) == (["revises"], {new})


def test_the_next_days_note_is_not_the_one_that_was_cleared_away(relay, note):
    note.unlink()
    relay.drop(2, TEXT.format(21))
    relay.shift(2)
    assert note.name in relay.file()


def test_a_note_from_the_same_template_on_another_subject_is_not_the_one_that_was_cleared_away(relay, note):
    old = moved(relay, note, "jay/2026-05-01-loam.md")
    relay.shift(2)
    old.unlink()
    relay.drop(1, TEXT.format(12).replace("Loam", "Kelp"), "kelp")
    relay.shift(3)
    assert old.name in relay.file()


@pytest.mark.parametrize("is_copied_first", [True, False])
def test_a_move_in_two_steps_is_one(relay, note, is_copied_first):
    new, text = note.with_name("2026-05-01-loam.md"), note.read_bytes()
    for on, step in enumerate([lambda: new.write_bytes(text), note.unlink][:: 1 if is_copied_first else -1], 2):
        step()
        relay.shift(on)
    assert (linked(relay), relay.changes()) == ({new}, [])


def test_verify_mends_the_links_to_a_moved_note_and_names_a_deleted_one(relay, note):
    new = moved(relay, note, "jay/2026-05-01-loam.md")
    verify = ["--kb", str(relay.kb.root), "verify"]
    assert (CliRunner().invoke(app, verify).exit_code, linked(relay)) == (0, {new})
    new.unlink()
    assert new.name in CliRunner().invoke(app, verify).output


def test_an_earlier_version_keeps_its_quotes_and_an_editor_that_holds_it_can_strike_a_fact(relay, note):
    held, new = relay.file(), moved(relay, note)
    relay.shift(2)
    assert (relay.file(1), any(line.claims for line in history.blame(relay.kb, "general", 1))) == (held, True)
    with relay.kb.db.read() as session:
        assert relay.kb.root / desk.note(session, f"inbox/jay/{note.name}").path == new
    file = relay.kb.root / "organized/knowledge/general.md"
    file.write_text(re.sub(r"(?m)^-.*4 GB.*\n", "", held), encoding="utf-8")
    assert ("4 GB" in relay.file(), "12 ms" in relay.file(), linked(relay)) == (False, True, {new})


def test_a_pending_change_outlasts_a_move_that_is_noticed_during_its_shift(relay):
    class Moving(Counting):
        def ask(self, task, questions):
            if task == "Relating" and note.exists():
                moved(relay, note, "jay/2026-05-01-loam.md")
                store_notes(relay.kb, day(1))
            return super().ask(task, questions)

    note = relay.drop(1, TEXT.format(12))
    relay.shift(1, Moving())
    relay.approve()
    assert (linked(relay), problems(relay.kb.root)) == ({note.with_name("2026-05-01-loam.md")}, [])


def test_a_restore_brings_no_second_copy_of_a_moved_note(relay, note):
    backups.rotate(relay.kb, day(1))
    new = moved(relay, note)
    relay.shift(2)
    backups.restore(relay.kb.root, None)
    assert (note.exists(), relay.shift(3).notes, linked(relay)) == (False, 0, {new})


def test_an_approval_from_before_a_move_is_undone_and_its_change_quotes_the_new_path(relay, note):
    new = moved(relay, note)
    relay.shift(2)
    with relay.kb.db.read() as session:
        [approval] = decisions.latest(session, 9)
    review.undo(relay.kb, [approval.id], "ana", day(3))
    assert "12 ms" not in relay.file()
    assert {relay.kb.root / change.action.claims[0].evidence.path for change in relay.changes()} == {new}
