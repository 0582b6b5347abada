import re
import sqlite3
from contextlib import closing

import pytest

from relaykb.agents.coordinator import ageing
from relaykb.engines.rules import RulesEngine
from relaykb.operations import history, review
from relaykb.operations.adopt import adopt
from relaykb.render import knowledge
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Edit
from relaykb.store import deltas
from relaykb.views.hand_edits import knowledge_path
from tests.recall.support import search
from tests.support import day, problems

OLD = {"Loam": 12, "Tarn": 31}


@pytest.fixture
def grown(relay, monkeypatch):
    """Two facts of 1 May and two of 10 May, in a file that should hold two."""
    monkeypatch.setattr(ageing, "READABLE", 2)
    monkeypatch.setattr(ageing, "PER_MOTION", 2)
    for on, latencies in ((1, OLD), (10, {"Basalt": 47, "Marlin": 58})):
        for name, latency in latencies.items():
            relay.drop(on, f"{name} has a latency of {latency} ms on one H100.", name)
        relay.shift(on)
        relay.approve(at=day(on))
    return relay


def archived(relay, on=20):
    relay.check(on)
    return [c.subject for change in relay.changes() if change.op == "archive" for c in change.motion.claims]


def test_old_facts_leave_an_overgrown_file_once_a_person_has_seen_which(grown):
    assert sorted(archived(grown)) == ["Loam", "Tarn"]
    assert "12 ms" in grown.file()
    [change] = grown.look().changes
    assert "Loam: " in change.text
    assert any(line.mark == "-" and "31 ms" in line.text for line in review.preview(grown.kb, grown.look())[change.id])
    grown.approve()
    assert [figure in grown.file() for figure in ("12 ms", "31 ms", "47 ms", "2 facts archived")] == [0, 0, 1, 1]
    assert "12 ms" in grown.file(2)
    assert [hit.kind for hit in search(grown.kb, "Loam latency")] == ["claim"]
    assert problems(grown.kb.root) == []


def test_nothing_recent_is_archived(grown):
    assert archived(grown, on=14) == []


def test_a_file_of_readable_size_keeps_even_old_facts(grown, monkeypatch):
    monkeypatch.setattr(ageing, "READABLE", 3)
    assert archived(grown) == []


def test_an_archiving_waits_once_and_is_not_asked_again_after_a_rejection(grown):
    assert archived(grown) == archived(grown, on=21) != []
    grown.reject()
    assert archived(grown, on=22) == []
    assert sorted(archived(grown, on=25)) == ["Basalt", "Marlin"]


def test_archivings_that_nobody_decides_do_not_pile_up(grown, monkeypatch):
    monkeypatch.setattr(ageing, "READABLE", 0)
    monkeypatch.setattr(ageing, "MOST_WAITING", 1)
    assert sorted(archived(grown, on=25)) == sorted(archived(grown, on=26)) == ["Loam", "Tarn"]
    grown.approve()
    assert sorted(archived(grown, on=27)) == ["Basalt", "Marlin"]


def test_an_archiving_can_be_undone(grown):
    archived(grown)
    review.undo(grown.kb, [grown.approve().decision], "ana", day(29))
    assert "12 ms" in grown.file()
    assert problems(grown.kb.root) == []


def test_a_disputed_fact_stays(grown):
    grown.drop(11, "Loam has a latency of 90 ms on one H100.", "other", "tom", url="https://b.example/x")
    grown.shift(11)
    grown.approve(at=day(11))
    assert "D1" in grown.file()
    assert "Loam" not in archived(grown, on=28) != []


def cite(relay, loaded, figure):
    mark = re.search(rf"{figure}[^[\n]*(\[\^\d+\])", loaded)[1]
    edited = loaded.replace("### Loam\n", f"### Loam\n\nWe rely on this.{mark}\n")
    knowledge_path(relay.kb, "general").write_text(edited, encoding="utf-8")
    return relay.file()


def test_a_fact_that_a_person_cites_while_its_archiving_waits_stays(grown):
    archived(grown)
    cite(grown, grown.file(), "12 ms")
    grown.approve()
    assert "· Loam has a latency of 12 ms" in grown.file()
    assert "31 ms" not in grown.file()
    assert problems(grown.kb.root) == []


def test_words_that_cite_a_fact_archived_since_the_editor_loaded_it_keep_their_footnote(grown):
    loaded = grown.file()
    archived(grown)
    grown.approve()
    merged = cite(grown, loaded, "12 ms")
    mark = re.search(r"We rely on this\.(\[\^\d+\])", merged)[1]
    assert merged.count(f"{mark}: ") == merged.count(f"{mark}: “Loam has a latency of 12 ms") == 1


@pytest.mark.parametrize(("latency", "label"), [(12, "C1."), (90, "D1.")])
def test_news_meets_a_fact_whose_archiving_waits_and_keeps_it(grown, latency, label):
    archived(grown)
    grown.drop(21, f"Loam has a latency of {latency} ms on an H100.", url="https://b.example/x")
    grown.shift(21)
    grown.approve()
    assert [
        said in grown.file() for said in (label, "· Loam has a latency of 12 ms on one", "31 ms", "1 fact archived")
    ] == [1, 1, 0, 1]
    assert problems(grown.kb.root) == []


def test_an_archiving_with_nothing_left_to_archive_is_withdrawn(grown):
    archived(grown)
    history.revert(grown.kb, "general", 0, "ana", day(21))
    assert grown.changes() == []


def test_an_archiving_cannot_be_edited(grown):
    archived(grown)
    [change] = grown.look().changes
    with pytest.raises(UsageError, match="cannot be edited"):
        review.edit_change(grown.kb, Edit(change=change.id, revision=change.revision, section="Other"), "ana", day(21))


@pytest.fixture
def eager(relay, monkeypatch):
    monkeypatch.setattr(ageing, "READABLE", 0)
    monkeypatch.setattr(ageing, "PER_MOTION", 1)
    return relay


def test_a_sentence_of_the_reviewers_keeps_its_facts(eager):
    eager.drop(1, "Loam has a latency of 12 ms on one H100.")
    eager.shift(1)
    [change] = eager.look().changes
    review.edit_change(eager.kb, Edit(change=change.id, revision=change.revision, summary="Ours."), "ana", day(1))
    eager.approve(at=day(1))
    assert archived(eager) == []


def test_a_footnote_in_a_persons_words_keeps_every_figure_of_its_quote(eager):
    eager.drop(1, "Loam has a latency of 12 ms and a throughput of 900 tok/s on one H100.")
    eager.shift(1)
    eager.approve(at=day(1))
    cite(eager, eager.file(), "900 tok/s")
    assert archived(eager) == []


def test_what_revises_adopted_prose_stays(eager, tmp_path):
    (old := tmp_path / "old/organized/knowledge/general.md").parent.mkdir(parents=True)
    old.write_text("# General\n\n## 1. Models\n\nLoam has 110 stars.\n", encoding="utf-8")
    adopt(eager.kb, tmp_path / "old", RulesEngine(), "ana", day(1))
    eager.drop(2, "Loam now has 990 stars.")
    eager.shift(2)
    eager.approve(at=day(2))
    assert "990 stars" in eager.file() and "until 2026-05-02" in eager.file()
    assert archived(eager) == []


def test_an_old_fact_goes_with_its_replaced_values_and_each_is_listed(eager):
    for on, stars in ((1, 110), (2, 220)):
        eager.drop(on, f"Loam now has {stars} stars.")
        eager.shift(on)
        eager.approve(at=day(on))
    assert archived(eager) == ["Loam", "Loam"]
    assert all(f"{stars} stars" in eager.changes()[0].text for stars in (110, 220))


def test_a_consensus_goes_with_its_fact_and_its_label_is_not_used_again(grown, monkeypatch):
    grown.drop(11, "Loam now has a latency of 12 ms on one H100.", url="https://b.example/")
    grown.shift(11)
    grown.approve(at=day(11))
    assert "C1." in grown.file()
    monkeypatch.setattr(ageing, "READABLE", 0)
    assert "Loam" in archived(grown, on=26)
    grown.approve()
    for on, verb in ((27, "has"), (28, "now has")):
        grown.drop(on, f"Osprey {verb} a latency of 77 ms on one H100.", url=f"https://{on}.example/")
        grown.shift(on)
        grown.approve()
    assert ("C1." in grown.file(), "C2." in grown.file()) == (False, True)
    assert problems(grown.kb.root) == []


def test_values_replaced_long_ago_go_and_the_last_one_stays(relay, monkeypatch):
    monkeypatch.setattr(ageing, "READABLE", 1)
    monkeypatch.setattr(ageing, "PER_MOTION", 2)
    for on, stars in ((1, 110), (2, 220), (3, 330), (20, 440)):
        relay.drop(on, f"Loam now has {stars} stars.")
        relay.shift(on)
        relay.approve(at=day(on))
    assert archived(relay, on=21) == ["Loam", "Loam"]
    relay.approve()
    assert [f"{stars} stars" in relay.file() for stars in (110, 220, 330, 440)] == [0, 0, 1, 1]


def test_the_file_lists_its_latest_versions_and_the_log_all(grown, monkeypatch):
    monkeypatch.setattr(knowledge, "VERSIONS_LISTED", 2)
    history.revert(grown.kb, "general", 1, "ana", day(11))
    assert [said in grown.file() for said in ("Version 1,", "Version 2,", "relaykb log general")] == [0, 1, 1]
    assert len(history.editions(grown.kb, "general")) == 3


@pytest.fixture
def long(relay):
    """Five versions of a file that begins with a long text of a person's."""
    prose = "\n\n".join(f"Remark {n} is about {hex(n**9)}." for n in range(deltas.SMALLEST_PACKED // 20))
    knowledge_path(relay.kb, "general").write_text(f"# General\n\n## 1. Models\n\n{prose}\n", encoding="utf-8")
    texts = [relay.file()]
    for on in range(1, 5):
        relay.drop(on, f"Loam has a latency of {on}1 ms on Suite-{on}.")
        relay.shift(on)
        relay.approve()
        texts.append(knowledge_path(relay.kb, "general").read_text(encoding="utf-8"))
    return texts


def test_a_long_file_is_stored_about_once_and_every_version_comes_back(relay, long):
    assert [relay.file(number) for number in range(1, 6)] == long
    assert all(f"{on}1 ms" in long[on] and f"{on}1 ms" not in long[on - 1] for on in range(1, 5))
    with closing(sqlite3.connect(relay.kb.root / "relaykb.db")) as db:
        [(stored,)] = db.execute("SELECT sum(length(markdown)) + sum(length(delta)) FROM version")
    assert stored < 1.2 * len(long[-1])
    assert problems(relay.kb.root) == []


@pytest.mark.parametrize(
    "tampering",
    [
        "SET delta = x'00' WHERE number = 3",
        "SET delta = (SELECT delta FROM version WHERE number = 2) WHERE number = 3",
        "SET base = 9 WHERE number = 3",
        "SET markdown = replace(markdown, 'Remark', 'Notice')",
    ],
)
def test_verify_fails_once_a_difference_or_its_base_is_altered(relay, long, tampering):
    with closing(sqlite3.connect(relay.kb.root / "relaykb.db")) as db, db:
        db.execute("DROP TRIGGER version_no_update")
        db.execute(f"UPDATE version {tampering}")
    assert problems(relay.kb.root)
