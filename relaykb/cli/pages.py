"""Commands that bring the news to its readers: in the terminal, by mail and chat, and as a site."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from relaykb.cli.options import At, Day, Json, moment, open_kb, open_with_hand_edits
from relaykb.schemas.errors import UsageError

if TYPE_CHECKING:
    from relaykb.schemas.claims import Problem
    from relaykb.store.base import KnowledgeBase

app = typer.Typer()

Send = Annotated[bool, typer.Option("--send", help="Send it to the addresses in [notify] instead.")]


@app.command()
def today(context: typer.Context, send: Send = False, at: At = None, json: Json = False) -> None:
    """Print the day's page: the top stories of all topics, what each changes, conflicts, and what was passed over."""
    from relaykb.render.today import render_today
    from relaykb.views import export

    kb = open_kb(context)
    page = export.today(kb, moment(at, kb.settings.timezone))
    _deliver(kb, page, render_today(page, kb.settings, is_sent=send), send=send, json=json)


@app.command()
def week(
    context: typer.Context,
    topic: Annotated[str | None, typer.Argument(metavar="[TOPIC]", help="Default: all.")] = None,
    since: Day = None,
    until: Day = None,
    send: Send = False,
    at: At = None,
    json: Json = False,
) -> None:
    """Print what has changed in the last seven days, or since any day: the news, revisions, and what is still open."""
    from relaykb.operations.asking import weeks_of
    from relaykb.render.week import render_week

    kb = open_with_hand_edits(context)
    weeks = weeks_of(kb, moment(at, kb.settings.timezone), topic, since, until)
    _deliver(kb, weeks, render_week(weeks, kb.settings, is_sent=send), send=send, json=json)


@app.command()
def notify(context: typer.Context, at: At = None) -> None:
    """Send the digest now, to the addresses in [notify]."""
    from relaykb.operations.notify import send_digest

    kb = open_kb(context)
    _report(kb, send_digest(kb, moment(at, kb.settings.timezone)))


@app.command()
def publish(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="No file in it is touched unless relaykb wrote it.")],
    topic: Annotated[list[str] | None, typer.Option(metavar="NAME", help="May be repeated. Default: all.")] = None,
    url: Annotated[str, typer.Option(metavar="ADDRESS", help="Where it will be served, for the feed's links.")] = "",
    at: At = None,
    json: Json = False,
) -> None:
    """Write the approved files and the weekly pages as a static site, with an Atom feed."""
    from relaykb.cli.terminal import print_json, say
    from relaykb.operations import publishing

    kb = open_with_hand_edits(context)
    done = publishing.publish(kb, folder, topic or [], moment(at, kb.settings.timezone), url)
    removed = f", and removed {len(done.removed)} that the site no longer has" if done.removed else ""
    print_json(done) if json else say(f"Wrote {len(done.written)} files{removed}. Open {folder / 'index.html'}")


def _deliver(kb: "KnowledgeBase", page: object, markdown: str, *, send: bool, json: bool) -> None:
    from relaykb.cli.terminal import print_json

    if send and json:
        raise UsageError("Give --send or --json, not both.")
    if send:
        from relaykb.operations.notify import send_page

        _report(kb, send_page(kb, markdown))
    else:
        print_json(page) if json else sys.stdout.buffer.write(markdown.encode())


def _report(kb: "KnowledgeBase", problems: Sequence["Problem"]) -> None:
    from relaykb.cli.terminal import exit_for, say

    if not (addresses := kb.settings.notify.urls):
        raise UsageError("Notices are off. Give notify.urls in relaykb.toml an address.")
    say(f"Sent to {len(addresses) - len(problems)} of {len(addresses)}.")
    exit_for(problems, "Not sent")
