"""Commands that bring notes in, and one that takes a note out."""

import os
from pathlib import Path
from typing import Annotated

import typer

from relaykb.cli.options import At, Json, moment, open_kb

app = typer.Typer()


@app.command()
def fetch(
    context: typer.Context,
    names: Annotated[list[str] | None, typer.Argument(metavar="[SOURCE]...", help="Default: all.")] = None,
    at: At = None,
    json: Json = False,
) -> None:
    """Fetch the sources once, each into its agent's inbox."""
    from relaykb.agents.collect.fetch import fetch as fetch_sources
    from relaykb.cli.terminal import print_json, say
    from relaykb.schemas.keys import shown_url
    from relaykb.sources.web import Web

    kb = open_kb(context)
    chosen, fared = [kb.settings.source(name) for name in names] if names else kb.settings.sources, []
    with Web() as web:
        for health in fetch_sources(kb, web, chosen, moment(at, kb.settings.timezone)):
            fared.append(health)
            if not json:
                say(f"{kb.settings.source(health.url).label}: {health.summary}", "red" if health.error else "")
    if json:
        print_json([dict(health) | {"url": shown_url(health.url)} for health in fared])
    elif not chosen:
        say("There are no sources. Add one with: relaykb source add URL --agent AGENT")
    raise typer.Exit(any(health.error for health in fared))


@app.command()
def add(
    context: typer.Context,
    place: Annotated[str, typer.Argument(metavar="URL|FILE", help="A web page, or any file that an inbox takes.")],
    agent: Annotated[str | None, typer.Option(help="Whose inbox. Default: the first agent's.")] = None,
    allow_private: Annotated[bool, typer.Option("--allow-private", help="It may be at a private address.")] = False,
    at: At = None,
    json: Json = False,
) -> None:
    """Make a note of one page or file."""
    from relaykb.agents.collect.adding import add as add_note
    from relaykb.cli.terminal import print_json, say
    from relaykb.sources.web import Web

    kb = open_kb(context)
    agent, now = agent or next(iter(kb.settings.agents)), moment(at, kb.settings.timezone)
    with Web() as web:
        path = add_note(kb, web, place, agent, now, allow_private=allow_private)
    if json:
        print_json({"path": path})
    else:
        say(f"Added {path}. The next shift reads it." if path else "That text has been added before.")


@app.command()
def forget(
    context: typer.Context,
    note: Annotated[Path, typer.Argument(metavar="NOTE", help="Its path, such as inbox/jay/notes.md.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    at: At = None,
    json: Json = False,
) -> None:
    """Delete a note that no version quotes, and all that was made of it."""
    from relaykb.cli.terminal import print_json, say
    from relaykb.operations.forgetting import forget as forget_note

    kb = open_kb(context)
    root, file = (Path(os.path.abspath(one)) for one in (kb.root, note))  # noqa: PTH100 (a link is not followed)
    path = (file.relative_to(root) if file.is_relative_to(root / "inbox") else note).as_posix()
    if not yes:
        typer.confirm(f"Delete {path} and all that was made of it? This cannot be undone.", abort=True, err=True)
    forgotten = forget_note(kb, path, moment(at, kb.settings.timezone))
    print_json(forgotten) if json else say("\n".join(forgotten.lines))
