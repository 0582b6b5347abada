"""Flags in the terminal."""

from collections.abc import Sequence

from relaykb.agents.coordinator.causes import in_words
from relaykb.cli.terminal import print_json, say, warn_of
from relaykb.render.flags import each_quote_once
from relaykb.render.page import Words
from relaykb.schemas.claims import Evidence
from relaykb.schemas.flags import Flag
from relaykb.schemas.shifts import Report
from relaykb.store.base import KnowledgeBase
from relaykb.text.showing import shown

QUOTES_SHOWN, LONGEST_SHOWN = 3, 200
_COLOURS = {"high": "bold red", "medium": "bold yellow", "low": "bold"}


def print_check(kb: KnowledgeBase, report: Report, *, json: bool = False) -> None:
    if json:
        print_json(report.flags)
    else:
        print_flags(kb, report.flags)
        say(f"\nReport: {report.path}")
    warn_of_problems(report)


def warn_of_problems(report: Report) -> None:
    warn_of(report.problems, "Not read or checked")


def print_flags(kb: KnowledgeBase, flags: Sequence[Flag], empty: str = "No open flags.") -> None:
    words = Words(kb.settings)
    for flag in flags:
        due = f"by {words.day(flag.deadline)}" if flag.deadline and flag.state == "open" else ""
        due = f"for {flag.agent}" if flag.kind == "knowledge_gap" else due
        message, advice = in_words(flag, words.language)
        say(" · ".join(filter(None, [flag.id, flag.severity, flag.kind, flag.topic, due])), _COLOURS[flag.severity])
        say(f"  {message}")
        for number, side in enumerate(flag.sides, 1):
            for place, claim in enumerate(each_quote_once(side)[:QUOTES_SHOWN]):
                mark = f"{number}." if len(flag.sides) > 1 and not place else "  "
                said = [words.value(claim)] if claim.text and not place else []
                quotes = [_quote(at) for at in claim.quotes if not said or shown(at.quote) != claim.text]
                say(f"  {mark} " + "\n     ".join(said + quotes))
                say(f"     {claim.evidence.place} · {words.day(claim.date)} · {words.origin(claim.origin)}", "dim")
        for evidence in flag.passages[:QUOTES_SHOWN]:
            say(f"     {evidence.place}  {_quote(evidence)}", "dim")
        say(f"  {_next_step(flag, advice)}".rstrip() + "\n" * (flag is not flags[-1]), "dim")
    if not flags:
        say(empty)


def print_lint(flags: Sequence[Flag]) -> None:
    for flag in flags:
        first, *others = flag.evidence
        reason = flag.details.get("reason", "") if flag.sides else ""
        say(f"{first.place}: {flag.kind}: {flag.message} {reason}".strip(), _COLOURS[flag.severity])
        say(f"    {_quote(first)}")
        for evidence in [side[0].evidence for side in flag.sides[1:]] or others[: QUOTES_SHOWN - 1]:
            say(f"    {evidence.place}: {_quote(evidence)}", "dim")


def _next_step(flag: Flag, advice: str) -> str:
    if flag.state == "open":
        model, reason = flag.details.get("model"), str(flag.details.get("reason") or "no reason given")
        judged = f"Judged by {model}: {reason}{'.' * (reason[-1] not in '.。')}" if model else ""
        return " ".join(filter(None, [advice, judged]))
    if not flag.closed_by:
        return f"Flag {flag.replaced_by} has taken its place." if flag.replaced_by else "Its cause has ended."
    return f"{flag.state.capitalize()} by {flag.closed_by}. {flag.reason or ''}"


def _quote(evidence: Evidence) -> str:
    words = shown(evidence.quote) or evidence.quote
    return f"“{words if len(words) <= LONGEST_SHOWN else words[: LONGEST_SHOWN - 1] + '…'}”"
