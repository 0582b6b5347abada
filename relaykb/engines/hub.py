"""Models from Hugging Face, or from the mirror that `HF_ENDPOINT` names."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from relaykb.engines.base import Advance, Progress
from relaykb.engines.installing import MB, Download
from relaykb.schemas.errors import EngineError

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

_WEIGHTS = ["*.safetensors", "*.json", "*.txt", "*.jinja", "*.model"]
_IN_FOLDERS = "*/*"


def first_available(models: Sequence[str], progress: Progress) -> str:
    refusals = []
    for model in models:
        try:
            with progress.task(f"Looking for {model}"):
                files_of(model)
        except EngineError as error:
            refusals.append(str(error))
            continue
        if refusals:
            progress.say(f"Not available: {', '.join(models[: len(refusals)])}. Using the next on the list, {model}.")
        return model
    raise EngineError(f"No model can be had. {refusals[-1]}")


def place_for(model: str, cache: Path, suffix: str = "") -> Path:
    """Where relaykb keeps what it has made ready of a model."""
    local = Path(model).expanduser()
    name = str(local.resolve()) if local.exists() else model
    return cache / "models" / (name.strip("/").replace("/", "--") + suffix)


def kept(model: str, cache: Path, progress: Progress) -> Path:
    """The folder of its weights. Once a download is whole the folder is recorded, so later starts need no network."""
    record = place_for(model, cache)
    if not record.exists():
        weights = download(model, progress)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.unlink(missing_ok=True)
        record.symlink_to(weights)
    return record.resolve()


def to_keep(model: str, cache: Path, role: str) -> list[Download]:
    """What `kept` would fetch."""
    return [] if place_for(model, cache).exists() else to_download(model, role)


def to_download(model: str, role: str, only: str | None = None) -> list[Download]:
    """What `download` would fetch: nothing, if Hugging Face's own cache has it all."""
    if Path(model).expanduser().is_dir():
        return []
    from huggingface_hub import snapshot_download

    what, silent = f"{model}, {role}", _bar(lambda done, total: None)
    try:
        with _explained(model):
            files = snapshot_download(
                model, allow_patterns=only or _WEIGHTS, ignore_patterns=_IN_FOLDERS, tqdm_class=silent, dry_run=True
            )
    except EngineError:
        # The download itself may still find the files in the cache, and says what is wrong if it does not.
        return [Download(what, 0)]
    sizes = [file.file_size or 0 for file in files if file.will_download]
    return [Download(what, sum(sizes))] if sizes else []


def files_of(model: str) -> list[str]:
    from huggingface_hub import model_info

    with _explained(model):
        return [file.rfilename for file in model_info(model, timeout=20).siblings or []]


def download(model: str, progress: Progress, only: str | None = None) -> Path:
    """The folder that holds the model's weights, or only the named file. A local folder is used as it is."""
    if (local := Path(model).expanduser()).is_dir():
        return local.resolve()
    from huggingface_hub import snapshot_download

    with _explained(model), progress.task(f"Downloading {model} (MB)") as advance:
        folder = snapshot_download(
            model, allow_patterns=only or _WEIGHTS, ignore_patterns=_IN_FOLDERS, tqdm_class=_bar(advance)
        )
    _drop_interrupted(Path(folder).parents[1] / "blobs")
    return Path(folder)


def _drop_interrupted(blobs: Path) -> None:
    """Hugging Face neither resumes nor deletes the part of a file that a killed command had fetched."""
    for part in blobs.glob("*.incomplete"):
        if (blobs / part.name.partition(".")[0]).exists():
            part.unlink(missing_ok=True)


def _bar(advance: Advance) -> Any:
    """A class of progress bar that draws nothing, and passes on the megabytes."""
    from huggingface_hub.utils.tqdm import tqdm

    class Bar(tqdm):
        def __init__(self, *args: object, **options: object) -> None:
            self.counts_bytes, self.received = options.get("unit") == "B", 0
            super().__init__(*args, **options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            if self.counts_bytes:
                self.received += int(n or 0)
                advance(self.received // MB, int(self.total or 0) // MB)

    return Bar


@contextmanager
def _explained(model: str) -> Iterator[None]:
    import httpx2

    try:
        yield
    except (httpx2.HTTPError, OSError, ValueError) as error:
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0][:160]
        raise EngineError(
            f"{model} cannot be downloaded ({cause}). Check the network, set HF_ENDPOINT to a mirror, "
            "or name another model or a local path in engine.model or RELAYKB_MODEL."
        ) from error
