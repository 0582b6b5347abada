import shutil
import subprocess
import sys

import pytest

from relaykb.agents.rebase import rebase
from relaykb.graphs import approval
from relaykb.graphs.checkpoints import checkpointer, thread
from relaykb.ledger import decide
from relaykb.ledger.verify import verify
from relaykb.schemas.changes import Request
from relaykb.schemas.errors import UsageError
from relaykb.store import patches, versions
from relaykb.store.base import KnowledgeBase
from relaykb.views.export import export_all
from tests.support import day


@pytest.fixture
def relay(relay):
    relay.drop(1, "Loam has a price of $10.\n\nTarn has 4 GB of memory.")
    relay.shift(1)
    yield relay
    with relay.kb.db.read() as session:
        assert list(verify(session)) == []


def editions(relay):
    with relay.kb.db.read() as session:
        return versions.document(session, "general").editions


def change_on(relay, subject, index=0):
    return [change.id for change in relay.changes() if change.action.subject == subject][index]


def test_the_graph_waits_at_an_interrupt_across_a_restart(relay):
    relay.kb = KnowledgeBase(relay.kb.root)
    with checkpointer(relay.kb) as saver:
        [waiting] = approval._graph(relay.kb).compile(saver).get_state(thread("patch-1")).interrupts
    assert waiting.value == {"patch": 1}
    assert relay.approve(reason="checked").version == 1
    assert [(e.who, e.at, e.reason) for e in editions(relay)] == [("ana", day(28), "checked")]


def test_deleting_the_checkpoints_loses_nothing(relay):
    shutil.rmtree(relay.kb.scratch)
    relay.kb = KnowledgeBase(relay.kb.root)
    assert relay.approve().version == 1


def test_approving_twice_applies_once(relay):
    patch = relay.look()
    assert [relay.decide(patch).version for _ in range(2)] == [1, None]


def test_approving_from_two_processes_applies_once(relay):
    command = [sys.executable, "-m", "relaykb", "--kb", relay.kb.root, "approve", str(relay.look().id)]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert len(editions(relay)) == 1


def test_a_patch_that_was_never_shown_cannot_be_approved(relay):
    with relay.kb.db.read() as session:
        [patch] = patches.pending(session)
    decide.show(relay.kb, "someone else")
    with pytest.raises(UsageError, match="relaykb diff 1"):
        relay.decide(patch)


def test_a_change_added_after_the_person_looked_stays_pending(relay):
    seen = relay.look()
    relay.drop(2, "Basalt has a latency of 30 ms.")
    relay.shift(2)
    relay.decide(seen)
    assert "Basalt" not in relay.file()
    assert relay.subjects() == ["Basalt"]


def test_chosen_changes_make_a_version_and_the_rest_are_rebased(relay):
    relay.approve(changes=[change_on(relay, "Tarn")])
    first = relay.file()
    assert ("Tarn" in first, "Loam" in first, relay.look().base_version) == (True, False, 1)
    relay.approve()
    assert (relay.file(1), "Loam" in relay.file(2)) == (first, True)


def test_a_change_whose_meaning_has_moved_comes_back_with_the_conflict(relay):
    relay.drop(2, "Tarn has 9 GB of memory.")
    relay.shift(2)
    earlier, later = change_on(relay, "Tarn", 0), change_on(relay, "Tarn", 1)
    seen = relay.look()
    outcome = relay.decide(seen, changes=[later])
    said = "“Tarn has 4 GB of memory.” now contradicts “Tarn has 9 GB of memory.”, which it did not when it was shown"
    assert outcome.conflicts == {earlier: said}
    with pytest.raises(UsageError, match="not been shown"):
        relay.decide(seen, changes=[earlier])
    assert relay.approve(changes=[earlier]).decided == [earlier]
    assert "**D1. Tarn:** “Tarn has 9 GB" in relay.file()


def test_a_failure_in_the_middle_leaves_nothing_half_applied(relay):
    def broken(document):
        raise OSError("disk full")

    request = Request(patch=1, verdict="approved", who="ana", at=day(2), revision=1)
    scribe = decide.Scribe(rebase, broken, lambda increment: "altered", lambda document: [])
    with pytest.raises(OSError, match="disk full"):
        decide.decide(relay.kb, request, scribe, lambda session, decided: None)
    assert editions(relay) == []
    assert ["altered" in change.text for change in relay.changes()] == [False, False]


def test_the_markdown_can_be_made_again_and_a_file_that_is_not_text_is_set_aside(relay):
    relay.approve()
    shutil.rmtree(relay.kb.root / "organized/briefs")
    path = relay.kb.root / "organized/knowledge/general.md"
    path.write_text("my own words", encoding="utf-16")
    export_all(relay.kb)
    assert path.read_text(encoding="utf-8") == relay.file()
    assert [kept.read_text(encoding="utf-16") for kept in path.parent.glob("general.edited-*.md")] == ["my own words"]
    assert (relay.kb.root / "organized/briefs/2026-05-01-general.md").exists()


def test_a_revision_cannot_be_approved_before_what_it_revises(relay):
    relay.drop(2, "Loam now has a price of $8.")
    relay.shift(2)
    with pytest.raises(UsageError, match="revises change"):
        relay.approve(changes=[change_on(relay, "Loam", 1)])
    relay.approve()
    assert "(until 2026-05-02: Loam has a price of \\$10." in relay.file()


def test_naming_a_revision_does_not_stand_in_for_seeing_it(relay):
    seen = relay.look()
    relay.drop(2, "Basalt has a latency of 30 ms.")
    relay.shift(2)
    with pytest.raises(UsageError, match="not been shown"):
        relay.decide(seen, revision=2)


def test_confidence_falls_when_the_other_origin_is_rejected(relay):
    relay.drop(2, "Tarn now has 4 GB of memory.", url="https://b.example")
    relay.shift(2)
    assert relay.changes()[-1].increment.confidence.level == "high"
    relay.reject(changes=[change_on(relay, "Tarn")])
    assert (relay.changes()[-1].op, relay.changes()[-1].increment.confidence.level) == ("new", "low")


def test_a_figure_that_only_a_rejected_change_had_outdated_is_proposed(relay, model):
    model.relates(("$8", "outdated", "$5"))
    relay.drop(3, "Basalt now has a price of $5.")
    relay.shift(3)
    relay.drop(2, "Basalt has a price of $8.")
    assert relay.shift(4, model.engine()).proposed == 0
    relay.reject()
    relay.shift(29, model.engine())
    assert [c.text for change in relay.changes() for c in change.action.claims] == ["Basalt has a price of $8."]


def test_a_pending_change_comes_back_when_its_note_takes_the_quote_back(relay):
    seen = relay.look()
    relay.drop(1, "Tarn has 4 GB of memory.")
    relay.shift(2)
    assert list(relay.decide(seen).conflicts.values()) == [
        "what it quotes is no longer in inbox/jay/2026-05-01-note.md"
    ]
    assert ("Tarn" in relay.file(), "Loam" in relay.file()) == (True, False)
