"""The other names that entities go by."""

from collections import defaultdict
from collections.abc import Iterable

from sqlmodel import Session, col, func, select, update

from relaykb.schemas.claims import HEADLINE
from relaykb.schemas.stories import Entity
from relaykb.store.claims import IS_CURRENT
from relaykb.store.items import IS_LISTED
from relaykb.store.tables import AliasRow, ClaimRow, NoteRow
from relaykb.text.entities import Entities
from relaykb.text.names import name_key

_WAITS, _APPROVED = "waits:", "approved:"
"""With a story's ID, they stand for the giver of an alias that counts while a change of that story is approved."""
_COUNTS = ~col(AliasRow.given_by).startswith(_WAITS)
_IS_ALIAS = col(AliasRow.name) != AliasRow.entity


def entities(session: Session) -> Entities:
    """A row names the entity that it has joined, which may have joined another since. So a split undoes one merge."""
    joined = dict(session.exec(select(AliasRow.key, AliasRow.entity).where(_COUNTS)).all())

    def last(name: str) -> str:
        return last(joined[key]) if (key := name_key(name)) in joined and name_key(joined[key]) != key else name

    return Entities({key: last(entity) for key, entity in joined.items()})


def propose(session: Session, alias: str, entity: str, path: str, story: int) -> None:
    """Keeps an alias that a note gives, if it is new. No note undoes what a person or another note has said."""
    used = select(ClaimRow.id).join(NoteRow).where(ClaimRow.subject_key == name_key(alias), NoteRow.path != path)
    given = select(AliasRow.key).where(AliasRow.key == name_key(alias), _COUNTS)
    is_known = session.exec(given).first() or session.exec(used.where(ClaimRow.model != HEADLINE)).first()
    if not is_known and name_key(alias) and name_key(entity) and name_key(alias) != name_key(entity):
        session.merge(AliasRow(key=name_key(alias), name=alias, entity=entity, given_by=f"{_WAITS}{story}"))


def waiting(session: Session, story: int) -> list[tuple[str, str]]:
    """Each alias that counts once this story is approved, with its entity."""
    return list(session.exec(select(AliasRow.name, AliasRow.entity).where(AliasRow.given_by == f"{_WAITS}{story}")))


def learn(session: Session, stories: Iterable[int]) -> None:
    """Those that have waited for these stories."""
    for story in stories:
        for alias, entity in waiting(session, story):
            join(session, alias, entity, f"{_APPROVED}{story}")


def unlearn(session: Session, story: int) -> None:
    session.exec(
        update(AliasRow).where(col(AliasRow.given_by) == f"{_APPROVED}{story}").values(given_by=f"{_WAITS}{story}")
    )


def join(session: Session, alias: str, entity: str, given_by: str) -> bool:
    """The alias's whole entity becomes the other. False if they are one already."""
    known = entities(session)
    if known.same(alias, entity):
        return False
    name = known.name(alias)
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


def groups(session: Session) -> list[list[str]]:
    """The names of each entity that has several."""
    known, names = entities(session), defaultdict(list)
    for name, _ in _names(session):
        names[known.name(name)].append(name)
    return [[entity, *others] for entity, others in names.items()]


def most_claimed(session: Session, limit: int) -> list[str]:
    subjects = select(func.min(ClaimRow.subject)).where(IS_LISTED).group_by(ClaimRow.subject_key)
    return list(session.exec(subjects.order_by(func.count().desc()).limit(limit)))


def listed(session: Session) -> list[Entity]:
    """Those with the most claims first."""
    known, names, counts = entities(session), defaultdict[str, list[str]](list), defaultdict[str, int](int)
    subjects = select(ClaimRow.subject, func.count()).join(NoteRow).where(IS_CURRENT, IS_LISTED)
    subjects = subjects.group_by(ClaimRow.subject)
    for name, count in [*session.exec(subjects.order_by(func.count().desc())), *_names(session)]:
        names[known.key(name)] += [known.name(name), name]
        counts[known.key(name)] += count
    found = (
        Entity(name=spelt[0], aliases=list(dict.fromkeys(spelt))[1:], claims=counts[key])
        for key, spelt in names.items()
    )
    return sorted(found, key=lambda entity: -entity.claims)


def _names(session: Session) -> list[tuple[str, int]]:
    return [(name, 0) for name in session.exec(select(AliasRow.name).where(_COUNTS, _IS_ALIAS))]
