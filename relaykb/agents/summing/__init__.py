"""What stands above a file's facts: each entry's "now" and cells, the lead, shared columns, and events.

All of it is asked side by side, and one more request checks the sentences.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from relaykb.agents.summing.columns import Align, worth_aligning
from relaykb.agents.summing.drafts import faults_of
from relaykb.agents.summing.events import FindEvents, worth_linking
from relaykb.agents.summing.lead import Lead, weightiest
from relaykb.agents.summing.present import Restate
from relaykb.engines.base import Engine, Failure, Question
from relaykb.ledger import entries, remarks
from relaykb.schemas.changes import Increment
from relaykb.schemas.claims import Problem
from relaykb.schemas.knowledge import Document, Event, Measure, Present, Sentence
from relaykb.schemas.settings import Language, Topic
from relaykb.schemas.stories import Refusal


@dataclass
class Summed:
    present: dict[str, Present] = field(default_factory=dict)
    lead: list[Sentence] = field(default_factory=list)
    columns: list[list[Measure]] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


@dataclass
class Summer:
    engine: Engine
    document: Document
    """With the changes that are to be summed up."""
    topic: Topic
    reader: str
    language: Language
    now: datetime

    def sum_up(self, increments: Sequence[Increment]) -> tuple[list[Increment], Summed]:
        """Each part travels with the last change that it rests on, and the lead with the first."""
        own, facts = [{claim.id for claim in one.claims} for one in increments], entries.facts_by_entry(self.document)
        carrier = {
            key: place
            for place, claims in enumerate(own)
            for key in facts
            if any(fact.claims[0].id in claims for fact in facts[key])
        }
        summed = self.ask(list(self._questions(own, carrier)))

        def last_with(measures: Sequence[Measure]) -> int:
            return max(
                (place for place, claims in enumerate(own) if any(m.claim in claims for m in measures)), default=0
            )

        parts = (
            {
                "overview": summed.lead * (place == 0),
                "overview_at": self.now if summed.lead and place == 0 else None,
                "present": {key: present for key, present in summed.present.items() if carrier[key] == place},
                "columns": [column for column in summed.columns if last_with(column) == place],
                "event": next((event for event in summed.events if claims.intersection(event.claims)), None),
            }
            for place, claims in enumerate(own)
        )
        return [one.model_copy(update=part) for one, part in zip(increments, parts, strict=True)], summed

    def _questions(self, own: Sequence[set[str]], keys: Collection[str]) -> Iterator[Question[Any]]:
        """A lone story on a new entity is its own summary, and is worth no further requests."""
        document, profile, restatements = self.document, self.engine.profile, self.restatements(keys)
        if len(own) > 1 or any(one.stories > 1 or one.tracks for one in restatements):
            yield from restatements
            if lines := weightiest(document, self.now):
                yield Lead(lines, self.reader, self.language, profile.lead)
        if results := worth_aligning(document, own):
            yield Align(results)
        if told := worth_linking(document, set[str]().union(*own), self.engine.embedder, self.now):
            yield FindEvents(told, document.events, self.language)

    def restatements(self, keys: Collection[str] | None = None) -> list[Restate]:
        """For those of these entries that have anything to be written."""
        document, disputed = self.document, remarks.disputed(self.document)
        headings = document.headings | {key: heading for key, (heading, _) in entries.headings(document).items()}
        stories = Counter(line.entry for line in document.lines)
        asked = (
            Restate(
                key=key,
                heading=headings[key],
                facts=facts,
                stories=stories[key],
                disputed=[fact.claims[0].id for fact in facts if fact.claims[0].id in disputed],
                was=document.present.get(key),
                tracks=self.topic.tracks,
                reader=self.reader,
                language=self.language,
            )
            for key, facts in sorted(entries.facts_by_entry(document).items())
            if keys is None or key in keys
        )
        return [one for one in asked if one.most or one.tracks]

    def ask(self, questions: Sequence[Question[Any]]) -> Summed:
        summed, answered = Summed(), []
        for question, answer in zip(questions, self.engine.ask("Summing up", questions), strict=True):
            if isinstance(answer, Failure):
                summed.problems.append(self._problem(getattr(question, "heading", self.topic.title), answer))
            elif isinstance(question, Align | FindEvents):
                setattr(summed, "columns" if isinstance(question, Align) else "events", answer[0])
                summed.refused += answer[1]
            else:
                answered.append((question, answer))
        drafts = [one for asked, answer in answered for one in (answer if isinstance(asked, Lead) else answer.drafts)]
        if isinstance(faults := faults_of(self.engine, drafts, self.language), Failure):
            summed.problems.append(self._problem(self.topic.title, faults))
            return summed
        summed.refused += [Refusal(text=draft.statement, reason=fault) for draft, fault in faults.items() if fault]
        passed = {draft for draft, fault in faults.items() if not fault}
        for question, answer in answered:
            if isinstance(question, Restate):
                summed.present[question.key] = question.present(answer, passed, self.now)
            else:
                summed.lead = [draft.sentence for draft in answer if draft in passed]
        return summed

    def _problem(self, where: str, failure: Failure) -> Problem:
        return Problem(where=where, reason=f"not summed up: {failure.reason}")
