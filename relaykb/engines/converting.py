"""Makes a GGUF file of a model that is published without one."""

import os
import platform
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from relaykb.engines import hub
from relaykb.engines.base import Progress
from relaykb.engines.installing import MB, Download, python_environment, run_step
from relaykb.engines.llama_runtime import source_tree
from relaykb.engines.stopping import at_once
from relaykb.schemas.errors import EngineError

TORCH_INDEX = "https://download.pytorch.org/whl/cpu"
_TORCH = "torch>=2.13,<=2.14.1"
_PACKAGES = [_TORCH, "transformers==5.19.0", "sentencepiece", "numpy", "protobuf", "pyyaml"]
_SECONDS = 90
_FULL = ".bf16"


def conversion_downloads(model: str, gguf: Path) -> list[Download]:
    """What `convert` would fetch."""
    if gguf.with_suffix(_FULL).exists():
        return []
    has_cuda = platform.system() == "Linux" and not _torch_index()
    tools = Download("PyTorch and other tools, to convert the model", (3000 if has_cuda else 300) * MB, _SECONDS)
    return [*hub.to_download(model, "the language model"), tools]


def convert(model: str, gguf: Path, cache: Path, progress: Progress) -> Path:
    """Returns a file at full precision beside `gguf`. An interrupted set-up finds it there again."""
    full = gguf.with_suffix(_FULL)
    if not full.exists():
        folder = cache / "converter"
        weights, source, tools = at_once(
            progress, partial(hub.download, model), partial(source_tree, cache), partial(_install_tools, folder)
        )
        script = [tools / "python", source / "convert_hf_to_gguf.py", weights]
        with _making(full) as unfinished:
            run_step("Converting the model", [*script, "--outtype", "bf16", "--outfile", unfinished], progress)
        shutil.rmtree(folder)
    return full


def quantise(full: Path, gguf: Path, quantiser: Path, progress: Progress) -> None:
    with _making(gguf) as unfinished:
        run_step("Quantising the model", [quantiser, full, unfinished, "Q4_0"], progress)
    full.unlink()


@contextmanager
def _making(file: Path) -> Iterator[Path]:
    """Gives a path for another program to write, which becomes the file only if that succeeds."""
    unfinished = file.with_suffix(".partial")
    try:
        yield unfinished
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


def _torch_index() -> str | None:
    """On Linux, PyPI's PyTorch brings gigabytes of CUDA libraries, which converting never calls."""
    index = os.environ.get("RELAYKB_TORCH_INDEX") or TORCH_INDEX
    return index if platform.system() == "Linux" and index != "off" else None


def _install_tools(folder: Path, progress: Progress) -> Path:
    task = "Installing the model converter"
    if index := _torch_index():
        try:
            return python_environment(folder, task, [[_TORCH, "--index", index], _PACKAGES], progress)
        except EngineError:
            progress.say("PyTorch's build for CPUs could not be installed, so PyPI's is taken, which is about 3 GB.")
    return python_environment(folder, task, [_PACKAGES], progress)
