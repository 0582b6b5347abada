"""Stores what has arrived in the inboxes, and names each file that is not read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import islice

from relaykb.schemas.claims import Note, Problem
from relaykb.sources.saved import read_inbox_file
from relaykb.store import moves, notes
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.store.inboxes import Listing, list_inboxes
from relaykb.store.refusals import Refusals
from relaykb.stories.renames import MOST_PAIRS, edited_and_moved

NOTES_PER_TRANSACTION = 50
NAMED_ALIKE = 5
"""Of the files of one folder that have one reason, such as a vault's images, so many are named."""
_WAITS = "so it waits"
Lost = dict[str, list[str]]
"""The paths of the stored notes that have no file, by their last revisions."""


def store_notes(kb: KnowledgeBase, now: datetime) -> list[Problem]:
    """A file that has not been touched is not opened."""
    # So that no process puts an older text over a newer one. The database stays free while a PDF is converted.
    with kb.lock("arrivals"):
        stored, listing = _stamps(kb), list_inboxes(kb.root)
        with kb.db.read() as session:
            lost = _lost(kb, listing, notes.last_revisions(session))
        problems, touched, arrived = list(listing.problems), _touched(kb, listing, stored, now), list[str]()
        while batch := list(islice(touched, NOTES_PER_TRANSACTION)):
            problems += [one for one in batch if isinstance(one, Problem)]
            read = [one for one in batch if isinstance(one, Note)]
            new = {note.path: note.revision for note in read if note.path not in stored}
            with kb.db.write() as session:
                moves.move(session, moved := _take_same(lost, new))
                for path in moved.values():
                    notes.refile(session, path)
                for note in read:
                    notes.save(session, note, listing.stamps[note.path])
            arrived += (path for path in new if path not in moved.values())
        with kb.db.write() as session:
            _retire_or_move(session, lost, arrived, listing)
            for source in (source for source in kb.settings.sources if source.read_old):
                notes.unarchive(session, source)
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


def _lost(kb: KnowledgeBase, listing: Listing, revisions: Mapping[str, str]) -> Lost:
    # What is behind a link to a disk that is not mounted has not been deleted.
    out_of_reach, lost = tuple(f"{problem.where}/" for problem in listing.problems), defaultdict(list)
    for path in sorted(revisions.keys() - listing.stamps.keys()):
        if not f"{path}/".startswith(out_of_reach) and not (kb.root / path).exists():
            lost[revisions[path]].append(path)
    return lost


def _take_same(lost: Lost, revisions: Mapping[str, str]) -> dict[str, str]:
    """Takes out each lost note whose text one of these has. Returns its path with that one's."""
    return {lost[revision].pop(): path for path, revision in revisions.items() if lost.get(revision)}


def _retire_or_move(session: Session, lost: Lost, arrived: Sequence[str], listing: Listing) -> None:
    """A note was also moved if it was copied before it was deleted, or edited on its way."""
    current = notes.current_revisions(session)
    gone = [path for paths in lost.values() for path in paths if path in current]
    moved = _take_same(lost, {path: revision for path, revision in current.items() if path in listing.stamps})
    if 0 < len(others := [path for path in gone if path not in moved]) * len(arrived) <= MOST_PAIRS:
        moved |= edited_and_moved(notes.at_paths(session, others), notes.at_paths(session, arrived))
    notes.retire(session, gone)
    moves.move(session, moved)


def _stamps(kb: KnowledgeBase) -> dict[str, str | None]:
    with kb.db.read() as session:
        return notes.stamps(session)


def _touched(
    kb: KnowledgeBase, listing: Listing, stored: dict[str, str | None], now: datetime
) -> Iterator[Note | Problem]:
    zone, refusals = kb.settings.timezone, Refusals(kb, listing)
    for path, stamp in listing.stamps.items():
        if stamp is None or stamp != stored.get(path):
            note = refusals.of(path) or read_inbox_file(kb.root, path, zone)
            if isinstance(note, Problem):
                refusals.keep(path, note)
            if isinstance(note, Note) and note.date > now:
                note = Problem(where=path, reason=f"dated {note.date.astimezone(zone):%Y-%m-%d %H:%M}, {_WAITS}")
            yield note
