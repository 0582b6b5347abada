"""Chooses what a shift proposes. It never pads: a story gets a seat by its worth, or by correcting the file."""

from collections.abc import Sequence

from relaykb.agents.relay.increments import Candidate
from relaykb.schemas.stories import Fate, Ranked

SEATS = 8
ALWAYS_HEARD = 3
"""The best stories with new evidence get a seat unless they are off the topic, so that no backlog buries the news."""
WORTH_A_REVIEW, WORTH_COMING_BACK = 0, 0.3
"""In points. An unrated story that one origin tells starts at 0."""


def choose(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The best first. Corrections, answers and promotions are proposed even where there are more of them than seats."""
    able = sorted(
        (one for one in candidates if one.increment), key=lambda one: (-one.ranked.points, one.ranked.story.id)
    )
    owed = [one for one in able if one.is_owed or one.ranked.story.is_promoted]
    able_too = [one for one in able if one.ranked.worth != "off_topic"]
    news = [one for one in able_too if one.ranked.story.is_fresh][:ALWAYS_HEARD]
    queue = {one.ranked.story.id: None for one in [*owed, *news, *(one for one in able_too if _is_worthy(one.ranked))]}
    seated = list(queue)[: max(SEATS, len(owed))]
    return [one for one in able if one.ranked.story.id in seated]


def fate_of(ranked: Ranked, candidate: Candidate | None) -> Fate:
    """Why a story was not proposed."""
    if ranked.worth == "off_topic":
        return "off_topic"
    if candidate and candidate.spare and not candidate.increment:
        return "minor"
    if not ranked.story.news or (candidate and not candidate.increment):
        if candidate and candidate.rejected:
            return "rejected"
        if not candidate or candidate.known:
            return "known"
        if any(item.refused for item in ranked.story.news):
            return "refused"
        return "empty" if ranked.story.news == ranked.story.items else "known"
    if not _is_worthy(ranked):
        return "minor"
    return "no_room" if candidate and candidate.increment else "unread"


def _is_worthy(ranked: Ranked) -> bool:
    return ranked.points >= (WORTH_A_REVIEW if ranked.story.is_fresh else WORTH_COMING_BACK)
