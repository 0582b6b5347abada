"""Tries, on a real server, each thing that relaykb relies on it for."""

import secrets
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from importlib.metadata import version
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, Field

from relaykb.engines.base import Engine, Failure
from relaykb.engines.choosing import gpu_obstacle, resolve_kind
from relaykb.engines.gpu import find_gpu
from relaykb.engines.meter import Usage
from relaykb.engines.model import ModelEngine
from relaykb.engines.rules import RulesEngine
from relaykb.engines.transport import requests_at_once
from relaykb.evaluation import evaluate
from relaykb.prompts import messages
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EngineSettings

if TYPE_CHECKING:
    from relaykb.engines.client import Client

State = Literal["ok", "warning", "fault"]
# Some 600 tokens, which is several of the blocks in which a server caches.
_DAYS = 20


@dataclass(frozen=True)
class Outcome:
    step: str
    state: State
    detail: str


class _Word(BaseModel):
    word: Literal["quince-17", "medlar-42"]


class _Words(BaseModel):
    words: Annotated[list[Literal["quince-17", "medlar-42"]], Field(min_length=10, max_length=10)]


def try_out(settings: EngineSettings, engine: Engine) -> Iterator[Outcome]:
    """Each outcome as soon as it is known. The steps end where the server stops answering."""
    yield Outcome("set-up", *_set_up(settings))
    for step in (_start, _schema, _cache, _eval, _throughput):
        name = step.__name__.lstrip("_")
        try:
            if isinstance(engine, ModelEngine):
                yield Outcome(name, *step(engine))
            elif step is _eval:
                yield Outcome(name, *_eval(engine))
        except EngineError as error:
            yield Outcome(name, "fault", str(error))
            return


def first_answer(engine: ModelEngine) -> None:
    """Raises `EngineError` unless the model answers a short question in a schema."""
    if isinstance(answer := _ask(engine.connect(), _Word), Failure):
        raise EngineError(f"{engine.model} gave no usable answer: {answer.reason}")


def _set_up(settings: EngineSettings) -> tuple[State, str]:
    kind = resolve_kind(settings)
    detail = f"relaykb {version('relaykb')}, engine {kind}"
    if kind == "sglang":
        detail += f", on {gpu}, KV cache {settings.kv_cache}" if (gpu := find_gpu()) else ", with no GPU"
    return ("warning", f"{detail}. {reason}") if (reason := gpu_obstacle(settings)) else ("ok", detail)


def _start(engine: ModelEngine) -> tuple[State, str]:
    started = time.monotonic()
    _ask(engine.connect(), _Word, number=1)
    return "ok", f"{engine.model} gave its first answer after {time.monotonic() - started:.0f} s"


def _schema(engine: ModelEngine) -> tuple[State, str]:
    answer = _ask(client := _counted_apart(engine), _Word)
    if isinstance(answer, Failure):
        return "fault", answer.reason
    if client.usage.requests > 1 or not client.endpoint.dialect.takes_schema:
        return "warning", "the answer fitted only when the prompt showed the schema, so the server does not enforce it"
    return "ok", "the server enforced a schema that the prompt did not show"


def _cache(engine: ModelEngine) -> tuple[State, str]:
    logbook = secrets.token_hex(4)
    # A hybrid model saves its state where two prompts have parted, so only the third can start from there.
    for number in range(3):
        if isinstance(answer := _ask(client := _counted_apart(engine), _Word, logbook, _DAYS, number), Failure):
            return "fault", answer.reason
    cached, sent = client.usage.cached_tokens, client.usage.prompt_tokens
    detail = f"{cached:,} of {sent:,} tokens of a repeated prompt came from the prefix cache"
    return ("ok", detail) if 2 * cached > sent else ("warning", f"{detail}, so it is off or is not reported")


def _eval(engine: Engine) -> tuple[State, str]:
    score, baseline = evaluate(engine), evaluate(RulesEngine())
    detail = f"F1 {score.f1:.2f} in {score.seconds:.0f} s, against {baseline.f1:.2f} for rules"
    if score.unanswered:
        return "fault", f"{detail}; passages without a usable answer: {score.unanswered}"
    return "ok" if score.f1 >= baseline.f1 else "warning", detail


def _throughput(engine: ModelEngine) -> tuple[State, str]:
    count, client = engine.concurrency, engine.connect()
    # Not timed, since the server compiles a schema when it first sees it.
    if isinstance(answer := _ask(client, _Words), Failure):
        return "fault", answer.reason
    detail = (
        f"{_rate(engine, 1):.1f} tokens out a second alone, and {_rate(engine, count):.1f} with {count} sent at once"
    )
    room = requests_at_once(client.endpoint.base_url, client.endpoint.api_key)
    return "ok", detail + (f"; the server runs {room} at a time" if room else "")


def _rate(engine: ModelEngine, count: int) -> float:
    client, started = _counted_apart(engine), time.monotonic()
    with ThreadPoolExecutor(count) as pool:
        list(pool.map(lambda number: _ask(client, _Words, number=number), range(count)))
    return client.usage.output_tokens / (time.monotonic() - started)


def _counted_apart(engine: ModelEngine) -> "Client":
    return replace(engine.connect(), usage=Usage())


def _ask(
    client: "Client", schema: type[BaseModel], logbook: str = "A", days: int = 1, number: int = 0
) -> BaseModel | Failure:
    """Not through the engine, whose answer cache would hide the server."""
    return client.answer(
        messages("trial", logbook=logbook, days=days, number=number), schema, 120 if schema is _Words else 40
    )
