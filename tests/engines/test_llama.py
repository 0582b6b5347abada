"""Setting up the cpu engine, with scripts in place of the compiler, the converter and the quantiser."""

import os
import time
from types import SimpleNamespace

import psutil
import pytest

from relaykb.engines import converting, hub, llama, llama_runtime
from relaykb.engines.base import Progress
from relaykb.engines.installing import MB, Download
from relaykb.engines.llama import Llama
from relaykb.schemas.errors import EngineError

MODEL = "maker/model"


def script(path, body):
    path.write_text(f"#!/bin/sh\nPATH={os.defpath}\n{body}\n")
    path.chmod(0o755)


def wait_for(path):
    deadline = time.monotonic() + 60
    while not (path.exists() and path.read_text()):
        assert time.monotonic() < deadline, f"{path.name} never came"
        time.sleep(0.01)


class Machine:
    def __init__(self, root, monkeypatch):
        self.root, self.cache, self.tools = root, root / "cache", root / "tools"
        self.files, self.installs, self.said = ["model.safetensors"], [], []
        self.on_download = lambda: None
        for folder in (self.tools, self.cache / "llama.cpp-source"):
            folder.mkdir(parents=True)
        script(self.tools / "c++", "")
        script(self.tools / "cmake", 'mkdir -p "$4"')
        script(self.tools / "python", f'echo full > "$6"; echo once >> {root}/converted')
        script(root / "llama-quantize", 'sed s/full/small/ "$1" > "$2"')
        self.builds("true")
        monkeypatch.setenv("PATH", str(self.tools))
        monkeypatch.setenv("RELAYKB_TORCH_INDEX", "off")
        monkeypatch.setattr(hub, "files_of", self._files_of)
        monkeypatch.setattr(hub, "download", self._download)
        monkeypatch.setattr(hub, "to_download", lambda model, role, only: [Download(only or model, MB)])
        monkeypatch.setattr(llama_runtime, "python_environment", lambda *given: self.tools)
        monkeypatch.setattr(converting, "python_environment", self._install)
        progress = Progress()
        progress.say = self.said.append
        self.llama = Llama(self.cache, progress)

    def builds(self, first):
        finish = f'mkdir "$2/bin"; cp {self.root}/llama-quantize "$2/bin"; touch "$2/bin/llama-server"'
        script(self.tools / "ninja", f"echo $$ > {self.root}/building; {first}; {finish}")

    def prepare(self):
        return self.llama.prepare(MODEL, self.root)

    def models(self):
        return {file.name: file.read_text().strip() for file in (self.cache / "models").iterdir()}

    def _files_of(self, model):
        return self.files or refuse()

    def _download(self, model, progress, only=None):
        self.on_download()
        (self.root / (only or "model.safetensors")).write_text("published")
        return self.root

    def _install(self, folder, task, installs, progress):
        self.installs.append(installs)
        if any("unreachable" in argument for argument in installs[0]):
            refuse()
        folder.mkdir(exist_ok=True)
        return self.tools


def refuse():
    raise EngineError("refused")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


def test_the_model_is_downloaded_and_converted_while_llama_cpp_is_built(machine, tmp_path):
    machine.on_download = lambda: wait_for(tmp_path / "building")
    machine.builds(f"cd {tmp_path}; for _ in $(seq 3000); do mv converted seen && break; sleep 0.02; done")
    launch = machine.prepare()
    assert (tmp_path / "seen").exists()
    assert machine.models() == {"maker--model.gguf": "small"}
    assert launch.command[0] == str(machine.cache / "llama.cpp/llama-server")
    assert launch.environment["OMP_WAIT_POLICY"] == "PASSIVE"
    assert machine.llama.downloads(MODEL) == []


def test_a_published_gguf_file_needs_no_converter(machine):
    machine.files = ["model-Q8_0.gguf", "model-Q4_0.gguf"]
    [weights, runtime] = machine.llama.downloads(MODEL)
    machine.prepare()
    assert (weights.what, "llama.cpp" in runtime.what) == ("model-Q4_0.gguf", True)
    assert (machine.models(), machine.installs) == ({"maker--model.gguf": "published"}, [])


def test_no_build_starts_for_a_model_that_is_not_listed(machine, tmp_path):
    machine.files = []
    with pytest.raises(EngineError, match="refused"):
        machine.prepare()
    assert not (tmp_path / "building").exists()


def test_a_failed_download_stops_the_build_and_keeps_what_was_compiled(machine, tmp_path):
    machine.builds("exec sleep 600")
    machine.on_download = lambda: wait_for(tmp_path / "building") or refuse()
    with pytest.raises(EngineError, match="refused"):
        machine.prepare()
    assert not psutil.pid_exists(int((tmp_path / "building").read_text()))
    assert (machine.cache / "llama.cpp-build").exists()


def test_a_converted_model_is_not_converted_again_after_a_later_step_has_failed(machine, tmp_path):
    script(tmp_path / "llama-quantize", 'echo half > "$2"; exit 1')
    with pytest.raises(EngineError, match="Quantising the model failed"):
        machine.prepare()
    assert machine.models() == {"maker--model.bf16": "full"}
    script(machine.cache / "llama.cpp/llama-quantize", 'echo small > "$2"')
    machine.prepare()
    assert ((tmp_path / "converted").read_text(), machine.models()) == ("once\n", {"maker--model.gguf": "small"})


@pytest.mark.parametrize(
    ("index", "with_index"), [("mirror", [True]), ("unreachable", [True, False]), ("off", [False])]
)
def test_pytorch_comes_from_its_index_for_cpus_if_it_can(machine, monkeypatch, index, with_index):
    monkeypatch.setattr("platform.system", lambda: "Linux")
    monkeypatch.setenv("RELAYKB_TORCH_INDEX", index)
    machine.prepare()
    assert [index in installs[0] for installs in machine.installs] == with_index
    assert any("3 GB" in said for said in machine.said) == (index == "unreachable")


@pytest.mark.parametrize(
    ("features", "warns"),
    [
        ("CPU : SSE3 = 1 | LLAMAFILE = 1 | OPENMP = 1", True),
        ("CPU : SSE3 = 1 | SSSE3 = 1 | AVX = 1 | AVX2 = 1", False),
        ("CPU : NEON = 1 | DOTPROD = 1", False),
        ("CUDA : ARCHS = 890 | CPU : SSE3 = 1 | OPENMP = 1", False),
    ],
)
def test_a_server_on_the_path_that_computes_without_avx_is_called_slow(machine, features, warns):
    script(machine.tools / "llama-server", "")
    log = f"I system_info: n_threads = 1 (n_threads_batch = 1) / 2 | {features} | \nI model loaded\n"
    assert bool(machine.llama.warning_in(log)) == warns


@pytest.mark.parametrize(("gib", "limit", "size"), [(15.5, "max", "4B"), (7.7, "max", "1.7B"), (64, 2**33, "1.7B")])
def test_a_machine_with_the_memory_for_it_gets_a_larger_model(tmp_path, monkeypatch, gib, limit, size):
    (tmp_path / "memory.max").write_text(f"{limit}\n")
    monkeypatch.setattr(llama, "_CONTAINER_LIMIT", tmp_path / "memory.max")
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=gib * 2**30))
    assert f"-{size}-" in Llama(tmp_path, Progress()).models()[0]
