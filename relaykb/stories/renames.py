"""Tells which new file is a note that has gone from its place, with an edit on the way."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product
from pathlib import PurePosixPath

from relaykb.schemas.claims import Note
from relaykb.text.dates import front_matter
from relaykb.text.origins import declared_origin

ALIKE = 0.8
"""The share of their words that the two must have in common."""
MOST_PAIRS = 2500
"""Whoever replaces more notes at once has cleared an inbox."""
_WORD = re.compile(r"[a-zA-Z0-9]+|\w")


def edited_and_moved(gone: Sequence[Note], arrived: Sequence[Note]) -> dict[str, str]:
    """Each path with its new one. The likest go first."""
    words = {note.path: Counter(_WORD.findall(note.text)) for note in (*gone, *arrived)}

    def likeness(old: Note, new: Note) -> float:
        before, after = words[old.path], words[new.path]
        return 2 * (before & after).total() / (before.total() + after.total() or 1)

    alike = ((likeness(old, new), old, new) for old, new in product(gone, arrived))
    pairs = [(share, old.path, new.path) for share, old, new in alike if share >= ALIKE and _may_be(old, new)]
    moved: dict[str, str] = {}
    for _, old, new in sorted(pairs, reverse=True):
        if new not in moved.values():
            moved.setdefault(old, new)
    return moved


def _may_be(old: Note, new: Note) -> bool:
    """A note on the next day, the next issue or another subject may be written from one template."""
    was, now = (re.findall(r"\d+", PurePosixPath(note.path).stem) for note in (old, new))
    origins = {declared_origin(front_matter(note.text)[0]) for note in (old, new)}
    is_on_another = _is_named_apart(old, new) and _is_named_apart(new, old)
    return (was == now or not (was and now)) and len(origins) == 1 and not is_on_another


def _is_named_apart(note: Note, other: Note) -> bool:
    """Its name has a word that it uses, and the other does not."""
    words = _WORD.findall(PurePosixPath(note.path).stem.lower())
    return any(word in note.text.lower() and word not in other.text.lower() for word in words)
