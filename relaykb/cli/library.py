"""Commands for paper cards and the work queue."""

from typing import Annotated, Literal

import typer

from relaykb.cli.options import Agent, At, Json, engine_of, moment, open_kb, reviewer
from relaykb.schemas.errors import RelayError, UsageError

card = typer.Typer(no_args_is_help=True, help="List, show, fill in, reclassify and read paper cards.")
queue = typer.Typer(help="List the work queue, and claim or release an item.")

Name = Annotated[str, typer.Argument(metavar="CARD", help="Its number, or its paper's ID.")]
Text = Annotated[str | None, typer.Option(metavar="TEXT")]
Topic = Annotated[str | None, typer.Option(metavar="NAME", help='"" for none.')]


@card.command("list")
def list_cards(context: typer.Context, topic: Topic = None, json: Json = False) -> None:
    """List the cards, or those of one topic."""
    from relaykb.cli.terminal import print_json, print_table
    from relaykb.store import cards

    kb = open_kb(context)
    if topic:
        kb.settings.topic(topic)
    with kb.db.read() as session:
        found = [c for c in cards.numbered(session) if topic in (None, c.topic or "", c.second_topic)]
    rows = ([c.number, c.paper, c.title, c.topic, c.form] for c in found)
    print_json(found) if json else print_table(["Card", "Paper", "Title", "Topic", "Form"], rows, "No cards.")


@card.command()
def show(context: typer.Context, name: Name, json: Json = False) -> None:
    """Print a card."""
    from relaykb.agents.cards.upkeep import find
    from relaykb.cli.terminal import print_json, say
    from relaykb.render.card import render_card
    from relaykb.store import cards

    kb = open_kb(context)
    with kb.db.read() as session:
        [found] = cards.viewed(session, [find(session, name)])
    print_json(found) if json else say(render_card(found, kb.settings).rstrip())


@card.command()
def update(context: typer.Context, at: At = None) -> None:
    """Make cards of new papers, look them up in the catalogues, and have the model describe them."""
    from relaykb.cli.terminal import exit_for, say
    from relaykb.operations.jobs import update_cards
    from relaykb.sources.web import Web

    kb = open_kb(context)
    with engine_of(kb) as engine, Web() as web:
        problems = update_cards(kb, engine, web, moment(at, kb.settings.timezone))
    say(f"The cards are in {kb.root / 'organized/paper_cards'}. `relaykb queue` lists what is left to do.")
    exit_for(problems, "Not filled in")


@card.command("set")
def set_fields(
    context: typer.Context,
    name: Name,
    topic: Topic = None,
    second_topic: Topic = None,
    form: Annotated[Literal["method", "benchmark", "survey", "position"] | None, typer.Option()] = None,
    title: Text = None,
    chinese_title: Text = None,
    tldr: Text = None,
    at: At = None,
) -> None:
    """Reclassify or correct a card. What you set is never overwritten."""
    from relaykb.agents.cards.upkeep import set_by_hand
    from relaykb.cli.terminal import say
    from relaykb.views.export import export_cards

    given = {"topic": topic, "second_topic": second_topic, "form": form, "title": title, "tldr": tldr}
    given["chinese_title"] = chinese_title
    fields = {key: value.strip() or None for key, value in given.items() if value is not None}
    if not fields or fields.get("title", "-") is None:
        raise UsageError("Give --topic, --second-topic, --form, --chinese-title, --tldr, or a --title with words.")
    kb = open_kb(context)
    changed = set_by_hand(kb, name, fields, reviewer(), now := moment(at, kb.settings.timezone))
    export_cards(kb, now)
    say(f"Set {', '.join(fields)} of card {changed.number or changed.paper}.")


@card.command()
def read(
    context: typer.Context,
    name: Annotated[str | None, typer.Argument(metavar="[CARD]", help="Default: the top of the queue.")] = None,
    agent: Annotated[
        str | None, typer.Option("--agent", metavar="AGENT", help="Default: cards.reader, or flyp.")
    ] = None,
    at: At = None,
) -> None:
    """Write a critical read of a paper: its claims, its evidence and its stated limits, in quotes."""
    from relaykb.cli.terminal import say
    from relaykb.operations.jobs import read_paper
    from relaykb.render.card import card_path
    from relaykb.sources.web import Web

    kb = open_kb(context)
    kb.settings.agent(agent := agent or kb.settings.cards.reader or "flyp")
    with engine_of(kb) as engine, Web() as web:
        found = read_paper(kb, engine, web, agent, moment(at, kb.settings.timezone), name)
    say(f"Read {found.title}: {card_path(found)}" if found else "The queue has no paper with any text to read.")


@queue.callback(invoke_without_command=True)
def list_queue(context: typer.Context, at: At = None, json: Json = False) -> None:
    from relaykb.agents.cards.queue import read as read_queue
    from relaykb.cli.terminal import print_json, print_table
    from relaykb.render.page import Words
    from relaykb.render.queue import remarks_on

    if context.invoked_subcommand:
        return
    kb = open_kb(context)
    with kb.db.read() as session:
        found = read_queue(session, moment(at, kb.settings.timezone)).work
    rows = ([w.id, w.card and w.card.title, " · ".join(remarks_on(w, Words(kb.settings)))] for w in found)
    print_json(found) if json else print_table(["Posting", "Paper", ""], rows, "The queue is empty.")


@queue.command()
def claim(
    context: typer.Context,
    item: Annotated[
        str, typer.Argument(metavar="ITEM", help="Or a kind, for its top: create, read, refresh, fill, describe.")
    ],
    agent: Agent,
    minutes: Annotated[int, typer.Option(min=1, max=7 * 24 * 60, help="The length of the lease.")] = 120,
    at: At = None,
    json: Json = False,
) -> None:
    """Take an item, or renew its lease, so that no other agent does it."""
    from datetime import timedelta

    from relaykb.agents.cards import queue as work_queue
    from relaykb.cli.terminal import print_json, say
    from relaykb.views.export import export_cards

    kb = open_kb(context)
    kb.settings.agent(agent)
    now = moment(at, kb.settings.timezone)
    with kb.db.write() as session:
        if not (work := work_queue.claim(session, item, agent, now, timedelta(minutes=minutes))):
            raise RelayError(f"The queue has no free item to {item}. `relaykb queue` lists what it has.")
    export_cards(kb, now)
    print_json(work) if json else say(f"{agent} has {work.id} for {minutes} minutes.")


@queue.command()
def release(
    context: typer.Context,
    item: Annotated[str, typer.Argument(metavar="ITEM")],
    agent: Agent,
    done: Annotated[bool, typer.Option("--done", help="Take it off the queue.")] = False,
    at: At = None,
) -> None:
    """Give an item back, or mark it done."""
    from relaykb.agents.cards import queue as work_queue
    from relaykb.cli.terminal import say
    from relaykb.views.export import export_cards

    kb = open_kb(context)
    now = moment(at, kb.settings.timezone)
    with kb.db.write() as session:
        work_queue.release(session, item, agent, now, is_done=done)
    export_cards(kb, now)
    say(f"{item} is {'done' if done else 'free again'}.")
