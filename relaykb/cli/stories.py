"""Commands that list and correct stories and entities, and mute them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from relaykb.cli.options import LARGEST_NUMBER, At, Json, moment, open_kb, reviewer

if TYPE_CHECKING:
    from relaykb.schemas.stories import Story

app = typer.Typer()
story = typer.Typer(no_args_is_help=True, help="List, show, merge and split stories.")
entity = typer.Typer(no_args_is_help=True, help="List, merge and split entities, and give them aliases.")

StoryId = Annotated[int, typer.Argument(metavar="STORY", min=1, max=LARGEST_NUMBER)]
Name = Annotated[str, typer.Argument(metavar="NAME")]
Source = Annotated[bool, typer.Option("--source", help="NAME is a source's name, or a site such as example.com.")]


@story.command("list")
def list_stories(
    context: typer.Context,
    days: Annotated[int, typer.Option(metavar="N", min=1, max=36500, help="Those told in the last N days.")] = 7,
    at: At = None,
    json: Json = False,
) -> None:
    """List recent stories, the worthiest first, with what became of each."""
    from datetime import timedelta

    from relaykb.cli.terminal import print_json, print_table
    from relaykb.operations.asking import stories_since

    kb = open_kb(context)
    found = stories_since(kb, moment(at, kb.settings.timezone) - timedelta(days=days))
    if json:
        print_json(found)
        return
    rows = ([s.id, s.topic, len(s.items), (s.fate or "").replace("_", " "), s.headline] for s in found)
    print_table(["Story", "Topic", "Items", "Fate", "Headline"], rows, f"No story was told in the last {days} days.")


@story.command("show")
def show_story(context: typer.Context, number: StoryId, json: Json = False) -> None:
    """List a story's items and claims, the model's doubts, and what the checks refused."""
    from relaykb.cli.terminal import say
    from relaykb.operations.asking import read_story
    from relaykb.render.change import fact_text
    from relaykb.render.page import Words
    from relaykb.schemas.knowledge import Fact

    kb = open_kb(context)
    told, words = read_story(kb, number), Words(kb.settings)
    _print_story(told, json)
    parts = {
        "Claims": [(fact_text(Fact(claim=c), words), f"{c.evidence.place} · {c.model}") for c in told.claims],
        "Linked stories": [
            (
                f"{words(f'link_{one.how}', event=one.event)} “{words.value(one.claim)}”",
                f"story {one.story}, {words.day(one.claim.date)}",
            )
            for one in told.links
        ],
        "The model's doubts": [(doubt, "") for doubt in told.doubts],
        "Refused": [(refusal.text, refusal.reason) for refusal in told.refused],
    }
    for title, entries in parts.items():
        if entries and not json:
            say(f"\n{title}", "bold")
            for said, remark in entries:
                say(f"- {said}")
                if remark:
                    say(f"  {remark}", "dim")


@story.command("merge")
def merge_stories(
    context: typer.Context,
    numbers: Annotated[list[int], typer.Argument(metavar="STORY...", min=1, max=LARGEST_NUMBER)],
    json: Json = False,
) -> None:
    """Make stories one. The others join the first."""
    from relaykb.operations import stories

    _print_story(stories.merge_stories(open_kb(context), numbers), json)


@story.command("split")
def split_story(
    context: typer.Context,
    number: StoryId,
    items: Annotated[list[int], typer.Argument(metavar="ITEM...", min=1, max=LARGEST_NUMBER)],
    at: At = None,
    json: Json = False,
) -> None:
    """Take items out of a story. They become a new one, or the one that they were before a merge."""
    from relaykb.operations import stories

    kb = open_kb(context)
    _print_story(stories.split_story(kb, number, items, moment(at, kb.settings.timezone)), json)


@entity.command("list")
def list_entities(context: typer.Context, json: Json = False) -> None:
    """List the entities that claims are about, with their other names."""
    from relaykb.cli.terminal import print_json, print_table
    from relaykb.store import aliases

    with open_kb(context).db.read() as session:
        found = aliases.listed(session)
    rows = ([one.name, one.claims, ", ".join(one.aliases)] for one in found)
    print_json(found) if json else print_table(["Entity", "Claims", "Also"], rows, "No entities.")


@entity.command("merge")
def merge_entities(
    context: typer.Context, name: Name, others: Annotated[list[str], typer.Argument(metavar="OTHER...")], at: At = None
) -> None:
    """Make entities one, under the first name. A file is regrouped only if you approve the change."""
    from relaykb.operations import stories

    kb = open_kb(context)
    topics = stories.merge_entities(kb, name, others, reviewer(), moment(at, kb.settings.timezone))
    _say_what_follows(f"{name} now also goes by {', '.join(others)}.", topics)


@entity.command("alias")
def add_alias(
    context: typer.Context, name: Name, alias: Annotated[str, typer.Argument(metavar="ALIAS")], at: At = None
) -> None:
    """Give an entity another name, whether or not a note has used it yet."""
    merge_entities(context, name, [alias], at)


@entity.command("split")
def split_entity(context: typer.Context, alias: Annotated[str, typer.Argument(metavar="ALIAS")], at: At = None) -> None:
    """Remove an alias, or undo a merge. Claims under that name are an entity of their own again."""
    from relaykb.operations import stories

    kb = open_kb(context)
    topics = stories.split_entity(kb, alias, reviewer(), moment(at, kb.settings.timezone))
    _say_what_follows(f"{alias} is no longer another entity's name.", topics)


@app.command()
def mute(context: typer.Context, name: Name, source: Source = False) -> None:
    """Have shifts pass over the stories about an entity, or those that only one source tells."""
    from relaykb.cli.terminal import say
    from relaykb.operations import stories

    stories.mute(open_kb(context), "sources" if source else "entities", name)
    say(f"Muted {name}. Briefs still count what is passed over for it.")


@app.command()
def unmute(context: typer.Context, name: Name, source: Source = False) -> None:
    """Undo `mute`. The next shift ranks the stories that were passed over."""
    from relaykb.cli.terminal import say
    from relaykb.operations import stories

    count = stories.unmute(open_kb(context), "sources" if source else "entities", name)
    told = "1 story that was" if count == 1 else f"{count} stories that were"
    say(f"{name} is no longer muted." + f" The next shift ranks {told} passed over." * bool(count))


def _print_story(told: "Story", json: bool) -> None:
    from relaykb.cli.terminal import print_json, print_table, say

    if json:
        print_json(told)
        return
    say(f"Story {told.id}: {told.headline}", "bold")
    rows = ([item.id, item.path, item.origin, item.headline] for item in told.items)
    print_table(["Item", "Note", "Origin", "Headline"], rows, "")


def _say_what_follows(done: str, topics: Sequence[str]) -> None:
    from relaykb.cli.terminal import say

    say(done + (f" A regrouping waits for review in {', '.join(topics)}: relaykb review" if topics else ""))
