"""Ranks a topic's stories by their worth to its reader. Each signal adds points, and each point doubles the score."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, get_args
from urllib.parse import urlsplit

from pydantic import BaseModel, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.engines.embedding import Embedder
from relaykb.schemas.claims import Problem
from relaykb.schemas.settings import Muted, Settings, Topic
from relaykb.schemas.stories import ASKED_FOR, Item, Ranked, Story, Worth
from relaykb.text.entities import Entities
from relaykb.text.items import subject_of
from relaykb.text.keywords import words_in
from relaykb.text.names import find_names
from relaykb.text.patterns import width
from relaykb.text.quantities import find_quantities

COMPETES_FOR = timedelta(days=7)
REJECTIONS_COUNT_FOR = timedelta(days=60)
PER_DAY_OF_AGE = 0.15
RESEMBLES = 0.5
"""The closeness to a rejected story from which one loses points, up to three."""
_JUDGED: dict[Worth, tuple[float, float]] = {
    "major": (0.3, 2),
    "notable": (0, 0),
    "minor": (-1, -2),
    "off_topic": (-2, -4),
}
"""Points from a small model, which finds nearly everything major, and from one that can be trusted."""
_EVENTS = ("release", "research", "deal", "incident", "policy", "results")
_NO_EVENTS = ("opinion", "guide", "round-up", "promotion")


@dataclass
class Appraise(Question[tuple[Worth | None, str | None]]):
    """A story's worth, and its section."""

    story: str
    charter: str
    sections: Mapping[str, Sequence[str]]
    """Each with its keywords. Shown titles alone, a small model puts every story in the first."""

    def messages(self) -> list[prompts.Message]:
        sections = [f"{title} ({', '.join(words[:6])})" if words else title for title, words in self.sections.items()]
        return prompts.messages("appraise", charter=self.charter, sections=sections, story=self.story)

    def schema(self) -> type[BaseModel]:
        return create_model(
            "Appraisal",
            kind=(one_of(_EVENTS + _NO_EVENTS), ...),
            worth=(one_of(get_args(Worth)), ...),
            section=(one_of(self.sections), ...),
        )

    def read(self, answer: dict[str, Any]) -> tuple[Worth | None, str | None]:
        """What is no event is at most notable, and then only if the model calls it major."""
        lower: dict[Worth, Worth] = {"major": "notable", "notable": "minor"} if answer["kind"] in _NO_EVENTS else {}
        return lower.get(answer["worth"], answer["worth"]), answer["section"]

    def by_rules(self) -> tuple[Worth | None, str | None]:
        return None, None


def charter_of(settings: Settings, topic: Topic) -> str:
    """Who is reading, and for whom. It heads the changing part of a shift's prompts."""
    follows = topic.about or ("news of any field" if topic.takes_all else topic.title)
    charter = settings.agents[topic.agent].about
    return f"The reader follows: {follows}." + (f"\nYou are {topic.agent}. Your charter: {charter}." if charter else "")


def rank(
    stories: Sequence[Story], topic: Topic, engine: Engine, rejected: Sequence[str], now: datetime
) -> list[Ranked]:
    """The best first, by what costs no generated token. `rejected` holds the gists of what was turned down."""
    gists = [(story.news or story.items)[0].gist for story in stories]
    fit = _fits(stories, gists, topic, engine.embedder)
    resemblance = engine.embedder.closeness(gists, rejected).max(1, initial=0).tolist()
    ranked = [
        Ranked(
            story=story,
            worth=_support(story)
            + _substance(gist)
            - 1.5 * _is_a_round_up(story.headline)
            + _fit(topic, gist, close)
            - PER_DAY_OF_AGE * min(7, (now - story.news_at) / timedelta(days=1))
            - min(3, 10 * max(0, like - RESEMBLES)),
        )
        for story, gist, close, like in zip(stories, gists, fit, resemblance, strict=True)
    ]
    return in_order(ranked)


def appraise(
    ranked: Sequence[Ranked], topic: Topic, charter: str, engine: Engine, is_jotted: Callable[[Item], bool]
) -> tuple[list[Ranked], list[Problem]]:
    """Has the model judge the shortlist. The rest count as notable, less a little, so that none slips past it.

    A small model cannot find too slight what someone has thought worth jotting down.
    """
    is_trusted, judged, problems = engine.profile.is_trusted, [], []
    shortlist, rest = ranked[: engine.profile.shortlist], ranked[engine.profile.shortlist :]
    told = ((one.story.news or one.story.items)[0] for one in shortlist)
    shown = [item.gist if is_trusted or width(item.headline) < 30 else item.headline for item in told]
    answers = engine.ask("Ranking", [Appraise(story, charter, topic.sections) for story in shown])
    for one, answer in zip(shortlist, answers, strict=True):
        if isinstance(answer, Failure):
            problems.append(Problem(where=one.story.headline, reason=f"ranked without the model: {answer.reason}"))
        worth, section = (None, None) if isinstance(answer, Failure) else answer
        if worth == "off_topic" and topic.takes_all and not topic.about:
            worth = "minor"
        if worth == "minor" and not is_trusted and any(map(is_jotted, one.story.news)):
            worth = "notable"
        points = _JUDGED[worth][is_trusted] if worth else 0
        judged.append(one.model_copy(update={"worth": one.worth + points, "judged": worth, "section": section}))
    discount = 0.2 * any(one.judged for one in judged)
    return in_order([*judged, *(one.model_copy(update={"worth": one.worth - discount}) for one in rest)]), problems


def in_order(ranked: Sequence[Ranked]) -> list[Ranked]:
    return sorted(ranked, key=lambda one: (not one.story.is_promoted, -one.worth, one.story.id))


def is_muted(story: Story, muted: Muted, entities: Entities) -> bool:
    """If it is about a muted entity, or only muted sources tell it. A promotion overrides both."""
    named = [story.about or subject_of(story.headline), *(name.text for name in find_names(story.headline)[:1])]
    is_about = any(entities.same(name, other) for name in named for other in muted.entities)
    return not story.is_promoted and (is_about or all(is_from(item, muted.sources) for item in story.items))


def is_from(item: Item, sources: Sequence[str]) -> bool:
    host = (urlsplit(item.origin or "").hostname or "") if "://" in (item.origin or "") else ""
    names = (source.casefold().removeprefix("www.") for source in sources)
    return any(name == (item.source or "").casefold() or f".{host}".endswith(f".{name}") for name in names)


def _support(story: Story) -> float:
    """Independent origins, the inboxes that chose to tell it, and their ratings. What was proposed counts no more."""
    news = story.news
    is_update = len(news) < len(story.items)
    firsts = [item for item in news if not story.retells(item)]
    if not firsts:
        return -2
    origins, agents = ({item.voice for item in firsts}, {item.agent for item in (firsts if is_update else news)})
    ratings = [item.rating for item in (firsts if is_update else news) if item.rating is not None]
    rating = (max(ratings) + sum(ratings) / len(ratings)) / 2 if ratings else 0.5
    is_wanted = any(item.source in ASKED_FOR for item in firsts)
    return 3 * is_wanted + math.log2(len(origins)) + math.log2(len(agents)) + 3 * (rating - 0.5) - is_update


def _substance(gist: str) -> float:
    """A table's row or a bare title gives a reader little. A figure gives something to check."""
    return -1.5 * (gist.count("|") > 1 or width(gist) < 20) + 0.1 * min(3, len(find_quantities(gist)))


def _is_a_round_up(headline: str) -> bool:
    """Whether a semicolon joins news of different names."""
    parts = [{name.text for name in find_names(part)} for part in re.split(r"[;；]", headline)]
    return len(parts) > 1 and all(parts) and not set.intersection(*parts)


def _fits(stories: Sequence[Story], gists: Sequence[str], topic: Topic, embedder: Embedder) -> list[float]:
    """By the headline or the gist, whichever is closer: a gist that is full of detail drifts from any topic."""
    if not topic.about:
        return [0] * len(stories)
    by_text = (embedder.fit(texts, [topic.about])[:, 0].tolist() for texts in (gists, [s.headline for s in stories]))
    return list(map(max, *by_text))


def _fit(topic: Topic, gist: str, close: float) -> float:
    keywords = 0 if topic.takes_all else 0.15 * min(3, len(words_in(topic.all_keywords, gist)))
    return keywords + (0 if not close else max(-0.7, min(0.2, 4 * (close - 0.2))))
