"""The cpu engine: a small model on llama.cpp."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from relaykb.engines import hub
from relaykb.engines.base import Progress
from relaykb.engines.installing import python_environment, run_step
from relaykb.engines.launch import PREFIXES, SERVED_NAME, Launch
from relaykb.engines.llama_runtime import find_or_set_up, source_tree, usable_cores
from relaykb.engines.profiles import SMALL
from relaykb.schemas.errors import EngineError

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
_CONVERTER_PACKAGES = ["torch==2.14.1", "transformers==5.19.0", "sentencepiece", "numpy", "protobuf", "pyyaml"]


class Llama:
    kind = "cpu"
    concurrency = SLOTS
    profile = SMALL

    def __init__(self, cache: Path, progress: Progress) -> None:
        self._cache, self._progress = cache, progress

    def models(self) -> Sequence[str]:
        return MODELS

    def has(self, model: str) -> bool:
        return self._gguf_path(model).exists()

    def prepare(self, model: str, state: Path) -> Launch:
        gguf = self._gguf_path(model)
        # The model first: if it cannot be had, no build is wasted.
        weights = None if gguf.exists() else self._fetch(model, gguf)
        server = find_or_set_up(self._cache, self._progress)
        if weights:
            self._convert(weights, gguf, server.resolve().with_name("llama-quantize"))
        (prefixes := state / PREFIXES).mkdir(exist_ok=True)
        file = gguf.stat()
        launch = Launch(model, ready_path="/health", slots=SLOTS, weights=f"{model} {file.st_size} {file.st_mtime_ns}")
        launch.command = [
            *(str(server), "--model", str(gguf.resolve()), "--alias", SERVED_NAME),
            *("--host", "127.0.0.1", "--port", str(launch.port), "--threads", str(usable_cores())),
            *("--parallel", str(SLOTS), "--ctx-size", str(SLOTS * CONTEXT_PER_SLOT), "--kv-unified"),
            *("--cache-ram", "0", "--slot-save-path", str(prefixes), "--jinja", "--metrics", "--no-webui"),
        ]
        launch.environment = {"LLAMA_API_KEY": launch.key}
        return launch

    def _gguf_path(self, model: str) -> Path:
        return Path(model).expanduser() if model.endswith(".gguf") else hub.place_for(model, self._cache, ".gguf")

    def _fetch(self, model: str, gguf: Path) -> Path | None:
        """Puts a ready-made file at `gguf`, or returns the folder of weights to convert."""
        if model.endswith(".gguf"):
            raise EngineError(f"There is no file {gguf}. Correct engine.model or RELAYKB_MODEL.")
        gguf.parent.mkdir(parents=True, exist_ok=True)
        files = [] if Path(model).expanduser().is_dir() else hub.files_of(model)
        ready_made = [file for kind in _QUANTISATIONS for file in files if file.lower().endswith(f"{kind}.gguf")]
        if not ready_made:
            return hub.download(model, self._progress)
        folder = hub.download(model, self._progress, only=ready_made[0])
        gguf.unlink(missing_ok=True)
        gguf.symlink_to(folder / ready_made[0])
        return None

    def _convert(self, weights: Path, gguf: Path, quantiser: Path) -> None:
        if not quantiser.exists():
            raise EngineError(
                f"Converting the model needs {quantiser}. Install it, or name a GGUF file in engine.model."
            )
        script = source_tree(self._cache, self._progress) / "convert_hf_to_gguf.py"
        folder = self._cache / "converter"
        tools = python_environment(folder, "Installing the model converter", [_CONVERTER_PACKAGES], self._progress)
        with tempfile.TemporaryDirectory(dir=gguf.parent) as scratch:
            full, small = Path(scratch, "full.gguf"), Path(scratch, "small.gguf")
            convert: list[str | Path] = [tools / "python", script, weights, "--outtype", "bf16", "--outfile", full]
            run_step("Converting the model", convert, self._progress)
            run_step("Quantising the model", [quantiser, full, small, "Q4_0"], self._progress)
            small.replace(gguf)
        shutil.rmtree(folder)
