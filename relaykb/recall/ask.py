"""Answers a question: search finds what to show, the model reads it and writes, and code checks and cites."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from relaykb.engines.base import RULES, Engine
from relaykb.recall.answering import Answered, Answering, Said, answered
from relaykb.recall.approved import Approved
from relaykb.recall.finding import Finder
from relaykb.recall.quoting import Offered, fitting, joined, path_of
from relaykb.recall.ranking import ALL_WORDS, MOST_WORDS, shares_of
from relaykb.recall.search import Searcher, checked
from relaykb.recall.wanted import take_apart
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Line, Sentence
from relaykb.schemas.search import Answer, Cited, Hit, Offer, Turn, Unreviewed
from relaykb.store import aliases, flags, patches, recall
from relaykb.text.markup import plain

MOST_TURNS, NEAREST = 32, 3
Fields = dict[str, Any]
"""Each way of answering gives those of the answer's fields that are its own."""


def ask(searcher: Searcher, engine: Engine, question: str, now: datetime, topic: str | None = None) -> Answer:
    kb, question = searcher.kb, checked(question, "question")
    zone = kb.settings.timezone
    if topic is not None:
        kb.settings.topic(topic)
    with kb.db.read() as session:
        approved = Approved.read(session, topic, zone, with_history=engine.profile.in_full)
        known = {fact.claims[0].subject for document in approved.documents for fact in document.facts}
        known.update(*aliases.groups(session))
        wanted, notes_end = take_apart(question, now.astimezone(zone).date(), known), None
        last = (recall.last_note_date(session, now) or now).astimezone(zone).date()
        # Where the notes end before "this week" begins, the asker means their last week. A named day stays that day.
        if wanted.since and wanted.since > last:
            then = take_apart(question, last, known)
            wanted, notes_end = (wanted, None) if f"{wanted.since:%m-%d}" == f"{then.since:%m-%d}" else (then, last)
        approved = approved.on(session, wanted.as_of) if wanted.as_of else approved
        open_flags = [] if wanted.as_of else flags.open_flags(session)
    asking = _Asking(engine, Finder(searcher, engine.profile, approved, wanted, topic), open_flags)
    answer_to = {"timeline": asking.timeline, "disputes": asking.disputes}.get(wanted.kind, asking.facts)
    days = {"since": wanted.since, "until": wanted.until, "notes_end": notes_end}
    return Answer.model_validate(
        {"question": question, "kind": wanted.kind, "model": engine.model} | days | answer_to()
    )


@dataclass
class _Asking:
    engine: Engine
    finder: Finder
    open_flags: Sequence[Flag]

    def facts(self) -> Fields:
        reply = self._answered(self.finder.in_files())
        return self._resting_on(reply) | ({} if reply.is_whole else self._from_notes(reply))

    def timeline(self) -> Fields:
        """Code applies the days and the names. The model is asked where there is a theme, or another language."""
        finder, wanted, profile = self.finder, self.finder.wanted, self.engine.profile
        stories, most = self._stories(), min(MOST_TURNS, 2 * profile.quotes)
        named, story_of = self._named(stories), {one: n for n, (_, some) in enumerate(stories) for one in some}
        is_plain = not wanted.is_pointed and bool(named)
        if is_plain and (self.engine.model == RULES or wanted.language == finder.searcher.kb.settings.language):
            each = max(1, 2 * profile.points // len(named[:most]))
            told = ([one for one in stories[n][1] if one.sentence] or stories[n][1] for n in named[:most])
            reply = Answered([Said(one.sentence, [one]) for some in told for one in some[:each]])
        else:
            ranked = [] if is_plain else finder.ranked(list(story_of))
            # What kind of news a story is takes reading, so a large model also sees those that search has missed.
            further = named[:most] if is_plain else range(len(stories) * profile.in_full * bool(wanted.since))
            leads = {story_of[one]: one for one in reversed(ranked)}
            shown = list(dict.fromkeys([*map(story_of.__getitem__, ranked), *further]))[: 2 * profile.quotes]
            rest = (one for n in shown for one in stories[n][1])
            chosen = fitting([leads.get(n) or stories[n][1][0] for n in shown], rest, profile.window)
            reply = self._answered([one for n in shown for one in stories[n][1] if one in chosen], most)
        turns = []
        for n in sorted({story_of[said.cites[0]] for said in reply.said}, key=lambda n: (stories[n][0].date, n)):
            line, own = stories[n][0], [said for said in reply.said if story_of[said.cites[0]] == n]
            claims, day = list(dict.fromkeys(key for said in own for key in _ids(said))), finder.approved.day(line)
            turns.append(Turn(day=day, subject=line.subject, sentences=_sentences(own), claims=claims))
        if not turns:
            return self._from_notes(reply, most) if wanted.theme else {"refused": reply.refused}
        return self._resting_on(reply) | {"timeline": turns, "left_out": max(0, len(named) - len(turns)) * is_plain}

    def disputes(self) -> Fields:
        """A question such as "Why is Loam disputed?" may be about the news, and not about the files."""
        finder, wanted = self.finder, self.finder.wanted

        def concerns(claims: Iterable[Claim]) -> bool:
            words = " ".join(f"{c.subject} {c.text or c.metric or ''} {plain(c.evidence.quote)}" for c in claims)
            return not wanted.theme or bool(shares_of([words], finder.query, by_rarity=False)[0] > MOST_WORDS)

        disputes = [one for one in finder.approved.disputes() if concerns(c for side in one.sides for c in side)]
        conflicts = (flag for flag in self.open_flags if flag.kind == "contradiction")
        flagged = [flag for flag in conflicts if concerns(flag.claims) and finder.topic in (None, flag.topic)]
        if wanted.is_pointed and not (disputes or flagged):
            return {"kind": "fact"} | self.facts()
        return {"is_known": bool(disputes or flagged), "disputes": disputes, "flags": flagged}

    def _stories(self) -> list[tuple[Line, list[Offered]]]:
        """Those of the question's days, the weightiest first, each under a heading of its own."""
        approved, since, until = self.finder.approved, self.finder.wanted.since, self.finder.wanted.until
        found = [
            (line, [replace(one, heading=path_of([line.section, line.subject]), label=str(day)) for one in some])
            for line, some in approved.stories()
            for day in [approved.day(line)]
            if not (since and until) or since <= day <= until
        ]
        return sorted(found, key=lambda story: (story[0].score, story[0].date), reverse=True)

    def _named(self, stories: Sequence[tuple[Line, list[Offered]]]) -> list[int]:
        """Which are about one of the question's names, and then which mention one. Without names, all."""
        queries = list(map(self.finder.searcher.query, self.finder.wanted.names))
        found = [] if queries else list(range(len(stories)))
        for texts in ([line.subject for line, _ in stories], [joined(some) for _, some in stories]):
            shares = zip(*(shares_of(texts, query) for query in queries), strict=True)
            found += [n for n, some in enumerate(shares) if max(some) > ALL_WORDS]
        return list(dict.fromkeys(found))

    def _answered(self, offered: Sequence[Offered], most: int = 0, so_far: Sequence[str] = ()) -> Answered:
        finder, profile = self.finder, self.engine.profile
        most = most or max(2, profile.points // 4)
        return answered(self.engine, Answering(finder.wanted, finder.query, offered, profile, most, so_far))

    def _resting_on(self, reply: Answered) -> Fields:
        """With whatever casts doubt on its facts."""
        facts = {fact.claims[0].id: fact for said in reply.said for one in said.cites for fact in one.facts}
        claims = {claim.id: claim for fact in facts.values() for claim in fact.claims}
        disputes = self.finder.approved.disputes()
        return {
            "is_known": bool(facts),
            "sentences": _sentences(reply.said),
            "refused": reply.refused,
            "facts": list(facts.values()),
            "disputes": [one for one in disputes if any(c.id in claims for side in one.sides for c in side)],
            "flags": [f for f in self.open_flags if any(c in f.claims or f.casts_doubt_on(c) for c in claims.values())],
        }

    def _from_notes(self, before: Answered, most: int = 0) -> Fields:
        reply = self._answered(self.finder.in_notes(), most, [said.text for said in before.said if said.text])
        hits = [[one.hit for one in said.cites if one.hit] for said in reply.said]
        own_words = [] if before.said else self.finder.own_words()[: self.engine.profile.quotes]
        is_unread = self.engine.model == RULES and not (before.said or reply.said or own_words)
        return {
            "refused": before.refused + reply.refused,
            "own_words": own_words,
            "nearest": self._nearest() if is_unread else [],
            "unreviewed": [
                Unreviewed(sentence=one.text, hits=some) for one, some in zip(reply.said, hits, strict=True)
            ],
            "offers": list(self._offers(hit for some in hits for hit in some)),
        }

    def _nearest(self) -> list[Cited]:
        """Words alone cannot tell that the files lack an answer, so the asker is shown what they have."""
        ranked = self.finder.ranked([one for entry in self.finder.approved.entries for one in entry][::-1])
        return [fact for one in ranked[:NEAREST] for fact in one.facts]

    def _offers(self, hits: Iterable[Hit]) -> Iterator[Offer]:
        kb = self.finder.searcher.kb
        if not (told := {hit.story: hit.topic or self.finder.topic for hit in hits if hit.story}):
            return
        with kb.db.read() as session:
            pending = {c.story: patch.topic for patch in patches.pending(session) for c in patch.changes}
            for story, topic in told.items():
                if story in pending:
                    yield Offer(story=story, topic=pending[story], is_pending=True)
                elif kb.settings.topics and recall.has_more_to_propose(session, story):
                    yield Offer(story=story, topic=topic or next(iter(kb.settings.topics)), is_pending=False)


def _ids(said: Said) -> list[str]:
    return list(dict.fromkeys(fact.claims[0].id for one in said.cites for fact in one.facts))


def _sentences(said: Iterable[Said]) -> list[Sentence]:
    return [Sentence(text=one.text, cites=_ids(one)) for one in said if one.text]
