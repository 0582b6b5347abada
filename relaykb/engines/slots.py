"""Starts each request to llama.cpp from its prompt's prefix, which is read once and kept on disk.

On two cores the prefixes of a shift take minutes to read. The server would read them again at each start, and again
for each of its slots.
"""

import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import httpx

from relaykb.engines.endpoint import Saving
from relaykb.engines.meter import Usage
from relaykb.engines.transport import http_client
from relaykb.schemas.claims import digest

BYTES_KEPT = 1 << 30
_PATIENCE = 300
"""In seconds. A server that hangs is left to the request itself to report."""


class Slots:
    """It only saves work: if any step fails, the server reads the prefix with the request."""

    def __init__(self, base_url: str, api_key: str | None, saving: Saving) -> None:
        self._http, self._folder, self._weights = http_client(base_url, _PATIENCE), saving.folder, saving.weights
        self._http.base_url = base_url.removesuffix("/v1")
        self._http.headers["Authorization"] = f"Bearer {api_key}"
        self._free: dict[int, str | None] = dict.fromkeys(range(saving.slots))
        """With the prefix that each holds."""
        self._freed = threading.Condition()
        self._filling: dict[str, threading.Lock] = defaultdict(threading.Lock)

    @contextmanager
    def holding(self, prefix: Sequence[Mapping[str, str]], spent: Usage) -> Iterator[dict[str, int]]:
        """Gives the field that sends a request to a slot with this prefix."""
        name = f"{digest(self._weights, prefix)[:24]}.bin"
        with self._freed:
            self._freed.wait_for(lambda: self._free)
            slot = min(self._free, key=lambda free: (self._free[free] != name, free))
            held, filling = self._free.pop(slot), self._filling[name]
        try:
            if held != name:
                with filling, suppress(httpx.HTTPError, OSError, LookupError, ValueError):
                    self._fill(slot, name, prefix, spent)
            yield {"id_slot": slot}
        finally:
            with self._freed:
                self._free[slot] = name
                self._freed.notify()

    def _fill(self, slot: int, name: str, prefix: Sequence[Mapping[str, str]], spent: Usage) -> None:
        file = self._folder / name
        if file.exists() and self._act("restore", slot, name).is_success:
            file.touch()
            return
        # The prefix goes alone, so that no note's text is saved with it.
        alone = {"messages": [*prefix, {"role": "user", "content": ""}], "max_tokens": 1, "id_slot": slot}
        read = self._http.post("/v1/chat/completions", json=alone).raise_for_status().json()["usage"]["prompt_tokens"]
        spent.prompt_tokens += read
        saved: dict[str, Any] = self._act("save", slot, name).raise_for_status().json()
        if not read <= saved["n_saved"] <= read + 1:
            # Another command has used the slot in between.
            file.unlink()
        self._prune()

    def _act(self, action: str, slot: int, name: str) -> httpx.Response:
        return self._http.post(f"/slots/{slot}", params={"action": action}, json={"filename": name})

    def _prune(self) -> None:
        size = 0
        for file in sorted(self._folder.iterdir(), key=lambda file: -file.stat().st_mtime):
            if (size := size + file.stat().st_size) > BYTES_KEPT:
                file.unlink()
