"""Reads `relaykb.toml`, and edits it without losing a comment."""

import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Literal

import tomlkit
from filelock import FileLock
from pydantic import ValidationError

from relaykb.schemas.errors import UsageError
from relaykb.schemas.settings import Language, Settings, Tokens
from relaykb.store.files import write_atomically
from relaykb.store.toml_edits import keeping_comments, update

SETTINGS_FILE = "relaykb.toml"
_DEFAULTS = ("roster.toml.jinja", "sources.toml")


def read_settings(root: Path) -> Settings:
    path = root / SETTINGS_FILE
    try:
        return _checked(path.read_text(encoding="utf-8-sig"), f"{path}: ")
    except FileNotFoundError as error:
        raise UsageError(
            f"{root.resolve()} is not a knowledge base: it has no {SETTINGS_FILE}. "
            "Name one with `relaykb --kb DIR ...`, or make one with `relaykb init DIR`."
        ) from error
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UsageError(f"{path} is not TOML in UTF-8: {error}") from error


@contextmanager
def editing(root: Path) -> Iterator[tomlkit.TOMLDocument]:
    """The file is written only if it was valid, and the result is."""
    path = root / SETTINGS_FILE
    with FileLock(root / ".relaykb" / "settings.lock"):
        read_settings(root)
        line_end = "\r\n" if b"\r\n" in path.read_bytes() else "\n"
        # A table that is put after a last line without an end would join that line.
        document = tomlkit.parse(path.read_text(encoding="utf-8-sig").removesuffix("\n") + "\n")
        with keeping_comments(document):
            yield document
        _checked(text := tomlkit.dumps(document), "Nothing was changed: ")
        write_atomically(path, text.replace("\n", line_end))


def pin_model(root: Path, kind: str, model: str) -> None:
    with editing(root) as settings:
        settings.setdefault("engine", tomlkit.table()).update(kind=kind, model=model)


def set_muted(root: Path, kind: Literal["entities", "sources"], names: Sequence[str]) -> None:
    with editing(root) as settings:
        update(settings.setdefault("muted", tomlkit.table()), {kind: list(names)})


def default_settings(*, bare: bool, language: Language, timezone: str, tokens: Tokens | None = None) -> str:
    from jinja2 import Template  # Every command imports this module, and only `init` needs it.

    roster, sources = (files(__package__).joinpath(name).read_text(encoding="utf-8") for name in _DEFAULTS)
    template: Template = Template(roster, trim_blocks=True)
    return (
        template.render(bare=bare, language=language, timezone=timezone, tokens=tokens)
        + "\n"
        + ("" if bare else sources)
    )


def _checked(text: str, prefix: str) -> Settings:
    try:
        return Settings.model_validate(tomllib.loads(text))
    except ValidationError as error:
        faults = [
            ": ".join(filter(None, [".".join(map(str, fault["loc"])), _reason(fault["type"], fault["msg"])]))
            for fault in error.errors()
        ]
        raise UsageError("\n".join(prefix + fault for fault in faults)) from error


def _reason(kind: str, message: str) -> str:
    return "no such setting" if kind == "extra_forbidden" else message.removeprefix("Value error, ")
