import pytest
from typer.testing import CliRunner

from relaykb import api
from relaykb.cli import app
from relaykb.ledger.verify import verify
from relaykb.schemas.errors import UsageError
from relaykb.store.base import KnowledgeBase
from relaykb.stories.arrivals import not_read
from relaykb.views.export import export_all
from tests.scripted import says
from tests.support import Relay, day

PROSE = """# Storage engines
v3.42, kept by hand

## 1. Engines
Loam has a latency of 12 ms on A100.[^1]  
Loam has a price of $10.

## 4、Kernels
Nothing   much.

## 共识
- **C12** Disks are slow.

## Disputes
- D156: Is memory faster?

[^1]: Our own test.
"""  # noqa: W291
SAVED = PROSE.replace("\n", "\r\n").encode("utf-8-sig")


@pytest.fixture
def folder(tmp_path):
    files = {
        "organized/knowledge/storage.md": SAVED,
        "organized/paper_cards/1509-2604-01111.md": b"# Tarn\n\nMy notes on it.\n",
        "organized/paper_cards/1509-2604-02222.md": b"# Osprey\n",
        "organized/queue/work-queue.md": b"Our queue.\n",
        "organized/briefs/2026-05-02-storage.md": b"Our brief.\n",
        "inbox/scout/2026-04-01-old.md": b"Basalt has 7B parameters.\n",
    }
    for name, content in files.items():
        (path := tmp_path / "old" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return tmp_path / "old"


def adopt(folder, *options):
    arguments = [*options, "adopt", str(folder), "--at", "2026-05-01T00:00Z"]
    return CliRunner().invoke(app, arguments, catch_exceptions=False).output


def test_the_prose_is_the_first_version_byte_for_byte_and_new_facts_are_merged_into_it(folder, model):
    adopt(folder)
    relay = Relay(KnowledgeBase(folder))
    assert relay.file(1, "storage").encode() == (folder / "organized/knowledge/storage.md").read_bytes() == SAVED
    relay.drop(2, "Loam 在 A100 上的延迟为 12 毫秒。", "storage-a", url="https://a.example/")
    relay.drop(2, "Loam has a price of $8. Loam has a latency of 30 ms on A100.", "storage-b")
    model.reads(
        says("Loam's latency on A100 is 12 ms.", "Loam", cite="12 毫秒"),
        *(says(text) for text in ("Loam has a price of $8.", "Loam has a latency of 30 ms on A100.")),
    )
    model.relates(("is 12 ms", "repeats", "of 12 ms"), ("$8", "revises", "$10"), ("30 ms", "contradicts", "of 12 ms"))
    model.script(Triage={"Loam": {"topic": "storage"}})
    run = relay.shift(2, model.engine(), topic="storage")
    assert (run.notes, run.brief_path == "organized/briefs/2026-05-02-storage.md") == (2, False)
    [change] = relay.changes()
    assert [(fact.claim.figures[0].value, fact.relation) for fact in change.increment.facts] == [
        (8, "revises"),
        (30, "contradicts"),
    ]
    relay.approve()
    text = relay.file(topic="storage")
    kept = iter(text.split("\n"))
    assert all(line in kept for line in PROSE.split("\n"))
    assert text.index("### Loam") < text.index("## 4、Kernels") < text.index("D156") < text.index("**D157.")
    assert (text.count("[^1]:"), text.count("## Disputes")) == (1, 1)
    with relay.kb.db.read() as session:
        assert list(verify(session)) == []


def test_cards_keep_their_numbers_and_words_and_a_collision_is_named(folder):
    assert "card 1509 is arXiv:2604.01111, so arXiv:2604.02222 is now card 1510" in adopt(folder)
    relay = Relay(KnowledgeBase(folder))
    relay.drop(2, "**Tarn** (arXiv:2604.01111) and **Loam** (arXiv:2605.01234) are planners.")
    relay.check(2)
    card = (folder / "organized/paper_cards/1509-2604-01111.md").read_text(encoding="utf-8")
    assert (card.startswith("# Tarn\n\nMy notes on it.\n"), "2026-05-02-note.md" in card) == (True, True)
    assert (folder / "organized/paper_cards/1511-2605-01234.md").exists()
    assert (folder / "organized/adopted/queue/work-queue.md").read_bytes() == b"Our queue.\n"


def test_a_folder_is_copied_into_a_named_base_once_and_left_as_it_was(folder, relay):
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    assert "storage, with" in adopt(folder, "--kb", str(relay.kb.root))
    assert "topics: none" in adopt(folder, "--kb", str(relay.kb.root))
    assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before
    assert (relay.kb.root / "organized/knowledge/storage.md").read_bytes() == SAVED
    assert ("scout" in KnowledgeBase(relay.kb.root).settings.agents, relay.shift(2).notes) == (True, 0)


def test_a_file_in_another_encoding_stops_the_adoption_before_it_begins(folder):
    (folder / "organized/knowledge/agents.md").write_bytes("智能体".encode("gbk"))
    with pytest.raises(UsageError, match=r"agents\.md is not UTF-8"):
        adopt(folder)
    assert not (folder / "relaykb.toml").exists()


def test_yesterdays_note_revises_what_was_adopted_today(folder):
    adopt(folder)
    relay = Relay(KnowledgeBase(folder))
    (folder / "inbox/jay/2026-04-30-storage.md").write_text("Loam now has a price of $8.", encoding="utf-8")
    relay.shift(2, topic="storage")
    assert [change.op for change in relay.changes()] == ["revises"]


def test_adopted_words_that_are_deleted_are_no_longer_known_and_reworded_ones_are(folder):
    adopt(folder)
    file, kb = folder / "organized/knowledge/storage.md", api.KnowledgeBase(folder)
    edited = PROSE.replace("Loam has a price of $10.", "").replace("has a latency of", "answers in")
    for text, known in [(edited, [12]), (PROSE, [10, 12])]:
        file.write_text(text, encoding="utf-8")
        assert sorted(claim.value for claim in kb.claims(approved=True) if claim.value) == known


def test_an_editor_that_holds_the_adopted_file_removes_nothing_that_came_since(folder):
    adopt(folder)
    relay = Relay(KnowledgeBase(folder))
    relay.drop(2, "Tarn has a latency of 7 ms.", "storage")
    relay.shift(2, topic="storage")
    relay.approve()
    (folder / "organized/knowledge/storage.md").write_bytes(SAVED.replace(b"much", b"new"))
    assert ("7 ms" in relay.file(topic="storage"), "Nothing   new" in relay.file(topic="storage")) == (True, True)


def test_a_card_keeps_its_file_name(folder):
    (folder / "organized/paper_cards/0012-2604.03333-loam.md").write_bytes(b"# Loam\n")
    adopt(folder)
    export_all(KnowledgeBase(folder))
    assert [path.name for path in folder.glob("organized/paper_cards/*03333*")] == ["0012-2604.03333-loam.md"]


@pytest.mark.parametrize(("within", "home"), [("Tools", "My vault"), ("inbox", "My vault/relaykb"), ("Tools", "kb")])
def test_a_vault_is_read_where_it_is_and_so_is_what_is_written_in_it_later(tmp_path, within, home):
    vault = tmp_path / "My vault"
    for name, words in {".obsidian/app.json": "{}", f"{within}/2026-04-02 Loam.md": "Loam has a price of $10."}.items():
        (path := vault / name).parent.mkdir(parents=True)
        path.write_text(words, encoding="utf-8")
    root = tmp_path / home
    options = ["--kb", str(root)] if home == "kb" else []
    assert "wait to be read: 1." in adopt(vault, *options)
    adopt(vault, *options)
    relay = Relay(KnowledgeBase(root))
    (vault / "2026-05-02.md").write_text("Tarn has a latency of 7 ms.", encoding="utf-8")
    assert (relay.shift(2).notes, sorted(relay.subjects())) == (2, ["Loam", "Tarn"])
    relay.approve()
    assert (relay.shift(3).notes, not_read(relay.kb, day(3))) == (0, [])
