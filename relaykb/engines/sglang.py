"""SGLang, on a GPU or, for tests, on the CPU."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from relaykb.engines import hub
from relaykb.engines.base import Progress
from relaykb.engines.installing import python_environment
from relaykb.engines.launch import SERVED_NAME, Launch
from relaykb.engines.profiles import LARGE, SMALL
from relaykb.schemas.errors import EngineError

SGLANG = "sglang==0.5.23"
# Best first, each with the free GiB that its weights and a useful KV cache need.
GPU_MODELS = {"Qwen/Qwen3.8-27B-FP8": 42, "Qwen/Qwen3.5-9B": 28, "Qwen/Qwen3.5-4B": 14}
CPU_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

# SGLang's own requirements bring CUDA kernels; these are what it imports without them.
_CPU_PACKAGES = """
    torch==2.14.1 torchvision==0.29.1 transformers==5.19.0 tokenizers==0.23.2 xgrammar==0.2.7 apache-tvm-ffi==0.1.11
    compressed-tensors==0.18.0 openai==2.8.0 openai-harmony==0.0.4 sentencepiece==0.2.1 soundfile==0.13.1 aiohttp
    anthropic blake3 dill einops fastapi gguf jsonschema msgspec numpy partial_json_parser pillow prometheus-client
    psutil pybase64 pydantic python-multipart pyzmq requests scipy setproctitle uvicorn uvloop xxhash orjson IPython
"""
_FLAGS = "--host 127.0.0.1 --schedule-policy lpm --enable-metrics --enable-cache-report"
_CPU_FLAGS = """
    --device cpu --attention-backend torch_native --model-impl transformers --dtype bfloat16
    --max-total-tokens 16384 --context-length 4096 --sleep-on-idle
"""
_GPU_FLAGS = "--kv-cache-dtype fp8_e4m3 --mem-fraction-static 0.85 --context-length 32768"


@dataclass(frozen=True)
class Gpu:
    index: int
    total_gib: float
    free_gib: float


def find_gpu() -> Gpu | None:
    """The NVIDIA GPU with the most free memory."""
    if not (program := shutil.which("nvidia-smi")):
        return None
    query = [program, "--query-gpu=index,memory.total,memory.free", "--format=csv,noheader,nounits"]
    rows = (line.split(", ") for line in subprocess.run(query, capture_output=True, text=True).stdout.splitlines())
    gpus = [
        Gpu(int(r[0]), int(r[1]) / 1024, int(r[2]) / 1024) for r in rows if len(r) == 3 and all(map(str.isdigit, r))
    ]
    return max(gpus, key=lambda gpu: gpu.free_gib, default=None)


class Sglang:
    kind = "sglang"

    def __init__(self, gpu: Gpu | None, cache: Path, progress: Progress) -> None:
        self.concurrency, self.profile = (32, LARGE) if gpu else (2, SMALL)
        self._gpu, self._cache, self._progress = gpu, cache, progress

    def models(self) -> Sequence[str]:
        if not self._gpu:
            return [CPU_MODEL]
        if fitting := [model for model, need in GPU_MODELS.items() if need <= self._gpu.free_gib]:
            return fitting
        raise EngineError(
            f"The GPU has {self._gpu.free_gib:.0f} GiB free, and the smallest default model needs "
            f"{min(GPU_MODELS.values())}. Free it, name a smaller model in engine.model, or use the cpu engine."
        )

    def has(self, model: str) -> bool:
        return hub.place_for(model, self._cache).exists()

    def prepare(self, model: str, state: Path) -> Launch:
        weights = hub.kept(model, self._cache, self._progress)
        # An environment of its own, since it pins a release of `openai` that litellm cannot use.
        installs = [[SGLANG, "--prerelease=allow"]] if self._gpu else [_CPU_PACKAGES.split(), [SGLANG, "--no-deps"]]
        folder = self._cache / f"sglang-{'gpu' if self._gpu else 'cpu'}"
        return self.launch(
            model, weights, python_environment(folder, "Installing SGLang", installs, self._progress), state
        )

    def launch(self, model: str, weights: Path, tools: Path, state: Path) -> Launch:
        launch = Launch(model, ready_path="/ready", scratch=[str(state / "rendezvous")])
        # In a file, the key stays out of the process list.
        config = state / "sglang.yaml"
        config.write_text(f'api-key: "{launch.key}"\n', encoding="utf-8")
        launch.command = [
            *(str(tools / "python"), "-P", "-m", "sglang.launch_server", "--config", str(config)),
            *("--model-path", str(weights), "--served-model-name", SERVED_NAME, "--port", str(launch.port)),
            *_FLAGS.split(),
            *(_GPU_FLAGS if self._gpu else _CPU_FLAGS).split(),
            "--constrained-json-disable-any-whitespace",
            *(["--reasoning-parser", "qwen3"] if "qwen3" in model.lower() else []),
        ]
        # Without an address of its own, SGLang probes an outside one to learn it.
        launch.environment = {"SGLANG_HOST_IP": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo", "HF_HUB_OFFLINE": "1"}
        launch.environment["PATH"] = f"{tools}{os.pathsep}{os.environ.get('PATH', '')}"
        if not self._gpu:
            launch.environment["TORCHDYNAMO_DISABLE"] = "1"
            launch.environment["SGLANG_DISTRIBUTED_INIT_METHOD_OVERRIDE"] = f"file://{state / 'rendezvous'}"
        elif "CUDA_VISIBLE_DEVICES" not in os.environ:
            launch.environment |= {"CUDA_DEVICE_ORDER": "PCI_BUS_ID", "CUDA_VISIBLE_DEVICES": str(self._gpu.index)}
        return launch
