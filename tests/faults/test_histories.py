import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relaykb.operations import history, review
from relaykb.schemas.history import Edit
from relaykb.store.base import KnowledgeBase
from relaykb.views.export import take_in_edits
from relaykb.views.hand_edits import knowledge_path
from tests.support import Relay, day, problems

NAMES = ["Loam", "Tarn", "Basalt"]


def hear(relay, on, pick):
    relay.drop(on, f"{NAMES[pick % 3]} has a latency of {10 + on} ms.", url=f"https://site{on}.example/")
    relay.shift(on)


def approve(relay, on, pick):
    if waiting := relay.changes():
        relay.approve(changes=None if pick % 2 else [waiting[0].id])


def reject(relay, on, pick):
    if waiting := relay.changes():
        relay.reject(changes=[waiting[pick % len(waiting)].id])


def edit_a_change(relay, on, pick):
    if waiting := [change for change in relay.changes() if not change.increment.motion]:
        change = waiting[pick % len(waiting)]
        edit = Edit(change=change.id, revision=change.revision, summary=f"Worded on day {on}.")
        review.edit_change(relay.kb, edit, "bo", day(on))


def edit_the_file(relay, on, pick):
    if (file := knowledge_path(relay.kb, "general")).exists():
        lines = file.read_text(encoding="utf-8").split("\n")
        lines.insert(3 + pick % (len(lines) - 4), f"A remark of day {on}.")
        file.write_text("\n".join(lines), encoding="utf-8")
        take_in_edits(relay.kb, "general")


def revert(relay, on, pick):
    if latest := history.latest(relay.kb, "general"):
        history.revert(relay.kb, "general", pick % latest, "bo", day(28))


STEPS = st.tuples(st.sampled_from([hear, approve, reject, edit_a_change, edit_the_file, revert]), st.integers(0, 59))


@pytest.mark.simulation
def test_any_sequence_of_decisions_replays_to_the_stored_versions(relay, tmp_path):
    for on in (1, 2, 3):
        hear(relay, on, on)
    approve(relay, 3, 0)

    @settings(max_examples=15)
    @given(st.lists(STEPS, min_size=4, max_size=9))
    def replays(steps):
        copy = Relay(KnowledgeBase(shutil.copytree(relay.kb.root, Path(tempfile.mkdtemp(dir=tmp_path), "kb"))))
        made = {}
        for on, (step, pick) in enumerate(steps, 4):
            step(copy, on, pick)
            made[history.latest(copy.kb, "general")] = copy.file()
        assert problems(copy.kb.root) == []
        assert {number: copy.file(number) for number in made} == made

    replays()
