"""What a reviewer's corrections and moves make of a pending change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from relaykb.agents.confidence import confidence
from relaykb.agents.relate import entry_for, fact_on, rebase, relate
from relaykb.ledger import knowledge, remarks
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Edit, FactEdit
from relaykb.schemas.knowledge import Change, Document, Fact, Increment, Prose, Sentence
from relaykb.schemas.settings import Topic
from relaykb.store import aliases, claims, judgements, patches, routes, stories, versions
from relaykb.store.database import Session
from relaykb.text.entities import Entities
from relaykb.text.keywords import section_for


@dataclass
class Editor:
    session: Session
    change: Change
    topic: str
    """The one that the change is to be in."""
    who: str
    now: datetime

    def corrected(self, increment: Increment, edit: Edit) -> Increment:
        subject = one_line(edit.subject or "")
        subject = "" if subject == increment.subject else subject
        successors = self._successors(increment, edit, subject)
        new = increment
        if list(successors.values()) != increment.claims:
            replaced = {claim.id for claim in increment.claims} - {claim.id for claim in successors.values()}
            routes.move(self.session, replaced, "rejected")
            new = self._related(increment, list(successors.values()), subject)
            # The file's lead was not before the person's eyes, so it does not follow a correction.
            leads = {
                "lead": increment.lead if increment.lead and replaced.isdisjoint(increment.lead.cites) else None,
                "overview": [sentence for sentence in increment.overview if replaced.isdisjoint(sentence.cites)],
            }
            new = new.model_copy(update=leads | {"prose": _following(increment.prose, successors, new)})
        if edit.summary is not None and (text := one_line(edit.summary)) != increment.prose.text:
            summary = Sentence(text=text, cites=new.standing, by=self.who) if text else None
            new = new.model_copy(update={"prose": new.prose.model_copy(update={"summary": summary, "points": []})})
        credit = {"edited_by": self.who, "editors": self._joining(increment.all_editors)}
        return increment if new == increment else new.model_copy(update=credit)

    def from_elsewhere(self, increment: Increment, settings: Topic) -> Increment:
        """Its story comes too, so that its updates are proposed here. The other file's lead stays behind."""
        new = self._related(increment, increment.claims, increment.about or increment.subject)
        filed = entry_for(new.subject, self._document, self._entities)[2]
        section = filed or section_for(settings.sections, new.claims)
        routes.send(self.session, [claim.id for claim in increment.claims], self.topic, "proposed")
        if increment.story:
            stories.route(self.session, increment.story, self.topic, stories.BY_A_PERSON)
        left_behind: dict[str, object] = {"lead": None, "overview": [], "moves_entry": False}
        prose = _following(increment.prose, {claim.id: claim for claim in increment.claims}, new)
        return new.model_copy(
            update=left_behind | {"prose": prose, "section": section, "movers": self._joining(increment.movers)}
        )

    def in_section(self, increment: Increment, section: str) -> Increment:
        update = {"section": section, "moves_entry": True, "lead": None, "movers": self._joining(increment.movers)}
        return increment if section == increment.section else increment.model_copy(update=update)

    def _joining(self, names: Sequence[str]) -> list[str]:
        return list(dict.fromkeys([*names, self.who]))

    @cached_property
    def _entities(self) -> Entities:
        return aliases.entities(self.session)

    @cached_property
    def _document(self) -> Document:
        """The file, with the changes that come before this one."""
        document, patch = versions.document(self.session, self.topic), patches.pending_for(self.session, self.topic)
        for earlier in (change for change in (patch.changes if patch else []) if change.turn < self.change.turn):
            knowledge.apply(document, rebase(earlier.increment, document, self._entities)[0], self.now)
        return document

    def _successors(self, increment: Increment, edit: Edit, subject: str) -> dict[str, Claim]:
        """Each claim that is kept, as it now reads, by the ID that it had."""
        # A story may hold a figure of another entity, such as a rival's, which keeps its own subject.
        own = {claim.id for claim in increment.claims if self._entities.same(claim.subject, increment.subject)}
        kept = {
            claim.id: self._successor(claim, wanted, subject if claim.id in own or not own else "")
            for claim in increment.claims
            if (wanted := edit.facts.get(claim.id, FactEdit())).keep
        }
        if not kept:
            raise UsageError("Keep at least one fact, or reject the change.")
        return kept

    def _successor(self, claim: Claim, edit: FactEdit, subject: str) -> Claim:
        """A corrected claim is a new one on the same quote, unless it goes back to what that quote once gave."""
        wanted: dict[str, str | None] = {"subject": subject} if subject else {}
        if claim.kind == "measurement":
            wanted |= {"metric": one_line(edit.metric)} if edit.metric else {}
            wanted |= {} if edit.conditions is None else {"conditions": one_line(edit.conditions) or None}
        if all(getattr(claim, field) == value for field, value in wanted.items()):
            return claim
        new = claim.model_copy(update=wanted | {"id": digest(claim.id, wanted)[:16], "model": f"edited by {self.who}"})
        known = claims.about(self.session, self._entities.keys([new.subject])) + claims.with_ids(self.session, [new.id])
        if earlier := next((old for old in known if old.id != claim.id and _reads_alike(old, new)), None):
            routes.send(self.session, [earlier.id], self.topic, "proposed")
            return earlier
        claims.save_corrections(self.session, {claim.id: new})
        routes.save(self.session, [new.id], self.topic, self.now, "proposed")
        return new

    def _related(self, increment: Increment, said: Sequence[Claim], subject: str) -> Increment:
        """With these claims as they stand to the file, and under this subject if one is given."""
        if not (facts := [self._as_judged(f) for f in relate(said, self._document.facts, (), self._entities)[0]]):
            raise UsageError("The file has all of that already. Reject the change instead.")
        update = {"facts": facts, "confidence": confidence(facts, increment.tellings), "is_spent": False}
        if subject:
            key, heading, _ = entry_for(subject, self._document, self._entities)
            update |= {"subject": heading, "key": key, "about": subject}
        return increment.model_copy(update=update)

    def _as_judged(self, fact: Fact) -> Fact:
        """Where arithmetic finds no relation, what the model once found still holds."""
        for judged in [] if fact.target else judgements.of_claims(self.session, [fact.claim.id]):
            filed = remarks.facts_with(self._document, claims.with_ids(self.session, [judged.earlier]))
            if filed and judged.verdict != "unrelated":
                return fact_on(filed[0], fact.claim, judged.verdict, judged.reason)
        return fact


def _reads_alike(one: Claim, other: Claim) -> bool:
    fields = ("evidence", "kind", "subject", "written", "metric", "conditions")
    return all(getattr(one, field) == getattr(other, field) for field in fields)


def _following(prose: Prose, successors: Mapping[str, Claim], increment: Increment) -> Prose:
    """A person's words stay. The model's stay too, unless a fact that they rest on was dropped."""
    kept = {old for old, claim in successors.items() if claim in increment.claims}

    def follow(sentence: Sentence | None) -> Sentence | None:
        if not sentence or (not sentence.by and not kept.issuperset(sentence.cites)):
            return None
        cites = increment.standing if sentence.by else [successors[old].id for old in sentence.cites]
        return sentence.model_copy(update={"cites": cites})

    left = [sentence for sentence in map(follow, prose.sentences) if sentence]
    return Prose(summary=next(iter(left), None), points=left[1:], why=follow(prose.why), verify=follow(prose.verify))


def one_line(text: str) -> str:
    return " ".join(text.split())
