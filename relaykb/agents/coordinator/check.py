"""The steps of the coordinator's run, over what is stored."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from relaykb.agents.cards import titles
from relaykb.agents.coordinator import charters, contradictions, gaps, roster
from relaykb.agents.coordinator.audits import audit
from relaykb.agents.coordinator.card_numbers import card_collisions
from relaykb.agents.coordinator.collisions import find_collisions
from relaykb.agents.coordinator.knowledge_gaps import gaps_in, to_raise
from relaykb.agents.coordinator.motions import ChangeText, Mover
from relaykb.agents.coordinator.unverified import find_unverified
from relaykb.agents.known import Filed, Turn, pools
from relaykb.agents.rebase import projected
from relaykb.agents.relate import Job, Known, relate
from relaykb.engines.base import Engine, Failure
from relaykb.engines.embedding import Embedder
from relaykb.schemas.claims import Claim, Note, Problem
from relaykb.schemas.errors import EngineError
from relaykb.schemas.flags import Flag, Severity
from relaykb.store import aliases, claims, flags, items, judgements, notes, routes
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
    claims: list[Claim]
    """Those that no shift has related, such as the claims of no topic, and identifiers."""
    embedder: Embedder


Detector = Callable[[KnowledgeBase, Session, Batch], Iterable[Flag]]


def new_batch(kb: KnowledgeBase, now: datetime, embedder: Embedder) -> Batch:
    with kb.db.read() as session:
        return Batch(now, notes.unaudited(session, now), claims.unrelated(session, now), embedder)


def unread(kb: KnowledgeBase, now: datetime) -> list[Problem]:
    with kb.db.read() as session:
        count = notes.count_untried(session, now)
    where = "1 note" if count == 1 else f"{count} notes"
    return [Problem(where=where, reason="audited, but not compared before the next shift")] if count else []


def relate_the_rest(kb: KnowledgeBase, engine: Engine, batch: Batch) -> list[Problem]:
    """An engine that is down costs only this step, since that is just when the rest of the check is needed."""
    if not (new := [claim for claim in batch.claims if claim.kind != "identifier"]):
        return []
    try:
        with kb.db.read() as session:
            turns, entities = _turns(session, new), aliases.entities(session)
            # One at a time, since a year's files take more memory than all else.
            files = (Filed(projected(session, t, batch.now), entities, engine.embedder) for t in kb.settings.topics)
            found = pools(session, turns, files, entities, batch.now)
        jobs = _jobs(turns, found)
        results = relate(engine, jobs, entities, kb.settings.language)
    except EngineError as error:
        return [Problem(where=f"{len(new)} new claims", reason=f"{error} The next check tries again.")]
    problems = []
    with kb.db.write() as session:
        for job, related in zip(jobs, results, strict=True):
            if isinstance(related, Failure):
                problems.append(Problem(where=job.new[0].evidence.place, reason=related.reason))
                continue
            judgements.save(session, related.judgements(engine.model))
            claims.mark_related(session, (claim.id for claim in job.new))
            items.add_refusals(session, job.new[0].id, related.refused)
    return problems


def _turns(session: Session, new: Sequence[Claim]) -> list[Turn]:
    """One for each story in each note."""
    stories, told = items.stories_of(session, (claim.id for claim in new)), defaultdict(list)
    for claim in new:
        told[stories.get(claim.id), claim.evidence.path].append(claim)
    return [Turn(some, story) for (story, _), some in told.items()]


def _jobs(turns: Sequence[Turn], found: Sequence[Sequence[Known]]) -> list[Job]:
    """None is shown a claim whose turn comes later, so that no pair is related twice."""
    turn_of = {claim.id: number for number, turn in enumerate(turns) for claim in turn.new}
    return [
        Job(turn.new, [one for one in pool if turn_of.get(one.claim.id, 0) <= number])
        for number, (turn, pool) in enumerate(zip(turns, found, strict=True))
    ]


def conflicts(kb: KnowledgeBase, session: Session, batch: Batch) -> list[Flag]:
    return contradictions.contradictions(session)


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


def in_the_files(kb: KnowledgeBase, session: Session, batch: Batch) -> list[Flag]:
    """Rumours and gaps, in one pass. A doubt of any other cause stands for as long as a file has what it doubts."""
    filed, rumours, lacking = set[str](), list[Flag](), list[Flag]()
    for topic in kb.settings.topics:
        document = projected(session, topic, batch.now)
        filed.update(claim.id for fact in document.facts for claim in fact.claims)
        rumours += find_unverified(document)
        lacking += gaps_in(session, kb.settings, topic, batch.now)
    doubts = (flag for flag in flags.open_flags(session, "unverified") if flag.cause != "rumour")
    standing = [flag for flag in doubts if any(claim.id in filed for claim in flag.claims)]
    collectors = gaps.collectors(kb.settings, notes.last_dates(session, batch.now))
    return [
        *standing,
        *rumours,
        *charters.assigned(to_raise(session, lacking), kb.settings, collectors, batch.embedder),
    ]


def gaps_in_the_roster(kb: KnowledgeBase, session: Session, batch: Batch) -> list[Flag]:
    record = roster.read(kb, session, batch.now)
    return [flag for find in gaps.DETECTORS for flag in find(record)]


DETECTORS: tuple[Detector, ...] = (conflicts, collisions, wrong_titles, audits, gaps_in_the_roster, in_the_files)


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
    """A flag on claims that has no agent yet goes to the topic of the newest, with a deadline.

    One on a note goes to the note's agent.
    """
    sent = []
    for flag in found:
        update: dict[str, object] = {}
        if flag.sides and not flag.agent:
            newest_first = sorted(flag.claims, key=lambda claim: claim.date, reverse=True)
            name = flag.topic or next(filter(None, (routes.topic_of(session, c.id) for c in newest_first)), None)
            topic = kb.settings.topics.get(name or "")
            due = now + timedelta(days=DAYS_TO_SETTLE[flag.severity])
            update = {"topic": name, "agent": topic.agent if topic else None, "deadline": due}
        elif flag.passages:
            update = {"agent": flag.passages[-1].path.split("/")[1]}
        sent.append(flag.model_copy(update=update))
    return sent


def record(kb: KnowledgeBase, batch: Batch, found: Sequence[Flag]) -> None:
    with kb.db.write() as session:
        flags.reconcile(session, found, batch.now)
        notes.mark_audited(session, batch.unaudited)
        claims.mark_related(session, (claim.id for claim in batch.claims if claim.kind == "identifier"))


def propose(kb: KnowledgeBase, now: datetime, text: ChangeText) -> dict[str, dict[int, str]]:
    """Returns the changes that it has added to each topic, with their subjects."""
    with kb.db.write() as session:
        found = flags.open_flags(session)
        topics = kb.settings.topics.items()
        moved = {name: Mover(session, name, topic, now, text).bring_up_to_date(found) for name, topic in topics}
    return {name: added for name, added in moved.items() if added}
