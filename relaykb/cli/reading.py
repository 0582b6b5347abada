"""Commands that read what is stored."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from relaykb.cli.options import Json, TopicName, Version, open_kb
from relaykb.schemas.errors import UsageError

if TYPE_CHECKING:
    from relaykb.schemas.claims import Claim

app = typer.Typer()


@app.command()
def show(
    context: typer.Context,
    topic: TopicName,
    version: Version = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="DATE", help="As it was at this time, or this day's end.")
    ] = None,
) -> None:
    """Print a knowledge file as Markdown."""
    from relaykb.text.dates import UnclearDate, end_of
    from relaykb.views.export import knowledge_markdown

    kb = open_kb(context)
    if as_of is not None:
        from relaykb.operations.history import version_at

        if version:
            raise UsageError("Give --version or --as-of, not both.")
        try:
            version = version_at(kb, topic, end_of(as_of, kb.settings.timezone))
        except UnclearDate as error:
            raise UsageError(f"--as-of: {error}") from error
    sys.stdout.buffer.write(knowledge_markdown(kb, topic, version).encode())


@app.command()
def log(context: typer.Context, topic: TopicName, json: Json = False) -> None:
    """List a knowledge file's versions: who approved what, when and why."""
    from relaykb.cli.terminal import print_json, print_table
    from relaykb.operations import history
    from relaykb.render.knowledge import edition_text
    from relaykb.render.page import Words

    kb = open_kb(context)
    editions, words = history.editions(kb, topic), Words(kb.settings)
    if json:
        print_json(editions)
        return
    rows = ([e.version, words.time(e.at), edition_text(e, words), e.reason] for e in editions)
    print_table(["Version", "When", "What", "Why"], rows, "No version yet.")


@app.command()
def claims(context: typer.Context, json: Json = False) -> None:
    """List the claims of every note's current revision."""
    from relaykb.store.items import listed_claims

    with open_kb(context).db.read() as session:
        print_claims(listed_claims(session), json)


@app.command()
def verify(context: typer.Context, json: Json = False) -> None:
    """Recheck every quote, and replay the history against the stored versions. Links to moved notes are mended."""
    from relaykb.cli.terminal import print_json, say, warn
    from relaykb.ledger.verify import verify as find_problems
    from relaykb.views.relinking import mend_links

    kb = open_kb(context)
    with kb.db.read() as session:
        problems = list(find_problems(session))
    # A history that is damaged gets no new version.
    for path in [] if problems else mend_links(kb):
        warn(f"{path} is gone, so links to it lead nowhere. The database has its text, and the desk shows it.")
    if json:
        print_json(problems)
    else:
        say("\n".join(map(str, problems)) or "Every quote is exact, and every version replays.")
    raise typer.Exit(bool(problems))


@app.command()
def regenerate(context: typer.Context) -> None:
    """Write the knowledge files, cards and weekly pages, and any missing brief or report, again from the database."""
    from relaykb.cli.terminal import say
    from relaykb.views.export import export_all
    from relaykb.views.relinking import mend_links

    kb = open_kb(context)
    mend_links(kb)
    export_all(kb)
    say(f"{kb.root / 'organized'} is up to date.")


def print_claims(found: Sequence["Claim"], json: bool) -> None:
    from relaykb.cli.terminal import print_json, print_table
    from relaykb.text.showing import shown

    if json:
        print_json(found)
        return
    # A sentence stands with the first of its figures. The IDs of the others end in their places, as in ".1".
    rows = (
        [
            c.subject,
            c.metric,
            (c.written or c.text or shown(c.evidence.quote))
            + " (retracted)" * (c.retraction == "retracted")
            + "".join(f" ({said})" for said in (c.stance, c.period, c.speaker) if said not in ("stated", None))
            + (f"\n{c.text}" if c.written and c.text and "." not in c.id else ""),
            c.conditions,
            c.evidence.place,
            c.model,
        ]
        for c in found
    )
    print_table(["Subject", "Metric", "Claim", "Conditions", "Where", "By"], rows, "No claims.")
