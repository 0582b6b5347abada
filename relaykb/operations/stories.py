"""How a person corrects stories and entities, and says what is wanted. None of it changes a knowledge file unseen."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Literal

from relaykb.agents.coordinator import settle
from relaykb.agents.coordinator.motions import Mover
from relaykb.engines.base import Engine
from relaykb.render.change import change_text
from relaykb.schemas.errors import UsageError
from relaykb.schemas.stories import Story
from relaykb.store import aliases, claims, judgements, merges, stories
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.store.settings_file import set_muted
from relaykb.stories import muting
from relaykb.stories.intake import sort_once
from relaykb.text.names import LONGEST_NAME, name_key

Kind = Literal["entities", "sources"]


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
            merges.merge(session, other, first)
        return stories.get(session, first)


def split_story(kb: KnowledgeBase, story_id: int, item_ids: Sequence[int], now: datetime) -> Story:
    """Returns the story that the items have become. One that was merged gets its number back."""
    with kb.lock("intake"), kb.db.write() as session:
        story = stories.get(session, story_id)
        if strangers := set(item_ids) - {item.id for item in story.items}:
            raise UsageError(
                f"Story {story.id} has no item {min(strangers)}. `relaykb story show {story.id}` lists them."
            )
        if len(set(item_ids)) == len(story.items):
            raise UsageError(f"At least one item must stay in story {story.id}.")
        return stories.get(session, merges.split(session, story, item_ids, now))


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
        known, text = aliases.entities(session), partial(change_text, settings=kb.settings)
        # They were made in the belief that both claims were on one entity.
        judgements.forget_between(session, known.keys([entity]), known.keys([alias]))
        topics = _follow_up(kb, session, [entity, alias], now)
        settle.flag_again(kb, session, now, text)
        muting.bring_back(session, kb.settings.muted)
        return topics


def mute(kb: KnowledgeBase, kind: Kind, name: str) -> None:
    name, muted = _checked(name), getattr(kb.settings.muted, kind)
    set_muted(kb.root, kind, [*(other for other in muted if other.casefold() != name.casefold()), name])


def unmute(kb: KnowledgeBase, kind: Kind, name: str) -> int:
    """An entity may be given by any of its names. Returns how many stories come back."""
    name, muted = _checked(name), getattr(kb.settings.muted, kind)
    with kb.db.write() as session:
        key = aliases.entities(session).key if kind == "entities" else str.casefold
        if (others := [other for other in muted if key(other) != key(name)]) == muted:
            raise UsageError(f"{name} is not among the muted {kind}: {', '.join(muted) or 'none'}.")
        set_muted(kb.root, kind, others)
        return muting.bring_back(session, kb.settings.muted.model_copy(update={kind: others}))


def _follow_up(kb: KnowledgeBase, session: Session, names: Sequence[str], now: datetime) -> list[str]:
    claims.relate_again(session, aliases.entities(session).keys(names))
    text, topics = partial(change_text, settings=kb.settings), []
    for name, topic in kb.settings.topics.items():
        mover = Mover(session, name, topic, now, text)
        mover.rebase_pending()
        mover.withdraw_regroupings()
        if regroupings := mover.regroupings():
            mover.propose(regroupings)
            topics.append(name)
    return topics


def _checked(name: str) -> str:
    if not name_key(name := " ".join(name.split())) or len(name) > 4 * LONGEST_NAME:
        raise UsageError(f"A name needs a letter or a digit, and at most {4 * LONGEST_NAME} characters.")
    return name
