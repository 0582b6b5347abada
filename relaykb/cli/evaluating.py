"""The command that compares engines."""

import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from relaykb.cli.options import Json, engine_settings
from relaykb.schemas.errors import EngineError, UsageError

if TYPE_CHECKING:
    from relaykb.evaluation import Score
    from relaykb.schemas.settings import EngineSettings

app = typer.Typer()
_FORMS = "rules, cpu, sglang or a server's URL, with #MODEL after it to name a model"
_MEASURES = ["Model", "F1", "Precision", "Recall", "Unanswered", "Seconds", "Tokens in", "Cached", "Tokens out"]


@app.command("eval")
def evaluate(
    context: typer.Context,
    engines: Annotated[list[str] | None, typer.Argument(metavar="[ENGINE]...", help=f"Each is {_FORMS}.")] = None,
    json: Json = False,
) -> None:
    """Compare engines or models for quality, speed and cache hits. By default, yours and rules."""
    from relaykb import evaluation
    from relaykb.cli.terminal import print_json, print_table, say, warn
    from relaykb.engines.choosing import resolve_kind
    from relaykb.schemas.settings import origin_of

    own = engine_settings(context).with_environment()
    chosen = {name: _named(name, own) for name in engines or ["rules"]}
    # The key is for the server of the settings. Where they have none, it can only be for one that is named alone.
    if not own.base_url and len({origin_of(one.base_url) for one in chosen.values() if one.base_url}) == 1:
        chosen = {name: one.model_copy(update={"key_env": own.key_env}) for name, one in chosen.items()}
    if not engines:
        chosen = {resolve_kind(own): own} | chosen
    scores: dict[str, Score] = {}
    for name, settings in chosen.items():
        try:
            scores[name] = _score(settings)
        except EngineError as error:
            warn(f"{name}: {error}")
    if json:
        print_json([{"engine": name} | asdict(score) for name, score in scores.items()])
    elif scores:
        print_table(["", *scores], zip(_MEASURES, *map(_column, scores.values()), strict=True), "")
        labels = sum(map(len, evaluation.passages().values()))
        say(f"{labels} figures, labelled by a model. One more right or wrong moves F1 by up to {1 / labels:.2f}.")
    raise typer.Exit(len(scores) < len(chosen))


def _score(settings: "EngineSettings") -> "Score":
    """With no earlier answers, and without the time that a server takes to start."""
    from relaykb import evaluation
    from relaykb.cli.progress import show_progress
    from relaykb.engines.choosing import server_for
    from relaykb.engines.model import ModelEngine
    from relaykb.engines.opening import engine_on

    with (
        show_progress() as progress,
        tempfile.TemporaryDirectory() as empty,
        engine_on(server_for(settings, progress), Path(empty, "answers.db"), progress) as engine,
    ):
        if isinstance(engine, ModelEngine):
            engine.connect()
        return evaluation.evaluate(engine)


def _named(name: str, own: "EngineSettings") -> "EngineSettings":
    from pydantic import ValidationError

    from relaykb.schemas.settings import EngineSettings

    where, _, model = name.partition("#")
    try:
        fields = {"kind": where}
        if "://" in where:
            fields = own.at(where).model_dump(include={"kind", "base_url", "key_env", "context"})
        kept = own.model_dump(include={"concurrency", "kv_cache"})
        return EngineSettings.model_validate(kept | fields | {"model": model or None})
    except ValidationError as error:
        raise UsageError(f"{name!r} is no engine. Give {_FORMS}.") from error


def _column(score: "Score") -> list[str]:
    usage = score.usage
    return [
        score.model,
        *(f"{rate:.2f}" for rate in (score.f1, score.precision, score.recall)),
        str(score.unanswered),
        f"{score.seconds:.1f}",
        f"{usage.prompt_tokens:,}",
        f"{usage.cached_tokens / usage.prompt_tokens:.0%}" if usage.prompt_tokens else "",
        f"{usage.output_tokens:,}",
    ]
