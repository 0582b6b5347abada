"""Invents the past of a busy relay: 57 notes a day in five topics, with 15 claims each, and a review every week.

A third of the claims are on subjects that last the whole year, and the rest on the week's newcomers. Days are counted
back from one end, so a short base is the end of a long one. Notes, claims, items, stories and aliases are written to
the tables directly, since shifts would take hours; the patches, the archiving and the versions are relaykb's own work.
The notes agree with each other, so there are no flags and no disputes. There is no prose, and no past brief.
"""

import random
import re
from datetime import UTC, datetime, timedelta
from itertools import product

from sqlmodel import func, insert, select, update

from relaykb.agents.cards.index import index_notes
from relaykb.agents.confidence import confidence
from relaykb.agents.coordinator.motions import Mover
from relaykb.agents.rebase import facts_of
from relaykb.agents.relay.choose import SEATS
from relaykb.graphs.approval import submit
from relaykb.ledger import decide, knowledge
from relaykb.schemas.claims import Claim, Note, digest
from relaykb.schemas.knowledge import Document, Increment, Request
from relaykb.store import aliases, patches, routes, runs, versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.tables import ClaimRow, ItemRow, NoteRow, ReadingRow, RouteRow, StoryRow
from relaykb.text.entities import Entities
from relaykb.text.names import name_key
from relaykb.views.hand_edits import scribe_for

END = datetime(2026, 6, 1, 18, 40, tzinfo=UTC)
NOTES_A_DAY = 57
TOPICS = {"serving": "spark", "tools": "jay", "papers": "tom", "methods": "flyp", "vendors": "stephen"}
SETTINGS = "\n".join(
    [
        '[engine]\nkind = "rules"\n[agents]',
        *(f"{agent} = {{}}" for agent in TOPICS.values()),
        *(f'[topics.{name}]\ntitle = "{name}"\nagent = "{agent}"\nat = "18:40"' for name, agent in TOPICS.items()),
        *(f"[topics.{name}.sections]\nResults = []" for name in TOPICS),
    ]
)
FIGURES = [
    ("{name} has a latency of {written} on {test}.", "latency", "ms", "{:.0f} ms"),
    ("{name} reaches {written} on {test}.", "throughput", "tokens/s", "{:.0f} tokens/s"),
    ("{name} scores {written} on {test}.", "score", "%", "{:.0f}%"),
    ("{name} 在 {test} 上的准确率为 {written}。", "accuracy", "%", "{:.0f}%"),
]


def word(*seed):
    chance = random.Random(repr(seed))
    return "".join(chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(4))


def sentences(name, day, chance):
    """Each with the fields of its claim. A subject's result on one test is always the same, so notes agree."""
    for template, metric, unit, spelling in FIGURES:
        test = f"{word(day // 7, chance.randrange(6)).title()}Bench"
        value = random.Random(f"{name} {metric} {test}").randrange(20, 99)
        written = spelling.format(value)
        figure = {"metric": metric, "unit": unit, "value": value, "step": 1, "written": written, "conditions": test}
        yield template.format(name=name, written=written, test=test), {"kind": "measurement", **figure}
    yield f"{name} now supports {word(chance.random())} {word(chance.random())} jobs.", {"kind": "statement"}


def invented(day, number):
    """A topic, a note and its claims. Day 0 is the end, and earlier days are negative. Every third note has a paper."""
    chance, topic = random.Random(f"{day} {number}"), list(TOPICS)[number % len(TOPICS)]
    names = [word(topic, chance.randrange(8)), *(word(topic, day // 7, n) for n in chance.sample(range(40), 2))]
    date, origin = (END + timedelta(days=day)).replace(hour=0, minute=0), f"https://news.example/{word(day, number)}"
    text, said = f"---\nurl: {origin}\n---\n", []
    for name in map(str.title, names):
        text += f"\n## {name}\n\n"
        for sentence, fields in sentences(name, day, chance):
            said.append((len(text), len(text := text + sentence), {"subject": name, "heading": name, **fields}))
            text += "\n\n"
    if number % 3 == 0:
        title, paper = f"{word(day, number).title()}: Sparse Routing", f"arXiv:{date:%y%m}.{date.day * 100 + number:05}"
        fields = {"kind": "identifier", "subject": title, "written": paper}
        said.append((len(text), len(text := f"{text}{title} ({paper})"), fields))
    note = Note.of(f"inbox/{TOPICS[topic]}/{date:%F}-{topic}-{number}.md", text, date, TOPICS[topic])
    shared = {"origin": origin, "agent": note.agent, "date": date, "model": "rules"}
    claims = [
        Claim(id=digest(note.path, start)[:16], evidence=note.evidence(start, end), **shared, **fields)
        for start, end, fields in said
    ]
    return topic, note, claims


def drop_notes(root, day, count):
    found = [invented(day, number) for number in range(count)]
    for _, note, _ in found:
        (root / note.path).write_text(note.text, encoding="utf-8")
    return found


def invent(root, weeks):
    kb = KnowledgeBase.create(root, SETTINGS, END - timedelta(weeks=weeks))
    render = scribe_for(kb.settings)
    for first in range(-7 * weeks, 0, 7):
        with kb.db.write() as session:
            documents = {topic: versions.document(session, topic) for topic in TOPICS}
            for day in range(first, first + 7):
                now, found = END + timedelta(days=day), drop_notes(root, day, NOTES_A_DAY)
                note_ids = [store(session, *one, now) for one in found]
                for topic, document in documents.items():
                    claims = [claim for its_topic, _, some in found if its_topic == topic for claim in some]
                    shift(kb, session, document, claims, note_ids, now)
            for topic in TOPICS:
                mover = Mover(session, topic, kb.settings.topics[topic], now, render.change)
                mover.propose(mover.archivings())
        index_notes(kb, now)
        for patch in decide.show(kb, "benchmark"):
            submit(kb, approval(patch, now))
    with kb.db.write() as session:
        tell(session)
        name_again(session, weeks)


def tell(session):
    """Makes of each note what the linker makes of a new one: a story, told by an item for each section."""
    claimed = select(ClaimRow.note_id, RouteRow.topic, RouteRow.read_at, func.max(RouteRow.state == "proposed"))
    for note_id, topic, now, is_proposed in session.exec(claimed.join(RouteRow).group_by(ClaimRow.note_id)).all():
        text = session.exec(select(NoteRow.text).where(NoteRow.id == note_id)).one()
        origin, sections = re.search(r"https://\S+", text)[0], list(re.finditer(r"## (\w+)([^#]+)", text))
        told = [{"headline": one[1], "gist": " ".join(one[0].split()[1:]), "origin": origin} for one in sections]
        fate = {"fate": "proposed" if is_proposed else "no_room", "ranked_at": now, "is_fresh": False}
        story = {"id": note_id, "told_at": now, "news_at": now, "topic": topic, "routed_for": "person"}
        session.execute(insert(StoryRow.__table__), [told[0] | story | fate])
        shared = {"story": note_id, "note_id": note_id, "is_read": True, "is_news": not is_proposed}
        spans = [{"start": one.start(1), "end": one.end(), "about": one[1]} for one in sections]
        session.execute(insert(ItemRow.__table__), [a | b | shared for a, b in zip(told, spans, strict=True)])
    above = select(func.max(ItemRow.id)).where(ItemRow.note_id == ClaimRow.note_id, ItemRow.start <= ClaimRow.start)
    session.execute(update(ClaimRow.__table__).values(item_id=above.scalar_subquery()))


def name_again(session, weeks):
    """One newcomer in ten has an alias."""
    for topic, week, number in product(TOPICS, range(-weeks, 0), range(4)):
        name = word(topic, week, number).title()
        aliases.join(session, word("alias", name).title(), name, "benchmark")


def leave_unarchived(kb):
    """Gives each file the state that it would have if no archiving had been approved, as one more version.

    Reviewing 50 weeks of such files would take hours. `verify` would refuse the result.
    """
    for topic in TOPICS:
        with kb.db.write() as session:
            latest, document = versions.document(session, topic), Document(topic=topic)
            for version in versions.stored(session, topic):
                document.version = version.number
                for change in (change for change in version.changes if not change.increment.is_archiving):
                    knowledge.apply(document, change.increment, version.decision.at)
            document.version, document.editions = latest.version + 1, [*latest.editions, latest.editions[-1]]
            decision = version.decision.model_copy(update={"changes": []})
            versions.save(session, document, decision, scribe_for(kb.settings).document(document))


def approval(patch, now, *, archives=True):
    chosen = [change.id for change in patch.changes if archives or not change.increment.is_archiving]
    return Request(patch=patch.id, revision=patch.revision, changes=chosen, verdict="approved", who="benchmark", at=now)


def store(session, topic, note, claims, now):
    session.add(row := NoteRow(**note.model_dump(), is_cut=True, tries=1, is_audited=True, is_compared=True))
    session.flush()
    rows = [dict(c) | dict(c.evidence) | {"note_id": row.id, "subject_key": name_key(c.subject)} for c in claims]
    session.execute(insert(ClaimRow.__table__), rows)
    route = {"topic": topic, "linked": [], "state": "waiting", "read_at": now}
    session.execute(insert(RouteRow.__table__), [route | {"claim_id": claim.id} for claim in claims])
    return row.id


def shift(kb, session, document, claims, note_ids, now):
    """Proposes the first subjects of the day, as many as a shift may."""
    topic = kb.settings.topics[document.topic]
    proposed, entities = [], Entities()
    for key, about in list(entities.group(claims).items())[:SEATS]:
        if facts := facts_of(session, about, document):
            named = {"subject": about[0].subject, "key": key, "story": 0, "section": next(iter(topic.sections))}
            proposed.append(Increment(**named, facts=facts, confidence=confidence(facts), score=2, found_at=now))
            knowledge.apply(document, proposed[-1], now)
    patches.add_changes(session, document.topic, document.version, [(increment, "") for increment in proposed], now)
    routes.move(session, [claim.id for increment in proposed for claim in increment.claims], "proposed")
    run = runs.start(session, document.topic, topic.agent, now)
    runs.finish(session, run.id, "done", notes=len(note_ids), proposed=len(proposed))
    session.execute(insert(ReadingRow), [{"topic": run.topic, "note_id": n, "run_id": run.id} for n in note_ids])
