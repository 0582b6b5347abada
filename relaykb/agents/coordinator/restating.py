"""Proposes a new "now" and new cells for an entry whose facts have moved on without a shift.

A rejection, an undoing, a ruling or a hand edit does that, and so does a new field among those that the topic tracks.
"""

from datetime import datetime

from relaykb.agents.coordinator.motions import ChangeText, Mover
from relaykb.agents.rebase import projected
from relaykb.agents.summing import Summer
from relaykb.agents.summing.present import Restate
from relaykb.engines.base import Engine
from relaykb.schemas.claims import Problem, digest
from relaykb.schemas.errors import EngineError
from relaykb.schemas.knowledge import Motion, Present
from relaykb.store import patches
from relaykb.store.base import KnowledgeBase
from relaykb.stories.topics import reader_of

AT_ONCE = 12
"""Of a topic's entries."""


def restate(
    kb: KnowledgeBase, engine: Engine, name: str, now: datetime, text: ChangeText
) -> tuple[dict[int, str], list[Problem]]:
    """Returns the changes that it has added, with their subjects."""
    topic = kb.settings.topics[name]
    with kb.db.read() as session:
        document = projected(session, name, now)
        summer = Summer(engine, document, topic, reader_of(kb.settings, topic), kb.settings.language, now)
        due = [one for one in summer.restatements() if one.is_due and not patches.was_moved(session, _key(name, one))]
    due = sorted(due, key=lambda one: one.facts[-1].claims[0].date, reverse=True)
    # An entry that gives nothing stays due, so where there are more than fit, they take turns by the day.
    start = now.toordinal() * AT_ONCE % len(due) if len(due) > AT_ONCE else 0
    due = (due[start:] + due[:start])[:AT_ONCE]
    try:
        summed = summer.ask(due)
    except EngineError as error:
        return {}, [Problem(where=topic.title, reason=f"not summed up: {error}")]
    with kb.db.write() as session:
        mover, actions = Mover(session, name, topic, now, text), []
        for one in due:
            present = summed.present.get(one.key)
            if present and _said(present) and _said(present) != _said(one.was):
                sides = [fact.claims[:1] for fact in one.facts if fact.claims[0].id in present.cites]
                action = mover.action(Motion(kind="restate", key=_key(name, one), sides=sides), one.heading)
                actions.append(action.model_copy(update={"present": {one.key: present}}))
        moved = {change: one.subject for change, one in zip(mover.propose(actions), actions, strict=True)}
    refused = (Problem(where=refusal.text, reason=refusal.reason) for refusal in summed.refused)
    return moved, [*summed.problems, *refused]


def _key(topic: str, asked: Restate) -> str:
    return digest(
        "restate", topic, asked.key, [fact.claims[0].id for fact in asked.facts], asked.disputed, asked.tracks
    )


def _said(present: Present | None) -> list[object]:
    return [*present.sentences, *(cell for cell in present.cells.items() if cell[1])] if present else []
