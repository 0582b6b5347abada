"""A small bundled model that weighs one text against another. It is many times quicker than a chat model on a CPU."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from relaykb.engines import hub
from relaykb.engines.base import Odds, Progress
from relaykb.engines.launch import cache_folder
from relaykb.engines.profiles import Profile
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EngineSettings

MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
_QUIETLY = 20
"""So many pairs take too little time for a progress bar."""


@dataclass
class LocalChecker:
    progress: Progress
    may_fail: bool
    """Whether the engine's own model stands in, if this one cannot be had."""
    name: str = MODEL

    def __post_init__(self) -> None:
        self._lock = threading.Lock()

    def odds(self, pairs: Sequence[tuple[str, str]]) -> list[Odds] | None:
        found: list[Odds] = []
        if not pairs:
            return found
        with self._lock:
            if not self._classify:
                return None
            with (self.progress if len(pairs) > _QUIETLY else Progress()).task("Checking", len(pairs)) as advance:
                for source, sentence in pairs:
                    labels = self._classify(source, sentence)
                    found.append(Odds(labels["entailment"], labels["contradiction"]))
                    advance(len(found), len(pairs))
        return found

    @cached_property
    def _classify(self) -> Callable[[str, str], dict[str, float]] | None:
        from relaykb.engines.classifier import PairClassifier

        try:
            return lru_cache(2**10)(PairClassifier(hub.kept(self.name, cache_folder(), self.progress)))
        except EngineError as error:
            if not self.may_fail:
                raise
            self.progress.say(f"The engine's own model checks sentences, which is slower: {error}")
            return None


def checker_for(saved: EngineSettings, profile: Profile, progress: Progress) -> LocalChecker | None:
    """None where the engine's own model is the judge. A large one judges better than the bundled one."""
    kind = saved.with_environment().checker
    is_local = kind == "local" or (kind == "auto" and not profile.in_full)
    return LocalChecker(progress, may_fail=kind == "auto") if is_local else None
