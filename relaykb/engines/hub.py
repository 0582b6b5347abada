"""Models from Hugging Face, or from the mirror that `HF_ENDPOINT` names."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import httpx2

from relaykb.engines.base import Progress
from relaykb.schemas.errors import EngineError

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

_WEIGHTS = ["*.safetensors", "*.json", "*.txt", "*.jinja", "*.model"]


def first_available(models: Sequence[str], progress: Progress) -> str:
    refusals = []
    for model in models:
        try:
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


def files_of(model: str) -> list[str]:
    from huggingface_hub import model_info

    with _explained(model):
        return [file.rfilename for file in model_info(model, timeout=20).siblings or []]


def download(model: str, progress: Progress, only: str | None = None) -> Path:
    """The folder that holds the model's weights, or only the named file. A local folder is used as it is."""
    if (local := Path(model).expanduser()).is_dir():
        return local.resolve()
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils.tqdm import tqdm

    class Bar(tqdm):
        def __init__(self, *args: object, **options: object) -> None:
            self.counts_bytes, self.received = options.get("unit") == "B", 0
            super().__init__(*args, **options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            if self.counts_bytes:
                self.received += int(n or 0)
                advance(self.received >> 20, int(self.total or 0) >> 20)

    with _explained(model), progress.task(f"Downloading {model} (MB)") as advance:
        patterns = [only] if only else _WEIGHTS
        return Path(snapshot_download(model, allow_patterns=patterns, ignore_patterns=["*/*"], tqdm_class=Bar))


@contextmanager
def _explained(model: str) -> Iterator[None]:
    try:
        yield
    except (httpx2.HTTPError, OSError, ValueError) as error:
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0][:160]
        raise EngineError(
            f"{model} cannot be downloaded ({cause}). Check the network, set HF_ENDPOINT to a mirror, "
            "or name another model or a local path in engine.model or RELAYKB_MODEL."
        ) from error
