"""No test here has a GPU: `nvidia-smi` and `nvcc` are scripts, and the flags are only parsed."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from relaykb.engines import hub, sglang
from relaykb.engines.base import Progress
from relaykb.engines.choosing import choose_server, gpu_obstacle, resolve_kind
from relaykb.engines.gpu import Gpu, find_gpu
from relaykb.engines.launch import cache_folder
from relaykb.engines.llama import Llama
from relaykb.engines.sglang import CPU_MODEL, Sglang
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EngineSettings

AUTO, SGLANG = EngineSettings(), EngineSettings(kind="sglang")
HYBRID = {"linear_num_key_heads": 16, "linear_key_head_dim": 128, "linear_value_head_dim": 128}
HYBRID |= {"linear_conv_kernel_dim": 4, "num_key_value_heads": 4, "head_dim": 256}
QWEN_27B = {"text_config": HYBRID | {"num_hidden_layers": 64, "linear_num_value_heads": 48}}
QWEN_9B = {"text_config": HYBRID | {"num_hidden_layers": 32, "linear_num_value_heads": 32}}


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Makes one with a small card, and then a large one for each figure of free GiB."""
    (tools := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tools))
    monkeypatch.setenv("CUDA_HOME", str(tmp_path))
    for name in ("RELAYKB_ENGINE", "CUDA_VISIBLE_DEVICES", "CXX"):
        monkeypatch.delenv(name, raising=False)

    def make(free=(78,), driver="580.65.06", capability="9.0", nvcc="13.0", compiler=True, glibc="2.39"):
        rows = [f"0, GPU-aa1, Small, 8192, 1024, {driver}"]
        rows += [f"{n}, GPU-bb{n}, Large, 81920, {gib * 1024}, {driver}" for n, gib in enumerate(free, 1)]
        plain, full = ("; ".join(f"echo '{row}{last}'" for row in rows) for last in ("", f", {capability}"))
        script(
            tools / "nvidia-smi", f'case "$1" in *compute_cap) {full if capability else "exit 2"};; *) {plain};; esac'
        )
        script(tools / "nvcc", f"echo 'Cuda compilation tools, release {nvcc}, V{nvcc}.88'" if nvcc else "exit 127")
        if compiler:
            script(tools / "c++", "")
        monkeypatch.setattr("platform.libc_ver", lambda: ("glibc", glibc))

    return make


def command(folder, config, kv_cache="auto"):
    (folder / "config.json").write_text(json.dumps(config))
    runtime = Sglang(Gpu("Large", 80, {0: 78}, (580,), (9, 0)), folder, Progress(), kv_cache)
    return runtime.launch("Qwen/Qwen3.5-9B", folder, Path("bin"), folder).command


def flags(words):
    return dict(re.findall(r"--([\w-]+)(?: (?!--)(\S+))?", " ".join(words)))


@pytest.mark.parametrize(
    ("free", "model", "cards"),
    [
        ([78], "27B-FP8", "1"),
        ([31], "9B", "1"),
        ([22], "9B-FP8-dynamic", "1"),
        ([15], "4B", "1"),
        ([22, 23], "27B-FP8", "2,1"),
        ([70, 78], "27B-FP8", "2"),
        ([3, 23], "9B-FP8-dynamic", "2"),
        ([15, 15, 15], "9B", "1,2"),
        ([11, 11, 11, 11, 11], "27B-FP8", "1,2,3,4"),
    ],
)
def test_the_best_model_that_fits_goes_on_the_fewest_cards_that_hold_it(machine, tmp_path, free, model, cards):
    machine(free)
    assert (resolve_kind(AUTO), gpu_obstacle(AUTO)) == ("sglang", None)
    runtime = Sglang(find_gpu(), tmp_path, Progress())
    launch = runtime.launch(runtime.models()[0], tmp_path, tmp_path, tmp_path)
    assert (launch.model.endswith(model), launch.environment["CUDA_VISIBLE_DEVICES"]) == (True, cards)
    assert int(flags(launch.command)["tp-size"]) == len(cards.split(","))


@pytest.mark.parametrize(
    ("weights_gib", "visible", "count"),
    [(8, None, "1"), (20, None, "2"), (8, "2,1", "2"), (8, "2,0,1", "1"), (8, "MIG-cc", "1")],
)
def test_any_model_is_split_by_its_size_or_over_the_cards_that_are_named(
    machine, monkeypatch, tmp_path, weights_gib, visible, count
):
    machine([23, 23])
    if visible:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    with (tmp_path / "model.safetensors").open("wb") as sparse:
        sparse.truncate(weights_gib * 2**30)
    launch = Sglang(find_gpu(), tmp_path, Progress()).launch("maker/model", tmp_path, tmp_path, tmp_path)
    assert (flags(launch.command)["tp-size"], "CUDA_VISIBLE_DEVICES" in launch.environment) == (count, not visible)


def test_a_gpu_too_small_for_any_model_says_what_to_do(machine):
    machine(free=[6])
    with pytest.raises(EngineError, match=r"6 GiB free.*cpu engine"):
        choose_server(SGLANG, Progress()).install()


@pytest.mark.parametrize(("visible", "name"), [("0,1", "Small"), ("GPU-aa", "Small"), ("1", "Large"), ("", None)])
def test_the_gpu_that_the_environment_names_is_the_one_examined(machine, monkeypatch, visible, name):
    machine()
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert getattr(find_gpu(), "name", None) == name


@pytest.mark.parametrize(
    ("lack", "advice"),
    [
        ({"nvcc": None}, "CUDA Toolkit 13.*there is no .*nvcc"),
        ({"nvcc": "11.5"}, "CUDA Toolkit 13.*is release 11.5"),
        ({"driver": "470.82", "capability": None}, "driver 580 or later"),
        ({"compiler": False}, "g\\+\\+"),
        ({"glibc": "2.31"}, "glibc 2.34"),
    ],
)
def test_what_the_gpu_lacks_is_named_before_anything_is_fetched_or_pinned(machine, monkeypatch, lack, advice):
    machine(**lack)
    pinned, said, progress = [], [], Progress()
    progress.say = said.append
    for settings in (SGLANG, EngineSettings(kind="sglang", model="Qwen/Qwen3.5-9B")):
        with pytest.raises(EngineError, match=advice):
            choose_server(settings, progress, lambda *choice: pinned.append(choice)).install()
    assert [path.name for path in cache_folder().iterdir()] == ["running"]
    monkeypatch.setattr(Llama, "has", lambda self, model: True)
    monkeypatch.setattr(Llama, "prepare", lambda self, model, state: "on the CPU")
    assert choose_server(AUTO, progress, lambda *choice: pinned.append(choice)).install() == "on the CPU"
    assert (pinned, bool(re.search(f"{advice}.*cpu engine stands in", said[0]))) == ([], True)


def test_a_t4_is_passed_over_with_word_of_what_can_use_it(machine):
    machine(free=[15], capability="7.5")
    assert resolve_kind(AUTO) == "cpu"
    for settings in (AUTO, SGLANG):
        assert re.search(r"7\.5, and 8\.0 is the least.*Ollama.*llama-server", gpu_obstacle(settings))


@pytest.mark.parametrize(
    ("free", "settings", "profile", "concurrency"),
    [
        (23, {}, "large", 32),
        (15, {}, "small", 32),
        (15, {"profile": "large"}, "large", 32),
        (78, {"model": "maker/tiny-0.6B"}, "small", 32),
        (78, {"model": "maker/unsized"}, "large", 32),
        (78, {"kind": "cpu"}, "small", 4),
        (78, {"kind": "cpu", "model": "/mnt/70b/unsized.gguf"}, "small", 4),
        (78, {"kind": "cpu", "model": "maker/wide-14B-GGUF"}, "large", 1),
    ],
)
def test_the_profile_follows_the_model(machine, free, settings, profile, concurrency):
    machine([free])
    server = choose_server(EngineSettings(**settings), Progress())
    assert (server.profile.name, server.concurrency) == (profile, concurrency)


def test_the_weights_wait_for_an_environment_that_can_compile(machine, monkeypatch, tmp_path):
    machine()
    steps = []
    script(tmp_path / "python", f"echo {tmp_path}")
    monkeypatch.setattr(sglang, "python_environment", lambda *given: steps.append(given[-1]) or tmp_path)
    monkeypatch.setattr(hub, "kept", lambda *given: steps.append("weights") or tmp_path)
    runtime = Sglang(find_gpu(), tmp_path, Progress())
    with pytest.raises(EngineError, match=r"python3\.12-dev"):
        runtime.prepare("Qwen/Qwen3.5-9B", tmp_path)
    (tmp_path / "Python.h").touch()
    assert runtime.prepare("Qwen/Qwen3.5-9B", tmp_path).environment["CUDA_VISIBLE_DEVICES"] == "1"
    assert steps == ["3.12", "3.12", "weights"]


@pytest.mark.parametrize(
    ("config", "kv_cache", "dtype", "ratio"),
    [
        # SGLang's cookbook gives this model 153.9 MB a state, and 65.5 KB a token, or 32.8 KB in FP8.
        (QWEN_27B, "auto", "auto", f"{4 * 153.9 / (3 * 65.5):.1f}"),
        (QWEN_27B, "fp8", "fp8_e4m3", f"{4 * 153.9 / (3 * 32.8):.1f}"),
        ({"num_hidden_layers": 40}, "auto", "auto", None),
    ],
)
def test_memory_is_divided_for_the_model_and_its_kv_cache(tmp_path, config, kv_cache, dtype, ratio):
    given = flags(command(tmp_path, config, kv_cache))
    assert (given["kv-cache-dtype"], given.get("mamba-full-memory-ratio")) == (dtype, ratio)
    assert "sleep-on-idle" in given


def test_compose_starts_the_server_as_relaykb_would(tmp_path):
    compose = yaml.safe_load((Path(__file__).parents[2] / "deploy/compose.yaml").read_text())
    theirs = flags(re.sub(r"\$\{\w+:-(.*?)}", r"\1", compose["services"]["sglang"]["command"]).split())
    apart = dict.fromkeys(["config", "model-path", "served-model-name", "host", "port"])
    assert theirs | apart == flags(command(tmp_path, QWEN_9B)) | apart
    assert "kernels:/root/.cache/sglang" in compose["services"]["sglang"]["volumes"]


def test_it_listens_on_loopback_with_a_key_that_is_not_in_the_process_list(tmp_path):
    line = " ".join(command(tmp_path, QWEN_9B))
    assert "--host 127.0.0.1" in line
    assert yaml.safe_load((tmp_path / "sglang.yaml").read_text())["api-key"] not in line


PARSE = """
import argparse, sys
from sglang.srt.server_args import ServerArgs
from sglang.srt.utils.server_args_config_parser import ConfigArgumentMerger

ServerArgs.add_cli_args(parser := argparse.ArgumentParser(allow_abbrev=False))
given = parser.parse_args(ConfigArgumentMerger(parser).merge_config_with_args(sys.argv[1:]))
print(given.mamba_full_memory_ratio, given.kv_cache_dtype, given.sleep_on_idle, len(given.api_key))
"""


@pytest.mark.real_engine
def test_sglangs_own_parser_takes_the_flags_for_a_gpu(tmp_path):
    python = Sglang(None, cache_folder(), Progress()).prepare(CPU_MODEL, tmp_path).command[0]
    parse = [python, "-P", "-c", PARSE, *command(tmp_path, QWEN_27B, "fp8")[4:]]
    assert subprocess.run(parse, stdout=subprocess.PIPE, text=True).stdout.endswith("6.3 fp8_e4m3 True 48\n")


@pytest.mark.real_engine
def test_a_shift_runs_through_a_real_server(relay, monkeypatch):
    def relaykb(*arguments):
        command = [sys.executable, "-m", "relaykb", "--kb", relay.kb.root, *arguments]
        return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout

    monkeypatch.setenv("RELAYKB_ENGINE", "sglang")
    relay.drop(1, "Loam has a latency of 12 ms.", "loam")
    relay.drop(1, "Basalt reaches a throughput of 900 tok/s.", "basalt")
    # Whatever so small a model makes of those two, this row gives it something to write up.
    relay.drop(1, "| Engine | Memory |\n|---|---|\n| Loam | 4 GB |", "table")
    try:
        relaykb("engine", "start")
        run = json.loads(relaykb("shift", "general", "--at", "2026-05-01T18:40Z", "--json"))
        status = json.loads(relaykb("engine", "status", "--json"))
    finally:
        relaykb("engine", "stop")
    claims = json.loads(relaykb("claims", "--json"))
    assert (run["status"], status["state"]) == ("done", "ready")
    assert claims
    assert {claim["model"] for claim in claims} - {"headline"} == {status["model"]}
    assert status["prefix_cache_hit_rate"] > 0
    assert json.loads(relaykb("engine", "status", "--json"))["state"] == "stopped"
