"""Whatever a person has done, undoing it gives back the file, the queue, the flags and the stories as they were."""

import re
import shutil
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from relaykb.agents.coordinator import settle
from relaykb.operations import history, review
from relaykb.operations import stories as correcting
from relaykb.render.change import change_text
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Edit, Stale
from relaykb.store import aliases, decisions, flags, patches, versions
from relaykb.store.base import KnowledgeBase
from relaykb.views.export import take_in_edits
from relaykb.views.hand_edits import knowledge_path
from tests.scripted import says
from tests.support import Relay, day, problems

NAMES = ["Loam", "Tarn", "Osprey"]
NEWS = ["{} has a latency of 12 ms.", "{} has a latency of 95 ms.", "{} now has a latency of 7 ms."]
PICK, NAME, UNDONE = st.integers(0, 11), st.sampled_from(NAMES), st.booleans()


def one_of(choices, pick):
    return choices[pick % len(choices)]


def told(change):
    facts = [(fact.claim.text, fact.relation) for fact in change.facts]
    motion = change.motion and (change.motion.kind, [claim.text for claim in change.motion.claims])
    return change.action.subject, facts, motion, prose_of(change), change.flags


def prose_of(change):
    return change.increment.prose.text if change.increment else ""


class History(RuleBasedStateMachine):
    """Each step is either left standing, or undone at once and compared with the state before it."""

    def __init__(self, base):
        super().__init__()
        self.relay = Relay(KnowledgeBase(shutil.copytree(base, Path(tempfile.mkdtemp(dir=base.parent), "kb"))))
        self.today, self.made, self.open = 4, {}, ExitStack()
        self.open.enter_context(self.kb.db.kept_open())

    @property
    def kb(self):
        return self.relay.kb

    @property
    def now(self):
        return day(self.today, 23)

    @property
    def text(self):
        return partial(change_text, settings=self.kb.settings)

    def read(self, query, *arguments):
        with self.kb.db.read() as session:
            return query(session, *arguments)

    def file(self):
        """Without what only records that something happened: versions, times, and labels, which are never reused."""
        body = self.relay.file().partition("\n## ")[2].partition("\n## Versions")[0]
        return re.sub(r"\[\^\d+\]|(?<=\b[CDO])\d+|\d{4}-\d\d-\d\d", "", re.sub("\n+", "\n", body)).strip().split("\n")

    def state(self):
        return {
            "file": self.file(),
            "queue": [told(change) for change in self.relay.changes()],
            "flags": sorted(flag.id for flag in self.read(flags.open_flags)),
            "entities": sorted((one.name, sorted(one.aliases)) for one in self.read(aliases.listed)),
            "stories": {
                story.id: (
                    [item.id for item in story.items],
                    [p.verdict for p in self.read(patches.proposals_of, story.id)],
                )
                for story in self.relay.stories()
            },
        }

    @contextmanager
    def restored(self, is_undone=True):
        before = is_undone and self.state()
        yield
        for part, after in self.state().items() if before else ():
            assert after == before[part], part

    def undo(self, decision, **options):
        return review.undo(self.kb, [decision], "bo", self.now, **options)

    def undecided(self):
        return [flag for flag in self.read(flags.open_flags) if flag.kind in ("contradiction", "unverified")]

    def drop(self, name, news):
        self.today += 1
        text = f"{news.format(name)} {name} has {self.today}00 stars."
        self.relay.drop(self.today, text, url=f"https://site{self.today}.example/")

    def shift(self):
        """The flags catch up with it at once. Else the next undoing would do that, and not the next check."""
        self.relay.shift(self.today)
        with self.kb.db.write() as session:
            settle.flag_again(self.kb, session, self.now, self.text)

    @rule(name=NAME, news=st.sampled_from(NEWS))
    def hear(self, name, news):
        self.drop(name, news)
        self.shift()

    @rule()
    def check(self):
        self.relay.check(self.today)

    @precondition(lambda self: self.relay.changes())
    @rule(verdict=st.sampled_from(["approve", "reject"]), pick=st.none() | PICK, is_undone=UNDONE)
    def decide(self, verdict, pick, is_undone):
        chosen = None if pick is None else [one_of(self.relay.changes(), pick).id]
        with suppress(UsageError), self.restored(is_undone):
            if (made := getattr(self.relay, verdict)(changes=chosen, at=self.now).decision) and is_undone:
                self.undo(made)

    @precondition(lambda self: self.read(flags.open_flags, "contradiction"))
    @rule(
        pick=PICK, kind=st.sampled_from(["keep_one", "keep_both", "dispute"]), side=st.integers(1, 2), is_undone=UNDONE
    )
    def settle(self, pick, kind, side, is_undone):
        flag = one_of(self.read(flags.open_flags, "contradiction"), pick)
        ruling = settle.Ruling(flag.id, kind, "ana", self.now, side=side, conditions=["at times"] * len(flag.sides))
        with self.restored(is_undone):
            [patch] = settle.resolve(self.kb, ruling, self.text)
            made = self.relay.approve(changes=[patch.changes[0].id], at=self.now).decision
            if is_undone:
                self.undo(made)
                [again] = (one for one in self.relay.changes() if one.first_id == patch.changes[0].id)
                self.relay.reject(changes=[again.id], at=self.now)

    @precondition(undecided)
    @rule(pick=PICK, is_undone=UNDONE)
    def dismiss(self, pick, is_undone):
        flag = one_of(self.undecided(), pick)
        with self.restored(is_undone):
            self.relay.dismiss(flag)
            if is_undone:
                settle.undo_dismissal(self.kb, flag.id, self.now, self.text)

    @rule(pick=PICK, which=st.none() | PICK)
    def undo_an_older_decision(self, pick, which):
        """All that leaves the file waits again, and no consensus comes of it."""
        decided = one_of(self.read(decisions.latest, 99), pick)
        options = {} if which is None else {"only": one_of(decided.changes, which)}
        before = self.read(versions.document, "general")
        with suppress(UsageError, Stale):
            self.undo(decided.id, **options)
        after, waiting = self.read(versions.document, "general"), self.relay.changes()
        undone = [change.action for change in decided.about if options.get("only") in (None, change.id)]
        theirs = {claim.id for one in undone for claim in one.cited}
        moved = {claim.id for one in waiting if one.motion for claim in one.motion.claims}
        assert before.claims().keys() - after.claims().keys() <= theirs | moved
        motions = [{one.motion.key for one in file.remarks if one.motion} for file in (before, after)]
        withdrawn = {one.motion.key for one in before.remarks if one.motion and self.is_moot(one.motion)}
        assert motions[0] - motions[1] - withdrawn <= {one.motion.key for one in waiting if one.motion}
        agreed = [sum(one.label[0] == "C" for one in file.remarks) for file in (before, after)]
        assert agreed[1] <= agreed[0]

    def is_moot(self, motion):
        return not motion.who and self.read(flags.get, motion.flag).state != "open"

    @rule(pick=PICK, is_undone=UNDONE)
    def revert(self, pick, is_undone):
        latest = history.latest(self.kb, "general")
        with self.restored(is_undone):
            history.revert(self.kb, "general", pick % latest, "bo", self.now)
            if is_undone:
                history.revert(self.kb, "general", latest, "bo", self.now)

    @precondition(lambda self: len(self.relay.stories()) > 1)
    @rule(pick=PICK, other=PICK, is_undone=UNDONE)
    def merge_stories(self, pick, other, is_undone):
        kept = one_of(self.relay.stories(), pick)
        joining = one_of([story for story in self.relay.stories() if story != kept], other)
        with self.restored(is_undone):
            correcting.merge_stories(self.kb, [kept.id, joining.id])
            if is_undone:
                ticked = one_of([kept, joining], pick + other)
                correcting.split_story(self.kb, kept.id, [item.id for item in ticked.items], self.now)

    @rule(name=NAME, other=st.sampled_from([*NAMES, "Lome"]), is_undone=UNDONE)
    def merge_entities(self, name, other, is_undone):
        other = self.read(aliases.entities).name(other)
        with suppress(UsageError), self.restored(is_undone):
            correcting.merge_entities(self.kb, name, [other], "bo", self.now)
            if is_undone:
                correcting.split_entity(self.kb, other, "bo", self.now)

    @rule(name=NAME)
    def mute_over_a_shift(self, name):
        """Nothing is proposed of the entity until it is unmuted, and then its news is."""
        self.today += 1
        self.relay.drop(self.today, f"# Prices fall\n\n{name} has {self.today} plants in Bay{self.today}.")
        correcting.mute(self.kb, "entities", name)
        for is_muted in (True, False):
            self.relay.append("")
            self.shift()
            assert any(f"{self.today} plants" in prose_of(one) for one in self.relay.changes()) != is_muted
            if is_muted:
                correcting.unmute(self.kb, "entities", self.read(aliases.entities).name(name))

    @precondition(lambda self: any(change.facts for change in self.relay.changes()))
    @rule(pick=PICK)
    def edit_a_change(self, pick):
        change = one_of([change for change in self.relay.changes() if change.facts], pick)
        edit = Edit(change=change.id, revision=change.revision, summary=f"Worded on day {self.today}.")
        review.edit_change(self.kb, edit, "bo", self.now)

    @rule(pick=st.integers(0, 59))
    def edit_the_file(self, pick):
        lines = (file := knowledge_path(self.kb, "general")).read_text(encoding="utf-8").split("\n")
        lines.insert(3 + pick % (len(lines) - 4), f"A remark of day {self.today}.")
        file.write_text("\n".join(lines), encoding="utf-8")
        take_in_edits(self.kb, "general")

    @invariant()
    def keep_the_version(self):
        self.made[history.latest(self.kb, "general")] = self.relay.file()

    def teardown(self):
        self.open.close()
        assert problems(self.kb.root) == []
        assert {number: self.relay.file(number) for number in self.made} == self.made


@pytest.fixture
def base(relay, model):
    """Two approvals and a question on a rumour are in the file. A contradiction waits, with an alias and a doubt."""
    rumour = "Osprey may have 3B parameters."
    relay.drop(1, f"Loam has a latency of 12 ms.\n\n{rumour}", url="https://site1.example/")
    relay.shift(1, model.reads(says("Loam has a latency of 12 ms."), says(rumour, stance="hedged")).engine())
    relay.approve(at=day(1))
    relay.check(1)
    relay.approve(at=day(1))
    relay.drop(2, "Loam has a latency of 95 ms. Loam has 200 stars.", url="https://site2.example/")
    relay.shift(2)
    relay.drop(3, "Tarn, or TRN, has 9B parameters.", url="https://site3.example/")
    relay.shift(3, model.script(Reading={"aliases": [["TRN", "Tarn"]], "doubts": ["Counted how?"]}).engine())
    relay.check(3)
    assert "**O1." in relay.file() and [change.op for change in relay.changes()] == ["contradicts", "new"]
    return relay.kb.root


@pytest.mark.simulation
def test_undoing_gives_back_the_state_before_and_every_history_replays(base):
    brief = settings(max_examples=8, stateful_step_count=12, phases=[Phase.generate])
    run_state_machine_as_test(partial(History, base), settings=brief)
