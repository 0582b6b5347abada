"""From settings to an engine."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from relaykb.engines.base import Engine, Progress, RulesEngine
from relaykb.engines.bundled import BundledServer, Runtime, is_ready, prefix_cache_hit_rate
from relaykb.engines.checker import checker_for
from relaykb.engines.embedders import embedder_for
from relaykb.engines.external import ExternalServer
from relaykb.engines.gpu import Gpu, find_gpu, obstacle
from relaykb.engines.launch import cache_folder
from relaykb.engines.llama import Llama
from relaykb.engines.model import ModelEngine
from relaykb.engines.sglang import GPU_MODELS, Sglang
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import EngineError, UsageError
from relaykb.schemas.settings import Agent, EngineKind, EngineSettings
from relaykb.store.answers import AnswerCache
from relaykb.store.base import KnowledgeBase

Pin = Callable[[str, str], None]
"""Records an engine's kind and model in a knowledge base's settings."""


@dataclass(frozen=True)
class EngineStatus:
    kind: str
    state: Literal["ready", "loading", "stopped", "unreachable"]
    model: str | None = None
    url: str | None = None
    prefix_cache_hit_rate: float | None = None
    detail: str | None = None


def resolve_kind(settings: EngineSettings) -> EngineKind:
    if settings.kind != "auto":
        return settings.kind
    if settings.base_url:
        return "external"
    gpu = _gpu_worth_using()
    return "sglang" if gpu and not obstacle(gpu) else "cpu"


def gpu_obstacle(settings: EngineSettings) -> str | None:
    """What keeps SGLang off the GPU that these settings would use, and what to install."""
    if settings.kind == "sglang":
        return obstacle(gpu) if (gpu := find_gpu()) else None
    if settings.kind == "auto" and not settings.base_url and (gpu := _gpu_worth_using()) and (why := obstacle(gpu)):
        return f"{why} The cpu engine stands in for it."
    return None


def _gpu_worth_using() -> Gpu | None:
    gpu = find_gpu()
    return gpu if gpu and gpu.total_gib > min(GPU_MODELS.values()) else None


def choose_server(
    saved: EngineSettings, progress: Progress, pin: Pin | None = None
) -> BundledServer | ExternalServer | None:
    """None for `rules`. The environment overrides the saved settings, and what it chose is never pinned."""
    settings = saved.with_environment()
    if settings.kind == "auto" and (reason := gpu_obstacle(settings)):
        # A stand-in is not pinned, so that the GPU is taken once it can be.
        progress.say(reason)
        return server_for(settings, progress)

    def pin_first_choice(model: str) -> None:
        if pin and settings.model is None and (kind := resolve_kind(settings)) == resolve_kind(saved):
            pin(kind, model)

    return server_for(settings, progress, pin_first_choice)


def server_for(
    settings: EngineSettings,
    progress: Progress,
    on_choice: Callable[[str], None] = lambda model: None,
    beside: str = "",
) -> BundledServer | ExternalServer | None:
    """Whatever the environment says."""
    kind, folder = resolve_kind(settings), cache_folder()
    if kind == "rules":
        return None
    if kind == "external":
        return ExternalServer(settings)
    runtime: Runtime = (
        Sglang(find_gpu(), folder, progress, settings.kv_cache) if kind == "sglang" else Llama(folder, progress)
    )
    return BundledServer(runtime, settings, folder, progress, on_choice, beside)


def engine_status(saved: EngineSettings) -> EngineStatus:
    """Starts nothing, and downloads nothing. Settings that name no usable engine are a state too."""
    try:
        settings, server = saved.with_environment(), choose_server(saved, Progress())
    except UsageError as error:
        return EngineStatus(saved.kind, "unreachable", detail=str(error))
    kind = resolve_kind(settings)
    if server is None:
        return EngineStatus(kind, "ready", detail="no model is used")
    if isinstance(server, ExternalServer):
        try:
            server.list_models()
            return EngineStatus(kind, "ready", server.model, server.base_url, detail=server.description)
        except EngineError as error:
            return EngineStatus(kind, "unreachable", settings.model, server.base_url, detail=str(error))
    if not (launch := server.running()):
        return EngineStatus(kind, "stopped", settings.model, detail="it starts by itself when a command needs it")
    state: Literal["ready", "loading"] = "ready" if is_ready(launch) else "loading"
    return EngineStatus(
        kind, state, launch.model, launch.url, prefix_cache_hit_rate(launch), f"log: {server.folder.log}"
    )


@contextmanager
def open_engine(saved: EngineSettings, answers: Path, progress: Progress, pin: Pin | None = None) -> Iterator[Engine]:
    with engine_on(choose_server(saved, progress, pin), answers, progress) as engine:
        if isinstance(engine, ModelEngine):
            engine.checker = checker_for(saved, engine.profile, progress)
        yield engine


@contextmanager
def open_relay_engine(kb: KnowledgeBase, answers: Path, progress: Progress) -> Iterator[Engine]:
    """With the knowledge base's embedder, and the engines of the agents that name their own."""
    settings = kb.settings.engine.with_environment()
    with ExitStack() as stack:
        engine = stack.enter_context(open_engine(kb.settings.engine, answers, progress, kb.pin_model))
        has_model = isinstance(engine, ModelEngine)
        engine.embedder = embedder_for(kb.settings.embedder, kb.scratch / "vectors.db", progress, has_model=has_model)

        @cache
        def of_agent(agent: Agent) -> Engine | None:
            if not (server := _agents_server(agent, settings, progress)):
                return None
            own = stack.enter_context(engine_on(server, answers, progress))
            own.embedder, own.checker, own.usage = engine.embedder, engine.checker, engine.usage
            return own

        if isinstance(engine, ModelEngine):
            engine.of_agents = of_agent
        yield engine


def _agents_server(agent: Agent, main: EngineSettings, progress: Progress) -> BundledServer | ExternalServer | None:
    if not agent.base_url and agent.model in (None, main.model):
        return None
    own = main.at(agent.base_url, agent.key_env) if agent.base_url else main
    if (kind := resolve_kind(own)) == "sglang":
        raise UsageError(f"SGLang takes the whole GPU. Serve {agent.model} elsewhere, and give its agent a base_url.")
    settings = own.model_copy(update={"kind": kind, "model": agent.model})
    return server_for(settings, progress, beside=f"-{digest(agent.model)[:8]}")


@contextmanager
def engine_on(server: BundledServer | ExternalServer | None, answers: Path, progress: Progress) -> Iterator[Engine]:
    """A bundled server starts at the first question that the cache cannot answer, and ends with this block."""
    try:
        yield ModelEngine(server, AnswerCache(answers), progress) if server else RulesEngine()
    finally:
        if isinstance(server, BundledServer):
            server.release()
