"""The other names that entities go by."""

from collections import defaultdict
from collections.abc import Iterable

from sqlmodel import Session, col, func, select

from relaykb.schemas.stories import Entity
from relaykb.store.claims import IS_CURRENT
from relaykb.store.tables import AliasRow, ClaimRow, NoteRow
from relaykb.text.entities import Entities
from relaykb.text.names import name_key


def entities(session: Session) -> Entities:
    return Entities(dict(session.exec(select(AliasRow.key, AliasRow.entity)).all()))


def learn(session: Session, stated: Iterable[tuple[str, str]], given_by: str) -> None:
    """Takes each alias that is not on record yet, so that no note undoes what a person has said."""
    for alias, entity in stated:
        if name_key(alias) and name_key(entity) and not session.get(AliasRow, name_key(alias)):
            join(session, alias, entity, given_by)


def join(session: Session, alias: str, entity: str, given_by: str) -> bool:
    """The alias's whole entity becomes the other. False if they are one already."""
    known = entities(session)
    if known.same(alias, entity):
        return False
    for row in session.exec(select(AliasRow).where(col(AliasRow.key).in_(known.keys([alias])))):
        row.entity = known.name(entity)
    for name in (known.name(alias), alias):
        session.merge(AliasRow(key=name_key(name), name=name, entity=known.name(entity), given_by=given_by))
    session.flush()
    return True


def split(session: Session, alias: str, given_by: str) -> bool:
    """False if it is no alias."""
    if entities(session).key(alias) == name_key(alias):
        return False
    session.merge(AliasRow(key=name_key(alias), name=alias, entity=alias, given_by=given_by))
    return True


def of(session: Session, name: str) -> list[str]:
    """The entity's other names on record."""
    known = entities(session)
    others = known.keys([name]) - {known.key(name)}
    return list(session.exec(select(AliasRow.name).where(col(AliasRow.key).in_(others)).order_by(col(AliasRow.name))))


def most_claimed(session: Session, limit: int) -> list[str]:
    subjects = select(func.min(ClaimRow.subject)).group_by(ClaimRow.subject_key)
    return list(session.exec(subjects.order_by(func.count().desc()).limit(limit)))


def listed(session: Session) -> list[Entity]:
    """Those with the most claims first."""
    known, names, counts = entities(session), defaultdict[str, list[str]](list), defaultdict[str, int](int)
    subjects = select(ClaimRow.subject, func.count()).join(NoteRow).where(IS_CURRENT).group_by(ClaimRow.subject)
    for name, count in [*session.exec(subjects.order_by(func.count().desc())), *_names(session)]:
        names[known.key(name)] += [known.name(name), name]
        counts[known.key(name)] += count
    found = (
        Entity(name=spelt[0], aliases=list(dict.fromkeys(spelt))[1:], claims=counts[key])
        for key, spelt in names.items()
    )
    return sorted(found, key=lambda entity: -entity.claims)


def _names(session: Session) -> list[tuple[str, int]]:
    return [(name, 0) for name in session.exec(select(AliasRow.name))]
