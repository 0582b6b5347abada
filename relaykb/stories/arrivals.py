"""Stores what has arrived in the inboxes, and names each file that is not read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice

from relaykb.schemas.claims import Note, Problem
from relaykb.sources.saved import read_inbox_file
from relaykb.store import notes
from relaykb.store.base import KnowledgeBase
from relaykb.store.inboxes import Listing, list_inboxes

NOTES_PER_TRANSACTION = 50
NAMED_ALIKE = 5
"""Of the files of one folder that have one reason, such as a vault's images, so many are named."""
_WAITS = "so it waits"


def store_notes(kb: KnowledgeBase, now: datetime) -> list[Problem]:
    """A file that has not been touched is not opened."""
    # So that no process puts an older text over a newer one. The database stays free while a PDF is converted.
    with kb.lock("arrivals"):
        stored, listing = _stamps(kb), list_inboxes(kb.root)
        problems, touched = list(listing.problems), _touched(kb, listing, stored, now)
        while batch := list(islice(touched, NOTES_PER_TRANSACTION)):
            problems += [one for one in batch if isinstance(one, Problem)]
            with kb.db.write() as session:
                for note in (one for one in batch if isinstance(one, Note)):
                    notes.save(session, note, listing.stamps[note.path])
        # What is behind a link to a disk that is not mounted has not been deleted.
        out_of_reach = tuple(f"{problem.where}/" for problem in listing.problems)
        gone = [path for path in stored.keys() - listing.stamps.keys() if not f"{path}/".startswith(out_of_reach)]
        with kb.db.write() as session:
            notes.retire(session, [path for path in gone if not (kb.root / path).exists()])
    return in_short(problems)


def not_read(kb: KnowledgeBase, now: datetime) -> list[Problem]:
    """Every file that a shift would name now. It stores nothing."""
    listing = list_inboxes(kb.root)
    return listing.problems + [one for one in _touched(kb, listing, _stamps(kb), now) if isinstance(one, Problem)]


def in_short(problems: Iterable[Problem]) -> list[Problem]:
    alike: dict[tuple[str, str], list[Problem]] = defaultdict(list)
    for problem in problems:
        # Notes that wait are alike, whatever their inboxes and dates.
        waits = problem.reason.endswith(_WAITS)
        alike[("inbox", _WAITS) if waits else (problem.where.rpartition("/")[0], problem.reason)].append(problem)
    short = []
    for (folder, _), found in alike.items():
        short += found[:NAMED_ALIKE]
        if more := len(found[NAMED_ALIKE:]):
            short.append(Problem(where=f"{folder}/", reason=f"{more} more like that; `relaykb doctor` names them"))
    return short


def needs_a_fix(problem: Problem) -> bool:
    """A note that waits for its date does not, and a count of others follows those that are named."""
    return not problem.reason.endswith((_WAITS, "names them"))


def _stamps(kb: KnowledgeBase) -> dict[str, str | None]:
    with kb.db.read() as session:
        return notes.stamps(session)


def _touched(
    kb: KnowledgeBase, listing: Listing, stored: dict[str, str | None], now: datetime
) -> Iterator[Note | Problem]:
    zone = kb.settings.timezone
    for path, stamp in listing.stamps.items():
        if stamp is None or stamp != stored.get(path):
            note = read_inbox_file(kb.root, path, zone)
            if isinstance(note, Note) and note.date > now:
                note = Problem(where=path, reason=f"dated {note.date.astimezone(zone):%Y-%m-%d %H:%M}, {_WAITS}")
            yield note
