"""Asks whether a process holds a file lock."""

import fcntl
from pathlib import Path


def is_held(path: Path) -> bool:
    """Asks with a shared lock, so that two who ask at once do not take each other for the holder."""
    try:
        with path.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
    return False
