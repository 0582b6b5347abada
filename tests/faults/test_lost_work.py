"""A database or a knowledge file that is gone, cut short or out of date."""

import os
import re
import shutil
import sqlite3
import time
from contextlib import closing

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.operations import backups, history
from relaykb.operations.doctor import examine
from relaykb.operations.review import undo
from relaykb.schemas.errors import RelayError
from relaykb.store import notes
from relaykb.store.base import KnowledgeBase
from relaykb.stories.arrivals import store_notes
from relaykb.text.origins import GENERATED_MARK
from relaykb.views import damage, export
from tests.support import Relay, day, problems


@pytest.fixture
def file(relay, monkeypatch):
    monkeypatch.setattr(export, "SAVING_SECONDS", 0)
    relay.drop(1, "Loam has a latency of 12 ms.\n\nTarn 的价格为 $4。")
    relay.shift(1)
    relay.approve()
    return relay.kb.root / "organized/knowledge/general.md"


def text(file):
    return file.read_text(encoding="utf-8")


def with_remark(file):
    return text(file).replace("### Loam\n", "### Loam\n\nMine.\n")


def edit(relay, file):
    file.write_text(with_remark(file), encoding="utf-8")
    assert history.latest(relay.kb, "general") == 2


def copies(file):
    return [copy.read_bytes() for copy in file.parent.glob("general.edited-*.md")]


def everything(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def faults(root):
    return [f"{found.part}: {found.detail}" for found in examine(root) if found.state == "fault"]


def command(root, *arguments):
    return CliRunner().invoke(app, ["--kb", str(root), *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("left", [None, 0, 50, 20_000], ids=["deleted", "emptied", "no header", "cut short"])
def test_a_base_without_its_database_stops_and_says_how_to_recover(relay, file, left):
    edit(relay, file)
    database = relay.kb.root / "relaykb.db"
    database.unlink() if left is None else database.write_bytes(database.read_bytes()[:left])
    before = everything(relay.kb.root)
    with pytest.raises(RelayError, match=r"relaykb\.db.*`relaykb restore`.*`relaykb adopt \.`"):
        command(relay.kb.root, "run")
    assert ["relaykb restore" in fault for fault in faults(relay.kb.root)] == [True]
    assert everything(relay.kb.root) == before


def test_a_database_that_goes_while_it_is_open_is_not_made_anew(relay, file):
    (relay.kb.root / "relaykb.db").unlink()
    with pytest.raises(RelayError, match="relaykb restore"):
        relay.shift(2)
    assert not (relay.kb.root / "relaykb.db").exists()


def test_settings_alone_start_a_base(relay, tmp_path):
    (root := tmp_path / "a 100% new?").mkdir()
    shutil.copy(relay.kb.root / "relaykb.toml", root)
    assert Relay(KnowledgeBase(root)).shift(1).status == "quiet"


def test_without_a_backup_an_adoption_keeps_the_file_and_goes_on(relay, file):
    edit(relay, file)
    edited = text(file)
    (relay.kb.root / "relaykb.db").unlink()
    assert command(relay.kb.root, "adopt", relay.kb.root).exit_code == 0
    assert (text(file), relay.file(1)) == (edited, edited)
    relay.drop(2, "Osprey has 9B parameters.")
    relay.shift(2)
    relay.approve()
    assert [text(file).count(words) for words in ("Mine.", "### Loam", "### Osprey")] == [1, 1, 1]


def test_a_file_that_an_older_database_does_not_know_is_kept(relay, file, caplog):
    older = (relay.kb.root / "relaykb.db").read_bytes()
    edit(relay, file)
    edited = file.read_bytes()
    (relay.kb.root / "relaykb.db").write_bytes(older)
    relay.shift(2)
    assert (copies(file), text(file), "newer than the database" in caplog.text) == ([edited], relay.file(1), True)


def test_no_cut_of_a_file_is_taken_for_an_edit(relay, file):
    for saved in (text(file), with_remark(file).replace("\n", "\r\n")):
        for end in range(1, saved.index(GENERATED_MARK) - 4, 7):
            assert "cut short" in damage.fault_of(relay.kb, "general", saved[:end]), saved[:end]


@pytest.mark.parametrize("before", ["### Tarn", "2 ms", "格"])
def test_a_file_that_is_cut_short_is_kept_and_written_again(relay, file, caplog, before):
    whole = file.read_bytes()
    cut = whole[: whole.index(before.encode()) + 1]
    for on in (2, 3):
        file.write_bytes(cut)
        assert ["general.md" in fault for fault in faults(relay.kb.root)] == [True]
        relay.shift(on)
        assert (file.read_bytes(), copies(file), history.latest(relay.kb, "general")) == (whole, [cut], 1)
    assert "It is kept as general.edited-" in caplog.text
    assert "general.edited-" in command(relay.kb.root, "doctor").output


def test_the_end_of_a_file_can_still_be_edited(relay, file):
    for saved in (text(file).replace(GENERATED_MARK, ""), text(file) + "Mine.", "# All mine"):
        assert damage.fault_of(relay.kb, "general", saved) is None


def test_the_end_of_adopted_prose_goes_at_the_second_save(relay, monkeypatch):
    monkeypatch.setattr(export, "SAVING_SECONDS", 0)
    file = relay.kb.root / "organized/knowledge/general.md"
    for saved, stands in (("One.\n\nTwo.\n",) * 2, ("One.\n", "One.\n\nTwo.\n"), ("One.\n",) * 2):
        file.write_text(saved, encoding="utf-8")
        assert (relay.file(), text(file)) == (stands, stands)


@pytest.mark.parametrize("lose", [lambda file: file.unlink(), lambda file: file.write_bytes(b"")])
def test_a_deleted_or_emptied_file_is_a_fault_until_a_shift_writes_it_again(relay, file, caplog, lose):
    whole = text(file)
    lose(file)
    assert ["general.md: it is missing" in fault for fault in faults(relay.kb.root)] == [True]
    relay.shift(2)
    assert (text(file), faults(relay.kb.root), "is written again" in caplog.text) == (whole, [], True)


@pytest.mark.parametrize("page", ["queue/work-queue.md", "today/2026-05-02.md", "paper_cards/1-2604-01111.md"])
def test_a_page_that_a_person_has_written_or_edited_is_kept_and_one_of_relaykbs_is_not(relay, page):
    (file := relay.kb.root / "organized" / page).parent.mkdir(exist_ok=True)
    file.write_text("Mine.\n", encoding="utf-8")
    for hour, name in enumerate(["Loam", "Tarn", "Kelp"], 19):
        relay.drop(2, f"**Heron** (arXiv:2604.01111) is a planner. {name} has a price of ${hour}.", name)
        if name == "Kelp":
            file.write_text(edited := f"Also mine.\n{text(file)}", encoding="utf-8")
        relay.shift(2, hour=hour)
        relay.check(2, hour=hour)
    assert sorted(map(text, relay.kb.root.glob("organized/*/*.edited-*"))) == [edited, "Mine.\n"]


def test_a_restore_brings_back_the_backup_and_keeps_all_that_came_since(relay, file):
    root = relay.kb.root
    backups.rotate(relay.kb, day(1))
    edit(relay, file)
    backups.rotate(relay.kb, day(2))
    relay.drop(3, "Osprey has 9B parameters.")
    relay.shift(3)
    relay.approve()
    newer = file.read_bytes()
    (root / "relaykb.db").write_bytes(b"rubbish")
    (root / "inbox/jay/2026-05-01-note.md").unlink()

    assert "daily-2026-05-02" in command(root, "restore").output
    assert (text(file), copies(file), len(relay.notes())) == (relay.file(2), [newer], 2)
    assert [kept.read_bytes() for kept in root.glob("backups/replaced-*.db")] == [b"rubbish"]
    assert (relay.shift(4).notes, relay.approve().version, problems(root)) == (1, 3, [])
    assert [text(file).count(words) for words in ("Mine.", "### Osprey")] == [1, 1]


@pytest.mark.parametrize("place", [None, ".", "mine.zip"])
def test_restore_and_doctor_find_a_backup_wherever_it_was_saved(relay, file, tmp_path, monkeypatch, place):
    root = relay.kb.root
    monkeypatch.chdir(tmp_path)
    backups.rotate(relay.kb, day(1))
    name = command(root, "backup", *filter(None, [place])).output.strip(".\n").split()[-1].rpartition("/")[2]
    (root / "relaykb.db").unlink()
    assert [name in found.detail for found in examine(root) if found.part == "backups"] == [True]
    assert name in command(root, "restore").output


def test_a_restore_names_the_decisions_that_it_undoes_and_can_be_taken_back(relay, file):
    root = relay.kb.root
    backups.rotate(relay.kb, day(1))
    for on, (name, decide) in enumerate([("Osprey", relay.approve), ("Heron", relay.reject)], 2):
        relay.drop(on, f"{name} has 9B parameters.")
        relay.shift(on)
        decide()
    relay.drop(4, "Kelp has a price of $3.")
    relay.shift(4)
    file.write_text(with_remark(file), encoding="utf-8")
    before = text(file), relay.subjects()

    said = command(root, "restore").output
    undone = re.findall(r"ana (\w+) change \d+ to general: (\w+)", said)
    assert (undone, "Osprey" in text(file)) == ([("approved", "Osprey"), ("rejected", "Heron")], False)
    assert "undoes" not in command(root, "restore").output
    command(root, "restore", re.search(r"restore (\S+\.zip)", said)[1])
    assert (text(file), relay.subjects(), problems(root)) == (*before, [])


def test_a_restore_that_is_declined_changes_nothing(relay, file):
    def decline(loss):
        raise LookupError([one.what for one in loss.undone])

    backups.rotate(relay.kb, day(1))
    edit(relay, file)
    before = everything(relay.kb.root)
    with pytest.raises(LookupError, match="edited general"):
        backups.restore(relay.kb.root, None, decline)
    assert everything(relay.kb.root) == before


@pytest.mark.parametrize("days_later", [0, 30])
def test_an_adoption_after_a_lost_database_loses_no_pending_or_unread_news(relay, file, days_later):
    root = relay.kb.root
    relay.drop(1, "# Kelp opens a region\n\nKelp opened a region in Oslo.", "kelp")
    relay.shift(1, hour=20)
    relay.approve()
    relay.drop(2, "Osprey has 9B parameters.")
    os.utime(root / relay.shift(2).brief_path, (later := time.time() + days_later * 86400, later))
    if not days_later:
        relay.drop(3, "Heron has a price of $3.")
    (root / "relaykb.db").unlink()
    command(root, "adopt", root, "--at", "2026-05-04T00:00Z")
    assert (relay.shift(4).notes, sorted(relay.subjects())) == (
        (1, ["Osprey"]) if days_later else (4, ["Heron", "Osprey"])
    )


def test_a_backup_restores_into_an_empty_folder(relay, file, tmp_path):
    backups.backup(relay.kb, tmp_path / "kb.zip")
    backups.restore(tmp_path / "new", tmp_path / "kb.zip")
    restored = Relay(KnowledgeBase(tmp_path / "new"))
    assert (restored.file(), restored.notes(), restored.shift(2).notes) == (relay.file(), relay.notes(), 0)


def test_a_restore_that_cannot_be_done_changes_nothing(relay, file):
    root = relay.kb.root
    with pytest.raises(RelayError, match="no backup"):
        backups.restore(root, None)
    made = backups.rotate(relay.kb, day(1))
    with relay.kb.lock("scheduler"), pytest.raises(RelayError, match="Stop it first"):
        backups.restore(root, None)
    made.write_bytes(made.read_bytes()[:-100])
    before = everything(root)
    with pytest.raises(RelayError, match="cannot be restored"):
        backups.restore(root, None)
    assert (everything(root), ["cannot be restored" in fault for fault in faults(root)]) == (before, [True])


def test_the_last_daily_backups_are_kept_and_a_damaged_database_replaces_none(relay):
    root = relay.kb.root
    backups.backup(relay.kb, mine := root / "backups" / backups.name_at(relay.kb, day(1)))
    (other := root / "backups/daily-0-photos.zip").touch()
    made = [backups.rotate(relay.kb, day(on)) for on in range(2, 9)]
    with closing(sqlite3.connect(root / "relaykb.db")) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'topic'")
    with (root / "relaykb.db").open("r+b") as database:
        database.seek((page - 1) * 4096)
        database.write(b"\xff" * 100)
    with pytest.raises(RelayError, match="relaykb restore"):
        backups.rotate(relay.kb, day(9))
    assert (backups.kept(root), other.exists()) == ([mine, *made[-5:]], True)


@pytest.mark.parametrize("is_mounted", [True, False])
def test_a_linked_folder_is_restored_as_a_link_and_its_notes_go_on_counting(relay, tmp_path, is_mounted):
    (vault := tmp_path / "vault").mkdir()
    (vault / "2026-05-01.md").write_text("Marlin has a latency of 38 ms.\n", encoding="utf-8")
    (relay.kb.root / "inbox/jay/vault").symlink_to(vault)
    relay.shift(1)
    if not is_mounted:
        vault.rename(tmp_path / "away")
    backups.backup(relay.kb, file := tmp_path / "saved.zip")
    backups.restore(root := tmp_path / "new", file)
    store_notes(kb := KnowledgeBase(root), day(2))
    with kb.db.read() as session:
        assert list(notes.current_revisions(session)) == ["inbox/jay/vault/2026-05-01.md"]
    assert (root / "inbox/jay/vault").readlink() == vault


def test_a_restore_lists_an_undoing_once(relay):
    relay.drop(1, "Osprey has 4B parameters.")
    relay.shift(1)
    approved = relay.approve()
    backups.rotate(relay.kb, day(28))
    undo(relay.kb, [approved.decision], "ana", day(29))
    assert re.findall(r"\d ana (\w+)", command(relay.kb.root, "restore").output) == ["undid"]
