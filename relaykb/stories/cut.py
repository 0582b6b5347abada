"""Cuts notes into items. The model sees the outline of each note whose layout leaves that in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Engine, Failure, Question, one_of
from relaykb.engines.profiles import Profile
from relaykb.schemas.claims import Note, Problem
from relaykb.text.items import Cut, Layout
from relaykb.text.passages import Passage
from relaykb.text.patterns import narrowed

LINE = 90
"""How much of each block the outline shows."""


@dataclass
class Outline(Question[list[int]]):
    """Where the items of a note begin. Nowhere, if it is one piece."""

    layout: Layout
    profile: Profile

    @cached_property
    def _lines(self) -> list[Passage]:
        """Every block, or else as many levels of headings as fit, or else the first blocks."""
        blocks = [block[0] for block in self.layout.blocks]
        levels = ([p for p in blocks if p.kind == "heading" and len(p.sections) <= deepest] for deepest in (6, 3, 2, 1))
        fitting = (lines for lines in (blocks, *levels) if 1 < len(lines) <= self.profile.outline)
        return next(fitting, blocks[: self.profile.outline])

    def messages(self) -> list[prompts.Message]:
        lines = [self._shown(passage) for passage in self._lines]
        return prompts.messages("cut", title=self.layout.fields.get("title"), lines=lines)

    def schema(self) -> type[BaseModel]:
        starts = conlist(one_of(range(1, len(self._lines) + 1)), max_length=len(self._lines))
        return create_model("Outline", form=(one_of(["one piece", "digest"]), ...), starts=(starts, ...))

    def max_tokens(self) -> int:
        return 40 + 4 * len(self._lines)

    def read(self, answer: dict[str, Any]) -> list[int]:
        return sorted(self._lines[number - 1].start for number in answer["starts"] if answer["form"] == "digest")

    def by_rules(self) -> list[int]:
        return self.layout.sections

    def _shown(self, passage: Passage) -> str:
        if passage.kind in ("code", "row"):
            return "(code)" if passage.kind == "code" else f"(table) {narrowed(passage.header, LINE)}"
        mark = "#" * len(passage.sections) + " " if passage.kind == "heading" else "- " * passage.in_list
        return mark + narrowed(self.layout.words(passage), LINE)


def cut_notes(engine: Engine, notes: Sequence[Note]) -> tuple[list[list[Cut]], list[Problem]]:
    """The items of each note. One on which the model gives no answer is read as one piece."""
    layouts = [Layout.of(note.text) for note in notes]
    known = [one.linked_starts(engine.profile.entries) if one.starts is None else one.starts for one in layouts]
    in_doubt = [Outline(one, engine.profile) for one, starts in zip(layouts, known, strict=True) if starts is None]
    answers = iter(engine.ask("Cutting", in_doubt))
    cuts, problems = [], []
    for note, layout, found in zip(notes, layouts, known, strict=True):
        if isinstance(starts := next(answers) if found is None else found, Failure):
            problems.append(Problem(where=note.path, reason=f"read as one piece: {starts.reason}"))
        cuts.append(layout.cuts([] if isinstance(starts, Failure) else starts))
    return cuts, problems
