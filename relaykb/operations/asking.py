"""What every front reads the same way: search, questions, and what has changed.

The front has taken in any hand edits first.
"""

from datetime import date, datetime, time

from relaykb.engines.base import Progress
from relaykb.engines.embedders import embedder_at_hand
from relaykb.engines.opening import open_engine
from relaykb.operations.links import links_of
from relaykb.recall.ask import ask
from relaykb.recall.index import IN_A_COMMAND, IN_A_REQUEST
from relaykb.recall.search import Searcher
from relaykb.recall.weeks import DAY, WEEK, Weeks
from relaykb.schemas.errors import UsageError
from relaykb.schemas.search import Answer, Applied, Changed, Filter
from relaykb.schemas.stories import ReadStory, Story
from relaykb.schemas.week import Week
from relaykb.store import items, stories, versions
from relaykb.store.base import KnowledgeBase
from relaykb.text.date_ranges import find_date_range
from relaykb.text.dates import UnclearDate, parse_date

EARLIEST = date(1970, 1, 1)
When = str | date
"""A day, a time, or words such as "last week"."""


def searcher(kb: KnowledgeBase, progress: Progress | None = None) -> Searcher:
    """Someone who is shown progress can wait longer for the index."""
    return Searcher(kb, embedder_at_hand(kb, progress or Progress()), IN_A_COMMAND if progress else IN_A_REQUEST)


def answer(
    kb: KnowledgeBase, question: str, now: datetime, topic: str | None = None, progress: Progress | None = None
) -> Answer:
    with open_engine(kb.settings.engine, kb.scratch / "answers.db", progress or Progress(), kb.pin_model) as engine:
        return ask(searcher(kb, progress), engine, question, now, topic)


def filter_of(
    kb: KnowledgeBase, now: datetime, since: When | None, until: When | None, topic: str | None, agent: str | None
) -> Filter:
    first = span_of(since, kb, now)[0].date() if since else None
    last = span_of(until, kb, now)[1].date() if until else None
    return Filter(since=first, until=last, topic=topic or None, agent=agent or None)


def span_of(when: When, kb: KnowledgeBase, now: datetime) -> tuple[datetime, datetime]:
    """The starts of its first and last days, or its own time twice, in the base's zone."""
    zone = kb.settings.timezone
    days = find_date_range(str(when), now.astimezone(zone).date())
    if days and days.since and not days.rest.strip():
        return datetime.combine(days.since, time.min, zone), datetime.combine(days.until, time.min, zone)
    try:
        return (moment := parse_date(str(when), zone).astimezone(zone)), moment
    except UnclearDate as error:
        raise UsageError(f"{error}.") from error


def weeks_of(
    kb: KnowledgeBase, now: datetime, topic: str | None = None, since: When | None = None, until: When | None = None
) -> list[Week]:
    """Of one topic, or of each. By default, the seven days that end with `until`, or with today."""
    if topic is not None:
        kb.settings.topic(topic)
    today, days = now.astimezone(kb.settings.timezone).date(), filter_of(kb, now, since, until, None, None)
    last = max(EARLIEST, min(days.until or today, today))
    first = max(EARLIEST, days.since or last - WEEK + DAY)
    if first > last:
        raise UsageError(f"{first} is after {last}. Give an earlier day to start from.")
    with kb.db.read() as session:
        topics = [topic] if topic else kb.settings.topics
        return [Weeks(session, name, kb.settings.timezone).between(first, last) for name in topics]


def read_story(kb: KnowledgeBase, number: int) -> ReadStory:
    with kb.db.read() as session:
        story = stories.get(session, number)
        found = items.claims_of(session, (item.id for item in story.items))
        read = [claim for claim in found if not claim.is_headline and claim.kind != "identifier"]
        return ReadStory(**dict(story), claims=read, links=links_of(session, read, story.news_at))


def stories_since(kb: KnowledgeBase, since: datetime, topic: str | None = None) -> list[Story]:
    """Those with news from that moment on, the worthiest first."""
    if topic is not None:
        kb.settings.topic(topic)
    with kb.db.read() as session:
        found = stories.since(session, since)
    return sorted((story for story in found if topic in (None, story.topic)), key=lambda story: -story.score)


def changes_since(kb: KnowledgeBase, since: datetime, topic: str | None = None) -> list[Changed]:
    """Each version from that moment on, the oldest first."""
    if topic is not None:
        kb.settings.topic(topic)
    found = []
    with kb.db.read() as session:
        for name in [topic] if topic else versions.topics(session):
            editions = {one.version: one for one in versions.document(session, name).editions if one.at >= since}
            for version in versions.stored(session, name, editions.keys()):
                applied = [Applied.of(change) for change in version.changes if not change.own]
                found.append(Changed(topic=name, changes=applied, **dict(editions[version.number])))
    return sorted(found, key=lambda changed: changed.at)
