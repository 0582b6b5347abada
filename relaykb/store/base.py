"""A knowledge base: its folder, settings and database."""

import getpass
import os
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from relaykb.schemas.errors import UsageError
from relaykb.store import timetables
from relaykb.store.database import Database
from relaykb.store.files import write_atomically
from relaykb.store.locks import is_held
from relaykb.store.old_labels import hide_old_labels
from relaykb.store.settings_file import SETTINGS_FILE as SETTINGS_FILE
from relaykb.store.settings_file import default_settings as default_settings
from relaykb.store.settings_file import pin_model as pin_model
from relaykb.store.settings_file import read_settings as read_settings

DATABASE_FILE = "relaykb.db"
BACKUPS, SCRATCH = "backups", ".relaykb"


def local_user() -> str:
    return os.environ.get("RELAYKB_USER") or getpass.getuser()


class KnowledgeBase:
    def __init__(self, root: Path, *, adopts: bool = False) -> None:
        """A new database would know nothing of the work that is here, so only an adoption of that work makes one."""
        self.root = root
        self.settings = read_settings(root)
        self.db = Database(root / DATABASE_FILE, may_be_new=adopts or not _has_work(root))
        self.scratch = root / SCRATCH
        """Locks, graph checkpoints, the answer cache and the search index. It can be deleted while nothing runs."""
        self.scratch.mkdir(exist_ok=True)
        hide_old_labels(self.db, self.settings, root, self.scratch)

    @classmethod
    def create(cls, root: Path, settings: str, now: datetime) -> "KnowledgeBase":
        if (root / SETTINGS_FILE).exists():
            raise UsageError(f"{root} is a knowledge base already. Choose another folder.")
        write_atomically(root / SETTINGS_FILE, settings)
        kb = cls(root, adopts=True)
        for folder in (*(f"inbox/{agent}" for agent in kb.settings.agents), "organized/knowledge", "organized/briefs"):
            (root / folder).mkdir(parents=True, exist_ok=True)
        with kb.db.write() as session:
            timetables.record(session, root, kb.settings, now)
        return kb

    def lock(self, name: str) -> FileLock:
        """Excludes other threads and processes, and is freed when its holder dies."""
        return FileLock(self.scratch / f"{name}.lock")

    def is_locked(self, name: str) -> bool:
        return is_held(Path(self.lock(name).lock_file))

    def pin_model(self, kind: str, model: str) -> None:
        pin_model(self.root, kind, model)


def _has_work(root: Path) -> bool:
    return any(next(root.glob(pattern), None) for pattern in ("organized/*/*.md", f"{BACKUPS}/*.zip"))
