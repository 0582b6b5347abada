"""Which jobs a knowledge base has, and when they are due."""

from relaykb.schemas.settings import Settings
from relaykb.schemas.timetable import Timetable

SHIFT = "shift "
WEEKLY: Timetable = ["5 0 * * 1"]


def timetables(settings: Settings) -> dict[str, Timetable]:
    """Of each job, by its name."""
    notices = settings.notify
    sent = {"digest": notices.digest_at, "send_today": notices.today_at, "send_week": notices.week_at}
    planned = {
        "fetch": [entry for source in settings.sources for entry in source.at],
        **{SHIFT + name: topic.at for name, topic in settings.topics.items()},
        "check": settings.coordinator.at,
        "cards": settings.cards.at,
        "read": settings.cards.read_at if settings.cards.reader else [],
        "week": WEEKLY,
        **{name: timetable or [] for name, timetable in sent.items() if notices.urls},
    }
    return {name: list(dict.fromkeys(timetable)) for name, timetable in planned.items() if timetable}
