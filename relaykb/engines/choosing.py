"""From settings to a server."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from relaykb.engines.base import Progress
from relaykb.engines.bundled import BundledServer, Runtime, is_ready, prefix_cache_hit_rate
from relaykb.engines.gpu import Gpu, find_gpu, obstacle
from relaykb.engines.launch import cache_folder
from relaykb.engines.llama import Llama
from relaykb.engines.sglang import GPU_MODELS, Sglang
from relaykb.schemas.errors import EngineError, UsageError
from relaykb.schemas.settings import EngineKind, EngineSettings

if TYPE_CHECKING:
    from relaykb.engines.external import ExternalServer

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
) -> "BundledServer | ExternalServer | None":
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
) -> "BundledServer | ExternalServer | None":
    """Whatever the environment says."""
    kind, folder = resolve_kind(settings), cache_folder()
    if kind == "rules":
        return None
    if kind == "external":
        from relaykb.engines.external import ExternalServer  # It loads httpx, which `status` can mostly do without.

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
    if not isinstance(server, BundledServer):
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
