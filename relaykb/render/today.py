"""One page a day, across topics."""

from relaykb.render.change import confidence_text
from relaykb.render.flags import flag_line
from relaykb.render.page import Page, Words, bullets, escape, escape_after, file_link, rows_of
from relaykb.render.stories import effect_text, passed_over_lines
from relaykb.schemas.flags import Flag
from relaykb.schemas.settings import Settings
from relaykb.schemas.shifts import Proposal, Run, Today

TOP = 10
SAID, QUOTED = 3, 2


def status_of(today: Today, words: Words) -> str:
    """A day is quiet only if every shift that was due has done all its work."""
    if today.proposals:
        waiting = sum(proposal.verdict == "pending" for proposal in today.proposals)
        said = words("today_status", n=len(today.proposals), waiting=waiting)
    elif today.runs:
        said = words("today_incomplete" if today.unfinished or today.missed else "today_quiet")
    else:
        said = words("today_no_shift")
    return words.sentences(said, words("today_backlog", n=today.backlog) if today.backlog else "")


def why_unfinished(run: Run, words: Words) -> str:
    return words.message(run.error) if run.error else words("out_of_time") * (run.status == "partial")


def render_today(today: Today, settings: Settings, *, is_sent: bool = False) -> str:
    """A page that is sent does not point to the briefs."""
    claims = {claim.id: claim for proposal in today.proposals for claim in proposal.increment.claims}
    page = Page(settings, claims, {})
    words = page.words
    page.add(
        f"# {words('today', date=today.day)}",
        status_of(today, words),
        *(
            f"**{words(f'shift_{run.status}', topic=run.topic)}** {escape(why_unfinished(run, words))}"
            for run in today.unfinished
        ),
        f"**{words('today_missed', topics=words.list(today.missed))}**" if today.missed else "",
    )
    if today.urgent:
        page.add(f"## {words('urgent')}", bullets(flag_line(page, flag) for flag in today.urgent[:TOP]))
        page.add(words("more_flags", n=len(today.urgent) - TOP) if today.urgent[TOP:] else "")
    for number, proposal in enumerate(today.proposals[:TOP], 1):
        increment = proposal.increment
        quotes = {claim.evidence: claim for claim in increment.claims}
        backing = [(f.target.id, f.claim) for f in increment.facts if f.target and f.relation == "corroborates"]
        first = increment.prose.sentences[:SAID]
        said = [page.sentence(one, (c for target, c in backing if target in one.cites)) for one in first] or [
            *map(page.quote, list(quotes.values())[:QUOTED])
        ]
        page.add(
            f"## {number}. {escape(increment.title)}",
            f"{_place(page, proposal)} · {confidence_text(increment, words)}",
            " ".join(said),
            effect_text(page, increment),
        )
    for heading, lines in (
        ("today_more", [f"{escape(one.increment.title)} · {_place(page, one)}" for one in today.proposals[TOP:]]),
        ("conflicts", [_conflict(page, flag) for flag in today.conflicts[:TOP]]),
        ("passed_over", passed_over_lines(today.passed_over, words)),
    ):
        page.add(*([f"## {words(heading)}", bullets(lines)] if lines else []))
        if heading == "conflicts" and len(today.conflicts) > TOP:
            page.add(words("more_flags", n=len(today.conflicts) - TOP))
    briefs = [file_link(run.brief_path, run.topic) for run in today.runs if run.brief_path and run.status != "quiet"]
    page.add(words("today_briefs", briefs=words.list(briefs)) if briefs and not is_sent else "")
    return page.markdown()


def _conflict(page: Page, flag: Flag) -> str:
    """With the sentence of each side, which its message does not give."""
    sides = (page.value(first) + escape_after(rows_of(first)) for first, *_ in flag.sides if first.text)
    return "\n  - ".join([flag_line(page, flag), *sides])


def _place(page: Page, proposal: Proposal) -> str:
    """Where it goes, how it stands to the file, and what has become of it."""
    increment, words = proposal.increment, page.words
    verdict = words(f"verdict_{proposal.verdict}", change=proposal.change, patch=proposal.patch)
    entry = f"{file_link(f'organized/knowledge/{proposal.topic}.md', proposal.topic)} › {escape(increment.subject)}"
    return " · ".join([words(increment.relation), entry, verdict])
