"""Commands that find faults, list them and close them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from relaykb.cli.options import At, Json, embedder_settings, engine_of, engine_settings, moment, open_kb, reviewer
from relaykb.schemas.errors import UsageError

if TYPE_CHECKING:
    pass

app = typer.Typer()


@app.command()
def check(context: typer.Context, at: At = None, json: Json = False) -> None:
    """Run the coordinator: audit new notes, compare new claims, look for gaps, and write a report."""
    from relaykb.cli.findings import print_check
    from relaykb.graphs.check import coordinate

    kb = open_kb(context)
    with engine_of(kb) as engine:
        report = coordinate(kb, engine, moment(at, kb.settings.timezone))
    print_check(kb, report, json=json)


@app.command()
def lint(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    against: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="Also flag each sentence that this file or folder does not support."),
    ] = None,
    json: Json = False,
) -> None:
    """Audit any notes, each alone and against each other. Needs no knowledge base."""
    from datetime import UTC

    from relaykb.agents.coordinator.lint import in_order
    from relaykb.agents.coordinator.lint import lint as find_faults
    from relaykb.agents.coordinator.unsupported import find_unsupported
    from relaykb.cli.findings import print_lint
    from relaykb.cli.progress import show_progress
    from relaykb.cli.terminal import print_json, warn, warn_of
    from relaykb.engines.base import RULES
    from relaykb.engines.embedders import embedder_for
    from relaykb.engines.launch import cache_folder
    from relaykb.engines.opening import open_engine
    from relaykb.engines.rules import RulesEngine
    from relaykb.schemas.claims import Note, Problem
    from relaykb.sources.saved import read_note, read_sources

    read = [read_note(file, str(file), None, UTC) for file in dict.fromkeys(files)]
    notes, problems = [one for one in read if isinstance(one, Note)], [one for one in read if isinstance(one, Problem)]
    sources, unread = read_sources(against, without=[Path(note.path) for note in notes]) if against else ([], [])
    settings = engine_settings(context)
    with show_progress() as progress, open_engine(settings, cache_folder() / "answers.db", progress) as engine:
        # Nobody should wait for a model to be installed, who has not asked for one.
        reader = engine if settings.with_environment().is_chosen else RulesEngine()
        if not isinstance(engine, RulesEngine) and (against or reader is engine):
            vectors = cache_folder() / "vectors.db"
            engine.embedder = embedder_for(embedder_settings(context), vectors, progress, has_model=True)
        faults, unchecked = find_faults(notes, reader)
        unsupported, unjudged = find_unsupported(notes, sources, engine) if against else ([], [])
        if against and engine.model == RULES:
            warn("With `rules`, only the figures and IDs of each sentence were checked, and not that it follows.")
    found, unchecked = in_order(faults + unsupported), unread + unchecked + unjudged
    (print_json if json else print_lint)(found)
    warn_of(problems, "Not read")
    warn_of(unchecked, "Not checked")
    raise typer.Exit(2 if problems else bool(found or unchecked))


@app.command()
def flags(
    context: typer.Context,
    closed: Annotated[bool, typer.Option("--closed", help="Those resolved or dismissed instead.")] = False,
    json: Json = False,
) -> None:
    """List the open flags, the most urgent first."""
    from relaykb.cli.findings import print_flags
    from relaykb.cli.terminal import print_json
    from relaykb.store.flags import closed_flags, open_flags

    kb = open_kb(context)
    with kb.db.read() as session:
        found = closed_flags(session) if closed else open_flags(session)
    print_json(found) if json else print_flags(kb, found, empty="No closed flags." if closed else "No open flags.")


@app.command()
def resolve(
    context: typer.Context,
    flag: Annotated[str, typer.Argument(metavar="FLAG", help="A flag's ID, or a file's dispute, such as rag/D2.")],
    keep: Annotated[int | None, typer.Option(metavar="SIDE", help="Keep this side, and set the others aside.")] = None,
    both: Annotated[bool, typer.Option("--both", help="Keep every side, each under its conditions.")] = False,
    when: Annotated[list[str] | None, typer.Option(metavar="TEXT", help="With --both, once for each side.")] = None,
    dispute: Annotated[bool, typer.Option("--dispute", help="Record it as an open dispute.")] = False,
    reason: Annotated[str | None, typer.Option(help="Goes into the knowledge file.")] = None,
    at: At = None,
    json: Json = False,
) -> None:
    """Settle a flag that has sides, or an open dispute. The ruling becomes a change in the topic's patch."""

    from relaykb.agents.coordinator import settle
    from relaykb.cli.desk import print_patches
    from relaykb.cli.terminal import print_json, say
    from relaykb.operations import flagging

    if (keep is not None) + both + dispute != 1 or (when and not both):
        raise UsageError("Give one of --keep SIDE, --both [--when TEXT ...] and --dispute.")
    kb = open_kb(context)
    ruling = settle.Ruling(
        flag=flag,
        kind="keep_both" if both else "dispute" if dispute else "keep_one",
        who=reviewer(),
        at=moment(at, kb.settings.timezone),
        reason=reason,
        side=1 if keep is None else keep,
        conditions=when or (),
    )
    made = flagging.resolve(kb, ruling)
    if json:
        print_json(made)
        return
    print_patches(kb, made)
    say("\nThe file changes when you approve this: relaykb review")


@app.command()
def dismiss(
    context: typer.Context,
    flag_ids: Annotated[list[str], typer.Argument(metavar="FLAG...")],
    reason: Annotated[str, typer.Option(help="Kept with the flag.")],
    at: At = None,
    json: Json = False,
) -> None:
    """Close flags for good, with no change to any knowledge file."""

    from relaykb.cli.terminal import print_json, say
    from relaykb.operations import flagging

    kb = open_kb(context)
    closed = flagging.dismiss(kb, flag_ids, reviewer(), reason, moment(at, kb.settings.timezone))
    print_json(closed) if json else say("\n".join(f"Dismissed {flag.id}: {flag.message}" for flag in closed))
