"""What the desk keeps between requests."""

import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from relaykb.schemas.errors import UsageError
from relaykb.store.base import SETTINGS_FILE, KnowledgeBase
from relaykb.store.token import token_of
from relaykb.web.errands import Errands
from relaykb.web.sign_ins import SignIns

NOTICES_KEPT = 500


@dataclass(frozen=True)
class Toast:
    """What an action has done, for the page that follows it."""

    text: str
    undo: Sequence[int] = ()
    """The decisions that it made."""
    undo_back: str = "/review"
    is_warning: bool = False
    undo_flags: Sequence[str] = ()
    """The flags that it dismissed."""


class Desk:
    def __init__(self, root: Path, who: str, clock: Callable[[], datetime]) -> None:
        self.who, self.clock = who, clock
        self.notices: dict[str, Toast] = {}
        self._root, self._lock = root, threading.Lock()
        self._saved, self._kb = self._saved_settings(), KnowledgeBase(root)
        self.settings_fault = ""
        """Why `relaykb.toml` is not taken as it now stands."""
        self.sign_ins = SignIns(self._kb.scratch / "sign-ins", token_of(self._kb), clock)
        self.errands = Errands(self._kb.is_locked)

    @property
    def kb(self) -> KnowledgeBase:
        """While `relaykb.toml` is invalid, the last good settings hold."""
        with self._lock:
            if (saved := self._saved_settings()) != self._saved:
                try:
                    self._kb, self.settings_fault = KnowledgeBase(self._root), ""
                except (UsageError, OSError) as error:
                    self.settings_fault = str(error)
                self._saved = saved
            return self._kb

    def keep(self, notice: Toast) -> str:
        """An address holds only the key, so that no link can put words in the desk's mouth."""
        with self._lock:
            self.notices[key := secrets.token_hex(6)] = notice
            if len(self.notices) > NOTICES_KEPT:
                del self.notices[next(iter(self.notices))]
        return key

    def _saved_settings(self) -> bytes | None:
        """The file's time may not tell two quick edits apart."""
        with suppress(OSError):
            return (self._root / SETTINGS_FILE).read_bytes()
        return None
