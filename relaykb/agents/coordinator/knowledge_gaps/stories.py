"""Major stories that no change has reported."""

from collections.abc import Iterator
from datetime import timedelta

from relaykb.agents.coordinator.causes import raise_flag
from relaykb.agents.coordinator.knowledge_gaps.file import File
from relaykb.schemas.flags import Flag
from relaykb.schemas.stories import Fate
from relaykb.store import items, stories
from relaykb.store.files import STILL_NEWS

CAUSES: dict[Fate | None, str] = {
    "no_room": "unreported_story",
    "unread": "unreported_story",
    "failed": "unreported_story",
    "refused": "refused_story",
}
"""By any other fate, the model or a person has chosen to leave a story out."""
SECOND_CHANCE = timedelta(days=2)
"""A story that was passed over competes again, so the next shifts may yet propose it."""


def unreported_stories(file: File) -> Iterator[Flag]:
    """The best first, each with the claim that says what happened, or else its headline."""
    recent = stories.since(file.session, file.now - STILL_NEWS)
    left = (story for story in recent if story.topic == file.topic and story.fate in CAUSES and not story.is_promoted)
    for story in sorted(left, key=lambda story: -story.score):
        major = {item.id: item.date for item in story.news or story.items if item.worth == "major"}
        if items.claims_of(file.session, major, "proposed", "known"):
            continue
        if major and (told := min(major.values())) <= file.now - SECOND_CHANCE:
            said = items.to_propose(file.session, major) or [
                c for c in items.claims_of(file.session, major) if c.is_headline
            ]
            yield raise_flag(
                CAUSES[story.fate],
                ("story", story.id),
                "low",
                sides=[said[:1]] if said else [],
                topic=file.topic,
                about=story.about or story.headline,
                story=story.id,
                since=str(file.day(told)),
            )
