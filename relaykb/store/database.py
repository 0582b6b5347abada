"""Opens the database, migrates it, and hands out transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError
from sqlmodel import Session as Session

from relaykb.schemas.errors import RelayError
from relaykb.store.answers import compact
from relaykb.store.connections import Connections
from relaykb.store.troubles import RECOVERY, advice_on, is_damage

MIGRATIONS = Path(__file__).with_name("migrations")
_REVISIONS = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
_WAIT_FOR_LOCK_SECONDS = 60


class Database:
    def __init__(self, path: Path, *, may_be_new: bool = True) -> None:
        self._path = path
        self._connections = Connections(path, self._connect)
        with self._explained():
            revision = self._stored_revision()
        if revision is None:
            if not may_be_new:
                raise RelayError(f"{path} is missing or empty, so nothing was done. {RECOVERY}")
            path.touch()
        elif revision not in _REVISIONS:
            raise RelayError(
                f"{path} has format {revision}, from a newer relaykb; this one reads up to {_REVISIONS[-1]}. "
                "Nothing was changed. Upgrade relaykb."
            )
        if revision != _REVISIONS[-1]:
            self._migrate()

    @contextmanager
    def read(self) -> Iterator[Session]:
        """One consistent view."""
        with self._explained(), self._connections.one(writes=False) as connection, Session(connection) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction, which holds the write lock from its first read, so that what it checked stays true."""
        with (
            self._explained(),
            self._connections.one(writes=True) as connection,
            Session(connection) as session,
            session.begin(),
        ):
            yield session

    def kept_open(self) -> AbstractContextManager[None]:
        """For a job of many transactions, which would spend a fifth of its time opening and closing the file."""
        return self._connections.kept()

    def copy_to(self, path: Path) -> None:
        with self._explained(), closing(self._connect()) as source, closing(sqlite3.connect(path)) as copy:
            source.backup(copy)

    def compact(self) -> None:
        with self._explained(), closing(self._connect()) as connection:
            compact(connection, self._path)

    def damage(self) -> str | None:
        with self.read() as session:
            verdict = str(session.connection().exec_driver_sql("PRAGMA quick_check(1)").scalar())
        return None if verdict == "ok" else verdict

    def _connect(self) -> sqlite3.Connection:
        # Without a mode, SQLite would put an empty database in the place of one that has gone since it was opened.
        address = f"{self._path.absolute().as_uri()}?mode=rw"
        connection = sqlite3.connect(
            address, uri=True, timeout=_WAIT_FOR_LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _stored_revision(self) -> str | None:
        # SQLite deletes the log beside an empty file, and the log may be all that is left.
        if not self._path.exists() or not self._path.stat().st_size:
            return None
        with closing(sqlite3.connect(self._path, timeout=_WAIT_FOR_LOCK_SECONDS)) as db:
            db.execute("PRAGMA query_only = ON")
            if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
                return None
            return next((str(row[0]) for row in db.execute("SELECT version_num FROM alembic_version")), None)

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config

        with self.write() as session:
            config = Config(attributes={"connection": session.connection()})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            advice = RECOVERY if is_damage(cause) or not self._path.exists() else advice_on(cause)
            raise RelayError(f"{self._path}: {cause}. The last step was not saved. {advice}".strip()) from error
