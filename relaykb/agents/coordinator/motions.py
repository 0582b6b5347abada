"""What the coordinator proposes for a knowledge file. Like a shift, it can only add to the topic's patch."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice

from relaykb.agents.confidence import confidence
from relaykb.agents.coordinator import ageing, trends
from relaykb.agents.coordinator.doubts import under_flags, without_dismissed
from relaykb.agents.coordinator.regrouping import find_regroupings
from relaykb.agents.rebase import entry_for, facts_of, in_short, projected, rebase
from relaykb.ledger import knowledge, remarks
from relaykb.ledger.entries import entry_of
from relaykb.schemas.changes import Action, Change, Increment, MotionAction
from relaykb.schemas.claims import digest
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Document, Motion, MotionKind
from relaykb.schemas.settings import Topic
from relaykb.store import aliases, flags, judgements, patches, routes, versions
from relaykb.store.database import Session
from relaykb.text.entities import Entities
from relaykb.text.keywords import section_for
from relaykb.text.origins import independent_origins

ChangeText = Callable[[Action], str]
_SCORE = 1.0
"""Below what a shift finds worth a review, so that the day's news comes first."""


@dataclass
class Mover:
    session: Session
    name: str
    topic: Topic
    now: datetime
    text: ChangeText

    def bring_up_to_date(self, open_flags: Sequence[Flag]) -> dict[int, str]:
        """Returns the changes that it has added to the patch, with their subjects."""
        self.rebase_pending()
        self.revisit_pending(open_flags)
        motions = [*self._disputes(open_flags), *self._questions(open_flags), *self._answers(), *self._trends()]
        fresh = self._unmoved(motions) + self.regroupings() + self.archivings()
        agreed: list[Action] = list(self._agreements(open_flags))
        routes.move(self.session, [claim.id for action in agreed for claim in action.claims], "proposed")
        return {change: one.subject for change, one in zip(self.propose(agreed + fresh), agreed + fresh, strict=True)}

    def propose_disputes(self, open_flags: Sequence[Flag]) -> None:
        self.propose(self._unmoved(self._disputes(open_flags)))

    def propose(self, actions: Sequence[Action]) -> list[int]:
        changes = [(action, self.text(action)) for action in actions]
        base = versions.latest(self.session, self.name)
        return patches.add_changes(self.session, self.name, base, changes, self.now) if changes else []

    def _unmoved(self, motions: Iterable[Motion]) -> list[Action]:
        return [self.action(motion) for motion in motions if not patches.was_moved(self.session, motion.key)]

    def action(self, motion: Motion, subject: str | None = None) -> MotionAction:
        subject = subject or Counter(claim.subject for claim in motion.claims).most_common(1)[0][0]
        key, heading, section = entry_for(subject, self.document, self._entities)
        filed = (fact.section for fact in remarks.facts_with(self.document, motion.claims) if fact.section)
        section = (section if motion.kind == "regroup" else None) or next(filed, section)
        return MotionAction(
            subject=heading,
            key=key,
            motion=motion.model_copy(update={"entry": key}),
            score=_SCORE,
            found_at=self.now,
            section=section or section_for(self.topic.sections, motion.claims),
        )

    def regroupings(self) -> list[Action]:
        found = find_regroupings(self.document, self._entities)
        # One that was approved is due again if its entities have been split and merged since.
        return [self.action(m, name) for name, m in found if not patches.was_moved(self.session, m.key, "rejected")]

    def withdraw_regroupings(self) -> None:
        """Those that a merge or a split has called for, and that a later one has made wrong."""
        if patch := patches.pending_for(self.session, self.name):
            document, moot = versions.document(self.session, self.name), []
            for change in patch.changes:
                due = (one.key for _, one in find_regroupings(document, self._entities))
                if (motion := change.motion) and motion.kind == "regroup" and motion.key not in due:
                    moot.append(change.id)
                else:
                    knowledge.apply(document, change.action, self.now)
            patches.withdraw(self.session, patch, moot, "its entities have changed", self.now)

    def archivings(self) -> list[Action]:
        patch = patches.pending_for(self.session, self.name)
        waiting = sum(change.action.is_archiving for change in patch.changes) if patch else 0
        if waiting >= ageing.MOST_WAITING:
            return []
        kept = patches.claims_of_rejected(self.session, self.name, ageing.KEY)
        left = projected(self.session, self.name, self.now, archiving=True) if waiting else self.document
        found = islice(ageing.find_old(left, self._approved, kept, self.now), ageing.MOST_WAITING - waiting)
        return [
            self.action(motion).model_copy(update={"subject": section, "section": section, "score": 0})
            for section, motion in found
        ]

    def _withdraw(self, is_moot: Callable[[Motion], bool]) -> None:
        """Takes back pending motions of the coordinator's own, with a decision on record."""
        patch = patches.pending_for(self.session, self.name)
        own = {c.id: m for c in (patch.changes if patch else []) if (m := c.motion) and not m.who}
        if patch:
            moot = [change for change, motion in own.items() if is_moot(motion)]
            patches.withdraw(self.session, patch, moot, patches.MOOT, self.now)

    def revive(self, open_flags: Sequence[Flag]) -> None:
        """What was withdrawn when its flag closed waits again once that is open, unless the file has it by now."""
        due: dict[str, Change] = {}
        for change in patches.moot_for(self.session, self.name, [flag.id for flag in open_flags]):
            motion = change.motion
            if motion and motion.kind != "answer" and not patches.was_moved(self.session, motion.key):
                due |= {} if remarks.dispute_over(self._approved, motion.sides) else {motion.key: change}
        patches.put_back(self.session, self.name, versions.latest(self.session, self.name), due.values(), self.now)

    @cached_property
    def document(self) -> Document:
        return projected(self.session, self.name, self.now)

    @cached_property
    def _entities(self) -> Entities:
        return aliases.entities(self.session)

    @cached_property
    def _approved(self) -> Document:
        return versions.document(self.session, self.name)

    def rebase_pending(self) -> None:
        """A relation that was found after a change was proposed alters what approving it would do."""
        if patch := patches.pending_for(self.session, self.name):
            document = versions.document(self.session, self.name)
            for change in (change for change in patch.changes if not change.action.is_archiving):
                action, conflict = rebase(self.session, change.action, document)
                if isinstance(action, Increment) and action.facts != change.facts:
                    patches.rebase_change(self.session, change.id, action, self.text(action), conflict)
                knowledge.apply(document, action, self.now)

    def revisit_pending(self, open_flags: Sequence[Flag]) -> None:
        """A change that has come under a new flag goes back to its reviewer, and says why."""
        still_open = {flag.id for flag in open_flags}
        self._withdraw(lambda motion: bool(motion.flag) and (motion.flag in still_open) == (motion.kind == "answer"))
        patch = patches.pending_for(self.session, self.name)
        dismissed = flags.dismissed(self.session, "contradiction") if patch else []
        for change in patch.changes if patch else []:
            action, conflict = change.action, None
            if was := change.increment:
                action = under_flags(without_dismissed(was, dismissed), open_flags)
                raised = sorted(set(action.flags) - set(was.flags))
                conflict = f"flag {', '.join(raised)} was raised after it was proposed" if raised else None
            elif change.motion and change.motion.files_its_sides:
                warning = self._rejected_in(change.motion)
                conflict = None if warning == change.conflict else warning
                if not warning:
                    patches.clear_conflict(self.session, change.id)
            if conflict or action != change.action:
                patches.rebase_change(self.session, change.id, action, self.text(action), conflict)

    def _rejected_in(self, motion: Motion) -> str | None:
        """A warning, if it would file what a person has rejected."""
        sides = [motion.sides[motion.kept]] if motion.kind == "keep_one" else motion.sides
        absent = [c for side in sides if not remarks.facts_with(self._approved, side) for c in side]
        rejected = routes.among(self.session, (claim.id for claim in absent), "rejected")
        said = dict.fromkeys(in_short(c) for c in absent if c.id in rejected)
        return f"it would file {', '.join(said)}, which was rejected" if said else None

    def _disputes(self, open_flags: Sequence[Flag]) -> Iterator[Motion]:
        """Contradictions of what is approved, unless a shift has already proposed them."""
        contradictions = [flag for flag in open_flags if flag.kind == "contradiction"]
        claims = [claim for flag in contradictions for claim in flag.claims]
        flagged = Document(topic=self.name, facts=remarks.facts_with(self._approved, claims) if claims else [])
        for flag in contradictions:
            facts = remarks.facts_with(flagged, flag.claims)
            if facts and not remarks.dispute_over(self.document, flag.sides):
                is_agreed = any(remarks.remark_on(self._approved, fact.claims[0].id, "C") for fact in facts)
                yield self._motion("counters" if is_agreed else "dispute", flag)

    def _questions(self, open_flags: Sequence[Flag]) -> Iterator[Motion]:
        for flag in open_flags:
            if flag.kind == "unverified" and all(claim.id in self._approved.approved_in for claim in flag.claims):
                yield self._motion("question", flag)

    def _answers(self) -> Iterator[Motion]:
        for remark in self.document.remarks:
            if (asked := remark.motion) and asked.kind == "question" and not remark.closed_at:
                flag = flags.get(self.session, asked.flag or "")
                if flag.state != "open":
                    answer = self._motion("answer", flag)
                    yield answer.model_copy(update={"sides": asked.sides, "reason": flag.reason})

    def _trends(self) -> Iterator[Motion]:
        start = self.now - trends.WEEKS * trends.WEEK
        noted = routes.much_noted(self.session, self.name, start, self.now, trends.FEWEST_ORIGINS)
        return trends.find_trends(self.name, noted, self._entities, self.now)

    def _agreements(self, open_flags: Sequence[Flag]) -> Iterator[Increment]:
        """A second origin for an approved fact, where the shift had no room to propose it."""
        left = judgements.agreeing(self.session, self.name, self.now - routes.LAPSES_AFTER)
        ends = {end for one in left for end in (one.earlier, one.later) if end in self._approved.approved_in}
        filed = (fact for fact in self.document.facts if fact.claims[0].id in ends)
        unbacked = {fact.claims[0].id: fact for fact in filed if len(independent_origins(fact.claims)) == 1}
        agreeing = (one.later for one in left if one.earlier in unbacked or one.later in unbacked)
        for second in facts_of(
            self.session, routes.passed_over(self.session, self.name, agreeing, self.now), self.document
        ):
            if second.is_agreed and second.target and (fact := unbacked.pop(second.target.id, None)):
                increment = Increment(
                    subject=fact.claims[0].subject,
                    key=entry_of(fact),
                    facts=[second],
                    confidence=confidence([second]),
                    score=_SCORE,
                    found_at=self.now,
                    section=fact.section,
                )
                yield under_flags(increment, open_flags)

    def _motion(self, kind: MotionKind, flag: Flag) -> Motion:
        key = digest(self.name, flag.id, kind == "answer")
        return Motion(kind=kind, key=key, sides=flag.sides, flag=flag.id, cause=flag.cause)
