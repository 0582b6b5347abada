"""Takes a note out of the tables, with all that was made of it."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from sqlalchemy import String, cast
from sqlmodel import Session, col, delete, func, or_, select, update

from relaykb.schemas.cards import Card
from relaykb.schemas.changes import Change, Increment
from relaykb.schemas.knowledge import Confidence
from relaykb.store import aliases, cards
from relaykb.store.tables import (
    AliasRow,
    CardRow,
    ChangeRow,
    ClaimRow,
    FlagRow,
    ItemRow,
    JudgementRow,
    MentionRow,
    MoveRow,
    NoteRow,
    OutboxRow,
    ReadingRow,
    ReportRow,
    RouteRow,
    RunRow,
    StoryRow,
    VersionRow,
)

_HASH = re.compile(r"\b[0-9a-f]{12,}\b")
_CITES = re.compile(r'"cites": ?\[[^\]]*\]')
_UNTOLD = {"headline": "", "gist": "", "origin": None, "told_at": datetime.fromtimestamp(0, UTC)}
"""A story with no item left. It is too old for triage to offer it."""
_SHORTEST, _LONGEST = 8, 32
"""Bytes of a phrase. A shorter one would be found anywhere, and a page may cut a longer one short."""


@dataclass(frozen=True)
class Traces:
    """By what a note is known in other records."""

    paths: set[str]
    notes: list[int]
    revisions: set[str]
    claims: set[str]
    stories: set[int]
    phrases: set[str]
    """Its quotes and headlines, and the model's sentences on it."""
    shared: set[bytes]
    """The openings of those that another note has too."""

    def quoted_in(self, record: str) -> bool:
        return not self.revisions.isdisjoint(_HASH.findall(record))

    def cited_in(self, record: str) -> bool:
        return not self.claims.isdisjoint(_HASH.findall(record))

    def said_in(self, text: str) -> bool:
        """In words that no other note has."""
        return bool(_found_in(text, self._openings - self.shared))

    def echoed_in(self, text: str) -> bool:
        return bool(_found_in(text, self._openings))

    @cached_property
    def _openings(self) -> set[bytes]:
        return _openings_of(self.phrases)


def traces_of(session: Session, path: str) -> Traces:
    """Of every revision, also under a name that the note had before."""
    own = select(NoteRow.revision).where(NoteRow.path == path)
    is_former = col(NoteRow.revision).in_(own) & ~col(NoteRow.is_current)
    notes = session.exec(select(NoteRow).where((col(NoteRow.path) == path) | is_former)).all()
    ids, revisions = [note.id for note in notes], {note.revision for note in notes}
    quoting = (_holds(ClaimRow.more_evidence, revision) for revision in revisions)
    claims = session.exec(select(ClaimRow).where(or_(col(ClaimRow.note_id).in_(ids), *quoting))).all()
    items = session.exec(select(ItemRow).where(col(ItemRow.note_id).in_(ids))).all()
    said = [phrase for claim in claims for phrase in (claim.quote, claim.text)]
    said += [phrase for item in items for phrase in (item.headline, item.gist, item.title)]
    openings = _openings_of(phrases := set(filter(None, said)))
    others = session.exec(select(NoteRow.text).where(col(NoteRow.id).not_in(ids)))
    return Traces(
        paths={path, *(note.path for note in notes), *session.exec(select(MoveRow.old).where(MoveRow.new == path))},
        notes=ids,
        revisions=revisions,
        claims={claim.id for claim in claims},
        stories={item.story for item in items},
        phrases=phrases,
        shared={opening for text in others for opening in _found_in(text, openings)},
    )


def first_version_quoting(session: Session, traces: Traces) -> tuple[str, int] | None:
    """Its topic and its number. A sentence that sums up the note counts, since it is sealed like a quote."""
    made = select(VersionRow.topic, VersionRow.number, _text(ChangeRow.increment))
    made = made.join(ChangeRow, col(ChangeRow.decision_id) == VersionRow.decision_id)
    for topic, number, change in session.exec(made.order_by(col(VersionRow.decision_id))):
        if traces.quoted_in(change) or traces.cited_in(" ".join(_CITES.findall(change))):
            return topic, number
    return None


def changes_with(session: Session, traces: Traces) -> list[Change]:
    """Those that wait or were rejected."""
    is_unapproved = ~select(VersionRow.number).where(VersionRow.decision_id == ChangeRow.decision_id).exists()
    rows = session.exec(select(ChangeRow, _text(ChangeRow.increment)).where(is_unapproved))
    found = (row for row, stored in rows if traces.quoted_in(stored) or traces.cited_in(stored))
    return [Change.model_validate(row, from_attributes=True) for row in found]


def blank_change(session: Session, change: Change, title: str) -> None:
    """It stays, since a decision names it."""
    kept = change.action.model_dump(include={"score", "found_at", "copy_of"})
    low = Confidence(level="low", basis="hearsay")
    blank = Increment(subject="…", headline=title, key="", facts=[], confidence=low, is_spent=True, **kept)
    fields = {"increment": blank.model_dump(mode="json"), "text": title, "conflict": None, "motion_key": None}
    session.get_one(ChangeRow, change.id).sqlmodel_update(fields)


def delete_flags(session: Session, traces: Traces) -> list[str]:
    """Returns their IDs."""
    found = []
    for row in session.exec(select(FlagRow)).all():
        body = json.dumps(row.body, ensure_ascii=False)
        words = " ".join(map(str, row.body.get("details", {}).values()))
        if traces.quoted_in(body) or traces.said_in(words) or any(path in body for path in traces.paths):
            found.append(row.id)
            session.delete(row)
    return found


def rewrite_pages(session: Session, alter: Callable[[str, str], str]) -> list[str]:
    """`alter` takes the path and the text of each brief and report. Returns the paths of those that it has altered."""
    altered = []
    for path, text in ((RunRow.brief_path, RunRow.brief), (ReportRow.path, ReportRow.markdown)):
        for name, page in session.exec(select(path, text)).all():
            if name and page and (new := alter(name, page)) != page:
                session.exec(update(_table(path)).where(col(path) == name).values({text: new}))
                altered.append(name)
    return altered


def delete_note(session: Session, traces: Traces, now: datetime) -> None:
    papers = set(session.exec(select(MentionRow.paper).where(col(MentionRow.note_id).in_(traces.notes))))
    claims = select(func.json_each(json.dumps(list(traces.claims))).table_valued("value").c.value)
    proposed = [alias for story in traces.stories for alias, _ in aliases.waiting(session, story)]
    doomed: list[tuple[Any, Any]] = [
        (JudgementRow.earlier, claims),
        (JudgementRow.later, claims),
        (RouteRow.claim_id, claims),
        (ClaimRow.id, claims),
        (MentionRow.note_id, traces.notes),
        (ReadingRow.note_id, traces.notes),
        (ItemRow.note_id, traces.notes),
        (NoteRow.id, traces.notes),
        (MoveRow.new, traces.paths),
        (OutboxRow.path, traces.paths),
        (AliasRow.given_by, traces.paths),
        (AliasRow.name, proposed),
    ]
    for column, values in doomed:
        session.exec(delete(_table(column)).where(column.in_(values)))
    for story in traces.stories:
        _found_again(session, story, traces)
    for card in list(_altered_cards(session, papers, traces)):
        cards.save(session, card, now)


def _found_again(session: Session, story: int, traces: Traces) -> None:
    """Its number stays taken. What the model wrote on its other items, it wrote with the note before it."""
    first = session.exec(select(ItemRow).where(ItemRow.story == story).order_by(col(ItemRow.id))).first()
    founder = first.model_dump(include={"headline", "gist", "origin"}) if first else _UNTOLD
    for row in session.exec(select(StoryRow).where(or_(StoryRow.id == story, StoryRow.merged_into == story))):
        if row.id == story or {row.headline, row.gist} & traces.phrases:
            row.sqlmodel_update(founder)
    session.exec(update(ItemRow).where(col(ItemRow.story) == story).values(title=None, doubts=[], refused=[]))


def _altered_cards(session: Session, papers: set[str], traces: Traces) -> Iterator[Card]:
    """A card keeps its number, and loses a title or a critical read that it has from the note."""
    quoting = (_holds(CardRow.body, revision) for revision in traces.revisions)
    for body in session.exec(select(CardRow.body).where(or_(col(CardRow.paper).in_(papers), *quoting))):
        card = Card.model_validate(body)
        if card.reading and traces.quoted_in(card.reading.model_dump_json()):
            card.reading = None
        if card.title and not card.title_from and card.title not in (others := cards.titles_given(session, card.paper)):
            card.take(title=min(others, default=card.paper), chinese_title=None, tldr=None)
        yield card


def _table(column: Any) -> Any:
    return column.table


def _text(column: Any) -> Any:
    return cast(column, String).label("stored")


def _holds(column: Any, part: str) -> Any:
    return func.instr(column, part) > 0


def _openings_of(phrases: set[str]) -> set[bytes]:
    return {letters[:_LONGEST] for letters in map(_letters, phrases) if len(letters) >= _SHORTEST}


def _found_in(text: str, openings: set[bytes]) -> set[bytes]:
    """Whatever markup or escapes stand between the words."""
    letters = _letters(text)
    return {opening for opening in openings if opening in letters}


def _letters(text: str) -> bytes:
    return re.sub(r"[\W_]+", "", text).casefold().encode()
