"""Judges whether passages support the sentences that cite them. Shifts, `ask` and `lint --against` all ask here."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from pydantic import BaseModel, conlist, create_model

from relaykb import prompts
from relaykb.engines.base import Checker, Engine, Failure, Odds, Question, one_of
from relaykb.engines.profiles import Profile
from relaykb.schemas.settings import Language
from relaykb.stories.drafts import Text
from relaykb.text.grounding import respelt

FOLLOWS = 0.8
"""The bundled checker's probability from which a sentence counts as supported."""
DOES_NOT_FOLLOW = "it does not follow from its quotes"
Faults = list[str | None]
"""For each sentence, why its passages do not support it."""


@dataclass(frozen=True)
class Statement:
    text: str
    cites: Sequence[int]
    """Empty for a sentence that may rest on any passage."""
    quotes: str
    """The words of those passages, for a checker that sees nothing else."""
    or_else: Sequence[str] = ()
    """Other words to try it against, since that checker loses its way in much text."""


@dataclass
class Check(Question[Faults]):
    passages: str
    """Each with its number in brackets."""
    sentences: Sequence[Statement]
    language: Language
    profile: Profile

    def messages(self) -> list[prompts.Message]:
        variant = (self.profile.name, self.language, "check")
        return prompts.messages("story", *variant, story=self.passages, sentences=self.sentences)

    def schema(self) -> type[BaseModel]:
        # A weaker model lists every sentence, and finds only while it gives its reason that one is sound.
        number, verdict = one_of(range(1, len(self.sentences) + 1)), one_of(["unsupported", "supported"])
        fault = create_model("Fault", sentence=(number, ...), why=(Text, ...), verdict=(verdict, ...))
        return create_model("Check", unsupported=(conlist(fault, max_length=len(self.sentences)), ...))

    def max_tokens(self) -> int:
        return 100 + 70 * len(self.sentences)

    def read(self, answer: dict[str, Any]) -> Faults:
        faults = (fault for fault in answer["unsupported"] if fault["verdict"] == "unsupported")
        found = {fault["sentence"]: " ".join(fault["why"].split()) or DOES_NOT_FOLLOW for fault in faults}
        return [found.get(number) for number in range(1, len(self.sentences) + 1)]

    def by_rules(self) -> Faults:
        return [None] * len(self.sentences)


def judge(engine: Engine, checks: Sequence[Check]) -> list[Faults | Failure]:
    """By the bundled checker where the engine has one, and otherwise by its own model."""
    sentences = [sentence for check in checks for sentence in check.sentences]
    if (checker := engine.checker) and (
        odds := checker.odds([_pair(one.quotes, one) for one in sentences])
    ) is not None:
        verdicts = (_verdict(checker, one, first) for one, first in zip(sentences, odds, strict=True))
        return [[next(verdicts) for _ in check.sentences] for check in checks]
    answers = engine.ask("Checking", [check for check in checks if check.sentences])
    return [answers.pop(0) if check.sentences else [] for check in checks]


def _verdict(checker: Checker, sentence: Statement, first: Odds) -> str | None:
    others = (odds for words in sentence.or_else for odds in checker.odds([_pair(words, sentence)]) or [])
    return None if any(odds.follows >= FOLLOWS for odds in chain([first], others)) else DOES_NOT_FOLLOW


def _pair(quotes: str, sentence: Statement) -> tuple[str, str]:
    return respelt(quotes, sentence.text), sentence.text


def numbered(passages: Sequence[str]) -> str:
    return "\n".join(f"[{number}] {passage}" for number, passage in enumerate(passages, 1))
