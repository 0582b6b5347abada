"""Reviewing in the terminal."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from itertools import groupby
from textwrap import indent

import typer
from rich.padding import Padding
from rich.text import Text

from relaykb.cli.terminal import out, print_json, print_table, say, table_of, warn
from relaykb.engines.base import RULES
from relaykb.ledger import decide
from relaykb.render.change import (
    confidence_text,
    credit_text,
    doubt_text,
    lead_lines,
    motion_lines,
    own_words,
    question_lines,
    was_lines,
)
from relaykb.render.page import Words
from relaykb.schemas.changes import Action, Change, Increment, Outcome, Patch, Request
from relaykb.schemas.claims import Claim, Evidence
from relaykb.schemas.knowledge import Motion
from relaykb.store import decisions, patches
from relaykb.store.base import KnowledgeBase
from relaykb.text.markup import printable
from relaykb.text.showing import shown
from relaykb.views.points import Point, points_of, repeats_headline

_NOTHING = "No patch is waiting."
_INDENT = (0, 0, 0, 4)
_MARKS = {
    "new": ("+", "green"),
    "corroborates": ("=", "cyan"),
    "adds": ("+", "green"),
    "revises": ("~", "yellow"),
    "contradicts": ("!", "red"),
    "counters": ("!", "red"),
}


def print_patch_list(pending: Sequence[Patch]) -> None:
    rows = ([p.id, p.topic, len(p.changes), ", ".join(c.action.subject for c in p.changes)] for p in pending)
    print_table(["Patch", "Topic", "Changes", "Subjects"], rows, _NOTHING)


def print_patches(kb: KnowledgeBase, shown: Sequence[Patch]) -> None:
    for patch in shown:
        _print_heading(patch)
        for change in patch.changes:
            _print_change(change, Words(kb.settings))
    if not any(patch.changes for patch in shown):
        say("No change is waiting.")


def carry_out(kb: KnowledgeBase, requests: Sequence[Request], *, json: bool = False) -> bool:
    """Returns whether it went without a conflict. One bad request stops them all before any is carried out."""
    from relaykb.graphs.approval import submit
    from relaykb.views.export import renew_days, take_in_edits

    checked = [decide.complete(kb, request) for request in requests]
    outcomes = [submit(kb, request) for request in checked]
    # An earlier command may have died between a decision and its files.
    for topic in kb.settings.topics.keys() - {outcome.topic for outcome in outcomes}:
        take_in_edits(kb, topic)
    if not any(outcome.decided for outcome in outcomes):
        with kb.db.read() as session:
            last = decisions.last_stored(session)
        if last:
            renew_days(kb, last.at, last.changes)
    if json:
        print_json(outcomes)
    else:
        for request, outcome in zip(checked, outcomes, strict=True):
            _print_outcome(request, outcome)
        if not requests:
            say(_NOTHING)
    return not any(outcome.conflicts for outcome in outcomes)


def review(kb: KnowledgeBase, patch_id: int | None, who: str, now: Callable[[], datetime]) -> None:
    """A patch's answers are carried out together when it ends, so that they make one version."""
    from relaykb.graphs.approval import submit

    with kb.db.read() as session:
        waiting = patches.pending(session) if patch_id is None else [patches.get(session, patch_id)]
    if not any(patch.changes for patch in waiting):
        say(_NOTHING)
    for patch in waiting:
        approved, rejected, goes_on = _ask_about(patch, Words(kb.settings))
        if goes_on:
            decide.record_shown(kb, who, patch)
        base = Request(patch=patch.id, verdict="approved", who=who, at=now(), revision=patch.revision, changes=approved)
        rejections = [
            base.model_copy(update={"verdict": "rejected", "changes": [change], "reason": reason})
            for change, reason in rejected.items()
        ]
        for request in rejections + [base] * bool(approved):
            _print_outcome(request, submit(kb, request))
        if not goes_on:
            return


def _ask_about(patch: Patch, words: Words) -> tuple[list[int], dict[int, str], bool]:
    """The changes approved, those rejected with their reasons, and whether to go on to the next patch."""
    approved, rejected = list[int](), dict[int, str]()
    _print_heading(patch)
    for position, change in enumerate(sorted(patch.changes, key=lambda change: -change.action.score), 1):
        _print_change(change, words)
        answer = ""
        while answer not in ("a", "r", "s", "q"):
            question = f"{position}/{len(patch.changes)}  [a]pprove, [r]eject, [s]kip, or save and [q]uit"
            answer = _prompt(question, otherwise="q").lower()[:1]
        if answer == "q":
            return approved, rejected, False
        if answer == "a":
            approved.append(change.id)
        if answer == "r" and (reason := _prompt("Why", otherwise="")):
            rejected[change.id] = reason
    return approved, rejected, True


def _prompt(question: str, otherwise: str) -> str:
    """Ctrl-C or the end of input must not cost the answers already given."""
    try:
        return str(typer.prompt(question)).strip()
    except typer.Abort:
        return otherwise


def _print_heading(patch: Patch) -> None:
    base = f"version {patch.base_version}" if patch.base_version else "an empty file"
    out.rule(Text(f"Patch {patch.id} · {patch.topic} · revision {patch.revision}, against {base}"), align="left")


def _print_change(change: Change, words: Words) -> None:
    action, increment = change.action, change.increment
    headline = f": {increment.headline}" if increment and increment.headline and not repeats_headline(increment) else ""
    say(f"\nChange {change.id} · {action.subject}{headline}", "bold")
    if credit := credit_text(action.all_editors, action.movers, words):
        say(credit, "yellow")
    if change.conflict:
        say(f"Conflict: {change.conflict}.", "red")
    if change.motion:
        _print_motion(change.motion, words)
        _print_summing_up(action, words)
    if increment:
        _print_increment(increment, words)


def _print_increment(increment: Increment, words: Words) -> None:
    say(f"{words(increment.relation)} · {increment.section} · {confidence_text(increment, words)}", "dim")
    if increment.flags:
        say(doubt_text(increment, words), "red")
    if any(claim.model == RULES for claim in increment.claims):
        say(words("by_rules"), "dim")
    for own in own_words(increment):
        say(f"+ {own.text}", "green")
    points, printed = points_of(increment, words), set[Evidence]()
    for quotes, together in groupby(points, lambda point: point.quotes):
        alike = list(together)
        for point in alike:
            _print_point(point, words, is_numbered=len(points) > 1)
        _print_quotes([claim for point in alike for claim in point.claims], words, printed, quotes)
        _print_quotes([old for point in alike for old in point.opposed], words, printed)
    _print_summing_up(increment, words)
    for name, sentence in (("why", increment.prose.why), ("verify", increment.prose.verify)):
        if sentence:
            say(words(name, text=sentence.text), "dim")


def _print_summing_up(action: Action, words: Words) -> None:
    for text in was_lines(action, words):
        say(f"- {text}", "red")
    for text in [*lead_lines(action, words), *question_lines(action, words)]:
        say(f"+ {text}", "green")


def _print_point(point: Point, words: Words, *, is_numbered: bool) -> None:
    claim, (mark, colour) = point.claim, _MARKS[point.fact.relation]
    number = f"{point.number}. " * bool(is_numbered and claim.text)
    say(f"{mark} {number}{' · '.join(filter(None, [words.fact(claim), point.bearing]))}", colour)
    if claim.table:
        out.print(Padding(table_of(claim.table[0], claim.table[1:]), _INDENT, expand=False))
    if claim.code:
        say(indent(claim.code, "    "), colour)
    if point.code_quote:
        say(f"    {point.code_quote.place}", "dim")


def _print_motion(motion: Motion, words: Words) -> None:
    does, *sides = motion_lines(motion, words)
    say(does, "yellow")
    for line, side in zip(sides, motion.sides, strict=True):
        say(line)
        _print_quotes(side, words, set())


def _print_quotes(
    claims: Sequence[Claim], words: Words, printed: set[Evidence], only: Collection[Evidence] | None = None
) -> None:
    """A quote that is `printed` already, or is its sentence word for word, is named by its line alone."""
    figures = [one for claim in claims for one in claim.by_figure() if one.written]
    cited = {at: claim for claim in claims for at in claim.quotes if only is None or at in only}
    for (path, origin), together in groupby(cited, lambda at: (at.path, cited[at].origin)):
        text, quotes = Text(), list(together)
        for at in (at for at in quotes if at not in printed and shown(at.quote) != cited[at].text):
            quote = Text(printable(f"“{shown(at.quote)}”\n"))
            quote.highlight_words([one.written or "" for one in figures if one.evidence == at], "bold underline")
            text += quote
        lines = ", ".join(dict.fromkeys(str(at.line) for at in quotes))
        text += Text(printable(f"{path}:{lines} · {words.origin(origin)}"), "dim")
        out.print(Padding(text, _INDENT, expand=False), overflow="fold")
        printed.update(quotes)


def _print_outcome(request: Request, outcome: Outcome) -> None:
    done = f"{request.verdict} {_changes(outcome.decided)}" if outcome.decided else "nothing was decided"
    made = f"; {outcome.topic} is now at version {outcome.version}" if outcome.version else ""
    left = f"Still pending: {_changes(outcome.pending)}." if outcome.pending else "Nothing is left of it."
    say(f"Patch {outcome.patch}: {done}{made}. {left}")
    for change, conflict in outcome.conflicts.items():
        warn(f"Change {change} came back: {conflict}. Read it again with `relaykb diff {outcome.patch}`.")


def _changes(ids: Sequence[int]) -> str:
    return f"change{'s' * (len(ids) > 1)} {', '.join(map(str, ids))}"
