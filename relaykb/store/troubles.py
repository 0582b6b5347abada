"""What to do about an error from SQLite, whose own messages name no cure."""

import sqlite3

RECOVERY = (
    "Every other file is kept. To go back to the latest backup, run `relaykb restore`, or name one with "
    "`relaykb restore FILE`. Without a backup, move any relaykb.db away and run `relaykb adopt .` in its folder, which "
    "starts a new history from the files."
)
_NO_ROOM = "See whether the disk is full, then run the same command again."
_ADVICE = {
    sqlite3.SQLITE_BUSY: "Another program is writing to it. Close that, then run the same command again.",
    sqlite3.SQLITE_FULL: _NO_ROOM,
    sqlite3.SQLITE_IOERR: _NO_ROOM,
}


def advice_on(error: BaseException | None) -> str:
    return _ADVICE.get(_code(error), "")


def is_damage(error: BaseException | None) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: BaseException | None) -> int:
    # The low byte of an extended code is its primary code.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
