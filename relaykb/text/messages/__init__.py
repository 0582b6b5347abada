"""Errors, warnings and progress in Chinese.

They are raised and stored in English, often days before anyone reads them, and by code that knows no reader. So they
are translated where they are shown. Each file here maps the English, with {} for any value and {n} for a
number, to the Chinese, which counts them from {0}.
"""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files

CHINESE: dict[str, str] = {
    english: chinese
    for file in files(__name__).iterdir()
    if file.name.endswith(".toml")
    for english, chinese in tomllib.loads(file.read_text(encoding="utf-8")).items()
}
_VALUE = re.compile(r"\{n?\}")
_DEEPEST = 8
_JOINTS = {"\n": "\n", "; ": "；", "(?<=[.?]) ": " ", ": ": "："}
"""How messages are put together, the loosest first."""


@lru_cache(maxsize=1024)
def in_chinese(message: str, depth: int = 0) -> str:
    """A value may be a message itself. What is not known here, such as a server's own words, stays as it is."""
    if depth > _DEEPEST:
        return message
    if chinese := _whole(message, depth) or _whole(f"{message}.", depth).removesuffix("。"):
        return chinese
    if message.endswith(".") and (chinese := _whole(message[:-1], depth)):
        return f"{chinese}。"
    for joint, chinese_joint in _JOINTS.items():
        # What follows "where: " is one reason, whatever colons it has.
        parts = re.split(joint, message, maxsplit=joint == ": ")
        if len(parts) > 1 and (translated := [in_chinese(part, depth + 1) for part in parts]) != parts:
            return chinese_joint.join(translated)
    return message


def _whole(message: str, depth: int) -> str:
    for english, pattern in _patterns().items():
        if found := pattern.fullmatch(message):
            return CHINESE[english].format(*(in_chinese(value, depth + 1) for value in found.groups()))
    return ""


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    """Those with the most words first."""
    return {english: pattern_of(english) for english in sorted(CHINESE, key=lambda one: -len(_VALUE.sub("", one)))}


def pattern_of(english: str) -> re.Pattern[str]:
    """Each value but the last ends where the next words first follow it, so that no message is slow to match."""
    first, *rest = map(re.escape, _VALUE.split(english))
    values = [r"(\d+)" if value == "{n}" else "(.*?)" for value in _VALUE.findall(english)]
    parts = [value + words for value, words in zip(values, rest, strict=True)]
    return re.compile(first + "".join(f"(?>{part})" for part in parts[:-1]) + "".join(parts[-1:]), re.DOTALL)
