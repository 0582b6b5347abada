"""Commands that set a relay up and run it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from relaykb.cli.options import (
    At,
    Json,
    TopicName,
    command_for,
    engine_of,
    engine_settings,
    local_zone,
    moment,
    open_kb,
)

if TYPE_CHECKING:
    from relaykb.agents.collect.links import Following

app = typer.Typer()

ReadAll = Annotated[bool, typer.Option("--read-all", help="Ignore the budgets, and read what they left this week.")]
Follow = Annotated[bool, typer.Option("--follow", help="Follow up hearsay: open the links in fetched notes.")]
FollowOwn = Annotated[bool, typer.Option("--follow-own", help="As --follow, and open the links in your own notes too.")]


@app.command()
def demo(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="Default: ./relaykb-demo. A demo that was stopped goes on.")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not reuse the answers of an earlier demo.")] = False,
) -> None:
    """Build a sample knowledge base and run the whole relay on it."""
    from relaykb.cli.tour import tour

    tour(folder, fresh=fresh)


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    bare: Annotated[bool, typer.Option("--bare", help="One topic, general, that takes everything; UTC.")] = False,
    language: Annotated[Literal["en", "zh"], typer.Option(help="Of briefs and knowledge files.")] = "en",
    at: At = None,
) -> None:
    """Make a knowledge base with the default roster."""
    from zoneinfo import ZoneInfo

    from relaykb.cli.terminal import say
    from relaykb.engines.choosing import resolve_kind
    from relaykb.schemas.settings import EngineSettings
    from relaykb.store.base import KnowledgeBase, default_settings

    zone = "UTC" if bare else local_zone().key
    is_slow = resolve_kind(EngineSettings().with_environment()) == "cpu"
    settings = default_settings(bare=bare, language=language, timezone=zone, tokens="auto" if is_slow else None)
    KnowledgeBase.create(folder, settings, moment(at, ZoneInfo(zone)))
    say(f"Made {folder}. Drop notes into {folder / 'inbox'}/<agent>/, then run: {command_for(folder, 'run')}")
    if not bare:
        say(f"To have it fetch its sources and run every day: {command_for(folder, 'serve')}")
    else:
        say(f"Or set it up and feed it in your browser: {command_for(folder, 'serve')}")


@app.command()
def extract(
    context: typer.Context, files: Annotated[list[Path], typer.Argument(metavar="FILE...")], json: Json = False
) -> None:
    """Print the claims of any files. Needs no knowledge base."""
    from datetime import UTC

    from relaykb.cli.progress import report_usage, show_progress
    from relaykb.cli.reading import print_claims
    from relaykb.cli.terminal import exit_for, warn
    from relaykb.engines.launch import cache_folder
    from relaykb.engines.opening import open_engine
    from relaykb.schemas.claims import Note, Problem
    from relaykb.schemas.stories import ListedClaim
    from relaykb.sources.saved import read_note
    from relaykb.stories.extract import extract as extract_claims

    read = [read_note(file, str(file), None, UTC) for file in dict.fromkeys(files)]
    with (
        show_progress() as progress,
        open_engine(engine_settings(context), cache_folder() / "answers.db", progress) as engine,
    ):
        extractions = extract_claims([note for note in read if isinstance(note, Note)], engine)
        report_usage(engine, progress)
    print_claims(
        [ListedClaim(**dict(one)) for e in extractions for claim in e.claims for one in claim.by_figure()], json
    )
    if refused := sum(len(extraction.refused) for extraction in extractions):
        warn(f"{refused} of the things that the model wrote were refused, and are left out.")
    problems = [p for p in read if isinstance(p, Problem)] + [p for e in extractions for p in e.problems]
    exit_for(problems, "Not read")


@app.command()
def shift(
    context: typer.Context,
    topic: TopicName,
    at: At = None,
    json: Json = False,
    read_all: ReadAll = False,
    follow: Follow = False,
    follow_own: FollowOwn = False,
) -> None:
    """Run one topic's shift: read its unread notes, write a brief, add to its patch."""
    from relaykb.cli.terminal import print_json, print_runs, warn_of
    from relaykb.graphs.shift import run_shift
    from relaykb.operations.by_hand import flag_what_did_not_run
    from relaykb.stories.arrivals import in_short, not_read

    kb = open_kb(context)
    now = moment(at, kb.settings.timezone)
    with engine_of(kb) as engine, _following(follow, follow_own) as following:
        result = run_shift(kb, engine, topic, now, read_all=read_all, following=following)
    flag_what_did_not_run(kb, now)
    print_json(result) if json else print_runs([result])
    warn_of(in_short(not_read(kb, now)), "Not read")
    raise typer.Exit(bool(result.error))


@app.command()
def run(
    context: typer.Context,
    at: At = None,
    json: Json = False,
    read_all: ReadAll = False,
    follow: Follow = False,
    follow_own: FollowOwn = False,
) -> None:
    """Run every topic's shift, then the coordinator."""
    from relaykb.cli.findings import print_check, warn_of_problems
    from relaykb.cli.terminal import print_json, print_runs
    from relaykb.graphs.relay import run_all

    kb = open_kb(context)
    with engine_of(kb) as engine, _following(follow, follow_own) as following:
        runs, report = run_all(kb, engine, moment(at, kb.settings.timezone), read_all=read_all, following=following)
    if json:
        print_json({"shifts": runs, "flags": report.flags})
        warn_of_problems(report)
    else:
        print_runs(runs)
        print_check(kb, report)
    raise typer.Exit(any(result.error for result in runs))


@contextmanager
def _following(follow: bool, follow_own: bool) -> Iterator["Following | None"]:
    from relaykb.agents.collect.links import Following
    from relaykb.sources.web import Web

    with Web() as web:
        yield Following(web, own_notes=follow_own) if follow or follow_own else None
