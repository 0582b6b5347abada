"""The coordination report: who did what on which day, and what a person should do next."""

from collections import Counter

from relaykb.agents.coordinator.causes import in_words
from relaykb.render.flags import flag_block, flag_line
from relaykb.render.page import Page, Words, bullets, escape, table
from relaykb.schemas.flags import Flag
from relaykb.schemas.settings import Settings
from relaykb.schemas.shifts import Report, Workday

LISTED = 20


def render_report(report: Report, settings: Settings) -> str:
    page = Page(settings, {}, {})
    words, urgency = page.words, Counter(flag.severity for flag in report.flags)
    page.add(
        f"# {words('coordination')} · {words.time(report.at)}",
        f"**{words('open_flags', n=len(report.flags), p0=urgency['high'], p1=urgency['medium'])}**",
    )
    for severity, heading, shown in (
        ("high", "p0", flag_block),
        ("medium", "p1", flag_block),
        ("low", "p2", flag_line),
    ):
        flags = [flag for flag in report.flags if flag.severity == severity]
        listed = flags if severity == "high" else flags[:LISTED]
        at_length = [flag for flag in listed if flag.sides and shown is flag_block]
        page.add(
            f"## {words(heading)}",
            *(shown(page, flag) for flag in at_length),
            bullets(flag_line(page, flag) for flag in listed if flag not in at_length),
            words("more_flags", n=len(flags) - len(listed)) if flags != listed else "" if flags else words("none"),
        )
    page.add(f"## {words('by_day')}", _grid(report, words))
    moved = (words("moved", topic=topic, subjects=_changes(changes, words)) for topic, changes in report.moved.items())
    for heading, lines in (
        ("proposed", list(moved)),
        ("closed", [_closed(flag, words) for flag in report.closed]),
        ("problems", [escape(words.message(problem)) for problem in report.problems]),
    ):
        page.add(f"## {words(heading)}", bullets(lines) or words("none"))
    return page.markdown()


def _changes(subjects: dict[int, str], words: Words) -> str:
    return words.list(f"{escape(subject)} ({words('change_id', id=change)})" for change, subject in subjects.items())


def _grid(report: Report, words: Words) -> str:
    days = list(next(iter(report.work.values()), {}))
    rows = ([escape(agent), *(_cell(work[day], words) for day in days)] for agent, work in report.work.items())
    return table([words("agent"), *(f"{day:%m-%d}" for day in days)], rows)


def _cell(work: Workday, words: Words) -> str:
    counts = {"cell_notes": work.notes, "cell_ran": work.ran, "cell_failed": work.failed, "cell_missed": work.missed}
    return words.list(words(phrase, n=count) for phrase, count in counts.items() if count) or "–"


def _closed(flag: Flag, words: Words) -> str:
    ended = words("replaced_by", id=flag.replaced_by) if flag.replaced_by else words("cause_ended")
    how = words(f"{flag.state}_by", who=escape(flag.closed_by)) if flag.closed_by else ended
    message = escape(in_words(flag, words.language)[0])
    return " ".join(filter(None, [message, how, escape(flag.reason or ""), words("flag_id", id=flag.id)]))
