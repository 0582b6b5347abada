"""Audits notes, each alone and against each other, with no knowledge base."""

from collections.abc import Sequence

from relaykb.agents.bearings import Bearings
from relaykb.agents.coordinator.audits import audit
from relaykb.agents.coordinator.card_numbers import card_collisions
from relaykb.agents.coordinator.collisions import find_collisions
from relaykb.agents.coordinator.contradictions import find_contradictions
from relaykb.agents.relate import Job, Known, relate
from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import Claim, Note, Problem
from relaykb.schemas.flags import Flag, Judgement
from relaykb.stories.extract import extract
from relaykb.text.entities import Entities
from relaykb.text.names import name_key


def lint(notes: Sequence[Note], engine: Engine) -> tuple[list[Flag], list[Problem]]:
    """Ordered by file and line. The problems are what could not be read or related."""
    by_date = sorted(notes, key=lambda note: note.date)
    extractions = extract(by_date, engine)
    entities = Entities({name_key(alias): name for one in extractions for alias, name in one.aliases})
    read, jobs = list[Claim](), list[Job]()
    for new in (claims for one in extractions for claims in one.items if claims):
        jobs.append(Job(new, [Known(claim) for claim in read]))
        read += new
    judged, problems = list[Judgement](), [problem for one in extractions for problem in one.problems]
    for job, related in zip(jobs, relate(engine, jobs, entities, "en"), strict=True):
        if isinstance(related, Failure):
            problems.append(Problem(where=job.new[0].evidence.place, reason=related.reason))
        else:
            judged += related.judgements(engine.model)
    bearings = Bearings(judged)
    found = [
        *(flag for note in notes for flag in audit(note)),
        *card_collisions(by_date),
        *find_collisions([claim for one in extractions for claim in one.identifiers]),
        *find_contradictions([claim for claim in read if claim.id in bearings.claims], bearings),
    ]
    return in_order(found), problems


def in_order(found: Sequence[Flag]) -> list[Flag]:
    return sorted(found, key=lambda flag: (flag.evidence[0].path, flag.evidence[0].start))
