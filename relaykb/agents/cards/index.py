"""Makes a card of each paper that a note mentions or a source brings. Code alone."""

from collections.abc import Iterator
from datetime import datetime

from relaykb.agents.cards.describe import Describe
from relaykb.agents.cards.titles import judge_titles
from relaykb.schemas.cards import Card
from relaykb.schemas.claims import Evidence, Note
from relaykb.schemas.sources import Paper
from relaykb.store import cards, notes
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.text.bindings import find_bindings
from relaykb.text.identifiers import PAPER_PREFIXES, find_identifiers
from relaykb.text.origins import GENERATED_MARK
from relaykb.text.passages import cut_passages

_LONGEST_QUOTE = 600


def index_notes(kb: KnowledgeBase, now: datetime) -> None:
    """A new card is filed by its keywords until a model describes it."""
    with kb.db.write() as session:
        for note_id, note in notes.uncarded(session, now).items():
            for paper, title, evidence in _mentions(note):
                card = cards.get(session, paper) or Card(paper=paper, seen_at=now)
                card.title = card.title or title or ""
                card.seen_at = max(card.seen_at, note.date)
                if card.title and not card.model:
                    card.take(**Describe(card, kb.settings).by_rules())
                cards.save(session, card, now)
                cards.add_mention(session, paper, note_id, title, evidence)
                judge_titles(session, card)
            notes.mark_carded(session, note_id)


def learn(session: Session, paper: Paper, told_by: str, now: datetime, *, is_wanted: bool = True) -> Card | None:
    """Takes in what a source or a catalogue says. A paper that is not wanted gets no card of its own."""
    if not (card := cards.get(session, paper.id) or (Card(paper=paper.id, seen_at=now) if is_wanted else None)):
        return None
    if paper.title and not card.title_from:
        card.take(title=" ".join(paper.title.split()), title_from=told_by)
    card.abstract = card.abstract or paper.abstract
    card.authors = card.authors or paper.authors
    card.published = min(filter(None, [card.published, paper.published]), default=None)
    cards.save(session, card, now)
    cards.add_signals(session, card.paper, paper.signals, now.date())
    judge_titles(session, card)
    return card


def _mentions(note: Note) -> Iterator[tuple[str, str | None, Evidence]]:
    """Each title that the note gives a paper, and each paper that it only cites."""
    cited = {
        found.value: found for found in reversed(find_identifiers(note.text)) if found.value.startswith(PAPER_PREFIXES)
    }
    if not cited or GENERATED_MARK in note.text:
        return
    bound = {(b.identifier, b.title): b.span for b in reversed(find_bindings(note.text, cut_passages(note.text)))}
    for paper, found in sorted(cited.items(), key=lambda pair: pair[1].start):
        spans: dict[str | None, tuple[int, int]] = {title: span for (of, title), span in bound.items() if of == paper}
        for title, (start, end) in sorted(spans.items(), key=lambda pair: pair[1]) or [
            (None, (found.start, found.end))
        ]:
            yield paper, title, note.evidence(start, min(end, start + _LONGEST_QUOTE))
