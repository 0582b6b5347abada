"""Tries a model server, and makes it a knowledge base's engine."""

import os
import tempfile
from pathlib import Path

import tomlkit
from pydantic import ValidationError

from relaykb.engines.base import Progress
from relaykb.engines.external import ExternalServer
from relaykb.engines.model import ModelEngine
from relaykb.evaluation.trial import first_answer
from relaykb.schemas.errors import UsageError
from relaykb.schemas.settings import EngineSettings, origin_of
from relaykb.store.answers import AnswerCache
from relaykb.store.settings_file import editing, read_settings

_OPTIONS = {"base_url": "URL", "key_env": "--key-env", "context": "--context"}


def use_server(root: Path, url: str, model: str | None, key_env: str | None, context: int | None) -> ExternalServer:
    """Nothing is saved unless the model answers."""
    saved = read_settings(root).engine
    if key_env and not os.environ.get(key_env):
        # It is not repeated, since it may be the key itself.
        raise UsageError("--key-env takes the name of a variable that is set in the environment, and holds the key.")
    # The key that is at hand is for this server only if it has no other.
    if (
        key_env is None
        and not saved.base_url
        and origin_of(os.environ.get("RELAYKB_BASE_URL") or url) == origin_of(url)
    ):
        key_env = saved.key_env
    try:
        chosen = saved.at(url, key_env).model_dump() | {"model": model, "context": context}
        settings = EngineSettings.model_validate(chosen)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise UsageError(f"{_OPTIONS[str(fault['loc'][0])]}: {reason}") from error
    server = ExternalServer(settings)
    with tempfile.TemporaryDirectory() as empty:
        first_answer(ModelEngine(server, AnswerCache(Path(empty, "answers.db")), Progress()))
    with editing(root) as document:
        table = document.setdefault("engine", tomlkit.table())
        table.update(kind="external", base_url=url, model=server.model)
        for key in ("key_env", "context"):
            if (value := getattr(settings, key)) == EngineSettings.model_fields[key].default:
                table.pop(key, None)
            else:
                table[key] = value
    return server
