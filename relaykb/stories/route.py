"""Gives each story a topic, by keywords and by meaning. A model that can be trusted settles the close calls."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import BaseModel, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.schemas.claims import Problem, digest
from relaykb.schemas.settings import Topic
from relaykb.schemas.stories import Story
from relaykb.store import stories
from relaykb.store.base import KnowledgeBase
from relaykb.text.keywords import fits

NO_TOPIC = "none"
FITS_A_LITTLE, ONE_KEYWORD = 0.2, 0.1
"""By meaning: the fit at which a story begins to count for a topic, and the further fit that is worth a keyword."""
NAMED_FOR_IT = 2


@dataclass
class ChooseTopic(Question[str]):
    story: Story
    options: Mapping[str, str]
    """Each topic, with what it is about."""
    points: Mapping[str, float]
    otherwise: str
    is_for_a_model: bool

    @property
    def is_settled(self) -> bool:
        best, second, *_ = [*sorted(self.points.values(), reverse=True), 0, 0]
        return not self.is_for_a_model or len(self.options) == 1 or best >= max(2, 2 * second)

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("choose", options=self.options, text=self.story.items[0].gist)

    def schema(self) -> type[BaseModel]:
        return create_model("Choice", place=(one_of(self.options), ...))

    def read(self, answer: dict[str, Any]) -> str:
        return str(answer["place"])

    def by_rules(self) -> str:
        best = max(self.points, key=self.points.__getitem__, default=None)
        return best if best and self.points[best] >= 1 else self.otherwise


def route_stories(kb: KnowledgeBase, engine: Engine, since: datetime) -> list[Problem]:
    """A topic that takes all gets only what fits no other. When the topics change, recent stories are routed again."""
    topics = kb.settings.topics
    routed_for = digest([(name, t.about, t.all_keywords, t.takes_all) for name, t in topics.items()])[:16]
    with kb.db.read() as session:
        waiting = stories.unrouted(session, routed_for, list(topics), since)
    if not waiting:
        return []
    otherwise = next((name for name, topic in topics.items() if topic.takes_all), NO_TOPIC)
    own = {name: topic for name, topic in topics.items() if not topic.takes_all}
    options = {name: described(topic) for name, topic in own.items()} | {otherwise: "anything else"}
    fit = engine.embedder.fit([story.items[0].gist for story in waiting], [options[name] for name in own])
    questions = [
        ChooseTopic(story, options, _points(story, own, row.tolist()), otherwise, engine.profile.is_trusted)
        for story, row in zip(waiting, fit, strict=True)
    ]
    answers, problems = engine.ask("Choosing topics", questions), []
    with kb.db.write() as session:
        for question, answer in zip(questions, answers, strict=True):
            if isinstance(answer, Failure):
                problems.append(Problem(where=question.story.headline, reason=f"filed by keywords: {answer.reason}"))
            topic = question.by_rules() if isinstance(answer, Failure) else answer
            stories.route(session, question.story.id, None if topic == NO_TOPIC else topic, routed_for)
    return problems


def described(topic: Topic) -> str:
    return topic.about or topic.title


def _points(story: Story, topics: Mapping[str, Topic], fit: Sequence[float]) -> dict[str, float]:
    """A point is a keyword in a telling."""
    hits = fits({name: topic.all_keywords for name, topic in topics.items()}, {item.gist for item in story.items})
    # A note that is named for a topic was written for it.
    files = {item.path.rpartition("/")[2] for item in story.items}
    named = Counter(name for name in topics for file in files if re.search(rf"\d-{re.escape(name)}[-_.]", file))
    return {
        name: hits[name] + NAMED_FOR_IT * named[name] + max(0, close - FITS_A_LITTLE) / ONE_KEYWORD
        for name, close in zip(topics, fit, strict=True)
    }
