"""Keeps the search index in step with the database: its words at once, and its vectors a batch at a time."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import tzinfo

from relaykb.engines.embedding import Embedder
from relaykb.recall import entries
from relaykb.schemas.search import FileLine, IndexEntry
from relaykb.store import recall
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.store.search import Index, open_index

IN_A_SHIFT, IN_A_COMMAND, IN_A_REQUEST = 5000, 2000, 128
"""How many vectors are made at one time. An older base thus catches up without holding anything up for long."""
NOTE = "note:"
_States = Callable[[Session, recall.Keys], dict[str, str]]
_PARTS: dict[str, tuple[_States, Callable[[Session, str, tzinfo], Iterable[IndexEntry | FileLine]]]] = {
    "note": (recall.note_states, entries.of_note),
    "card": (recall.card_states, entries.of_card),
    "story": (recall.story_states, entries.of_story),
    "file": (recall.file_states, entries.of_file),
}
"""For each kind of part, the states of some, and the entries of one. The later get their vectors first."""


@contextmanager
def current_index(kb: KnowledgeBase) -> Iterator[Index]:
    """The lock comes before the view of the database, so that no process puts an older view over a newer one."""
    with open_index(kb) as index:
        with kb.db.read() as session:
            _update(index, session, kb.settings.timezone)
        yield index


def catch_up(kb: KnowledgeBase, embedder: Embedder, most: int) -> None:
    """Makes up to `most` of the missing vectors. Other searches go on meanwhile."""
    with current_index(kb) as index:
        if not embedder.has_model():
            return
        index.use_embedder(embedder.name)
        missing = index.without_vectors(most)
    for gists, vectors in embedder.directions_of(missing):
        with open_index(kb) as index:
            index.use_embedder(embedder.name)
            index.set_vectors(gists, vectors)


def _update(index: Index, session: Session, zone: tzinfo) -> None:
    seen, latest = index.mark("touch") if index.mark("zone") == str(zone) else None, recall.last_touch(session)
    if seen == latest:
        return
    touched = recall.touched_since(session, seen or "")
    for kind, (states_in, entries_of) in _PARTS.items():
        keys = None if touched is None else touched[kind]
        now = {key: f"{state} {zone}" for key, state in states_in(session, keys).items()}
        for key in dict.fromkeys([*now, *(index.keys(f"{kind}:") if keys is None else keys)]):
            if (state := now.get(key, "")) != (index.mark(part := f"{kind}:{key}") or ""):
                index.replace(part, state, entries_of(session, key, zone) if state else [])
    index.set_mark("touch", latest)
    index.set_mark("zone", str(zone))
