"""The cpu engine: a small model on llama.cpp."""

import re
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import psutil

from relaykb.engines import hub
from relaykb.engines.base import Progress
from relaykb.engines.converting import conversion_downloads, convert, quantise
from relaykb.engines.installing import Download
from relaykb.engines.launch import PREFIXES, SERVED_NAME, Launch
from relaykb.engines.llama_runtime import find_or_set_up, runtime_downloads, usable_cores
from relaykb.engines.profiles import SMALL
from relaykb.engines.stopping import at_once
from relaykb.schemas.errors import EngineError

# Not Qwen3.5, whose recurrent state cannot be cut back to the prefix that a slot has saved.
ROOMY_MODEL = "unsloth/Qwen3-4B-Instruct-2507-GGUF"
ROOMY_GIB = 15
"""What a machine of 16 GB reports. That model takes about 9 GiB, half of it for the slots."""
# Best first. A repository without a GGUF file is converted here.
MODELS = (
    "unsloth/Qwen3-1.7B-GGUF",
    "ibm-granite/granite-3.3-2b-instruct-GGUF",
    "ibm-granite/granite-3.3-2b-instruct",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct",
)
SLOTS = 4
"""Answers that are written together share each pass over the weights, which on a CPU pays from four on."""
CONTEXT_PER_SLOT = 8192
# Q4_0 reads prompts fastest on a CPU.
_QUANTISATIONS = ("q4_0", "q4_k_m", "q8_0")
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")
_WITHOUT_AVX = re.compile(r"system_info: [^|]*\| CPU : SSE3 = 1 (?!.*AVX)")


class Llama:
    kind = "cpu"
    concurrency = SLOTS
    context = CONTEXT_PER_SLOT
    longest = SLOTS * CONTEXT_PER_SLOT
    profile = SMALL

    def __init__(self, cache: Path, progress: Progress) -> None:
        self._cache, self._progress = cache, progress

    def models(self) -> Sequence[str]:
        return (ROOMY_MODEL, *MODELS) if _memory_gib() >= ROOMY_GIB else MODELS

    def has(self, model: str) -> bool:
        return self._gguf_path(model).exists()

    def downloads(self, model: str) -> list[Download]:
        if self.has(model):
            for_model = []
        elif file := self._ready_made(model):
            for_model = hub.to_download(model, "the language model", file)
        else:
            for_model = conversion_downloads(model, self._gguf_path(model))
        return [*for_model, *runtime_downloads(self._cache)]

    def prepare(self, model: str, state: Path) -> Launch:
        if not self.has(model):
            self._set_up(model)
        return self.launch(model, find_or_set_up(self._cache, self._progress), state)

    def launch(self, model: str, server: Path, state: Path) -> Launch:
        gguf = self._gguf_path(model)
        (prefixes := state / PREFIXES).mkdir(exist_ok=True)
        file = gguf.stat()
        launch = Launch(model, ready_path="/health", slots=SLOTS, weights=f"{model} {file.st_size} {file.st_mtime_ns}")
        launch.command = [
            *(str(server), "--model", str(gguf.resolve()), "--alias", SERVED_NAME),
            *("--host", "127.0.0.1", "--port", str(launch.port), "--threads", str(usable_cores())),
            *("--parallel", str(SLOTS), "--ctx-size", str(self.longest), "--kv-unified"),
            *("--cache-ram", "0", "--slot-save-path", str(prefixes), "--jinja", "--metrics", "--no-webui"),
        ]
        # Its threads meet hundreds of times for a token. Spinning, they would burn the core that the last one needs.
        launch.environment = {"LLAMA_API_KEY": launch.key, "OMP_WAIT_POLICY": "PASSIVE"}
        return launch

    def warning_in(self, log: str) -> str | None:
        if _WITHOUT_AVX.search(log) and (on_path := shutil.which("llama-server")):
            return (
                f"{on_path} uses no AVX instructions, which can make it ten times slower. "
                "Take it off the PATH, and relaykb sets up a build for this processor."
            )
        return None

    def _gguf_path(self, model: str) -> Path:
        return Path(model).expanduser() if model.endswith(".gguf") else hub.place_for(model, self._cache, ".gguf")

    def _ready_made(self, model: str) -> str | None:
        """The best of the model's GGUF files, if it has any."""
        if model.endswith(".gguf"):
            raise EngineError(f"There is no file {self._gguf_path(model)}. Correct engine.model or RELAYKB_MODEL.")
        files = [] if Path(model).expanduser().is_dir() else hub.files_of(model)
        return next((file for kind in _QUANTISATIONS for file in files if file.lower().endswith(f"{kind}.gguf")), None)

    def _set_up(self, model: str) -> None:
        """No build is wasted: none starts for a model that is not listed, and a failed download stops it."""
        gguf, file = self._gguf_path(model), self._ready_made(model)
        gguf.parent.mkdir(parents=True, exist_ok=True)
        if file:
            download = partial(hub.download, model, only=file)
            folder, _ = at_once(self._progress, download, partial(find_or_set_up, self._cache))
            gguf.unlink(missing_ok=True)
            gguf.symlink_to(folder / file)
        else:
            full, quantiser = at_once(self._progress, partial(convert, model, gguf, self._cache), self._quantiser)
            quantise(full, gguf, quantiser, self._progress)

    def _quantiser(self, progress: Progress) -> Path:
        quantiser = find_or_set_up(self._cache, progress).resolve().with_name("llama-quantize")
        if not quantiser.exists():
            raise EngineError(
                f"Converting the model needs {quantiser}. Install it, or name a GGUF file in engine.model."
            )
        return quantiser


def _memory_gib() -> float:
    """In a container, psutil gives the memory of the host."""
    limit = _CONTAINER_LIMIT.read_text(encoding="ascii").strip() if _CONTAINER_LIMIT.exists() else "max"
    total = psutil.virtual_memory().total
    return (min(total, int(limit)) if limit.isdigit() else total) / 2**30
