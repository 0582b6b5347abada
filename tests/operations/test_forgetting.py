import json
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from relaykb.cli import app
from relaykb.operations import backups, review
from relaykb.operations.forgetting import forget
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Stale
from relaykb.store import stories
from tests.scripted import ScriptedModel, says
from tests.support import day, problems
from tests.web.support import client_of, text_of

PUBLIC = "Loam has a latency of 12 ms on A100."
PRIVATE = "Loam has a latency of 71 ms on A100, Quillfeather found."
PATH = "inbox/jay/2026-05-02-quillfeather.md"


def holding(relay, *words):
    """In any case, and as JSON would escape them."""
    spellings = [one.encode() for word in words for one in (word, json.dumps(word)[1:-1])]
    files = (file for file in relay.kb.root.rglob("*") if file.is_file())
    return sorted(file.name for file in files if any(one in file.read_bytes().lower() for one in spellings))


def run(relay, *arguments, **options):
    return CliRunner().invoke(app, ["--kb", str(relay.kb.root), *arguments], **options)


@pytest.fixture
def model(relay, server):
    """Its answers are kept in the base, as a command's are."""
    yield (scripted := ScriptedModel(server, relay.kb.scratch / "answers.db"))
    scripted.finish()


@pytest.fixture
def mistaken(relay, model):
    """A private note has been edited, read, searched and set against a fact, and waits beside other news."""
    relay.drop(1, PUBLIC, url="https://loam.example/news")
    relay.shift(1, model.engine())
    relay.approve(at=day(1, 20))
    relay.drop(2, "A first draft for Quillfeather, 机密薪酬.", "quillfeather")
    relay.shift(2, model.engine(), hour=9)
    relay.drop(2, f"{PRIVATE}\n\nSee Quillfeather Rises Again (arXiv:2605.01234).", "quillfeather")
    relay.drop(2, "Tarn has 9B parameters.", "tarn", url="https://tarn.example/news")
    model.reads(says(PRIVATE, "Loam"), says("Tarn has 9B parameters.", "Tarn"))
    model.relates(("71 ms", "contradicts", "12 ms", "Quillfeather measured otherwise."))
    relay.shift(2, model.engine())
    assert relay.check(2, "contradiction")
    assert "Quillfeather" in run(relay, "search", "latency").output
    return relay


@pytest.mark.parametrize("is_rejected", [False, True], ids=["waiting", "rejected"])
def test_no_byte_of_a_forgotten_note_is_left_and_the_rest_goes_on(mistaken, model, is_rejected):
    relay, words = mistaken, ("quillfeather", "机密薪酬", "71 ms")
    if is_rejected:
        rejected = relay.reject(changes=[one.id for one in relay.changes() if one.action.subject != "Tarn"])
    assert {"relaykb.db", "answers.db", "search.db", "2026-05-02.md"} <= set(holding(relay, *words))
    # While another connection is open, SQLite keeps the log.
    with closing(sqlite3.connect(relay.kb.root / "relaykb.db")) as other:
        other.execute("SELECT count(*) FROM claim").fetchall()
        forgotten = forget(relay.kb, PATH, day(3))
        assert holding(relay, *words) == []
    assert (forgotten.also_in, relay.subjects(), problems(relay.kb.root)) == ([], ["Tarn"], [])
    assert "12 ms" in (relay.kb.root / "organized/briefs/2026-05-01-general.md").read_text(encoding="utf-8")

    if is_rejected:
        review.undo(relay.kb, [rejected.decision], "ana", day(3))
    client = client_of(relay.kb)
    for page in ("/", "/review", "/review/decided", "/flags", "/stories", "/cards", "/briefs", "/search?q=latency"):
        assert "Quillfeather" not in client.get(page).raise_for_status().text
    relay.shift(3, model.engine())
    assert relay.subjects() == ["Tarn"] and not relay.check(3, "contradiction")
    relay.approve()
    assert "9B" in relay.file() and problems(relay.kb.root) == [] == holding(relay, *words)


def test_what_another_note_brought_to_a_withdrawn_change_is_proposed_again(relay):
    relay.drop(
        2, "Loam has 70B parameters. Quillfeather paid $9 for Loam.", "quillfeather", url="https://loam.example/a"
    )
    relay.drop(2, PUBLIC, url="https://loam.example/a")
    relay.shift(2)
    assert len(relay.changes()) == forget(relay.kb, PATH, day(3)).changes == 1
    relay.shift(3)
    assert [claim.evidence.quote for one in relay.changes() for claim in one.action.claims] == [PUBLIC]
    assert holding(relay, "quillfeather") == []


def test_a_note_that_a_version_quotes_is_refused_by_name_even_after_an_undoing(relay):
    file = relay.drop(2, PRIVATE, "quillfeather")
    relay.shift(2)
    review.undo(relay.kb, [relay.approve().decision], "ana", day(29))
    with pytest.raises(UsageError, match=f"Version 1 of general quotes {PATH}"):
        forget(relay.kb, PATH, day(30))
    assert file.exists() and relay.changes()


def test_the_command_asks_first_and_names_what_it_cannot_reach(relay):
    file = relay.drop(2, PRIVATE, "quillfeather")
    relay.drop(2, PRIVATE, "copy")
    relay.shift(2)
    backup = backups.rotate(relay.kb, day(3))
    assert run(relay, "forget", str(file), input="n\n").exit_code == 1 and file.exists()
    said = run(relay, "forget", str(file), input="y\n").output
    assert backup.name in said and "inbox/jay/2026-05-02-copy.md" in said and not file.exists()


def test_the_desk_forgets_a_note(relay):
    relay.drop(2, PRIVATE, "quillfeather")
    relay.shift(2)
    (client := client_of(relay.kb)).cookies["relaykb_language"] = "zh"
    assert f'name="path" value="{PATH}"' in client.get(f"/notes/{PATH}").text
    assert "别处的副本无法清除" in text_of(client.post("/forget", data={"path": PATH}))
    assert client.get(f"/notes/{PATH}").status_code == 404 and holding(relay, "quillfeather") == []


@pytest.mark.parametrize(
    "path", ["relaykb.toml", "inbox/../relaykb.toml", "inbox/jay", "inbox/no.md", "inbox/vault/a.md"]
)
def test_only_a_note_of_the_base_is_deleted(relay, tmp_path, path):
    (own := tmp_path / "a.md").write_text(PRIVATE)
    (relay.kb.root / "inbox/vault").symlink_to(tmp_path)
    with pytest.raises(UsageError, match=path):
        forget(relay.kb, path, day(3))
    assert own.exists() and (relay.kb.root / "relaykb.toml").exists()


def test_it_is_refused_while_a_shift_runs(relay):
    file = relay.drop(2, PRIVATE, "quillfeather")
    with relay.kb.lock("shift-general"), pytest.raises(Stale):
        forget(relay.kb, PATH, day(3))
    assert file.exists()


def test_a_brief_that_only_lists_the_note_keeps_the_rest(make_relay):
    relay = make_relay(bare=False)
    relay.drop(2, "Quillfeather has a throughput of 900 tok/s on H100.", "quillfeather")
    relay.drop(2, "Tarn's reranker has a recall of 91% for retrieval.", "tarn", agent="tom")
    own, other = relay.shift(2, topic="llm-infra"), relay.shift(2, topic="rag")
    assert "quillfeather" in relay.brief(other)
    forget(relay.kb, PATH, day(3))
    assert "was removed" in relay.brief(own) and "91%" in relay.brief(other) and holding(relay, "quillfeather") == []
    with relay.kb.db.read() as session:
        assert len(stories.founders(session, day(1), day(3))) == 1


def test_a_renamed_note_is_forgotten_under_both_its_names(relay):
    file = relay.drop(2, PRIVATE, "quillfeather")
    relay.shift(2)
    file.rename(file.with_name("2026-05-02-other.md"))
    forget(relay.kb, "inbox/jay/2026-05-02-other.md", day(3))
    assert holding(relay, "quillfeather") == []


@pytest.mark.parametrize("shared", [PUBLIC, "# Sources checked", "# Parameters"])
def test_words_that_are_not_the_notes_alone_take_no_other_page_or_flag_with_them(relay, shared):
    relay.drop(1, f"{PUBLIC} Tarn has 9B parameters.", url="https://loam.example/news")
    relay.drop(1, "Tarn has 4B parameters.", "tarn", url="https://tarn.example/news")
    brief = relay.brief(earlier := relay.shift(1))
    relay.approve(at=day(1, 20))
    [flag] = relay.check(1, "contradiction")
    relay.dismiss(flag)
    relay.drop(2, f"{shared}\n\nQuillfeather has 2 yachts.", "quillfeather")
    relay.shift(2)
    forget(relay.kb, PATH, day(3))
    assert relay.brief(earlier) == brief and flag.id in run(relay, "flags", "--closed").output
    assert holding(relay, "quillfeather") == []
