"""A knowledge base: its folder, settings and database."""

import tomllib
from datetime import datetime
from importlib.resources import files
from pathlib import Path

import tomlkit
from filelock import FileLock
from jinja2 import Template
from pydantic import ValidationError

from relaykb.schemas.errors import UsageError
from relaykb.schemas.settings import Language, Settings
from relaykb.store import runs
from relaykb.store.database import Database
from relaykb.store.files import write_atomically
from relaykb.store.locks import is_held

SETTINGS_FILE = "relaykb.toml"


class KnowledgeBase:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.settings = read_settings(root)
        self.db = Database(root / "relaykb.db")
        self.scratch = root / ".relaykb"
        """Locks and graph checkpoints. It can be deleted while nothing runs."""
        self.scratch.mkdir(exist_ok=True)

    @classmethod
    def create(cls, root: Path, settings: str, now: datetime) -> "KnowledgeBase":
        if (root / SETTINGS_FILE).exists():
            raise UsageError(f"{root} is a knowledge base already. Choose another folder.")
        write_atomically(root / SETTINGS_FILE, settings)
        kb = cls(root)
        for folder in (*(f"inbox/{agent}" for agent in kb.settings.agents), "organized/knowledge", "organized/briefs"):
            (root / folder).mkdir(parents=True, exist_ok=True)
        with kb.db.write() as session:
            for topic in kb.settings.topics:
                runs.due_from(session, topic, now)
        return kb

    def lock(self, name: str) -> FileLock:
        """Excludes other threads and processes, and is freed when its holder dies."""
        return FileLock(self.scratch / f"{name}.lock")

    def is_locked(self, name: str) -> bool:
        return is_held(Path(self.lock(name).lock_file))

    def pin_model(self, kind: str, model: str) -> None:
        pin_model(self.root, kind, model)


def pin_model(root: Path, kind: str, model: str) -> None:
    """Writes the choice into the settings, keeping their comments."""
    settings = tomlkit.parse((root / SETTINGS_FILE).read_text(encoding="utf-8-sig"))
    settings.setdefault("engine", tomlkit.table()).update(kind=kind, model=model)
    write_atomically(root / SETTINGS_FILE, tomlkit.dumps(settings))


def read_settings(root: Path) -> Settings:
    path = root / SETTINGS_FILE
    try:
        return Settings.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except FileNotFoundError as error:
        raise UsageError(
            f"{root.resolve()} is not a knowledge base: it has no {SETTINGS_FILE}. "
            "Name one with `relaykb --kb DIR ...`, or make one with `relaykb init DIR`."
        ) from error
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UsageError(f"{path} is not TOML in UTF-8: {error}") from error
    except ValidationError as error:
        faults = [
            ": ".join(filter(None, [".".join(map(str, fault["loc"])), _reason(fault["type"], fault["msg"])]))
            for fault in error.errors()
        ]
        raise UsageError("\n".join(f"{path}: {fault}" for fault in faults)) from error


def default_settings(*, bare: bool, language: Language, timezone: str) -> str:
    template: Template = Template(
        files(__package__).joinpath("roster.toml.jinja").read_text(encoding="utf-8"), trim_blocks=True
    )
    return template.render(bare=bare, language=language, timezone=timezone) + "\n"


def _reason(kind: str, message: str) -> str:
    return "no such setting" if kind == "extra_forbidden" else message.removeprefix("Value error, ")
