"""Which stories about different entities tell one event."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Question, one_of
from relaykb.engines.embedding import Embedder
from relaykb.schemas.knowledge import Document, Event, Line
from relaykb.schemas.settings import Language
from relaykb.schemas.stories import Refusal
from relaykb.stories.check import numbered
from relaykb.stories.drafts import Name
from relaykb.text.grounding import malformed, unheld
from relaykb.text.showing import shown

LASTS = timedelta(days=30)
EARLIER_SHOWN, SENTENCES_SHOWN = 8, 4
NEAR = 0.5
"""The closeness from which an earlier story is shown."""


@dataclass
class FindEvents(Question[tuple[list[Event], list[Refusal]]]):
    lines: Sequence[Line]
    known: Sequence[Event]
    language: Language

    def messages(self) -> list[prompts.Message]:
        return prompts.messages("events", self.language, lines=numbered(list(map(self._shown, self.lines))))

    def schema(self) -> type[BaseModel]:
        stories = conlist(one_of(range(1, len(self.lines) + 1)), min_length=2, max_length=len(self.lines))
        event = create_model("Event", stories=(stories, ...), name=(Name, ...))
        return create_model("Events", events=(conlist(event, max_length=len(self.lines) // 2), ...))

    def read(self, answer: dict[str, Any]) -> tuple[list[Event], list[Refusal]]:
        events, refused = [], []
        for said in answer["events"]:
            name, lines = shown(said["name"]).rstrip(".。"), [self.lines[n - 1] for n in sorted(set(said["stories"]))]
            lacking = unheld(name, "\n".join(map(self._shown, lines)))
            if fault := f"no claim has {', '.join(lacking)}" if lacking else malformed(name, self.language):
                refused.append(Refusal(text=name, reason=fault))
            else:
                events.append(Event(name=name, claims=[claim for line in lines for claim in line.claims]))
        return events, refused

    def by_rules(self) -> tuple[list[Event], list[Refusal]]:
        return [], []

    def _shown(self, line: Line) -> str:
        names = [event.name for event in self.known if not set(event.claims).isdisjoint(line.claims)]
        return f"{line.date:%Y-%m-%d} · {_gist(line)}" + "".join(f" (Event: {name})" for name in names[-1:])


def worth_linking(document: Document, new_claims: Collection[str], embedder: Embedder, now: datetime) -> list[Line]:
    """The new lines, after the recent ones that are nearest to them. Nothing, unless two entities are among them."""
    new = [line for line in document.lines if any(claim in new_claims for claim in line.claims)]
    earlier = [line for line in document.lines if line not in new and now - line.date <= LASTS]
    close = embedder.closeness(list(map(_gist, earlier)), list(map(_gist, new))).tolist() if new and earlier else []
    nearest = sorted((at for at, row in enumerate(close) if max(row) >= NEAR), key=lambda at: -round(max(close[at]), 3))
    lines = [*(earlier[at] for at in sorted(nearest[:EARLIER_SHOWN])), *new]
    return lines if len({line.entry for line in lines}) > 1 else []


def _gist(line: Line) -> str:
    return f"{line.subject}: {' '.join(sentence.text for sentence in line.sentences[:SENTENCES_SHOWN])}"
