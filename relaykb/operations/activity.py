"""What the model is being asked, by any process, and how fast it last answered. Kept in files that may be deleted."""

import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from relaykb.engines.base import Advance, Engine, Progress
from relaykb.engines.opening import open_relay_engine
from relaykb.schemas.claims import Frozen
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import write_atomically
from relaykb.store.locks import is_held


class Step(Frozen):
    task: str
    done: int
    total: int


class Speed(Frozen):
    """Over the last job that asked the model anything, with the time spent reading its prompts."""

    model: str
    at: datetime
    requests: int
    output_tokens_per_second: float
    cache_hit_rate: float


@contextmanager
def engine_for(kb: KnowledgeBase, progress: Progress) -> Iterator[Engine]:
    shared = _Shared(kb, progress)
    with open_relay_engine(kb, kb.scratch / "answers.db", shared) as engine:
        yield engine
        if (usage := engine.usage).requests and shared.seconds:
            speed = Speed(
                model=engine.model,
                at=datetime.now(UTC),
                requests=usage.requests,
                output_tokens_per_second=usage.output_tokens / shared.seconds,
                cache_hit_rate=usage.cached_tokens / max(1, usage.prompt_tokens),
            )
            write_atomically(kb.scratch / "speed.json", speed.model_dump_json())


def under_way(kb: KnowledgeBase) -> list[Step]:
    steps = []
    for path in sorted(kb.scratch.glob("step-*.json")):
        with suppress(FileNotFoundError):
            steps += [Step.model_validate_json(path.read_bytes())] if is_held(path.with_suffix(".lock")) else []
    return steps


def last_speed(kb: KnowledgeBase) -> Speed | None:
    path = kb.scratch / "speed.json"
    return Speed.model_validate_json(path.read_bytes()) if path.exists() else None


class _Shared(Progress):
    """A step's file counts only while its lock is held, so one that a crash has left is ignored."""

    def __init__(self, kb: KnowledgeBase, inner: Progress) -> None:
        self._kb, self._inner, self.seconds = kb, inner, 0.0
        self._counted_to = 0.0

    @contextmanager
    def task(self, name: str, total: int = 0) -> Iterator[Advance]:
        path, started = self._kb.scratch / f"step-{uuid.uuid4().hex}.json", time.monotonic()
        try:
            with self._kb.lock(path.stem), self._inner.task(name, total) as advance:

                def shared(done: int, total: int) -> None:
                    write_atomically(path, Step(task=name, done=done, total=total).model_dump_json())
                    advance(done, total)

                shared(0, total)
                yield shared
        finally:
            # Setting the engine up has no total, and is not the model's time.
            if total:
                # Stories are worked on side by side, and a second counts once.
                since, self._counted_to = max(started, self._counted_to), time.monotonic()
                self.seconds += self._counted_to - since
            for suffix in (".json", ".lock"):
                path.with_suffix(suffix).unlink(missing_ok=True)

    def say(self, message: str) -> None:
        self._inner.say(message)
