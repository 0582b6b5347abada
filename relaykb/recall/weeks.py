"""Gathers what was approved in some days. It asks no model, and leaves out whatever has been taken back since."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import chain, zip_longest

from relaykb.ledger import questions, remarks
from relaykb.ledger.undoing import in_force
from relaykb.recall.approved import Approved
from relaykb.schemas.changes import Increment
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Fact, Sentence
from relaykb.schemas.week import News, Revision, Said, Week
from relaykb.store import patches, runs
from relaykb.store.database import Session

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


class Weeks:
    """Of one topic, in the light of its file as it is now."""

    def __init__(self, session: Session, topic: str, zone: tzinfo) -> None:
        approved = Approved.read(session, topic, zone, with_history=False)
        self._session, self._zone, self._reworded = session, zone, approved.reworded
        [self.document] = approved.documents
        self._filed = self.document.claims()
        self._overruled = {claim.id for claim in remarks.overruled(self.document)}
        self._outdated = {claim.id for fact in self.document.facts for claim in fact.earlier}
        self._disputes = remarks.disputed(self.document)

    def up_to(self, last: date) -> Iterator[Week]:
        """Each from Monday to Sunday, from the file's first version on. The last may be cut short."""
        monday = monday_of(min((self._day(edition.at) for edition in self.document.editions), default=date.max))
        while monday <= last:
            yield self.between(monday, min(monday + WEEK - DAY, last))
            monday += WEEK

    def between(self, since: date, until: date) -> Week:
        topic = self.document.topic
        start, end = (datetime.combine(day, time.min, self._zone) for day in (since, until + DAY))
        editions = [edition for edition in self.document.editions if start <= edition.at < end]
        stored = in_force(self._session, self.document, [edition.version for edition in editions])
        increments = [c.increment for one in stored for c in one.changes if c.increment and not c.action.is_spent]
        facts = [fact for increment in increments for fact in increment.facts]
        standing = self._standing(facts)
        stories = defaultdict(list)
        for increment in patches.in_their_stories(self._session, increments):
            if any(claim.id in standing for claim in increment.claims):
                stories[increment.story or increment.key].append(increment)
        shifts = [run for run in runs.between(self._session, start, end) if run.topic == topic]
        raised = [
            one for one in reversed(questions.standing(self.document)) if one.label[0] in "DO" and one.since < end
        ]
        raised.sort(key=lambda remark: (remark.label[0], not (remark.question and remark.question.by)))
        return Week(
            topic=topic,
            since=since,
            until=until,
            editions=editions,
            shifts=len(shifts),
            failed_shifts=sum(not run.is_whole for run in shifts),
            news=sorted((self._news(turns, standing) for turns in stories.values()), key=lambda news: -news.score),
            revised=list(self._revisions(increments, standing))[::-1],
            settled=[one for one in raised if one.closed_at and start <= one.closed_at < end],
            open=[one for one in raised if not one.closed_at or one.closed_at >= end],
            document=self.document,
        )

    def _standing(self, facts: Sequence[Fact]) -> set[str]:
        """The claims that these days have left standing, each once: not one that only repeats another of them."""
        replaced = {old.id for fact in facts for old in self._replaced_by(fact)}
        told = replaced | {fact.claim.id for fact in facts}
        repeats = {fact.claim.id for fact in facts if (backed := self._backed_by(fact)) and backed.id in told}
        return told - replaced - repeats - self._overruled

    def _news(self, turns: Sequence[Increment], standing: set[str]) -> News:
        """Each turn of the story has its first sentence before any has its second, and the weightiest leads."""
        turns = sorted(turns, key=lambda turn: -turn.score)
        each = (
            [self._said(fact, turn, standing) for fact in turn.facts if fact.claim.id in standing] for turn in turns
        )
        said = filter(None, chain(*zip_longest(*each)))
        once = {one.sentence.text if one.sentence else one.claims[0].evidence.quote: one for one in said}
        return News(
            story=turns[0].story,
            subject=self._subject(turns[0]),
            headline=next((turn.headline for turn in turns if self._is_whole(turn)), None),
            day=self._day(max(claim.date for turn in turns for claim in turn.claims)),
            score=turns[0].score,
            said=sorted(once.values(), key=lambda one: (one.claims[0].is_block, one.confirms)),
        )

    def _is_whole(self, turn: Increment) -> bool:
        gone = (c.id in self._overruled or c.id in self._outdated or c.text in self._reworded for c in turn.claims)
        return not (turn.all_editors or any(gone))

    def _revisions(self, increments: Sequence[Increment], standing: set[str]) -> Iterator[Revision]:
        """A fact that was revised twice is one revision, with both that it was."""
        was: dict[str, list[Claim]] = {}
        for increment in increments:
            for fact in increment.facts:
                was[fact.claim.id] = [one for old in self._replaced_by(fact) for one in (old, *was.get(old.id, []))]
                if was[fact.claim.id] and fact.claim.id in standing:
                    earlier = [Said(sentence=self._own_sentence(old), claims=[old]) for old in was[fact.claim.id]]
                    yield Revision(
                        subject=self._subject(increment), now=self._said(fact, increment, standing), was=earlier
                    )

    def _said(self, fact: Fact, increment: Increment, standing: set[str]) -> Said:
        """In the words that were approved, which may be the reviewer's."""
        claims = {claim.id: claim for claim in increment.claims if claim.id in standing}
        approved = (one for one in increment.prose.sentences if fact.claim.id in one.cites)
        whole = (one for one in approved if claims.keys() >= set(one.cites) and one.text not in self._reworded)
        sentence = next(whole, None) or self._own_sentence(fact.claim)
        cited = sentence.cites if sentence else [fact.claim.id]
        return Said(
            sentence=sentence,
            claims=[claims[claim] for claim in cited],
            dispute=next(filter(None, map(self._disputes.get, cited)), None),
            confirms=self._backed_by(fact) is not None,
            is_outdated=not self._outdated.isdisjoint(cited),
        )

    def _own_sentence(self, claim: Claim) -> Sentence | None:
        return Sentence(text=claim.text, cites=[claim.id]) if claim.text and claim.text not in self._reworded else None

    # A change records its targets as they were then. One that has been undone since must not be named.
    def _replaced_by(self, fact: Fact) -> list[Claim]:
        return [old for old in fact.targets if fact.relation == "revises" and old.id in self._outdated]

    def _backed_by(self, fact: Fact) -> Claim | None:
        return (
            fact.target if fact.relation == "corroborates" and fact.target and fact.target.id in self._filed else None
        )

    def _subject(self, increment: Increment) -> str:
        return self.document.headings.get(increment.key, increment.subject)

    def _day(self, moment: datetime) -> date:
        return moment.astimezone(self._zone).date()
