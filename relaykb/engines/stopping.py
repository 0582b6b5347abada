"""Long work that can be told to stop."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager

from relaykb.engines.base import Advance, Progress, T


class Stopped(Exception):
    """Ends work between two steps. A shift keeps its checkpoint, and resumes at the next start."""


class Stoppable(Progress):
    """Work reports its progress where it can safely stop: after an answer, or a piece of a download."""

    def __init__(self, inner: Progress, stopping: threading.Event) -> None:
        self._inner, self._stopping = inner, stopping

    def check(self) -> None:
        if self._stopping.is_set():
            raise Stopped

    @contextmanager
    def task(self, name: str, total: int = 0) -> Iterator[Advance]:
        self.check()
        with self._inner.task(name, total) as advance:

            def checked(done: int, total: int) -> None:
                advance(done, total)
                self.check()

            yield checked

    def say(self, message: str) -> None:
        self._inner.say(message)


def at_once(progress: Progress, *jobs: Callable[[Progress], T]) -> list[T]:
    """Runs the jobs side by side. The first to fail stops the others, and its error is raised."""
    stopping = threading.Event()
    with ThreadPoolExecutor(len(jobs)) as pool:
        futures = [pool.submit(job, Stoppable(progress, stopping)) for job in jobs]
        try:
            for future in as_completed(futures):
                future.result()
        finally:
            stopping.set()
    return [future.result() for future in futures]
