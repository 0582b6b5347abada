"""Makes one increment of one story, from its claims and from what the model says of them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from relaykb.agents.bearings import Bearings
from relaykb.agents.confidence import confidence
from relaykb.agents.known import Filed, Turn, pools
from relaykb.agents.rebase import entry_for, facts_of
from relaykb.agents.relate import Filing, Job, Known, Related, relate
from relaykb.engines.base import Engine, Failure
from relaykb.ledger import entries, questions, remarks
from relaykb.schemas.changes import Increment
from relaykb.schemas.claims import Claim, Frozen, Problem, digest
from relaykb.schemas.knowledge import Document, Fact, OpenQuestion, Prose, Sentence, Telling
from relaykb.schemas.stories import Ranked, Refusal, Story
from relaykb.store import aliases, claims, items, judgements, routes
from relaykb.store.base import KnowledgeBase
from relaykb.store.database import Session
from relaykb.stories.rank import POINTS
from relaykb.text.claims import words_of
from relaykb.text.earlier_quotes import footnote_forms, footnoted
from relaykb.text.grounding import malformed, unheld
from relaykb.text.keywords import section_for
from relaykb.text.names import name_key
from relaykb.text.origins import independent_origins, voices
from relaykb.text.patterns import is_chinese

ENTRIES_OFFERED, QUESTIONS_OFFERED = 8, 10
_IS_ALIAS = {"en": "Approving this makes {0} another name for {1}.", "zh": "批准后，{0} 将被视为 {1} 的别名。"}
CORRECTS, ANSWERS, ONLY_CONFIRMS, WORTH_THE_READING = 2, 4, -1.5, 0.75
"""Points. The last lets a story that found no room on a crowded day come back for three days."""


class Candidate(Frozen):
    """A story that has been read and related to the file."""

    ranked: Ranked
    increment: Increment | None = None
    """None if the story adds nothing."""
    is_owed: bool = False
    """Whether it corrects the file, or answers one of its questions."""
    known: list[str] = []
    rejected: list[str] = []
    spare: list[str] = []
    """The IDs of claims that the file has, that repeat what a person turned down, and that the model left out."""
    refused: int = 0
    problem: Problem | None = None
    """Why it could not be related. It then waits for the next shift."""


@dataclass
class Relater:
    kb: KnowledgeBase
    engine: Engine
    document: Document
    """The knowledge file as it will be if its pending patch is approved."""
    reader: str
    now: datetime

    def __post_init__(self) -> None:
        with self.kb.db.read() as session:
            self._entities = aliases.entities(session)
        self._file = Filed(self.document, self._entities, self.engine.embedder)
        self._asked = list(questions.still_open(self.document).values())

    def relate(self, ranked: Ranked, stories: Collection[int]) -> Candidate:
        """Of the shift's `stories`, those after this one will be related to it, and so need not be shown to it."""
        with self.kb.db.read() as session:
            story = ranked.story.model_copy(
                update={"items": items.with_ids(session, (i.id for i in ranked.story.items))}
            )
            waiting = items.to_propose(session, (item.id for item in story.news))
            new = _without_echoes(waiting, Bearings(judgements.touching(session, (claim.id for claim in waiting))))
            adopted = [claim.id for claim in waiting if not story.is_promoted and self._is_adopted(session, claim)]
            waiting, new = ([claim for claim in some if claim.id not in adopted] for some in (waiting, new))
            pool = self._pool(session, new, story.id, stories) if new else []
            entry = self._filed_entry(session, story)
        ranked = ranked.model_copy(update={"story": story})
        if not new:
            return Candidate(ranked=ranked, known=adopted)
        job = Job(new, pool, filing := self._filing(new, entry, story.about))
        [related] = relate(self.engine, [job], self._entities, self.kb.settings.language)
        if isinstance(related, Failure):
            return Candidate(
                ranked=ranked, problem=Problem(where=story.headline, reason=f"not related: {related.reason}")
            )
        self._check_wording(related, [*new, *(one.claim for one in pool)], [*filing.entries, filing.about or ""])
        with self.kb.db.write() as session:
            judgements.save(session, related.judgements(self.engine.model))
            claims.mark_related(session, (claim.id for claim in waiting))
            items.add_refusals(session, new[0].id, related.refused)
            found = self._candidate(session, ranked, waiting, related, entry)
        return found.model_copy(update={"known": found.known + adopted})

    def _pool(self, session: Session, new: Sequence[Claim], story: int, stories: Collection[int]) -> list[Known]:
        [pool] = pools(session, [Turn(new, story)], [self._file], self._entities, self.now)
        waiting = items.waiting_among(session, (one.claim.id for one in pool)) if pool else {}
        ahead = {claim for claim, its in waiting.items() if its > story and its in stories}
        return [one for one in pool if one.claim.id not in ahead]

    @cached_property
    def _footnoted(self) -> set[tuple[str, str]]:
        return footnoted(self.document.adopted or "")

    def _is_adopted(self, session: Session, claim: Claim) -> bool:
        """Whether the file had it before its database was lost. In a note edited since, it may be news again."""
        forms = ({(form, at.path) for form in footnote_forms(at.quote)} for at in claim.quotes)
        if not self._footnoted or any(map(self._footnoted.isdisjoint, forms)):
            return False
        return len({item.note_id for item in items.sharing(session, [], [claim.evidence.path])}) == 1

    def _filing(self, new: Sequence[Claim], own: str | None, about: str | None) -> Filing:
        """It is offered the story's own entry, and those whose names its claims have."""
        said, entities = name_key(" ".join(map(words_of, new)).replace(":", "")), self._entities
        families = {entities.family(claim.subject) for claim in new}
        headings = [heading for heading, _ in self._file.headings.values()]
        near = [heading for heading in headings if entities.family(heading) in families or name_key(heading) in said]
        offered = list(dict.fromkeys([*filter(None, [own]), *near]))[:ENTRIES_OFFERED]
        sections = self.kb.settings.topics[self.document.topic].sections
        return Filing(self.reader, offered, sections, self.engine.profile.points, about, self._questions(new))

    def _questions(self, new: Sequence[Claim]) -> list[OpenQuestion]:
        """People's own first, then the doubts that are near in meaning."""
        if not (asked := self._asked):
            return []
        close = self.engine.embedder.closeness([one.text for one in asked], list(map(words_of, new))).tolist()
        scores = {one: round(max(row), 3) + bool(one.by) for one, row in zip(asked, close, strict=True)}
        near = (one for one in asked if scores[one] >= self.engine.profile.near)
        return sorted(near, key=lambda one: -scores[one])[:QUESTIONS_OFFERED]

    def _filed_entry(self, session: Session, story: Story) -> str | None:
        """The heading that the story stands under, if the file has it."""
        told = {claim.id for claim in items.read_in(session, story.id)}
        filed = (
            f for f in self._file.part_with(told).facts for claim in f.claims if claim.id in told and not f.is_adopted
        )
        return next((self._file.headings[entries.entry_of(fact)][0] for fact in filed), None)

    def _check_wording(self, related: Related, shown: Sequence[Claim], offered: Sequence[str]) -> None:
        """An entry's name and why a story matters are the model's opinions, so only code checks them."""
        held = "\n".join([*offered, *(f"{claim.subject} {words_of(claim)} {claim.date}" for claim in shown)])
        for part, text in {"entry": related.entry, "matters": related.matters}.items():
            if lacking := unheld(text or "", held):
                fault: str | None = f"no claim has {', '.join(lacking)}"
            else:
                fault = malformed(text, self.kb.settings.language) if text and part == "matters" else None
            if text and fault:
                related.refused.append(Refusal(text=text, reason=fault))
                setattr(related, part, None)

    def _candidate(
        self, session: Session, ranked: Ranked, waiting: Sequence[Claim], related: Related, entry: str | None
    ) -> Candidate:
        bearings = Bearings(judgements.around(session, (claim.id for claim in waiting)))
        turned_down = claims.with_ids(session, routes.among(session, bearings.claims, "rejected"))
        is_wanted = ranked.story.is_promoted
        rejected = [claim for claim in waiting if not is_wanted and _repeats(claim, turned_down, related, bearings)]
        repeated = _repeated(related, self._file.ids, waiting)
        fresh = [claim for claim in waiting if claim not in rejected + repeated]
        part = self._file.part_with(bearings.claims | _ids(waiting))
        adding = facts_of(session, fresh, part)
        facts = facts_of(session, self._chosen(adding, related), part)
        found = Candidate(
            ranked=ranked,
            known=sorted(_ids(waiting) - _ids(rejected) - _ids([fact.claim for fact in adding])),
            rejected=sorted(_ids(rejected)),
            spare=sorted(_ids([fact.claim for fact in adding]) - _ids([fact.claim for fact in facts])),
            refused=len(related.refused),
        )
        if not facts:
            return found
        is_correction = any(fact.opposes and fact.target not in waiting for fact in facts)
        is_answer = any(fact.claim.id in reply.claims for fact in facts for reply in related.replies)
        only_confirms = all(fact.relation == "corroborates" for fact in facts)
        worth = related.worth or ranked.worth
        worth = "notable" if ranked.is_chosen and POINTS[worth] < 0 else worth
        points = (
            ranked.points
            + POINTS[worth]
            - POINTS[ranked.worth]
            + WORTH_THE_READING * (related.worth in ("major", "notable"))
            + CORRECTS * is_correction
            + ANSWERS * is_answer
            + ONLY_CONFIRMS * only_confirms
        )
        ranked = ranked.model_copy(update={"points": points, "worth": worth})
        increment = self._increment(ranked, facts, related, entry, waiting).model_copy(update={"spare": found.spare})
        return found.model_copy(
            update={"ranked": ranked, "increment": increment, "is_owed": is_correction or is_answer}
        )

    def _chosen(self, facts: Sequence[Fact], related: Related) -> list[Claim]:
        """What the model keeps or gives as an answer, both sides of each new conflict or revision, and what confirms
        any of that."""
        able = {fact.claim.id: fact for fact in facts}
        told = [fact.claim for fact in facts if fact.relation != "corroborates"]
        kept = told[: self.engine.profile.points] if related.keep is None else related.keep
        disputed = remarks.disputed(self.document)
        fresh = (f for f in facts if f.relation == "revises" or not all(old.id in disputed for old in f.targets))
        opposed = [claim for fact in fresh if fact.opposes for claim in (*fact.targets, fact.claim)]
        answers = [able[claim].claim for reply in related.replies for claim in reply.claims if claim in able]
        chosen = {claim.id: claim for claim in [*kept, *answers, *opposed] if claim.id in able}
        for fact in facts:
            if (
                fact.relation == "corroborates"
                and fact.target
                and (fact.target.id in chosen or fact.target.id not in able)
            ):
                chosen[fact.claim.id] = fact.claim
        return list(chosen.values())

    def _increment(
        self, ranked: Ranked, facts: list[Fact], related: Related, entry: str | None, read: Sequence[Claim]
    ) -> Increment:
        story, said = ranked.story, [fact.claim for fact in facts]
        about = related.entry if name_key(related.entry or "") else None
        about = about or entry or Counter(claim.subject for claim in said).most_common(1)[0][0]
        key, heading, section = entry_for(about, self.document, self._entities)
        own = (fact.claim for fact in facts if not (fact.relation == "corroborates" and fact.target in said))
        left_out = [f"“{claim.text}”" for claim in read if claim not in said]
        raised = dict.fromkeys(doubt for item in story.news for doubt in item.doubts)
        doubts = [doubt for doubt in raised if not any(claim in doubt for claim in left_out)]
        with self.kb.db.read() as session:
            renamed = [
                _IS_ALIAS[self.kb.settings.language].format(*pair) for pair in aliases.waiting(session, story.id)
            ]
        why, verify = (Sentence(text=text, cites=[]) if text else None for text in (related.matters, " ".join(renamed)))
        sentences = [Sentence(text=claim.text, cites=[claim.id]) for claim in own if claim.text]
        tellings = _tellings(story, said, read)
        return Increment(
            subject=heading,
            key=key,
            story=story.id,
            about=about,
            # Where the model's headline was refused, the note's own may be in another language.
            headline=story.headline if is_chinese(story.headline) <= is_chinese(said[0].text or "") else None,
            tellings=tellings,
            facts=facts,
            corrected=[old.id for claim, how, old, _ in related.found if how == "corrects" and claim in said],
            questions=[OpenQuestion(key=digest(story.id, doubt)[:16], text=doubt) for doubt in doubts],
            replies=related.replies,
            prose=Prose(why=why, verify=verify).with_sentences(sentences),
            confidence=confidence(facts, tellings),
            score=ranked.score,
            found_at=self.now,
            section=section
            or related.section
            or section_for(self.kb.settings.topics[self.document.topic].sections, said),
        )


def _ids(found: Sequence[Claim]) -> set[str]:
    return {claim.id for claim in found}


def _without_echoes(waiting: Sequence[Claim], bearings: Bearings) -> list[Claim]:
    """A sentence that a second source confirms is shown once."""
    first: dict[object, Claim] = {}
    for claim in waiting:
        first.setdefault((claim.text, min(bearings.camp(claim.id))), claim)
    return list(first.values())


def _repeated(related: Related, filed: Collection[str], waiting: Sequence[Claim]) -> list[Claim]:
    """What only repeats the file, and all but one of the story's claims that repeat each other."""
    kept, repeated = related.keep or [], list[Claim]()
    for claim, other in ((claim, other) for claim, said, other, _ in related.found if said == "repeats"):
        if other.id in filed:
            repeated.append(claim)
        elif other in waiting and other not in repeated:
            repeated.append(other if claim in kept and other not in kept else claim)
    return repeated


def _repeats(claim: Claim, rejected: Sequence[Claim], related: Related, bearings: Bearings) -> bool:
    """Whether it says again what a person turned down, with no new origin behind it."""
    camp, passed_on = (
        bearings.camp(claim.id),
        [b for a, said, b, _ in related.found if a == claim and said == "repeats"],
    )
    return any(old.id in camp and (old in passed_on or len(independent_origins([old, claim])) < 2) for old in rejected)


def _tellings(story: Story, said: Sequence[Claim], read: Sequence[Claim]) -> list[Telling]:
    """An item that gave a claim counts as that claim's origin, and any other of this turn as its own link."""
    voice, agents = voices([*said, *read]), defaultdict[str | None, list[str]](list)
    for item in story.items:
        own = [c.origin for c in said if c.evidence.path == item.path and item.start <= c.evidence.start < item.end]
        for origin in own or [item.origin] * item.is_news:
            origin = voice.get(origin or "", origin)
            agents[f"note:{item.agent}" if origin and origin.startswith("note:") else origin].append(item.agent or "")
    return [Telling(origin=origin, agents=list(dict.fromkeys(who))) for origin, who in agents.items()]
