"""What every topic shares: storing notes, extracting them once, and routing their claims."""

from collections.abc import Sequence
from datetime import datetime

from relaykb.agents.relay.extract import extract
from relaykb.agents.relay.increments import by_subject
from relaykb.agents.relay.route import NO_TOPIC, choose_topic
from relaykb.agents.relay.translations import AT_MOST_APART, find_translated
from relaykb.engines.base import Engine, Failure
from relaykb.schemas.claims import Problem
from relaykb.schemas.errors import EngineError
from relaykb.store import claims, notes, routes
from relaykb.store.base import KnowledgeBase
from relaykb.store.files import inbox_files, read_inbox_file

NOTES_PER_TRANSACTION = 50


def gather(kb: KnowledgeBase, topic: str, now: datetime) -> tuple[list[int], list[Problem]]:
    """Returns the topic's unread notes, and the files that could not be read."""
    problems = store_notes(kb, now)
    with kb.db.read() as session:
        return notes.unread(session, topic, now), problems


def store_notes(kb: KnowledgeBase, now: datetime) -> list[Problem]:
    """Stores what is new in the inboxes. A file that has not been touched is not opened."""
    with kb.db.read() as session:
        stored = notes.stamps(session)
    files, problems = inbox_files(kb.root), []
    touched = [path for path, stamp in files.items() if stamp is None or stamp != stored.get(path)]
    for start in range(0, len(touched), NOTES_PER_TRANSACTION):
        # Read under the lock, so that no process puts an older text over a newer one.
        with kb.db.write() as session:
            for path in touched[start : start + NOTES_PER_TRANSACTION]:
                if isinstance(note := read_inbox_file(kb.root, path, kb.settings.timezone), Problem):
                    problems.append(note)
                elif note.date <= now:
                    notes.save(session, note, files[path])
    with kb.db.write() as session:
        notes.retire(session, [path for path in stored.keys() - files.keys() if not (kb.root / path).exists()])
    return problems


def extract_once(kb: KnowledgeBase, engine: Engine, note_ids: Sequence[int]) -> list[Problem]:
    with kb.lock("intake"):
        with kb.db.read() as session:
            waiting = notes.unextracted(session, note_ids)
        if not waiting:
            return []
        extractions = extract(list(waiting.values()), engine)
        with kb.db.write() as session:
            tried = notes.tried(session, waiting)
            for note_id, extraction in zip(waiting, extractions, strict=True):
                claims.save(session, note_id, extraction.claims)
                notes.mark_tried(session, note_id, is_whole=not extraction.problems)
    problems = [problem for extraction in extractions for problem in extraction.problems]
    # A model that answers nothing has failed, but a passage that has failed before must not stop the relay for good.
    is_news = any(
        extraction.problems for note_id, extraction in zip(waiting, extractions, strict=True) if note_id not in tried
    )
    if is_news and not any(extraction.answered for extraction in extractions):
        raise EngineError(f"The model gave no usable answer ({problems[0]}).")
    return problems


def route_once(kb: KnowledgeBase, engine: Engine, note_ids: Sequence[int]) -> list[Problem]:
    topics = kb.settings.topics
    with kb.lock("intake"):
        with kb.db.read() as session:
            new = routes.unrouted(session, note_ids)
            origins = {claim.origin for claim in new if claim.origin}
            read = routes.of_notes_citing(session, origins, new[0].date - AT_MOST_APART) if new else []
        translated = find_translated(new, read, kb.settings.language)
        groups = by_subject(claim for claim in new if claim.id not in translated).values()
        questions = [choose_topic(group, topics) for group in groups]
        answers = engine.ask("Choosing topics", questions)
        problems = []
        with kb.db.write() as session:
            routes.save(session, translated, None, [], "translated")
            for question, answer in zip(questions, answers, strict=True):
                if isinstance(answer, Failure):
                    problems.append(
                        Problem(where=question.claims[0].subject, reason=f"filed by keywords: {answer.reason}")
                    )
                topic = question.by_rules() if isinstance(answer, Failure) else answer
                linked = [other for other in question.likely[:2] if other != topic]
                routes.save(
                    session, [claim.id for claim in question.claims], None if topic == NO_TOPIC else topic, linked
                )
    return problems
