"""What a person does with a flag. The day's page lists the open ones, so it follows."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from relaykb.agents.coordinator import settle
from relaykb.render.change import change_text
from relaykb.schemas.changes import Patch
from relaykb.schemas.flags import Flag
from relaykb.store.base import KnowledgeBase
from relaykb.views.export import renew_days


def resolve(kb: KnowledgeBase, ruling: settle.Ruling) -> list[Patch]:
    made = settle.resolve(kb, ruling, partial(change_text, settings=kb.settings))
    renew_days(kb, ruling.at)
    return made


def dismiss(kb: KnowledgeBase, flag_ids: Sequence[str], who: str, reason: str, now: datetime) -> list[Flag]:
    closed = settle.dismiss(kb, flag_ids, who, reason, now, partial(change_text, settings=kb.settings))
    renew_days(kb, now)
    return closed


def undo_dismissal(kb: KnowledgeBase, flag_id: str, now: datetime) -> None:
    settle.undo_dismissal(kb, flag_id, now, partial(change_text, settings=kb.settings))
    renew_days(kb, now)
