"""The launcher and its supervisor, around a stand-in for a model server."""

import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import pairwise

import psutil
import pytest

from relaykb.engines import hub
from relaykb.engines.base import Progress
from relaykb.engines.bundled import BundledServer, is_ready, stop_all
from relaykb.engines.choosing import engine_status
from relaykb.engines.launch import Launch
from relaykb.engines.llama import Llama
from relaykb.engines.profiles import SMALL
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EngineSettings


class StandIn:
    kind, concurrency, context, longest, profile = "stand-in", 1, 8192, 16384, SMALL

    def __init__(self, script="sleep 600 & exec {python} -m http.server --bind 127.0.0.1 -d {state}/leases {port}"):
        self.script = script

    def models(self):
        return ["best", "second"]

    def has(self, model):
        return model == "second"

    def prepare(self, model, state):
        launch = Launch(model, ready_path="/")
        launch.command = ["sh", "-c", self.script.format(python=sys.executable, port=launch.port, state=state)]
        return launch

    def warning_in(self, log):
        return log if "slow" in log else None


def bundled(cache, runtime=None, model=None, pin=lambda model: None):
    return BundledServer(runtime or StandIn(), EngineSettings(model=model), cache, Progress(), pin)


def family(server):
    process = server.folder.server()
    return [process, process.parent(), *process.children(recursive=True)]


def all_end(processes):
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        try:
            processes = [p for p in processes if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]
        except psutil.NoSuchProcess:
            continue
        if not processes:
            return True
        time.sleep(0.05)
    return False


@pytest.fixture(autouse=True)
def tidy(tmp_path):
    yield
    stop_all(tmp_path)


def test_the_server_and_its_workers_end_with_the_last_command_that_uses_them(tmp_path):
    first, second = bundled(tmp_path), bundled(tmp_path)
    assert first.connect() == second.connect() and first.connect().context == 16384
    processes = family(first)
    first.release()
    assert is_ready(second.running())
    second.release()
    assert len(processes) == 3
    assert all_end(processes)


def test_a_crashed_server_comes_back_at_the_same_address(tmp_path):
    server = bundled(tmp_path)
    server.connect()
    crashed, _, worker = family(server)
    crashed.kill()
    assert server.recover()
    assert server.folder.server().pid != crashed.pid
    assert all_end([worker])


def test_a_long_start_shows_how_far_each_stage_is(tmp_path):
    shown = []

    class Heard(Progress):
        @contextmanager
        def task(self, name, total=0):
            def advance(done, total):
                shown.append((name, done, total))
                (server.folder.path / str(done)).touch()

            yield advance

    bars = {
        2: "Multi-thread loading shards:  50% Completed | 2/4 [00:01<00:01,  1.32s/it]",
        70: "DeepGEMM warmup:   7%|▋         | 70/1000 [00:31<06:52,  2.25it/s]",
    }
    steps = [f"printf '\\r%s' '{bar}'; until [ -e {{state}}/{n} ]; do sleep 0.05; done" for n, bar in bars.items()]
    runtime = StandIn("; ".join([*steps, StandIn().script]))
    server = BundledServer(runtime, EngineSettings(), tmp_path, Heard(), lambda model: None)
    server.connect()
    assert {("Loading second", 2, 4), ("Preparing kernels", 70, 1000)} <= set(shown)


def test_a_killed_command_leaves_no_process_behind(tmp_path):
    script = (
        "from tests.engines.test_bundled import *; from pathlib import Path\n"
        f"server = bundled(Path({str(tmp_path)!r})); server.connect(); print(flush=True); time.sleep(60)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as command:
        command.stdout.readline()
        processes = family(bundled(tmp_path))
        command.kill()
    assert all_end(processes)


def test_a_started_server_stays_until_it_is_stopped(tmp_path):
    server = bundled(tmp_path)
    server.keep_running()
    server.release()
    processes = family(server)
    assert is_ready(server.running())
    assert stop_all(tmp_path)
    assert all_end(processes)
    assert not stop_all(tmp_path)


def test_a_server_that_cannot_start_is_reported_with_its_log(tmp_path):
    with pytest.raises(EngineError, match="out of memory"):
        bundled(tmp_path, StandIn("echo out of memory; exit 1")).connect()


def test_llama_cpp_saves_its_slots_where_the_client_looks_for_them(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    (tmp_path / "llama-server").write_text(
        f"#!/bin/sh\nexec {sys.executable} -m http.server -b 127.0.0.1 -d {tmp_path} $8\n"
    )
    (tmp_path / "llama-server").chmod(0o755)
    for name in ("health", "model.gguf"):
        (tmp_path / name).touch()
    server = bundled(tmp_path, Llama(tmp_path, Progress()), str(tmp_path / "model.gguf"))
    saving, command = server.connect().saving, server.running().command
    flags = dict(pairwise(command))
    assert (flags["--slot-save-path"], flags["--parallel"]) == (str(saving.folder), str(saving.slots))
    assert saving.folder.is_dir()
    (tmp_path / "model.gguf").write_text("other weights")
    assert server.install().weights != saving.weights


def test_a_warning_in_the_log_of_a_server_is_passed_on_even_if_it_is_ready_at_once(tmp_path):
    said, progress = [], Progress()
    progress.say = said.append
    runtime = StandIn(f"echo slow; {StandIn().script}")
    servers = [BundledServer(runtime, EngineSettings(), tmp_path, progress, lambda model: None) for _ in range(2)]
    for server in servers:
        server.connect()
    assert ["slow" in warning for warning in said] == [True, True]


def test_the_first_choice_is_pinned_and_a_pinned_model_is_never_swapped(tmp_path):
    pinned = []
    bundled(tmp_path, pin=pinned.append).install()
    assert pinned == ["second"]
    assert bundled(tmp_path, model="best").model == "best"


def test_a_step_down_the_list_is_announced(monkeypatch):
    def files_of(model):
        if model == "best":
            raise EngineError("refused")

    said, progress = [], Progress()
    progress.say = said.append
    monkeypatch.setattr(hub, "files_of", files_of)
    assert hub.first_available(["best", "second"], progress) == "second"
    assert said == ["Not available: best. Using the next on the list, second."]


def test_settings_that_name_no_usable_engine_still_have_a_status(monkeypatch):
    monkeypatch.setenv("RELAYKB_ENGINE", "external")
    found = engine_status(EngineSettings())
    assert (found.state, "needs a URL" in found.detail) == ("unreachable", True)
