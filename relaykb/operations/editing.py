"""What a reviewer's corrections and moves make of a pending change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from relaykb.agents.confidence import confidence
from relaykb.agents.rebase import entry_for, facts_of, rebase
from relaykb.ledger import knowledge
from relaykb.schemas.changes import Action, Change, Increment
from relaykb.schemas.claims import Claim, digest
from relaykb.schemas.errors import UsageError
from relaykb.schemas.history import Edit, FactEdit
from relaykb.schemas.knowledge import Document, Present, Prose, Sentence
from relaykb.schemas.settings import Topic
from relaykb.store import aliases, claims, judgements, notes, patches, routes, stories, versions
from relaykb.store.database import Session
from relaykb.text.entities import Entities
from relaykb.text.grounding import unheld
from relaykb.text.keywords import section_for
from relaykb.views.points import confirmed

EDITED = "edited by"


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
            self._hand_down_relations(increment, successors)
            new = self._related(increment, list(successors.values()), subject)
            # The file's lead was not before the person's eyes, so it does not follow a correction.
            leads = {
                "lead": increment.lead if increment.lead and replaced.isdisjoint(increment.lead.cites) else None,
                "overview": [sentence for sentence in increment.overview if replaced.isdisjoint(sentence.cites)],
            }
            prose = _following(increment, successors, new, self.who)
            new = new.model_copy(update=leads | {"prose": prose} | _summing_up(increment, successors, replaced))
        questions = [one for one in new.questions if one.key not in edit.dropped_questions]
        replies = [one for one in new.replies if one.question.key not in edit.dropped_questions]
        new = new.model_copy(update={"questions": questions, "replies": replies})
        if edit.summary is not None and (text := one_line(edit.summary)) != increment.prose.text:
            summary = [Sentence(text=text, cites=new.standing, by=self.who)] * bool(text)
            new = new.model_copy(update={"prose": new.prose.with_sentences(summary)})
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
        left_behind: dict[str, object] = {"lead": None, "overview": [], "moves_entry": False, "event": None}
        left_behind |= {"present": {}, "columns": [], "replies": []}
        prose = _following(increment, {claim.id: claim for claim in increment.claims}, new, self.who)
        return new.model_copy(
            update=left_behind | {"prose": prose, "section": section, "movers": self._joining(increment.movers)}
        )

    def in_section(self, action: Action, section: str) -> Action:
        update = {"section": section, "moves_entry": True, "movers": self._joining(action.movers)}
        update |= {"lead": None} if isinstance(action, Increment) else {}
        return action if section == action.section else action.model_copy(update=update)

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
            knowledge.apply(document, rebase(self.session, earlier.action, document)[0], self.now)
        return document

    def _successors(self, increment: Increment, edit: Edit, subject: str) -> dict[str, Claim]:
        """Each claim that is kept, as it now reads, by the ID that it had."""
        # A story may hold a figure of another entity, such as a rival's, which keeps its own subject.
        own = {claim.id for claim in increment.claims if self._entities.same(claim.subject, increment.subject)}
        dropped = {claim for claim, wanted in edit.facts.items() if not wanted.keep or wanted.text == ""}
        dropped |= {echo for echo, first in confirmed(increment).items() if first in dropped and echo not in edit.facts}
        kept = {
            claim.id: self._successor(
                claim, edit.facts.get(claim.id, FactEdit()), subject if claim.id in own or not own else ""
            )
            for claim in increment.claims
            if claim.id not in dropped
        }
        if not kept:
            raise UsageError("Keep at least one fact, or reject the change.")
        return kept

    def _successor(self, claim: Claim, edit: FactEdit, subject: str) -> Claim:
        """A corrected claim is a new one on the same quote, unless it goes back to what that quote once gave."""
        wanted: dict[str, str | None] = {"subject": subject} if subject else {}
        wanted |= {"text": one_line(edit.text)} if claim.text and edit.text else {}
        if claim.text and (edit.metric or edit.conditions):
            raise UsageError("That claim is a sentence. Correct its text, and not a metric or conditions.")
        if claim.kind == "measurement":
            wanted |= {"metric": one_line(edit.metric)} if edit.metric else {}
            wanted |= {} if edit.conditions is None else {"conditions": one_line(edit.conditions) or None}
        if all(getattr(claim, field) == value for field, value in wanted.items()):
            return claim
        new = claim.model_copy(update=wanted | {"id": digest(claim.id, wanted)[:16], "model": f"{EDITED} {self.who}"})
        new = self._with_its_figures(new, claim)
        known = claims.about(self.session, self._entities.keys([new.subject])) + claims.with_ids(self.session, [new.id])
        if earlier := next((old for old in known if old.id != claim.id and _reads_alike(old, new)), None):
            routes.send(self.session, [earlier.id], self.topic, "proposed")
            return earlier
        claims.save_correction(self.session, claim.id, new)
        routes.save(self.session, [new.id], self.topic, self.now, "proposed")
        return new

    def _with_its_figures(self, new: Claim, was: Claim) -> Claim:
        """They follow its subject, and leave with their words. A sentence gains none that its quotes lack."""
        figures = [
            one.model_copy(update={"subject": new.subject}) if self._entities.same(one.subject, was.subject) else one
            for one in was.figures
        ]
        if new.text and new.text != was.text:
            held = "\n".join([was.text or "", *(quote.quote for quote in was.quotes)])
            if lacking := unheld(new.text, held, notes.text_of(self.session, was.evidence)):
                raise UsageError(f"The quotes of that sentence do not have {', '.join(lacking)}. Nothing was changed.")
            figures = [f for f in figures if unheld(f.written, was.text or "") or not unheld(f.written, new.text)]
        return new.model_copy(update={"figures": tuple(figures)})

    def _hand_down_relations(self, increment: Increment, successors: Mapping[str, Claim]) -> None:
        """A corrected claim bears on others as it did, until the next check relates it afresh.

        But one that now measures something else bears on none, and one on another entity only on those of its change.
        """
        pairs = [(was, new) for was in increment.claims if (new := successors.get(was.id, was)).id != was.id]
        remeasured = {was.id for was, new in pairs if (was.metric, was.conditions) != (new.metric, new.conditions)}
        renamed = {was.id for was, new in pairs if not self._entities.same(was.subject, new.subject)}
        dismissed = {fact.claim.id for fact in increment.facts if fact.dismissed}
        heirs = {was.id: new.id for was, new in pairs}
        for one in judgements.touching(self.session, heirs):
            ends = {one.earlier, one.later}
            ended = remeasured | (set() if ends <= successors.keys() else renamed)
            earlier, later = (heirs.get(end, end) for end in (one.earlier, one.later))
            if earlier != later and not ends & ended and not (one.verdict == "conflicts" and ends & dismissed):
                judgements.save(self.session, [one.model_copy(update={"earlier": earlier, "later": later})])

    def _related(self, increment: Increment, said: Sequence[Claim], subject: str) -> Increment:
        """With these claims as they stand to the file, and under this subject if one is given."""
        if not (facts := facts_of(self.session, said, self._document)):
            raise UsageError("The file has all of that already. Reject the change instead.")
        update = {"facts": facts, "confidence": confidence(facts, increment.tellings), "is_spent": False}
        if subject:
            key, heading, _ = entry_for(subject, self._document, self._entities)
            update |= {"subject": heading, "key": key, "about": subject}
        return increment.model_copy(update=update)


def _summing_up(increment: Increment, successors: Mapping[str, Claim], replaced: set[str]) -> dict[str, object]:
    """What only names a claim follows its correction. What the model has written from it goes."""

    def heirs(ids: Sequence[str]) -> list[str]:
        return [successors[old].id if old in successors else old for old in ids]

    def without(present: Present) -> Present:
        sentences = [one for one in present.sentences if replaced.isdisjoint(one.cites)]
        cells = {field: one for field, one in present.cells.items() if not one or replaced.isdisjoint(one.cites)}
        return present.model_copy(update={"sentences": sentences, "cells": cells})

    event = increment.event
    return {
        "replies": [one.model_copy(update={"claims": heirs(one.claims)}) for one in increment.replies],
        "event": event and event.model_copy(update={"claims": heirs(event.claims)}),
        "columns": [[m.model_copy(update={"claim": heirs([m.claim])[0]}) for m in one] for one in increment.columns],
        "present": {key: without(present) for key, present in increment.present.items()},
    }


def _reads_alike(one: Claim, other: Claim) -> bool:
    fields = ("evidence", "kind", "subject", "text", "written", "metric", "conditions")
    return all(getattr(one, field) == getattr(other, field) for field in fields)


def _following(was: Increment, successors: Mapping[str, Claim], increment: Increment, who: str) -> Prose:
    """A person's summary stays. Any other sentence is reworded or dropped with its claims."""
    kept = {old for old, claim in successors.items() if claim in increment.claims}
    texts = {claim.id: claim.text for claim in was.claims}

    def follow(sentence: Sentence | None) -> Sentence | None:
        if not sentence:
            return None
        is_its_claim = len(sentence.cites) == 1 and texts.get(sentence.cites[0]) == sentence.text
        if sentence.by and not is_its_claim:
            return sentence.model_copy(update={"cites": increment.standing})
        if not kept.issuperset(sentence.cites):
            return None
        cited = [successors[old] for old in sentence.cites]
        if is_its_claim and (text := cited[0].text) and text != sentence.text:
            return Sentence(text=text, cites=[cited[0].id], by=who if cited[0].model.startswith(EDITED) else None)
        return sentence.model_copy(update={"cites": [claim.id for claim in cited]})

    left = [sentence for sentence in map(follow, was.prose.sentences) if sentence]
    return Prose(why=follow(was.prose.why), verify=follow(was.prose.verify)).with_sentences(left)


def one_line(text: str) -> str:
    return " ".join(text.split())
