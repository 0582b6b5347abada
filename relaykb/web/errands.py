"""The jobs that visitors start, which outlast their requests."""

import logging
import threading
from collections.abc import Callable

from relaykb.schemas.errors import RelayError

FETCH = "fetch"


def shift_on(topic: str) -> str:
    return f"shift-{topic}"


class Errands:
    """Each goes by the name of the lock that its job holds, in whichever process."""

    def __init__(self, is_locked: Callable[[str], bool]) -> None:
        self.failures: dict[str, str] = {}
        """Why the last errand of each name broke off, where it could leave no record of that."""
        self.model = threading.Lock()
        """Shifts take turns, since each loads an embedder of its own."""
        self._is_locked, self._lock = is_locked, threading.RLock()
        self._threads: dict[str, threading.Thread] = {}

    def is_running(self, name: str) -> bool:
        """A job takes its lock only some moments after its thread has started."""
        thread = self._threads.get(name)
        return bool(thread and thread.is_alive()) or self._is_locked(name)

    def start(self, name: str, work: Callable[[], None]) -> bool:
        """Unless one runs already."""
        with self._lock:
            if self.is_running(name):
                return False
            self.queue(name, work)
        return True

    def queue(self, name: str, work: Callable[[], None]) -> None:
        """After any that runs already. One of another process is waited for by the job itself, at its lock."""
        with self._lock:
            self.failures.pop(name, None)
            before = self._threads.get(name)
            self._threads[name] = threading.Thread(target=self._run, args=(name, work, before), daemon=True)
            self._threads[name].start()

    def _run(self, name: str, work: Callable[[], None], before: threading.Thread | None) -> None:
        if before:
            before.join()
        try:
            work()
        except (RelayError, OSError) as error:
            self.failures[name] = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("%s broke off", name)
            self.failures[name] = f"{type(error).__name__}: {error}"
