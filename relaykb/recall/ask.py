"""Answers a question: code finds a few quotes, the model chooses among them and writes, and code checks and cites."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from relaykb.engines.base import Engine
from relaykb.recall import timeline
from relaykb.recall.answering import answer_from
from relaykb.recall.approved import Approved
from relaykb.recall.finding import Finder
from relaykb.recall.search import Searcher, checked
from relaykb.recall.wanted import Wanted, take_apart
from relaykb.schemas.claims import Claim
from relaykb.schemas.flags import Flag
from relaykb.schemas.knowledge import Sentence
from relaykb.schemas.search import Answer, Cited, Offer, Unreviewed
from relaykb.store import flags, patches, recall
from relaykb.text.markup import plain


def ask(searcher: Searcher, engine: Engine, question: str, now: datetime, topic: str | None = None) -> Answer:
    kb, question = searcher.kb, checked(question, "question")
    zone = kb.settings.timezone
    if topic is not None:
        kb.settings.topic(topic)
    with kb.db.read() as session:
        approved, aliases = Approved.read(session, topic, zone), recall.alias_groups(session)
        subjects = {line.subject for line, _ in approved.lines} | {fact.claims[0].subject for fact in approved.facts}
        wanted, notes_end = take_apart(question, now.astimezone(zone).date(), subjects, aliases), None
        last = (recall.last_note_date(session, now) or now).astimezone(zone).date()
        if wanted.since and wanted.since > last:
            wanted, notes_end = _up_to(last, wanted, take_apart(question, last, subjects, aliases))
        approved = approved.on(session, wanted.as_of) if wanted.as_of else approved
        open_flags = [] if wanted.as_of else flags.open_flags(session)
    asking = _Asking(searcher, engine, approved, topic, open_flags)
    answer_to = {"timeline": asking.timeline, "disputes": asking.disputes}.get(wanted.kind, asking.facts)
    days = {"since": wanted.since, "until": wanted.until, "notes_end": notes_end}
    answer = Answer.model_validate(
        {"question": question, "kind": wanted.kind, "model": engine.model} | days | answer_to(wanted)
    )
    return answer.model_copy(update={"offers": list(asking.offers(answer.unreviewed))})


def _up_to(last: date, wanted: Wanted, then: Wanted) -> tuple[Wanted, date | None]:
    """Where the notes end before "this week" begins, the asker means their last week. A named day stays that day."""
    is_named = f"{wanted.since:%m-%d}" == f"{then.since:%m-%d}"
    return (wanted, None) if is_named else (then, last)


@dataclass
class _Asking:
    """Each way of answering gives the fields that are its own."""

    searcher: Searcher
    engine: Engine
    approved: Approved
    topic: str | None
    open_flags: Sequence[Flag]

    def facts(self, wanted: Wanted) -> dict[str, object]:
        """Each side of a comparison is asked about alone, so that neither's figures are lent to the other."""
        facts, sentences, unreviewed, own_words = [], [], [], []
        for side in wanted.sides():
            finder = Finder(self.searcher, self.engine, self.approved, side, self.topic)
            found = finder.in_files()
            said = answer_from(self.engine, side, [offered for offered, _ in found])
            for text, cites in said:
                facts += (cited := [fact for number in cites for fact in found[number][1]])
                sentences += [Sentence(text=text, cites=[fact.claims[0].id for fact in cited])] if text else []
            if not said:
                own_words += finder.own_words()
                unreviewed += self._from_notes(finder)
        return self._resting_on(facts) | {"sentences": sentences, "unreviewed": unreviewed, "own_words": own_words}

    def timeline(self, wanted: Wanted) -> dict[str, object]:
        lines = timeline.lines_for(wanted, self.approved, self.searcher)
        most = 2 * self.engine.profile.quotes
        if not lines:
            finder = Finder(self.searcher, self.engine, self.approved, wanted, self.topic)
            return {"unreviewed": [Unreviewed(hits=[hit]) for hit in finder.stories()]}
        turns = timeline.turns_of(lines[:most], wanted.language, self.searcher.kb.settings, self.engine)
        cited = {key for turn in turns for key in turn.claims}
        facts = [fact for _, some in lines[:most] for fact in some if any(c.id in cited for c in fact.claims)]
        sentences = [sentence for turn in turns for sentence in turn.sentences]
        return self._resting_on(facts) | {"timeline": turns, "sentences": sentences, "left_out": len(lines[most:])}

    def disputes(self, wanted: Wanted) -> dict[str, object]:
        """A question such as "Why is Loam disputed?" may be about the news, and not about the files."""

        def concerns(claims: Iterable[Claim]) -> bool:
            words = " ".join(f"{claim.subject} {claim.metric or ''} {plain(claim.evidence.quote)}" for claim in claims)
            return wanted.is_met_by(words) if wanted.aspect else wanted.is_about(words)

        disputes = [one for one in self.approved.disputes() if concerns(c for side in one.sides for c in side)]
        conflicts = (flag for flag in self.open_flags if flag.kind == "contradiction")
        flagged = [flag for flag in conflicts if concerns(flag.claims) and self.topic in (None, flag.topic)]
        if wanted.aspect and not (disputes or flagged):
            return {"kind": "fact"} | self.facts(replace(wanted, kind="fact", theme=wanted.question))
        return {"is_known": bool(disputes or flagged), "disputes": disputes, "flags": flagged}

    def offers(self, unreviewed: Sequence[Unreviewed]) -> Iterator[Offer]:
        told = {hit.story: hit.topic for one in unreviewed for hit in one.hits if hit.story}
        if not told:
            return
        topics = self.searcher.kb.settings.topics
        with self.searcher.kb.db.read() as session:
            pending = {c.increment.story: patch.topic for patch in patches.pending(session) for c in patch.changes}
            for story, topic in told.items():
                if story in pending:
                    yield Offer(story=story, topic=pending[story], is_pending=True)
                elif topics and recall.has_more_to_propose(session, story):
                    yield Offer(story=story, topic=topic or self.topic or next(iter(topics)), is_pending=False)

    def _resting_on(self, cited: Sequence[Cited]) -> dict[str, object]:
        """With whatever casts doubt on these facts."""
        facts = list({fact.claims[0].id: fact for fact in cited}.values())
        claims = [claim for fact in facts for claim in fact.claims]
        ids = {claim.id for claim in claims}
        return {
            "is_known": bool(facts),
            "facts": facts,
            "disputes": [d for d in self.approved.disputes() if any(c.id in ids for side in d.sides for c in side)],
            "flags": [f for f in self.open_flags if any(c in f.claims or f.casts_doubt_on(c) for c in claims)],
        }

    def _from_notes(self, finder: Finder) -> list[Unreviewed]:
        found = finder.in_notes()
        said = answer_from(self.engine, finder.wanted, [offered for offered, _ in found])
        return [Unreviewed(sentence=text, hits=[hit for n in cites for hit in found[n][1]]) for text, cites in said]
