"""This machine's NVIDIA GPU, and what SGLang 0.5.23 needs beside it."""

import os
import platform
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

Version = tuple[int, ...]

OLDEST_CAPABILITY = (7, 5)
# SGLang's PyTorch is built for CUDA 13, which needs this driver.
OLDEST_DRIVER = (580,)
# The oldest that SGLang's choice of a compilation target provides for.
OLDEST_NVCC = (12, 8)
# Its wheels are manylinux_2_34.
OLDEST_GLIBC = (2, 34)


@dataclass(frozen=True)
class Gpu:
    index: int
    name: str
    total_gib: float
    free_gib: float
    driver: Version
    capability: Version
    """Empty if the driver is too old to say."""

    def __str__(self) -> str:
        return (
            f"{self.name}, {self.free_gib:.0f} of {self.total_gib:.0f} GiB free, "
            f"compute capability {_dotted(self.capability) or 'unknown'}, driver {_dotted(self.driver)}"
        )

    @property
    def is_too_old(self) -> bool:
        return () < self.capability < OLDEST_CAPABILITY


def find_gpu() -> Gpu | None:
    """The first that `CUDA_VISIBLE_DEVICES` names, else the one with the most free memory."""
    named = os.environ.get("CUDA_VISIBLE_DEVICES", "any").partition(",")[0].strip()
    if named in ("", "-1"):
        return None
    fields = "index,uuid,name,memory.total,memory.free,driver_version"
    # An old driver refuses the whole query for the one field that it does not know.
    rows = _query(f"{fields},compute_cap") or [[*row, ""] for row in _query(fields)]
    rows = [row for row in rows if row[0] == named or row[1].startswith(named)] or rows
    gpus = [
        Gpu(int(index), name, int(total) / 1024, int(free) / 1024, _version(driver), _version(capability))
        for index, _, name, total, free, driver, capability in rows
        if total.isdigit() and free.isdigit()
    ]
    return max(gpus, key=lambda gpu: gpu.free_gib, default=None)


def obstacle(gpu: Gpu) -> str | None:
    """Why SGLang cannot run on it, and what to install."""
    if gpu.is_too_old:
        return (
            f"SGLang cannot run on the {gpu.name}: its compute capability is {_dotted(gpu.capability)}, "
            f"and {_dotted(OLDEST_CAPABILITY)} is the least that it takes."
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
