"""Sentences that the model writes from a file's own sentences, and their check."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import conlist, create_model

from relaykb.engines.base import Engine, Failure, one_of
from relaykb.schemas.knowledge import Sentence
from relaykb.schemas.settings import Language
from relaykb.stories.check import Check, Statement, judge, numbered
from relaykb.stories.drafts import Text
from relaykb.text.grounding import malformed, unheld
from relaykb.text.showing import shown

MOST_CITED = 5


@dataclass(frozen=True, eq=False)
class SummaryDraft:
    text: str
    grounds: Sequence[Sentence]
    about: str = ""
    """For a cell, its entity and its field, without which it says nothing."""

    @classmethod
    def of(cls, written: dict[str, Any], lines: Sequence[Sentence], about: str = "") -> "SummaryDraft":
        return cls(shown(written["text"]), [lines[number - 1] for number in sorted(set(written["cite"]))], about)

    @property
    def statement(self) -> str:
        return f"{self.about}: {self.text}" if self.about else self.text

    @property
    def held(self) -> str:
        return "\n".join(ground.text for ground in self.grounds)

    @property
    def sentence(self) -> Sentence:
        return Sentence(text=self.text, cites=list(dict.fromkeys(c for ground in self.grounds for c in ground.cites)))


def drafts_field(lines: Sequence[Sentence], most: int, name: str = "Sentence", **fields: Any) -> tuple[Any, Any]:
    """For a schema: a list of sentences, each with the numbers of the lines that it rests on."""
    cites = conlist(one_of(range(1, len(lines) + 1)), min_length=1, max_length=MOST_CITED)
    return conlist(create_model(name, **fields, cite=(cites, ...), text=(Text, ...)), max_length=most), ...


def faults_of(
    engine: Engine, drafts: Iterable[SummaryDraft], language: Language
) -> dict[SummaryDraft, str | None] | Failure:
    """Why each is refused, by code or else by one request."""
    faults = {draft: _fault(draft, language) for draft in drafts}
    sound = [draft for draft, fault in faults.items() if not fault]
    passages = list(dict.fromkeys(ground.text for draft in sound for ground in draft.grounds))
    cited = [Statement(one.statement, [passages.index(g.text) + 1 for g in one.grounds], one.held) for one in sound]
    [judged] = judge(engine, [Check(numbered(passages), cited, language, engine.profile)])
    return judged if isinstance(judged, Failure) else faults | dict(zip(sound, judged, strict=True))


def _fault(draft: SummaryDraft, language: Language) -> str | None:
    if lacking := unheld(draft.text, draft.held, draft.about):
        return f"its facts do not have {', '.join(lacking)}"
    return None if draft.about and draft.text else malformed(draft.text, language)
