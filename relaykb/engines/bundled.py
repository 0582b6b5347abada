"""A server that relaykb installs, starts, watches and stops."""

import json
import re
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Protocol

from filelock import FileLock

from relaykb.engines import hub
from relaykb.engines.base import Progress
from relaykb.engines.endpoint import Endpoint, Saving
from relaykb.engines.installing import Download
from relaykb.engines.launch import PREFIXES, SERVED_NAME, Launch
from relaykb.engines.profiles import PROFILES, Profile, parameters_in, profile_for, within
from relaykb.engines.supervisor import DRAIN_SECONDS, Folder
from relaykb.schemas.errors import EngineError
from relaykb.schemas.settings import EngineSettings

LOAD_SECONDS = 3600
"""A first start on a GPU may compile for 20 minutes, besides loading the weights."""
_BAR = re.compile(r"(?:(DeepGEMM|Compiling|Capturing)[^\r\n|]*)?%[^\r\n]*\| (\d+)/(\d+) \[")
"""One of SGLang's progress bars. Those of its kernels are told from that of the weights by their names."""


class Runtime(Protocol):
    """What differs between SGLang and llama.cpp."""

    kind: str

    @property
    def concurrency(self) -> int: ...

    @property
    def context(self) -> int:
        """In tokens, for each of so many requests."""

    @property
    def longest(self) -> int:
        """In tokens, for one request that runs alone."""

    @property
    def profile(self) -> Profile:
        """What it is sized for, and so that of a model whose name does not tell its size."""

    def models(self) -> Sequence[str]:
        """Those that suit this machine, best first."""

    def has(self, model: str) -> bool: ...

    def downloads(self, model: str) -> list[Download]:
        """What `prepare` would fetch."""

    def prepare(self, model: str, state: Path) -> Launch:
        """Installs whatever is missing."""

    def warning_in(self, log: str) -> str | None:
        """What the user should know from the log of a server that has started."""


class BundledServer:
    def __init__(
        self,
        runtime: Runtime,
        settings: EngineSettings,
        cache: Path,
        progress: Progress,
        pin: Callable[[str], None],
        beside: str = "",
    ) -> None:
        """With a name in `beside`, it runs beside the main server of its kind."""
        self.may_think, self._settings = settings.thinking, settings
        self.folder = Folder(cache / "running" / f"{runtime.kind}{beside}")
        self.folder.path.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._runtime, self._pinned, self._progress, self._pin = runtime, settings.model, progress, pin
        self._turn = FileLock(self.folder.path / "start.lock")
        self._lease = FileLock(self.folder.leases / uuid.uuid4().hex, thread_local=False)

    @cached_property
    def model(self) -> str:
        """A pinned model is never swapped for another."""
        return self._at_hand() or hub.first_available(self._runtime.models(), self._progress)

    @property
    def profile(self) -> Profile:
        """It needs no network, since a shift with nothing to read asks for it too."""
        if chosen := PROFILES.get(self._settings.profile):
            return chosen
        parameters = parameters_in(Path(self._at_hand() or self._runtime.models()[0]).name)
        context = self._runtime.context
        return within(profile_for(parameters, context), context) if parameters else self._runtime.profile

    @property
    def concurrency(self) -> int:
        # A runtime that is sized for a small model has room for one whole story at a time.
        is_cramped = self.profile.in_full and not self._runtime.profile.in_full
        return self._settings.concurrency or (1 if is_cramped else self._runtime.concurrency)

    @property
    def identity(self) -> str:
        return f"{self._runtime.kind} {self.model}"

    def downloads(self) -> list[Download]:
        return self._runtime.downloads(self.model)

    def install(self) -> Launch:
        with self._turn:
            launch = self._runtime.prepare(self.model, self.folder.path)
        self._pin(self.model)
        return launch

    def connect(self) -> Endpoint:
        with self._turn:
            # One that nobody wants is on its way out.
            if self.folder.is_supervised() and not self.folder.is_wanted():
                _wait_until_gone(self.folder)
            self.folder.leases.mkdir(exist_ok=True)
            self._lease.acquire()
            launch = self.running() or self._spawn()
        if launch.model != self.model:
            raise EngineError(
                f"The engine is running {launch.model}, not {self.model}. Run `relaykb engine stop` first."
            )
        self._pin(self.model)
        self._wait_until_ready(launch)
        if warning := self._runtime.warning_in(self._log(launch)):
            self._progress.say(warning)
        saving = Saving(self.folder.path / PREFIXES, launch.slots, launch.weights) if launch.slots else None
        return Endpoint(f"{launch.url}/v1", SERVED_NAME, launch.key, saving, context=self._runtime.longest)

    def recover(self) -> bool:
        time.sleep(1)  # for the supervisor to notice
        if launch := self.running():
            self._wait_until_ready(launch)
        return launch is not None

    def keep_running(self) -> None:
        self.connect()
        self.folder.keep.touch()

    def release(self) -> None:
        """Gives up this command's lease and, if it was the last, waits for the server to end."""
        if self._lease.is_locked:
            with self._turn:
                self._lease.release(force=True)
                Path(self._lease.lock_file).unlink(missing_ok=True)
                if not self.folder.is_wanted():
                    _wait_until_gone(self.folder)

    def is_held(self) -> bool:
        """Whether it runs, and this command keeps it running."""
        return self._lease.is_locked and self.running() is not None

    def is_installed(self) -> bool:
        return any(map(self._runtime.has, [self._pinned] if self._pinned else self._runtime.models()))

    def running(self) -> Launch | None:
        return self.folder.launch() if self.folder.is_supervised() else None

    def _at_hand(self) -> str | None:
        if self._pinned:
            return self._pinned
        if running := self.running():
            return running.model
        return next(filter(self._runtime.has, self._runtime.models()), None)

    def _spawn(self) -> Launch:
        launch, folder = self.install(), self.folder
        folder.end_server()
        for stale in (folder.stop, folder.keep):
            stale.unlink(missing_ok=True)
        folder.launch_file.write_text(json.dumps(asdict(launch)), encoding="utf-8")
        with folder.log.open("wb") as log:
            supervisor = subprocess.Popen(
                [sys.executable, "-P", "-m", "relaykb.engines.supervisor", str(folder.path)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        while supervisor.poll() is None and not folder.is_supervised():
            time.sleep(0.05)
        return launch

    def _wait_until_ready(self, launch: Launch) -> None:
        for task, steps in groupby(self._loading(launch), key=lambda step: step[0]):
            with self._progress.task(task) as advance:
                for _, done, total in steps:
                    advance(done, total)

    def _loading(self, launch: Launch) -> Iterator[tuple[str, int, int]]:
        """Until the server is ready: what it is doing, and how much of that is done, by the last bar in its log."""
        deadline = time.monotonic() + LOAD_SECONDS
        while not is_ready(launch):
            is_alive, lines = self.folder.is_supervised(), self._log(launch).splitlines()
            if not is_alive or time.monotonic() > deadline:
                last = "\n".join(lines[-8:])
                raise EngineError(f"The {self._runtime.kind} engine did not start. {self.folder.log} ends:\n{last}")
            bar = next(filter(None, map(_BAR.search, reversed(lines))), None)
            kernels, done, total = bar.groups() if bar else ("", "0", "0")
            yield "Preparing kernels" if kernels else f"Loading {launch.model}", int(done), int(total)
            time.sleep(0.25)

    def _log(self, launch: Launch) -> str:
        return self.folder.log.read_text(encoding="utf-8", errors="replace").replace(launch.key, "…")


def stop_all(cache: Path) -> bool:
    """Returns whether anything was running."""
    folders = [Folder(path) for path in (cache / "running").glob("*")]
    running = [folder for folder in folders if folder.is_supervised() or folder.server()]
    for folder in running:
        folder.stop.touch()
        _wait_until_gone(folder)
        folder.end_server()
    return bool(running)


def _wait_until_gone(folder: Folder) -> None:
    deadline = time.monotonic() + DRAIN_SECONDS + 10
    while folder.is_supervised() and time.monotonic() < deadline:
        time.sleep(0.05)


def is_ready(launch: Launch) -> bool:
    return _get(launch, launch.ready_path) is not None


def prefix_cache_hit_rate(launch: Launch) -> float | None:
    """Since the server started; None before its first request. From counters, as SGLang's own gauge misleads."""
    totals: dict[str, float] = {}
    for name, value in re.findall(r"^([\w:]+_total)(?:\{.*\})? (\S+)$", _get(launch, "/metrics") or "", re.MULTILINE):
        totals[name] = totals.get(name, 0) + float(value)
    if prompt := totals.get("sglang:prompt_tokens_total"):
        return totals.get("sglang:cached_tokens_total", 0) / prompt
    # llama.cpp counts as prompt tokens only those that it had to compute.
    computed, cached = totals.get("llamacpp:prompt_tokens_total"), totals.get("llamacpp:prompt_tokens_cached_total")
    return cached / (cached + computed) if computed and cached is not None else None


def _get(launch: Launch, path: str) -> str | None:
    import httpx

    try:
        headers = {"Authorization": f"Bearer {launch.key}"}
        return httpx.get(launch.url + path, headers=headers, timeout=30, trust_env=False).raise_for_status().text
    except httpx.HTTPError:
        return None
