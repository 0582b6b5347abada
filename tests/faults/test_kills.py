"""RELAYKB_KILLS=1000, with `-m simulation`, gives the long form."""

import os
import random
import shutil
import signal

import pytest

from relaykb.ledger import decide
from relaykb.schemas.changes import Request
from relaykb.views.hand_edits import scribe_for
from tests.faults.crashing import DAY, Command, prepare, state
from tests.support import day, problems

KILLS = int(os.environ.get("RELAYKB_KILLS", "16"))
LANDMARKS = [
    ("fetch", "os.rename inbox/"),
    ("shift", "INSERT INTO story"),
    ("shift", "UPDATE story SET topic"),
    ("shift", "UPDATE note_item SET"),
    ("shift", "INSERT INTO judgement"),
    ("shift", "INSERT INTO change"),
    ("shift", "os.rename organized/briefs/"),
    ("shift", "os.rename organized/today/"),
    ("shift", "DELETE FROM checkpoints"),
    ("approve", "os.rename organized/knowledge/"),
    ("export", "os.rename"),
]
"""Always among the kills: sorting, reading, relating and proposing, and the steps after a commit."""


def chosen_among(moments):
    """The last moment that begins as each landmark does, and then one from each equal stretch of the day."""
    for step, words in LANDMARKS:
        yield [(at, number) for at, number, what in moments if at == step and what.startswith(words)][-1]
    rest, seeded = KILLS - len(LANDMARKS), random.Random(1)
    yield from (moments[int((stretch + seeded.random()) * len(moments) / rest)][:2] for stretch in range(rest))


@pytest.mark.simulation
def test_after_a_kill_the_base_verifies_and_a_rerun_ends_as_if_undisturbed(relay, site, tmp_path):
    prepare(relay, site)
    moments, undisturbed = [], {}
    for step, arguments in DAY.items():
        before = state(shutil.copytree(relay.kb.root, tmp_path / step))
        command = Command(relay.kb.root, arguments).wait()
        moments += [(step, number, what) for number, what in enumerate(command.moments, 1)]
        undisturbed[step] = state(relay.kb.root)
        assert (command.status, undisturbed[step] == before) == (0, False), command.said

    for step, number in chosen_among(moments):
        root = shutil.copytree(tmp_path / step, tmp_path / "killed")
        killed = Command(root, DAY[step], dies_at=number).wait()
        # Shown on a failure, and with -s.
        print(step, number, killed.moments[-1])
        assert (killed.status, problems(root)) == (-signal.SIGKILL, [])
        rerun = Command(root, DAY[step]).wait()
        assert (rerun.status, state(root)) == (0, undisturbed[step]), rerun.said
        shutil.rmtree(root)


def test_a_first_version_that_never_reached_its_file_is_written_by_the_next_shift(relay):
    relay.drop(1, "Loam has a latency of 12 ms.")
    relay.shift(1)
    request = Request(patch=relay.look().id, verdict="approved", who="ana", at=day(2))
    decide.decide(relay.kb, decide.complete(relay.kb, request), scribe_for(relay.kb.settings), lambda *_: None)
    relay.shift(2)
    assert "12 ms" in (relay.kb.root / "organized/knowledge/general.md").read_text(encoding="utf-8")


def test_a_brief_that_a_person_deleted_stays_deleted(relay):
    relay.drop(1, "Loam has a latency of 12 ms.")
    brief = relay.kb.root / relay.shift(1).brief_path
    brief.unlink()
    relay.shift(2)
    assert not brief.exists()
