"""Facts whose quote its source has since removed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from relaykb.agents.bearings import Bearings
from relaykb.agents.coordinator.causes import raise_flag
from relaykb.agents.coordinator.knowledge_gaps.file import File
from relaykb.schemas.claims import Claim, Note
from relaykb.schemas.flags import Flag
from relaykb.store import claims, judgements, notes
from relaykb.text.items import Layout
from relaykb.text.markup import plain

Revisions = Mapping[tuple[str, str], tuple[Note, Note]]
"""A note as it was quoted and as it is now, by the path and the revision of the first."""
_words = lru_cache(maxsize=8)(plain)


def removed_quotes(file: File) -> Iterator[Flag]:
    """One flag for each note. A second origin still bears its fact out, and deleting a note takes nothing back."""
    filed = (claim.id for fact in file.document.facts for claim in fact.claims)
    pairs = (tuple(notes.get(file.session, one) for one in pair) for pair in claims.later_notes(file.session, filed))
    revisions = {(old.path, old.revision): (old, new) for old, new in pairs if _is_revision(old, new)}
    removed = defaultdict(list)
    for fact in file.document.facts:
        lacking = [_lacking(claim, revisions) for claim in fact.claims]
        if (note := lacking[0]) and all(lacking) and not _is_reworded(file, fact.claims[0], note):
            removed[fact.claims[0].evidence.path].append((fact.claims[0], note))
    for path, found in removed.items():
        (first, note), side = found[0], [claim for claim, _ in found]
        about = ("quote", file.topic, path)
        yield raise_flag(
            "removed_quote", about, "medium", sides=[side], topic=file.topic, about=first.subject, path=note.path
        )


def _is_revision(old: Note, new: Note) -> bool:
    """A page that is fetched again is another note. One with under half of its passages is a teaser or a summary."""
    if old.path == new.path:
        return True
    page = Layout.of(old.text)
    if not page.address or page.address != Layout.of(new.text).address:
        return False
    kept = [plain(old.text[one.start : one.end]) in _words(new.text) for one in page.passages]
    return 2 * sum(kept) >= len(kept)


def _lacking(claim: Claim, revisions: Revisions) -> Note | None:
    """The revision that lacks one of its quotes. Another layout keeps a quote, and striking it out does not."""
    for at in (at for at in claim.quotes if (at.path, at.revision) in revisions):
        old, new = revisions[at.path, at.revision]
        words = plain(at.quote)
        if not (words in _words(new.text) if words in _words(old.text) else at.quote in new.text):
            return new
    return None


def _is_reworded(file: File, claim: Claim, note: Note) -> bool:
    """Whether the model has found that the note still says the same."""
    camp = Bearings(judgements.around(file.session, [claim.id])).camp(claim.id)
    return any(other.evidence.revision == note.revision for other in claims.with_ids(file.session, camp))
