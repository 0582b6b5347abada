"""How a person corrects stories and entities, and says what is wanted. None of it changes a knowledge file unseen."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Literal

from relaykb.agents.coordinator.motions import Mover
from relaykb.engines.base import Engine
from relaykb.render.change import change_text
from relaykb.schemas.errors import UsageError
from relaykb.schemas.stories import Story
from relaykb.store import aliases, claims, stories
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.store.settings_file import set_muted
from relaykb.stories.intake import sort_once
from relaykb.text.names import LONGEST_NAME, name_key


def promote(kb: KnowledgeBase, engine: Engine, topic: str, name: str, now: datetime) -> list[Story]:
    """One story by its number, or each that has an unproposed claim on an entity."""
    kb.settings.topic(topic)
    with kb.db.read() as session:
        keys = aliases.entities(session).keys([name])
        holding = claims.notes_about(session, keys)
    # Notes from before format 0006 have no stories until something asks for them.
    sort_once(kb, engine, holding, now)
    with kb.db.write() as session:
        found = stories.about(session, keys)
        if not found and name.isdecimal() and len(name) < 10:
            found = [stories.get(session, int(name))]
        if not (promoted := [story for story in found if stories.promote(session, story.id, topic, now)]):
            raise UsageError(f"No unproposed claim is about {name!r}. `relaykb story list` lists the stories.")
    return promoted


def promote_story(kb: KnowledgeBase, topic: str, story_id: int, now: datetime) -> None:
    kb.settings.topic(topic)
    with kb.db.write() as session:
        if not stories.promote(session, stories.get(session, story_id).id, topic, now):
            raise UsageError(f"All that story {story_id} says has been proposed, or is in a file already.")


def merge_stories(kb: KnowledgeBase, story_ids: Sequence[int]) -> Story:
    """The others join the first."""
    with kb.lock("intake"), kb.db.write() as session:
        first, *others = dict.fromkeys(stories.get(session, one).id for one in story_ids)
        if not others:
            raise UsageError("Name at least two different stories. `relaykb story list` lists them.")
        for other in others:
            stories.merge(session, other, first)
        return stories.get(session, first)


def split_story(kb: KnowledgeBase, story_id: int, item_ids: Sequence[int], now: datetime) -> Story:
    """Returns the story that the items have become."""
    with kb.lock("intake"), kb.db.write() as session:
        story = stories.get(session, story_id)
        if strangers := set(item_ids) - {item.id for item in story.items}:
            raise UsageError(
                f"Story {story.id} has no item {min(strangers)}. `relaykb story show {story.id}` lists them."
            )
        leaving = [item for item in story.items if item.id in item_ids]
        if len(leaving) == len(story.items):
            raise UsageError(f"At least one item must stay in story {story.id}.")
        return stories.get(session, stories.split(session, story, leaving, now))


def merge_entities(kb: KnowledgeBase, entity: str, others: Sequence[str], who: str, now: datetime) -> list[str]:
    """The others become its aliases. Returns the topics whose files now have a regrouping to review."""
    entity, *others = map(_checked, [entity, *others])
    with kb.db.write() as session:
        if not sum(aliases.join(session, other, entity, who) for other in others):
            raise UsageError(f"That is one entity with {entity} already. `relaykb entity list` lists them.")
        return _follow_up(kb, session, [entity], now)


def split_entity(kb: KnowledgeBase, alias: str, who: str, now: datetime) -> list[str]:
    """Returns the topics whose files now have a regrouping to review."""
    with kb.db.write() as session:
        entity = aliases.entities(session).name(alias := _checked(alias))
        if not aliases.split(session, alias, who):
            raise UsageError(f"{alias} is no alias of another entity. `relaykb entity list` lists the aliases.")
        return _follow_up(kb, session, [entity, alias], now)


def mute(kb: KnowledgeBase, kind: Literal["entities", "sources"], name: str, *, is_muted: bool) -> None:
    name, muted = _checked(name), list(getattr(kb.settings.muted, kind))
    others = [other for other in muted if other.casefold() != name.casefold()]
    if not is_muted and others == muted:
        raise UsageError(f"{name} is not among the muted {kind}: {', '.join(muted) or 'none'}.")
    set_muted(kb.root, kind, others + [name] * is_muted)


def _follow_up(kb: KnowledgeBase, session: Session, names: Sequence[str], now: datetime) -> list[str]:
    claims.relate_again(session, aliases.entities(session).keys(names))
    text, topics = partial(change_text, settings=kb.settings), []
    for name, topic in kb.settings.topics.items():
        mover = Mover(session, name, topic, now, text)
        if regroupings := mover.regroupings():
            mover.propose(regroupings)
            topics.append(name)
    return topics


def _checked(name: str) -> str:
    if not name_key(name := " ".join(name.split())) or len(name) > 4 * LONGEST_NAME:
        raise UsageError(f"A name needs a letter or a digit, and at most {4 * LONGEST_NAME} characters.")
    return name
