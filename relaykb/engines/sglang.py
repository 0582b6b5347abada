"""SGLang, on a GPU or, for tests, on the CPU.

It has an environment of its own, since it pins a release of `openai` that litellm cannot use.
"""

import math
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from relaykb.engines import hub, hybrid
from relaykb.engines.base import Progress
from relaykb.engines.gpu import Gpu, obstacle
from relaykb.engines.installing import MB, Download, python_environment
from relaykb.engines.launch import SERVED_NAME, Launch
from relaykb.engines.profiles import FULL_CONTEXT, LARGE, SMALL
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import KvCache

SGLANG = "sglang==0.5.23"
# Best first, each with the free GiB that its weights and a useful KV cache need.
GPU_MODELS = {
    "Qwen/Qwen3.8-27B-FP8": 42,
    "Qwen/Qwen3.5-9B": 28,
    "RedHatAI/Qwen3.5-9B-FP8-dynamic": 20,
    "Qwen/Qwen3.5-4B": 14,
}
CPU_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

# Of its dependencies, one has no wheel for Python 3.13, and SGLang itself has none for 3.14.
PYTHON = "3.12"
# Naming the one prerelease that it needs lets uv take that one alone.
_GPU_PACKAGES = [SGLANG, "flash-attn-4>=4.0.0b18"]
# SGLang's own requirements bring CUDA kernels; these are what it imports without them.
_CPU_PACKAGES = """
    torch==2.14.1 torchvision==0.29.1 transformers==5.19.0 tokenizers==0.23.2 xgrammar==0.2.7 apache-tvm-ffi==0.1.11
    compressed-tensors==0.18.0 openai==2.8.0 openai-harmony==0.0.4 sentencepiece==0.2.1 soundfile==0.13.1 aiohttp
    anthropic blake3 dill einops fastapi gguf jsonschema msgspec numpy partial_json_parser pillow prometheus-client
    psutil pybase64 pydantic python-multipart pyzmq requests scipy setproctitle uvicorn uvloop xxhash orjson IPython
"""
_FLAGS = """
    --host 127.0.0.1 --schedule-policy lpm --enable-metrics --enable-cache-report --sleep-on-idle
    --constrained-json-disable-any-whitespace
"""
_CPU_FLAGS = """
    --device cpu --attention-backend torch_native --model-impl transformers --dtype bfloat16
    --max-total-tokens 16384
"""
_GPU_SHARE = 0.85
"""Of the free memory, for the weights and the caches."""
_LEAST_CACHE_GIB = 7
# The first request may compile kernels, and by default SGLang takes five minutes of that for a hang.
_COMPILING_SECONDS = 1200
# Unless it is told to check, SGLang takes it that cards can reach each other's memory. GeForce cards cannot.
_GPU_FLAGS = f"""
    --mem-fraction-static {_GPU_SHARE} --watchdog-timeout {_COMPILING_SECONDS} --enable-p2p-check
"""
_GPU_ENVIRONMENT = {
    "SGLANG_WARMUP_TIMEOUT": str(_COMPILING_SECONDS),
    # Or it refuses to start where a desktop has taken a tenth of one card.
    "SGLANG_ENABLE_TP_MEMORY_INBALANCE_CHECK": "0",
    "NCCL_SOCKET_IFNAME": "lo",
}


class Sglang:
    kind = "sglang"

    def __init__(self, gpu: Gpu | None, cache: Path, progress: Progress, kv_cache: KvCache = "auto") -> None:
        self.concurrency, self.context, self.profile = (32, FULL_CONTEXT, LARGE) if gpu else (2, 4096, SMALL)
        self.longest = self.context
        self._gpu, self._cache, self._progress, self._kv_cache = gpu, cache, progress, kv_cache
        self._kernels = cache / "sglang-kernels"

    def models(self) -> Sequence[str]:
        if not (gpu := self._usable_gpu()):
            return [CPU_MODEL]
        if fitting := [model for model, gib in GPU_MODELS.items() if gib <= gpu.free_gib]:
            return fitting
        raise EngineError(
            f"The GPU has {gpu.free_gib:.0f} GiB free, and the smallest default model needs "
            f"{min(GPU_MODELS.values())}. Free it, name a smaller model in engine.model, or use the cpu engine."
        )

    def has(self, model: str) -> bool:
        return hub.place_for(model, self._cache).exists()

    def downloads(self, model: str) -> list[Download]:
        is_installed = (self._cache / ("sglang-gpu" if self._usable_gpu() else "sglang-cpu")).exists()
        runtime = [] if is_installed else [Download("SGLang, which runs the model, with PyTorch", 4000 * MB, 60)]
        return [*hub.to_keep(model, self._cache, "the language model"), *runtime]

    def prepare(self, model: str, state: Path) -> Launch:
        # The weights last: they are the longest wait, and of no use if the rest cannot be had.
        tools = self._install_for_gpu() if self._usable_gpu() else self._install_for_cpu()
        weights = hub.kept(model, self._cache, self._progress)
        if self._gpu and not self._kernels.exists():
            self._progress.say("The first start compiles GPU kernels, which can take 20 minutes. They are kept.")
        return self.launch(model, weights, tools, state)

    def launch(self, model: str, weights: Path, tools: Path, state: Path) -> Launch:
        launch = Launch(model, ready_path="/ready", scratch=[str(state / "rendezvous")])
        # In a file, the key stays out of the process list.
        config = state / "sglang.yaml"
        config.write_text(f'api-key: "{launch.key}"\n', encoding="utf-8")
        launch.command = [
            *(str(tools / "python"), "-P", "-m", "sglang.launch_server", "--config", str(config)),
            *("--model-path", str(weights), "--served-model-name", SERVED_NAME, "--port", str(launch.port)),
            *("--context-length", str(self.context), *_FLAGS.split()),
            *(["--reasoning-parser", "qwen3"] if "qwen3" in model.lower() else []),
        ]
        # Without an address of its own, SGLang probes an outside one to learn it.
        launch.environment = {"SGLANG_HOST_IP": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo", "HF_HUB_OFFLINE": "1"}
        launch.environment["PATH"] = f"{tools}{os.pathsep}{os.environ.get('PATH', '')}"
        if self._gpu:
            self._put_on(self._gpu, launch, weights)
        else:
            launch.command += _CPU_FLAGS.split()
            launch.environment["TORCHDYNAMO_DISABLE"] = "1"
            launch.environment["SGLANG_DISTRIBUTED_INIT_METHOD_OVERRIDE"] = f"file://{state / 'rendezvous'}"
        return launch

    def warning_in(self, log: str) -> str | None:
        return None

    def _usable_gpu(self) -> Gpu | None:
        if self._gpu and (reason := obstacle(self._gpu)):
            raise EngineError(f'{reason} To go without the GPU, set engine.kind to "cpu" and remove engine.model.')
        return self._gpu

    def _install_for_gpu(self) -> Path:
        folder = self._cache / "sglang-gpu"
        tools = python_environment(folder, "Installing SGLang", [_GPU_PACKAGES], self._progress, PYTHON)
        # Triton compiles against them at the first request, and a Linux distribution packages them apart.
        where = [str(tools / "python"), "-c", "import sysconfig; print(sysconfig.get_path('include'))"]
        if not Path(subprocess.run(where, capture_output=True, text=True).stdout.strip(), "Python.h").exists():
            raise EngineError(
                f"SGLang needs the headers of Python {PYTHON}. Install them: python{PYTHON}-dev on Ubuntu."
            )
        return tools

    def _install_for_cpu(self) -> Path:
        installs = [_CPU_PACKAGES.split(), [SGLANG, "--no-deps"]]
        python = sys.executable if sys.version_info < (3, 14) else PYTHON
        return python_environment(self._cache / "sglang-cpu", "Installing SGLang", installs, self._progress, python)

    def _put_on(self, gpu: Gpu, launch: Launch, weights: Path) -> None:
        """On all the cards that the user has named, or else on no more than the model needs."""
        if "CUDA_VISIBLE_DEVICES" in os.environ:
            cards = gpu.cards_for(math.inf)
        else:
            cards = gpu.cards_for(GPU_MODELS.get(launch.model) or _gib_for(weights))
            launch.environment["CUDA_DEVICE_ORDER"] = "PCI_BUS_ID"
            launch.environment["CUDA_VISIBLE_DEVICES"] = ",".join(map(str, cards))
        dtype, number_bytes = ("fp8_e4m3", 1) if self._kv_cache == "fp8" else ("auto", 2)
        launch.command += [*_GPU_FLAGS.split(), "--tp-size", str(len(cards)), "--kv-cache-dtype", dtype]
        launch.command += hybrid.memory_flags(weights, number_bytes)
        kept = {"SGLANG_CACHE_DIR": str(self._kernels), "SGLANG_JIT_CACHE_DIR": str(self._kernels / "jit")}
        launch.environment |= _GPU_ENVIRONMENT | kept


def _gib_for(weights: Path) -> float:
    return (sum(file.stat().st_size for file in weights.glob("*.safetensors")) / 2**30 + _LEAST_CACHE_GIB) / _GPU_SHARE
