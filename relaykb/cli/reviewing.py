"""Commands that show patches and decide them."""

from typing import Annotated

import typer

from relaykb.cli.history import print_comparison
from relaykb.cli.options import LARGEST_NUMBER, At, Json, TopicName, moment, open_kb, open_with_hand_edits, reviewer
from relaykb.schemas.errors import UsageError

app = typer.Typer()

Changes = Annotated[list[int] | None, typer.Option("--change", metavar="N", help="Only this change; may be repeated.")]
Revision = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="The revision you read. Default: the last shown to you.")
]
PatchId = Annotated[int, typer.Argument(metavar="ID", min=1, max=LARGEST_NUMBER)]
AnyPatch = Annotated[
    int | None, typer.Argument(metavar="[ID]", min=1, max=LARGEST_NUMBER, help="Default: all that wait.")
]


@app.command()
def patches(context: typer.Context, json: Json = False) -> None:
    """List the pending patches, the most important first."""
    from relaykb.cli.desk import print_patch_list
    from relaykb.cli.terminal import print_json
    from relaykb.ledger.decide import show
    from relaykb.store.patches import pending

    kb = open_with_hand_edits(context)
    if json:
        # This form holds every change whole, so it counts as having been shown them.
        print_json(show(kb, reviewer()))
        return
    with kb.db.read() as session:
        print_patch_list(pending(session))


@app.command()
def diff(
    context: typer.Context,
    patch: Annotated[str | None, typer.Argument(metavar="[ID|TOPIC]", help="Default: all patches that wait.")] = None,
    old: Annotated[int | None, typer.Argument(metavar="[OLD]", min=0, max=LARGEST_NUMBER)] = None,
    new: Annotated[int | None, typer.Argument(metavar="[NEW]", min=0, max=LARGEST_NUMBER)] = None,
    json: Json = False,
) -> None:
    """Show a patch's changes, each with its quotes. Or compare two versions of a topic: by default, the last two."""
    from relaykb.cli.desk import print_patches
    from relaykb.cli.terminal import print_json
    from relaykb.ledger.decide import show

    kb = open_with_hand_edits(context)
    if patch is not None and (old is not None or not (patch.isdecimal() and len(patch) < 11)):
        print_comparison(kb, patch, old, new, json=json)
        return
    shown = show(kb, reviewer(), None if patch is None else int(patch))
    print_json(shown) if json else print_patches(kb, shown)


@app.command()
def review(context: typer.Context, patch: AnyPatch = None, at: At = None) -> None:
    """Go through the pending changes one by one, and approve or reject each."""
    from relaykb.cli.desk import review as ask_about_each

    kb = open_with_hand_edits(context)
    ask_about_each(kb, patch, reviewer(), lambda: moment(at, kb.settings.timezone))


@app.command()
def approve(
    context: typer.Context,
    ids: Annotated[list[int] | None, typer.Argument(metavar="[ID]...", min=1, max=LARGEST_NUMBER)] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every pending change, shown or not.")] = False,
    changes: Changes = None,
    revision: Revision = None,
    reason: Annotated[str | None, typer.Option(help="Kept with the decision.")] = None,
    at: At = None,
    json: Json = False,
) -> None:
    """Approve patches, which makes a new version. Changes that you have not been shown stay pending."""
    from relaykb.cli.desk import carry_out
    from relaykb.ledger.decide import show
    from relaykb.schemas.changes import Request

    if bool(ids) == everything:
        raise UsageError("Name the patches to approve, or give --all. `relaykb patches` lists them.")
    if (changes or revision) and len(ids or []) != 1:
        raise UsageError("--change and --revision go with exactly one patch.")
    kb, who = open_kb(context), reviewer()
    now = moment(at, kb.settings.timezone)
    seen = {patch.id: patch.revision for patch in show(kb, who)} if everything else dict.fromkeys(ids or [], revision)
    requests = [
        Request(patch=patch, verdict="approved", who=who, at=now, reason=reason, revision=number, changes=changes)
        for patch, number in seen.items()
    ]
    raise typer.Exit(not carry_out(kb, requests, json=json))


@app.command()
def reject(
    context: typer.Context,
    patch: PatchId,
    reason: Annotated[str, typer.Option(help="Kept with the decision.")],
    changes: Changes = None,
    revision: Revision = None,
    at: At = None,
    json: Json = False,
) -> None:
    """Reject a patch. Its changes are not proposed again without new evidence."""
    from relaykb.cli.desk import carry_out
    from relaykb.schemas.changes import Request

    kb = open_kb(context)
    now = moment(at, kb.settings.timezone)
    request = Request(
        patch=patch, verdict="rejected", who=reviewer(), at=now, reason=reason, revision=revision, changes=changes
    )
    carry_out(kb, [request], json=json)


@app.command()
def promote(
    context: typer.Context,
    topic: TopicName,
    subject: Annotated[str, typer.Argument(metavar="STORY", help="A story's number, or an entity's name.")],
    at: At = None,
) -> None:
    """Have a topic's next shift propose a story that was passed over, filed elsewhere or rejected."""
    from relaykb.cli.options import engine_of
    from relaykb.cli.terminal import say
    from relaykb.operations.stories import promote as promote_stories

    kb = open_kb(context)
    with engine_of(kb) as engine:
        promoted = promote_stories(kb, engine, topic, subject, moment(at, kb.settings.timezone))
    for story in promoted:
        say(f"The next shift on {topic} will propose story {story.id}: {story.headline}")
    say(f"To run it now: relaykb shift {topic}")
