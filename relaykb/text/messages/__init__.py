"""Errors, warnings and progress in Chinese.

They are raised and stored in English, often days before anyone reads them, and by code that knows no reader. So they
are translated where they are shown. Each file here maps the English, with {} for a value, to the Chinese, with {0}.
"""

import re
import tomllib
from functools import lru_cache
from importlib.resources import files

CHINESE: dict[str, str] = {
    english: chinese
    for file in files(__name__).iterdir()
    if file.name.endswith(".toml")
    for english, chinese in tomllib.loads(file.read_text(encoding="utf-8")).items()
}
_FULLEST_FIRST = sorted(CHINESE, key=lambda english: -len(english.replace("{}", "")))
_JOINTS = {"\n": "\n", "; ": "；", "(?<=[.?]) ": " ", ": ": "："}
"""How messages are put together, the loosest first."""


@lru_cache(maxsize=1024)
def in_chinese(message: str) -> str:
    """A value may be a message itself. What is not known here, such as a server's own words, stays as it is."""
    for english in _FULLEST_FIRST:
        if (values := _values(english, message)) is not None:
            return CHINESE[english].format(*map(in_chinese, values))
    for joint, chinese in _JOINTS.items():
        if len(parts := re.split(joint, message)) > 1 and (translated := list(map(in_chinese, parts))) != parts:
            return chinese.join(translated)
    return message


def _values(english: str, message: str) -> tuple[str, ...] | None:
    words = english.split("{}")
    if not all(some in message for some in words):
        return None
    # Each value ends where the next words first follow it, so that no message is slow to match.
    middle = "".join(f"(?>(.*?){re.escape(some)})" for some in words[1:-1])
    last = f"(.*){re.escape(words[-1])}" if len(words) > 1 else ""
    found = re.fullmatch(re.escape(words[0]) + middle + last, message, re.DOTALL)
    return found.groups() if found else None
