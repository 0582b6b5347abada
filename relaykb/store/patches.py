"""Patches, their changes, who has been shown them, and the decisions on them."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, Integer, cast
from sqlmodel import Session, col, func, select

from relaykb.schemas.changes import Action, Change, Decision, Increment, MotionAction, Patch
from relaykb.schemas.errors import UsageError
from relaykb.schemas.shifts import Proposal
from relaykb.store import items
from relaykb.store.tables import ChangeRow, ClaimRow, DecisionRow, ItemRow, PatchRow, UndoingRow, ViewingRow

CHANGES_SEARCHED = 2000
COORDINATOR = "(coordinator)"
"""Stands for the person in the decision by which the coordinator withdraws a change."""
OVERTAKEN, MOOT = "the file has overtaken it", "its flag no longer calls for it"
_STANDS = col(ChangeRow.id).not_in(select(UndoingRow.change_id))


def pending(session: Session) -> list[Patch]:
    """The patch with the best change comes first, so that ten minutes at the top are the best spent."""
    found = [_patch(session, row) for row in session.exec(select(PatchRow).where(PatchRow.is_pending))]
    return sorted(found, key=lambda patch: (-max(change.action.score for change in patch.changes), patch.id))


def count_waiting(session: Session) -> int:
    """Of the changes of all pending patches."""
    changes = select(func.count()).select_from(PatchRow).join(ChangeRow)
    return session.exec(changes.where(PatchRow.is_pending, col(ChangeRow.decision_id).is_(None))).one()


def pending_for(session: Session, topic: str) -> Patch | None:
    row = _pending_row(session, topic)
    return _patch(session, row) if row else None


def get(session: Session, patch_id: int) -> Patch:
    """A decided patch has no changes left."""
    if not (row := session.get(PatchRow, patch_id)):
        raise UsageError(f"There is no patch {patch_id}. `relaykb patches` lists those that wait.")
    return _patch(session, row)


def add_changes(
    session: Session, topic: str, base_version: int, changes: Sequence[tuple[Action, str]], now: datetime
) -> list[int]:
    """Adds actions, each with its text, to the topic's one pending patch, and returns the changes' IDs."""
    patch = _revised(session, topic, base_version, now)
    rows = [
        ChangeRow(
            patch_id=patch.id,
            revision=patch.revision,
            text=text,
            increment=action.model_dump(mode="json"),
            motion_key=action.motion.key if isinstance(action, MotionAction) else None,
        )
        for action, text in changes
    ]
    session.add_all(rows)
    session.flush()
    return [row.id for row in rows]


def move_change(session: Session, change_id: int, topic: str, base_version: int, now: datetime) -> None:
    """To another topic's patch. It keeps its ID, and its revision goes up, so that an older page cannot edit it."""
    row, patch = session.get_one(ChangeRow, change_id), _revised(session, topic, base_version, now)
    old = session.get_one(PatchRow, row.patch_id)
    row.patch_id, patch.revision = patch.id, max(patch.revision, row.revision)
    old.is_pending = bool(_patch(session, old).changes)


def add_decided(session: Session, topic: str, base_version: int, action: Action, now: datetime) -> tuple[int, int]:
    """A patch of one change that is decided at once, beside any that waits. Returns the IDs of both."""
    session.add(patch := PatchRow(topic=topic, base_version=base_version, opened_at=now, revision=1, is_pending=False))
    session.flush()
    session.add(change := ChangeRow(patch_id=patch.id, revision=1, text="", increment=action.model_dump(mode="json")))
    session.flush()
    return patch.id, change.id


def move_base(session: Session, patch_id: int, version: int) -> None:
    session.get_one(PatchRow, patch_id).base_version = version


def holding(session: Session, change_id: int) -> Patch:
    return get(session, _change_row(session, change_id).patch_id)


def replace_change(session: Session, change_id: int, action: Action, text: str) -> None:
    rebase_change(session, change_id, action, text, "edited")
    clear_conflict(session, change_id)


def clear_conflict(session: Session, change_id: int) -> None:
    session.get_one(ChangeRow, change_id).conflict = None


def decision(session: Session, decision_id: int) -> Decision:
    if not (row := session.get(DecisionRow, decision_id)):
        raise UsageError(f"There is no decision {decision_id}.")
    return Decision.model_validate(row, from_attributes=True)


def decision_id(session: Session, change_id: int) -> int | None:
    row = session.get(ChangeRow, change_id)
    return row.decision_id if row else None


def decision_on(session: Session, change_id: int) -> Decision | None:
    return decision(session, made) if (made := decision_id(session, change_id)) else None


def mark_undone(session: Session, change_id: int, who: str, at: datetime) -> None:
    if not session.get(UndoingRow, change_id):
        session.add(UndoingRow(change_id=change_id, who=who, at=at))


def was_moved(session: Session, motion_key: str, verdict: str | None = None) -> bool:
    """Whether the motion waits, or a person's decision on it stands. With a verdict, only whether that one stands."""
    is_not_withdrawn = col(DecisionRow.who).is_distinct_from(COORDINATOR)
    query = select(ChangeRow.id).outerjoin(DecisionRow).where(ChangeRow.motion_key == motion_key, is_not_withdrawn)
    return session.exec(query.where(_STANDS, *[DecisionRow.verdict == verdict] * bool(verdict))).first() is not None


def has_approved(session: Session, story_id: int) -> bool:
    """Whether an approval stands of a change that was made under this story's number."""
    query = select(ChangeRow.id).join(DecisionRow).where(DecisionRow.verdict == "approved", _STANDS)
    return session.exec(query.where(func.json_extract(ChangeRow.increment, "$.story") == story_id)).first() is not None


def claims_of_rejected(session: Session, topic: str, key_prefix: str) -> set[str]:
    """The IDs of the claims in the motions of one kind that stand rejected."""
    query = select(ChangeRow.increment).join(PatchRow).join(DecisionRow, col(DecisionRow.id) == ChangeRow.decision_id)
    query = query.where(PatchRow.topic == topic, col(ChangeRow.motion_key).between(key_prefix, f"{key_prefix}~"))
    query = query.where(DecisionRow.verdict == "rejected", _STANDS)
    return {claim["id"] for stored in session.exec(query) for side in stored["motion"]["sides"] for claim in side}


def rebase_change(session: Session, change_id: int, action: Action, text: str, conflict: str | None) -> None:
    """A conflict raises the revision, so that the change must be seen again before it can be approved."""
    row = session.get_one(ChangeRow, change_id)
    if row.increment.get("is_spent") and not action.is_spent:
        row.conflict = None
    row.increment, row.text = action.model_dump(mode="json"), text
    if conflict:
        patch = session.get_one(PatchRow, row.patch_id)
        patch.revision += 1
        row.revision, row.conflict = patch.revision, conflict


def record_decision(session: Session, decision: Decision, base_version: int) -> int:
    row = DecisionRow(**decision.model_dump())
    session.add(row)
    session.flush()
    for change_id in decision.changes:
        session.get_one(ChangeRow, change_id).decision_id = row.id
    patch = session.get_one(PatchRow, decision.patch)
    patch.is_pending = bool(_patch(session, patch).changes)
    if patch.is_pending:
        patch.base_version = base_version
    return row.id


def withdraw(session: Session, patch: Patch, change_ids: list[int], reason: str, at: datetime) -> None:
    if change_ids:
        fields = {"patch": patch.id, "revision": patch.revision, "changes": change_ids, "reason": reason, "at": at}
        decision = Decision.model_validate(fields | {"verdict": "rejected", "who": COORDINATOR})
        record_decision(session, decision, patch.base_version)


def overtaken_since(session: Session, topic: str, decision_id: int) -> list[Change]:
    """The changes that were withdrawn after that decision because they added nothing."""
    return _withdrawn(session, topic, OVERTAKEN, col(DecisionRow.id) > decision_id)


def moot_for(session: Session, topic: str, flag_ids: Collection[str]) -> list[Change]:
    """The motions that were withdrawn because one of these flags had closed."""
    flag = func.json_extract(ChangeRow.increment, "$.motion.flag")
    return _withdrawn(session, topic, MOOT, flag.in_(flag_ids))


def _withdrawn(session: Session, topic: str, reason: str, condition: ColumnElement[bool]) -> list[Change]:
    """But for those that have returned."""
    query = select(ChangeRow).join(PatchRow).join(DecisionRow, col(DecisionRow.id) == ChangeRow.decision_id)
    query = query.where(PatchRow.topic == topic, DecisionRow.who == COORDINATOR, DecisionRow.reason == reason)
    found = _changes(session.exec(query.where(condition)))
    return [change for change in found if latest_copy(session, change.id).id == change.id]


def put_back(session: Session, topic: str, base_version: int, changes: Iterable[Change], now: datetime) -> None:
    """Each waits again in its old turn, under a new ID, unless it waits already or its note was forgotten."""
    patch = pending_for(session, topic)
    waiting = {change.first_id for change in patch.changes} if patch else set()
    copies = {
        change.first_id: (change.action.model_copy(update={"copy_of": change.first_id}), change.text)
        for change in changes
        if change.first_id not in waiting and (change.action.whole.claims or change.motion)
    }
    if copies:
        add_changes(session, topic, base_version, list(copies.values()), now)


def latest_copy(session: Session, change_id: int) -> Change:
    """The change itself, unless an undoing has put it back."""
    change = Change.model_validate(_change_row(session, change_id), from_attributes=True)
    is_copy = func.json_extract(ChangeRow.increment, "$.copy_of") == change.first_id
    copies = _changes(session.exec(select(ChangeRow).where(ChangeRow.id > change_id, is_copy)))
    return max([change, *copies], key=lambda one: one.id)


def decided_changes(session: Session, decision_id: int) -> list[Change]:
    return _changes(session.exec(select(ChangeRow).where(ChangeRow.decision_id == decision_id)))


def proposed_between(session: Session, start: datetime, end: datetime) -> list[Proposal]:
    """The stories that shifts have proposed, the best first."""
    found_at = cast(func.strftime("%s", func.json_extract(ChangeRow.increment, "$.found_at")), Integer)
    recent = select(ChangeRow.id).order_by(col(ChangeRow.id).desc()).limit(CHANGES_SEARCHED).correlate(None)
    is_within = (found_at >= start.timestamp()) & (found_at < end.timestamp())
    found = _proposals(session, col(ChangeRow.id).in_(recent), is_within)
    return sorted(found, key=lambda proposal: -proposal.increment.score)


def found_at(session: Session, change_ids: Collection[int]) -> set[datetime]:
    times = select(func.json_extract(ChangeRow.increment, "$.found_at")).where(col(ChangeRow.id).in_(change_ids))
    return set(map(datetime.fromisoformat, session.exec(times)))


def proposals_of(session: Session, story_id: int) -> list[Proposal]:
    """The changes that hold a claim of the story, whichever story that was in when they were made."""
    told = select(ClaimRow.id).join(ItemRow, col(ItemRow.id) == ClaimRow.item_id).where(ItemRow.story == story_id)
    fact = func.json_each(ChangeRow.increment, "$.facts").table_valued("value").c.value
    return _proposals(session, select(fact).where(func.json_extract(fact, "$.claim.id").in_(told)).exists())


def in_their_stories(session: Session, increments: Sequence[Increment]) -> list[Increment]:
    """Each with the story that its first claim is in now, after any merges and splits."""
    first = [one.claims[0].id if one.story else "" for one in increments]
    story_of = items.stories_of(session, first)
    return [
        one.model_copy(update={"story": story_of.get(claim, one.story)})
        for one, claim in zip(increments, first, strict=True)
    ]


def _proposals(session: Session, *conditions: ColumnElement[bool]) -> list[Proposal]:
    """Each as it now stands. A change that an undoing put back stands once."""
    query = select(ChangeRow, PatchRow.topic, DecisionRow).select_from(ChangeRow).join(PatchRow)
    query = query.outerjoin(DecisionRow, col(DecisionRow.id) == ChangeRow.decision_id).where(*conditions)
    query = query.where(func.json_array_length(ChangeRow.increment, "$.facts") > 0)
    rows, found = session.exec(query.order_by(col(ChangeRow.id))).all(), {}
    increments = in_their_stories(session, [Increment.model_validate(row.increment) for row, _, _ in rows])
    for (row, topic, made), increment in zip(rows, increments, strict=True):
        verdict = ("withdrawn" if made.who == COORDINATOR else made.verdict) if made else "pending"
        fields = {"topic": topic, "patch": row.patch_id, "change": row.id, "verdict": verdict}
        found[increment.copy_of or row.id] = Proposal.model_validate(fields | {"increment": increment})
    return list(found.values())


def record_viewing(session: Session, patch: Patch, who: str) -> None:
    session.merge(ViewingRow(patch_id=patch.id, who=who, revision=patch.revision))


def revision_seen(session: Session, patch_id: int, who: str) -> int | None:
    row = session.get(ViewingRow, (patch_id, who))
    return row.revision if row else None


def was_made(session: Session, change_id: int) -> bool:
    return session.get(ChangeRow, change_id) is not None


def change_ids(session: Session, patch_id: int) -> set[int]:
    """Pending or decided."""
    return set(session.exec(select(ChangeRow.id).where(ChangeRow.patch_id == patch_id)))


def _changes(rows: Iterable[ChangeRow]) -> list[Change]:
    return sorted((Change.model_validate(row, from_attributes=True) for row in rows), key=lambda change: change.turn)


def _change_row(session: Session, change_id: int) -> ChangeRow:
    if not (row := session.get(ChangeRow, change_id)):
        raise UsageError(f"There is no change {change_id}.")
    return row


def _revised(session: Session, topic: str, base_version: int, now: datetime) -> PatchRow:
    patch = _pending_row(session, topic) or PatchRow(topic=topic, base_version=base_version, opened_at=now)
    patch.revision += 1
    session.add(patch)
    session.flush()
    return patch


def _pending_row(session: Session, topic: str) -> PatchRow | None:
    return session.exec(select(PatchRow).where(PatchRow.topic == topic, PatchRow.is_pending)).one_or_none()


def _patch(session: Session, row: PatchRow) -> Patch:
    undecided = select(ChangeRow).where(ChangeRow.patch_id == row.id, col(ChangeRow.decision_id).is_(None))
    changes = _changes(session.exec(undecided))
    return Patch(id=row.id, topic=row.topic, revision=row.revision, base_version=row.base_version, changes=changes)
