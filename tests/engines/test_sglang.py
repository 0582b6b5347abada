import json
import subprocess
import sys
from pathlib import Path

import pytest

from relaykb.engines.base import Progress
from relaykb.engines.sglang import Gpu, Sglang
from relaykb.schemas.errors import EngineError


def on_gpu(free_gib, cache):
    return Sglang(Gpu(0, 80, free_gib), cache, Progress())


@pytest.mark.parametrize(("free", "model"), [(78, "27B"), (31, "9B"), (23, "4B")])
def test_the_model_is_picked_for_the_gpus_free_memory(tmp_path, free, model):
    assert model in on_gpu(free, tmp_path).models()[0]


def test_a_gpu_too_small_for_any_model_says_what_to_do(tmp_path):
    with pytest.raises(EngineError, match="cpu engine"):
        on_gpu(6, tmp_path).models()


def test_it_listens_on_loopback_with_a_key_that_is_not_in_the_process_list(tmp_path):
    launch = on_gpu(78, tmp_path).launch("Qwen/Qwen3.5-9B", Path("weights"), Path("bin"), tmp_path)
    assert "--host 127.0.0.1" in " ".join(launch.command)
    assert launch.key not in " ".join(launch.command)
    assert launch.key in (tmp_path / "sglang.yaml").read_text()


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
