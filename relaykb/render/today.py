"""One page a day, across topics."""

from relaykb.render.change import confidence_text
from relaykb.render.flags import flag_line
from relaykb.render.page import Page, bullets, escape, escape_after, file_link, rows_of
from relaykb.render.stories import effect_text, passed_over_lines
from relaykb.schemas.flags import Flag
from relaykb.schemas.settings import Settings
from relaykb.schemas.shifts import Proposal, Today

TOP = 10
SAID, QUOTED = 3, 2


def render_today(today: Today, settings: Settings, *, is_sent: bool = False) -> str:
    """A page that is sent does not point to the briefs."""
    claims = {claim.id: claim for proposal in today.proposals for claim in proposal.increment.claims}
    page = Page(settings, claims, {})
    words, waiting = page.words, sum(proposal.verdict == "pending" for proposal in today.proposals)
    last = {run.topic: run for run in today.runs}
    otherwise = words("today_quiet" if any(run.status != "failed" for run in today.runs) else "today_no_shift")
    page.add(
        f"# {words('today', date=today.day)}",
        words("today_status", n=len(today.proposals), waiting=waiting) if today.proposals else otherwise,
        *(words("today_failed", topic=run.topic, error=escape(run.error)) for run in last.values() if run.error),
    )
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
