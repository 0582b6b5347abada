"""Runs small BERT-style models in this process, so that they need no server, no GPU and no PyTorch."""

import json
from abc import ABC, abstractmethod
from functools import cache
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches numpy bfloat16, in which the weights are saved)
import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from relaykb.engines.embedding import Vectors
from relaykb.schemas.errors import EngineError

_WORDS = "embeddings.word_embeddings.weight"


class _Transformer(ABC):
    model_type: str
    longest_text: int
    """In tokens."""
    prefix = ""
    """Of the names of its weights."""

    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        if self._config.get("model_type") != self.model_type:
            raise EngineError(f"{folder} is no {self.model_type} model, the only kind that relaykb can run here.")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(self.longest_text)
        file: Any = safe_open(folder / "model.safetensors", "numpy")
        # Most of the file is the table of words, of which a text needs only a few rows.
        self._words = file.get_slice(self.prefix + _WORDS)
        self._weights = {
            name.removeprefix(self.prefix): file.get_tensor(name).astype(np.float32)
            for name in set(file.keys()) - {self.prefix + _WORDS}
        }

    @abstractmethod
    def _attend(self, name: str, state: Vectors) -> Vectors: ...

    def _embedded(self, ids: list[int]) -> Vectors:
        return np.concatenate([self._words[one : one + 1] for one in ids]).astype(np.float32)

    def _first_token(self, state: Vectors) -> Vectors:
        """Its state after the last layer, which stands for the text."""
        state, layers = self._norm("embeddings", state), self._config["num_hidden_layers"]
        for number in range(layers):
            layer = f"encoder.layer.{number}"
            attended = self._attend(f"{layer}.attention.self", state).swapaxes(0, 1).reshape(state.shape)
            if number == layers - 1:
                state, attended = state[:1], attended[:1]
            state = self._add(f"{layer}.attention.output", state, attended)
            state = self._add(f"{layer}.output", state, _gelu(self._linear(f"{layer}.intermediate.dense", state)))
        first: Vectors = state[0]
        return first

    def _by_head(self, name: str, state: Vectors) -> Vectors:
        return self._linear(name, state).reshape(len(state), self._config["num_attention_heads"], -1).swapaxes(0, 1)

    def _add(self, name: str, state: Vectors, update: Vectors) -> Vectors:
        return self._norm(name, state + self._linear(f"{name}.dense", update))

    def _linear(self, name: str, state: Vectors) -> Vectors:
        result: Vectors = state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return result

    def _norm(self, name: str, state: Vectors) -> Vectors:
        spread = np.sqrt(state.var(-1, keepdims=True) + self._config["layer_norm_eps"])
        scaled = (state - state.mean(-1, keepdims=True)) / spread
        result: Vectors = scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
        return result


class PairClassifier(_Transformer):
    """Gives the probability of each of its labels, for two texts read together."""

    model_type, longest_text, prefix = "deberta-v2", 512, "deberta."

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._distances = self._norm("encoder", self._weights["encoder.rel_embeddings.weight"])
        self._distances_by_head = cache(lambda name: self._by_head(name, self._distances))

    def __call__(self, first: str, second: str) -> dict[str, float]:
        state = self._first_token(self._embedded(self._tokenizer.encode(first, second).ids))
        shares = _softmax(self._linear("classifier", _gelu(self._linear("pooler.dense", state))))
        return {label.lower(): float(shares[place]) for label, place in self._config["label2id"].items()}

    def _attend(self, name: str, state: Vectors) -> Vectors:
        """Each word also attends to how far off the other stands, and is attended to by that distance."""
        query, key, value = (self._by_head(f"{name}.{part}_proj", state) for part in ("query", "key", "value"))
        rows = _distance_rows(len(state), self._config["position_buckets"], self.longest_text)
        used, rows, places = slice(rows.min(), rows.max() + 1), rows - rows.min(), np.arange(len(state))
        to_distance = query @ self._distances_by_head(f"{name}.key_proj")[:, used].swapaxes(1, 2)
        from_distance = key @ self._distances_by_head(f"{name}.query_proj")[:, used].swapaxes(1, 2)
        scores = query @ key.swapaxes(1, 2) + to_distance[:, places[:, None], rows] + from_distance[:, places, rows]
        return _softmax(scores / (3 * query.shape[-1]) ** 0.5) @ value


def _distance_rows(length: int, buckets: int, longest: int) -> Any:
    """For each two places, the row of their distance. Near ones have a row each, and far ones share by logarithm."""
    distance, near = np.subtract.outer(np.arange(length), np.arange(length)), buckets // 2
    far = np.ceil(np.log(np.maximum(abs(distance), near) / near) / np.log((longest - 1) / near) * (near - 1)) + near
    bucket = np.where(abs(distance) <= near, distance, np.sign(distance) * far).astype(int)
    return np.clip(bucket + buckets, 0, 2 * buckets - 1)


def _softmax(scores: Vectors) -> Vectors:
    shares = np.exp(scores - scores.max(-1, keepdims=True))
    result: Vectors = shares / shares.sum(-1, keepdims=True)
    return result


def _gelu(x: Vectors) -> Vectors:
    result: Vectors = 0.5 * x * (1 + np.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))
    return result
