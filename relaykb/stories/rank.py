"""Ranks a topic's stories by their worth to its reader. Each signal adds points, and each point doubles the score."""

import math
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from relaykb.engines.embedding import Embedder
from relaykb.schemas.stories import ASKED_FOR, Item, Ranked, Story, Worth

COMPETES_FOR = timedelta(days=7)
REJECTIONS_COUNT_FOR = timedelta(days=60)
PER_DAY_OF_AGE = 0.15
RESEMBLES = 0.5
"""The closeness to a rejected story from which one loses points, up to three."""
POINTS: dict[Worth, float] = {"major": 2, "notable": 0, "minor": -2, "off_topic": -4}


def rank(
    stories: Sequence[Story],
    embedder: Embedder,
    rejected: Sequence[str],
    is_chosen: Callable[[Item], bool],
    now: datetime,
) -> list[Ranked]:
    """The best first. `rejected` holds the gists of what was turned down, and no item that `is_chosen` is minor."""
    gists = [(story.news or story.items)[0].gist for story in stories]
    ranked = []
    for story, like in zip(stories, embedder.closeness(gists, rejected).max(1, initial=0).tolist(), strict=True):
        worths: list[Worth] = [item.worth or "notable" for item in story.news or story.items]
        if chosen := any(map(is_chosen, story.news)):
            worths.append("notable")
        worth = max(worths, key=POINTS.__getitem__)
        age = min(7, (now - story.news_at) / timedelta(days=1))
        points = POINTS[worth] + _support(story) - PER_DAY_OF_AGE * age - min(3, 10 * max(0, like - RESEMBLES))
        ranked.append(Ranked(story=story, points=points, worth=worth, is_chosen=chosen))
    return sorted(ranked, key=lambda one: (not one.story.is_promoted, -one.points, one.story.id))


def _support(story: Story) -> float:
    """Independent origins, the inboxes that chose to tell it, and their ratings. What was proposed counts no more."""
    news, retellings = story.news, story.retellings
    is_update = len(news) < len(story.items)
    firsts = [item for item in news if item.id not in retellings]
    if not firsts:
        return -1
    counted = firsts if is_update else news
    origins, agents = {item.voice for item in firsts}, {item.agent for item in counted}
    rating = max((item.rating for item in counted if item.rating is not None), default=0.5)
    is_wanted = any(item.source in ASKED_FOR for item in firsts)
    return 3 * is_wanted + math.log2(len(origins)) + math.log2(len(agents)) + 2 * (rating - 0.5) - is_update
