"""What the knowledge files hold, now or on an earlier day."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, tzinfo
from functools import cached_property

from relaykb.ledger import history, remarks
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document, Line
from relaykb.schemas.search import Cited, Dispute
from relaykb.store import versions
from relaykb.store.database import Session
from relaykb.text.markup import plain
from relaykb.text.showing import escape


@dataclass
class Approved:
    documents: list[Document]
    zone: tzinfo
    cutoff: date | None = None
    """Where it is set, only the claims of notes up to this day count."""

    @classmethod
    def read(cls, session: Session, topic: str | None, zone: tzinfo) -> "Approved":
        documents = [versions.document(session, name) for name in ([topic] if topic else versions.topics(session))]
        return cls([_as_edited(session, document) for document in documents], zone)

    def on(self, session: Session, day: date) -> "Approved":
        """The versions that stood at that day's end. A base that was filled in later goes by the dates of its notes."""
        numbers = {
            document.topic: max(
                (e.version for e in document.editions if e.at.astimezone(self.zone).date() <= day), default=0
            )
            for document in self.documents
        }
        if not any(numbers.values()):
            return Approved(self.documents, self.zone, day)
        return Approved([history.state_at(session, topic, number) for topic, number in numbers.items()], self.zone)

    @cached_property
    def facts(self) -> list[Cited]:
        return [fact for document in self.documents for fact in self._facts(document)]

    @cached_property
    def lines(self) -> list[tuple[Line, list[Cited]]]:
        """Each line of a story, with those of its facts that still stand. A fact without a line gets one."""
        left, found = {claim.id: fact for fact in self.facts for claim in fact.claims}, []
        for line in (line for document in self.documents for line in document.lines):
            if facts := {id(left[key]): left[key] for key in line.claims if key in left and self._counts(line)}:
                found.append((line, list(facts.values())))
        told, loose = {id(fact) for _, facts in found for fact in facts}, defaultdict(list)
        for fact in self.facts:
            if id(fact) not in told:
                loose[fact.claims[0].subject, fact.claims[0].date].append(fact)
        for (subject, at), some in loose.items():
            found.append((Line(section="", entry="", subject=subject, date=at, score=0, sentences=[], claims=[]), some))
        return found

    def words(self, fact: Cited) -> str:
        """A table's row holds its neighbours' figures too, so a cell goes by its own fields."""
        parts = [fact.holds]
        for claim in fact.claims:
            quote = None if claim.is_cell else claim.evidence.quote
            parts += [claim.subject, claim.release, claim.metric, claim.conditions, claim.setup, claim.written, quote]
        return " | ".join(map(plain, filter(None, parts)))

    def context(self, fact: Cited) -> str:
        """What the file says around it, which may have its names in the other language."""
        return " | ".join(self._contexts[fact.claims[0].id])

    def disputes(self) -> Iterator[Dispute]:
        for document in self.documents:
            for remark in document.remarks:
                if remark.is_open_dispute:
                    sides = [kept for side in remarks.sides_of(document, remark) if (kept := self._told(side))]
                    yield from [Dispute(topic=document.topic, label=remark.label, sides=sides)] * (len(sides) > 1)

    def retired(self) -> list[Claim]:
        """What was replaced, struck, or overruled."""
        lost = [claim for document in self.documents for claim in remarks.overruled(document)]
        return lost + [claim for fact in self.facts for claim in fact.earlier]

    @cached_property
    def _contexts(self) -> dict[str, list[str]]:
        contexts = defaultdict[str, list[str]](list)
        for line, facts in self.lines:
            for fact in facts:
                contexts[fact.claims[0].id] += [line.subject, *(sentence.text for sentence in line.sentences)]
        return contexts

    def _facts(self, document: Document) -> Iterator[Cited]:
        for fact in document.facts:
            claims, earlier = self._told(fact.claims), self._told(fact.earlier)
            if claims or earlier:
                standing = {"claims": claims or earlier[:1], "earlier": earlier[not claims :]}
                yield Cited(topic=document.topic, holds=fact.holds, **standing)

    def _told(self, claims: list[Claim]) -> list[Claim]:
        return [claim for claim in claims if self._counts(claim)]

    def _counts(self, dated: Claim | Line) -> bool:
        return self.cutoff is None or dated.date.astimezone(self.zone).date() <= self.cutoff


def _as_edited(session: Session, document: Document) -> Document:
    """Without the sentences that a person has since reworded in the file."""
    if document.hand_edits:
        markdown = versions.markdown(session, document.topic) or ""
        for line in document.lines:
            line.sentences = [sentence for sentence in line.sentences if escape(sentence.text) in markdown]
    return document
