"""What the knowledge files hold, now or on an earlier day."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, tzinfo
from functools import cached_property

from relaykb.ledger import history, remarks
from relaykb.ledger.entries import entry_of, headings
from relaykb.recall.quoting import Offered, by_quote, named_cells
from relaykb.schemas.claims import Claim
from relaykb.schemas.knowledge import Document, Line, replacements
from relaykb.schemas.search import Cited, Dispute
from relaykb.store import versions
from relaykb.store.database import Session
from relaykb.text.markup import plain
from relaykb.text.showing import escape

_STANCES = {"hedged": "unconfirmed", "planned": "a plan", "past": "no longer so", "denied": "denied"}


@dataclass
class Approved:
    documents: list[Document]
    zone: tzinfo
    reworded: set[str]
    """The sentences that a person has since put otherwise. Their quotes speak for their claims."""
    with_history: bool
    """Whether a fact is shown with what it replaced. A small model would take that for the answer."""
    cutoff: date | None = None
    """Where it is set, only the claims of notes up to this day count."""

    @classmethod
    def read(cls, session: Session, topic: str | None, zone: tzinfo, *, with_history: bool) -> "Approved":
        documents = [versions.document(session, name) for name in ([topic] if topic else versions.topics(session))]
        return cls(documents, zone, {text for one in documents for text in _reworded(session, one)}, with_history)

    def on(self, session: Session, day: date) -> "Approved":
        """The versions that stood at that day's end. A base that was filled in later goes by the dates of its notes."""
        numbers = {
            document.topic: max(
                (e.version for e in document.editions if e.at.astimezone(self.zone).date() <= day), default=0
            )
            for document in self.documents
        }
        if not any(numbers.values()):
            return replace(self, cutoff=day)
        return replace(self, documents=[history.state_at(session, topic, number) for topic, number in numbers.items()])

    def day(self, dated: Claim | Line) -> date:
        return dated.date.astimezone(self.zone).date()

    @cached_property
    def entries(self) -> list[list[Offered]]:
        """Each with all that stands in it, oldest first."""
        return [entry for document in self.documents for entry in self._entries(document)]

    def stories(self) -> Iterator[tuple[Line, list[Offered]]]:
        """Each line of a story, with what still stands of it. A fact without a line gets one."""
        offered = [one for entry in self.entries for one in entry]
        told, by_claim, loose = set[Offered](), defaultdict(list), defaultdict(list)
        for one in offered:
            for claim in (claim for fact in one.facts for claim in fact.claims):
                by_claim[claim.id].append(one)
        for line in (line for document in self.documents for line in document.lines if self._counts(line)):
            if some := list(dict.fromkeys(one for key in line.claims for one in by_claim[key])):
                told.update(some)
                yield line, some
        for one in (one for one in offered if one not in told):
            loose[one.facts[0].claims[0].subject, one.facts[0].claims[0].date].append(one)
        for (subject, at), some in loose.items():
            yield Line(section="", entry="", subject=subject, date=at, score=0, sentences=[], claims=[]), some

    def disputes(self) -> Iterator[Dispute]:
        for document in self.documents:
            for remark in document.remarks:
                if remark.is_open_dispute:
                    sides = [kept for side in remarks.sides_of(document, remark) if (kept := self._told(side))]
                    yield from [Dispute(topic=document.topic, label=remark.label, sides=sides)] * (len(sides) > 1)

    def retired(self) -> list[Claim]:
        """What was replaced, struck, or overruled."""
        lost = [claim for document in self.documents for claim in remarks.overruled(document)]
        return lost + [old for entry in self.entries for one in entry for fact in one.facts for old in fact.earlier]

    def _entries(self, document: Document) -> Iterator[list[Offered]]:
        facts, filed = dict[str, Cited](), defaultdict(list)
        for fact in document.facts:
            claims, earlier = self._told(fact.claims), self._told(fact.earlier)
            if claims or earlier:
                standing = {"claims": claims or earlier[:1], "earlier": earlier[not claims :]}
                cited = Cited(topic=document.topic, holds=fact.holds, until=fact.until, **standing)
                facts |= {claim.id: cited for claim in cited.claims}
                filed[entry_of(fact)].append(cited.claims[0])
        # A person's sentences, and those that earlier releases wrote about several figures, are no claim's own.
        skipped, sentences = self.reworded | {c.text for fact in facts.values() for c in fact.claims}, defaultdict(list)
        for line in filter(self._counts, document.lines):
            for one in line.sentences:
                if one.text not in skipped and one.cites and all(key in facts for key in one.cites):
                    sentences[line.entry].append((one.text, [facts[key] for key in one.cites], one.text))
        titles = {key: title for key, (title, _) in headings(document).items()}
        for key, own in filed.items():
            said = [*sentences[key], *(self._said([facts[claim.id] for claim in group]) for group in by_quote(own))]
            title = titles.get(key) or own[0].subject
            offered = (Offered(title, str(self.day(some[0].claims[0])), text, some, it) for text, some, it in said)
            yield sorted(offered, key=lambda one: one.label)

    def _said(self, facts: Sequence[Cited]) -> tuple[str, list[Cited], str | None]:
        first, asides = facts[0].claims[0], [f"holds: {fact.holds}" for fact in facts if fact.holds]
        for fact in facts:
            if (claim := fact.claims[0]).stance in _STANCES:
                asides.append(f"{claim.written or ''} {_STANCES[claim.stance]}".strip())
            for _, old, until in replacements([claim, *fact.earlier * self.with_history], fact.until):
                asides.append(f"until {until.astimezone(self.zone).date()} it was: {self._words([old])}")
        words = self._words([fact.claims[0] for fact in facts]) + "".join(f" ({aside})" for aside in asides)
        return words, list(facts), None if first.text in self.reworded or first.is_block else first.text

    def _words(self, claims: Sequence[Claim]) -> str:
        first = claims[0]
        if first.text and first.text not in self.reworded:
            rows = (named_cells(zip(first.table[0], cells, strict=False)) for cells in first.table[1:])
            return "\n    ".join([first.text, *rows, *(first.code or "").splitlines()])
        name = " ".join(filter(None, [first.subject, first.release]))
        words = " … ".join(plain(one.quote) for one in first.quotes)
        # The quote of a cell is its whole row, without the names of the columns.
        if first.is_cell and first.written:
            words = "; ".join(" ".join(filter(None, [c.metric, c.written, c.conditions])) for c in claims)
        return (words if name in words else f"{name}: {words}") + (f" ({first.setup})" if first.setup else "")

    def _told(self, claims: list[Claim]) -> list[Claim]:
        return [claim for claim in claims if self._counts(claim)]

    def _counts(self, dated: Claim | Line) -> bool:
        return self.cutoff is None or self.day(dated) <= self.cutoff


def _reworded(session: Session, document: Document) -> set[str]:
    sentences = [sentence for line in document.lines for sentence in line.sentences]
    if not (document.hand_edits or any(sentence.by for sentence in sentences)):
        return set()
    markdown = versions.markdown(session, document.topic) or ""
    texts = [*(one.text for one in sentences), *(fact.claims[0].text for fact in document.facts)]
    return {text for text in texts if text and escape(text) not in markdown}
