"""Opens the links in notes for a shift, as far as their sources or the user allow."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from relaykb.agents.collect.fetch import FROM_STRANGE_CONTENT, as_source_error
from relaykb.agents.collect.notes import Writer
from relaykb.schemas.claims import Note, digest
from relaykb.schemas.settings import Source
from relaykb.schemas.shifts import Run
from relaykb.schemas.sources import Posting, SourceError
from relaykb.schemas.stories import ASKED_FOR, FOLLOWED_UP
from relaykb.sources.pages import read_page
from relaykb.sources.web import Web
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import write_atomically
from relaykb.text.dates import front_matter
from relaykb.text.identifiers import find_identifiers, link_to, page_of
from relaykb.text.origins import is_fetched


@dataclass(frozen=True)
class Following:
    """Asks a shift to follow up hearsay."""

    web: Web
    own_notes: bool = False
    """Whether the links in notes that no source has brought may be opened too."""


@dataclass(frozen=True)
class Links:
    kb: KnowledgeBase
    following: Following
    run: Run

    def may_open(self, note: Note) -> bool:
        """Not once its source has been removed or renamed, since nothing then says what that allowed."""
        if not _label(note):
            return self.following.own_notes
        return bool(sources := self._sources(note)) and all(source.follow for source in sources)

    def open(self, note: Note, origin: str) -> Posting:
        """The page or the error is kept until the shift ends, so that one which is resumed does not ask again."""
        address, sources = _as_written(origin, note), self._sources(note)
        allow_private = bool(sources) and all(source.allow_private for source in sources)
        kept = _folder(self.kb, self.run) / digest(self.run.id, origin, allow_private)
        page, error = kept.with_suffix(".json"), kept.with_suffix(".txt")
        with self.kb.lock(f"{kept.parent.name}/{kept.name}"):
            if not (page.exists() or error.exists()):
                try:
                    found = read_page(self.following.web, address, allow_private=allow_private)
                    # Under the address that a redirect leads to, the page would count as a second origin.
                    write_atomically(page, found.model_copy(update={"link": address}).model_dump_json())
                except (SourceError, *FROM_STRANGE_CONTENT) as cause:
                    write_atomically(error, str(as_source_error(cause)))
        if error.exists():
            raise SourceError(error.read_text(encoding="utf-8"))
        return Posting.model_validate_json(page.read_bytes())

    def note(self, page: Posting, linking: Note, story: int) -> tuple[str, str]:
        """Its path and its text. It goes beside the note that links to it, and is under the rules of that one's source.

        A page that two stories link to, such as a changelog, is read for each, and so gives each a note.
        """
        at = self.run.at.astimezone(self.kb.settings.timezone)
        writer = Writer(linking.agent or self.run.agent, FOLLOWED_UP, at)
        return writer.note(page.model_copy(update={"guid": str(story)}), linked_by=_label(linking))

    def _sources(self, note: Note) -> list[Source]:
        """Several may have one label, and then each of them must allow what is done."""
        return [source for source in self.kb.settings.sources if source.label.split() == _label(note).split()]


def forget_pages(kb: KnowledgeBase, run: Run) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(_folder(kb, run))


def _folder(kb: KnowledgeBase, run: Run) -> Path:
    return kb.scratch / f"pages-{run.topic}"


def _label(note: Note) -> str:
    """Of the source that has brought it, or has led to it. A note of the user's own has none."""
    fields = front_matter(note.text)[0]
    if not is_fetched(fields) or fields["via"] in ASKED_FOR:
        return ""
    return fields.get("linked_by", "") if fields["via"] == FOLLOWED_UP else fields["via"]


def _as_written(origin: str, note: Note) -> str:
    """An origin is spelt with https and without www, and its site may not answer to that."""
    links = (found for found in find_identifiers(note.text) if page_of(found.value) == origin == link_to(origin))
    written = (note.text[found.start : found.end] for found in links)
    return next(filter(link_to, written), link_to(origin) or origin)
