"""The immutable versions of each knowledge file."""

import re
import threading
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from pydantic_core import from_json
from sqlalchemy import ColumnElement, String, type_coerce
from sqlmodel import Session, col, func, select, update

from relaykb.schemas.changes import Change, Decision
from relaykb.schemas.errors import RelayError
from relaykb.schemas.knowledge import Document, OpenQuestion, Remark
from relaykb.store import deltas, patches
from relaykb.store.seals import FORMAT, seal
from relaykb.store.tables import DecisionRow, TopicRow, VersionRow

_CLAIM_ID = re.compile(r'"id":"([^"]*)"')
_PARSING, _last_parsed = threading.Lock(), dict[str, Document]()
"""A job asks for one file many times, and parsing a year's facts takes a second. It goes by the whole stored text."""


class Damaged(RelayError):
    """A version's text cannot be put together again."""


@dataclass(frozen=True)
class StoredVersion:
    number: int
    decision: Decision
    changes: list[Change]
    markdown: str
    seal: str
    seal_format: int


def document(session: Session, topic: str) -> Document:
    if not (stored := _as_text(session, topic)):
        return Document(topic=topic)
    with _PARSING:
        if stored not in _last_parsed:
            # Before the next is made, so that two are never in memory for its sake.
            _last_parsed.clear()
            _last_parsed[stored] = Document.model_validate_json(stored)
        return _last_parsed[stored].working_copy()


def narrowed(session: Session, topic: str, claim_ids: Collection[str] = ()) -> Document:
    """With no lines or summing up, and only the facts that have or had one of these claims. It must not be saved."""
    rest = func.json_remove(TopicRow.document, "$.items", "$.lines", "$.approved_in", "$.present", "$.headings")
    stored = from_json(session.exec(select(rest).where(TopicRow.name == topic)).first() or "null") or {}
    facts: Iterable[str] = session.exec(select(_each("items")).where(TopicRow.name == topic)) if claim_ids else []
    wanted = [from_json(fact) for fact in facts if any(one in claim_ids for one in _CLAIM_ID.findall(fact))]
    return Document.model_validate(stored | {"topic": topic, "items": wanted})


def open_disputes(session: Session, topic: str) -> list[Remark]:
    return _open_remarks(session, topic, "D")


def open_questions(session: Session, topic: str) -> list[OpenQuestion]:
    return [remark.question for remark in _open_remarks(session, topic, "O") if remark.question]


def _open_remarks(session: Session, topic: str, series: str) -> list[Remark]:
    remark = _each("remarks")
    stored = select(remark).where(TopicRow.name == topic, func.json_extract(remark, "$.label").startswith(series))
    return [one for one in map(Remark.model_validate_json, session.exec(stored)) if not one.closed_at]


def _each(field: str) -> ColumnElement[str]:
    """Of one of the file's lists, each element as JSON."""
    return func.json_each(TopicRow.document, f"$.{field}").table_valued("value", joins_implicitly=True).c.value


def latest(session: Session, topic: str) -> int:
    """The number of the latest version, or 0."""
    return session.exec(select(func.max(VersionRow.number)).where(VersionRow.topic == topic)).one() or 0


def last_made(session: Session, topic: str) -> datetime | None:
    made = select(DecisionRow.at).join(VersionRow).where(VersionRow.topic == topic)
    return session.exec(made.order_by(col(VersionRow.number).desc()).limit(1)).first()


def save(session: Session, new: Document, decision: Decision, markdown: str) -> None:
    decision_id = patches.record_decision(session, decision, new.version)
    previous = session.get(VersionRow, (new.topic, new.version - 1))
    sealed = seal(previous.seal if previous else "", decision, new, markdown)
    row = VersionRow(topic=new.topic, number=new.version, decision_id=decision_id, markdown=markdown, seal=sealed)
    row.seal_format = FORMAT
    if previous:
        base = session.get_one(VersionRow, (new.topic, previous.base or previous.number))
        if delta := deltas.pack(markdown, base.markdown):
            row.markdown, row.base, row.delta = "", base.number, delta
    session.add(row)
    # Without its defaults, a file that is read back takes a third less memory.
    state = type_coerce(new.model_dump_json(exclude_defaults=True), String)
    session.exec(update(TopicRow).where(col(TopicRow.name) == new.topic).values(document=state))


def markdown(session: Session, topic: str, number: int | None = None) -> str | None:
    query = select(VersionRow).where(VersionRow.topic == topic)
    query = query.where(VersionRow.number == number) if number is not None else query
    row = session.exec(query.order_by(col(VersionRow.number).desc()).limit(1)).first()
    return _markdown(session, row) if row else None


def made_by(session: Session, decision_id: int) -> int | None:
    return session.exec(select(VersionRow.number).where(VersionRow.decision_id == decision_id)).first()


def decision_behind(session: Session, topic: str, number: int) -> int:
    """Version 0 comes before every decision."""
    return session.get_one(VersionRow, (topic, number)).decision_id if number else 0


def topics(session: Session) -> list[str]:
    """All that were ever seen, whether or not the settings still name them."""
    return list(session.exec(select(TopicRow.name)))


def stored(session: Session, topic: str, numbers: Collection[int] | None = None) -> Iterator[StoredVersion]:
    rows = select(VersionRow, DecisionRow).join(DecisionRow).where(VersionRow.topic == topic)
    rows = rows if numbers is None else rows.where(col(VersionRow.number).in_(numbers))
    for version, decision in session.exec(rows.order_by(col(VersionRow.number))):
        yield StoredVersion(
            version.number,
            Decision.model_validate(decision, from_attributes=True),
            patches.decided_changes(session, decision.id),
            _markdown(session, version),
            version.seal,
            version.seal_format,
        )


def _as_text(session: Session, topic: str) -> str | None:
    """Which pydantic reads and writes in a fraction of the time."""
    stored = session.exec(select(type_coerce(TopicRow.document, String)).where(TopicRow.name == topic)).first()
    return None if stored == "null" else stored


def _markdown(session: Session, row: VersionRow) -> str:
    if row.delta is None:
        return row.markdown
    base = session.get(VersionRow, (row.topic, row.base))
    if not base or (text := deltas.unpack(row.delta, base.markdown)) is None:
        raise Damaged(f"Version {row.number} of {row.topic} is damaged. Go back to a backup with `relaykb restore`.")
    return text
