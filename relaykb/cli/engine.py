"""Commands that manage the model server."""

from typing import TYPE_CHECKING, Annotated

import typer

from relaykb.cli.options import Json, embedder_settings, engine_settings
from relaykb.schemas.errors import UsageError

if TYPE_CHECKING:
    from relaykb.engines.base import Progress
    from relaykb.engines.bundled import BundledServer

app = typer.Typer(no_args_is_help=True, help="Choose, install, start, inspect, test and stop the model server.")


@app.command()
def use(
    context: typer.Context,
    url: Annotated[str, typer.Argument(metavar="URL", help="Such as http://localhost:11434, which is Ollama's.")],
    model: Annotated[str | None, typer.Option(metavar="NAME", help="Default: the server's best chat model.")] = None,
    key_env: Annotated[str | None, typer.Option(metavar="VARIABLE", help="Where the server's key is.")] = None,
    tokens: Annotated[
        int | None, typer.Option("--context", metavar="TOKENS", help="Default: what the server says.")
    ] = None,
) -> None:
    """Try a server of your own or a hosted one, and make it this knowledge base's engine."""
    import os

    from relaykb.cli.progress import show_progress
    from relaykb.cli.terminal import say, warn
    from relaykb.evaluation.choice import use_server

    with show_progress() as progress, progress.task("Trying the server"):
        server = use_server(context.obj, url, model, key_env, tokens)
    say(f"The engine is now {server.model} at {server.base_url} ({server.description}).")
    for name in filter(os.environ.get, ("RELAYKB_ENGINE", "RELAYKB_BASE_URL", "RELAYKB_MODEL")):
        warn(f"{name} is set, and overrides that.")


@app.command()
def install(context: typer.Context) -> None:
    """Set up the runtime, the model, the embedder and the checker, without starting them."""
    from relaykb.cli.progress import show_progress
    from relaykb.cli.terminal import say
    from relaykb.engines.setting_up import SetUp, forecast

    with show_progress() as progress:
        server = _bundled(context, progress)
        set_up = SetUp(server, engine_settings(context), embedder_settings(context))
        progress.say(forecast(set_up.downloads()))
        set_up.run(progress)
    say(f"{server.model} is ready to start." + (f" So is the embedder, {set_up.embedder}." if set_up.embedder else ""))


@app.command()
def start(context: typer.Context) -> None:
    """Start the server, and keep it running until `engine stop`."""
    from relaykb.cli.progress import show_progress
    from relaykb.cli.terminal import say

    with show_progress() as progress:
        server = _bundled(context, progress)
        try:
            server.keep_running()
        finally:
            server.release()
    say(f"{server.model} is running. Stop it with: relaykb engine stop")


@app.command()
def status(context: typer.Context, json: Json = False) -> None:
    """Say whether the server runs, with which model, and its prefix-cache hit rate."""
    from relaykb.cli.progress import show_progress
    from relaykb.cli.terminal import print_json, say
    from relaykb.engines.choosing import choose_server, engine_status

    # This refuses wrong settings as any command does, and says if the cpu engine stands in for a GPU.
    with show_progress() as progress:
        choose_server(settings := engine_settings(context), progress)
    found = engine_status(settings)
    if json:
        print_json(found)
        return
    rate = None if found.prefix_cache_hit_rate is None else f"prefix-cache hit rate {found.prefix_cache_hit_rate:.0%}"
    say(" · ".join(filter(None, [f"{found.kind}: {found.state}", found.model, found.url, rate, found.detail])))


@app.command("test")
def try_out(context: typer.Context, json: Json = False) -> None:
    """Start the engine, try its schemas, prefix cache, quality and throughput, and report."""
    import tempfile
    from pathlib import Path

    from relaykb.cli.progress import show_progress
    from relaykb.cli.terminal import print_json, say
    from relaykb.engines.choosing import server_for
    from relaykb.engines.opening import engine_on
    from relaykb.evaluation import trial

    settings, outcomes = engine_settings(context).with_environment(), []
    with (
        show_progress() as progress,
        tempfile.TemporaryDirectory() as empty,
        engine_on(server_for(settings, progress), Path(empty, "answers.db"), progress) as engine,
    ):
        for outcome in trial.try_out(settings, engine):
            outcomes.append(outcome)
            if not json:
                say(f"{outcome.state:<9}{outcome.step:<12}{outcome.detail}")
    if json:
        print_json(outcomes)
    raise typer.Exit(any(outcome.state == "fault" for outcome in outcomes))


@app.command()
def stop() -> None:
    """Stop any server that relaykb started."""
    from relaykb.cli.terminal import say
    from relaykb.engines.bundled import stop_all
    from relaykb.engines.launch import cache_folder

    say("Stopped." if stop_all(cache_folder()) else "Nothing was running.")


def _bundled(context: typer.Context, progress: "Progress") -> "BundledServer":
    from functools import partial

    from relaykb.engines.bundled import BundledServer
    from relaykb.engines.choosing import choose_server
    from relaykb.store.base import SETTINGS_FILE, pin_model

    pin = partial(pin_model, context.obj) if (context.obj / SETTINGS_FILE).exists() else None
    server = choose_server(engine_settings(context), progress, pin)
    if not isinstance(server, BundledServer):
        raise UsageError(
            "relaykb runs only the sglang and cpu engines itself. Set engine.kind or RELAYKB_ENGINE to one."
        )
    return server
