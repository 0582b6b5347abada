"""Each source's health and validators, and the items that it has brought."""

import json
from collections.abc import Iterable
from datetime import datetime

from sqlmodel import Session, col, func, or_, select

from relaykb.schemas.settings import Settings, Source
from relaykb.schemas.sources import Health, SeenPosting, Validators
from relaykb.store.tables import PostingRow, SourceRow, TraitRow


def health(session: Session, url: str) -> Health:
    row = session.get(SourceRow, url)
    return Health.model_validate(row.health) if row else Health(url=url)


def fared(session: Session, settings: Settings) -> list[tuple[Source, Health]]:
    stored = dict(session.exec(select(SourceRow.url, SourceRow.health)).all())
    return [(one, Health.model_validate(stored.get(one.url) or {"url": one.url})) for one in settings.sources]


def validators(session: Session, url: str) -> Validators:
    row = session.get(SourceRow, url)
    return Validators.model_validate(row.validators if row else {})


def save(session: Session, health: Health, validators: Validators) -> None:
    session.merge(SourceRow(url=health.url, health=health.model_dump(mode="json"), validators=validators.model_dump()))


def items_with(session: Session, source: Source, traits: Iterable[str]) -> list[SeenPosting]:
    """Of this source, which may have changed its address or its name since."""
    # As one JSON value, since a long feed has more traits than a statement may have parameters.
    wanted = select(func.json_each(json.dumps(list(traits))).table_valued("value").c.value)
    ids = select(TraitRow.item_id).where(col(TraitRow.trait).in_(wanted))
    is_its = or_(PostingRow.source == source.url, PostingRow.label == _known_as(source))
    rows = session.exec(
        select(PostingRow).where(col(PostingRow.id).in_(ids), is_its).order_by(col(PostingRow.id).desc())
    )
    return [SeenPosting.model_validate(row, from_attributes=True) for row in rows]


def add_item(session: Session, source: Source, traits: dict[str, str], signals: dict[str, int], now: datetime) -> None:
    row = PostingRow(source=source.url, label=_known_as(source), traits=traits, signals=signals, noted_at=now)
    session.add(row)
    session.flush()
    retrait(session, row.id, traits)


def retrait(session: Session, item_id: int, traits: dict[str, str]) -> None:
    session.get_one(PostingRow, item_id).traits = traits
    for trait in traits.values():
        session.merge(TraitRow(trait=trait, item_id=item_id))


def note_signals(session: Session, item_id: int, signals: dict[str, int], now: datetime) -> None:
    session.get_one(PostingRow, item_id).sqlmodel_update({"signals": signals, "noted_at": now})


def _known_as(source: Source) -> str:
    """Not `Source.label`, which drops the query and so is the same for two searches of one site."""
    return source.name or source.url
