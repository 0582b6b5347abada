"""Commands that search, question and export the knowledge base."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer

from relaykb.cli.options import At, Day, Json, moment, open_kb, open_with_hand_edits
from relaykb.schemas.errors import UsageError

if TYPE_CHECKING:
    from relaykb.schemas.search import Hits
    from relaykb.store.base import KnowledgeBase

app = typer.Typer()

Topic = Annotated[str | None, typer.Option(metavar="NAME", help="Default: all.")]


@app.command()
def search(
    context: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="WORDS...", help='A "quoted phrase" must occur as it is.')],
    limit: Annotated[int, typer.Option(metavar="N")] = 30,
    offset: Annotated[int, typer.Option(metavar="N", help="Leave out the first N.")] = 0,
    since: Day = None,
    until: Day = None,
    topic: Topic = None,
    agent: Annotated[str | None, typer.Option(metavar="NAME", help="Only what this agent's inbox brought.")] = None,
    count: Annotated[bool, typer.Option("--count", help="Print only how many match.")] = False,
    at: At = None,
    json: Json = False,
) -> None:
    """Find knowledge, stories, passages of notes and cards, by words and by meaning."""
    from relaykb.cli.progress import show_progress
    from relaykb.cli.terminal import print_json, warn
    from relaykb.operations import asking

    kb = open_with_hand_edits(context)
    wanted = asking.filter_of(kb, moment(at, kb.settings.timezone), since, until, topic, agent)
    with show_progress() as progress:
        hits = asking.searcher(kb, progress).search(" ".join(words), wanted, limit, offset)
    if hits.problem:
        warn(f"This search went by words alone. {hits.problem}")
    if hits.unembedded:
        warn(f"{hits.unembedded:,} entries are found only by their words so far. Each shift and search indexes more.")
    if count or json:
        print_json(hits.total if count else hits)
    else:
        _print_hits(hits, offset)


@app.command()
def ask(
    context: typer.Context,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION")],
    topic: Topic = None,
    at: At = None,
    json: Json = False,
) -> None:
    """Answer a question from approved knowledge, with its quotes."""
    from relaykb.cli.progress import show_progress
    from relaykb.cli.terminal import print_json, say
    from relaykb.operations import asking
    from relaykb.render.answer import render_answer

    kb = open_with_hand_edits(context)
    with show_progress() as progress:
        answer = asking.answer(kb, " ".join(question), moment(at, kb.settings.timezone), topic, progress)
    print_json(answer) if json else say(render_answer(answer, kb.settings))


@app.command()
def export(
    context: typer.Context,
    what: Annotated[Literal["claims", "tables", "cards"], typer.Argument(metavar="[claims|tables|cards]")] = "claims",
    form: Annotated[Literal["jsonl", "csv", "bibtex"] | None, typer.Option("--format")] = None,
    approved: Annotated[bool, typer.Option("--approved", help="Only the claims in the knowledge files.")] = False,
    topic: Topic = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: standard output.")] = None,
) -> None:
    """Write the claims as JSON Lines or CSV, the knowledge files' tables as CSV, or the cards as BibTeX."""
    from relaykb import api
    from relaykb.render.interchange import write_bibtex, write_csv, write_jsonl, write_tables
    from relaykb.store import cards, versions

    if form and form not in {"claims": ("jsonl", "csv"), "tables": ("csv",), "cards": ("bibtex",)}[what]:
        raise UsageError(
            f"There is no {form} of {what}. Export claims as jsonl or csv, tables as csv, and cards as bibtex."
        )
    if approved and what == "cards":
        raise UsageError("Cards need no approval. Leave out --approved.")
    kb = open_with_hand_edits(context) if what == "tables" else open_kb(context)
    if topic is not None:
        kb.settings.topic(topic)
    with _opened(kb, output) as file, kb.db.read() as session:
        if what == "cards":
            write_bibtex((c for c in cards.numbered(session) if not topic or topic in (c.topic, c.second_topic)), file)
        elif what == "tables":
            names = [topic] if topic else versions.topics(session)
            write_tables((versions.document(session, name) for name in names), kb.settings, file)
        else:
            (write_csv if form == "csv" else write_jsonl)(
                api.KnowledgeBase(kb.root).claims(topic, approved=approved), file
            )


@app.command()
def mcp(
    context: typer.Context,
    agent: Annotated[str | None, typer.Option(metavar="NAME", help="The only inbox that takes notes.")] = None,
) -> None:
    """Let other agents search, read and submit notes, over MCP on standard input and output."""
    from relaykb.mcp_server import make_server

    make_server(context.obj, agent).run("stdio")


def _print_hits(hits: "Hits", offset: int) -> None:
    from relaykb.cli.terminal import say

    if hits and not hits.is_good:
        say("Nothing matches well. These are the nearest.")
    for hit in hits:
        in_file = f"{hit.topic}.md:{hit.line}" if hit.line else None
        number = hit.story if hit.kind == "story" else hit.card
        say(f"{hit.kind} {number or in_file or (hit.evidence and hit.evidence.place)} · {hit.title}", "bold")
        say(f"  {hit.text}")
        if hit.claim and hit.claim.text not in (None, hit.text):
            say(f"  Claim: {hit.claim.text}")
    if (shown := offset + len(hits)) < hits.total:
        say(f"{offset + 1} to {shown} of {hits.total:,}. For the next, add --offset {shown}.")
    elif not hits:
        say(f"There are only {hits.total:,}." if hits.total else "Nothing found.")


@contextmanager
def _opened(kb: "KnowledgeBase", output: Path | None) -> Iterator[TextIO]:
    """UTF-8 whatever the locale, with line ends as written."""
    from relaykb.store.written import exporting

    if output:
        with exporting(kb, output) as file:
            yield file
        return
    stream = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="")
    try:
        yield stream
    finally:
        stream.detach()
