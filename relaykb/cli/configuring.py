"""Commands that list and edit the sources, topics and agents in `relaykb.toml`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from relaykb.cli.options import Agent, At, Json, moment, open_kb

source = typer.Typer(no_args_is_help=True, help="Add, list, remove, import and export sources.")
topic = typer.Typer(no_args_is_help=True, help="Add a topic.")
agent = typer.Typer(no_args_is_help=True, help="Add an agent.")

When = Annotated[list[str] | None, typer.Option(metavar="TIME", help='"18:40" or a cron line; may be repeated.')]
About = Annotated[str, typer.Option(metavar="TEXT")]


@source.command("add")
def add_source(
    context: typer.Context,
    url: Annotated[str, typer.Argument(metavar="URL")],
    agent: Agent,
    name: Annotated[str, typer.Option(metavar="TEXT")] = "",
    when: When = None,
    allow_private: Annotated[bool, typer.Option("--allow-private", help="It may use private addresses.")] = False,
    no_follow: Annotated[bool, typer.Option("--no-follow", help="Never fetch its items' links.")] = False,
    token_env: Annotated[str, typer.Option(metavar="NAME", help="The variable that holds its token.")] = "",
    read_old: Annotated[bool, typer.Option("--read-old", help="Have shifts read its old items too.")] = False,
) -> None:
    """Add a feed or an API address. Its kind is told from its content."""
    from relaykb.cli.terminal import say
    from relaykb.store.roster import add_sources

    kb = open_kb(context)
    given = {"name": name, "agent": agent, "url": url, "at": when, "token_env": token_env, "read_old": read_old}
    fields = {key: value for key, value in (given | {"allow_private": allow_private}).items() if value or key == "url"}
    add_sources(kb, [fields | ({"follow": False} if no_follow else {})])
    say(f"Added for {agent}. To try it now, run: relaykb fetch")


@source.command("list")
def list_sources(context: typer.Context, json: Json = False) -> None:
    """List the sources, with each one's health."""
    from relaykb.cli.terminal import print_json, print_table
    from relaykb.render.page import Words
    from relaykb.schemas.keys import shown_url
    from relaykb.store import sources

    kb = open_kb(context)
    with kb.db.read() as session:
        fared = sources.fared(session, kb.settings)
    if json:
        print_json([{"name": one.label, "agent": one.agent, **dict(h), "url": shown_url(h.url)} for one, h in fared])
        return
    time = Words(kb.settings).time
    rows = (
        [
            one.label,
            one.agent,
            h.tried_at and time(h.tried_at),
            h.news_at and time(h.news_at)[:10],
            h.summary + (f" ({h.failures} in a row; next try {time(h.retry_at)})" if h.retry_at else ""),
        ]
        for one, h in fared
    )
    print_table(["Source", "Agent", "Fetched", "Last news", "Health"], rows, "No sources.")


@source.command("remove")
def remove_source(context: typer.Context, name: Annotated[str, typer.Argument(metavar="SOURCE")]) -> None:
    """Remove a source, by its name or its address. Its notes stay."""
    from relaykb.cli.terminal import say
    from relaykb.store import roster

    say(f"Removed {roster.remove_source(open_kb(context), name).label}.")


@source.command("import")
def import_sources(context: typer.Context, file: Annotated[Path, typer.Argument(metavar="FILE")], agent: Agent) -> None:
    """Add the feeds of an OPML file."""
    from relaykb.cli.terminal import exit_for, say
    from relaykb.sources.opml import read_opml
    from relaykb.store.roster import import_feeds

    feeds = read_opml(file.read_bytes())
    added, problems = import_feeds(open_kb(context), feeds, agent)
    say(f"Added {added} for {agent}; {len(feeds) - added - len(problems)} were there already.")
    exit_for(problems, "Not added")


@source.command("export")
def export_sources(context: typer.Context) -> None:
    """Print the sources as OPML."""
    from relaykb.sources.opml import write_opml

    sys.stdout.buffer.write(write_opml(open_kb(context).settings.sources).encode())


@topic.command("add")
def add_topic(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME")],
    agent: Agent,
    when: When = None,
    title: Annotated[str, typer.Option(metavar="TEXT")] = "",
    about: About = "",
    keyword: Annotated[list[str] | None, typer.Option(metavar="WORD", help="May be repeated.")] = None,
    section: Annotated[list[str] | None, typer.Option(metavar="TITLE", help="May be repeated.")] = None,
    track: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="A column that compares its entities. May be repeated.")
    ] = None,
    at: At = None,
) -> None:
    """Add a topic, with a daily shift at 18:00 unless --when says otherwise."""
    from relaykb.cli.terminal import say
    from relaykb.store import roster

    kb = open_kb(context)
    fields = {
        "title": title or name,
        "about": about,
        "agent": agent,
        "at": when or ["18:00"],
        "keywords": keyword or [name],
        "sections": {heading: list[str]() for heading in section or [title or name]},
    } | ({"tracks": track} if track else {})
    roster.add_topic(kb, name, fields, moment(at, kb.settings.timezone))
    say(f"Added {name}. It gets its stories from now on, and those of the last week that nobody has proposed.")


@agent.command("add")
def add_agent(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME")],
    about: About = "",
    every: Annotated[str, typer.Option(metavar="PERIOD", help="How often its inbox should get a note: 12h, 1d.")] = "",
) -> None:
    """Add an agent, and make its inbox."""
    from relaykb.cli.terminal import say
    from relaykb.store import roster

    inbox = roster.add_agent(open_kb(context), name, {"about": about} | ({"every": every} if every else {}))
    say(f"Added {name}. Its inbox is {inbox}.")
