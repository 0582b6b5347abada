"""Where vectors come from: a bundled model, or the user's own server."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import httpx
import numpy as np

from relaykb.engines import hub
from relaykb.engines.base import Progress
from relaykb.engines.embedding import Embedder, K, Vectors, WordEmbedder, unit
from relaykb.engines.launch import cache_folder
from relaykb.engines.transport import http_client
from relaykb.schemas.claims import digest
from relaykb.schemas.errors import EngineError, UsageError
from relaykb.schemas.settings import EmbedderSettings
from relaykb.store.answers import VectorCache
from relaykb.store.base import KnowledgeBase

MODEL = "ibm-granite/granite-embedding-107m-multilingual"
BATCH = 32
Encode = Callable[[Sequence[str]], Vectors]


def embedder_for(saved: EmbedderSettings, cache: Path, progress: Progress, *, has_model: bool) -> Embedder:
    """`has_model` is false under `rules`. Nothing is loaded before the first vector is asked for."""
    settings = saved.with_environment()
    if settings.kind == "words" or (settings.kind == "auto" and not has_model and not settings.base_url):
        return WordEmbedder()
    if settings.kind == "external" or (settings.kind == "auto" and settings.base_url):
        if not (settings.base_url and settings.model):
            raise UsageError("An external embedder needs embedder.base_url and embedder.model in relaykb.toml.")
        url, served = settings.base_url.rstrip("/"), settings.model
        return ModelEmbedder(f"{served} at {url}", lambda: _remote(url, served), cache, progress)
    model = settings.model or MODEL
    return ModelEmbedder(model, lambda: _local(model, progress), cache, progress, may_fail=settings.kind == "auto")


def embedder_at_hand(kb: KnowledgeBase, progress: Progress) -> Embedder:
    """For a search, which `auto` does not keep waiting for a download. A shift installs the bundled model."""
    settings = kb.settings.embedder.with_environment()
    is_installed = hub.place_for(settings.model or MODEL, cache_folder()).exists()
    has_model = is_installed and kb.settings.engine.with_environment().kind != "rules"
    return embedder_for(kb.settings.embedder, kb.scratch / "vectors.db", progress, has_model=has_model)


def bundled_model(saved: EmbedderSettings) -> str | None:
    """Its name, if the settings use one."""
    settings = saved.with_environment()
    if settings.kind not in ("auto", "local") or (settings.kind == "auto" and settings.base_url):
        return None
    return settings.model or MODEL


class ModelEmbedder(Embedder):
    def __init__(
        self, name: str, load: Callable[[], Encode], cache: Path, progress: Progress, *, may_fail: bool = False
    ) -> None:
        """With `may_fail`, words stand in for a model that cannot be had, and `problem` says why."""
        self.name, self._load, self._cache, self._progress, self._may_fail = name, load, cache, progress, may_fail
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str]) -> Vectors:
        with self._lock:
            if not self._encode:
                return WordEmbedder().embed(texts)
            cache, keys = self._vectors, [digest(self.name, text) for text in texts]
            known = cache.get_all(keys)
            missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
            for some, vectors in self._in_batches(missing):
                cache.put_all(made := dict(zip(some, (v.astype(np.float16).tobytes() for v in vectors), strict=True)))
                known |= made
        return np.stack([np.frombuffer(known[key], np.float16) for key in keys]).astype(np.float32)

    def has_model(self) -> bool:
        with self._lock:
            return self._encode is not None

    def directions_of(self, texts: Mapping[K, str]) -> Iterator[tuple[dict[K, str], Vectors]]:
        return ((some, unit(vectors)) for some, vectors in self._in_batches(texts))

    def _in_batches(self, texts: Mapping[K, str]) -> Iterator[tuple[dict[K, str], Vectors]]:
        encode, pairs = self._encode or WordEmbedder().embed, list(texts.items())
        with (self._progress if len(pairs) > BATCH else Progress()).task("Embedding") as advance:
            for done in range(0, len(pairs), BATCH):
                some = dict(pairs[done : done + BATCH])
                yield some, encode(list(some.values()))
                advance(done + len(some), len(pairs))

    @cached_property
    def _vectors(self) -> VectorCache:
        return VectorCache(self._cache)

    @cached_property
    def _encode(self) -> Encode | None:
        try:
            return self._load()
        except EngineError as error:
            if not self._may_fail:
                raise
            self.name, self.problem = WordEmbedder.name, str(error)
            return None


def _local(model: str, progress: Progress) -> Encode:
    return _loaded(hub.kept(model, cache_folder(), progress))


@lru_cache(1)
def _loaded(folder: Path) -> Encode:
    """Once in a process, so that `serve` does not start it for every search."""
    from relaykb.engines.encoder import Encoder

    return Encoder(folder, cache_folder())


def _remote(url: str, model: str) -> Encode:
    key = os.environ.get("RELAYKB_EMBEDDER_KEY")

    def encode(texts: Sequence[str]) -> Vectors:
        try:
            with http_client(url, timeout=120) as http:
                headers = {"Authorization": f"Bearer {key}"} if key else {}
                reply = http.post(f"{url}/embeddings", json={"model": model, "input": texts}, headers=headers)
            by_index = {one["index"]: one["embedding"] for one in reply.raise_for_status().json()["data"]}
            return np.array([by_index[index] for index in range(len(texts))], np.float32)
        except (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError, TypeError) as error:
            cause = str(error).partition("\n")[0] or type(error).__name__
            raise EngineError(
                f"The embedder at {url} gave no vectors ({cause}). Check embedder.base_url and embedder.model."
            ) from error

    return encode
