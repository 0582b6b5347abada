"""Who is signed in. Each browser gets a pass of its own, so that signing out ends it for good."""

import hmac
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from relaykb.store.files import write_atomically

LASTS = timedelta(days=30)


class SignIns:
    """A file for each pass holds its end. Its name gives away no pass, and another token finds none of the names."""

    def __init__(self, folder: Path, token: str, clock: Callable[[], datetime]) -> None:
        self._folder, self._token, self._clock = folder, token.encode(errors="replace"), clock

    def is_token(self, given: str) -> bool:
        return hmac.compare_digest(given.strip().encode(errors="replace"), self._token)

    def begin(self) -> str:
        """Returns the pass."""
        for file in self._folder.glob("[!.]*"):
            if not self._lasts(file):
                file.unlink(missing_ok=True)
        new = secrets.token_urlsafe()
        write_atomically(self._file(new), (self._clock() + LASTS).isoformat())
        return new

    def holds(self, given: str) -> bool:
        return self._lasts(self._file(given))

    def end(self, given: str) -> None:
        self._file(given).unlink(missing_ok=True)

    def _file(self, given: str) -> Path:
        return self._folder / hmac.new(self._token, given.encode(errors="replace"), "sha256").hexdigest()

    def _lasts(self, file: Path) -> bool:
        try:
            return self._clock() < datetime.fromisoformat(file.read_text(encoding="utf-8"))
        except (FileNotFoundError, ValueError):
            return False
