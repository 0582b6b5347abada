"""The weekly pages under `organized/weeks/`."""

from datetime import date, datetime

from relaykb.recall.weeks import DAY, WEEK, Weeks, monday_of
from relaykb.render.week import render_week
from relaykb.schemas.week import Week
from relaykb.store import versions
from relaykb.store.base import KnowledgeBase
from relaykb.store.written import write_page

FOLDER = "organized/weeks"


def page_name(week: Week) -> str:
    return f"{week.since}-{week.topic}"


def last_whole_week(kb: KnowledgeBase, now: datetime) -> tuple[date, date]:
    monday = monday_of(now.astimezone(kb.settings.timezone).date())
    return monday - WEEK, monday - DAY


def export_weeks(kb: KnowledgeBase, now: datetime) -> list[str]:
    """Every week that is over, so that none is missed. Returns the paths of the pages that are new or have changed."""
    return [path for topic in kb.settings.topics for path in _export(kb, topic, last_whole_week(kb, now)[1])]


def renew_weeks(kb: KnowledgeBase, topic: str) -> None:
    """A revert, an undoing or a hand edit takes facts off the pages that are written already."""
    if written := sorted((kb.root / FOLDER).glob(f"20[0-9][0-9]-[01][0-9]-[0-3][0-9]-{topic}.md")):
        with kb.db.read() as session:
            latest = versions.stored(session, topic, [versions.latest(session, topic)])
            is_by_hand = any(change.own for version in latest for change in version.changes)
        if is_by_hand:
            _export(kb, topic, date.fromisoformat(written[-1].name[:10]) + WEEK - DAY)


def _export(kb: KnowledgeBase, topic: str, last: date) -> list[str]:
    with kb.db.read() as session:
        weeks = Weeks(session, topic, kb.settings.timezone).up_to(last)
        pages = {kb.root / FOLDER / f"{page_name(week)}.md": render_week([week], kb.settings) for week in weeks}
    changed = [path for path, text in pages.items() if not path.exists() or path.read_bytes() != text.encode()]
    for path in changed:
        write_page(kb, f"{FOLDER}/{path.name}", pages[path])
    return [f"{FOLDER}/{path.name}" for path in changed]
