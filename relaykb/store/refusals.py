"""Why files of the inboxes were refused. To find that out again may take minutes for each."""

from contextlib import suppress

from pydantic import TypeAdapter

from relaykb.schemas.claims import Problem
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import write_atomically
from relaykb.store.inboxes import Listing

_STAMPED = TypeAdapter(dict[str, tuple[str, Problem]])
_SLOW = (".pdf", ".docx", ".xlsx", ".xlsm")


class Refusals:
    """Each holds until its file is touched. They only save work, so one that is lost does no harm."""

    def __init__(self, kb: KnowledgeBase, listing: Listing) -> None:
        self._file, self._stamps = kb.scratch / "refusals.json", listing.stamps
        self._kept: dict[str, tuple[str, Problem]] = {}
        with suppress(OSError, ValueError):
            kept = _STAMPED.validate_json(self._file.read_bytes())
            self._kept = {path: one for path, one in kept.items() if one[0] == self._stamps.get(path)}

    def of(self, path: str) -> Problem | None:
        return self._kept[path][1] if path in self._kept else None

    def keep(self, path: str, problem: Problem) -> None:
        # What a disk could not give now, it may give later.
        is_lasting = path == problem.where and not problem.reason.startswith("unreadable")
        if is_lasting and path.lower().endswith(_SLOW) and path not in self._kept and (stamp := self._stamps[path]):
            self._kept[path] = stamp, problem
            with suppress(OSError):
                write_atomically(self._file, _STAMPED.dump_json(self._kept).decode())
