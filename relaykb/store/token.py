"""The secret that opens a knowledge base's desk."""

import os
import secrets
import stat
from pathlib import Path

from relaykb.schemas.errors import UsageError
from relaykb.store.base import KnowledgeBase

SHORTEST_TOKEN = 16


def chosen_token() -> str:
    """Empty if the user has chosen none."""
    token = os.environ.get("RELAYKB_TOKEN", "").strip()
    if 0 < len(token) < SHORTEST_TOKEN:
        raise UsageError(f"RELAYKB_TOKEN is too short. Give it {SHORTEST_TOKEN} characters or more.")
    return token


def token_of(kb: KnowledgeBase) -> str:
    """One that others could have read, as after a `chmod -R`, is no secret any more, and is replaced."""
    if chosen := chosen_token():
        return chosen
    file = kb.scratch / "token"
    with kb.lock("token"):
        if not _is_private(file) or len(file.read_bytes()) < SHORTEST_TOKEN:
            file.unlink(missing_ok=True)
            file.touch(mode=0o600, exist_ok=False)
            if not _is_private(file):
                raise UsageError(f"The disk of {kb.root} cannot keep a file from other users. Set RELAYKB_TOKEN.")
            file.write_text(secrets.token_hex(24), encoding="ascii")
        return file.read_text(encoding="ascii").strip()


def _is_private(file: Path) -> bool:
    return file.exists() and not file.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)
