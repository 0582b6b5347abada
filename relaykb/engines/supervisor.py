"""A small process that runs a server, restarts it after a crash, and ends it when nobody needs it.

A command that uses the server holds a lease: a lock on a file, which the system frees even if the command is
killed. `relaykb engine start` leaves a `keep` file instead.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil
from filelock import FileLock

from relaykb.engines.launch import Launch
from relaykb.store.locks import is_held

CRASHES_ALLOWED = 3
CRASH_MEMORY_SECONDS = 1800
DRAIN_SECONDS = 20


class Folder:
    """One engine's state. It is private, since the launch file and the log hold the key."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.launch_file, self.log, self.leases = path / "launch.json", path / "server.log", path / "leases"
        self.keep, self.stop, self.alive = path / "keep", path / "stop", path / "supervisor.lock"
        self._server_file = path / "server.json"

    def launch(self) -> Launch:
        return Launch(**json.loads(self.launch_file.read_text(encoding="utf-8")))

    def is_supervised(self) -> bool:
        return is_held(self.alive)

    def is_wanted(self) -> bool:
        return not self.stop.exists() and (self.keep.exists() or any(map(is_held, self.leases.glob("*"))))

    def record_server(self, pid: int) -> None:
        self._server_file.write_text(json.dumps([pid, psutil.Process(pid).create_time()]), encoding="utf-8")

    def server(self) -> psutil.Process | None:
        """The start time guards against a process ID that has since gone to another program."""
        with suppress(FileNotFoundError, ValueError, psutil.NoSuchProcess):
            pid, started = json.loads(self._server_file.read_text(encoding="utf-8"))
            if (process := psutil.Process(pid)).create_time() == started:
                return process
        return None

    def end_server(self) -> None:
        """Ends the server with its workers, also where it has outlived its supervisor."""
        if process := self.server():
            with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
                process.terminate()
                process.wait(DRAIN_SECONDS)
            _kill_group(process.pid)
        self._server_file.unlink(missing_ok=True)


def supervise(folder: Folder) -> None:
    launch, crashes, ending = folder.launch(), list[float](), threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: ending.set())
    while len(crashes) < CRASHES_ALLOWED:
        for leftover in launch.scratch:
            Path(leftover).unlink(missing_ok=True)
        server = subprocess.Popen(launch.command, env=os.environ | launch.environment, start_new_session=True)
        try:
            folder.record_server(server.pid)
            while server.poll() is None:
                if ending.wait(0.2) or not folder.is_wanted():
                    return
        finally:
            folder.end_server()
            _kill_group(server.pid)
        print(f"relaykb: the server ended with status {server.returncode}", flush=True)
        crashes = [at for at in crashes if time.monotonic() - at < CRASH_MEMORY_SECONDS] + [time.monotonic()]


def _kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


if __name__ == "__main__":
    state = Folder(Path(sys.argv[1]))
    with FileLock(state.alive):
        supervise(state)
