"""A person closes a flag: by settling it, which becomes a patch, or by dismissing it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from relaykb.agents.coordinator import check
from relaykb.agents.coordinator.contradictions import contradictions
from relaykb.agents.coordinator.motions import ChangeText, Mover
from relaykb.ledger import remarks
from relaykb.schemas.changes import Change, Patch, Request
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.errors import UsageError
from relaykb.schemas.flags import Flag
from relaykb.schemas.history import Stale
from relaykb.schemas.knowledge import Document, Motion
from relaykb.store import aliases, flags, patches
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session

_DISPUTE = re.compile(r"(?:(?P<topic>.+)/)?(?P<label>D\d{1,6})", re.IGNORECASE)


@dataclass(frozen=True)
class Ruling:
    flag: str
    """A flag's ID, or an open dispute of a file, as in "rag/D2"."""
    kind: Literal["keep_one", "keep_both", "dispute"]
    who: str
    at: datetime
    reason: str | None = None
    side: int = 1
    """The one to keep, counted from 1."""
    conditions: Sequence[str] = ()


def resolve(kb: KnowledgeBase, ruling: Ruling, text: ChangeText) -> list[Patch]:
    """Proposes the ruling for every file that has a side. Returns those patches, each with that change alone."""
    with kb.db.write() as session:
        movers = _movers(kb, session, ruling.at, text)
        sides, topic, flag = _named(session, ruling.flag.strip(), movers)
        motion = _motion(ruling, sides, flag)
        concerned = [mover for mover in movers if remarks.facts_with(mover.document, motion.claims)]
        if not (concerned := concerned or [mover for mover in movers if mover.name == topic]):
            raise UsageError(
                f"The claims of flag {ruling.flag} belong to no topic, so there is no file to patch. "
                f"Close it with: relaykb dismiss {ruling.flag} --reason ..."
            )
        if flag:
            flags.close(session, flag.id, "resolved", ruling.who, ruling.reason, ruling.at)
        follow_up(kb, session, ruling.at, text)
        made = {m.name: m.propose([m.action(_sparing_the_settled(motion, m.document))]) for m in concerned}
        follow_up(kb, session, ruling.at, text)
        return [
            patch.model_copy(update={"changes": [c for c in patch.changes if c.id in made[patch.topic]]})
            for patch in patches.pending(session)
            if patch.topic in made
        ]


def dismiss(
    kb: KnowledgeBase, flag_ids: Sequence[str], who: str, reason: str, at: datetime, text: ChangeText
) -> list[Flag]:
    if not reason.strip():
        raise UsageError("A dismissal needs a reason.")
    with kb.db.write() as session:
        chosen = [_open(session, flag_id).id for flag_id in dict.fromkeys(flag_ids)]
        for flag_id in chosen:
            flags.close(session, flag_id, "dismissed", who, reason, at)
        follow_up(kb, session, at, text)
        return [flags.get(session, flag_id) for flag_id in chosen]


def undo_dismissal(kb: KnowledgeBase, flag_id: str, at: datetime, text: ChangeText) -> None:
    """If its cause has ended since, the next check closes it."""
    with kb.db.write() as session:
        if (flag := flags.get(session, flag_id)).state != "dismissed":
            raise Stale("That decision has been undone already.")
        flags.reopen(session, flag.id)
        follow_up(kb, session, at, text, reopened=[flags.get(session, flag.id)])


def _open(session: Session, flag_id: str, movers: Sequence[Mover] = ()) -> Flag:
    flag = flags.get(session, flag_id)
    if flag.state != "open":
        ended = f"flag {flag.replaced_by} has taken its place" if flag.replaced_by else "its cause has ended"
        how = f"{flag.closed_by} has {flag.state} it" if flag.closed_by else ended
        left = [f"{m.name}/{d.label}" for m in movers if (d := remarks.dispute_over(m.document, flag.sides))]
        hint = f" Its dispute is still open: relaykb resolve {left[0]} ..." if left and not flag.replaced_by else ""
        raise UsageError(f"Flag {flag.id} is closed: {how}.{hint}")
    return flag


def _named(session: Session, name: str, movers: Sequence[Mover]) -> tuple[list[list[Claim]], str | None, Flag | None]:
    """The sides, the topic, and the open flag. A dispute can outlast its flag."""
    if not (asked := _DISPUTE.fullmatch(name)):
        flag = _open(session, name, movers)
        return flag.sides, flag.topic, flag
    found = [
        (mover, remark)
        for mover in movers
        for remark in mover.document.remarks
        if asked["topic"] in (None, mover.name) and remark.label == asked["label"].upper() and not remark.closed_at
    ]
    if not found:
        raise UsageError(f"There is no open dispute {name}. A knowledge file lists its disputes with their labels.")
    if len(found) > 1:
        choices = " or ".join(f"{mover.name}/{remark.label}" for mover, remark in found)
        raise UsageError(f"Say which: {choices}.")
    [(mover, remark)] = found
    sides = remarks.sides_of(mover.document, remark)
    alike = (flag for flag in flags.open_flags(session) if len(flag.sides) == len(sides))
    return sides, mover.name, next((f for f in alike if remarks.dispute_over(mover.document, f.sides) is remark), None)


def _sparing_the_settled(motion: Motion, document: Document) -> Motion:
    """Keeping a side against a newcomer does not set aside what was once kept beside it."""
    kept = motion.sides[motion.kept]
    sides = [side for side in motion.sides if side is kept or not remarks.hold_together(document, kept, side)]
    is_narrowed = motion.kind == "keep_one" and len(sides) > 1
    return motion.model_copy(update={"sides": sides, "kept": sides.index(kept)}) if is_narrowed else motion


def _motion(ruling: Ruling, sides: list[list[Claim]], flag: Flag | None) -> Motion:
    if len(sides) < 2:
        raise UsageError(
            f"Flag {ruling.flag} has no sides to choose between. It closes when its cause ends, "
            f"or with: relaykb dismiss {ruling.flag} --reason ..."
        )
    if not 1 <= ruling.side <= len(sides):
        raise UsageError(f"{ruling.flag} has sides 1 to {len(sides)}.")
    conditions = [words.strip() for words in ruling.conditions if words.strip()]
    are_told_apart = len({(side[0].subject, side[0].conditions) for side in sides}) == len(sides)
    if ruling.kind == "keep_both" and len(conditions) != len(sides) and (conditions or not are_told_apart):
        raise UsageError(f"Say when each side holds: give --when {len(sides)} times, in the order of the sides.")
    return Motion(
        kind=ruling.kind,
        key=digest(ruling.flag, ruling.who),
        sides=sides,
        flag=flag.id if flag else None,
        cause=flag.cause if flag else None,
        who=ruling.who,
        reason=ruling.reason,
        kept=ruling.side - 1,
        conditions=conditions if ruling.kind == "keep_both" else [],
    )


def _movers(kb: KnowledgeBase, session: Session, now: datetime, text: ChangeText) -> list[Mover]:
    return [Mover(session, name, topic, now, text) for name, topic in kb.settings.topics.items()]


def follow_up(
    kb: KnowledgeBase, session: Session, now: datetime, text: ChangeText, reopened: Sequence[Flag] = ()
) -> None:
    """Brings what waits in line with the flags that are now open."""
    still_open = flags.open_flags(session)
    for mover in _movers(kb, session, now, text):
        mover.revive(still_open)
        mover.revisit_pending(still_open)
        mover.propose_disputes(reopened)


def flag_again(kb: KnowledgeBase, session: Session, now: datetime, text: ChangeText) -> None:
    """When claims have come or gone by a person's hand, their contradictions do not wait for the next check."""
    were_open = {flag.id for flag in flags.open_flags(session)}
    found = contradictions(session)
    flags.reconcile(session, check.addressed(kb, session, found, now), now, ["contradiction"])
    follow_up(kb, session, now, text, [flag for flag in flags.open_flags(session) if flag.id not in were_open])


def after_decision(
    kb: KnowledgeBase, request: Request, text: ChangeText, session: Session, decided: Sequence[Change]
) -> None:
    """A rejected, replaced or overruled claim contradicts nothing, and no waiting motion may file it unannounced."""
    if request.verdict == "approved":
        aliases.learn(session, filter(None, (one.story for one in decided)))
        gone = [old for one in decided for fact in one.facts if fact.relation == "revises" for old in fact.targets]
    else:
        gone = [claim for one in decided for claim in one.action.cited]
    flagged = {claim.id for flag in flags.open_flags(session, "contradiction") for claim in flag.claims}
    is_ruling = any(one.motion and one.motion.kind == "keep_one" for one in decided)
    if is_ruling or any(claim.id in flagged for claim in gone):
        flag_again(kb, session, request.at, text)
    elif request.verdict == "rejected":
        follow_up(kb, session, request.at, text)
