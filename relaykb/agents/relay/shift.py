"""The steps of one shift. `graphs/shift.py` says in which order they run."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path

from relaykb.agents.collect.links import Following, Links
from relaykb.agents.rebase import projected, rebase_increment
from relaykb.agents.relay.follow import Follower
from relaykb.agents.relay.increments import Relater
from relaykb.agents.summing import Summer
from relaykb.engines.base import RULES, Engine
from relaykb.engines.together import side_by_side
from relaykb.ledger import knowledge
from relaykb.schemas.changes import Increment, Overtaken
from relaykb.schemas.claims import Problem
from relaykb.schemas.following import FollowUp, Hearsay
from relaykb.schemas.knowledge import Document
from relaykb.schemas.settings import Topic
from relaykb.schemas.shifts import Run
from relaykb.schemas.stories import Ranked, Story
from relaykb.schemas.timetable import day_around
from relaykb.store import items, stories
from relaykb.store.base import KnowledgeBase
from relaykb.stories import muting, rank
from relaykb.stories.reader import Reader, Tally
from relaykb.stories.topics import asked_in, reader_of

Clock = Callable[[], float]
FOR_READING = 0.7
"""Of a budget of time. The rest is for relating."""
BACKLOG = 16
"""Of the stories that were passed over before, so many compete in earnest."""
NO_TIME = "The shift had no time left for it."


@dataclass
class Shift:
    kb: KnowledgeBase
    engine: Engine
    run: Run
    reads_all: bool = False
    """Whether to read past the budgets, and what earlier shifts have left unread."""
    clock: Clock = time.monotonic
    following: Following | None = None
    """Without it, the shift fetches nothing."""
    _started: float = field(init=False)

    def __post_init__(self) -> None:
        self._started = self.clock()
        self._for_whom = reader_of(self.kb.settings, self.topic)
        asked = asked_in(self.kb, self.run.topic) * self.engine.profile.in_full
        self.reader = Reader(self.kb, self.engine, self._for_whom + asked, self.run.at, reads_all=self.reads_all)
        links = self.following and Links(self.kb, self.following, self.run)
        self._follower = links and Follower(self.kb, self.engine, links, self._for_whom)

    @property
    def topic(self) -> Topic:
        return self.kb.settings.topics[self.run.topic]

    @cached_property
    def relater(self) -> Relater:
        with self.kb.db.read() as session:
            document = projected(session, self.run.topic, self.run.at)
        return Relater(self.kb, self.engine, document, self._for_whom, self.run.at)

    def competing(self, topic: str | None) -> list[Story]:
        now = self.run.at
        today = day_around(now, self.kb.settings.timezone)[0]
        with self.kb.db.read() as session:
            return stories.competing(session, topic, now - rank.COMPETES_FOR, today, unread=self.reads_all)

    def rank(self) -> tuple[list[Ranked], list[Story]]:
        """The topic's stories, the best first and each with how much of it is read, and those that are muted."""
        now = self.run.at
        with self.kb.db.write() as session:
            muting.bring_back(session, self.kb.settings.muted, now - rank.COMPETES_FOR)
            rejected = stories.rejected(session, self.run.topic, now - rank.REJECTIONS_COUNT_FOR)
        muted = self._muted(competing := self.competing(self.run.topic))
        wanted = [story for story in competing if story.id not in muted]
        ranked = rank.rank(wanted, self.engine.embedder, rejected, self.reader.is_jotted, now)
        backlog = [one.story.id for one in ranked if not one.story.is_fresh]
        dropped = set() if self.reads_all else set(backlog[BACKLOG:])
        ranked = [one for one in ranked if one.story.id not in dropped]
        return self.reader.plan(ranked, self.engine.profile.stories), list(muted.values())

    def without_muted(self, ranked: Sequence[Ranked]) -> tuple[list[Ranked], list[Story]]:
        """Only its reading may show what a story is about. Also returns those that it has shown to be muted."""
        muted = self._muted([one.story for one in ranked])
        return [one for one in ranked if one.story.id not in muted], list(muted.values())

    def read(self, plan: Ranked) -> Tally:
        """Unless the time for reading has run out. The first story is always read."""
        if self._is_late() and self.reader.has_read and not all(item.is_read for item in plan.story.news):
            return Tally(unfinished=[plan.story.id], left=1)
        return self.reader.read(plan)

    def read_off_topic(self, room: int) -> tuple[list[Ranked], list[Tally]]:
        """What belongs to no topic is still compared and searched, if there is room.

        The first shift to have room for one reads it, and no other waits for that.
        """
        with ExitStack() as taken:
            with self.kb.lock("off-topic"):
                every = rank.rank(self.competing(None), self.engine.embedder, [], self.reader.is_jotted, self.run.at)
                free = [one for one in every if not self.kb.is_locked(f"off-topic-{one.story.id}")]
                off_topic = self.reader.plan(free, max(0, room - len(every) + len(free)))
                for one in (ours := [one for one in off_topic if one.windows]):
                    lock = taken.enter_context(self.kb.lock(f"off-topic-{one.story.id}"))
                    taken.callback(Path(lock.lock_file).unlink, missing_ok=True)
            return off_topic, side_by_side(self.read, ours, self.engine.concurrency)

    def hearsay(self, plans: Sequence[Ranked], done: Sequence[FollowUp]) -> list[Hearsay]:
        """What to follow up next, of each story that has any left."""
        if not self._follower:
            return []
        followed = ([one.origin for one in done if one.story == plan.story.id] for plan in plans)
        return list(filter(None, map(self._follower.hearsay_in, plans, followed)))

    def follow(self, plan: Ranked, hearsay: Hearsay) -> tuple[list[FollowUp], list[Tally]]:
        """Unless the time for reading has run out, or the shift was killed and now goes on without being asked to."""
        if not self._follower:
            return [], []
        if self._is_late():
            return [FollowUp(story=plan.story.id, origin=hearsay.origin, problem=NO_TIME)], []
        follow_up, tally = self._follower.follow(plan, hearsay)
        return [follow_up], [tally]

    def in_turn(self, increments: Sequence[Increment]) -> tuple[list[Increment], Document]:
        """Relates each to the file with those before it, and returns the file with them all.

        They keep their order, except that one which tells of an earlier day comes before a later one on its entity.
        """
        with self.kb.db.read() as session:
            document, placed = projected(session, self.run.topic, self.run.at), list[Increment]()
            for increment in _oldest_first_within_entries(increments):
                section = next((other.section for other in placed if other.key == increment.key), increment.section)
                increment = rebase_increment(session, increment.model_copy(update={"section": section}), document)[0]
                if not increment.is_spent:
                    knowledge.apply(document, increment, self.run.at)
                    # What it has lost here is marked as known, and returns with a later shift if need be.
                    placed.append(increment.model_copy(update={"overtaken": Overtaken()}))
        return placed, document

    def sum_up(self, increments: list[Increment], document: Document) -> tuple[list[Increment], int, list[Problem]]:
        """Also returns how much was refused, which is on record with the first story."""
        if not (increments and self.engine.profile.in_full):
            return [one.model_copy(update={"is_thin": self.engine.model != RULES}) for one in increments], 0, []
        summer = Summer(self.engine, document, self.topic, self._for_whom, self.kb.settings.language, self.run.at)
        increments, summed = summer.sum_up(increments)
        with self.kb.db.write() as session:
            items.add_refusals(session, increments[0].claims[0].id, summed.refused)
        return _with_events_together(increments), len(summed.refused), summed.problems

    def _muted(self, found: Sequence[Story]) -> dict[int, Story]:
        with self.kb.db.read() as session:
            return {story.id: story for story in muting.muted_among(session, found, self.kb.settings.muted)}

    def _is_late(self) -> bool:
        budget = None if self.reads_all else self.topic.budget or self.kb.settings.shifts.budget
        return bool(budget and self.clock() - self._started >= budget.total_seconds() * FOR_READING)


def _with_events_together(increments: Sequence[Increment]) -> list[Increment]:
    """Each story of an event follows the others, but passes no change that it builds on."""
    ordered = list[Increment]()
    for one in increments:
        targets = [target for fact in one.facts for target in fact.targets]
        joins = [at for at, other in enumerate(ordered) if one.event and other.event == one.event]
        needs = [at for at, other in enumerate(ordered) if other.key == one.key or set(other.claims) & set(targets)]
        ordered.insert(max(joins + needs) + 1 if joins else len(ordered), one)
    return ordered


def _oldest_first_within_entries(increments: Sequence[Increment]) -> list[Increment]:
    def told_at(increment: Increment) -> datetime:
        return max(claim.date for claim in increment.claims)

    queues = {one.key: iter(sorted((i for i in increments if i.key == one.key), key=told_at)) for one in increments}
    return [next(queues[increment.key]) for increment in increments]
