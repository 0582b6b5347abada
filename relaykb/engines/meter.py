"""What a model spends on each task, how fast it works, and so how long the work that is foreseen will take."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields


@dataclass
class Usage:
    requests: int = 0
    remembered: int = 0
    """Answers that came from the answer cache."""
    prompt_tokens: int = 0
    cached_tokens: int = 0
    """Prompt tokens that the server had in its prefix cache."""
    output_tokens: int = 0

    @property
    def work(self) -> int:
        """The tokens that the server had to compute. On a CPU with its slots full, either kind costs about the same."""
        return self.prompt_tokens - self.cached_tokens + self.output_tokens

    def add(self, other: "Usage") -> None:
        for count in fields(self):
            setattr(self, count.name, getattr(self, count.name) + getattr(other, count.name))


class Meter:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.usage: dict[str, Usage] = defaultdict(Usage)
        self.seconds: dict[str, float] = defaultdict(float)
        """Requests that run together share their time, so these add up to the time that the server was busy."""
        self._clock, self._since, self._running = clock, clock(), Counter[str]()
        self._foreseen, self._quiet_until, self._lock = 0, self._since, threading.RLock()

    @contextmanager
    def request(self, task: str) -> Iterator[Usage]:
        """The caller counts what it spends into what this gives."""
        spent = Usage()
        self._turn(task, 1)
        try:
            yield spent
        finally:
            with self._lock:
                self._turn(task, -1)
                self.usage[task].add(spent)
                self._foreseen = max(0, self._foreseen - spent.work)

    @property
    def pace(self) -> float | None:
        """Tokens of work a second. None until the model has done some."""
        with self._lock:
            work, seconds = sum(usage.work for usage in self.usage.values()), sum(self.seconds.values())
        return work / seconds if work and seconds else None

    def foresee(self, work: int) -> None:
        with self._lock:
            self._foreseen += work

    def minutes_to_tell(self) -> int | None:
        """How long the foreseen work will take, if that is a minute or more and has not been told just now."""
        with self._lock:
            seconds = self._foreseen / pace if (pace := self.pace) else 0
            if seconds < 60 or self._clock() < self._quiet_until:
                return None
            self._quiet_until = self._clock() + max(60, seconds / 10)
        return round(seconds / 60)

    def _turn(self, task: str, step: int) -> None:
        with self._lock:
            now = self._clock()
            for running, count in (+self._running).items():
                self.seconds[running] += (now - self._since) * count / self._running.total()
            self._since = now
            self._running[task] += step
