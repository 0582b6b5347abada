"""Runs the steps of an installation, with progress, and explains the one that fails."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from uv import find_uv_bin

from relaykb.engines.base import Progress
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import EngineError

_STEP = re.compile(r"\[ *(\d+)/ *(\d+)\]")


def run_step(task: str, command: Sequence[str | Path], progress: Progress, tools: Path | None = None) -> None:
    """A line of output such as "[12/189]" moves the progress bar. `tools` goes first on the PATH."""
    started, last_lines = time.monotonic(), deque[str](maxlen=12)
    environment = os.environ | ({"PATH": f"{tools}{os.pathsep}{os.environ.get('PATH', '')}"} if tools else {})
    with (
        progress.task(task) as advance,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace", env=environment
        ) as process,
    ):
        for line in process.stdout or ():
            last_lines.append(line)
            if step := _STEP.match(line):
                advance(int(step[1]), int(step[2]))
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
