"""Makes one increment of one story: relates every claim of it to the file, and only then cuts it to size."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from relaykb.agents.compare import repeats
from relaykb.agents.confidence import confidence
from relaykb.agents.figures import same_value
from relaykb.agents.relate import entry_for, rebase, relate
from relaykb.agents.relay.judging import judge_facts
from relaykb.agents.relay.quotes import is_headline, is_not_yet, places
from relaykb.engines.base import Engine
from relaykb.ledger import entries, remarks
from relaykb.schemas.claims import Claim, Evidence, Frozen, Problem
from relaykb.schemas.flags import Judgement
from relaykb.schemas.knowledge import Document, Fact, FiledFact, Increment, Telling
from relaykb.schemas.stories import Item, Ranked, Story
from relaykb.store import aliases, claims, items, routes, stories
from relaykb.store.base import KnowledgeBase
from relaykb.text.entities import Entities
from relaykb.text.keywords import section_for
from relaykb.text.markup import plain
from relaykb.text.metrics import behaviour
from relaykb.text.names import find_names, name_key
from relaykb.text.origins import voices
from relaykb.text.quantities import find_quantities

FACTS_PER_QUOTE = 2.4
"""A change holds at most so many facts for each quote that the profile allows."""
_CLAIMS_CONSIDERED = 200
_CROWD = 3


class Candidate(Frozen):
    """A story that has been read and related to the file."""

    ranked: Ranked
    increment: Increment | None = None
    """None if the story adds nothing."""
    is_correction: bool = False
    is_left: bool = False
    """The clock ran out before it was read."""
    known: list[str] = []
    refused: list[str] = []
    """The IDs of claims that the file already has, and of those that repeat what a person rejected."""
    retracted: list[Claim] = []
    judged: list[Judgement] = []
    problems: list[Problem] = []


@dataclass
class Relater:
    kb: KnowledgeBase
    engine: Engine
    document: Document
    """The knowledge file as it will be if its pending patch is approved."""
    now: datetime

    @cached_property
    def _filed(self) -> dict[str, FiledFact]:
        return {claim.id: fact for fact in self.document.facts for claim in fact.claims}

    @cached_property
    def _filed_stories(self) -> dict[int, list[FiledFact]]:
        found = defaultdict(list)
        with self.kb.db.read() as session:
            for claim_id, story in items.stories_of(session, self._filed).items():
                found[story].append(self._filed[claim_id])
        return found

    @cached_property
    def _withdrawn(self) -> set[str]:
        with self.kb.db.read() as session:
            return claims.withdrawn(session, self._filed)

    @cached_property
    def _rejected(self) -> dict[str, list[str]]:
        with self.kb.db.read() as session:
            return routes.rejected(session, self.document.topic)

    def touching(self, told: Sequence[Story], entities: Entities) -> set[int]:
        """The stories that the file has already, or whose new headlines name one of its entities."""
        filed = {entities.key(heading) for heading, _ in entries.headings(self.document).values()}

        def names_one(item: Item) -> bool:
            return any(entities.key(name.text) in filed for name in find_names(item.headline))

        def bears_on_it(story: Story) -> bool:
            news = [item for item in story.news if not story.retells(item)]
            return bool(news) and (story.id in self._filed_stories or any(map(names_one, news)))

        return {story.id for story in told if story.is_fresh and bears_on_it(story)}

    def relate(self, ranked: Ranked) -> Candidate:
        with self.kb.db.read() as session:
            entities, seen = aliases.entities(session), {item.id for item in ranked.story.items}
            now_read = [item for item in stories.get(session, ranked.story.id).items if item.id in seen]
            story = ranked.story.model_copy(update={"items": now_read or ranked.story.items})
            waiting = items.claims_of(session, (item.id for item in story.news), *routes.OPEN)
            told = items.claims_of(session, seen) if len(seen) > 1 else []
            keys = entities.keys(claim.subject for claim in waiting)
            rejected = claims.with_ids(session, [claim for key in keys for claim in self._rejected.get(key, [])])
        ranked, lost = (
            ranked.model_copy(update={"story": story}),
            entities.group(rejected + remarks.overruled(self.document)),
        )
        retracted = [claim for claim in waiting if claim.retraction == "retracted"]
        refused = [c for c in waiting if any(repeats(old, c) for old in lost.get(entities.key(c.subject), []))]
        fresh = _without_spare_headlines([claim for claim in waiting if claim not in retracted + refused], story)
        fresh = sorted(fresh, key=_fullest_first)[-_CLAIMS_CONSIDERED:]
        facts, known = relate(fresh, self.document.facts, self._withdrawn, entities)
        found = Candidate(ranked=ranked, known=_ids(known), refused=_ids(refused), retracted=retracted)
        if not facts:
            return found
        key, heading, section = self._entry(story, fresh, entities)
        own = self._filed_stories.get(story.id, [])
        named = {entities.key(story.about or ""), *entities.group(fresh)}
        nearby = [
            f for f in self.document.facts if entries.entry_of(f) == key or entities.key(f.claims[0].subject) in named
        ]
        related, judged, problems = judge_facts(self.engine, facts, [*own, *nearby], own, entities)
        related = [f for f in related if not _is_retold(f, story, told) and not self._is_an_aside(f, key)]
        known += [fact.claim for fact in facts if fact.claim not in [kept.claim for kept in related]]
        found = found.model_copy(update={"known": _ids(known), "judged": judged, "problems": problems})
        if not related:
            return found
        chosen, tellings = self._weightiest(related, story), _tellings(story, voices(told))
        topic = self.kb.settings.topics[self.document.topic]
        increment = Increment(
            subject=heading,
            key=key,
            story=story.id,
            about=story.about if story.about and entities.same(story.about, heading) else None,
            headline=story.headline,
            tellings=tellings,
            facts=chosen,
            confidence=confidence(chosen, tellings),
            score=0,
            found_at=self.now,
            section=section or ranked.section or section_for(topic.sections, [fact.claim for fact in chosen]),
        )
        return self._scored(found, rebase(increment, self.document, entities)[0], set(_ids(waiting)))

    def _scored(self, found: Candidate, increment: Increment, waiting: set[str]) -> Candidate:
        """Adds what the story changes in the file to its worth."""
        is_correction = any(map(self._corrects, increment.facts))
        adds = [fact for fact in increment.facts if fact.relation != "corroborates" and not _is_a_count(fact)]
        if found.ranked.story.id in self._filed_stories:
            # More words on a story that the file has are seldom news. A new figure is.
            adds = [fact for fact in adds if fact.claim.kind == "measurement"]
        worth = found.ranked.worth + (2 if is_correction else 0 if adds else -1.5)
        spare = waiting - {*_ids(increment.claims), *found.known, *found.refused, *_ids(found.retracted)}
        ranked = found.ranked.model_copy(update={"worth": worth})
        increment = increment.model_copy(update={"score": ranked.score, "spare": sorted(spare)})
        return found.model_copy(update={"ranked": ranked, "increment": increment, "is_correction": is_correction})

    def _is_an_aside(self, fact: Fact, key: str) -> bool:
        """A sentence that only mentions what another entry has already."""
        backs = fact.target if fact.claim.kind == "statement" and fact.relation == "corroborates" else None
        return backs is not None and backs.id in self._filed and entries.entry_of(self._filed[backs.id]) != key

    def _corrects(self, fact: Fact) -> bool:
        is_opposed = fact.relation in ("contradicts", "counters") or (
            fact.relation == "revises" and not _is_a_count(fact)
        )
        return is_opposed and fact.target is not None and fact.target.id in self._filed

    def _entry(self, story: Story, said: Sequence[Claim], entities: Entities) -> tuple[str, str, str | None]:
        """A story that the file has stays in its entry."""
        if filed := [fact for fact in self._filed_stories.get(story.id, []) if not fact.is_adopted]:
            key = entries.entry_of(filed[0])
            return key, *entries.headings(self.document)[key]
        return entry_for(_subject_of(story, said), self.document, entities)

    def _weightiest(self, facts: Sequence[Fact], story: Story) -> list[Fact]:
        """As many as a person can check in one change, oldest first. A quote's facts stay together."""
        targets = {fact.target.id for fact in facts if fact.target}
        sure = [fact for fact in facts if fact.claim.id in targets or not _is_doubtful(fact)]
        quotes: dict[Evidence, list[Fact]] = defaultdict(list)
        for fact in sure if sum(fact.claim.kind == "measurement" for fact in sure) >= _CROWD else facts:
            quotes[fact.claim.evidence].append(fact)
        place, profile = places(quotes, story), self.engine.profile

        def weight(quoted: list[Fact]) -> tuple[bool, float]:
            is_linked = any(fact.target or fact.claim.id in targets for fact in quoted)
            ahead = 2 * is_linked + 3 * is_not_yet(quoted[0].claim)
            return not any(map(self._corrects, quoted)), max(0.5, place[quoted[0].claim.evidence] - ahead)

        chosen: list[Fact] = []
        for quoted in sorted(quotes.values(), key=weight):
            statements = sum(fact.claim.kind == "statement" for fact in chosen + quoted)
            has_room = len(chosen + quoted) <= FACTS_PER_QUOTE * profile.quotes and statements <= profile.quotes
            if has_room or not chosen or any(map(self._corrects, quoted)):
                chosen += quoted
        return [fact for fact in facts if fact in chosen]


def _ids(found: Sequence[Claim]) -> list[str]:
    return [claim.id for claim in found]


def _without_spare_headlines(found: Sequence[Claim], story: Story) -> list[Claim]:
    """A headline that has been read has claims of its own, and its figures give way to the same ones in the text."""
    read = [claim.evidence for claim in found if not claim.is_headline]
    figures = {claim.id: is_headline(claim, story) for claim in found if claim.value is not None}

    def figure(claim: Claim) -> tuple[object, ...]:
        return claim.evidence.path, name_key(claim.subject), claim.value

    in_full = {figure(claim) for claim in found if claim.id in figures and not figures[claim.id]}
    return [
        claim
        for claim in found
        if not (claim.is_headline and any(map(claim.evidence.overlaps, read)))
        and not (figures.get(claim.id) and figure(claim) in in_full)
    ]


def _subject_of(story: Story, said: Sequence[Claim]) -> str:
    """A small model may take a common noun such as "regulator" for the name. The figures then show whose news it is."""
    if not story.about:
        return Counter(claim.subject for claim in said).most_common(1)[0][0]
    owners = {claim.subject for claim in said if claim.kind == "measurement"}
    is_common = all(word.isalpha() and word.islower() for word in story.about.split())
    return min(owners) if is_common and len(owners) == 1 and min(owners) in story.headline else story.about


def _item_of(claim: Claim, story: Story) -> Item | None:
    inside = (item for item in story.items if item.path == claim.evidence.path and item.start < claim.evidence.end)
    return max(inside, key=lambda item: item.start, default=None)


def _is_retold(fact: Fact, story: Story, told: Sequence[Claim]) -> bool:
    """What one origin has said already, as in a translation or a digest's repeat of yesterday.

    A figure that the first telling lacks is kept, since a translation can be where a number goes wrong.
    """
    item = _item_of(fact.claim, story)
    if fact.opposes or story.is_promoted or not (item and story.retells(item)):
        return False
    first = next(other for other in story.items if other.origin == item.origin)
    if fact.claim.kind == "measurement":
        return any(c.evidence.path == first.path and c.value is not None and same_value(c, fact.claim) for c in told)
    return fact.claim.kind == "statement" and bool(first.read_to or first.is_read or not first.is_news)


def _tellings(story: Story, voice: dict[str, str]) -> list[Telling]:
    agents: dict[str | None, list[str]] = defaultdict(list)
    for item in story.items:
        first = next((other for other in story.items if other.origin == voice.get(item.origin or "", "")), item)
        agents[first.voice].append(item.agent or "")
    return [Telling(origin=origin, agents=list(dict.fromkeys(who))) for origin, who in agents.items()]


def _is_a_count(fact: Fact) -> bool:
    """A counter moves every day."""
    return fact.claim.kind == "measurement" and behaviour(fact.claim.metric or "") == "cumulative"


def _is_doubtful(fact: Fact) -> bool:
    """A sentence crowded with figures and names is where one goes to the wrong subject."""
    if fact.claim.is_cell or fact.claim.kind != "measurement" or fact.target:
        return False
    quote = plain(fact.claim.evidence.quote)
    figures = find_quantities(quote)
    return len(figures) >= _CROWD and len({name.text for name in find_names(quote, figures)}) >= _CROWD


def _fullest_first(claim: Claim) -> tuple[object, ...]:
    """Where a note says a thing twice, the table or the sourced sentence is kept and the summary is the repeat."""
    return claim.date, claim.evidence.path, not claim.is_cell, claim.origin is None, claim.evidence.start
