"""One TOML file for each prompt: instructions, examples, and a template for what changes."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

Message = dict[str, str]
LANGUAGES = {"en": "English", "zh": "Simplified Chinese"}
_TEMPLATES = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_READY: Message = {"role": "assistant", "content": "I have read it. What is the task?"}
"""Some chat templates refuse two messages of the user's in a row."""


def messages(prompt: str, *variant: str, story: str | None = None, **values: object) -> list[Message]:
    """The fixed part, then any story, then the task, so that a server reads each of the first two only once.

    Each name in `variant` picks a table within the last, whose keys take the place of those around it.
    """
    fixed, template = _load(prompt, variant)
    shown = [{"role": "user", "content": story}, _READY] if story else []
    return [*fixed, *shown, {"role": "user", "content": template.render(values).strip()}]


def fixed_part(sent: Sequence[Message]) -> list[Message]:
    """The instructions and the examples, which hold no text of any note."""
    return list(sent[:-3] if story_in(sent) else sent[:-1])


def story_in(sent: Sequence[Message]) -> str:
    """The text that several requests show before their tasks. Empty if this one shows none."""
    return sent[-3]["content"] if sent[-2:-1] == [_READY] else ""


@cache
def _load(prompt: str, variant: tuple[str, ...]) -> tuple[list[Message], Template]:
    wording: dict[str, Any] = tomllib.loads(files(__name__).joinpath(f"{prompt}.toml").read_text(encoding="utf-8"))
    for name in variant:
        wording = wording | wording.get(name, {})
    language = next((LANGUAGES[name] for name in variant if name in LANGUAGES), "")
    # Without an example or this line, a model may begin in prose, which llama.cpp takes for thought and lets run on.
    closing = "" if wording.get("examples") else "\n\nAnswer with JSON alone."
    fixed = [{"role": "system", "content": wording["instructions"].strip().replace("{language}", language) + closing}]
    for example in wording.get("examples", []):
        fixed += [{"role": "user", "content": example["story"].strip()}, _READY] if "story" in example else []
        fixed += [{"role": role, "content": example[role].strip()} for role in ("user", "assistant")]
    return fixed, _TEMPLATES.from_string(wording["template"])
