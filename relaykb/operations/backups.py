"""Backups: one when asked, one a day under `serve`, and the way back from either."""

import os
import shutil
import stat
import tempfile
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, time
from itertools import chain, count
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from relaykb.operations.status import SCHEDULER_LOCK
from relaykb.schemas.errors import RelayError, UsageError
from relaykb.schemas.timetable import Timetable
from relaykb.store import moves, versions
from relaykb.store.base import BACKUPS, DATABASE_FILE, SCRATCH, SETTINGS_FILE, KnowledgeBase
from relaykb.store.database import Database
from relaykb.store.doings import Doing, every_doing
from relaykb.store.locks import is_held
from relaykb.store.troubles import RECOVERY
from relaykb.text.markup import with_plain_line_ends
from relaykb.views import damage
from relaykb.views.export import export_all, with_hand_edits

DAILY: Timetable = [time(3, 30)]
DAYS_KEPT = 5
_TIME = "????-??-??-??????"
_WAY_BACK = "before-restore"
_FOLDERS = ("inbox", "organized")
_OF_THE_DATABASE = ("checkpoints.db*", "search.db*", "exported-*")
"""The scratch files that go by a database's IDs and versions, and would mislead another."""


@dataclass(frozen=True)
class Restored:
    backup: Path
    files: int
    way_back: Path | None
    """A backup of the base as it was."""
    replaced: Path | None
    """Or else its database, which was not fit for one."""


@dataclass(frozen=True)
class Loss:
    """What going back to a backup would undo."""

    backup: Path
    undone: list[Doing]


def name_at(kb: KnowledgeBase, now: datetime, kind: str = "relaykb") -> str:
    return f"{kind}-{now.astimezone(kb.settings.timezone):%Y-%m-%d-%H%M%S}.zip"


def save(kb: KnowledgeBase, place: Path | None, now: datetime) -> Path:
    """In `backups/`, or elsewhere with a link to it there, so that `restore` and `doctor` find every one."""
    listed = kb.root / BACKUPS / name_at(kb, now)
    backup(kb, target := place / listed.name if place and place.is_dir() else place or listed)
    listed.parent.mkdir(exist_ok=True)
    with suppress(FileExistsError):
        listed.symlink_to(os.path.relpath(target.resolve(), listed.parent.resolve()))
    return target


def backup(kb: KnowledgeBase, target: Path) -> None:
    """One ZIP file that unpacks to a knowledge base. The database is copied whole even while others write to it."""
    if os.path.lexists(target):
        raise UsageError(f"{target} exists already. Choose another name.")
    if found := kb.db.damage():
        raise RelayError(f"{kb.root / DATABASE_FILE} is damaged, so no backup was made: {found}. {RECOVERY}")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
        kb.db.copy_to(database := Path(folder, DATABASE_FILE))
        paths = [kb.root / SETTINGS_FILE, *(path for name in _FOLDERS for path in (kb.root / name).rglob("*"))]
        with ZipFile(draft := Path(folder, "draft"), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(database, database.name)
            for path in paths:
                if not any(part.startswith(".") for part in path.relative_to(kb.root).parts):
                    _pack(archive, path, os.fsencode(path.relative_to(kb.root)).decode(errors="replace"))
        draft.replace(target)


def _pack(archive: ZipFile, path: Path, name: str) -> None:
    """A linked folder stays a link. As an empty folder, its notes would pass for deleted."""
    if name.startswith("inbox/") and path.is_symlink() and not path.is_file():
        (link := ZipInfo(name)).external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(link, os.fsencode(os.path.realpath(path)))
    elif os.access(path, os.R_OK) and (path.is_file() or path.is_dir()):
        archive.write(path, name)


def rotate(kb: KnowledgeBase, now: datetime) -> Path:
    """The oldest goes only once the new one is whole, and one that a person has put there never does."""
    backup(kb, target := kb.root / BACKUPS / name_at(kb, now, "daily"))
    for old in sorted(target.parent.glob(f"daily-{_TIME}.zip"))[:-DAYS_KEPT]:
        old.unlink()
    return target


def kept(root: Path) -> list[Path]:
    """The latest last: by the time in the name, since a copy or a sync changes that of the file."""
    found = (path for path in (root / BACKUPS).glob(f"*-{_TIME}.zip") if not path.name.startswith(_WAY_BACK))
    return [path.resolve() if path.is_symlink() else path for path in sorted(found, key=_time) if path.exists()]


def _time(path: Path) -> str:
    return path.stem[-len(_TIME) :]


def check(file: Path) -> None:
    """Raises what `restore` would."""
    with tempfile.TemporaryDirectory() as folder:
        _unpack(file, Path(folder))


def restore(root: Path, file: Path | None, confirm: Callable[[Loss], None] = lambda loss: None) -> Restored:
    """No file is written over. Nothing is touched until the backup has proved sound, and `confirm` has returned."""
    if not (file := file or next(reversed(kept(root)), None)):
        raise UsageError(f"There is no backup in {root / BACKUPS}. Name one with `relaykb restore FILE`.")
    if is_held(root / SCRATCH / f"{SCHEDULER_LOCK}.lock"):
        raise RelayError(f"`relaykb serve` is running on {root}. Stop it first.")
    root.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root, prefix=".restore-") as folder:
        names = _unpack(file, unpacked := Path(folder))
        kb = _if_sound(root)
        confirm(Loss(file, _undone(kb.db, Database(unpacked / DATABASE_FILE)) if kb else []))
        way_back = _keep_way_back(kb) if kb else None
        for name in _moved(kb).intersection(names) if kb else ():
            (unpacked / name).unlink()
            names.remove(name)
        missing = [name for name in names if not os.path.lexists(root / name)]
        files = sum((unpacked / name).is_file() for name in missing)
        for path in (path for pattern in _OF_THE_DATABASE for path in (root / SCRATCH).glob(pattern)):
            path.unlink()
        replaced = _move_database_away(root, Path(folder) if way_back else root / BACKUPS)
        (unpacked / DATABASE_FILE).replace(root / DATABASE_FILE)
        for name in missing:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            # A folder takes what is in it along.
            if not os.path.lexists(root / name):
                shutil.move(unpacked / name, root / name)
    _rewrite_files(KnowledgeBase(root))
    return Restored(file, files, way_back, None if way_back else replaced)


def _if_sound(root: Path) -> KnowledgeBase | None:
    with suppress(RelayError):
        if (root / DATABASE_FILE).exists() and not (kb := KnowledgeBase(root)).db.damage():
            return kb
    return None


def _undone(present: Database, saved: Database) -> list[Doing]:
    with present.read() as now, saved.read() as then:
        return sorted((Counter(every_doing(now)) - Counter(every_doing(then))).elements(), key=lambda one: one.at)


def _moved(kb: KnowledgeBase) -> set[str]:
    """The notes that are not missing, but have another name."""
    with kb.db.read() as session:
        return {old for old, new in moves.every_move(session).items() if (kb.root / new).exists() and old != new}


def _keep_way_back(kb: KnowledgeBase) -> Path:
    name = name_at(kb, datetime.now(UTC), _WAY_BACK).removesuffix(".zip")
    names = chain([name], (f"{name}-{number}" for number in count(2)))
    target = next(path for one in names if not (path := kb.root / BACKUPS / f"{one}.zip").exists())
    backup(with_hand_edits(kb), target)
    return target


def _unpack(file: Path, folder: Path) -> list[str]:
    """Returns the names of all but the database. A note keeps its time, which may be its date."""
    try:
        with ZipFile(file) as archive:
            if not {DATABASE_FILE, SETTINGS_FILE} <= set(archive.namelist()):
                raise BadZipFile(f"it lacks {DATABASE_FILE} or {SETTINGS_FILE}")
            links = []
            for member in archive.infolist():
                saved_at = datetime(*member.date_time).timestamp()  # noqa: DTZ001 (a ZIP file's times are local)
                os.utime(path := Path(archive.extract(member, folder)), (saved_at, saved_at))
                links += [path] if stat.S_ISLNK(member.external_attr >> 16) and folder / "inbox" in path.parents else []
        # Last, so that nothing is unpacked through one.
        for path in dict.fromkeys(links):
            leads_to = os.fsdecode(path.read_bytes())
            path.unlink()
            path.symlink_to(leads_to)
        if found := Database(folder / DATABASE_FILE, may_be_new=False).damage():
            raise BadZipFile(found)
    except (BadZipFile, zlib.error, RelayError) as error:
        cause = str(error).removeprefix(f"{folder}/").partition(". ")[0]
        raise UsageError(f"{file} cannot be restored ({cause}). Nothing was changed. Name another backup.") from error
    names = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*")))
    return [name for name in names if PurePosixPath(name).parts[0] in (SETTINGS_FILE, *_FOLDERS)]


def _move_database_away(root: Path, folder: Path) -> Path | None:
    """With its log, which SQLite would otherwise apply to the restored one."""
    target = folder / f"replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.db"
    for ending in ("", "-wal", "-shm"):
        if (path := root / f"{DATABASE_FILE}{ending}").exists():
            target.parent.mkdir(exist_ok=True)
            shutil.move(path, f"{target}{ending}")
    return target if target.exists() else None


def _rewrite_files(kb: KnowledgeBase) -> None:
    """Taken for a hand edit, what was approved after the backup would stand twice once it is approved again."""
    for topic in kb.settings.topics:
        text = with_plain_line_ends(damage.read_file(kb, topic) or "")
        with kb.db.read() as session:
            is_latest = text == with_plain_line_ends(versions.markdown(session, topic) or "")
        if text.strip() and not is_latest:
            damage.set_aside(kb, topic, "differs from the backup")
    export_all(kb)
