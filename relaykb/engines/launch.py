"""How to start a bundled server, as written down for its supervisor."""

import os
import secrets
import socket
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

SERVED_NAME = "relaykb"
PREFIXES = "prefixes"
"""The folder, within a server's own, in which it saves its slots."""


def cache_folder() -> Path:
    return Path(os.environ.get("RELAYKB_CACHE") or platformdirs.user_cache_dir("relaykb")).resolve()


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@dataclass
class Launch:
    model: str
    ready_path: str
    command: list[str] = field(default_factory=list)
    environment: dict[str, str] = field(default_factory=dict)
    scratch: list[str] = field(default_factory=list)
    """Files to delete before each start."""
    slots: int = 0
    """How many it has, if it can save them."""
    weights: str = ""
    """Changes whenever the model's file does."""
    port: int = field(default_factory=_free_port)
    key: str = field(default_factory=lambda: secrets.token_hex(24), repr=False)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"
