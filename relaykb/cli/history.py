"""Commands on a knowledge base's past, and on taking one over."""

import sys
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated

import typer

from relaykb.cli.options import LARGEST_NUMBER, At, Json, TopicName, Version, engine_of, moment, open_kb, reviewer
from relaykb.schemas.errors import UsageError

if TYPE_CHECKING:
    from relaykb.store.base import KnowledgeBase

app = typer.Typer()


@app.command()
def blame(
    context: typer.Context,
    topic: TopicName,
    line: Annotated[int | None, typer.Option(metavar="N", min=1, help="This line alone, with its quotes.")] = None,
    version: Version = None,
    json: Json = False,
) -> None:
    """Show who approved each line of a knowledge file, when, and on what evidence."""
    from relaykb.cli.terminal import print_json, say
    from relaykb.operations.history import blame as blame_lines
    from relaykb.render.page import Words
    from relaykb.text.showing import shown

    kb = open_kb(context)
    found, words = blame_lines(kb, topic, version), Words(kb.settings)
    if line and line > len(found):
        raise UsageError(f"{topic} has {len(found)} lines. Leave out --line to see them with their numbers.")
    found = [found[line - 1]] if line else found
    if json:
        print_json(found)
        return
    above: object = None
    for one in (one for one in found if line or (one.text and not one.text.startswith(("[^", "<!--")))):
        say(f"{one.line:>4} v{one.version:<3} {one.who} {words.day(one.at)} {one.kind:6} {one.text}")
        # The lines of a table or a command have the evidence of their sentence, which stands above them.
        is_given = one.claims == above and any(claim.is_block for claim in one.claims)
        sources = (
            f"{'':9}{at.place} · {words.origin(claim.origin)}" + (f" “{shown(at.quote)}”" if line else "")
            for claim in ([] if is_given else one.claims)
            for at in claim.quotes
        )
        for source in dict.fromkeys(sources):
            say(source, "dim")
        above = one.claims
    if not found:
        say("No version yet.")


@app.command()
def revert(
    context: typer.Context,
    topic: TopicName,
    version: Annotated[
        int, typer.Argument(metavar="VERSION", min=0, max=LARGEST_NUMBER, help="The one to go back to.")
    ],
    reason: Annotated[str | None, typer.Option(help="Kept with the version.")] = None,
    at: At = None,
) -> None:
    """Make a new version with the content of an earlier one. 0 is the empty file."""
    from relaykb.cli.terminal import say
    from relaykb.operations import history

    kb = open_kb(context)
    made = history.revert(kb, topic, version, reviewer(), moment(at, kb.settings.timezone), reason)
    say(f"{topic} is now at version {made}, with the content of version {version}.")


@app.command()
def backup(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Default: backups/relaykb-<time>.zip")] = None,
) -> None:
    """Save the settings, database, notes and pages as one ZIP file, for `restore`."""
    from relaykb.cli.terminal import say
    from relaykb.operations import backups

    kb = open_kb(context)
    say(f"Saved {backups.save(kb, file, moment(None, kb.settings.timezone))}.")


@app.command()
def restore(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Default: the latest in backups/")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask before decisions are undone.")] = False,
) -> None:
    """Go back to a backup's database, and put back the files that are missing. It keeps a way back."""
    from relaykb.cli.options import command_for
    from relaykb.cli.terminal import say
    from relaykb.operations import backups
    from relaykb.store.base import read_settings

    def confirm(loss: backups.Loss) -> None:
        if loss.undone:
            say(f"Going back to {loss.backup} undoes these decisions, and any other work since:")
            zone = read_settings(context.obj).timezone
            for one in loss.undone:
                say(f"  {one.at.astimezone(zone):%Y-%m-%d %H:%M} {one.who} {one.what}")
            if sys.stdin.isatty() and not yes and not typer.confirm("Go on?"):
                say("Nothing was changed.")
                raise typer.Exit(1)

    done = backups.restore(context.obj, file, confirm)
    say(f"Restored the database of {done.backup}. Files that were missing and are back: {done.files}.")
    if done.way_back:
        say(f"To take this back, run: {command_for(context.obj, f'restore {quote(str(done.way_back))}')}")
    if done.replaced:
        say("What was decided since that backup is undone. It cannot be listed, since the base could not be read.")
        say(f"The database that was here is kept as {done.replaced}.")
    say(f"To read the notes that have come since, run: {command_for(context.obj, 'run')}")


@app.command()
def adopt(
    context: typer.Context,
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="With inbox/ and organized/ in it, or a vault of notes.")
    ],
    at: At = None,
    json: Json = False,
) -> None:
    """Take over a folder of notes, knowledge files and cards: in place, or into the base that --kb names."""
    from relaykb.cli.options import command_for, local_zone
    from relaykb.cli.terminal import print_json, say, warn
    from relaykb.operations.adopt import adopt as adopt_folder
    from relaykb.operations.adopt import home_in, is_vault, language_of, link_vault
    from relaykb.store.base import SETTINGS_FILE, KnowledgeBase, default_settings

    language, vault = language_of(folder), is_vault(folder)
    in_place = home_in(folder) if vault else folder
    root = context.obj if context.obj != Path() or (context.obj / SETTINGS_FILE).exists() else in_place
    if not (root / SETTINGS_FILE).exists():
        settings = default_settings(bare=vault, language=language, timezone=local_zone().key)
        KnowledgeBase.create(root, settings, moment(at, local_zone()))
    kb = KnowledgeBase(root, adopts=root.resolve() == folder.resolve())
    now = moment(at, kb.settings.timezone)
    if vault:
        found = link_vault(kb, folder, now)
    else:
        with engine_of(kb) as engine:
            found = adopt_folder(kb, folder, engine, reviewer(), now)
    for problem in found.problems:
        warn(str(problem))
    if json:
        print_json(found)
        return
    if vault:
        say(f"An inbox now links to {folder}, whose notes stay where they are. Notes: {found.notes}.")
    else:
        say(f"Adopted topics: {', '.join(found.topics) or 'none'}, with {found.claims} claims that now count as known.")
        say(f"Notes: {found.notes}. Cards: {found.cards}. See that all is well with: {command_for(root, 'doctor')}")
    if found.unread:
        say(f"Notes that wait to be read: {found.unread}. To read them, run: {command_for(root, 'run')}")


def print_comparison(kb: "KnowledgeBase", topic: str, old: int | None, new: int | None, *, json: bool) -> None:
    """By default, what the latest version has changed."""
    from relaykb.cli.terminal import print_json, say
    from relaykb.operations import history

    new = history.latest(kb, topic) if new is None else new
    lines = history.compare(kb, topic, max(0, new - 1) if old is None else old, new)
    if json:
        print_json(lines)
        return
    for line in lines:
        say(f"{line.mark} {line.text}", {"+": "green", "-": "red", "…": "cyan"}.get(line.mark, "dim"))
    if not lines:
        say("No difference.")
