"""The steps of one shift. `graphs/shift.py` says in which order they run."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from relaykb.agents.relate import projected, rebase
from relaykb.agents.relay.choose import SEATS
from relaykb.agents.relay.increments import Candidate, Relater
from relaykb.agents.relay.lead import Lead
from relaykb.agents.relay.quotes import quotes_to_write
from relaykb.agents.relay.write import Draft, Write, with_sentences_that_stand
from relaykb.engines.base import Engine, Failure
from relaykb.ledger import knowledge
from relaykb.recall.names import translated
from relaykb.recall.support import Backed, entailed, unentailed
from relaykb.schemas.claims import Problem
from relaykb.schemas.knowledge import Document, Increment
from relaykb.schemas.settings import Topic
from relaykb.schemas.shifts import Run
from relaykb.schemas.stories import Ranked, Story
from relaykb.schemas.timetable import day_around
from relaykb.store import aliases, stories
from relaykb.store.base import KnowledgeBase
from relaykb.stories import rank
from relaykb.stories.budget import WORK_TO_WRITE, Budget
from relaykb.stories.reader import Reader, Tally

Clock = Callable[[], float]
FOR_READING = 0.7
"""Of a budget of time. The rest is for writing."""
BACKLOG = 16
"""Of the stories that were passed over before, so many compete in earnest."""


@dataclass
class Shift:
    kb: KnowledgeBase
    engine: Engine
    run: Run
    reads_all: bool = False
    """Whether to read past the budgets, and what earlier shifts have left unread."""
    clock: Clock = time.monotonic
    _started: float = field(init=False)

    def __post_init__(self) -> None:
        self._started = self.clock()
        self.reader = Reader(self.kb, self.engine, self.run.at, goes_back=self.reads_all)

    @property
    def topic(self) -> Topic:
        return self.kb.settings.topics[self.run.topic]

    @cached_property
    def relater(self) -> Relater:
        with self.kb.db.read() as session:
            return Relater(self.kb, self.engine, projected(session, self.run.topic, self.run.at), self.run.at)

    def competing(self, topic: str | None) -> list[Story]:
        now = self.run.at
        today = day_around(now, self.kb.settings.timezone)[0]
        with self.kb.db.read() as session:
            return stories.competing(session, topic, now - rank.COMPETES_FOR, today, unread=self.reads_all)

    def rank(self) -> tuple[list[Ranked], list[Story], list[Problem]]:
        """The topic's stories, the best first, and those that are muted."""
        competing, now = self.competing(self.run.topic), self.run.at
        with self.kb.db.read() as session:
            entities = aliases.entities(session)
            rejected = stories.rejected(session, self.run.topic, now - rank.REJECTIONS_COUNT_FOR)
        muted = {story.id: story for story in competing if rank.is_muted(story, self.kb.settings.muted, entities)}
        ranked = rank.rank([s for s in competing if s.id not in muted], self.topic, self.engine, rejected, now)
        backlog = [one.story.id for one in ranked if not one.story.is_fresh]
        dropped = set() if self.reads_all else set(backlog[BACKLOG:])
        ranked = [one for one in ranked if one.story.id not in dropped]
        ranked, problems = rank.appraise(ranked, self.topic, self._charter, self.engine, self.reader.is_jotted)
        return ranked, list(muted.values()), problems

    def plan(
        self, ranked: Sequence[Ranked], strays: Sequence[Story]
    ) -> tuple[list[Ranked], list[Ranked], list[Ranked]]:
        """All of the topic's stories with their plans; those among them to read and relate; and the strays' plans."""
        with self.kb.db.read() as session:
            entities = aliases.entities(session)
        touching = self.relater.touching([one.story for one in ranked], entities) if ranked else set()
        budget = Budget() if self.reads_all else Budget.of(self.kb.settings.shifts.tokens, self.engine)
        last = [one for one in ranked if one.judged == "off_topic" and not one.story.is_promoted]
        order = [*(one for one in ranked if one not in last), *last, *(Ranked(story=s, worth=0) for s in strays)]
        planned = self.reader.plan(order, touching, budget)
        own = planned[: len(ranked)]
        wanted = [
            o for o in own if o.read or o.story.id in touching or any(i.read_to or i.is_read for i in o.story.news)
        ]
        self.engine.meter.foresee(self.reader.work_for(planned) + WORK_TO_WRITE * min(SEATS, len(wanted)))
        return own, wanted, planned[len(ranked) :]

    def read(self, plans: Sequence[Ranked]) -> Tally | None:
        """None if the time for reading has run out. The first story is always read."""
        budget = None if self.reads_all else self.topic.budget or self.kb.settings.shifts.budget
        is_late = budget and self.clock() - self._started >= budget.total_seconds() * FOR_READING
        if is_late and self.reader.has_read and any(one.read for one in plans):
            return None
        return self.reader.read(plans)

    def read_strays(self, plans: Sequence[Ranked]) -> Tally:
        """What belongs to no topic is still compared and searched. Whichever shift comes first reads it."""
        with self.kb.lock("strays"):
            return self.read(plans) or Tally()

    def question(self, candidate: Candidate, earlier: Draft) -> Write:
        assert candidate.increment
        increment, document, profile = candidate.increment, self.relater.document, self.engine.profile
        opposed = {fact.target.id for fact in increment.facts if fact.target and fact.opposes}
        current = {claim.id for fact in document.facts for claim in fact.claims} - opposed
        said = [
            s.text
            for line in document.lines
            if line.entry == increment.key
            for s in line.sentences
            if current >= set(s.cites)
        ]
        names = [increment.subject, *(claim.subject for claim in increment.claims)]
        with self.kb.db.read() as session:
            names += aliases.entities(session).spellings(names)
        context = "\n".join([*names, *map(self.reader.text_of, candidate.ranked.story.items[-12:])])
        language = self.kb.settings.language
        quotes = quotes_to_write(increment, candidate.ranked.story, profile, self.engine.embedder)
        return Write(
            increment.subject,
            increment.title,
            quotes,
            self._charter,
            said[-profile.quotes :],
            context,
            language,
            profile,
            earlier,
        )

    def write(self, candidate: Candidate, earlier: Draft) -> tuple[dict[str, Any] | None, list[Problem]]:
        [answer] = self.engine.ask("Writing", [self.question(candidate, earlier)])
        if isinstance(answer, Failure):
            return None, [
                Problem(where=candidate.ranked.story.headline, reason=f"writing was skipped: {answer.reason}")
            ]
        return answer, []

    def check(self, candidate: Candidate, answer: dict[str, Any]) -> Draft:
        question = self.question(candidate, Draft())
        names = translated(self.engine, question.names_lacking(answer), question.context)
        return replace(question, context="\n".join([question.context, *names])).check(answer, self._judge)

    def _judge(self, backed: Backed) -> str | None:
        [fault] = unentailed(self.engine, [backed])
        return f"it could not be checked ({fault.reason})" if isinstance(fault, Failure) else fault

    def in_turn(self, increments: Sequence[Increment]) -> tuple[list[Increment], Document]:
        """Relates each to the file with those before it, and returns the file with them all.

        They keep their order, except that one which tells of an earlier day comes before a later one on its entity.
        """
        with self.kb.db.read() as session:
            document, entities = projected(session, self.run.topic, self.run.at), aliases.entities(session)
        placed: list[Increment] = []
        for increment in _oldest_first_within_entries(increments):
            section = next((other.section for other in placed if other.key == increment.key), increment.section)
            increment = rebase(increment.model_copy(update={"section": section}), document, entities)[0]
            if not increment.is_spent:
                increment = with_sentences_that_stand(increment, document.claims())
                knowledge.apply(document, increment, self.run.at)
                placed.append(increment)
        return placed, document

    def with_lead(self, increments: list[Increment], document: Document) -> tuple[list[Increment], list[Problem]]:
        """A new lead travels with the shift's first change. Each sentence shows once all that it cites is filed."""
        question = Lead.of(document, self._charter, self.kb.settings.language, self.engine.profile, self.run.at)
        own = {claim.id for increment in increments for claim in increment.claims}
        if not any(own.intersection(line.cites) for line in question.lines):
            return increments, []
        [lead] = self.engine.ask("Writing the lead", [question])
        if isinstance(lead, Failure):
            return increments, [Problem(where=self.topic.title, reason=f"the lead was not renewed: {lead.reason}")]
        return [increments[0].model_copy(update={"overview": entailed(self.engine, lead)}), *increments[1:]], []

    @cached_property
    def _charter(self) -> str:
        return rank.charter_of(self.kb.settings, self.topic)


def _oldest_first_within_entries(increments: Sequence[Increment]) -> list[Increment]:
    def told_at(increment: Increment) -> datetime:
        return max(claim.date for claim in increment.claims)

    queues = {one.key: iter(sorted((i for i in increments if i.key == one.key), key=told_at)) for one in increments}
    return [next(queues[increment.key]) for increment in increments]
