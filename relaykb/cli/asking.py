"""Commands that search, question and export the knowledge base."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, TextIO

import typer

from relaykb.cli.options import Json, engine_of, open_kb
from relaykb.schemas.errors import UsageError

app = typer.Typer()

Topic = Annotated[str | None, typer.Option(metavar="NAME", help="Default: all.")]


@app.command()
def search(
    context: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="WORDS...", help="All must occur. Punctuation is text.")],
    limit: Annotated[int, typer.Option(metavar="N")] = 30,
    json: Json = False,
) -> None:
    """Find words in the knowledge files, the claims and the cards."""
    from relaykb.cli.terminal import print_json, say
    from relaykb.recall.search import search as find

    hits = find(open_kb(context), " ".join(words), limit)
    if json:
        print_json(hits)
        return
    for hit in hits:
        place = hit.claim.evidence.place if hit.claim else f"{hit.topic}.md:{hit.line}"
        say(f"{hit.kind} {hit.card or place} · {hit.title}", "bold")
        say(f"  {hit.text}")
    if not hits:
        say("Nothing found.")


@app.command()
def ask(
    context: typer.Context,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION")],
    topic: Topic = None,
    json: Json = False,
) -> None:
    """Answer a question from approved knowledge, with its quotes."""
    from relaykb.cli.terminal import print_json, say
    from relaykb.recall.ask import ask as answer_to
    from relaykb.render.answer import render_answer
    from relaykb.views.export import take_in_edits

    kb = open_kb(context)
    for name in kb.settings.topics:
        take_in_edits(kb, name)
    with engine_of(kb) as engine:
        answer = answer_to(kb, engine, " ".join(question), topic)
    print_json(answer) if json else say(render_answer(answer, kb.settings))


@app.command()
def export(
    context: typer.Context,
    what: Annotated[Literal["claims", "cards"], typer.Argument(metavar="[claims|cards]")] = "claims",
    form: Annotated[Literal["jsonl", "csv", "bibtex"] | None, typer.Option("--format")] = None,
    approved: Annotated[bool, typer.Option("--approved", help="Only the claims in the knowledge files.")] = False,
    topic: Topic = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: standard output.")] = None,
) -> None:
    """Write the claims as JSON Lines or CSV, or the cards as BibTeX."""
    from relaykb.api import KnowledgeBase
    from relaykb.render.interchange import write_bibtex, write_csv, write_jsonl
    from relaykb.store import cards

    if form and (form == "bibtex") != (what == "cards"):
        raise UsageError(f"There is no {form} of {what}. Export claims as jsonl or csv, and cards as bibtex.")
    if approved and what == "cards":
        raise UsageError("Cards need no approval. Leave out --approved.")
    kb = open_kb(context)
    if topic is not None:
        kb.settings.topic(topic)
    with _opened(output) as file, kb.db.read() as session:
        if what == "cards":
            write_bibtex((c for c in cards.numbered(session) if not topic or topic in (c.topic, c.second_topic)), file)
        else:
            (write_csv if form == "csv" else write_jsonl)(KnowledgeBase(kb.root).claims(topic, approved=approved), file)


@app.command()
def mcp(
    context: typer.Context,
    agent: Annotated[str | None, typer.Option(metavar="NAME", help="The only inbox that takes notes.")] = None,
) -> None:
    """Let other agents search, read and submit notes, over MCP on standard input and output."""
    from relaykb.mcp_server import make_server

    make_server(context.obj, agent).run("stdio")


@contextmanager
def _opened(output: Path | None) -> Iterator[TextIO]:
    """UTF-8 whatever the locale, with line ends as written."""
    from relaykb.store.files import replacing

    if output:
        if output.exists() and not (output.is_file() and output.suffix.lower() in (".jsonl", ".csv", ".bib")):
            raise UsageError(f"{output} exists, and is no .jsonl, .csv or .bib file. Choose another name.")
        with replacing(output) as file:
            yield file
        return
    stream = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="")
    try:
        yield stream
    finally:
        stream.detach()
