"""How much of the notes a shift reads, and how much work that is for the model."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from relaykb.engines.base import RULES, Engine
from relaykb.schemas.settings import Tokens
from relaykb.stories.read import Read
from relaykb.text.patterns import tokens_in

SECONDS_OF_READING = 150
"""What `auto` allows."""
TOKENS_UNMEASURED = 4000
"""What `auto` allows where every answer so far has come from the cache, as when a failed shift runs again."""
WORK_TO_READ = 2.5
"""For each token of a note: showing it, the answer, and weighing its sentences."""
WORK_TO_WRITE = 550
"""For each story that is proposed: comparing its claims, writing, and now and then writing again."""


@dataclass(frozen=True)
class Budget:
    tokens: float = math.inf
    spares_the_best: bool = False
    """Whether the stories that may be proposed are opened whatever they cost."""

    @classmethod
    def of(cls, setting: Tokens | None, engine: Engine) -> "Budget":
        """The model has just ranked the stories, so its pace is that of this machine as it is loaded now."""
        if setting != "auto":
            return cls(setting or math.inf)
        if engine.model == RULES:
            return cls()
        pace = engine.meter.pace
        return cls(pace * SECONDS_OF_READING / WORK_TO_READ if pace else TOKENS_UNMEASURED, spares_the_best=True)


def cost_of(question: Read) -> int:
    return 0 if question.is_settled else tokens_in(question.excerpt.text)


def work_of(questions: Iterable[Read]) -> int:
    return round(sum(map(cost_of, questions)) * WORK_TO_READ)
