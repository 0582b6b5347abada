"""Commands for a relay that runs by itself."""

from typing import TYPE_CHECKING, Annotated

import typer

from relaykb.cli.options import At, Json, moment, open_kb, reviewer

if TYPE_CHECKING:
    from relaykb.operations.status import Status
    from relaykb.render.page import Words

app = typer.Typer()
NEXT_SHOWN = 5


@app.command()
def serve(
    context: typer.Context,
    no_schedule: Annotated[bool, typer.Option("--no-schedule", help="The desk alone.")] = False,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: 8737, or any that is free.")] = None,
) -> None:
    """Serve the review desk, and run fetches, shifts and the coordinator when due, until Ctrl-C or SIGTERM."""
    import os
    import signal
    import threading

    from relaykb.cli.progress import show_progress
    from relaykb.cli.terminal import say
    from relaykb.scheduler import Scheduler
    from relaykb.store.token import chosen_token, token_of
    from relaykb.web.guard import SIGN_IN
    from relaykb.web.server import serving

    with show_progress() as progress:
        scheduler = None if no_schedule else Scheduler(context.obj, progress)
        stopping = scheduler.stopping if scheduler else threading.Event()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: stopping.set())
        with serving(context.obj, host, port, reviewer()) as url:
            # A token that the user has chosen may be a password, and is theirs to show.
            link = url if chosen_token() else f"{url}{SIGN_IN}?token={token_of(open_kb(context))}"
            say(f"The desk is at {link}", "bold")
            scheduler.run() if scheduler else stopping.wait()
        progress.say("Stopped. What was under way goes on at the next start.")
    # Every step is safe against being killed, and a request to the model may take minutes.
    os._exit(0)


@app.command()
def token(context: typer.Context) -> None:
    """Print the desk's token, for signing in and for the JSON API."""
    from relaykb.store.token import token_of

    typer.echo(token_of(open_kb(context)))


@app.command()
def status(context: typer.Context, at: At = None, json: Json = False) -> None:
    """Show today's shifts, the next jobs, the engine, and what awaits review."""
    from relaykb.cli.terminal import print_json
    from relaykb.operations.status import read_status
    from relaykb.render.page import Words

    kb = open_kb(context)
    found = read_status(kb, moment(at, kb.settings.timezone))
    print_json(found) if json else _print_status(found, Words(kb.settings))


@app.command()
def doctor(context: typer.Context, json: Json = False) -> None:
    """Check the set-up: settings, database, backups, knowledge files, disk, inboxes, engine, sources and notices."""
    from relaykb.cli.terminal import print_json, say
    from relaykb.operations.doctor import examine

    findings = list(examine(context.obj))
    if json:
        print_json(findings)
    for found in [] if json else findings:
        say(f"{found.state:8} {found.part}: {found.detail}", {"fault": "red", "warning": "yellow"}.get(found.state, ""))
    raise typer.Exit(any(found.state == "fault" for found in findings))


def _print_status(found: "Status", words: "Words") -> None:
    from relaykb.cli.terminal import print_table, say

    def counts(by_name: dict[str, int]) -> str:
        return ", ".join(f"{count} {name}" for name, count in by_name.items()) or "none"

    rows = (
        [words.time(slot.at)[-5:], slot.topic, slot.agent, slot.state, slot.run and slot.run.outcome]
        for slot in found.today
    )
    print_table(["Today", "Topic", "Agent", "State", ""], rows, "No shift today.")
    changes = sum(found.review.values())
    lines = {
        "Scheduler": "running" if found.is_serving else "not running. Start it with: relaykb serve",
        "Next": ", ".join(f"{job} {words.time(due)[5:]}" for job, due in list(found.next.items())[:NEXT_SHOWN]),
        "Engine": " · ".join(filter(None, [f"{found.engine.kind}: {found.engine.state}", found.engine.model])),
        "Sources": counts(found.sources),
        "Unread": f"{found.unread} that no shift has read" if found.unread else "",
        "Flags": counts(found.flags),
        "Review": f"{changes} waiting ({counts(found.review)}). Run: relaykb review" if changes else "nothing waits",
    }
    say("\n" + "\n".join(f"{name + ':':11}{line}" for name, line in lines.items() if line))
    for name, problems in (("Not read:", found.not_read), ("Kept:", found.kept)):
        for problem in problems:
            say(f"{name:11}{problem}", "yellow")
    for run in found.failed_jobs:
        say(f"{'Failed:':11}{run.name}, {words.time(run.at)}: {run.error}", "red")
