"""Rechecks every quote against its note and as it is shown, and replays the history against the stored versions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from urllib.parse import unquote

from relaykb.ledger import history
from relaykb.schemas.claims import Claim, Problem, digest
from relaykb.schemas.knowledge import Document
from relaykb.store import cards, claims, moves, notes, patches, seals, versions
from relaykb.store.database import Session
from relaykb.text.earlier_quotes import as_first_written
from relaykb.text.faithful import misshown
from relaykb.text.showing import shown_in_markdown

_FOOTNOTE = re.compile(r"^\[\^(\d+)\]: “(.*)” · .*\]\(\.\./\.\./([^()\s]+)\)", re.MULTILINE)


def verify(session: Session) -> Iterator[Problem]:
    yield from _quotes(session)
    yield from _readings(session)
    for topic in versions.topics(session):
        try:
            yield from _history(session, topic)
        except versions.Damaged as error:
            yield Problem(where=topic, reason=str(error))
    for patch in patches.pending(session):
        for change in patch.changes:
            cited = change.action.cited
            yield from _copies(session, cited, f"patch {patch.id}, change {change.id}")


def _quotes(session: Session) -> Iterator[Problem]:
    for note_id, note in notes.every_revision(session):
        if digest(note.text) != note.revision:
            yield Problem(where=note.path, reason="the stored text does not match its hash")
        for claim in claims.of_note(session, note_id):
            for evidence in claim.quotes:
                text = note.text if evidence.revision == note.revision else notes.text_of(session, evidence)
                if text[evidence.start : evidence.end] != evidence.quote:
                    yield Problem(where=evidence.place, reason=f"claim {claim.id} misquotes the note")
                elif fault := misshown(evidence.quote, shown_in_markdown(evidence.quote)):
                    reason = f"the quote of claim {claim.id}, as it is shown, {fault}"
                    yield Problem(where=evidence.place, reason=reason)
            if claim.code and not any(claim.code in evidence.quote for evidence in claim.quotes):
                yield Problem(where=claim.evidence.place, reason=f"claim {claim.id} misquotes the note")


def _readings(session: Session) -> Iterator[Problem]:
    for card in cards.numbered(session):
        for evidence in chain(*card.reading.quotes.values()) if card.reading else []:
            if notes.text_of(session, evidence)[evidence.start : evidence.end] != evidence.quote:
                yield Problem(where=f"card {card.number}", reason="its critical read misquotes the paper")


def _history(session: Session, topic: str) -> Iterator[Problem]:
    document, seal = Document(topic=topic), ""
    checked, moved = set[str](), moves.every_move(session)
    for version, document in history.replay(session, topic):
        if seals.seal(seal, version.decision, document, version.markdown, version.seal_format) != version.seal:
            where = f"{topic}, version {version.number}"
            yield Problem(where=where, reason="its text, changes or decision differ from what was approved")
        seal = version.seal
        notes_shown = [note for note in _FOOTNOTE.finditer(version.markdown) if note[2] not in checked]
        checked.update(note[2] for note in notes_shown)
        # What a person has typed in a footnote is their own.
        if notes_shown and not any(change.own for change in version.changes):
            yield from _footnotes(notes_shown, document, moved, f"{topic}, version {version.number}")
    stored = versions.document(session, topic)
    # The order of sections comes from the settings, not from any change.
    if document.model_copy(update={"sections": stored.sections}) != stored:
        yield Problem(where=topic, reason="the current state is not what the approved changes give")
    yield from _copies(session, document.citable(), topic)


def _footnotes(
    footnotes: list[re.Match[str]], document: Document, moved: dict[str, str], where: str
) -> Iterator[Problem]:
    """A version cannot be written again, so a quote as the first releases wrote it is let stand."""
    quotes: defaultdict[str, set[str]] = defaultdict(set)
    for evidence in (evidence for claim in document.citable() for evidence in claim.quotes):
        quotes[evidence.path].add(evidence.quote)
    for number, words, address in (footnote.groups() for footnote in footnotes):
        path = unquote(address)
        # The likely one first, so that few are rendered.
        found = sorted(
            quotes[path] | quotes[moved.get(path, path)], key=lambda quote: shown_in_markdown(quote) != words
        )
        if found and all(misshown(quote, words) and as_first_written(quote) != words for quote in found):
            yield Problem(where=where, reason=f"footnote {number} does not show its quote as the note has it")


def _copies(session: Session, copies: list[Claim], where: str) -> Iterator[Problem]:
    originals = {claim.id: claim for claim in claims.with_ids(session, [copy.id for copy in copies])}
    for copy in copies:
        if originals.get(copy.id) != copy:
            yield Problem(where=where, reason=f"claim {copy.id} differs from the one extracted")
