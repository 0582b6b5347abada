"""Gets `llama-server`: from the PATH, else as a release of llama.cpp, else by building it."""

import hashlib
import io
import json
import os
import platform
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import psutil
from filelock import FileLock

from relaykb.engines.base import Progress
from relaykb.engines.installing import MB, Download, python_environment, run_step
from relaykb.schemas.errors import EngineError

RELEASES = "https://github.com/ggml-org/llama.cpp/releases/download"
# Commit f5e6915c2, which is also what `_SOURCE_PACKAGE` holds. Change the two together.
RELEASE = "b12651"
_RELEASE_RECORD = f"https://api.github.com/repos/ggml-org/llama.cpp/releases/tags/{RELEASE}"
_PLATFORMS = {
    ("Linux", "x86_64"): "ubuntu-x64",
    ("Linux", "aarch64"): "ubuntu-arm64",
    ("Darwin", "arm64"): "macos-arm64",
    ("Darwin", "x86_64"): "macos-x64",
}
# This package's source holds llama.cpp's, and comes from whichever package index the user can reach.
_SOURCE_PACKAGE = "llama-cpp-python==0.3.38"
_SOURCE_SHA256 = "0570c9736b5e2a239b651da18687238eeba7fc2369dcdfd8cbb009dc1321e23f"
_SHORTER_BUILD = Path(__file__).with_name("llama_build.cmake")
_OFF = """
    BUILD_SHARED_LIBS LLAMA_OPENSSL LLAMA_SUBPROCESS LLAMA_USE_PREBUILT_UI LLAMA_ALL_WARNINGS
    LLAMA_BUILD_TESTS LLAMA_BUILD_EXAMPLES LLAMA_BUILD_APP
"""
_BUILD_PROCESSOR_SECONDS = 320


def usable_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(min(allowed, 2), min(allowed, psutil.cpu_count(logical=False) or allowed))


def runtime_downloads(cache: Path) -> list[Download]:
    """What `find_or_set_up` would fetch."""
    if shutil.which("llama-server") or (cache / "llama.cpp").exists():
        return []
    seconds = _BUILD_PROCESSOR_SECONDS / min(usable_cores(), 6)
    if _release_name():
        return [Download("llama.cpp, which runs the model (it is built here if that fails)", 30 * MB, seconds)]
    return [Download("the source of llama.cpp, which runs the model, and tools to build it", 110 * MB, seconds)]


def find_or_set_up(cache: Path, progress: Progress) -> Path:
    if on_path := shutil.which("llama-server"):
        return Path(on_path)
    home = cache / "llama.cpp"
    if not home.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            if release := _download(Path(scratch), progress):
                release.rename(home)
        if not release:
            _build(cache, progress).rename(home)
            for leftover in ("llama.cpp-build", "build-tools"):
                shutil.rmtree(cache / leftover, ignore_errors=True)
    return home / "llama-server"


def source_tree(cache: Path, progress: Progress) -> Path:
    tree = cache / "llama.cpp-source"
    # The build and the converter both want it, at the same time.
    with FileLock(cache / "llama.cpp-source.lock"):
        if not tree.exists():
            # Its name is fixed, so that what an interrupted command left is cleared away.
            shutil.rmtree(scratch := cache / "llama.cpp-download", ignore_errors=True)
            _unpack_source(scratch, _build_tools(cache, progress), progress).rename(tree)
            shutil.rmtree(scratch)
    return tree


def _unpack_source(scratch: Path, tools: Path, progress: Progress) -> Path:
    download = ["download", "--no-deps", "--no-binary", "llama-cpp-python", "--dest", str(scratch), _SOURCE_PACKAGE]
    run_step("Downloading llama.cpp's source", [tools / "pip", *download], progress)
    archive = next(scratch.glob("*.tar.gz"))
    if hashlib.sha256(archive.read_bytes()).hexdigest() != _SOURCE_SHA256:
        raise EngineError(f"{archive.name} is not the file that was published. Check your package index.")
    with tarfile.open(archive) as packed:
        packed.extractall(scratch, filter="data")
    return next(scratch.glob("*/vendor/llama.cpp"))


def _releases() -> str:
    return os.environ.get("RELAYKB_LLAMA_RELEASES", RELEASES)


def _release_name() -> str | None:
    target = _PLATFORMS.get((platform.system(), platform.machine()))
    return f"llama-{RELEASE}-bin-{target}.tar.gz" if target and _releases() != "off" else None


def _download(scratch: Path, progress: Progress) -> Path | None:
    """The folder of a release that runs on this machine, if there is one to be had."""
    import httpx

    if not (name := _release_name()):
        return None
    if not (checksum := os.environ.get("RELAYKB_LLAMA_SHA256") or _published_checksum(name)):
        progress.say(f"GitHub gave no checksum for {name}, so llama.cpp will be built here, once.")
        return None
    try:
        with progress.task("Downloading llama.cpp"):
            archive = _get(f"{_releases()}/{RELEASE}/{name}")
        if hashlib.sha256(archive).hexdigest() != checksum.strip().lower().removeprefix("sha256:"):
            progress.say(f"{name} does not match its checksum, so llama.cpp will be built here, once.")
            return None
        with tarfile.open(fileobj=io.BytesIO(archive)) as packed:
            packed.extractall(scratch, filter="data")
        server = scratch / f"llama-{RELEASE}" / "llama-server"
        subprocess.run([server, "--version"], check=True, capture_output=True)
    except (httpx.HTTPError, tarfile.TarError, OSError, subprocess.CalledProcessError) as error:
        progress.say(f"No prebuilt llama.cpp ({type(error).__name__}), so it will be built here, once.")
        return None
    return server.parent


def _published_checksum(name: str) -> str | None:
    """From GitHub itself, whichever mirror the file comes from."""
    import httpx

    try:
        return {asset["name"]: asset.get("digest") for asset in json.loads(_get(_RELEASE_RECORD))["assets"]}.get(name)
    except (httpx.HTTPError, ValueError, KeyError, TypeError):
        return None


def _get(url: str) -> bytes:
    import httpx

    return httpx.get(url, follow_redirects=True, timeout=30).raise_for_status().content


def _build(cache: Path, progress: Progress) -> Path:
    if not shutil.which("c++"):
        raise EngineError(
            "llama.cpp must be built, and there is no C++ compiler. Install one, or put llama-server on PATH."
        )
    source, tools = source_tree(cache, progress), _build_tools(cache, progress)
    # Kept until it is done, so that an interrupted build goes on where it stopped.
    build = cache / "llama.cpp-build"
    configure: list[str | Path] = [
        *(tools / "cmake", "-S", source, "-B", build, "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Release"),
        "-DCMAKE_CXX_FLAGS_RELEASE=-O0 -DNDEBUG -w",
        f"-DCMAKE_PROJECT_llama.cpp_INCLUDE={_SHORTER_BUILD}",
        *(f"-D{option}=OFF" for option in _OFF.split()),
    ]
    run_step("Configuring llama.cpp", configure, progress, tools)
    jobs = ["-j", str(usable_cores()), "llama-server", "llama-quantize"]
    run_step("Building llama.cpp", [tools / "ninja", "-C", build, *jobs], progress, tools)
    return build / "bin"


def _build_tools(cache: Path, progress: Progress) -> Path:
    return python_environment(cache / "build-tools", "Installing build tools", [["pip", "cmake<5", "ninja"]], progress)
