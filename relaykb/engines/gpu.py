"""This machine's NVIDIA GPUs, and what SGLang 0.5.23 needs beside them."""

import os
import platform
import re
import shutil
import subprocess
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

Version = tuple[int, ...]

# SGLang itself lets a T4 (7.5) start, but sglang-kernel has no code for one.
OLDEST_CAPABILITY = (8, 0)
# SGLang's PyTorch is built for CUDA 13, which needs this driver.
OLDEST_DRIVER = (580,)
# The oldest that SGLang's choice of a compilation target provides for.
OLDEST_NVCC = (12, 8)
# Its wheels are manylinux_2_34.
OLDEST_GLIBC = (2, 34)


@dataclass(frozen=True)
class Gpu:
    """One card, or several of one make, among which a model can be split."""

    name: str
    card_gib: float
    free: dict[int, float]
    """The GiB that are free on each card, by its index, in the order in which the cards are taken."""
    driver: Version
    capability: Version
    """Empty if the driver is too old to say."""

    def __str__(self) -> str:
        cards = f"{len(self.free)} × " if len(self.free) > 1 else ""
        return (
            f"{cards}{self.name}, {sum(self.free.values()):.0f} of {self.total_gib:.0f} GiB free, "
            f"compute capability {_dotted(self.capability) or 'unknown'}, driver {_dotted(self.driver)}"
        )

    @property
    def is_too_old(self) -> bool:
        return () < self.capability < OLDEST_CAPABILITY

    @property
    def total_gib(self) -> float:
        return self.card_gib * len(self.free)

    @property
    def free_gib(self) -> float:
        """The most that one model can have."""
        return max(self._room().values())

    def cards_for(self, gib: float) -> list[int]:
        """The fewest that have so much room, or else those that have the most."""
        count = next(count for count, room in self._room().items() if room >= min(gib, self.free_gib))
        return list(self.free)[:count]

    def _room(self) -> dict[int, float]:
        """By the number of cards. That must divide a model's heads, and each card takes an equal share."""
        free = list(self.free.values())
        return {count: count * min(free[:count]) for count in (1, 2, 4, 8) if count <= len(free)}


def find_gpu() -> Gpu | None:
    """The first cards that `CUDA_VISIBLE_DEVICES` names, as far as they are of one make. Else the roomiest make."""
    names = [name.strip() for name in os.environ.get("CUDA_VISIBLE_DEVICES", "any").split(",")]
    if names[0] in ("", "-1"):
        return None
    fields = "index,uuid,name,memory.total,memory.free,driver_version"
    # An old driver refuses the whole query for the one field that it does not know.
    rows = _query(f"{fields},compute_cap") or [[*row, ""] for row in _query(fields)]
    rows = sorted((row for row in rows if row[3].isdigit() and row[4].isdigit()), key=lambda row: -int(row[4]))
    if "CUDA_VISIBLE_DEVICES" in os.environ:
        named = [row for name in filter(None, names) for row in rows if row[0] == name or row[1].startswith(name)]
        rows = list(takewhile(lambda row: row[2] == named[0][2], named)) or rows[:1]
    gpus = []
    for _, _, name, total, _, driver, capability in {row[2]: row for row in rows}.values():
        free = {int(row[0]): int(row[4]) / 1024 for row in rows if row[2] == name}
        gpus.append(Gpu(name, int(total) / 1024, free, _version(driver), _version(capability)))
    return max(gpus, key=lambda gpu: (not gpu.is_too_old, gpu.free_gib), default=None)


def obstacle(gpu: Gpu) -> str | None:
    """Why SGLang cannot run on it, and what to install."""
    if gpu.is_too_old:
        return (
            f"SGLang cannot run on the {gpu.name}: its compute capability is {_dotted(gpu.capability)}, "
            f"and {_dotted(OLDEST_CAPABILITY)} is the least that it takes. To use this GPU, run a model in Ollama "
            "and set engine.base_url, or put a llama-server that is built for CUDA on your PATH for the cpu engine."
        )
    lacks = []
    if gpu.driver < OLDEST_DRIVER:
        lacks.append(f"NVIDIA's driver {_dotted(OLDEST_DRIVER)} or later (this is {_dotted(gpu.driver)})")
    if (release := _release_of(nvcc := _nvcc())) < OLDEST_NVCC:
        found = f"{nvcc} is release {_dotted(release)}" if release else f"there is no {nvcc}"
        lacks.append(f"the CUDA Toolkit 13, with its nvcc on the PATH or under CUDA_HOME ({found})")
    if not shutil.which(os.environ.get("CXX", "c++")):
        lacks.append("a C++ compiler, such as g++")
    if (glibc := _version(platform.libc_ver()[1])) < OLDEST_GLIBC:
        lacks.append(f"a Linux with glibc {_dotted(OLDEST_GLIBC)} or later (this has {_dotted(glibc) or 'none'})")
    return f"SGLang cannot run on the {gpu.name} until you install {'; and '.join(lacks)}." if lacks else None


def _nvcc() -> Path:
    """Where SGLang looks for it. It compiles kernels while it runs."""
    if home := os.environ.get("CUDA_HOME") or os.environ.get("CUDA_PATH"):
        return Path(home, "bin/nvcc")
    return Path(shutil.which("nvcc") or "/usr/local/cuda/bin/nvcc")


def _release_of(nvcc: Path) -> Version:
    return _version(_output(nvcc, "--version").partition("release ")[2])


def _query(fields: str) -> list[list[str]]:
    lines = _output("nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader,nounits").splitlines()
    return [row for line in lines if len(row := line.split(", ")) == len(fields.split(","))]


def _output(*command: str | Path) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout
    except (OSError, subprocess.SubprocessError):
        return ""


def _version(text: str) -> Version:
    found = re.match(r"\d+(?:\.\d+)*", text)
    return tuple(map(int, found[0].split("."))) if found else ()


def _dotted(version: Version) -> str:
    return ".".join(map(str, version))
