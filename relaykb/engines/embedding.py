"""How close texts are in meaning, on one scale for every embedder."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from relaykb.text.terms import terms

K = TypeVar("K")
Vectors = NDArray[np.float32]
FIELDS = (
    "business, markets and companies",
    "politics, law and government",
    "sport and entertainment",
    "science and medicine",
    "consumer products, cars and travel",
    "software and computers",
    "everyday life and opinion",
)
"""What news may be about. A text fits a topic as far as it is closer to that than to these."""
_UNRELATED = (
    "The harbour will close for dredging in March, and ferries will leave from the north pier.",
    "一项新研究发现，蜜蜂在低温下会改变舞蹈的节奏。",
    "The central bank left its rate unchanged, citing weak demand for housing.",
    "主队在加时赛中连进两球，时隔九年再次夺冠。",
    "Version 4 of the compiler drops support for older processors.",
    "市博物馆将展出三百件宋代瓷器，展期半年。",
)


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return scaled.astype(np.float32)


class Embedder(ABC):
    name: str
    problem: str | None = None
    """Why the embedder that the settings ask for could not be had."""

    @abstractmethod
    def embed(self, texts: Sequence[str]) -> Vectors:
        """A row for each text. There is at least one."""

    def closeness(self, these: Sequence[str], those: Sequence[str]) -> Vectors:
        """A row for each of these, and a column for each of those: 1 for one text, and about 0 for unrelated ones.

        Models differ in the cosine that they give unrelated texts, so that is measured and taken off.
        """
        if not (these and those):
            return np.zeros((len(these), len(those)), np.float32)
        ours, theirs = self._units(these, those)
        return self.rescaled(ours @ theirs.T)

    def directions(self, texts: Sequence[str]) -> Vectors:
        """Vectors of length 1."""
        return unit(self.embed(texts))

    def rescaled(self, cosines: Vectors) -> Vectors:
        """As closeness."""
        return ((cosines - self._floor) / (1 - self._floor)).astype(np.float32)

    def has_model(self) -> bool:
        """Whether it goes by meaning. Asking starts the model."""
        return False

    def directions_of(self, texts: Mapping[K, str]) -> Iterator[tuple[dict[K, str], Vectors]]:
        """Vectors of length 1, a batch at a time, for a caller that keeps its own. They are not cached."""
        if texts:
            yield dict(texts), self.directions(list(texts.values()))

    def fit(self, texts: Sequence[str], topics: Sequence[str]) -> Vectors:
        """How much closer each text is to each topic than to news at large."""
        close = self.closeness(texts, [*topics, *FIELDS])
        fit: Vectors = close[:, : len(topics)] - close[:, len(topics) :].mean(1, keepdims=True)
        return fit

    def _units(self, these: Sequence[str], those: Sequence[str]) -> tuple[Vectors, Vectors]:
        """In one call, and each text once."""
        places = {text: place for place, text in enumerate(dict.fromkeys([*these, *those]))}
        vectors = self.directions(list(places))
        return vectors[[places[text] for text in these]], vectors[[places[text] for text in those]]

    @cached_property
    def _floor(self) -> float:
        vectors = self.directions(_UNRELATED)
        return min(0.95, float((vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean()))


class WordEmbedder(Embedder):
    """No model: texts are as close as their words overlap, so it sees little across languages."""

    name = "words"
    _SIZE = 2048

    def embed(self, texts: Sequence[str]) -> Vectors:
        vectors = np.zeros((len(texts), self._SIZE), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            vector[[zlib.crc32(term.encode()) % self._SIZE for term in terms(text)]] = 1
        return vectors
