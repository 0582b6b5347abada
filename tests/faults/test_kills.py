"""RELAYKB_KILLS=200 gives the long form."""

import os
import random
import shutil
import signal

import pytest

from relaykb.ledger import decide
from relaykb.schemas.knowledge import Request
from relaykb.views.hand_edits import scribe_for
from tests.faults.crashing import DAY, Command, prepare, state
from tests.support import day, problems

KILLS = int(os.environ.get("RELAYKB_KILLS", "16"))


@pytest.mark.parametrize("step", DAY)
def test_after_a_kill_the_base_verifies_and_a_rerun_ends_as_if_undisturbed(relay, site, tmp_path, step):
    prepare(relay, site)
    for earlier in list(DAY)[: list(DAY).index(step)]:
        assert Command(relay.kb.root, DAY[earlier]).wait().status == 0
    undisturbed = shutil.copytree(relay.kb.root, tmp_path / "undisturbed")
    moments = Command(undisturbed, DAY[step]).wait().moments
    assert state(undisturbed) != state(relay.kb.root)

    # One from each equal stretch, so that a few kills reach from the start to the end.
    share, seeded = KILLS // len(DAY), random.Random(step)
    for stretch in range(share):
        moment = 1 + int((stretch + seeded.random()) * moments / share)
        root = shutil.copytree(relay.kb.root, tmp_path / f"kill-{stretch}")
        killed = Command(root, DAY[step], dies_at=moment).wait()
        # Threads make the count of moments vary a little.
        assert killed.status == -signal.SIGKILL or moments * 0.95 < killed.moments < moment
        assert problems(root) == []
        rerun = Command(root, DAY[step]).wait()
        assert rerun.status == 0, rerun.said
        assert state(root) == state(undisturbed), f"killed at {moment} of {moments}"


def test_a_first_version_that_never_reached_its_file_is_written_by_the_next_shift(relay):
    relay.drop(1, "Loam has a latency of 12 ms.")
    relay.shift(1)
    request = Request(patch=relay.look().id, verdict="approved", who="ana", at=day(2))
    decide.decide(relay.kb, decide.complete(relay.kb, request), scribe_for(relay.kb.settings))
    relay.shift(2)
    assert "12 ms" in (relay.kb.root / "organized/knowledge/general.md").read_text(encoding="utf-8")


def test_a_brief_that_a_person_deleted_stays_deleted(relay):
    relay.drop(1, "Loam has a latency of 12 ms.")
    brief = relay.kb.root / relay.shift(1).brief_path
    brief.unlink()
    relay.shift(2)
    assert not brief.exists()
