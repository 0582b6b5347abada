"""How much of the notes a shift reads."""

import math
from dataclasses import dataclass

from relaykb.engines.base import RULES, Engine
from relaykb.schemas.settings import Tokens
from relaykb.stories.windows import WORK_TO_READ

SECONDS_OF_READING = 150
"""What `auto` allows."""
TOKENS_UNMEASURED = 4000
"""What `auto` allows where every answer so far has come from the cache, as when a failed shift runs again."""


@dataclass(frozen=True)
class Budget:
    tokens: float = math.inf
    spares_the_best: bool = False
    """Whether the stories that may be proposed are opened whatever they cost."""

    @classmethod
    def of(cls, setting: Tokens | None, engine: Engine) -> "Budget":
        """The model has just sorted the items, so its pace is that of this machine as it is loaded now."""
        if setting != "auto":
            return cls(setting or math.inf)
        if engine.model == RULES:
            return cls()
        pace = engine.meter.pace
        return cls(pace * SECONDS_OF_READING / WORK_TO_READ if pace else TOKENS_UNMEASURED, spares_the_best=True)
