"""Messages for mail and chat, as plain text. Mail may have HTML instead."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from relaykb.agents.coordinator.causes import in_words
from relaykb.render.page import Words
from relaykb.schemas.changes import Action, Increment, Patch
from relaykb.schemas.flags import Flag
from relaykb.schemas.settings import Settings
from relaykb.text.markup import printable

LISTED = 8


class Notice(NamedTuple):
    title: str
    body: str
    html: str | None = None


def digest_notice(pending: Sequence[Patch], flags: Sequence[Flag], now: datetime, settings: Settings) -> Notice:
    """The daily page in brief: the best of what waits, across topics, each story with its first sentence."""
    words = Words(settings)
    changes = sorted(((p.topic, c.action) for p in pending for c in p.changes), key=lambda one: -one[1].score)
    waiting = [_change_line(topic, action, words) for topic, action in changes[:LISTED]]
    waiting += [words("and_more", n=len(changes) - LISTED)] * (len(changes) > LISTED)
    high, medium = ([flag for flag in flags if flag.severity == level] for level in ("high", "medium"))
    counts = words("open_flags", n=len(flags), p0=len(high), p1=len(medium))
    title = words("digest", date=words.day(now), n=sum(len(patch.changes) for patch in pending))
    return Notice(title, printable("\n".join([*waiting, "", counts, *_lines(high + medium, words)]).strip()))


def flags_notice(flags: Sequence[Flag], settings: Settings) -> Notice:
    words = Words(settings)
    return Notice(words("high_risk", n=len(flags)), printable("\n".join(_lines(flags, words))))


def _change_line(topic: str, action: Action, words: Words) -> str:
    line = f"- {action.title} ({topic})"
    for first in action.prose.sentences[:1] if isinstance(action, Increment) else []:
        label = words.label([claim for claim in action.claims if claim.id in first.cites])
        if label or first.text.rstrip(".。") != action.title.rstrip(".。"):
            line += f" — {f'{label} {first.text}'.strip()}"
    return line


def _lines(flags: Sequence[Flag], words: Words) -> list[str]:
    lines = [f"- {' '.join(in_words(flag, words.language))} ({flag.id})" for flag in flags[:LISTED]]
    return lines + [words("and_more", n=len(flags) - LISTED)] * (len(flags) > LISTED)
