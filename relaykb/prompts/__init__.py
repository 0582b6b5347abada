"""One TOML file for each prompt: instructions, examples, and a template for what changes."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from jinja2 import Environment, StrictUndefined, Template

Message = dict[str, str]
_TEMPLATES = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


@dataclass(frozen=True)
class _Prompt:
    prefix: tuple[Message, ...]
    template: Template


def messages(prompt: str, language: str | None = None, /, **values: object) -> list[Message]:
    """The prefix is the same on every call, byte for byte, so that the server can keep it cached."""
    loaded = _load(prompt, language)
    return [*loaded.prefix, {"role": "user", "content": loaded.template.render(values).strip()}]


@cache
def _load(prompt: str, language: str | None) -> _Prompt:
    source = tomllib.loads(files(__name__).joinpath(f"{prompt}.toml").read_text(encoding="utf-8"))
    wording = source[language] if language else source
    prefix = [{"role": "system", "content": wording["instructions"].strip()}]
    for example in wording.get("examples", []):
        prefix += [{"role": role, "content": example[role].strip()} for role in ("user", "assistant")]
    return _Prompt(tuple(prefix), _TEMPLATES.from_string(source["template"]))
