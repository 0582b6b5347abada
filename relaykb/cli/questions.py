"""Commands for a topic's open questions."""

from typing import Annotated

import typer

from relaykb.cli.options import At, Json, moment, open_kb, open_with_hand_edits, reviewer

question = typer.Typer(no_args_is_help=True, help="List, add and close the questions that the agents look out for.")
Topic = Annotated[str, typer.Argument(metavar="TOPIC")]


@question.command("list")
def list_questions(
    context: typer.Context, topic: Annotated[str | None, typer.Argument(metavar="[TOPIC]")] = None, json: Json = False
) -> None:
    """List the open questions of one topic, or of all."""
    from relaykb.cli.terminal import print_json, print_table
    from relaykb.operations import questions

    kb = open_with_hand_edits(context)
    found = [
        {"topic": name, "label": label, "by": one.by, "text": one.text}
        for name in ([topic] if topic else kb.settings.topics)
        for label, one in questions.still_open(kb, name).items()
    ]
    rows = ([one["topic"], one["label"], one["by"] or "the model", one["text"]] for one in found)
    print_json(found) if json else print_table(["Topic", "Label", "Asked by", "Question"], rows, "No question is open.")


@question.command("add")
def add_question(
    context: typer.Context, topic: Topic, text: Annotated[str, typer.Argument(metavar="TEXT")], at: At = None
) -> None:
    """Add a standing question. When a story answers it, the brief leads with that."""
    from relaykb.cli.terminal import say
    from relaykb.operations import questions

    kb, who = open_kb(context), reviewer()
    now = moment(at, kb.settings.timezone)
    outcome = questions.approve_own(kb, questions.ask(kb, topic, text, who, now), who, now)
    say(f"Added {list(questions.still_open(kb, topic))[-1]}. {topic} is now at version {outcome.version}.")


@question.command("close")
def close_question(
    context: typer.Context,
    topic: Topic,
    label: Annotated[str, typer.Argument(metavar="LABEL", help="Such as O2.")],
    reason: Annotated[str | None, typer.Option(help="Goes into the knowledge file.")] = None,
    at: At = None,
) -> None:
    """Close a question that needs no answer any more."""
    from relaykb.cli.terminal import say
    from relaykb.operations import questions

    kb, who = open_kb(context), reviewer()
    now = moment(at, kb.settings.timezone)
    outcome = questions.approve_own(kb, questions.close(kb, topic, label, reason, who, now), who, now)
    say(f"Closed {label.upper()}. {topic} is now at version {outcome.version}.")
