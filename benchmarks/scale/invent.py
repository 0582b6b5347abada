"""Invents the past of a busy relay: 57 notes a day in five topics, with 15 claims each, and a review every week.

A third of the claims are on subjects that last the whole year, and the rest on the week's newcomers. Days are counted
back from one end, so a short base is the end of a long one. Nothing was ever archived. The past is written to the
tables directly, since shifts would take hours, and only its last version is rendered, so `verify` would refuse it.
It has no flags, disputes, summing up or briefs.
"""

import random
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import product

from sqlmodel import insert

from relaykb.agents.cards.index import index_notes
from relaykb.agents.confidence import confidence
from relaykb.agents.relay.choose import SEATS
from relaykb.ledger import knowledge
from relaykb.schemas.changes import Decision, Increment
from relaykb.schemas.claims import Claim, Note, digest
from relaykb.schemas.knowledge import Document, Fact, Prose, Sentence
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
    ("{name} has a throughput of {written} on {test}.", "throughput", "tokens/s", "{:.0f} tokens/s"),
    ("{name} scores {written} on {test}.", "score", "%", "{:.0f}%"),
    ("{name} 在 {test} 上的准确率为 {written}。", "accuracy", "%", "{:.0f}%"),
]


@cache
def word(*seed):
    chance = random.Random(repr(seed))
    return "".join(chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(4))


def sentences(name, day, chance, error):
    """Each with its figures. Without an error, a subject's result on one test is always the same, so notes agree."""
    for template, metric, unit, spelling in FIGURES:
        test = f"{word(day // 7, chance.randrange(6)).title()}Bench"
        value = 20 + int(digest(name, metric, test), 16) % 70 + error
        written = spelling.format(value)
        figure = {"metric": metric, "unit": unit, "value": value, "step": 1, "written": written, "conditions": test}
        yield template.format(name=name, written=written, test=test), [{"subject": name, **figure}]
    yield f"{name} now supports {word(chance.randrange(5000))} {word(chance.randrange(5000))} jobs.", []


def invented(day, number):
    """A topic, a note and its claims. Day 0 is the end, and earlier days are negative.

    Every third note has a paper. From day 0 on, one note of each topic has wrong figures.
    """
    chance, topic = random.Random(f"{day} {number}"), list(TOPICS)[number % len(TOPICS)]
    names = [word(topic, chance.randrange(8)), *(word(topic, day // 7, n) for n in chance.sample(range(40), 2))]
    date, origin = (END + timedelta(days=day)).replace(hour=0, minute=0), f"https://news.example/{word(day, number)}"
    text, said = f"---\nurl: {origin}\n---\n", []
    for name in map(str.title, names):
        text += f"\n## {name}\n\n"
        for sentence, figures in sentences(name, day, chance, error=5 * (day >= 0 and number < len(TOPICS))):
            fields = {"kind": "statement", "subject": name, "text": sentence, "figures": figures}
            said.append((len(text), len(text := text + sentence), fields))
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
    documents = {topic: Document(topic=topic) for topic in TOPICS}
    with kb.db.write() as session:
        for day in range(-7 * weeks, 0):
            now, found = END + timedelta(days=day), drop_notes(root, day, NOTES_A_DAY)
            note_ids = [store(session, *one, now) for one in found]
            for topic, document in documents.items():
                claims = [claim for its_topic, _, some in found if its_topic == topic for claim in some if claim.text]
                shift(session, document, claims, note_ids, now)
                if day % 7 == 6:
                    review(kb, session, document, now, is_last=day == -1)
        name_again(session, weeks)
    index_notes(kb, END)


def name_again(session, weeks):
    """One newcomer in ten has an alias."""
    for topic, week, number in product(TOPICS, range(-weeks, 0), range(4)):
        name = word(topic, week, number).title()
        aliases.join(session, word("alias", name).title(), name, "benchmark")


def store(session, topic, note, claims, now):
    """As one story with one item, which has been read and related."""
    fields = dict(note) | {"is_cut": True, "tries": 1, "is_audited": True}
    [key] = session.execute(insert(NoteRow.__table__), fields).inserted_primary_key
    first, start = claims[0], note.text.index("##")
    told = {
        "id": key,
        "headline": first.subject,
        "gist": " ".join(note.text[start:].split()[1:40]),
        "origin": first.origin,
    }
    story = {
        "told_at": now,
        "news_at": now,
        "ranked_at": now,
        "topic": topic,
        "routed_for": "person",
        "is_fresh": False,
    }
    item = {
        "story": key,
        "note_id": key,
        "start": start,
        "end": len(note.text),
        "about": first.subject,
        "is_read": True,
    }
    of_note = {"note_id": key, "item_id": key, "is_related": True}
    route = {"topic": topic, "linked": [], "state": "waiting", "read_at": now}
    tables = {
        StoryRow: [told | story | {"fate": "no_room"}],
        ItemRow: [told | item | {"doubts": [], "refused": []}],
        ClaimRow: [c.model_dump() | dict(c.evidence) | of_note | {"subject_key": name_key(c.subject)} for c in claims],
        RouteRow: [route | {"claim_id": claim.id} for claim in claims],
    }
    for table, rows in tables.items():
        session.execute(insert(table.__table__), rows)
    return key


def shift(session, document, claims, note_ids, now):
    """Proposes five facts on each of the first subjects of the day, as many as a shift may."""
    proposed = []
    for key, about in list(Entities().group(claims).items())[:SEATS]:
        facts = [Fact(claim=claim, is_agreed=False) for claim in about[:5]]
        prose = Prose().with_sentences([Sentence(text=claim.text, cites=[claim.id]) for claim in about[:5]])
        named = {"subject": about[0].subject, "key": key, "story": 0, "section": "Results", "prose": prose}
        proposed.append(Increment(**named, facts=facts, confidence=confidence(facts), score=2, found_at=now))
    patches.add_changes(session, document.topic, document.version, [(increment, "") for increment in proposed], now)
    routes.move(session, [claim.id for increment in proposed for claim in increment.claims], "proposed")
    run = runs.start(session, document.topic, TOPICS[document.topic], now)
    runs.finish(session, run.id, "done", notes=len(note_ids), proposed=len(proposed))
    session.execute(insert(ReadingRow), [{"topic": run.topic, "note_id": n, "run_id": run.id} for n in note_ids])


def review(kb, session, document, now, *, is_last):
    patch = patches.pending_for(session, document.topic)
    increments, ids = [change.action for change in patch.changes], [change.id for change in patch.changes]
    decision = Decision(patch=patch.id, revision=patch.revision, verdict="approved", changes=ids, who="ann", at=now)
    document.version += 1
    for increment in increments:
        knowledge.apply(document, increment, now)
    knowledge.close_version(document, decision, increments)
    if is_last:
        versions.save(session, document, decision, scribe_for(kb.settings).document(document))
    else:
        patches.record_decision(session, decision, document.version)
