"""Commands that find faults, list them and close them."""

from pathlib import Path
from typing import Annotated

import typer

from relaykb.cli.options import At, Json, engine_of, moment, open_kb, reviewer
from relaykb.schemas.errors import UsageError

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
def lint(files: Annotated[list[Path], typer.Argument(metavar="FILE...")], json: Json = False) -> None:
    """Audit any notes, each alone and against each other. Needs no knowledge base and no model."""
    from datetime import UTC

    from relaykb.agents.coordinator.lint import lint as find_faults
    from relaykb.cli.findings import print_lint
    from relaykb.cli.terminal import print_json, warn_of
    from relaykb.schemas.claims import Note, Problem
    from relaykb.store.files import read_note

    read = [read_note(file, str(file), None, UTC) for file in dict.fromkeys(files)]
    found = find_faults([note for note in read if isinstance(note, Note)])
    (print_json if json else print_lint)(found)
    problems = [problem for problem in read if isinstance(problem, Problem)]
    warn_of(problems, "Not read")
    raise typer.Exit(2 if problems else bool(found))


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
    from functools import partial

    from relaykb.agents.coordinator import settle
    from relaykb.cli.desk import print_patches
    from relaykb.cli.terminal import print_json, say
    from relaykb.render.change import change_text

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
    made = settle.resolve(kb, ruling, partial(change_text, settings=kb.settings))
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
    from functools import partial

    from relaykb.agents.coordinator import settle
    from relaykb.cli.terminal import print_json, say
    from relaykb.render.change import change_text

    kb = open_kb(context)
    now, text = moment(at, kb.settings.timezone), partial(change_text, settings=kb.settings)
    closed = settle.dismiss(kb, flag_ids, reviewer(), reason, now, text)
    print_json(closed) if json else say("\n".join(f"Dismissed {flag.id}: {flag.message}" for flag in closed))
