"""The connections to one database."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.pool import NullPool

Open = Callable[[], sqlite3.Connection]

# An engine keeps the statements that it has compiled, so every database is reached through this one.
_OPEN: ContextVar[Open] = ContextVar("open")
_ENGINE = create_engine(URL.create("sqlite"), creator=lambda: _OPEN.get()(), poolclass=NullPool, query_cache_size=2000)


class Connections:
    """Between jobs none is open, so that the database is one whole file, which a person may copy or replace."""

    def __init__(self, path: Path, open_one: Open) -> None:
        self._path, self._open = path, open_one
        self._lock, self._keepers = threading.Lock(), 0
        self._idle: list[tuple[Connection, int | None]] = []
        """Each with the inode of the file that it has open."""

    @contextmanager
    def kept(self) -> Iterator[None]:
        with self._lock:
            self._keepers += 1
        try:
            yield
        finally:
            with self._lock:
                self._keepers -= 1
                while self._idle and not self._keepers:
                    self._idle.pop()[0].close()

    @contextmanager
    def one(self, *, writes: bool) -> Iterator[Connection]:
        inode = self._inode()
        connection = self._idle_on(inode) or self._new()
        try:
            yield connection.execution_options(writes=writes)
        except BaseException:
            connection.close()
            raise
        with self._lock:
            if self._keepers:
                self._idle.append((connection, inode))
                return
        connection.close()

    def _idle_on(self, inode: int | None) -> Connection | None:
        """One whose file was deleted or replaced would go on writing to it, unseen."""
        with self._lock:
            while self._idle:
                connection, its_inode = self._idle.pop()
                if its_inode == inode:
                    return connection
                connection.close()
        return None

    def _new(self) -> Connection:
        _OPEN.set(self._open)
        return _ENGINE.connect()

    def _inode(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except OSError:
            return None


@event.listens_for(_ENGINE, "begin")
def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options()["writes"] else "BEGIN")
