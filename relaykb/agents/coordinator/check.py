"""The steps of the coordinator's run, over what is stored."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, partial

from relaykb.agents.cards import titles
from relaykb.agents.coordinator import gaps, pairs, roster
from relaykb.agents.coordinator.audits import audit
from relaykb.agents.coordinator.card_numbers import card_collisions
from relaykb.agents.coordinator.collisions import find_collisions
from relaykb.agents.coordinator.comparisons import Comparisons
from relaykb.agents.coordinator.motions import ChangeText, Mover
from relaykb.agents.coordinator.unverified import find_unverified
from relaykb.agents.judge import JudgeFigures, judge_all
from relaykb.agents.relate import projected
from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import Claim, Note, Problem
from relaykb.schemas.errors import EngineError
from relaykb.schemas.flags import Flag, Severity
from relaykb.store import claims, flags, judgements, notes, routes
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session

DAYS_TO_SETTLE: dict[Severity, int] = {"high": 3, "medium": 7, "low": 14}
CARDS_COMPARED_OVER = timedelta(days=14)
FETCHED_FAULTS_STAND = timedelta(days=7)
"""Nobody here can mend another writer's post."""


@dataclass(frozen=True)
class Batch:
    """What is new since the last check."""

    now: datetime
    unaudited: dict[int, Note]
    uncompared: list[int]
    claims: list[Claim]
    """Those of the uncompared notes."""


Detector = Callable[[KnowledgeBase, Session, Batch], Iterable[Flag]]


def new_batch(kb: KnowledgeBase, now: datetime) -> Batch:
    with kb.db.read() as session:
        uncompared = notes.uncompared(session, now)
        return Batch(now, notes.unaudited(session, now), uncompared, claims.of_notes(session, uncompared))


def unread(kb: KnowledgeBase, now: datetime) -> list[Problem]:
    with kb.db.read() as session:
        count = notes.count_untried(session, now)
    where = "1 note" if count == 1 else f"{count} notes"
    return [Problem(where=where, reason="audited, but not compared before the next shift")] if count else []


def judge(kb: KnowledgeBase, engine: Engine, batch: Batch) -> list[Problem]:
    """An engine that is down costs only this step, since that is just when the rest of the check is needed."""
    with kb.db.read() as session:
        new: dict[str, set[str]] = {claim.id: set() for claim in batch.claims}
        for judged in judgements.of_claims(session, new):
            new[judged.later].add(judged.earlier)
        compared = Comparisons(session, batch.claims, batch.now)
        pairing = pairs.Pairing(engine, compared.entities, cache(partial(notes.text_of, session)))
        try:
            questions = [one for members in compared.families().values() for one in pairing.questions(new, members)]
        except EngineError as error:
            return [Problem(where="the new claims", reason=f"{error} The next check tries again.")]
    # Questions of one kind share a prompt, which the server then reads only once.
    questions.sort(key=lambda question: isinstance(question, JudgeFigures))
    try:
        answers = judge_all(engine, questions)
    except EngineError as error:
        return [Problem(where=f"{len(questions)} pairs of claims", reason=f"{error} The next check tries again.")]
    with kb.db.write() as session:
        judgements.save(session, (answer for answer in answers if not isinstance(answer, Failure)))
    return [
        Problem(where=question.later.evidence.place, reason=answer.reason)
        for question, answer in zip(questions, answers, strict=True)
        if isinstance(answer, Failure)
    ]


def contradictions(kb: KnowledgeBase, session: Session, batch: Batch) -> list[Flag]:
    return Comparisons(session, batch.claims, batch.now).contradictions()


def collisions(kb: KnowledgeBase, session: Session, batch: Batch) -> Iterable[Flag]:
    flagged = [claim for flag in flags.open_flags(session, "id_collision") for claim in flag.claims]
    bindings = [claim for claim in [*batch.claims, *flagged] if claim.kind == "identifier"]
    return find_collisions(claims.bindings_like(session, bindings, batch.now))


def audits(kb: KnowledgeBase, session: Session, batch: Batch) -> list[Flag]:
    """A fault in a note stands until the note is edited or removed."""
    current = notes.current_revisions(session)
    faults = [flag for flag in flags.open_flags(session) if flag.passages]
    standing = [
        f for f in faults if f.kind != "id_collision" and current.get(f.passages[0].path) == f.passages[0].revision
    ]
    carded = notes.at_paths(session, {at.path for f in faults if f.kind == "id_collision" for at in f.passages})
    new = list(batch.unaudited.values())
    recent = notes.dated_between(session, batch.now - CARDS_COMPARED_OVER, batch.now) if new else []
    together = sorted({note.path: note for note in [*carded, *recent, *new]}.values(), key=lambda note: note.date)
    return [*standing, *(flag for note in new for flag in audit(note)), *card_collisions(together)]


def wrong_titles(kb: KnowledgeBase, session: Session, batch: Batch) -> Iterable[Flag]:
    return titles.find_wrong_titles(session)


def unverified(kb: KnowledgeBase, session: Session, batch: Batch) -> list[Flag]:
    return [flag for topic in kb.settings.topics for flag in find_unverified(projected(session, topic, batch.now))]


def gaps_in_the_roster(kb: KnowledgeBase, session: Session, batch: Batch) -> list[Flag]:
    record = roster.read(kb, session, batch.now)
    return [flag for find in gaps.DETECTORS for flag in find(record)]


DETECTORS: tuple[Detector, ...] = (contradictions, collisions, wrong_titles, audits, unverified, gaps_in_the_roster)


def detect(kb: KnowledgeBase, detector: Detector, batch: Batch) -> list[Flag]:
    with kb.db.read() as session:
        found = list(detector(kb, session, batch))
        paths = {flag.passages[-1].path for flag in found if flag.passages}
        old = notes.fetched_before(session, paths, batch.now - FETCHED_FAULTS_STAND)
        standing = (flag for flag in found if not (flag.passages and flag.passages[-1].path in old))
        return addressed(kb, session, standing, batch.now)


def note_missed_shifts(kb: KnowledgeBase, now: datetime) -> None:
    """Before a shift catches up, which ends the gap that a check would have found."""
    with kb.db.write() as session:
        topics = [roster.attendance(kb, session, name, now, last_runs=1) for name in kb.settings.topics]
        flags.reconcile(session, list(gaps.missed_in(topics, now, kb.settings.timezone)), now, ["missed_shift"])


def addressed(kb: KnowledgeBase, session: Session, found: Iterable[Flag], now: datetime) -> list[Flag]:
    """A flag on claims goes to the topic of the newest, with a deadline. One on a note goes to the note's agent."""
    sent = []
    for flag in found:
        update: dict[str, object] = {}
        if flag.sides:
            newest_first = sorted(flag.claims, key=lambda claim: claim.date, reverse=True)
            name = flag.topic or next(filter(None, (routes.topic_of(session, c.id) for c in newest_first)), None)
            topic = kb.settings.topics.get(name or "")
            due = now + timedelta(days=DAYS_TO_SETTLE[flag.severity])
            update = {"topic": name, "agent": topic.agent if topic else None, "deadline": due}
        elif flag.passages:
            update = {"agent": flag.passages[-1].path.split("/")[1]}
        sent.append(flag.model_copy(update=update))
    return sent


def record(kb: KnowledgeBase, batch: Batch, found: Sequence[Flag], *, is_judged: bool) -> None:
    with kb.db.write() as session:
        flags.reconcile(session, found, batch.now)
        notes.mark_audited(session, batch.unaudited)
        notes.mark_compared(session, batch.uncompared if is_judged else [])


def propose(kb: KnowledgeBase, now: datetime, text: ChangeText) -> dict[str, dict[int, str]]:
    """Returns the changes that it has added to each topic, with their subjects."""
    with kb.db.write() as session:
        found = flags.open_flags(session)
        topics = kb.settings.topics.items()
        moved = {name: Mover(session, name, topic, now, text).bring_up_to_date(found) for name, topic in topics}
    return {name: added for name, added in moved.items() if added}
