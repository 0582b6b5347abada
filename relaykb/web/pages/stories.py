"""Stories: their tellings and turns, and merging, splitting and promoting them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Form, Query
from fastapi.responses import Response

from relaykb.ledger.undoing import with_reverts
from relaykb.operations.asking import read_story
from relaykb.operations.stories import merge_stories, promote_story, split_story
from relaykb.schemas.claims import Claim
from relaykb.schemas.errors import UsageError
from relaykb.schemas.shifts import Proposal
from relaykb.schemas.stories import BY_HAND, Item, ReadStory, Story
from relaykb.store import aliases, items, notes, patches, stories
from relaykb.store.database import Session
from relaykb.text.metrics import phrase_key
from relaykb.web import links
from relaykb.web.desk import Toast
from relaykb.web.excerpts import Clipping, excerpts
from relaykb.web.pages.relay import activity_of
from relaykb.web.visit import Missing, Number, Text, Visit, Visiting

router = APIRouter()
LISTED, OFFERED, ENTITIES_NAMED = 200, 30, 5
LONGEST_TELLING = 1500
NEAR = timedelta(days=14)


@dataclass(frozen=True)
class ShownItem:
    item: Item
    clippings: list[Clipping]
    is_cut: bool
    source: str | None
    """The name by which it can be muted."""


@dataclass
class StoryDay:
    """What one day has added to a story."""

    items: list[Item] = field(default_factory=list)
    proposals: list[Proposal] = field(default_factory=list)


@router.get("/stories")
def list_stories(visit: Visiting, days: Annotated[int, Query(ge=1, le=366)] = 7, skip: Number = 0) -> Response:
    with visit.kb.db.read() as session:
        found = stories.since(session, (stories.last_news(session) or visit.now) - timedelta(days=days))
    found.sort(key=lambda story: (visit.words.day(story.news_at), story.score), reverse=True)
    return visit.page("stories", stories=found[skip:][:LISTED], total=len(found), days=days, skip=skip, listed=LISTED)


@router.get("/stories/{story_id}")
def show_story(visit: Visiting, story_id: Number) -> Response:
    return _story_page(visit, story_id)


def _story_page(visit: Visit, story_id: int, fault: str = "") -> Response:
    activity = activity_of(visit)
    story = _story(visit, story_id)
    with visit.kb.db.read() as session:
        told = {item: items.claims_of(session, [item.id]) for item in sorted(story.items, key=lambda i: i.date)}
        known, headlines = aliases.entities(session), (c for some in told.values() for c in some if c.is_headline)
        named = Counter(known.name(claim.subject) for claim in story.claims or headlines)
        values = {
            "tellings": [_telling(session, item, some) for item, some in told.items()],
            "turns": _turns(visit, told, with_reverts(session, patches.proposals_of(session, story.id))),
            "entities": [name for name, _ in named.most_common(ENTITIES_NAMED)],
            "others": _likeliest(story, stories.founders(session, story.items[0].date - NEAR, story.news_at + NEAR)),
            "muted": known.keys(visit.kb.settings.muted.entities),
            "key_of": known.key,
        }
    shown = {"story": story, "activity": activity, "fault": fault, "here": links.to_story(story_id)}
    return visit.page("story", 400 if fault else 200, **shown, **values)


@router.post("/stories/{story_id}/merge")
def merge(visit: Visiting, story_id: Number, other: Annotated[Number, Form()]) -> Response:
    visit.on_error(links.to_story(story_id))
    if _story(visit, story_id).id == _story(visit, other).id:
        raise UsageError(visit.say("one_story"))
    merged = merge_stories(visit.kb, [story_id, other])
    return visit.go(links.to_story(merged.id), Toast(visit.say("stories_merged", other=other)))


@router.post("/stories/{story_id}/split")
def split(visit: Visiting, story_id: Number, item: Annotated[list[Number] | None, Form()] = None) -> Response:
    visit.on_error(links.to_story(story_id))
    try:
        if not item:
            raise UsageError(visit.say("tick_a_telling"))
        new = split_story(visit.kb, story_id, item, visit.now)
    except UsageError as error:
        return _story_page(visit, story_id, str(error))
    return visit.go(links.to_story(new.id), Toast(visit.say("story_split", new=new.id)))


@router.post("/stories/{story_id}/promote")
def promote(visit: Visiting, story_id: Number, topic: Annotated[Text, Form()]) -> Response:
    visit.on_error(links.to_story(story_id))
    promote_story(visit.kb, visit.topic(topic), story_id, visit.now)
    return visit.go(links.to_story(story_id))


def _story(visit: Visit, story_id: int) -> ReadStory:
    try:
        return read_story(visit.kb, story_id)
    except UsageError as error:
        raise Missing(visit.say("no_story", id=story_id)) from error


def _telling(session: Session, item: Item, claims: Sequence[Claim]) -> ShownItem:
    end = min(item.end, item.start + LONGEST_TELLING)
    passage = notes.get(session, item.note_id).evidence(item.start, end)
    figures = (one for claim in claims for one in claim.by_figure() if one.written)
    inside = [figure for figure in figures if item.start <= figure.evidence.start and figure.evidence.end <= end]
    site = urlsplit(item.origin).hostname if item.origin and "://" in item.origin else None
    source = item.source if item.source != BY_HAND else None
    return ShownItem(item, excerpts(session, inside, [passage]), end < item.end, source or site)


def _turns(visit: Visit, told: Iterable[Item], proposals: Iterable[Proposal]) -> list[tuple[str, StoryDay]]:
    days = defaultdict[str, StoryDay](StoryDay)
    for item in told:
        days[visit.words.day(item.date)].items.append(item)
    for proposal in proposals:
        days[visit.words.day(proposal.increment.found_at)].proposals.append(proposal)
    return sorted(days.items())


def _likeliest(story: Story, founders: Iterable[stories.Founder]) -> list[stories.Founder]:
    """The other stories that share the most words with it."""
    own = set(phrase_key(" ".join(item.gist for item in story.items)).split())

    def shared(founder: stories.Founder) -> float:
        words = set(phrase_key(founder.gist).split())
        return len(words & own) / max(1, len(words))

    others = {founder.story: founder for founder in reversed(list(founders)) if founder.story != story.id}
    return sorted(others.values(), key=shared, reverse=True)[:OFFERED]
