"""Runs the steps of an installation, with progress, and explains the one that fails."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from uv import find_uv_bin

from relaykb.engines.base import Progress
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import EngineError

MB = 10**6
_STEP = re.compile(r"\[ *(\d+)/ *(\d+)\]")


@dataclass(frozen=True)
class Download:
    what: str
    size: int
    """In bytes, or 0 if it is unknown."""
    seconds: float = 0
    """Of the work that may follow it, such as a build."""


def run_step(task: str, command: Sequence[str | Path], progress: Progress, tools: Path | None = None) -> None:
    """A line of output such as "[12/189]" moves the progress bar. `tools` goes first on the PATH."""
    started, last_lines, steps = time.monotonic(), deque[str](maxlen=12), [(0, 0)]
    environment = os.environ | ({"PATH": f"{tools}{os.pathsep}{os.environ.get('PATH', '')}"} if tools else {})

    def read() -> None:
        for line in process.stdout or ():
            last_lines.append(line)
            if step := _STEP.match(line):
                steps.append((int(step[1]), int(step[2])))

    with (
        progress.task(task) as advance,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace", env=environment
        ) as process,
    ):
        (reader := threading.Thread(target=read, daemon=True)).start()
        try:
            # A compiler is silent for a minute at a time, and work can be stopped only when it reports.
            while reader.is_alive():
                reader.join(1)
                advance(*steps[-1])
        except BaseException:
            process.terminate()
            reader.join()
            raise
    if process.returncode:
        raise EngineError(f"{task} failed with status {process.returncode}:\n{''.join(last_lines)}")
    if (seconds := time.monotonic() - started) >= 10:
        progress.say(f"{task} took {seconds:.0f} s.")


def python_environment(
    folder: Path, task: str, installs: Sequence[Sequence[str]], progress: Progress, python: str = sys.executable
) -> Path:
    """Returns the `bin` of a separate environment, built anew if it is half made or its packages have changed.

    `python` is a path, or a version that uv finds or downloads.
    """
    stamp = folder / f"complete-{digest(installs)[:12]}"
    if not stamp.exists() or not (folder / "bin/python").exists():
        shutil.rmtree(folder, ignore_errors=True)
        uv = [find_uv_bin(), "--no-progress", "--directory", str(folder.parent)]
        folder.parent.mkdir(parents=True, exist_ok=True)
        run_step(task, [*uv, "venv", "--python", python, folder], progress)
        for arguments in installs:
            run_step(task, [*uv, "pip", "install", "--python", folder, *arguments], progress)
        stamp.touch()
    return folder / "bin"
